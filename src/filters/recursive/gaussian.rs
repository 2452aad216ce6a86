//! The Gaussian blur: direct convolution for small sigmas, and a recursive approximation for large ones.

use super::{Design, IirFilter, LineFilter, VARIANTS, fastest_variant};
use crate::compute::BuildResult;
use crate::error::{Error, Result};
use crate::filters::convolve::masks;
use crate::filters::convolve::separable::Separable;
use crate::filters::lines::{convolve_line, filter_lines};
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Layout};
use crate::params::declare::Declaration;
use crate::params::{declare, params};
use crate::stage::{Chart, StageInputs};

pub(super) const DIRECT: &str = "direct";
const DIRECT_VARIANT: (&str, &str) =
    (DIRECT, "Convolves with the true Gaussian out to four sigmas, so its cost grows with sigma.");
/// The largest sigma that fits 63 taps. It does not depend on the device, so `auto` gives the same picture everywhere.
const LARGEST_DIRECT_SIGMA: f64 = 7.5;
const SMALLEST_RECURSIVE_SIGMA: f64 = 0.5;

params! {
    pub(super) struct GaussianParams {
        sigma: f64 = sigma();
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "A Gaussian blur, at the same cost for any large sigma.";
    Filter::new("gaussian", summary, &variants(), Gaussian)
}

pub(super) fn variants() -> Vec<(&'static str, &'static str)> {
    [&[DIRECT_VARIANT], &VARIANTS[..]].concat()
}

pub(super) fn sigma() -> Declaration<f64> {
    declare::real([0.3, 300.0], 2.0, "The standard deviation of the blur, in pixels.")
}

pub(super) fn is_direct(params: &GaussianParams) -> bool {
    params.variant.0.as_ref().map_or(params.sigma <= LARGEST_DIRECT_SIGMA, |variant| variant == DIRECT)
}

/// The variant that was chosen, and the blur.
pub(super) fn blur<'a>(
    build: &BuildContext,
    params: &'a GaussianParams,
    to: Layout,
) -> BuildResult<(&'a str, LineFilter)> {
    let sigma = params.sigma;
    let variant = params.variant.or(fastest_variant(build));
    Ok(if is_direct(params) {
        (
            DIRECT,
            LineFilter::Direct(Separable::fastest(build, &masks::gaussian(sigma), params.border, build.input, to)?),
        )
    } else {
        (
            variant,
            LineFilter::Recursive(IirFilter::new(
                build,
                &Design::gaussian(sigma),
                variant,
                params.border,
                build.input,
                to,
            )?),
        )
    })
}

pub(super) fn reference(params: &GaussianParams, input: &Image) -> Expected {
    let sigma = params.sigma;
    let border = params.border;
    let taps = masks::gaussian(sigma);
    let design = Design::gaussian(sigma);
    filter_lines(input, input.layout, |line| {
        if is_direct(params) { convolve_line(line, &taps, border) } else { design.filter(line, border) }
    })
}

pub(super) fn check(params: &GaussianParams) -> Result<()> {
    if !is_direct(params) && params.sigma < SMALLEST_RECURSIVE_SIGMA {
        let variant = params.variant.or("auto");
        return Err(Error::usage(format!(
            "variant `{variant}` needs a `sigma` of {SMALLEST_RECURSIVE_SIGMA} or more; `direct` does not"
        )));
    }
    Ok(())
}

struct Gaussian;

impl Algorithm for Gaussian {
    type Params = GaussianParams;

    const PROPERTIES: Properties = Properties::tested_with(&["sigma=2.5", "sigma=300,border=reflect"]);

    fn build(&self, build: &BuildContext, params: &GaussianParams) -> BuildResult<CompiledFilter> {
        let (variant, blur) = blur(build, params, build.input)?;
        Ok(CompiledFilter::new(variant, move |context, input| blur.run(context, input)))
    }

    fn reference(&self, params: &GaussianParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        Ok(reference(params, &inputs.frame))
    }

    fn check(&self, params: &GaussianParams) -> Result<()> {
        check(params)
    }

    fn chart(&self, params: &GaussianParams) -> Option<Chart> {
        let sigma = params.sigma;
        Some(Chart::response(&if is_direct(params) {
            masks::gaussian(sigma)
        } else {
            Design::gaussian(sigma).impulse_response(5e-3)
        }))
    }
}
