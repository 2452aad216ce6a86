//! Runs a checked launch again: to trace one work-item, to make a picture of a value, to search for work-items, or to
//! find the writers of some bytes.

use std::ops::Range;
use std::rc::Rc;

use super::checks::written_twice::writers;
use super::describe::Describer;
use super::events::HEADER_WORDS;
use super::grid::{global_id, group_number, item_number};
use super::instrument::{Mode, TYPED_WATCH, Typed};
use super::log::{Log, MOST_READS, Section};
use super::programs::{InstrumentedKernel, Programs};
use super::runner::{Completed, Launcher, RunOptions, Timeout, run_plain};
use super::trace::{Access, Address, Execution, Write};
use super::{Checked, Grid, Stretch, Trace, Value, trace_builder};
use crate::compute::{Launch, Queue, Written};
use crate::error::{Error, Result};

/// The words of a stream. The first has room for about 20,000 steps, and each is tried if the one before was too short.
const STREAM_WORDS: [usize; 4] = [3 << 17, 3 << 21, 3 << 25, 3 << 27];

pub type WatchedBytes = [u8; 16];

/// What one site gives to a variable, or to a `WATCH`, in every work-item.
pub struct Probe {
    pub site: usize,
    /// Which run of the site, counted from 0. `None` for the last.
    pub occurrence: Option<usize>,
    pub offset: usize,
}

/// A work-item at a pixel of the launch's grid.
#[derive(Clone, Copy)]
pub struct WorkItem {
    pub global_id: [usize; 3],
    pub pixel: usize,
    second_writer: Option<i32>,
}

impl WorkItem {
    /// `None` if the launch has no such work-item.
    pub fn with_id(launch: &Launch, global_id: [usize; 3]) -> Option<Self> {
        item_number(launch.range, global_id)?;
        Some(Self { global_id, pixel: Grid::of(launch).pixel_of_item(launch.range, global_id), second_writer: None })
    }

    /// The writer of the first of these pixels that has one, or else the work-item at the first's position.
    pub fn of_pixels(queue: &Queue, launch: &Launch, checked: &Checked, pixels: &[usize]) -> Result<Option<Self>> {
        let grid = Grid::of(launch);
        let planes = checked.writers.as_ref().filter(|_| checked.grid == grid);
        for (planes, &pixel) in pixels.iter().filter_map(|pixel| planes.zip(Some(pixel))) {
            if let [Some(item), second_writer] = writers(queue, planes, grid, pixel)? {
                return Ok(Some(Self { global_id: global_id(launch.range, item), pixel, second_writer }));
            }
        }
        let at_pixel =
            |&pixel: &usize| Some(Self { pixel, ..Self::with_id(launch, grid.item_at(launch.range, pixel))? });
        Ok(pixels.first().and_then(at_pixel))
    }
}

/// Runs a launch for its results alone. `checked` is of this launch, or of an earlier one of the same kernel.
pub fn results(programs: &mut Programs, launch: &Launch, checked: &Checked, timeout: Timeout) -> Result<Written> {
    match Tracer::new(programs, launch, checked, None, timeout)? {
        Some(tracer) => Ok(tracer.run(&tracer.log(), RunOptions::default())?.written),
        None if launch.needs_guards => Ok(Written::default()),
        None => run_plain(programs.queue, launch, &[], timeout),
    }
}

pub struct Tracer<'a> {
    queue: &'a Queue,
    launch: &'a Launch,
    /// The build with the checks, which has surveyed the kernel, and the one that records.
    checks: Rc<InstrumentedKernel>,
    kernel: Rc<InstrumentedKernel>,
    timeout: Timeout<'a>,
}

/// The events of one work-item.
struct Recording {
    run: Completed,
    stream: Vec<i32>,
}

impl<'a> Tracer<'a> {
    /// `checked` is as for [`results`]. `None` if the kernel has no instrumented build.
    pub fn new<'queue: 'a>(
        programs: &mut Programs<'queue>,
        launch: &'a Launch,
        checked: &Checked,
        typed: Option<Typed>,
        timeout: Timeout<'a>,
    ) -> Result<Option<Self>> {
        let Some(checks) = checked.kernel.clone() else { return Ok(None) };
        let program = programs.for_launch(launch, Mode::Debug, typed)?;
        let kernel = programs.kernel(&program, &launch.kernel, true)?;
        Ok(Some(Self { queue: programs.queue, launch, checks, kernel, timeout }))
    }

    fn log(&self) -> Box<Log> {
        Box::new(Log { allowed: self.checks.survey.borrow().allowed.0, ..Log::new(&self.kernel.program, self.launch) })
    }

    fn run(&self, log: &Log, options: RunOptions) -> Result<Completed> {
        Launcher { kernel: &self.kernel, queue: self.queue, timeout: self.timeout }.launch(self.launch, log, options)
    }

    fn describer<'b>(&'b self, run: &'b Completed) -> Describer<'b> {
        Describer { sites: &self.kernel.program.sites, launch: self.launch, log: &run.log }
    }

    /// The sizes of stream that the device has room for.
    fn stream_sizes(&self) -> impl Iterator<Item = usize> {
        let most = (self.queue.device().max_buffer_bytes / 8) as usize;
        STREAM_WORDS.into_iter().filter(move |words| *words <= most.max(STREAM_WORDS[0]))
    }

    /// `sought` are the sorted keys of the bytes whose writers are to follow the reads.
    fn record(&self, id: [usize; 3], words: usize, sought: &[i64], prints: bool, runs_all: bool) -> Result<Recording> {
        let range = self.launch.range;
        let mut log = self.log();
        log.traced = item_number(range, id).ok_or_else(|| Error::usage("the launch has no such work-item"))?;
        let group = group_number(range, log.traced);
        (log.traced_group, log.prints) = (group as i32, prints.into());
        (log.event_words, log.sought_keys) = (words as i32, sought.len() as i32);
        let sections =
            [&[(Section::Events, 4 * words), (Section::Positions, 8 * MOST_READS)][..], &writer_sections(sought)]
                .concat();
        let is_alone = !runs_all && self.checks.survey.borrow().has_independent_groups(self.launch);
        let run =
            self.run(&log, RunOptions { sought, group: is_alone.then_some(group), ..RunOptions::with(&sections) })?;
        let length = run.read::<i32>(self.queue, Section::Events, 0..1)?[0] as usize;
        let stream = run.read(self.queue, Section::Events, 0..length.clamp(HEADER_WORDS, words))?;
        Ok(Recording { run, stream })
    }

    /// Also gives what the launch has written, which is only a part of its results unless it `runs_all`.
    pub fn trace(&self, item: WorkItem, stretch: Stretch, prints: bool, runs_all: bool) -> Result<(Trace, Written)> {
        let attempt = |words, sought: &[i64], prints| -> Result<(Recording, Execution)> {
            let recording = self.record(item.global_id, words, sought, prints, runs_all)?;
            let execution = trace_builder::build(&self.describer(&recording.run), &recording.stream, stretch);
            Ok((recording, execution))
        };
        let mut words = STREAM_WORDS[0];
        let (mut recording, mut execution) = attempt(words, &[], prints)?;
        for larger in self.stream_sizes().skip(1) {
            // The second size costs little, and tells how long most loops are.
            let has_stretch = stretch.anchor.is_none_or(|_| execution.landing.is_some()) && words > STREAM_WORDS[0];
            if !execution.is_cut || has_stretch {
                break;
            }
            words = larger;
            (recording, execution) = attempt(words, &[], false)?;
        }
        let may_be_written = |address: &Address| match *address {
            Address::Memory { index, .. } => self.launch.may_write(index),
            Address::Region { .. } => true,
        };
        let sought = sorted_keys(execution.loads().filter_map(Access::first_address).filter(may_be_written));
        if !sought.is_empty() {
            // A writer's event takes less room than its read's.
            let room = self.stream_sizes().last().unwrap_or(words).min(2 * recording.stream.len()).max(words);
            (recording, execution) = attempt(room, &sought, false)?;
        }
        let (Recording { run, .. }, range) = (recording, self.launch.range);
        let (x, y) = Grid::of(self.launch).position(item.pixel);
        let trace = Trace {
            kernel: self.launch.kernel.clone(),
            range,
            pixel: [x as i32, y as i32],
            global_id: item.global_id,
            second_writer: item.second_writer.map(|item| global_id(range, item)),
            reads: run.read(self.queue, Section::Positions, 0..(run.log.reads as usize).min(MOST_READS))?,
            read_count: run.log.reads as usize,
            printed: String::new(),
            race_note: None,
            execution,
        };
        Ok((trace, run.written))
    }

    /// The site of the typed expression that this build watches.
    pub fn typed_site(&self) -> Result<usize> {
        let sites = &self.kernel.program.sites;
        let found = sites.watches().find(|&site| sites.all[site].text == TYPED_WATCH);
        found.ok_or_else(|| Error::usage("it is a constant, or is not evaluated"))
    }

    /// The values of the typed expression in one work-item, at some runs of its statement.
    pub fn typed_values(&self, id: [usize; 3], runs: Range<usize>) -> Result<Vec<Value>> {
        let (site, mut values) = (self.typed_site()?, Vec::new());
        for words in self.stream_sizes() {
            let Recording { run, stream } = self.record(id, words, &[], false, false)?;
            values = trace_builder::watched_values(&self.describer(&run), &stream, site, runs.clone());
            if values.len() == runs.len() || !trace_builder::is_cut(&stream) {
                break;
            }
        }
        Ok(values)
    }

    /// A value for each pixel of the grid.
    pub fn probe(&self, probe: &Probe) -> Result<Vec<WatchedBytes>> {
        let (mut log, area) = (self.log(), Grid::of(self.launch).size.area());
        log.watched = probe.site as i32;
        log.watched_occurrence = probe.occurrence.map_or(-1, |occurrence| occurrence as i32);
        log.watched_offset = probe.offset as i32;
        let run = self.run(&log, RunOptions::with(&[(Section::Watch, size_of::<WatchedBytes>() * area)]))?;
        run.read(self.queue, Section::Watch, 0..area)
    }

    fn word_of_each_item(&self, section: Section) -> Result<Vec<u32>> {
        let items = self.launch.range.items();
        self.run(&self.log(), RunOptions::with(&[(section, 4 * items)]))?.read(self.queue, section, 0..items)
    }

    /// The work-items for which the typed condition holds, in order: each one's index in the range, and the first run
    /// of the statement at which it does.
    pub fn matches(&self) -> Result<Vec<[u32; 2]>> {
        let all = (0..).zip(self.word_of_each_item(Section::Matches)?);
        Ok(all.filter_map(|(item, run)| Some([item, run.checked_sub(1)?])).collect())
    }

    /// For each work-item, a hash of the addresses that it writes.
    pub fn digests(&self) -> Result<Vec<u32>> {
        self.word_of_each_item(Section::Digests)
    }

    /// The launch's last write to each of these bytes of its memory.
    pub fn writers(&self, addresses: &[Address]) -> Result<Vec<Option<Write>>> {
        let sought = sorted_keys(addresses.iter().copied());
        let mut log = self.log();
        (log.sought_keys, log.traced_group) = (sought.len() as i32, -1);
        let run = self.run(&log, RunOptions { sought: &sought, ..RunOptions::with(&writer_sections(&sought)) })?;
        let found = run.read::<[i32; 4]>(self.queue, Section::Found, 0..sought.len())?;
        let writer = |address: &Address| {
            trace_builder::write(&self.describer(&run), found[sought.binary_search(&address.key()).ok()?])
        };
        Ok(addresses.iter().map(writer).collect())
    }
}

fn sorted_keys(addresses: impl Iterator<Item = Address>) -> Vec<i64> {
    let mut keys: Vec<i64> = addresses.map(Address::key).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

fn writer_sections(sought: &[i64]) -> [(Section, usize); 2] {
    [(Section::Sought, size_of_val(sought)), (Section::Found, 16 * sought.len())]
}
