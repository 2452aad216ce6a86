//! Pairs the values of two work-items, which may run different versions of a kernel.

use std::collections::HashMap;

use similar::{Algorithm, DiffTag};

use crate::check::flow::{Flow, Role};
use crate::check::trace::Execution;

/// How the statements of two programs are told to be the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Matching {
    ByText,
    /// One program is the other with its floats widened.
    ByLine,
}

pub struct Alignment {
    /// Indices of data, in the order of the run.
    pub pairs: Vec<[usize; 2]>,
    /// Where the two go different ways: the start of the step that decides it, in each.
    pub fork: Option<Fork>,
    /// For each program, the sites of the statements that the other has with the same text.
    unchanged: [Vec<bool>; 2],
}

pub struct Fork {
    pub deciders: [usize; 2],
    /// The start of the next step. `None` if the work-item ends.
    pub next: [Option<usize>; 2],
}

/// Each statement's site, with what identifies it.
fn statements(execution: &Execution, matching: Matching) -> (Vec<usize>, Vec<(&str, Vec<u64>)>) {
    let (sites, kernel) = (&execution.sites, execution.calls.first().map(|call| call.function));
    let describe = |site: usize| {
        let function = sites.all[site].function;
        let identity = match (sites.computation(site)?, matching) {
            (computation, Matching::ByText) => computation.lines.iter().map(|(_, hash)| *hash).collect(),
            (_, Matching::ByLine) => vec![sites.location_of(site).line as u64],
        };
        Some((site, (if Some(function) == kernel { "" } else { &sites.functions[function][..] }, identity)))
    };
    (0..sites.all.len()).filter_map(describe).unzip()
}

/// The words of a statement before its first `=`, or its first word.
fn opening(execution: &Execution, site: usize) -> &str {
    let text = &execution.sites.all[site].text;
    text.split_once('=').map_or(text.split([' ', '(']).next().unwrap_or_default(), |(before, _)| before)
}

/// For each program, the other's site for each statement, and whether its text is the same.
fn match_statements(executions: [&Execution; 2], matching: Matching) -> [HashMap<usize, (usize, bool)>; 2] {
    let [(ours, our_texts), (theirs, their_texts)] = executions.map(|execution| statements(execution, matching));
    let mut matched = [HashMap::new(), HashMap::new()];
    for operation in similar::capture_diff_slices(Algorithm::Myers, &our_texts, &their_texts) {
        let (tag, old, mut new) = operation.as_tag_tuple();
        let is_even = old.len() == new.len();
        for one in old.map(|index| ours[index]) {
            let is_alike =
                |index: &usize| is_even || opening(executions[0], one) == opening(executions[1], theirs[*index]);
            let Some(index) = new.clone().find(is_alike) else { continue };
            new.start = index + 1;
            matched[0].insert(one, (theirs[index], tag == DiffTag::Equal));
            matched[1].insert(theirs[index], (one, tag == DiffTag::Equal));
        }
    }
    matched
}

/// What tells a datum from the others of its step.
fn key(flow: &Flow, index: usize) -> Option<(u8, String)> {
    let (name, datum) = (flow.name(index), &flow.data[index]);
    let memory = || name.split(['(', '[', ',', '.']).next().unwrap_or(name).to_owned();
    Some(match datum.role {
        Role::Start => return None,
        Role::Variable(_) => (0, format!("{name}{}", flow.part_name(index, datum.scalars.first()?))),
        Role::Load(_) => (1, memory()),
        Role::Store(_) => (2, memory()),
        Role::Returned => (3, String::new()),
    })
}

struct Cursor<'a> {
    flow: &'a Flow<'a>,
    matched: HashMap<usize, (usize, bool)>,
    at: usize,
    /// The latest datum of each variable, or part of one.
    state: HashMap<(u8, String), usize>,
}

impl Cursor<'_> {
    fn site(&self, datum: usize) -> Option<usize> {
        Some(self.flow.execution.steps[self.flow.data[datum].step?].site)
    }

    fn is_start(&self, datum: usize) -> bool {
        matches!(self.flow.data[datum].role, Role::Start)
    }

    /// The data up to the next statement that both programs have.
    fn segment(&mut self, is_first: bool) -> std::ops::Range<usize> {
        let start = self.at;
        let is_shared = |datum: &usize| {
            self.is_start(*datum) && self.site(*datum).is_some_and(|site| self.matched.contains_key(&site))
        };
        self.at =
            (start + usize::from(!is_first)..self.flow.data.len()).find(is_shared).unwrap_or(self.flow.data.len());
        start..self.at
    }

    fn next(&self) -> Option<usize> {
        Some(self.at).filter(|at| *at < self.flow.data.len())
    }

    /// A moved declaration sets its variable at another time, so it is not compared with an earlier value.
    fn is_assignment(&self, datum: usize) -> bool {
        let sites = &self.flow.execution.sites;
        matches!(self.flow.data[datum].role, Role::Variable(change) if sites.all[change.site].place != sites.variables[change.variable].place)
    }

    /// The start of the step of a segment that chose what comes next, which is `depth` calls deep.
    fn decider(&self, segment: std::ops::Range<usize>, depth: usize) -> Option<usize> {
        let (flow, mut starts) = (self.flow, segment.filter(|datum| self.is_start(*datum)));
        let shared = starts.next()?;
        // A statement that only this program has decides it, unless that only sets a variable.
        let sets_nothing =
            |datum: &usize| flow.data[*datum].step.is_some_and(|step| flow.execution.steps[step].changes.is_empty());
        let step = flow.data[starts.find(sets_nothing).unwrap_or(shared)].step?;
        let step = flow.execution.stack(step).find(|step| flow.execution.depth(*step) <= depth)?;
        flow.find(flow.execution.steps[step].order)
    }
}

impl Alignment {
    pub fn new(flows: [&Flow; 2], matching: Matching) -> Self {
        let executions = flows.map(|flow| flow.execution);
        let matched = match_statements(executions, matching);
        let unchanged = [0, 1].map(|side| {
            (0..executions[side].sites.all.len())
                .map(|site| matched[side].get(&site).is_some_and(|(_, is_same)| *is_same))
                .collect()
        });
        let [ours, theirs] = matched;
        let mut cursors = [(flows[0], ours), (flows[1], theirs)].map(|(flow, matched)| Cursor {
            flow,
            matched,
            at: 0,
            state: HashMap::new(),
        });
        let mut alignment = Self { pairs: Vec::new(), fork: None, unchanged };
        for round in 0.. {
            let segments = cursors.each_mut().map(|cursor| cursor.segment(round == 0));
            alignment.pair(&mut cursors, segments.clone());
            let next = cursors.each_ref().map(Cursor::next);
            let [ours, theirs] = [0, 1].map(|side| next[side].and_then(|datum| cursors[side].site(datum)));
            if ours.is_some() && ours.map(|site| cursors[0].matched[&site].0) == theirs {
                continue;
            }
            let is_cut = [0, 1].iter().any(|&side| next[side].is_none() && executions[side].ends_early());
            let depth = |side: usize| Some(executions[side].depth(flows[side].data[next[side]?].step?));
            if let Some(depth) = depth(0).max(depth(1)).filter(|_| !is_cut) {
                let [one, other] = [0, 1].map(|side| cursors[side].decider(segments[side].clone(), depth));
                alignment.fork = one.zip(other).map(|deciders| Fork { deciders: deciders.into(), next });
            }
            break;
        }
        alignment
    }

    fn pair(&mut self, cursors: &mut [Cursor; 2], segments: [std::ops::Range<usize>; 2]) {
        let [ours, mut theirs] = [0, 1].map(|side| {
            segments[side]
                .clone()
                .filter_map(|datum| Some((key(cursors[side].flow, datum)?, datum)))
                .collect::<Vec<_>>()
        });
        for (key, one) in ours {
            let found = theirs.iter().position(|(other, _)| *other == key).map(|at| theirs.remove(at).1);
            let other = found.or_else(|| cursors[1].state.get(&key).copied().filter(|_| cursors[0].is_assignment(one)));
            self.pairs.extend(other.map(|other| [one, other]));
            if key.0 == 0 {
                cursors[1].state.extend(found.map(|other| (key.clone(), other)));
                cursors[0].state.insert(key, one);
            }
        }
        for (key, other) in theirs.into_iter().filter(|(key, _)| key.0 == 0) {
            let one = cursors[0].state.get(&key).filter(|_| cursors[1].is_assignment(other));
            self.pairs.extend(one.map(|one| [*one, other]));
            cursors[1].state.insert(key, other);
        }
    }

    /// True if the other program lacks a datum's statement, or has it with other text.
    pub fn is_edited(&self, side: usize, flow: &Flow, datum: usize) -> bool {
        flow.data[datum].step.is_some_and(|step| !self.unchanged[side][flow.execution.steps[step].site])
    }
}
