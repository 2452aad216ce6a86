//! What the user may choose about a video, and the planes that follow from it.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::media::{Channels, Colour, Layout, Matrix, PixelFormat, Planes, Range, Sample};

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
    /// The bits of a video's samples [default: 8]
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

    fn depth_suffix(&self) -> &'static str {
        if self.depth == Some(Depth::Ten) { "10le" } else { "" }
    }

    pub(super) fn yuv_planes(&self, first: Layout, usual: Chroma, matrix: Matrix) -> Planes {
        let sampling = self.chroma.unwrap_or(usual).to_string().replace(':', "");
        let format = PixelFormat::holding(&format!("yuv{sampling}p{}", self.depth_suffix()));
        Planes { size: first.size, format, colour: Colour::assumed(matrix, Range::Limited) }
    }

    pub(super) fn gray_planes(&self, first: Layout) -> Planes {
        full_range_planes(first, &format!("gray{}", self.depth_suffix()))
    }
}

fn full_range_planes(first: Layout, name: &str) -> Planes {
    Planes { size: first.size, format: PixelFormat::holding(name), colour: Colour::assumed(Matrix::Bt601, Range::Full) }
}

/// The planes that hold frames of this layout exactly, or why the codec has none.
pub(super) fn lossless_planes(layout: Layout, codec: Codec) -> Result<Planes, String> {
    let name = layout.format_name();
    let suffix = match layout.sample {
        Sample::U8 => "",
        Sample::U16 => "16le",
        Sample::U32 | Sample::F32 => return Err(format!("no codec holds {name} frames exactly; write frame%04d.npy")),
    };
    let planes = match layout.channels {
        Channels::Gray if codec == Codec::Ffv1 => "gray",
        Channels::Rgba if codec == Codec::Ffv1 => "gbrap",
        Channels::Rgb if codec == Codec::Ffv1 => "gbrp",
        Channels::Gray | Channels::Rgb if layout.sample == Sample::U8 => "gbrp",
        _ => return Err(format!("{codec} cannot hold {name} frames exactly; FFV1 in .mkv can")),
    };
    Ok(full_range_planes(layout, &format!("{planes}{suffix}")))
}
