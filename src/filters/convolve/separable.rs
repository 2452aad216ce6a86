//! The same taps along the rows and down the columns. The Gaussian, the box and the B-splines use it too.

use super::alpha::AlphaKeeper;
use super::convolver::{Convolver, WeightScaling};
use super::masks;
use super::matrix::{self, MatrixSeparable};
use crate::compute::{Buffer, BuildResult, Device, Frame, Kernel};
use crate::error::Result;
use crate::filters::lines::{convolve_line, filter_lines};
use crate::filters::strips::{self, Strips};
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter, FrameContext, Properties};
use crate::lang::Defines;
use crate::media::{Image, Layout, Sample};
use crate::params::{Table, TableParam, declare, params};
use crate::stage::{Chart, StageInputs};

pub const MOST_TAPS: usize = 63;
/// The pixels of a row that one work-item of the fused kernel computes.
const RUN: usize = 8;

const VARIANTS: [(&str, &str); 5] = [
    ("naive", "Two launches, rows and then columns, that read every tap from global memory."),
    (
        strips::VARIANT,
        "For CPUs: a work-item takes a tile that fits its core's cache, and computes 16 samples at a time.",
    ),
    ("local", "Two launches that read from tiles in local memory, laid out to avoid bank conflicts."),
    ("fused", "One launch: the columns' result stays in local memory, and the rows are filtered from there."),
    (
        matrix::VARIANT,
        "Both passes as products on NVIDIA's matrix units, for 8-bit colour and taps that do not amplify. Others use fused.",
    ),
];

params! {
    struct SeparableParams {
        taps: TableParam = declare::table(
            &masks::TAPS,
            [1, MOST_TAPS],
            "The weights. They are used as written, and flipped as convolution demands.",
        );
        size: usize = declare::odd([1, MOST_TAPS as u32], 9, "The number of named taps."),
            if |params| matches!(params.taps, TableParam::Named(_));
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Convolves the rows and the columns with up to 63 taps; a blur by default.";
    Filter::new("separable", summary, &VARIANTS, Taps)
}

fn fastest_variant(build: &BuildContext, taps: usize) -> &'static str {
    if build.device().has_matrix_units() && taps > 3 {
        matrix::VARIANT
    } else if build.device().has_vector_units() {
        strips::VARIANT
    } else {
        "fused"
    }
}

/// The file, the defines and the work-groups of a variant that takes one launch, if it fits the device.
fn fused_launch(
    device: &Device,
    variant: &str,
    defines: Defines,
    frame: Layout,
    taps: usize,
) -> Option<(&'static str, Defines, [usize; 2])> {
    if variant == strips::VARIANT {
        let Strips { defines, items } = Strips::fit(device, defines, frame, [taps; 2], size_of::<f32>())?;
        return Some(("separable_vectors", defines, items));
    }
    let fits = |&[items, rows]: &[usize; 2]| {
        let bytes = rows * (items + items / RUN) * 4 * frame.lanes();
        device.group_limit().allows(&[items]) && items >= taps + RUN && bytes <= device.usable_local_bytes()
    };
    let shapes = [[256, if frame.lanes() == 1 && !device.is_cpu() { 16 } else { 8 }], [128, 8], [64, 8]];
    let [items, rows] = shapes.into_iter().find(fits).filter(|_| variant == "fused")?;
    let groups = [frame.size.width.div_ceil((items - taps + 1) / RUN * RUN), frame.size.height.div_ceil(rows)];
    Some(("separable_fused", defines.with("TAPS", taps).with("ITEMS", items).with("ROWS", rows), groups))
}

pub enum Separable {
    TwoPass {
        rows: Convolver,
        columns: Box<Convolver>,
    },
    /// Three taps are as quick as one mask of nine weights.
    Whole(Convolver),
    Matrix(MatrixSeparable),
    Fused {
        kernel: Kernel,
        taps: Buffer,
        gain: f32,
        groups: [usize; 2],
        to: Layout,
    },
}

impl Separable {
    pub fn fastest(build: &BuildContext, taps: &[f64], border: Border, from: Layout, to: Layout) -> BuildResult<Self> {
        Self::new(build, taps, fastest_variant(build, taps.len()), border, from, to)
    }

    /// `variant` is one of `separable`'s. Taps that are too many to fuse take two launches.
    pub fn new(
        build: &BuildContext,
        taps: &[f64],
        mut variant: &str,
        border: Border,
        from: Layout,
        to: Layout,
    ) -> BuildResult<Self> {
        if variant == matrix::VARIANT && taps.len() <= MOST_TAPS {
            if let Some(separable) = MatrixSeparable::new(build, taps, border, [from, to])? {
                return Ok(Self::Matrix(separable));
            }
            variant = "fused";
        }
        if variant == "fused" && taps.len() == 3 && build.prefers_quads(from, to) {
            let mask = Table::from_fn(3, 3, |column, row| taps[column] * taps[row]);
            return Convolver::new(build, &mask, "registers", border, from, to).map(Self::Whole);
        }
        if let Some(fused) = Self::fused(build, taps, variant, border, [from, to], None)? {
            return Ok(fused);
        }
        let variant = if variant == "naive" || taps.len() > MOST_TAPS { "naive" } else { "local" };
        let intermediate = from.with_sample(Sample::F32);
        let mask = |columns| Table { columns, values: taps.to_vec() };
        Ok(Self::TwoPass {
            rows: Convolver::new(build, &mask(taps.len()), variant, border, from, intermediate)?,
            columns: Box::new(Convolver::new(build, &mask(1), variant, border, intermediate, to)?),
        })
    }

    /// The input plus `amount` times its difference from the blur, if one launch can do that on this device.
    pub fn sharpening(build: &BuildContext, taps: &[f64], border: Border, amount: f64) -> BuildResult<Option<Self>> {
        if build.device().has_vector_units() {
            return Ok(None);
        }
        Self::fused(build, taps, "fused", border, [build.input; 2], Some(amount))
    }

    fn fused(
        build: &BuildContext,
        taps: &[f64],
        variant: &str,
        border: Border,
        [from, to]: [Layout; 2],
        sharpening: Option<f64>,
    ) -> BuildResult<Option<Self>> {
        let WeightScaling { defines, boost, gain } = WeightScaling::new(build, variant, border, [from, to], taps);
        let launch = fused_launch(build.device(), variant, defines, from, taps.len());
        let Some((name, defines, groups)) = launch.filter(|_| taps.len() <= MOST_TAPS) else { return Ok(None) };
        let uniform = from.sample == Sample::U8 && taps.iter().all(|tap| *tap == taps[0]);
        let (mut weights, gain) = if uniform {
            (vec![boost as f32], gain * taps[0] * taps[0])
        } else {
            (
                [boost, 1.0].iter().flat_map(|scale| taps.iter().rev().map(move |tap| (tap * scale) as f32)).collect(),
                gain,
            )
        };
        weights.extend(sharpening.map(|amount| amount as f32));
        let defines = defines.flag("UNIFORM", uniform).flag("SHARPENS", sharpening.is_some());
        Ok(Some(Self::Fused {
            kernel: build.program(&format!("{name}.cl"), &defines)?.kernel(name)?,
            taps: build.queue.upload(&weights)?,
            gain: gain as f32,
            groups,
            to,
        }))
    }

    pub fn run(&self, context: &mut FrameContext, input: &Frame) -> Result<Frame> {
        match self {
            Self::TwoPass { rows, columns } => {
                let intermediate = rows.run(context.queue, input)?;
                context.expose("After the rows", &intermediate)?;
                columns.run(context.queue, &intermediate)
            }
            Self::Whole(convolver) => convolver.run(context.queue, input),
            Self::Matrix(separable) => separable.run(context.queue, input),
            Self::Fused { kernel, taps, gain, groups, to } => {
                let output = context.queue.frame(*to)?;
                context.queue.run_groups(kernel, *groups, &[input, &output, &input.size(), taps, gain]).map(|()| output)
            }
        }
    }
}

fn taps(params: &SeparableParams) -> Result<Table> {
    params.taps.load_or_make(|name| masks::taps(name, params.size))
}

struct Taps;

impl Algorithm for Taps {
    type Params = SeparableParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "taps=[-0.25 1 0.5 -0.125],border=zero",
        "taps=box,size=15",
        "taps=random,size=33,border=reflect",
    ]);

    fn build(&self, build: &BuildContext, params: &SeparableParams) -> BuildResult<CompiledFilter> {
        let taps = taps(params)?.values;
        let variant = params.variant.or(fastest_variant(build, taps.len()));
        let separable = Separable::new(build, &taps, variant, params.border, build.input, build.input)?;
        let variant =
            if variant == matrix::VARIANT && !matches!(separable, Separable::Matrix(_)) { "fused" } else { variant };
        let alpha = AlphaKeeper::new(build, taps.iter().sum::<f64>().powi(2))?;
        Ok(CompiledFilter::new(variant, move |context, input| {
            alpha.run(context.queue, input, separable.run(context, input)?)
        }))
    }

    fn reference(&self, params: &SeparableParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let taps = taps(params)?.values;
        let filtered = filter_lines(input, input.layout, |line| convolve_line(line, &taps, params.border));
        Ok(AlphaKeeper::reference(input, taps.iter().sum::<f64>().powi(2), filtered))
    }

    fn table(&self, params: &SeparableParams) -> Option<Result<Table>> {
        Some(taps(params))
    }

    fn chart(&self, params: &SeparableParams) -> Option<Chart> {
        Some(Chart::response(&taps(params).ok()?.values))
    }
}
