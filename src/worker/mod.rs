//! Runs kernels in a child process with a time limit, so that an endless loop or a wild store spares this one.
//!
//! The child shares the device, and a GPU that faults, or whose running kernel is killed, can stall other programs. So
//! a user's kernel first runs with guards, and the child is killed only for a hang that the guards do not see.

mod child;
mod messages;
mod trials;

use std::io::{self, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub use child::serve;
pub use trials::Trials;

use crate::check::profile::Profile;
use crate::check::{DebugQuery, DebugResult};
use crate::compute::{Device, Measurement};
use crate::debugger::Results;
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::pipeline::Dispatch;
use crate::stage::StageInputs;
use messages::{Instrumenting, MOST_PRINTED_BYTES, Received, Reply, Request, Task, receive, send};

/// The hidden command that makes this program a sandbox.
pub const COMMAND: &str = "sandbox";
/// For the viewer, where someone is waiting.
pub const USUAL_LIMIT: Duration = Duration::from_secs(5);
const COMMAND_LIMIT: Duration = Duration::from_secs(20);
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

enum NoReply {
    ChildDied(Error),
    Other(Error),
}

pub struct Timing {
    /// For one frame.
    pub time: Measurement,
    pub output: Image,
    /// The bytes of the other resources that a kernel file leaves as results.
    pub other_results: Vec<u8>,
    /// Empty unless the filter is a kernel file.
    pub dispatches: Vec<Dispatch>,
}

/// Its child starts when it is first needed, and again after a crash or a timeout.
pub struct Worker {
    device: Device,
    limit: Duration,
    running: Option<Running>,
}

impl Worker {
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
        crate::process::shield_from_interrupts(&mut command);
        let mut child = command.spawn()?;
        let (sender, replies) = mpsc::channel();
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || while receive(output.by_ref()).is_ok_and(|reply| sender.send(reply).is_ok()) {});
        Ok(Running { child, replies })
    }

    fn ask(&mut self, task: Task, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Received<Reply>> {
        let filter = &settings.filter;
        let mut images = Vec::new();
        let mut request = Request {
            task,
            filter: filter.name.clone(),
            text: filter.own_text.as_deref().cloned(),
            settings: settings.to_text(),
            inputs: inputs.try_map(|image| {
                images.push(image);
                Ok::<_, Error>(images.len() - 1)
            })?,
            limit: self.limit,
            instrumenting: Instrumenting::WithClang,
        };
        let fallbacks = match request.task {
            _ if filter.users_kernel().is_none() => &[][..],
            Task::Compile => &[],
            Task::Debug(_) => &[Instrumenting::WithoutClang],
            _ if request.text.as_ref().is_some_and(|text| text.is_captured) => &[Instrumenting::WithoutClang],
            _ => &[Instrumenting::WithoutClang, Instrumenting::None],
        };
        let mut exchanged = self.exchange(&request, &images);
        // The compiler may have crashed on the hooks, which is no reason to refuse the kernel.
        for &instrumenting in fallbacks {
            if matches!(exchanged, Err(NoReply::ChildDied(_))) {
                request.instrumenting = instrumenting;
                exchanged = self.exchange(&request, &images);
            }
        }
        match exchanged {
            Ok(Received { message: Reply::Failed(error), .. })
            | Err(NoReply::ChildDied(error) | NoReply::Other(error)) => Err(error),
            Ok(reply) => Ok(reply),
        }
    }

    /// The reply holds what all completed launches printed.
    fn exchange(&mut self, request: &Request, images: &[&Image]) -> Result<Received<Reply>, NoReply> {
        let filter = request.filter.clone();
        let system_error = |cause: String| Error::System(format!("{}: {cause}", request.filter));
        let started = self.running.take().map_or_else(|| self.start(), Ok);
        let mut running = started.map_err(|cause| {
            NoReply::Other(system_error(format!("no process can be started to try it in: {cause}")))
        })?;
        // If the child has gone, waiting for its reply reports that.
        let _ = send(running.child.stdin.as_mut().expect("it is piped"), request, images);
        let mut launch_limit = None;
        let mut printed = String::new();
        loop {
            let has_launched = launch_limit.is_some();
            let reply = match running.replies.recv_timeout(launch_limit.unwrap_or(BUILD_LIMIT)) {
                Ok(reply) => reply,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(NoReply::Other(match has_launched {
                        true => KernelFailure::Timeout { filter, limit: self.limit }.into(),
                        false => system_error("the compiler did not finish".to_owned()),
                    }));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status =
                        running.child.wait().map_or_else(|cause| cause.to_string(), |status| status.to_string());
                    return Err(NoReply::ChildDied(match has_launched {
                        true => KernelFailure::Crash { filter, status }.into(),
                        false => system_error(format!("the compiler crashed ({status})")),
                    }));
                }
            };
            match reply.message {
                Reply::Launching(limit) => launch_limit = Some(limit),
                Reply::Launched => {
                    // What follows may be another build.
                    launch_limit = Some(BUILD_LIMIT);
                    append_printed(&mut printed, &reply.printed);
                }
                // A context that has faulted cannot run the next request, so the child is not kept.
                Reply::Failed(Error::OpenCl(cause)) if has_launched => {
                    return Err(NoReply::Other(KernelFailure::DeviceError { filter, cause }.into()));
                }
                _ => {
                    self.running = Some(running);
                    append_printed(&mut printed, &reply.printed);
                    return Ok(Received { printed, ..reply });
                }
            }
        }
    }

    /// Runs a stage once, for a command, which has no earlier version to fall back on. So it runs a kernel that only reads
    /// too far, and on a CPU, where no other program is held up, one that is very slow.
    pub fn lenient_trial_run(
        device: &Device,
        settings: &Settings,
        inputs: &StageInputs<Image>,
    ) -> Result<Vec<Diagnostic>> {
        let message = match Self::new(device, COMMAND_LIMIT).run(settings, inputs) {
            Err(Error::Kernel(KernelFailure::Unsafe { location, description, may_crash: false })) => {
                format!("{location}: {description}")
            }
            Err(Error::Kernel(KernelFailure::EndlessLoop { .. } | KernelFailure::Timeout { .. }))
                if device.is_cpu() =>
            {
                format!("a frame takes more than {} s, so it may never finish", COMMAND_LIMIT.as_secs())
            }
            tried => return tried,
        };
        Ok(vec![Diagnostic::launch_warning(message, [])])
    }

    /// Gives the compiler's warnings, and launches nothing.
    pub fn compile(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Vec<Diagnostic>> {
        self.warnings_of(Task::Compile, settings, inputs)
    }

    fn run(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Vec<Diagnostic>> {
        self.warnings_of(Task::Run, settings, inputs)
    }

    fn warnings_of(&mut self, task: Task, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Vec<Diagnostic>> {
        if let Reply::Ran(warnings) = self.ask(task, settings, inputs)?.message {
            Ok(warnings)
        } else {
            Err(unexpected_reply())
        }
    }

    pub fn time(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Timing> {
        let Received { message: Reply::Timed { time, dispatches }, images, .. } =
            self.ask(Task::Time, settings, inputs)?
        else {
            return Err(unexpected_reply());
        };
        let [output, other_results]: [Image; 2] = images.try_into().map_err(|_| unexpected_reply())?;
        Ok(Timing { time, output, other_results: other_results.bytes, dispatches })
    }

    pub fn profile(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Profile> {
        if let Reply::Profiled(profile) = self.ask(Task::Profile, settings, inputs)?.message {
            Ok(profile)
        } else {
            Err(unexpected_reply())
        }
    }

    /// For a launch file whose resources all come from files.
    pub fn replay(&mut self, settings: &Settings) -> Result<Results> {
        let inputs = StageInputs::still(Image::of_bytes(vec![0]));
        let Received { message: Reply::Replayed { changed, fault }, images, .. } =
            self.ask(Task::Replay, settings, &inputs)?
        else {
            return Err(unexpected_reply());
        };
        Ok(Results { changed: changed.into_iter().zip(images.into_iter().map(|image| image.bytes)).collect(), fault })
    }

    pub fn debug(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<Image>,
        query: DebugQuery,
    ) -> Result<DebugResult> {
        let Received { message: Reply::Debugged { mut report, kept }, images, printed } =
            self.ask(Task::Debug(query.clone()), settings, inputs)?
        else {
            return Err(unexpected_reply());
        };
        report.trace.iter_mut().for_each(|trace| trace.printed.clone_from(&printed));
        let mut images = images.into_iter();
        let (fault_map, output) = images.next().zip(images.next()).ok_or_else(unexpected_reply)?;
        let kept = kept.into_iter().zip(images.by_ref()).collect();
        Ok(DebugResult { query, report: *report, fault_map, output, kept, watched: images.next() })
    }
}

/// Each launch's text begins on a line of its own.
fn append_printed(printed: &mut String, more: &str) {
    if !more.is_empty() && printed.len() < MOST_PRINTED_BYTES {
        if !printed.is_empty() && !printed.ends_with('\n') {
            printed.push('\n');
        }
        *printed += more;
    }
}

fn unexpected_reply() -> Error {
    Error::internal("the process that runs the kernel gave the wrong kind of reply")
}
