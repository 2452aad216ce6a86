//! The entry points of the next layer or the driver, by their places in `cl_icd_dispatch`.
#![expect(unsafe_code, reason = "calls through the ICD dispatch table")]
#![expect(non_snake_case, non_upper_case_globals, reason = "OpenCL's own names")]

use std::ffi::{c_char, c_void};
use std::sync::OnceLock;

/// Any OpenCL object.
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle(pub usize);

impl Handle {
    pub const NULL: Self = Self(0);
}

pub type Status = i32;
pub type EventCallback = Option<unsafe extern "system" fn(Handle, Status, *mut c_void)>;
pub type ProgramCallback = Option<unsafe extern "system" fn(Handle, *mut c_void)>;

pub const SUCCESS: Status = 0;
pub const OUT_OF_HOST_MEMORY: Status = -6;
pub const PROFILING_INFO_NOT_AVAILABLE: Status = -7;
pub const INVALID_VALUE: Status = -30;
pub const INVALID_BUILD_OPTIONS: Status = -43;
pub const INVALID_LINKER_OPTIONS: Status = -67;

/// The length of OpenCL 3.0's table.
pub const ENTRY_POINTS: usize = 149;

/// The addresses that the loader gave. A process with two loaders keeps the first's, which serve any object.
pub static NEXT: OnceLock<[usize; ENTRY_POINTS]> = OnceLock::new();

macro_rules! entry_points {
    ($($place:literal $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(
            /// # Safety
            /// As the OpenCL specification says.
            pub unsafe extern "system" fn $name($($argument: $type),*) -> $result {
                let address = NEXT.get().expect("the loader initialises a layer before it calls it")[$place];
                // SAFETY: this place holds a function of this signature, and the caller keeps its contract.
                unsafe {
                    std::mem::transmute::<usize, unsafe extern "system" fn($($type),*) -> $result>(address)($($argument),*)
                }
            }
        )*

        #[expect(dead_code, reason = "only the places of hooked functions are asked for")]
        pub mod place {
            $(pub const $name: usize = $place;)*
        }

        #[test]
        fn places_are_those_of_the_opencl_headers() {
            use cl3::layer::cl_icd::cl_icd_dispatch;
            let last = std::mem::offset_of!(cl_icd_dispatch, clSetContextDestructorCallback);
            assert_eq!(last, (ENTRY_POINTS - 1) * size_of::<usize>());
            $(assert_eq!(std::mem::offset_of!(cl_icd_dispatch, $name), $place * size_of::<usize>(), stringify!($name));)*
        }
    };
}

entry_points! {
    3 clGetDeviceInfo(device: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    8 clGetContextInfo(context: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    9 clCreateCommandQueue(context: Handle, device: Handle, properties: u64, status: *mut Status) -> Handle;
    10 clRetainCommandQueue(queue: Handle) -> Status;
    11 clReleaseCommandQueue(queue: Handle) -> Status;
    12 clGetCommandQueueInfo(queue: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    14 clCreateBuffer(context: Handle, flags: u64, size: usize, host: *mut c_void, status: *mut Status) -> Handle;
    15 clCreateImage2D(
        context: Handle, flags: u64, format: *const c_void, width: usize, height: usize, pitch: usize,
        host: *mut c_void, status: *mut Status
    ) -> Handle;
    16 clCreateImage3D(
        context: Handle, flags: u64, format: *const c_void, width: usize, height: usize, depth: usize,
        row_pitch: usize, slice_pitch: usize, host: *mut c_void, status: *mut Status
    ) -> Handle;
    18 clReleaseMemObject(memory: Handle) -> Status;
    20 clGetMemObjectInfo(memory: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    21 clGetImageInfo(image: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    22 clCreateSampler(context: Handle, normalized: u32, addressing: u32, filter: u32, status: *mut Status) -> Handle;
    25 clGetSamplerInfo(sampler: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    30 clBuildProgram(
        program: Handle, device_count: u32, devices: *const Handle, options: *const c_char,
        callback: ProgramCallback, data: *mut c_void
    ) -> Status;
    32 clGetProgramInfo(program: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    33 clGetProgramBuildInfo(
        program: Handle, device: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize
    ) -> Status;
    34 clCreateKernel(program: Handle, name: *const c_char, status: *mut Status) -> Handle;
    35 clCreateKernelsInProgram(program: Handle, room: u32, kernels: *mut Handle, count: *mut u32) -> Status;
    38 clSetKernelArg(kernel: Handle, index: u32, size: usize, value: *const c_void) -> Status;
    39 clGetKernelInfo(kernel: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    41 clWaitForEvents(count: u32, events: *const Handle) -> Status;
    42 clGetEventInfo(event: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    43 clRetainEvent(event: Handle) -> Status;
    44 clReleaseEvent(event: Handle) -> Status;
    45 clGetEventProfilingInfo(event: Handle, name: u32, size: usize, value: *mut c_void, needed: *mut usize) -> Status;
    46 clFlush(queue: Handle) -> Status;
    48 clEnqueueReadBuffer(
        queue: Handle, buffer: Handle, blocking: u32, offset: usize, size: usize, host: *mut c_void,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    50 clEnqueueCopyBuffer(
        queue: Handle, from: Handle, to: Handle, from_offset: usize, to_offset: usize, size: usize,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    51 clEnqueueReadImage(
        queue: Handle, image: Handle, blocking: u32, origin: *const usize, region: *const usize, row_pitch: usize,
        slice_pitch: usize, host: *mut c_void, wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    54 clEnqueueCopyImageToBuffer(
        queue: Handle, image: Handle, buffer: Handle, origin: *const usize, region: *const usize, offset: usize,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    59 clEnqueueNDRangeKernel(
        queue: Handle, kernel: Handle, dimensions: u32, offset: *const usize, range: *const usize, group: *const usize,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    60 clEnqueueTask(queue: Handle, kernel: Handle, wait_count: u32, waits: *const Handle, event: *mut Handle) -> Status;
    81 clSetEventCallback(event: Handle, when: Status, callback: EventCallback, data: *mut c_void) -> Status;
    84 clCreateUserEvent(context: Handle, status: *mut Status) -> Handle;
    85 clSetUserEventStatus(event: Handle, status: Status) -> Status;
    96 clCreateImage(
        context: Handle, flags: u64, format: *const c_void, description: *const c_void, host: *mut c_void,
        status: *mut Status
    ) -> Handle;
    97 clCreateProgramWithBuiltInKernels(
        context: Handle, device_count: u32, devices: *const Handle, names: *const c_char, status: *mut Status
    ) -> Handle;
    98 clCompileProgram(
        program: Handle, device_count: u32, devices: *const Handle, options: *const c_char, header_count: u32,
        headers: *const Handle, header_names: *const *const c_char, callback: ProgramCallback, data: *mut c_void
    ) -> Status;
    99 clLinkProgram(
        context: Handle, device_count: u32, devices: *const Handle, options: *const c_char, program_count: u32,
        programs: *const Handle, callback: ProgramCallback, data: *mut c_void, status: *mut Status
    ) -> Handle;
    101 clGetKernelArgInfo(
        kernel: Handle, index: u32, name: u32, size: usize, value: *mut c_void, needed: *mut usize
    ) -> Status;
    102 clEnqueueFillBuffer(
        queue: Handle, buffer: Handle, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    103 clEnqueueFillImage(
        queue: Handle, image: Handle, colour: *const c_void, origin: *const usize, region: *const usize,
        wait_count: u32, waits: *const Handle, event: *mut Handle
    ) -> Status;
    105 clEnqueueMarkerWithWaitList(queue: Handle, wait_count: u32, waits: *const Handle, event: *mut Handle) -> Status;
    123 clCreateCommandQueueWithProperties(
        context: Handle, device: Handle, properties: *const u64, status: *mut Status
    ) -> Handle;
    133 clCreateSamplerWithProperties(context: Handle, properties: *const u64, status: *mut Status) -> Handle;
    134 clSetKernelArgSVMPointer(kernel: Handle, index: u32, pointer: *const c_void) -> Status;
    135 clSetKernelExecInfo(kernel: Handle, name: u32, size: usize, value: *const c_void) -> Status;
    137 clCloneKernel(kernel: Handle, status: *mut Status) -> Handle;
    146 clCreateBufferWithProperties(
        context: Handle, properties: *const u64, flags: u64, size: usize, host: *mut c_void, status: *mut Status
    ) -> Handle;
    147 clCreateImageWithProperties(
        context: Handle, properties: *const u64, flags: u64, format: *const c_void, description: *const c_void,
        host: *mut c_void, status: *mut Status
    ) -> Handle;
}
