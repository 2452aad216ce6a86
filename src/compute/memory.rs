//! Buffers and pinned host memory.
#![expect(unsafe_code, reason = "creates and maps OpenCL memory objects")]

use std::ptr::null_mut;
use std::sync::{Arc, Weak};

use opencl3::command_queue::CommandQueue;
use opencl3::memory::{self as cl, ClMem};
use opencl3::types::{CL_BLOCKING, cl_mem};

use super::Context;
use super::pool::Pooled;
use crate::error::{ClContext, Error, Result};
use crate::files::MEGABYTE;
use crate::media::{Channels, Layout, Sample, Size};

pub(super) fn allocate(context: &Context, bytes: usize, flags: u64) -> Result<cl::Buffer<u8>> {
    let device = &context.device;
    if bytes as u64 > device.max_buffer_bytes {
        let needed = bytes as u64 / MEGABYTE;
        let most = device.max_buffer_bytes / MEGABYTE;
        return Err(Error::System(format!(
            "this needs {needed} MB in one buffer, and {} allows {most} MB; use a smaller frame",
            device.name
        )));
    }
    // SAFETY: no host pointer is given.
    unsafe { cl::Buffer::create(&context.raw, flags, bytes.max(1), null_mut()) }.doing("allocating a buffer")
}

/// Clones share the memory, which returns to the pool with the last of them.
#[derive(Clone)]
pub struct Buffer(pub(super) Arc<Pooled<usize, cl::Buffer<u8>>>);

impl Buffer {
    /// Memory that belongs to no pool.
    pub fn foreign(raw: cl::Buffer<u8>, bytes: usize) -> Self {
        Self(Arc::new(Pooled::without_pool(bytes, raw)))
    }

    /// It must not be used after this buffer has returned to its pool.
    pub fn sub_buffer(&self, origin: usize, bytes: usize) -> Result<Self> {
        // SAFETY: only numbers are passed, and the driver checks the range and the alignment.
        let raw = unsafe { self.0.create_sub_buffer(0, origin, bytes) };
        Ok(Self::foreign(raw.doing(&format!("making a sub-buffer at byte {origin}"))?, bytes))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn bytes(&self) -> usize {
        self.0.shape
    }

    pub(super) fn handle(&self) -> cl_mem {
        self.0.get()
    }

    pub(super) fn downgrade(&self) -> WeakBuffer {
        WeakBuffer(Arc::downgrade(&self.0))
    }
}

/// It does not keep the buffer out of its pool.
pub(super) struct WeakBuffer(Weak<Pooled<usize, cl::Buffer<u8>>>);

impl WeakBuffer {
    pub fn upgrade(&self) -> Option<Buffer> {
        self.0.upgrade().map(Buffer)
    }
}

/// A picture on the device. Once a stage has handed one on, nothing writes to it.
#[derive(Clone)]
pub struct Frame {
    pub layout: Layout,
    pub buffer: Buffer,
}

impl Frame {
    /// Any memory as one row of bytes, so that it can be kept and moved as frames are.
    pub fn of_bytes(buffer: Buffer) -> Self {
        Self { layout: Layout::new(Size::new(buffer.bytes(), 1), Channels::Gray, Sample::U8), buffer }
    }

    /// Width and height, as a range of work-items.
    pub fn extent(&self) -> [usize; 2] {
        [self.layout.size.width, self.layout.size.height]
    }

    /// Width and height, as an `int2` argument.
    pub fn size(&self) -> [i32; 2] {
        self.extent().map(|side| side as i32)
    }
}

/// Host memory that the device can write to at the full speed of the bus.
pub struct Pinned {
    start: *mut u8,
    bytes: usize,
    raw: cl::Buffer<u8>,
    queue: Arc<CommandQueue>,
}

// SAFETY: the mapping is plain memory that only this value points to.
unsafe impl Send for Pinned {}

impl Pinned {
    pub(super) fn new(context: &Context, queue: Arc<CommandQueue>, bytes: usize) -> Result<Self> {
        let raw = allocate(context, bytes, cl::CL_MEM_READ_WRITE | cl::CL_MEM_ALLOC_HOST_PTR)?;
        let mut start = null_mut();
        // SAFETY: the whole buffer is mapped, and the call waits.
        unsafe {
            queue.enqueue_map_buffer(&raw, CL_BLOCKING, cl::CL_MAP_READ | cl::CL_MAP_WRITE, 0, bytes, &mut start, &[])
        }
        .doing("pinning host memory")?;
        Ok(Self { start: start.cast(), bytes, raw, queue })
    }

    pub(super) fn start(&self) -> *mut u8 {
        self.start
    }

    pub fn as_slice(&self) -> &[u8] {
        // SAFETY: the memory stays mapped until `self` is dropped, and is borrowed with it.
        unsafe { std::slice::from_raw_parts(self.start, self.bytes) }
    }

    pub fn as_mut_slice(&mut self) -> &mut [u8] {
        // SAFETY: the memory stays mapped until `self` is dropped, and is borrowed with it.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.bytes) }
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        // SAFETY: this is the pointer that mapping gave, and no borrow of it is left.
        let _ = unsafe { self.queue.enqueue_unmap_mem_object(self.raw.get(), self.start.cast(), &[]) };
    }
}
