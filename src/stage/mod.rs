//! A stage is a function from [`StageInputs`] to [`StageOutput`].

mod findings;
mod inputs;
mod insight;

pub use findings::{Findings, Object, Score};
pub use inputs::{FrameUniforms, StageInputs};
pub use insight::{Chart, Focus, Insight, Legend, Mark, Tone};

use crate::compute::Frame;

pub struct StageOutput {
    pub frame: Frame,
    /// What the stage is to get as `previous` with the next frame.
    pub state: Option<Frame>,
    pub findings: Findings,
    pub insight: Insight,
    /// The intermediate picture that the [`Focus`] named.
    pub view: Option<Frame>,
}

impl StageOutput {
    /// For a stage that does not run.
    pub fn unchanged(inputs: &StageInputs) -> Self {
        Self {
            frame: inputs.frame.clone(),
            state: None,
            findings: Findings::default(),
            insight: Insight::default(),
            view: None,
        }
    }
}
