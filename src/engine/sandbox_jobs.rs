//! The engine's work that runs in a sandbox, each on a thread of its own: debugging and tuning.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Update;
use super::analysis::AnalysisContext;
use crate::background::{Task, Wake, catch_panic};
use crate::chain::{Condition, Outcome, StageId};
use crate::compute::Frame;
use crate::debug::sandbox::{Sandbox, USUAL_LIMIT};
use crate::debug::{DebugQuery, DebugResult};
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::tuner::tune;
use crate::stage::{FrameUniforms, StageInputs};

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
type DebugTask = Task<(Sandbox, Result<Arc<DebugResult>>)>;

#[derive(Default)]
pub struct DebugJob {
    /// It stays until the next one comes, or the kernel changes.
    pub result: Option<Result<Arc<DebugResult>>>,
    request: Option<DebugRequest>,
    sandbox: Option<Sandbox>,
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
            .and_then(|(id, query)| Some((id, query, context.config.settings_of(id)?, outcome.inputs_of(id)?)));
        let Some((id, query, settings, inputs)) = debugged else {
            *self = Self::default();
            return Ok(None);
        };
        self.start(
            context,
            DebugRequest { settings: settings.clone(), query, uniforms: inputs.uniforms, chain_revision },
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
        let query = request.query;
        let mut sandbox = self.sandbox.take().unwrap_or_else(|| Sandbox::new(context.queue.device(), TIME_LIMIT));
        self.request = Some(request);
        self.task = Some(Task::spawn("the debugger", wake.clone(), move || {
            let result = sandbox.debug(&settings, &inputs, query).map(Arc::new);
            Ok((sandbox, result))
        }));
        Ok(())
    }
}

/// Dropping it stops the tuner, after the setting that is being timed.
pub struct TuningJob {
    pub stage: StageId,
    has_started: bool,
    is_cancelled: Arc<AtomicBool>,
}

impl TuningJob {
    pub fn new(stage: StageId) -> Self {
        Self { stage, has_started: false, is_cancelled: Arc::default() }
    }

    pub fn needs_inputs(&self) -> bool {
        !self.has_started
    }

    /// Starts on the first outcome that it is given.
    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        let id = self.stage;
        let stage = context.config.settings_of(id).zip(outcome.inputs_of(id));
        let Some((settings, inputs)) = stage.filter(|_| !std::mem::replace(&mut self.has_started, true)) else {
            return Ok(());
        };
        let settings = settings.clone();
        let inputs = inputs.download(context.queue)?;
        let mut sandbox = Sandbox::new(context.queue.device(), TIME_LIMIT);
        let is_cancelled = self.is_cancelled.clone();
        let send = context.send.clone();
        std::thread::spawn(move || {
            let report =
                |tuning| (!is_cancelled.load(Ordering::Relaxed)).then(|| send(Update::Tuning(id, tuning))).is_some();
            report(catch_panic("the tuner", || {
                tune(&mut sandbox, &settings, &inputs, |so_far| report(Ok(so_far.clone())))
            }));
        });
        Ok(())
    }
}

impl Drop for TuningJob {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
