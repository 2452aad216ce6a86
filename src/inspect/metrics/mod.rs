//! How good a result is against a reference: PSNR, SSIM and the errors, over the pixels that are valid in both.

mod device;
mod error_map;
mod reference;
#[cfg(test)]
mod tests;

pub use device::measure;
pub use error_map::ErrorMap;
pub use reference::try_metrics;

use super::difference::Scale;
use crate::media::{Channels, Layout, Sample};
use crate::stats::counted;

/// White in [`Units::Levels`].
const LEVELS: f64 = 255.0;
/// The side of SSIM's window.
const WINDOW: usize = 11;
const SIGMA: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Units {
    /// Levels of 255: white is 255 on both sides, whatever their formats
    #[default]
    Levels,
    /// The stored numbers as they are, for data such as disparities
    Stored,
}

impl Units {
    pub fn scale(self, found: Layout, expected: Layout) -> Scale {
        Scale::new(found, expected, (self == Self::Levels).then_some(LEVELS))
    }

    /// What a float's 1 is in these units.
    pub fn of_float(self) -> f64 {
        if self == Self::Levels { LEVELS } else { 1.0 }
    }

    /// The words follow "in".
    pub fn name(self) -> &'static str {
        match self {
            Self::Levels => "levels of 255",
            Self::Stored => "stored units",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MetricOptions {
    /// By default two frames of one sample type are compared as stored, and others in levels.
    pub units: Option<Units>,
    /// A pixel is over it if the error of any channel is larger.
    pub threshold: f64,
    /// The range of values that PSNR and SSIM refer to.
    pub peak: Option<f64>,
}

impl MetricOptions {
    fn scale(&self, found: Layout, expected: Layout) -> Scale {
        let usual = if found.sample == expected.sample { Units::Stored } else { Units::Levels };
        self.units.unwrap_or(usual).scale(found, expected)
    }

    /// Stored numbers need not lie between black and white, so their peak grows to hold the reference's `range`.
    fn peak(&self, scale: Scale, [lowest, highest]: [f64; 2]) -> f64 {
        let white = if scale.to == Sample::U32 { 1.0 } else { scale.to.white() };
        self.peak.or(scale.white).unwrap_or(highest.max(white) - lowest.min(0.0))
    }
}

/// All amounts are in its `units`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Metrics {
    pub units: Units,
    pub threshold: f64,
    pub peak: f64,
    /// The pixels that are finite on both sides. The figures are of those alone.
    pub valid: usize,
    pub invalid: usize,
    /// The invalid pixels for which the reference has a value.
    pub lost: usize,
    pub over: usize,
    pub mean_error: f64,
    pub mean_squared_error: f64,
    pub max_error: f64,
    /// The first pixel with that error, unless it is 0.
    pub max_error_at: Option<[usize; 2]>,
    /// `None` if no whole window is valid.
    pub ssim: Option<f64>,
    /// The reference's lowest and highest colour value.
    pub reference_range: [f64; 2],
}

impl Metrics {
    /// `None` if no pixel is valid, or for SSIM no window. The PSNR of equal pictures is infinite.
    pub fn get(&self, figure: Figure) -> Option<f64> {
        match figure {
            _ if self.valid == 0 => None,
            Figure::Psnr => Some(20.0 * self.peak.log10() - 10.0 * self.mean_squared_error.log10()),
            Figure::Ssim => self.ssim,
            Figure::MeanError => Some(self.mean_error),
            Figure::MaxError => Some(self.max_error),
            Figure::PercentOver => Some(100.0 * self.over as f64 / self.valid as f64),
        }
    }

    /// A figure with its unit, or a dash.
    pub fn words(&self, figure: Figure) -> String {
        self.get(figure).map_or("-".to_owned(), |value| figure.words(value))
    }

    /// Why [`Self::get`] gives nothing.
    pub fn why_missing(&self) -> String {
        match self.valid {
            0 => "no pixel is finite on both sides".to_owned(),
            _ => format!("SSIM needs {WINDOW}x{WINDOW} valid pixels in one piece"),
        }
    }

    /// The share of the reference's pixels for which the result is NaN or infinite.
    pub fn percent_lost(&self) -> f64 {
        100.0 * self.lost as f64 / (self.valid + self.lost).max(1) as f64
    }

    /// Such as "12 invalid pixels left out, 3 only in the result". `None` if all are valid.
    pub fn left_out(&self) -> Option<String> {
        let lost = if self.lost > 0 { format!(", {} only in the result", self.lost) } else { String::new() };
        (self.invalid > 0).then(|| format!("{} left out{lost}", counted(self.invalid, "invalid pixel")))
    }

    /// Whether the reference looks like data, for which levels mean nothing.
    pub fn doubts_units(&self) -> bool {
        self.units == Units::Levels && self.reference_range.iter().any(|end| end.abs() > 4.0 * LEVELS)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Figure {
    #[default]
    Psnr,
    Ssim,
    MeanError,
    MaxError,
    PercentOver,
}

impl Figure {
    pub const ALL: [Self; 5] = [Self::Psnr, Self::Ssim, Self::MeanError, Self::MaxError, Self::PercentOver];

    pub fn name(self, threshold: f64) -> String {
        match self {
            Self::Psnr => "PSNR".to_owned(),
            Self::Ssim => "SSIM".to_owned(),
            Self::MeanError => "mean error".to_owned(),
            Self::MaxError => "largest error".to_owned(),
            Self::PercentOver => format!("share over {}", significant(threshold)),
        }
    }

    pub fn is_better(self, one: f64, other: f64) -> bool {
        if matches!(self, Self::Psnr | Self::Ssim) { one > other } else { one < other }
    }

    pub fn number(self, value: f64) -> String {
        match self {
            Self::Psnr if value == f64::INFINITY => "∞".to_owned(),
            Self::Psnr => format!("{value:.2}"),
            Self::Ssim => format!("{value:.4}"),
            Self::MeanError | Self::MaxError | Self::PercentOver => significant(value),
        }
    }

    /// The number with its unit.
    pub fn words(self, value: f64) -> String {
        let unit = match self {
            Self::Psnr => " dB",
            Self::PercentOver => "%",
            _ => "",
        };
        format!("{}{unit}", self.number(value))
    }
}

/// About four digits. Only zero is written as 0.
pub fn significant(value: f64) -> String {
    match value.abs() {
        0.0 => "0".to_owned(),
        size @ 1e-3..1e7 => {
            let factor = 10f64.powi((3 - size.log10().floor() as i32).max(0));
            ((value * factor).round() / factor).to_string()
        }
        _ => format!("{value:.2e}"),
    }
}

/// The channels that the means are over. An alpha that only one side has would flatter them while it is opaque.
fn channels_scored(found: Layout, expected: Layout, scale: Scale, alpha_differs: bool) -> usize {
    let has_alpha = alpha_differs || (found.channels == Channels::Rgba && expected.channels == Channels::Rgba);
    scale.channels.min(if has_alpha { 4 } else { 3 })
}

fn units_of(scale: Scale) -> Units {
    if scale.white.is_some() { Units::Levels } else { Units::Stored }
}

/// The Gaussian of SSIM's window, along one axis.
fn weights() -> [f64; WINDOW] {
    let bell: [f64; WINDOW] =
        std::array::from_fn(|tap| (-0.5 * ((tap as f64 - (WINDOW / 2) as f64) / SIGMA).powi(2)).exp());
    bell.map(|weight| weight / bell.iter().sum::<f64>())
}
