//! Convolution with any mask, and with separable ones.

mod convolver;
pub mod masks;
pub mod separable;

use super::{Algorithm, Border, Case, Exact, Filter, Job, Param, Pass, Settings, Table, Value};
use crate::error::Result;
use convolver::Convolver;

const VARIANTS: [(&str, &str); 4] = [
    ("naive", "Each work-item reads its whole window from global memory."),
    ("local", "A work-group first copies its tile and the halo round it into local memory."),
    ("rolling", "A work-group walks down a strip with the last rows in a ring, and reads one new row for each step."),
    (
        "registers",
        "As local, but a work-item keeps a column of sums in registers, so each value read serves many of them.",
    ),
];

pub fn filter() -> Filter {
    let params = vec![
        Param::table(
            "mask",
            &masks::MASKS,
            [31, 31],
            "The weights. They are used as written, and flipped as convolution demands.",
        ),
        Param::odd("size", [1, 31], 3, "The side of a named mask."),
        Border::param(),
    ];
    Filter::new("convolve", "Convolves with any mask up to 31 x 31.", &VARIANTS, params, Convolve)
}

struct Convolve;

impl Algorithm for Convolve {
    fn build(&self, job: &Job) -> Result<Pass> {
        let variant = job.settings.variant("registers");
        let convolver = Convolver::new(job, &job.settings.table("mask")?, variant, job.input, job.input)?;
        Ok(Pass::plain(variant, move |queue, input| convolver.run(queue, input)))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let mask = settings.table("mask")?;
        let border = settings.border();
        Ok(Exact::rounded(input.layout, |x, y, lane| {
            let (x, y) = ((x + mask.columns / 2) as i64, (y + mask.rows() / 2) as i64);
            let row_sum = |(row, weights): (i64, &[f64])| -> f64 {
                (0..).zip(weights).map(|(column, weight)| weight * border.fetch(input, x - column, y - row, lane)).sum()
            };
            (0..).zip(mask.values.chunks(mask.columns)).map(row_sum).sum()
        }))
    }

    fn trials(&self) -> &'static [&'static str] {
        &[
            "mask=emboss",
            "mask=[0.5 -0.25 1 0.125][0.25 0 -0.75 0.25],border=zero",
            "mask=random,size=13,border=reflect",
        ]
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "size" || matches!(settings.get("mask"), Value::Name(name) if masks::fixed(name).is_none())
    }

    fn named_table(&self, settings: &Settings) -> Result<Table> {
        Ok(masks::mask(settings.name("mask"), settings.count("size")))
    }
}
