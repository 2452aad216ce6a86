//! Runs kernels in a child process with a time limit, where an endless loop or a wild store harms nothing.
//!
//! The child is this program again. Each message is a line of JSON and then the bytes of its pictures. The child's
//! lines begin with a mark, since its kernels print to the same pipe.

mod child;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use child::serve;

use crate::compute::{Device, Source};
use crate::error::{Error, Result};
use crate::filters::kernel_file::debug::{Examination, Examined, Scrutiny};
use crate::filters::{Moment, Settings};
use crate::media::{Image, Layout};

/// The hidden command that makes this program a sandbox.
pub const COMMAND: &str = "sandbox";
/// For the viewer, where someone is waiting.
pub const USUAL_LIMIT: Duration = Duration::from_secs(5);
const BUILD_LIMIT: Duration = Duration::from_secs(180);
/// PoCL does half its compiling at the first launch, which is no fault of the kernel's.
const FIRST_LAUNCH_GRACE: Duration = Duration::from_secs(4);
const MARK: &[u8] = b"\x01clscope\x01";
const MOST_PRINTED_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Task {
    Run,
    Time,
    Examine(Scrutiny),
}

#[derive(Serialize, Deserialize)]
struct Request {
    task: Task,
    filter: String,
    source: Option<Source>,
    values: Vec<(String, String)>,
    moment: Moment,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    /// The launches begin, and the time limit with them. It says whether they are a program's first.
    Built(bool),
    Ran,
    Timed(f64),
    Examined(Examination),
    Failed(Error),
}

fn send(to: &mut impl Write, message: &impl Serialize, images: &[&Image]) -> io::Result<()> {
    to.write_all(MARK)?;
    serde_json::to_writer(&mut *to, &(message, images.iter().map(|image| image.layout).collect::<Vec<_>>()))?;
    to.write_all(b"\n")?;
    images.iter().try_for_each(|image| to.write_all(&image.bytes))?;
    to.flush()
}

/// A message, its pictures, and whatever was printed before it.
type Received<T> = (T, Vec<Image>, String);

fn receive<T: serde::de::DeserializeOwned>(from: &mut impl BufRead) -> io::Result<Received<T>> {
    let (mut printed, mut line) = (Vec::new(), Vec::new());
    let start = loop {
        line.clear();
        if from.read_until(b'\n', &mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mark = line.windows(MARK.len()).position(|part| part == MARK);
        printed.extend(line[..mark.unwrap_or(line.len())].iter().take(MOST_PRINTED_BYTES - printed.len()));
        if let Some(mark) = mark {
            break mark + MARK.len();
        }
    };
    let (message, layouts): (T, Vec<Layout>) = serde_json::from_slice(&line[start..])?;
    let image = |layout: Layout| {
        let mut bytes = vec![0; layout.bytes()];
        from.read_exact(&mut bytes).map(|()| Image { layout, bytes })
    };
    Ok((
        message,
        layouts.into_iter().map(image).collect::<io::Result<_>>()?,
        String::from_utf8_lossy(&printed).into_owned(),
    ))
}

struct Running {
    child: Child,
    replies: Receiver<Received<Reply>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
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
        let (mut child, (sender, replies)) = (command.spawn()?, mpsc::channel());
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        std::thread::spawn(move || while receive(output.by_ref()).is_ok_and(|reply| sender.send(reply).is_ok()) {});
        Ok(Running { child, replies })
    }

    fn ask(&mut self, task: Task, settings: &Settings, sample: &Sample) -> Result<Received<Reply>> {
        let (filter, values) =
            (&settings.filter, settings.given().map(|(key, value)| (key.to_owned(), value.to_string())).collect());
        let request = Request {
            task,
            filter: filter.name.clone(),
            source: filter.own_source.clone(),
            values,
            moment: sample.moment,
        };
        let started = self.running.take().map_or_else(|| self.start(), Ok);
        let mut running = started
            .map_err(|cause| Error::system(format!("no process can be started to try {} in: {cause}", filter.name)))?;
        let images: Vec<&Image> = [&sample.input].into_iter().chain(&sample.previous).collect();
        // If the child has gone, waiting for its reply says so.
        let _ = send(running.child.stdin.as_mut().expect("it is piped"), &request, &images);
        let mut limit = None;
        let cause = loop {
            match running.replies.recv_timeout(limit.unwrap_or(BUILD_LIMIT)) {
                Ok((Reply::Built(is_new), ..)) => {
                    limit = Some(
                        self.limit + if is_new && self.device.is_pocl() { FIRST_LAUNCH_GRACE } else { Duration::ZERO },
                    )
                }
                // A device that has faulted is no good for the next request.
                Ok((Reply::Failed(error @ Error::System(_)), ..)) if limit.is_some() => {
                    break format!("it crashed or could not run: {error}");
                }
                Ok(reply) => {
                    self.running = Some(running);
                    return if let Reply::Failed(error) = reply.0 { Err(error) } else { Ok(reply) };
                }
                Err(RecvTimeoutError::Timeout) if limit.is_some() => {
                    break format!(
                        "it hangs: it did not finish a frame in {} s. Look for an endless loop",
                        self.limit.as_secs_f64()
                    );
                }
                Err(RecvTimeoutError::Timeout) => break "the compiler did not finish".to_owned(),
                Err(RecvTimeoutError::Disconnected) => {
                    let how = running.child.wait().map_or_else(|cause| cause.to_string(), |status| status.to_string());
                    break if limit.is_some() {
                        format!("it crashed ({how}). Look for an access out of bounds")
                    } else {
                        format!("the compiler crashed ({how})")
                    };
                }
            }
        };
        Err(Error::System(format!("{}: {cause}", filter.name)))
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
