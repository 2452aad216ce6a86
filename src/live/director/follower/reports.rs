//! Takes in what the layer reports, and what the inspector finds in a held launch.

use std::path::PathBuf;

use rustix::process::Pid;

use super::Follower;
use crate::capture::orders::{self, Note, Position, hold_id};
use crate::capture::record::{self, Sink, Taken};
use crate::capture::stream;
use crate::capture::wire::{Control, Role, Snapshot};
use crate::error::{Diagnostic, Severity};
use crate::live::director::details;
use crate::live::director::inspector::Outcome;
use crate::live::{Event, Held};

impl Follower<'_> {
    pub(super) fn take_outcome(&mut self, number: u64, outcome: Outcome) {
        let checked = self.checking.iter().position(|held| held.number == number).map(|at| self.checking.remove(at));
        match outcome {
            Outcome::Passed(gap) => {
                self.status.checked.count += 1;
                if let Some(reason) = gap {
                    self.status.checked.incomplete += 1;
                    self.status.checked.reason = reason;
                }
                self.release([hold_id(number, false)]);
            }
            Outcome::Saved(folder, finding) => {
                self.held.extend(checked.map(|held| (hold_id(number, false), Held { finding, ..held })));
                self.publish(true);
                self.send(Event::Inspected(folder, number as usize));
            }
            Outcome::Failed(error) => self.send(Event::Failed(error)),
        }
    }

    fn take_arguments(&mut self, launch: Snapshot, position: Position) {
        if !self.plan.chosen.as_ref().is_some_and(|choice| choice.covers(&launch.kernel, position)) {
            return;
        }
        let program = launch.program.and_then(|number| self.programs.get(number));
        let is_same = self.chosen.as_ref().is_some_and(|known| known.program == launch.program);
        let known = self.status.details.as_ref().filter(|_| is_same).and_then(|details| details.source.clone());
        let source = known.or_else(|| Some(details::source_of(program.as_ref()?, &launch.kernel, &self.places())));
        if self
            .status
            .details
            .replace(details::describe(&launch, position, program.as_deref(), source).into())
            .is_none()
        {
            self.publish_soon();
        }
        self.chosen = Some(launch);
    }

    /// The files that the command names, such as a script, and their folders.
    fn places(&self) -> Vec<PathBuf> {
        let folder = self.invocation.folder.clone().unwrap_or_default();
        let named = self.invocation.command.iter().filter_map(|word| folder.join(word).canonicalize().ok());
        let files: Vec<PathBuf> = named.filter(|path| path.is_file()).collect();
        // The system's programs have no kernels beside them.
        let folders = files.iter().filter_map(|file| file.parent()).filter(|folder| !folder.ends_with("bin"));
        folders.map(PathBuf::from).collect()
    }
}

impl Sink for Follower<'_> {
    fn begin(&mut self) {
        self.started.take().map(|started| started.send(Ok(())));
    }

    fn event(&mut self, process: u64, event: stream::Event) {
        self.activity.take_event(process, &event);
        if let Some(recording) = &mut self.recording {
            recording.event(process, &event);
        }
        if matches!(event, stream::Event::Site { .. }) {
            self.sites.push((process, event));
        }
    }

    fn launch(&mut self, process: u64, taken: &Taken) {
        let has_ended = taken.before.is_none() || !matches!(taken.outcome, record::Outcome::Running);
        match taken.snapshot.role {
            Role::Captured => self.recording.iter_mut().for_each(|recording| recording.launch(process, taken)),
            Role::Checked => drop(self.to_check.insert(process, taken.clone())),
            Role::Inspected if has_ended => self.inspector.examine(process, taken.clone(), None),
            Role::Inspected => {}
        }
    }

    fn note(&mut self, process: u64, note: Note) {
        match note {
            Note::Launch { number, command, kernel, position, beat } => {
                self.activity.take_launch(number, (process, command), &kernel, position, beat);
            }
            Note::Transfer { beat } => self.activity.take_transfer(beat),
            Note::Finished { number } => self.activity.take_end(number),
            Note::Arguments { snapshot, position } => self.take_arguments(snapshot, position),
            Note::Held { number, kernel, position, has_run: false } => {
                self.checking.push(Held { number, kernel, position, finding: None });
                if let Some(taken) = self.to_check.remove(&process) {
                    self.inspector.examine(process, taken, Some(self.plan.breaks));
                }
            }
            Note::Held { number, kernel, position, has_run: true } => {
                self.held.push((hold_id(number, true), Held { number, kernel, position, finding: None }));
                self.publish_soon();
            }
            Note::Refused { change: Some(change), reason, .. } => {
                let cause = Diagnostic::without_location(format!("{reason}, so the program's own version runs"));
                self.steering.update(|shared| shared.changes.withdraw(change, cause));
            }
            Note::Refused { kernel, change: None, reason } => {
                let message = format!("a launch ran unchanged: {reason}");
                let warning = Diagnostic { severity: Severity::Warning, ..Diagnostic::without_location(message) };
                self.steering.lock().changes.warn(&kernel, warning);
            }
            Note::FrameCaptured { id } if self.recording.as_ref().is_some_and(|recording| recording.id == id) => {
                self.end_capture(String::new());
            }
            Note::FrameCaptured { .. } | Note::Picture { .. } => {}
        }
    }

    fn picture(&mut self, picture: orders::Picture, contents: Vec<Vec<u8>>) {
        let Some(watch) = self.plan.watch.as_ref().filter(|_| picture.watch == self.watch_id) else {
            // A launch with older orders has used up the request.
            return self.steering.lock().set(Control::WantsPicture, true);
        };
        let program = picture.snapshot.program.and_then(|number| self.programs.get(number));
        let made = self.viewing.picture(picture, contents, watch, program.as_deref());
        let shown = made.map(|(picture, argument, appearance)| {
            self.link.pictures.put(picture, self.status.frame_rate);
            (argument, appearance)
        });
        if self.status.shown.replace(shown).is_none() {
            self.publish_soon();
        }
    }

    fn tick(&mut self, processes: &[Pid]) -> bool {
        self.poll(processes);
        !self.has_left
    }
}
