//! What can be a kernel's argument.
#![expect(unsafe_code, reason = "sets kernel arguments")]

use bytemuck::Pod;
use opencl3::error_codes::ClError;
use opencl3::memory::ClMem;

use super::{Buffer, Frame, Kernel, Texels};

/// The driver checks its size against the kernel's.
pub trait Arg {
    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError>;

    /// The global and the local memory that it stands for.
    fn bytes_behind(&self) -> [usize; 2] {
        [0, 0]
    }
}

fn bind_bytes<T: ?Sized>(kernel: &Kernel, place: u32, value: &T) -> Result<(), ClError> {
    // SAFETY: the driver copies exactly the bytes of `value`.
    Ok(unsafe {
        cl3::kernel::set_kernel_arg(kernel.raw.get(), place, size_of_val(value), std::ptr::from_ref(value).cast())
    }?)
}

impl<T: Pod> Arg for T {
    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        bind_bytes(kernel, place, self)
    }
}

impl Arg for Buffer {
    fn bytes_behind(&self) -> [usize; 2] {
        [self.bytes(), 0]
    }

    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        bind_bytes(kernel, place, &self.handle())
    }
}

impl Arg for Frame {
    fn bytes_behind(&self) -> [usize; 2] {
        self.buffer.bytes_behind()
    }

    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        self.buffer.bind(kernel, place)
    }
}

impl Arg for Texels {
    fn bytes_behind(&self) -> [usize; 2] {
        [self.size.area() * self.raw.element_size().unwrap_or(0), 0]
    }

    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        bind_bytes(kernel, place, &self.raw.get())
    }
}

/// An argument whose type is known only at run time.
pub struct Bytes(pub Vec<u8>);

impl Arg for Bytes {
    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        bind_bytes(kernel, place, &self.0[..])
    }
}

/// So many bytes of local memory.
pub struct Local(pub usize);

impl Arg for Local {
    fn bytes_behind(&self) -> [usize; 2] {
        [0, self.0]
    }

    fn bind(&self, kernel: &Kernel, place: u32) -> Result<(), ClError> {
        // SAFETY: no pointer is passed.
        unsafe { kernel.raw.set_arg_local_buffer(place, self.0) }
    }
}
