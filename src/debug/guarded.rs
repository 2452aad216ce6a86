//! Launches an instrumented build, so that it neither hangs nor faults its device.
//!
//! A GPU has no safe way to stop a kernel from outside, and OpenCL C has no clock. So loops get an allowance of
//! iterations, and a launch that uses it up is repeated with more, until one finishes or has taken the whole time limit.

use std::time::{Duration, Instant};

use super::Fault;
use super::instrument::{Depth, Watch, instrument};
use super::log::{Log, global_id, margin_bytes, traced_size};
use crate::compute::{Buffer, BuildResult, Frame, ProgramLoader, Queue, Source};
use crate::error::{KernelFailure, Location, Result};
use crate::kernel::{Attempt, BoundDispatch, Executor, Hooks, IDLE_WATCH, Pipeline, Scratch};
use crate::stage::StageInputs;

/// Of one `int` a pixel, after the log.
const PLANES: usize = 10;
const MOST_GROWTH: f64 = 8.0;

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
pub struct CompletedLaunch {
    pub log: Log,
    /// The log on the device, and its planes.
    pub log_buffer: Buffer,
    pub attempt: Attempt,
}

/// How much more the next launch is allowed, when the last `took` so long. The last step ends just beyond the limit,
/// and the one before it far below, so that little time is spent twice.
fn growth(took: Duration, limit: Duration) -> f64 {
    let to_limit = 1.1 * limit.as_secs_f64() / took.as_secs_f64();
    if to_limit <= MOST_GROWTH { to_limit } else { (to_limit / 4.0).min(MOST_GROWTH) }
}

pub struct GuardedBuild {
    pub executor: Executor,
    pub watches: Vec<Watch>,
    depth: Depth,
}

impl GuardedBuild {
    pub fn new(loader: &ProgramLoader, pipeline: Pipeline, depth: Depth) -> BuildResult<Self> {
        let code = instrument(&pipeline.source.text, &pipeline.signatures, depth);
        let header = match depth {
            Depth::Traces => Source::built_in("debug.h")?.text,
            Depth::Guards => Source::built_in("guard.h")?.text + IDLE_WATCH,
        };
        let size_check = format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Log>());
        let source = pipeline.source.rewritten(code.text).with_preamble(&(header + &size_check + &code.macros));
        let executor = Executor::new(loader, pipeline, source.with_defines(&code.defines))?;
        Ok(Self { executor, watches: code.watches, depth })
    }

    pub fn location(&self, line: usize) -> Location {
        self.executor.pipeline.source.location(line)
    }

    /// It changes no resource until its attempt is committed.
    pub fn launch(&self, bound: &BoundDispatch, mut log: Log, fill: u8, timeout: Timeout) -> Result<CompletedLaunch> {
        let queue = bound.queue;
        let mut is_first = true;
        let planes = if self.depth == Depth::Traces { PLANES } else { 0 };
        let log_buffer = queue.buffer(size_of::<Log>() + 4 * planes * traced_size(bound).area())?;
        loop {
            queue.fill(&log_buffer, 0)?;
            queue.copy(&queue.upload(&[log])?, &log_buffer)?;
            (timeout.on_launch)(LaunchEvent::Starting);
            let start = Instant::now();
            let attempt = bound.attempt(Some(&log_buffer), Scratch { fill, margin: margin_bytes(bound) })?;
            let after: Log = queue.read(&log_buffer, 0..1)?[0];
            // Some drivers deliver `printf` output only here.
            queue.finish()?;
            if after.stopped_item == 0 {
                (timeout.on_launch)(LaunchEvent::Completed);
                return Ok(CompletedLaunch { log: after, log_buffer, attempt });
            }
            // Some drivers compile at the first launch, so its time is not used.
            let took = if std::mem::take(&mut is_first) { Duration::ZERO } else { start.elapsed() };
            if took >= timeout.limit {
                return Err(KernelFailure::EndlessLoop {
                    location: self.location(after.stopped_line as usize),
                    work_item: global_id(bound.dispatch.range, after.stopped_item),
                    limit: timeout.limit,
                }
                .into());
            }
            // Only what was used grows, or an allowance that has never been timed could grow without bound.
            for (allowed, spent) in log.allowed.iter_mut().zip(after.spent) {
                *allowed = (*allowed).max((f64::from(spent) * growth(took, timeout.limit)).ceil() as u32);
            }
        }
    }

    /// Runs every pass, and fails at the line where the plain build would hang or leave its memory.
    pub fn run(&self, queue: &Queue, inputs: &StageInputs, timeout: Timeout) -> Result<Frame> {
        self.executor.run(queue, inputs, &mut RefuseFaults { build: self, timeout }).map(|output| output.frame)
    }
}

struct RefuseFaults<'a> {
    build: &'a GuardedBuild,
    timeout: Timeout<'a>,
}

impl Hooks for RefuseFaults<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let first = self.build.launch(bound, Log::new(bound), 0, self.timeout)?;
        // A store is the worse fault, so it is the one to name.
        if let Some(fault) =
            Fault::ALL.into_iter().filter(|&fault| first.log.has(fault)).min_by_key(|fault| !fault.is_store())
        {
            let second = self.build.launch(bound, first.log.for_second_launch(), 0, self.timeout)?;
            let example = second.log.example(fault, bound).unwrap_or_default();
            let description = format!("{fault}: {}", example.description);
            return Err(KernelFailure::OutOfBounds {
                location: self.build.location(example.line),
                description,
                is_store: fault.is_store(),
            }
            .into());
        }
        bound.commit(&first.attempt)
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
