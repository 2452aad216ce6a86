//! The coefficients of the B-spline that passes through a frame's samples.

use super::{Design, Direction, LineFilter, Sweeper, VARIANTS};
use crate::error::Result;
use crate::filters::convolve::separable::Separable;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::{Layout, Sample};

const DIRECT: (&str, &str) =
    ("direct", "These poles fade so fast that 25 or 39 taps give the same floats, in a single launch.");
/// Where the direct variant's taps end: below what float32 can tell from the middle one.
const REMAINDER: f64 = 1.5e-7;

pub fn filter() -> Filter {
    let params = vec![Param::choice("order", &["3", "5"], "3", "Cubic or quintic."), Border::param()];
    Filter::new("bspline", "The coefficients of the interpolating B-spline, as floats.", &variants(), params, Bspline)
}

pub(super) fn variants() -> Vec<(&'static str, &'static str)> {
    [&VARIANTS[..], &[DIRECT]].concat()
}

pub(super) fn order(settings: &Settings) -> usize {
    settings.name("order").parse().expect("every choice of order is a number")
}

/// The filter that inverts (1 4 1) / 6, or (1 26 66 26 1) / 120.
pub(super) fn design(order: usize) -> Design {
    let pole = |sum: f64| (sum + (sum * sum - 4.0).sqrt()) / 2.0;
    let poles =
        if order == 3 { vec![pole(-4.0)] } else { vec![pole(-13.0 + 105f64.sqrt()), pole(-13.0 - 105f64.sqrt())] };
    Design::real(&poles, Direction::Both)
}

/// The variant that was chosen, and the filter that makes coefficients from frames of the layout `from`.
pub(super) fn prefilter<'a>(job: &Job<'a>, from: Layout) -> Result<(&'a str, LineFilter)> {
    let design = design(order(job.settings));
    let variant = job.settings.variant(DIRECT.0);
    let to = from.with_sample(Sample::F32);
    Ok(match variant == DIRECT.0 {
        true => {
            (variant, LineFilter::Direct(Separable::new(job, &design.impulse_response(REMAINDER), "fused", from, to)?))
        }
        false => (variant, LineFilter::Recursive(Sweeper::new(job, &design, variant, from, to)?)),
    })
}

struct Bspline;

impl Algorithm for Bspline {
    fn build(&self, job: &Job) -> Result<Pass> {
        let (variant, prefilter) = prefilter(job, job.input)?;
        Ok(Pass::new(variant, move |run, input| prefilter.run(run, input)))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let design = design(order(settings));
        Ok(filter_lines(input, input.layout.with_sample(Sample::F32), |line| design.filter(line, settings.border())))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["order=3", "order=5,border=reflect"]
    }
}
