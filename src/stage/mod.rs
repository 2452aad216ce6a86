//! A stage is a function from [`StageInputs`] to [`StageOutput`].

mod findings;
mod inputs;
mod insight;
mod kept;
mod memory;
mod placement;

pub use findings::{Findings, Object, ObjectJson, Score, TrackEvent};
pub use inputs::{FrameUniforms, InputLayouts, PREVIOUS, StageInputs};
pub use insight::{Chart, DataView, DiagramNode, Focus, Insight, Legend, Mark, ResourcePreview, Tone};
pub use kept::{KeptMemory, NotFinite};
pub use memory::{
    Axis, Column, DeclaredMemory, DeviceView, Extreme, ExtremeChoice, Interpretation, Levels, MemoryFocus,
    MemoryLocation, MemoryUse, MemoryView, Survey, TABLE_PAGE, thumbnail_colours,
};
pub use placement::Placement;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::compute::Frame;
use crate::error::Result;
use crate::media::{Rect, Size};

/// Its pictures are on the device, or on the host if it comes from a worker.
#[derive(Serialize, Deserialize)]
pub struct StageOutput<Picture = Frame> {
    pub frame: Picture,
    /// The part of the input that the frame shows, if not the whole.
    pub region: Option<Rect>,
    /// What the stage keeps for the next frame, by name.
    pub kept: BTreeMap<String, Picture>,
    /// In the input's pixels.
    pub findings: Findings,
    pub insight: Insight,
    /// The intermediate picture that the [`Focus`] named.
    pub view: Option<Picture>,
    /// The bytes that [`Insight::memory`] and [`Insight::beside`] describe.
    pub memory: Option<Picture>,
    pub beside: Option<Picture>,
}

impl<Picture> StageOutput<Picture> {
    /// Converts each of its pictures.
    pub fn try_map<Other>(&self, convert: impl Fn(&Picture) -> Result<Other>) -> Result<StageOutput<Other>> {
        let kept = self.kept.iter().map(|(key, picture)| Ok((key.clone(), convert(picture)?)));
        Ok(StageOutput {
            frame: convert(&self.frame)?,
            region: self.region,
            kept: kept.collect::<Result<_>>()?,
            findings: self.findings.clone(),
            insight: self.insight.clone(),
            view: self.view.as_ref().map(&convert).transpose()?,
            memory: self.memory.as_ref().map(&convert).transpose()?,
            beside: self.beside.as_ref().map(&convert).transpose()?,
        })
    }
}

impl StageOutput {
    /// Nothing but a frame.
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            region: None,
            kept: BTreeMap::new(),
            findings: Findings::default(),
            insight: Insight::default(),
            view: None,
            memory: None,
            beside: None,
        }
    }

    /// Within an input of this size.
    pub fn placement(&self, input: Size) -> Placement {
        Placement::showing(self.region.unwrap_or(input.into()), self.frame.layout.size)
    }
}
