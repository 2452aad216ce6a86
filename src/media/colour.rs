//! What Y, Cb and Cr mean: the matrix, the range and the colour space.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ColourSpace, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Matrix {
    Bt601,
    Bt709,
    Bt2020,
}

impl Matrix {
    /// What players assume for untagged video: BT.709 for high definition.
    pub fn usual_for(size: Size) -> Self {
        if size.width >= 1280 || size.height > 576 { Self::Bt709 } else { Self::Bt601 }
    }

    /// The weights of red, green and blue in luma.
    pub fn luma(self) -> [f64; 3] {
        let (red, blue) = match self {
            Self::Bt601 => (0.299, 0.114),
            Self::Bt709 => (0.2126, 0.0722),
            Self::Bt2020 => (0.2627, 0.0593),
        };
        [red, 1.0 - red - blue, blue]
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bt601 => "BT.601",
            Self::Bt709 => "BT.709",
            Self::Bt2020 => "BT.2020",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Range {
    /// Black is 16 and white 235, in eight bits
    Limited,
    /// Black is 0 and white 255, in eight bits
    Full,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Full { "full range" } else { "limited range" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub matrix: Matrix,
    pub range: Range,
    /// The source named no matrix.
    pub assumed: bool,
    pub space: ColourSpace,
}

/// A stream's colour tags, by FFmpeg's names.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct ColourTags {
    pub pix_fmt: String,
    pub color_range: String,
    pub color_space: String,
    pub color_primaries: String,
    pub color_transfer: String,
}

impl ColourTags {
    pub fn colour(&self, size: Size) -> Colour {
        let tagged = match self.color_space.as_str() {
            "bt709" | "smpte240m" => Some(Matrix::Bt709),
            "bt470bg" | "smpte170m" | "fcc" => Some(Matrix::Bt601),
            "bt2020nc" | "bt2020c" => Some(Matrix::Bt2020),
            _ => None,
        };
        let full = self.color_range == "pc" || self.pix_fmt.starts_with("yuvj");
        Colour {
            matrix: tagged.unwrap_or(Matrix::usual_for(size)),
            range: if full { Range::Full } else { Range::Limited },
            assumed: tagged.is_none(),
            space: ColourSpace::named(&self.color_primaries, &self.color_transfer),
        }
    }
}

impl Colour {
    /// For a source that has no tags.
    pub fn assumed(matrix: Matrix, range: Range) -> Self {
        Self { matrix, range, assumed: true, space: ColourSpace::BT709 }
    }

    /// The codes of black and of neutral chroma.
    pub fn zero_levels(self, bits: u32) -> [f64; 2] {
        let step = f64::from(1u32 << (bits - 8));
        [if self.range == Range::Limited { 16.0 * step } else { 0.0 }, 128.0 * step]
    }

    /// The spans of luma and of chroma, in codes.
    fn spans(self, bits: u32) -> [f64; 2] {
        let step = f64::from(1u32 << (bits - 8));
        match self.range {
            Range::Limited => [219.0 * step, 224.0 * step],
            Range::Full => [256.0 * step - 1.0; 2],
        }
    }

    /// For each of Y, Cb and Cr: the weights of red, green and blue from 0 to 1, and then its zero level.
    pub fn yuv_rows(self, bits: u32) -> [[f64; 4]; 3] {
        let [red, green, blue] = self.matrix.luma();
        let [luma, chroma] = self.spans(bits);
        let [black, neutral] = self.zero_levels(bits);
        let [to_cb, to_cr] = [blue, red].map(|weight| chroma / (2.0 * (1.0 - weight)));
        [
            [red * luma, green * luma, blue * luma, black],
            [-red * to_cb, -green * to_cb, chroma / 2.0, neutral],
            [chroma / 2.0, -green * to_cr, -blue * to_cr, neutral],
        ]
    }

    /// Rows that turn (Y, Cb, Cr), less their zero levels, into red, green and blue from 0 to 1.
    pub fn rgb_rows(self, bits: u32) -> [[f64; 3]; 3] {
        let [red, green, blue] = self.matrix.luma();
        let [luma, chroma] = self.spans(bits).map(f64::recip);
        let from_cb = 2.0 * (1.0 - blue) * chroma;
        let from_cr = 2.0 * (1.0 - red) * chroma;
        [[luma, 0.0, from_cr], [luma, -from_cb * blue / green, -from_cr * red / green], [luma, from_cb, 0.0]]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}, {}", self.matrix, if self.assumed { " (assumed)" } else { "" }, self.range)
    }
}
