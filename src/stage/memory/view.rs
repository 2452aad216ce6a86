//! Which bytes of a resource each pixel of the shown picture stands for.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::declared::planes;
use super::{Column, Levels, MemoryFocus};
use crate::lang::Numeric;
use crate::media::{Channels, Image, Layout, Sample, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    X,
    Y,
    #[default]
    Z,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    pub fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }

    /// The axes that run across and down a slice.
    fn plane(self) -> [usize; 2] {
        [[2, 1], [0, 2], [0, 1]][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemoryLocation {
    pub resource: String,
    /// The offset in the resource's tightly packed memory.
    pub byte: usize,
}

/// A *position* is x, y and z in the whole volume. A *pixel* is across and down in the slice that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemoryView {
    pub resource: String,
    /// When the resource held this, such as `after blur`.
    pub moment: String,
    pub declared_element: String,
    /// The name of a struct that it can also be read as.
    pub record: Option<String>,
    /// The type or the format that it is read as.
    pub element: String,
    pub columns: Vec<Column>,
    /// The distance from one element to the next, in bytes.
    pub stride: usize,
    /// The number of elements, which are the table's rows.
    pub count: usize,
    /// Whether a picture can show all the columns at once.
    pub has_all_channels: bool,
    /// The columns that the picture shows. They have one type.
    pub lanes: Range<usize>,
    pub channels: Channels,
    /// `None` for wide or signed integers, which have no natural range.
    pub white: Option<f64>,
    /// Its values are likely to be labels.
    pub is_labels: bool,
    pub extent: [usize; 3],
    /// The distance to the next position along each axis, in elements.
    pub steps: [usize; 3],
    /// The element at position 0, 0, 0, which follows any padding.
    pub first: usize,
    pub is_depth_innermost: bool,
    /// It is a volume whose order the user has not given.
    pub is_order_open: bool,
    /// Nothing tells its width, so it is laid out in a square.
    pub is_list: bool,
    /// It is a flat picture, just as it is declared.
    pub is_declared_picture: bool,
    /// The shown frame has the stored values scaled by their `white`.
    pub is_scaled: bool,
    pub axis: Axis,
    /// The position that the slices go through.
    pub cursor: [usize; 3],
    /// The element that was picked.
    pub marked: Option<usize>,
}

impl MemoryView {
    pub fn is_volume(&self) -> bool {
        self.extent[2] > 1
    }

    /// Takes the slice and the mark from `focus`.
    pub fn move_to(&mut self, focus: &MemoryFocus) {
        self.marked = focus.marked_byte.and_then(|byte| self.element_holding(byte));
        self.slice_at(focus.axis, self.marked.and_then(|element| self.position_of(element)).or(focus.position));
    }

    /// Moves a second view to the part that the `main` one shows.
    pub fn follow(&mut self, main: Option<&Self>, focus: &MemoryFocus) {
        self.marked = None;
        self.slice_at(focus.axis, focus.position);
        if let Some(main) = main.filter(|main| main.is_volume() || main.marked.is_some()) {
            for axis in 0..if main.is_volume() { 3 } else { 2 } {
                self.cursor[axis] = (2 * main.cursor[axis] + 1) * self.extent[axis] / (2 * main.extent[axis]);
            }
        }
    }

    fn slice_at(&mut self, axis: Axis, position: Option<[usize; 3]>) {
        self.axis = if self.is_volume() { axis } else { Axis::Z };
        let position = position.unwrap_or(self.extent.map(|side| side / 2));
        self.cursor = [0, 1, 2].map(|axis| position[axis].min(self.extent[axis] - 1));
    }

    pub fn scalar(&self) -> Numeric {
        self.shown_columns()[0].scalar
    }

    pub fn shown_columns(&self) -> &[Column] {
        &self.columns[self.lanes.clone()]
    }

    /// The size of a slice.
    pub fn size(&self) -> Size {
        let [width, height] = self.axis.plane().map(|axis| self.extent[axis]);
        Size::new(width, height)
    }

    /// The frame that has a slice's values, unscaled.
    pub fn layout(&self) -> Layout {
        let sample = match self.scalar() {
            Numeric { signed: false, bytes: 1, .. } => Sample::U8,
            Numeric { signed: false, bytes: 2, .. } => Sample::U16,
            // Beside the white of 32 bits, any usual alpha would be transparent.
            Numeric { signed: false, bytes: 4, .. } if self.channels == Channels::Gray => Sample::U32,
            _ => Sample::F32,
        };
        Layout::new(self.size(), self.channels, sample)
    }

    /// Whether that frame rounds some of the values.
    pub fn is_rounded(&self) -> bool {
        let scalar = self.scalar();
        self.layout().sample == Sample::F32 && scalar.bytes >= if scalar.float { 8 } else { 4 }
    }

    pub fn levels(&self) -> Levels {
        let is_photograph = self.channels != Channels::Gray && self.layout().sample == Sample::U8;
        Levels { white: self.white, fits_small_values: !is_photograph }
    }

    /// The step that leaves a thumbnail no longer than this.
    pub fn step_for(&self, longest_side: usize) -> usize {
        self.size().width.max(self.size().height).div_ceil(longest_side)
    }

    /// The size of every `step`th pixel of every `step`th row.
    pub(super) fn sparse_size(&self, step: usize) -> Size {
        Size::new(self.size().width.div_ceil(step), self.size().height.div_ceil(step))
    }

    pub(super) fn value_in(&self, memory: &[u8], element: usize, lane: usize) -> Option<f64> {
        let Column { scalar, offset, .. } = self.shown_columns().get(lane)?;
        Some(scalar.decode(memory.get(element * self.stride + offset..)?.get(..scalar.bytes)?))
    }

    /// Every `step`th pixel of every `step`th row, from memory on the host. It is also the reference of the `slice` kernel.
    pub fn picture_of(&self, memory: &[u8], step: usize) -> Image {
        let value = |x: usize, y: usize, lane: usize| {
            self.value_in(memory, self.element_at(self.position_at([x, y].map(|at| (at * step) as i32))?)?, lane)
        };
        let layout = Layout { size: self.sparse_size(step), ..self.layout() };
        Image::from_fn(layout, |x, y, lane| value(x, y, lane).unwrap_or(0.0))
    }

    /// The distance to the next pixel across and down, in elements.
    pub(super) fn pixel_steps(&self) -> [usize; 2] {
        self.axis.plane().map(|axis| self.steps[axis])
    }

    /// `None` outside the picture.
    pub fn position_at(&self, pixel: [i32; 2]) -> Option<[usize; 3]> {
        let mut position = self.cursor;
        for (axis, at) in self.axis.plane().into_iter().zip(pixel) {
            position[axis] = usize::try_from(at).ok().filter(|at| *at < self.extent[axis])?;
        }
        Some(position)
    }

    /// The pixel that shows a position, once the slice goes through it.
    pub fn pixel_at(&self, position: [usize; 3]) -> [i32; 2] {
        self.axis.plane().map(|axis| position[axis] as i32)
    }

    /// `None` beyond the last element, since the last row may be short.
    pub fn element_at(&self, position: [usize; 3]) -> Option<usize> {
        let element = self.first + (0..3).map(|axis| position[axis] * self.steps[axis]).sum::<usize>();
        (element < self.count).then_some(element)
    }

    /// `None` for padding, and for an element that the extent leaves out.
    pub fn position_of(&self, element: usize) -> Option<[usize; 3]> {
        let mut rest = element.checked_sub(self.first)?;
        let mut position = [0; 3];
        for axis in if self.is_depth_innermost { [1, 0, 2] } else { [2, 1, 0] } {
            (position[axis], rest) = (rest / self.steps[axis], rest % self.steps[axis]);
        }
        (0..3).all(|axis| position[axis] < self.extent[axis]).then_some(position)
    }

    /// The first of an element's bytes that the picture shows.
    pub fn byte_of(&self, element: usize) -> usize {
        element * self.stride + self.shown_columns().iter().map(|column| column.offset).min().unwrap_or(0)
    }

    fn element_holding(&self, byte: usize) -> Option<usize> {
        let planes = planes(&self.columns, self.stride);
        Some(byte / self.stride).filter(|index| *index < planes * self.count).map(|index| index % self.count)
    }

    pub fn location_of(&self, pixel: [i32; 2]) -> Option<MemoryLocation> {
        let byte = self.byte_of(self.element_at(self.position_at(pixel)?)?);
        Some(MemoryLocation { resource: self.resource.clone(), byte })
    }

    /// The pixel of the element that holds a byte. `None` if that is in another slice, or in none.
    pub fn pixel_of(&self, byte: usize) -> Option<[i32; 2]> {
        let position = self.position_of(self.element_holding(byte)?)?;
        (position[self.axis as usize] == self.cursor[self.axis as usize]).then(|| self.pixel_at(position))
    }

    /// Its size and type, such as `640 × 480 × 64 ushort` or `256 × uint`.
    pub fn shape_words(&self) -> String {
        match self.extent {
            _ if self.is_list => format!("{} × {}", self.count, self.element),
            [width, height, 1] => format!("{width} × {height} {}", self.element),
            [width, height, depth] => format!("{width} × {height} × {depth} {}", self.element),
        }
    }

    /// What a label must say for the picture to be read rightly.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        if self.is_volume() {
            let [across, down] = self.axis.plane().map(|axis| Axis::ALL[axis].name());
            let turned = if self.axis == Axis::Z { String::new() } else { format!(" ({across} across, {down} down)") };
            words.push(format!("slice {} = {}{turned}", self.axis.name(), self.cursor[self.axis as usize]));
        }
        if self.lanes.len() < self.columns.len() {
            words.push(format!("member {}", self.shown_columns()[0].name));
        }
        words.push(self.shape_words());
        words.extend((self.element != self.declared_element).then(|| format!("declared {}", self.declared_element)));
        words.extend(self.white.filter(|_| self.is_scaled).map(|white| format!("scaled by its white of {white}")));
        words.extend(self.is_depth_innermost.then(|| "depth innermost".to_owned()));
        words.extend((self.is_list && self.extent[1] > 1).then(|| format!("in rows of {}", self.extent[0])));
        words
    }
}
