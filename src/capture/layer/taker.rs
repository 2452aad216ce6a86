//! Takes a snapshot: the copies of a launch's memory before it, and those after it.

use std::sync::atomic::Ordering::{Relaxed, Release};

use crate::chain::Chain;
use crate::commands::{self, Queue};
use crate::driver::{Handle, Status};
use crate::kernels::{Bound, KERNEL_PROGRAM};
use crate::launch::Launch;
use crate::memory::Memory;
use crate::objects::{Buffer, Info, OwnedKernel, Result};
use crate::snapshot::{ALIGNMENT, Room, SENT_BYTES};
use crate::stream::Command;
use crate::wire::{self, MemoryCopy, Message, Role, Snapshot};
use crate::{hooks, lock, outbox};

/// A program's program-scope variables, and a buffer that they fit in.
struct Variables {
    kernel: OwnedKernel,
    buffer: Buffer,
    bytes: u64,
}

impl Variables {
    fn new(queue: &Queue, of_kernel: Handle, name: &str) -> Result<Self> {
        let kernel = OwnedKernel::new(Info::Kernel(of_kernel).handle(KERNEL_PROGRAM)?, name)?;
        let (own_queue, size) = (hooks::own_queue(queue.context)?, Buffer::new(queue.context, 8)?);
        let mut chain = Chain::new(own_queue.handle(), true, Vec::new());
        chain.run_variables_kernel(&kernel, &size, wire::MEASURE_VARIABLES)?;
        let bytes = chain.read_now(&size, 8)?.first_chunk().map_or(0, |word| u64::from_ne_bytes(*word));
        Ok(Self { kernel, buffer: Buffer::new(queue.context, bytes)?, bytes })
    }

    fn read(&self, chain: &mut Chain, room: &Room, offset: u64) -> Result<()> {
        chain.run_variables_kernel(&self.kernel, &self.buffer, wire::GET_VARIABLES)?;
        chain.read_buffer(self.buffer.handle(), self.bytes, room, offset)
    }
}

pub struct Taker<'a> {
    pub launch: &'a Launch,
    pub bound: &'a Bound,
}

/// A snapshot whose first copies have been enqueued.
pub struct Copies {
    places: Vec<MemoryCopy>,
    room: Room,
    variables: Option<Variables>,
    wants_results: bool,
}

pub fn unreadable(status: Status) -> String {
    format!("its memory could not be read (OpenCL error {status})")
}

impl Taker<'_> {
    /// What tells whether a copy of some memory is still good. `None` if it never is.
    fn stamp(&self, memory: &Memory) -> Option<(u64, u64)> {
        let (storage, queue) = (&memory.storage, &self.launch.queue);
        // Otherwise a write that was enqueued before the copy may run after it.
        let is_ordered = queue.is_in_order && commands::may_block();
        // Most of a live program's launches do not say what they write.
        let is_followed = !outbox::is_live() && !storage.is_volatile && storage.maps.load(Relaxed) == 0;
        let version = storage.version.load(Relaxed) + commands::UNSEEN_COMMANDS.load(Relaxed);
        (is_ordered && is_followed).then_some((version, queue.id))
    }

    /// Gives each memory its place, and returns the bytes that they all take. The variables come last.
    fn lay_out(&self, places: &mut [MemoryCopy], wants_results: bool) -> u64 {
        let mut end = ALIGNMENT;
        for (index, copy) in places.iter_mut().enumerate() {
            let mut next = || {
                let start = end;
                end += copy.bytes.next_multiple_of(ALIGNMENT);
                start
            };
            let may_write = index == self.bound.memory.len() || self.bound.may_write(index);
            (copy.before, copy.after) = (Some(next()), (may_write && wants_results).then(next));
        }
        end
    }

    /// `which` is 0 for the copies before the launch, and 1 for those after it.
    fn copy_all(&self, chain: &mut Chain, Copies { places, room, variables, .. }: &Copies, which: u64) -> Result<()> {
        for (index, copy) in places.iter().enumerate() {
            match ([copy.before, copy.after][which as usize], self.bound.memory.get(index), variables) {
                (Some(offset), Some(memory), _) => chain.read(&self.launch.queue, memory, room, offset)?,
                (Some(offset), None, Some(variables)) => variables.read(chain, room, offset)?,
                _ => {}
            }
        }
        chain.set_flag(&self.launch.queue, room, which)
    }

    /// Enqueues the copies before the launch, and sends the snapshot. An error says why it has not been sent.
    pub fn begin(
        &self,
        chain: &mut Chain,
        snapshot: Snapshot,
        command: &Command,
    ) -> std::result::Result<Copies, String> {
        let Launch { queue, handle, .. } = self.launch;
        let variables = snapshot.variables_kernel.as_ref().map(|name| Variables::new(queue, *handle, name));
        let variables = variables.transpose().map_err(|_| "its program-scope variables could not be read")?;
        let (mut places, wants_results) = (snapshot.memory.clone(), snapshot.role != Role::Checked);
        places
            .extend(variables.as_ref().map(|variables| MemoryCopy { bytes: variables.bytes, ..MemoryCopy::default() }));
        let room = Room::reserve(self.lay_out(&mut places, wants_results))?;
        for (copy, memory) in places.iter_mut().zip(&self.bound.memory) {
            let stamp = self.stamp(memory);
            copy.before
                .take_if(|_| stamp.is_some() && std::mem::replace(&mut *lock(&memory.last_copy), stamp) == stamp);
        }
        let copies = Copies { places, room, variables, wants_results };
        if let Err(status) = self.copy_all(chain, &copies, 0) {
            self.bound.memory.iter().for_each(|memory| *lock(&memory.last_copy) = None);
            // The copies that were enqueued may still write to it.
            std::mem::forget(copies.room);
            return Err(unreadable(status));
        }
        SENT_BYTES.fetch_add(copies.room.place.bytes, Relaxed);
        let snapshot = Snapshot { memory: copies.places.clone(), place: Some(copies.room.place), ..snapshot };
        outbox::post(Message::Snapshot { snapshot, command: command.clone() });
        Ok(copies)
    }

    /// Enqueues the copies after a launch that `has_run`, and gives the room, which must be kept until they are over.
    pub fn end(&self, chain: &mut Chain, copies: Copies, has_run: bool) -> Option<Room> {
        if !has_run {
            copies.room.flag(1).store(wire::REFUSED, Release);
            std::mem::forget(copies.room);
            return None;
        }
        if copies.wants_results && self.copy_all(chain, &copies, 1).is_err() {
            copies.room.flag(1).store(wire::FAILED, Release);
        } else {
            for (_, memory) in copies.places.iter().zip(&self.bound.memory).filter(|(copy, _)| copy.after.is_some()) {
                *lock(&memory.last_copy) = self.stamp(memory);
            }
        }
        Some(copies.room)
    }
}
