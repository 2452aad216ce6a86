//! What the bytes of a buffer or an image stand for.

use crate::lang::Numeric;
use crate::media::{Layout, Sample};

/// It changes how faults are found and described, and never what a kernel gets.
#[derive(Clone, Debug, PartialEq)]
pub struct MemoryShape {
    /// Such as `640x480 rgba8` or `256 x uint`.
    pub text: String,
    /// The type of one lane. `None` for a struct.
    pub scalar: Option<Numeric>,
    /// The size of a pixel or an element.
    pub element_bytes: usize,
    /// Includes the padding. Plain data is one row.
    pub extent: [usize; 3],
    pub is_picture: bool,
    /// The width of the border around a picture.
    pub pad: usize,
    /// Each lane is a plane by itself.
    pub is_planar: bool,
    /// The lanes that carry information. The others are padding.
    pub used_lanes: usize,
}

impl MemoryShape {
    /// As many elements as fit in `bytes`. Without a type they are single bytes.
    pub fn data(element: Option<Numeric>, bytes: usize) -> Self {
        let numeric = element.filter(|element| element.size() <= bytes).unwrap_or(Numeric::BYTE);
        let count = bytes / numeric.size();
        Self {
            text: format!("{count} x {numeric}"),
            scalar: element.map(|_| numeric.scalar()),
            element_bytes: numeric.size(),
            extent: [count, 1, 1],
            is_picture: false,
            pad: 0,
            is_planar: false,
            used_lanes: numeric.lanes,
        }
    }

    pub fn of_frame(layout: Layout) -> Self {
        let scalar = Numeric { float: layout.sample == Sample::F32, bytes: layout.sample.bytes(), ..Numeric::BYTE };
        let scalar = Numeric { signed: scalar.float, ..scalar };
        Self {
            text: format!("{} of {}", layout.size, Numeric { lanes: layout.lanes(), ..scalar }),
            scalar: Some(scalar),
            element_bytes: layout.pixel_bytes(),
            extent: [layout.size.width, layout.size.height, 1],
            is_picture: true,
            pad: 0,
            is_planar: false,
            used_lanes: layout.channels.count(),
        }
    }

    /// The number of pixels or elements.
    pub fn count(&self) -> usize {
        self.extent.iter().product()
    }

    /// A struct is one sample.
    pub fn sample_bytes(&self) -> usize {
        self.scalar.map_or(self.element_bytes, |scalar| scalar.bytes)
    }

    pub fn lanes(&self) -> usize {
        self.element_bytes / self.sample_bytes()
    }

    /// The distance from one element to the next in a row.
    pub fn step_bytes(&self) -> usize {
        if self.is_planar { self.sample_bytes() } else { self.element_bytes }
    }

    /// 0 for plain data.
    pub fn row_bytes(&self) -> usize {
        if self.is_picture { self.extent[0] * self.step_bytes() } else { 0 }
    }

    /// The bytes of each used lane of an element.
    pub fn samples(&self, element: usize) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (bytes, first) = (self.sample_bytes(), element * self.step_bytes());
        let distance = if self.is_planar { self.count() * bytes } else { bytes };
        (0..self.used_lanes.min(self.lanes())).map(move |lane| first + lane * distance).map(move |at| at..at + bytes)
    }

    /// True if an element is at least `border` columns and rows away from the edges.
    pub fn is_inside(&self, element: usize, border: [usize; 2]) -> bool {
        let [width, height, _] = self.extent;
        let is_inside = |at: usize, side: usize, border: usize| at >= border && at + border < side;
        is_inside(element % width, width, border[0]) && is_inside(element / width % height, height, border[1])
    }
}
