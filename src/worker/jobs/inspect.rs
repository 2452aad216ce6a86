//! The debugger's and the profiler's jobs.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Job;
use super::stage::{EncodedStage, Stage};
use crate::capture::{Capture, CapturedLaunch, Located};
use crate::check::profile::Profile;
use crate::check::sample_maps;
use crate::debugger::session::{Arithmetic, Session};
use crate::debugger::{self, CapturedReport, DebugQuery, DebugResult};
use crate::error::{Error, Result};
use crate::filters::{Settings, Visibility};
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::protocol::Phase;
use crate::worker::server::Server;
use crate::worker::{SharedFrame, SharedMemory, Worker};

/// The pictures that the debugged stage has made.
#[derive(Clone, Serialize, Deserialize)]
pub struct DebugOutputs {
    pub picture: Option<SharedFrame>,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, SharedFrame>,
}

impl Worker {
    /// The frame is checked only once for all queries with the very same `inputs`.
    pub fn debug(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<SharedFrame>,
        query: DebugQuery,
    ) -> Result<DebugResult> {
        let job = DebugJob { stage: EncodedStage::new(settings, inputs)?, query, expects_traces: self.expects_traces };
        self.ask(&settings.filter.name, job)
    }

    /// Fetches what the last debugged frame left: its picture if that is wanted, and the state if that is.
    pub fn debug_outputs(
        &mut self,
        result: &DebugResult,
        [wants_picture, wants_kept]: [bool; 2],
        memory: &mut SharedMemory,
    ) -> Result<DebugOutputs> {
        let kept = || result.kept.iter().filter(|_| wants_kept);
        let layouts: Vec<_> = kept().map(|(_, layout)| *layout).chain(wants_picture.then_some(result.output)).collect();
        let mut places = memory.reserve(&layouts)?.into_iter();
        let kept = kept().map(|(key, _)| key.clone()).zip(&mut places).collect();
        let outputs = DebugOutputs { kept, picture: places.next() };
        if !layouts.is_empty() {
            self.ask("the debugger", OutputsJob(outputs.clone()))?;
        }
        Ok(outputs)
    }

    /// Starts the process, and builds what every check uses. The first check reports any failure.
    pub fn prepared_for_checks(mut self) -> Self {
        let _ = self.ask("the checks", PrepareJob);
        self
    }

    /// The launch's files must be in the capture's `folder`, though the index need not name it.
    pub fn check_captured(&mut self, folder: &Path, launch: &CapturedLaunch) -> Result<CapturedReport> {
        let record = serde_json::to_string(launch).map_err(Error::internal)?;
        self.ask(&launch.kernel, CapturedJob { folder: folder.as_os_str().to_owned(), record })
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
    expects_traces: bool,
}

impl Job for DebugJob {
    const NAME: &str = "debug";
    type Output = DebugResult;

    fn run(self, server: &mut Server) -> Result<DebugResult> {
        let progress = server.progress;
        let kept = match server.kept.session.take().filter(|kept| kept.stage == self.stage) {
            Some(kept) => kept,
            None => {
                let (settings, inputs) = server.decode::<SharedFrame>(&self.stage)?;
                let inputs = inputs.try_map(|frame| server.kept.mappings.upload(server.queue, frame))?;
                let stage = Stage { settings, inputs };
                server.lift_limit_if_built_in(&stage);
                let limit = server.limit();
                let session = progress.instrumented(limit, |timeout| {
                    Session::new(&mut server.programs, &stage.settings, stage.inputs, Arithmetic::Checked, timeout)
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
        if self.expects_traces {
            kept.session.prepare_traces(&mut server.programs);
        }
        server.kept.session = Some(kept);
        Ok(result)
    }
}

#[derive(Serialize, Deserialize)]
pub struct OutputsJob(DebugOutputs);

impl Job for OutputsJob {
    const NAME: &str = "debug outputs";
    type Output = ();

    fn run(self, server: &mut Server) -> Result<()> {
        let gone = || Error::system("the worker has ended since it checked the frame");
        let session = &server.kept.session.as_ref().ok_or_else(gone)?.session;
        let kept = self.0.kept.iter().map(|(key, place)| (session.kept.get(key), place));
        for (frame, place) in kept.chain(self.0.picture.iter().map(|place| (Some(&session.output), place))) {
            server.kept.mappings.download(server.queue, frame.ok_or_else(gone)?, place)?;
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct PrepareJob;

impl Job for PrepareJob {
    const NAME: &str = "prepare";
    type Output = ();

    fn run(self, server: &mut Server) -> Result<()> {
        sample_maps::search_kernel(server.queue).map(drop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct CapturedJob {
    folder: OsString,
    /// As in the index. It leaves out empty fields, which postcard cannot.
    record: String,
}

impl Job for CapturedJob {
    const NAME: &str = "check captured";
    type Output = CapturedReport;

    fn run(self, server: &mut Server) -> Result<CapturedReport> {
        let launch: CapturedLaunch = serde_json::from_str(&self.record).map_err(Error::internal)?;
        let number = launch.launch;
        let located = Located { capture: Capture::with_launches(self.folder.as_ref(), vec![launch])?.into(), number };
        let progress = server.progress;
        progress.enter(Phase::Analysing);
        progress
            .instrumented(server.limit(), |timeout| debugger::check_captured(&mut server.programs, &located, timeout))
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
