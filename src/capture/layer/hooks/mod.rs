//! The functions that the loader and the program call. Each has the contract of the OpenCL function that it replaces.
#![expect(unsafe_code, reason = "the layer's C interface")]

mod kernels;
mod memory;
mod programs;
mod queues;

use std::ffi::c_void;
use std::slice;

use crate::connection::Connection;
use crate::driver::{self, ENTRY_POINTS, INVALID_VALUE, SUCCESS, Status};
use crate::wire::Request;

const LAYER_API_VERSION: u32 = 0x4240;
const LAYER_NAME: u32 = 0x4241;

#[unsafe(export_name = "clGetLayerInfo")]
unsafe extern "system" fn get_layer_info(name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status {
    let bytes: &[u8] = match name {
        LAYER_API_VERSION => &100u32.to_ne_bytes(),
        LAYER_NAME => b"clscope capture\0",
        _ => return INVALID_VALUE,
    };
    // SAFETY: the pointers are the loader's.
    unsafe { answer(bytes, size, value, needed) }
}

#[unsafe(export_name = "clInitLayer")]
unsafe extern "system" fn init_layer(
    count: u32,
    next: *const usize,
    layer_count: *mut u32,
    layer: *mut *const usize,
) -> Status {
    if next.is_null() || layer_count.is_null() || layer.is_null() {
        return INVALID_VALUE;
    }
    // SAFETY: the loader's table has `count` entries.
    let next = unsafe { list(next, count as usize) };
    let mut table: [usize; ENTRY_POINTS] = std::array::from_fn(|place| next.get(place).copied().unwrap_or(0));
    driver::NEXT.get_or_init(|| table);
    if Connection::open(&Request::Loaded {}).is_some() {
        install_hooks(&mut table);
    }
    // SAFETY: neither is null, and the table is never freed.
    unsafe {
        *layer_count = next.len().min(ENTRY_POINTS) as u32;
        *layer = Box::leak(Box::new(table)).as_ptr();
    }
    SUCCESS
}

/// Newer loaders refuse a layer that lacks this or `clDeinitLayer`.
#[unsafe(export_name = "clInitLayerWithProperties")]
unsafe extern "system" fn init_layer_with_properties(
    count: u32,
    next: *const usize,
    layer_count: *mut u32,
    layer: *mut *const usize,
    _properties: *const u64,
) -> Status {
    // SAFETY: the same contract.
    unsafe { init_layer(count, next, layer_count, layer) }
}

#[unsafe(export_name = "clDeinitLayer")]
extern "system" fn deinit_layer() -> Status {
    SUCCESS
}

fn install_hooks(table: &mut [usize; ENTRY_POINTS]) {
    macro_rules! hooks {
        ($($name:ident => $hook:path,)*) => {
            // Sharing an array with the driver's function makes the compiler check the hook's signature.
            $(table[driver::place::$name] = [driver::$name, $hook][1] as usize;)*
        };
    }
    hooks! {
        clBuildProgram => programs::build,
        clCompileProgram => programs::compile,
        clLinkProgram => programs::link,
        clCreateProgramWithBuiltInKernels => programs::create_with_built_in_kernels,
        clGetProgramBuildInfo => programs::get_build_info,
        clCreateKernel => kernels::create,
        clCreateKernelsInProgram => kernels::create_all,
        clCloneKernel => kernels::clone,
        clSetKernelArg => kernels::set_argument,
        clSetKernelArgSVMPointer => kernels::set_svm_argument,
        clSetKernelExecInfo => kernels::set_exec_info,
        clCreateSampler => kernels::create_sampler,
        clCreateSamplerWithProperties => kernels::create_sampler_with_properties,
        clEnqueueNDRangeKernel => kernels::enqueue_range,
        clEnqueueTask => kernels::enqueue_task,
        clCreateBuffer => memory::create_buffer,
        clCreateBufferWithProperties => memory::create_buffer_with_properties,
        clCreateImage => memory::create_image,
        clCreateImage2D => memory::create_image_2d,
        clCreateImage3D => memory::create_image_3d,
        clCreateImageWithProperties => memory::create_image_with_properties,
        clCreateCommandQueue => queues::create,
        clCreateCommandQueueWithProperties => queues::create_with_properties,
        clRetainCommandQueue => queues::retain,
        clReleaseCommandQueue => queues::release,
        clGetCommandQueueInfo => queues::get_info,
        clCreateUserEvent => queues::create_user_event,
        clSetUserEventStatus => queues::set_user_event_status,
        clSetEventCallback => queues::set_event_callback,
        clRetainEvent => queues::retain_event,
        clReleaseEvent => queues::release_event,
        clGetEventInfo => queues::get_event_info,
        clGetEventProfilingInfo => queues::get_profiling_info,
    }
}

/// # Safety
/// `items` is null, or points to `count` items that outlive the result.
unsafe fn list<'a, T>(items: *const T, count: usize) -> &'a [T] {
    // SAFETY: the caller's promise.
    if items.is_null() { &[] } else { unsafe { slice::from_raw_parts(items, count) } }
}

/// Answers a `clGet*Info` call.
///
/// # Safety
/// `value` is null or has room for `size` bytes, and `needed` is null or writable.
unsafe fn answer(bytes: &[u8], size: usize, value: *mut c_void, needed: *mut usize) -> Status {
    if !value.is_null() && size < bytes.len() {
        return INVALID_VALUE;
    }
    // SAFETY: the caller's promise, and the size has been checked.
    unsafe {
        if !value.is_null() {
            value.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
        }
        if let Some(needed) = needed.as_mut() {
            *needed = bytes.len();
        }
    }
    SUCCESS
}
