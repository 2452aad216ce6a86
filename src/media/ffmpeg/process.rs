//! Starting, watching and ending `ffmpeg` and `ffprobe`.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use parking_lot::Mutex;

use crate::error::{Error, Result};
use crate::secrets::redact_url;

/// The cause of a failure mostly comes first, and what it led to last.
const FIRST_LOG_LINES: usize = 2;
const LAST_LOG_LINES: usize = 3;
/// The most that Linux allows by default.
const PIPE_BYTES: usize = 1 << 20;

pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-hide_banner", "-v", "error"]).stdin(Stdio::null());
    // Ctrl-C must reach only us, so that a recording can be finished cleanly.
    crate::process::shield_from_interrupts(&mut command);
    command
}

/// Keeps FFmpeg from reading a name as an option or a network address.
pub fn file_url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

fn cannot_start(command: &Command, cause: &io::Error) -> Error {
    let program = command.get_program().display();
    Error::System(match cause.kind() {
        io::ErrorKind::NotFound => format!(
            "`{program}` was not found, and videos and cameras need it. Install FFmpeg \
             (`apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`). Pictures and Y4M work without it"
        ),
        _ => format!("cannot start `{program}`: {cause}"),
    })
}

fn version_report() -> Result<&'static str> {
    static REPORT: OnceLock<String> = OnceLock::new();
    if let Some(report) = REPORT.get() {
        return Ok(report);
    }
    let mut command = command("ffmpeg");
    let output = command.arg("-version").output().map_err(|cause| cannot_start(&command, &cause))?;
    Ok(REPORT.get_or_init(|| String::from_utf8_lossy(&output.stdout).into_owned()))
}

pub fn version() -> Result<&'static str> {
    Ok(version_report()?.split_whitespace().nth(2).unwrap_or("of unknown version"))
}

fn lists(list: &OnceLock<String>, option: &str, name: &str) -> Result<bool> {
    if list.get().is_none() {
        let mut command = command("ffmpeg");
        let output = command.arg(option).output().map_err(|cause| cannot_start(&command, &cause))?;
        let _ = list.set(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    Ok(list.get().iter().flat_map(|list| list.lines()).any(|line| line.split_whitespace().nth(1) == Some(name)))
}

/// Whether this FFmpeg has an encoder. Builds differ in which they have.
pub fn has_encoder(name: &str) -> Result<bool> {
    static LIST: OnceLock<String> = OnceLock::new();
    lists(&LIST, "-encoders", name)
}

pub fn has_decoder(name: &str) -> Result<bool> {
    static LIST: OnceLock<String> = OnceLock::new();
    lists(&LIST, "-decoders", name)
}

/// Compares the version of libavformat, since builds from git have no release number.
pub fn is_older_than(version: [u32; 2]) -> Result<bool> {
    let line = version_report()?.lines().find_map(|line| line.strip_prefix("libavformat")).unwrap_or_default();
    let number: Vec<u32> = line.split('.').take(2).filter_map(|part| part.trim().parse().ok()).collect();
    Ok(!number.is_empty() && number[..] < version[..])
}

/// The option that stops FFmpeg from repeating and dropping frames, which 5.1 renamed.
pub fn keep_timestamps() -> Result<[&'static str; 2]> {
    Ok([if is_older_than([59, 27])? { "-vsync" } else { "-fps_mode" }, "passthrough"])
}

#[derive(Default)]
struct StopperState {
    child: Option<Child>,
    stopped: bool,
}

impl StopperState {
    fn end_child(&mut self) {
        if let Some(mut child) = self.child.take() {
            // Both fail only if the child has gone already.
            let _ = (child.kill(), child.wait());
        }
    }
}

/// Holds the one child that a source runs at a time, so that any thread can end it.
#[derive(Clone, Default)]
pub struct Stopper(Arc<Mutex<StopperState>>);

impl Stopper {
    pub fn stop(&self) {
        let mut state = self.0.lock();
        state.stopped = true;
        state.end_child();
    }
}

/// A running child, which is killed when dropped.
pub struct Process {
    pub stdin: Option<ChildStdin>,
    pub stdout: BufReader<ChildStdout>,
    log: Option<JoinHandle<String>>,
    stopper: Stopper,
}

/// How a child ended.
pub struct Ending {
    /// The exit status, or `None` if the child was stopped.
    pub status: Option<ExitStatus>,
    /// The first and the last few lines of its stderr.
    pub log: String,
}

impl Ending {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn was_killed(&self) -> bool {
        // FFmpeg exits with 255 after a signal that it can catch.
        self.status.is_none_or(|status| status.code().is_none_or(|code| code == 255))
    }

    pub fn cause(&self) -> String {
        match self.status {
            Some(status) if self.was_killed() || self.log.is_empty() => format!("FFmpeg was ended ({status})"),
            None => format!("FFmpeg was stopped. {}", self.log),
            Some(_) => format!("FFmpeg says: {}", self.log),
        }
    }
}

impl Process {
    /// The `stopper` must not hold another process.
    pub fn start(command: &mut Command, stopper: &Stopper) -> Result<Self> {
        Self::start_reporting(command, stopper, mpsc::channel().0)
    }

    /// Starts a command that has `-v level+info`. Its lines of that level go to `info`, and not into the log.
    pub fn start_reporting(command: &mut Command, stopper: &Stopper, info: Sender<String>) -> Result<Self> {
        let mut state = stopper.0.lock();
        if state.stopped {
            return Err(Error::system("the source was closed"));
        }
        let words = command.get_args().map(|word| redact_url(&word.to_string_lossy()));
        tracing::debug!("running {} {:?}", command.get_program().display(), words.collect::<Vec<_>>());
        let started = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let child = state.child.insert(started.map_err(|cause| cannot_start(command, &cause))?);
        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).expect("both were piped");
        #[cfg(target_os = "linux")]
        {
            // With the usual 64 KB, the two processes would take turns 50 times a frame. A refusal costs only that.
            let _ = rustix::pipe::fcntl_setpipe_size(&stdout, PIPE_BYTES);
            let _ = child.stdin.as_ref().map(|stdin| rustix::pipe::fcntl_setpipe_size(stdin, PIPE_BYTES));
        }
        // Stderr must be drained, or the child blocks once the pipe is full.
        let log = std::thread::spawn(move || first_and_last_lines(stderr, &info));
        Ok(Self { stdin: child.stdin.take(), stdout: BufReader::new(stdout), log: Some(log), stopper: stopper.clone() })
    }

    /// Closes the child's input and waits for it.
    pub fn finish(&mut self) -> Ending {
        self.stdin = None;
        let log = self.log.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        // The lock is not held while waiting, or the child could not be stopped.
        let status = loop {
            let polled = self.stopper.0.lock().child.as_mut().map(Child::try_wait);
            match polled {
                Some(Ok(None)) => std::thread::sleep(Duration::from_millis(1)),
                ended => break ended.and_then(|status| status.ok()?),
            }
        };
        Ending { status, log }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stopper.0.lock().end_child();
    }
}

fn first_and_last_lines(stderr: impl Read, info: &Sender<String>) -> String {
    let mut lines = VecDeque::new();
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        // Lines begin with the component and its address: "[matroska,webm @ 0x55d0] ".
        let message =
            line.rsplit_once(" @ ").and_then(|(_, rest)| rest.split_once("] ")).map_or(&*line, |(_, message)| message);
        if message.starts_with("[info]") || message.starts_with("[warning]") {
            // Only the first lines are waited for.
            let _ = info.send(message.to_owned());
            continue;
        }
        let message = message.trim_start_matches("[error]").trim_start_matches("[fatal]").trim().to_owned();
        if !message.is_empty() && !message.starts_with("Last message repeated") && !lines.contains(&message) {
            lines.push_back(message);
        }
        if lines.len() > FIRST_LOG_LINES + LAST_LOG_LINES {
            lines.remove(FIRST_LOG_LINES);
        }
    }
    Vec::from(lines).join("; ")
}
