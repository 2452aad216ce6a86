//! One work-item's run through a kernel, and ways to move about in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::events::{Iteration, parts};
use super::instrument::{SiteKind, Sites, Variable};
use super::value::{NamedMemory, Value};
use crate::compute::{Arg, Launch, MemoryArg, NdRange};
use crate::error::Location;
use crate::lang::Type;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub kernel: String,
    pub range: NdRange,
    /// The pixel at which the work-item is shown.
    pub pixel: [i32; 2],
    pub global_id: [usize; 3],
    /// The global id of another work-item that wrote the same pixel.
    pub second_writer: Option<[usize; 3]>,
    /// Positions in the launch's input.
    pub reads: Vec<[i32; 2]>,
    /// More than are listed, if it read very many.
    pub read_count: usize,
    pub printed: String,
    /// Says so if a race makes these steps differ from the run that made the picture, or may.
    pub race_note: Option<String>,
    pub execution: Execution,
}

impl Trace {
    pub fn local_id(&self) -> [usize; 3] {
        [0, 1, 2].map(|axis| (self.global_id[axis] - self.range.offset[axis]) % self.range.group()[axis])
    }

    pub fn group_id(&self) -> [usize; 3] {
        [0, 1, 2].map(|axis| (self.global_id[axis] - self.range.offset[axis]) / self.range.group()[axis])
    }

    pub fn ids(&self) -> String {
        let list = |id: [usize; 3], between| {
            id.map(|number| number.to_string())[..self.range.dimensions().max(2)].join(between)
        };
        let [global, local, group] = [self.global_id, self.local_id(), self.group_id()].map(|id| list(id, ", "));
        format!("global id {global}; local id {local}; group {group} of size {}", list(self.range.group(), "x"))
    }

    /// The global id so many work-items from another, if the range has one there.
    pub fn neighbour(&self, [x, y, z]: [usize; 3], [across, down]: [isize; 2]) -> Option<[usize; 3]> {
        let id = [x.checked_add_signed(across)?, y.checked_add_signed(down)?, z];
        super::grid::item_number(self.range, id).map(|_| id)
    }
}

/// Some bytes of a variable are set. With none, it has been declared with no value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The number of its event in the work-item's run.
    pub order: usize,
    pub site: usize,
    /// Which run of that site it is, counted from 0.
    pub occurrence: usize,
    pub variable: usize,
    pub offset: usize,
    /// As `log.h` packs them.
    pub lanes: i32,
    pub bytes: Vec<u8>,
}

/// A byte that work-items share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Address {
    /// In the launch's memory with this index.
    Memory { index: usize, byte: usize },
    /// In local memory, or in a variable of the program.
    Region { region: usize, byte: usize },
}

impl Address {
    pub(super) fn in_region(launch: &Launch, region: usize, byte: usize) -> Self {
        match launch.args.get(region).and_then(Arg::memory) {
            Some(MemoryArg { index, part }) => {
                Self::Memory { index: *index, byte: byte + part.as_ref().map_or(0, |part| part.start) }
            }
            None => Self::Region { region, byte },
        }
    }

    /// The number by which `history.h` knows it.
    pub(super) fn key(self) -> i64 {
        match self {
            Self::Memory { index, byte } => (index << 40 | byte) as i64,
            Self::Region { region, byte } => (1 << 60 | region << 40 | byte) as i64,
        }
    }

    pub fn moved(mut self, bytes: usize) -> Self {
        let (Self::Memory { byte, .. } | Self::Region { byte, .. }) = &mut self;
        *byte += bytes;
        self
    }
}

/// One store of one work-item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    pub global_id: [usize; 3],
    pub location: Location,
    /// Which of the work-item's writes it is, counted from 0.
    pub number: usize,
    /// Other work-items of the launch wrote there before it.
    pub follows_others: bool,
}

/// The step around which a long run is kept, and at which a trace opens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Anchor {
    /// By its number in the whole run.
    Step(usize),
    /// The step of the event with this `order`.
    Event(usize),
    /// The step of the [`Write`] with this number.
    Write(usize),
    /// This run of a statement's site, counted from 0.
    Occurrence { site: usize, number: usize },
    /// The first step of an iteration, in one of the [runs of loops](Step::loop_runs).
    Iteration { run: usize, number: usize },
    /// The same in the first run of a loop at this line that has such an iteration.
    Loop { line: usize, number: usize },
}

/// Where an [`Anchor`] was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    /// An index into the kept steps.
    pub step: usize,
    pub order: usize,
}

/// A load or a store, of memory or an image.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub order: usize,
    pub is_store: bool,
    /// Such as `src (3, 4)` or `tile[17]`.
    pub name: String,
    /// If it is in a picture.
    pub position: Option<[i32; 2]>,
    pub data_type: Type,
    /// Empty if it was out of bounds, and for what an atomic function or a copy stores.
    pub bytes: Vec<u8>,
    /// Of the whole element. `None` in private memory, and outside any.
    pub address: Option<Address>,
    /// Those that are used, as `log.h` packs them.
    pub lanes: i32,
    pub is_image: bool,
    /// It went through a linear sampler.
    pub is_filtered: bool,
    /// What this same launch had written where it reads.
    pub writer: Option<Write>,
}

impl Access {
    /// Of the first lane that is used.
    pub fn first_address(&self) -> Option<Address> {
        Some(self.address?.moved(parts(self.lanes, 0).next()?.start))
    }

    pub fn is_store_with_value(&self) -> bool {
        self.is_store && !self.bytes.is_empty()
    }
}

/// What a function returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Returned {
    pub order: usize,
    pub data_type: Type,
    pub bytes: Vec<u8>,
}

/// One piece of the group's local memory, at a barrier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub name: String,
    pub data_type: Type,
    pub bytes: Vec<u8>,
}

/// One run of a statement, or of a loop's condition or increment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// In the whole run, counted from 0.
    pub number: usize,
    pub order: usize,
    pub site: usize,
    /// Which run of that site it is.
    pub occurrence: usize,
    /// The index of the call that it is part of.
    pub call: usize,
    /// The open loops of its function.
    pub iterations: Vec<Iteration>,
    /// For each of those, which of all the work-item's runs of loops it is.
    pub loop_runs: Vec<usize>,
    pub changes: Vec<Change>,
    pub accesses: Vec<Access>,
    pub returned: Option<Returned>,
    pub snapshots: Vec<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub function: usize,
    /// The step that made it. `None` for the kernel.
    pub caller: Option<usize>,
    pub depth: usize,
    /// Its parameters, and whatever else is declared before its first step.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Execution {
    pub sites: Sites,
    /// A stretch of the run, after the steps of the calls that are open at its start. A step that calls a function
    /// comes before that function's.
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub memory: Vec<NamedMemory>,
    /// What the variables had been given before the stretch.
    pub earlier: Vec<Change>,
    pub landing: Option<Landing>,
    pub total_steps: usize,
    /// The iterations of each run of a loop that the steps are in.
    pub loop_lengths: BTreeMap<usize, usize>,
    /// The work-item went on beyond `total_steps`, with no room left to record it.
    pub is_cut: bool,
}

/// A variable as it is after some step.
#[derive(Clone, Default)]
pub struct Contents<'a> {
    pub bytes: Vec<Option<u8>>,
    pub last_change: Option<&'a Change>,
}

impl<'a> Contents<'a> {
    fn apply(&mut self, change: &'a Change) {
        if change.bytes.is_empty() {
            return *self = Self::default();
        }
        self.bytes.resize(self.bytes.len().max(change.offset + change.bytes.len()), None);
        for at in parts(change.lanes, change.bytes.len()).flatten().filter(|at| *at < change.bytes.len()) {
            self.bytes[change.offset + at] = Some(change.bytes[at]);
        }
        self.last_change = Some(change);
    }
}

/// A variable that a step has set, or memory that it has stored to.
pub struct Effect {
    pub name: String,
    pub value: Value,
    /// Of its event.
    pub order: usize,
    /// `None` for memory.
    pub change: Option<Change>,
}

/// A loop that a step is in.
pub struct OpenLoop<'a> {
    pub location: &'a Location,
    pub number: usize,
    /// Which of the [runs of loops](Step::loop_runs) it is, and how many iterations that has.
    pub run: usize,
    pub length: usize,
    /// For each iteration that is kept, the step that best matches the present one.
    pub steps: BTreeMap<usize, usize>,
}

impl Execution {
    pub fn location(&self, step: usize) -> &Location {
        self.sites.location_of(self.steps[step].site)
    }

    /// True if every step of the run is kept.
    pub fn is_whole(&self) -> bool {
        self.steps.len() == self.total_steps && !self.is_cut
    }

    /// True if the run goes on after the last step that is kept.
    pub fn ends_early(&self) -> bool {
        self.is_cut || self.steps.last().is_some_and(|last| last.number + 1 < self.total_steps)
    }

    /// The index of the step with this number, if it is kept.
    pub fn find_step(&self, number: usize) -> Option<usize> {
        self.steps.binary_search_by_key(&number, |step| step.number).ok()
    }

    pub fn loads(&self) -> impl Iterator<Item = &Access> {
        self.steps.iter().flat_map(|step| &step.accesses).filter(|access| !access.is_store)
    }

    pub fn depth(&self, step: usize) -> usize {
        self.calls[self.steps[step].call].depth
    }

    pub fn value(&self, variable: usize, contents: &Contents) -> Value {
        Value::decode(&self.sites.variables[variable].data_type, &contents.bytes, &self.memory)
    }

    pub fn accessed_value(&self, access: &Access) -> Value {
        Value::of_bytes(&access.data_type, &access.bytes, &self.memory)
    }

    /// Calls `visit` for each of the first `count` steps, with all variables as they are after it.
    pub fn replay<'a>(&'a self, count: usize, mut visit: impl FnMut(usize, &[Contents<'a>])) -> Vec<Contents<'a>> {
        let mut variables = vec![Contents::default(); self.sites.variables.len()];
        for change in &self.earlier {
            variables[change.variable].apply(change);
        }
        let mut has_begun = vec![false; self.calls.len()];
        for (index, step) in self.steps.iter().enumerate().take(count) {
            let parameters = self.calls[step.call].changes.iter().filter(|_| !has_begun[step.call]);
            for change in parameters.chain(&step.changes) {
                variables[change.variable].apply(change);
            }
            has_begun[step.call] = true;
            visit(index, &variables);
        }
        variables
    }

    /// The variables that a step has set, each once.
    pub fn set_by(&self, step: usize) -> Vec<usize> {
        let mut set: Vec<usize> = self.steps[step]
            .changes
            .iter()
            .filter(|change| !change.bytes.is_empty())
            .map(|change| change.variable)
            .collect();
        set.sort_unstable();
        set.dedup();
        set
    }

    /// What a step has set and stored. `variables` are as they are after it.
    pub fn effects(&self, step: usize, variables: &[Contents]) -> Vec<Effect> {
        let set = self.set_by(step).into_iter().map(|variable| Effect {
            name: self.sites.variables[variable].name.clone(),
            value: self.value(variable, &variables[variable]),
            order: variables[variable].last_change.map_or(0, |change| change.order),
            change: variables[variable].last_change.cloned(),
        });
        let stores = self.steps[step].accesses.iter().filter(|access| access.is_store_with_value());
        set.chain(stores.map(|store| Effect {
            name: store.name.clone(),
            value: self.accessed_value(store),
            order: store.order,
            change: None,
        }))
        .collect()
    }

    /// In the order of their declarations, without those that an inner one hides.
    pub fn in_scope(&self, step: usize) -> Vec<(usize, &Variable)> {
        let SiteKind::Statement { offset, .. } = self.sites.all[self.steps[step].site].kind else { return Vec::new() };
        let variables =
            self.sites.variables.iter().enumerate().filter(|(_, variable)| variable.scope.contains(&offset));
        let innermost: BTreeMap<&str, (usize, &Variable)> =
            variables.map(|entry| (entry.1.name.as_str(), entry)).collect();
        let mut visible: Vec<_> = innermost.into_values().collect();
        visible.sort_by_key(|(index, _)| *index);
        visible
    }

    /// The step itself, and then the one in each of its callers.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&step| self.calls[self.steps[step].call].caller)
    }

    pub fn function(&self, step: usize) -> &str {
        &self.sites.functions[self.calls[self.steps[step].call].function]
    }

    /// The next step that is not inside a function that this one calls.
    pub fn step_over(&self, from: usize) -> Option<usize> {
        (from + 1..self.steps.len()).find(|&step| self.depth(step) <= self.depth(from))
    }

    pub fn step_back_over(&self, from: usize) -> Option<usize> {
        (0..from).rfind(|&step| self.depth(step) <= self.depth(from))
    }

    pub fn step_out(&self, from: usize) -> Option<usize> {
        (from + 1..self.steps.len()).find(|&step| self.depth(step) < self.depth(from))
    }

    /// The next step at a wanted line, going round to the start.
    pub fn run_to(&self, from: Option<usize>, is_wanted: impl Fn(&Location) -> bool) -> Option<usize> {
        let start = from.map_or(0, |from| from + 1);
        (start..self.steps.len()).chain(0..start).find(|&step| is_wanted(self.location(step)))
    }

    /// The loops around a step and its callers, outermost first.
    pub fn open_loops(&self, step: usize) -> Vec<OpenLoop<'_>> {
        let mut stack: Vec<usize> = self.stack(step).collect();
        stack.reverse();
        let of_step =
            |step: usize| (0..self.steps[step].iterations.len()).map(move |level| self.open_loop(step, level));
        stack.into_iter().flat_map(of_step).collect()
    }

    fn open_loop(&self, step: usize, level: usize) -> OpenLoop<'_> {
        let present = &self.steps[step];
        let Iteration { site, number } = present.iterations[level];
        // The same statement is better than another, and the same inner iterations are better still.
        let merit = |other: &Step| {
            (
                other.site == present.site,
                other.site == present.site && other.iterations[level + 1..] == present.iterations[level + 1..],
            )
        };
        let (run, mut steps) = (present.loop_runs[level], BTreeMap::new());
        let is_in_run = |other: &Step| other.call == present.call && other.loop_runs.get(level) == Some(&run);
        for (index, other) in self.steps.iter().enumerate().filter(|(_, other)| is_in_run(other)) {
            let best = steps.entry(other.iterations[level].number).or_insert(index);
            if merit(other) > merit(&self.steps[*best]) {
                *best = index;
            }
        }
        let length = self.loop_lengths.get(&run).copied().unwrap_or(number + 1);
        OpenLoop { location: self.sites.location_of(site), number, run, length, steps }
    }

    /// The latest step up to this one that has the group's local memory.
    pub fn last_barrier(&self, step: usize) -> Option<usize> {
        (0..=step).rfind(|&earlier| !self.steps[earlier].snapshots.is_empty())
    }
}
