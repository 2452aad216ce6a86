//! Builds and runs kernels in a child process, so that a compiler's crash, an endless loop or a wild store spares this one.
//!
//! A [`Worker`] takes one typed job at a time, and reports its phase as it goes. The [`Scheduler`] shares a few workers.

mod connection;
mod jobs;
mod plain_build;
mod progress;
mod protocol;
mod scheduler;
mod server;
mod shared_memory;
mod socket;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use jobs::{FrameResult, OtherResult, StandInJob, Timing, Trial, WorkGroup};
pub use plain_build::{BuildIdentity, PlainBuild, same_requests};
pub use scheduler::{Purpose, Scheduler, workers_building_ahead};
pub use server::serve;
pub use shared_memory::{SharedFrame, SharedMemory};

use crate::background::Cancellation;
use crate::compute::Device;
use crate::error::{Error, KernelFailure, Result};
use connection::{Connection, Interruption};
use jobs::Job;
use protocol::{Header, Phase, decode, encode};

/// The hidden command that makes this program a worker.
pub const COMMAND: &str = "worker";
/// How long a frame may take in the viewer, where someone is waiting.
pub const USUAL_LIMIT: Duration = Duration::from_secs(5);
/// The same for a command such as `render`.
const COMMAND_LIMIT: Duration = Duration::from_secs(20);
/// How long any phase may take in which none of the user's code runs.
const BUILD_LIMIT: Duration = Duration::from_secs(600);

/// Its process starts with the first job, and again after a crash or a timeout. It ends when this is dropped.
pub struct Worker {
    device: Device,
    /// How long a stage may take for one frame.
    limit: Duration,
    /// False with `--no-guards`. A captured kernel gets its guards all the same.
    pub uses_guards: bool,
    /// True for a command on a CPU, where a slow frame holds up nobody. Only a loop can then run out of time.
    lets_slow_work_finish: bool,
    /// True where someone may click a pixel at any moment. The debugger then compiles for traces ahead of that.
    pub expects_traces: bool,
    cancellation: Cancellation,
    connection: Option<Connection>,
}

impl Worker {
    pub fn new(device: &Device, limit: Duration) -> Self {
        let cancellation = Cancellation::default();
        Self {
            device: device.clone(),
            limit,
            uses_guards: true,
            lets_slow_work_finish: false,
            expects_traces: false,
            cancellation,
            connection: None,
        }
    }

    /// A worker on another device, which is cancelled with this one.
    pub fn sibling(&self, device: &Device) -> Self {
        Self { cancellation: self.cancellation.clone(), ..Self::new(device, self.limit) }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    /// `filter` names the job's subject in errors. A job is sent once, whatever becomes of it.
    fn ask<J: Job>(&mut self, filter: &str, job: J) -> Result<J::Output> {
        self.cancellation.check()?;
        let header = Header {
            job: J::NAME.to_owned(),
            limit: self.limit,
            uses_guards: self.uses_guards,
            lets_slow_work_finish: self.lets_slow_work_finish,
        };
        let frames = [encode(&header)?, encode(&job)?];
        self.connection.take_if(Connection::has_ended);
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(&self.device)
                .map_err(|cause| Error::system(format!("{filter}: no worker process can be started: {cause}")))?,
        };
        let result = match connection.exchange(&frames, &self.cancellation) {
            Ok(frame) => decode(&frame)?,
            Err(interruption) => return Err(self.explain(filter, interruption, connection.phase)),
        };
        // Neither a context that has faulted nor a process that has panicked is fit for another job.
        match result {
            Err(Error::OpenCl(cause)) if connection.has_launched => {
                Err(KernelFailure::DeviceError { filter: filter.to_owned(), cause }.into())
            }
            Err(Error::Internal(_)) => result,
            result => {
                self.connection = Some(connection);
                result
            }
        }
    }

    fn explain(&self, filter: &str, interruption: Interruption, phase: Phase) -> Error {
        let filter = filter.to_owned();
        match interruption {
            Interruption::Cancelled => Cancellation::error(),
            Interruption::TimedOut if phase == Phase::Checking => KernelFailure::TooSlow { limit: self.limit }.into(),
            Interruption::TimedOut if phase == Phase::Running => {
                KernelFailure::Timeout { filter, limit: self.limit }.into()
            }
            Interruption::TimedOut => {
                Error::system(format!("{filter}: the worker was still {phase} after {} s", BUILD_LIMIT.as_secs()))
            }
            Interruption::Died(status) if phase.is_launch() => KernelFailure::Crash { filter, status }.into(),
            Interruption::Died(status) => {
                Error::system(format!("{filter}: the worker crashed while {phase} ({status})"))
            }
        }
    }
}
