//! Launches an instrumented build, so that it neither hangs nor faults its device.
//!
//! A GPU has no safe way to stop a kernel from outside, and OpenCL C has no clock. So loops get an allowance of turns,
//! and a launch that uses it up is repeated with more, until one finishes or has taken the whole time limit.

use std::time::{Duration, Instant};

use bytemuck::{Pod, Zeroable};

use super::instrument::{Depth, IDLE_WATCH, MARGIN_BYTES, instrument};
use super::report::Fault;
use crate::compute::{Buffer, Frame, Source};
use crate::error::{Error, Result};
use crate::filters::kernel_file::form::Form;
use crate::filters::kernel_file::pass::{Launcher, Passes};
use crate::filters::{Job, Run};

pub const TRACE_ROOM: usize = 4096;
/// Of one `int` a pixel, after the log.
const PLANES: usize = 10;
const FIRST_ALLOWANCE: [u32; 2] = [4, 1024];
const MOST_GROWTH: f64 = 8.0;

/// The mirror of `clscope_log`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Log {
    spare: [i32; 64],
    size: [i32; 2],
    sample_bytes: i32,
    lanes: i32,
    pub traced: i32,
    pub watched: i32,
    pub reads: i32,
    padding: [i32; 3],
    allowed: [u32; 2],
    spent: [u32; 2],
    stopped_item: i32,
    stopped_line: i32,
    first_item: [i32; 8],
    lines: [i32; 8],
    places: [[i32; 2]; 8],
    argument_bytes: [u64; 256],
    pub read_places: [[i32; 2]; TRACE_ROOM],
}

const _: () = assert!(size_of::<Log>().is_multiple_of(16), "the plane of float4 that follows must be aligned");

impl Log {
    pub fn new(launcher: &Launcher) -> Self {
        let layout = launcher.written;
        let mut log = Self {
            size: [layout.size.width as i32, layout.size.height as i32],
            sample_bytes: layout.sample.bytes() as i32,
            lanes: layout.lanes() as i32,
            watched: -1,
            allowed: FIRST_ALLOWANCE,
            first_item: [i32::MAX; 8],
            ..Self::zeroed()
        };
        log.argument_bytes.iter_mut().zip(launcher.argument_bytes()).for_each(|(to, bytes)| *to = bytes as u64);
        log
    }

    /// For a second launch, in which the lowest work-item with each fault tells of it.
    pub fn again(&self) -> Self {
        Self { reads: 0, spent: [0; 2], lines: [0; 8], ..*self }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.first_item[fault as usize] != i32::MAX
    }
}

/// How long one launch may take.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub limit: Duration,
    pub before_each_launch: &'a dyn Fn(),
}

/// A launch that ran to its end.
pub struct Attempt {
    pub log: Log,
    /// The log and its planes.
    pub notes: Buffer,
    /// With its margins, if it has any.
    pub output: Buffer,
}

pub fn margin_bytes(launcher: &Launcher) -> usize {
    if launcher.writes_an_image() { 0 } else { MARGIN_BYTES }
}

/// The ids of a work-item that `guard.h` has counted from 1.
pub fn ids(launcher: &Launcher, item: i32) -> [i32; 2] {
    let width = launcher.range()[0] as i32;
    [(item - 1) % width, (item - 1) / width]
}

pub fn pair([x, y]: [i32; 2]) -> String {
    format!("{x}, {y}")
}

/// How much more the next launch is allowed, when the last `took` so long. The steps end just beyond the limit, and the
/// one before is far below it, so that little time is spent twice.
fn growth(took: Duration, limit: Duration) -> f64 {
    let to_limit = 1.1 * limit.as_secs_f64() / took.as_secs_f64();
    if to_limit <= MOST_GROWTH { to_limit } else { (to_limit / 4.0).min(MOST_GROWTH) }
}

pub struct Guarded {
    pub passes: Passes,
    /// Each `WATCH`'s expression and line.
    pub watches: Vec<(String, usize)>,
    pub source: Source,
    depth: Depth,
}

impl Guarded {
    pub fn new(job: &Job, source: &Source, form: &Form, depth: Depth) -> Result<Self> {
        let found = instrument(&source.text, form, depth);
        let header = match depth {
            Depth::Traces => Source::built_in("debug.h")?.text,
            Depth::Guards => Source::built_in("guard.h")?.text + IDLE_WATCH,
        };
        let size_check = format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Log>());
        let whole = source.rewritten(found.text).with_preamble(&(header + &size_check + &found.macros));
        let passes = Passes::new(job, &whole.with_defines(&found.defines), form, 1)?;
        Ok(Self { passes, watches: found.watches, source: source.clone(), depth })
    }

    /// The output holds `filling` wherever the kernel leaves it alone.
    pub fn attempt(
        &self,
        run: &Run,
        launcher: &Launcher,
        frames: [&Frame; 2],
        (mut log, filling): (Log, u8),
        patience: Patience,
    ) -> Result<Attempt> {
        let queue = run.queue;
        let layout = launcher.written;
        let mut is_first = true;
        let planes = if self.depth == Depth::Traces { PLANES } else { 0 };
        let notes = queue.buffer(size_of::<Log>() + 4 * planes * layout.size.area())?;
        let output = Frame { layout, buffer: queue.buffer(layout.bytes() + 2 * margin_bytes(launcher))? };
        loop {
            queue.fill(&notes, 0)?;
            queue.fill(&output.buffer, filling)?;
            queue.copy(&queue.upload(&[log])?, &notes)?;
            (patience.before_each_launch)();
            let start = Instant::now();
            launcher.launch(run, frames, &output, Some(&notes))?;
            let after: Log = queue.read(&notes, 0..1)?[0];
            if after.stopped_item == 0 {
                return Ok(Attempt { log: after, notes, output: output.buffer });
            }
            // Some drivers compile at the first launch, so its time says nothing.
            let took = if std::mem::take(&mut is_first) { Duration::ZERO } else { start.elapsed() };
            if took >= patience.limit {
                let item = pair(ids(launcher, after.stopped_item));
                let seconds = patience.limit.as_secs_f64();
                let cause = format!("it hangs: after {seconds} s, work-item {item} is still in this loop");
                return Err(self.error_at(after.stopped_line, &cause));
            }
            // Only what was used grows, or an allowance that has never been timed could grow without bound.
            for (allowed, spent) in log.allowed.iter_mut().zip(after.spent) {
                *allowed = (*allowed).max((f64::from(spent) * growth(took, patience.limit)).ceil() as u32);
            }
        }
    }

    fn error_at(&self, line: i32, cause: &str) -> Error {
        Error::Compile(format!("{}: error: {cause}", self.source.place(line as usize)))
    }

    /// What the lowest work-item with a fault did, and at which line, by the log of a second launch.
    pub fn deed(launcher: &Launcher, log: &Log, fault: Fault) -> Option<(i32, String)> {
        let place @ [index, count] = log.places[fault as usize];
        let deed = match fault {
            _ if !log.has(fault) => return None,
            Fault::ReadOutside => format!("reads {}", pair(place)),
            Fault::WriteOutside | Fault::StrayStore => format!("writes {}", pair(place)),
            Fault::OutsideArray => format!("uses index {index}, outside 0 to {}", count - 1),
            Fault::NotFinite => "has one here".to_owned(),
            Fault::Unwritten | Fault::WrittenTwice => return None,
        };
        let item = pair(ids(launcher, log.first_item[fault as usize]));
        Some((log.lines[fault as usize], format!("work-item {item} {deed}")))
    }

    /// Runs every pass, and fails at the line where the plain build would hang or leave its memory.
    pub fn try_out(&self, run: &Run, original: &Frame, patience: Patience) -> Result<()> {
        let mut input = original.clone();
        for launcher in &self.passes.launchers {
            let attempt = |log| self.attempt(run, launcher, [&input, original], (log, 0), patience);
            let first = attempt(Log::new(launcher))?;
            if let Some(fault) = Fault::ALL.into_iter().find(|&fault| first.log.has(fault)) {
                let (line, deed) = Self::deed(launcher, &attempt(first.log.again())?.log, fault).unwrap_or_default();
                return Err(self.error_at(
                    line,
                    &format!("{fault}: {deed}. That could crash the device, so it runs only when debugged"),
                ));
            }
            let output = run.queue.frame(launcher.written)?;
            run.queue.copy_from(&first.output, margin_bytes(launcher), &output.buffer)?;
            input = launcher.finish.run(run.queue, &output)?;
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
