//! What passes between a sandbox and its parent: a line of JSON, and then the bytes of its pictures.
//!
//! Each line begins with a mark, since the child's kernels print to the same pipe.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::check::profile::Profile;
use crate::check::{DebugQuery, DebugReport};
use crate::compute::Measurement;
use crate::error::{Diagnostic, Error};
use crate::filters::SettingsText;
use crate::media::{Image, Layout};
use crate::pipeline::{Dispatch, KernelText};
use crate::stage::StageInputs;

const MARK: &[u8] = b"\x01clscope\x01";
pub const MOST_PRINTED_BYTES: usize = 1 << 16;

/// How much of clscope's own code goes into a user's kernel. After a crash, the next is tried.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Instrumenting {
    WithClang,
    WithoutClang,
    None,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    /// It is built, and not launched.
    Compile,
    Run,
    Time,
    Debug(DebugQuery),
    Profile,
    Replay,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    pub filter: String,
    pub text: Option<KernelText>,
    pub settings: SettingsText,
    /// Each picture is an index into those that follow the message.
    pub inputs: StageInputs<usize>,
    pub limit: Duration,
    pub instrumenting: Instrumenting,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Launches begin, and the child is to be killed if it sends nothing more for so long.
    Launching(Duration),
    /// A guarded launch ran to its end, so what it printed is to be kept.
    Launched,
    Ran(Vec<Diagnostic>),
    /// The output and the bytes of the other results follow. Only a kernel file has dispatches.
    Timed {
        time: Measurement,
        dispatches: Vec<Dispatch>,
    },
    /// The fault map, the output, the kept resources and perhaps the watched picture follow.
    Debugged {
        report: Box<DebugReport>,
        kept: Vec<String>,
    },
    Profiled(Profile),
    /// The bytes of each of these resources follow.
    Replayed {
        changed: Vec<String>,
        fault: Option<String>,
    },
    Failed(Error),
}

pub fn send(to: &mut impl Write, message: &impl Serialize, images: &[&Image]) -> io::Result<()> {
    to.write_all(MARK)?;
    serde_json::to_writer(&mut *to, &(message, images.iter().map(|image| image.layout).collect::<Vec<_>>()))?;
    to.write_all(b"\n")?;
    images.iter().try_for_each(|image| to.write_all(&image.bytes))?;
    to.flush()
}

pub struct Received<T> {
    pub message: T,
    pub images: Vec<Image>,
    /// What kernels printed before it.
    pub printed: String,
}

pub fn receive<T: serde::de::DeserializeOwned>(from: &mut impl BufRead) -> io::Result<Received<T>> {
    let mut printed = Vec::new();
    let mut line = Vec::new();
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
    let images = layouts.into_iter().map(image).collect::<io::Result<_>>()?;
    Ok(Received { message, images, printed: String::from_utf8_lossy(&printed).into_owned() })
}
