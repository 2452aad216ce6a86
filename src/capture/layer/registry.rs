//! The objects that the program holds references to, and what OpenCL has no way to ask about them later.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use crate::commands::Queue;
use crate::driver::Handle;
use crate::kernels::{Kernel, Program};
use crate::memory::Memory;
use crate::objects::{Event, OwnedQueue};
use crate::stream::{self, Object};
use crate::wire::Value;
use crate::{lock, outbox, sites};

pub enum Data {
    /// With the layer's own queue, once that has been needed.
    Context(Option<Arc<OwnedQueue>>),
    Queue(Arc<Queue>),
    Memory(Arc<Memory>),
    /// With the kernel's own event, if the program was given a later one in its place.
    Event(Option<Arc<Event>>),
    Program(Program),
    Kernel(Kernel),
    Sampler(Value),
}

struct Entry {
    id: u64,
    references: usize,
    data: Data,
}

static OBJECTS: Mutex<BTreeMap<Handle, Entry>> = Mutex::new(BTreeMap::new());

pub fn new_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

pub fn insert(handle: Handle, id: u64, data: Data) {
    let replaced = lock(&OBJECTS).insert(handle, Entry { id, references: 1, data });
    drop(replaced);
}

pub fn announce(id: u64, object: Object) {
    if !outbox::is_light() || matches!(object, Object::Queue { .. }) {
        outbox::post(stream::Event::Created { id, site: sites::current(), object });
    }
}

/// For an object of which the stream needs only the `kind` and a `label`.
pub fn add(handle: Handle, data: Data, kind: &'static str, label: &str) {
    let id = new_id();
    insert(handle, id, data);
    announce(id, Object::Other { kind: kind.into(), label: label.to_owned() });
}

/// `action` must not call the driver.
pub fn with<T>(handle: Handle, action: impl FnOnce(&mut Data) -> Option<T>) -> Option<T> {
    action(&mut lock(&OBJECTS).get_mut(&handle)?.data)
}

pub fn id(handle: Handle) -> Option<u64> {
    lock(&OBJECTS).get(&handle).map(|entry| entry.id)
}

pub fn memory(handle: Handle) -> Option<Arc<Memory>> {
    with(handle, |data| if let Data::Memory(memory) = data { Some(memory.clone()) } else { None })
}

pub fn queue(handle: Handle) -> Option<Arc<Queue>> {
    with(handle, |data| if let Data::Queue(queue) = data { Some(queue.clone()) } else { None })
}

pub fn with_kernel<T>(handle: Handle, action: impl FnOnce(&mut Kernel) -> T) -> Option<T> {
    with(handle, |data| if let Data::Kernel(kernel) = data { Some(action(kernel)) } else { None })
}

pub fn with_program<T>(handle: Handle, action: impl FnOnce(&mut Program) -> T) -> Option<T> {
    with(handle, |data| if let Data::Program(program) = data { Some(action(program)) } else { None })
}

fn queues() -> Vec<OwnedQueue> {
    let is_queue = |(_, entry): &(&Handle, &Entry)| matches!(entry.data, Data::Queue(_));
    // Retaining calls nothing back, and keeps another thread from releasing a queue meanwhile.
    lock(&OBJECTS).iter().filter(is_queue).map(|(handle, _)| OwnedQueue::retain(*handle)).collect()
}

/// A command may depend on one in another queue, which the program meant to flush later.
pub fn flush_queues() {
    queues().iter().for_each(OwnedQueue::flush);
}

pub fn finish_queues() {
    flush_queues();
    queues().iter().for_each(OwnedQueue::finish);
}

pub fn retain(handle: Handle) {
    if let Some(entry) = lock(&OBJECTS).get_mut(&handle) {
        entry.references += 1;
    }
}

/// It comes before the driver's release, after which another thread may be given the same handle.
pub fn release(handle: Handle) {
    let mut objects = lock(&OBJECTS);
    let Some(entry) = objects.get_mut(&handle) else { return };
    entry.references -= 1;
    let Some(Entry { id, data, .. }) = (entry.references == 0).then(|| objects.remove(&handle)).flatten() else {
        return;
    };
    drop(objects);
    if let Data::Memory(memory) = &data {
        memory.is_released.store(true, Ordering::Relaxed);
    }
    if !outbox::is_light() {
        outbox::post(stream::Event::Released { id });
    }
}
