//! What the user may choose about a video, and the planes that follow from it.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::media::{Channels, Colour, Layout, Matrix, PixelFormat, Planes, Range, Sample, Siting, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    H264,
    Hevc,
    Vp9,
    Av1,
    Ffv1,
}

impl fmt::Display for Codec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["H.264", "HEVC", "VP9", "AV1", "FFV1"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Chroma {
    #[value(name = "420")]
    #[serde(rename = "420")]
    Quarter,
    #[value(name = "422")]
    #[serde(rename = "422")]
    Half,
    #[value(name = "444")]
    #[serde(rename = "444")]
    Full,
}

impl fmt::Display for Chroma {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["4:2:0", "4:2:2", "4:4:4"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Depth {
    #[value(name = "8")]
    #[serde(rename = "8")]
    Eight,
    #[value(name = "10")]
    #[serde(rename = "10")]
    Ten,
}

impl fmt::Display for Depth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["8 bits", "10 bits"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args, Serialize, Deserialize)]
#[serde(default)]
pub struct Encoding {
    /// The video's codec [default: H.264, or VP9 for .webm]
    #[arg(long, value_enum)]
    pub codec: Option<Codec>,
    /// Of a video or a JPEG, from 1 to 100 [default: about 65 for a video, and 95]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    pub quality: Option<u8>,
    /// Keep every value exactly, as RGB or grey; .mkv then takes FFV1, which also holds 16 bits and alpha
    #[arg(long, conflicts_with_all = ["quality", "depth", "chroma"])]
    pub lossless: bool,
    /// The bits of a video's samples [default: the source's, as far as the codec holds them]
    #[arg(long, value_enum, value_name = "BITS")]
    pub depth: Option<Depth>,
    /// How finely a video's colour is sampled [default: 420; 444 for Y4M and for odd sizes]
    #[arg(long, value_enum)]
    pub chroma: Option<Chroma>,
}

impl Encoding {
    /// The names of the options that have been set.
    pub(super) fn chosen(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            ("codec", self.codec.is_some()),
            ("quality", self.quality.is_some()),
            ("lossless", self.lossless),
            ("depth", self.depth.is_some()),
            ("chroma", self.chroma.is_some()),
        ];
        all.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name)
    }

    /// The bit depth that was chosen, or else the least that keeps the `given` bits, up to the `most` that a file
    /// holds.
    pub(super) fn bits(&self, given: u32, most: u32) -> u32 {
        match self.depth {
            Some(Depth::Eight) => 8,
            Some(Depth::Ten) => 10,
            None => [8, 10, 12].into_iter().find(|bits| *bits >= given).unwrap_or(16).min(most),
        }
    }
}

/// The planes of YUV that a video gets.
pub(super) struct YuvChoice {
    pub chroma: Chroma,
    pub bits: u32,
    pub has_alpha: bool,
    pub matrix: Matrix,
    /// Where the mean of a block's chroma lies.
    pub siting: Siting,
    /// Whether the file can state the siting. Readers of one that cannot take chroma to lie at the left.
    pub names_siting: bool,
}

impl YuvChoice {
    pub fn planes(self, size: Size) -> Planes {
        let name = format!("yuv{}{}p", if self.has_alpha { "a" } else { "" }, self.chroma.to_string().replace(':', ""));
        // FFmpeg has no 12-bit format with alpha for every sampling.
        let format = PixelFormat::planar(&name, if self.has_alpha && self.bits == 12 { 16 } else { self.bits });
        let siting = if self.names_siting { self.siting } else { Siting::Left };
        let shifts_chroma = self.chroma != Chroma::Full && self.siting == Siting::Centre && !self.names_siting;
        Planes {
            size,
            format,
            colour: Colour { siting, ..Colour::assumed(self.matrix, Range::Limited) },
            shifts_chroma,
        }
    }
}

/// Full-range planes of grey or RGB, by FFmpeg's `name` for eight bits.
pub(super) fn full_range_planes(size: Size, name: &str, bits: u32) -> Planes {
    let colour = Colour::assumed(Matrix::Bt601, Range::Full);
    Planes { size, format: PixelFormat::planar(name, bits), colour, shifts_chroma: false }
}

/// The planes that hold frames of this layout exactly, or why the codec has none.
pub(super) fn lossless_planes(layout: Layout, codec: Codec) -> Result<Planes, String> {
    let name = layout.format_name();
    if layout.sample.bits() > 16 {
        return Err(format!("no codec holds {name} frames exactly; write frame%04d.npy"));
    }
    let planes = match layout.channels {
        Channels::Gray if codec == Codec::Ffv1 => "gray",
        Channels::Rgba if codec == Codec::Ffv1 => "gbrap",
        Channels::Rgb if codec == Codec::Ffv1 => "gbrp",
        Channels::Gray | Channels::Rgb if layout.sample == Sample::U8 => "gbrp",
        _ => return Err(format!("{codec} cannot hold {name} frames exactly; FFV1 in .mkv can")),
    };
    Ok(full_range_planes(layout.size, planes, layout.sample.bits()))
}
