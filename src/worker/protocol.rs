//! What passes between a worker and its parent: frames, each a length and a value in postcard's encoding.
//!
//! ```text
//! parent: Header, the job
//! worker: Event::Phase ..., Event::Done, the job's result
//! ```

use std::fmt;
use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

#[derive(Serialize, Deserialize)]
pub struct Header {
    /// A [`Job::NAME`](super::jobs::Job::NAME).
    pub job: String,
    /// How long a stage may take for one frame.
    pub limit: Duration,
    pub uses_guards: bool,
    pub lets_slow_work_finish: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Starting,
    Reading,
    Compiling,
    /// A kernel's first launch has been enqueued, and the driver is making its machine code.
    FirstLaunch,
    /// The only phase in which a kernel can hang.
    Running,
    /// A launch runs with guards, which end its loops.
    Checking,
    /// The debugger or the profiler is between two launches.
    Analysing,
}

impl Phase {
    /// A kernel can crash before the worker has seen it start, so the first launch counts too.
    pub fn is_launch(self) -> bool {
        matches!(self, Self::FirstLaunch | Self::Running | Self::Checking)
    }
}

/// The words follow "while".
impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Starting => "starting the driver",
            Self::Reading => "reading the kernel",
            Self::Compiling => "compiling",
            Self::FirstLaunch => "compiling for the first launch",
            Self::Running => "running the kernel",
            Self::Checking => "running the kernel with its checks",
            Self::Analysing => "compiling the checks or reading their results",
        })
    }
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The parent gives up on the worker if it sends nothing more within `allowed`.
    Phase {
        phase: Phase,
        allowed: Duration,
    },
    Done,
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value)
        .map_err(|cause| Error::internal(format!("a worker's message cannot be written: {cause}")))
}

pub fn decode<T: DeserializeOwned>(frame: &[u8]) -> Result<T> {
    postcard::from_bytes(frame).map_err(|cause| Error::internal(format!("a worker's message cannot be read: {cause}")))
}

pub fn write_frame(mut to: impl Write, frame: &[u8]) -> io::Result<()> {
    to.write_all(&(frame.len() as u64).to_le_bytes())?;
    to.write_all(frame)
}

pub fn read_frame(mut from: impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 8];
    from.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    let mut frame = Vec::new();
    // A kernel without guards can damage the worker's memory, so the length may be anything.
    frame.try_reserve_exact(usize::try_from(length).map_err(io::Error::other)?)?;
    let count = from.take(length).read_to_end(&mut frame)?;
    if count as u64 == length { Ok(frame) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
