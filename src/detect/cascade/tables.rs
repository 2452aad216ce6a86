//! A model as the kernels read it. The structs here mirror those of `cascade.h`, which checks their sizes.

use bytemuck::{Pod, Zeroable};

use super::model::{Branch, Model, Node, Stage, Test, corners};

/// How a stage's leaves are added up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Totals {
    /// As 64-bit integers, scaled by two to this power. Any order of summation then gives OpenCV's result.
    Fixed(i32),
    /// As OpenCV does: in double precision, one after another.
    Ordered,
}

/// Sums of scaled leaves fit in this many bits, so each is exact in a double as well.
const EXACT_BITS: i32 = 53;

fn leaves(tree: &[Node]) -> impl Iterator<Item = f64> {
    tree.iter().flat_map(|node| node.branches).filter_map(|branch| match branch {
        Branch::Leaf(value) => Some(f64::from(value)),
        Branch::Node(_) => None,
    })
}

impl Totals {
    /// Without `fp64`, leaves that span too many bits are rounded.
    pub fn choose(model: &Model, fp64: bool) -> Self {
        let largest_sum =
            |stage: &Stage| stage.trees.iter().map(|tree| leaves(tree).map(f64::abs).fold(0.0, f64::max)).sum::<f64>();
        let largest = model
            .stages
            .iter()
            .map(|stage| largest_sum(stage) + f64::from(stage.threshold.abs()))
            .fold(1e-30, f64::max);
        // A NaN leaf must outweigh all others, and a stage may be full of them.
        let most_with_nan = model
            .stages
            .iter()
            .map(|stage| stage.trees.iter().filter(|tree| leaves(tree).any(f64::is_nan)).count())
            .max();
        let bits = EXACT_BITS.min(61 - (most_with_nan.unwrap_or(0) + 1).ilog2() as i32);
        let shift = bits - 1 - largest.log2().floor() as i32;
        let mut all = model.stages.iter().flat_map(|stage| &stage.trees).flat_map(|tree| leaves(tree));
        let exact = all.all(|leaf| leaf.is_nan() || (leaf * 2f64.powi(shift)).fract() == 0.0);
        if exact || !fp64 { Self::Fixed(shift) } else { Self::Ordered }
    }

    fn encode(self, value: f32, nan_value: i64) -> i64 {
        match self {
            Self::Fixed(_) if value.is_nan() => nan_value,
            Self::Fixed(shift) => (f64::from(value) * 2f64.powi(shift)).ceil() as i64,
            Self::Ordered => f64::from(value).to_bits() as i64,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct DeviceNode {
    corners: [[i32; 4]; 3],
    weights: [f32; 3],
    threshold: f32,
    pub leaves: [i64; 2],
    children: [i32; 2],
    tilted: i32,
    unused: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct DeviceStage {
    pub threshold: i64,
    first: i32,
    count: i32,
}

impl DeviceStage {
    /// The indices of the stage's tree roots among the nodes.
    pub fn range(&self) -> std::ops::Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }
}

pub fn stages(model: &Model, totals: Totals) -> Vec<DeviceStage> {
    let mut stages: Vec<DeviceStage> = Vec::new();
    for stage in &model.stages {
        let first = stages.last().map_or(0, |last| last.first + last.count);
        stages.push(DeviceStage {
            threshold: totals.encode(stage.threshold, 0),
            first,
            count: stage.trees.len() as i32,
        });
    }
    stages
}

/// Every tree's root, in order, and then the other nodes. Rows of the sums are `pitch` apart,
/// and the tilted sums begin at `tilted_offset` from them.
pub fn nodes(model: &Model, totals: Totals, pitch: usize, tilted_offset: usize) -> Vec<DeviceNode> {
    let root_count = model.stages.iter().map(|stage| stage.trees.len()).sum::<usize>();
    let mut roots = Vec::new();
    let mut others = Vec::new();
    for stage in &model.stages {
        let with_nan = stage.trees.iter().filter(|tree| leaves(tree).any(f64::is_nan)).count();
        let nan_value = 1 << (62 - (with_nan + 1).ilog2());
        for tree in &stage.trees {
            let before_second = root_count + others.len() - 1;
            for (index, node) in tree.iter().enumerate() {
                let mut device = encode_test(&node.test, pitch as i32, tilted_offset as i32);
                for (side, branch) in node.branches.into_iter().enumerate() {
                    match branch {
                        Branch::Leaf(value) => device.leaves[side] = totals.encode(value, nan_value),
                        Branch::Node(next) => device.children[side] = (before_second + next) as i32,
                    }
                }
                if index == 0 { &mut roots } else { &mut others }.push(device);
            }
        }
    }
    [roots, others].concat()
}

fn encode_test(test: &Test, pitch: i32, tilted_offset: i32) -> DeviceNode {
    let mut node = DeviceNode::default();
    match test {
        Test::Haar { rects, tilted, threshold } => {
            node.threshold = *threshold;
            node.tilted = i32::from(*tilted);
            for (index, &(rect, weight)) in rects.iter().enumerate() {
                node.corners[index] = corners(rect, *tilted).map(|[x, y]| y * pitch + x + node.tilted * tilted_offset);
                node.weights[index] = weight;
            }
        }
        Test::Lbp { cell, patterns } => {
            let [low, high]: [[i32; 4]; 2] = bytemuck::cast(*patterns);
            node.corners = [[cell.y * pitch + cell.x, cell.w, cell.h * pitch, 0], low, high];
        }
    }
    node
}
