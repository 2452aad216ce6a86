//! The layer's own calls on OpenCL objects. Every handle comes from the program or the driver, and is in use for the
//! whole call.
#![expect(unsafe_code, reason = "OpenCL calls")]

use crate::driver::{self, Handle, SUCCESS, Status, cl, slot_of};

pub type Result<T> = std::result::Result<T, Status>;

const EVENT_EXECUTION_STATUS: u32 = 0x11D3;
const PROFILING_QUEUED: u32 = 0x1280;
const PROFILING_START: u32 = 0x1282;
const PROFILING_END: u32 = 0x1283;
const MEM_READ_WRITE: usize = 1;
const MEM_ALLOC_HOST_PTR: usize = 1 << 4;
const MAP_READ: usize = 1;
const MEM_COPY_HOST_PTR: usize = 1 << 5;

pub fn check(status: usize) -> Result<()> {
    if status as Status == SUCCESS { Ok(()) } else { Err(status as Status) }
}

/// What a `clGet*Info` function is asked about.
#[derive(Clone, Copy)]
pub enum Info {
    Device(Handle),
    Context(Handle),
    Queue(Handle),
    Memory(Handle),
    Image(Handle),
    Sampler(Handle),
    Program(Handle),
    Build { program: Handle, device: Handle },
    Kernel(Handle),
    Group { kernel: Handle, device: Handle },
    Argument { kernel: Handle, index: u32 },
    Event(Handle),
    Profiling(Handle),
}

impl Info {
    /// Fills `room`, and gives the size of the whole answer.
    fn ask(self, name: u32, room: &mut [u8]) -> Result<usize> {
        let (size, mut length) = (room.len(), 0usize);
        let (value, needed) = (if room.is_empty() { 0 } else { room.as_mut_ptr() as usize }, &raw mut length);
        // SAFETY: `value` has room for `size` bytes.
        check(unsafe {
            match self {
                Self::Device(device) => cl!(clGetDeviceInfo(device.0, name, size, value, needed)),
                Self::Context(context) => cl!(clGetContextInfo(context.0, name, size, value, needed)),
                Self::Queue(queue) => cl!(clGetCommandQueueInfo(queue.0, name, size, value, needed)),
                Self::Memory(memory) => cl!(clGetMemObjectInfo(memory.0, name, size, value, needed)),
                Self::Image(image) => cl!(clGetImageInfo(image.0, name, size, value, needed)),
                Self::Sampler(sampler) => cl!(clGetSamplerInfo(sampler.0, name, size, value, needed)),
                Self::Program(program) => cl!(clGetProgramInfo(program.0, name, size, value, needed)),
                Self::Build { program, device } => {
                    cl!(clGetProgramBuildInfo(program.0, device.0, name, size, value, needed))
                }
                Self::Kernel(kernel) => cl!(clGetKernelInfo(kernel.0, name, size, value, needed)),
                Self::Group { kernel, device } => {
                    cl!(clGetKernelWorkGroupInfo(kernel.0, device.0, name, size, value, needed))
                }
                Self::Argument { kernel, index } => cl!(clGetKernelArgInfo(kernel.0, index, name, size, value, needed)),
                Self::Event(event) => cl!(clGetEventInfo(event.0, name, size, value, needed)),
                Self::Profiling(event) => cl!(clGetEventProfilingInfo(event.0, name, size, value, needed)),
            }
        })?;
        Ok(length)
    }

    pub fn array<const BYTES: usize>(self, name: u32) -> Result<[u8; BYTES]> {
        // Drivers store through typed pointers.
        #[repr(align(8))]
        struct Aligned<const BYTES: usize>([u8; BYTES]);
        let mut room = Aligned([0; BYTES]);
        self.ask(name, &mut room.0)?;
        Ok(room.0)
    }

    pub fn uint(self, name: u32) -> Result<u32> {
        self.array(name).map(u32::from_ne_bytes)
    }

    /// Also for a `size_t`.
    pub fn ulong(self, name: u32) -> Result<u64> {
        self.array(name).map(u64::from_ne_bytes)
    }

    pub fn handle(self, name: u32) -> Result<Handle> {
        self.array(name).map(usize::from_ne_bytes).map(Handle)
    }

    pub fn bytes(self, name: u32) -> Result<Vec<u8>> {
        let mut bytes = vec![0; self.ask(name, &mut [])?];
        self.ask(name, &mut bytes)?;
        Ok(bytes)
    }

    /// A list of sizes or handles.
    pub fn words(self, name: u32) -> Result<Vec<usize>> {
        Ok(self.bytes(name)?.as_chunks().0.iter().copied().map(usize::from_ne_bytes).collect())
    }

    /// A string's bytes, without the zeros at its end.
    pub fn string_bytes(self, name: u32) -> Result<Vec<u8>> {
        let mut bytes = self.bytes(name)?;
        while bytes.pop_if(|byte| *byte == 0).is_some() {}
        Ok(bytes)
    }

    pub fn text(self, name: u32) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.string_bytes(name)?).into_owned())
    }
}

/// A wait list's count and pointer, which must be null when it is empty.
pub fn wait_list(events: &[Handle]) -> [usize; 2] {
    [events.len(), if events.is_empty() { 0 } else { events.as_ptr() as usize }]
}

/// One reference to an object, which the function in the slot `RELEASE` gives back.
pub struct Owned<const RELEASE: usize>(Handle);

pub type Event = Owned<{ slot_of("clReleaseEvent") }>;
pub type Buffer = Owned<{ slot_of("clReleaseMemObject") }>;
pub type OwnedQueue = Owned<{ slot_of("clReleaseCommandQueue") }>;
pub type OwnedProgram = Owned<{ slot_of("clReleaseProgram") }>;
pub type OwnedKernel = Owned<{ slot_of("clReleaseKernel") }>;

impl<const RELEASE: usize> Owned<RELEASE> {
    /// Takes over a reference.
    pub fn adopt(handle: Handle) -> Self {
        Self(handle)
    }

    /// Runs a `clCreate*` function, which is given where to put its status.
    fn create(create: impl FnOnce(*mut Status) -> usize) -> Result<Self> {
        let mut status = SUCCESS;
        let handle = Handle(create(&raw mut status));
        check(status as usize).map(|()| Self(handle))
    }

    /// A further reference to an object that the caller holds.
    pub fn retain(handle: Handle) -> Self {
        // SAFETY: in the dispatch table, each function that retains comes just before the one that releases.
        unsafe { driver::call(RELEASE - 1, &[handle.0]) };
        Self(handle)
    }

    pub fn handle(&self) -> Handle {
        self.0
    }

    /// Hands the reference over to the program.
    pub fn into_handle(self) -> Handle {
        std::mem::ManuallyDrop::new(self).0
    }
}

impl<const RELEASE: usize> Clone for Owned<RELEASE> {
    fn clone(&self) -> Self {
        Self::retain(self.0)
    }
}

impl<const RELEASE: usize> Drop for Owned<RELEASE> {
    fn drop(&mut self) {
        // SAFETY: gives back the reference that `self` holds. The driver keeps an object while commands use it.
        unsafe { driver::call(RELEASE, &[self.0.0]) };
    }
}

impl Event {
    pub fn wait(&self) -> Result<()> {
        // SAFETY: a list of one event.
        check(unsafe { cl!(clWaitForEvents(1, &raw const self.0)) })
    }

    /// A driver may spin while it waits, which would take a core from the program.
    pub fn wait_idly(&self) -> Result<()> {
        while self.status() > 0 {
            std::thread::sleep(std::time::Duration::from_micros(500));
        }
        self.wait()
    }

    /// Has the driver call `report` with `data` when the command ends.
    pub fn on_end(&self, report: extern "system" fn(Handle, Status, usize), data: usize) {
        // SAFETY: it has the signature of an event's callback.
        unsafe { cl!(clSetEventCallback(self.0.0, 0, report, data)) };
    }

    /// How long it ran, or 0 if that is not known.
    pub fn nanoseconds(&self) -> u64 {
        self.times().map_or(0, |[_, start, end]| end.saturating_sub(start))
    }

    /// 0 once it is complete, and negative if it has failed.
    pub fn status(&self) -> Status {
        Info::Event(self.0).uint(EVENT_EXECUTION_STATUS).map_or_else(|failure| failure, |status| status as Status)
    }

    /// When it was queued, started and ended, on the device's clock.
    pub fn times(&self) -> Option<[u64; 3]> {
        let time = |name| Info::Profiling(self.0).ulong(name).ok();
        Some([time(PROFILING_QUEUED)?, time(PROFILING_START)?, time(PROFILING_END)?])
    }
}

impl Buffer {
    pub fn new(context: Handle, bytes: u64) -> Result<Self> {
        // SAFETY: no host memory is given.
        Self::create(|status| unsafe { cl!(clCreateBuffer(context.0, MEM_READ_WRITE, bytes, 0, status)) })
    }

    pub fn pinned(context: Handle, bytes: u64) -> Result<Self> {
        // SAFETY: no host memory is given.
        Self::create(|status| unsafe { cl!(clCreateBuffer(context.0, MEM_ALLOC_HOST_PTR, bytes, 0, status)) })
    }

    /// Shows `read` its first bytes, which no command may be writing.
    pub fn with_mapped(&self, queue: &OwnedQueue, bytes: usize, read: impl FnOnce(&[u8])) -> Result<()> {
        let (queue, buffer, mut status) = (queue.0.0, self.0.0, SUCCESS);
        // SAFETY: the map blocks, and the bytes are there until the unmap.
        unsafe {
            let address = cl!(clEnqueueMapBuffer(queue, buffer, 1, MAP_READ, 0, bytes, 0, 0, 0, &raw mut status));
            check(status as usize)?;
            read(std::slice::from_raw_parts(address as *const u8, bytes));
            check(cl!(clEnqueueUnmapMemObject(queue, buffer, address, 0, 0, 0)))?;
            check(cl!(clFinish(queue)))
        }
    }

    pub fn holding(context: Handle, value: u64) -> Result<Self> {
        // SAFETY: the driver copies the value before it returns.
        Self::create(|status| unsafe { cl!(clCreateBuffer(context.0, MEM_COPY_HOST_PTR, 8, &raw const value, status)) })
    }
}

impl OwnedQueue {
    pub fn new(context: Handle, device: Handle) -> Result<Self> {
        // SAFETY: it has no properties.
        Self::create(|status| unsafe { cl!(clCreateCommandQueue(context.0, device.0, 0, status)) })
    }

    pub fn flush(&self) {
        // SAFETY: `self` holds a reference.
        unsafe { cl!(clFlush(self.0.0)) };
    }

    pub fn finish(&self) {
        // SAFETY: `self` holds a reference.
        unsafe { cl!(clFinish(self.0.0)) };
    }
}

impl OwnedProgram {
    pub fn build(context: Handle, device: Handle, text: &str, options: &str) -> Result<Self> {
        let (start, length, options) = (text.as_ptr(), text.len(), format!("{options}\0"));
        // SAFETY: there is one string, with its length, and one device. The options are a C string.
        unsafe {
            let create =
                |status| cl!(clCreateProgramWithSource(context.0, 1, &raw const start, &raw const length, status));
            let program = Self::create(create)?;
            check(cl!(clBuildProgram(program.0.0, 1, &raw const device, options.as_ptr(), 0, 0))).map(|()| program)
        }
    }
}

impl OwnedKernel {
    pub fn new(program: Handle, name: &str) -> Result<Self> {
        let name = format!("{name}\0");
        // SAFETY: the name is a C string.
        Self::create(|status| unsafe { cl!(clCreateKernel(program.0, name.as_ptr(), status)) })
    }

    /// `bytes` must be a live handle if the parameter is an object.
    pub fn set(&self, index: usize, bytes: &[u8]) -> Result<()> {
        // SAFETY: the driver copies the bytes before it returns.
        check(unsafe { cl!(clSetKernelArg(self.0.0, index, bytes.len(), bytes.as_ptr())) })
    }

    /// For local memory, or a null buffer.
    pub fn set_size(&self, index: usize, bytes: usize) -> Result<()> {
        // SAFETY: no value is given.
        check(unsafe { cl!(clSetKernelArg(self.0.0, index, bytes, 0)) })
    }

    /// `setter` is `clSetKernelArgSVMPointer` or one of its kin.
    pub fn set_pointer(&self, index: usize, address: usize, setter: usize) -> Result<()> {
        // SAFETY: the program has given the same function the same pointer.
        check(unsafe { crate::entry::call(setter, crate::call::words_of(&[self.0.0, index, address])) })
    }
}

/// The function of an extension, as a device's platform has it. 0 if there is none.
pub fn extension_function(device: Handle, name: &std::ffi::CStr) -> usize {
    const DEVICE_PLATFORM: u32 = 0x1031;
    let platform = Info::Device(device).handle(DEVICE_PLATFORM).unwrap_or_default();
    // SAFETY: the name is a C string.
    unsafe { cl!(clGetExtensionFunctionAddressForPlatform(platform.0, name.as_ptr())) }
}
