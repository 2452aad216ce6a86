//! The state of a program that is being followed, and the status that is published from it.

mod commands;
mod reports;

use std::collections::HashMap;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::activity::Activity;
use super::inspector::Inspector;
use super::output::Output;
use super::recording::Recording;
use super::replacement::{Replacement, Replacements};
use super::steering::Steering;
use super::viewing::Viewing;
use crate::capture::record::{Ended, Programs, Taken};
use crate::capture::stream;
use crate::capture::wire::{Control, Snapshot};
use crate::error::{Diagnostic, Error, Result};
use crate::live::session::Link;
use crate::live::{Ending, Event, Held, Invocation, Plan, Problem, Status};

const STATUS_INTERVAL: Duration = Duration::from_millis(100);
const FILE_INTERVAL: Duration = Duration::from_millis(25);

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
    /// Each with its [`hold_id`](crate::capture::orders::hold_id). The first is the one that is shown.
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
    status_due: Instant,
    /// When the replacements are next looked at for a save.
    files_due: Instant,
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
            status_due: Instant::now(),
            files_due: Instant::now(),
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
        self.status_due = Instant::now();
    }

    /// Does what has come from the other threads, and what is due.
    fn poll(&mut self, processes: &[Pid]) {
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
        let tries_again = now >= self.status_due && matches!(self.status.shown, Some(Err(_)));
        if self.link.pictures.wants_next() || tries_again {
            self.steering.lock().set(Control::WantsPicture, true);
        }
        if now >= self.files_due {
            self.files_due = now + FILE_INTERVAL;
            if self.replacements.were_saved() {
                self.read_replacements();
            }
        }
        if now >= self.status_due {
            self.publish(!self.held.is_empty());
        }
        if self.kill_at.is_some_and(|at| at <= now) {
            signal_all(processes, Signal::KILL);
        }
    }

    fn publish(&mut self, is_still: bool) {
        self.status_due = Instant::now() + STATUS_INTERVAL;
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
