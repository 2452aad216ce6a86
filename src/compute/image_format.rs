//! The channel orders and types of OpenCL's images, by the names that its header gives them.

use std::fmt;

use crate::error::{Result, unknown};

/// Each with its value and its number of channels.
const ORDERS: [(&str, u32, usize); 19] = [
    ("R", 0x10b0, 1),
    ("A", 0x10b1, 1),
    ("RG", 0x10b2, 2),
    ("RA", 0x10b3, 2),
    ("RGB", 0x10b4, 3),
    ("RGBA", 0x10b5, 4),
    ("BGRA", 0x10b6, 4),
    ("ARGB", 0x10b7, 4),
    ("INTENSITY", 0x10b8, 1),
    ("LUMINANCE", 0x10b9, 1),
    ("Rx", 0x10ba, 2),
    ("RGx", 0x10bb, 3),
    ("RGBx", 0x10bc, 4),
    ("DEPTH", 0x10bd, 1),
    ("sRGB", 0x10bf, 3),
    ("sRGBx", 0x10c0, 4),
    ("sRGBA", 0x10c1, 4),
    ("sBGRA", 0x10c2, 4),
    ("ABGR", 0x10c3, 4),
];

/// Each with its value, the sample of a resource's format that has the same bytes, and those bytes.
const TYPES: [(&str, u32, &str, usize); 17] = [
    ("SNORM_INT8", 0x10d0, "8i", 1),
    ("SNORM_INT16", 0x10d1, "16i", 2),
    ("UNORM_INT8", 0x10d2, "8", 1),
    ("UNORM_INT16", 0x10d3, "16", 2),
    ("UNORM_SHORT_565", 0x10d4, "16u", 2),
    ("UNORM_SHORT_555", 0x10d5, "16u", 2),
    ("UNORM_INT_101010", 0x10d6, "32u", 4),
    ("SIGNED_INT8", 0x10d7, "8i", 1),
    ("SIGNED_INT16", 0x10d8, "16i", 2),
    ("SIGNED_INT32", 0x10d9, "32i", 4),
    ("UNSIGNED_INT8", 0x10da, "8u", 1),
    ("UNSIGNED_INT16", 0x10db, "16u", 2),
    ("UNSIGNED_INT32", 0x10dc, "32u", 4),
    ("HALF_FLOAT", 0x10dd, "16f", 2),
    ("FLOAT", 0x10de, "32f", 4),
    ("UNORM_INT24", 0x10df, "32u", 4),
    ("UNORM_INT_101010_2", 0x10e0, "32u", 4),
];

/// Indices into the two tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImageFormat {
    order: usize,
    channel_type: usize,
}

impl ImageFormat {
    /// `None` for a vendor's own format.
    pub fn of_values([order, channel_type]: [u32; 2]) -> Option<Self> {
        Some(Self {
            order: ORDERS.iter().position(|row| row.1 == order)?,
            channel_type: TYPES.iter().position(|row| row.1 == channel_type)?,
        })
    }

    /// Such as `CL_A CL_UNORM_INT8`.
    pub fn parse(text: &str) -> Result<Self> {
        let (order, channel_type) = text.trim().split_once(' ').unwrap_or((text, ""));
        let find = |kind: &str, word: &str, names: &[&str]| {
            let found = names.iter().position(|name| Some(*name) == word.trim().strip_prefix("CL_"));
            found.ok_or_else(|| unknown(kind, word, names.iter().map(|name| format!("CL_{name}"))))
        };
        Ok(Self {
            order: find("channel order", order, &ORDERS.map(|row| row.0))?,
            channel_type: find("channel type", channel_type, &TYPES.map(|row| row.0))?,
        })
    }

    pub fn values(self) -> [u32; 2] {
        [ORDERS[self.order].1, TYPES[self.channel_type].1]
    }

    /// Without `CL_`.
    pub fn names(self) -> [&'static str; 2] {
        [ORDERS[self.order].0, TYPES[self.channel_type].0]
    }

    /// A packed pixel counts as one.
    fn samples(self) -> usize {
        let is_packed = ["_565", "_555", "_101010"].iter().any(|bits| self.names()[1].contains(bits));
        if is_packed { 1 } else { ORDERS[self.order].2 }
    }

    pub fn pixel_bytes(self) -> usize {
        self.samples() * TYPES[self.channel_type].3
    }

    /// The name of a resource's format that has the same bytes.
    pub fn nearest_format(self) -> String {
        let order = match self.samples() {
            4 if self.names()[0].ends_with("BGRA") => "bgra",
            samples => ["gray", "rg", "rgb", "rgba"][samples - 1],
        };
        format!("{order}{}", TYPES[self.channel_type].2)
    }
}

impl fmt::Display for ImageFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [order, channel_type] = self.names();
        write!(f, "CL_{order} CL_{channel_type}")
    }
}

#[cfg(test)]
mod tests {
    use opencl3::memory as cl;

    use super::*;

    #[test]
    fn names_and_sizes_agree_with_the_header() {
        for (text, values, bytes, nearest) in [
            ("CL_A CL_SNORM_INT16", [cl::CL_A, cl::CL_SNORM_INT16], 2, "gray16i"),
            ("CL_RGB CL_UNORM_SHORT_565", [cl::CL_RGB, cl::CL_UNORM_SHORT_565], 2, "gray16u"),
            ("CL_BGRA CL_UNORM_INT8", [cl::CL_BGRA, cl::CL_UNORM_INT8], 4, "bgra8"),
            ("CL_ABGR CL_FLOAT", [cl::CL_ABGR, cl::CL_FLOAT], 16, "rgba32f"),
            ("CL_RGBA CL_UNORM_INT_101010_2", [cl::CL_RGBA, cl::CL_UNORM_INT_101010_2], 4, "gray32u"),
        ] {
            let format = ImageFormat::parse(text).unwrap();
            assert_eq!((format.values(), format.pixel_bytes()), (values, bytes), "{text}");
            assert_eq!((format.to_string(), format.nearest_format()), (text.to_owned(), nearest.to_owned()));
        }
        assert!(ImageFormat::parse("CL_RGBA").is_err());
    }
}
