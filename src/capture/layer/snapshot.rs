//! Copies of a launch's memory, which the device writes straight into memory that `clscope` reads.
//!
//! The copies are commands in the program's own queue, so its queues stay as ordered or unordered as they were, and on
//! most drivers it does not wait. A last small copy sets a flag, by which `clscope` knows that they are there.

use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::objects::{Buffer, OwnedQueue, Result};
use crate::system::Mapping;
use crate::wire::{FAILED, Message, Place, Request};
use crate::{commands, lock, outbox, registry};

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
        let replaced = lock(&CURRENT).replace((chunk.clone(), (offset + bytes).next_multiple_of(ALIGNMENT)));
        drop(replaced);
        Ok(Self { place: Place { chunk: chunk.id, offset, bytes }, chunk })
    }

    pub fn at(&self, offset: u64, bytes: u64) -> usize {
        self.chunk.mapping.at((self.place.offset + offset) as usize, bytes as usize) as usize
    }

    /// Waits until the first bytes of a pinned buffer are here.
    pub fn fill_from(&self, queue: &OwnedQueue, buffer: &Buffer, offset: u64, bytes: u64) -> Result<()> {
        let offset = (self.place.offset + offset) as usize;
        buffer.with_mapped(queue, bytes as usize, |contents| self.chunk.mapping.write(offset, contents))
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
