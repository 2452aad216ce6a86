//! The runs of one launch with all checks, and what they leave.
//!
//! One run is enough if the shadow's layout suits the kernel, fits in memory, and nothing is found.

use super::footprint::{self, Footprint};
use super::instrument::Instrumented;
use super::log::{Agent, Log, Section};
use super::runner::{Completed, Launcher, RunOptions};
use super::sample_maps::{self, MapLayout};
use super::shadow::{self, ALL_CLASSES, MOST_CELL_WORDS, PLAIN_WRITES, Usage, WRITES};
use super::{Grid, programs::InstrumentedKernel};
use crate::compute::{Buffer, Initialised, Launch, Written};
use crate::error::Result;

pub struct Observation<'a> {
    launcher: Launcher<'a>,
    /// The log as it was before the first run, and what each run needs beside it.
    planned: Box<Log>,
    first_maps: Vec<(usize, Buffer)>,
    map_bytes: usize,
    /// True if one run covers the whole shadow.
    pub has_one_window: bool,
    pub log: Box<Log>,
    pub written: Written,
    /// For each pixel, a bit for each record of a fault. Empty if there is none.
    pub marks: Vec<u32>,
    /// The planes of `written_twice.h`.
    pub writers: Option<Buffer>,
    /// For each memory, its map, if it has one in which some sample is unwritten.
    pub incomplete: Vec<Option<Buffer>>,
    /// `None` unless they were asked for, and all stores are seen.
    pub footprints: Option<Vec<Footprint>>,
}

/// The sections that the race check needs with this log.
fn shadow_sections(log: &Log, program: &Instrumented, launch: &Launch) -> Vec<(Section, usize)> {
    let (range, features) = (launch.range, &program.features);
    let agents = range.items() * (1 + usize::from(features.has_sub_group_barriers)) + range.groups();
    let mut sections = vec![(Section::Shadow, 8 * (log.shadowed_words as usize + MOST_CELL_WORDS))];
    sections.extend(features.synchronises.then_some((Section::Agents, agents * size_of::<Agent>())));
    sections
}

impl<'a> Observation<'a> {
    pub fn new(launcher: Launcher<'a>, launch: &Launch, wants_footprints: bool) -> Result<Self> {
        let InstrumentedKernel { program, survey, .. } = launcher.kernel;
        let (queue, area) = (launcher.queue, Grid::of(launch).size.area());
        loop {
            let mut log = Box::new(Log { allowed: survey.borrow().allowed.0, ..Log::new(program, launch) });
            log.first_group_agent = launch.range.items() as u32 + 1;
            log.first_sub_group_agent = log.first_group_agent + launch.range.groups() as u32;
            let maps = sample_maps::plan(&mut log, program, launch);
            let windows = shadow::plan(&mut log, program, launch, &survey.borrow(), queue.device());
            [log.first_shadowed, log.shadowed_words] = windows[0];
            let mut observation = Self {
                launcher,
                planned: log.clone(),
                first_maps: maps.first_contents(queue, launch)?,
                map_bytes: maps.bytes,
                has_one_window: windows.len() == 1,
                log,
                written: Written::default(),
                marks: Vec::new(),
                writers: None,
                incomplete: vec![None; launch.memory.len()],
                footprints: None,
            };
            let writer_bytes = 4 * area * (1 + observation.log.claimed_lanes as usize);
            let mut sections = vec![(Section::Marks, 4 * area)];
            let has_writers = observation.log.claimed_lanes > 0;
            sections.extend(has_writers.then_some((Section::Writers, writer_bytes)));
            let has_footprints = wants_footprints && observation.log.misses_stores == 0;
            sections.extend(has_footprints.then(|| (Section::Touches, footprint::plan(&mut observation.log, launch))));
            let first = observation.run(launch, &observation.log, &sections, true)?;
            survey.borrow_mut().add(program, &first.log);
            if !shadow::was_enough(&first.log, program, launch) {
                continue;
            }
            observation.planned.allowed = first.log.allowed;
            observation.writers =
                has_writers.then(|| first.section(queue, Section::Writers, 0..writer_bytes)).transpose()?;
            observation.footprints =
                has_footprints.then(|| footprint::read(queue, &first, program, launch)).transpose()?;
            observation.keep_maps(launch, &first, &maps)?;
            observation.written = first.written.clone();
            observation.take(first, area)?;
            for &[first_shadowed, shadowed_words] in &windows[1..] {
                let log = Log { first_shadowed, shadowed_words, ..observation.log.for_next_launch() };
                observation.take(observation.run(launch, &log, &sections[..1], true)?, area)?;
            }
            return observation.with_lowest_examples(launch);
        }
    }

    pub fn program(&self) -> &'a Instrumented {
        &self.launcher.kernel.program
    }

    fn run(&self, launch: &Launch, log: &Log, sections: &[(Section, usize)], may_retry: bool) -> Result<Completed> {
        let sections =
            [sections, &[(Section::Maps, self.map_bytes)], &shadow_sections(log, self.program(), launch)].concat();
        let options =
            RunOptions { sections: &sections, maps: &self.first_maps, gives_up: !may_retry, ..RunOptions::default() };
        self.launcher.launch(launch, log, options)
    }

    fn keep_maps(&mut self, launch: &Launch, run: &Completed, maps: &MapLayout) -> Result<()> {
        let queue = self.launcher.queue;
        for &(index, start) in maps.starts.iter().filter(|(index, _)| launch.may_write(*index)) {
            let shape = &launch.memory[index].shape;
            let map = run.section(queue, Section::Maps, start..start + sample_maps::flags(shape))?;
            self.incomplete[index] = sample_maps::has_unwritten(queue, &map, shape)?.then_some(map);
        }
        Ok(())
    }

    fn take(&mut self, run: Completed, area: usize) -> Result<()> {
        if run.log.has_faults() {
            let marks = run.read::<u32>(self.launcher.queue, Section::Marks, 0..area)?;
            let earlier = std::mem::replace(&mut self.marks, marks);
            self.marks.iter_mut().zip(earlier).for_each(|(all, earlier)| *all |= earlier);
        }
        self.log = run.log;
        Ok(())
    }

    /// Whichever work-item came first has given each example. The lowest replaces it, so that reports repeat.
    fn with_lowest_examples(mut self, launch: &Launch) -> Result<Self> {
        if self.log.used_records().any(|(_, record)| record.item != record.lowest_item) {
            let [first_shadowed, shadowed_words] = [self.planned.first_shadowed, self.planned.shadowed_words];
            let again =
                self.run(launch, &Log { first_shadowed, shadowed_words, ..self.log.for_next_launch() }, &[], true)?;
            let used = self.log.records.iter_mut().zip(again.log.records).filter(|(record, _)| record.key != 0);
            used.for_each(|(record, lowest)| *record = lowest);
        }
        Ok(self)
    }

    /// The results of a run in which each memory with one of the `fills` begins as that byte.
    pub fn refilled(&self, launch: &Launch, fills: &[Option<u8>]) -> Result<Written> {
        let log = Log { shadowed_words: 0, ..*self.planned };
        let sections =
            [&[(Section::Maps, self.map_bytes)], &shadow_sections(&log, self.program(), launch)[..]].concat();
        Ok(self
            .launcher
            .launch(launch, &log, RunOptions { sections: &sections, fills, ..RunOptions::default() })?
            .written)
    }

    /// Runs `launch`, which has the shape of the observed one, with a changed log. Its loops get no more iterations.
    pub fn varied(&self, launch: &Launch, change: impl FnOnce(&mut Log)) -> Result<Completed> {
        let mut log = self.planned.clone();
        change(&mut log);
        self.run(launch, &log, &[], false)
    }

    pub fn usage(&self, launch: &Launch, memory: usize) -> Usage {
        Usage(launch.arguments_of(memory).fold(0, |all, at| all | self.log.regions[at].survey))
    }

    /// How much of a memory has a value after the launch.
    pub fn initialised(&self, launch: &Launch, memory: usize) -> Initialised {
        let usage = self.usage(launch, memory);
        match (&launch.memory[memory].initialised, &self.incomplete[memory]) {
            (before, _) if !launch.may_write(memory) => before.clone(),
            _ if self.log.misses_stores != 0 => Initialised::Fully,
            (before, _) if !usage.has(WRITES) => before.clone(),
            // Counters and sums begin at zero, also those that nothing is added to.
            (Initialised::Not { .. }, _) if usage.has(ALL_CLASSES & !PLAIN_WRITES) => Initialised::Fully,
            (Initialised::Fully, _) | (_, None) => Initialised::Fully,
            (_, Some(map)) => Initialised::Partly(map.clone()),
        }
    }
}
