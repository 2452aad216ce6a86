//! Block-parallel recursive filters, and the filters that are made from them.

pub mod bspline;
mod design;
pub mod gaussian;
mod iir;
mod matrix;
pub mod unsharp;
pub mod zoom;

use super::convolve::separable::Separable;
use super::lines::filter_lines;
use super::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, FrameContext, strips};
use crate::compute::{BuildResult, Frame};
use crate::error::Result;
use crate::filters::Properties;
use crate::media::Image;
use crate::params::{declare, params};
use crate::stage::Chart;
use crate::stage::StageInputs;
use design::{Design, Direction};
use iir::{IirFilter, VARIANTS};

params! {
    struct RecursiveParams {
        poles: Vec<f64> = declare::list(
            3,
            [-0.99, 0.99],
            &[0.8],
            "One to three real poles. Near 1 they blur far; below 0 they sharpen.",
        );
        direction: Direction = declare::choice("Causal runs down and to the right; anticausal up and to the left.");
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "A recursive filter with poles of your choice, which leaves flat areas as they are.";
    Filter::new("recursive", summary, &VARIANTS, Poles)
}

fn fastest_variant(build: &BuildContext) -> &'static str {
    let device = build.device();
    if !device.is_cpu() {
        "row-column"
    } else if device.has_vector_units() {
        strips::VARIANT
    } else {
        "lines"
    }
}

/// A filter of columns and rows that is either recursive or direct.
enum LineFilter {
    Recursive(IirFilter),
    Direct(Separable),
}

impl LineFilter {
    fn run(&self, context: &mut FrameContext, input: &Frame) -> Result<Frame> {
        match self {
            Self::Recursive(iir) => iir.run(context, input),
            Self::Direct(separable) => separable.run(context, input),
        }
    }
}

fn design(params: &RecursiveParams) -> Design {
    Design::real(&params.poles, params.direction)
}

struct Poles;

impl Algorithm for Poles {
    type Params = RecursiveParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "poles=0.95:-0.3,border=zero",
        "poles=0.9,direction=causal,border=reflect",
        "poles=0.99:0.5:0,direction=anticausal",
    ]);

    fn build(&self, build: &BuildContext, params: &RecursiveParams) -> BuildResult<CompiledFilter> {
        let variant = params.variant.or(fastest_variant(build));
        let iir = IirFilter::new(build, &design(params), variant, params.border, build.input, build.input)?;
        Ok(CompiledFilter::new(variant, move |context, input| iir.run(context, input)))
    }

    fn reference(&self, params: &RecursiveParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let design = design(params);
        Ok(filter_lines(input, input.layout, |line| design.filter(line, params.border)))
    }

    fn chart(&self, params: &RecursiveParams) -> Option<Chart> {
        Some(Chart::response(&design(params).impulse_response(1e-3)))
    }
}
