//! Compiles filters on other threads, and tries users' kernels in the sandbox before they may run in this process.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::background::{Task, Wake};
use crate::compute::{Device, ProgramKey, ProgramLoader, Queue};
use crate::error::{Diagnostic, Error, Result};
use crate::filters::{CompiledFilter, Settings};
use crate::media::Image;
use crate::stage::StageInputs;

/// Runs a stage once, in a process whose hang or crash does no harm, and says what looks wrong in its result.
pub type TrialRun = fn(&Device, &Settings, &StageInputs<Image>) -> Result<Vec<Diagnostic>>;

/// The same, with a state.
type SharedTrialRun = dyn Fn(&Device, &Settings, &StageInputs<Image>) -> Result<Vec<Diagnostic>> + Send + Sync;

/// The code that a filter launches. One program can hold the kernels of several variants.
#[derive(PartialEq, Eq, Hash)]
pub struct BuildIdentity {
    programs: Vec<ProgramKey>,
    variant: String,
    launch: String,
}

impl BuildIdentity {
    pub fn new(loader: &ProgramLoader, compiled: &CompiledFilter) -> Self {
        Self { programs: loader.loaded(), variant: compiled.variant.clone(), launch: compiled.launch_identity.clone() }
    }
}

/// What a trial run found, and the values that it had.
struct Trial {
    warnings: Vec<Diagnostic>,
    argument: String,
}

#[derive(Default)]
struct History {
    /// These have passed a trial run. A program in the context's cache may only have been compiled.
    vetted: HashMap<BuildIdentity, Trial>,
    /// The texts of sources that have failed one. Other values could fail too, so each change is tried again.
    refused_sources: HashSet<String>,
    has_shown_a_frame: bool,
}

/// Belongs to one device. Clones share what has been vetted.
#[derive(Clone)]
pub struct AsyncBuilder {
    trial_run: Arc<SharedTrialRun>,
    wake: Wake,
    history: Arc<Mutex<History>>,
}

impl AsyncBuilder {
    /// `wake` is called when a build is done.
    pub fn new(
        trial_run: impl Fn(&Device, &Settings, &StageInputs<Image>) -> Result<Vec<Diagnostic>> + Send + Sync + 'static,
        wake: Wake,
    ) -> Self {
        Self { trial_run: Arc::new(trial_run), wake, history: Arc::default() }
    }

    pub(super) fn note_frame_shown(&self) {
        self.history.lock().has_shown_a_frame = true;
    }

    /// Whether it may run in this process without another trial.
    pub(super) fn is_vetted(&self, settings: &Settings, build: &BuildIdentity) -> bool {
        let history = self.history.lock();
        let text = settings.filter.own_text.as_ref();
        text.is_none_or(|text| {
            history.vetted.contains_key(build) && !history.refused_sources.contains(&text.source.text)
        })
    }

    /// What its last trial run warned of, and whether the values have changed since.
    pub(super) fn warnings(&self, settings: &Settings, build: &BuildIdentity) -> (Vec<Diagnostic>, bool) {
        let history = self.history.lock();
        let trial = history.vetted.get(build).filter(|trial| !trial.warnings.is_empty());
        trial.map_or((Vec::new(), false), |trial| {
            let depends_on_values = trial.warnings.iter().any(|warning| warning.code != Diagnostic::COMPILER);
            (trial.warnings.clone(), depends_on_values && trial.argument != settings.to_argument())
        })
    }

    /// Once the task has succeeded, the filter's programs are in the context's cache.
    pub(super) fn start(&self, queue: &Queue, settings: &Settings, inputs: &StageInputs) -> Result<Task<()>> {
        // PoCL compiles once more at the first launch, which would stall the picture unless another process has filled
        // its cache. So built-in filters get a trial run there too.
        let needs_trial =
            settings.filter.own_text.is_some() || (queue.device().is_pocl() && self.history.lock().has_shown_a_frame);
        let trial_inputs = needs_trial.then(|| inputs.download(queue)).transpose()?;
        let builder = self.clone();
        let settings = settings.clone();
        let layouts = inputs.layouts();
        let background = queue.context.begin_background_build();
        Ok(Task::spawn("a background build", self.wake.clone(), move || {
            let background = background;
            let queue = Queue::new(&background.0)?;
            let tried = trial_inputs
                .map_or(Ok(Vec::new()), |inputs| builder.try_in_sandbox(queue.device(), &settings, &inputs));
            // A launch that failed is shown so that it can be mended, which needs its program here too. But what
            // killed the child's compiler would kill this process.
            if let Err(error @ (Error::System(_) | Error::Internal(_))) = tried {
                return Err(error);
            }
            let build = ProgramLoader::blocking(&queue, |loader| {
                Ok(BuildIdentity::new(loader, &settings.compile_with(loader, &layouts)?))
            });
            let trial = Trial { warnings: tried?, argument: settings.to_argument() };
            let build = build?;
            if settings.filter.own_text.is_some() {
                builder.history.lock().vetted.insert(build, trial);
            }
            Ok(())
        }))
    }

    fn try_in_sandbox(
        &self,
        device: &Device,
        settings: &Settings,
        inputs: &StageInputs<Image>,
    ) -> Result<Vec<Diagnostic>> {
        (self.trial_run)(device, settings, inputs).inspect_err(|error| {
            if let (Error::Kernel(_), Some(text)) = (error, &settings.filter.own_text) {
                self.history.lock().refused_sources.insert(text.source.text.clone());
            }
        })
    }
}
