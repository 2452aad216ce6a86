//! The handle of a running program, through which it is steered from another thread.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use parking_lot::Mutex;

use super::{Pictures, Plan, Problem, Setting, Status, plan};
use crate::capture::orders::Choice;
use crate::capture::program_name;
use crate::error::{Diagnostic, Error, Result};
use crate::files::{ScratchFolder, Unsaved};

/// How long a changed launch may hold up a program that someone is watching.
pub const WINDOW_LIMIT: Duration = Duration::from_secs(2);

/// How a program is started.
#[derive(Clone, Default, PartialEq)]
pub struct Invocation {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// Where it runs. With this its output is kept in the [`Status`], and otherwise it has this process's streams.
    pub folder: Option<PathBuf>,
    /// A new folder into which all of its launches are captured.
    pub capture: Option<PathBuf>,
    /// With no window, a launch waits for its change to be built, and signals are passed on.
    pub has_window: bool,
    /// How long a changed launch may take.
    pub limit: Duration,
}

pub enum Command {
    Plan(Box<Plan>),
    /// Lets the held launch go on.
    Release,
    /// Asks for the held launch as a capture, or for the next that is held.
    Inspect,
    /// Captures the next frame into a new folder. Without one, it ends the capture that is being made.
    Capture(Option<PathBuf>),
    /// Builds the chosen kernel's guards, since a change is likely.
    Prepare,
    /// Tries again the changes that have been withdrawn.
    Retry,
    /// Compiles these texts in place of their files. The number comes back with the result.
    Check(u64, Unsaved),
    /// Ends the program.
    End,
    /// Leaves the program running as it is without clscope.
    Leave,
}

pub enum Event {
    /// It is sent once, when it arises.
    Problem(Box<Problem>),
    /// A kernel has a new text that runs in its place.
    Applied(String),
    Failed(Error),
    /// A capture of one launch, with its number.
    Inspected(Arc<ScratchFolder>, usize),
    /// A capture, with the number of its launches.
    Captured(PathBuf, usize),
    Checked(u64, Vec<Diagnostic>),
}

/// The director's end of a session.
pub(super) struct Link {
    pub commands: Receiver<Command>,
    pub events: Sender<Event>,
    pub status: Arc<Mutex<Arc<Status>>>,
    pub pictures: Pictures,
}

/// Dropping it leaves the program running unchanged.
pub struct Session {
    pub invocation: Invocation,
    pub pictures: Pictures,
    /// It is closed some time after the program has ended.
    pub events: Receiver<Event>,
    commands: Sender<Command>,
    status: Arc<Mutex<Arc<Status>>>,
    thread: Option<JoinHandle<()>>,
}

#[cfg(not(target_os = "linux"))]
fn start(_: Invocation, _: Plan, _: Link) -> Result<JoinHandle<()>> {
    Err(Error::system("a running program can be followed only on Linux"))
}

#[cfg(target_os = "linux")]
use super::director::start;

impl Session {
    /// Returns once the program runs.
    pub fn start(invocation: Invocation, plan: Plan) -> Result<Self> {
        let ((commands, inbox), (outbox, events)) = (mpsc::channel(), mpsc::channel());
        let (status, pictures) = (Arc::<Mutex<_>>::default(), Pictures::new(program_name(&invocation.command)));
        let link = Link { commands: inbox, events: outbox, status: status.clone(), pictures: pictures.clone() };
        let thread = Some(start(invocation.clone(), plan, link)?);
        Ok(Self { invocation, pictures, events, commands, status, thread })
    }

    pub fn send(&self, command: Command) {
        // After the program's end there is no one to tell.
        let _ = self.commands.send(command);
    }

    pub fn status(&self) -> Arc<Status> {
        self.status.lock().clone()
    }

    /// Waits until the program has ended.
    pub fn end(&mut self) {
        self.send(Command::End);
        self.thread.take().map(JoinHandle::join);
    }

    /// The `clscope run` command that makes the plan's changes.
    pub fn command_line(&self, plan: &Plan) -> String {
        let status = self.status();
        // `run` must know a launch from the first frame on, so it counts from the program's start.
        let counted =
            |setting: &Setting| {
                let turns = status.kernel(&setting.choice.kernel).map_or(&[][..], |row| &row.turns);
                let turn = setting.choice.turn.filter(|_| setting.choice.period.is_none());
                let choice = turn.and_then(|turn| turns.get(turn as usize)).map_or(setting.choice.clone(), |turn| {
                    Choice { turn: Some(turn.phase), period: Some(turns.len() as u64), ..setting.choice.clone() }
                });
                Setting { choice, ..setting.clone() }
            };
        let settings: Vec<Setting> = plan.settings.iter().map(counted).collect();
        let here = std::env::current_dir().ok();
        let folder = self.invocation.folder.as_deref().filter(|folder| Some(*folder) != here.as_deref());
        plan::command_line(&settings, &plan.replacements, folder, &self.invocation.command)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(Command::Leave);
        self.thread.take().map(JoinHandle::join);
    }
}
