//! How the picture is looked at. None of it changes what the chain computes.

use super::StageId;
use crate::filters::Focus;

/// Whose picture is on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shown {
    #[default]
    Output,
    Source,
    Stage(StageId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Screen pixels for each of the picture's. Without it the picture fits the window.
    pub zoom: Option<f32>,
    /// The point in the middle of the window, as shares of the picture's width and height.
    pub centre: [f32; 2],
    pub shown: Shown,
    pub focus: Focus,
    pub boxes: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: None, centre: [0.5; 2], shown: Shown::Output, focus: Focus::default(), boxes: true }
    }
}
