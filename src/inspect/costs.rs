//! What two kernels cost on one frame: their times, and the profiler's bytes and bank conflicts.

use super::tuner::{combined, is_clearly_faster};
use crate::check::profile::{PassProfile, Profile, SECTOR_BYTES};
use crate::compute::Measurement;
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::Worker;

/// A profile's totals over all launches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    pub operations: f64,
    /// Of the sectors of global memory that the warps touch, and of the texels of images.
    pub bytes: f64,
    /// The ways of the worst access to local memory. `None` if there is no such access.
    pub bank_ways: Option<f64>,
}

impl Counts {
    /// Fails if a pass has no figures for its lines.
    pub fn of(profile: &Profile) -> Result<Self> {
        if let Some(reason) = profile.passes.iter().find_map(|pass| pass.no_lines.as_ref()) {
            return Err(Error::system(reason));
        }
        let total = |of: fn(&PassProfile) -> f64| {
            profile
                .passes
                .iter()
                .map(|pass| of(pass) * pass.launches as f64 / pass.launches_counted.max(1) as f64)
                .sum()
        };
        let lines = profile.passes.iter().flat_map(|pass| &pass.lines);
        Ok(Self {
            operations: total(|pass| pass.operations as f64),
            bytes: total(|pass| {
                pass.texel_bytes + pass.lines.iter().map(|line| line.sectors).sum::<f64>() * SECTOR_BYTES as f64
            }),
            bank_ways: lines.filter_map(|line| Some(line.local.as_ref()?.measure)).reduce(f64::max),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cost {
    pub time: Result<Measurement>,
    /// `None` until the profiler has run.
    pub counts: Option<Result<Counts>>,
}

impl Cost {
    /// How many times as fast it is. `None` unless it is faster beyond the noise.
    pub fn speedup_over(&self, other: &Self) -> Option<f64> {
        let (&own, &other) = self.time.as_ref().ok().zip(other.time.as_ref().ok())?;
        is_clearly_faster(own, other).then(|| other.median / own.median)
    }
}

/// `on_progress` gets the times as soon as both are known and then each profile, and gives false to stop.
pub fn measure_costs(
    worker: &mut Worker,
    sides: &[(Settings, StageInputs<Image>); 2],
    mut on_progress: impl FnMut(&[Cost; 2]) -> bool,
) {
    // They take turns, so that a device that is still raising its clock favours neither.
    let rounds = [(); 3].map(|()| sides.each_ref().map(|(settings, inputs)| worker.time_kernels(settings, inputs)));
    let time = |side: usize| -> Result<Measurement> {
        let mut times = rounds.iter().map(|round| round[side].clone()).collect::<Result<Vec<_>>>()?;
        // The slowest is left out, since the window may still have been building the same kernels.
        times.sort_by(|one, other| one.median.total_cmp(&other.median));
        Ok(combined(times[0], times[1]))
    };
    let mut costs = [0, 1].map(|side| Cost { time: time(side), counts: None });
    for (side, (settings, inputs)) in sides.iter().enumerate() {
        if !on_progress(&costs) {
            return;
        }
        costs[side].counts = Some(worker.profile(settings, inputs).and_then(|profile| Counts::of(&profile)));
    }
    on_progress(&costs);
}
