//! The result of running the chain on one frame.

use std::sync::Arc;

use super::StageId;
use crate::compute::{Frame, Launch, Queue};
use crate::error::{Error, Result};
use crate::filters::Filter;
use crate::kernel::Warning;
use crate::media::{Image, Sample};
use crate::stage::{Findings, Insight, Object, Placement, StageInputs};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Running,
    Bypassed,
    /// Its newest settings are being compiled.
    Building,
    Failed(Error),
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
    pub launches: Vec<Launch>,
    /// The built-in files that it was made from.
    pub files: Vec<String>,
    /// In the pixels of its input, which lies at `placement`.
    pub findings: Findings,
    pub placement: Placement,
    /// The names of its intermediate pictures.
    pub views: Vec<String>,
    pub resolution: Option<Resolution>,
    pub warnings: Vec<Warning>,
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
            launches: Vec::new(),
            files: Vec::new(),
            findings: Findings::default(),
            placement: Placement::SOURCE,
            views: Vec::new(),
            resolution: None,
            warnings: Vec::new(),
            is_busy: false,
        }
    }

    /// Its time on the device.
    pub fn seconds(&self) -> Option<f64> {
        self.ran.as_ref().map(|_| self.launches.iter().fold(0.0, |sum, launch| sum + launch.seconds))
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
    /// Absent for an intermediate picture of another size than its stage's output.
    pub shown_placement: Option<Placement>,
    pub(super) kept_inputs: Vec<(StageId, StageInputs)>,
    pub insight: Insight,
    pub stages: Vec<StageReport>,
}

impl Outcome {
    /// The outcome, unless a stage failed.
    pub fn succeeded(self) -> Result<Self> {
        first_failure(&self.stages).map_or(Ok(self), Err)
    }

    /// Present if they were [retained](super::Retained).
    pub fn inputs_of(&self, id: StageId) -> Option<&StageInputs> {
        self.kept_inputs.iter().find(|(own, _)| *own == id).map(|(_, inputs)| inputs)
    }

    pub fn condition_of(&self, id: StageId) -> Option<&Condition> {
        self.stages.iter().find(|stage| stage.id == id).map(|stage| &stage.condition)
    }

    pub fn is_building(&self) -> bool {
        self.stages.iter().any(|stage| stage.condition == Condition::Building)
    }

    /// The output on the host. With `boxes`, what was found is drawn into it.
    pub fn export(&self, queue: &Queue, boxes: bool) -> Result<Image> {
        let image = queue.download(&self.output)?;
        let detects = |report: &StageReport| report.findings.searched;
        if !boxes || !self.stages.iter().any(detects) {
            return Ok(image);
        }
        // Every frame becomes colour, not only those with boxes, since a video cannot change its format.
        let mut image = if image.layout.sample == Sample::U16 { image } else { image.to_8_bit() }.into_colour();
        let thickness = (image.layout.size.height as i32 / 360).max(2);
        for findings in self.stages.iter().map(|stage| stage.findings.moved(stage.placement, self.output_placement)) {
            findings.windows.iter().for_each(|&window| image.outline(window, 1, Findings::WINDOW_COLOUR));
            findings.objects.iter().for_each(|object| image.outline(object.rect, thickness, findings.colour()));
        }
        Ok(image)
    }

    /// Sorted, and in the source's pixels. There can be millions, so the longest list is not copied.
    pub fn into_objects(self) -> Vec<Object> {
        let mut all = Vec::new();
        for StageReport { findings: Findings { mut objects, .. }, placement, .. } in self.stages {
            objects.iter_mut().for_each(|object| object.rect = Placement::SOURCE.import(object.rect, placement));
            if objects.len() > all.len() {
                std::mem::swap(&mut all, &mut objects);
            }
            all.append(&mut objects);
        }
        all.sort_unstable();
        all
    }
}
