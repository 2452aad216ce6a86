//! What came of running the chain on one frame.

use super::StageId;
use crate::compute::{Frame, Launch, Queue};
use crate::error::{Error, Result};
use crate::filters::{Findings, Insight, Object};
use crate::media::{Image, Sample};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Running,
    Bypassed,
    /// Its newest settings are being compiled.
    Building,
    Failed(Error),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageReport {
    pub id: StageId,
    pub condition: Condition,
    /// The variant that ran. A stage that is building or has failed runs as it last could, if it ever has.
    pub ran: Option<String>,
    pub launches: Vec<Launch>,
    /// The built-in files that it was made from.
    pub files: Vec<String>,
    pub findings: Findings,
    /// The names of its intermediate pictures.
    pub views: Vec<&'static str>,
}

impl StageReport {
    /// Its time on the device.
    pub fn seconds(&self) -> Option<f64> {
        self.ran.as_ref().map(|_| self.launches.iter().fold(0.0, |sum, launch| sum + launch.seconds))
    }
}

pub struct Outcome {
    pub output: Frame,
    /// The picture that the look asked for.
    pub shown: Frame,
    /// What went into each stage, and what it remembered from the frame before.
    pub inputs: Vec<(Frame, Option<Frame>)>,
    pub insight: Insight,
    pub stages: Vec<StageReport>,
}

impl Outcome {
    /// The outcome, unless a stage failed.
    pub fn whole(self) -> Result<Self> {
        match self
            .stages
            .iter()
            .map(|stage| &stage.condition)
            .find(|condition| matches!(condition, Condition::Failed(_)))
        {
            Some(Condition::Failed(error)) => Err(error.clone()),
            _ => Ok(self),
        }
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
        for findings in self.stages.iter().map(|stage| &stage.findings) {
            findings.windows.iter().for_each(|&window| image.outline(window, 1, Findings::WINDOW_COLOUR));
            findings.objects.iter().for_each(|object| image.outline(object.rect, thickness, findings.colour()));
        }
        Ok(image)
    }

    /// Sorted.
    pub fn objects(&self) -> Vec<Object> {
        let mut objects: Vec<Object> = self.stages.iter().flat_map(|stage| stage.findings.objects.clone()).collect();
        objects.sort_unstable();
        objects
    }
}
