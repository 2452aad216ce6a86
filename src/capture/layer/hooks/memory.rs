//! Making and freeing memory.
//!
//! New memory is cleared where it comes from the program's heap, whose leftovers, such as paths and passwords, would
//! otherwise be captured as its first contents.

use std::sync::Arc;

use crate::call::{Call, Hook};
use crate::chain::{Chain, function};
use crate::commands::IN_EVENT_CALLBACK;
use crate::driver::{Handle, INVALID_VALUE, slot_of};
use crate::memory::{Maker, Memory};
use crate::objects::{Info, OwnedQueue, Result, extension_function};
use crate::outbox;
use crate::registry::{self, Data};

const CONTEXT_DEVICES: u32 = 0x1081;
const DEVICE_HOST_UNIFIED_MEMORY: u32 = 0x1035;
const MEM_SVM_FINE_GRAIN_BUFFER: u64 = 1 << 10;
/// The C library takes anything larger fresh from the system, which has cleared it.
const MOST_HEAP_BYTES: u64 = 32 << 20;

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        "clCreateBuffer" | "clCreateSubBuffer" | "clCreateImage" | "clCreateImage2D" | "clCreateImage3D" => {
            |call| create(call, Maker::OpenCl)
        }
        // Properties may import memory that has contents already.
        "clCreateBufferWithProperties" | "clCreateImageWithProperties" => {
            |call| create(call, if call.properties(1).is_empty() { Maker::OpenCl } else { Maker::Foreign })
        }
        _ if name.starts_with("clCreateFromGL") || name == "clCreateFromEGLImageKHR" => |call| create(call, Maker::Gl),
        // context, flags, size
        "clSVMAlloc" => |call| {
            if call.forward() && call.result != 0 {
                let (flags, memcpy) = (call.size(1), function(const { slot_of("clEnqueueSVMMemcpy") }));
                let memory =
                    Memory::allocate(call.result, call.size(2), flags, flags & MEM_SVM_FINE_GRAIN_BUFFER != 0, memcpy);
                let _ = clear(call.handle(0), &memory, function(const { slot_of("clEnqueueSVMMemFill") }));
            }
        },
        "clHostMemAllocINTEL" => |call| allocate_unified(call, 2, true),
        "clSharedMemAllocINTEL" => |call| allocate_unified(call, 3, true),
        "clDeviceMemAllocINTEL" => |call| allocate_unified(call, 3, false),
        // context, pointer
        "clSVMFree" | "clMemFreeINTEL" | "clMemBlockingFreeINTEL" => |call| {
            Memory::free(call.words[1]);
            call.forward();
        },
        _ => return None,
    })
}

fn first_device(context: Handle) -> Result<Handle> {
    Info::Context(context).words(CONTEXT_DEVICES)?.first().copied().map(Handle).ok_or(INVALID_VALUE)
}

/// A queue that none of the program's commands can hold up. It goes with the program's last reference to the context.
pub fn own_queue(context: Handle) -> Result<Arc<OwnedQueue>> {
    let kept = registry::with(context, |data| if let Data::Context(queue) = data { queue.clone() } else { None });
    let queue = kept.map_or_else(|| OwnedQueue::new(context, first_device(context)?).map(Arc::new), Ok)?;
    registry::with(context, |data| if let Data::Context(kept) = data { kept.replace(queue.clone()) } else { None });
    Ok(queue)
}

fn clear(context: Handle, memory: &Memory, memfill: usize) -> Result<()> {
    // Waiting inside a callback could deadlock.
    if outbox::is_timeline() || outbox::is_stopped() || IN_EVENT_CALLBACK.get() || memory.span.bytes() > MOST_HEAP_BYTES
    {
        return Ok(());
    }
    if Info::Device(first_device(context)?).uint(DEVICE_HOST_UNIFIED_MEMORY)? == 0 {
        return Ok(());
    }
    let queue = own_queue(context)?;
    let mut chain = Chain::new(queue.handle(), true, Vec::new());
    chain.clear(memory, memfill)?;
    chain.wait()
}

fn create(call: &mut Call, maker: Maker) {
    // After a failure of the layer's own, the program goes on as it would without it.
    if call.forward()
        && let Ok(memory) = Memory::register(Handle(call.result), maker)
        && memory.id == memory.storage.id
        && memory.is_fresh()
    {
        let _ = clear(call.handle(0), &memory, 0);
    }
}

fn allocate_unified(call: &mut Call, size_at: usize, is_direct: bool) {
    if call.forward()
        && let Ok(device) = first_device(call.handle(0))
        && let [memcpy @ (1..), memfill @ (1..)] =
            [c"clEnqueueMemcpyINTEL", c"clEnqueueMemFillINTEL"].map(|name| extension_function(device, name))
    {
        let _ =
            clear(call.handle(0), &Memory::allocate(call.result, call.size(size_at), 0, is_direct, memcpy), memfill);
    }
}
