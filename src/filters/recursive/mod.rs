//! Block-parallel recursive filters, and the filters that are made from them.

pub mod bspline;
mod design;
pub mod gaussian;
mod matrix;
mod sweeper;
pub mod unsharp;
pub mod zoom;

use super::convolve::separable::Separable;
use super::lines::filter_lines;
use super::{Algorithm, Border, Case, Chart, Exact, Filter, Job, Kind, Param, Pass, Run, Settings, Value};
use crate::compute::{Device, Frame};
use crate::error::Result;
use design::{Design, Direction};
use sweeper::{Sweeper, VARIANTS};

pub fn filter() -> Filter {
    let poles = Kind::List { least: 1, most: 3, min: -0.99, max: 0.99 };
    let params = vec![
        Param::new(
            "poles",
            poles,
            Value::List(vec![0.8]),
            "One to three real poles. Near 1 they blur far; below 0 they sharpen.",
        ),
        Param::choice(
            "direction",
            &["both", "causal", "anticausal"],
            "both",
            "Causal runs down and to the right; anticausal up and to the left.",
        ),
        Border::param(),
    ];
    Filter::new(
        "recursive",
        "A recursive filter with poles of your choice, which leaves flat areas as they are.",
        &VARIANTS,
        params,
        Poles,
    )
}

fn fastest_variant(device: &Device) -> &'static str {
    if device.is_cpu() { "lines" } else { "row-column" }
}

/// A filter of columns and rows that is either recursive or direct.
enum LineFilter {
    Recursive(Sweeper),
    Direct(Separable),
}

impl LineFilter {
    fn run(&self, run: &mut Run, input: &Frame) -> Result<Frame> {
        match self {
            Self::Recursive(sweeper) => sweeper.run(run, input),
            Self::Direct(separable) => separable.run(run, input),
        }
    }
}

fn design(settings: &Settings) -> Design {
    let direction = match settings.name("direction") {
        "causal" => Direction::Causal,
        "anticausal" => Direction::Anticausal,
        _ => Direction::Both,
    };
    Design::real(settings.list("poles"), direction)
}

struct Poles;

impl Algorithm for Poles {
    fn build(&self, job: &Job) -> Result<Pass> {
        let variant = job.settings.variant(fastest_variant(job.device()));
        let sweeper = Sweeper::new(job, &design(job.settings), variant, job.input, job.input)?;
        Ok(Pass::new(variant, move |run, input| sweeper.run(run, input)))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let design = design(settings);
        Ok(filter_lines(input, input.layout, |line| design.filter(line, settings.border())))
    }

    fn trials(&self) -> &'static [&'static str] {
        &[
            "poles=0.95:-0.3,border=zero",
            "poles=0.9,direction=causal,border=reflect",
            "poles=0.99:0.5:0,direction=anticausal",
        ]
    }

    fn chart(&self, settings: &Settings) -> Option<Chart> {
        Some(Chart::response(&design(settings).impulse_response(1e-3)))
    }
}
