//! Kernel arguments, which are checked against the kernel's parameters before they are set.
#![expect(unsafe_code, reason = "sets kernel arguments")]

use std::ffi::c_void;

use bytemuck::Pod;
use opencl3::error_codes::{CL_INVALID_ARG_SIZE, CL_INVALID_ARG_VALUE, CL_INVALID_KERNEL_ARGS};
use opencl3::memory::ClMem;
use opencl3::types::cl_mem;

use super::{Buffer, DeviceImage, Frame, Kernel, ParameterKind, Sampler};

#[derive(Clone, Copy)]
pub enum ArgValue<'a> {
    /// A scalar, a vector or a struct.
    Bytes(&'a [u8]),
    Buffer(&'a Buffer),
    Image(&'a DeviceImage),
    Sampler(&'a Sampler),
    /// So many bytes of local memory.
    Local(usize),
    /// A pointer to no memory.
    Null,
}

impl ArgValue<'_> {
    pub fn global_bytes(self) -> usize {
        match self {
            Self::Buffer(buffer) => buffer.bytes(),
            Self::Image(image) => image.extent.iter().product::<usize>() * image.raw.element_size().unwrap_or(0),
            Self::Bytes(_) | Self::Sampler(_) | Self::Local(_) | Self::Null => 0,
        }
    }

    pub fn local_bytes(self) -> usize {
        if let Self::Local(bytes) = self { bytes } else { 0 }
    }

    /// A driver checks only an argument's size, so it would dereference any eight bytes that it takes for a handle.
    fn suits(self, parameter: ParameterKind) -> bool {
        matches!(
            (self, parameter),
            (Self::Bytes(_), ParameterKind::Value)
                | (Self::Buffer(_) | Self::Null, ParameterKind::Global { .. } | ParameterKind::Constant)
                | (Self::Image(_), ParameterKind::Image(_))
                | (Self::Sampler(_), ParameterKind::Sampler)
                | (Self::Local(_), ParameterKind::Local)
        )
    }
}

/// Enqueues a kernel whose arguments are ready.
type Enqueue<'a> = &'a dyn Fn() -> crate::error::Result<()>;

/// The first argument of an instrumented kernel.
#[derive(Clone, Copy)]
pub struct HiddenArgument<'a> {
    pub buffer: &'a Buffer,
    /// Makes the launch, which may take several submissions.
    pub submit: &'a dyn Fn(Enqueue) -> crate::error::Result<()>,
}

pub trait ToArg {
    fn value(&self) -> ArgValue<'_>;

    /// The size of the buffer, image or local memory behind it, and otherwise 0.
    fn memory_bytes(&self) -> usize {
        self.value().global_bytes() + self.value().local_bytes()
    }
}

impl<T: Pod> ToArg for T {
    fn value(&self) -> ArgValue<'_> {
        ArgValue::Bytes(bytemuck::bytes_of(self))
    }
}

impl ToArg for ArgValue<'_> {
    fn value(&self) -> ArgValue<'_> {
        *self
    }
}

impl ToArg for Buffer {
    fn value(&self) -> ArgValue<'_> {
        ArgValue::Buffer(self)
    }
}

impl ToArg for Frame {
    fn value(&self) -> ArgValue<'_> {
        ArgValue::Buffer(&self.buffer)
    }
}

impl ToArg for DeviceImage {
    fn value(&self) -> ArgValue<'_> {
        ArgValue::Image(self)
    }
}

/// Fails with an OpenCL status. All must be given, since a kernel keeps the handles of its last launch, which may
/// have been freed since.
pub(super) fn set_all(kernel: &Kernel, args: &[&dyn ToArg]) -> Result<(), i32> {
    if args.len() != kernel.parameters.len() {
        return Err(CL_INVALID_KERNEL_ARGS);
    }
    for (index, (arg, &parameter)) in (0..).zip(args.iter().zip(&kernel.parameters)) {
        let value = arg.value();
        if !value.suits(parameter) {
            return Err(CL_INVALID_ARG_VALUE);
        }
        let handle = match value {
            ArgValue::Buffer(buffer) => buffer.handle(),
            ArgValue::Image(image) => image.raw.get(),
            ArgValue::Sampler(sampler) => sampler.handle(),
            ArgValue::Bytes(_) | ArgValue::Local(_) | ArgValue::Null => std::ptr::null_mut(),
        };
        let (size, pointer): (usize, *const c_void) = match value {
            ArgValue::Bytes([]) => return Err(CL_INVALID_ARG_SIZE),
            ArgValue::Bytes(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            ArgValue::Buffer(_) | ArgValue::Image(_) | ArgValue::Sampler(_) | ArgValue::Null => {
                (size_of::<cl_mem>(), (&raw const handle).cast())
            }
            ArgValue::Local(bytes) => (bytes, std::ptr::null()),
        };
        // SAFETY: the driver copies `size` bytes from `pointer` unless that is null, and by the check above it takes
        // them for a handle only if they are a live one of the right kind.
        unsafe { cl3::kernel::set_kernel_arg(kernel.raw.get(), index, size, pointer) }?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compute::ImageDescription;
    use crate::error::{Error, OpenClError};
    use crate::lang::Source;
    use crate::media::{Sample, Size};

    #[test]
    fn nothing_but_memory_of_the_right_kind_is_bound_as_a_handle() {
        let queue = crate::testing::queue();
        let text = "typedef sampler_t renamed;
            kernel void buffer(global long *to, long value) { *to = value; }
            kernel void image(read_only image2d_t from) {}
            kernel void sampler(renamed how) {}";
        let program = queue.context.program(&Source::assemble("k.cl".as_ref(), text, false).unwrap()).unwrap();
        let status = |name: &str, args: &[&dyn ToArg]| match queue.run(&program.kernel(name).unwrap(), [1, 1], args) {
            Ok(()) => 0,
            Err(Error::OpenCl(OpenClError { status, .. })) => status,
            Err(other) => panic!("{other}"),
        };
        let buffer = queue.buffer(8).unwrap();
        let image = queue.image(ImageDescription::rgba(Size::new(1, 1), Sample::U8)).unwrap();
        let forged = 0xdead_beef_u64;

        assert_eq!(status("buffer", &[&buffer, &forged]), 0);
        assert_eq!(queue.read::<u64>(&buffer, 0..1).unwrap(), [forged]);
        assert_eq!(status("image", &[&*image]), 0);
        assert_eq!(status("buffer", &[&buffer]), CL_INVALID_KERNEL_ARGS);
        let refused: [(&str, &[&dyn ToArg]); 7] = [
            ("buffer", &[&forged, &forged]),
            ("buffer", &[&*image, &forged]),
            ("buffer", &[&buffer, &buffer]),
            ("image", &[&forged]),
            ("image", &[&buffer]),
            ("sampler", &[&forged]),
            ("sampler", &[&buffer]),
        ];
        assert_eq!(refused.map(|(name, args)| status(name, args)), [CL_INVALID_ARG_VALUE; 7]);
    }
}
