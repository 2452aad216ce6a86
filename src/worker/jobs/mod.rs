//! What a worker can be asked to do. Each job has its type, its side in the worker, and its method on `Worker`.

mod comparing;
mod inspect;
mod measure;
mod picture;
mod run;
mod stage;
mod stand_in;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use measure::{OtherResult, Timing};
pub use run::{FrameResult, Trial};
pub use stage::Kept;
pub use stand_in::{StandInJob, WorkGroup};

use super::protocol::{decode, encode};
use super::server::Server;
use crate::error::{Error, Result};

pub trait Job: Serialize + DeserializeOwned {
    const NAME: &str;
    type Output: Serialize + DeserializeOwned;

    /// Called in the worker.
    fn run(self, server: &mut Server) -> Result<Self::Output>;
}

type Handler = fn(&[u8], &mut Server) -> Result<Vec<u8>>;

const fn entry<J: Job>() -> (&'static str, Handler) {
    (J::NAME, |frame, server| encode(&Ok::<_, Error>(decode::<J>(frame)?.run(server)?)))
}

const JOBS: &[(&str, Handler)] = &[
    entry::<run::CompileJob>(),
    entry::<run::TrialJob>(),
    entry::<run::FrameJob>(),
    entry::<measure::TimeJob>(),
    entry::<measure::KernelTimeJob>(),
    entry::<measure::ReplayJob>(),
    entry::<picture::PictureJob>(),
    entry::<inspect::DebugJob>(),
    entry::<inspect::OutputsJob>(),
    entry::<inspect::PrepareJob>(),
    entry::<inspect::CapturedJob>(),
    entry::<inspect::ProfileJob>(),
    entry::<comparing::RunJob>(),
    entry::<comparing::ContentsJob>(),
    entry::<comparing::ProvenanceJob>(),
    entry::<comparing::ExecutionJob>(),
    entry::<comparing::DigestsJob>(),
    entry::<comparing::VariationJob>(),
    entry::<StandInJob>(),
    #[cfg(test)]
    entry::<super::tests::PanicJob>(),
];

/// Returns the frame of the job's result.
pub fn run(name: &str, frame: &[u8], server: &mut Server) -> Result<Vec<u8>> {
    let found = JOBS.iter().find(|(known, _)| *known == name);
    let (_, handler) = found.ok_or_else(|| Error::internal(format!("the worker has no job `{name}`")))?;
    handler(frame, server)
}
