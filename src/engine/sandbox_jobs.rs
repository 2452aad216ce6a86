//! The engine's work that runs in a sandbox, each on a thread of its own: debugging, tuning and profiling.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Update;
use super::analysis::AnalysisContext;
use crate::background::{Task, Wake, catch_panic};
use crate::chain::{Condition, Outcome, StageId};
use crate::check::{DebugQuery, DebugResult};
use crate::compute::Frame;
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::tuner::tune;
use crate::media::Image;
use crate::stage::{FrameUniforms, StageInputs};
use crate::worker::{USUAL_LIMIT, Worker};

/// Instrumented builds, and badly chosen settings, are slower than the kernel that the viewer runs.
const TIME_LIMIT: std::time::Duration = USUAL_LIMIT.saturating_mul(2);

/// All that the debugger's result depends on.
#[derive(PartialEq)]
struct DebugRequest {
    settings: Settings,
    query: DebugQuery,
    uniforms: FrameUniforms,
    /// Counts changes of the source and the stages.
    chain_revision: u64,
}

/// The sandbox comes back with the result, since starting its child again takes time.
type DebugTask = Task<(Worker, Result<Arc<DebugResult>>)>;

#[derive(Default)]
pub struct DebugJob {
    /// It stays until the next one comes, or the kernel changes.
    pub result: Option<Result<Arc<DebugResult>>>,
    request: Option<DebugRequest>,
    sandbox: Option<Worker>,
    task: Option<DebugTask>,
}

impl DebugJob {
    /// Whether a new result has come.
    pub fn collect(&mut self) -> bool {
        let Some(finished) = self.task.as_ref().and_then(Task::take_result) else { return false };
        self.task = None;
        self.result = Some(finished.and_then(|(sandbox, result)| {
            self.sandbox = Some(sandbox);
            result
        }));
        true
    }

    /// Debugs the stage that the configuration names, and gives a picture to show in place of its output, if any.
    pub fn update(
        &mut self,
        context: AnalysisContext,
        outcome: &Outcome,
        chain_revision: u64,
        wake: &Wake,
    ) -> Result<Option<Frame>> {
        let debugged = context
            .config
            .debugged
            .as_ref()
            .and_then(|(id, query)| Some((*id, query, context.config.settings_of(*id)?, outcome.inputs_of(*id)?)));
        let Some((id, query, settings, inputs)) = debugged else {
            *self = Self::default();
            return Ok(None);
        };
        self.start(
            context,
            DebugRequest {
                settings: settings.clone(),
                query: query.clone(),
                uniforms: inputs.uniforms,
                chain_revision,
            },
            inputs,
            wake,
        )?;
        let Some(Ok(result)) = &self.result else { return Ok(None) };
        // A kernel that was refused has no output but the instrumented build's.
        let output = (outcome.condition_of(id) != Some(&Condition::Running)).then_some(&result.output);
        let picture = result.watched.as_ref().filter(|_| query.watch.is_some()).or(output);
        picture.map(|image| context.queue.upload_image(image)).transpose()
    }

    /// While one frame is being debugged, others are skipped.
    fn start(
        &mut self,
        context: AnalysisContext,
        request: DebugRequest,
        inputs: &StageInputs,
        wake: &Wake,
    ) -> Result<()> {
        let last = self.request.as_ref();
        if last.is_some_and(|last| !Arc::ptr_eq(&last.settings.filter, &request.settings.filter)) {
            // Findings in another version of the kernel would name the wrong lines.
            self.result = None;
            self.task = None;
        }
        // A kernel that hangs would otherwise hold the device for frame after frame.
        let has_failed = matches!(self.result, Some(Err(_)))
            && last.is_some_and(|last| last.query == request.query && last.chain_revision == request.chain_revision);
        if self.task.is_some() || has_failed || last == Some(&request) {
            return Ok(());
        }
        let inputs = inputs.download(context.queue)?;
        let settings = request.settings.clone();
        let query = request.query.clone();
        let mut sandbox = self.sandbox.take().unwrap_or_else(|| Worker::new(context.queue.device(), TIME_LIMIT));
        self.request = Some(request);
        self.task = Some(Task::spawn("the debugger", wake.clone(), move || {
            let result = sandbox.debug(&settings, &inputs, query).map(Arc::new);
            Ok((sandbox, result))
        }));
        Ok(())
    }
}

/// What a [`SandboxJob`] works on.
struct JobInputs {
    sandbox: Worker,
    settings: Settings,
    inputs: StageInputs<Image>,
}

/// It sends its results through the function that it is given, which says false once they are no longer wanted.
type Work = dyn FnOnce(JobInputs, &dyn Fn(Update) -> bool) + Send;

/// Work on one frame of one stage. Dropping it stops that, after the setting that is being run.
pub struct SandboxJob {
    pub stage: StageId,
    /// Until it starts.
    work: Option<Box<Work>>,
    is_cancelled: Arc<AtomicBool>,
}

impl SandboxJob {
    fn new(stage: StageId, work: impl FnOnce(JobInputs, &dyn Fn(Update) -> bool) + Send + 'static) -> Self {
        Self { stage, work: Some(Box::new(work)), is_cancelled: Arc::default() }
    }

    pub fn tuning(id: StageId) -> Self {
        Self::new(id, move |JobInputs { mut sandbox, settings, inputs }, send| {
            let report = |tuning| send(Update::Tuning(id, tuning));
            let time = |settings: &Settings| sandbox.time(settings, &inputs);
            report(catch_panic("the tuner", || tune(time, &settings, |so_far| report(Ok(so_far.clone())))));
        })
    }

    pub fn profile(id: StageId) -> Self {
        Self::new(id, move |JobInputs { mut sandbox, settings, inputs }, send| {
            let profile = catch_panic("the profiler", || sandbox.profile(&settings, &inputs));
            send(Update::Profile(id, settings, profile.map(Arc::new)));
        })
    }

    pub fn variant_profiles(id: StageId) -> Self {
        Self::new(id, move |JobInputs { mut sandbox, settings, inputs }, send| {
            for name in settings.filter.benchmarked_choices() {
                let profile =
                    catch_panic("the profiler", || sandbox.profile(&settings.with_benchmarked_choice(&name)?, &inputs));
                if !send(Update::VariantProfile(id, name, profile.map(Arc::new))) {
                    return;
                }
            }
        })
    }

    pub fn needs_inputs(&self) -> bool {
        self.work.is_some()
    }

    /// Starts on the first outcome that it is given.
    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        let stage = context.config.settings_of(self.stage).zip(outcome.inputs_of(self.stage));
        let Some(((settings, inputs), work)) = stage.and_then(|stage| Some((stage, self.work.take()?))) else {
            return Ok(());
        };
        let job_inputs = JobInputs {
            sandbox: Worker::new(context.queue.device(), TIME_LIMIT),
            settings: settings.clone(),
            inputs: inputs.download(context.queue)?,
        };
        let is_cancelled = self.is_cancelled.clone();
        let send = context.send.clone();
        std::thread::spawn(move || {
            work(job_inputs, &|update| (!is_cancelled.load(Ordering::Relaxed)).then(|| send(update)).is_some())
        });
        Ok(())
    }
}

impl Drop for SandboxJob {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// At most one of each kind runs at a time.
#[derive(Default)]
pub struct SandboxJobs {
    pub tuning: Option<SandboxJob>,
    pub profile: Option<SandboxJob>,
    pub variant_profiles: Option<SandboxJob>,
}

impl SandboxJobs {
    pub fn all(&mut self) -> impl Iterator<Item = &mut SandboxJob> {
        [&mut self.tuning, &mut self.profile, &mut self.variant_profiles].into_iter().flatten()
    }
}
