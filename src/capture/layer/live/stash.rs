//! Copies of a launch's memory that stay in the process: to undo the launch, or to be sent by another thread.

use std::sync::{Arc, Mutex};

use crate::chain::Chain;
use crate::commands::Queue;
use crate::driver::Handle;
use crate::kernels::Bound;
use crate::lock;
use crate::memory::Memory;
use crate::objects::{Buffer, Result};

/// So many buffers are kept for later launches, since making one costs more than filling it.
const MOST_SPARES: usize = 8;
/// They are in the program's device memory, so all but the newest must also fit in so many bytes.
const MOST_SPARE_BYTES: u64 = 96 << 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub context: Handle,
    pub bytes: u64,
    /// It is in pinned memory, so that the host can read it fast.
    pub is_for_host: bool,
}

static SPARES: Mutex<Vec<(Shape, Buffer)>> = Mutex::new(Vec::new());

/// A buffer that goes back among the spares. The commands that use it must be over by then.
pub struct Stash {
    shape: Shape,
    pub buffer: Buffer,
}

impl Stash {
    pub fn new(shape: Shape) -> Result<Self> {
        let mut spares = lock(&SPARES);
        let found = spares.iter().position(|(known, _)| *known == shape).map(|at| spares.remove(at).1);
        drop(spares);
        let make = if shape.is_for_host { Buffer::pinned } else { Buffer::new };
        Ok(Self { shape, buffer: found.map_or_else(|| make(shape.context, shape.bytes), Ok)? })
    }

    pub fn of(chain: &mut Chain, queue: &Queue, memory: &Memory, is_for_host: bool) -> Result<Self> {
        let stash = Self::new(Shape { context: queue.context, bytes: memory.span.bytes(), is_for_host })?;
        chain.save(memory, &stash.buffer).map(|()| stash)
    }
}

impl Drop for Stash {
    fn drop(&mut self) {
        let spare = (self.shape, self.buffer.clone());
        let mut spares = lock(&SPARES);
        spares.push(spare);
        let count = surplus_count(&spares.iter().map(|(shape, _)| shape.bytes).collect::<Vec<_>>());
        let surplus: Vec<_> = spares.drain(..count).collect();
        drop(spares);
        drop(surplus);
    }
}

/// How many of the oldest spares must be freed. The newest of the `sizes` comes last.
fn surplus_count(sizes: &[u64]) -> usize {
    let fits = |kept: &[u64]| kept.len() <= MOST_SPARES && kept.iter().rev().skip(1).sum::<u64>() <= MOST_SPARE_BYTES;
    (0..sizes.len()).take_while(|freed| !fits(&sizes[*freed..])).count()
}

pub fn free_spares() {
    let spares = std::mem::take(&mut *lock(&SPARES));
    drop(spares);
}

/// All the memory that a launch may write, as it was before.
pub struct Backup(Vec<(Arc<Memory>, Stash)>);

impl Backup {
    pub fn take(chain: &mut Chain, queue: &Queue, bound: &Bound) -> Result<Self> {
        let written = bound.memory.iter().enumerate().filter(|(index, _)| bound.may_write(*index));
        let saved = written.map(|(_, memory)| Ok((memory.clone(), Stash::of(chain, queue, memory, false)?)));
        saved.collect::<Result<_>>().map(Self)
    }

    pub fn restore(&self, chain: &mut Chain) -> Result<()> {
        self.0.iter().try_for_each(|(memory, stash)| chain.restore(memory, &stash.buffer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spares_are_limited_in_number_and_in_bytes_but_the_newest_stays() {
        for (megabytes, freed) in [
            (&[1; 8][..], 0),
            (&[1; 10], 2),
            (&[1000], 0),
            (&[48, 48, 1000], 0),
            (&[1, 48, 48, 1], 1),
            (&[1, 500, 500], 2),
        ] {
            let sizes: Vec<u64> = megabytes.iter().map(|size| size << 20).collect();
            assert_eq!(surplus_count(&sizes), freed, "{megabytes:?}");
        }
    }
}
