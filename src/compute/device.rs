//! The OpenCL devices of this machine, and the choice among them.

use std::ffi::CStr;

use opencl3::device::{self as cl, CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU};
use opencl3::error_codes::{ClError, DLOPEN_RUNTIME_LOAD_FAILED};
use opencl3::platform::{Platform, get_platforms};
use parking_lot::Mutex;
use serde::Serialize;

use super::GroupLimit;
use crate::error::{Error, Result};
use crate::lang::{Clang, Defines};

const RUSTICL: &str = "rusticl";
const INSTALL_A_DRIVER: &str = "Install your GPU's OpenCL driver, or PoCL to run on the CPU \
    (`apt install pocl-opencl-icd`)";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DeviceKind {
    Cpu,
    Other,
    Gpu,
}

#[derive(Clone, Debug, Serialize)]
pub struct Device {
    pub index: usize,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: DeviceKind,
    pub vendor: String,
    pub platform: String,
    pub version: String,
    pub driver: String,
    pub compute_units: u32,
    pub memory_bytes: u64,
    pub max_buffer_bytes: u64,
    pub local_bytes: usize,
    pub constant_bytes: usize,
    pub max_work_group: usize,
    /// Along each axis.
    pub max_work_group_sizes: [usize; 3],
    pub fp64: bool,
    pub images: bool,
    /// Such as `OpenCL C 1.2`.
    pub language: String,
    #[serde(skip)]
    extensions: String,
    #[serde(skip)]
    pub raw: cl::Device,
    #[serde(skip)]
    pub raw_platform: Platform,
}

impl Device {
    fn describe(platform: Platform, raw: cl::Device) -> Result<Self, ClError> {
        let kind = raw.dev_type()?;
        let extensions = raw.extensions()?;
        let sides = raw.max_work_item_sizes()?;
        Ok(Self {
            index: 0,
            name: raw.name()?.trim().to_owned(),
            kind: match kind {
                _ if kind & CL_DEVICE_TYPE_GPU != 0 => DeviceKind::Gpu,
                _ if kind & CL_DEVICE_TYPE_CPU != 0 => DeviceKind::Cpu,
                _ => DeviceKind::Other,
            },
            vendor: raw.vendor()?,
            platform: platform.name()?,
            version: raw.version()?,
            driver: raw.driver_version()?,
            compute_units: raw.max_compute_units()?,
            memory_bytes: raw.global_mem_size()?,
            max_buffer_bytes: raw.max_mem_alloc_size()?,
            local_bytes: raw.local_mem_size()? as usize,
            constant_bytes: raw.max_constant_buffer_size()? as usize,
            max_work_group: raw.max_work_group_size()?,
            max_work_group_sizes: [0, 1, 2].map(|axis| sides.get(axis).copied().unwrap_or(1)),
            images: raw.image_support()?,
            // OpenCL 1.0 has no such query.
            language: raw.opencl_c_version().map_or("OpenCL C 1.0".to_owned(), |text| text.trim().to_owned()),
            fp64: extensions.contains("cl_khr_fp64"),
            extensions,
            raw,
            raw_platform: platform,
        })
    }

    pub fn lists(&self, extension: &str) -> bool {
        self.extensions.split_whitespace().any(|name| name == extension)
    }

    /// The installed Clang, set to read OpenCL C with this device's extensions and optional features.
    pub fn clang(&self) -> Result<Clang> {
        // Only OpenCL 3.0 has this query.
        let features = self.raw.opencl_c_features().unwrap_or_default();
        let features =
            features.iter().filter_map(|feature| CStr::from_bytes_until_nul(&feature.name).ok()?.to_str().ok());
        let images = self.images.then_some("__opencl_c_images");
        let unlisted = self.quirks().unlisted_features.iter().copied();
        let names = self.extensions.split_whitespace().chain(features).chain(images).chain(unlisted);
        Ok(Clang::find()?.with_features(names.map(str::to_owned).collect()))
    }

    pub fn is_cpu(&self) -> bool {
        self.kind == DeviceKind::Cpu
    }

    /// A CPU whose compiler turns a kernel's vectors into the processor's own. llvmpipe splits them into scalars.
    pub fn has_vector_units(&self) -> bool {
        self.is_cpu() && !self.is_llvmpipe() && !self.is_simulator()
    }

    pub fn is_pocl(&self) -> bool {
        self.platform.starts_with("Portable")
    }

    /// Intel's and AMD's GPUs give a work-item fewer than NVIDIA's.
    pub fn has_few_registers(&self) -> bool {
        !self.is_cpu() && !self.is_nvidia()
    }

    pub fn is_llvmpipe(&self) -> bool {
        self.name.starts_with("llvmpipe")
    }

    pub fn is_rusticl(&self) -> bool {
        self.platform == RUSTICL
    }

    pub fn is_simulator(&self) -> bool {
        self.platform == "Oclgrind"
    }

    pub fn is_nvidia(&self) -> bool {
        self.platform.contains("NVIDIA")
    }

    /// NVIDIA's major compute capability, which says what inline PTX may use; 0 for any other device.
    pub fn ptx_generation(&self) -> u32 {
        if self.is_nvidia() { self.raw.compute_capability_major_nv().unwrap_or(0) } else { 0 }
    }

    /// The work-items that run in lockstep, if the driver says so for the whole device.
    pub fn warp_lanes(&self) -> Option<usize> {
        let of_nvidia = self.lists("cl_nv_device_attribute_query").then(|| self.raw.wrap_size_nv().ok());
        let of_amd = || self.lists("cl_amd_device_attribute_query").then(|| self.raw.wavefront_width_amd().ok());
        of_nvidia.or_else(of_amd).flatten().map(|lanes| lanes as usize)
    }

    /// Those that `matrix.h` can use.
    pub fn has_matrix_units(&self) -> bool {
        self.ptx_generation() >= 8
    }

    /// The local memory that a kernel may declare. Drivers keep a little for themselves.
    pub fn usable_local_bytes(&self) -> usize {
        self.local_bytes.min(48 << 10).saturating_sub(256)
    }

    /// The largest power of two up to `wanted` that a work-group of one row can have.
    pub fn group_items(&self, wanted: usize) -> usize {
        1 << wanted.min(self.max_work_group).min(self.max_work_group_sizes[0]).max(1).ilog2()
    }

    /// The most rows of this width in a work-group of up to so many `items`.
    pub fn group_rows(&self, width: usize, items: usize) -> usize {
        (self.group_items(items) / width).clamp(1, self.max_work_group_sizes[1])
    }

    pub fn group_limit(&self) -> GroupLimit {
        GroupLimit { items: self.max_work_group, sides: self.max_work_group_sizes }
    }

    /// Every kernel is built as OpenCL C 1.2 or later.
    pub fn check_language(&self) -> Result<()> {
        match self.language.split(' ').nth(2) {
            Some("1.0" | "1.1") => {
                Err(Error::System(format!("{} has only {}, and 1.2 is needed. {}", self.name, self.language, advice())))
            }
            _ => Ok(()),
        }
    }
}

impl Defines {
    /// What `common.h` needs.
    pub fn for_device(self, device: &Device) -> Self {
        let defines = self.flag("ON_CPU", device.is_cpu());
        if device.is_rusticl() { defines.flag("CLSCOPE_ON_RUSTICL", true) } else { defines }
    }
}

/// How to get at the GPU, if Mesa's driver is installed but lists none.
pub fn idle_rusticl() -> Option<&'static str> {
    let is_idle_rusticl = |platform: &Platform| {
        platform.name().is_ok_and(|name| name == RUSTICL)
            && platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default().is_empty()
    };
    get_platforms().unwrap_or_default().iter().any(is_idle_rusticl).then_some(
        "Mesa's rusticl lists a GPU only if RUSTICL_ENABLE names its driver: set that to radeonsi for AMD, or iris for Intel",
    )
}

/// What to do when there is no device, or none that will do.
pub fn advice() -> String {
    idle_rusticl().map_or(INSTALL_A_DRIVER.to_owned(), |rusticl| format!("{rusticl}. {INSTALL_A_DRIVER}"))
}

/// In the drivers' order, which is what `--device N` counts in.
pub fn devices() -> Result<Vec<Device>> {
    // While one thread is initialising PoCL, it tells other threads that there are no devices.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock();
    let platforms = match get_platforms() {
        Err(ClError(DLOPEN_RUNTIME_LOAD_FAILED)) => {
            let loader = "the OpenCL loader is not installed (`apt install ocl-icd-libopencl1`)";
            return Err(Error::System(format!("{loader}. {INSTALL_A_DRIVER}")));
        }
        found => found.unwrap_or_default(),
    };
    // One broken driver must not hide the devices of another.
    let of_platform = |platform: Platform| {
        let ids = platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
        ids.into_iter().filter_map(move |id| Device::describe(platform, cl::Device::new(id)).ok())
    };
    let found = platforms.into_iter().flat_map(of_platform);
    let devices: Vec<Device> = found.enumerate().map(|(index, device)| Device { index, ..device }).collect();
    if devices.is_empty() {
        return Err(Error::System(format!("no OpenCL device was found. {}", advice())));
    }
    Ok(devices)
}

/// The devices that `selector` allows (a number, or part of a name), best first. Never empty.
pub fn ranked_devices(selector: Option<&str>) -> Result<Vec<Device>> {
    let mut devices = devices()?;
    if let Some(selector) = selector {
        let names: Vec<String> = devices.iter().map(|device| format!("{} ({})", device.index, device.name)).collect();
        let number = selector.parse::<usize>().ok().filter(|number| *number < devices.len().max(100));
        devices.retain(|device| match number {
            Some(number) => device.index == number,
            None => {
                let short = if device.is_pocl() { "PoCL" } else { "" };
                let words = format!("{} {} {short} {:?}", device.name, device.platform, device.kind);
                words.to_lowercase().contains(&selector.to_lowercase())
            }
        });
        if devices.is_empty() {
            return Err(Error::usage(format!(
                "--device: there is no device `{selector}`; choose from {}",
                names.join(", ")
            )));
        }
    }
    // Integrated GPUs report many small compute units, so a card with its own memory is ranked first.
    let has_dedicated_memory = |device: &Device| device.raw.host_unified_memory() == Ok(false);
    devices.sort_by_key(|device| {
        let abilities = (device.check_language().is_ok(), device.images);
        std::cmp::Reverse((abilities, device.kind, has_dedicated_memory(device), device.compute_units))
    });
    devices[0].check_language()?;
    let has_images = devices[0].images;
    devices.retain(|device| device.check_language().is_ok() && device.images == has_images);
    Ok(devices)
}

pub fn choose_device(selector: Option<&str>) -> Result<Device> {
    Ok(ranked_devices(selector)?.swap_remove(0))
}
