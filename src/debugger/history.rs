//! Finds the launch, work-item and line that wrote a sample, by going back through the launches that could have.

use serde::{Deserialize, Serialize};

use super::launches::{Origin, Version};
use super::ledger::{EntryMemory, Ledger};
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::trace::{Address, Write};
use crate::compute::{MemoryShape, Queue};
use crate::error::{Error, Result};
use crate::stage::{KeptMemory, NotFinite};

/// A byte of a resource, at one of the layers of its view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResourceSample {
    pub resource: String,
    pub layer: usize,
    pub byte: usize,
}

/// A value in memory, at one moment of a frame. Launches are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sample {
    /// A pixel of the stage's output.
    Output([i32; 2]),
    Resource(ResourceSample),
    /// A byte of one of a launch's memories, as the launch gets it or leaves it.
    Before {
        launch: usize,
        memory: usize,
        byte: usize,
    },
    After {
        launch: usize,
        memory: usize,
        byte: usize,
    },
}

impl Sample {
    /// A byte of kept memory, as a frame leaves it.
    pub fn of_kept(memory: &KeptMemory, byte: usize) -> Self {
        match memory.resource.clone() {
            Some(resource) => Self::Resource(ResourceSample { resource, layer: 0, byte }),
            None => Self::Output(memory.shape.pixel(byte).map(|at| at as i32)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Writer {
    pub launch: usize,
    pub kernel: String,
    pub write: Write,
    /// Which of the launch's memories it wrote, and where.
    pub memory: usize,
    pub byte: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Provenance {
    Written(Writer),
    /// This pixel of the stage's input.
    Input([i32; 2]),
    /// What this stage left on the frame before, and whether that is a NaN or an infinity.
    FrameBefore(Sample, Option<NotFinite>),
    /// What the capture's launch with this number left.
    Captured(usize, ResourceSample),
    /// Anything else, in words that can follow "comes from".
    Given(String),
}

/// A byte of a version's own shape.
type Located<'a> = (&'a Version, usize);

fn before(memory: &EntryMemory, byte: usize) -> Located<'_> {
    (&memory.before, memory.shape.byte_in(&memory.before.shape, byte))
}

impl Ledger {
    fn memory(&self, launch: usize, memory: usize) -> Result<&EntryMemory> {
        self.entry(launch)?.memory.get(memory).ok_or_else(|| Error::system("the launch has no such memory"))
    }

    /// Of a pixel's lanes, one that is not finite is of most interest.
    fn output_byte(&self, queue: &Queue, shape: &MemoryShape, [x, y]: [i32; 2]) -> Result<Option<usize>> {
        let [width, height] = shape.flat_size();
        if x as usize >= width || y as usize >= height {
            return Ok(None);
        }
        let first = shape.byte_of([x as usize, y as usize], 0);
        let bytes = queue.read::<u8>(&self.run.output.buffer, first..first + shape.element_bytes)?;
        let is_not_finite = |lane: &[u8]| shape.scalar.is_some_and(|scalar| !scalar.decode(lane).is_finite());
        Ok(Some(first + bytes.chunks(shape.sample_bytes()).position(is_not_finite).unwrap_or(0) * shape.sample_bytes()))
    }

    fn locate(&self, queue: &Queue, sample: &Sample) -> Result<(Origin, MemoryShape, usize)> {
        let owned = |(version, byte): Located| (version.origin.clone(), version.shape.clone(), byte);
        let nowhere = || (Origin::Given("outside the frame".to_owned()), MemoryShape::data(None, 0), 0);
        Ok(match *sample {
            Sample::Output(pixel) => {
                let (shape, version) = (MemoryShape::of_frame(self.run.output.layout), &self.run.output_version);
                let byte = self.output_byte(queue, &shape, pixel)?;
                byte.map_or_else(nowhere, |byte| owned((version, shape.byte_in(&version.shape, byte))))
            }
            Sample::Resource(ResourceSample { ref resource, layer, byte }) => {
                let found = self.run.resources.iter().find(|known| known.name == *resource);
                found.map_or_else(nowhere, |found| {
                    let version = found.layers.get(layer).unwrap_or(&found.layers[0]);
                    owned((version, found.shape.byte_in(&version.shape, byte)))
                })
            }
            Sample::Before { launch, memory, byte } => owned(before(self.memory(launch, memory)?, byte)),
            Sample::After { launch, memory, byte } => {
                (Origin::Launch { launch, memory }, self.memory(launch, memory)?.shape.clone(), byte)
            }
        })
    }

    /// What no launch of the frame has written.
    fn given(&self, queue: &Queue, origin: Origin, shape: &MemoryShape, byte: usize) -> Result<Provenance> {
        Ok(match (origin, &self.captured) {
            (Origin::Kept(memory), _) => {
                let mut not_finite = None;
                if let Some(scalar) = shape.scalar.filter(|scalar| scalar.float) {
                    let start = byte - byte % scalar.bytes;
                    let bytes = queue.read(&self.inputs.kept[&memory.key].buffer, start..start + scalar.bytes)?;
                    not_finite = NotFinite::of(scalar.decode(&bytes));
                }
                Provenance::FrameBefore(Sample::of_kept(&memory, byte), not_finite)
            }
            (Origin::Input, _) => Provenance::Input(shape.pixel(byte).map(|at| at as i32)),
            (Origin::File(name), Some(located)) => {
                let mut feeds = located.launch().resource(&name).into_iter().flat_map(|resource| &resource.fed_by);
                match feeds.find(|feed| (feed.to..feed.to + feed.bytes).contains(&byte)) {
                    Some(feed) if located.capture.launch(feed.launch).is_ok() => {
                        let sample = ResourceSample {
                            resource: feed.resource.clone(),
                            layer: 0,
                            byte: byte - feed.to + feed.from,
                        };
                        Provenance::Captured(feed.launch, sample)
                    }
                    Some(feed) => Provenance::Given(format!("launch {}, which was not captured", feed.launch)),
                    None => Provenance::Given("the host, or a launch that is not in the capture".to_owned()),
                }
            }
            (Origin::File(name), None) => {
                Provenance::Given(format!("the contents that the launch file gives `{name}`"))
            }
            (Origin::Given(words), _) => Provenance::Given(words),
            (Origin::Launch { launch, .. }, _) => {
                Provenance::Given(format!("`{}`, which cannot be traced", self.entries[launch].kernel))
            }
        })
    }

    /// Each launch runs at most once for all the samples.
    pub fn provenances(
        &self,
        programs: &mut Programs,
        samples: &[Sample],
        timeout: Timeout,
    ) -> Result<Vec<Provenance>> {
        let mut pending =
            samples.iter().map(|sample| self.locate(programs.queue, sample)).collect::<Result<Vec<_>>>()?;
        let mut found: Vec<Option<Writer>> = vec![None; samples.len()];
        for (index, entry) in self.entries.iter().enumerate().rev() {
            let of_launch = |at: usize| match pending[at] {
                (Origin::Launch { launch, memory }, _, byte) if launch == index => Some((at, memory, byte)),
                _ => None,
            };
            let wanted: Vec<(usize, usize, usize)> = (0..samples.len()).filter_map(of_launch).collect();
            if wanted.is_empty() || self.checked(index)?.program().is_none() {
                continue;
            }
            let addresses: Vec<Address> =
                wanted.iter().map(|&(_, index, byte)| Address::Memory { index, byte }).collect();
            let writes = self.with_tracer(programs, index, None, timeout, |_, tracer| tracer.writers(&addresses))?;
            for ((at, memory, byte), write) in wanted.into_iter().zip(writes) {
                found[at] =
                    write.map(|write| Writer { launch: index, kernel: entry.kernel.clone(), write, memory, byte });
                if found[at].is_none() {
                    pending[at] = self.locate(programs.queue, &Sample::Before { launch: index, memory, byte })?;
                }
            }
        }
        let provenance = |(writer, (origin, shape, byte)): (Option<Writer>, (Origin, MemoryShape, usize))| {
            writer.map(Provenance::Written).map_or_else(|| self.given(programs.queue, origin, &shape, byte), Ok)
        };
        found.into_iter().zip(pending).map(provenance).collect()
    }

    /// Where the window can show what a launch has written. `None` if that is the stage's output.
    pub fn shown_sample(&self, launch: usize, memory: usize, byte: usize) -> Option<ResourceSample> {
        let (origin, written) = (Origin::Launch { launch, memory }, &self.entries[launch].memory[memory]);
        if self.run.output_version.origin == origin {
            return None;
        }
        let mut resources = self.run.resources.iter().filter(|resource| resource.shape == written.shape);
        resources.find_map(|resource| {
            // The first layer after the launch, which follows those of the end and the start.
            let layer = resource.layers.iter().skip(2).position(|version| version.origin == origin)? + 2;
            Some(ResourceSample { resource: resource.name.clone(), layer, byte })
        })
    }
}
