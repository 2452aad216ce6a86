//! Everything that a stage's result for one frame can depend on, beside its settings.

use serde::{Deserialize, Serialize};

use std::collections::BTreeMap;

use super::{Findings, Placement, StageOutput};
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::media::{Image, Layout, Rect};

/// The name under which a stage keeps its main picture for the next frame: a kernel's output, or a filter's state.
pub const PREVIOUS: &str = "@previous";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FrameUniforms {
    pub index: u64,
    /// In seconds.
    pub time: f64,
    /// The pointer, in the frame's pixels.
    pub mouse: [f32; 2],
}

/// Its pictures are on the device, or on the host for a CPU reference or a worker.
#[derive(Clone, Serialize, Deserialize)]
pub struct StageInputs<Picture = Frame> {
    pub frame: Picture,
    /// What the stage kept from the frame before, by name.
    pub kept: BTreeMap<String, Picture>,
    /// Its further inputs, by their keys.
    pub others: BTreeMap<String, Picture>,
    /// What earlier stages found in the whole frame.
    pub detections: Vec<Rect>,
    /// What a detector is to report without searching, since an earlier pass over the source has done that.
    pub known_findings: Option<Findings>,
    pub uniforms: FrameUniforms,
}

impl StageInputs<Image> {
    /// For a launch file that names all its memory, such as a capture's, and so needs no frame.
    pub fn blank() -> Self {
        Self::still(Image::of_bytes(vec![0]))
    }
}

impl<Picture> StageInputs<Picture> {
    /// For the first stage of a chain.
    pub fn new(frame: Picture, uniforms: FrameUniforms) -> Self {
        Self {
            frame,
            kept: BTreeMap::new(),
            others: BTreeMap::new(),
            detections: Vec::new(),
            known_findings: None,
            uniforms,
        }
    }

    /// For a single picture at time 0.
    pub fn still(frame: Picture) -> Self {
        Self::new(frame, FrameUniforms::default())
    }

    pub fn with_kept(self, kept: BTreeMap<String, Picture>) -> Self {
        Self { kept, ..self }
    }

    pub fn previous(&self) -> Option<&Picture> {
        self.kept.get(PREVIOUS)
    }

    /// Converts each of its pictures.
    pub fn try_map<'a, Other, E>(
        &'a self,
        mut convert: impl FnMut(&'a Picture) -> Result<Other, E>,
    ) -> Result<StageInputs<Other>, E> {
        let frame = convert(&self.frame)?;
        let mut named = |pictures: &'a BTreeMap<String, Picture>| {
            pictures.iter().map(|(key, picture)| Ok((key.clone(), convert(picture)?))).collect::<Result<_, E>>()
        };
        Ok(StageInputs {
            frame,
            kept: named(&self.kept)?,
            others: named(&self.others)?,
            detections: self.detections.clone(),
            known_findings: self.known_findings.clone(),
            uniforms: self.uniforms,
        })
    }
}

/// What a build of a stage depends on, beside its settings.
#[derive(Clone, Debug, PartialEq)]
pub struct InputLayouts {
    pub frame: Layout,
    pub others: BTreeMap<String, Layout>,
}

impl From<Layout> for InputLayouts {
    fn from(frame: Layout) -> Self {
        Self { frame, others: BTreeMap::new() }
    }
}

impl StageInputs {
    pub fn layouts(&self) -> InputLayouts {
        InputLayouts {
            frame: self.frame.layout,
            others: self.others.iter().map(|(key, frame)| (key.clone(), frame.layout)).collect(),
        }
    }

    /// For the next stage, once this one has given `output`.
    pub fn advance(mut self, output: &StageOutput) -> Self {
        let findings = &output.findings;
        self.detections.extend(findings.objects.iter().filter(|_| !findings.nested).map(|object| object.rect));
        let placement = output.placement(self.frame.layout.size);
        for rect in &mut self.detections {
            *rect = placement.import(*rect, Placement::SOURCE);
        }
        Self { detections: self.detections, ..Self::new(output.frame.clone(), self.uniforms) }
    }

    pub fn download(&self, queue: &Queue) -> Result<StageInputs<Image>> {
        self.try_map(|frame| queue.download(frame))
    }
}

impl StageInputs<Image> {
    pub fn upload(&self, queue: &Queue) -> Result<StageInputs> {
        self.try_map(|image| queue.upload_image(image))
    }
}
