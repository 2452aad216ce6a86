//! The bytes of each argument that a launch has really read and written, from the maps of `footprint.h`.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::instrument::{Instrumented, SiteNumber};
use super::log::{Log, Section};
use super::runner::Completed;
use crate::compute::{Launch, Queue};
use crate::error::{Location, Result};

/// More are given as one range from the first to the last.
pub const MOST_RANGES: usize = 1 << 17;
/// A map is searched in blocks of this many flags, nearly all of which are uniform.
const BLOCK: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Footprint {
    pub argument: String,
    pub reads: Touched,
    pub writes: Touched,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Touched {
    /// In order, and counted from the argument's start. An image's rows have no padding.
    pub ranges: Vec<Range<u64>>,
    /// The ranges may hold bytes that were not touched.
    pub is_rough: bool,
    /// The first line that did it.
    pub location: Option<Location>,
}

/// Gives each memory argument a map of its reads and one of its writes, and returns the bytes that they take.
pub(super) fn plan(log: &mut Log, launch: &Launch) -> usize {
    let mut bytes = 0;
    for at in (0..launch.args.len()).filter(|at| launch.memory_of(*at).is_some()) {
        let region = &mut log.regions[at];
        let is_image = launch.memory_of(at).is_some_and(|memory| memory.image.is_some());
        let scalar_bytes = launch.parameters[at].numeric().map_or(1, |numeric| numeric.bytes);
        region.touch_shift =
            if is_image { region.element_bytes as usize } else { scalar_bytes }.trailing_zeros() as i32;
        region.touch_pieces = launch.argument_bytes(at).div_ceil(1 << region.touch_shift) as i64;
        (region.first_touch, region.touch_sites, region.has_plain_reads) = (bytes as i64, [i32::MAX; 2], 0);
        bytes += 2 * region.touch_pieces as usize;
    }
    bytes
}

/// The runs of flags that are set. `None` if there are too many.
fn runs(flags: &[u8]) -> Option<Vec<Range<usize>>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut add = |range: Range<usize>| {
        match runs.last_mut().filter(|last| last.end == range.start) {
            Some(last) => last.end = range.end,
            None => runs.push(range),
        }
        (runs.len() <= MOST_RANGES).then_some(())
    };
    for (block, start) in flags.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        if block == [1; BLOCK] {
            add(start..start + BLOCK)?;
        } else if block != [0; BLOCK] {
            (start..).zip(block).filter(|(_, flag)| **flag != 0).try_for_each(|(at, _)| add(at..at + 1))?;
        }
    }
    Some(runs)
}

pub(super) fn read(queue: &Queue, run: &Completed, program: &Instrumented, launch: &Launch) -> Result<Vec<Footprint>> {
    let mut footprints = Vec::new();
    for (at, region) in
        run.log.regions[..launch.args.len()].iter().enumerate().filter(|(_, region)| region.touch_pieces > 0)
    {
        let touched = |which: usize| -> Result<Touched> {
            if region.touch_sites[which] == i32::MAX {
                return Ok(Touched::default());
            }
            let first = (region.first_touch + which as i64 * region.touch_pieces) as usize;
            let flags = run.read::<u8>(queue, Section::Touches, first..first + region.touch_pieces as usize)?;
            let exact = runs(&flags);
            let is_set = |flag: &u8| *flag != 0;
            let hull = || {
                flags.iter().position(is_set).zip(flags.iter().rposition(is_set)).map(|(first, last)| first..last + 1)
            };
            let bytes = |pieces: usize| ((pieces as u64) << region.touch_shift).min(region.bytes as u64);
            Ok(Touched {
                is_rough: exact.is_none(),
                ranges: exact
                    .unwrap_or_else(|| hull().into_iter().collect())
                    .into_iter()
                    .map(|run| bytes(run.start)..bytes(run.end))
                    .collect(),
                location: program.sites.location(SiteNumber(region.touch_sites[which])),
            })
        };
        footprints.push(Footprint {
            argument: launch.parameters[at].name.clone(),
            reads: touched(0)?,
            writes: touched(1)?,
        });
    }
    Ok(footprints)
}
