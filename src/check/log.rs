//! The record that an instrumented kernel fills in. The device's structs are [made from these](super::header).

use bytemuck::{Pod, Zeroable};

use super::Grid;
use super::checks::{self, RecordKind};
use super::header::{DeviceType, device_struct};
use super::instrument::{Instrumented, SiteNumber};
use super::pacing::Allowance;
use crate::compute::{ImageKind, Launch, ParameterKind};
use crate::lang::Space;

pub const MOST_READS: usize = 4096;
pub const MOST_REGIONS: usize = 512;
/// For faults, and as many again for warnings.
pub const RECORDS: usize = 32;
/// Several copies of the profiler's counters keep work-groups from contending for them.
pub const COUNTER_COPIES: usize = 64;

pub const CONSTANTS: [(&str, i32); 4] = [
    ("CLSCOPE_MOST_READS", MOST_READS as i32),
    ("CLSCOPE_RECORDS", RECORDS as i32),
    ("CLSCOPE_COUNTER_COPIES", COUNTER_COPIES as i32),
    ("CLSCOPE_STREAM_HEADER", super::events::HEADER_WORDS as i32),
];

/// The parts that can follow the log in its buffer.
#[derive(Clone, Copy, Debug)]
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

const SECTIONS: [Section; 8] = {
    use Section::*;
    [Marks, Writers, Watch, Votes, Events, Shadow, Counts, Costs]
};

/// The offset of each [`Section`], or 0. On the device each is a field of the log.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Sections(pub [i64; SECTIONS.len()]);

impl DeviceType for Sections {
    fn declare(_: &str) -> String {
        SECTIONS.map(|section| i64::declare(&format!("{section:?}").to_lowercase())).join(" ")
    }
}

device_struct! {
    /// The memory of an argument or of a variable.
    struct Region as "clscope_region" {
        bytes: i64,
        /// In the shadow memory, and for local memory that of the first work-group. Negative for none.
        first_cell: i64,
        space: i32,
        /// 0 for plain data.
        row_bytes: i32,
        element_bytes: i32,
        is_writable: i32,
        /// The low bits of every offset and size that the survey saw, or-ed together.
        alignment: i32,
        is_stored: i32,
        is_loaded: i32,
        padding: i32,
    }
}

impl Region {
    fn new(space: Space, bytes: usize, is_writable: bool) -> Self {
        Self {
            bytes: bytes as i64,
            first_cell: -1,
            space: space as i32,
            is_writable: is_writable.into(),
            ..Self::zeroed()
        }
    }

    fn of_argument(launch: &Launch, at: usize) -> Self {
        let bytes = launch.argument_bytes(at);
        let mut region = match launch.parameters[at].kind {
            ParameterKind::Global { is_const } => Self::new(Space::Global, bytes, !is_const),
            ParameterKind::Local => Self::new(Space::Local, bytes, true),
            ParameterKind::Constant => Self::new(Space::Constant, bytes, false),
            _ => Self::new(Space::Private, 0, false),
        };
        if let Some(arg) = launch.args[at].memory() {
            let shape = &launch.memory[arg.index].shape;
            // With no type, the size of each access stands for an element's.
            region.element_bytes =
                if shape.scalar.is_none() && shape.element_bytes == 1 { 0 } else { shape.step_bytes() as i32 };
            region.row_bytes = if arg.part.is_some() { 0 } else { shape.row_bytes().try_into().unwrap_or(i32::MAX) };
        }
        region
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

device_struct! {
    /// One cause of a fault or a warning, and an example of it.
    struct Record as "clscope_record" {
        /// One more than the kind's number, above 24 bits that tell its causes apart.
        key: i32,
        /// Those of all its cases, or-ed together.
        flags: i32,
        lowest_item: i32,
        /// The work-item that is to give the example.
        awaited_item: i32,
        site: i32,
        other_site: i32,
        item: i32,
        region: i32,
        values: [i64; 2],
    }
}

impl Record {
    /// `None` if the record is not in use.
    pub fn kind(&self) -> Option<&'static RecordKind> {
        checks::record_kinds().nth((self.key as usize >> 24).checked_sub(1)?)
    }

    pub fn sites(&self) -> [SiteNumber; 2] {
        [SiteNumber(self.site), SiteNumber(self.other_site)]
    }

    pub fn region(&self) -> Option<usize> {
        usize::try_from(self.region).ok().filter(|region| *region < MOST_REGIONS)
    }
}

device_struct! {
    /// Work-items are counted from 1, along the whole range.
    struct Log as "clscope_log" {
        /// Accesses that are out of bounds are redirected here.
        spare: [i32; 256],
        sections: Sections,
        /// The cells that the shadow section holds in this launch.
        first_shadowed: i64,
        shadowed_cells: i64,
        cells_per_group: i64,
        /// The size of the launch's [`Grid`].
        width: i32,
        height: i32,
        /// The format of the output.
        sample_bytes: i32,
        lanes: i32,
        dimensions: i32,
        range: [i32; 3],
        group: [i32; 3],
        offset: [i32; 3],
        /// Indices of arguments, or -1.
        input: i32,
        output: i32,
        /// Whether the writers of the output's pixels are recorded.
        claims: i32,
        traced: i32,
        reads: i32,
        /// The lowest work-item for which a search's condition holds.
        found: i32,
        /// The index of a site, an offset into its variable, and which of its runs, or -1 for the last.
        watched: i32,
        watched_offset: i32,
        watched_occurrence: i32,
        /// The room in each stream of events, and at least half of what the longest would need.
        event_words: i32,
        longest_stream: i32,
        /// The profiler runs one work-group in so many, and records one of their warps in so many.
        group_stride: u32,
        warp_stride: i32,
        surveys: i32,
        checks_unset_locals: i32,
        groups_may_be_ordered: i32,
        /// There were more causes than records.
        has_lost_faults: i32,
        /// Some work-item touched a writable image at another pixel than that of its global id.
        shares_texels: i32,
        padding: i32,
        /// Strides of iterations: those of the longest work-item, and those of all together.
        allowed: [u32; 2],
        spent: [u32; 2],
        /// The first work-group that is to run and the one after the last.
        part: [u32; 2],
        stopped_item: i32,
        stopped_site: i32,
        /// PoCL cannot tell a kernel the width of an `image1d_buffer_t`.
        widest_buffer_image: i32,
        records: [Record; 2 * RECORDS],
        regions: [Region; MOST_REGIONS],
        /// For each line that has sites, whether a linear read there was at other than whole coordinates.
        has_fraction: [u8; 4096],
        read_positions: [[i32; 2]; MOST_READS],
    }
}

impl Log {
    pub fn new(program: &Instrumented, launch: &Launch) -> Self {
        let numbers = |sizes: [usize; 3]| sizes.map(|size| size as i32);
        let index = |argument: Option<usize>| argument.map_or(-1, |index| index as i32);
        let (range, size) = (launch.range, Grid::of(launch).size);
        let output = launch.output.and_then(|at| launch.memory_of(at));
        // A kernel cannot tell which image it writes to, so it records writers only if it has just one, and that is the output.
        let is_written_image = |&at: &usize| launch.memory[at].image.is_some() && launch.may_write(at);
        let written_images = (0..launch.memory.len()).filter(is_written_image).count();
        let claims = output
            .is_some_and(|output| !output.shape.is_planar && written_images == usize::from(output.image.is_some()));
        let images = launch.memory.iter().filter_map(|memory| memory.image);
        let buffer_widths = images.filter(|image| image.kind == ImageKind::OneDBuffer).map(|image| image.extent[0]);
        let mut log = Self {
            width: size.width as i32,
            height: size.height as i32,
            sample_bytes: output.map_or(1, |output| output.shape.sample_bytes() as i32),
            lanes: output.map_or(1, |output| output.shape.lanes() as i32),
            dimensions: range.dimensions() as i32,
            range: numbers(range.global()),
            group: numbers(range.group()),
            offset: numbers(range.offset),
            input: index(launch.input),
            output: index(launch.output),
            claims: claims.into(),
            found: i32::MAX,
            watched: -1,
            group_stride: 1,
            checks_unset_locals: (!program.limits.misses_local_stores).into(),
            groups_may_be_ordered: program.limits.groups_may_be_ordered.into(),
            allowed: Allowance::default().0,
            widest_buffer_image: buffer_widths.max().unwrap_or(0) as i32,
            records: [Record { lowest_item: i32::MAX, ..Record::zeroed() }; 2 * RECORDS],
            regions: [Region::new(Space::Private, 0, false); MOST_REGIONS],
            ..Self::zeroed()
        };
        for (region, at) in log.regions.iter_mut().zip(0..launch.args.len()) {
            *region = Region::of_argument(launch, at);
        }
        // The kernel fills in their sizes.
        for (region, variable) in
            log.regions[program.sites.argument_regions..].iter_mut().zip(&program.sites.variable_regions)
        {
            *region = Region::new(variable.space, 0, true);
        }
        log
    }

    /// A launch finds the lowest work-item with each fault, and in the next one that gives the example.
    pub fn for_next_launch(&self) -> Self {
        let records = self.records.map(|record| Record { awaited_item: record.lowest_item, ..record });
        Self { reads: 0, spent: [0; 2], surveys: 0, records, ..*self }
    }

    /// Each with its index, which for a fault is its bit among the marks.
    pub fn used_records(&self) -> impl Iterator<Item = (usize, &Record)> {
        self.records.iter().enumerate().filter(|(_, record)| record.key != 0)
    }

    pub fn has_faults(&self) -> bool {
        self.used_records().any(|(slot, _)| slot < RECORDS)
    }
}
