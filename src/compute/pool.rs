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
        Ok(Pooled { shape, memory: Some(reused.map_or_else(allocate, Ok)?), pool: Arc::downgrade(&self.0) })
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
    /// Absent only while it is dropped.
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
