//! Exponential smoothing from frame to frame. What is remembered is not rounded, so slow changes do not stick.

use super::{Algorithm, Case, Exact, Filter, Job, Param, Pass};
use crate::compute::Defines;
use crate::error::Result;
use crate::media::Sample;

pub fn filter() -> Filter {
    let weight = Param::real(
        "weight",
        [0.0, 1.0],
        0.2,
        "The new frame's share of the result. Smaller is smoother; 1 changes nothing.",
    );
    Filter::new(
        "smooth",
        "Averages each pixel over time, which removes noise and leaves trails.",
        &[],
        vec![weight],
        Smooth,
    )
}

struct Smooth;

impl Algorithm for Smooth {
    fn build(&self, job: &Job) -> Result<Pass> {
        let floats = job.input.with_sample(Sample::F32);
        let count = job.input.size.area();
        let weight = job.settings.number("weight") as f32;
        let kernel =
            job.program("blend.cl", &Defines::pixels(job.input, job.input).flag("KEEPS", true))?.kernel("blend")?;
        let to_floats = job.convert(job.input, floats)?;
        Ok(Pass::new("auto", move |run, input| {
            let queue = run.queue;
            let previous = run.previous.filter(|previous| previous.layout == floats);
            let base = previous.cloned().map_or_else(|| to_floats.run(queue, input), Ok)?;
            let output = queue.frame(input.layout)?;
            let kept = run.remembered.insert(queue.frame(floats)?);
            queue.run(&kernel, [count, 1], &[input, &base, &output, kept, &(count as i32), &weight]).map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, previous, .. }: &Case) -> Result<Exact> {
        let weight = settings.number("weight");
        let white = input.layout.sample.white();
        Ok(Exact::rounded(input.layout, |x, y, lane| {
            let own = input.get(x, y, lane);
            previous.map_or(own, |previous| weight * own + (1.0 - weight) * white * previous.get(x, y, lane))
        }))
    }
}
