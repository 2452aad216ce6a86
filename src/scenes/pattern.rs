//! Test patterns.

use super::{layout, scramble};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::lang::Defines;
use crate::media::Image;
use crate::params::{Choice, declare, params};
use crate::stage::StageInputs;

/// The patterns, in the order of `pattern.cl`.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Pattern {
    Bars,
    Checker,
    Ramp,
    Rings,
    Noise,
    Dots,
}

impl Choice for Pattern {}

params! {
    struct PatternParams {
        name: Pattern = declare::choice("Rings show aliasing, and dots show a filter's impulse response.");
        seed: u32 = declare::seed("Gives other noise."), if |params| params.name == Pattern::Noise;
    }
}

pub fn filter() -> Filter {
    let summary = "A test pattern.";
    Filter::new("pattern", summary, &[], TestPattern)
}

struct TestPattern;

impl Algorithm for TestPattern {
    type Params = PatternParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "name=bars",
        "name=checker",
        "name=ramp",
        "name=rings",
        "name=noise,seed=7",
        "name=dots",
    ]);

    fn build(&self, build: &BuildContext, params: &PatternParams) -> BuildResult<CompiledFilter> {
        let kernel = build.program("pattern.cl", &Defines::default())?.kernel("pattern")?;
        let name = params.name as i32;
        let seed = params.seed;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let output = context.queue.frame(layout(input.layout.size))?;
            context.queue.run(
                &kernel,
                output.extent(),
                &[&name, &(context.inputs.uniforms.index as u32), &seed, &output, &output.size()],
            )?;
            Ok(output)
        }))
    }

    fn reference(&self, params: &PatternParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let size = inputs.frame.layout.size;
        let frame = inputs.uniforms.index as usize;
        let stream = scramble(scramble(params.seed).wrapping_add(frame as u32));
        Ok(Expected::identical(layout(size), |x, y, lane| {
            let level = match params.name {
                Pattern::Bars => 255 * (!(x * 8 / size.width) >> [1, 2, 0][lane] & 1),
                Pattern::Checker => 255 * (((x + frame) / 32 + y / 32) % 2),
                Pattern::Ramp => x * 256 / size.width,
                Pattern::Rings => {
                    let distance = (2 * x + 1).abs_diff(size.width).pow(2) + (2 * y + 1).abs_diff(size.height).pow(2);
                    let phase = (distance * 64 / size.width + 16 * frame) % 512;
                    if phase < 256 { 255 - phase } else { phase - 256 }
                }
                Pattern::Noise => {
                    scramble(stream.wrapping_add((y * size.width + x) as u32)) as usize >> (8 * lane) & 255
                }
                Pattern::Dots => 255 * usize::from(x % 64 == 32 && y % 64 == 32),
            };
            level as f64
        }))
    }
}
