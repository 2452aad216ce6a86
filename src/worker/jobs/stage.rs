//! A stage on its way to the worker, and building and running it there.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::inspect::KeptSession;
use crate::catalogue;
use crate::check::guards::{Allowance, GuardRequest, Guards, is_bad_read};
use crate::check::runner::Timeout;
use crate::compute::ProgramLoader;
use crate::debugger::session::Session;
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::filters::{Filter, Settings, SettingsText, Visibility};
use crate::media::Image;
use crate::pipeline::{Executor, KernelFile, KernelText};
use crate::stage::StageInputs;
use crate::worker::plain_build::{build_pipeline, is_captured};
use crate::worker::protocol::{Phase, decode, encode};
use crate::worker::server::Server;
use crate::worker::shared_memory::Mappings;
use crate::worker::{BUILD_LIMIT, PlainBuild, same_requests};

const NO_LIMIT: Duration = Duration::from_secs(365 * 24 * 3600);

/// A stage's settings and inputs. Two are equal if they are the same stage on the same frame.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct EncodedStage(#[serde(with = "serde_bytes")] Vec<u8>);

impl EncodedStage {
    pub fn new(settings: &Settings, inputs: &StageInputs<impl Serialize>) -> Result<Self> {
        let filter = &settings.filter;
        encode(&(&filter.name, filter.user_text.as_deref(), settings.to_text(), inputs)).map(Self)
    }
}

pub struct Stage {
    pub settings: Settings,
    pub inputs: StageInputs,
}

/// What a worker keeps from one job to the next.
#[derive(Default)]
pub struct Kept {
    /// Reading a kernel again would be slow.
    filter: Option<Arc<Filter>>,
    guards: Option<(Vec<GuardRequest>, Result<Guards>)>,
    pub(super) session: Option<KeptSession>,
    /// One of the two runs that are being compared, and the time that its launches may take.
    pub(super) compared: Option<(Session, Duration)>,
    pub(super) mappings: Mappings,
}

/// What protects a stage's launches.
pub enum Protection {
    /// The stage has none of the user's code, or the guards are switched off.
    NotWanted,
    /// Guards cannot be added, for this reason.
    Unavailable(Error),
    /// The kept guards.
    Guards,
}

impl Server<'_> {
    pub(super) fn read(&mut self, stage: &EncodedStage) -> Result<Stage> {
        let (settings, inputs) = self.decode::<Image>(stage)?;
        Ok(Stage { settings, inputs: inputs.upload(self.queue)? })
    }

    pub(super) fn decode<Picture: DeserializeOwned>(
        &mut self,
        stage: &EncodedStage,
    ) -> Result<(Settings, StageInputs<Picture>)> {
        let (name, text, settings, inputs): (String, Option<KernelText>, SettingsText, StageInputs<Picture>) =
            decode(&stage.0)?;
        let known =
            self.kept.filter.take().filter(|known| text.is_some() && known.user_text.as_deref() == text.as_ref());
        let filter = match (known, text) {
            (Some(known), _) => known,
            (None, Some(text)) => catalogue::of_text(text)?,
            (None, None) => catalogue::find(&name, Path::new(""))?,
        };
        let settings = Settings::from_text(self.kept.filter.insert(filter).clone(), settings);
        self.progress.enter(Phase::Compiling);
        Ok((settings, inputs))
    }

    /// How long the stage may take for a frame.
    pub(super) fn limit(&self) -> Duration {
        self.progress.limit.get()
    }

    /// A built-in filter can be slow, but cannot hang.
    pub(super) fn lift_limit_if_built_in(&self, stage: &Stage) {
        if stage.settings.filter.user_text.is_none() {
            self.progress.limit.set(self.limit().max(BUILD_LIMIT));
        }
    }

    pub(super) fn build(&self, stage: &Stage) -> Result<PlainBuild> {
        ProgramLoader::blocking(self.queue, |loader| PlainBuild::new(loader, &stage.settings, &stage.inputs.layouts()))
    }

    /// `None` unless the stage is a user's kernel file.
    pub(super) fn pipeline(&self, stage: &Stage) -> Result<Option<(Arc<KernelFile>, Executor)>> {
        let build = |loader: &ProgramLoader| build_pipeline(loader, &stage.settings, &stage.inputs.layouts());
        stage.settings.filter.users_kernel().map(|_| ProgramLoader::blocking(self.queue, build)).transpose()
    }

    /// Builds the guards that the stage needs. Fails for a captured kernel that cannot have them.
    pub(super) fn protect(&mut self, stage: &Stage, build: &PlainBuild) -> Result<Protection> {
        if !build.needs_guards(&stage.settings, self.uses_guards) {
            return Ok(Protection::NotWanted);
        }
        self.kept.guards.take_if(|(requests, _)| !same_requests(requests, &build.users_code));
        let add = || (build.users_code.clone(), Guards::new(self.queue, &build.users_code));
        match &mut self.kept.guards.get_or_insert_with(add).1 {
            Ok(guards) => {
                guards.allowance = Allowance::default();
                guards.lets_slow_work_finish = self.lets_slow_work_finish;
                Ok(Protection::Guards)
            }
            Err(error) if is_captured(&stage.settings) => Err(Error::system(format!(
                "a captured kernel never runs without guards, and they cannot be added: {error}"
            ))),
            Err(error) => Ok(Protection::Unavailable(error.clone())),
        }
    }

    pub(super) fn guards(&mut self, protection: &Protection) -> Option<&mut Guards> {
        let (_, guards) = self.kept.guards.as_mut().filter(|_| matches!(protection, Protection::Guards))?;
        guards.as_mut().ok()
    }

    /// Does `work`, with guards if there are any, and also gives their warnings. It may be done more than once.
    pub(super) fn run_protected<T>(
        &mut self,
        protection: &Protection,
        limit: Duration,
        mut work: impl FnMut() -> Result<T>,
    ) -> Result<(T, Vec<Diagnostic>)> {
        let (queue, progress) = (self.queue, self.progress);
        match self.guards(protection) {
            Some(guards) => {
                let watched = if guards.lets_slow_work_finish { NO_LIMIT } else { limit };
                progress
                    .instrumented(watched, |timeout| guards.run_to_end(queue, Timeout { limit, ..timeout }, &mut work))
            }
            None => Ok((progress.within(limit, work)?, Vec::new())),
        }
    }

    /// Builds a stage whose plain build is to be launched, and refuses it unless its guards find that safe.
    pub(super) fn build_safe(&mut self, stage: &Stage) -> Result<PlainBuild> {
        let mut build = self.build(stage)?;
        let protection = self.protect(stage, &build)?;
        if let Protection::Guards = protection {
            let queue = self.queue;
            let run = || build.compiled.run(queue, &stage.inputs, Visibility::Output).map(drop);
            let ((), warnings) = self.run_protected(&protection, self.limit(), run)?;
            if let Some(Diagnostic { location: Some(location), message, .. }) = warnings.into_iter().find(is_bad_read) {
                return Err(KernelFailure::Unsafe { location, description: message }.into());
            }
        }
        Ok(build)
    }
}
