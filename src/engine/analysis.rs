//! What the engine finds out about a stage by running it again: comparisons, and the times of its variants.

use std::time::Duration;

use super::compare_jobs::CompareJobs;
use super::{Comparison, EngineConfig, SendUpdate, Update};
use crate::background::Wake;
use crate::chain::{Builder, Outcome, SourceFrame, StageId};
use crate::compute::{Frame, Queue, seconds_to_copy};
use crate::error::Result;
use crate::inspect::metrics::measure;
use crate::inspect::{Against, Baseline, VariantTimer};
use crate::worker::Scheduler;

const QUICK_TIMING: Duration = Duration::from_millis(30);

/// The engine's parts that analyses and jobs use.
#[derive(Clone, Copy)]
pub struct AnalysisContext<'a> {
    pub queue: &'a Queue,
    pub config: &'a EngineConfig,
    pub scheduler: &'a Scheduler,
    pub wake: &'a Wake,
    pub send: &'a SendUpdate,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each frame, and it is only returned")]
pub enum Compared {
    NotAsked,
    Building,
    /// A worker is making the other side's frame.
    Awaited,
    Done(Result<(Frame, Comparison)>),
}

struct CopyTime {
    bytes: usize,
    seconds: f64,
}

pub struct Analysis {
    builder: Builder,
    /// Present while something is compared.
    baseline: Option<Baseline>,
    pub jobs: CompareJobs,
    /// Its variants are to be timed on the next run of the chain.
    stage_to_time: Option<StageId>,
    timer: Option<(StageId, VariantTimer)>,
    copy_time: Option<CopyTime>,
}

impl Analysis {
    pub fn new(builder: Builder) -> Self {
        Self {
            builder,
            baseline: None,
            jobs: CompareJobs::default(),
            stage_to_time: None,
            timer: None,
            copy_time: None,
        }
    }

    pub fn request_timing(&mut self, stage: StageId) {
        self.stage_to_time = Some(stage);
    }

    pub fn is_busy(&self) -> bool {
        self.baseline.as_ref().is_some_and(Baseline::is_busy)
    }

    /// The stages whose inputs the next run of the chain must keep.
    pub fn needed_inputs(&self, config: &EngineConfig) -> impl Iterator<Item = StageId> {
        self.stage_to_time.into_iter().chain(config.against.as_ref().map(|(id, _)| *id))
    }

    pub fn start_timing(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        let Some(id) = self.stage_to_time.take() else { return Ok(()) };
        if let Some((settings, inputs)) = context.config.settings_of(id).zip(outcome.inputs_of(id)) {
            self.timer = Some((id, VariantTimer::new(context.queue, &self.builder, settings.clone(), inputs.clone())?));
        }
        Ok(())
    }

    /// Whether a variant was timed.
    pub fn advance_timing(&mut self, queue: &Queue, config: &EngineConfig, send: &SendUpdate) -> bool {
        self.timer.take_if(|(id, timer)| timer.benchmark.finished || config.settings_of(*id).is_none());
        let Some((id, timer)) = &mut self.timer else { return false };
        let has_advanced = timer.advance(queue);
        if has_advanced {
            send(Update::VariantBenchmark(*id, timer.benchmark.clone()));
        }
        has_advanced
    }

    pub fn compare(&mut self, context: AnalysisContext, source: &SourceFrame, outcome: &Outcome) -> Compared {
        let AnalysisContext { queue, config, wake, .. } = context;
        let options = &config.metric_options;
        if let Some(original) = source.original.as_ref().filter(|_| outcome.shown.buffer.is(&source.frame.buffer)) {
            let [changed_seconds, seconds] = original.seconds;
            let done = |(metrics, difference)| {
                (original.frame.clone(), Comparison { metrics, difference, seconds, changed_seconds })
            };
            let measured = queue.unless_compiling(wake, || measure(queue, &source.frame, &original.frame, options));
            return measured.map_or(Compared::Building, |measured| Compared::Done(measured.map(done)));
        }
        let asked = config.against.as_ref();
        let asked = asked.and_then(|(id, against)| Some((against, config.settings_of(*id)?, outcome.inputs_of(*id)?)));
        let Some((against, settings, inputs)) = asked else {
            self.baseline = None;
            return Compared::NotAsked;
        };
        let baseline = self.baseline.get_or_insert_with(|| Baseline::new(&self.builder));
        let other = match baseline.make(queue, against, settings, inputs, &config.focus, outcome.revision) {
            Ok(Some(other)) => other,
            Ok(None) if baseline.is_waiting() => return Compared::Awaited,
            Ok(None) => return Compared::Building,
            Err(error) => return Compared::Done(Err(error)),
        };
        self.jobs.start_sweep(context, settings, inputs, &other.frame);
        if let Against::Other(kernel) = against {
            let sides = || {
                let its_inputs = baseline.inputs_for(queue, kernel, settings, inputs)?;
                Ok([(kernel.clone(), its_inputs), (settings.clone(), inputs.clone())])
            };
            if let Err(error) = self.jobs.start_costs(context, sides) {
                return Compared::Done(Err(error));
            }
        }
        let data = outcome.insight.data.as_deref();
        let measured = queue.unless_compiling(wake, || other.compare(queue, &outcome.shown, data, options));
        let done = |(metrics, difference)| {
            (other.frame, Comparison { metrics, difference, seconds: other.seconds, changed_seconds: None })
        };
        measured.map_or(Compared::Building, |measured| Compared::Done(measured.map(done)))
    }

    /// Bytes read and written each second by a plain copy of the frame. Measured once for each size.
    pub fn copy_speed(&mut self, queue: &Queue, frame: &Frame) -> Result<f64> {
        let bytes = frame.layout.bytes();
        let known = self.copy_time.as_ref().filter(|known| known.bytes == bytes).map(|known| known.seconds);
        let seconds = known.map_or_else(|| seconds_to_copy(queue, QUICK_TIMING, frame), Ok)?;
        self.copy_time = Some(CopyTime { bytes, seconds });
        Ok(2.0 * bytes as f64 / seconds)
    }
}
