//! How the picture is looked at. None of it changes what the chain computes.

use std::collections::{BTreeMap, HashMap};

use super::StageId;
use crate::stage::{Focus, Interpretation};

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
    pub lens: Lens,
    /// How each stage's resources are read, by name. They outlast the focus. `None` stands for a running program.
    pub interpretations: HashMap<Option<StageId>, BTreeMap<String, Interpretation>>,
}

/// How values become colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// Red, green, blue or alpha alone.
    pub channel: Option<usize>,
    pub span: Span,
    pub false_colour: bool,
    /// Whether each integer gets a colour of its own. `None` leaves that to the resource's name.
    pub labels: Option<bool>,
}

impl Lens {
    /// For a second resource, whose values have nothing to do with the first's.
    pub fn for_another_picture(self) -> Self {
        Self { span: if self.span == Span::Fitted { Span::Fitted } else { Span::Auto }, ..Self::default() }
    }
}

/// Which values are shown as black and white.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Span {
    /// Fitted for tables, coefficients and small integers, and otherwise the format's own.
    #[default]
    Auto,
    Fitted,
    /// As shares of white.
    Fixed([f64; 2]),
}

impl Default for View {
    fn default() -> Self {
        Self {
            zoom: None,
            centre: [0.5; 2],
            shown: Shown::Output,
            focus: Focus::default(),
            boxes: true,
            lens: Lens::default(),
            interpretations: HashMap::new(),
        }
    }
}
