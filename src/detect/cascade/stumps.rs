//! A model of upright Haar stumps as `cascade_compiled.cl` takes it: its early stages as text, and all of it as a table.

use std::fmt::Write;

use super::model::{Model, Test, corners};
use super::tables::{self, DeviceStage, Totals};
use crate::lang::Defines;
use crate::media::{Rect, Size};

struct Stump<'a> {
    rects: &'a [(Rect, f32)],
    threshold: f32,
    /// The right leaf's value less the left leaf's.
    vote: i64,
}

pub struct Stumps<'a> {
    window: Size,
    /// The stages, each with the sum of its left leaves subtracted from its threshold.
    pub stages: Vec<DeviceStage>,
    stumps: Vec<Stump<'a>>,
}

impl<'a> Stumps<'a> {
    /// The model as stumps. `None` if the model is of another kind, or its leaves must be added in order.
    pub fn of(model: &'a Model, totals: Totals) -> Option<Self> {
        let is_stump = |tree: &Vec<_>| tree.len() == 1;
        let has_short_start = model.stages.first().is_some_and(|stage| stage.trees.len() <= 500);
        if totals == Totals::Ordered
            || !has_short_start
            || !model.stages.iter().flat_map(|stage| &stage.trees).all(is_stump)
        {
            return None;
        }
        let leaves: Vec<[i64; 2]> = tables::nodes(model, totals, 0, 0).iter().map(|node| node.leaves).collect();
        let stumps = model.nodes().zip(&leaves).map(|(node, [left, right])| match &node.test {
            Test::Haar { rects, tilted: false, threshold } => {
                Some(Stump { rects, threshold: *threshold, vote: right - left })
            }
            _ => None,
        });
        let mut stages = tables::stages(model, totals);
        for stage in &mut stages {
            stage.threshold -= leaves[stage.range()].iter().map(|[left, _]| left).sum::<i64>();
        }
        Some(Self { window: model.window, stages, stumps: stumps.collect::<Option<_>>()? })
    }

    /// The row pitch of a tile's sums in local memory. It is odd, so that a column's windows are in different banks.
    pub fn pitch(&self) -> usize {
        (63 + self.window.width).next_multiple_of(2) + 1
    }

    /// Adds the defines that compile in the first stages, up to `most_compiled` stumps in all.
    pub fn define(&self, defines: Defines, most_compiled: usize) -> Defines {
        // The first stage lists the windows, so it is always compiled in.
        let early = self.stages.iter().take_while(|stage| stage.range().end <= most_compiled).count().max(1);
        let mut text = String::new();
        for (index, stage) in self.stages[..early].iter().enumerate() {
            let stumps: Vec<String> = self.stumps[stage.range()].iter().map(Stump::as_macro).collect();
            write!(text, "STAGE({index}, {}) ", stumps.join(" ")).expect("writing to a string succeeds");
        }
        let defines = defines.with("WINDOW_WIDTH", self.window.width).with("WINDOW_HEIGHT", self.window.height);
        defines
            .with("PITCH", self.pitch())
            .with("STUMPS", self.stumps.len())
            .with("EARLY", early)
            .with("EARLY_STAGES", text)
    }

    /// The stumps' table for windows one pixel apart, followed by the table for windows two apart.
    pub fn table(&self) -> Vec<[u32; 4]> {
        let pitch = self.pitch() as i32;
        let of_step = |step: i32| {
            let offset_of = move |[x, y]: [i32; 2]| y * pitch + if step == 2 { x % 2 * (pitch / 2) + x / 2 } else { x };
            (0..3).flat_map(move |part| self.stumps.iter().map(move |stump| stump.entries(offset_of)[part]))
        };
        of_step(1).chain(of_step(2)).collect()
    }
}

impl Stump<'_> {
    /// The stump as a macro call. Floats are given by their bits, which no compiler rounds.
    fn as_macro(&self) -> String {
        let boxes = self
            .rects
            .iter()
            .map(|(Rect { x, y, w, h }, weight)| format!("BOX({}u,{x},{y},{w},{h})", weight.to_bits()));
        format!("STUMP({},{}u,{}l)", boxes.collect::<Vec<_>>().join("+"), self.threshold.to_bits(), self.vote)
    }

    fn entries(&self, offset_of: impl Fn([i32; 2]) -> i32) -> [[u32; 4]; 3] {
        let mut corner_offsets = [[0u16; 4]; 3];
        let mut numbers = [0.0, 0.0, 0.0, self.threshold];
        for (index, &(rect, weight)) in self.rects.iter().enumerate() {
            corner_offsets[index] = corners(rect, false).map(|corner| offset_of(corner) as u16);
            numbers[index] = weight;
        }
        let [first, second, third] = corner_offsets;
        [bytemuck::cast([first, second]), bytemuck::cast(numbers), bytemuck::cast([third, bytemuck::cast(self.vote)])]
    }
}
