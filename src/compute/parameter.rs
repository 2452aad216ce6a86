//! A kernel's parameters, as the driver reports them.

use std::collections::HashSet;

use cl3::kernel as cl;
use opencl3::error_codes::ClError;
use serde::{Deserialize, Serialize};

use crate::lang::Rewriter;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ParameterKind {
    /// A scalar, a vector or a struct.
    Value,
    Global {
        is_const: bool,
    },
    Constant,
    Local,
    Image(Access),
    Sampler,
    /// A pipe or a device queue.
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// As the driver spells it, which may be a typedef's name.
    pub type_name: String,
    pub kind: ParameterKind,
}

impl Parameter {
    fn query(kernel: &opencl3::kernel::Kernel, index: u32, samplers: &HashSet<&str>) -> Result<Self, ClError> {
        let type_name = kernel.get_arg_type_name(index)?;
        let qualifiers = kernel.get_arg_type_qualifier(index)? as u32;
        let kind = match (kernel.get_arg_access_qualifier(index)?, kernel.get_arg_address_qualifier(index)?) {
            _ if qualifiers & cl::CL_KERNEL_ARG_TYPE_PIPE != 0 || type_name == "queue_t" => ParameterKind::Unsupported,
            (cl::CL_KERNEL_ARG_ACCESS_READ_ONLY, _) => ParameterKind::Image(Access::Read),
            (cl::CL_KERNEL_ARG_ACCESS_WRITE_ONLY, _) => ParameterKind::Image(Access::Write),
            (cl::CL_KERNEL_ARG_ACCESS_READ_WRITE, _) => ParameterKind::Image(Access::ReadWrite),
            (_, cl::CL_KERNEL_ARG_ADDRESS_GLOBAL) => {
                ParameterKind::Global { is_const: qualifiers & cl::CL_KERNEL_ARG_TYPE_CONST != 0 }
            }
            (_, cl::CL_KERNEL_ARG_ADDRESS_CONSTANT) => ParameterKind::Constant,
            (_, cl::CL_KERNEL_ARG_ADDRESS_LOCAL) => ParameterKind::Local,
            _ if samplers.contains(type_name.as_str()) => ParameterKind::Sampler,
            _ => ParameterKind::Value,
        };
        // PoCL renames each built-in function with a macro, which also renames a parameter called `mix` or `step`.
        let name = kernel.get_arg_name(index)?;
        Ok(Self { name: name.strip_prefix("_cl_").unwrap_or(&name).to_owned(), type_name, kind })
    }
}

/// `sampler_t` and the names that stand for it, since drivers report a typedef's own name.
fn sampler_types(source: &str) -> HashSet<&str> {
    let mut names = HashSet::from(["sampler_t"]);
    if source.contains("sampler_t") {
        let code = Rewriter::new(source);
        for at in 0..code.tokens.len() {
            if names.contains(code.text(at)) {
                let is_typedef = (1..=3).any(|steps| code.before(at, steps) == "typedef");
                names.extend(is_typedef.then(|| code.text(at + 1)));
                names.extend((code.before(at, 2) == "define").then(|| code.before(at, 1)));
            }
        }
    }
    names
}

/// Each kernel's name and parameters. OpenCL promises to tell them only for a program that was built from source.
#[derive(Serialize, Deserialize)]
pub(super) struct KernelParameters(pub Vec<(String, Vec<Parameter>)>);

impl KernelParameters {
    pub fn query(program: &opencl3::program::Program, source: &str) -> Result<Self, ClError> {
        let samplers = sampler_types(source);
        let mut kernels = Vec::new();
        // Asking for the kernels' names crashes NVIDIA's driver if there are none.
        if program.get_num_kernels()? > 0 {
            for kernel in opencl3::kernel::create_program_kernels(program)? {
                let parameters = (0..kernel.num_args()?).map(|index| Parameter::query(&kernel, index, &samplers));
                kernels.push((kernel.function_name()?, parameters.collect::<Result<_, _>>()?));
            }
        }
        Ok(Self(kernels))
    }
}
