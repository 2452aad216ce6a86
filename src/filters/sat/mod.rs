//! Summed-area tables, and the filters that are made from them.

pub mod box_mean;
mod builder;
mod quads;
mod ranges;
mod sliding;
pub mod threshold;

pub use builder::{SatBuilder, Terms};
pub use quads::QuadTables;

use super::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, FrameContext};
use crate::compute::{BuildResult, Frame, Kernel};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Image, Layout, Sample};
use crate::params::params;
use crate::stage::StageInputs;
use builder::{VARIANTS, fastest_variant};
use ranges::FloatRanges;

params! {
    struct SatParams {}
}

pub fn filter() -> Filter {
    let summary = "The summed-area table: each value is the sum of all that lie above and to the left.";
    Filter::new("sat", summary, &VARIANTS, Sat)
}

/// A kernel of `sat_read.cl`.
fn reader(build: &BuildContext, defines: Defines, terms: Terms, name: &str) -> BuildResult<Kernel> {
    Ok(build.program("sat_read.cl", &terms.define(defines))?.kernel(name)?)
}

/// Lists a table among a stage's views, if it holds plain 32-bit sums.
fn expose(context: &mut FrameContext, table: &Frame, terms: Terms) -> Result<()> {
    if terms == Terms::Plain { context.expose("Summed-area table", table) } else { Ok(()) }
}

fn table_layout(input: Layout) -> Layout {
    if input.sample == Sample::F32 { input } else { input.with_sample(Sample::U32) }
}

struct Sat;

impl Algorithm for Sat {
    type Params = SatParams;

    fn build(&self, build: &BuildContext, params: &SatParams) -> BuildResult<CompiledFilter> {
        let variant = params.variant.or(fastest_variant(build.device()));
        let layout = table_layout(build.input);
        let is_float = layout.sample == Sample::F32;
        let terms = if is_float { Terms::exact(Sample::F32, layout.size.area()) } else { Terms::Plain };
        let sat_builder = SatBuilder::new(build, build.input, terms, variant)?;
        let to_floats =
            is_float.then(|| reader(build, Defines::pixels(layout, layout), terms, "sat_values")).transpose()?;
        let floats = to_floats.zip(FloatRanges::new(build)?);
        Ok(CompiledFilter::new(variant, move |context, input| {
            let queue = context.queue;
            let Some((kernel, ranges)) = &floats else {
                return Ok(Frame { layout, buffer: sat_builder.run_with_views(context, input)? });
            };
            ranges.sum(queue, input, layout.size.area(), |part, unit| {
                let table = sat_builder.run_scaled(queue, part, unit)?;
                let output = queue.frame(layout)?;
                queue
                    .run(kernel, input.extent(), &[&table, &output, &input.size(), &(unit.recip() as f32)])
                    .map(|()| output)
            })
        }))
    }

    fn reference(&self, _: &SatParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let mut above = vec![[0.0; 4]; input.layout.size.width];
        let mut running = [0.0; 4];
        let wrap = |sum: f64| if input.layout.sample == Sample::F32 { sum } else { sum % 2f64.powi(32) };
        Ok(Expected::integral(table_layout(input.layout), |x, y, lane| {
            running[lane] = wrap(if x == 0 { 0.0 } else { running[lane] } + input.get(x, y, lane));
            above[x][lane] = wrap(above[x][lane] + running[lane]);
            above[x][lane]
        }))
    }
}
