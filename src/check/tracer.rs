//! Runs a checked launch again: to trace one work-item, to make a picture of a value, or to search for a work-item.

use super::checks::written_twice::writers;
use super::describe::Describer;
use super::events::HEADER_WORDS;
use super::grid::{global_id, group_number, item_number};
use super::instrument::{Condition, Mode};
use super::log::{Log, MOST_READS, Section};
use super::programs::Programs;
use super::runner::{Launcher, RunOptions, Timeout, run_plain};
use super::{Checked, Grid, Trace, trace_builder};
use crate::compute::{Buffer, Launch, Queue, Written};
use crate::error::Result;

/// Room for about 20,000 steps, and for the copies of local memory.
const EVENT_WORDS: usize = 3 << 17;
pub type WatchedBytes = [u8; 16];

pub enum WorkItem {
    /// By its global id.
    Id([usize; 3]),
    /// The writer of the first of these pixels of the grid that has one, or else the work-item at the first's position.
    Writer(Vec<usize>),
}

/// What one site gives to a variable, or to a `WATCH`, in every work-item.
pub struct Probe {
    pub site: usize,
    /// Which run of the site, counted from 0. `None` for the last.
    pub occurrence: Option<usize>,
    pub offset: usize,
}

#[derive(Default)]
pub struct TraceRequest {
    pub work_item: Option<WorkItem>,
    pub probe: Option<Probe>,
    /// Finds the first work-item for which it holds.
    pub condition: Option<Condition>,
    /// The launch's results are needed, and not only the trace.
    pub needs_results: bool,
}

impl TraceRequest {
    pub fn is_empty(&self) -> bool {
        self.work_item.is_none() && self.probe.is_none() && self.condition.is_none()
    }
}

#[derive(Default)]
pub struct Traced {
    /// `None` if the launch has no such work-item. Its `pixel` is in the launch's grid.
    pub trace: Option<Trace>,
    /// One for each pixel of the grid, if there was a probe.
    pub watched: Vec<WatchedBytes>,
    /// The global id for which the condition holds.
    pub found: Option<[usize; 3]>,
    /// Only in part, unless the request needs them.
    pub written: Written,
}

/// `checked` is of this launch, or of an earlier one of the same kernel. A kernel with no instrumented build only runs.
pub fn trace(
    programs: &mut Programs,
    launch: &Launch,
    checked: &Checked,
    request: TraceRequest,
    timeout: Timeout,
) -> Result<Traced> {
    let queue = programs.queue;
    let Some(checks) = &checked.kernel else {
        let written = if launch.needs_guards { Written::default() } else { run_plain(queue, launch, &[], timeout)? };
        return Ok(Traced { written, ..Traced::default() });
    };
    let runs_all = request.needs_results || request.probe.is_some() || request.condition.is_some();
    let program = match request.condition {
        Some(condition) => programs.for_launch(launch, Mode::Debug, Some(condition))?,
        None => checks.program.clone(),
    };
    let kernel = programs.kernel(&program, &launch.kernel, true)?;
    let grid = Grid::of(launch);
    let survey = checks.survey.borrow();
    let mut log = Log { allowed: survey.allowed.0, event_words: EVENT_WORDS as i32, ..Log::new(&program, launch) };
    let mut sections = Vec::new();
    let chosen = match &request.work_item {
        Some(work_item) => choose(queue, launch, checked.writers.as_ref().filter(|_| checked.grid == grid), work_item)?,
        None => None,
    };
    if let Some(chosen) = &chosen {
        log.traced = chosen.item;
        sections.extend([(Section::Events, 4 * EVENT_WORDS), (Section::Positions, 8 * MOST_READS)]);
    }
    if let Some(probe) = &request.probe {
        log.watched = probe.site as i32;
        log.watched_occurrence = probe.occurrence.map_or(-1, |occurrence| occurrence as i32);
        log.watched_offset = probe.offset as i32;
        sections.push((Section::Watch, size_of::<WatchedBytes>() * grid.size.area()));
    }
    let is_alone = !runs_all && survey.has_independent_groups(launch);
    let group = chosen.as_ref().filter(|_| is_alone).map(|chosen| group_number(launch.range, chosen.item));
    let options = RunOptions { sections: &sections, group, ..RunOptions::default() };
    let run = Launcher { kernel: &kernel, queue, timeout }.launch(launch, &log, options)?;
    let (range, log) = (launch.range, &run.log);
    let read_trace = |Chosen { item, second_writer, pixel }| -> Result<Trace> {
        let length = run.read::<i32>(queue, Section::Events, 0..1)?[0] as usize;
        let stream = run.read(queue, Section::Events, 0..length.clamp(HEADER_WORDS, EVENT_WORDS))?;
        let (x, y) = grid.position(pixel);
        Ok(Trace {
            kernel: launch.kernel.clone(),
            range,
            pixel: [x as i32, y as i32],
            global_id: global_id(range, item),
            second_writer: second_writer.map(|item| global_id(range, item)),
            reads: run.read(queue, Section::Positions, 0..(log.reads as usize).min(MOST_READS))?,
            read_count: log.reads as usize,
            printed: String::new(),
            race_note: None,
            execution: trace_builder::build(&Describer { sites: &program.sites, launch, log }, &stream),
        })
    };
    Ok(Traced {
        trace: chosen.map(read_trace).transpose()?,
        watched: run.read(queue, Section::Watch, 0..request.probe.map_or(0, |_| grid.size.area()))?,
        found: (log.found != i32::MAX).then(|| global_id(range, log.found)),
        written: run.written,
    })
}

/// Work-items are given by their numbers.
struct Chosen {
    item: i32,
    second_writer: Option<i32>,
    pixel: usize,
}

fn choose(queue: &Queue, launch: &Launch, planes: Option<&Buffer>, wanted: &WorkItem) -> Result<Option<Chosen>> {
    let (range, grid) = (launch.range, Grid::of(launch));
    let with_id = |id, pixel| item_number(range, id).map(|item| Chosen { item, second_writer: None, pixel });
    let pixels = match wanted {
        WorkItem::Id(id) => {
            return Ok(item_number(range, *id).and_then(|_| with_id(*id, grid.pixel_of_item(range, *id))));
        }
        WorkItem::Writer(pixels) => pixels,
    };
    for (planes, &pixel) in pixels.iter().filter_map(|pixel| planes.zip(Some(pixel))) {
        if let [Some(item), second_writer] = writers(queue, planes, grid, pixel)? {
            return Ok(Some(Chosen { item, second_writer, pixel }));
        }
    }
    Ok(pixels.first().and_then(|&pixel| with_id(grid.item_at(range, pixel), pixel)))
}
