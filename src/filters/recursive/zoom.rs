//! Scaling and turning about the middle of the frame, which keeps its size.

use super::bspline::{self, order};
use crate::compute::Defines;
use crate::error::Result;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::{Image, Layout, Sample, Size};

/// One pixel, in the fixed point of `zoom.cl`.
const PIXEL: f64 = (1u64 << 32) as f64;

pub fn filter() -> Filter {
    let params = vec![
        Param::real(
            "scale",
            [0.05, 64.0],
            2.0,
            "Above 1 enlarges the middle of the frame. Blur first to shrink without aliasing.",
        ),
        Param::real("angle", [-360.0, 360.0], 0.0, "In degrees, anticlockwise."),
        Param::choice(
            "order",
            &["0", "1", "3", "5"],
            "3",
            "Nearest pixel, bilinear, or the cubic or quintic B-spline.",
        ),
        Border::param(),
    ];
    Filter::new("zoom", "Scales and turns the picture about its middle.", &bspline::variants(), params, Zoom)
}

/// A mirrored frame has mirrored coefficients. With the other borders, they settle only this far outside it.
fn margin(settings: &Settings) -> usize {
    match order(settings) {
        order if order < 3 || settings.border() == Border::Reflect => 0,
        order => bspline::design(order).reach(1e-8),
    }
}

fn padded(layout: Layout, margin: usize) -> Layout {
    Layout { size: Size::new(layout.size.width + 2 * margin, layout.size.height + 2 * margin), ..layout }
}

/// Where the first pixel is sampled, and the steps to its right and down.
fn grid(settings: &Settings, size: Size) -> [[i64; 2]; 3] {
    let (sin, cos) = settings.number("angle").to_radians().sin_cos();
    let scale = settings.number("scale");
    let [right, down] = [[cos, sin], [-sin, cos]].map(|step| step.map(|part| (part / scale * PIXEL).round()));
    let middle = [size.width, size.height].map(|side| (side - 1) as f64 / 2.0);
    let shift = margin(settings) as f64 + if order(settings) == 0 { 0.5 } else { 0.0 };
    let origin = [0, 1].map(|axis| (middle[axis] + shift) * PIXEL - right[axis] * middle[0] - down[axis] * middle[1]);
    [origin, right, down].map(|pair| pair.map(|part| part as i64))
}

/// The B-spline of a degree, from 0 to degree + 1.
fn spline(degree: usize, at: f64) -> f64 {
    match degree {
        0 => f64::from((0.0..1.0).contains(&at)),
        _ => (at * spline(degree - 1, at) + (degree as f64 + 1.0 - at) * spline(degree - 1, at - 1.0)) / degree as f64,
    }
}

struct Zoom;

impl Algorithm for Zoom {
    fn build(&self, job: &Job) -> Result<Pass> {
        let order = order(job.settings);
        let margin = margin(job.settings);
        let layout = job.input;
        let wide = padded(layout, margin);
        let [origin, right, down] = grid(job.settings, layout.size);
        let program = |from, order| {
            job.program("zoom.cl", &job.settings.border().define(Defines::pixels(from, layout)).with("ORDER", order))
        };
        let pad = (margin > 0).then(|| program(layout, 0)?.kernel("pad")).transpose()?;
        let (variant, prefilter) = (order >= 3).then(|| bspline::prefilter(job, wide)).transpose()?.unzip();
        let zoom = program(if order >= 3 { layout.with_sample(Sample::F32) } else { layout }, order)?.kernel("zoom")?;
        Ok(Pass::new(variant.unwrap_or("auto"), move |run, input| {
            let mut source = input.clone();
            if let Some(pad) = &pad {
                source = run.queue.frame(wide)?;
                run.queue.run(pad, source.extent(), &[input, &source, &input.size(), &(margin as i32)])?;
            }
            if let Some(prefilter) = &prefilter {
                source = prefilter.run(run, &source)?;
                run.expose("Coefficients", &source)?;
            }
            let output = run.queue.frame(layout)?;
            run.queue
                .run(
                    &zoom,
                    output.extent(),
                    &[&source, &source.size(), &output, &output.size(), &origin, &right, &down],
                )
                .map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let order = order(settings);
        let margin = margin(settings);
        let border = settings.border();
        let outside = |place: usize| place as i64 - margin as i64;
        let wide = Image::from_fn(padded(input.layout, margin), |x, y, lane| {
            border.fetch(input, outside(x), outside(y), lane)
        });
        let coefficients = filter_lines(&wide, wide.layout, |line| {
            if order < 3 { line.to_vec() } else { bspline::design(order).filter(line, border) }
        });
        let [origin, right, down] = grid(settings, input.layout.size);
        let size = wide.layout.size;
        Ok(Exact::rounded(input.layout, |x, y, lane| {
            let taps = |axis: usize, count: usize| {
                let place = origin[axis] + right[axis] * x as i64 + down[axis] * y as i64;
                let first = (place >> 32) - order as i64 / 2;
                let part = f64::from(place as u32) / PIXEL;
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

    fn trials(&self) -> &'static [&'static str] {
        &[
            "order=0,angle=30,border=zero",
            "order=1,scale=0.4,angle=-100,border=reflect",
            "order=3,scale=0.8,angle=10",
            "order=5,border=reflect",
        ]
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "variant" || order(settings) >= 3
    }
}
