//! The same taps along the rows and down the columns. The Gaussian, the box and the B-splines use it too.

use super::convolver::{Convolver, Weighing};
use super::masks;
use crate::compute::{Buffer, Frame, Kernel};
use crate::error::Result;
use crate::filters::lines::{convolve_line, filter_lines};
use crate::filters::{Algorithm, Border, Case, Chart, Exact, Filter, Job, Param, Pass, Run, Settings, Table, Value};
use crate::media::{Layout, Sample};

pub const MOST_TAPS: usize = 63;
/// The pixels of a row that one work-item of the fused kernel makes.
const RUN: usize = 8;

const VARIANTS: [(&str, &str); 3] = [
    ("naive", "Two launches, rows and then columns, that read every tap from global memory."),
    ("local", "Two launches that read from tiles in local memory, laid out so that no two work-items meet in a bank."),
    ("fused", "One launch: the columns' result stays in local memory, and the rows are filtered from there."),
];

pub fn filter() -> Filter {
    let params = vec![
        Param::table(
            "taps",
            &masks::TAPS,
            [1, MOST_TAPS],
            "The weights. They are used as written, and flipped as convolution demands.",
        ),
        Param::odd("size", [1, MOST_TAPS as i64], 9, "The number of named taps."),
        Border::param(),
    ];
    Filter::new(
        "separable",
        "Convolves the rows and the columns with up to 63 taps; a blur by default.",
        &VARIANTS,
        params,
        Taps,
    )
}

pub enum Separable {
    Apart { rows: Convolver, columns: Convolver },
    Fused { kernel: Kernel, taps: Buffer, gain: f32, tile: [usize; 2], to: Layout },
}

impl Separable {
    /// `variant` is one of `separable`'s. Taps that are too many to fuse take two launches.
    pub fn new(job: &Job, taps: &[f64], variant: &str, from: Layout, to: Layout) -> Result<Self> {
        let device = job.device();
        let fits = |&[items, rows]: &[usize; 2]| {
            let bytes = rows * (items + items / RUN) * 4 * from.lanes();
            items <= device.max_work_group && items >= taps.len() + RUN && bytes <= device.local_room()
        };
        let shapes = [[256, if from.lanes() == 1 && !device.is_cpu() { 16 } else { 8 }], [128, 8], [64, 8]];
        let shape = shapes.into_iter().find(fits).filter(|_| variant == "fused" && taps.len() <= MOST_TAPS);
        let Some([items, rows]) = shape else {
            let variant = if variant == "naive" || taps.len() > MOST_TAPS { "naive" } else { "local" };
            let between = from.with_sample(Sample::F32);
            let mask = |columns| Table { columns, values: taps.to_vec() };
            return Ok(Self::Apart {
                rows: Convolver::new(job, &mask(taps.len()), variant, from, between)?,
                columns: Convolver::new(job, &mask(1), variant, between, to)?,
            });
        };
        let Weighing { defines, boost, gain } = Weighing::new(job, from, to, taps);
        let uniform = from.sample == Sample::U8 && taps.iter().all(|tap| *tap == taps[0]);
        let (weights, gain) = match uniform {
            true => (vec![boost as f32], gain * taps[0] * taps[0]),
            false => (
                [boost, 1.0].iter().flat_map(|scale| taps.iter().rev().map(move |tap| (tap * scale) as f32)).collect(),
                gain,
            ),
        };
        let defines = defines.with("TAPS", taps.len()).with("ITEMS", items).with("ROWS", rows).flag("UNIFORM", uniform);
        Ok(Self::Fused {
            kernel: job.program("separable_fused.cl", &defines)?.kernel("separable_fused")?,
            taps: job.queue.upload(&weights)?,
            gain: gain as f32,
            tile: [(items - taps.len() + 1) / RUN * RUN, rows],
            to,
        })
    }

    pub fn run(&self, run: &mut Run, input: &Frame) -> Result<Frame> {
        match self {
            Self::Apart { rows, columns } => {
                let between = rows.run(run.queue, input)?;
                run.expose("After the rows", &between)?;
                columns.run(run.queue, &between)
            }
            Self::Fused { kernel, taps, gain, tile, to } => {
                let output = run.queue.frame(*to)?;
                let groups = [0, 1].map(|axis| input.extent()[axis].div_ceil(tile[axis]));
                run.queue.run_groups(kernel, groups, &[input, &output, &input.size(), taps, gain]).map(|()| output)
            }
        }
    }
}

struct Taps;

impl Algorithm for Taps {
    fn build(&self, job: &Job) -> Result<Pass> {
        let variant = job.settings.variant("fused");
        let separable = Separable::new(job, &job.settings.table("taps")?.values, variant, job.input, job.input)?;
        Ok(Pass::new(variant, move |run, input| separable.run(run, input)))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let taps = settings.table("taps")?.values;
        Ok(filter_lines(input, input.layout, |line| convolve_line(line, &taps, settings.border())))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["taps=[-0.25 1 0.5 -0.125],border=zero", "taps=box,size=15", "taps=random,size=33,border=reflect"]
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "size" || matches!(settings.get("taps"), Value::Name(_))
    }

    fn named_table(&self, settings: &Settings) -> Result<Table> {
        Ok(masks::taps(settings.name("taps"), settings.count("size")))
    }

    fn chart(&self, settings: &Settings) -> Option<Chart> {
        Some(Chart::response(&settings.table("taps").ok()?.values))
    }
}
