//! The coefficients of the B-spline that passes through a frame's samples.

use super::{Design, Direction, IirFilter, LineFilter, VARIANTS};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::convolve::separable::Separable;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Layout, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

const DIRECT: &str = "direct";
const DIRECT_VARIANT: (&str, &str) =
    (DIRECT, "These poles fade so fast that 25 or 39 taps give the same floats, in a single launch.");
/// The direct variant's taps are cut off at this fraction of the centre tap, which is about float32's precision.
const REMAINDER: f64 = 1.5e-7;

params! {
    pub(super) struct BsplineParams {
        order: usize = declare::one_of(&[3, 5], 3, "Cubic or quintic.");
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "The coefficients of the interpolating B-spline, as floats.";
    Filter::new("bspline", summary, &variants(), Bspline)
}

pub(super) fn variants() -> Vec<(&'static str, &'static str)> {
    [&VARIANTS[..], &[DIRECT_VARIANT]].concat()
}

/// The filter that inverts (1 4 1) / 6, or (1 26 66 26 1) / 120.
pub(super) fn design(order: usize) -> Design {
    let pole = |sum: f64| (sum + (sum * sum - 4.0).sqrt()) / 2.0;
    let poles =
        if order == 3 { vec![pole(-4.0)] } else { vec![pole(-13.0 + 105f64.sqrt()), pole(-13.0 - 105f64.sqrt())] };
    Design::real(&poles, Direction::Both)
}

/// The variant that was chosen, and the filter that makes coefficients from frames of the layout `from`.
pub(super) fn prefilter<'a>(
    build: &BuildContext,
    params: &'a BsplineParams,
    from: Layout,
) -> BuildResult<(&'a str, LineFilter)> {
    let design = design(params.order);
    let variant = params.variant.or(DIRECT);
    let to = from.with_sample(Sample::F32);
    Ok(if variant == DIRECT {
        (
            variant,
            LineFilter::Direct(Separable::fastest(
                build,
                &design.impulse_response(REMAINDER),
                params.border,
                from,
                to,
            )?),
        )
    } else {
        (variant, LineFilter::Recursive(IirFilter::new(build, &design, variant, params.border, from, to)?))
    })
}

struct Bspline;

impl Algorithm for Bspline {
    type Params = BsplineParams;

    const PROPERTIES: Properties = Properties::tested_with(&["order=3", "order=5,border=reflect"]);

    fn build(&self, build: &BuildContext, params: &BsplineParams) -> BuildResult<CompiledFilter> {
        let (variant, prefilter) = prefilter(build, params, build.input)?;
        Ok(CompiledFilter::new(variant, move |context, input| prefilter.run(context, input)))
    }

    fn reference(&self, params: &BsplineParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let design = design(params.order);
        Ok(filter_lines(input, input.layout.with_sample(Sample::F32), |line| design.filter(line, params.border)))
    }
}
