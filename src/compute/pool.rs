//! Reuse of device memory, so that a steady stream of frames allocates nothing.

use std::ops::Deref;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::error::Result;

/// Memory that nothing has asked for in this many frames is freed.
const MOST_IDLE_FRAMES: u32 = 4;

struct Idle<Shape, Memory> {
    shape: Shape,
    memory: Memory,
    frames: u32,
}

/// Belongs to one queue. That queue runs in order, so memory can be reused while work on it is pending.
pub(super) struct Pool<Shape, Memory>(Arc<Mutex<Vec<Idle<Shape, Memory>>>>);

#[cfg(test)]
thread_local! {
    /// By all of this thread's pools.
    pub static ALLOCATIONS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl<Shape: Copy + PartialEq, Memory> Pool<Shape, Memory> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn get(&self, shape: Shape, allocate: impl FnOnce() -> Result<Memory>) -> Result<Pooled<Shape, Memory>> {
        let reused = {
            let mut idle = self.0.lock();
            // The most recently used one, so that any that are not needed stay idle and are freed.
            idle.iter().rposition(|entry| entry.shape == shape).map(|index| idle.remove(index).memory)
        };
        #[cfg(test)]
        ALLOCATIONS.set(ALLOCATIONS.get() + usize::from(reused.is_none()));
        Ok(Pooled { shape, memory: Some(reused.map_or_else(allocate, Ok)?), pool: Arc::downgrade(&self.0) })
    }

    /// Frees the idle memory of every other shape.
    pub fn keep_only(&self, shape: Shape) {
        self.0.lock().retain(|entry| entry.shape == shape);
    }

    /// Call it once a frame.
    pub fn trim(&self) {
        self.0.lock().retain_mut(|entry| {
            entry.frames += 1;
            entry.frames <= MOST_IDLE_FRAMES
        });
    }
}

/// Returns to its pool when dropped.
pub struct Pooled<Shape: Copy, Memory> {
    pub(super) shape: Shape,
    /// `None` only while it is dropped.
    memory: Option<Memory>,
    pool: Weak<Mutex<Vec<Idle<Shape, Memory>>>>,
}

impl<Shape: Copy, Memory> Pooled<Shape, Memory> {
    pub(super) fn without_pool(shape: Shape, memory: Memory) -> Self {
        Self { shape, memory: Some(memory), pool: Weak::new() }
    }
}

impl<Shape: Copy, Memory> Deref for Pooled<Shape, Memory> {
    type Target = Memory;

    fn deref(&self) -> &Memory {
        self.memory.as_ref().expect("it has not been dropped")
    }
}

impl<Shape: Copy, Memory> Drop for Pooled<Shape, Memory> {
    fn drop(&mut self) {
        if let Some((pool, memory)) = self.pool.upgrade().zip(self.memory.take()) {
            pool.lock().push(Idle { shape: self.shape, memory, frames: 0 });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ALLOCATIONS;
    use crate::catalogue;
    use crate::filters::Visibility;
    use crate::media::{Channels, Image, Layout, Sample, Size};
    use crate::stage::{FrameUniforms, StageInputs};

    #[test]
    fn a_pipeline_allocates_nothing_after_its_first_frames() {
        let queue = crate::testing::queue();
        let layout = Layout::new(Size::new(37, 21), Channels::Rgba, Sample::U8);
        for name in ["bloom", "canny", "reaction_diffusion"] {
            let settings =
                catalogue::load(format!("{}/kernels/examples/{name}.cl", env!("CARGO_MANIFEST_DIR")).as_ref())
                    .unwrap()
                    .settings();
            let mut compiled = settings.compile(&queue, layout).unwrap();
            let mut kept = Default::default();
            let allocations = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(|index| {
                let frame = queue.upload_image(&Image::noise(layout, index)).unwrap();
                let uniforms = FrameUniforms { index, ..FrameUniforms::default() };
                let inputs = StageInputs { kept: std::mem::take(&mut kept), ..StageInputs::new(frame, uniforms) };
                kept = compiled.run(&queue, &inputs, Visibility::Output).unwrap().kept;
                queue.trim_pool();
                ALLOCATIONS.take()
            });
            assert!(allocations[0] > 0 && allocations[3..] == [0; 7], "{name}: {allocations:?}");
        }
    }
}
