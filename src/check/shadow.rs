//! Lays out the shadow memory with which `races.h` finds races.
//!
//! The layout depends on how the kernel uses its memory. It is made from a guess, or from the kernel's earlier launches.
//! Each run surveys the accesses, and one that the layout did not suit is repeated.

use super::checks::races;
use super::instrument::Instrumented;
use super::log::{Log, Region};
use super::pacing::Allowance;
use crate::compute::{Access, Coverage, Device, Launch, ParameterKind};
use crate::lang::Space;

/// The classes of access.
pub const PLAIN_READS: i32 = 1;
pub const PLAIN_WRITES: i32 = 2;
pub const ATOMIC_READS: i32 = 4;
pub const ATOMIC_WRITES: i32 = 8;
pub const WRITES: i32 = PLAIN_WRITES | ATOMIC_WRITES;
pub const ALL_CLASSES: i32 = PLAIN_READS | ATOMIC_READS | WRITES;
/// Two work-items have written one sample of the output.
pub const HAS_TWO_WRITERS: i32 = 1 << 8;
/// A shadow takes 26 bits for a work-item's number.
pub const MOST_ITEMS: usize = (1 << 26) - 1;
/// The words of the largest cell, which may lie across the end of a window.
pub const MOST_CELL_WORDS: usize = 8;
/// A larger shadow is covered in several launches.
const MOST_BYTES: u64 = 1 << 30;

/// The classes of a region's accesses, and above them the low four bits of every offset and size, all or-ed together.
/// Above those comes [`HAS_TWO_WRITERS`].
#[derive(Clone, Copy, Default)]
pub struct Usage(pub i32);

impl Usage {
    fn new(classes: i32, bytes: usize) -> Self {
        Self(classes | (bytes as i32 & 15) << 4)
    }

    pub fn has(self, classes: i32) -> bool {
        self.0 & classes != 0
    }

    /// Of the largest pieces that no access splits.
    fn piece_shift(self) -> i32 {
        (self.0 >> 4 | 16).trailing_zeros() as i32
    }
}

#[derive(Clone, Copy, Default)]
struct SurveyedRegion {
    usage: Usage,
    bytes: i64,
    write_intervals: u32,
}

/// What the launches of one kernel have shown so far.
#[derive(Default)]
pub struct Survey {
    /// Empty before the first launch.
    regions: Vec<SurveyedRegion>,
    pub allowed: Allowance,
}

impl Survey {
    pub fn add(&mut self, program: &Instrumented, log: &Log) {
        self.regions.resize(program.sites.region_count(), Default::default());
        for (known, region) in self.regions.iter_mut().zip(&log.regions) {
            known.usage.0 |= region.survey;
            known.write_intervals |= region.surveyed_intervals;
            known.bytes = region.bytes;
        }
        self.allowed = Allowance(log.allowed);
    }

    /// True if no work-group can see what another does, so that one can run alone.
    pub fn has_independent_groups(&self, launch: &Launch) -> bool {
        (0..launch.memory.len()).all(|memory| {
            let classes = launch
                .arguments_of(memory)
                .filter_map(|at| self.regions.get(at))
                .fold(0, |all, known| all | known.usage.0);
            !Usage(classes).has(WRITES) || classes & ALL_CLASSES == PLAIN_WRITES
        })
    }

    /// Gives each region's `survey` what is known or likely of it.
    fn expect(&self, log: &mut Log, program: &Instrumented, launch: &Launch) {
        let atomics = if program.features.has_atomics { ATOMIC_READS | ATOMIC_WRITES } else { 0 };
        for (index, region) in log.regions[..program.sites.region_count()].iter_mut().enumerate() {
            let variable = program.sites.variable_region(index);
            let of_parameter = || launch.parameters.get(index)?.numeric().map(|numeric| numeric.size());
            let bytes = variable.map_or_else(of_parameter, |variable| variable.data_type.element().bytes());
            let is_covered = launch.memory_of(index).is_some_and(|memory| memory.coverage == Coverage::Required);
            let usage = match self.regions.get(index) {
                Some(&SurveyedRegion { usage, bytes, .. }) => {
                    region.bytes = variable.map_or(region.bytes, |_| bytes.max(region.bytes));
                    usage
                }
                None if region.is_in(Space::Local) => {
                    Usage::new(PLAIN_READS | PLAIN_WRITES | atomics, bytes.unwrap_or(4))
                }
                None if is_covered || launch.output == Some(index) => {
                    let reads = if is_covered { 0 } else { PLAIN_READS };
                    Usage::new(PLAIN_WRITES | reads, bytes.unwrap_or(region.element_bytes as usize))
                }
                None => Usage::default(),
            };
            region.survey = usage.0;
            region.write_intervals = self.regions.get(index).map_or(!0, |known| known.write_intervals);
        }
    }
}

/// True if the record of the output's writers tells all that there is to know of races on the argument `at`: it is only
/// written, and each of its bytes by one work-item, or else it is an image.
fn is_settled_by_writers(program: &Instrumented, launch: &Launch, at: usize, usage: Usage) -> bool {
    let Some(output) = launch.memory_of(at).filter(|_| launch.output == Some(at)) else { return false };
    let shape = &output.shape;
    let is_claimed = !shape.is_planar
        && !program.features.has_copies
        && output.contents.bytes() == shape.count() * shape.element_bytes
        && 1 << usage.piece_shift() >= shape.sample_bytes();
    launch.parameters[at].kind == ParameterKind::Image(Access::Write)
        || (is_claimed && usage.0 & (ALL_CLASSES | HAS_TWO_WRITERS) == PLAIN_WRITES)
}

/// Gives cells to the regions whose `survey` calls for them, and returns the words that they take.
fn lay_out(log: &mut Log, program: &Instrumented, launch: &Launch) -> i64 {
    let finds_races = races::why_off(program, launch).is_none();
    let mut total = 0;
    let mut add =
        |regions: &mut [Region], members: &[usize], bytes: i64, copies: usize, is_wanted: &dyn Fn(Usage) -> bool| {
            let usage = Usage(members.iter().fold(0, |all, &index| all | regions[index].survey));
            let classes = if finds_races && is_wanted(usage) { usage.0 & ALL_CLASSES } else { 0 };
            let (piece_shift, first_word) = (usage.piece_shift(), total);
            let pieces = (bytes + (1 << piece_shift) - 1) >> piece_shift;
            let words = pieces * 2 * i64::from(classes.count_ones());
            for &index in members {
                let group_words = if regions[index].is_in(Space::Local) { words } else { 0 };
                regions[index] = Region { classes, piece_shift, first_word, group_words, pieces, ..regions[index] };
            }
            total += words * copies as i64;
        };
    for (index, memory) in launch.memory.iter().enumerate() {
        let members: Vec<usize> = launch.arguments_of(index).collect();
        let is_wanted = |usage: Usage| {
            usage.has(WRITES) && !members.iter().all(|&at| is_settled_by_writers(program, launch, at, usage))
        };
        add(&mut log.regions, &members, memory.contents.bytes() as i64, 1, &is_wanted);
    }
    for index in (0..program.sites.region_count()).filter(|&index| launch.memory_of(index).is_none()) {
        let region = log.regions[index];
        if region.is_in(Space::Local) {
            add(&mut log.regions, &[index], region.bytes, launch.range.groups(), &|_| true);
        } else if region.is_in(Space::Global) {
            add(&mut log.regions, &[index], region.bytes, 1, &|usage| usage.has(WRITES));
        }
    }
    if let Some((at, output)) = launch.output.and_then(|at| Some((at, launch.memory_of(at)?))) {
        let has_whole_stores = output.image.is_some()
            || (1usize << log.regions[at].piece_shift).is_multiple_of(output.shape.element_bytes);
        log.claimed_lanes = if output.shape.is_planar {
            0
        } else if has_whole_stores {
            1
        } else {
            log.lanes
        };
    }
    total
}

/// Returns the first word and the number of words of each run that is needed to cover the shadow.
pub fn plan(log: &mut Log, program: &Instrumented, launch: &Launch, survey: &Survey, device: &Device) -> Vec<[i64; 2]> {
    survey.expect(log, program, launch);
    let total = lay_out(log, program, launch);
    log.regions[..program.sites.region_count()].iter_mut().for_each(|region| region.survey = 0);
    let most = (MOST_BYTES.min(device.max_buffer_bytes / 2).min(device.memory_bytes / 8) / 8) as i64;
    (0..total.max(1)).step_by(most as usize).map(|first| [first, most.min(total - first)]).collect()
}

/// True if a run's layout had room for all that the run did.
pub fn was_enough(log: &Log, program: &Instrumented, launch: &Launch) -> bool {
    let mut needed = Box::new(*log);
    lay_out(&mut needed, program, launch);
    let is_enough = |(had, needed): (&Region, &Region)| {
        let has_room =
            had.piece_shift <= needed.piece_shift && (had.pieces << had.piece_shift) >= had.origin + had.bytes;
        let has_intervals = had.surveyed_intervals & !had.write_intervals == 0;
        needed.classes == 0 || (needed.classes & !had.classes == 0 && has_room && has_intervals)
    };
    log.claimed_lanes >= needed.claimed_lanes
        && log.regions[..program.sites.region_count()].iter().zip(&needed.regions).all(is_enough)
}
