//! The parent's hold on one worker process.

use std::io::{self, BufRead, BufReader, ErrorKind};
use std::net::Shutdown;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::protocol::{Event, Phase, decode, read_frame, write_frame};
use super::socket::{self, Socket};
use super::{BUILD_LIMIT, COMMAND};
use crate::background::{Cancellation, STACK_BYTES};
use crate::check::pacing::longest_submission;
use crate::compute::Device;
use crate::process;

const POLL: Duration = Duration::from_millis(25);
/// A cancelled job may go on for this long, since starting another worker costs more.
const CANCEL_GRACE: Duration = Duration::from_millis(200);

/// Why a job has no result. The connection cannot be used again.
pub enum Interruption {
    Cancelled,
    TimedOut,
    /// With the exit status.
    Died(String),
}

pub struct Connection {
    socket: BufReader<Socket>,
    /// `None` for a worker on a thread.
    child: Option<Child>,
    is_gpu: bool,
    /// The last phase that the worker reported.
    pub phase: Phase,
    /// Whether the present job has launched anything.
    pub has_launched: bool,
    /// The end of the phase's time. `None` between jobs.
    deadline: Option<Instant>,
}

impl Connection {
    pub fn open(device: &Device) -> io::Result<Self> {
        // The executable of the unit tests has no worker in it.
        let (child, socket) = if cfg!(test) { serve_on_thread(device)? } else { spawn(device)? };
        socket.set_write_timeout(Some(BUILD_LIMIT))?;
        let is_gpu = longest_submission(device).is_some();
        Ok(Self {
            socket: BufReader::new(socket),
            child,
            is_gpu,
            phase: Phase::Starting,
            has_launched: false,
            deadline: None,
        })
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.take_if(|child| !matches!(child.try_wait(), Ok(None))).is_some()
    }

    /// Sends a job's frames, and gives the frame of its result.
    pub fn exchange(&mut self, frames: &[Vec<u8>], cancellation: &Cancellation) -> Result<Vec<u8>, Interruption> {
        let mut deadline = *self.deadline.insert(Instant::now() + BUILD_LIMIT);
        self.has_launched = false;
        // If the worker has gone, reading from it reports that.
        let _ = frames.iter().try_for_each(|frame| write_frame(self.socket.get_ref(), frame));
        let mut cancelled_at = None;
        loop {
            if cancellation.is_cancelled() && cancelled_at.get_or_insert_with(Instant::now).elapsed() > CANCEL_GRACE {
                return Err(Interruption::Cancelled);
            }
            if !self.has_input() {
                if Instant::now() > deadline {
                    return Err(Interruption::TimedOut);
                }
                continue;
            }
            match decode(&self.read()?) {
                Ok(Event::Phase { phase, allowed }) => {
                    self.phase = phase;
                    self.has_launched |= phase.is_launch();
                    deadline = *self.deadline.insert(Instant::now() + allowed);
                }
                Ok(Event::Done) => {
                    let result = self.read()?;
                    (self.phase, self.deadline) = (Phase::Reading, None);
                    return Ok(result);
                }
                Err(_) => return Err(self.died()),
            }
        }
    }

    /// Waits a moment for a frame to begin, or for the worker to end.
    fn has_input(&mut self) -> bool {
        let filled = self.socket.get_ref().set_read_timeout(Some(POLL)).and_then(|()| self.socket.fill_buf().map(drop));
        let kind = filled.err().map(|cause| cause.kind());
        !matches!(kind, Some(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted))
    }

    fn read(&mut self) -> Result<Vec<u8>, Interruption> {
        // This fails on macOS once the worker has closed its end, and what it sent can still be read.
        let _ = self.socket.get_ref().set_read_timeout(Some(BUILD_LIMIT));
        read_frame(&mut self.socket).map_err(|_| self.died())
    }

    fn died(&mut self) -> Interruption {
        // A process that is already on its way out keeps its own status.
        let status = self.child.take().map(|mut child| process::kill_group(&mut child));
        Interruption::Died(match status {
            Some(Ok(status)) => status.to_string(),
            Some(Err(cause)) => cause.to_string(),
            None => "its thread ended".to_owned(),
        })
    }
}

/// Killing a process whose kernel is running can stall a GPU for every program. So a worker on a GPU is left to end
/// by itself, which it does as soon as its launch has, and is killed only when the launch's time is up.
impl Drop for Connection {
    fn drop(&mut self) {
        let child = self.child.take();
        let deadline = self.deadline.filter(|deadline| self.is_gpu && *deadline > Instant::now());
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        match (child, deadline) {
            (Some(mut child), Some(deadline)) => drop(std::thread::spawn(move || {
                // The worker may have begun a launch that the parent has not heard of, and knows that one's time.
                while matches!(child.try_wait(), Ok(None)) {
                    if Instant::now() > deadline + BUILD_LIMIT {
                        let _ = process::kill_group(&mut child);
                    }
                    std::thread::sleep(POLL);
                }
            })),
            (Some(mut child), None) => drop(process::kill_group(&mut child)),
            (None, _) => {}
        }
    }
}

fn spawn(device: &Device) -> io::Result<(Option<Child>, Socket)> {
    // On Linux this name holds even if the file has since been replaced by another version.
    let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    // The worker reads back what its kernels print.
    let printed = tempfile::tempfile().map_or(Stdio::null(), Stdio::from);
    command.args([COMMAND, "--device", &device.index.to_string()]).stdout(printed).stderr(Stdio::null());
    // Ctrl-C is for the parent, and must not look like a crash.
    process::shield_from_interrupts(&mut command);
    socket::spawn(command).map(|(child, socket)| (Some(child), socket))
}

fn serve_on_thread(device: &Device) -> io::Result<(Option<Child>, Socket)> {
    let (ours, theirs) = socket::pair()?;
    let device = device.clone();
    let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
    builder.spawn(move || super::server::serve_on(theirs, device, false))?;
    Ok((None, ours))
}
