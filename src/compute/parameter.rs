//! A kernel's parameters, as the driver reports them.

use cl3::kernel as cl;
use opencl3::error_codes::ClError;
use serde::{Deserialize, Serialize};

pub use crate::lang::{Access, ParameterKind};
use crate::lang::{DeclaredTypes, Numeric, Rewriter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// As the driver spells it, which may be a typedef's name.
    pub type_name: String,
    pub kind: ParameterKind,
}

impl Parameter {
    /// The type of the value, or of what it points to. `None` for a typedef or a struct.
    pub fn numeric(&self) -> Option<Numeric> {
        Numeric::named(&self.type_name.trim_end_matches(['*', ' ']).replace("unsigned ", "u"))
    }

    fn query(kernel: &opencl3::kernel::Kernel, index: u32, types: &DeclaredTypes) -> Result<Self, ClError> {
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
            // Drivers report a typedef's name, and not what it stands for.
            _ if types.resolve(&type_name) == "sampler_t" => ParameterKind::Sampler,
            _ => ParameterKind::Value,
        };
        // PoCL renames each built-in function with a macro, which also renames a parameter called `mix` or `step`.
        let name = kernel.get_arg_name(index)?;
        Ok(Self { name: name.strip_prefix("_cl_").unwrap_or(&name).to_owned(), type_name, kind })
    }
}

/// Each kernel's name and parameters. OpenCL promises to tell them only for a program that was built from source.
#[derive(Serialize, Deserialize)]
pub(super) struct KernelParameters(pub Vec<(String, Vec<Parameter>)>);

impl KernelParameters {
    pub fn query(program: &opencl3::program::Program, source: &str) -> Result<Self, ClError> {
        let code = Rewriter::new(if source.contains("sampler_t") { source } else { "" });
        let types = DeclaredTypes::new(&code);
        let mut kernels = Vec::new();
        // Asking for the kernels' names crashes NVIDIA's driver if there are none.
        if program.get_num_kernels()? > 0 {
            for kernel in opencl3::kernel::create_program_kernels(program)? {
                let parameters = (0..kernel.num_args()?).map(|index| Parameter::query(&kernel, index, &types));
                kernels.push((kernel.function_name()?, parameters.collect::<Result<_, _>>()?));
            }
        }
        Ok(Self(kernels))
    }
}
