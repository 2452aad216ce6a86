//! What a stage shows of its workings, beside its output.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MemoryFocus, MemoryLocation, MemoryView};
use crate::media::Image;

/// What the user is looking at inside a stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    /// One of the views that the stage offers, or else its output.
    pub view: Option<String>,
    /// One of the view's layers.
    pub layer: usize,
    /// The pixel that was clicked.
    pub point: Option<[i32; 2]>,
    /// Of a pipeline's passes and resources.
    pub wants_diagram: bool,
    pub memory: MemoryFocus,
}

impl Focus {
    /// Shows the slice that holds a byte of the resource, whatever its view turns out to be, and marks that element.
    pub fn show_byte(&mut self, byte: usize) {
        self.memory.marked_byte = Some(byte);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    pub points: Vec<[f64; 2]>,
    /// The values are counts that span many powers of ten.
    pub logarithmic: bool,
}

impl Chart {
    /// What a filter makes of a single bright pixel in the middle of a line.
    pub fn response(values: &[f64]) -> Self {
        let points = values.iter().enumerate().map(|(index, &value)| [index as f64 - (values.len() / 2) as f64, value]);
        Self { title: "Impulse response".to_owned(), points: points.collect(), logarithmic: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tone {
    Outline,
    Good,
    Bad,
}

/// A quadrilateral to draw over the picture, in its pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub corners: [[f32; 2]; 4],
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    /// The names of its intermediate pictures.
    pub views: Vec<String>,
    /// The names of the chosen view's layers.
    pub layers: Vec<String>,
    /// How to read the chosen view.
    pub legend: Option<Legend>,
    pub chart: Option<Chart>,
    pub notes: Vec<String>,
    pub marks: Vec<Mark>,
    /// Present if the window shows a resource.
    pub memory: Option<MemoryView>,
    /// The second resource that the window shows.
    pub beside: Option<MemoryView>,
    /// The exact values, for a command that saves plain data, and wherever a frame that is saved or compared rounds them.
    pub data: Option<Arc<DataView>>,
    /// For a picture of doubles or of 32-bit integers: its format, and the size from which its frame rounds a value.
    pub rounded_from: Option<(String, f64)>,
    /// Empty unless the focus asks for it.
    pub diagram: Vec<DiagramNode>,
    /// Empty for a built-in filter.
    pub kept: Vec<super::KeptMemory>,
}

impl Insight {
    /// The first byte that a pixel of the shown picture stands for. `None` unless that picture is a resource.
    pub fn location_of(&self, pixel: [i32; 2]) -> Option<MemoryLocation> {
        self.memory.as_ref()?.location_of(pixel)
    }

    /// The pixel that shows the element with this byte. `None` if that is not in the shown slice.
    pub fn pixel_of(&self, byte: usize) -> Option<[i32; 2]> {
        self.memory.as_ref()?.pixel_of(byte)
    }

    /// Takes the slices and the mark from `focus`, as a new run of the stage would.
    pub fn move_to(&mut self, focus: &MemoryFocus) {
        if let Some(view) = &mut self.memory {
            view.move_to(focus);
        }
        if let Some(beside) = &mut self.beside {
            beside.follow(self.memory.as_ref(), focus);
        }
    }
}

/// One row of a pipeline's diagram. They are in the order of execution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagramNode {
    /// A resource's or a kernel's.
    pub name: String,
    /// A resource's size and format, or how often a pass ran.
    pub description: String,
    /// The indices of the earlier nodes that it is made from.
    pub sources: Vec<usize>,
    /// `None` for a pass.
    pub resource: Option<ResourcePreview>,
}

/// A resource at one point of the frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResourcePreview {
    /// The layer of its view that shows the same.
    pub layer: usize,
    pub thumbnail: Option<Arc<Image>>,
    pub data: Option<Arc<DataView>>,
}

/// Plain data, as a table with a row for each element.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DataView {
    /// The name of each of an element's scalars.
    pub columns: Vec<String>,
    pub values: Vec<f64>,
    /// The same values in their own type, which NumPy knows by this code.
    #[serde(with = "serde_bytes")]
    pub packed: Vec<u8>,
    pub type_code: String,
}

/// Colours at even steps, and what the two ends mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    pub colours: Vec<[u8; 3]>,
    pub ends: [String; 2],
}
