//! The memory that a kernel file keeps from one frame to the next.

use serde::{Deserialize, Serialize};

use super::{DeclaredMemory, DeviceView, MemoryFocus, PREVIOUS};
use crate::compute::{Buffer, MemoryShape, Queue};
use crate::error::Result;
use crate::media::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NotFinite {
    Nan,
    Infinity,
}

impl NotFinite {
    pub const ALL: [Self; 2] = [Self::Nan, Self::Infinity];

    pub fn of(value: f64) -> Option<Self> {
        (!value.is_finite()).then_some(if value.is_nan() { Self::Nan } else { Self::Infinity })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Nan => "NaN",
            Self::Infinity => "infinity",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptMemory {
    /// Its key in [`StageInputs::kept`](super::StageInputs::kept).
    pub key: String,
    /// `None` for the stage's output.
    pub resource: Option<String>,
    pub shape: MemoryShape,
}

impl KeptMemory {
    pub fn of_output(layout: Layout) -> Self {
        Self { key: PREVIOUS.to_owned(), resource: None, shape: MemoryShape::of_frame(layout) }
    }

    /// The offset in `contents` of the first value of each of [`NotFinite::ALL`]. Structs are not searched.
    pub fn first_not_finite(&self, queue: &Queue, contents: &Buffer) -> Result<[Option<usize>; 2]> {
        let bytes = self.shape.count() * self.shape.element_bytes;
        let Some(scalar) = self.shape.scalar.filter(|scalar| scalar.float && contents.bytes() >= bytes) else {
            return Ok([None; 2]);
        };
        let view = DeclaredMemory::data("", &scalar.into(), bytes).view(&MemoryFocus::default());
        let memory = DeviceView::new(contents.clone(), view);
        let survey = memory.survey(queue)?;
        Ok([survey.first_nan, survey.first_infinity]
            .map(|first| Some(memory.view.element_at(first?.position)? * scalar.bytes)))
    }
}
