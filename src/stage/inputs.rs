//! Everything that a stage's result for one frame can depend on, beside its settings.

use serde::{Deserialize, Serialize};

use super::Findings;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::media::{Image, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FrameUniforms {
    pub index: u64,
    /// In seconds.
    pub time: f64,
    /// The pointer, in the frame's pixels.
    pub mouse: [f32; 2],
}

/// Its pictures are on the device, or on the host for a CPU reference or the sandbox.
#[derive(Clone, Serialize, Deserialize)]
pub struct StageInputs<Picture = Frame> {
    pub frame: Picture,
    /// The state that this stage kept from the frame before.
    pub previous: Option<Picture>,
    /// What earlier stages found in the whole frame.
    pub detections: Vec<Rect>,
    pub uniforms: FrameUniforms,
}

impl<Picture> StageInputs<Picture> {
    /// For the first stage of a chain.
    pub fn new(frame: Picture, uniforms: FrameUniforms) -> Self {
        Self { frame, previous: None, detections: Vec::new(), uniforms }
    }

    /// For a single picture at time 0.
    pub fn still(frame: Picture) -> Self {
        Self::new(frame, FrameUniforms::default())
    }

    pub fn with_previous(self, previous: Option<Picture>) -> Self {
        Self { previous, ..self }
    }

    /// For the next stage, once this one has given `frame` and `findings`.
    pub fn advance(mut self, frame: Picture, findings: &Findings) -> Self {
        self.detections.extend(findings.objects.iter().filter(|_| !findings.nested).map(|object| object.rect));
        Self { frame, previous: None, ..self }
    }

    /// Converts `frame`, and then `previous`.
    pub fn try_map<'a, Other, E>(
        &'a self,
        mut convert: impl FnMut(&'a Picture) -> Result<Other, E>,
    ) -> Result<StageInputs<Other>, E> {
        Ok(StageInputs {
            frame: convert(&self.frame)?,
            previous: self.previous.as_ref().map(convert).transpose()?,
            detections: self.detections.clone(),
            uniforms: self.uniforms,
        })
    }
}

impl StageInputs {
    pub fn download(&self, queue: &Queue) -> Result<StageInputs<Image>> {
        self.try_map(|frame| queue.download(frame))
    }
}

impl StageInputs<Image> {
    pub fn upload(&self, queue: &Queue) -> Result<StageInputs> {
        self.try_map(|image| queue.upload_image(image))
    }
}
