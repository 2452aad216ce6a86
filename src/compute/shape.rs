//! What the bytes of a buffer or an image stand for.

use crate::lang::Numeric;
use crate::media::{Layout, Sample};

/// It changes how faults are found and described, and never what a kernel gets.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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

    /// The element and the lane that a byte is in.
    pub fn element_at(&self, byte: usize) -> [usize; 2] {
        let sample = byte / self.sample_bytes().max(1);
        let (count, lanes) = (self.count().max(1), self.lanes().max(1));
        if self.is_planar { [sample % count, sample / count] } else { [sample / lanes, sample % lanes] }
    }

    /// The column, row and slice of a byte, without the padding. Plain data is one row.
    pub fn position(&self, byte: usize) -> [usize; 3] {
        let ([element, _], [width, height, _]) = (self.element_at(byte), self.extent.map(|side| side.max(1)));
        let inside = |at: usize, side: usize| at.saturating_sub(self.pad).min(side.saturating_sub(2 * self.pad + 1));
        [inside(element % width, width), inside(element / width % height, height), element / width / height]
    }

    /// Such as `3, 4`, or `3, 4, 1` in a volume. `row` counts on through the slices, and may lie outside them.
    pub fn coordinates(&self, [x, row]: [i64; 2]) -> String {
        match self.extent.map(|side| side as i64) {
            [_, height, depth] if depth > 1 => format!("{x}, {}, {}", row.rem_euclid(height), row.div_euclid(height)),
            _ => format!("{x}, {row}"),
        }
    }

    /// An element's coordinates, or `element 7` in plain data.
    pub fn element_name(&self, element: i64) -> String {
        match self.extent[0] as i64 {
            width @ 1.. if self.is_picture => self.coordinates([element.rem_euclid(width), element.div_euclid(width)]),
            _ => format!("element {element}"),
        }
    }

    /// The size without the padding, with any slices below one another.
    pub fn flat_size(&self) -> [usize; 2] {
        [self.extent[0] - 2 * self.pad, (self.extent[1] - 2 * self.pad) * self.extent[2]]
    }

    /// The pixel of [`Self::flat_size`] that a byte is in.
    pub fn pixel(&self, byte: usize) -> [usize; 2] {
        let [x, y, z] = self.position(byte);
        [x, z * (self.extent[1] - 2 * self.pad) + y]
    }

    /// The first byte of a lane of such a pixel, or of its last lane if it has fewer.
    pub fn byte_of(&self, [x, y]: [usize; 2], lane: usize) -> usize {
        let rows = (self.extent[1] - 2 * self.pad).max(1);
        let element = (y / rows * self.extent[1] + y % rows + self.pad) * self.extent[0] + x + self.pad;
        self.samples(element).take(lane + 1).last().map_or(0, |sample| sample.start)
    }

    /// The byte that one of ours was converted from, if this is a copy of a picture in another format or size.
    pub fn byte_in(&self, source: &Self, byte: usize) -> usize {
        let layout = |shape: &Self| (shape.extent, shape.element_bytes, shape.is_planar);
        if !self.is_picture || !source.is_picture || layout(self) == layout(source) {
            return byte;
        }
        let (pixel, ours, theirs) = (self.pixel(byte), self.flat_size(), source.flat_size());
        let scaled = |axis: usize| ((2 * pixel[axis] + 1) * theirs[axis] / (2 * ours[axis])).min(theirs[axis] - 1);
        source.byte_of([0, 1].map(scaled), self.element_at(byte)[1])
    }

    /// True if an element is at least `border` columns and rows away from the edges.
    pub fn is_inside(&self, element: usize, border: [usize; 2]) -> bool {
        let [width, height, _] = self.extent;
        let is_inside = |at: usize, side: usize, border: usize| at >= border && at + border < side;
        is_inside(element % width, width, border[0]) && is_inside(element / width % height, height, border[1])
    }
}
