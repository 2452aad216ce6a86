//! A stage is a function from [`StageInputs`] to [`StageOutput`].

mod findings;
mod inputs;
mod insight;
mod placement;

pub use findings::{Findings, Object, Score, TrackEvent};
pub use inputs::{FrameUniforms, InputLayouts, StageInputs};
pub use insight::{Chart, DataView, DiagramNode, Focus, Insight, Legend, Mark, ResourcePreview, Tone};
pub use placement::Placement;

use std::collections::BTreeMap;

use crate::compute::Frame;
use crate::media::{Rect, Size};

pub struct StageOutput {
    pub frame: Frame,
    /// The part of the input that the frame shows, if not the whole.
    pub region: Option<Rect>,
    /// What the stage is to get as `previous` and as `kept` with the next frame.
    pub state: Option<Frame>,
    pub kept: BTreeMap<String, Frame>,
    /// In the input's pixels.
    pub findings: Findings,
    pub insight: Insight,
    /// The intermediate picture that the [`Focus`] named.
    pub view: Option<Frame>,
}

impl StageOutput {
    /// Nothing but a frame.
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            region: None,
            state: None,
            kept: BTreeMap::new(),
            findings: Findings::default(),
            insight: Insight::default(),
            view: None,
        }
    }

    /// Within an input of this size.
    pub fn placement(&self, input: Size) -> Placement {
        Placement::showing(self.region.unwrap_or(input.into()), self.frame.layout.size)
    }
}
