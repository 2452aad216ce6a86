//! Reading the contents of a launch's memory objects.
#![expect(unsafe_code, reason = "the driver writes to host memory after the call returns")]

use std::ptr::null_mut;

use crate::driver::{self, Handle, OUT_OF_HOST_MEMORY, SUCCESS};
use crate::objects::{Event, Info, QUEUE_CONTEXT, Result, check, wait_list};
use crate::wire::{Image, MemoryCopy};

pub const MEM_TYPE: u32 = 0x1100;
const MEM_FLAGS: u32 = 0x1101;
pub const MEM_SIZE: u32 = 0x1102;
pub const MEM_ASSOCIATED_MEMOBJECT: u32 = 0x1107;
const MEM_OFFSET: u32 = 0x1108;
const IMAGE_FORMAT: u32 = 0x1110;
const IMAGE_ELEMENT_SIZE: u32 = 0x1111;
const IMAGE_WIDTH: u32 = 0x1114;
const IMAGE_HEIGHT: u32 = 0x1115;
const IMAGE_DEPTH: u32 = 0x1116;
const IMAGE_ARRAY_SIZE: u32 = 0x1117;
pub const OBJECT_BUFFER: u32 = 0x10F0;
const OBJECT_IMAGE2D: u32 = 0x10F1;
const OBJECT_IMAGE3D: u32 = 0x10F2;
const OBJECT_IMAGE2D_ARRAY: u32 = 0x10F3;
const OBJECT_IMAGE1D_ARRAY: u32 = 0x10F5;
const MEM_READ_WRITE: u64 = 1;
const MEM_HOST_WRITE_ONLY: u64 = 1 << 7;
const MEM_HOST_NO_ACCESS: u64 = 1 << 9;

/// A buffer or an image.
#[derive(Clone, Copy)]
pub struct Object {
    handle: Handle,
    owner: Handle,
    origin: usize,
    image: Option<Image>,
    host_readable: bool,
    pub bytes: usize,
}

impl Object {
    pub fn describe(handle: Handle) -> Result<Self> {
        let (mut owner, mut origin, mut host_readable) = (handle, 0, true);
        loop {
            let info = Info::Memory(owner);
            host_readable &= info.ulong(MEM_FLAGS)? & (MEM_HOST_WRITE_ONLY | MEM_HOST_NO_ACCESS) == 0;
            match info.handle(MEM_ASSOCIATED_MEMOBJECT)? {
                Handle::NULL => break,
                parent => (owner, origin) = (parent, origin + info.size(MEM_OFFSET)?),
            }
        }
        let (image, bytes) = match Info::Memory(handle).uint(MEM_TYPE)? {
            OBJECT_BUFFER => (None, Info::Memory(handle).size(MEM_SIZE)?),
            object_type => {
                let image = describe_image(Info::Image(handle), object_type)?;
                let pixels = (image.width * image.height * image.depth) as usize;
                (Some(image), pixels * Info::Image(handle).size(IMAGE_ELEMENT_SIZE)?)
            }
        };
        Ok(Self { handle, owner, origin, image, host_readable, bytes })
    }

    pub fn holding(&self, contents: Vec<u8>) -> MemoryCopy {
        MemoryCopy { owner: self.owner.0 as u64, origin: self.origin as u64, image: self.image, contents }
    }

    fn start_read(&self, queue: Handle, after: &[Handle]) -> Result<Read> {
        let mut contents = Vec::new();
        contents.try_reserve_exact(self.bytes).map_err(|_| OUT_OF_HOST_MEMORY)?;
        contents.resize(self.bytes, 0u8);
        let copy = if self.host_readable { None } else { Some(self.copy_to_readable(queue, after)?) };
        let copied = copy.as_ref().map(|(_, event)| [event.handle()]);
        let (count, waits) = wait_list(copied.as_ref().map_or(after, |copied| copied));
        let (host, origin) = (contents.as_mut_ptr().cast(), [0; 3]);
        // SAFETY: `contents` has room for the whole object, and `Read` keeps it until the event is over.
        let event = Event::of_command(|event| unsafe {
            match (&copy, self.region()) {
                (None, Some(region)) => {
                    let (origin, region) = (origin.as_ptr(), region.as_ptr());
                    driver::clEnqueueReadImage(queue, self.handle, 0, origin, region, 0, 0, host, count, waits, event)
                }
                _ => {
                    let buffer = copy.as_ref().map_or(self.handle, |(buffer, _)| buffer.0);
                    driver::clEnqueueReadBuffer(queue, buffer, 0, 0, self.bytes, host, count, waits, event)
                }
            }
        })?;
        Ok(Read { event, contents })
    }

    fn copy_to_readable(&self, queue: Handle, after: &[Handle]) -> Result<(StagingBuffer, Event)> {
        let (context, mut status) = (Info::Queue(queue).handle(QUEUE_CONTEXT)?, SUCCESS);
        // SAFETY: no host memory is given, and `status` outlives the call.
        let to = unsafe { driver::clCreateBuffer(context, MEM_READ_WRITE, self.bytes, null_mut(), &raw mut status) };
        let buffer = check(status).map(|()| StagingBuffer(to))?;
        let ((count, waits), from, origin) = (wait_list(after), self.handle, [0; 3]);
        // SAFETY: the buffer is as large as the object, and the driver copies `origin` and `region`.
        let event = Event::of_command(|event| unsafe {
            match self.region() {
                Some(region) => {
                    let (origin, region) = (origin.as_ptr(), region.as_ptr());
                    driver::clEnqueueCopyImageToBuffer(queue, from, to, origin, region, 0, count, waits, event)
                }
                None => driver::clEnqueueCopyBuffer(queue, from, to, 0, 0, self.bytes, count, waits, event),
            }
        })?;
        Ok((buffer, event))
    }

    fn region(&self) -> Option<[usize; 3]> {
        self.image.map(|image| [image.width, image.height, image.depth].map(|side| side as usize))
    }
}

pub fn describe_image(info: Info, object_type: u32) -> Result<Image> {
    let side = |name| info.size(name).map(|side| side as u64);
    let (height, depth) = match object_type {
        OBJECT_IMAGE2D => (side(IMAGE_HEIGHT)?, 1),
        OBJECT_IMAGE3D => (side(IMAGE_HEIGHT)?, side(IMAGE_DEPTH)?),
        OBJECT_IMAGE2D_ARRAY => (side(IMAGE_HEIGHT)?, side(IMAGE_ARRAY_SIZE)?),
        OBJECT_IMAGE1D_ARRAY => (side(IMAGE_ARRAY_SIZE)?, 1),
        _ => (1, 1),
    };
    let [a, b, c, d, e, f, g, h] = info.array(IMAGE_FORMAT)?;
    Ok(Image {
        object_type: object_type.into(),
        channel_order: u32::from_ne_bytes([a, b, c, d]).into(),
        channel_type: u32::from_ne_bytes([e, f, g, h]).into(),
        width: side(IMAGE_WIDTH)?,
        height,
        depth,
    })
}

struct StagingBuffer(Handle);

impl Drop for StagingBuffer {
    fn drop(&mut self) {
        // SAFETY: gives back the one reference. The driver keeps the buffer while commands use it.
        unsafe { driver::clReleaseMemObject(self.0) };
    }
}

struct Read {
    event: Event,
    contents: Vec<u8>,
}

impl Drop for Read {
    fn drop(&mut self) {
        // The driver may still write to it, and waiting here could deadlock. Only a failure leaves contents to leak.
        std::mem::forget(std::mem::take(&mut self.contents));
    }
}

/// Reads that have been enqueued.
pub struct Snapshot(Vec<Read>);

impl Snapshot {
    pub fn start(queue: Handle, objects: &[Object], after: &[Handle]) -> Result<Self> {
        objects.iter().map(|object| object.start_read(queue, after)).collect::<Result<_>>().map(Self)
    }

    pub fn events(&self) -> impl Iterator<Item = Handle> {
        self.0.iter().map(|read| read.event.handle())
    }

    pub fn wait(self) -> Result<Vec<Vec<u8>>> {
        self.0.into_iter().map(|mut read| read.event.wait().map(|()| std::mem::take(&mut read.contents))).collect()
    }
}
