//! The record that an instrumented kernel fills in. Its structs have the layouts of those in `log.h`.

use bytemuck::{Pod, Zeroable};

use super::instrument::{Instrumented, SiteNumber};
use crate::compute::{ImageKind, NdRange, ParameterKind};
use crate::lang::Space;
use crate::media::Size;
use crate::pipeline::BoundDispatch;

pub const MOST_READS: usize = 4096;
pub const MOST_REGIONS: usize = 512;
/// For faults, and as many again for warnings.
pub const RECORDS: usize = 32;
/// So many bytes lie before an output buffer, and after it, to catch stores that only Clang would have shown.
const MARGIN_BYTES: usize = 1 << 18;
const FIRST_ALLOWANCE: [u32; 2] = [4, 1024];

/// The parts that can follow the log in its buffer.
#[derive(Clone, Copy)]
pub enum Section {
    /// For each pixel, a bit for each record of a fault.
    Marks,
    /// A plane of second writers, and then the writers of each of four lanes.
    Writers,
    /// 16 bytes for each pixel.
    Watch,
    /// Four words for each work-group.
    Votes,
    Events,
    Shadow,
    /// Copies of a counter for each site.
    Counts,
    /// A word for each work-item.
    Costs,
}

/// The memory of an argument or of a variable.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Region {
    pub bytes: i64,
    /// In the shadow memory, and for local memory that of the first work-group. Negative for none.
    pub first_cell: i64,
    pub space: i32,
    /// 0 for plain data.
    pub row_bytes: i32,
    pub element_bytes: i32,
    pub is_writable: i32,
    /// The low bits of every offset and size that the survey saw, or-ed together.
    pub alignment: i32,
    pub is_stored: i32,
}

impl Region {
    pub fn new(space: Space, bytes: usize, is_writable: bool) -> Self {
        Self {
            bytes: bytes as i64,
            first_cell: -1,
            space: space as i32,
            is_writable: is_writable.into(),
            ..Self::zeroed()
        }
    }

    pub fn of_argument(kind: ParameterKind, bytes: usize) -> Self {
        match kind {
            ParameterKind::Global { is_const } => Self::new(Space::Global, bytes, !is_const),
            ParameterKind::Local => Self::new(Space::Local, bytes, true),
            ParameterKind::Constant => Self::new(Space::Constant, bytes, false),
            _ => Self::new(Space::Private, 0, false),
        }
    }

    pub fn is_in(&self, space: Space) -> bool {
        self.space == space as i32
    }

    /// The column and row of a byte of a picture. Rows go on above and below.
    pub fn position(&self, offset: i64) -> Option<[i64; 2]> {
        let row_bytes = Some(i64::from(self.row_bytes)).filter(|bytes| *bytes > 0)?;
        Some([offset.rem_euclid(row_bytes) / i64::from(self.element_bytes.max(1)), offset.div_euclid(row_bytes)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordKind {
    WrittenTwice,
    NotFinite,
    /// Into an output buffer, where it may yet be overwritten.
    StoredNotFinite,
    ReadOutside,
    WriteOutside,
    Stray,
    OutsideArray,
    Race,
    Divergence,
    Unset,
    BadSampler,
    WrongImageType,
    Misaligned,
    Overflow,
    PartlyUnset,
    WholeCoordinates,
    NextRow,
}

const KINDS: [RecordKind; 17] = {
    use RecordKind::*;
    [
        WrittenTwice,
        NotFinite,
        StoredNotFinite,
        ReadOutside,
        WriteOutside,
        Stray,
        OutsideArray,
        Race,
        Divergence,
        Unset,
        BadSampler,
        WrongImageType,
        Misaligned,
        Overflow,
        PartlyUnset,
        WholeCoordinates,
        NextRow,
    ]
};

/// One cause of a fault or a warning, and an example of it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Record {
    key: i32,
    /// Those of all its cases, or-ed together.
    pub flags: i32,
    lowest_item: i32,
    /// The work-item that is to give the example.
    awaited_item: i32,
    site: i32,
    other_site: i32,
    pub item: i32,
    region: i32,
    pub values: [i64; 2],
}

impl Record {
    pub fn kind(&self) -> Option<RecordKind> {
        KINDS.get((self.key as usize >> 24).checked_sub(1)?).copied()
    }

    pub fn sites(&self) -> [SiteNumber; 2] {
        [SiteNumber(self.site), SiteNumber(self.other_site)]
    }

    pub fn region(&self) -> Option<usize> {
        usize::try_from(self.region).ok().filter(|region| *region < MOST_REGIONS)
    }
}

/// Work-items are counted from 1, along the whole range.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Log {
    /// Accesses that are out of bounds are redirected here.
    spare: [i32; 256],
    /// The offset of each [`Section`], or 0.
    pub sections: [i64; 8],
    /// The cells that the shadow section holds in this launch.
    pub first_shadowed: i64,
    pub shadowed_cells: i64,
    pub cells_per_group: i64,
    /// Of the picture at whose pixels faults are put.
    size: [i32; 2],
    sample_bytes: i32,
    lanes: i32,
    dimensions: i32,
    range: [i32; 3],
    group: [i32; 3],
    offset: [i32; 3],
    /// Indices of arguments, or -1.
    input: i32,
    output: i32,
    /// The bytes that lie before the output.
    margin: i32,
    /// Whether the writers of the output's pixels are recorded.
    claims: i32,
    pub traced: i32,
    pub reads: i32,
    /// The lowest work-item for which a search's condition holds.
    pub found: i32,
    /// The index of a site, an offset into its variable, and which of its runs, or -1 for the last.
    pub watched: i32,
    pub watched_offset: i32,
    pub watched_occurrence: i32,
    /// The room in each stream of events, and at least half of what the longest would need.
    pub event_words: i32,
    pub longest_stream: i32,
    pub warp_stride: i32,
    pub surveys: i32,
    checks_unset_locals: i32,
    groups_may_be_ordered: i32,
    /// There were more causes than records.
    pub has_lost_faults: i32,
    /// Strides of iterations: of the longest work-item, and of all together.
    pub allowed: [u32; 2],
    pub spent: [u32; 2],
    /// On a GPU, the first work-group that is to run and the one after the last, and whether the kernel held any back.
    pub part: [u32; 2],
    pub has_more_groups: i32,
    padding: i32,
    pub stopped_item: i32,
    pub stopped_site: i32,
    /// PoCL cannot tell a kernel the width of an `image1d_buffer_t`.
    widest_buffer_image: i32,
    pub records: [Record; 2 * RECORDS],
    pub regions: [Region; MOST_REGIONS],
    /// For each place, whether a linear read there was at other than whole coordinates.
    pub has_fraction: [u8; 4096],
    pub read_positions: [[i32; 2]; MOST_READS],
}

impl Log {
    pub fn new(program: &Instrumented, range: NdRange, arguments: impl Iterator<Item = Region>) -> Self {
        let numbers = |sizes: [usize; 3]| sizes.map(|size| size as i32);
        let mut log = Self {
            size: [1; 2],
            sample_bytes: 1,
            lanes: 1,
            dimensions: range.dimensions() as i32,
            range: numbers(range.global()),
            group: numbers(range.group()),
            offset: numbers(range.offset),
            input: -1,
            output: -1,
            found: i32::MAX,
            watched: -1,
            checks_unset_locals: (!program.limits.misses_local_stores).into(),
            groups_may_be_ordered: program.limits.groups_may_be_ordered.into(),
            allowed: FIRST_ALLOWANCE,
            records: [Record { lowest_item: i32::MAX, ..Record::zeroed() }; 2 * RECORDS],
            regions: [Region::new(Space::Private, 0, false); MOST_REGIONS],
            ..Self::zeroed()
        };
        log.regions.iter_mut().zip(arguments).for_each(|(region, argument)| *region = argument);
        // The kernel fills in their sizes.
        for (region, variable) in
            log.regions[program.sites.argument_regions..].iter_mut().zip(&program.sites.variable_regions)
        {
            *region = Region::new(variable.space, 0, true);
        }
        log
    }

    pub fn of_pass(program: &Instrumented, bound: &BoundDispatch) -> Self {
        let region = |(at, (bytes, kind)): (usize, (usize, &ParameterKind))| {
            let mut region = Region::of_argument(*kind, bytes);
            if let Some(shape) = bound.shape(at) {
                let planar = shape.picture().filter(|picture| picture.is_planar);
                region.element_bytes =
                    planar.map_or(shape.element_bytes(), |picture| picture.format.scalar().bytes) as i32;
                let width = shape.picture().map_or(0, |picture| picture.extent()[0] as i32);
                region.row_bytes = width.saturating_mul(region.element_bytes);
            }
            region
        };
        let size = traced_size(bound);
        let output = bound.output();
        let index = |argument: Option<usize>| argument.map_or(-1, |index| index as i32);
        // A kernel cannot tell which image it writes to, so it records writers only if it has just one, and that is the output.
        let images = bound.pass.bindings().filter(|binding| binding.may_write && binding.image.is_some()).count();
        let output_binding = bound.pass.output.and_then(|at| bound.pass.args[at].binding());
        let is_image = output_binding.is_some_and(|binding| binding.image.is_some());
        let buffer_images = bound.pass.bindings().filter(|binding| binding.image == Some(ImageKind::OneDBuffer));
        let buffer_images = buffer_images.map(|binding| &bound.executor.pipeline.resource(binding.id).shape);
        Self {
            size: [size.width as i32, size.height as i32],
            sample_bytes: output.map_or(1, |picture| picture.format.scalar().bytes as i32),
            lanes: output.map_or(1, |picture| picture.format.order.lanes() as i32),
            input: index(bound.pass.input),
            output: index(bound.pass.output),
            margin: margin_bytes(program, bound) as i32,
            claims: (output.is_some_and(|picture| !picture.is_planar) && images == usize::from(is_image)).into(),
            widest_buffer_image: buffer_images.map(|shape| shape.count() as i32).max().unwrap_or(0),
            ..Self::new(
                program,
                bound.dispatch.range,
                bound.argument_bytes().zip(bound.parameters()).enumerate().map(region),
            )
        }
    }

    /// A launch finds the lowest work-item with each fault, and in the next one that gives the example.
    pub fn for_next_launch(&self) -> Self {
        let records = self.records.map(|record| Record { awaited_item: record.lowest_item, ..record });
        Self { reads: 0, spent: [0; 2], surveys: 0, records, ..*self }
    }

    /// Each with its index, which for a fault is its bit among the marks.
    pub fn used_records(&self) -> impl Iterator<Item = (usize, RecordKind, &Record)> {
        self.records.iter().enumerate().filter_map(|(slot, record)| Some((slot, record.kind()?, record)))
    }

    pub fn has_faults(&self) -> bool {
        self.used_records().any(|(slot, ..)| slot < RECORDS)
    }
}

/// The picture at whose pixels a launch's faults are put: its output, with any slices below one another.
pub fn traced_size(bound: &BoundDispatch) -> Size {
    let of_output =
        bound.output().map(|picture| picture.extent()).map(|[width, height, depth]| Size::new(width, height * depth));
    of_output.unwrap_or(bound.executor.pipeline.input.size)
}

/// Relates the pixels of the stage's output to those of a pass's picture, which may be resized, padded, or in slices.
pub struct PixelMap {
    output: Size,
    /// Of one slice, without its padding.
    slice: Size,
    pad: usize,
    depth: usize,
}

impl PixelMap {
    pub fn new(bound: &BoundDispatch) -> Self {
        let output = bound.executor.pipeline.output_layout.size;
        match bound.output() {
            // The stage's picture is also a volume, with its slices below one another.
            Some(picture) if picture.frame.size == output => Self { output, slice: output, pad: picture.pad, depth: 1 },
            Some(picture) => Self { output, slice: picture.size, pad: picture.pad, depth: picture.depth },
            None => Self { output, slice: traced_size(bound), pad: 0, depth: 1 },
        }
    }

    /// The pixel of each slice, in the picture of [`traced_size`].
    pub fn in_pass(&self, (x, y): (usize, usize)) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Self { output, slice, pad, depth } = *self;
        let (x, y) = (x * slice.width / output.width + pad, y * slice.height / output.height + pad);
        (0..depth).map(move |z| (x, z * slice.height + y))
    }

    pub fn in_output(&self, (x, y): (usize, usize)) -> (usize, usize) {
        let Self { output, slice, pad, depth } = *self;
        let y = if depth > 1 { y % slice.height } else { y };
        let scaled = |at: usize, from: usize, to: usize| at.saturating_sub(pad).min(from - 1) * to / from;
        (scaled(x, slice.width, output.width), scaled(y, slice.height, output.height))
    }
}

/// Only a kernel that was instrumented from its tokens skips the margin.
pub fn margin_bytes(program: &Instrumented, bound: &BoundDispatch) -> usize {
    bound.margin(if program.no_front_end.is_some() && bound.is_instrumented() { MARGIN_BYTES } else { 0 })
}

/// Of a work-item as the log numbers them.
pub fn global_id(range: NdRange, item: i32) -> [usize; 3] {
    let [width, height, _] = range.global();
    let index = (item.max(1) - 1) as usize;
    let id = [index % width, index / width % height, index / width / height];
    [0, 1, 2].map(|axis| id[axis] + range.offset[axis])
}

/// Absent if the range has no such work-item.
pub fn item_number(range: NdRange, id: [usize; 3]) -> Option<i32> {
    let sizes = range.global();
    let index = |axis: usize| id[axis].checked_sub(range.offset[axis]).filter(|index| *index < sizes[axis]);
    Some(((index(2)? * sizes[1] + index(1)?) * sizes[0] + index(0)? + 1) as i32)
}

/// Such as `3, 4`, with the third number only if the range has one.
pub fn item_name(range: NdRange, item: i32) -> String {
    let id = global_id(range, item);
    id[..range.dimensions().max(2)].iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
