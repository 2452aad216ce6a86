//! Exponential smoothing from frame to frame. The state is not rounded, so slow changes do not stick.

use super::{Algorithm, BuildContext, CompiledFilter, Expected, Filter};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Image, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

params! {
    struct SmoothParams {
        weight: f64 = declare::real([0.0, 1.0], 0.2, "The new frame's share of the result. Smaller is smoother; 1 changes nothing.");
    }
}

pub fn filter() -> Filter {
    let summary = "Averages each pixel over time, which removes noise and leaves trails.";
    Filter::new("smooth", summary, &[], Smooth)
}

struct Smooth;

impl Algorithm for Smooth {
    type Params = SmoothParams;

    fn build(&self, build: &BuildContext, params: &SmoothParams) -> BuildResult<CompiledFilter> {
        let floats = build.input.with_sample(Sample::F32);
        let count = build.input.size.area();
        let weight = params.weight as f32;
        let kernel = build
            .program("blend.cl", &Defines::pixels(build.input, build.input).flag("KEEPS", true))?
            .kernel("blend")?;
        let to_floats = build.convert(build.input, floats)?;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let queue = context.queue;
            let previous = context.inputs.previous().filter(|previous| previous.layout == floats);
            let base = previous.cloned().map_or_else(|| to_floats.run(queue, input), Ok)?;
            let output = queue.frame(input.layout)?;
            let kept = &queue.frame(floats)?;
            context.keep_as_previous(kept);
            queue.run(&kernel, [count, 1], &[input, &base, &output, kept, &(count as i32), &weight]).map(|()| output)
        }))
    }

    fn reference(&self, params: &SmoothParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let weight = params.weight;
        let white = input.layout.sample.white();
        Ok(Expected::rounded(input.layout, |x, y, lane| {
            let present = input.get(x, y, lane);
            inputs
                .previous()
                .map_or(present, |previous| weight * present + (1.0 - weight) * white * previous.get(x, y, lane))
        }))
    }
}
