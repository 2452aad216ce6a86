//! Launches an instrumented kernel with its log, at the [pace](super::pacing) that keeps it from hanging.

use std::ops::Range;
use std::time::Duration;

use bytemuck::Pod;

use super::grid::global_id;
use super::instrument::{SiteKind, SiteNumber};
use super::log::{Log, Region, Section, Sections};
use super::pacing::{Allowance, Pacer, StoppedLoop};
use super::programs::InstrumentedKernel;
use crate::compute::{Arg, Buffer, Launch, MemoryRef, ParameterKind, Queue, ToArg, Written, arg_refs};
use crate::error::Result;
use crate::lang::{IDLE_WATCH, Rewriter};

const SECTION_ALIGNMENT: usize = 128;
/// For each work-group, as in `barriers.h` and `copies.h`.
const VOTE_BYTES: usize = 16;
const PROPOSAL_BYTES: usize = 96;

#[derive(Clone, Copy)]
pub enum LaunchEvent {
    Starting,
    /// The same for a launch whose loops all have guards, and so cannot hang. If it takes too long, it is only slow.
    StartingChecked,
    /// No loop was cut short.
    Completed,
}

/// How long one launch may take, and who is told of launches.
#[derive(Clone, Copy)]
pub struct Timeout<'a> {
    pub limit: Duration,
    pub on_launch: &'a dyn Fn(LaunchEvent),
}

impl Timeout<'_> {
    /// Does `work`, which enqueues a launch of a plain build, and waits for that.
    pub fn announced<T>(&self, queue: &Queue, work: impl FnOnce() -> Result<T>) -> Result<T> {
        (self.on_launch)(LaunchEvent::Starting);
        let result = work().and_then(|result| queue.finish().map(|()| result));
        (self.on_launch)(LaunchEvent::Completed);
        result
    }
}

/// Runs a launch as it is, on copies of its memory. Only the worker's watchdog can stop it.
pub fn run_plain(queue: &Queue, launch: &Launch, fills: &[Option<u8>], timeout: Timeout) -> Result<Written> {
    let mut code = Rewriter::new(&launch.source.text);
    code.guard_printf("0");
    let source = launch.source.rewritten(code.finish());
    let source = if source.text.contains("WATCH") { source.with_preamble(IDLE_WATCH) } else { source };
    let kernel = queue.context.program(&source)?.kernel(&launch.kernel)?;
    timeout.announced(queue, || launch.run(queue, &kernel, fills))
}

/// A launch that ran to its end, unless it was to [give up](RunOptions::gives_up).
pub struct Completed {
    pub log: Box<Log>,
    buffer: Buffer,
    pub written: Written,
    /// The time of all its parts together.
    pub took: Duration,
}

impl Completed {
    /// Some of a section's values.
    pub fn read<V: Pod>(&self, queue: &Queue, section: Section, values: Range<usize>) -> Result<Vec<V>> {
        let start = self.log.sections.0[section as usize] as usize / size_of::<V>();
        queue.read(&self.buffer, start + values.start..start + values.end)
    }

    /// A copy of some of a section's bytes, which does not keep the whole log on the device.
    pub fn section(&self, queue: &Queue, section: Section, bytes: Range<usize>) -> Result<Buffer> {
        let copy = queue.buffer(bytes.len())?;
        queue.copy_at(&self.buffer, self.log.sections.0[section as usize] as usize + bytes.start, &copy, 0)?;
        Ok(copy)
    }
}

/// The debugger's build takes a sampler as a number, which `clscope_sampler` decodes.
fn for_parameter(arg: Arg<MemoryRef>, parameter: ParameterKind) -> Arg<MemoryRef> {
    match (arg, parameter) {
        (Arg::Sampler(state), ParameterKind::Value) => {
            let code = 4 * state.addressing as i32 + 2 * i32::from(state.is_linear) + i32::from(state.is_normalized);
            Arg::Bytes(code.to_le_bytes().to_vec())
        }
        (arg, _) => arg,
    }
}

#[derive(Default)]
pub struct RunOptions<'a> {
    /// Each with its bytes. They begin as zeros.
    pub sections: &'a [(Section, usize)],
    /// Contents for [`Section::Maps`], each with its offset there.
    pub maps: &'a [(usize, Buffer)],
    /// Contents for [`Section::Sought`].
    pub sought: &'a [i64],
    /// As for [`Launch::run`].
    pub fills: &'a [Option<u8>],
    /// The only work-group that is to run.
    pub group: Option<usize>,
    /// If a loop uses up its allowance, the run is not repeated with more.
    pub gives_up: bool,
}

impl<'a> RunOptions<'a> {
    pub fn with(sections: &'a [(Section, usize)]) -> Self {
        Self { sections, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub kernel: &'a InstrumentedKernel,
    pub queue: &'a Queue,
    pub timeout: Timeout<'a>,
}

impl Launcher<'_> {
    /// Runs on copies of the launch's memory.
    pub fn launch(&self, launch: &Launch, log: &Log, options: RunOptions) -> Result<Completed> {
        let (Self { queue, timeout, .. }, program, range) = (*self, &self.kernel.program, launch.range);
        let has_barriers = program.sites.all.iter().any(|site| matches!(site.kind, SiteKind::Barrier | SiteKind::Copy));
        let votes = has_barriers.then_some((Section::Votes, VOTE_BYTES * range.groups()));
        let proposals = program.features.has_copies.then_some((Section::Proposals, PROPOSAL_BYTES * range.groups()));
        let mut log = Box::new(Log { sections: Sections::default(), ..*log });
        let mut end = size_of::<Log>();
        for &(section, bytes) in options.sections.iter().chain(&votes).chain(&proposals) {
            end = end.next_multiple_of(SECTION_ALIGNMENT);
            log.sections.0[section as usize] = end as i64;
            end += bytes;
        }
        let buffer = queue.buffer(end.next_multiple_of(SECTION_ALIGNMENT))?;
        let used_bytes = std::mem::offset_of!(Log, regions) + program.sites.region_count().max(1) * size_of::<Region>();
        let groups = options.group.map_or(0..range.groups(), |group| group..group + 1);
        let mut pacer = Pacer::new(queue, timeout.limit);
        pacer.usual_group_time = self.kernel.group_time.get().filter(|_| log.group_stride == 1 && !options.gives_up);
        let starting =
            if program.sites.skipped.is_empty() { LaunchEvent::StartingChecked } else { LaunchEvent::Starting };
        loop {
            queue.fill(&buffer, 0)?;
            queue.write(&buffer, 0, &bytemuck::bytes_of(&*log)[..used_bytes])?;
            for (start, map) in options.maps {
                queue.copy_at(map, 0, &buffer, log.sections.0[Section::Maps as usize] as usize + start)?;
            }
            if !options.sought.is_empty() {
                let start = log.sections.0[Section::Sought as usize] as usize;
                queue.write(&buffer, start, bytemuck::cast_slice(options.sought))?;
            }
            (timeout.on_launch)(starting);
            let submit = |args: Vec<Arg<MemoryRef>>| self.submit(&mut pacer, launch, groups.clone(), &buffer, args);
            let written = launch.run_with(queue, options.fills, submit)?;
            let mut after = log.clone();
            queue.read_into(&buffer, 0, &mut bytemuck::bytes_of_mut(&mut *after)[..used_bytes])?;
            // Some drivers deliver `printf` output only here.
            queue.finish()?;
            if after.stopped_item == 0 || options.gives_up {
                (timeout.on_launch)(LaunchEvent::Completed);
                if options.group.is_none() && log.group_stride == 1 && after.stopped_item == 0 {
                    self.kernel.group_time.set(Some(pacer.took.div_f64(groups.len() as f64)));
                }
                return Ok(Completed { log: after, buffer, written, took: pacer.took });
            }
            let [x, y, _] = global_id(range, after.stopped_item);
            let location = program.sites.location(SiteNumber(after.stopped_site)).unwrap_or(program.source.location(1));
            let mut allowance = Allowance(log.allowed);
            pacer
                .retry(&mut allowance, StoppedLoop { location, work_item: [x as i32, y as i32], spent: after.spent })?;
            log.allowed = allowance.0;
        }
    }

    /// Runs the `groups`, unless a loop is cut short.
    fn submit(
        &self,
        pacer: &mut Pacer,
        launch: &Launch,
        groups: Range<usize>,
        log: &Buffer,
        args: Vec<Arg<MemoryRef>>,
    ) -> Result<()> {
        let (queue, kernel) = (self.queue, &self.kernel.kernel);
        let given = args.into_iter().zip(&kernel.parameters()[1..]).map(|(arg, kind)| for_parameter(arg, *kind));
        let args: Vec<_> = std::iter::once(log.value()).chain(given).collect();
        let enqueue = |part: Range<usize>| {
            // `spent` and `part`, which follow each other.
            let fields = [0, 0, (groups.start + part.start) as u32, (groups.start + part.end) as u32];
            queue.write(log, std::mem::offset_of!(Log, spent), bytemuck::bytes_of(&fields))?;
            queue.launch(kernel, launch.range.with_fixed_group(), &arg_refs(&args))
        };
        let stopped = std::mem::offset_of!(Log, stopped_item) / 4;
        let is_stopped = || Ok(queue.read::<i32>(log, stopped..stopped + 1)?[0] != 0);
        pacer.submit(groups.len(), enqueue, is_stopped).map(drop)
    }
}
