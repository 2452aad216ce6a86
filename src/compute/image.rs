//! Images and samplers.

#![expect(unsafe_code, reason = "creates OpenCL images")]

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr::null_mut;

use opencl3::memory as cl;
use serde::{Deserialize, Serialize};

use super::memory::allocate;
use super::pool::Pooled;
use super::{Buffer, Context, Device, ImageFormat};
use crate::error::{ClContext, Result};
use crate::media::{Sample, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageKind {
    OneD,
    OneDArray,
    TwoD,
    TwoDArray,
    ThreeD,
    OneDBuffer,
}

impl ImageKind {
    const NAMES: [(Self, &str); 7] = [
        (Self::OneD, "image1d_t"),
        (Self::OneDArray, "image1d_array_t"),
        (Self::TwoD, "image2d_t"),
        (Self::TwoDArray, "image2d_array_t"),
        (Self::ThreeD, "image3d_t"),
        (Self::OneDBuffer, "image1d_buffer_t"),
        (Self::TwoD, "image2d_depth_t"),
    ];

    pub fn named(type_name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| *name == type_name).map(|(kind, _)| *kind)
    }

    pub fn type_name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// The largest extent that the device allows.
    pub fn limits(self, device: &Device) -> [usize; 3] {
        let raw = &device.raw;
        let limits = match self {
            Self::OneD => [raw.image2d_max_width(), Ok(1), Ok(1)],
            Self::OneDBuffer => [raw.image_max_buffer_size(), Ok(1), Ok(1)],
            Self::OneDArray => [raw.image2d_max_width(), raw.image_max_array_size(), Ok(1)],
            Self::TwoD => [raw.image2d_max_width(), raw.image2d_max_height(), Ok(1)],
            Self::TwoDArray => [raw.image2d_max_width(), raw.image2d_max_height(), raw.image_max_array_size()],
            Self::ThreeD => [raw.image3d_max_width(), raw.image3d_max_height(), raw.image3d_max_depth()],
        };
        limits.map(|limit| limit.unwrap_or(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImageDescription {
    pub kind: ImageKind,
    /// An array's layers are its last dimension.
    pub extent: [usize; 3],
    /// Such as `CL_RGBA` and `CL_UNORM_INT8`.
    pub channel_order: u32,
    pub channel_type: u32,
}

impl ImageDescription {
    pub fn rgba(size: Size, sample: Sample) -> Self {
        let channel_type = match sample {
            Sample::U8 => cl::CL_UNORM_INT8,
            Sample::U16 => cl::CL_UNORM_INT16,
            Sample::U32 => cl::CL_UNSIGNED_INT32,
            Sample::F32 => cl::CL_FLOAT,
        };
        Self { kind: ImageKind::TwoD, extent: [size.width, size.height, 1], channel_order: cl::CL_RGBA, channel_type }
    }

    pub fn raw_format(&self) -> cl::cl_image_format {
        cl::cl_image_format { image_channel_order: self.channel_order, image_channel_data_type: self.channel_type }
    }

    pub fn raw(&self) -> cl::cl_image_desc {
        let [width, height, depth] = self.extent;
        let (image_type, image_array_size) = match self.kind {
            ImageKind::OneD => (cl::CL_MEM_OBJECT_IMAGE1D, 1),
            ImageKind::OneDArray => (cl::CL_MEM_OBJECT_IMAGE1D_ARRAY, height),
            ImageKind::OneDBuffer => (cl::CL_MEM_OBJECT_IMAGE1D_BUFFER, 1),
            ImageKind::TwoD => (cl::CL_MEM_OBJECT_IMAGE2D, 1),
            ImageKind::TwoDArray => (cl::CL_MEM_OBJECT_IMAGE2D_ARRAY, depth),
            ImageKind::ThreeD => (cl::CL_MEM_OBJECT_IMAGE3D, 1),
        };
        cl::cl_image_desc {
            image_type,
            image_width: width,
            image_height: if self.kind == ImageKind::OneDArray { 1 } else { height },
            image_depth: if self.kind == ImageKind::ThreeD { depth } else { 1 },
            image_array_size,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        }
    }
}

pub type PooledImage = Pooled<ImageDescription, DeviceImage>;

pub struct DeviceImage {
    pub raw: cl::Image,
    pub extent: [usize; 3],
    /// `None` for one that is shared with GL.
    pub(super) description: Option<ImageDescription>,
    /// The memory of an `image1d_buffer_t`. Transfers go through it, since PoCL crashes on those of the image.
    pub(super) storage: Option<Buffer>,
}

// SAFETY: any thread may use an OpenCL memory object, and nothing here changes after it has been created.
unsafe impl Sync for DeviceImage {}

impl DeviceImage {
    pub fn two_dimensional(raw: cl::Image, size: Size) -> Self {
        Self { raw, extent: [size.width, size.height, 1], description: None, storage: None }
    }

    /// The size of its pixels when they are packed.
    pub fn bytes(&self) -> usize {
        self.extent.iter().product::<usize>() * self.raw.element_size().unwrap_or(0)
    }

    pub(super) fn new(context: &Context, description: ImageDescription) -> Result<Self> {
        let format = ImageFormat::of_values([description.channel_order, description.channel_type]);
        let storage = format
            .filter(|_| description.kind == ImageKind::OneDBuffer)
            .map(|format| description.extent[0] * format.pixel_bytes())
            .map(|bytes| allocate(context, bytes, cl::CL_MEM_READ_WRITE).map(|raw| Buffer::foreign(raw, bytes)))
            .transpose()?;
        let buffer = storage.as_ref().map_or(null_mut(), Buffer::handle);
        // SAFETY: both descriptions and any buffer outlive the call, and no host pointer is given.
        let raw = unsafe {
            cl::Image::create(
                &context.raw,
                cl::CL_MEM_READ_WRITE,
                &description.raw_format(),
                &cl::cl_image_desc { buffer, ..description.raw() },
                null_mut(),
            )
        };
        let action =
            format.map_or("allocating an image".to_owned(), |format| format!("allocating an image of {format}"));
        Ok(Self { raw: raw.doing(&action)?, extent: description.extent, description: Some(description), storage })
    }
}

/// In the order of `clscope_sampler` in `samplers.h`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Addressing {
    None,
    ClampToEdge,
    Clamp,
    Repeat,
    MirroredRepeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SamplerState {
    pub addressing: Addressing,
    pub is_linear: bool,
    pub is_normalized: bool,
}

/// A queue's samplers. Each is made when a launch first needs it.
#[derive(Default)]
pub(super) struct Samplers(RefCell<Vec<(SamplerState, cl::Sampler)>>);

impl Samplers {
    /// The handle lives as long as the queue. Fails with an OpenCL status.
    pub fn handle(&self, context: &Context, state: SamplerState) -> Result<*mut c_void, i32> {
        let mut samplers = self.0.borrow_mut();
        if let Some((_, sampler)) = samplers.iter().find(|(known, _)| *known == state) {
            return Ok(sampler.get());
        }
        let addressing = match state.addressing {
            Addressing::None => cl::CL_ADDRESS_NONE,
            Addressing::ClampToEdge => cl::CL_ADDRESS_CLAMP_TO_EDGE,
            Addressing::Clamp => cl::CL_ADDRESS_CLAMP,
            Addressing::Repeat => cl::CL_ADDRESS_REPEAT,
            Addressing::MirroredRepeat => cl::CL_ADDRESS_MIRRORED_REPEAT,
        };
        let filter = if state.is_linear { cl::CL_FILTER_LINEAR } else { cl::CL_FILTER_NEAREST };
        // The newer form needs OpenCL 2.0.
        let created = cl::Sampler::create(&context.raw, state.is_normalized.into(), addressing, filter);
        let sampler = created.map_err(|error| error.0)?;
        let handle = sampler.get();
        samplers.push((state, sampler));
        Ok(handle)
    }
}
