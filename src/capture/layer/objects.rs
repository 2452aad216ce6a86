//! Safe calls on OpenCL objects. Every handle comes from the program or the driver, and is in use for the whole call.
#![expect(unsafe_code, reason = "OpenCL calls")]

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use crate::driver::{self, Handle, SUCCESS, Status};

pub type Result<T> = std::result::Result<T, Status>;

pub const QUEUE_CONTEXT: u32 = 0x1090;
pub const QUEUE_DEVICE: u32 = 0x1091;
const PROFILING_START: u32 = 0x1282;
const PROFILING_END: u32 = 0x1283;

pub fn check(status: Status) -> Result<()> {
    if status == SUCCESS { Ok(()) } else { Err(status) }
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
    Argument { kernel: Handle, index: u32 },
    Event(Handle),
    Profiling(Handle),
}

impl Info {
    /// Fills `room`, and gives the size of the whole answer.
    fn ask(self, name: u32, room: &mut [u8]) -> Result<usize> {
        let (size, mut length) = (room.len(), 0);
        let value: *mut c_void = if room.is_empty() { null_mut() } else { room.as_mut_ptr().cast() };
        let needed = &raw mut length;
        // SAFETY: `value` has room for `size` bytes.
        check(unsafe {
            match self {
                Self::Device(device) => driver::clGetDeviceInfo(device, name, size, value, needed),
                Self::Context(context) => driver::clGetContextInfo(context, name, size, value, needed),
                Self::Queue(queue) => driver::clGetCommandQueueInfo(queue, name, size, value, needed),
                Self::Memory(memory) => driver::clGetMemObjectInfo(memory, name, size, value, needed),
                Self::Image(image) => driver::clGetImageInfo(image, name, size, value, needed),
                Self::Sampler(sampler) => driver::clGetSamplerInfo(sampler, name, size, value, needed),
                Self::Program(program) => driver::clGetProgramInfo(program, name, size, value, needed),
                Self::Build { program, device } => {
                    driver::clGetProgramBuildInfo(program, device, name, size, value, needed)
                }
                Self::Kernel(kernel) => driver::clGetKernelInfo(kernel, name, size, value, needed),
                Self::Argument { kernel, index } => {
                    driver::clGetKernelArgInfo(kernel, index, name, size, value, needed)
                }
                Self::Event(event) => driver::clGetEventInfo(event, name, size, value, needed),
                Self::Profiling(event) => driver::clGetEventProfilingInfo(event, name, size, value, needed),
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

    pub fn ulong(self, name: u32) -> Result<u64> {
        self.array(name).map(u64::from_ne_bytes)
    }

    pub fn size(self, name: u32) -> Result<usize> {
        self.array(name).map(usize::from_ne_bytes)
    }

    pub fn handle(self, name: u32) -> Result<Handle> {
        self.size(name).map(Handle)
    }

    /// Of a list of handles.
    pub fn first_handle(self, name: u32) -> Result<Handle> {
        let mut bytes = vec![0; self.ask(name, &mut [])?];
        self.ask(name, &mut bytes)?;
        bytes.first_chunk().map(|first| Handle(usize::from_ne_bytes(*first))).ok_or(driver::INVALID_VALUE)
    }

    /// A string's bytes, without the zeros at its end.
    pub fn string_bytes(self, name: u32) -> Result<Vec<u8>> {
        let mut bytes = vec![0; self.ask(name, &mut [])?];
        self.ask(name, &mut bytes)?;
        while bytes.pop_if(|byte| *byte == 0).is_some() {}
        Ok(bytes)
    }

    pub fn text(self, name: u32) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.string_bytes(name)?).into_owned())
    }
}

/// A wait list's count and pointer, which must be null when it is empty.
pub fn wait_list(events: &[Handle]) -> (u32, *const Handle) {
    (events.len() as u32, if events.is_empty() { null() } else { events.as_ptr() })
}

/// One reference to an event.
pub struct Event(Handle);

impl Event {
    /// Runs a `clEnqueue*` function, which is given where to put its event.
    pub fn of_command(enqueue: impl FnOnce(*mut Handle) -> Status) -> Result<Self> {
        let mut event = Handle::NULL;
        check(enqueue(&raw mut event))?;
        Ok(Self(event))
    }

    pub fn marker(queue: Handle, after: &[Handle]) -> Result<Self> {
        let (count, waits) = wait_list(after);
        // SAFETY: `waits` has `count` events.
        Self::of_command(|event| unsafe { driver::clEnqueueMarkerWithWaitList(queue, count, waits, event) })
    }

    pub fn handle(&self) -> Handle {
        self.0
    }

    /// Hands the reference over to the program.
    pub fn into_handle(self) -> Handle {
        std::mem::ManuallyDrop::new(self).0
    }

    pub fn wait(&self) -> Result<()> {
        // SAFETY: a list of one event.
        check(unsafe { driver::clWaitForEvents(1, &raw const self.0) })
    }

    pub fn nanoseconds(&self) -> Option<u64> {
        let times = Info::Profiling(self.0);
        times.ulong(PROFILING_END).ok()?.checked_sub(times.ulong(PROFILING_START).ok()?)
    }
}

impl Clone for Event {
    fn clone(&self) -> Self {
        // SAFETY: `self` holds a reference.
        unsafe { driver::clRetainEvent(self.0) };
        Self(self.0)
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: gives back the reference that `self` holds.
        unsafe { driver::clReleaseEvent(self.0) };
    }
}

/// A user event of the layer's own. It completes when it is dropped, so no failure leaves the program waiting.
pub struct UserEvent(Event);

impl UserEvent {
    pub fn new(queue: Handle) -> Result<Self> {
        let (context, mut status) = (Info::Queue(queue).handle(QUEUE_CONTEXT)?, SUCCESS);
        // SAFETY: `status` outlives the call.
        let event = unsafe { driver::clCreateUserEvent(context, &raw mut status) };
        check(status).map(|()| Self(Event(event)))
    }

    pub fn handle(&self) -> Handle {
        self.0.handle()
    }
}

impl Drop for UserEvent {
    fn drop(&mut self) {
        // SAFETY: it is a user event, and its status is set only here.
        unsafe { driver::clSetUserEventStatus(self.handle(), SUCCESS) };
    }
}

/// One reference to a command queue.
pub struct Queue(Handle);

impl Queue {
    pub fn retain(queue: Handle) -> Self {
        // SAFETY: the program still holds a reference.
        unsafe { driver::clRetainCommandQueue(queue) };
        Self(queue)
    }

    pub fn flush(&self) {
        // SAFETY: `self` holds a reference.
        unsafe { driver::clFlush(self.0) };
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // SAFETY: gives back the reference that `self` holds.
        unsafe { driver::clReleaseCommandQueue(self.0) };
    }
}
