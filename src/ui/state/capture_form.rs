//! Capturing a program from the window, through a child that runs `clscope capture`.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::capture::Capture;
use crate::error::{Error, InFile, Result};

const MOST_OUTPUT_BYTES: u64 = 4000;

pub struct CaptureForm {
    pub command: String,
    pub working_folder: String,
    /// The capture's folder, relative to the working folder.
    pub output: String,
    /// The kernels to capture, separated by spaces. Empty means all.
    pub kernels: String,
    /// The end of what the program has printed.
    pub printed: String,
    running: Option<Running>,
}

struct Running {
    child: Child,
    log: tempfile::NamedTempFile,
    output: PathBuf,
}

impl Default for CaptureForm {
    fn default() -> Self {
        let folder = std::env::current_dir().unwrap_or_default();
        let names = (1..).map(|number| if number == 1 { "capture".to_owned() } else { format!("capture-{number}") });
        Self {
            command: String::new(),
            output: { names }.find(|name| !folder.join(name).exists()).unwrap_or_default(),
            working_folder: folder.display().to_string(),
            kernels: String::new(),
            printed: String::new(),
            running: None,
        }
    }
}

impl CaptureForm {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn start(&mut self) -> Result<()> {
        let words = shlex::split(&self.command).ok_or_else(|| Error::usage("A quote in the command is not closed."))?;
        let folder = PathBuf::from(&self.working_folder).canonicalize().in_file(&self.working_folder)?;
        let output = folder.join(&self.output);
        if output.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Error::file(output, "it is not empty; a capture needs a new or empty folder"));
        }
        let log = tempfile::NamedTempFile::new().in_file(std::env::temp_dir())?;
        let stream = || log.as_file().try_clone().in_file(log.path());
        let mut command = Command::new(std::env::current_exe().in_file("clscope")?);
        command
            .args(["capture", "-o"])
            .arg(&output)
            .args(self.kernels.split_whitespace().map(|name| format!("--kernel={name}")));
        command.arg("--").args(words).current_dir(folder).stdin(Stdio::null()).stdout(stream()?).stderr(stream()?);
        self.running = Some(Running { child: command.spawn().in_file("clscope")?, log, output });
        Ok(())
    }

    /// Ends the program, and keeps what has been captured.
    pub fn stop(&self) {
        #[cfg(target_os = "linux")]
        if let Some(Running { child, .. }) = &self.running {
            use rustix::process::{Pid, Signal, kill_process};
            let _ = kill_process(Pid::from_child(child), Signal::TERM);
        }
    }

    /// Returns the capture's folder once the program has ended, if anything was captured.
    pub fn poll(&mut self) -> Option<PathBuf> {
        let Running { child, log, .. } = self.running.as_mut()?;
        let has_ended = !matches!(child.try_wait(), Ok(None));
        let tail = || {
            let (mut file, mut bytes) = (File::open(log.path())?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MOST_OUTPUT_BYTES)))?;
            file.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes).map(|_| bytes)
        };
        self.printed = String::from_utf8_lossy(&tail().unwrap_or_default()).into_owned();
        self.running.take_if(|_| has_ended).map(|running| running.output).filter(|output| Capture::is_at(output))
    }
}

impl Drop for CaptureForm {
    fn drop(&mut self) {
        self.stop();
    }
}
