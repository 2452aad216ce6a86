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

    /// The offset of the first such value in `contents`. Structs are not searched.
    pub fn find(&self, queue: &Queue, contents: &Buffer, wanted: NotFinite) -> Result<Option<usize>> {
        let Some(scalar) = self.shape.scalar.filter(|scalar| scalar.float) else { return Ok(None) };
        let bytes = self.shape.count() * self.shape.element_bytes;
        let view = DeclaredMemory::data("", &scalar.into(), bytes).view(&MemoryFocus::default());
        let memory = DeviceView::new(contents.clone(), view);
        let survey = memory.survey(queue)?;
        let first = if wanted == NotFinite::Nan { survey.first_nan } else { survey.first_infinity };
        Ok(first.and_then(|first| memory.view.element_at(first.position)).map(|element| element * scalar.bytes))
    }
}
