//! What Y, Cb and Cr mean: the matrix, the range and the colour space.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ColourSpace, Size};

/// FFmpeg's names of the matrices, by their numbers in H.273.
pub const MATRIX_NAMES: [&str; 18] = [
    "gbr",
    "bt709",
    "unknown",
    "reserved",
    "fcc",
    "bt470bg",
    "smpte170m",
    "smpte240m",
    "ycgco",
    "bt2020nc",
    "bt2020c",
    "smpte2085",
    "chroma-derived-nc",
    "chroma-derived-c",
    "ictcp",
    "ipt-c2",
    "ycgco-re",
    "ycgco-ro",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Matrix {
    Bt601,
    Bt709,
    Bt2020,
    Smpte240,
    Ycgco,
    /// The planes are green, blue and red
    Gbr,
}

impl Matrix {
    /// What players assume for untagged video: BT.709 for high definition.
    pub fn usual_for(size: Size) -> Self {
        if size.width >= 1280 || size.height > 576 { Self::Bt709 } else { Self::Bt601 }
    }

    /// The rows that turn red, green and blue into the three planes, and those that turn them back.
    fn rows(self) -> [[[f64; 3]; 3]; 2] {
        let (red, blue) = match self {
            Self::Bt601 => (0.299, 0.114),
            Self::Bt709 => (0.2126, 0.0722),
            Self::Bt2020 => (0.2627, 0.0593),
            Self::Smpte240 => (0.212, 0.087),
            Self::Ycgco => {
                return [
                    [[0.25, 0.5, 0.25], [-0.25, 0.5, -0.25], [0.5, 0.0, -0.5]],
                    [[1.0, -1.0, 1.0], [1.0, 1.0, 0.0], [1.0, -1.0, -1.0]],
                ];
            }
            Self::Gbr => {
                return [
                    [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]],
                    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
                ];
            }
        };
        let green = 1.0 - red - blue;
        let [cb, cr] = [blue, red].map(|weight| 2.0 * (1.0 - weight));
        [
            [[red, green, blue], [-red / cb, -green / cb, 0.5], [0.5, -green / cr, -blue / cr]],
            [[1.0, 0.0, cr], [1.0, -cb * blue / green, -cr * red / green], [1.0, cb, 0.0]],
        ]
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["BT.601", "BT.709", "BT.2020", "SMPTE 240M", "YCgCo", "GBR"][*self as usize])
    }
}

/// Where a sample of subsampled chroma lies in its block of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Siting {
    Centre,
    Left,
    TopLeft,
}

impl Siting {
    /// FFmpeg's name for the siting.
    pub fn name(self) -> &'static str {
        ["center", "left", "topleft"][self as usize]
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
    /// Whether the matrix is a guess, since the source named none.
    pub assumed: bool,
    /// The source named this matrix, which is none of those that can be decoded.
    pub unsupported_matrix: Option<&'static str>,
    pub space: ColourSpace,
    pub siting: Siting,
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
    pub chroma_location: String,
}

impl ColourTags {
    pub fn colour(&self, size: Size) -> Colour {
        let tagged = match (self.color_space.as_str(), self.color_primaries.as_str()) {
            ("bt709", _) | ("chroma-derived-nc", "bt709") => Some(Matrix::Bt709),
            ("bt470bg" | "smpte170m" | "fcc", _) => Some(Matrix::Bt601),
            ("bt2020nc", _) | ("chroma-derived-nc", "bt2020") => Some(Matrix::Bt2020),
            ("smpte240m", _) => Some(Matrix::Smpte240),
            ("ycgco", _) => Some(Matrix::Ycgco),
            // FFmpeg's AV1 decoders call such planes YUV, unless their colour space is sRGB.
            ("gbr", _) if self.pix_fmt.contains("444") => Some(Matrix::Gbr),
            _ => None,
        };
        let mut rare_matrices = MATRIX_NAMES.into_iter().skip_while(|name| *name != "bt2020c");
        let is_jpeg = self.pix_fmt.starts_with("yuvj");
        let full = self.color_range == "pc" || is_jpeg;
        Colour {
            matrix: tagged.unwrap_or(Matrix::usual_for(size)),
            range: if full { Range::Full } else { Range::Limited },
            assumed: tagged.is_none(),
            unsupported_matrix: rare_matrices.find(|name| tagged.is_none() && *name == self.color_space),
            space: ColourSpace::named(&self.color_primaries, &self.color_transfer),
            siting: match self.chroma_location.as_str() {
                "center" => Siting::Centre,
                "topleft" => Siting::TopLeft,
                "" | "unspecified" if is_jpeg => Siting::Centre,
                _ => Siting::Left,
            },
        }
    }
}

impl Colour {
    /// The colour for a source that has no tags.
    pub fn assumed(matrix: Matrix, range: Range) -> Self {
        Self {
            matrix,
            range,
            assumed: true,
            unsupported_matrix: None,
            space: ColourSpace::BT709,
            siting: Siting::Centre,
        }
    }

    /// The codes of black and of neutral chroma.
    pub fn zero_levels(self, bits: u32) -> [f64; 2] {
        let step = f64::from(1u32 << (bits - 8));
        let black = if self.range == Range::Limited { 16.0 * step } else { 0.0 };
        [black, if self.matrix == Matrix::Gbr { black } else { 128.0 * step }]
    }

    /// Each plane's span, in codes.
    fn spans(self, bits: u32) -> [f64; 3] {
        let step = f64::from(1u32 << (bits - 8));
        match self.range {
            Range::Limited if matches!(self.matrix, Matrix::Ycgco | Matrix::Gbr) => [219.0 * step; 3],
            Range::Limited => [219.0 * step, 224.0 * step, 224.0 * step],
            Range::Full => [256.0 * step - 1.0; 3],
        }
    }

    /// For each of Y, Cb and Cr: the weights of red, green and blue from 0 to 1, and then its zero level.
    pub fn yuv_rows(self, bits: u32) -> [[f64; 4]; 3] {
        let [rows, _] = self.matrix.rows();
        [0, 1, 2].map(|plane| {
            let [red, green, blue] = rows[plane].map(|weight| weight * self.spans(bits)[plane]);
            [red, green, blue, self.zero_levels(bits)[plane.min(1)]]
        })
    }

    /// Rows that turn (Y, Cb, Cr), less their zero levels, into red, green and blue from 0 to 1.
    pub fn rgb_rows(self, bits: u32) -> [[f64; 3]; 3] {
        let [_, rows] = self.matrix.rows();
        rows.map(|row| [0, 1, 2].map(|plane| row[plane] / self.spans(bits)[plane]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}, {}", self.matrix, if self.assumed { " (assumed)" } else { "" }, self.range)
    }
}
