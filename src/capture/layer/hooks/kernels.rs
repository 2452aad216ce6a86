//! Creating kernels, setting their arguments and launching them.

use std::ffi::{c_char, c_void};

use super::list;
use crate::driver::{self, Handle, SUCCESS, Status};
use crate::kernels::{self, Kernel, Setting, with_kernel};
use crate::launch::{self, Call, Launched};
use crate::objects::{Event, wait_list};
use crate::queues::KERNEL_EVENTS;
use crate::selection;

const EXEC_INFO_SVM_PTRS: u32 = 0x11B6;
const EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: u32 = 0x11B7;

pub unsafe extern "system" fn create(program: Handle, name: *const c_char, status: *mut Status) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let kernel = unsafe { driver::clCreateKernel(program, name, status) };
    if kernel != Handle::NULL {
        kernels::kernel_created(kernel, program);
    }
    kernel
}

pub unsafe extern "system" fn create_all(program: Handle, room: u32, made: *mut Handle, count: *mut u32) -> Status {
    let mut spare_count = 0;
    let count = if count.is_null() { &raw mut spare_count } else { count };
    // SAFETY: the driver gets the program's arguments. After a success, `made` is null or has `*count` kernels.
    unsafe {
        let status = driver::clCreateKernelsInProgram(program, room, made, count);
        if status == SUCCESS {
            for kernel in list(made, (*count).min(room) as usize).iter() {
                kernels::kernel_created(*kernel, program);
            }
        }
        status
    }
}

pub unsafe extern "system" fn clone(original: Handle, status: *mut Status) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let kernel = unsafe { driver::clCloneKernel(original, status) };
    kernels::set_kernel(kernel, with_kernel(original, |kernel| kernel.clone()));
    kernel
}

pub unsafe extern "system" fn set_argument(kernel: Handle, index: u32, size: usize, value: *const c_void) -> Status {
    // SAFETY: the driver gets the program's arguments.
    let status = unsafe { driver::clSetKernelArg(kernel, index, size, value) };
    if status == SUCCESS {
        with_kernel(kernel, |kernel| {
            // SAFETY: the driver has just read these bytes.
            let bytes = unsafe { list(value.cast::<u8>(), size) };
            kernel
                .settings
                .insert(index, if value.is_null() { Setting::Size(size) } else { Setting::Bytes(bytes.into()) });
        });
    }
    status
}

pub unsafe extern "system" fn set_svm_argument(kernel: Handle, index: u32, pointer: *const c_void) -> Status {
    // SAFETY: the driver gets the program's arguments.
    let status = unsafe { driver::clSetKernelArgSVMPointer(kernel, index, pointer) };
    if status == SUCCESS {
        let setting = if pointer.is_null() { Setting::Size(0) } else { Setting::SvmPointer };
        with_kernel(kernel, |kernel| kernel.settings.insert(index, setting));
    }
    status
}

pub unsafe extern "system" fn set_exec_info(kernel: Handle, name: u32, size: usize, value: *const c_void) -> Status {
    // SAFETY: the driver gets the program's arguments.
    let status = unsafe { driver::clSetKernelExecInfo(kernel, name, size, value) };
    if status == SUCCESS && matches!(name, EXEC_INFO_SVM_PTRS | EXEC_INFO_SVM_FINE_GRAIN_SYSTEM) {
        // SAFETY: the driver has just read these bytes, which are pointers or a `cl_bool`.
        let is_set = unsafe { list(value.cast::<u8>(), size) }.iter().any(|byte| *byte != 0);
        with_kernel(kernel, |kernel| kernel.indirect_svm |= is_set);
    }
    status
}

pub unsafe extern "system" fn create_sampler(
    context: Handle,
    normalized: u32,
    addressing: u32,
    filter: u32,
    status: *mut Status,
) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    note_sampler(unsafe { driver::clCreateSampler(context, normalized, addressing, filter, status) })
}

pub unsafe extern "system" fn create_sampler_with_properties(
    context: Handle,
    properties: *const u64,
    status: *mut Status,
) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    note_sampler(unsafe { driver::clCreateSamplerWithProperties(context, properties, status) })
}

fn note_sampler(sampler: Handle) -> Handle {
    if sampler != Handle::NULL {
        kernels::sampler_created(sampler);
    }
    sampler
}

/// The kernel, if this launch of it is to be captured. A call with a malformed wait list is left to the driver.
fn select(queue: Handle, kernel: Handle, wait_count: u32, waits: *const Handle) -> Option<Kernel> {
    if queue == Handle::NULL || (wait_count == 0) != waits.is_null() {
        return None;
    }
    with_kernel(kernel, |kernel| (!selection::skips_launch()).then(|| kernel.clone())).flatten()
}

pub unsafe extern "system" fn enqueue_range(
    queue: Handle,
    kernel: Handle,
    dimensions: u32,
    offset: *const usize,
    range: *const usize,
    group: *const usize,
    wait_count: u32,
    waits: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the driver gets the program's arguments, or a wait list and an event of the layer's.
    let enqueue = |count, waits, event| unsafe {
        driver::clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, range, group, count, waits, event)
    };
    let has_range = (1..=3).contains(&dimensions) && !range.is_null();
    let Some(selected) = has_range.then(|| select(queue, kernel, wait_count, waits)).flatten() else {
        return enqueue(wait_count, waits, event);
    };
    // SAFETY: each list is null or has the length that the program gave, and `event` is null or writable.
    unsafe {
        let sizes = [offset, range, group].map(|sizes| list(sizes, dimensions as usize));
        capture(queue, (kernel, &selected), sizes, list(waits, wait_count as usize), &enqueue, event.as_mut())
    }
}

pub unsafe extern "system" fn enqueue_task(
    queue: Handle,
    kernel: Handle,
    wait_count: u32,
    waits: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the driver gets the program's arguments, or a wait list and an event of the layer's.
    let enqueue = |count, waits, event| unsafe { driver::clEnqueueTask(queue, kernel, count, waits, event) };
    let Some(selected) = select(queue, kernel, wait_count, waits) else { return enqueue(wait_count, waits, event) };
    // SAFETY: the wait list has the length that the program gave, and `event` is null or writable.
    let (waits, event) = unsafe { (list(waits, wait_count as usize), event.as_mut()) };
    capture(queue, (kernel, &selected), [&[], &[1], &[1]], waits, &enqueue, event)
}

fn capture(
    queue: Handle,
    (kernel, state): (Handle, &Kernel),
    [offset, range, group]: [&[usize]; 3],
    waits: &[Handle],
    enqueue: &dyn Fn(u32, *const Handle, *mut Handle) -> Status,
    event: Option<&mut Handle>,
) -> Status {
    let enqueue = &|waits: &[Handle]| {
        let (count, waits) = wait_list(waits);
        Event::of_command(|event| enqueue(count, waits, event))
    };
    match (launch::capture(&Call { queue, kernel, offset, range, group, waits, enqueue }, state), event) {
        (Err(status), _) => return status,
        (Ok(_), None) => {}
        (Ok(Launched::Kernel(kernel)), Some(event)) => *event = kernel.into_handle(),
        (Ok(Launched::Marker { marker, kernel }), Some(event)) => {
            KERNEL_EVENTS.insert(marker.handle(), kernel);
            *event = marker.into_handle();
        }
    }
    SUCCESS
}
