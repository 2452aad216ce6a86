//! What is known of a resource's memory, and the view that follows from that and from the user's corrections.

use serde::{Deserialize, Serialize};

use super::{MemoryFocus, MemoryView};
use crate::lang::{Member, Numeric, Type};
use crate::media::{Channels, Layout, Sample, Size};

/// A struct may hold a large array.
const MOST_COLUMNS: usize = 256;
/// So few values for each pixel are more often interleaved channels than planes.
const MOST_CHANNELS: usize = 4;

/// One scalar of an element.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Empty if the element is a scalar.
    pub name: String,
    pub scalar: Numeric,
    /// The offset of the first element's scalar in the memory.
    pub offset: usize,
}

impl Column {
    pub fn all_of(element: &Type) -> impl Iterator<Item = Self> + use<> {
        element.members().into_iter().flat_map(|member| {
            let Member { ref name, numeric, count, .. } = member;
            let column = |(lane, offset): (usize, usize)| {
                let name = match count * numeric.lanes {
                    1 => name.clone(),
                    ..=4 if count == 1 => {
                        format!("{name}.{}", ["x", "y", "z", "w"][lane]).trim_start_matches('.').to_owned()
                    }
                    _ => format!("{name}[{lane}]"),
                };
                Self { name, scalar: numeric.scalar(), offset }
            };
            member.scalar_offsets().enumerate().map(column).collect::<Vec<_>>()
        })
    }

    /// The columns of a pixel, from red on. `offset` gives the offset of each channel.
    pub fn of_channels(scalar: Numeric, lanes: usize, offset: impl Fn(usize) -> usize) -> Vec<Self> {
        let name = |lane: usize| if lanes == 1 { "" } else { ["r", "g", "b", "a"][lane] };
        (0..lanes).map(|lane| Self { name: name(lane).to_owned(), scalar, offset: offset(lane) }).collect()
    }
}

/// The channels of a planar picture lie a whole plane apart. Any other memory is one plane.
pub(super) fn planes(columns: &[Column], stride: usize) -> usize {
    columns.iter().filter(|column| column.offset >= stride).count() + 1
}

/// The user's corrections of how a resource is shown. What is `None` stays as it is declared or guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Interpretation {
    /// A scalar or vector type of OpenCL C, or the struct that a kernel reads it as.
    #[serde(rename = "type")]
    pub element: Option<String>,
    /// The name of the one column that the picture shows.
    pub member: Option<String>,
    pub width: Option<usize>,
    /// If only one of the height and the depth is given, the other takes up the rest of the memory.
    pub height: Option<usize>,
    pub depth: Option<usize>,
    /// Each pixel's values lie side by side, and not in one plane after another.
    pub depth_innermost: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeclaredMemory {
    pub name: String,
    pub bytes: usize,
    /// The name of an element's type, or of a pixel's format.
    pub element: String,
    pub columns: Vec<Column>,
    /// The distance from one element to the next, in bytes.
    pub stride: usize,
    /// Includes the padding.
    pub count: usize,
    /// Without the padding. `None` if the elements are only a list.
    pub extent: Option<[usize; 3]>,
    pub pad: usize,
    /// `None` for a struct or a long vector, of which one column is shown.
    pub channels: Option<Channels>,
    /// The stored value of white, if it is not the usual one of the type.
    pub white: Option<f64>,
    /// The struct that a kernel's pointer reads it as, if that is not its element.
    pub record: Option<Type>,
    /// Its name says that its values are labels.
    pub is_named_as_labels: bool,
    /// The sizes of the pictures and ranges around it, the likeliest first.
    pub likely_sizes: Vec<Size>,
}

/// An extent, and whether the depth is innermost.
type Arrangement = ([usize; 3], bool);

impl DeclaredMemory {
    /// As many elements as fit. They are single bytes if the type's layout is not known.
    pub fn data(name: &str, element: &Type, bytes: usize) -> Self {
        let columns: Vec<Column> = Column::all_of(element).take(MOST_COLUMNS).collect();
        let stride = element.bytes().filter(|stride| (1..=bytes).contains(stride) && !columns.is_empty());
        let Some(stride) = stride else { return Self::data(name, &Numeric::BYTE.into(), bytes.max(1)) };
        let lanes = element.numeric().map(|numeric| numeric.lanes).filter(|lanes| *lanes <= MOST_CHANNELS);
        Self {
            name: name.to_owned(),
            bytes,
            element: element.to_string(),
            columns,
            stride,
            count: bytes / stride,
            extent: None,
            pad: 0,
            channels: lanes.map(|lanes| if lanes == 1 { Channels::Gray } else { Channels::Rgb }),
            white: None,
            record: None,
            is_named_as_labels: false,
            likely_sizes: Vec::new(),
        }
    }

    pub fn frame(layout: Layout) -> Self {
        let is_float = layout.sample == Sample::F32;
        let scalar = Numeric { float: is_float, signed: is_float, bytes: layout.sample.bytes(), lanes: 1 };
        Self {
            columns: Column::of_channels(scalar, layout.channels.count(), |lane| lane * scalar.bytes),
            extent: Some([layout.size.width, layout.size.height, 1]),
            channels: Some(layout.channels),
            ..Self::data("", &Numeric { lanes: layout.lanes(), ..scalar }.into(), layout.bytes())
        }
    }

    /// Takes note of the types of the pointers that it is bound to. With `is_guess`, a list of scalars gives way to
    /// their struct.
    pub fn pointed_to_as<'a>(self, mut types: impl Iterator<Item = &'a Type>, is_guess: bool) -> Self {
        match types.find(|element| element.is_record() && element.to_string() != self.element) {
            Some(record) if is_guess && self.extent.is_none() => self.retyped(record),
            record => Self { record: record.cloned(), ..self },
        }
    }

    /// Rows keep their bytes, since their length is the surer part of what is known. Structs are only a list.
    fn retyped(&self, element: &Type) -> Self {
        let data = Self::data(&self.name, element, self.bytes);
        let extent = self.extent.filter(|_| !element.is_record()).and_then(|[width, height, depth]| {
            let width = (width + 2 * self.pad) * self.stride / data.stride;
            let rows = (height + 2 * self.pad) * planes(&self.columns, self.stride);
            Some([width, data.count.checked_div(width * depth).filter(|most| *most > 0)?.min(rows), depth])
        });
        Self { extent, is_named_as_labels: self.is_named_as_labels, likely_sizes: self.likely_sizes.clone(), ..data }
    }

    /// `None` if nothing tells that the elements are a picture or a volume.
    fn likely_arrangement(&self) -> Option<Arrangement> {
        let sizes = || self.likely_sizes.iter().filter(|size| size.width > 1 && size.height > 1);
        let depth_for = |size: &Size| self.count.is_multiple_of(size.area()).then(|| self.count / size.area());
        let Some(extent @ [across, down, depth]) =
            self.extent.filter(|extent| self.pad > 0 || extent[1] * extent[2] > 1)
        else {
            let size =
                sizes().find(|size| size.area() == self.count).or(sizes().find(|size| depth_for(size).is_some()));
            let guessed = size.and_then(|size| Some([size.width, size.height, depth_for(size)?]));
            let guessed = guessed.map(|extent| (extent, (2..=MOST_CHANNELS).contains(&extent[2])));
            return guessed.or(self.extent.filter(|[width, ..]| *width <= Size::LONGEST_SIDE).map(|row| (row, false)));
        };
        // A volume may be declared as `[depth, width, height]`, or as a picture with its planes or its pixels in a row.
        let as_volume = |size: &Size| {
            let slices = depth_for(size).filter(|slices| *slices > MOST_CHANNELS && self.pad == 0)?;
            let is_innermost = match depth {
                1 if across == size.width => false,
                1 if down == size.height || down == size.area() => true,
                _ if [down, depth] == [size.width, size.height] && across != size.width => true,
                _ => return None,
            };
            Some(([size.width, size.height, slices], is_innermost))
        };
        Some(sizes().find_map(as_volume).unwrap_or((extent, false)))
    }

    /// The sides that the user has given, cut down to what the memory holds.
    fn corrected_extent(&self, [width, _, depth]: [usize; 3], wanted: &Interpretation) -> [usize; 3] {
        let width = wanted.width.unwrap_or(width + 2 * self.pad).clamp(1, self.count.min(Size::LONGEST_SIDE));
        let rows = self.count / width;
        let depth = wanted.depth.or(wanted.height.map(|height| rows / height.max(1))).unwrap_or(depth).clamp(1, rows);
        let most = if depth == 1 { self.count.div_ceil(width) } else { rows / depth };
        [width, wanted.height.unwrap_or(most).clamp(1, most), depth]
    }

    pub fn view(&self, focus: &MemoryFocus) -> MemoryView {
        let wanted = focus.interpretations.get(&self.name).cloned().unwrap_or_default();
        let named = |name: &str| {
            let record = self.record.clone().filter(|record| record.to_string() == name);
            Some(record.unwrap_or_else(|| Type::named(name)))
                .filter(|found| found.bytes().is_some_and(|bytes| bytes <= self.bytes))
        };
        let retyped = wanted.element.as_deref().and_then(named).map(|element| self.retyped(&element));
        let memory = retyped.as_ref().unwrap_or(self);

        let likely = memory.likely_arrangement();
        let square = (1 << memory.count.next_power_of_two().ilog2().div_ceil(2)).min(Size::LONGEST_SIDE);
        let (mut extent, is_innermost) = likely.unwrap_or(([square, memory.count.div_ceil(square), 1], false));
        let is_reshaped = [wanted.width, wanted.height, wanted.depth] != [None; 3];
        if is_reshaped {
            extent = memory.corrected_extent(extent, &wanted);
        }
        let pad = if is_reshaped { 0 } else { memory.pad };
        let [width, height, depth] = [extent[0] + 2 * pad, extent[1] + 2 * pad, extent[2]];

        let member = memory.columns.iter().position(|column| Some(&column.name) == wanted.member.as_ref());
        let (lanes, channels) = match (member, memory.channels) {
            (None, Some(channels)) => (0..memory.columns.len(), channels),
            _ => (member.unwrap_or(0)..member.unwrap_or(0) + 1, Channels::Gray),
        };
        let scalar = memory.columns[lanes.start].scalar;
        let has_white = !scalar.signed && scalar.bytes <= 2;
        let usual_white = if scalar.float { Some(1.0) } else { has_white.then(|| scalar.range()[1] as f64) };
        let is_as_declared =
            retyped.is_none() && member.is_none() && pad == memory.pad && Some(extent) == memory.extent;
        let mut view = MemoryView {
            resource: self.name.clone(),
            moment: String::new(),
            declared_element: self.element.clone(),
            record: self.record.as_ref().map(Type::to_string),
            element: memory.element.clone(),
            columns: memory.columns.clone(),
            stride: memory.stride,
            count: memory.count,
            has_all_channels: memory.channels.is_some(),
            is_labels: memory.is_named_as_labels && !scalar.float && lanes.len() == 1,
            lanes,
            channels,
            white: memory.white.or(usual_white),
            extent,
            steps: [1, width, width * height],
            first: pad * width + pad,
            is_depth_innermost: false,
            is_order_open: depth > 1 && wanted.depth_innermost.is_none(),
            is_list: likely.is_none() && !is_reshaped,
            is_declared_picture: is_as_declared && depth == 1,
            is_scaled: false,
            axis: focus.axis,
            cursor: [0; 3],
            marked: None,
        };
        if depth > 1 {
            view.set_order(wanted.depth_innermost.unwrap_or(is_innermost));
        }
        // No texture is longer, so only the table shows the rest.
        view.extent = extent.map(|side| side.min(Size::LONGEST_SIDE));
        view.is_order_open &= view.extent == extent;
        view.move_to(focus);
        view
    }
}
