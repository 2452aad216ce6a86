//! Memory on the device. Buffers come from a pool, so a steady stream of frames allocates nothing.
#![expect(unsafe_code, reason = "creates and maps OpenCL memory objects")]

use std::ptr::null_mut;
use std::sync::{Arc, Weak};

use opencl3::command_queue::CommandQueue;
use opencl3::memory::{self as cl, ClMem};
use opencl3::types::{CL_BLOCKING, cl_mem};
use parking_lot::Mutex;

use super::{Context, Doing};
use crate::error::{Error, Result};
use crate::files::MEGABYTE;
use crate::media::{Layout, Sample, Size};

/// A buffer that nothing has asked for in this many frames is freed.
const IDLE_FRAMES: u32 = 4;

struct Idle {
    raw: cl::Buffer<u8>,
    bytes: usize,
    frames: u32,
}

/// Belongs to one queue. That queue runs in order, so a buffer can be lent again while work on it is pending.
#[derive(Default)]
pub(super) struct Pool(Arc<Mutex<Vec<Idle>>>);

impl Pool {
    pub fn lend(&self, context: &Context, bytes: usize) -> Result<Buffer> {
        let reused = {
            let mut idle = self.0.lock();
            // The most recently used one, so that spare ones grow old.
            idle.iter().rposition(|buffer| buffer.bytes == bytes).map(|place| idle.remove(place).raw)
        };
        let raw = reused.map_or_else(|| allocate(context, bytes, cl::CL_MEM_READ_WRITE), Ok)?;
        Ok(Buffer(Arc::new(Loan { raw: Some(raw), bytes, pool: Arc::downgrade(&self.0) })))
    }

    pub fn age(&self) {
        self.0.lock().retain_mut(|buffer| {
            buffer.frames += 1;
            buffer.frames <= IDLE_FRAMES
        });
    }
}

fn allocate(context: &Context, bytes: usize, flags: u64) -> Result<cl::Buffer<u8>> {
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

struct Loan {
    raw: Option<cl::Buffer<u8>>,
    bytes: usize,
    pool: Weak<Mutex<Vec<Idle>>>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some((pool, raw)) = self.pool.upgrade().zip(self.raw.take()) {
            pool.lock().push(Idle { raw, bytes: self.bytes, frames: 0 });
        }
    }
}

/// Clones share the memory, which returns to the pool with the last of them.
#[derive(Clone)]
pub struct Buffer(Arc<Loan>);

impl Buffer {
    /// Memory that belongs to no pool.
    pub fn foreign(raw: cl::Buffer<u8>, bytes: usize) -> Self {
        Self(Arc::new(Loan { raw: Some(raw), bytes, pool: Weak::new() }))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes
    }

    pub(super) fn handle(&self) -> cl_mem {
        self.0.raw.as_ref().map_or(null_mut(), ClMem::get)
    }
}

/// A picture on the device. Once a stage has handed one on, nothing writes to it.
#[derive(Clone)]
pub struct Frame {
    pub layout: Layout,
    pub buffer: Buffer,
}

impl Frame {
    /// Width and height, as a range of work-items.
    pub fn extent(&self) -> [usize; 2] {
        [self.layout.size.width, self.layout.size.height]
    }

    /// Width and height, as an `int2` argument.
    pub fn size(&self) -> [i32; 2] {
        self.extent().map(|side| side as i32)
    }
}

/// An RGBA `image2d_t`.
pub struct Texels {
    pub raw: cl::Image,
    pub size: Size,
}

impl Texels {
    pub fn description(size: Size) -> cl::cl_image_desc {
        cl::cl_image_desc {
            image_type: cl::CL_MEM_OBJECT_IMAGE2D,
            image_width: size.width,
            image_height: size.height,
            image_depth: 1,
            image_array_size: 1,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        }
    }

    /// With `whole_numbers`, it is for `read_imageui` and not `read_imagef`.
    pub fn format(sample: Sample, whole_numbers: bool) -> cl::cl_image_format {
        let image_channel_data_type = match (sample, whole_numbers) {
            (Sample::U8, false) => cl::CL_UNORM_INT8,
            (Sample::U8, true) => cl::CL_UNSIGNED_INT8,
            (Sample::U16, false) => cl::CL_UNORM_INT16,
            (Sample::U16, true) => cl::CL_UNSIGNED_INT16,
            (Sample::U32, _) => cl::CL_UNSIGNED_INT32,
            (Sample::F32, _) => cl::CL_FLOAT,
        };
        cl::cl_image_format { image_channel_order: cl::CL_RGBA, image_channel_data_type }
    }

    pub fn new(context: &Context, size: Size, format: cl::cl_image_format) -> Result<Self> {
        // SAFETY: both descriptions outlive the call, and no host pointer is given.
        let raw = unsafe {
            cl::Image::create(&context.raw, cl::CL_MEM_READ_WRITE, &format, &Self::description(size), null_mut())
        };
        Ok(Self { raw: raw.doing("allocating an image")?, size })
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
