//! What the profiler finds.

use serde::{Deserialize, Serialize};

use crate::compute::{CompiledKernel, NdRange};
use crate::error::{Diagnostic, Location};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub passes: Vec<PassProfile>,
    /// Worst first.
    pub advice: Vec<Diagnostic>,
}

impl Profile {
    pub fn new(passes: Vec<PassProfile>) -> Self {
        Self { advice: super::advice::of_passes(&passes), passes }
    }

    pub fn slowest(&self) -> Option<&PassProfile> {
        self.passes.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }
}

/// Several launches of one kernel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassProfile {
    pub kernel: String,
    /// The range of the first launch.
    pub range: NdRange,
    /// The device's, or on a CPU that of the commonest GPUs.
    pub warp_lanes: usize,
    pub launches: usize,
    pub seconds: f64,
    pub compiled: CompiledKernel,
    /// The launches that the counts below are of.
    pub launches_counted: usize,
    /// One work-group in so many was counted, and the counts are scaled up.
    pub group_stride: usize,
    pub operations: u64,
    /// Of the texels of images that it reads or writes. A linear read counts as one texel.
    pub texel_bytes: f64,
    pub lines: Vec<LineProfile>,
    /// Why there are none.
    pub no_lines: Option<String>,
    pub cost: Option<CostMap>,
}

impl PassProfile {
    /// Its launch, and what it takes of the device.
    pub fn facts(&self) -> Vec<String> {
        let compiled = &self.compiled;
        let group = self.range.group().map(|side| side.to_string())[..self.range.dimensions()].join("x");
        let counted = if self.launches_counted < self.launches {
            format!(" ({} counted)", self.launches_counted)
        } else {
            String::new()
        };
        let bytes = |count: Option<usize>, what: &str| {
            count.filter(|count| *count > 0).map(|count| format!("{count} bytes {what}"))
        };
        let facts = [
            (self.launches > 1).then(|| format!("{} launches{counted}", self.launches)),
            Some(format!("work-groups of {group}")),
            Some(format!("warps of {}", self.warp_lanes)),
            (self.group_stride > 1).then(|| format!("one work-group in {} counted", self.group_stride)),
            compiled.registers.map(|count| format!("{count} registers")),
            bytes(compiled.spill_bytes, "spilled"),
            bytes(compiled.private_bytes, "private"),
            bytes(Some(compiled.local_bytes), "local"),
            self.cost.as_ref().map(|cost| format!("{:.0} {} a work-item", cost.mean, cost.unit.name())),
        ];
        facts.into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineProfile {
    pub location: Location,
    /// By all work-items, of the statement that runs most often.
    pub runs: u64,
    pub operations: u64,
    pub double_operations: u64,
    pub warp_lanes: usize,
    /// The least share of a warp that any part of it runs with. `None` if no sampled warp ran it.
    pub active_lanes: Option<f64>,
    /// Operations that the idle lanes could have done.
    pub idle_operations: f64,
    /// The sectors that all its accesses to global memory touch, scaled up from the sampled warps.
    pub sectors: f64,
    /// Its worst access to each.
    pub global: Option<AccessPattern>,
    pub local: Option<AccessPattern>,
    pub constant: Option<AccessPattern>,
    /// Its atomic function on which most lanes meet, in any memory.
    pub atomic: Option<AccessPattern>,
}

impl LineProfile {
    /// Of the accesses that a warp's lanes take turns at, the one that needs most.
    pub fn most_turns(&self) -> Option<&AccessPattern> {
        let is_serial = |access: &&AccessPattern| access.measure > 1.0;
        let others = [&self.constant, &self.atomic].into_iter().flatten().filter(is_serial);
        others.chain(&self.local).max_by(|a, b| a.measure.total_cmp(&b.measure))
    }

    /// Its active lanes, its coalescing and its conflicts. Each is empty if it has none.
    pub fn figures(&self) -> [String; 3] {
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        // The column has room for two digits.
        let rounded = |ways: f64| if ways < 10.0 { (ways * 10.0).round() / 10.0 } else { ways.round() };
        let ways = self.most_turns().map(|access| format!("{}-way", rounded(access.measure)));
        [self.active_lanes.map(percent), self.global.as_ref().map(|access| percent(access.measure)), ways]
            .map(Option::unwrap_or_default)
    }
}

/// One access, averaged over the times that a warp makes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AccessPattern {
    pub text: String,
    pub is_store: bool,
    /// For global memory, the bytes used over the bytes of the sectors touched. Otherwise the turns that a warp takes:
    /// the ways of a bank conflict, the addresses in constant memory, or the lanes of an atomic on one address.
    pub measure: f64,
    /// The sectors or bank accesses that it takes, over the fewest that could hold its bytes.
    pub excess: f64,
    /// Those beyond the fewest, in all counted launches.
    pub wasted: f64,
    /// Of each lane's access.
    pub bytes: usize,
    /// One warp's: the offset for each lane that takes part.
    pub offsets: Vec<Option<i32>>,
}

impl AccessPattern {
    /// The distance in bytes that most neighbouring lanes have, if there is one.
    pub fn stride(&self) -> Option<i32> {
        let distances: Vec<i32> =
            self.offsets.windows(2).filter_map(|pair| Some(pair[1]?.wrapping_sub(pair[0]?))).collect();
        distances
            .iter()
            .copied()
            .find(|distance| 2 * distances.iter().filter(|other| *other == distance).count() > distances.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CostUnit {
    /// By the device's clock, waiting included.
    Cycles,
    /// Operators, subscripts and calls in the source.
    Operations,
}

impl CostUnit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cycles => "cycles",
            Self::Operations => "operations",
        }
    }
}

/// What each work-item costs, laid out as the picture is, and perhaps averaged in blocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostMap {
    pub unit: CostUnit,
    pub size: [usize; 2],
    pub values: Vec<f32>,
    pub mean: f64,
    pub most: u32,
}
