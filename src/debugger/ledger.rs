//! The launches of one frame, in order, so that any of them can be run again by itself.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::launches::{DebuggedStage, PassRun, StageRun, Version, Visited};
use crate::capture::Located;
use crate::check::instrument::Typed;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::trace::{Anchor, Execution};
use crate::check::tracer::{self, Tracer, WorkItem};
use crate::check::{Checked, Stretch};
use crate::compute::{Launch, MemoryShape, NdRange, Queue, Written};
use crate::error::{Error, Result};
use crate::stage::StageInputs;

/// Launches are kept with their memory up to this share of the device's.
const KEPT_SHARE: u64 = 16;

#[derive(Clone)]
pub struct EntryMemory {
    pub name: String,
    pub shape: MemoryShape,
    pub bytes: usize,
    pub is_writable: bool,
    pub before: Version,
}

impl EntryMemory {
    pub fn is_unconverted(&self) -> bool {
        self.shape == self.before.shape
    }
}

#[derive(Clone)]
pub struct Entry {
    pub run: PassRun,
    pub kernel: String,
    pub range: NdRange,
    pub memory: Vec<EntryMemory>,
    /// The launch and its results, if there was room.
    pub kept: Option<(Launch, Written)>,
    /// Of its plain build, if that ran.
    pub seconds: Option<f64>,
    /// If its floats are widened, the distance from each in a buffer to its residual.
    pub residuals: Option<usize>,
}

impl Entry {
    pub fn new(run: PassRun, launch: &Launch, versions: Vec<Version>) -> Self {
        let memory = launch.memory.iter().zip(versions).enumerate().map(|(index, (memory, before))| EntryMemory {
            name: memory.name.clone(),
            shape: memory.shape.clone(),
            bytes: memory.contents.bytes(),
            is_writable: launch.may_write(index),
            before,
        });
        let (kernel, range) = (launch.kernel.clone(), launch.range);
        Self { run, kernel, range, memory: memory.collect(), kept: None, seconds: None, residuals: None }
    }

    /// Of its memory and its results.
    pub fn bytes(&self) -> usize {
        self.memory.iter().map(|memory| memory.bytes * (1 + usize::from(memory.is_writable))).sum()
    }
}

pub struct Ledger {
    stage: DebuggedStage,
    pub inputs: StageInputs,
    pub run: StageRun,
    pub entries: Vec<Entry>,
    /// The first launch of each pass that ran.
    pub first_launches: Vec<Option<Checked>>,
    pub captured: Option<Located>,
    /// Launches that were not kept, and have been made again since.
    remade: RefCell<BTreeMap<usize, Launch>>,
}

impl Ledger {
    pub fn new(
        stage: DebuggedStage,
        inputs: StageInputs,
        run: StageRun,
        entries: Vec<Entry>,
        first_launches: Vec<Option<Checked>>,
        captured: Option<Located>,
    ) -> Self {
        Self { stage, inputs, run, entries, first_launches, captured, remade: RefCell::default() }
    }

    /// The bytes that the kept launches may have.
    pub fn room(queue: &Queue) -> usize {
        (queue.device().memory_bytes / KEPT_SHARE) as usize
    }

    pub fn entry(&self, index: usize) -> Result<&Entry> {
        self.entries.get(index).ok_or_else(|| Error::system("the frame has no such launch"))
    }

    /// What the checks know of a launch's kernel.
    pub fn checked(&self, index: usize) -> Result<&Checked> {
        let first = self.first_launches.get(self.entry(index)?.run.pass);
        first.and_then(Option::as_ref).ok_or_else(|| Error::internal("a launch was not checked"))
    }

    /// A run of a pass, or its last if it has fewer.
    pub fn launch_of(&self, pass: usize, iteration: usize) -> Option<usize> {
        self.entries.iter().rposition(|entry| entry.run.pass == pass && entry.run.iteration <= iteration)
    }

    pub fn launch(&self, programs: &mut Programs, index: usize, timeout: Timeout) -> Result<Launch> {
        if let Some((launch, _)) = &self.entry(index)?.kept {
            return Ok(launch.clone());
        }
        if !self.remade.borrow().contains_key(&index) {
            self.remake(programs, index, timeout)?;
        }
        let launch = self.remade.borrow().get(&index).cloned();
        launch.ok_or_else(|| Error::system("the stage makes other launches each time that it runs"))
    }

    /// Runs the stage again as far as a launch. Its neighbours are kept too, since they are the likeliest to be next.
    fn remake(&self, programs: &mut Programs, wanted: usize, timeout: Timeout) -> Result<()> {
        let queue = programs.queue;
        let reach = Self::room(queue) / 2 / self.entries[wanted].bytes().max(1);
        let (mut remade, mut count) = (self.remade.borrow_mut(), 0);
        remade.clear();
        let mut visit = |_, launch: Launch, _| {
            let index = count;
            count += 1;
            let written = match self.entries.get(index).map(|entry| &entry.kept) {
                Some(Some((_, written))) => written.clone(),
                Some(None) if index <= wanted + reach => {
                    if index + reach >= wanted {
                        remade.insert(index, launch.clone().detached(queue)?);
                    }
                    tracer::results(programs, &launch, self.checked(index)?, timeout)?
                }
                _ => Written::default(),
            };
            Ok(Visited { written, initialised: Vec::new() })
        };
        self.stage.run(queue, &self.inputs, &mut visit).map(drop)
    }

    pub fn with_tracer<T>(
        &self,
        programs: &mut Programs,
        index: usize,
        typed: Option<Typed>,
        timeout: Timeout,
        work: impl FnOnce(&Launch, &Tracer) -> Result<T>,
    ) -> Result<T> {
        let launch = self.launch(programs, index, timeout)?;
        let tracer = Tracer::new(programs, &launch, self.checked(index)?, typed, timeout)?;
        work(&launch, &tracer.ok_or_else(|| Error::Unchecked(format!("`{}` cannot be traced", launch.kernel)))?)
    }

    /// A long stretch of a work-item's run, up to the anchor if it has one. It prints nothing.
    pub fn execution(
        &self,
        programs: &mut Programs,
        index: usize,
        global_id: [usize; 3],
        anchor: Option<Anchor>,
        timeout: Timeout,
    ) -> Result<Execution> {
        self.with_tracer(programs, index, None, timeout, |launch, tracer| {
            let Some(item) = WorkItem::with_id(launch, global_id) else { return Ok(Execution::default()) };
            Ok(tracer.trace(item, Stretch::long(anchor), false, false)?.0.execution)
        })
    }
}
