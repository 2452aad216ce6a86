//! One work-item's run through a kernel, and ways to move about in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::events::{Iteration, parts};
use super::instrument::{SiteKind, Sites, Variable};
use super::value::{NamedMemory, Value};
use crate::compute::NdRange;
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
    pub site: usize,
    /// Which run of that site it is, counted from 0.
    pub occurrence: usize,
    pub variable: usize,
    pub offset: usize,
    /// As `log.h` packs them.
    pub lanes: i32,
    pub bytes: Vec<u8>,
}

/// A load or a store, of memory or an image.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub is_store: bool,
    /// Such as `src (3, 4)` or `tile[17]`.
    pub name: String,
    /// If it is in a picture.
    pub position: Option<[i32; 2]>,
    pub data_type: Type,
    /// Empty if it was out of bounds.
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
    pub site: usize,
    /// The index of the call that it is part of.
    pub call: usize,
    /// The open loops of its function.
    pub iterations: Vec<Iteration>,
    pub changes: Vec<Change>,
    pub accesses: Vec<Access>,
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
    /// A step that calls a function comes before that function's.
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub memory: Vec<NamedMemory>,
    /// The work-item went on beyond the last step, with no room left to record it.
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
    /// `None` for memory.
    pub change: Option<Change>,
}

/// A loop that a step is in.
pub struct OpenLoop<'a> {
    pub location: &'a Location,
    pub number: usize,
    /// For each iteration, the step that best matches the present one.
    pub steps: Vec<usize>,
}

impl Execution {
    pub fn location(&self, step: usize) -> &Location {
        self.sites.location_of(self.steps[step].site)
    }

    fn depth(&self, step: usize) -> usize {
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
            change: variables[variable].last_change.cloned(),
        });
        let stores = self.steps[step].accesses.iter().filter(|access| access.is_store);
        set.chain(stores.map(|store| Effect {
            name: store.name.clone(),
            value: self.accessed_value(store),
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
        let mut steps: Vec<usize> = Vec::new();
        for (index, other) in self.steps.iter().enumerate().filter(|(_, other)| other.call == present.call) {
            let is_in_loop = other.iterations.get(level).is_some_and(|iteration| iteration.site == site);
            if !is_in_loop || other.iterations[..level] != present.iterations[..level] {
                continue;
            }
            let number = other.iterations[level].number;
            steps.resize(steps.len().max(number + 1), index);
            if merit(other) > merit(&self.steps[steps[number]]) {
                steps[number] = index;
            }
        }
        OpenLoop { location: self.sites.location_of(site), number, steps }
    }

    /// The latest step up to this one that has the group's local memory.
    pub fn last_barrier(&self, step: usize) -> Option<usize> {
        (0..=step).rfind(|&earlier| !self.steps[earlier].snapshots.is_empty())
    }
}
