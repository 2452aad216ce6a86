//! The checks of a program's use of the API, which read the stream of events. Start with [`HostChecks`].

mod failures;
mod gate;
mod leaks;
mod memory;
mod order;
mod races;
#[cfg(test)]
mod tests;
mod uses;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

pub use gate::Gate;

use super::stream::{Command, CommandKind, Event, Frame, HostCall};
use crate::check::footprint::Footprint;
use crate::error::{Diagnostic, Severity};

pub const API_ERROR: &str = "api-error";
pub const ARGUMENT_TYPE: &str = "argument-type";
/// What reports call these checks.
pub const CHECKED: [&str; 6] =
    ["failed calls", "access flags", "mapped memory", "races between commands", "GL objects", "leaks"];

/// A fault, a warning or something unchecked, with where the host was.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub diagnostic: Diagnostic,
    pub kernel: Option<String>,
    pub launch: Option<usize>,
    /// The layer's number of a program that failed to build.
    pub program: Option<u64>,
    /// The call that it is about, and then any other that is involved.
    pub calls: Vec<Caller>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Caller {
    /// Such as `launch 3` or `clEnqueueMapBuffer`.
    pub what: String,
    /// Empty if it is not known.
    pub stack: Rc<[Frame]>,
}

impl Finding {
    fn new(severity: Severity, code: &str, message: String, caller: Caller) -> Self {
        let diagnostic = Diagnostic { severity, code: code.to_owned(), ..Diagnostic::without_location(message) };
        Self { diagnostic, kernel: None, launch: None, program: None, calls: vec![caller] }
    }

    pub fn is_unchecked(&self) -> bool {
        self.diagnostic.code == Diagnostic::UNCHECKED
    }

    pub fn is_fault(&self) -> bool {
        self.diagnostic.severity == Severity::Error
    }
}

/// A command, as findings name it.
struct Actor {
    caller: Caller,
    /// Its number and its kernel, if it is a launch.
    launch: Option<(usize, String)>,
}

impl Actor {
    fn finding(&self, severity: Severity, code: &str, message: String) -> Finding {
        let (launch, kernel) = self.launch.clone().unzip();
        Finding { launch, kernel, ..Finding::new(severity, code, message, self.caller.clone()) }
    }
}

impl std::fmt::Display for Actor {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.caller.what)?;
        self.launch.iter().try_for_each(|(_, kernel)| write!(f, " of `{kernel}`"))
    }
}

#[derive(Default)]
struct Sites(HashMap<u64, Rc<[Frame]>>);

impl Sites {
    fn caller(&self, what: impl ToString, site: u64) -> Caller {
        Caller { what: what.to_string(), stack: self.0.get(&site).cloned().unwrap_or_default() }
    }

    fn of_call(&self, call: &HostCall) -> Caller {
        self.caller(&call.function, call.site)
    }

    fn actor(&self, command: &Command) -> Actor {
        match &command.kind {
            CommandKind::Launch { number, kernel, .. } => Actor {
                caller: self.caller(format!("launch {number}"), command.call.site),
                launch: Some((*number as usize, kernel.clone())),
            },
            _ => Actor { caller: self.of_call(&command.call), launch: None },
        }
    }
}

/// The checks of one process. They must get its events through a [`Gate`].
#[derive(Default)]
pub struct HostChecks {
    sites: Sites,
    order: order::Order,
    footprints: uses::Footprints,
    memory: memory::Memory,
    races: races::Races,
    failures: failures::Failures,
    leaks: leaks::Leaks,
}

impl HostChecks {
    pub fn caller(&self, launch: &Command) -> Caller {
        self.sites.actor(launch).caller
    }

    /// By argument, the bytes that nothing has written before this launch.
    pub fn unwritten(&self, launch: &Command) -> BTreeMap<String, Vec<Range<u64>>> {
        self.memory.unwritten(launch)
    }

    /// `footprints` are those of a launch that has been checked.
    pub fn take(&mut self, event: Event, footprints: Option<Vec<Footprint>>) -> Vec<Finding> {
        let mut found = self.failures.take(&event, &self.sites);
        self.leaks.take(&event);
        let time = self.order.take(&event);
        match event {
            Event::Site { id, frames } => drop(self.sites.0.insert(id, frames.into())),
            Event::Created { id, object, .. } => self.memory.create(id, &object),
            Event::Released { id } => {
                self.memory.release(id);
                self.races.release(id, &self.order);
            }
            Event::Command { command } => {
                let actor = Rc::new(self.sites.actor(&command));
                let mut uses = self.footprints.uses(&command, &actor, footprints);
                found.extend(self.memory.take(&command, &mut uses));
                found.extend(time.iter().flat_map(|time| self.races.take(&uses, time, &self.order)));
                if let Some(time) = time.filter(|_| command.is_blocking) {
                    self.order.complete(&time.clock);
                }
            }
            Event::Unseen { call } => {
                (self.memory, self.races) = Default::default();
                let message =
                    format!("not checked: clscope does not know what {} does, nor what it orders", call.function);
                found.push(Finding::new(Severity::Warning, Diagnostic::UNCHECKED, message, self.sites.of_call(&call)));
            }
            _ => {}
        }
        found
    }

    /// What only the end can tell.
    pub fn finish(self) -> Vec<Finding> {
        [self.failures.finish(), self.races.finish(), self.memory.finish(), self.leaks.finish(&self.sites)].concat()
    }
}
