//! The record that an instrumented kernel fills in. The device's structs are [made from these](super::header).

use bytemuck::{Pod, Zeroable};
use opencl3::memory::{CL_SIGNED_INT8, CL_SIGNED_INT32, CL_UNSIGNED_INT8, CL_UNSIGNED_INT32};

use super::Grid;
use super::checks::{self, RecordKind};
use super::header::{DeviceType, device_struct};
use super::instrument::{Instrumented, SiteNumber};
use super::pacing::Allowance;
use super::trace::Address;
use crate::compute::{Launch, ParameterKind};
use crate::lang::Space;

pub const MOST_READS: usize = 4096;
pub const MOST_REGIONS: usize = 512;
/// For faults, and as many again for warnings.
pub const RECORDS: usize = 32;
/// Several copies of the profiler's counters keep work-groups from contending for them.
pub const COUNTER_COPIES: usize = 64;

/// The async copies that a work-group may have in flight, each with an event of its own.
pub const MOST_COPIES: usize = 64;
/// In place of an address space, as in `work_items.h`.
const IMAGE_SPACE: i32 = 5;

pub const CONSTANTS: [(&str, i32); 5] = [
    ("CLSCOPE_MOST_COPIES", MOST_COPIES as i32),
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
    /// For each work-group, the arguments of its last two async copies or waits.
    Proposals,
    Events,
    /// Where the traced work-item has read its input.
    Positions,
    Shadow,
    /// An [`Agent`] for each work-item, each work-group and each sub-group.
    Agents,
    /// Which samples of the launch's memory have been written.
    Maps,
    /// Copies of a counter for each site.
    Counts,
    /// A word for each work-item.
    Costs,
    /// Which pieces of each argument are read, and which are written.
    Touches,
    /// The keys of the bytes whose writers are wanted, in order.
    Sought,
    /// Four words for the writer of each.
    Found,
    /// For each work-item, a hash of the addresses that it writes.
    Digests,
    /// For each work-item, the run of a statement at which a search's condition first holds.
    Matches,
}

const SECTIONS: [Section; 17] = {
    use Section::*;
    [
        Marks, Writers, Watch, Votes, Proposals, Events, Positions, Shadow, Agents, Maps, Counts, Costs, Touches,
        Sought, Found, Digests, Matches,
    ]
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
    /// What a work-item, a sub-group or a work-group has released and acquired, as `ordering.h` explains.
    struct Agent as "clscope_agent" {
        released: [u32; 4],
        released_to: u32,
        acquired: [u32; 2],
        times: [u32; 2],
        sub_group: u32,
        has_fenced: u32,
        forwards_releases: u32,
    }
}

device_struct! {
    /// The memory of an argument or of a variable.
    struct Region as "clscope_region" {
        bytes: i64,
        /// Where a sub-buffer begins in its buffer.
        origin: i64,
        /// Its cells in the shadow memory: the first, and for local memory the distance between two work-groups'.
        first_word: i64,
        group_words: i64,
        pieces: i64,
        /// Its place among the maps of samples, or for a private variable among the words of bits.
        first_flag: i64,
        samples: i64,
        /// Its place among the maps of `footprint.h`, and the pieces in each of its two.
        first_touch: i64,
        touch_pieces: i64,
        /// The [key](Address::key) of its first byte.
        first_key: i64,
        space: i32,
        /// 0 for plain data.
        row_bytes: i32,
        element_bytes: i32,
        is_writable: i32,
        /// What the kernel was seen to do with it, as [`Usage`](super::shadow::Usage) reads it.
        survey: i32,
        /// The classes of access that a cell has room for.
        classes: i32,
        /// The logarithms of the bytes that a cell stands for, and that a flag does.
        piece_shift: i32,
        sample_shift: i32,
        /// A read needs only to be in bounds.
        has_plain_reads: i32,
        /// Some of it may have no value.
        checks_reads: i32,
        /// It has none at all, and the launch may mean to start from its zeros.
        is_updated: i32,
        /// Of an image: floats, unsigned or signed integers.
        texel_class: i32,
        extent: [i32; 3],
        /// Of local memory: a bit for the line of each barrier, modulo 32, after which it is expected to be written,
        /// and after which it was.
        write_intervals: u32,
        surveyed_intervals: u32,
        /// The logarithm of the bytes in such a piece, and the lowest sites that have read and written one.
        touch_shift: i32,
        touch_sites: [i32; 2],
    }
}

impl Region {
    fn new(space: Space, bytes: usize, is_writable: bool) -> Self {
        Self { bytes: bytes as i64, space: space as i32, is_writable: is_writable.into(), ..Self::zeroed() }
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
            region.origin = arg.part.as_ref().map_or(0, |part| part.start as i64);
        }
        if let Some(image) = launch.memory_of(at).and_then(|memory| memory.image) {
            region = Self {
                space: IMAGE_SPACE,
                bytes: bytes as i64,
                extent: image.extent.map(|side| side as i32),
                ..region
            };
            region.element_bytes = (bytes / image.extent.iter().product::<usize>()) as i32;
            region.texel_class = match image.channel_type {
                CL_UNSIGNED_INT8..=CL_UNSIGNED_INT32 => 1,
                CL_SIGNED_INT8..=CL_SIGNED_INT32 => 2,
                _ => 0,
            };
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
        /// The words that the shadow section holds in this launch.
        first_shadowed: i64,
        shadowed_words: i64,
        /// The size of the launch's [`Grid`].
        width: i32,
        height: i32,
        /// The lanes of the output.
        lanes: i32,
        dimensions: i32,
        range: [i32; 3],
        group: [i32; 3],
        offset: [i32; 3],
        /// Indices of arguments, or -1.
        input: i32,
        output: i32,
        /// The planes in which the writers of the output's pixels are recorded.
        claimed_lanes: i32,
        traced: i32,
        reads: i32,
        traced_group: i32,
        /// Whether the traced work-item prints. Only one of its runs does.
        prints: i32,
        sought_keys: i32,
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
        warp_lanes: i32,
        /// The numbers of the first work-group's agent and of the first sub-group's.
        first_group_agent: u32,
        first_sub_group_agent: u32,
        /// For each atomic object, those whose releases it passes on.
        carried: [u32; 32],
        /// The variable, or else the region, whose bytes are `garbage` while they have no value. Negative for none.
        garbage_variable: i32,
        garbage_region: i32,
        garbage: i32,
        /// Some stores may go unseen, so a variable whose address is taken counts as set.
        misses_stores: i32,
        /// There were more causes than records.
        has_lost_faults: i32,
        /// There were more barriers, or more copies in flight, than can be told apart.
        has_run_out_of_time: i32,
        has_lost_copies: i32,
        /// Strides of iterations: those of the longest work-item, and those of all together.
        allowed: [u32; 2],
        spent: [u32; 2],
        /// The first work-group that is to run and the one after the last.
        part: [u32; 2],
        stopped_item: i32,
        stopped_site: i32,
        records: [Record; 2 * RECORDS],
        /// For each line that has sites, whether a linear read there was at other than whole coordinates.
        has_fraction: [u8; 4096],
        /// They come last, so that only those in use are transferred.
        regions: [Region; MOST_REGIONS],
    }
}

impl Log {
    pub fn new(program: &Instrumented, launch: &Launch) -> Self {
        let numbers = |sizes: [usize; 3]| sizes.map(|size| size as i32);
        let index = |argument: Option<usize>| argument.map_or(-1, |index| index as i32);
        let (range, size) = (launch.range, Grid::of(launch).size);
        let output = launch.output.and_then(|at| launch.memory_of(at));
        let mut log = Self {
            width: size.width as i32,
            height: size.height as i32,
            lanes: output.map_or(1, |output| output.shape.lanes() as i32),
            dimensions: range.dimensions() as i32,
            range: numbers(range.global()),
            group: numbers(range.group()),
            offset: numbers(range.offset),
            input: index(launch.input),
            output: index(launch.output),
            garbage_variable: -1,
            garbage_region: -1,
            misses_stores: program.sites.misses_stores(&launch.kernel).into(),
            watched: -1,
            group_stride: 1,
            allowed: Allowance::default().0,
            records: [Record { lowest_item: i32::MAX, ..Record::zeroed() }; 2 * RECORDS],
            regions: [Region::new(Space::Private, 0, false); MOST_REGIONS],
            ..Self::zeroed()
        };
        for (region, at) in log.regions.iter_mut().zip(0..launch.args.len()) {
            *region = Region::of_argument(launch, at);
        }
        // The kernel corrects their sizes.
        for (region, variable) in
            log.regions[program.sites.argument_regions..].iter_mut().zip(&program.sites.variable_regions)
        {
            *region = Region::new(variable.space, variable.data_type.bytes().unwrap_or(0), true);
        }
        for (index, region) in log.regions.iter_mut().enumerate() {
            region.first_key = Address::in_region(launch, index, 0).key();
        }
        log
    }

    /// A launch finds the lowest work-item with each fault, and in the next one that gives the example.
    pub fn for_next_launch(&self) -> Self {
        let records = self.records.map(|record| Record { awaited_item: record.lowest_item, ..record });
        Self { reads: 0, spent: [0; 2], carried: [0; 32], records, ..*self }
    }

    /// Each with its index, which for a fault is its bit among the marks.
    pub fn used_records(&self) -> impl Iterator<Item = (usize, &Record)> {
        self.records.iter().enumerate().filter(|(_, record)| record.key != 0)
    }

    pub fn has_faults(&self) -> bool {
        self.used_records().any(|(slot, _)| slot < RECORDS)
    }
}
