//! Built programs and their kernels.

use std::collections::BTreeMap;
use std::sync::Arc;

use cl3::kernel as cl;
use opencl3::error_codes::{CL_INVALID_KERNEL_NAME, ClError};
use serde::{Deserialize, Serialize};

use crate::error::{ClContext, Result};

/// How many work-items a group gets when its kernel does not say.
const USUAL_GROUP_ITEMS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ParameterKind {
    /// A scalar or a vector.
    Number,
    /// A pointer to global or constant memory.
    Buffer,
    Image,
    Local,
    /// A struct or a sampler. Some drivers give only a typedef's name, so these cannot be told apart.
    Other,
}

impl ParameterKind {
    fn query(kernel: &opencl3::kernel::Kernel, index: u32) -> Result<Self, ClError> {
        if kernel.get_arg_access_qualifier(index)? != cl::CL_KERNEL_ARG_ACCESS_NONE {
            return Ok(Self::Image);
        }
        Ok(match kernel.get_arg_address_qualifier(index)? {
            cl::CL_KERNEL_ARG_ADDRESS_GLOBAL | cl::CL_KERNEL_ARG_ADDRESS_CONSTANT => Self::Buffer,
            cl::CL_KERNEL_ARG_ADDRESS_LOCAL => Self::Local,
            _ if is_number(&kernel.get_arg_type_name(index)?) => Self::Number,
            _ => Self::Other,
        })
    }
}

/// Drivers spell the unsigned types as `uint` or as `unsigned int`, and may append a vector's attribute.
fn is_number(type_name: &str) -> bool {
    let word = type_name.split_whitespace().next().unwrap_or_default();
    let scalar = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let scalars = "signed unsigned char uchar short ushort int uint long ulong half float double";
    scalars.split(' ').any(|known| known == scalar)
}

/// Each kernel's parameters, by its name. OpenCL promises to tell them only for a program that was built from source.
#[derive(Serialize, Deserialize)]
pub(super) struct KernelParameters(BTreeMap<String, Vec<ParameterKind>>);

impl KernelParameters {
    pub fn query(program: &opencl3::program::Program) -> Result<Self, ClError> {
        let mut kernels = BTreeMap::new();
        // Asking for the kernels' names crashes NVIDIA's driver if there are none.
        if program.get_num_kernels()? > 0 {
            for kernel in opencl3::kernel::create_program_kernels(program)? {
                let parameters = (0..kernel.num_args()?).map(|index| ParameterKind::query(&kernel, index));
                kernels.insert(kernel.function_name()?, parameters.collect::<Result<_, _>>()?);
            }
        }
        Ok(Self(kernels))
    }
}

#[derive(Clone)]
pub struct Program {
    raw: Arc<opencl3::program::Program>,
    parameters: Arc<KernelParameters>,
    device: opencl3::device::Device,
}

impl Program {
    pub(super) fn new(
        raw: opencl3::program::Program,
        parameters: KernelParameters,
        device: opencl3::device::Device,
    ) -> Self {
        Self { raw: Arc::new(raw), parameters: Arc::new(parameters), device }
    }

    pub fn has_kernel(&self, name: &str) -> bool {
        self.parameters.0.contains_key(name)
    }

    pub fn kernels<const N: usize>(&self, names: [&str; N]) -> Result<[Kernel; N]> {
        let mut kernels = names.iter().map(|name| self.kernel(name)).collect::<Result<Vec<_>>>()?.into_iter();
        Ok(names.map(|_| kernels.next().expect("there is a kernel for each name")))
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let device = self.device.id();
        let action = format!("preparing kernel `{name}`");
        let parameters = self.parameters.0.get(name).ok_or(CL_INVALID_KERNEL_NAME).doing(&action)?;
        let raw = opencl3::kernel::Kernel::create(&self.raw, name).doing(&action)?;
        let required_group = match raw.get_compile_work_group_size(device).doing(&action)?[..] {
            [width, height, depth] if width > 0 => Some([width, height, depth]),
            _ => None,
        };
        Ok(Kernel {
            name: name.into(),
            parameters: parameters.clone(),
            max_group_items: raw.get_work_group_size(device).doing(&action)?,
            required_group,
            local_bytes: raw.get_local_mem_size(device).unwrap_or(0) as usize,
            private_bytes: raw.get_private_mem_size(device).unwrap_or(0) as usize,
            raw,
        })
    }
}

pub struct Kernel {
    pub name: Arc<str>,
    /// The most work-items that one group of this kernel can have.
    pub max_group_items: usize,
    /// From `reqd_work_group_size`.
    pub required_group: Option<[usize; 3]>,
    /// For each work-group, without what its arguments add.
    pub local_bytes: usize,
    /// For each work-item.
    pub private_bytes: usize,
    pub(super) parameters: Vec<ParameterKind>,
    pub(super) raw: opencl3::kernel::Kernel,
}

impl Kernel {
    pub fn parameter_count(&self) -> usize {
        self.parameters.len()
    }

    /// The work-group size for a two-dimensional range of so many `rows`.
    pub fn group(&self, rows: usize) -> [usize; 2] {
        let items = 1 << self.max_group_items.clamp(1, USUAL_GROUP_ITEMS).ilog2();
        let width = if rows == 1 { items } else { items.min(64) };
        self.required_group.map_or([width, items / width], |[width, height, _]| [width, height])
    }
}
