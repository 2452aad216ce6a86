//! The result of running the chain on one frame.

use std::sync::Arc;

use super::StageId;
use super::writer::with_white_level;
use crate::compute::{Convert, Frame, Outlines, Queue, TimedCommand};
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::filters::{AutoChoice, Filter};
use crate::media::Channels;
use crate::stage::{DeviceView, Findings, Insight, KeptMemory, MemoryFocus, Object, Placement, StageInputs};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Running,
    Bypassed,
    /// Its newest settings are being compiled.
    Building,
    Failed(Error),
}

impl Condition {
    /// The number of the frame on which a kernel's bad store, hang or crash has stopped the stage.
    pub fn stopped_at(&self) -> Option<u64> {
        if let Self::Failed(Error::Kernel(KernelFailure::InFrame(frame, _))) = self { Some(*frame) } else { None }
    }
}

/// A user's kernel with the compiler's signatures and the guesses for its input.
#[derive(Clone)]
pub struct Resolution {
    /// The stage's own filter, which has only what the text tells.
    pub of: Arc<Filter>,
    pub filter: Arc<Filter>,
}

#[derive(Clone)]
pub struct StageReport {
    pub id: StageId,
    pub condition: Condition,
    /// The variant that ran. A stage that is building or has failed runs its last build that worked, if it has one.
    pub ran: Option<String>,
    /// Present if `auto` chose that variant, and may time the others.
    pub choice: Option<AutoChoice>,
    /// Always the plain build's. Empty if a worker could not time that.
    pub launches: Vec<TimedCommand>,
    /// The built-in files that it was made from.
    pub files: Vec<String>,
    /// In the pixels of its input, which lies at `placement`.
    pub findings: Findings,
    pub placement: Placement,
    /// The names of its intermediate pictures.
    pub views: Vec<String>,
    pub kept: Vec<KeptMemory>,
    pub resolution: Option<Resolution>,
    pub warnings: Vec<Diagnostic>,
    /// Something is being built or tried for it, even if it runs.
    pub is_busy: bool,
}

impl StageReport {
    /// For a stage that has not run.
    pub fn new(id: StageId, condition: Condition) -> Self {
        Self {
            id,
            condition,
            ran: None,
            choice: None,
            launches: Vec::new(),
            files: Vec::new(),
            findings: Findings::default(),
            placement: Placement::SOURCE,
            views: Vec::new(),
            kept: Vec::new(),
            resolution: None,
            warnings: Vec::new(),
            is_busy: false,
        }
    }

    /// Its time on the device: that of its own kernels, and that of the conversions around a user's.
    pub fn seconds(&self) -> Option<[f64; 2]> {
        let total = |is_conversion: bool| {
            let launches = self.launches.iter().filter(|launch| self.is_conversion(launch) == is_conversion);
            launches.fold(0.0, |sum, launch| sum + launch.seconds)
        };
        (self.ran.is_some() && !self.launches.is_empty()).then(|| [total(false), total(true)])
    }

    /// Whether clscope added the command to a user's kernel.
    pub fn is_conversion(&self, launch: &TimedCommand) -> bool {
        self.resolution.is_some() && !launch.is_pass
    }
}

pub fn first_failure(stages: &[StageReport]) -> Option<Error> {
    stages
        .iter()
        .find_map(|stage| if let Condition::Failed(error) = &stage.condition { Some(error.clone()) } else { None })
}

pub struct Outcome {
    pub output: Frame,
    pub(super) output_placement: Placement,
    /// The picture that was [retained](super::Retained).
    pub shown: Frame,
    /// `None` for an intermediate picture of another size than its stage's output.
    pub shown_placement: Option<Placement>,
    pub(super) kept_inputs: Vec<(StageId, StageInputs)>,
    pub(super) fault_inputs: Vec<(StageId, StageInputs)>,
    /// A worker is still making this stage's frame. The chain has ended there, and its pictures must not be used.
    pub awaited: Option<StageId>,
    /// With the frame's uniforms, it changes whenever the stages' inputs may have.
    pub revision: u64,
    pub insight: Insight,
    /// The resource that `shown` was made from, and the one that is to be shown beside it.
    pub memory: Option<DeviceView>,
    pub beside: Option<DeviceView>,
    pub stages: Vec<StageReport>,
}

impl Outcome {
    /// Shows other slices of the same memory.
    pub fn move_to(&mut self, queue: &Queue, focus: &MemoryFocus) -> Result<()> {
        self.insight.move_to(focus);
        for (memory, view) in [(&mut self.memory, &self.insight.memory), (&mut self.beside, &self.insight.beside)] {
            if let Some((memory, view)) = memory.as_mut().zip(view.clone()) {
                memory.view = view;
            }
        }
        if let Some(volume) = self.memory.as_ref().filter(|memory| memory.view.is_volume()) {
            self.shown_placement.take_if(|_| volume.view.size() != self.shown.layout.size);
            self.shown = volume.picture(queue)?;
        }
        Ok(())
    }

    /// The outcome, unless a stage failed.
    pub fn succeeded(self) -> Result<Self> {
        first_failure(&self.stages).map_or(Ok(self), Err)
    }

    /// Present if they were [retained](super::Retained).
    pub fn inputs_of(&self, id: StageId) -> Option<&StageInputs> {
        self.kept_inputs.iter().find(|(stage, _)| *stage == id).map(|(_, inputs)| inputs)
    }

    /// The inputs on which the stage was [stopped](Condition::stopped_at).
    pub fn fault_inputs_of(&self, id: StageId) -> Option<&StageInputs> {
        self.fault_inputs.iter().find(|(stage, _)| *stage == id).map(|(_, inputs)| inputs)
    }

    pub fn condition_of(&self, id: StageId) -> Option<&Condition> {
        self.stages.iter().find(|stage| stage.id == id).map(|stage| &stage.condition)
    }

    pub fn is_building(&self) -> bool {
        self.stages.iter().any(|stage| stage.condition == Condition::Building)
    }

    /// The output as it is saved. With `boxes`, what was found and not hidden is drawn into a copy of it.
    pub fn export(&self, queue: &Queue, boxes: bool) -> Result<Frame> {
        let outlined = || self.stages.iter().filter(|stage| stage.findings.searched && !stage.findings.hidden);
        if !boxes || outlined().next().is_none() {
            return Ok(self.output.clone());
        }
        // Every frame becomes colour, not only those with boxes, since a video cannot change its format.
        let output = with_white_level(queue, &self.output)?;
        let layout = output.layout;
        let frame = if layout.channels == Channels::Gray {
            let colour = layout.with_channels(Channels::Rgb);
            Convert::new(layout, colour, |file, defines| queue.program(file, defines))?.run(queue, &output)?
        } else {
            queue.frame(layout).and_then(|copy| queue.copy(&output.buffer, &copy.buffer).map(|()| copy))?
        };
        let thickness = (layout.size.height as i32 / 360).max(2);
        for findings in outlined().map(|stage| stage.findings.moved(stage.placement, self.output_placement)) {
            let boxes = findings.objects.iter().map(|object| object.rect).collect();
            let objects = Outlines { boxes, thickness, colour: findings.colour() };
            Outlines { boxes: findings.windows, thickness: 1, colour: Findings::WINDOW_COLOUR }.draw(queue, &frame)?;
            objects.draw(queue, &frame)?;
        }
        Ok(frame)
    }

    /// Sorted, and in the source's pixels. There can be millions, so the longest list is not copied.
    pub fn into_objects(self) -> Vec<Object> {
        let mut all = Vec::new();
        for StageReport { findings: Findings { mut objects, .. }, placement, .. } in self.stages {
            for object in &mut objects {
                object.rect = Placement::SOURCE.import(object.rect, placement);
            }
            if objects.len() > all.len() {
                std::mem::swap(&mut all, &mut objects);
            }
            all.append(&mut objects);
        }
        all.sort_unstable();
        all
    }
}
