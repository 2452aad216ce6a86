//! Runs instrumented kernels to their end, so that they neither hang nor hold a GPU for long.
//!
//! A GPU has no safe way to stop a kernel from outside, and OpenCL C has no clock. So loops get an allowance of
//! iterations, and work that uses it up is repeated with more, until it finishes or has taken the whole time limit.
//! Systems reset a GPU that one submission holds for long, so there a launch is made in parts of a few work-groups each.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::compute::{Device, Queue};
use crate::error::{KernelFailure, Location, Result};

pub(super) const MOST_GROWTH: f64 = 8.0;
/// Intel's Linux driver resets a GPU after 0.64 s, and Windows after 2 s.
const LONGEST_SUBMISSION: Duration = Duration::from_millis(250);
/// The cost of a part is judged by the one before it, so parts aim well below the limit.
const PARTS_IN_LIMIT: f64 = 4.0;
/// An earlier launch had other data, so a first part that is judged by it aims far lower.
const FIRST_PARTS_IN_LIMIT: f64 = 64.0;

/// How long one submission may hold the device. A CPU has no such limit.
pub fn longest_submission(device: &Device) -> Option<Duration> {
    let chosen = std::env::var("CLSCOPE_GPU_SECONDS").ok().and_then(|text| text.parse().ok());
    let chosen = chosen.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (!device.is_cpu() && !device.is_simulator()).then_some(chosen.unwrap_or(LONGEST_SUBMISSION))
}

/// The strides of iterations that loops may make: in one work-item, and in all together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Allowance(pub [u32; 2]);

impl Default for Allowance {
    fn default() -> Self {
        Self([4, 1024])
    }
}

impl Allowance {
    /// Only what was used grows, or an allowance that has never been timed could grow without bound.
    pub fn grow(&mut self, spent: [u32; 2], factor: f64) {
        for (allowed, spent) in self.0.iter_mut().zip(spent) {
            *allowed = (*allowed).max((f64::from(spent) * factor).ceil() as u32).min(u32::MAX / 2);
        }
    }
}

/// How much more the next attempt is allowed, when the last `took` so long. The last step ends just beyond the limit,
/// and the one before it far below, so that little time is spent twice.
pub(super) fn growth(took: Duration, limit: Duration) -> f64 {
    let to_limit = 1.1 * limit.as_secs_f64() / took.as_secs_f64();
    if to_limit <= MOST_GROWTH { to_limit } else { (to_limit / 4.0).min(MOST_GROWTH) }
}

/// The loop that used up an allowance, and the strides that had been made by then.
pub struct StoppedLoop {
    pub location: Location,
    pub work_item: [i32; 2],
    pub spent: [u32; 2],
}

/// Times the attempts at one piece of work, which may be several launches.
pub struct Pacer<'a> {
    queue: &'a Queue,
    limit: Duration,
    most_groups: usize,
    /// The work-groups of the last submission, and its time.
    last_part: (usize, Duration),
    /// What a work-group took in an earlier launch of the kernel.
    pub usual_group_time: Option<Duration>,
    /// The time of all the submissions of this attempt.
    pub took: Duration,
    /// Some drivers compile at the first launch, so the times of the first attempt are not used.
    is_first_attempt: bool,
    /// If true, the limit is only for the time in one loop, and work-items that finish may take any time in all.
    pub lets_slow_work_finish: bool,
    /// The time of the first of the latest attempts that were all stopped by one work-item's allowance.
    time_to_loop: Option<Duration>,
}

impl<'a> Pacer<'a> {
    pub fn new(queue: &'a Queue, limit: Duration) -> Self {
        let last_part = (0, Duration::ZERO);
        Self {
            queue,
            limit,
            most_groups: usize::MAX,
            last_part,
            usual_group_time: None,
            took: Duration::ZERO,
            is_first_attempt: true,
            lets_slow_work_finish: false,
            time_to_loop: None,
        }
    }

    /// Runs the `groups` of one launch, and gives false if a loop was cut short. `enqueue` launches some of them.
    pub fn submit(
        &mut self,
        groups: usize,
        mut enqueue: impl FnMut(Range<usize>) -> Result<()>,
        mut is_stopped: impl FnMut() -> Result<bool>,
    ) -> Result<bool> {
        let device = self.queue.device();
        let part_limit = longest_submission(device);
        let first_count = |part_limit: Duration| {
            let by_time =
                self.usual_group_time.map_or(0.0, |time| part_limit.div_duration_f64(time) / FIRST_PARTS_IN_LIMIT);
            (by_time as usize).min(groups).max(2 * device.compute_units.max(1) as usize).min(self.most_groups)
        };
        let mut count = part_limit.map_or(groups, first_count);
        let mut first = 0;
        let mut after_first = Duration::ZERO;
        loop {
            self.queue.finish()?;
            let start = Instant::now();
            let end = groups.min(first + count);
            enqueue(first..end).and_then(|()| self.queue.finish())?;
            let took = start.elapsed();
            self.last_part = (end - first, took);
            self.took += took;
            if is_stopped()? {
                return Ok(false);
            }
            let Some(part_limit) = part_limit.filter(|_| end < groups) else { return Ok(true) };
            after_first += if first == 0 { Duration::ZERO } else { took };
            if after_first > self.limit {
                return Err(KernelFailure::TooSlow { limit: self.limit }.into());
            }
            first = end;
            let growth = (part_limit.div_duration_f64(took) / PARTS_IN_LIMIT).min(MOST_GROWTH);
            count = ((count as f64 * growth) as usize).clamp(1, self.most_groups);
        }
    }

    /// Prepares the next attempt after one that `stopped`, unless that had all the time that there is.
    pub fn retry(&mut self, allowance: &mut Allowance, stopped: StoppedLoop) -> Result<()> {
        let (mut took, (groups, mut part_took)) = (std::mem::take(&mut self.took), self.last_part);
        self.usual_group_time = None;
        // A work-item in an endless loop uses all that it is allowed, and those of a large launch far less.
        let items_finish = stopped.spent[0].saturating_mul(4) <= allowance.0[0];
        if std::mem::take(&mut self.is_first_attempt) || (items_finish && self.lets_slow_work_finish) {
            self.time_to_loop = None;
            allowance.grow(stopped.spent, MOST_GROWTH);
            return Ok(());
        }
        if self.lets_slow_work_finish {
            took = took.saturating_sub(*self.time_to_loop.get_or_insert(took));
            part_took = took;
        }
        let part_limit = longest_submission(self.queue.device()).map_or(self.limit, |gpu| gpu.min(self.limit));
        let hang = |limit| {
            let StoppedLoop { location, work_item, .. } = &stopped;
            let is_gpu_limit = limit < self.limit;
            Err(KernelFailure::EndlessLoop { location: location.clone(), work_item: *work_item, limit, is_gpu_limit }
                .into())
        };
        if took >= self.limit {
            return if items_finish {
                Err(KernelFailure::TooSlow { limit: self.limit }.into())
            } else {
                hang(self.limit)
            };
        }
        if part_took < part_limit {
            allowance.grow(stopped.spent, growth(part_took, part_limit).min(growth(took, self.limit)));
        } else if groups > 1 {
            self.most_groups = groups.div_ceil(MOST_GROWTH as usize);
        } else {
            return hang(part_limit);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hang_is_found_in_little_more_than_the_limit() {
        let limit = Duration::from_secs(10);
        for microseconds in [7, 300, 1_000, 45_000, 1_400_000] {
            let next = |took: &Duration| (*took < limit).then(|| took.mul_f64(growth(*took, limit)));
            let launches: Vec<_> = std::iter::successors(Some(Duration::from_micros(microseconds)), next).collect();
            assert!(launches.iter().sum::<Duration>() < limit.mul_f64(1.6), "{launches:?}");
        }
    }
}
