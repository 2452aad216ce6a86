//! Runs kernels in a child process with a time limit, so that an endless loop or a wild store spares this one.
//!
//! The child shares the device, and a GPU that faults, or is robbed of a running kernel, can stall other programs. So a
//! user's kernel first runs guarded, and the child's death is only for what the guards do not see.

mod child;
mod messages;

use std::io::{self, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub use child::serve;

use crate::compute::Device;
use crate::error::{Error, Result};
use crate::filters::kernel_file::debug::{Examined, Scrutiny};
use crate::filters::{Moment, Settings};
use crate::media::Image;
use messages::{Received, Reply, Request, Task, receive, send};

/// The hidden command that makes this program a sandbox.
pub const COMMAND: &str = "sandbox";
/// For the viewer, where someone is waiting.
pub const USUAL_LIMIT: Duration = Duration::from_secs(5);
const BUILD_LIMIT: Duration = Duration::from_secs(180);

struct Running {
    child: Child,
    replies: Receiver<Received<Reply>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Why a child gave no reply, in words.
enum Mishap {
    Died(String),
    Other(String),
}

/// What a stage is given.
#[derive(Clone)]
pub struct Sample {
    pub input: Image,
    pub previous: Option<Image>,
    pub moment: Moment,
}

/// Its child starts when it is first needed, and again after any mishap.
pub struct Sandbox {
    device: Device,
    limit: Duration,
    running: Option<Running>,
}

impl Sandbox {
    pub fn new(device: &Device, limit: Duration) -> Self {
        Self { device: device.clone(), limit, running: None }
    }

    fn start(&self) -> io::Result<Running> {
        // On Linux this name holds even if the file has since been replaced by another version.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(program);
        command
            .args([COMMAND, "--device", &self.device.index.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // Ctrl-C is for the parent, and must not look like a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (sender, replies) = mpsc::channel();
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || while receive(output.by_ref()).is_ok_and(|reply| sender.send(reply).is_ok()) {});
        Ok(Running { child, replies })
    }

    fn ask(&mut self, task: Task, settings: &Settings, sample: &Sample) -> Result<Received<Reply>> {
        let filter = &settings.filter;
        let mut request = Request {
            task,
            filter: filter.name.clone(),
            source: filter.own_source.clone(),
            values: settings.given().map(|(key, value)| (key.to_owned(), value.to_string())).collect(),
            moment: sample.moment,
            limit: self.limit,
            is_guarded: filter.own_source.is_some() && !matches!(task, Task::Examine(_)),
        };
        let images: Vec<&Image> = [&sample.input].into_iter().chain(&sample.previous).collect();
        let mut exchanged = self.exchange(&request, &images);
        // It may have been the compiler, on the guards, and that must not condemn the kernel.
        if matches!(exchanged, Err(Mishap::Died(_))) && std::mem::take(&mut request.is_guarded) {
            exchanged = self.exchange(&request, &images);
        }
        match exchanged {
            Ok((Reply::Failed(error), ..)) => Err(error),
            Ok(reply) => Ok(reply),
            Err(Mishap::Died(cause) | Mishap::Other(cause)) => Err(Error::System(format!("{}: {cause}", filter.name))),
        }
    }

    fn exchange(&mut self, request: &Request, images: &[&Image]) -> Result<Received<Reply>, Mishap> {
        let started = self.running.take().map_or_else(|| self.start(), Ok);
        let mut running =
            started.map_err(|cause| Mishap::Other(format!("no process can be started to try it in: {cause}")))?;
        // If the child has gone, waiting for its reply says so.
        let _ = send(running.child.stdin.as_mut().expect("it is piped"), request, images);
        let mut allowed = None;
        let cause = loop {
            match (running.replies.recv_timeout(allowed.unwrap_or(BUILD_LIMIT)), allowed.is_some()) {
                (Ok((Reply::Launching(time), ..)), _) => allowed = Some(time),
                // A device that has faulted is no good for the next request.
                (Ok((Reply::Failed(error @ Error::System(_)), ..)), true) => {
                    break format!("it crashed or could not run: {error}");
                }
                (Ok(reply), _) => {
                    self.running = Some(running);
                    return Ok(reply);
                }
                (Err(RecvTimeoutError::Timeout), true) => {
                    let seconds = self.limit.as_secs_f64();
                    break format!("it hangs: it did not finish a frame in {seconds} s. Look for an endless loop");
                }
                (Err(RecvTimeoutError::Timeout), false) => break "the compiler did not finish".to_owned(),
                (Err(RecvTimeoutError::Disconnected), has_launched) => {
                    let how = running.child.wait().map_or_else(|cause| cause.to_string(), |status| status.to_string());
                    return Err(Mishap::Died(match has_launched {
                        true => format!("it crashed ({how}). Look for an access out of bounds"),
                        false => format!("the compiler crashed ({how})"),
                    }));
                }
            }
        };
        Err(Mishap::Other(cause))
    }

    /// For [`Backstage`](crate::chain::Backstage).
    pub fn rehearse(device: &Device, settings: &Settings, input: Image, moment: Moment) -> Result<()> {
        // A built-in filter is only being compiled here, and may take as long as it likes.
        let limit = if settings.filter.own_source.is_some() { USUAL_LIMIT } else { BUILD_LIMIT };
        Self::new(device, limit).ask(Task::Run, settings, &Sample { input, previous: None, moment }).map(drop)
    }

    /// The seconds that a call takes, and its output.
    pub fn time(&mut self, settings: &Settings, sample: &Sample) -> Result<(f64, Image)> {
        match self.ask(Task::Time, settings, sample)? {
            (Reply::Timed(seconds), mut images, _) if !images.is_empty() => Ok((seconds, images.remove(0))),
            _ => Err(out_of_step()),
        }
    }

    pub fn examine(&mut self, settings: &Settings, sample: &Sample, scrutiny: Scrutiny) -> Result<Examined> {
        let (Reply::Examined(mut examination), images, printed) =
            self.ask(Task::Examine(scrutiny), settings, sample)?
        else {
            return Err(out_of_step());
        };
        examination.trace.iter_mut().for_each(|trace| trace.printed.clone_from(&printed));
        let mut images = images.into_iter();
        let (map, output) = images.next().zip(images.next()).ok_or_else(out_of_step)?;
        Ok(Examined { examination, map, output, watched: images.next() })
    }
}

fn out_of_step() -> Error {
    Error::system("the process that runs the kernel gave a reply that makes no sense")
}
