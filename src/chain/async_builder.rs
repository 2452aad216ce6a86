//! Compiles filters on other threads, and tries users' kernels in the sandbox before they may run in this process.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::background::{Task, Wake};
use crate::compute::{Device, ProgramKey, ProgramLoader, Queue};
use crate::error::{Error, Result};
use crate::filters::{CompiledFilter, Settings};
use crate::media::Image;
use crate::stage::StageInputs;

/// Runs a stage once, in a process whose hang or crash does no harm.
pub type TrialRun = fn(&Device, &Settings, &StageInputs<Image>) -> Result<()>;

/// The code that a filter launches. One program can hold the kernels of several variants.
#[derive(PartialEq, Eq, Hash)]
pub struct BuildIdentity {
    programs: Vec<ProgramKey>,
    variant: String,
}

impl BuildIdentity {
    pub fn new(loader: &ProgramLoader, compiled: &CompiledFilter) -> Self {
        Self { programs: loader.loaded(), variant: compiled.variant.clone() }
    }
}

#[derive(Default)]
struct History {
    /// These have passed a trial run. A program in the context's cache may only have been compiled.
    vetted: HashSet<BuildIdentity>,
    /// The texts of sources that have failed one. Other values could fail too, so each change is tried again.
    refused_sources: HashSet<String>,
    has_shown_a_frame: bool,
}

/// Belongs to one device. Clones share what has been vetted.
#[derive(Clone)]
pub struct AsyncBuilder {
    trial_run: TrialRun,
    wake: Wake,
    history: Arc<Mutex<History>>,
}

impl AsyncBuilder {
    /// `wake` is called when a build is done.
    pub fn new(trial_run: TrialRun, wake: Wake) -> Self {
        Self { trial_run, wake, history: Arc::default() }
    }

    pub(super) fn note_frame_shown(&self) {
        self.history.lock().has_shown_a_frame = true;
    }

    /// Whether it may run in this process without another trial.
    pub(super) fn is_vetted(&self, settings: &Settings, build: &BuildIdentity) -> bool {
        let history = self.history.lock();
        let own_source = settings.filter.own_source.as_ref();
        own_source
            .is_none_or(|source| history.vetted.contains(build) && !history.refused_sources.contains(&source.text))
    }

    /// Once the task has succeeded, the filter's programs are in the context's cache.
    pub(super) fn start(&self, queue: &Queue, settings: &Settings, inputs: &StageInputs) -> Result<Task<()>> {
        // PoCL compiles once more at the first launch, which would stall the picture unless another process has filled
        // its cache. So built-in filters get a trial run there too.
        let needs_trial =
            settings.filter.own_source.is_some() || (queue.device().is_pocl() && self.history.lock().has_shown_a_frame);
        let trial_inputs = needs_trial.then(|| inputs.download(queue)).transpose()?;
        let builder = self.clone();
        let settings = settings.clone();
        let layout = inputs.frame.layout;
        let background = queue.context.begin_background_build();
        Ok(Task::spawn("a background build", self.wake.clone(), move || {
            let context = &background.0;
            trial_inputs.map_or(Ok(()), |inputs| builder.try_in_sandbox(&context.device, &settings, &inputs))?;
            let build = ProgramLoader::blocking(&Queue::new(context)?, |loader| {
                Ok(BuildIdentity::new(loader, &settings.compile_with(loader, layout)?))
            })?;
            if settings.filter.own_source.is_some() {
                builder.history.lock().vetted.insert(build);
            }
            Ok(())
        }))
    }

    fn try_in_sandbox(&self, device: &Device, settings: &Settings, inputs: &StageInputs<Image>) -> Result<()> {
        (self.trial_run)(device, settings, inputs).inspect_err(|error| {
            if let (Error::Kernel(_), Some(source)) = (error, &settings.filter.own_source) {
                self.history.lock().refused_sources.insert(source.text.clone());
            }
        })
    }
}
