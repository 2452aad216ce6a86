//! What has been typed into the dialog that starts a program.

use std::path::{Path, PathBuf};

use super::Program;
use crate::capture::orders::Pause;
use crate::error::{Error, InFile, Result};
use crate::live::{Invocation, Plan, WINDOW_LIMIT};

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Running,
    Paused,
    /// All of its launches are captured, and the capture opens when it ends.
    Capturing,
}

pub struct ProgramForm {
    pub command: String,
    pub working_folder: String,
    pub start: Start,
    /// Why it could not be started.
    pub error: Option<Error>,
}

impl Default for ProgramForm {
    fn default() -> Self {
        let working_folder = std::env::current_dir().unwrap_or_default().display().to_string();
        Self { command: String::new(), working_folder, start: Start::Running, error: None }
    }
}

pub fn new_capture_folder(parent: &Path) -> PathBuf {
    let mut names =
        (1..).map(|number| parent.join(if number == 1 { "capture".to_owned() } else { format!("capture-{number}") }));
    names.find(|folder| folder.symlink_metadata().is_err()).expect("some name is free")
}

impl ProgramForm {
    pub fn start(&self) -> Result<Program> {
        let words = shlex::split(&self.command).ok_or_else(|| Error::usage("A quote in the command is not closed."))?;
        let folder = Path::new(&self.working_folder).canonicalize().in_file(&self.working_folder)?;
        let invocation = Invocation {
            command: words.into_iter().map(Into::into).collect(),
            capture: (self.start == Start::Capturing).then(|| new_capture_folder(&folder)),
            folder: Some(folder),
            has_window: true,
            limit: WINDOW_LIMIT,
        };
        let pause = (self.start == Start::Paused).then_some(Pause::AtNextLaunch);
        Program::start(invocation, Plan { pause, ..Plan::default() }, true)
    }
}
