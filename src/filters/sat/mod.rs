//! Summed-area tables, and the filters that are made from them.

pub mod box_mean;
mod summer;
pub mod threshold;

pub use summer::{Summer, Terms};

use super::{Algorithm, Case, Exact, Filter, Job, Pass, Run};
use crate::compute::{Defines, Frame, Kernel};
use crate::error::Result;
use crate::media::{Layout, Sample};
use summer::{VARIANTS, fastest_variant};

pub fn filter() -> Filter {
    Filter::new(
        "sat",
        "The summed-area table: each value is the sum of all that lie above and to the left.",
        &VARIANTS,
        Vec::new(),
        Sat,
    )
}

/// A kernel of `sat_read.cl`.
fn reader(job: &Job, defines: Defines, terms: Terms, name: &str) -> Result<Kernel> {
    job.program("sat_read.cl", &terms.define(defines))?.kernel(name)
}

/// Lists a table among a stage's views, if its sums are a frame's.
fn expose(run: &mut Run, table: &Frame, terms: Terms) -> Result<()> {
    if terms == Terms::Plain { run.expose("Summed-area table", table) } else { Ok(()) }
}

fn table_layout(input: Layout) -> Layout {
    if input.sample == Sample::F32 { input } else { input.with_sample(Sample::U32) }
}

struct Sat;

impl Algorithm for Sat {
    fn build(&self, job: &Job) -> Result<Pass> {
        let variant = job.settings.variant(fastest_variant(job.device()));
        let layout = table_layout(job.input);
        let is_float = layout.sample == Sample::F32;
        let terms = if is_float { Terms::exact(Sample::F32, layout.size.area()) } else { Terms::Plain };
        let summer = Summer::new(job, job.input, terms, variant)?;
        let to_floats =
            is_float.then(|| reader(job, Defines::pixels(layout, layout), terms, "sat_values")).transpose()?;
        Ok(Pass::new(variant, move |run, input| {
            let table = summer.run_openly(run, input)?;
            let queue = run.queue;
            let Some(kernel) = &to_floats else { return Ok(Frame { layout, buffer: table }) };
            let output = queue.frame(layout)?;
            queue
                .run(kernel, input.extent(), &[&table, &output, &input.size(), &(terms.unit().recip() as f32)])
                .map(|()| output)
        }))
    }

    fn twin(&self, &Case { input, .. }: &Case) -> Result<Exact> {
        let mut above = vec![[0.0; 4]; input.layout.size.width];
        let mut running = [0.0; 4];
        let wrap = |sum: f64| if input.layout.sample == Sample::F32 { sum } else { sum % 2f64.powi(32) };
        Ok(Exact::integral(table_layout(input.layout), |x, y, lane| {
            running[lane] = wrap(if x == 0 { 0.0 } else { running[lane] } + input.get(x, y, lane));
            above[x][lane] = wrap(above[x][lane] + running[lane]);
            above[x][lane]
        }))
    }
}
