//! The running program that the window is open on: what is chosen and watched in it, and where it is held.

mod editing;
mod form;
mod tools;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use form::{ProgramForm, Start};
pub use tools::Tool;

use super::{Dialog, Request, State};
use crate::capture::orders::{Choice, Pause};
use crate::chain::{Origin, Setup, Shown};
use crate::engine::Texts;
use crate::error::{Error, Result};
use crate::live::{Command, Event, Invocation, Plan, Session, Setting, Status, Watch};
use tools::Inspected;

/// How often the status is fetched while nothing else lays the panel out.
const STATUS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Program {
    session: Session,
    pub status: Arc<Status>,
    pub plan: Plan,
    /// The plan as the session has it.
    sent: Plan,
    /// The newest kernel is chosen until the program has a rhythm, or the user takes over.
    chooses: bool,
    /// When the watch last changed.
    pub watched_since: Instant,
    /// A new value is for all of the kernel's launches, and not only the chosen one.
    pub changes_all_turns: bool,
    /// The held launch that has been made the chosen one.
    followed_hold: Option<u64>,
    /// The launch whose guards have been asked for.
    prepared: Option<Choice>,
    /// The source and the chain, while a capture of the program is shown in their place.
    stashed: Option<Setup>,
    inspected: Option<Inspected>,
    wanted_tool: Option<Tool>,
    /// The editor's texts that are being compiled, with the number of that request.
    checking: (u64, Texts),
    /// The last frame that was captured, and the number of its launches.
    pub last_capture: Option<(PathBuf, usize)>,
    /// The nanoseconds that are in view, counted back from the timeline's end. `None` for the last few frames.
    pub timeline_view: Option<std::ops::Range<f64>>,
}

impl Program {
    /// With `chooses`, a kernel is chosen and watched as soon as there is one.
    pub fn start(invocation: Invocation, plan: Plan, chooses: bool) -> Result<Self> {
        Ok(Self {
            session: Session::start(invocation, plan.clone())?,
            status: Arc::default(),
            chooses,
            sent: plan.clone(),
            plan,
            watched_since: Instant::now(),
            changes_all_turns: true,
            followed_hold: None,
            prepared: None,
            stashed: None,
            inspected: None,
            wanted_tool: None,
            checking: Default::default(),
            last_capture: None,
            timeline_view: None,
        })
    }

    pub fn origin(&self) -> Origin {
        Origin::Program(self.session.pictures.clone())
    }

    pub fn name(&self) -> &str {
        &self.session.pictures.name
    }

    /// Whether its output is kept, since it has no terminal.
    pub fn has_output(&self) -> bool {
        self.session.invocation.folder.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.status.ending.is_none()
    }

    /// Whether it is held, or will be soon.
    pub fn is_pausing(&self) -> bool {
        self.is_running() && (self.plan.pause.is_some() || self.status.held.is_some())
    }

    pub fn command_line(&self) -> String {
        self.session.command_line(&self.plan)
    }

    fn send_plan(&mut self) {
        if (&self.plan.chosen, &self.plan.watch) != (&self.sent.chosen, &self.sent.watch) {
            self.watched_since = Instant::now();
        }
        if self.plan != self.sent {
            self.sent = self.plan.clone();
            self.session.send(Command::Plan(self.plan.clone().into()));
        }
    }

    /// The plan's changes so far come first.
    pub fn send(&mut self, command: Command) {
        self.send_plan();
        self.session.send(command);
    }

    /// Waits until it has ended.
    pub fn end(&mut self) {
        self.session.end();
    }

    /// Lets it go on, until the `pause` if there is one.
    fn run_until(&mut self, pause: Option<Pause>) {
        self.plan.pause = pause;
        self.send(Command::Release);
    }

    fn pause_at_chosen(&self) -> Pause {
        self.plan.chosen.clone().map_or(Pause::AtNextLaunch, |choice| Pause::At { choice })
    }

    fn choose(&mut self, kernel: &str, turn: u64) {
        let is_same_kernel = self.plan.chosen.as_ref().is_some_and(|choice| choice.kernel == kernel);
        let compares = self.plan.watch.as_ref().is_some_and(|watch| watch.compares);
        let kept = self.plan.watch.take().filter(|_| is_same_kernel).map(|watch| Watch { shape: None, ..watch });
        self.plan.watch = kept.or(Some(Watch { compares, ..Watch::default() }));
        self.plan.chosen = Some(Choice { kernel: kernel.to_owned(), turn: Some(turn), period: None });
        self.chooses = false;
    }

    pub fn is_chosen(&self, kernel: &str) -> bool {
        self.plan.chosen.as_ref().is_some_and(|choice| choice.kernel == kernel)
    }

    /// Builds the chosen kernel's guards ahead of the first change.
    pub fn prepare(&mut self) {
        self.chooses = false;
        if self.status.details.is_some() && self.prepared != self.plan.chosen {
            self.prepared = self.plan.chosen.clone();
            self.send(Command::Prepare);
        }
    }

    /// The position among the settings of the one that gives the chosen launch this argument or macro.
    fn setting_of(&self, name: &str) -> Option<usize> {
        let details = self.status.details.as_ref()?;
        let is_named = |setting: &Setting| setting.name == name || name.strip_prefix("-D") == Some(&setting.name);
        let settings = self.plan.settings.iter().enumerate();
        let found = settings
            .filter(|(_, setting)| is_named(setting) && setting.choice.covers(&details.kernel, details.position));
        found.max_by_key(|(_, setting)| setting.choice.turn.is_some()).map(|(at, _)| at)
    }

    pub fn setting(&self, name: &str) -> Option<&Setting> {
        self.setting_of(name).map(|at| &self.plan.settings[at])
    }

    /// Overrides an argument or a macro of the chosen launch. Without a value, the program's own is back.
    pub fn set(&mut self, name: &str, value: Option<String>) {
        let Some(chosen) = self.plan.chosen.clone() else { return };
        let choice =
            if self.changes_all_turns { Choice { kernel: chosen.kernel, ..Choice::default() } } else { chosen };
        let known = self
            .setting_of(name)
            .filter(|at| value.is_none() || self.plan.settings[*at].choice.turn.is_some() || choice.turn.is_none());
        let at = known.inspect(|at| drop(self.plan.settings.remove(*at))).unwrap_or(self.plan.settings.len());
        if let Some(value) = value {
            self.plan.settings.insert(at, Setting { choice: choice.clone(), name: name.to_owned(), value });
            let mut positions = 0..;
            self.plan
                .settings
                .retain(|other| positions.next() == Some(at) || (&other.choice, &other.name[..]) != (&choice, name));
        }
    }

    fn follow_status(&mut self) {
        self.status = self.session.status();
        let status = self.status.clone();
        if let Some(held) = status.held.as_ref().filter(|held| self.followed_hold != Some(held.number)) {
            self.followed_hold = Some(held.number);
            if !self.plan.chosen.as_ref().is_some_and(|choice| choice.covers(&held.kernel, held.position)) {
                self.choose(&held.kernel, held.position.in_frame);
            }
        }
        if let Some((launch, _)) = status.ending.as_ref().and_then(|ending| ending.running.as_ref())
            && self.plan.chosen.is_none()
        {
            self.choose(&launch.kernel, launch.turn);
        }
        let newest = status.kernels.iter().rfind(|row| row.rate > 0.0 || status.frame_rate.is_none());
        if let Some(newest) = newest.filter(|_| self.chooses && status.ending.is_none()) {
            self.choose(&newest.name, 0);
            self.chooses = status.frame_rate.is_none();
        }
    }
}

impl State {
    /// Ends any program that is running, and shows this one.
    pub fn adopt_program(&mut self, program: Program) {
        self.show_program();
        if let Some(mut old) = self.program.replace(program) {
            old.end();
        }
        if std::mem::take(&mut self.panels.shows_start) {
            self.setup.stages.retain(|stage| !stage.settings.filter.properties.detects);
            self.forget_removed_stages();
        }
        self.show_program();
    }

    /// Starts the program again, with the same changes.
    pub fn restart_program(&mut self) {
        let Some(old) = &mut self.program else { return };
        old.end();
        let invocation = Invocation { capture: None, ..old.session.invocation.clone() };
        match Program::start(invocation, Plan { pause: None, ..old.plan.clone() }, old.plan.chosen.is_none()) {
            Ok(program) => self.adopt_program(program),
            Err(error) => self.notify(Err(error)),
        }
    }

    /// Whether the source is the program's memory.
    pub fn shows_program(&self) -> bool {
        self.program.as_ref().is_some_and(|program| program.origin() == self.setup.input.origin)
    }

    /// Makes the program's memory the source again, in place of a capture or of anything else.
    pub fn show_program(&mut self) {
        self.transport.playing = true;
        let is_shown = self.shows_program();
        let Some(program) = self.program.as_mut().filter(|_| !is_shown) else { return };
        let (origin, stashed) = (program.origin(), program.stashed.take());
        program.wanted_tool = None;
        if let Some(captured) = self.capture.as_ref().map(|open| (open.stage, open.located.capture.folder.clone())) {
            self.debug(None);
            self.profile(None);
            self.requests.push(Request::Tune(None));
            self.panels.shows_inspector = false;
            self.remove(captured.0);
            if self.editor.document().is_some_and(|document| document.path.starts_with(&captured.1)) {
                self.editor.close();
            }
        }
        self.setup = stashed.unwrap_or(self.setup.clone());
        self.follow_capture();
        self.forget_history();
        self.open(origin);
    }

    /// Chooses a launch by its kernel and its turn in the frame, and watches its result.
    pub fn choose_in_program(&mut self, kernel: &str, turn: u64) {
        self.show_program();
        if let Some(program) = self.program.as_mut().filter(|program| program.is_running()) {
            program.choose(kernel, turn);
        }
    }

    pub fn watch(&mut self, watch: Option<Watch>) {
        self.show_program();
        if watch.as_ref().is_some_and(|watch| watch.compares) && !self.setup.stages.is_empty() {
            self.look_at(Shown::Source, None);
        }
        if let Some(program) = &mut self.program {
            (program.plan.watch, program.chooses) = (watch, false);
        }
    }

    fn steer(&mut self, pause: impl FnOnce(&Program) -> Option<Pause>) {
        self.show_program();
        if let Some(program) = &mut self.program {
            program.run_until(pause(program));
        }
    }

    /// Pauses the program after the chosen launch, or lets it go on.
    pub fn pause_or_continue(&mut self) {
        self.steer(|program| (!program.is_pausing()).then(|| program.pause_at_chosen()));
    }

    pub fn run_to_next_launch(&mut self) {
        self.steer(|_| Some(Pause::AtNextLaunch));
    }

    pub fn run_to_chosen_launch(&mut self) {
        self.steer(|program| Some(program.pause_at_chosen()));
    }

    /// Captures the program's next frame into a new folder beside it, or ends the capture that is being made.
    pub fn capture_frame(&mut self) {
        let Some(program) = self.program.as_mut().filter(|program| program.is_running()) else {
            return self.notify(Ok("No program is running. Start one under Kernel.".to_owned()));
        };
        if program.status.captured.is_some() {
            return program.send(Command::Capture(None));
        }
        let folder = form::new_capture_folder(&program.session.invocation.folder.clone().unwrap_or_default());
        program.send(Command::Capture(Some(folder)));
        if program.status.held.is_some() {
            // The layer puts off a pause until the frame has been captured.
            let pause = program.status.frame_rate.map(|_| program.pause_at_chosen());
            program.run_until(pause);
        }
    }

    /// Asks what is to become of a program that is running, or else closes the window.
    pub fn ask_to_close(&mut self) {
        if self.program.as_ref().is_some_and(Program::is_running) {
            self.panels.dialog = Some(Dialog::Closing);
        } else {
            self.requests.push(Request::Quit);
        }
    }

    fn take_event(&mut self, event: Event) -> Result<()> {
        let Some(program) = &mut self.program else { return Ok(()) };
        match event {
            // The status has these.
            Event::Problem(_) | Event::Applied(_) => {}
            Event::Failed(error) => {
                program.wanted_tool = None;
                return Err(error);
            }
            Event::Inspected(folder, number) => return self.open_inspected(folder, number),
            Event::Captured(folder, launches) => {
                let is_whole = program.session.invocation.capture.as_ref() == Some(&folder);
                program.last_capture = Some((folder, launches));
                if is_whole {
                    return self.open_last_capture();
                }
            }
            Event::Checked(number, diagnostics) => self.take_program_check(number, diagnostics),
        }
        Ok(())
    }

    /// Takes the program's news, and gives it the plan's. Returns the time after which to call it again.
    pub fn follow_program(&mut self) -> Option<Duration> {
        let program = self.program.as_mut()?;
        let was_running = program.is_running();
        program.follow_status();
        for event in program.session.events.try_iter().collect::<Vec<_>>() {
            self.take_event(event).unwrap_or_else(|error: Error| self.notify(Err(error)));
        }
        let program = self.program.as_mut()?;
        program.plan.unsaved = self.editor.running_texts();
        program.send_plan();
        was_running.then_some(STATUS_INTERVAL)
    }
}
