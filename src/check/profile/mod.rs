//! Where a kernel's time goes, line by line.
//!
//! Each launch runs twice with hooks: once to count, and once to record the accesses of some warps.

mod advice;
mod cost;
mod lanes;
mod report;

use std::time::Duration;

pub use lanes::{BANKS, SECTOR_BYTES};
pub use report::{AccessPattern, CostMap, CostUnit, LineProfile, PassProfile, Profile};

use super::Grid;
use super::events::HEADER_WORDS;
use super::instrument::Mode;
use super::log::{COUNTER_COPIES, Log, Section};
use super::programs::Programs;
use super::runner::{Completed, Launcher, RunOptions, Timeout};
use crate::compute::{Launch, Queue};
use crate::error::{Error, Result};
use lanes::LaneModel;

/// For the streams of all sampled warps, and the fewest warps that must fit in those.
const EVENT_WORDS: usize = 1 << 23;
const LEAST_WARPS: usize = 4;
/// A CPU has no warps, so the model there is of the commonest GPUs.
const USUAL_LANES: usize = 32;
/// The first sample has so many work-groups, and each further one up to so many times more.
const SAMPLE_GROWTH: usize = 16;
/// The share of the time limit that one counting run should stay within.
const COUNTING_SHARE: f64 = 0.25;
const LONGEST_COUNTING: Duration = Duration::from_secs(5);

/// `launches` are of one kernel. With those that were not kept there were `count`, which took `seconds`.
pub fn profile(
    programs: &mut Programs,
    launches: &[Launch],
    (count, seconds): (usize, f64),
    timeout: Timeout,
) -> Result<PassProfile> {
    let first = &launches[0];
    let mut pass = PassProfile {
        kernel: first.kernel.clone(),
        range: first.range,
        warp_lanes: warp_lanes(programs.queue, first)?,
        launches: count,
        seconds,
        compiled: programs.queue.context.compiled_kernel(&first.source, &first.kernel)?,
        launches_counted: 0,
        group_stride: 1,
        operations: 0,
        texel_bytes: 0.0,
        lines: Vec::new(),
        no_lines: None,
        cost: None,
    };
    match count_lines(programs, launches, timeout, &mut pass) {
        Err(error @ (Error::Kernel(_) | Error::OpenCl(_))) => return Err(error),
        counted => pass.no_lines = counted.err().map(|error| error.to_string()),
    }
    Ok(pass)
}

fn warp_lanes(queue: &Queue, launch: &Launch) -> Result<usize> {
    let device = queue.device();
    let preferred = queue.context.program(&launch.source)?.kernel(&launch.kernel)?.group_multiple;
    let lanes = device.warp_lanes().unwrap_or(if device.is_cpu() { USUAL_LANES } else { preferred });
    Ok(if (2..=128).contains(&lanes) { lanes } else { USUAL_LANES })
}

/// Counts all work-groups if the time allows, and otherwise an even sample of them.
fn count_sample(launcher: Launcher, launch: &Launch) -> Result<Completed> {
    let range = launch.range;
    let counters = COUNTER_COPIES * launcher.kernel.program.sites.all.len();
    let sections = [(Section::Counts, 4 * counters), (Section::Costs, 4 * range.items())];
    let budget = launcher.timeout.limit.mul_f64(COUNTING_SHARE).min(LONGEST_COUNTING);
    // A stride that shares a factor with the groups in a row would sample only some columns.
    let across = range.global()[0] / range.group()[0];
    let is_coprime =
        |stride: &usize| (2..=across).all(|factor| !stride.is_multiple_of(factor) || !across.is_multiple_of(factor));
    let mut log = Log::new(&launcher.kernel.program, launch);
    let mut stride = (range.groups() / SAMPLE_GROWTH).max(1);
    let mut is_first = true;
    loop {
        stride = (stride..).find(is_coprime).unwrap_or(stride);
        log.group_stride = stride as u32;
        let counted = launcher.launch(launch, &log, RunOptions::with(&sections))?;
        let growth = budget.div_duration_f64(counted.took).min(SAMPLE_GROWTH as f64);
        // The first run's time may include the compiler's, so it is repeated before it is believed.
        if stride == 1 || (growth < 2.0 && !is_first) {
            return Ok(counted);
        }
        is_first = false;
        let growth = growth.max(1.0);
        let [longest, all] = counted.log.allowed;
        log.allowed = [longest, all.max((2.0 * growth * f64::from(counted.log.spent[1])) as u32)];
        let next = (stride as f64 / growth) as usize;
        stride = (1..=next).rfind(is_coprime).unwrap_or(1);
    }
}

fn count_lines(programs: &mut Programs, launches: &[Launch], timeout: Timeout, pass: &mut PassProfile) -> Result<()> {
    let (queue, first) = (programs.queue, &launches[0]);
    let program = programs.for_launch(first, Mode::Profile, None)?;
    let kernel = programs.kernel(&program, &first.kernel, false)?;
    let (launcher, lanes) = (Launcher { kernel: &kernel, queue, timeout }, pass.warp_lanes);
    let site_count = program.sites.all.len();
    let mut model = LaneModel::new(&program.sites, lanes);
    for launch in launches {
        let range = launch.range;
        let counted = count_sample(launcher, launch)?;
        let group_stride = counted.log.group_stride as usize;
        let groups = range.groups().div_ceil(group_stride);
        let counts = counted.read::<u32>(queue, Section::Counts, 0..COUNTER_COPIES * site_count)?;
        model.add_runs(&counts, range.groups() as f64 / groups as f64);
        let mut operations = counted.read::<u32>(queue, Section::Costs, 0..range.items())?;
        cost::spread(&mut operations, range, group_stride);
        pass.group_stride = pass.group_stride.max(group_stride);
        pass.operations += operations.iter().map(|count| u64::from(*count)).sum::<u64>();
        pass.cost.get_or_insert_with(|| cost::map(CostUnit::Operations, &operations, range, Grid::of(launch).size));

        let mut log = counted.log.for_next_launch();
        let words = (2 * log.longest_stream as usize + HEADER_WORDS).min(EVENT_WORDS / LEAST_WARPS / lanes);
        let warps = groups * range.group_items().div_ceil(lanes);
        let stride = warps.div_ceil((EVENT_WORDS / launches.len() / words / lanes).max(1));
        let sampled = warps.div_ceil(stride);
        log.event_words = words as i32;
        (log.warp_stride, log.warp_lanes) = (stride as i32, lanes as i32);
        let recorded =
            launcher.launch(launch, &log, RunOptions::with(&[(Section::Events, 4 * sampled * lanes * words)]))?;
        let streams = recorded.read::<i32>(queue, Section::Events, 0..sampled * lanes * words)?;
        for (index, warp) in streams.chunks(lanes * words).enumerate() {
            model.add_warp(warp.chunks(words), index <= sampled / 2);
        }
    }
    pass.launches_counted = launches.len();
    (pass.lines, pass.texel_bytes) = (model.lines(), model.texel_bytes());
    // Where the clock cannot be built in, the counted operations stay.
    if queue.device().quirks().has_clock
        && let Ok(program) = programs.for_launch(first, Mode::Clock, None)
    {
        let items = first.range.items();
        let kernel = programs.kernel(&program, &first.kernel, false)?;
        let launcher = Launcher { kernel: &kernel, queue, timeout };
        let timed =
            launcher.launch(first, &Log::new(&program, first), RunOptions::with(&[(Section::Costs, 4 * items)]))?;
        let cycles = timed.read(queue, Section::Costs, 0..items)?;
        pass.cost = Some(cost::map(CostUnit::Cycles, &cycles, first.range, Grid::of(first).size));
    }
    Ok(())
}
