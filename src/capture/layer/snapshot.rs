//! Copies of a launch's memory, which the device writes straight into memory that `clscope` reads.
//!
//! The copies are commands in the program's own queue, so its queues stay as ordered or unordered as they were, and on
//! most drivers it does not wait. A last small copy sets a flag, by which `clscope` knows that they are there.
#![expect(unsafe_code, reason = "the driver writes to host memory after the call returns")]

use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::call::words_of;
use crate::commands::{self, Queue};
use crate::driver::{self, Handle, slot_of};
use crate::memory::{Memory, Source};
use crate::objects::{Buffer, Event, OwnedKernel, Result, check, wait_list};
use crate::system::Mapping;
use crate::wire::{COPIED, FAILED, Message, Place, Request};
use crate::{lock, outbox, registry};

/// Each copy begins at a multiple of this, and so much is kept for the flags.
pub const ALIGNMENT: u64 = 64;
const SMALLEST_CHUNK: u64 = 4 << 20;
/// The program waits while `clscope` has more than this to work through.
const USUAL_BACKLOG: u64 = 512 << 20;
/// Where it cannot wait, launches beyond this are only listed.
const MOST_BACKLOG: u64 = 2 << 30;

struct Chunk {
    id: u64,
    /// A forked process must not write to its parent's.
    process: u32,
    mapping: Mapping,
}

impl Drop for Chunk {
    fn drop(&mut self) {
        outbox::post(Message::ChunkDone { chunk: self.id });
    }
}

/// Memory for one snapshot. It must be kept until the copies into it are over.
pub struct Room {
    chunk: Arc<Chunk>,
    pub place: Place,
}

/// The bytes of all snapshots that have been sent.
pub static SENT_BYTES: AtomicU64 = AtomicU64::new(0);

impl Room {
    /// An error says why there is none.
    pub fn reserve(bytes: u64) -> std::result::Result<Self, &'static str> {
        /// With the bytes of it that are taken.
        static CURRENT: Mutex<Option<(Arc<Chunk>, u64)>> = Mutex::new(None);
        let mut current = lock(&CURRENT).take();
        if current.as_ref().is_none_or(|(chunk, used)| {
            used + bytes > chunk.mapping.bytes as u64 || chunk.process != std::process::id()
        }) {
            current = Some((new_chunk(bytes.max(SMALLEST_CHUNK))?, 0));
        }
        let (chunk, offset) = current.expect("it has just been made");
        let replaced = lock(&CURRENT).replace((chunk.clone(), offset + bytes));
        drop(replaced);
        Ok(Self { place: Place { chunk: chunk.id, offset, bytes }, chunk })
    }

    fn at(&self, offset: u64, bytes: u64) -> usize {
        self.chunk.mapping.at((self.place.offset + offset) as usize, bytes as usize) as usize
    }

    /// 0 for the copies before the launch, and 1 for those after it.
    pub fn flag(&self, which: usize) -> &AtomicU64 {
        self.chunk.mapping.word(self.place.offset as usize / 8 + which)
    }

    pub fn fail(&self) {
        for which in 0..2 {
            let _ = self.flag(which).compare_exchange(0, FAILED, Ordering::Release, Ordering::Relaxed);
        }
    }
}

fn new_chunk(bytes: u64) -> std::result::Result<Arc<Chunk>, &'static str> {
    const NO_MEMORY: &str = "there was no memory for its copy";
    loop {
        commands::collect();
        let backlog = SENT_BYTES.load(Ordering::Relaxed).saturating_sub(outbox::drain().ok_or(NO_MEMORY)?);
        if backlog > MOST_BACKLOG && !commands::may_block() {
            return Err("too many launches were waiting for user events");
        }
        if backlog <= USUAL_BACKLOG || !commands::may_block() {
            break;
        }
        registry::flush_queues();
        std::thread::sleep(Duration::from_millis(2));
    }
    let (id, (mapping, file)) = (registry::new_id(), Mapping::new(bytes as usize).ok_or(NO_MEMORY)?);
    let request = Request::Chunk { chunk: id, descriptor: file.as_raw_fd() };
    outbox::request(&request).ok_or(NO_MEMORY)?;
    Ok(Arc::new(Chunk { id, process: std::process::id(), mapping }))
}

/// Commands of the layer's own that run one after the other.
pub struct Chain {
    queue: Handle,
    is_in_order: bool,
    /// The `blocking` argument of its reads.
    blocks: usize,
    /// What the next command must wait for.
    pub waits: Vec<Handle>,
    pub last: Option<Event>,
}

impl Chain {
    pub fn new(queue: Handle, is_in_order: bool, waits: Vec<Handle>) -> Self {
        Self { queue, is_in_order, blocks: 0, waits, last: None }
    }

    pub fn in_programs_queue(queue: &Queue, waits: Vec<Handle>) -> Self {
        let blocks = queue.needs_blocking_reads && commands::may_block();
        if blocks && commands::is_concurrent() {
            registry::flush_queues();
        }
        Self { blocks: usize::from(blocks), ..Self::new(queue.handle, queue.is_in_order, waits) }
    }

    pub fn follow(&mut self, event: Event) {
        self.waits = if self.is_in_order { Vec::new() } else { vec![event.handle()] };
        self.last = Some(event);
    }

    /// # Safety
    /// `function` is a `clEnqueue*` function, and `words` are its arguments between the queue and the wait list.
    unsafe fn enqueue(&mut self, function: usize, words: &[usize]) -> Result<()> {
        let mut event = Handle::NULL;
        let all = [&[self.queue.0], words, &wait_list(&self.waits), &[(&raw mut event) as usize]].concat();
        // SAFETY: the caller's promise.
        check(unsafe { crate::entry::call(function, words_of(&all)) })?;
        self.follow(Event::adopt(event));
        Ok(())
    }

    /// Waits for all of it.
    pub fn finish(self) -> Result<()> {
        self.last.as_ref().map_or(Ok(()), Event::wait)
    }

    pub fn read_buffer(&mut self, buffer: Handle, bytes: u64, room: &Room, offset: u64) -> Result<()> {
        let words = [buffer.0, self.blocks, 0, bytes as usize, room.at(offset, bytes)];
        // SAFETY: the room has these bytes, and its owner keeps it until the chain is over.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueReadBuffer") }), &words) }
    }

    pub fn read(&mut self, queue: &Queue, memory: &Memory, room: &Room, offset: u64) -> Result<()> {
        let (bytes, origin, region) = (memory.span.bytes(), [0usize; 3], memory.region());
        let (size, host, origin) = (bytes as usize, room.at(offset, bytes), origin.as_ptr() as usize);
        let region = region.as_ref().map(|region| region.as_ptr() as usize);
        // SAFETY: as for `read_buffer`. The driver copies `origin` and `region` before it returns.
        unsafe {
            match (memory.source, region) {
                (Source::Pointer { base, memcpy }, _) => {
                    self.enqueue(memcpy, &[self.blocks, host, base + memory.span.start as usize, size])
                }
                (Source::Object(object), _) if !memory.is_host_readable() => {
                    let staging = Buffer::new(queue.context, bytes)?;
                    let (from, to) = (object.0, staging.handle().0);
                    match region {
                        Some(region) => {
                            let copy = function(const { slot_of("clEnqueueCopyImageToBuffer") });
                            self.enqueue(copy, &[from, to, origin, region, 0])?;
                        }
                        None => {
                            self.enqueue(function(const { slot_of("clEnqueueCopyBuffer") }), &[from, to, 0, 0, size])?
                        }
                    }
                    self.read_buffer(staging.handle(), bytes, room, offset)
                }
                (Source::Object(image), Some(region)) => self.enqueue(
                    function(const { slot_of("clEnqueueReadImage") }),
                    &[image.0, self.blocks, origin, region, 0, 0, host],
                ),
                (Source::Object(buffer), None) => self.read_buffer(buffer, bytes, room, offset),
            }
        }
    }

    pub fn set_flag(&mut self, queue: &Queue, room: &Room, which: u64) -> Result<()> {
        let flag = queue.flag.get_or_init(|| Buffer::holding(queue.context, COPIED));
        self.read_buffer(flag.as_ref().map_err(|status| *status)?.handle(), 8, room, 8 * which)
    }

    /// `memfill` is the address of the function that fills shared virtual memory.
    pub fn clear(&mut self, memory: &Memory, memfill: usize) -> Result<()> {
        let (zeros, size, region) = ([0usize; 4], memory.span.bytes() as usize, memory.region());
        // A wide pattern is filled faster.
        let (zeros, width) = (zeros.as_ptr() as usize, 1 << (size | 16).trailing_zeros());
        // SAFETY: the driver copies the pattern, which also serves as the origin, and the region before it returns.
        unsafe {
            match (memory.source, &region) {
                (Source::Pointer { base, .. }, _) => self.enqueue(memfill, &[base, zeros, width, size]),
                (Source::Object(image), Some(region)) => {
                    let words = [image.0, zeros, zeros, region.as_ptr() as usize];
                    self.enqueue(function(const { slot_of("clEnqueueFillImage") }), &words)
                }
                (Source::Object(buffer), None) => {
                    self.enqueue(function(const { slot_of("clEnqueueFillBuffer") }), &[buffer.0, zeros, width, 0, size])
                }
            }
        }
    }

    /// Runs the kernel that handles a program's variables.
    pub fn run_variables_kernel(&mut self, kernel: &OwnedKernel, buffer: &Buffer, action: i32) -> Result<()> {
        kernel.set(0, &buffer.handle().0.to_ne_bytes())?;
        kernel.set(1, &action.to_ne_bytes())?;
        let one = [1usize];
        let words = [kernel.handle().0, 1, 0, one.as_ptr() as usize, one.as_ptr() as usize];
        // SAFETY: the caller gives a buffer that is large enough for the action.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueNDRangeKernel") }), &words) }
    }

    /// Waits for a buffer's first word.
    pub fn read_word(mut self, buffer: &Buffer) -> Result<u64> {
        let mut word = 0u64;
        let words = [buffer.handle().0, 1, 0, 8, (&raw mut word) as usize];
        // SAFETY: the read blocks, so the word outlives it.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueReadBuffer") }), &words) }.map(|()| word)
    }
}

pub fn function(slot: usize) -> usize {
    driver::NEXT.get().map_or(0, |next| next[slot])
}
