//! Test patterns.

use super::{layout, scramble};
use crate::compute::Defines;
use crate::error::Result;
use crate::filters::{Algorithm, Case, Exact, Filter, Job, Param, Pass, Settings};

/// In the order of `pattern.cl`.
const NAMES: [&str; 6] = ["bars", "checker", "ramp", "rings", "noise", "dots"];

pub fn filter() -> Filter {
    let params = vec![
        Param::choice("name", &NAMES, "bars", "Rings show aliasing, and dots show a filter's impulse response."),
        Param::integer("seed", [0, u32::MAX.into()], 0, "Gives other noise."),
    ];
    Filter::new("pattern", "A test pattern.", &[], params, Pattern)
}

struct Pattern;

impl Algorithm for Pattern {
    fn build(&self, job: &Job) -> Result<Pass> {
        let kernel = job.program("pattern.cl", &Defines::default())?.kernel("pattern")?;
        let name = NAMES.iter().position(|name| *name == job.settings.name("name")).unwrap_or(0) as i32;
        let seed = job.settings.number("seed") as u32;
        Ok(Pass::new("auto", move |run, input| {
            let output = run.queue.frame(layout(input.layout.size))?;
            run.queue.run(
                &kernel,
                output.extent(),
                &[&name, &(run.moment.index as u32), &seed, &output, &output.size()],
            )?;
            Ok(output)
        }))
    }

    fn twin(&self, case: &Case) -> Result<Exact> {
        let size = case.input.layout.size;
        let frame = case.moment.index as usize;
        let stream = scramble(scramble(case.settings.number("seed") as u32).wrapping_add(frame as u32));
        Ok(Exact::identical(layout(size), |x, y, lane| {
            let level = match case.settings.name("name") {
                "bars" => 255 * (!(x * 8 / size.width) >> [1, 2, 0][lane] & 1),
                "checker" => 255 * (((x + frame) / 32 + y / 32) % 2),
                "ramp" => x * 256 / size.width,
                "rings" => {
                    let distance = (2 * x + 1).abs_diff(size.width).pow(2) + (2 * y + 1).abs_diff(size.height).pow(2);
                    let phase = (distance * 64 / size.width + 16 * frame) % 512;
                    if phase < 256 { 255 - phase } else { phase - 256 }
                }
                "noise" => scramble(stream.wrapping_add((y * size.width + x) as u32)) as usize >> (8 * lane) & 255,
                _ => 255 * usize::from(x % 64 == 32 && y % 64 == 32),
            };
            level as f64
        }))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["name=bars", "name=checker", "name=ramp", "name=rings", "name=noise,seed=7", "name=dots"]
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "seed" || settings.name("name") == "noise"
    }
}
