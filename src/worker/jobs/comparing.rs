//! The jobs of a comparison of two runs. A worker makes one of the runs, keeps it, and answers questions about it.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Job;
use super::stage::EncodedStage;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::trace::{Anchor, Execution};
use crate::debugger::comparison::{LaunchSummary, RunSummary, Variation};
use crate::debugger::session::{Arithmetic, Session};
use crate::debugger::{Provenance, Sample};
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::Worker;
use crate::worker::protocol::Phase;
use crate::worker::server::Server;

const SUBJECT: &str = "the comparison";

/// All but the first are about the run that the first has made. Its launches are counted from 0.
impl Worker {
    pub fn run_to_compare(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<Image>,
        arithmetic: Arithmetic,
    ) -> Result<RunSummary> {
        self.ask(&settings.filter.name, RunJob(EncodedStage::new(settings, inputs)?, arithmetic))
    }

    pub fn contents(&mut self, launch: usize, memory: usize) -> Result<Vec<u8>> {
        self.ask(SUBJECT, ContentsJob(launch, memory)).map(ByteBuf::into_vec)
    }

    pub fn provenance(&mut self, sample: Sample) -> Result<Provenance> {
        Ok(self.provenances(vec![sample])?.remove(0))
    }

    pub fn provenances(&mut self, samples: Vec<Sample>) -> Result<Vec<Provenance>> {
        self.ask(SUBJECT, ProvenanceJob(samples))
    }

    /// It has no steps if the launch has no such work-item.
    pub fn execution(&mut self, launch: usize, global_id: [usize; 3], anchor: Option<Anchor>) -> Result<Execution> {
        self.ask(SUBJECT, ExecutionJob(launch, global_id, anchor))
    }

    pub fn digests(&mut self, launch: usize) -> Result<Vec<u32>> {
        self.ask(SUBJECT, DigestsJob(launch))
    }

    pub fn vary(&mut self, launch: usize, variation: Variation) -> Result<LaunchSummary> {
        self.ask(SUBJECT, VariationJob(launch, variation))
    }
}

impl Server<'_> {
    fn with_run<T>(&mut self, work: impl FnOnce(&mut Session, &mut Programs, Timeout) -> Result<T>) -> Result<T> {
        let kept = self.kept.compared.as_mut();
        let (session, limit) = kept.ok_or_else(|| Error::system("the worker has ended since it made the run"))?;
        self.progress.enter(Phase::Analysing);
        self.progress.instrumented(*limit, |timeout| work(session, &mut self.programs, timeout))
    }
}

#[derive(Serialize, Deserialize)]
pub struct RunJob(EncodedStage, Arithmetic);

impl Job for RunJob {
    const NAME: &str = "run to compare";
    type Output = RunSummary;

    fn run(self, server: &mut Server) -> Result<RunSummary> {
        server.kept.compared = None;
        let stage = server.read(&self.0)?;
        server.lift_limit_if_built_in(&stage);
        let (progress, limit) = (server.progress, server.limit());
        let session = progress.instrumented(limit, |timeout| {
            Session::new(&mut server.programs, &stage.settings, stage.inputs, self.1, timeout)
        })?;
        server.kept.compared.insert((session, limit)).0.summary(server.queue)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ContentsJob(usize, usize);

impl Job for ContentsJob {
    const NAME: &str = "contents";
    type Output = ByteBuf;

    fn run(self, server: &mut Server) -> Result<ByteBuf> {
        server.with_run(|run, programs, _| run.contents(programs.queue, self.0, self.1).map(ByteBuf::from))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ProvenanceJob(Vec<Sample>);

impl Job for ProvenanceJob {
    const NAME: &str = "provenance";
    type Output = Vec<Provenance>;

    fn run(self, server: &mut Server) -> Result<Vec<Provenance>> {
        server.with_run(|run, programs, timeout| run.provenances(programs, &self.0, timeout))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExecutionJob(usize, [usize; 3], Option<Anchor>);

impl Job for ExecutionJob {
    const NAME: &str = "execution";
    type Output = Execution;

    fn run(self, server: &mut Server) -> Result<Execution> {
        server.with_run(|run, programs, timeout| run.execution(programs, self.0, self.1, self.2, timeout))
    }
}

#[derive(Serialize, Deserialize)]
pub struct DigestsJob(usize);

impl Job for DigestsJob {
    const NAME: &str = "digests";
    type Output = Vec<u32>;

    fn run(self, server: &mut Server) -> Result<Vec<u32>> {
        server.with_run(|run, programs, timeout| run.digests(programs, self.0, timeout))
    }
}

#[derive(Serialize, Deserialize)]
pub struct VariationJob(usize, Variation);

impl Job for VariationJob {
    const NAME: &str = "variation";
    type Output = LaunchSummary;

    fn run(self, server: &mut Server) -> Result<LaunchSummary> {
        server.with_run(|run, programs, timeout| run.vary(programs, self.0, self.1, timeout))
    }
}
