//! The picture at whose pixels a launch's faults are shown, and the numbers of its work-items.

use crate::compute::{Launch, MemoryShape, NdRange};
use crate::media::Size;

/// For a launch with no picture. Work-items beyond it share its last row or column.
const LARGEST_RANGE: Size = Size::new(1 << 13, 1 << 13);

/// The launch's output, or else its input, or else its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Includes the padding, and has any slices below one another.
    pub size: Size,
    pub pad: usize,
    pub depth: usize,
}

impl Grid {
    pub fn of(launch: &Launch) -> Self {
        if let Some(memory) = launch.output.or(launch.input).and_then(|at| launch.memory_of(at)) {
            let [width, height, depth] = memory.shape.extent;
            return Self { size: Size::new(width, height * depth), pad: memory.shape.pad, depth };
        }
        let [columns, rows, slices] = launch.range.global();
        let width = columns.min(LARGEST_RANGE.width);
        let rows = if launch.range.dimensions() == 1 { columns.div_ceil(width) } else { rows };
        let rows = rows.min(LARGEST_RANGE.height);
        let depth = slices.min(LARGEST_RANGE.height / rows);
        Self { size: Size::new(width, rows * depth), pad: 0, depth }
    }

    pub fn position(self, pixel: usize) -> (usize, usize) {
        (pixel % self.size.width, pixel / self.size.width)
    }

    /// The pixel that stands for an element of other memory.
    pub fn pixel_of(self, shape: &MemoryShape, element: usize) -> usize {
        let Size { width, height } = self.size;
        if !shape.is_picture {
            return element * self.size.area() / shape.count();
        }
        let (columns, rows) = (shape.extent[0], shape.count() / shape.extent[0]);
        element / columns * height / rows * width + element % columns * width / columns
    }

    /// The pixel at which a work-item is shown.
    pub fn pixel_of_item(self, range: NdRange, [x, y, z]: [usize; 3]) -> usize {
        let Size { width, height } = self.size;
        // A third dimension runs through a volume's slices, or else through channels.
        let row = Some(y + z * (height / self.depth)).filter(|row| *row < height).unwrap_or(y);
        let (x, y) = if range.dimensions() == 1 { (x % width, x / width) } else { (x, row) };
        y.min(height - 1) * width + x.min(width - 1)
    }

    /// The global id that is a pixel's position.
    pub fn item_at(self, range: NdRange, pixel: usize) -> [usize; 3] {
        let ((x, y), rows) = (self.position(pixel), self.size.height / self.depth);
        if range.dimensions() == 1 { [pixel, 0, 0] } else { [x, y % rows, y / rows] }
    }
}

/// The log numbers work-items from 1, along the whole range.
pub fn global_id(range: NdRange, item: i32) -> [usize; 3] {
    let [width, height, _] = range.global();
    let index = (item.max(1) - 1) as usize;
    let id = [index % width, index / width % height, index / width / height];
    [0, 1, 2].map(|axis| id[axis] + range.offset[axis])
}

/// `None` if the range has no such work-item.
pub fn item_number(range: NdRange, id: [usize; 3]) -> Option<i32> {
    let sizes = range.global();
    let index = |axis: usize| id[axis].checked_sub(range.offset[axis]).filter(|index| *index < sizes[axis]);
    Some(((index(2)? * sizes[1] + index(1)?) * sizes[0] + index(0)? + 1) as i32)
}

/// The work-group of a work-item. They are counted from 0, along the whole range.
pub fn group_number(range: NdRange, item: i32) -> usize {
    let (id, sizes, group) = (global_id(range, item), range.global(), range.group());
    (0..3)
        .rev()
        .fold(0, |number, axis| number * (sizes[axis] / group[axis]) + (id[axis] - range.offset[axis]) / group[axis])
}

/// Such as `3, 4`, with the third number only if the range has one.
pub fn item_name(range: NdRange, item: i32) -> String {
    let id = global_id(range, item);
    id[..range.dimensions().max(2)].iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
