//! The mean over a square.

use super::sliding::SlidingBox;
use super::{FloatRanges, SatBuilder, Terms, VARIANTS, expose, fastest_variant, reader};
use crate::compute::{Buffer, BuildResult, Frame};
use crate::error::{Error, Result};
use crate::filters::convolve::separable::{MOST_TAPS, Separable};
use crate::filters::lines::{extended, filter_lines};
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

const DIRECT: &str = "direct";
const DIRECT_VARIANT: (&str, &str) =
    (DIRECT, "Needs no table: slides a sum along the columns and rows of a tile. Radius up to 31.");
const SLIDING: &str = "sliding";
const SLIDING_VARIANT: (&str, &str) = (
    SLIDING,
    "Slides the columns' sums down a band, and scans them along each row. Frames other than 8-bit colour use a table.",
);

params! {
    struct BoxParams {
        radius: usize = declare::integer([1, 1000], 4, "The square reaches this many pixels to each side.");
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Blurs by the mean of a square, from a summed-area table at the same cost for any radius.";
    Filter::new("box", summary, &[&VARIANTS[..], &[SLIDING_VARIANT, DIRECT_VARIANT]].concat(), BoxMean)
}

/// The sum of the `radius` values to each side of each value, and of itself.
pub fn box_sums(line: &[f64], radius: usize, border: Border) -> Vec<f64> {
    extended(line, radius, border).windows(2 * radius + 1).map(|window| window.iter().sum()).collect()
}

struct BoxMean;

impl Algorithm for BoxMean {
    type Params = BoxParams;

    const PROPERTIES: Properties =
        Properties::tested_with(&["radius=2,border=zero", "radius=7", "radius=1000,border=reflect"]);

    fn build(&self, build: &BuildContext, params: &BoxParams) -> BuildResult<CompiledFilter> {
        let radius = params.radius;
        let layout = build.input;
        let side = 2 * radius + 1;
        let most_direct = if build.device().is_cpu() && !build.device().has_vector_units() { 9 } else { MOST_TAPS };
        let mut variant = params.variant.or(if side <= most_direct {
            DIRECT
        } else if build.device().is_nvidia() {
            SLIDING
        } else {
            fastest_variant(build.device())
        });
        if variant == SLIDING {
            if let Some(sliding) = SlidingBox::new(build, radius, params.border)? {
                return Ok(CompiledFilter::plain(variant, move |queue, input| sliding.run(queue, input)));
            }
            variant = fastest_variant(build.device());
        }
        if variant == DIRECT {
            let separable = Separable::fastest(build, &vec![1.0 / side as f64; side], params.border, layout, layout)?;
            return Ok(CompiledFilter::new(variant, move |context, input| separable.run(context, input)));
        }
        let terms = Terms::exact(layout.sample, side * side);
        let sat_builder = SatBuilder::new(build, layout, terms, variant)?;
        let kernel = reader(build, build.bordered(params.border), terms, "box_mean")?;
        let ranges = FloatRanges::new(build)?;
        Ok(CompiledFilter::new(variant, move |context, input| {
            let queue = context.queue;
            let means = |table: &Buffer, unit: f64| {
                let gain = (unit * (side * side) as f64).recip() as f32;
                let output = queue.frame(layout)?;
                queue
                    .run(&kernel, input.extent(), &[table, &output, &input.size(), &(radius as i32), &gain])
                    .map(|()| output)
            };
            if let Some(ranges) = &ranges {
                return ranges.sum(queue, input, side * side, |part, unit| {
                    means(&sat_builder.run_scaled(queue, part, unit)?, unit)
                });
            }
            let table =
                Frame { layout: layout.with_sample(Sample::U32), buffer: sat_builder.run_with_views(context, input)? };
            expose(context, &table, terms)?;
            means(&table.buffer, 1.0)
        }))
    }

    fn reference(&self, params: &BoxParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let radius = params.radius;
        let means = |line: &[f64]| {
            box_sums(line, radius, params.border).iter().map(|sum| sum / (2 * radius + 1) as f64).collect()
        };
        Ok(filter_lines(input, input.layout, means))
    }

    fn check(&self, params: &BoxParams) -> Result<()> {
        match params.radius {
            radius if params.variant.is(DIRECT) && radius > MOST_TAPS / 2 => {
                Err(Error::usage(format!("variant `direct` goes up to `radius` {}, not {radius}", MOST_TAPS / 2)))
            }
            _ => Ok(()),
        }
    }
}
