//! Built programs and their kernels.

use std::sync::Arc;

use opencl3::error_codes::CL_INVALID_KERNEL_NAME;

use super::parameter::KernelParameters;
use super::range::USUAL_GROUP_ITEMS;
use super::{Device, GroupLimit, Parameter, ParameterKind};
use crate::error::{ClContext, Result};
use crate::lang::Source;

#[derive(Clone)]
pub struct Program {
    raw: Arc<opencl3::program::Program>,
    parameters: Arc<KernelParameters>,
    source: Arc<Source>,
    device: opencl3::device::Device,
    device_limit: GroupLimit,
    has_true_kernel_limits: bool,
}

impl Program {
    pub(super) fn new(
        raw: opencl3::program::Program,
        parameters: KernelParameters,
        source: &Source,
        device: &Device,
    ) -> Self {
        Self {
            raw: Arc::new(raw),
            parameters: Arc::new(parameters),
            source: Arc::new(source.clone()),
            device: device.raw,
            device_limit: device.group_limit(),
            has_true_kernel_limits: !device.quirks().understates_group_limit,
        }
    }

    /// The same build, for another source with the same text.
    pub(super) fn with_source(self, source: &Source) -> Self {
        Self { source: Arc::new(source.clone()), ..self }
    }

    /// If some kernel requires a larger work-group than its registers allow: the most work-items that it can have.
    pub fn missed_group_limit(&self) -> Option<usize> {
        let names = self.signatures().iter().filter(|_| self.has_true_kernel_limits);
        let kernels = names.filter_map(|(name, _)| self.kernel(name).ok());
        let is_too_large =
            |kernel: &Kernel| kernel.required_group.is_some_and(|group| !kernel.group_limit.allows(&group));
        kernels.filter(is_too_large).map(|kernel| kernel.group_limit.items).min()
    }

    /// The very one that its kernels have.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Each kernel's name and parameters, in the driver's order.
    pub fn signatures(&self) -> &[(String, Vec<Parameter>)] {
        &self.parameters.0
    }

    pub fn has_kernel(&self, name: &str) -> bool {
        self.signatures().iter().any(|(known, _)| known == name)
    }

    pub fn kernels<const N: usize>(&self, names: [&str; N]) -> Result<[Kernel; N]> {
        let mut kernels = names.iter().map(|name| self.kernel(name)).collect::<Result<Vec<_>>>()?.into_iter();
        Ok(names.map(|_| kernels.next().expect("there is a kernel for each name")))
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let device = self.device.id();
        let action = format!("preparing kernel `{name}`");
        let (_, parameters) =
            self.signatures().iter().find(|(known, _)| known == name).ok_or(CL_INVALID_KERNEL_NAME).doing(&action)?;
        let raw = opencl3::kernel::Kernel::create(&self.raw, name).doing(&action)?;
        let required_group = match raw.get_compile_work_group_size(device).doing(&action)?[..] {
            [width, height, depth] if width > 0 => Some([width, height, depth]),
            _ => None,
        };
        Ok(Kernel {
            name: name.into(),
            parameters: parameters.iter().map(|parameter| parameter.kind).collect(),
            group_limit: self.device_limit.at_most(raw.get_work_group_size(device).doing(&action)?),
            required_group,
            local_bytes: raw.get_local_mem_size(device).unwrap_or(0) as usize,
            private_bytes: raw.get_private_mem_size(device).unwrap_or(0) as usize,
            group_multiple: raw.get_work_group_size_multiple(device).unwrap_or(1),
            source: self.source.clone(),
            signatures: self.parameters.clone(),
            raw,
        })
    }
}

pub struct Kernel {
    pub name: Arc<str>,
    /// It may be below the device's.
    pub group_limit: GroupLimit,
    /// From `reqd_work_group_size`.
    pub required_group: Option<[usize; 3]>,
    /// For each work-group, without what its arguments add.
    pub local_bytes: usize,
    /// For each work-item.
    pub private_bytes: usize,
    /// The driver prefers work-groups of a multiple of this. On a GPU it is the width of a warp.
    pub group_multiple: usize,
    pub source: Arc<Source>,
    signatures: Arc<KernelParameters>,
    pub(super) parameters: Vec<ParameterKind>,
    pub(super) raw: opencl3::kernel::Kernel,
}

impl Kernel {
    pub fn parameters(&self) -> &[ParameterKind] {
        &self.parameters
    }

    /// Its parameters with their names and types.
    pub fn signature(&self) -> &[Parameter] {
        let found = self.signatures.0.iter().find(|(name, _)| **name == *self.name);
        found.map_or(&[], |(_, parameters)| parameters)
    }

    /// The work-group size for a two-dimensional range of so many `rows`.
    pub fn group(&self, rows: usize) -> [usize; 2] {
        let items = 1 << self.group_limit.items.clamp(1, USUAL_GROUP_ITEMS).ilog2();
        let [most_width, most_height, _] = self.group_limit.sides;
        let width = if rows == 1 { items } else { items.min(64) }.min(most_width);
        self.required_group.map_or([width, (items / width).min(most_height)], |[width, height, _]| [width, height])
    }
}
