//! Turns a work-item's events into its steps. Of a long run only a stretch is kept.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Value;
use super::describe::Describer;
use super::events::{CallStack, Event, events};
use super::grid::global_id;
use super::instrument::{SiteKind, SiteNumber, Sites};
use super::trace::{Access, Address, Anchor, Call, Change, Execution, Landing, Returned, Snapshot, Step, Write};
use super::value::NamedMemory;
use crate::compute::Parameter;
use crate::lang::{Numeric, Space, Type, TypeKind};

/// Which steps of a run to keep.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub anchor: Option<Anchor>,
    /// How many may come before the anchor's, and how many there are in all.
    pub before: usize,
    pub steps: usize,
}

impl Default for Stretch {
    /// As many as the window can show without slowing down.
    fn default() -> Self {
        Self { anchor: None, before: 10_000, steps: 20_000 }
    }
}

impl Stretch {
    /// For following values, in which no one steps.
    pub fn long(anchor: Option<Anchor>) -> Self {
        Self { anchor, before: 200_000, steps: 200_001 }
    }
}

/// Follows a run, and counts what anchors name.
#[derive(Default)]
struct Counter {
    stack: CallStack,
    events: usize,
    steps: usize,
    writes: usize,
    /// For each site, its events so far.
    occurrences: Vec<usize>,
    /// For each loop's site, its latest run.
    latest_runs: HashMap<usize, usize>,
    loop_lengths: Vec<usize>,
}

impl Counter {
    fn new(sites: &Sites) -> Self {
        Self { occurrences: vec![0; sites.all.len()], ..Self::default() }
    }

    /// Events with no site are not counted, since only some runs of a work-item have them all.
    fn advance(&mut self, sites: &Sites, event: Event) {
        let site = event.site.index();
        self.stack.advance(sites, event.site);
        self.events += 1;
        self.occurrences[site] += 1;
        match sites.get(event.site).kind {
            SiteKind::Statement { .. } => self.steps += 1,
            SiteKind::Iteration { .. } => match self.iteration() {
                Some(1..) if let Some(run) = self.latest_runs.get(&site) => self.loop_lengths[*run] += 1,
                _ => {
                    self.latest_runs.insert(site, self.loop_lengths.len());
                    self.loop_lengths.push(1);
                }
            },
            SiteKind::Image { is_store: true, .. } => self.writes += 1,
            SiteKind::Access { .. } => {
                self.writes += usize::from(event.split().is_some_and(|([kind], _)| kind != READ))
            }
            _ => {}
        }
    }

    fn iteration(&self) -> Option<usize> {
        Some(self.stack.0.last()?.iterations.last()?.number)
    }

    /// True if the anchor is the event that was just counted, or an earlier one.
    fn has_reached(&self, sites: &Sites, site: usize, anchor: Anchor) -> bool {
        let is_iteration =
            |number| matches!(sites.all[site].kind, SiteKind::Iteration { .. }) && self.iteration() == Some(number);
        match anchor {
            Anchor::Step(number) => self.steps > number,
            Anchor::Event(order) => self.events > order,
            Anchor::Write(number) => self.writes > number,
            Anchor::Occurrence { site, number } => self.occurrences.get(site).is_some_and(|count| *count > number),
            Anchor::Iteration { run, number } => is_iteration(number) && self.latest_runs.get(&site) == Some(&run),
            Anchor::Loop { line, number } => is_iteration(number) && sites.location_of(site).line == line,
        }
    }
}

/// The kind of a load's event, as in `work_items.h`.
const READ: i32 = 1;

fn has_site(sites: &Sites, event: &Event) -> bool {
    (1..sites.all.len()).contains(&event.site.index())
}

/// The number of an anchor's step, that of the last step to begin before it, and its event's order.
fn locate(sites: &Sites, stream: &[i32], anchor: Anchor) -> Option<[usize; 3]> {
    let mut counter = Counter::new(sites);
    let mut last_steps = vec![0; sites.functions.len()];
    for event in events(stream).filter(|event| has_site(sites, event)) {
        counter.advance(sites, event);
        let (site, function) = (event.site.index(), counter.stack.0.last()?.function);
        match sites.all[site].kind {
            SiteKind::Statement { .. } => last_steps[function] = counter.steps - 1,
            // An iteration or a call begins with its next step.
            SiteKind::Iteration { .. } | SiteKind::Call(_) => last_steps[function] = counter.steps,
            _ => {}
        }
        if counter.has_reached(sites, site, anchor) {
            return Some([last_steps[function], counter.steps, counter.events - 1]);
        }
    }
    None
}

enum LastStep {
    None,
    /// It is before the stretch, and is kept if its call is still open there.
    Skipped(Box<Step>),
    Kept(usize),
    /// It is after the stretch.
    Dropped,
}

struct OpenCall {
    function: usize,
    /// `None` outside the stretch.
    index: Option<usize>,
    last_step: LastStep,
}

struct Builder<'a> {
    describer: &'a Describer<'a>,
    execution: Execution,
    counter: Counter,
    /// The numbers of the steps to keep.
    kept: Range<usize>,
    open_calls: Vec<OpenCall>,
    /// The last change of each part of a variable before the stretch.
    earlier: HashMap<(usize, usize, i32, usize), Change>,
}

pub fn build(describer: &Describer, stream: &[i32], stretch: Stretch) -> Execution {
    let sites = describer.sites;
    let located = stretch.anchor.and_then(|anchor| locate(sites, stream, anchor));
    // A step that has called a function is kept as its caller, so the stretch is around the steps that led up to the anchor.
    let first = located.map_or(0, |[step, begun, _]| step.max(begun.saturating_sub(1)).saturating_sub(stretch.before));
    let mut builder = Builder {
        describer,
        execution: Execution { sites: sites.clone(), is_cut: is_cut(stream), ..Execution::default() },
        counter: Counter::new(sites),
        kept: first..first + stretch.steps,
        open_calls: Vec::new(),
        earlier: HashMap::new(),
    };
    for event in events(stream) {
        builder.add(event);
    }
    let Builder { mut execution, counter, earlier, .. } = builder;
    execution.earlier = earlier.into_values().collect();
    execution.earlier.sort_by_key(|change| change.order);
    execution.total_steps = counter.steps;
    let runs = execution.steps.iter().flat_map(|step| &step.loop_runs);
    execution.loop_lengths = runs.map(|&run| (run, counter.loop_lengths[run])).collect();
    execution.landing = located.and_then(|[step, _, order]| Some(Landing { step: execution.find_step(step)?, order }));
    execution
}

pub fn is_cut(stream: &[i32]) -> bool {
    stream.get(1) == Some(&1)
}

/// The values of some runs of a watched expression.
pub fn watched_values(describer: &Describer, stream: &[i32], site: usize, runs: Range<usize>) -> Vec<Value> {
    let SiteKind::Watch(data_type) = &describer.sites.all[site].kind else { return Vec::new() };
    let memory = build(describer, stream, Stretch { steps: 0, ..Stretch::default() }).memory;
    let of_site = events(stream).filter(|event| event.site.index() == site);
    of_site.skip(runs.start).take(runs.len()).map(|event| Value::of_bytes(data_type, event.bytes, &memory)).collect()
}

/// Reads a writer of `history.h`. `None` if there was none.
pub fn write(describer: &Describer, [item, site, number, follows_others]: [i32; 4]) -> Option<Write> {
    Some(Write {
        global_id: global_id(describer.launch.range, Some(item).filter(|item| *item > 0)?),
        location: describer.sites.location(SiteNumber(site))?,
        number: number as usize,
        follows_others: follows_others != 0,
    })
}

impl Builder<'_> {
    fn is_before_stretch(&self) -> bool {
        self.kept.start > 0 && self.counter.steps <= self.kept.start
    }

    fn add(&mut self, event: Event) -> Option<()> {
        let sites = self.describer.sites;
        if !has_site(sites, &event) {
            return match event.split() {
                Some((writer, _)) => {
                    let writer = write(self.describer, writer);
                    self.step()?.accesses.last_mut().map(|load| load.writer = writer)
                }
                None => self.add_memory(event),
            };
        }
        self.counter.advance(sites, event);
        let (site, order) = (event.site.index(), self.counter.events - 1);
        let occurrence = self.counter.occurrences[site] - 1;
        let kind = &sites.get(event.site).kind;
        self.open_calls.truncate(self.counter.stack.0.len() - usize::from(matches!(kind, SiteKind::Call(_))));
        match kind {
            &SiteKind::Call(function) => {
                self.open_calls.push(OpenCall { function, index: None, last_step: LastStep::None });
                if !self.is_before_stretch() && self.counter.steps < self.kept.end {
                    self.keep_calls();
                }
            }
            SiteKind::Statement { .. } => self.add_step(Step { order, site, occurrence, ..Step::default() })?,
            &SiteKind::Value(variable) => {
                let ([offset, lanes], bytes) = event.split()?;
                let (offset, bytes) = (offset as usize, bytes.to_vec());
                self.add_change(Change { order, site, occurrence, variable, offset, lanes, bytes })?;
            }
            SiteKind::Result(data_type) => {
                self.step()?.returned =
                    Some(Returned { order, data_type: data_type.clone(), bytes: event.bytes.to_vec() });
            }
            SiteKind::Image { data_type, is_store } => {
                self.step()?;
                let ([x, y, region, texel, is_filtered], bytes) = event.split()?;
                let position = Some([x, y]).filter(|_| x != i32::MIN);
                let texel_bytes = self.describer.log.regions.get(region as usize)?.element_bytes as usize;
                let address =
                    |texel: usize| Address::in_region(self.describer.launch, region as usize, texel * texel_bytes);
                let (text, shape) = (&sites.all[site].text, &self.describer.launch.memory_of(region as usize)?.shape);
                let name = match position {
                    Some(position) => format!("{text}({})", shape.coordinates(position.map(i64::from))),
                    None if texel >= 0 && shape.extent[2] > 1 => {
                        format!("{text}({})", shape.element_name(texel.into()))
                    }
                    None => text.clone(),
                };
                let access = Access {
                    order,
                    is_store: *is_store,
                    name,
                    position,
                    data_type: data_type.clone(),
                    bytes: bytes.to_vec(),
                    address: usize::try_from(texel).ok().map(address),
                    lanes: 0,
                    is_image: true,
                    is_filtered: is_filtered != 0,
                    writer: None,
                };
                self.step()?.accesses.push(access);
            }
            SiteKind::Access { data_type, .. } => {
                self.step()?;
                let access = self.memory_access(event, order, data_type)?;
                self.step()?.accesses.push(access);
            }
            SiteKind::Barrier => {
                let ([region], bytes) = event.split()?;
                let region = region as usize;
                let name = self.describer.region_name(region).to_owned();
                let snapshot =
                    Snapshot { name, data_type: self.region_type(region, bytes.len()), bytes: bytes.to_vec() };
                self.step()?.snapshots.push(snapshot);
            }
            _ => {}
        }
        Some(())
    }

    /// Keeps the open calls, each with the step that has made the next.
    fn keep_calls(&mut self) {
        let (Execution { calls, steps, .. }, mut caller) = (&mut self.execution, None);
        for (depth, open) in self.open_calls.iter_mut().enumerate() {
            let call = *open.index.get_or_insert_with(|| {
                calls.push(Call { function: open.function, caller, depth, changes: Vec::new() });
                calls.len() - 1
            });
            if let LastStep::Skipped(step) = &mut open.last_step {
                steps.push(Step { call, ..std::mem::take(step) });
                open.last_step = LastStep::Kept(steps.len() - 1);
            }
            caller = if let LastStep::Kept(step) = open.last_step { Some(step) } else { None };
        }
    }

    fn add_step(&mut self, step: Step) -> Option<()> {
        let number = self.counter.steps - 1;
        self.open_calls.last_mut()?.last_step = LastStep::Dropped;
        if number >= self.kept.end {
            return Some(());
        }
        let iterations = self.counter.stack.0.last()?.iterations.clone();
        let loop_runs = iterations.iter().map(|open| self.counter.latest_runs[&open.site]).collect();
        self.open_calls.last_mut()?.last_step =
            LastStep::Skipped(Box::new(Step { number, iterations, loop_runs, ..step }));
        if number >= self.kept.start {
            self.keep_calls();
        }
        Some(())
    }

    fn add_change(&mut self, change: Change) -> Option<()> {
        match self.open_calls.last()? {
            _ if self.is_before_stretch() => {
                self.earlier.insert((change.variable, change.offset, change.lanes, change.bytes.len()), change);
            }
            OpenCall { index: Some(call), last_step: LastStep::None, .. } => {
                self.execution.calls[*call].changes.push(change)
            }
            _ => self.step()?.changes.push(change),
        }
        Some(())
    }

    /// The step that the present event is part of, if that is kept.
    fn step(&mut self) -> Option<&mut Step> {
        let LastStep::Kept(step) = self.open_calls.last()?.last_step else { return None };
        self.execution.steps.get_mut(step)
    }

    fn add_memory(&mut self, event: Event) -> Option<()> {
        let ([region, low, high], _) = event.split()?;
        let memory = self.describer.log.regions.get(region as usize)?;
        self.execution.memory.push(NamedMemory {
            name: self.describer.region_name(region as usize).to_owned(),
            space: [Space::Global, Space::Local, Space::Constant]
                .into_iter()
                .find(|space| memory.is_in(*space))
                .unwrap_or_default(),
            start: i64::from(high) << 32 | i64::from(low as u32),
            bytes: memory.bytes,
        });
        Some(())
    }

    /// An argument is an array of what it points to.
    fn region_type(&self, region: usize, bytes: usize) -> Type {
        if let Some(variable) = self.describer.sites.variable_region(region) {
            return variable.data_type.clone();
        }
        let element =
            self.describer.launch.parameters.get(region).and_then(Parameter::numeric).unwrap_or(Numeric::BYTE);
        TypeKind::Array(Box::new(TypeKind::Number(element).into()), bytes / element.size()).into()
    }

    fn memory_access(&self, event: Event, order: usize, data_type: &Type) -> Option<Access> {
        let ([kind, region, offset, size, lanes], bytes) = event.split()?;
        let is_store = kind != READ;
        let mut access = Access {
            order,
            address: None,
            lanes,
            is_image: false,
            is_filtered: false,
            writer: None,
            is_store,
            name: String::new(),
            position: None,
            data_type: data_type.clone(),
            bytes: bytes.to_vec(),
        };
        let text = &self.describer.sites.get(event.site).text;
        let Some(memory) = usize::try_from(region).ok().and_then(|region| self.describer.log.regions.get(region))
        else {
            return Some(Access { name: format!("{text}, out of bounds"), ..access });
        };
        let region = region as usize;
        let name = self.describer.region_name(region);
        access.address = Some(Address::in_region(self.describer.launch, region, offset as usize))
            .filter(|_| !memory.is_in(Space::Private));
        access.position = memory.position(offset.into()).map(|position| position.map(|at| at as i32));
        access.name = match access.position {
            Some(_) => format!("{name}({})", self.describer.position(region, offset.into(), size as usize)),
            // The parameter's type may be a struct or a typedef, of which only the access knows the size.
            None if self
                .describer
                .launch
                .parameters
                .get(region)
                .is_some_and(|parameter| parameter.numeric().is_none())
                && self.describer.sites.variable_region(region).is_none() =>
            {
                format!(
                    "{name}[{}]",
                    offset / if memory.element_bytes > 0 { memory.element_bytes } else { size.max(1) }
                )
            }
            None => format!(
                "{name}{}",
                self.region_type(region, memory.bytes as usize).path(offset as usize, size as usize)
            ),
        };
        // A store to some lanes has only their values.
        if let (TypeKind::Number(numeric), true) = (&mut access.data_type.kind, is_store && lanes > 0) {
            numeric.lanes = (lanes & 0xffff).count_ones() as usize;
            access.name += &text[text.rfind('.').unwrap_or(text.len())..];
        }
        Some(access)
    }
}
