//! The functions of the next layer or the driver, for the layer's own calls.
#![expect(unsafe_code, reason = "calls through the ICD dispatch table")]

use std::sync::OnceLock;

use crate::call::words_of;

/// Any OpenCL object.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle(pub usize);

impl Handle {
    pub const NULL: Self = Self(0);
}

pub type Status = i32;

pub const SUCCESS: Status = 0;
pub const PROFILING_INFO_NOT_AVAILABLE: Status = -7;
pub const INVALID_VALUE: Status = -30;
pub const INVALID_BUILD_OPTIONS: Status = -43;
pub const INVALID_LINKER_OPTIONS: Status = -67;

/// The length of OpenCL 3.0's table.
pub const ENTRY_POINTS: usize = 149;

/// `cl_icd_dispatch`. A number is the place of a function's `errcode_ret`, and a dash says that it gives no status.
pub const NAMES: &str = "
    clGetPlatformIDs clGetPlatformInfo clGetDeviceIDs clGetDeviceInfo clCreateContext:5 clCreateContextFromType:4
    clRetainContext clReleaseContext clGetContextInfo clCreateCommandQueue:3 clRetainCommandQueue
    clReleaseCommandQueue clGetCommandQueueInfo clSetCommandQueueProperty clCreateBuffer:4 clCreateImage2D:7
    clCreateImage3D:9 clRetainMemObject clReleaseMemObject clGetSupportedImageFormats clGetMemObjectInfo
    clGetImageInfo clCreateSampler:4 clRetainSampler clReleaseSampler clGetSamplerInfo clCreateProgramWithSource:4
    clCreateProgramWithBinary:6 clRetainProgram clReleaseProgram clBuildProgram clUnloadCompiler clGetProgramInfo
    clGetProgramBuildInfo clCreateKernel:2 clCreateKernelsInProgram clRetainKernel clReleaseKernel clSetKernelArg
    clGetKernelInfo clGetKernelWorkGroupInfo clWaitForEvents clGetEventInfo clRetainEvent clReleaseEvent
    clGetEventProfilingInfo clFlush clFinish clEnqueueReadBuffer clEnqueueWriteBuffer clEnqueueCopyBuffer
    clEnqueueReadImage clEnqueueWriteImage clEnqueueCopyImage clEnqueueCopyImageToBuffer clEnqueueCopyBufferToImage
    clEnqueueMapBuffer:9 clEnqueueMapImage:11 clEnqueueUnmapMemObject clEnqueueNDRangeKernel clEnqueueTask
    clEnqueueNativeKernel clEnqueueMarker clEnqueueWaitForEvents clEnqueueBarrier clGetExtensionFunctionAddress:-
    clCreateFromGLBuffer:3 clCreateFromGLTexture2D:5 clCreateFromGLTexture3D:5 clCreateFromGLRenderbuffer:3
    clGetGLObjectInfo clGetGLTextureInfo clEnqueueAcquireGLObjects clEnqueueReleaseGLObjects clGetGLContextInfoKHR
    clGetDeviceIDsFromD3D10KHR clCreateFromD3D10BufferKHR:3 clCreateFromD3D10Texture2DKHR:4
    clCreateFromD3D10Texture3DKHR:4 clEnqueueAcquireD3D10ObjectsKHR clEnqueueReleaseD3D10ObjectsKHR clSetEventCallback
    clCreateSubBuffer:4 clSetMemObjectDestructorCallback clCreateUserEvent:1 clSetUserEventStatus
    clEnqueueReadBufferRect clEnqueueWriteBufferRect clEnqueueCopyBufferRect clCreateSubDevicesEXT clRetainDeviceEXT
    clReleaseDeviceEXT clCreateEventFromGLsyncKHR:2 clCreateSubDevices clRetainDevice clReleaseDevice clCreateImage:5
    clCreateProgramWithBuiltInKernels:4 clCompileProgram clLinkProgram:8 clUnloadPlatformCompiler clGetKernelArgInfo
    clEnqueueFillBuffer clEnqueueFillImage clEnqueueMigrateMemObjects clEnqueueMarkerWithWaitList
    clEnqueueBarrierWithWaitList clGetExtensionFunctionAddressForPlatform:- clCreateFromGLTexture:5
    clGetDeviceIDsFromD3D11KHR clCreateFromD3D11BufferKHR:3 clCreateFromD3D11Texture2DKHR:4
    clCreateFromD3D11Texture3DKHR:4 clCreateFromDX9MediaSurfaceKHR:5 clEnqueueAcquireD3D11ObjectsKHR
    clEnqueueReleaseD3D11ObjectsKHR clGetDeviceIDsFromDX9MediaAdapterKHR clEnqueueAcquireDX9MediaSurfacesKHR
    clEnqueueReleaseDX9MediaSurfacesKHR clCreateFromEGLImageKHR:5 clEnqueueAcquireEGLObjectsKHR
    clEnqueueReleaseEGLObjectsKHR clCreateEventFromEGLSyncKHR:3 clCreateCommandQueueWithProperties:3 clCreatePipe:5
    clGetPipeInfo clSVMAlloc:- clSVMFree:- clEnqueueSVMFree clEnqueueSVMMemcpy clEnqueueSVMMemFill clEnqueueSVMMap
    clEnqueueSVMUnmap clCreateSamplerWithProperties:2 clSetKernelArgSVMPointer clSetKernelExecInfo
    clGetKernelSubGroupInfoKHR clCloneKernel:1 clCreateProgramWithIL:3 clEnqueueSVMMigrateMem clGetDeviceAndHostTimer
    clGetHostTimer clGetKernelSubGroupInfo clSetDefaultDeviceCommandQueue clSetProgramReleaseCallback
    clSetProgramSpecializationConstant clCreateBufferWithProperties:5 clCreateImageWithProperties:6
    clSetContextDestructorCallback ";

/// The addresses that the loader gave. A process with two loaders keeps the first's, which serve any object.
pub static NEXT: OnceLock<[usize; ENTRY_POINTS]> = OnceLock::new();

/// The place of a function in the table. A name that is not there does not compile.
pub const fn slot_of(name: &str) -> usize {
    let (names, name) = (NAMES.as_bytes(), name.as_bytes());
    let (mut at, mut slot) = (1, 0);
    loop {
        if names[at - 1] == b' ' && names[at] == b'c' {
            let mut same = 0;
            while same < name.len() && names[at + same] == name[same] {
                same += 1;
            }
            if same == name.len() && !names[at + same].is_ascii_alphanumeric() {
                return slot;
            }
            slot += 1;
        }
        at += 1;
    }
}

/// # Safety
/// The words are the arguments that the OpenCL specification asks for.
pub unsafe fn call(slot: usize, words: &[usize]) -> usize {
    let address = NEXT.get().expect("the loader initialises a layer before it calls it")[slot];
    // SAFETY: the caller's promise.
    unsafe { crate::entry::call(address, words_of(words)) }
}

/// Calls a function by its name, with arguments that are integers or raw pointers. It needs an `unsafe` block.
macro_rules! cl {
    ($name:ident($($word:expr),* $(,)?)) => {
        $crate::driver::call(const { $crate::driver::slot_of(stringify!($name)) }, &[$($word as usize),*])
    };
}
pub(crate) use cl;

#[test]
fn slots_are_those_of_the_opencl_headers() {
    use cl3::layer::cl_icd::cl_icd_dispatch;
    macro_rules! assert_slots {
        ($($name:ident)*) => {
            $(assert_eq!(std::mem::offset_of!(cl_icd_dispatch, $name), 8 * slot_of(stringify!($name)));)*
        };
    }
    assert_slots!(clGetPlatformIDs clCreateImage3D clEnqueueMarker clCreateImage clSetContextDestructorCallback);
    assert_eq!(NAMES.split_whitespace().count(), ENTRY_POINTS);
}
