//! Launches an instrumented kernel, so that it neither hangs nor faults its device.
//!
//! A GPU has no safe way to stop a kernel from outside, and OpenCL C has no clock. So loops get an allowance of
//! iterations, and a launch that uses it up is repeated with more, until one finishes or has taken the whole time limit.
//! Systems reset a GPU that one submission holds for long, so there a launch is made in parts of a few work-groups each.

use std::cell::Cell;
use std::ops::Range;
use std::time::{Duration, Instant};

use bytemuck::Pod;

use super::instrument::{Instrumented, SiteKind, SiteNumber};
use super::log::{Log, Section, global_id, margin_bytes};
use crate::compute::{Buffer, Device, HiddenArgument, NdRange, Queue};
use crate::error::{Error, KernelFailure, Result};
use crate::pipeline::{Attempt, BoundDispatch, Scratch};

const MOST_GROWTH: f64 = 8.0;
const SECTION_ALIGNMENT: usize = 128;
/// Intel's Linux driver resets a GPU after 0.64 s, and Windows after 2 s.
const LONGEST_SUBMISSION: Duration = Duration::from_millis(250);
/// The cost of a part is judged by the one before it, so they aim well below the limit.
const PARTS_IN_LIMIT: f64 = 4.0;

/// How long one submission may hold the device. A CPU has no such limit.
pub fn longest_submission(device: &Device) -> Option<Duration> {
    let chosen = std::env::var("CLSCOPE_GPU_SECONDS").ok().and_then(|text| text.parse().ok());
    let chosen = chosen.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (!device.is_cpu() && !device.is_simulator()).then_some(chosen.unwrap_or(LONGEST_SUBMISSION))
}

/// The last submission of a launch.
#[derive(Clone, Copy, Default)]
struct Part {
    groups: usize,
    took: Duration,
    /// With the parts before it.
    total: Duration,
}

#[derive(Clone, Copy)]
pub enum LaunchEvent {
    Starting,
    /// No loop was cut short.
    Completed,
}

/// How long one launch may take, and who is told of launches.
#[derive(Clone, Copy)]
pub struct Timeout<'a> {
    pub limit: Duration,
    pub on_launch: &'a dyn Fn(LaunchEvent),
}

/// A launch that ran to its end.
pub struct Completed<T> {
    pub log: Box<Log>,
    buffer: Buffer,
    pub output: T,
    /// All its parts together.
    pub took: Duration,
}

impl<T> Completed<T> {
    /// Some of a section's values.
    pub fn read<V: Pod>(&self, queue: &Queue, section: Section, values: Range<usize>) -> Result<Vec<V>> {
        let start = self.log.sections[section as usize] as usize / size_of::<V>();
        queue.read(&self.buffer, start + values.start..start + values.end)
    }

    pub fn without_output(self) -> Completed<()> {
        Completed { log: self.log, buffer: self.buffer, output: (), took: self.took }
    }
}

/// How much more the next launch is allowed, when the last `took` so long. The last step ends just beyond the limit,
/// and the one before it far below, so that little time is spent twice.
fn growth(took: Duration, limit: Duration) -> f64 {
    let to_limit = 1.1 * limit.as_secs_f64() / took.as_secs_f64();
    if to_limit <= MOST_GROWTH { to_limit } else { (to_limit / 4.0).min(MOST_GROWTH) }
}

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub program: &'a Instrumented,
    pub queue: &'a Queue,
    pub timeout: Timeout<'a>,
}

impl Launcher<'_> {
    /// `sections` have their bytes. `attempt` launches with the log's buffer, and must be able to do so again.
    pub fn launch<T>(
        &self,
        range: NdRange,
        mut log: Log,
        sections: &[(Section, usize)],
        mut attempt: impl FnMut(HiddenArgument) -> Result<T>,
    ) -> Result<Completed<T>> {
        let Self { program, queue, timeout } = *self;
        let has_barriers = program.sites.all.iter().any(|site| site.kind == SiteKind::Barrier);
        let votes = has_barriers.then_some((Section::Votes, 16 * range.groups()));
        log.sections = [0; 8];
        let mut end = size_of::<Log>();
        for &(section, bytes) in sections.iter().chain(&votes) {
            end = end.next_multiple_of(SECTION_ALIGNMENT);
            log.sections[section as usize] = end as i64;
            end += bytes;
        }
        let buffer = queue.buffer(end.next_multiple_of(SECTION_ALIGNMENT))?;
        let limit = longest_submission(queue.device()).map_or(timeout.limit, |own| own.min(timeout.limit));
        let mut most_groups = range.groups();
        let mut is_first = true;
        loop {
            queue.fill(&buffer, 0)?;
            queue.copy(&queue.upload(std::slice::from_ref(&log))?, &buffer)?;
            (timeout.on_launch)(LaunchEvent::Starting);
            let last = Cell::new(Part::default());
            let submit = |enqueue: &dyn Fn() -> Result<()>| {
                self.submit(&buffer, most_groups, enqueue).map(|part| last.set(part))
            };
            let output = attempt(HiddenArgument { buffer: &buffer, submit: &submit })?;
            let after: Box<Log> = Box::new(queue.read(&buffer, 0..1)?[0]);
            // Some drivers deliver `printf` output only here.
            queue.finish()?;
            if after.stopped_item == 0 {
                (timeout.on_launch)(LaunchEvent::Completed);
                return Ok(Completed { log: after, buffer, output, took: last.get().total });
            }
            // Some drivers compile at the first launch, so its time is not used.
            let took = if std::mem::take(&mut is_first) { Duration::ZERO } else { last.get().took };
            if took >= limit && last.get().groups > 1 {
                most_groups = last.get().groups.div_ceil(MOST_GROWTH as usize);
                continue;
            }
            if took >= limit {
                let [x, y, _] = global_id(range, after.stopped_item);
                return Err(KernelFailure::EndlessLoop {
                    location: program
                        .sites
                        .location(SiteNumber(after.stopped_site))
                        .unwrap_or(program.source.location(1)),
                    work_item: [x as i32, y as i32],
                    limit,
                    is_gpu_limit: limit < timeout.limit,
                }
                .into());
            }
            // Only what was used grows, or an allowance that has never been timed could grow without bound.
            for (allowed, spent) in log.allowed.iter_mut().zip(after.spent) {
                *allowed = (*allowed).max((f64::from(spent) * growth(took, limit)).ceil() as u32);
            }
        }
    }

    /// Runs the whole range, unless a loop is cut short. No part has more than `most_groups`.
    fn submit(&self, buffer: &Buffer, most_groups: usize, enqueue: &dyn Fn() -> Result<()>) -> Result<Part> {
        let queue = self.queue;
        let timed = || {
            queue.finish()?;
            let start = Instant::now();
            enqueue().and_then(|()| queue.finish()).map(|()| start.elapsed())
        };
        let Some(limit) = longest_submission(queue.device()) else {
            return timed().map(|took| Part { groups: 1, took, total: took });
        };
        let mut groups = most_groups.min(2 * queue.device().compute_units.max(1) as usize);
        let (mut first, mut total) = (0, Duration::ZERO);
        loop {
            // `spent`, `part` and `has_more_groups`, which follow each other.
            let fields = queue.upload(&[0, 0, first as u32, (first + groups) as u32, 0])?;
            queue.copy_at(&fields, 0, buffer, std::mem::offset_of!(Log, spent))?;
            let took = timed()?;
            let log: Vec<Log> = queue.read(buffer, 0..1)?;
            if log[0].stopped_item != 0 || log[0].has_more_groups == 0 {
                return Ok(Part { groups, took, total: total + took });
            }
            // The first may have had to compile.
            total += if first == 0 { Duration::ZERO } else { took };
            if total > self.timeout.limit {
                return Err(
                    KernelFailure::Timeout { filter: self.program.source.name(), limit: self.timeout.limit }.into()
                );
            }
            first += groups;
            let growth = (limit.div_duration_f64(took) / PARTS_IN_LIMIT).min(MOST_GROWTH);
            groups = ((groups as f64 * growth) as usize).clamp(1, most_groups);
        }
    }

    /// It changes no resource until its attempt is committed. An output that it should cover starts as `fill`.
    pub fn launch_pass(
        &self,
        bound: &BoundDispatch,
        log: Log,
        sections: &[(Section, usize)],
        fill: u8,
    ) -> Result<Completed<Attempt>> {
        if bound.executor.pipeline.needs_guards && !bound.is_instrumented() {
            let cause =
                "a macro defines this kernel, so its guards need Clang, and a captured kernel never runs without them";
            return Err(Error::at(bound.pass.location.clone(), cause));
        }
        let scratch = Scratch { fill, margin: margin_bytes(self.program, bound) };
        self.launch(bound.dispatch.range, log, sections, |log| bound.attempt(Some(log), scratch))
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
