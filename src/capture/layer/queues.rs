//! The program's command queues, and whether it is safe to block on them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::driver::Handle;
use crate::lock;
use crate::objects::{Event, Queue};

/// Something that is kept for as long as the program holds references to an object.
pub struct PerObject<T>(Mutex<BTreeMap<Handle, (usize, T)>>);

impl<T: Clone> PerObject<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub fn insert(&self, object: Handle, value: T) {
        lock(&self.0).insert(object, (1, value));
    }

    pub fn get(&self, object: Handle) -> Option<T> {
        lock(&self.0).get(&object).map(|(_, value)| value.clone())
    }

    pub fn retain(&self, object: Handle) {
        if let Some((references, _)) = lock(&self.0).get_mut(&object) {
            *references += 1;
        }
    }

    pub fn release(&self, object: Handle) {
        let mut objects = lock(&self.0);
        let Some((references, _)) = objects.get_mut(&object) else { return };
        *references -= 1;
        if *references == 0 {
            let removed = objects.remove(&object);
            // Dropping a value may call the driver, which may call the program back.
            drop(objects);
            drop(removed);
        }
    }
}

/// What the program asked of a queue, before the layer switched profiling on.
#[derive(Clone)]
pub struct Requested {
    pub profiling: bool,
    /// The list given to `clCreateCommandQueueWithProperties`, with its closing zero.
    pub properties: Vec<u64>,
}

pub static QUEUES: PerObject<Requested> = PerObject::new();

/// The kernels' own events, by the markers that the program was given in their place.
pub static KERNEL_EVENTS: PerObject<Event> = PerObject::new();

/// The program's user events whose status has not been set.
pub static PENDING_USER_EVENTS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    pub static IN_EVENT_CALLBACK: Cell<bool> = const { Cell::new(false) };
}

/// A command may wait for a user event that this very thread sets later, and a callback holds up the driver.
pub fn may_block() -> bool {
    PENDING_USER_EVENTS.load(Ordering::SeqCst) == 0 && !IN_EVENT_CALLBACK.get()
}

/// A command may depend on one in another queue, which the program meant to flush later.
pub fn flush_all() {
    let queues: Vec<Queue> = lock(&QUEUES.0).keys().copied().map(Queue::retain).collect();
    for queue in &queues {
        queue.flush();
    }
}
