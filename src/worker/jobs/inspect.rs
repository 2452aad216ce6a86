//! The debugger's and the profiler's jobs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Job;
use super::stage::EncodedStage;
use crate::check::profile::Profile;
use crate::debugger::session::Session;
use crate::debugger::{self, DebugQuery, DebugReport, DebugResult};
use crate::error::Result;
use crate::filters::{Settings, Visibility};
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::Worker;
use crate::worker::protocol::Phase;
use crate::worker::server::Server;

impl Worker {
    pub fn debug(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<Image>,
        query: DebugQuery,
    ) -> Result<DebugResult> {
        self.ask(&settings.filter.name, DebugJob { stage: EncodedStage::new(settings, inputs)?, query })
    }

    /// `launch_file` is that of a launch in a capture.
    pub fn check_captured(&mut self, kernel: &str, launch_file: &Path) -> Result<DebugReport> {
        self.ask(kernel, CapturedJob(launch_file.to_owned()))
    }

    pub fn profile(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Profile> {
        self.ask(&settings.filter.name, ProfileJob(EncodedStage::new(settings, inputs)?))
    }
}

/// The last frame that was checked, so that another query of it costs only a trace.
pub struct KeptSession {
    stage: EncodedStage,
    limit: std::time::Duration,
    session: Session,
}

#[derive(Serialize, Deserialize)]
pub struct DebugJob {
    stage: EncodedStage,
    query: DebugQuery,
}

impl Job for DebugJob {
    const NAME: &str = "debug";
    type Output = DebugResult;

    fn run(self, server: &mut Server) -> Result<DebugResult> {
        let progress = server.progress;
        let kept = match server.kept.session.take().filter(|kept| kept.stage == self.stage) {
            Some(kept) => kept,
            None => {
                let stage = server.read(&self.stage)?;
                server.lift_limit_if_built_in(&stage);
                let limit = server.limit();
                let session = progress.instrumented(limit, |timeout| {
                    Session::new(&mut server.programs, &stage.settings, stage.inputs, timeout)
                })?;
                KeptSession { stage: self.stage, limit, session }
            }
        };
        progress.enter(Phase::Analysing);
        let answer =
            |timeout: crate::check::runner::Timeout| kept.session.answer(&mut server.programs, &self.query, timeout);
        let mut result = progress.instrumented(kept.limit, answer)?;
        if let Some(trace) = &mut result.report.trace {
            trace.printed = progress.take_printed();
        }
        server.kept.session = Some(kept);
        Ok(result)
    }
}

#[derive(Serialize, Deserialize)]
pub struct CapturedJob(PathBuf);

impl Job for CapturedJob {
    const NAME: &str = "check captured";
    type Output = DebugReport;

    fn run(self, server: &mut Server) -> Result<DebugReport> {
        let progress = server.progress;
        progress.enter(Phase::Analysing);
        progress
            .instrumented(server.limit(), |timeout| debugger::check_captured(&mut server.programs, &self.0, timeout))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ProfileJob(EncodedStage);

impl Job for ProfileJob {
    const NAME: &str = "profile";
    type Output = Profile;

    fn run(self, server: &mut Server) -> Result<Profile> {
        let (queue, progress) = (server.queue, server.progress);
        let stage = server.read(&self.0)?;
        server.lift_limit_if_built_in(&stage);
        let limit = server.limit();
        let mut compiled = server.build_safe(&stage)?.compiled;
        let first = progress.within(limit, || compiled.run(queue, &stage.inputs, Visibility::Output).map(drop));
        first.map_err(|error| stage.settings.filter.name_in(error))?;
        progress.enter(Phase::Analysing);
        progress.instrumented(limit, |timeout| {
            debugger::profile(&mut server.programs, &stage.settings, &mut compiled, &stage.inputs, timeout)
        })
    }
}
