//! Takes the session's commands and the layer's reports, and keeps the status.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::activity::Activity;
use super::details;
use super::inspector::{Inspector, Outcome};
use super::output::Output;
use super::recording::Recording;
use super::replacement::{Replacement, Replacements};
use super::steering::Steering;
use super::viewing::Viewing;
use crate::capture::orders::{self, CaptureOrder, Note, Position, hold_id};
use crate::capture::record::{self, Ended, Programs, Sink, Taken};
use crate::capture::stream;
use crate::capture::wire::{Control, Role, Snapshot};
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::files::Unsaved;
use crate::live::session::Link;
use crate::live::{Breaks, Command, Ending, Event, Held, Invocation, Plan, Problem, Status};

const STATUS_INTERVAL: Duration = Duration::from_millis(100);
const FILE_INTERVAL: Duration = Duration::from_millis(25);
/// A program that has been asked to end is killed after so long.
const END_TIMEOUT: Duration = Duration::from_secs(2);
/// Each process holds at most one launch, so only the last releases matter.
const RELEASES_KEPT: usize = 64;

pub struct Follower<'a> {
    invocation: &'a Invocation,
    steering: &'a Steering,
    programs: &'a Programs,
    link: Link,
    output: Option<&'a Output>,
    /// It is told once the program runs.
    started: Option<Sender<Result<()>>>,
    plan: Plan,
    status: Status,
    activity: Activity,
    viewing: Viewing,
    inspector: Inspector,
    replacements: Replacements,
    file_problems: Vec<Problem>,
    /// The chosen launch, as it last came.
    chosen: Option<Snapshot>,
    /// Each with its [`hold_id`]. The first is the one that is shown.
    held: Vec<(u64, Held)>,
    /// Each process's last launch that is to be checked, until the layer has said that it holds it.
    to_check: HashMap<u64, Taken>,
    /// The launches that wait for their check.
    checking: Vec<Held>,
    wants_inspection: bool,
    /// The number of the texts that are being checked, and their builds.
    typing: Option<(u64, Vec<u64>)>,
    recording: Option<Recording>,
    captures: u64,
    /// The stacks that the layer has sent, each of which it sends only once.
    sites: Vec<(u64, stream::Event)>,
    watch_id: u64,
    due: [Instant; 2],
    kill_at: Option<Instant>,
    has_left: bool,
}

fn signal_all(processes: &[Pid], signal: Signal) {
    for process in processes {
        // It may have just ended.
        let _ = kill_process(*process, signal);
    }
}

fn file_problem(error: Error) -> Problem {
    Problem { kernel: None, diagnostic: Diagnostic::without_location(error), is_fault: false }
}

impl<'a> Follower<'a> {
    pub fn new(
        invocation: &'a Invocation,
        steering: &'a Steering,
        programs: &'a Programs,
        link: Link,
        output: Option<&'a Output>,
        started: Sender<Result<()>>,
    ) -> Self {
        Self {
            invocation,
            steering,
            programs,
            link,
            output,
            started: Some(started),
            plan: Plan::default(),
            status: Status::default(),
            activity: Activity::default(),
            viewing: Viewing::default(),
            inspector: Inspector::start(invocation.command.clone()),
            replacements: Replacements::default(),
            file_problems: Vec::new(),
            chosen: None,
            held: Vec::new(),
            to_check: HashMap::new(),
            checking: Vec::new(),
            wants_inspection: false,
            typing: None,
            recording: None,
            captures: 0,
            sites: Vec::new(),
            watch_id: 0,
            due: [Instant::now(); 2],
            kill_at: None,
            has_left: false,
        }
    }

    /// Comes before the program starts. A replacement that cannot be read is an error then.
    pub fn prepare(&mut self, plan: Plan) -> Result<()> {
        for path in &plan.replacements {
            if Replacement::read(path, &plan.unsaved)?.kernels.is_empty() {
                return Err(Error::file(path, "it defines no kernel"));
            }
        }
        self.follow_plan(plan);
        self.invocation.capture.clone().map_or(Ok(()), |folder| self.start_capture(folder, false))
    }

    fn send(&self, event: Event) {
        // The session may have gone.
        let _ = self.link.events.send(event);
    }

    fn publish_soon(&mut self) {
        self.due[0] = Instant::now();
    }

    fn follow_plan(&mut self, plan: Plan) {
        let old = std::mem::replace(&mut self.plan, plan);
        let plan = &self.plan;
        if plan.chosen != old.chosen {
            (self.chosen, self.status.details) = (None, None);
        }
        let is_new_watch = (&plan.chosen, &plan.watch) != (&old.chosen, &old.watch);
        if is_new_watch {
            self.watch_id += 1;
            self.status.shown = None;
        }
        let watch = plan.watch.as_ref().map(|watch| orders::Watch {
            id: self.watch_id,
            argument: watch.argument.clone(),
            is_before: watch.is_before,
            compares: watch.compares,
        });
        // What the program starts with is never missed, but a later change must not hold it up.
        let holds_up = !self.invocation.has_window || self.started.is_some();
        self.steering.update(|shared| {
            (shared.orders.chosen, shared.orders.watch) = (plan.chosen.clone(), watch);
            (shared.orders.pause, shared.orders.checks) = (plan.pause.clone(), plan.breaks != Breaks::default());
            if is_new_watch {
                shared.set(Control::WantsPicture, true);
            }
            if (&plan.settings, &plan.replacements) != (&old.settings, &old.replacements) {
                shared.waits_for_builds = holds_up;
                shared.changes.settings.clone_from(&plan.settings);
                shared.changes.refresh();
            }
        });
        if (&plan.replacements, &plan.unsaved) != (&old.replacements, &old.unsaved) {
            self.read_replacements();
        }
        self.publish_soon();
    }

    fn read_replacements(&mut self) {
        let errors = self.replacements.read(&self.plan.replacements, &self.plan.unsaved);
        self.file_problems = errors.into_iter().map(file_problem).collect();
        let files: Vec<_> = self.replacements.files().cloned().collect();
        let holds_up = !self.invocation.has_window || self.started.is_some();
        self.steering.update(|shared| {
            if shared.changes.replacements != files {
                (shared.changes.replacements, shared.waits_for_builds) = (files, holds_up);
                shared.changes.refresh();
            }
        });
    }

    fn release(&self, holds: impl IntoIterator<Item = u64>) {
        self.steering.update(|shared| {
            let released = &mut shared.orders.released;
            released.extend(holds);
            released.drain(..released.len().saturating_sub(RELEASES_KEPT));
        });
    }

    fn start_capture(&mut self, folder: PathBuf, is_one_frame: bool) -> Result<()> {
        self.captures += 1;
        let queues = self.activity.queues.iter().map(|((process, _), event)| (*process, event));
        let known = queues.chain(self.sites.iter().map(|(process, event)| (*process, event)));
        self.recording =
            Some(Recording::start((self.captures, folder), &self.invocation.command, is_one_frame, known)?);
        let order = CaptureOrder { id: self.captures, is_one_frame };
        self.steering.update(|shared| shared.orders.capture = Some(order));
        Ok(())
    }

    fn end_capture(&mut self, status: String) {
        let Some(recording) = self.recording.take() else { return };
        self.steering.update(|shared| {
            shared.orders.capture = None;
            shared.set(Control::CapturesAll, false);
        });
        self.send(
            recording.finish(status).map_or_else(Event::Failed, |(folder, launches)| Event::Captured(folder, launches)),
        );
    }

    fn check_texts(&mut self, number: u64, unsaved: &Unsaved) {
        let edited =
            self.replacements.files().filter_map(|file| file.read_again(unsaved).ok().filter(|new| *new != **file));
        let chosen = self.plan.chosen.as_ref().map(|choice| &choice.kernel);
        let builds: Vec<u64> = self.steering.update(|shared| {
            let changes = &mut shared.changes;
            let foresee = |file: Replacement| {
                let launch = changes.launches_of(&file).min_by_key(|launch| Some(&launch.kernel) != chosen)?.clone();
                changes.foresee(&launch, Some(file.into()))
            };
            let builds: Vec<u64> = edited.filter_map(foresee).collect();
            changes.foreseen.clone_from(&builds);
            changes.refresh();
            builds
        });
        self.typing = Some((number, builds));
    }

    fn obey(&mut self, command: Command, processes: &[Pid]) {
        match command {
            Command::Plan(plan) => self.follow_plan(*plan),
            Command::Release => {
                let held = std::mem::take(&mut self.held);
                if !held.is_empty() {
                    self.activity.resume();
                }
                self.release(held.into_iter().map(|(id, _)| id));
            }
            Command::Inspect => self.wants_inspection = true,
            Command::Capture(None) => self.end_capture(String::new()),
            Command::Capture(Some(folder)) if self.recording.is_none() => {
                let is_one_frame = self.activity.rhythm.start.is_some();
                self.start_capture(folder, is_one_frame).unwrap_or_else(|error| self.send(Event::Failed(error)));
            }
            Command::Capture(_) => {}
            Command::Prepare => self.steering.update(|shared| {
                let build = self.chosen.as_ref().and_then(|launch| shared.changes.foresee(launch, None));
                shared.changes.foreseen = build.into_iter().collect();
            }),
            Command::Retry => self.steering.update(|shared| shared.changes.retry()),
            Command::Check(number, unsaved) => self.check_texts(number, &unsaved),
            Command::End => {
                // A held launch would keep the program from ending in its own way.
                self.steering.update(|shared| shared.set(Control::IsStopped, true));
                signal_all(processes, Signal::TERM);
                self.kill_at.get_or_insert(Instant::now() + END_TIMEOUT);
            }
            Command::Leave => self.has_left = true,
        }
        self.publish_soon();
    }

    fn take_outcome(&mut self, number: u64, outcome: Outcome) {
        let checked = self.checking.iter().position(|held| held.number == number).map(|at| self.checking.remove(at));
        match outcome {
            Outcome::Passed(gap) => {
                self.status.checked.0 += 1;
                if let Some(reason) = gap {
                    (self.status.checked.1, self.status.checked.2) = (self.status.checked.1 + 1, reason);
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

    fn publish(&mut self, is_still: bool) {
        self.due[0] = Instant::now() + STATUS_INTERVAL;
        let start = self.activity.rhythm.start;
        if !is_still {
            self.activity.find_rhythm();
        }
        if self.invocation.has_window {
            self.activity.describe(&mut self.status, is_still);
        }
        let shared = self.steering.lock();
        if start != self.activity.rhythm.start {
            shared.set(Control::FrameStart, self.activity.rhythm.start.unwrap_or(0));
        }
        let problems = [shared.changes.problems(), self.file_problems.clone()].concat();
        self.status.building = shared.changes.building();
        self.status.replacement = self
            .chosen
            .as_ref()
            .and_then(|launch| shared.changes.replacement_for(launch))
            .map(|file| file.path.clone());
        let were_edited = std::mem::replace(&mut self.status.edited, shared.changes.edited());
        let errors = |(_, builds): &(u64, Vec<u64>)| {
            builds.iter().map(|id| shared.changes.errors_of(*id)).collect::<Option<Vec<_>>>()
        };
        let checked = self.typing.as_ref().and_then(errors);
        drop(shared);
        if let Some((errors, (number, _))) = checked.and_then(|errors| Some((errors, self.typing.take()?))) {
            self.send(Event::Checked(number, errors.concat()));
        }
        for problem in problems.iter().filter(|problem| !self.status.problems.contains(problem)) {
            self.send(Event::Problem(problem.clone().into()));
        }
        for (kernel, _) in self.status.edited.iter().filter(|edit| !were_edited.contains(edit)) {
            self.send(Event::Applied(kernel.clone()));
        }
        self.status.problems = problems;
        self.status.held = self.held.first().map(|(_, held)| held.clone());
        self.status.captured = self.recording.as_ref().map(|recording| recording.launches);
        if let Some(Ok(tail)) = self.output.map(Output::tail) {
            self.status.printed = tail;
        }
        *self.link.status.lock() = self.status.clone().into();
    }

    /// Fails if the program could not be started.
    pub fn finish(mut self, ended: Result<Ended>) -> Result<()> {
        self.end_capture(ended.as_ref().map_or(String::new(), |ended| ended.status.to_string()));
        let ending = match ended {
            Ok(ended) => Ending {
                exit_code: ended.exit_code,
                words: ended.status.to_string(),
                running: self.activity.unfinished().filter(|_| ended.exit_code != 0 && self.kill_at.is_none()),
                damage: ended.no_layer.or(ended.damage),
            },
            Err(error) if self.started.is_some() => return Err(error),
            Err(error) => Ending { exit_code: 1, words: error.to_string(), running: None, damage: None },
        };
        self.held.clear();
        self.activity.describe(&mut self.status, true);
        let launched: Vec<&str> = self.status.kernels.iter().map(|row| &*row.name).collect();
        let unused = self.steering.lock().changes.unused(&launched);
        self.file_problems.extend(unused.into_iter().filter(|_| !self.has_left).map(file_problem));
        self.status.ending = Some(ending);
        self.publish(true);
        Ok(())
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
        while let Ok(command) = self.link.commands.try_recv() {
            self.obey(command, processes);
        }
        while let Ok((number, outcome)) = self.inspector.outcomes.try_recv() {
            self.take_outcome(number, outcome);
        }
        if self.held.first().is_some_and(|(_, held)| held.finding.is_none())
            && std::mem::take(&mut self.wants_inspection)
        {
            self.steering.update(|shared| shared.orders.inspection += 1);
        }
        if self.recording.as_ref().is_some_and(Recording::is_full) {
            self.end_capture(String::new());
        }
        let now = Instant::now();
        // A launch that had no picture may be followed by one that has.
        let tries_again = now >= self.due[0] && matches!(self.status.shown, Some(Err(_)));
        if self.link.pictures.wants_next() || tries_again {
            self.steering.lock().set(Control::WantsPicture, true);
        }
        if now >= self.due[1] {
            self.due[1] = now + FILE_INTERVAL;
            if self.replacements.were_saved() {
                self.read_replacements();
            }
        }
        if now >= self.due[0] {
            self.publish(!self.held.is_empty());
        }
        if self.kill_at.is_some_and(|at| at <= now) {
            signal_all(processes, Signal::KILL);
        }
        !self.has_left
    }
}
