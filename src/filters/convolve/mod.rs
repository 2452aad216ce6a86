//! Convolution with any mask, and with separable ones.

mod alpha;
mod convolver;
pub mod masks;
mod matrix;
pub mod separable;

use super::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, strips};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::Properties;
use crate::media::Image;
use crate::params::Table;
use crate::params::{TableParam, declare, params};
use crate::stage::StageInputs;
use alpha::AlphaKeeper;
use convolver::Convolver;
use matrix::MatrixConvolver;

const VARIANTS: [(&str, &str); 6] = [
    ("naive", "Each work-item reads its whole window from global memory."),
    (
        strips::VARIANT,
        "For CPUs: a work-item takes a tile that fits its core's cache, and computes 16 samples at a time.",
    ),
    ("local", "A work-group first copies its tile and the halo round it into local memory."),
    ("rolling", "A work-group walks down a strip with the last rows in a ring, and reads one new row for each step."),
    (
        "registers",
        "As local, but a work-item keeps a column of sums in registers, so each value read serves many of them.",
    ),
    (
        matrix::VARIANT,
        "Multiplies 8-bit colour by the mask in fixed point on NVIDIA's matrix units. Other frames use registers.",
    ),
];

params! {
    struct ConvolveParams {
        mask: TableParam = declare::table(
            &masks::MASKS,
            [31, 31],
            "The weights. They are used as written, and flipped as convolution demands.",
        );
        size: usize = declare::odd([1, 31], 3, "The side of a named mask."),
            if |params| matches!(&params.mask, TableParam::Named(name) if masks::fixed(name).is_none());
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Convolves with any mask up to 31 x 31.";
    Filter::new("convolve", summary, &VARIANTS, Convolve)
}

fn mask(params: &ConvolveParams) -> Result<Table> {
    params.mask.load_or_make(|name| masks::mask(name, params.size))
}

struct Convolve;

impl Algorithm for Convolve {
    type Params = ConvolveParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "mask=emboss",
        "mask=[0.5 -0.25 1 0.125][0.25 0 -0.75 0.25],border=zero",
        "mask=random,size=13,border=reflect",
        "mask=sharpen,size=7",
    ]);

    fn build(&self, build: &BuildContext, params: &ConvolveParams) -> BuildResult<CompiledFilter> {
        let mask = mask(params)?;
        let alpha = AlphaKeeper::new(build, mask.values.iter().sum())?;
        let is_large = mask.values.len() > 9;
        let mut variant = params.variant.or(if build.device().has_matrix_units() && is_large {
            matrix::VARIANT
        } else if build.device().has_vector_units() {
            strips::VARIANT
        } else {
            "registers"
        });
        if variant == matrix::VARIANT {
            if let Some(convolver) = MatrixConvolver::new(build, &mask, params.border, build.input)? {
                return Ok(CompiledFilter::plain(variant, move |queue, input| {
                    alpha.run(queue, input, convolver.run(queue, input)?)
                }));
            }
            variant = "registers";
        }
        let convolver = Convolver::new(build, &mask, variant, params.border, build.input, build.input)?;
        Ok(CompiledFilter::plain(variant, move |queue, input| alpha.run(queue, input, convolver.run(queue, input)?)))
    }

    fn reference(&self, params: &ConvolveParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let mask = mask(params)?;
        let border = params.border;
        let filtered = Expected::rounded(input.layout, |x, y, lane| {
            let x = (x + mask.columns / 2) as i64;
            let y = (y + mask.rows() / 2) as i64;
            let row_sum = |(row, weights): (i64, &[f64])| -> f64 {
                (0..).zip(weights).map(|(column, weight)| weight * border.fetch(input, x - column, y - row, lane)).sum()
            };
            (0..).zip(mask.values.chunks(mask.columns)).map(row_sum).sum()
        });
        Ok(AlphaKeeper::reference(input, mask.values.iter().sum(), filtered))
    }

    fn table(&self, params: &ConvolveParams) -> Option<Result<Table>> {
        Some(mask(params))
    }
}
