//! Reads results back into pinned memory on a queue of their own, so that kernels run meanwhile.
#![expect(unsafe_code, reason = "enqueues reads that do not wait")]

use std::sync::Arc;

use opencl3::command_queue as cl;
use opencl3::event::Event;
use opencl3::types::CL_NON_BLOCKING;

use super::pool::{Pool, Pooled};
use super::{Buffer, Context, Pinned, Queue};
use crate::error::{ClContext, Result};

/// The memory comes before the queue, which waits for it to be unmapped.
pub struct Downloader {
    pinned: Pool<usize, Pinned>,
    queue: Queue,
}

/// A buffer on its way. Any thread may wait for it, and dropping it waits.
pub struct Download {
    done: Event,
    memory: Pooled<usize, Pinned>,
    /// Kept out of its pool until it has been read.
    _from: Buffer,
}

impl Downloader {
    pub fn new(context: &Arc<Context>) -> Result<Self> {
        Ok(Self { pinned: Pool::new(), queue: Queue::untimed(context)? })
    }

    pub fn is_for(&self, queue: &Queue) -> bool {
        Arc::ptr_eq(&self.queue.context, &queue.context)
    }

    /// Its commands follow the downloads that have been started.
    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// The read begins once `queue` has done what it has now. Call it once a frame.
    pub fn start(&self, queue: &Queue, from: Buffer) -> Result<Download> {
        let bytes = from.bytes();
        let memory = self.pinned.get(bytes, || self.queue.pinned(bytes))?;
        // Pinning is slow, so spare memory is freed only when the frames' size has changed.
        self.pinned.keep_only(bytes);
        self.queue.wait_for(&queue.marker()?)?;
        // SAFETY: `memory` has so many bytes, and the download neither lends nor frees it before the read has ended.
        let event = unsafe {
            let to = memory.start().cast();
            cl::enqueue_read_buffer(
                self.queue.raw.get(),
                from.handle(),
                CL_NON_BLOCKING,
                0,
                bytes,
                to,
                0,
                std::ptr::null(),
            )
        };
        let download = Download { done: Event::new(event.doing("reading from the device")?), memory, _from: from };
        self.queue.flush().map(|()| download)
    }
}

impl Download {
    pub fn wait(&self) -> Result<&[u8]> {
        self.done.wait().doing("running kernels").map(|()| self.memory.as_slice())
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        let _ = self.done.wait();
    }
}
