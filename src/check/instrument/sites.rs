//! The places in a kernel that have hooks. The device reports numbers, and this table says what they stand for.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Computation;
use crate::error::Location;
use crate::lang::{Numeric, Source, Space, Type};

/// The bits of a site's number below its place, as in `log.h`.
const INDEX_BITS: u32 = 19;
/// Any lines beyond so many share the last place.
pub const MOST_PLACES: usize = 4096;
pub const MOST_SITES: usize = 1 << INDEX_BITS;
/// The guards put the region of an element's read above the index of its site, if that is below this.
pub const ELEMENT_SITES: usize = 1 << 13;
const LONGEST_TEXT: usize = 60;
/// The checks that an access escapes if it has no hook.
pub const MEMORY_CHECKS: &[&str] = &["bounds", "races"];
/// Code of unknown meaning may escape any check.
pub const ALL_CHECKS: &[&str] = &[];

/// A site as the device knows it: its index, and above that its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteNumber(pub i32);

impl SiteNumber {
    pub fn index(self) -> usize {
        self.0 as usize % MOST_SITES
    }

    pub fn place(self) -> usize {
        (self.0 as usize >> INDEX_BITS) % MOST_PLACES
    }
}

impl std::fmt::Display for SiteNumber {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// Where, in the preprocessed text, a typed expression is evaluated for one statement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Insertion {
    BeforeExpression(usize),
    AfterExpression(usize),
    Statement(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SiteKind {
    /// It reports faults, and has no events.
    #[default]
    Check,
    Statement {
        /// In the preprocessed text, as the scopes of variables are.
        offset: usize,
        /// The `Iteration` sites of the loops around it, outermost first.
        loops: Vec<usize>,
        search: Option<Insertion>,
        /// A rough measure of its cost, and how many of those are in double precision.
        operations: usize,
        double_operations: usize,
        /// Empty but in the debugger's build.
        computation: Box<Computation>,
    },
    /// The body of a loop begins. It is the last of the `loops`.
    Iteration { loops: Vec<usize> },
    /// Of the function with this index.
    Call(usize),
    /// The variable with this index is set, or declared.
    Value(usize),
    /// Of memory, as this type.
    Access { data_type: Type, is_store: bool },
    /// Its text is the image's name.
    Image { data_type: Type, is_store: bool },
    /// An index into an array or a vector of so many elements, or 0 if only the driver knows. Its text is the array.
    Index(usize),
    /// To this type.
    Conversion(Numeric),
    /// An index into a picture, whose column is the variable with this place, if it is one.
    Column(Option<usize>),
    /// An operation whose result is undefined for this reason. Its record has these operands.
    Undefined { reason: String, operands: Vec<Numeric> },
    /// A barrier, or another function that the whole work-group must reach.
    Barrier,
    /// An async copy.
    Copy,
    /// An expression of this type is watched.
    Watch(Type),
    /// A function returns a value of this type.
    Result(Type),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    /// An index into the places.
    pub place: usize,
    /// The expression or name, for messages.
    pub text: String,
    pub function: usize,
    pub kind: SiteKind,
}

/// A private variable or a parameter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub type_name: String,
    pub data_type: Type,
    pub place: usize,
    pub scope: Range<usize>,
}

/// A variable that pointers are checked against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VariableRegion {
    pub name: String,
    pub space: Space,
    pub data_type: Type,
    /// For a private one with no value at first: its index among the variables, and the first word of its bits.
    pub unset: Option<[usize; 2]>,
}

/// A warning that needs no run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lint {
    pub place: usize,
    pub code: String,
    pub message: String,
    /// The requested kernels that can reach it.
    pub kernels: Vec<String>,
}

/// Something in a kernel that a check cannot see into.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkippedSite {
    pub place: usize,
    /// The checks that it escapes, by the names that reports list, such as `bounds` and `races`. Empty for all.
    pub checks: Vec<String>,
    pub reason: String,
    /// The requested kernels that can reach it.
    pub kernels: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sites {
    /// The first of these, and of the places, stands for none.
    pub all: Vec<Site>,
    /// The lines that have sites.
    pub places: Vec<Location>,
    pub skipped: Vec<SkippedSite>,
    pub lints: Vec<Lint>,
    pub functions: Vec<String>,
    /// The types of each requested kernel's parameters.
    pub parameters: HashMap<String, Vec<Type>>,
    pub variables: Vec<Variable>,
    /// The first regions are a kernel's arguments, and these follow.
    pub argument_regions: usize,
    pub variable_regions: Vec<VariableRegion>,
    /// Of all the private arrays and structs. CPU drivers do not say.
    pub private_bytes: usize,
}

impl Sites {
    /// True if some of a kernel's stores may go unseen.
    pub fn misses_stores(&self, kernel: &str) -> bool {
        let mut reached = self.skipped.iter().filter(|site| site.kernels.iter().any(|name| name == kernel));
        reached.any(|site| site.checks.is_empty() || site.checks.iter().any(|check| check == "races"))
    }

    pub fn get(&self, number: SiteNumber) -> &Site {
        self.all.get(number.index()).unwrap_or(&self.all[0])
    }

    pub fn location(&self, number: SiteNumber) -> Option<Location> {
        let place = if number.place() == MOST_PLACES - 1 { self.get(number).place } else { number.place() };
        self.places.get(place).filter(|_| place > 0).cloned()
    }

    pub fn location_of(&self, index: usize) -> &Location {
        &self.places[self.all[index].place]
    }

    /// `None` unless the site is a statement.
    pub fn computation(&self, index: usize) -> Option<&Computation> {
        if let SiteKind::Statement { computation, .. } = &self.all[index].kind { Some(computation) } else { None }
    }

    /// Where a typed expression goes for a statement, and the statement that takes it. One that cannot hands it to
    /// the one before.
    pub fn insertion(&self, index: usize) -> Option<(usize, Insertion)> {
        let function = self.all.get(index)?.function;
        let mut earlier = (0..=index).rev().take_while(|&site| self.all[site].function == function);
        earlier.find_map(|site| match self.all[site].kind {
            SiteKind::Statement { search, .. } => Some((site, search?)),
            _ => None,
        })
    }

    pub fn variable_region(&self, region: usize) -> Option<&VariableRegion> {
        self.variable_regions.get(region.checked_sub(self.argument_regions)?)
    }

    pub fn region_count(&self) -> usize {
        self.argument_regions + self.variable_regions.len()
    }

    /// The index of each `WATCH`.
    pub fn watches(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&index| matches!(self.all[index].kind, SiteKind::Watch(_)))
    }
}

pub struct SiteBuilder<'a> {
    pub sites: Sites,
    source: &'a Source,
    places: HashMap<usize, usize>,
}

impl<'a> SiteBuilder<'a> {
    pub fn new(source: &'a Source) -> Self {
        let sites = Sites { all: vec![Site::default()], places: vec![source.location(1)], ..Sites::default() };
        Self { sites, source, places: HashMap::new() }
    }

    /// For a line of the whole source.
    pub fn place(&mut self, line: usize) -> usize {
        *self.places.entry(line).or_insert_with(|| {
            self.sites.places.push(self.source.location(line));
            self.sites.places.len() - 1
        })
    }

    pub fn add(&mut self, line: usize, text: &str, function: usize, kind: SiteKind) -> SiteNumber {
        let mut text = text.split_whitespace().take(LONGEST_TEXT).collect::<Vec<_>>().join(" ");
        if let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) {
            text.replace_range(end.., "…");
        }
        let place = self.place(line);
        self.sites.all.push(Site { place, text, function, kind });
        SiteNumber((place.min(MOST_PLACES - 1) << INDEX_BITS | ((self.sites.all.len() - 1) % MOST_SITES)) as i32)
    }
}
