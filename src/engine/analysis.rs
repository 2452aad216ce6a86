//! What the engine finds out about a stage by running it again in this process: comparisons and timings.

use std::sync::Arc;
use std::time::Duration;

use super::{Comparison, CrashMarker, EngineConfig, Preview, Review, SendUpdate, Update};
use crate::chain::{AsyncBuilder, Condition, LiveBuild, Outcome, StageId};
use crate::compute::{Frame, Queue, seconds_to_copy};
use crate::error::{Error, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::inspect::{Against, Baseline, Difference, VariantTimer};
use crate::media::{Image, Layout, Size};
use crate::stage::StageInputs;

const QUICK_TIMING: Duration = Duration::from_millis(30);
const THUMBNAIL_SIDE: usize = 256;

/// The engine's parts that analyses use.
#[derive(Clone, Copy)]
pub struct AnalysisContext<'a> {
    pub queue: &'a Queue,
    pub config: &'a EngineConfig,
    pub crash_marker: &'a CrashMarker,
    pub send: &'a SendUpdate,
}

pub enum Compared {
    NotAsked,
    Building,
    Done(Result<(Frame, Comparison)>),
}

struct PendingReview {
    stage: StageId,
    before: Settings,
    /// Of the version before, and of the one after.
    builds: [LiveBuild; 2],
}

impl PendingReview {
    /// Absent while either version is being built.
    fn measure(&mut self, queue: &Queue, after: &Settings, inputs: &StageInputs) -> Result<Option<Review>> {
        let [old, new] = &mut self.builds;
        let Some((old, new)) = old.get(queue, &self.before, inputs)?.zip(new.get(queue, after, inputs)?) else {
            return Ok(None);
        };
        let frame =
            |compiled: &mut CompiledFilter| compiled.run(queue, inputs, Visibility::Output).map(|output| output.frame);
        Ok(Some(Review {
            difference: Difference::between(queue, &frame(new)?, &frame(old)?)?,
            seconds_before: old.seconds_per_frame(queue, inputs, QUICK_TIMING)?,
            seconds_after: new.seconds_per_frame(queue, inputs, QUICK_TIMING)?,
        }))
    }
}

struct PendingPreview {
    number: u64,
    stage: StageId,
    settings: Settings,
    build: LiveBuild,
}

impl PendingPreview {
    /// Absent while it is being built.
    fn make(&mut self, queue: &Queue, outcome: &Outcome) -> Result<Option<Preview>> {
        let inputs = outcome.inputs_of(self.stage).ok_or_else(|| Error::system("its stage is not running"))?;
        let Some(compiled) = self.build.get(queue, &self.settings, inputs)? else { return Ok(None) };
        let output = queue.download(&compiled.run(queue, inputs, Visibility::Output)?.frame)?;
        let Size { width, height } = output.layout.size;
        let step = width.max(height).div_ceil(THUMBNAIL_SIDE);
        let layout = Layout { size: Size::new(width.div_ceil(step), height.div_ceil(step)), ..output.layout };
        let thumbnail = Arc::new(Image::from_fn(layout, |x, y, lane| output.get(x * step, y * step, lane)));
        Ok(Some(Preview { thumbnail, seconds: compiled.seconds_per_frame(queue, inputs, QUICK_TIMING)? }))
    }
}

struct CopyTime {
    bytes: usize,
    seconds: f64,
}

pub struct Analysis {
    builder: AsyncBuilder,
    baseline: Baseline,
    /// Its variants are to be timed on the next run of the chain.
    stage_to_time: Option<StageId>,
    timer: Option<(StageId, VariantTimer)>,
    reviews: Vec<PendingReview>,
    preview: Option<PendingPreview>,
    copy_time: Option<CopyTime>,
}

impl Analysis {
    pub fn new(builder: AsyncBuilder) -> Self {
        Self {
            baseline: Baseline::new(&builder),
            builder,
            stage_to_time: None,
            timer: None,
            reviews: Vec::new(),
            preview: None,
            copy_time: None,
        }
    }

    pub fn request_timing(&mut self, stage: StageId) {
        self.stage_to_time = Some(stage);
    }

    pub fn request_review(&mut self, stage: StageId, before: Settings) {
        self.reviews.retain(|review| review.stage != stage);
        self.reviews.push(PendingReview {
            stage,
            before,
            builds: [(); 2].map(|()| LiveBuild::detached(&self.builder)),
        });
    }

    pub fn request_preview(&mut self, number: u64, stage: StageId, settings: Settings) {
        self.preview = Some(PendingPreview { number, stage, settings, build: LiveBuild::detached(&self.builder) });
    }

    pub fn has_pending_runs(&self) -> bool {
        !self.reviews.is_empty() || self.preview.is_some()
    }

    /// The stages whose inputs the next run of the chain must keep.
    pub fn needed_inputs(&self, config: &EngineConfig) -> impl Iterator<Item = StageId> {
        let previewed = self.preview.as_ref().map(|preview| preview.stage);
        let compared = config.against.as_ref().map(|(id, _)| *id);
        self.reviews.iter().map(|review| review.stage).chain(self.stage_to_time).chain(compared).chain(previewed)
    }

    pub fn start_timing(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        let Some(id) = self.stage_to_time.take() else { return Ok(()) };
        if let Some((settings, inputs)) = context.config.settings_of(id).zip(outcome.inputs_of(id)) {
            self.timer = Some((id, VariantTimer::new(context.queue, &self.builder, settings.clone(), inputs.clone())?));
        }
        Ok(())
    }

    /// Whether a variant was timed.
    pub fn advance_timing(&mut self, context: AnalysisContext) -> bool {
        self.timer.take_if(|(id, timer)| timer.benchmark.finished || context.config.settings_of(*id).is_none());
        let Some((id, timer)) = &mut self.timer else { return false };
        let has_advanced =
            context.crash_marker.while_running([&timer.settings.clone()], || timer.advance(context.queue));
        if has_advanced {
            (context.send)(Update::VariantBenchmark(*id, timer.benchmark.clone()));
        }
        has_advanced
    }

    pub fn compare(&mut self, context: AnalysisContext, outcome: &Outcome) -> Compared {
        let Some((id, against)) = &context.config.against else { return Compared::NotAsked };
        let Some((settings, inputs)) = context.config.settings_of(*id).zip(outcome.inputs_of(*id)) else {
            return Compared::NotAsked;
        };
        let launched = if let Against::Other(other) = against { Some(other) } else { None };
        let made = context.crash_marker.while_running(launched, || {
            self.baseline.make(context.queue, against, settings, inputs, &context.config.focus)
        });
        let Some(made) = made.transpose() else { return Compared::Building };
        Compared::Done(made.and_then(|baseline| {
            let difference = baseline.difference(context.queue, &outcome.shown, outcome.insight.data.as_deref())?;
            Ok((baseline.frame, Comparison { difference, seconds: baseline.seconds }))
        }))
    }

    /// Once an edited kernel runs, reports how it differs from the version before.
    pub fn review(&mut self, context: AnalysisContext, outcome: &Outcome) {
        self.reviews.retain_mut(|review| {
            let id = review.stage;
            let (Some(Condition::Running), Some(after), Some(inputs)) =
                (outcome.condition_of(id), context.config.settings_of(id), outcome.inputs_of(id))
            else {
                return outcome.condition_of(id) == Some(&Condition::Building);
            };
            let measured = context.crash_marker.while_running([after], || review.measure(context.queue, after, inputs));
            measured.transpose().map(|result| (context.send)(Update::Review(id, result))).is_none()
        });
    }

    pub fn preview(&mut self, context: AnalysisContext, outcome: &Outcome) {
        self.preview.take_if(|preview| {
            let made = context
                .crash_marker
                .while_running([&preview.settings.clone()], || preview.make(context.queue, outcome));
            made.transpose().map(|result| (context.send)(Update::Preview(preview.number, result))).is_some()
        });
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
