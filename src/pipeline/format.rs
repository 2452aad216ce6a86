//! How a picture lies in a resource's memory, such as `rgb8` or `gray32f`.

use std::fmt;

use opencl3::memory as cl;

use crate::lang::Numeric;
use crate::media::{Channels, Layout, Sample};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Gray,
    Rg,
    Rgb,
    Bgr,
    Rgba,
    Bgra,
}

const ORDERS: [(Order, &str); 6] = [
    (Order::Gray, "gray"),
    (Order::Rg, "rg"),
    (Order::Rgb, "rgb"),
    (Order::Bgr, "bgr"),
    (Order::Rgba, "rgba"),
    (Order::Bgra, "bgra"),
];

/// A sample's name in a format, its type in OpenCL C, and its channel type in an image.
const SAMPLES: [(&str, &str, Option<u32>); 11] = [
    ("8", "uchar", Some(cl::CL_UNORM_INT8)),
    ("16", "ushort", Some(cl::CL_UNORM_INT16)),
    ("16f", "half", Some(cl::CL_HALF_FLOAT)),
    ("32f", "float", Some(cl::CL_FLOAT)),
    ("64f", "double", None),
    ("8u", "uchar", Some(cl::CL_UNSIGNED_INT8)),
    ("16u", "ushort", Some(cl::CL_UNSIGNED_INT16)),
    ("32u", "uint", Some(cl::CL_UNSIGNED_INT32)),
    ("8i", "char", Some(cl::CL_SIGNED_INT8)),
    ("16i", "short", Some(cl::CL_SIGNED_INT16)),
    ("32i", "int", Some(cl::CL_SIGNED_INT32)),
];

impl Order {
    pub fn lanes(self) -> usize {
        match self {
            Self::Gray => 1,
            Self::Rg => 2,
            Self::Rgb | Self::Bgr => 3,
            Self::Rgba | Self::Bgra => 4,
        }
    }

    pub fn with_lanes(lanes: usize) -> Option<Self> {
        ORDERS.into_iter().map(|(order, _)| order).find(|order| order.lanes() == lanes)
    }

    pub fn is_reversed(self) -> bool {
        matches!(self, Self::Bgr | Self::Bgra)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    pub order: Order,
    /// An index into `SAMPLES`.
    sample: usize,
}

impl Format {
    pub fn all() -> impl Iterator<Item = Self> {
        ORDERS.into_iter().flat_map(|(order, _)| (0..SAMPLES.len()).map(move |sample| Self { order, sample }))
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("grey", "gray");
        Self::all().find(|format| format.to_string() == name)
    }

    /// The format with this order and scalar. 8- and 16-bit unsigned samples are the normalised ones.
    pub fn of_scalar(order: Order, scalar: Numeric) -> Option<Self> {
        Self::all().find(|format| format.order == order && format.scalar() == scalar.scalar())
    }

    /// The memory of a frame.
    pub fn of_layout(layout: Layout) -> Self {
        let order = if layout.channels == Channels::Gray { Order::Gray } else { Order::Rgba };
        let sample = match layout.sample {
            Sample::U8 => 0,
            Sample::U16 => 1,
            Sample::F32 => 3,
            Sample::U32 => 7,
        };
        Self { order, sample }
    }

    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The sample's name, such as `8` or `32f`.
    pub fn sample_name(self) -> &'static str {
        SAMPLES[self.sample].0
    }

    pub fn scalar(self) -> Numeric {
        Numeric::named(SAMPLES[self.sample].1).expect("each sample is a type of OpenCL C")
    }

    /// Whether an image of it is read with `read_imageui` or `read_imagei`, and not `read_imagef`.
    pub fn is_integer(self) -> bool {
        SAMPLES[self.sample].0.ends_with(['u', 'i'])
    }

    pub fn pixel_bytes(self) -> usize {
        self.order.lanes() * self.scalar().bytes
    }

    /// The sample of a frame that has the same memory.
    pub fn frame_sample(self) -> Option<Sample> {
        match SAMPLES[self.sample].1 {
            "uchar" => Some(Sample::U8),
            "ushort" => Some(Sample::U16),
            "uint" => Some(Sample::U32),
            "float" => Some(Sample::F32),
            _ => None,
        }
    }

    /// The white and the sample of a frame that has the stored values as they are.
    pub fn unscaled(self) -> (f64, Sample) {
        let sample = match self.frame_sample() {
            // Beside the white of 32 bits, any usual alpha would be transparent.
            Some(Sample::U32) if self.order != Order::Gray => Sample::F32,
            sample => sample.unwrap_or(Sample::F32),
        };
        (sample.white(), sample)
    }

    /// The channel order and type of an image, if OpenCL has one like this.
    pub fn image_format(self) -> Option<[u32; 2]> {
        let order = match self.order {
            Order::Gray => cl::CL_R,
            Order::Rg => cl::CL_RG,
            Order::Rgba => cl::CL_RGBA,
            Order::Bgra if self.scalar().bytes == 1 => cl::CL_BGRA,
            Order::Rgb | Order::Bgr | Order::Bgra => return None,
        };
        Some([order, SAMPLES[self.sample].2?])
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", ORDERS[self.order as usize].1, SAMPLES[self.sample].0)
    }
}
