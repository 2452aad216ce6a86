//! Black or white for each channel, by its neighbours' mean or by a fixed level.

use super::box_mean::box_sums;
use super::{Summer, Terms, VARIANTS, expose, fastest_variant, reader};
use crate::compute::Frame;
use crate::error::Result;
use crate::filters::lines::filter_lines;
use crate::filters::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::{Image, Sample};

pub fn filter() -> Filter {
    let params = vec![
        Param::integer(
            "radius",
            [0, 1000],
            15,
            "A value is compared with the mean of a square that reaches this far. With 0, it is compared with `level`.",
        ),
        Param::real(
            "offset",
            [-0.5, 0.5],
            0.02,
            "How far below that mean a value may be and still turn white, as a share of white.",
        ),
        Param::real("level", [0.0, 1.0], 0.5, "The fixed threshold for radius 0, as a share of white."),
        Border::param(),
    ];
    Filter::new(
        "threshold",
        "Turns each channel black or white by the mean around it, so uneven light does no harm.",
        &VARIANTS,
        params,
        Threshold,
    )
}

/// The comparison in whole numbers: a value is white if `value * area + bias` exceeds its box's sum.
struct Rule {
    radius: usize,
    area: usize,
    terms: Terms,
    bias: f64,
}

impl Rule {
    fn new(settings: &Settings, sample: Sample) -> Self {
        let radius = settings.count("radius");
        let area = (2 * radius + 1).pow(2);
        let terms = Terms::exact(sample, area);
        let share = if radius == 0 { -settings.number("level") } else { settings.number("offset") };
        Self { radius, area, terms, bias: (share * sample.white() * terms.unit() * area as f64).ceil() }
    }
}

struct Threshold;

impl Algorithm for Threshold {
    fn build(&self, job: &Job) -> Result<Pass> {
        let variant = job.settings.variant(fastest_variant(job.device()));
        let layout = job.input;
        let Rule { radius, terms, bias, .. } = Rule::new(job.settings, layout.sample);
        let summer = (radius > 0).then(|| Summer::new(job, layout, terms, variant)).transpose()?;
        let kernel = reader(job, job.bordered(), terms, "threshold")?;
        Ok(Pass::new(variant, move |run, input| {
            let mut table = input.clone();
            if let Some(summer) = &summer {
                table = Frame { layout: layout.with_sample(Sample::U32), buffer: summer.run_openly(run, input)? };
                expose(run, &table, terms)?;
            }
            let output = run.queue.frame(layout)?;
            let radius = radius as i32;
            let unit = terms.unit() as f32;
            run.queue
                .run(&kernel, input.extent(), &[&table, &output, &input.size(), &radius, input, &unit, &(bias as i64)])
                .map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let Rule { radius, area, terms, bias } = Rule::new(settings, input.layout.sample);
        let whole = Image::from_fn(input.layout, |x, y, lane| (input.get(x, y, lane) * terms.unit()).round_ties_even());
        let sums = filter_lines(&whole, whole.layout, |line| box_sums(line, radius, settings.border()));
        Ok(Exact::identical(input.layout, |x, y, lane| {
            let around = if radius == 0 { 0.0 } else { sums.get(x, y, lane) };
            if whole.get(x, y, lane) * area as f64 + bias > around { input.layout.sample.white() } else { 0.0 }
        }))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["radius=7,offset=-0.1", "radius=0,level=0.3"]
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        (key == "level") == (settings.count("radius") == 0) || key == "radius"
    }
}
