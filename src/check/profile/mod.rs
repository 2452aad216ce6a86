//! Where a stage's time goes, line by line.
//!
//! The stage runs once while its launches are recorded, so built-in filters and users' kernels are profiled alike.
//! Each launch is then replayed with hooks: once to count, and once to record the accesses of some warps.

mod advice;
mod cost;
mod lanes;
mod report;

use std::time::Duration;

pub use lanes::{BANKS, LANES, SECTOR_BYTES};
pub use report::{AccessPattern, Advice, CostMap, CostUnit, LineProfile, PassProfile, Profile};

use super::events::HEADER_WORDS;
use super::instrument::{InstrumentRequest, Instrumented, Mode};
use super::log::{Log, Region, Section};
use super::programs::{Programs, with_room_for_hooks};
use super::runner::{Completed, Launcher, Timeout};
use crate::compute::{Device, Kernel, Queue, RecordedLaunch};
use crate::error::{Error, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::media::Size;
use crate::stage::StageInputs;
use lanes::LaneModel;

/// Later launches of one kernel are timed, but not counted.
const LAUNCHES_COUNTED: usize = 16;
/// As in `events.h`.
const COUNTER_COPIES: usize = 64;
/// For the streams of all sampled warps, and for one lane's.
const EVENT_WORDS: usize = 1 << 23;
const MOST_WORDS_PER_LANE: usize = EVENT_WORDS / LANES / 4;
const TIMED_RUNS: usize = 9;
const TIMING_BUDGET: Duration = Duration::from_millis(300);

/// `compiled` must be safe to run.
pub fn run(
    programs: &mut Programs,
    settings: &Settings,
    compiled: &mut CompiledFilter,
    inputs: &StageInputs,
    timeout: Timeout,
) -> Result<Profile> {
    let queue = programs.queue;
    let (output, launches) = queue.recorded(LAUNCHES_COUNTED, || compiled.run(queue, inputs, Visibility::Output));
    output?;
    let seconds = launch_times(queue, compiled, inputs)?;
    // Around a user's kernels there are only conversions.
    let own_file = settings.filter.users_kernel().map(|file| &file.text.source.files[0]);
    let mut groups: Vec<(Vec<&RecordedLaunch>, f64)> = Vec::new();
    for (index, launch) in
        launches.iter().enumerate().filter(|(_, own)| own_file.is_none_or(|file| own.source.files[0] == *file))
    {
        let took = seconds.get(index).copied().unwrap_or(0.0);
        match groups.iter_mut().find(|(known, _)| known[0].is_of_same_kernel(launch)) {
            Some((known, total)) => {
                known.push(launch);
                *total += took;
            }
            None => groups.push((vec![launch], took)),
        }
    }
    let mut passes = Vec::new();
    for (launches, seconds) in groups {
        let first = launches[0];
        let mut pass = PassProfile::new(
            first,
            launches.len(),
            seconds,
            queue.context.compiled_kernel(&first.source, &first.name)?,
        );
        match count_lines(programs, &launches, inputs.frame.layout.size, timeout, &mut pass) {
            Err(error @ (Error::Kernel(_) | Error::OpenCl(_))) => return Err(error),
            counted => pass.no_lines = counted.err().map(|error| error.to_string()),
        }
        passes.push(pass);
    }
    Ok(Profile { advice: advice::of_passes(&passes), passes })
}

/// The median time of each launch, in their order.
fn launch_times(queue: &Queue, compiled: &mut CompiledFilter, inputs: &StageInputs) -> Result<Vec<f64>> {
    let start = std::time::Instant::now();
    let mut runs: Vec<Vec<f64>> = Vec::new();
    while runs.is_empty() || (runs.len() < TIMED_RUNS && start.elapsed() < TIMING_BUDGET) {
        let (output, log) = queue.logged(|| compiled.run(queue, inputs, Visibility::Output));
        output.and_then(|_| queue.finish())?;
        runs.push(log.timed()?.iter().filter(|launch| launch.group.is_some()).map(|launch| launch.seconds).collect());
    }
    let median = |index: usize| {
        let mut times: Vec<f64> = runs.iter().filter_map(|run| run.get(index).copied()).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    Ok((0..runs[0].len()).map(median).collect())
}

/// An instrumented kernel, for recorded launches of the plain one.
pub(super) struct Replayer<'a> {
    launcher: Launcher<'a>,
    kernel: Kernel,
}

impl<'a> Replayer<'a> {
    pub fn request(launch: &RecordedLaunch, device: &Device, mode: Mode) -> InstrumentRequest {
        let source = with_room_for_hooks((*launch.source).clone(), device, launch.range.group().iter().product());
        InstrumentRequest { source, kernels: vec![launch.name.to_string()], mode, condition: None }
    }

    pub fn new(
        queue: &'a Queue,
        program: &'a Instrumented,
        launch: &RecordedLaunch,
        timeout: Timeout<'a>,
    ) -> Result<Self> {
        Ok(Self {
            kernel: queue.context.program(&program.source)?.kernel(&launch.name)?,
            launcher: Launcher { program, queue, timeout },
        })
    }

    pub fn log(&self, launch: &RecordedLaunch) -> Log {
        let regions = launch.argument_bytes().map(|(kind, bytes)| Region::of_argument(kind, bytes));
        Log::new(self.launcher.program, launch.range, regions)
    }

    pub fn replay(&self, launch: &RecordedLaunch, log: Log, sections: &[(Section, usize)]) -> Result<Completed<()>> {
        self.launcher.launch(launch.range, log, sections, |log| launch.replay(self.launcher.queue, &self.kernel, log))
    }
}

fn count_lines(
    programs: &mut Programs,
    launches: &[&RecordedLaunch],
    frame: Size,
    timeout: Timeout,
    pass: &mut PassProfile,
) -> Result<()> {
    let queue = programs.queue;
    let launches: Vec<&RecordedLaunch> = launches.iter().copied().filter(|launch| launch.can_replay()).collect();
    let first = *launches.first().ok_or_else(|| Error::system("its buffers are too large to copy"))?;
    let program = programs.get(Replayer::request(first, programs.queue.device(), Mode::Profile))?;
    let replayer = Replayer::new(queue, &program, first, timeout)?;
    let site_count = program.sites.all.len();
    let mut model = LaneModel::new(&program.sites);
    for launch in &launches {
        let items = launch.range.items();
        let sections = [(Section::Counts, 4 * COUNTER_COPIES * site_count), (Section::Costs, 4 * items)];
        let counted = replayer.replay(launch, replayer.log(launch), &sections)?;
        counted
            .read::<u32>(queue, Section::Counts, 0..COUNTER_COPIES * site_count)?
            .chunks(site_count)
            .for_each(|copy| model.add_runs(copy));
        let operations = counted.read::<u32>(queue, Section::Costs, 0..items)?;
        pass.operations += operations.iter().map(|count| u64::from(*count)).sum::<u64>();
        pass.cost.get_or_insert_with(|| cost::map(CostUnit::Operations, &operations, launch.range, frame));

        let mut log = counted.log.for_next_launch();
        let words = (2 * log.longest_stream as usize + HEADER_WORDS).min(MOST_WORDS_PER_LANE);
        let warps = launch.range.groups() * launch.range.group().iter().product::<usize>().div_ceil(LANES);
        let stride = warps.div_ceil((EVENT_WORDS / launches.len() / words / LANES).max(1));
        let sampled = warps.div_ceil(stride);
        log.event_words = words as i32;
        log.warp_stride = stride as i32;
        let recorded = replayer.replay(launch, log, &[(Section::Events, 4 * sampled * LANES * words)])?;
        let streams = recorded.read::<i32>(queue, Section::Events, 0..sampled * LANES * words)?;
        streams
            .chunks(LANES * words)
            .enumerate()
            .for_each(|(index, warp)| model.add_warp(warp.chunks(words), index <= sampled / 2));
    }
    pass.launches_counted = launches.len();
    pass.lines = model.lines();
    // Where the clock cannot be built in, the counted operations stay.
    if queue.device().is_nvidia()
        && let Ok(program) = programs.get(Replayer::request(first, programs.queue.device(), Mode::Clock))
    {
        let replayer = Replayer::new(queue, &program, first, timeout)?;
        let items = first.range.items();
        let cycles = replayer.replay(first, replayer.log(first), &[(Section::Costs, 4 * items)])?.read(
            queue,
            Section::Costs,
            0..items,
        )?;
        pass.cost = Some(cost::map(CostUnit::Cycles, &cycles, first.range, frame));
    }
    Ok(())
}
