//! Makes a stage ready to run, on another thread. A user's code is first compiled and run in a worker, where a
//! compiler's crash does no harm, and is then given its guards.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::Resolution;
use super::runnable::Runnable;
use crate::background::{Cancellation, Task, Wake};
use crate::check::guards::{GuardRequest, Guards};
use crate::compute::{BackgroundBuild, BuildError, BuildResult, Marker, ProgramLoader, Queue};
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::{InputLayouts, StageInputs};
use crate::worker::{BuildIdentity, PlainBuild, Purpose, Scheduler, Trial, same_requests};

const TRIALS_KEPT: usize = 128;
const GUARDS_KEPT: usize = 8;
/// A longer source takes too long to read and hash between two frames, even if its programs have been built.
const LONGEST_QUICK_SOURCE: usize = 100_000;
/// Values that a slider passes through are not worth a trial.
const RETRIAL_DELAY: Duration = Duration::from_millis(400);

/// A stage's inputs on their way to another thread, which waits for them in this one's place.
pub(super) struct Snapshot {
    inputs: StageInputs,
    ready: Marker,
    /// Keeps the process from exiting while that thread uses the driver.
    hold: BackgroundBuild,
}

impl Snapshot {
    pub fn new(queue: &Queue, inputs: &StageInputs) -> Result<Self> {
        Ok(Self { inputs: inputs.clone(), ready: queue.marker()?, hold: queue.context.begin_background_build() })
    }

    pub fn download(&self) -> Result<StageInputs<Image>> {
        self.ready.wait()?;
        self.inputs.download(&Queue::untimed(&self.hold.0)?)
    }
}

/// A trial, and the values that it had.
pub(super) struct Tried {
    pub trial: Trial,
    pub argument: String,
}

type SharedGuards = Arc<Mutex<Guards>>;
type GuardEntry = (Vec<GuardRequest>, SharedGuards);

/// The guards of one stage's recent builds. Stages do not share them, since each has its own verdict.
#[derive(Clone, Default)]
pub(super) struct GuardCache(Arc<Mutex<VecDeque<GuardEntry>>>);

impl GuardCache {
    fn get(&self, loader: &ProgramLoader, requests: &[GuardRequest], trial: &Trial) -> BuildResult<SharedGuards> {
        if let Some((_, guards)) = self.0.lock().iter().find(|(known, _)| same_requests(known, requests)) {
            return Ok(guards.clone());
        }
        if !loader.is_blocking() {
            return Err(BuildError::WouldBlock);
        }
        let mut guards = Guards::new(loader.queue, requests)?;
        guards.allowance = trial.allowance.unwrap_or(guards.allowance);
        let guards = Arc::new(Mutex::new(guards));
        let mut recent = self.0.lock();
        recent.push_front((requests.to_vec(), guards.clone()));
        recent.truncate(GUARDS_KEPT);
        Ok(guards)
    }
}

/// How a build has ended.
pub(super) struct Prepared {
    pub result: Result<Runnable>,
    /// Present for a user's kernel file that compiles, even if it cannot be launched.
    pub resolution: Option<Resolution>,
    /// What its launch warns of, if it has failed.
    pub warnings: Vec<Diagnostic>,
}

impl Prepared {
    fn new(queue: &Queue, settings: &Settings, layouts: &InputLayouts, result: Result<Runnable>) -> Self {
        let loader = ProgramLoader::non_blocking(queue);
        let resolved = settings.filter.users_kernel().and_then(|_| settings.resolve(&loader, layouts.frame).ok());
        let warnings = resolved.as_ref().filter(|_| result.is_err());
        let warnings = warnings.and_then(|resolved| Some(resolved.filter.users_kernel()?.warnings(resolved.values())));
        let resolution = resolved.map(|resolved| Resolution { of: settings.filter.clone(), filter: resolved.filter });
        Self { result, resolution, warnings: warnings.unwrap_or_default() }
    }

    pub fn failed(error: Error) -> Self {
        Self { result: Err(error), resolution: None, warnings: Vec::new() }
    }
}

#[derive(Default)]
struct History {
    /// The newest comes first. A program in the context's cache may never have been launched.
    trials: VecDeque<(BuildIdentity, Arc<Tried>)>,
    has_shown_a_frame: bool,
}

/// Belongs to one device. Clones share their trials.
#[derive(Clone)]
pub struct Builder {
    pub(super) scheduler: Scheduler,
    /// `None` for a command, which waits for each task.
    wake: Option<Wake>,
    history: Arc<Mutex<History>>,
}

impl Builder {
    /// For the viewer. `wake` is called when a task is done.
    pub fn in_background(scheduler: Scheduler, wake: Wake) -> Self {
        Self { wake: Some(wake), ..Self::blocking(scheduler) }
    }

    pub fn blocking(scheduler: Scheduler) -> Self {
        Self { scheduler, wake: None, history: Arc::default() }
    }

    pub(super) fn is_blocking(&self) -> bool {
        self.wake.is_none()
    }

    pub(super) fn note_frame_shown(&self) {
        self.history.lock().has_shown_a_frame = true;
    }

    /// A command's jobs have more time than the viewer's.
    pub(super) fn purpose(&self, in_viewer: Purpose) -> Purpose {
        if self.is_blocking() { Purpose::Command } else { in_viewer }
    }

    pub(super) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &Cancellation) -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let builder = self.clone();
        let wake = self.wake.clone().unwrap_or_else(|| Arc::new(|| ()));
        Task::spawn("a stage's background work", wake, move |cancellation| work(&builder, cancellation))
    }

    /// The task's result, for which only a command waits.
    pub(super) fn poll<T: Send + 'static>(&self, task: &Task<T>) -> Option<Result<T>> {
        if self.is_blocking() { task.wait(Duration::MAX) } else { task.take_result() }
    }

    /// `None` if the build needs a compiler, a worker or a long read, which [`Self::start`] sees to.
    pub(super) fn build_at_once(
        &self,
        queue: &Queue,
        settings: &Settings,
        layouts: &InputLayouts,
        guards: &GuardCache,
    ) -> Option<Prepared> {
        let build = |loader: &ProgramLoader| self.assemble(loader, settings, layouts, guards);
        let result = match &settings.filter.user_text {
            None if self.is_blocking() => ProgramLoader::blocking(queue, build),
            Some(text) if text.source.text.len() > LONGEST_QUICK_SOURCE => return None,
            _ => match build(&ProgramLoader::non_blocking(queue)) {
                Ok(runnable) => Ok(runnable),
                Err(BuildError::Failed(error)) => Err(error),
                Err(BuildError::WouldBlock) => return None,
            },
        };
        Some(Prepared::new(queue, settings, layouts, result))
    }

    pub(super) fn start(&self, snapshot: Snapshot, settings: Settings, guards: GuardCache) -> Task<Prepared> {
        self.spawn(move |builder, cancellation| {
            let queue = Queue::new(&snapshot.hold.0)?;
            let layouts = snapshot.inputs.layouts();
            let result = builder.try_first(&queue, &snapshot, &settings, cancellation).and_then(|()| {
                ProgramLoader::blocking(&queue, |loader| builder.assemble(loader, &settings, &layouts, &guards))
            });
            Ok(Prepared::new(&queue, &settings, &layouts, result))
        })
    }

    /// Tries a build that already runs with its present values, for its warnings and its time.
    pub(super) fn start_retrial(
        &self,
        snapshot: Snapshot,
        settings: Settings,
        build: BuildIdentity,
    ) -> Task<Arc<Tried>> {
        self.spawn(move |builder, cancellation| {
            cancellation.sleep(RETRIAL_DELAY)?;
            let inputs = snapshot.download()?;
            drop(snapshot);
            let trial = builder.scheduler.lease(Purpose::Retrial, cancellation)?.trial(&settings, &inputs, true)?;
            Ok(builder.remember(build, &settings, trial))
        })
    }

    fn tried(&self, build: &BuildIdentity) -> Option<Arc<Tried>> {
        self.history.lock().trials.iter().find(|(known, _)| known == build).map(|(_, tried)| tried.clone())
    }

    fn remember(&self, build: BuildIdentity, settings: &Settings, trial: Trial) -> Arc<Tried> {
        let tried = Arc::new(Tried { trial, argument: settings.to_argument() });
        let trials = &mut self.history.lock().trials;
        trials.retain(|(known, _)| *known != build);
        trials.push_front((build, tried.clone()));
        trials.truncate(TRIALS_KEPT);
        tried
    }

    /// Gives a build its trial, unless it has had one or needs none.
    fn try_first(
        &self,
        queue: &Queue,
        snapshot: &Snapshot,
        settings: &Settings,
        cancellation: &Cancellation,
    ) -> Result<()> {
        let layouts = snapshot.inputs.layouts();
        let identify = |loader: &ProgramLoader| Ok(PlainBuild::new(loader, settings, &layouts)?.identity);
        let is_users = settings.filter.user_text.is_some();
        let needs_trial = if is_users {
            !identify(&ProgramLoader::non_blocking(queue)).is_ok_and(|build| self.tried(&build).is_some())
        } else {
            // PoCL compiles again at the first launch, which would stall the picture unless a worker has filled its cache.
            queue.device().quirks().compiles_at_first_launch && self.history.lock().has_shown_a_frame
        };
        if !needs_trial {
            return Ok(());
        }
        let inputs = snapshot.download()?;
        let mut worker = self.scheduler.lease(self.purpose(Purpose::Build), cancellation)?;
        let trial = match worker.trial(settings, &inputs, !self.is_blocking()) {
            // What killed the worker's compiler would kill this process.
            Err(error @ (Error::System(_) | Error::Internal(_))) => return Err(error),
            // On a CPU, where no other program is held up, a command with no guards has no time limit.
            Err(Error::Kernel(KernelFailure::Timeout { limit, .. }))
                if self.is_blocking() && !self.scheduler.uses_guards && queue.device().is_cpu() =>
            {
                let message = format!("a frame takes more than {} s, so it may never finish", limit.as_secs());
                Ok(Trial { warnings: vec![Diagnostic::launch_warning(message, [])], ..Trial::default() })
            }
            tried => tried,
        };
        drop(worker);
        cancellation.check()?;
        if !is_users {
            return trial.map(drop);
        }
        // A launch that has failed is shown so that it can be fixed, which needs its program here too.
        let build = ProgramLoader::blocking(queue, identify);
        let trial = trial?;
        self.remember(build?, settings, trial);
        Ok(())
    }

    /// A user's code that has had no trial would block.
    fn assemble(
        &self,
        loader: &ProgramLoader,
        settings: &Settings,
        layouts: &InputLayouts,
        guards: &GuardCache,
    ) -> BuildResult<Runnable> {
        let build = PlainBuild::new(loader, settings, layouts)?;
        let tried =
            settings.filter.user_text.as_ref().map(|_| self.tried(&build.identity).ok_or(BuildError::WouldBlock));
        let tried = tried.transpose()?;
        let is_guarded = build.needs_guards(settings, self.scheduler.uses_guards);
        let here = tried.as_ref().filter(|tried| is_guarded && !tried.trial.stays_in_worker);
        let guards = here.map(|tried| guards.get(loader, &build.users_code, &tried.trial)).transpose()?;
        Ok(Runnable::new(settings.clone(), layouts.frame, build, tried, guards))
    }
}
