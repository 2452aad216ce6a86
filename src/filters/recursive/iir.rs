//! Runs a recursive filter down the columns and along the rows, by any of the variants.

use super::design::{Coupling, Design, Direction};
use crate::compute::{Buffer, BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{Border, BuildContext, FrameContext, strips};
use crate::lang::Defines;
use crate::media::{Channels, Layout, Sample, Size};

pub const VARIANTS: [(&str, &str); 5] = [
    (strips::VARIANT, "For CPUs: as lines, with 16 neighbouring samples' lines in one vector."),
    ("lines", "Algorithm RT: one work-item runs the whole length of each column, and then of each row."),
    (
        "blocks",
        "Algorithm 2: each of the four passes runs on all blocks at once from a zero state, and is then corrected.",
    ),
    ("overlap", "Algorithm 4: as blocks, but the causal and anticausal passes share their trips to memory."),
    ("row-column", "Algorithm 5: the rows and columns share them too, so the frame is read twice and written once."),
];

/// How many work-items carry the states along each line.
const SEGMENTS: usize = 16;

/// What a pass over the tiles does to one axis. In the order of `recursive_tiles.cl`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Action {
    Skip,
    Total,
    TotalApart,
    Finish,
    FinishCausal,
    FinishAnticausal,
}

/// What is done to the columns and to the rows in each pass, and the name of its output's view.
fn passes(variant: &str) -> &'static [([Action; 2], &'static str)] {
    use Action::{Finish, FinishAnticausal, FinishCausal, Skip, Total, TotalApart};
    match variant {
        "blocks" => &[
            ([TotalApart, Skip], ""),
            ([FinishCausal, Skip], "Columns, causal"),
            ([FinishAnticausal, TotalApart], "After the columns"),
            ([Skip, FinishCausal], "Rows, causal"),
            ([Skip, FinishAnticausal], ""),
        ],
        "overlap" => &[([Total, Skip], ""), ([Finish, Total], "After the columns"), ([Skip, Finish], "")],
        _ => &[([Total, Total], ""), ([Finish, Finish], "")],
    }
}

struct TilePass {
    kernel: Kernel,
    actions: [Action; 2],
    /// The layout that the pass stores, or `None` if it stores no pixels.
    to: Option<Layout>,
    view: &'static str,
}

enum Plan {
    /// A kernel for each axis, and the number of samples whose lines one work-item takes.
    Lines([Kernel; 2], usize),
    Tiles {
        passes: Vec<TilePass>,
        carry: Kernel,
        correct: Kernel,
        /// The number of tiles that each work-group corrects.
        corrected_tiles: usize,
        responses: Buffer,
    },
}

/// Axis 0 is the columns, and axis 1 the rows.
pub struct IirFilter {
    plan: Plan,
    /// The carry matrices, for each axis and each [`Coupling`].
    carriers: Vec<Vec<Buffer>>,
    rates: [f32; 4],
    order: usize,
    block: usize,
    to: Layout,
}

impl IirFilter {
    pub fn new(
        build: &BuildContext,
        design: &Design,
        variant: &str,
        border: Border,
        from: Layout,
        to: Layout,
    ) -> BuildResult<Self> {
        let intermediate = from.with_sample(Sample::F32);
        let lengths = [from.size.height, from.size.width];
        let block = build.device().group_items(32 * from.lanes()) / from.lanes();
        // One work-item for each line is enough to keep a CPU busy.
        let segments = if build.device().is_cpu() {
            1
        } else {
            build.device().group_rows(block.min(32), SEGMENTS * block.min(32))
        };
        let defines = |from, to| {
            let defines = border.define(Defines::pixels(from, to)).with("ORDER", design.order()).with("BLOCK", block);
            defines.flag("GAUSSIAN", design.is_gaussian()).with("DIRECTION", design.direction as u8)
        };
        let plan = if variant == "lines" || variant == strips::VARIANT {
            let name = format!("recursive_{variant}");
            let kernel = |from, to| -> BuildResult<Kernel> {
                Ok(build.program(&format!("{name}.cl"), &defines(from, to))?.kernel(&name)?)
            };
            Plan::Lines(
                [kernel(from, intermediate)?, kernel(intermediate, to)?],
                if variant == "lines" { 1 } else { 16 },
            )
        } else {
            // With one direction there is nothing to overlap, so Algorithms 2 and 4 are the same.
            let steps =
                passes(if variant == "blocks" && design.direction != Direction::Both { "overlap" } else { variant });
            let mut passes = Vec::new();
            let mut current = from;
            for (index, &(actions, view)) in steps.iter().enumerate() {
                let stored = actions
                    .iter()
                    .any(|action| *action >= Action::Finish)
                    .then_some(if index + 1 == steps.len() { to } else { intermediate });
                let defines = defines(current, stored.unwrap_or(intermediate))
                    .with("DOWN", actions[0] as u8)
                    .with("ACROSS", actions[1] as u8);
                passes.push(TilePass {
                    kernel: build.program("recursive_tiles.cl", &defines)?.kernel("recursive_tiles")?,
                    actions,
                    to: stored,
                    view,
                });
                current = stored.unwrap_or(current);
            }
            let is_lean = build.device().is_cpu() || build.device().has_few_registers();
            let ahead = if is_lean { 4 } else { 8 };
            let corrected_tiles = (block / (2 * design.order())).clamp(1, 4);
            let defines = defines(intermediate, intermediate)
                .with("SEGMENTS", segments)
                .with("AHEAD", ahead)
                .flag("IS_HELD", lengths.iter().all(|length| *length <= block * segments * ahead))
                .with("TILES", corrected_tiles);
            let [carry, correct] =
                build.program("recursive_carry.cl", &defines)?.kernels(["carry_states", "correct_rows"])?;
            let responses = build.queue.upload(&design.responses(lengths[0], block))?;
            Plan::Tiles { passes, carry, correct, corrected_tiles, responses }
        };
        let of_axis = |length| {
            let couplings = [Coupling::None, Coupling::Finished, Coupling::Overlapped];
            couplings
                .iter()
                .map(|&coupling| build.queue.upload(&design.carriers(length, [block, segments], border, coupling)))
                .collect()
        };
        let carriers = lengths.into_iter().map(of_axis).collect::<Result<_>>()?;
        Ok(Self { plan, carriers, rates: design.rates().map(|rate| rate as f32), order: design.order(), block, to })
    }

    pub fn run(&self, context: &mut FrameContext, input: &Frame) -> Result<Frame> {
        let (passes, carry, correct, corrected_tiles, responses) = match &self.plan {
            Plan::Tiles { passes, carry, correct, corrected_tiles, responses } => {
                (passes, carry, correct, *corrected_tiles, responses)
            }
            &Plan::Lines([ref columns, ref rows], width) => {
                let intermediate =
                    self.run_lines(context.queue, (columns, width), 0, input, input.layout.with_sample(Sample::F32))?;
                context.expose("After the columns", &intermediate)?;
                return self.run_lines(context.queue, (rows, width), 1, &intermediate, self.to);
            }
        };
        let queue = context.queue;
        let size = input.size();
        let tiles = input.extent().map(|side| side.div_ceil(self.block));
        let array = |axis: usize| {
            let size =
                Size::new(tiles[axis] * self.block * input.layout.lanes(), (2 * tiles[1 - axis] + 2) * self.order);
            queue.frame(Layout::new(size, Channels::Gray, Sample::F32))
        };
        let totals = [array(0)?, array(1)?];
        let states = [array(0)?, array(1)?];
        let mut frame = input.clone();
        for TilePass { kernel, actions, to, view } in passes {
            let output = to.map(|layout| queue.frame(layout)).transpose()?;
            let unused = queue.buffer(0)?;
            let stored = output.as_ref().map_or(&unused, |output| &output.buffer);
            queue.run_groups(
                kernel,
                tiles,
                &[&frame, stored, &size, &self.rates, &totals[0], &states[0], &totals[1], &states[1]],
            )?;
            frame = output.unwrap_or(frame);
            if !view.is_empty() {
                context.expose(view, &frame)?;
            }
            for axis in 0..2 {
                let coupling = match actions[axis] {
                    Action::TotalApart => Coupling::None,
                    Action::FinishCausal => Coupling::Finished,
                    Action::Total => Coupling::Overlapped,
                    _ => continue,
                };
                if axis == 1 && actions[0] == Action::Total {
                    let groups = [tiles[0].div_ceil(corrected_tiles), tiles[1]];
                    queue.run_groups(correct, groups, &[&states[0], &totals[1], &size, &self.rates, responses])?;
                }
                let blocks = tiles[1 - axis] as i32;
                let has_causal = i32::from(coupling == Coupling::Finished);
                let carriers = &self.carriers[axis][coupling as usize];
                queue.run(
                    carry,
                    [totals[axis].extent()[0], 1],
                    &[&totals[axis], &states[axis], &blocks, carriers, &has_causal],
                )?;
            }
        }
        for (name, states) in ["Column states", "Row states"].into_iter().zip(states) {
            let size = Size { height: states.layout.size.height - 2 * self.order, ..states.layout.size };
            context.expose(name, &Frame { layout: Layout { size, ..states.layout }, ..states })?;
        }
        Ok(frame)
    }

    fn run_lines(
        &self,
        queue: &Queue,
        (kernel, width): (&Kernel, usize),
        axis: usize,
        input: &Frame,
        to: Layout,
    ) -> Result<Frame> {
        let output = queue.frame(to)?;
        let size = input.size();
        let lanes = to.lanes();
        let steps = [lanes as i32, size[0] * lanes as i32];
        let steps = [steps[axis], steps[1 - axis]];
        let carriers = &self.carriers[axis];
        let apart = &carriers[Coupling::None as usize];
        let pair = &carriers[Coupling::Finished as usize];
        let items = [(input.extent()[axis] * lanes).div_ceil(width), 1];
        let work = queue.buffer(items[0] * width * input.extent()[1 - axis] * size_of::<f32>())?;
        queue
            .run(
                kernel,
                items,
                &[input, &work, &output, &size[axis], &size[1 - axis], &steps, &self.rates, apart, pair],
            )
            .map(|()| output)
    }
}
