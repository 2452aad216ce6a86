//! Lays a second picture over the frame.

use super::geometry::resampled;
use super::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::compute::{BuildResult, Conversion, Frame};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Sample};
use crate::params::{Choice, InputSource, declare, params};
use crate::stage::StageInputs;

const WITH: &str = "with";

/// The blend modes, in the order of `combine.cl`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    Mix,
    Add,
    Multiply,
    Screen,
    Difference,
    Lighten,
    Darken,
}

impl Choice for Mode {}

params! {
    struct BlendParams {
        with: Option<InputSource> = declare::input("@0", "The second picture. It is stretched to the frame's size.");
        mode: Mode = declare::choice("How the two are combined.");
        amount: f64 = declare::real([0.0, 1.0], 0.5, "The share of the combination in the result.");
    }
}

pub fn filter() -> Filter {
    Filter::new("blend", "Combines the frame with the source, an earlier stage or a file.", &[], Blend)
}

/// The result is grey only if both pictures are.
fn output_layout(frame: Layout, other: Layout) -> Layout {
    if frame.channels == Channels::Gray && other.channels != Channels::Gray {
        frame.with_channels(Channels::Rgb)
    } else {
        frame
    }
}

fn missing() -> Error {
    Error::usage("its second picture is not at hand outside a chain")
}

struct Blend;

impl Algorithm for Blend {
    type Params = BlendParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "amount=0.3",
        "mode=add",
        "mode=multiply,with=input",
        "mode=screen",
        "mode=difference,amount=1",
        "mode=lighten",
        "mode=darken",
    ]);

    fn build(&self, build: &BuildContext, params: &BlendParams) -> BuildResult<CompiledFilter> {
        let other =
            params.with.as_ref().map_or(Some(&build.input), |_| build.others.get(WITH)).copied().ok_or_else(missing)?;
        let layout = output_layout(build.input, other);
        let stretched = Layout::new(layout.size, other.channels, Sample::F32);
        let stretch = build.conversion(Conversion::resample(other, stretched, other.size == layout.size))?;
        let needs_colour = other.lanes() != layout.lanes();
        let widen_other =
            build.convert(stretched, if needs_colour { stretched.with_channels(Channels::Rgb) } else { stretched })?;
        let widen = build.convert(build.input, layout)?;
        let kernel = build
            .program("combine.cl", &Defines::pixels(layout, layout).with("MODE", params.mode as u8))?
            .kernel("combine")?;
        let amount = params.amount as f32;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let queue = context.queue;
            let picture = context
                .inputs
                .others
                .get(WITH)
                .filter(|picture| picture.layout == other)
                .or((input.layout == other).then_some(input));
            let above =
                Frame { layout: stretched, buffer: stretch.run(queue, &[&picture.ok_or_else(missing)?.buffer])? };
            let output = queue.frame(layout)?;
            let count = layout.size.area();
            let args: [&dyn crate::compute::ToArg; 5] =
                [&widen.run(queue, input)?, &widen_other.run(queue, &above)?, &output, &(count as i32), &amount];
            queue.run(&kernel, [count, 1], &args)?;
            Ok(output)
        }))
    }

    fn reference(&self, params: &BlendParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let frame = &inputs.frame;
        let other = params.with.as_ref().map_or(Some(frame), |_| inputs.others.get(WITH)).ok_or_else(missing)?;
        let layout = output_layout(frame.layout, other.layout);
        let stretched = resampled(other, layout.size, false);
        let white = layout.sample.white();
        Ok(Expected::rounded(layout, |x, y, lane| {
            let of_other = |lane: usize| stretched(x, y, lane % other.layout.lanes()) / other.layout.sample.white();
            let below = frame.get(x, y, lane % frame.layout.lanes()) / white;
            let above = of_other(lane);
            let blended = match params.mode {
                _ if lane == 3 => below,
                Mode::Mix => above,
                Mode::Add => below + above,
                Mode::Multiply => below * above,
                Mode::Screen => below + above - below * above,
                Mode::Difference => (below - above).abs(),
                Mode::Lighten => below.max(above),
                Mode::Darken => below.min(above),
            };
            let opacity = if other.layout.channels == Channels::Rgba { of_other(3) } else { 1.0 };
            white * (below + params.amount * opacity * (blended - below))
        }))
    }
}
