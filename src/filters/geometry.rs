//! Filters that change the frame's size.

use super::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::compute::{BuildResult, Conversion, Frame};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Image, Layout, Rect, Size};
use crate::params::{Choice, declare, params};
use crate::stage::StageInputs;

const SIDES: [u32; 2] = [0, Size::LONGEST_SIDE as u32];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    Linear,
    Nearest,
}

impl Choice for Method {}

params! {
    struct ResizeParams {
        scale: f64 = declare::real([0.01, 8.0], 0.5, "The new size as a share of the old."), if |params| params.width == 0 && params.height == 0;
        width: usize = declare::integer(SIDES, 0, "In pixels. With 0, it follows from the height or the scale.");
        height: usize = declare::integer(SIDES, 0, "In pixels. With 0, it follows from the width or the scale.");
        method: Method = declare::choice("Linear also averages when it shrinks, so that nothing aliases.");
    }
}

impl ResizeParams {
    fn layout(&self, input: Layout) -> Result<Layout> {
        let [width, height] = [input.size.width, input.size.height].map(|side| side as f64);
        let scale = match (self.width, self.height) {
            (0, 0) => self.scale,
            (0, wanted) => wanted as f64 / height,
            (wanted, _) => wanted as f64 / width,
        };
        let side =
            |given: usize, old: f64| if given > 0 { given as u64 } else { (old * scale).round().max(1.0) as u64 };
        Ok(Layout {
            size: Size::checked(side(self.width, width), side(self.height, height)).map_err(Error::Usage)?,
            ..input
        })
    }
}

pub fn resize() -> Filter {
    Filter::new("resize", "Changes the frame's size.", &[], Resize)
}

/// The reference of `resample.cl`.
pub fn resampled(image: &Image, size: Size, is_nearest: bool) -> impl Fn(usize, usize, usize) -> f64 {
    let weights = |from: usize, to: usize| -> Vec<Vec<(usize, f64)>> {
        let step = from as f64 / to as f64;
        let of_pixel = |at: usize| {
            let weight =
                |source: usize| (source, 1.0 - (source as f64 + 0.5 - (at as f64 + 0.5) * step).abs() / step.max(1.0));
            if is_nearest {
                vec![((2 * at + 1) * from / (2 * to), 1.0)]
            } else {
                (0..from).map(weight).filter(|(_, weight)| *weight > 0.0).collect()
            }
        };
        (0..to).map(of_pixel).collect()
    };
    let columns = weights(image.layout.size.width, size.width);
    let rows = weights(image.layout.size.height, size.height);
    move |x, y, lane| {
        let taps = || {
            rows[y]
                .iter()
                .flat_map(|&(row, down)| columns[x].iter().map(move |&(column, across)| (column, row, across * down)))
        };
        taps().map(|(x, y, weight)| weight * image.get(x, y, lane)).sum::<f64>()
            / taps().map(|(.., weight)| weight).sum::<f64>()
    }
}

struct Resize;

impl Algorithm for Resize {
    type Params = ResizeParams;

    const PROPERTIES: Properties =
        Properties::tested_with(&["scale=0.3", "scale=1.7", "width=13,height=9,method=nearest", "width=7,height=40"]);

    fn build(&self, build: &BuildContext, params: &ResizeParams) -> BuildResult<CompiledFilter> {
        let layout = params.layout(build.input)?;
        let resample = build.conversion(Conversion::resample(build.input, layout, params.method == Method::Nearest))?;
        Ok(CompiledFilter::plain("auto", move |queue, input| {
            Ok(Frame { layout, buffer: resample.run(queue, &[&input.buffer])? })
        }))
    }

    fn reference(&self, params: &ResizeParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let layout = params.layout(inputs.frame.layout)?;
        Ok(Expected::rounded(layout, resampled(&inputs.frame, layout.size, params.method == Method::Nearest)))
    }
}

params! {
    struct CropParams {
        x: usize = declare::integer(SIDES, 0, "The left edge, in pixels.");
        y: usize = declare::integer(SIDES, 0, "The top edge, in pixels.");
        width: usize = declare::integer(SIDES, 0, "With 0, it reaches the right edge.");
        height: usize = declare::integer(SIDES, 0, "With 0, it reaches the bottom.");
    }
}

impl CropParams {
    fn rect(&self, frame: Size) -> Result<Rect> {
        let side = |start: usize, length: usize, whole: usize| {
            whole
                .checked_sub(start)
                .map(|rest| if length == 0 { rest } else { length })
                .filter(|&length| length > 0 && start + length <= whole)
        };
        match side(self.x, self.width, frame.width).zip(side(self.y, self.height, frame.height)) {
            Some((width, height)) => Ok(Rect { x: self.x as i32, y: self.y as i32, w: width as i32, h: height as i32 }),
            None => Err(Error::usage(format!("the rectangle is not inside the frame of {frame}"))),
        }
    }
}

pub fn crop() -> Filter {
    Filter::new("crop", "Keeps a rectangle of the frame.", &[], Crop)
}

struct Crop;

impl Algorithm for Crop {
    type Params = CropParams;

    const PROPERTIES: Properties = Properties {
        least_test_size: Size::new(3, 3),
        ..Properties::tested_with(&["x=1,y=2", "x=1,width=2,height=1"])
    };

    fn build(&self, build: &BuildContext, params: &CropParams) -> BuildResult<CompiledFilter> {
        let rect = params.rect(build.input.size)?;
        let layout = Layout { size: rect.size(), ..build.input };
        let kernel = build.program("crop.cl", &Defines::pixels(layout, layout))?.kernel("crop")?;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let output = context.queue.frame(layout)?;
            context.region = Some(rect);
            context
                .queue
                .run(&kernel, output.extent(), &[input, &output, &input.size()[0], &[rect.x, rect.y], &output.size()])
                .map(|()| output)
        }))
    }

    fn reference(&self, params: &CropParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let layout = Layout { size: params.rect(inputs.frame.layout.size)?.size(), ..inputs.frame.layout };
        Ok(Expected::identical(layout, |x, y, lane| inputs.frame.get(params.x + x, params.y + y, lane)))
    }
}
