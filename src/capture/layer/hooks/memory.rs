//! New memory is cleared where it comes from the program's heap, whose leftovers, such as paths and passwords, would
//! otherwise be captured as its first contents.

use std::ffi::c_void;
use std::ptr::null;

use crate::driver::{self, Handle, SUCCESS, Status};
use crate::objects::{Event, Info, Result, check};
use crate::queues::IN_EVENT_CALLBACK;
use crate::snapshot::{MEM_ASSOCIATED_MEMOBJECT, MEM_SIZE, MEM_TYPE, OBJECT_BUFFER, describe_image};

const CONTEXT_DEVICES: u32 = 0x1081;
const DEVICE_HOST_UNIFIED_MEMORY: u32 = 0x1035;
/// The C library takes anything larger fresh from the system, which has cleared it.
const MOST_HEAP_BYTES: usize = 32 << 20;

fn clear(context: Handle, memory: Handle) -> Result<()> {
    let about = Info::Memory(memory);
    let bytes = about.size(MEM_SIZE)?;
    let device = Info::Context(context).first_handle(CONTEXT_DEVICES)?;
    let is_on_heap = bytes <= MOST_HEAP_BYTES && Info::Device(device).uint(DEVICE_HOST_UNIFIED_MEMORY)? != 0;
    // Waiting inside a callback could deadlock.
    if !is_on_heap || IN_EVENT_CALLBACK.get() || about.handle(MEM_ASSOCIATED_MEMOBJECT)? != Handle::NULL {
        return Ok(());
    }
    let kind = about.uint(MEM_TYPE)?;
    let image = (kind != OBJECT_BUFFER).then(|| describe_image(Info::Image(memory), kind)).transpose()?;
    let region = image.map(|image| [image.width, image.height, image.depth].map(|side| side as usize));
    let (zeros, origin, mut status) = ([0u32; 4], [0usize; 3], SUCCESS);
    // SAFETY: the handles are in use for the whole call, the arrays outlive it, and the queue is released once.
    unsafe {
        let queue = driver::clCreateCommandQueue(context, device, 0, &raw mut status);
        check(status)?;
        let pattern = zeros.as_ptr().cast();
        let filled = Event::of_command(|event| match &region {
            None => driver::clEnqueueFillBuffer(queue, memory, pattern, 1, 0, bytes, 0, null(), event),
            Some(region) => {
                driver::clEnqueueFillImage(queue, memory, pattern, origin.as_ptr(), region.as_ptr(), 0, null(), event)
            }
        });
        let done = filled.and_then(|event| event.wait());
        driver::clReleaseCommandQueue(queue);
        done
    }
}

macro_rules! clearing {
    ($($hook:ident => $create:ident($context:ident, $($argument:ident: $type:ty),*) $(unless $properties:ident)?;)*) => {$(
        pub unsafe extern "system" fn $hook($context: Handle, $($argument: $type,)* host: *mut c_void, status: *mut Status) -> Handle {
            // SAFETY: the driver gets the program's arguments.
            let memory = unsafe { driver::$create($context, $($argument,)* host, status) };
            // Properties may import memory that has contents already.
            // SAFETY: a list of properties is null, or ends with a zero.
            let is_imported = false $(|| unsafe { $properties.as_ref() }.is_some_and(|first| *first != 0))?;
            if memory != Handle::NULL && host.is_null() && !is_imported {
                // The program goes on as it would without the layer.
                let _ = clear($context, memory);
            }
            memory
        }
    )*};
}

clearing! {
    create_buffer => clCreateBuffer(context, flags: u64, size: usize);
    create_buffer_with_properties =>
        clCreateBufferWithProperties(context, properties: *const u64, flags: u64, size: usize) unless properties;
    create_image => clCreateImage(context, flags: u64, format: *const c_void, description: *const c_void);
    create_image_2d =>
        clCreateImage2D(context, flags: u64, format: *const c_void, width: usize, height: usize, pitch: usize);
    create_image_3d => clCreateImage3D(
        context, flags: u64, format: *const c_void, width: usize, height: usize, depth: usize, row_pitch: usize,
        slice_pitch: usize
    );
    create_image_with_properties => clCreateImageWithProperties(
        context, properties: *const u64, flags: u64, format: *const c_void, description: *const c_void
    ) unless properties;
}
