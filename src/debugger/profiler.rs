//! Times a stage's launches, and keeps copies of them for the profiler. Built-in filters and users' kernels are alike.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::check::profile::{self, Profile};
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::compute::{Kernel, Launch, NdRange, Queue, ToArg};
use crate::error::Result;
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::stage::{StageInputs, StageOutput};

/// Later launches of one kernel are timed, but not counted.
const LAUNCHES_COUNTED: usize = 16;
/// Beyond this size of all copies, only the first launch of each kernel is counted.
const MOST_KEPT_BYTES: usize = 1 << 30;
const TIMED_RUNS: usize = 9;
const TIMING_BUDGET: Duration = Duration::from_millis(300);

/// The launches of one kernel.
#[derive(Default)]
struct Recorded {
    kept: Vec<Launch>,
    /// The index of each among all the stage's launches.
    indices: Vec<usize>,
}

/// `compiled` must be safe to run.
pub fn profile(
    programs: &mut Programs,
    settings: &Settings,
    compiled: &mut CompiledFilter,
    inputs: &StageInputs,
    timeout: Timeout,
) -> Result<Profile> {
    let queue = programs.queue;
    // Around a user's kernels there are only conversions.
    let users_file = settings.filter.users_kernel().map(|file| &file.text.source.files[0]);
    let mut kernels: Vec<Recorded> = Vec::new();
    let (mut count, mut bytes) = (0, 0);
    let mut record = |kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]| {
        if users_file.is_none_or(|file| kernel.source.files[0] == *file) {
            let is_same = |known: &Recorded| {
                known.kept[0].kernel == *kernel.name && Arc::ptr_eq(&known.kept[0].source, &kernel.source)
            };
            let at = kernels.iter().position(is_same).unwrap_or(kernels.len());
            kernels.resize_with(kernels.len().max(at + 1), Recorded::default);
            let Recorded { kept, indices } = &mut kernels[at];
            indices.push(count);
            if kept.is_empty() || (kept.len() < LAUNCHES_COUNTED && bytes < MOST_KEPT_BYTES) {
                bytes += args.iter().map(|arg| arg.memory_bytes()).sum::<usize>();
                kept.push(Launch::of_call(queue, kernel, range, args)?.detached(queue)?);
            }
        }
        count += 1;
        timeout.announced(queue, || queue.launch(kernel, range, args))
    };
    let start = Instant::now();
    let mut runs = vec![launch_times(queue, || {
        queue.intercepted(&mut record, || compiled.run(queue, inputs, Visibility::Output))
    })?];
    // These kernels have just run within the limit, so nothing waits between their launches.
    while runs.len() < TIMED_RUNS && start.elapsed() < TIMING_BUDGET {
        runs.push(launch_times(queue, || compiled.run(queue, inputs, Visibility::Output))?);
    }
    let median = |index: &usize| {
        let mut times: Vec<f64> = runs.iter().filter_map(|run| run.get(*index).copied()).collect();
        times.sort_by(f64::total_cmp);
        times.get(times.len().saturating_sub(1) / 2).copied()
    };
    let of_kernel = |Recorded { kept, indices }| {
        let took = indices.iter().filter_map(median).sum();
        profile::profile(programs, &kept, (indices.len(), took), timeout)
    };
    Ok(Profile::new(kernels.into_iter().map(of_kernel).collect::<Result<_>>()?))
}

/// The seconds of each launch, in their order.
fn launch_times(queue: &Queue, run: impl FnOnce() -> Result<StageOutput>) -> Result<Vec<f64>> {
    let (output, log) = queue.logged(run);
    output.and_then(|_| queue.finish())?;
    Ok(log.timed()?.iter().filter(|launch| launch.group.is_some()).map(|launch| launch.seconds).collect())
}
