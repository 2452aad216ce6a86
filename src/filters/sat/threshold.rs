//! Black or white for each channel, by its neighbours' mean or by a fixed level.

use super::box_mean::box_sums;
use super::ranges::RANGE_BITS;
use super::{FloatRanges, SatBuilder, Terms, VARIANTS, expose, fastest_variant, reader};
use crate::compute::{BuildResult, Frame};
use crate::error::Result;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

params! {
    struct ThresholdParams {
        radius: usize = declare::integer(
            [0, 1000],
            15,
            "A value is compared with the mean of a square that reaches this far. With 0, it is compared with `level`.",
        );
        offset: f64 = declare::real(
            [-0.5, 0.5],
            0.02,
            "How far below that mean a value may be and still turn white, as a share of white.",
        ), if |params| params.radius > 0;
        level: f64 = declare::real([0.0, 1.0], 0.5, "The fixed threshold for radius 0, as a share of white."),
            if |params| params.radius == 0;
        border: Border = Border::declaration(), if |params| params.radius > 0;
    }
}

pub fn filter() -> Filter {
    let summary = "Turns each channel black or white by the mean around it, so uneven light does no harm.";
    Filter::new("threshold", summary, &VARIANTS, Threshold)
}

/// The comparison in integers: a value is white if `value * area + bias` exceeds its box's sum.
struct Rule {
    radius: usize,
    area: usize,
    terms: Terms,
    bias: f64,
}

impl Rule {
    /// Floats are at most two to the power of `exponent`.
    fn new(params: &ThresholdParams, sample: Sample, exponent: i32) -> Self {
        let radius = params.radius;
        let area = (2 * radius + 1).pow(2);
        let terms = if sample == Sample::F32 {
            Terms::Wide(Terms::float_unit(exponent, area))
        } else {
            Terms::exact(sample, area)
        };
        let fraction = if radius == 0 { -params.level } else { params.offset };
        Self { radius, area, terms, bias: (fraction * sample.white() * terms.unit() * area as f64).ceil() }
    }
}

struct Threshold;

impl Algorithm for Threshold {
    type Params = ThresholdParams;

    const PROPERTIES: Properties = Properties::tested_with(&["radius=7,offset=-0.1", "radius=0,level=0.3"]);

    fn build(&self, build: &BuildContext, params: &ThresholdParams) -> BuildResult<CompiledFilter> {
        let variant = params.variant.or(fastest_variant(build.device()));
        let layout = build.input;
        let Rule { radius, terms, .. } = Rule::new(params, layout.sample, RANGE_BITS);
        let sat_builder = (radius > 0).then(|| SatBuilder::new(build, layout, terms, variant)).transpose()?;
        let kernel = reader(build, build.bordered(params.border), terms, "threshold")?;
        let ranges = FloatRanges::new(build)?;
        let params = params.clone();
        Ok(CompiledFilter::new(variant, move |context, input| {
            let bounded = ranges.as_ref().map(|ranges| ranges.bounded(context.queue, input)).transpose()?;
            let (input, exponent) = &bounded.unwrap_or((input.clone(), RANGE_BITS));
            let Rule { terms, bias, .. } = Rule::new(&params, layout.sample, *exponent);
            let mut table = input.clone();
            if let Some(sat_builder) = sat_builder.as_ref().filter(|_| ranges.is_some()) {
                table.buffer = sat_builder.run_scaled(context.queue, input, terms.unit())?;
            } else if let Some(sat_builder) = &sat_builder {
                table = Frame {
                    layout: layout.with_sample(Sample::U32),
                    buffer: sat_builder.run_with_views(context, input)?,
                };
                expose(context, &table, terms)?;
            }
            let output = context.queue.frame(layout)?;
            let radius = radius as i32;
            let unit = terms.unit() as f32;
            context
                .queue
                .run(&kernel, input.extent(), &[&table, &output, &input.size(), &radius, input, &unit, &(bias as i64)])
                .map(|()| output)
        }))
    }

    fn reference(&self, params: &ThresholdParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let Rule { radius, area, terms, bias } = Rule::new(params, input.layout.sample, RANGE_BITS);
        let integers =
            Image::from_fn(input.layout, |x, y, lane| (input.get(x, y, lane) * terms.unit()).round_ties_even());
        let sums = filter_lines(&integers, integers.layout, |line| box_sums(line, radius, params.border));
        Ok(Expected::identical(input.layout, |x, y, lane| {
            let around = if radius == 0 { 0.0 } else { sums.get(x, y, lane) };
            if integers.get(x, y, lane) * area as f64 + bias > around { input.layout.sample.white() } else { 0.0 }
        }))
    }

    fn uses_variant(&self, params: &ThresholdParams) -> bool {
        params.radius > 0
    }
}
