//! Kernel arguments, which are checked against the kernel's parameters before they are set.
#![expect(unsafe_code, reason = "sets kernel arguments")]

use std::ffi::c_void;

use bytemuck::Pod;
use opencl3::error_codes::{CL_INVALID_ARG_SIZE, CL_INVALID_ARG_VALUE, CL_INVALID_KERNEL_ARGS};
use opencl3::memory::ClMem;
use opencl3::types::cl_mem;
use serde::{Deserialize, Serialize};

use super::{Buffer, DeviceImage, Frame, Kernel, MemoryShape, ParameterKind, Queue, SamplerState};

/// One argument of a kernel. `M` is how a buffer or an image is held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arg<M> {
    /// A scalar, a vector or a struct.
    Bytes(Vec<u8>),
    Memory(M),
    Sampler(SamplerState),
    /// The size of the local memory, in bytes.
    Local(usize),
    /// A pointer to no memory.
    Null,
}

impl<M> Arg<M> {
    pub fn memory(&self) -> Option<&M> {
        if let Self::Memory(memory) = self { Some(memory) } else { None }
    }

    pub fn local_bytes(&self) -> usize {
        if let Self::Local(bytes) = self { *bytes } else { 0 }
    }

    pub fn try_map<N, E>(self, convert: impl FnOnce(M) -> Result<N, E>) -> Result<Arg<N>, E> {
        Ok(match self {
            Self::Memory(memory) => Arg::Memory(convert(memory)?),
            Self::Bytes(bytes) => Arg::Bytes(bytes),
            Self::Sampler(state) => Arg::Sampler(state),
            Self::Local(bytes) => Arg::Local(bytes),
            Self::Null => Arg::Null,
        })
    }

    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Arg<N> {
        let Ok(arg) = self.try_map(|memory| Ok::<_, std::convert::Infallible>(convert(memory)));
        arg
    }
}

/// Memory on the device.
#[derive(Clone, Copy)]
pub enum MemoryRef<'a> {
    Buffer(&'a Buffer),
    Image(&'a DeviceImage),
}

impl MemoryRef<'_> {
    pub fn is(self, other: MemoryRef) -> bool {
        self.handle() == other.handle()
    }

    fn handle(self) -> cl_mem {
        match self {
            Self::Buffer(buffer) => buffer.handle(),
            Self::Image(image) => image.raw.get(),
        }
    }
}

impl Arg<MemoryRef<'_>> {
    pub fn global_bytes(&self) -> usize {
        match self {
            Self::Memory(MemoryRef::Buffer(buffer)) => buffer.bytes(),
            Self::Memory(MemoryRef::Image(image)) => image.bytes(),
            _ => 0,
        }
    }

    /// A driver checks only an argument's size, so it would dereference any eight bytes that it takes for a handle.
    fn suits(&self, parameter: ParameterKind) -> bool {
        use ParameterKind::{Constant, Global, Image, Local, Sampler, Value};
        matches!(
            (self, parameter),
            (Self::Bytes(_), Value)
                | (Self::Memory(MemoryRef::Buffer(_)) | Self::Null, Global { .. } | Constant)
                | (Self::Memory(MemoryRef::Image(_)), Image(_))
                | (Self::Sampler(_), Sampler)
                | (Self::Local(_), Local)
        )
    }
}

pub trait ToArg {
    fn value(&self) -> Arg<MemoryRef<'_>>;

    /// The size of the buffer, image or local memory behind it, and otherwise 0.
    fn memory_bytes(&self) -> usize {
        let value = self.value();
        value.global_bytes() + value.local_bytes()
    }

    /// What its memory holds, if that is known.
    fn memory_shape(&self) -> Option<MemoryShape> {
        None
    }

    /// What the user calls its memory, if not by the parameter's name.
    fn resource_name(&self) -> Option<&str> {
        None
    }
}

/// A list of arguments in the form that [`Queue::launch`] takes.
pub fn arg_refs(args: &[impl ToArg]) -> Vec<&dyn ToArg> {
    args.iter().map(|arg| arg as &dyn ToArg).collect()
}

impl<T: Pod> ToArg for T {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        Arg::Bytes(bytemuck::bytes_of(self).to_vec())
    }
}

impl ToArg for Arg<MemoryRef<'_>> {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        self.clone()
    }
}

impl ToArg for Buffer {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        Arg::Memory(MemoryRef::Buffer(self))
    }
}

impl ToArg for Frame {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        self.buffer.value()
    }

    fn memory_shape(&self) -> Option<MemoryShape> {
        Some(MemoryShape::of_frame(self.layout)).filter(|_| self.layout.bytes() <= self.buffer.bytes())
    }
}

impl ToArg for DeviceImage {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        Arg::Memory(MemoryRef::Image(self))
    }
}

/// Fails with an OpenCL status. All must be given, since a kernel keeps the handles of its last launch, which may
/// have been freed since.
pub(super) fn set_all(queue: &Queue, kernel: &Kernel, args: &[&dyn ToArg]) -> Result<(), i32> {
    if args.len() != kernel.parameters.len() {
        return Err(CL_INVALID_KERNEL_ARGS);
    }
    for (index, (arg, &parameter)) in (0..).zip(args.iter().zip(&kernel.parameters)) {
        let value = arg.value();
        if !value.suits(parameter) {
            return Err(CL_INVALID_ARG_VALUE);
        }
        let handle = match value {
            Arg::Memory(memory) => memory.handle(),
            Arg::Sampler(state) => queue.samplers.handle(&queue.context, state)?,
            Arg::Bytes(_) | Arg::Local(_) | Arg::Null => std::ptr::null_mut(),
        };
        let (size, pointer): (usize, *const c_void) = match &value {
            Arg::Bytes(bytes) if bytes.is_empty() => return Err(CL_INVALID_ARG_SIZE),
            Arg::Bytes(bytes) => (bytes.len(), bytes.as_ptr().cast()),
            Arg::Memory(_) | Arg::Sampler(_) | Arg::Null => (size_of::<cl_mem>(), (&raw const handle).cast()),
            Arg::Local(bytes) => (*bytes, std::ptr::null()),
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
