//! Scaling and rotation about the middle of the frame, which keeps its size.

use super::bspline::{self, BsplineParams};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::lang::Defines;
use crate::media::{Image, Layout, Rect, Sample, Size};
use crate::params::{declare, params};
use crate::stage::StageInputs;

/// One pixel, in the fixed point of `zoom.cl`.
const PIXEL: f64 = (1u64 << 32) as f64;

params! {
    struct ZoomParams {
        scale: f64 = declare::real(
            [0.05, 64.0],
            2.0,
            "Above 1 enlarges the middle of the frame. Blur first to shrink without aliasing.",
        );
        angle: f64 = declare::real([-360.0, 360.0], 0.0, "In degrees, anticlockwise.");
        order: usize = declare::one_of(&[0, 1, 3, 5], 3, "Nearest pixel, bilinear, or the cubic or quintic B-spline.");
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Scales and rotates the picture about its centre.";
    Filter::new("zoom", summary, &bspline::variants(), Zoom)
}

/// The padding for the prefilter. With `reflect` the coefficients are mirrored too, so none is needed.
/// With the other borders they converge only this far outside the frame.
fn margin(params: &ZoomParams) -> usize {
    match params.order {
        order if order < 3 || params.border == Border::Reflect => 0,
        order => bspline::design(order).reach(1e-8),
    }
}

fn padded(layout: Layout, margin: usize) -> Layout {
    Layout { size: Size::new(layout.size.width + 2 * margin, layout.size.height + 2 * margin), ..layout }
}

/// Where the first pixel is sampled, and the steps to its right and down.
fn grid(params: &ZoomParams, size: Size) -> [[i64; 2]; 3] {
    let (sin, cos) = params.angle.to_radians().sin_cos();
    let scale = params.scale;
    let [right, down] = [[cos, sin], [-sin, cos]].map(|step| step.map(|part| (part / scale * PIXEL).round()));
    let middle = [size.width, size.height].map(|side| (side - 1) as f64 / 2.0);
    let shift = margin(params) as f64 + if params.order == 0 { 0.5 } else { 0.0 };
    let origin = [0, 1].map(|axis| (middle[axis] + shift) * PIXEL - right[axis] * middle[0] - down[axis] * middle[1]);
    [origin, right, down].map(|pair| pair.map(|part| part as i64))
}

/// The part of the padded frame that the sampled coefficients depend on, in the frame's coordinates.
fn prefiltered_part(params: &ZoomParams, size: Size) -> Rect {
    if params.order < 3 {
        return size.into();
    }
    let [origin, right, down] = grid(params, size);
    let margin = margin(params) as i64;
    let reach = (bspline::design(params.order).reach(1e-8) + params.order) as i64;
    let [[x, w], [y, h]] = [0, 1].map(|axis| {
        let spans = [right[axis] * (size.width as i64 - 1), down[axis] * (size.height as i64 - 1)];
        let low = ((origin[axis] + spans[0].min(0) + spans[1].min(0)) >> 32) - reach;
        let high = ((origin[axis] + spans[0].max(0) + spans[1].max(0)) >> 32) + reach;
        let whole = [size.width, size.height][axis] as i64 + 2 * margin;
        // What is sampled outside the frame may come from anywhere in it.
        let [start, length] = if low >= 0 && high < whole { [low, high + 1 - low] } else { [0, whole] };
        [(start - margin) as i32, length as i32]
    });
    Rect { x, y, w, h }
}

/// The B-spline of a degree, from 0 to degree + 1.
fn spline(degree: usize, at: f64) -> f64 {
    match degree {
        0 => f64::from((0.0..1.0).contains(&at)),
        _ => (at * spline(degree - 1, at) + (degree as f64 + 1.0 - at) * spline(degree - 1, at - 1.0)) / degree as f64,
    }
}

/// How many pixels of a column a work-item takes, if nothing is rotated.
const UPRIGHT_ROWS: usize = 16;

struct Zoom;

impl Algorithm for Zoom {
    type Params = ZoomParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "order=0,angle=30,border=zero",
        "order=1,scale=0.4,angle=-100,border=reflect",
        "order=3,scale=0.8,angle=10",
        "order=5,border=reflect",
        "order=1,scale=0.3,border=zero",
        "order=3,scale=5,angle=20,border=zero",
    ]);

    fn build(&self, build: &BuildContext, params: &ZoomParams) -> BuildResult<CompiledFilter> {
        let order = params.order;
        let layout = build.input;
        let [origin, right, down] = grid(params, layout.size);
        let part = prefiltered_part(params, layout.size);
        let margin = margin(params) as i32;
        let origin = [origin[0] - (i64::from(part.x + margin) << 32), origin[1] - (i64::from(part.y + margin) << 32)];
        let wide = Layout { size: part.size(), ..layout };
        let extend = (part != layout.size.into())
            .then(|| build.program("extend.cl", &build.bordered(params.border)))
            .transpose()?
            .map(|program| program.kernel("extend"))
            .transpose()?;
        let spline = BsplineParams { variant: params.variant.clone(), order, border: params.border };
        let (variant, prefilter) = (order >= 3).then(|| bspline::prefilter(build, &spline, wide)).transpose()?.unzip();
        let from = if order >= 3 { layout.with_sample(Sample::F32) } else { layout };
        let defines = params.border.define(Defines::pixels(from, layout)).with("ORDER", order);
        let is_upright = order > 0 && down[0] == 0 && down[1] > 0;
        let (name, rows) = if is_upright { ("zoom_upright", UPRIGHT_ROWS) } else { ("zoom", 1) };
        let zoom = build.program("zoom.cl", &defines.with("UPRIGHT_ROWS", rows))?.kernel(name)?;
        Ok(CompiledFilter::new(variant.unwrap_or("auto"), move |context, input| {
            let mut source = input.clone();
            if let Some(extend) = &extend {
                source = context.queue.frame(wide)?;
                let rectangle = [part.x, part.y, part.w, part.h];
                context.queue.run(extend, source.extent(), &[input, &source, &input.size(), &rectangle])?;
            }
            if let Some(prefilter) = &prefilter {
                source = prefilter.run(context, &source)?;
                context.expose("Coefficients", &source)?;
            }
            let output = context.queue.frame(layout)?;
            context
                .queue
                .run(
                    &zoom,
                    [layout.size.width, layout.size.height.div_ceil(rows)],
                    &[&source, &source.size(), &output, &output.size(), &origin, &right, &down],
                )
                .map(|()| output)
        }))
    }

    fn reference(&self, params: &ZoomParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let order = params.order;
        let margin = margin(params);
        let border = params.border;
        let outside = |position: usize| position as i64 - margin as i64;
        let wide = Image::from_fn(padded(input.layout, margin), |x, y, lane| {
            border.fetch(input, outside(x), outside(y), lane)
        });
        let coefficients = filter_lines(&wide, wide.layout, |line| {
            if order < 3 { line.to_vec() } else { bspline::design(order).filter(line, border) }
        });
        let [origin, right, down] = grid(params, input.layout.size);
        let size = wide.layout.size;
        Ok(Expected::rounded(input.layout, |x, y, lane| {
            let taps = |axis: usize, count: usize| {
                let position = origin[axis] + right[axis] * x as i64 + down[axis] * y as i64;
                let first = (position >> 32) - order as i64 / 2;
                let part = f64::from(position as u32) / PIXEL;
                (0..=order).filter_map(move |tap| {
                    Some((border.fold(first + tap as i64, count)?, spline(order, part + (order - tap) as f64)))
                })
            };
            let across: Vec<_> = taps(0, size.width).collect();
            let row_value =
                |row| across.iter().map(|&(column, weight)| weight * coefficients.get(column, row, lane)).sum::<f64>();
            taps(1, size.height).map(|(row, weight)| weight * row_value(row)).sum()
        }))
    }

    fn uses_variant(&self, params: &ZoomParams) -> bool {
        params.order >= 3
    }
}
