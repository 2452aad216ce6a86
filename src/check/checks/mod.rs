//! The checks. Each has a file here, a header of the same name in `kernels/check`, and a place in [`CHECKS`].

mod garbage;
mod race_fixes;

use super::Grid;
use super::describe::Describer;
use super::log::Record;
use super::observation::Observation;
use crate::compute::{Launch, Queue, Written};
use crate::error::{Diagnostic, Location, Result};

macro_rules! checks {
    ($($name:ident),*) => {
        $(pub mod $name;)*
        /// Each with the name of its files. Reviews run in this order, and reports list faults in it.
        pub const CHECKS: &[(&str, &Check)] = &[$((stringify!($name), &$name::CHECK)),*];
    };
}

checks![
    unwritten,
    written_twice,
    not_finite,
    bounds,
    images,
    loops,
    races,
    barriers,
    copies,
    uninitialised,
    samplers,
    overflow,
    undefined,
    columns
];

pub struct Check {
    /// What reports call it. Checks may share a name.
    pub name: &'static str,
    /// Otherwise it also works on the plain build.
    pub needs_hooks: bool,
    pub faults: &'static [Fault],
    /// What its header reports.
    pub records: &'static [RecordKind],
    /// They are defined for its header.
    pub constants: &'static [(&'static str, i32)],
    /// Adds what only the host can see, and removes what is a consequence of another fault.
    pub review: fn(&Evidence, &mut Vec<Marked>) -> Result<()>,
    /// Why it does not cover all of a launch, beyond the sites that were skipped.
    pub gaps: fn(&Evidence) -> Vec<String>,
}

impl Check {
    const EMPTY: Self = Self {
        name: "",
        needs_hooks: true,
        faults: &[],
        records: &[],
        constants: &[],
        review: |_, _| Ok(()),
        gaps: |_| Vec::new(),
    };
}

pub struct Fault {
    /// Its name in JSON and after `@allow`.
    pub code: &'static str,
    pub title: &'static str,
    /// The colour of its pixels in the window.
    pub colour: [u8; 3],
}

/// One thing that the device can report.
pub struct RecordKind {
    /// The name that the headers know it by.
    pub constant: &'static str,
    pub verdict: Verdict,
    pub key: Key,
    /// Returns a warning's message, or what the work-item did for a fault. It may refine the diagnostic, or drop it.
    pub describe: fn(&Describer, &Record, &mut Diagnostic) -> Option<String>,
}

pub enum Verdict {
    Fault(&'static Fault),
    /// With its name in JSON and after `@allow`.
    Warning(&'static str),
}

/// What two reports of one kind must share to have one cause.
#[derive(PartialEq)]
pub enum Key {
    Line,
    /// In either order.
    BothLines,
    /// The other line if there is one, and else the line.
    OtherLine,
    /// The line, and the region or the variable.
    LineAndRegion,
    Launch,
}

pub fn all() -> impl Iterator<Item = &'static Check> {
    CHECKS.iter().map(|(_, check)| *check)
}

pub fn faults() -> impl Iterator<Item = &'static Fault> {
    all().flat_map(|check| check.faults)
}

/// True if one of these checks has a fault or a warning of this name.
pub fn has_code(code: &str) -> bool {
    faults().any(|fault| fault.code == code)
        || record_kinds().any(|kind| matches!(kind.verdict, Verdict::Warning(name) if name == code))
}

/// In the order of their numbers on the device.
pub fn record_kinds() -> impl Iterator<Item = &'static RecordKind> {
    all().flat_map(|check| check.records)
}

/// What the runs of one launch have shown.
pub struct Evidence<'a> {
    pub queue: &'a Queue,
    pub launch: &'a Launch,
    pub grid: Grid,
    /// `None` if the plain build ran.
    pub observation: Option<&'a Observation<'a>>,
    /// The results of a run on the launch's memory.
    pub written: &'a Written,
    /// Runs the launch again. Each memory with one of the fills begins as that byte.
    pub refilled: &'a dyn Fn(&[Option<u8>]) -> Result<Written>,
}

impl Evidence<'_> {
    pub fn before(&self, memory: usize) -> Result<Vec<u8>> {
        let contents = &self.launch.memory[memory].contents;
        self.queue.read(contents, 0..contents.bytes())
    }

    pub fn is_output(&self, memory: usize) -> bool {
        self.launch.arguments_of(memory).any(|at| Some(at) == self.launch.output)
    }

    /// A fault at some `elements` of a memory, which is no line's.
    pub fn fault_in(&self, fault: &Fault, memory: usize, elements: Vec<usize>) -> Marked {
        let mut diagnostic = fault.diagnostic();
        if self.is_output(memory) {
            return Marked { diagnostic, pixels: elements, record: None };
        }
        let crate::compute::Memory { name, shape, .. } = &self.launch.memory[memory];
        let position = shape.element_name(elements[0] as i64);
        diagnostic.message += &format!(" in `{name}`");
        diagnostic.details.push(format!(
            "{} of its {} elements, beginning with {position}",
            elements.len(),
            shape.count()
        ));
        let mut pixels: Vec<usize> = elements.into_iter().map(|element| self.grid.pixel_of(shape, element)).collect();
        pixels.sort_unstable();
        pixels.dedup();
        Marked { diagnostic, pixels, record: None }
    }
}

impl Fault {
    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic { code: self.code.to_owned(), ..Diagnostic::without_location(self.title) }
    }
}

/// A fault with its pixels, or a warning.
#[derive(Clone)]
pub struct Marked {
    pub diagnostic: Diagnostic,
    /// Indices into the launch's [`Grid`], in order.
    pub pixels: Vec<usize>,
    /// `None` if the host found it.
    pub(super) record: Option<Record>,
}

impl Marked {
    pub fn is(&self, fault: &Fault) -> bool {
        self.diagnostic.code == fault.code && self.diagnostic.severity == crate::error::Severity::Error
    }

    /// True if the device reported it as this kind of record.
    fn has_kind(&self, constant: &str) -> bool {
        self.record.and_then(|record| record.kind()).is_some_and(|kind| kind.constant == constant)
    }

    fn lines(&self) -> impl Iterator<Item = &Location> {
        self.diagnostic.location.iter().chain(&self.diagnostic.other_location)
    }

    fn is_on(&self, lines: &[Location]) -> bool {
        self.lines().any(|line| lines.contains(line))
    }
}

fn lines_with(found: &[Marked], fault: &Fault) -> Vec<Location> {
    found.iter().filter(|marked| marked.is(fault)).flat_map(Marked::lines).cloned().collect()
}
