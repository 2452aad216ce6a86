//! The shape of a frame in memory: rows packed tightly, with one lane a pixel or four.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const LONGEST_SIDE: usize = 16_384;

    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Checks a size that comes from outside, before anything is allocated for it.
    pub fn checked(width: u64, height: u64) -> Result<Self, String> {
        let sides = 1..=Self::LONGEST_SIDE as u64;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self::new(width as usize, height as usize))
        } else {
            Err(format!("a frame of {width}x{height} is outside the limit of 1 to {} pixels a side", sides.end()))
        }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The pixel of a picture of another size that lies under this one's, if both cover the same area.
    pub fn matching_pixel(self, [x, y]: [i32; 2], other: Self) -> [i32; 2] {
        let scaled = |at: i32, from: usize, to: usize| ((2 * i64::from(at) + 1) * to as i64 / (2 * from as i64)) as i32;
        [scaled(x, self.width, other.width), scaled(y, self.height, other.height)]
    }

    /// Every position, row by row.
    pub fn positions(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(width, height)| (width.trim().parse(), height.trim().parse())) {
            Some((Ok(width), Ok(height))) => Self::checked(width, height).map_err(Error::Usage),
            _ => Err(Error::usage(format!("`{text}` is not a size such as 1920x1080"))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Sample {
    U8,
    U16,
    U32,
    F32,
}

impl Sample {
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    pub fn bits(self) -> u32 {
        8 * self.bytes() as u32
    }

    /// Whether a float sample would change the value.
    pub fn rounds(self, value: f64) -> bool {
        self == Self::F32 && !value.is_nan() && f64::from(value as f32) != value
    }

    /// The stored value that means full brightness.
    pub fn white(self) -> f64 {
        match self {
            Self::U8 => u8::MAX.into(),
            Self::U16 => u16::MAX.into(),
            Self::U32 => u32::MAX.into(),
            Self::F32 => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Channels {
    Gray,
    /// Stored in four lanes, of which the last is always white.
    Rgb,
    Rgba,
}

impl Channels {
    /// The channels of a file that has `count` of them. Two are grey and alpha.
    pub fn of_count(count: usize) -> Option<Self> {
        [Self::Gray, Self::Rgba, Self::Rgb, Self::Rgba].get(count.checked_sub(1)?).copied()
    }

    /// The channel that a lane holds, for a file with `count` channels.
    pub fn stored_channel(count: usize, lane: usize) -> usize {
        if count == 2 { lane / 3 } else { lane }
    }

    /// How many values a pixel takes in memory.
    pub fn lanes(self) -> usize {
        if self == Self::Gray { 1 } else { 4 }
    }

    /// How many of a pixel's lanes carry information.
    pub fn count(self) -> usize {
        if self == Self::Rgb { 3 } else { self.lanes() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Layout {
    pub size: Size,
    pub channels: Channels,
    pub sample: Sample,
}

impl Layout {
    pub const fn new(size: Size, channels: Channels, sample: Sample) -> Self {
        Self { size, channels, sample }
    }

    pub fn with_sample(self, sample: Sample) -> Self {
        Self { sample, ..self }
    }

    pub fn with_channels(self, channels: Channels) -> Self {
        Self { channels, ..self }
    }

    pub fn lanes(self) -> usize {
        self.channels.lanes()
    }

    pub fn pixel_bytes(self) -> usize {
        self.lanes() * self.sample.bytes()
    }

    /// Whether a pixel is four 8-bit samples, with alpha or without.
    pub fn has_four_bytes(self) -> bool {
        self.sample == Sample::U8 && self.lanes() == 4
    }

    pub fn bytes(self) -> usize {
        self.size.area() * self.pixel_bytes()
    }

    /// The format's name, such as `rgba8` or `gray32f`.
    pub fn format_name(self) -> String {
        let channels = match self.channels {
            Channels::Gray => "gray",
            Channels::Rgb => "rgb",
            Channels::Rgba => "rgba",
        };
        let sample = match self.sample {
            Sample::U8 => "8",
            Sample::U16 => "16",
            Sample::U32 => "32u",
            Sample::F32 => "32f",
        };
        format!("{channels}{sample}")
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.size, self.format_name())
    }
}
