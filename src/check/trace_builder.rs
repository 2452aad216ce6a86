//! Turns a work-item's events into its steps.

use std::collections::HashMap;

use super::describe::Describer;
use super::events::{CallStack, Event, events};
use super::instrument::SiteKind;
use super::trace::{Access, Call, Change, Execution, Snapshot, Step};
use super::value::NamedMemory;
use crate::compute::Parameter;
use crate::lang::{Numeric, Space, Type, TypeKind};

struct OpenCall {
    index: usize,
    last_step: Option<usize>,
}

struct Builder<'a> {
    describer: &'a Describer<'a>,
    execution: Execution,
    stack: CallStack,
    open_calls: Vec<OpenCall>,
    occurrences: HashMap<usize, usize>,
}

pub fn build(describer: &Describer, stream: &[i32]) -> Execution {
    let execution =
        Execution { sites: describer.sites.clone(), is_cut: stream.get(1) == Some(&1), ..Execution::default() };
    let mut builder = Builder {
        describer,
        execution,
        stack: CallStack::default(),
        open_calls: Vec::new(),
        occurrences: HashMap::new(),
    };
    for event in events(stream) {
        builder.add(event);
    }
    builder.execution
}

impl Builder<'_> {
    fn add(&mut self, event: Event) -> Option<()> {
        let sites = self.describer.sites;
        let site = event.site.index();
        self.stack.advance(sites, event.site);
        let kind = &sites.get(event.site).kind;
        self.open_calls.truncate(self.stack.0.len() - usize::from(matches!(kind, SiteKind::Call(_))));
        match kind {
            _ if site == 0 => self.add_memory(event)?,
            &SiteKind::Call(function) => {
                let caller = self.open_calls.last().and_then(|call| call.last_step);
                self.execution.calls.push(Call { function, caller, depth: self.open_calls.len(), changes: Vec::new() });
                self.open_calls.push(OpenCall { index: self.execution.calls.len() - 1, last_step: None });
            }
            SiteKind::Statement { .. } => {
                let call = self.open_calls.last_mut()?;
                call.last_step = Some(self.execution.steps.len());
                let iterations = self.stack.0.last()?.iterations.clone();
                self.execution.steps.push(Step { site, call: call.index, iterations, ..Step::default() });
            }
            &SiteKind::Value(variable) => {
                let ([offset, lanes], bytes) = event.split()?;
                let occurrence = *self.occurrences.entry(site).and_modify(|count| *count += 1).or_default();
                let change =
                    Change { site, occurrence, variable, offset: offset as usize, lanes, bytes: bytes.to_vec() };
                match self.open_calls.last()? {
                    &OpenCall { last_step: Some(step), .. } => self.execution.steps[step].changes.push(change),
                    call => self.execution.calls[call.index].changes.push(change),
                }
            }
            SiteKind::Image { data_type, is_store } => {
                let (position, bytes) = event.split()?;
                let position = Some(position).filter(|[x, _]| *x != i32::MIN);
                let name = named_position(&sites.all[site].text, position);
                self.step()?.accesses.push(Access {
                    is_store: *is_store,
                    name,
                    position,
                    data_type: data_type.clone(),
                    bytes: bytes.to_vec(),
                });
            }
            SiteKind::Access { data_type, .. } => {
                let access = self.memory_access(event, data_type)?;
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

    fn step(&mut self) -> Option<&mut Step> {
        self.execution.steps.get_mut(self.open_calls.last()?.last_step?)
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

    fn memory_access(&self, event: Event, data_type: &Type) -> Option<Access> {
        let ([kind, region, offset, size, lanes], bytes) = event.split()?;
        let is_store = kind != 1;
        let mut access = Access {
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
        access.position = memory.position(offset.into()).map(|position| position.map(|at| at as i32));
        access.name = match access.position {
            Some(_) => named_position(name, access.position),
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

fn named_position(name: &str, position: Option<[i32; 2]>) -> String {
    position.map_or(name.to_owned(), |[x, y]| format!("{name}({x}, {y})"))
}
