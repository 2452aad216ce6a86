//! The Gaussian blur: sampled while that is cheap, and recursive beyond.

use super::{Design, LineFilter, Sweeper, VARIANTS, fastest_variant};
use crate::error::{Error, Result};
use crate::filters::convolve::masks;
use crate::filters::convolve::separable::Separable;
use crate::filters::lines::{convolve_line, filter_lines};
use crate::filters::{Algorithm, Border, Case, Chart, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::{Image, Layout};

const DIRECT: (&str, &str) =
    ("direct", "Convolves with the true Gaussian out to four sigmas, so its cost grows with sigma.");
/// The most that 63 taps can do. It is the same on every device, so that `auto` gives the same picture everywhere.
const LARGEST_DIRECT_SIGMA: f64 = 7.5;
const SMALLEST_RECURSIVE_SIGMA: f64 = 0.5;

pub fn filter() -> Filter {
    Filter::new(
        "gaussian",
        "A Gaussian blur, at the same cost for any large sigma.",
        &variants(),
        vec![sigma(2.0), Border::param()],
        Gaussian,
    )
}

pub(super) fn variants() -> Vec<(&'static str, &'static str)> {
    [&[DIRECT], &VARIANTS[..]].concat()
}

pub(super) fn sigma(default: f64) -> Param {
    Param::real("sigma", [0.3, 300.0], default, "The standard deviation of the blur, in pixels.")
}

fn is_direct(settings: &Settings) -> bool {
    settings.variant(if settings.number("sigma") <= LARGEST_DIRECT_SIGMA { DIRECT.0 } else { "" }) == DIRECT.0
}

/// The variant that was chosen, and the blur.
pub(super) fn blur<'a>(job: &Job<'a>, to: Layout) -> Result<(&'a str, LineFilter)> {
    let sigma = job.settings.number("sigma");
    let variant = job.settings.variant(fastest_variant(job.device()));
    Ok(match is_direct(job.settings) {
        true => (DIRECT.0, LineFilter::Direct(Separable::new(job, &masks::gaussian(sigma), "fused", job.input, to)?)),
        false => (variant, LineFilter::Recursive(Sweeper::new(job, &Design::gaussian(sigma), variant, job.input, to)?)),
    })
}

pub(super) fn twin(settings: &Settings, input: &Image) -> Exact {
    let sigma = settings.number("sigma");
    let border = settings.border();
    let taps = masks::gaussian(sigma);
    let design = Design::gaussian(sigma);
    filter_lines(input, input.layout, |line| {
        if is_direct(settings) { convolve_line(line, &taps, border) } else { design.filter(line, border) }
    })
}

pub(super) fn check(settings: &Settings) -> Result<()> {
    if !is_direct(settings) && settings.number("sigma") < SMALLEST_RECURSIVE_SIGMA {
        let variant = settings.name("variant");
        return Err(Error::usage(format!(
            "variant `{variant}` needs a `sigma` of {SMALLEST_RECURSIVE_SIGMA} or more; `direct` does not"
        )));
    }
    Ok(())
}

struct Gaussian;

impl Algorithm for Gaussian {
    fn build(&self, job: &Job) -> Result<Pass> {
        let (variant, blur) = blur(job, job.input)?;
        Ok(Pass::new(variant, move |run, input| blur.run(run, input)))
    }

    fn twin(&self, case: &Case) -> Result<Exact> {
        Ok(twin(case.settings, case.input))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["sigma=2.5", "sigma=300,border=reflect"]
    }

    fn check(&self, settings: &Settings) -> Result<()> {
        check(settings)
    }

    fn chart(&self, settings: &Settings) -> Option<Chart> {
        let sigma = settings.number("sigma");
        Some(Chart::response(&if is_direct(settings) {
            masks::gaussian(sigma)
        } else {
            Design::gaussian(sigma).impulse_response(5e-3)
        }))
    }
}
