//! Finds out whether an unset value decides anything, by running the launch again with other garbage in its place.

use super::Evidence;
use crate::check::instrument::Sites;
use crate::check::log::{Log, RECORDS, Record};
use crate::check::observation::Observation;
use crate::check::sample_maps::{flag_bytes, flags};
use crate::compute::{Initialised, Launch, MemoryShape, Queue};
use crate::error::Result;

/// The first run has zeros. As a float these are a NaN and a huge number, and as an integer -1 and a large one.
const GARBAGE: [u8; 2] = [0xff, 0x7b];

/// Where an unset value is.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Variable(usize),
    Local(usize),
    /// One of the launch's memories.
    Memory(usize),
}

impl Origin {
    pub fn of(record: &Record, sites: &Sites, launch: &Launch) -> Self {
        let Some(region) = record.region() else { return Self::Variable(!record.region as usize) };
        match (sites.variable_region(region), launch.args.get(region).and_then(|arg| arg.memory())) {
            (Some(variable), _) => variable.unset.map_or(Self::Local(region), |[index, _]| Self::Variable(index)),
            (None, memory) => memory.map_or(Self::Local(region), |memory| Self::Memory(memory.index)),
        }
    }
}

/// The launch with `garbage` in each sample of a memory that nothing has written.
fn with_garbage(queue: &Queue, launch: &Launch, index: usize, garbage: u8) -> Result<Launch> {
    let mut launch = launch.clone();
    let memory = &mut launch.memory[index];
    let map = match &memory.initialised {
        Initialised::Partly(map) => queue.read::<u8>(map, 0..map.bytes())?,
        _ => vec![0; flags(&memory.shape)],
    };
    let mut bytes = queue.read::<u8>(&memory.contents, 0..memory.contents.bytes())?;
    let samples = bytes.chunks_mut(flag_bytes(&memory.shape)).zip(map);
    samples.filter(|(_, flag)| *flag == 0).for_each(|(sample, _)| sample.fill(garbage));
    memory.contents = queue.upload(&bytes)?;
    Ok(launch)
}

/// True if two results differ in a sample that has a meaning, and that is `written` if there is such a map.
fn differ(shape: &MemoryShape, [one, other]: [&[u8]; 2], written: Option<&[u8]>) -> bool {
    let is_written = |at: usize| written.is_none_or(|map| map[at / flag_bytes(shape)] != 0);
    let mut samples = (0..shape.count()).flat_map(|element| shape.samples(element));
    one != other && samples.any(|sample| sample.into_iter().any(|at| one[at] != other[at] && is_written(at)))
}

/// True if other garbage changes a result, makes another fault, or keeps a loop going.
pub fn decides(evidence: &Evidence, observation: &Observation, origin: Origin) -> Result<bool> {
    let (queue, launch) = (evidence.queue, evidence.launch);
    // Garbage is put into local memory only where that is shadowed.
    if !observation.has_one_window {
        return Ok(true);
    }
    for garbage in GARBAGE {
        let changed = if let Origin::Memory(index) = origin {
            with_garbage(queue, launch, index, garbage)?
        } else {
            launch.clone()
        };
        let run = observation.varied(&changed, |log: &mut Log| {
            log.garbage = garbage.into();
            match origin {
                Origin::Variable(index) => log.garbage_variable = index as i32,
                Origin::Local(region) => log.garbage_region = region as i32,
                Origin::Memory(_) => {}
            }
        })?;
        // A NaN that is stored shows in the results, and one in local memory may never be used.
        let is_new = |(slot, record): (usize, &Record)| {
            slot < RECORDS
                && observation.log.used_records().all(|(_, known)| known.key != record.key)
                && record.kind().is_some_and(|kind| !kind.constant.ends_with("NOT_FINITE"))
        };
        if run.log.stopped_item != 0 || run.log.used_records().any(is_new) {
            return Ok(true);
        }
        for (index, memory) in launch.memory.iter().enumerate().filter(|(index, _)| launch.may_write(*index)) {
            let [first, second] = [evidence.written.read(queue, index)?, run.written.read(queue, index)?];
            let map = observation.incomplete[index].as_ref().filter(|_| origin == Origin::Memory(index));
            let map = map.map(|map| queue.read::<u8>(map, 0..map.bytes())).transpose()?;
            if differ(&memory.shape, [&first, &second], map.as_deref()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
