//! The guards that users' kernels run with on every frame, against bad accesses, endless loops and divergent barriers.
//!
//! A guarded build takes the place of each plain launch. All the launches of a frame share one small buffer of flags,
//! which is read beside the frame.

mod description;
mod detached;
mod flags;
mod messages;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use description::launch_description;
pub use detached::{DetachedGuards, DetachedRun, Judgement};
use flags::Flags;
pub(super) use flags::header;
pub use messages::is_bad_read;
use messages::{Extent, GuardedLaunch, Judge};

use super::instrument::{InstrumentRequest, Instrumented, Mode, SiteKind, Sites, why_not_instrumented};
pub use super::pacing::Allowance;
use super::pacing::Pacer;
use super::programs::with_room_for_hooks;
use super::runner::{LaunchEvent, Timeout};
use crate::compute::{
    Arg, Buffer, BuildError, BuildResult, Download, Downloader, Kernel, MemoryRef, NdRange, ProgramLoader, Queue,
    ToArg, loop_limit,
};
use crate::error::{Diagnostic, Error, Result};
use crate::lang::Source;

/// Accesses outside a buffer are moved to spare memory of at least this size.
const LEAST_SPARE_BYTES: usize = 1024;

#[derive(Clone)]
pub struct GuardRequest {
    /// The source of the plain kernels, with its defines.
    pub source: Arc<Source>,
    /// The kernels that will be launched. Empty for all.
    pub kernels: Vec<String>,
    /// The work-items in the largest work-group, or 0 if that has at most 256.
    pub largest_group: usize,
}

pub enum Verdict {
    /// The results are valid. The warnings are of bad reads and the like.
    Passed(Vec<Diagnostic>),
    /// A loop used up the allowance, so the results are not valid. [`Guards::run_to_end`] tells if it is endless.
    OutOfIterations,
}

/// What turns a guarded program's flags into words.
#[derive(serde::Serialize, serde::Deserialize)]
struct Legend {
    plain: Arc<Source>,
    sites: Sites,
    /// The names of each kernel's parameters.
    parameters: Vec<Vec<String>>,
}

struct GuardedProgram {
    legend: Legend,
    kernels: Vec<Kernel>,
}

/// The launches of one frame, and their flags on the way to the host.
struct Pending {
    launches: Vec<GuardedLaunch>,
    buffer: Buffer,
    flags: Download,
}

pub struct Guards {
    pub allowance: Allowance,
    /// As for a [`Pacer`].
    pub lets_slow_work_finish: bool,
    /// It comes before the downloader, whose memory it holds.
    pending: Option<Pending>,
    downloader: Downloader,
    /// The last frame's flags, if they are still all zero. Most frames then need no fill.
    clean_flags: Option<Buffer>,
    programs: Vec<GuardedProgram>,
    spare_bytes: usize,
    /// After so many iterations, this driver ends a work-item's loops.
    loop_limit: Option<i32>,
}

impl GuardedProgram {
    fn build(loader: &ProgramLoader, request: &GuardRequest) -> BuildResult<Self> {
        let plain = loader.load(&request.source)?;
        let is_wanted = |name: &String| request.kernels.is_empty() || request.kernels.contains(name);
        let signatures: Vec<_> = plain.signatures().iter().filter(|(name, _)| is_wanted(name)).collect();
        let kernels: Vec<String> = signatures.iter().map(|(name, _)| name.clone()).collect();
        let source = with_room_for_hooks((*request.source).clone(), loader.queue.device(), request.largest_group);
        let wanted = InstrumentRequest { source, kernels, mode: Mode::Guards, typed: None };
        let instrumented = match Instrumented::build(loader, &loader.queue.device().clang(), &wanted) {
            Err(BuildError::Failed(cause)) => return Err(Error::system(why_not_instrumented(&cause)).into()),
            built => built?,
        };
        if let Some(site) = instrumented.sites.skipped.first() {
            return Err(Error::system(format!("{}: {}", instrumented.sites.places[site.place], site.reason)).into());
        }
        let program = loader.load(&instrumented.source)?;
        let parameters = signatures.iter().map(|(_, all)| all.iter().map(|one| one.name.clone()).collect()).collect();
        Ok(Self {
            legend: Legend { plain: request.source.clone(), sites: instrumented.sites, parameters },
            kernels: wanted.kernels.iter().map(|name| program.kernel(name)).collect::<Result<_>>()?,
        })
    }

    /// The size of the memory to which its accesses outside a buffer are moved.
    fn spare_bytes(&self) -> usize {
        let sizes = self.legend.sites.all.iter().filter_map(|site| match &site.kind {
            SiteKind::Access { data_type, .. } => data_type.bytes(),
            _ => None,
        });
        sizes.fold(LEAST_SPARE_BYTES, usize::max).next_multiple_of(LEAST_SPARE_BYTES)
    }

    /// The index of the guarded build of a plain `kernel`. A program is cached by its text, whatever its files' names.
    fn find(&self, kernel: &Kernel) -> Option<usize> {
        let plain = &self.legend.plain;
        let is_same = Arc::ptr_eq(plain, &kernel.source)
            || (plain.text == kernel.source.text && plain.options == kernel.source.options);
        self.kernels.iter().position(|guarded| is_same && guarded.name == kernel.name)
    }
}

/// Enqueues some work-groups of a guarded launch, or all if the range is empty.
type Enqueue<'a> = &'a dyn Fn(Range<usize>) -> Result<()>;

impl Guards {
    /// Waits for Clang and the driver's compiler. It fails if any site of the kernels cannot be guarded.
    pub fn new(queue: &Queue, requests: &[GuardRequest]) -> Result<Self> {
        ProgramLoader::blocking(queue, |loader| {
            let programs = requests.iter().map(|request| GuardedProgram::build(loader, request));
            let programs = programs.collect::<BuildResult<Vec<_>>>()?;
            Ok(Self {
                allowance: Allowance::default(),
                lets_slow_work_finish: false,
                pending: None,
                clean_flags: None,
                downloader: Downloader::new(&queue.context)?,
                spare_bytes: programs.iter().map(GuardedProgram::spare_bytes).fold(LEAST_SPARE_BYTES, usize::max),
                programs,
                loop_limit: loop_limit(loader)?,
            })
        })
    }

    /// Does `work` with each plain launch replaced by its guarded build, which `submit` enqueues.
    fn intercept<T>(
        &self,
        queue: &Queue,
        flags: &Buffer,
        submit: &mut dyn FnMut(&GuardedLaunch, Enqueue) -> Result<()>,
        work: impl FnOnce() -> T,
    ) -> (T, Vec<GuardedLaunch>) {
        let mut launches = Vec::new();
        let mut interceptor = |kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]| {
            let mut found = self.programs.iter().enumerate();
            let Some((program, index)) = found.find_map(|(at, program)| Some((at, program.find(kernel)?))) else {
                return queue.launch(kernel, range, args);
            };
            let launch = GuardedLaunch {
                program,
                kernel: index,
                range,
                arguments: args.iter().map(|arg| Extent::of(*arg)).collect(),
            };
            let number = launches.len() + 1;
            let enqueue = |groups: Range<usize>| {
                // Only all the work-groups together can be left to the driver.
                let is_whole = groups.is_empty() || groups.len() == range.groups();
                let (range, groups) =
                    if is_whole && range.is_group_free { (range, 0..0) } else { (range.with_fixed_group(), groups) };
                let description = self.describe(&launch, number, groups);
                let hidden: [&dyn ToArg; 2] = [flags, &Arg::<MemoryRef>::Bytes(description)];
                queue.launch(&self.programs[program].kernels[index], range, &[&hidden, args].concat())
            };
            submit(&launch, &enqueue)?;
            launches.push(launch);
            Ok(())
        };
        (queue.intercepted(&mut interceptor, work), launches)
    }

    fn describe(&self, launch: &GuardedLaunch, number: usize, groups: Range<usize>) -> Vec<u8> {
        let sizes: Vec<u64> = launch.arguments.iter().map(|extent| extent.size).collect();
        let regions = self.programs[launch.program].legend.sites.argument_regions;
        launch_description(number as u32, [groups.start as u32, groups.end as u32], self.allowance.0, &sizes, regions)
    }

    fn judge<'a>(&'a self, launches: &'a [GuardedLaunch], flags: &'a Flags) -> Judge<'a> {
        let legends = self.programs.iter().map(|program| &program.legend).collect();
        Judge { legends, loop_limit: self.loop_limit, launches, flags }
    }

    fn zeroed_flags(&self, queue: &Queue) -> Result<Buffer> {
        queue.zeros(size_of::<Flags>() + self.spare_bytes)
    }

    /// Does `work` with the guards, and waits for nothing. [`Self::verdict`] says whether its results are valid.
    pub fn run<T>(&mut self, queue: &Queue, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.pending = None;
        let buffer = self.clean_flags.take().map_or_else(|| self.zeroed_flags(queue), Ok)?;
        let (result, launches) = self.intercept(queue, &buffer, &mut |_, enqueue| enqueue(0..0), work);
        if !launches.is_empty() {
            let flags = self.downloader.start(queue, buffer.clone())?;
            self.pending = Some(Pending { launches, buffer, flags });
        }
        result
    }

    /// Judges the last [`Self::run`], once the device has finished it. A bad store is an error.
    pub fn verdict(&mut self) -> Result<Verdict> {
        let Some(Pending { launches, buffer, flags }) = self.pending.take() else {
            return Ok(Verdict::Passed(Vec::new()));
        };
        let bytes = flags.wait()?;
        self.clean_flags = bytes.iter().all(|byte| *byte == 0).then_some(buffer);
        let flags: Flags = bytemuck::pod_read_unaligned(&bytes[..size_of::<Flags>()]);
        if flags.stopped_item != 0 {
            return Ok(Verdict::OutOfIterations);
        }
        self.judge(&launches, &flags).warnings().map(Verdict::Passed)
    }

    /// Repeats `work` with a growing allowance until no loop is cut short, and keeps that allowance.
    pub fn run_to_end<T>(
        &mut self,
        queue: &Queue,
        timeout: Timeout,
        mut work: impl FnMut() -> Result<T>,
    ) -> Result<(T, Vec<Diagnostic>)> {
        let mut pacer = Pacer::new(queue, timeout.limit);
        pacer.lets_slow_work_finish = self.lets_slow_work_finish;
        loop {
            let buffer = self.zeroed_flags(queue)?;
            let read = || Ok::<Flags, Error>(queue.read(&buffer, 0..1)?[0]);
            let mut is_whole = true;
            let mut submit = |launch: &GuardedLaunch, enqueue: Enqueue| {
                if is_whole {
                    is_whole = pacer.submit(launch.range.groups(), enqueue, || Ok(read()?.stopped_item != 0))?;
                }
                Ok(())
            };
            (timeout.on_launch)(LaunchEvent::StartingChecked);
            let (result, launches) = self.intercept(queue, &buffer, &mut submit, &mut work);
            let flags = read()?;
            let judge = self.judge(&launches, &flags);
            if let Some(stopped) = judge.stopped_loop() {
                pacer.retry(&mut self.allowance, stopped)?;
                continue;
            }
            (timeout.on_launch)(LaunchEvent::Completed);
            let warnings = judge.warnings()?;
            // The next frame may need a little more.
            self.allowance.grow(flags.spent, 2.0);
            return Ok((result?, warnings));
        }
    }
}
