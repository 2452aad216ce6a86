//! Lays out the shadow memory with which `races.h` finds races.

use super::log::{Log, Region};
use crate::compute::{Arg, Device, Launch, ParameterKind};
use crate::lang::Space;

pub const CELL_BYTES: usize = 32;
/// A shadow takes 26 bits for a work-item's number.
pub const MOST_ITEMS: usize = (1 << 26) - 1;
/// A larger shadow is covered in several launches.
const MOST_BYTES: u64 = 384 << 20;

fn cells(region: &Region) -> i64 {
    let piece_bytes = 1 << (region.alignment | 16).trailing_zeros();
    (region.bytes + piece_bytes - 1) / piece_bytes
}

/// Gives cells to the regions that need them, after a survey. The result has the first cell and the number of cells of
/// each run.
pub fn plan(log: &mut Log, launch: &Launch, device: &Device) -> Vec<[i64; 2]> {
    let is_global_pointer = |at: usize| matches!(launch.parameters[at].kind, ParameterKind::Global { .. });
    let first_alias = |index: usize| {
        let Some(memory) = launch.args.get(index).and_then(Arg::memory) else { return index };
        (0..index).find(|&at| is_global_pointer(at) && launch.args[at].memory() == Some(memory)).unwrap_or(index)
    };
    let is_global = |log: &Log, index: usize| log.regions[index].is_in(Space::Global);
    let globals: Vec<usize> = (0..log.regions.len()).filter(|&index| is_global(log, index)).collect();
    for &index in &globals {
        let Region { alignment, is_stored, .. } = log.regions[index];
        let first = &mut log.regions[first_alias(index)];
        first.alignment |= alignment;
        first.is_stored |= is_stored;
    }
    let mut total = 0;
    for &index in &globals {
        let first = log.regions[first_alias(index)];
        let region = &mut log.regions[index];
        region.alignment = first.alignment;
        if first_alias(index) != index {
            region.first_cell = first.first_cell;
        } else if region.is_stored != 0 {
            region.first_cell = total;
            total += cells(region);
        }
    }
    log.cells_per_group = 0;
    for region in log.regions.iter_mut().filter(|region| region.is_in(Space::Local)) {
        region.first_cell = total + log.cells_per_group;
        log.cells_per_group += cells(region);
    }
    total += log.cells_per_group * launch.range.groups() as i64;
    let most = (MOST_BYTES.min(device.max_buffer_bytes / 2) / CELL_BYTES as u64) as i64;
    (0..total).step_by(most as usize).map(|first| [first, most.min(total - first)]).collect()
}
