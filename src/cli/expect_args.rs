//! The options that say how a result is scored against a reference, and what it must reach.

use std::path::PathBuf;

use clap::Args;

use super::args::amount;
use crate::inspect::metrics::{Figure, MetricOptions, Metrics, Units};

const HEADING: &str = "Against a reference";

/// Those that `check` and `tune` share.
#[derive(Args)]
pub struct MetricArgs {
    /// The units of errors, of --tolerance and of --threshold
    #[arg(long, value_enum, default_value_t, help_heading = HEADING)]
    pub units: Units,
    /// Count the pixels whose error is above this [default: the tolerance, or 0]
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "expect", help_heading = HEADING)]
    pub threshold: Option<f64>,
    /// The range of values for PSNR and SSIM [default: white; in stored units, widened to the reference's values]
    #[arg(long, value_name = "AMOUNT", value_parser = positive, requires = "expect", help_heading = HEADING)]
    pub peak: Option<f64>,
    /// Compare this resource of the last stage in place of its output
    #[arg(long, value_name = "NAME", requires = "expect", help_heading = HEADING)]
    pub resource: Option<String>,
    /// How many of the reference's valid pixels may be NaN or infinite in the output [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "expect", help_heading = HEADING)]
    pub max_percent_invalid: Option<f64>,
}

impl MetricArgs {
    pub fn options(&self, tolerance: Option<f64>) -> MetricOptions {
        MetricOptions {
            units: Some(self.units),
            threshold: self.threshold.or(tolerance).unwrap_or(0.0),
            peak: self.peak,
        }
    }
}

#[derive(Args)]
pub struct ExpectArgs {
    /// How far any sample may differ from the reference, in levels of 255. The limits below take its place
    #[arg(long, value_name = "LEVELS", value_parser = amount, requires = "expect", help_heading = HEADING)]
    pub tolerance: Option<f64>,
    /// The lowest PSNR that a frame may have
    #[arg(long, value_name = "DB", value_parser = amount, requires = "expect", help_heading = HEADING)]
    min_psnr: Option<f64>,
    /// The lowest SSIM
    #[arg(long, value_name = "X", value_parser = similarity, requires = "expect", help_heading = HEADING)]
    min_ssim: Option<f64>,
    /// The highest mean error
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "expect", help_heading = HEADING)]
    max_mean_error: Option<f64>,
    /// The highest error of a valid pixel
    #[arg(long, value_name = "AMOUNT", value_parser = amount, requires = "expect", help_heading = HEADING)]
    max_error: Option<f64>,
    /// How many of the valid pixels may be over the --threshold
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "expect", help_heading = HEADING)]
    max_percent_over: Option<f64>,
    #[command(flatten)]
    pub metrics: MetricArgs,
    /// Save the failing or the worst frame's difference: amplified as a picture, or signed as an .npy array
    #[arg(long, value_name = "FILE", requires = "expect", help_heading = HEADING)]
    pub save_difference: Option<PathBuf>,
}

impl ExpectArgs {
    fn limits(&self) -> impl Iterator<Item = (Figure, f64)> + use<> {
        let limits = [self.min_psnr, self.min_ssim, self.max_mean_error, self.max_error, self.max_percent_over];
        Figure::ALL.into_iter().zip(limits).filter_map(|(figure, limit)| Some((figure, limit?)))
    }

    pub fn has_limits(&self) -> bool {
        self.limits().next().is_some()
    }

    /// What every sample is held to. `None` if only the figures have limits.
    pub fn sample_tolerance(&self) -> Option<f64> {
        self.tolerance.or((!self.has_limits()).then_some(0.0))
    }

    /// The limits that these figures miss, in words. A figure that is missing misses its limit.
    pub fn misses(&self, metrics: &Metrics) -> Vec<String> {
        let miss = |(figure, limit): (Figure, f64)| {
            let name = figure.name(metrics.threshold);
            let Some(value) = metrics.get(figure) else {
                return Some(format!("there is no {name}, since {}", metrics.why_missing()));
            };
            let side = if value < limit { "below" } else { "above" };
            // Rounding must not make it look like the limit.
            let words =
                if figure.number(value) == figure.number(limit) { value.to_string() } else { figure.words(value) };
            figure.is_better(limit, value).then(|| format!("the {name} is {words}, which is {side} {limit}"))
        };
        let mut misses: Vec<String> = self.limits().filter_map(miss).collect();
        if metrics.valid > 0 && metrics.percent_lost() > self.metrics.max_percent_invalid.unwrap_or(0.0) {
            misses.push(format!(
                "{} of the reference's valid pixels are NaN or infinite in the output (see --max-percent-invalid)",
                Figure::PercentOver.words(metrics.percent_lost())
            ));
        }
        misses
    }
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (1e-30..=1e30).contains(number)).ok_or("expected a positive number")
}

fn similarity(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (-1.0..=1.0).contains(number)).ok_or("expected a number from -1 to 1")
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|number| (0.0..=100.0).contains(number)).ok_or("expected a percentage from 0 to 100")
}
