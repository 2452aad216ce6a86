//! Launches an instrumented kernel with its log, at the [pace](super::pacing) that keeps it from hanging.

use std::ops::Range;
use std::time::Duration;

use bytemuck::Pod;

use super::grid::global_id;
use super::instrument::{Instrumented, SiteKind, SiteNumber};
use super::log::{Log, Section, Sections};
use super::pacing::{Allowance, Pacer, StoppedLoop};
use crate::compute::{Arg, Buffer, Kernel, Launch, MemoryRef, ParameterKind, Queue, ToArg, Written, arg_refs};
use crate::error::Result;
use crate::lang::{IDLE_WATCH, Rewriter};

const SECTION_ALIGNMENT: usize = 128;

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

/// A launch that ran to its end.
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

#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub program: &'a Instrumented,
    pub queue: &'a Queue,
    pub timeout: Timeout<'a>,
}

impl Launcher<'_> {
    /// Runs on copies of the launch's memory. `sections` have their bytes, and `fills` are as for [`Launch::run`].
    pub fn launch(
        &self,
        launch: &Launch,
        mut log: Log,
        sections: &[(Section, usize)],
        fills: &[Option<u8>],
    ) -> Result<Completed> {
        let (Self { program, queue, timeout }, range) = (*self, launch.range);
        let kernel = queue.context.program(&program.source)?.kernel(&launch.kernel)?;
        let has_barriers = program.sites.all.iter().any(|site| site.kind == SiteKind::Barrier);
        let votes = has_barriers.then_some((Section::Votes, 16 * range.groups()));
        log.sections = Sections::default();
        let mut end = size_of::<Log>();
        for &(section, bytes) in sections.iter().chain(&votes) {
            end = end.next_multiple_of(SECTION_ALIGNMENT);
            log.sections.0[section as usize] = end as i64;
            end += bytes;
        }
        let buffer = queue.buffer(end.next_multiple_of(SECTION_ALIGNMENT))?;
        let mut pacer = Pacer::new(queue, timeout.limit);
        let starting =
            if program.sites.skipped.is_empty() { LaunchEvent::StartingChecked } else { LaunchEvent::Starting };
        loop {
            queue.fill(&buffer, 0)?;
            queue.copy(&queue.upload(std::slice::from_ref(&log))?, &buffer)?;
            (timeout.on_launch)(starting);
            let written =
                launch.run_with(queue, fills, |args| self.submit(&mut pacer, &kernel, launch, &buffer, args))?;
            let after: Box<Log> = Box::new(queue.read(&buffer, 0..1)?[0]);
            // Some drivers deliver `printf` output only here.
            queue.finish()?;
            if after.stopped_item == 0 {
                (timeout.on_launch)(LaunchEvent::Completed);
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

    /// Runs the whole range, unless a loop is cut short.
    fn submit(
        &self,
        pacer: &mut Pacer,
        kernel: &Kernel,
        launch: &Launch,
        log: &Buffer,
        args: Vec<Arg<MemoryRef>>,
    ) -> Result<()> {
        let queue = self.queue;
        let given = args.into_iter().zip(&kernel.parameters()[1..]).map(|(arg, kind)| for_parameter(arg, *kind));
        let args: Vec<_> = std::iter::once(log.value()).chain(given).collect();
        let enqueue = |groups: Range<usize>| {
            // `spent` and `part`, which follow each other.
            let fields = queue.upload(&[0, 0, groups.start as u32, groups.end as u32])?;
            queue.copy_at(&fields, 0, log, std::mem::offset_of!(Log, spent))?;
            queue.launch(kernel, launch.range, &arg_refs(&args))
        };
        let stopped = std::mem::offset_of!(Log, stopped_item) / 4;
        let is_stopped = || Ok(queue.read::<i32>(log, stopped..stopped + 1)?[0] != 0);
        pacer.submit(launch.range.groups(), enqueue, is_stopped).map(drop)
    }
}
