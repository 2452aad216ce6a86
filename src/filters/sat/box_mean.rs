//! The mean over a square.

use super::{Summer, Terms, VARIANTS, expose, fastest_variant, reader};
use crate::compute::Frame;
use crate::error::{Error, Result};
use crate::filters::convolve::separable::{MOST_TAPS, Separable};
use crate::filters::lines::{extended, filter_lines};
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::Sample;

const DIRECT: (&str, &str) =
    ("direct", "Needs no table: slides a sum along the columns and rows of a tile. Radius up to 31.");

pub fn filter() -> Filter {
    let params = vec![
        Param::integer("radius", [1, 1000], 4, "The square reaches this many pixels to each side."),
        Border::param(),
    ];
    let summary = "Blurs by the mean of a square, from a summed-area table at the same cost for any radius.";
    Filter::new("box", summary, &[&VARIANTS[..], &[DIRECT]].concat(), params, BoxMean)
}

/// The sum of the `radius` values to each side of each value, and of itself.
pub fn box_sums(line: &[f64], radius: usize, border: Border) -> Vec<f64> {
    extended(line, radius, border).windows(2 * radius + 1).map(|window| window.iter().sum()).collect()
}

struct BoxMean;

impl Algorithm for BoxMean {
    fn build(&self, job: &Job) -> Result<Pass> {
        let radius = job.settings.count("radius");
        let layout = job.input;
        let side = 2 * radius + 1;
        let most_direct = if job.device().is_cpu() { 9 } else { MOST_TAPS };
        let variant = job.settings.variant(if side <= most_direct { DIRECT.0 } else { fastest_variant(job.device()) });
        if variant == DIRECT.0 {
            let separable = Separable::new(job, &vec![1.0 / side as f64; side], "fused", layout, layout)?;
            return Ok(Pass::new(variant, move |run, input| separable.run(run, input)));
        }
        let terms = Terms::exact(layout.sample, side * side);
        let summer = Summer::new(job, layout, terms, variant)?;
        let kernel = reader(job, job.bordered(), terms, "box_mean")?;
        let gain = (terms.unit() * (side * side) as f64).recip() as f32;
        Ok(Pass::new(variant, move |run, input| {
            let table = Frame { layout: layout.with_sample(Sample::U32), buffer: summer.run_openly(run, input)? };
            expose(run, &table, terms)?;
            let output = run.queue.frame(layout)?;
            run.queue
                .run(&kernel, input.extent(), &[&table, &output, &input.size(), &(radius as i32), &gain])
                .map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let radius = settings.count("radius");
        let means = |line: &[f64]| {
            box_sums(line, radius, settings.border()).iter().map(|sum| sum / (2 * radius + 1) as f64).collect()
        };
        Ok(filter_lines(input, input.layout, means))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["radius=2,border=zero", "radius=7", "radius=1000,border=reflect"]
    }

    fn check(&self, settings: &Settings) -> Result<()> {
        match settings.count("radius") {
            radius if settings.name("variant") == DIRECT.0 && radius > MOST_TAPS / 2 => {
                Err(Error::usage(format!("variant `direct` goes up to `radius` {}, not {radius}", MOST_TAPS / 2)))
            }
            _ => Ok(()),
        }
    }
}
