//! The maps of `unwritten.h`, which say for each sample of a launch's memory whether anything has written it, and
//! searches of samples on the device.

use super::instrument::Instrumented;
use super::log::Log;
use crate::compute::{Buffer, Coverage, Initialised, Kernel, Launch, MemoryShape, Queue};
use crate::error::Result;
use crate::lang::{Defines, Space};

/// The bytes that one flag stands for. A struct has a flag for each byte.
pub fn flag_bytes(shape: &MemoryShape) -> usize {
    shape.scalar.map_or(1, |scalar| scalar.bytes)
}

pub fn flags(shape: &MemoryShape) -> usize {
    shape.count() * shape.element_bytes / flag_bytes(shape)
}

/// Each memory that has a map, and where that begins.
pub struct MapLayout {
    pub starts: Vec<(usize, usize)>,
    pub bytes: usize,
}

/// Gives a map to the memory that may be read before it is written, or that may be left unwritten. Also says which
/// regions' reads are checked.
pub(super) fn plan(log: &mut Log, program: &Instrumented, launch: &Launch) -> MapLayout {
    let sees_stores = log.misses_stores == 0;
    let mut layout = MapLayout { starts: Vec::new(), bytes: 0 };
    for (index, region) in log.regions[..program.sites.region_count()].iter_mut().enumerate() {
        let bits = program.sites.variable_region(index).and_then(|variable| variable.unset);
        region.first_flag = bits.map_or(0, |[_, first_word]| first_word as i64);
        region.checks_reads = (sees_stores && (bits.is_some() || region.is_in(Space::Local))).into();
        region.has_plain_reads = (region.checks_reads == 0 && !region.is_in(Space::Global)).into();
    }
    for (index, memory) in launch.memory.iter().enumerate() {
        let lacks_values = !matches!(memory.initialised, Initialised::Fully);
        let has_map = lacks_values || (launch.may_write(index) && memory.coverage != Coverage::Optional);
        for at in launch.arguments_of(index) {
            let region = &mut log.regions[at];
            region.checks_reads = (lacks_values && sees_stores).into();
            region.has_plain_reads = (region.checks_reads == 0 && !launch.may_write(index)).into();
            region.is_updated = matches!(memory.initialised, Initialised::Not { is_updated: true }).into();
            region.sample_shift = flag_bytes(&memory.shape).ilog2() as i32;
            [region.first_flag, region.samples] =
                [layout.bytes, if has_map { flags(&memory.shape) } else { 0 }].map(|n| n as i64);
        }
        if has_map {
            layout.starts.push((index, layout.bytes));
            layout.bytes += flags(&memory.shape);
        }
    }
    layout
}

impl MapLayout {
    /// The maps that do not begin as zeros, each with its place. No kernel need write a picture's padding.
    pub fn first_contents(&self, queue: &Queue, launch: &Launch) -> Result<Vec<(usize, Buffer)>> {
        let mut contents = Vec::new();
        for &(index, start) in &self.starts {
            let shape = &launch.memory[index].shape;
            if let Initialised::Partly(map) = &launch.memory[index].initialised {
                contents.push((start, map.clone()));
            } else if shape.pad > 0 {
                let mut map = vec![0u8; flags(shape)];
                let border = (0..shape.count()).filter(|&element| !shape.is_inside(element, [shape.pad; 2]));
                border
                    .flat_map(|element| shape.samples(element))
                    .for_each(|sample| map[sample.start / flag_bytes(shape)] = 1);
                contents.push((start, queue.upload(&map)?));
            }
        }
        Ok(contents)
    }
}

pub fn search_kernel(queue: &Queue) -> Result<Kernel> {
    queue.program("find_sample.cl", &Defines::default())?.kernel("find_sample")
}

/// Which samples of some memory to look at.
#[derive(Clone, Copy)]
struct Samples {
    elements: usize,
    lanes: usize,
    used_lanes: usize,
    bytes: usize,
}

impl Samples {
    fn of(shape: &MemoryShape, bytes: usize) -> Self {
        let lanes = shape.element_bytes / flag_bytes(shape);
        let used_lanes = shape.scalar.map_or(lanes, |_| shape.used_lanes.min(lanes));
        if shape.is_planar {
            return Self { elements: shape.count() * used_lanes, lanes: 1, used_lanes: 1, bytes };
        }
        Self { elements: shape.count(), lanes, used_lanes, bytes }
    }

    /// True if the last byte of any has the `wanted` bits under `mask`.
    fn any(self, queue: &Queue, buffer: &Buffer, mask: u32, wanted: u32) -> Result<bool> {
        let kernel = search_kernel(queue)?;
        let found = queue.zeros(4)?;
        let [step, bytes, used] = [self.lanes * self.bytes, self.bytes, self.used_lanes].map(|n| n as i32);
        queue.run(
            &kernel,
            [self.elements, 1],
            &[buffer, &(self.elements as u64), &step, &bytes, &used, &mask, &wanted, &found],
        )?;
        Ok(queue.read::<i32>(&found, 0..1)?[0] != 0)
    }
}

pub fn has_unwritten(queue: &Queue, map: &Buffer, shape: &MemoryShape) -> Result<bool> {
    Samples::of(shape, 1).any(queue, map, 0xff, 0)
}

/// The top byte of a float rules out nearly every finite one.
pub fn may_have_non_finite(queue: &Queue, floats: &Buffer, shape: &MemoryShape) -> Result<bool> {
    Samples::of(shape, shape.sample_bytes()).any(queue, floats, 0x7c, 0x7c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn any_reference(samples: Samples, bytes: &[u8], mask: u8, wanted: u8) -> bool {
        let elements = bytes.chunks(samples.lanes * samples.bytes).take(samples.elements);
        let mut used = elements.flat_map(|element| element.chunks(samples.bytes).take(samples.used_lanes));
        used.any(|sample| sample[samples.bytes - 1] & mask == wanted)
    }

    #[test]
    fn the_search_agrees_with_its_reference_for_every_byte() {
        let queue = crate::testing::queue();
        for (elements, lanes, used_lanes, bytes) in [(1, 1, 1, 1), (67, 4, 3, 1), (5, 4, 3, 4), (259, 1, 1, 2)] {
            let samples = Samples { elements, lanes, used_lanes, bytes };
            let length = (elements + 1) * lanes * bytes;
            let mut found = 0;
            for at in 0..length {
                let contents: Vec<u8> = (0..length).map(|index| if index == at { 0xff } else { 0x3f }).collect();
                let is_found = samples.any(&queue, &queue.upload(&contents).unwrap(), 0x7c, 0x7c).unwrap();
                assert_eq!(is_found, any_reference(samples, &contents, 0x7c, 0x7c), "byte {at} of {length}");
                found += usize::from(is_found);
            }
            assert_eq!(found, elements * used_lanes);
        }
    }
}
