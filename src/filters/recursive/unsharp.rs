//! Sharpening by a frame's difference from its own blur.

use super::gaussian::{self, GaussianParams};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::convolve::masks;
use crate::filters::convolve::separable::Separable;
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

params! {
    struct UnsharpParams {
        amount: f64 = declare::real([0.0, 10.0], 1.0, "How many times the difference from the blur is added.");
        sigma: f64 = gaussian::sigma();
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Sharpens by adding the difference from a Gaussian blur.";
    Filter::new("unsharp", summary, &gaussian::variants(), Unsharp)
}

impl UnsharpParams {
    fn blur(&self) -> GaussianParams {
        GaussianParams { variant: self.variant.clone(), sigma: self.sigma, border: self.border }
    }
}

struct Unsharp;

impl Algorithm for Unsharp {
    type Params = UnsharpParams;

    const PROPERTIES: Properties = Properties::tested_with(&["amount=0.7,sigma=2.5"]);

    fn build(&self, build: &BuildContext, params: &UnsharpParams) -> BuildResult<CompiledFilter> {
        let blur_params = params.blur();
        if gaussian::is_direct(&blur_params) {
            let taps = masks::gaussian(params.sigma);
            let by = |amount| Separable::sharpening(build, &taps, params.border, amount);
            if let Some((sharpen, blur)) = by(params.amount)?.zip(by(-1.0)?) {
                return Ok(CompiledFilter::new(gaussian::DIRECT, move |context, input| {
                    context.offer("Blur", |context| blur.run(context, input))?;
                    sharpen.run(context, input)
                }));
            }
        }
        let (variant, blur) = gaussian::blur(build, &blur_params, build.input.with_sample(Sample::F32))?;
        let kernel = build.program("blend.cl", &build.bordered(params.border).flag("KEEPS", false))?.kernel("blend")?;
        let weight = 1.0 + params.amount as f32;
        let count = build.input.size.area();
        Ok(CompiledFilter::new(variant, move |context, input| {
            let blurred = blur.run(context, input)?;
            let output = context.queue.frame(input.layout)?;
            let unused = context.queue.buffer(0)?;
            context.expose("Blur", &blurred)?;
            context
                .queue
                .run(&kernel, [count, 1], &[input, &blurred, &output, &unused, &(count as i32), &weight])
                .map(|()| output)
        }))
    }

    fn reference(&self, params: &UnsharpParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let blurred = gaussian::reference(&params.blur(), input);
        let amount = params.amount;
        Ok(Expected::rounded(input.layout, |x, y, lane| {
            input.get(x, y, lane) + amount * (input.get(x, y, lane) - blurred.get(x, y, lane))
        }))
    }

    fn check(&self, params: &UnsharpParams) -> Result<()> {
        gaussian::check(&params.blur())
    }
}
