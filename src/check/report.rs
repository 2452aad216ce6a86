//! What the debugger is asked, and what it finds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::trace::{Execution, Trace};
use crate::error::{Diagnostic, Location};
use crate::lang::Numeric;
use crate::media::Image;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord, Serialize, Deserialize)]
pub enum Fault {
    Unwritten,
    WrittenTwice,
    NotFinite,
    ReadOutside,
    WriteOutside,
    StrayStore,
    OutsideArray,
    Race,
    BarrierDivergence,
    Uninitialised,
    BadSampler,
    WrongImageType,
    Misaligned,
}

impl Fault {
    pub const ALL: [Self; 13] = [
        Self::Unwritten,
        Self::WrittenTwice,
        Self::NotFinite,
        Self::ReadOutside,
        Self::WriteOutside,
        Self::StrayStore,
        Self::OutsideArray,
        Self::Race,
        Self::BarrierDivergence,
        Self::Uninitialised,
        Self::BadSampler,
        Self::WrongImageType,
        Self::Misaligned,
    ];

    /// Its name in JSON and after `@allow`.
    pub fn key(self) -> &'static str {
        self.names()[0]
    }

    pub fn title(self) -> &'static str {
        self.names()[1]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Unwritten => ["unwritten", "never written"],
            Self::WrittenTwice => ["written-twice", "written by two work-items"],
            Self::NotFinite => ["not-finite", "NaN or infinity"],
            Self::ReadOutside => ["read-outside", "read outside the frame"],
            Self::WriteOutside => ["write-outside", "write outside the frame"],
            Self::StrayStore => ["stray-store", "stray store beside the output"],
            Self::OutsideArray => ["outside-array", "index outside an array"],
            Self::Race => ["race", "data race"],
            Self::BarrierDivergence => ["barrier-divergence", "barrier that some work-items miss"],
            Self::Uninitialised => ["uninitialised", "read before it is written"],
            Self::BadSampler => ["bad-sampler", "undefined use of a sampler"],
            Self::WrongImageType => ["wrong-image-type", "wrong function for the image's type"],
            Self::Misaligned => ["misaligned", "misaligned access"],
        }
    }
}

/// One cause of a fault in one pass. Its pixels are those of the work-items that have it, unless it is in the output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kernel: String,
    pub pass: usize,
    pub fault: Fault,
    /// The fault's, or a more exact one.
    pub title: String,
    pub count: usize,
    /// The first few, row by row, in the stage's output.
    pub pixels: Vec<[i32; 2]>,
    /// What happened at one of them.
    pub example: Option<String>,
    pub location: Option<Location>,
    /// The other access of a race, the branch that misses a barrier, a declaration, or where a NaN is used.
    pub other_location: Option<Location>,
}

impl Finding {
    pub fn new(kernel: &str, pass: usize, fault: Fault) -> Self {
        Self {
            kernel: kernel.to_owned(),
            pass,
            fault,
            title: fault.title().to_owned(),
            count: 0,
            pixels: Vec::new(),
            example: None,
            location: None,
            other_location: None,
        }
    }

    /// One for each of its lines.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let other = self.other_location.as_ref().filter(|other| self.location.as_ref() != Some(other));
        let refers = |other: &Location| {
            let line = self.location.as_ref().map_or(0, |location| location.line);
            Diagnostic::error(other.clone(), format!("{}: see line {line}", self.title))
        };
        let own = self.location.iter().map(|location| Diagnostic::error(location.clone(), &self.title));
        own.chain(other.map(refers))
            .map(|diagnostic| Diagnostic { details: self.example.iter().cloned().collect(), ..diagnostic })
    }
}

/// The work-item to trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// The one that wrote this pixel of the stage's output, or its counterpart in an earlier pass.
    Pixel([i32; 2]),
    /// By its global id.
    Item([usize; 3]),
    /// The first for which a condition holds at the statement with this site, or else the one with that global id.
    First { site: usize, condition: String, otherwise: [usize; 3] },
}

/// What becomes a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Watch {
    /// One of the kernel's `WATCH`es.
    Expression(usize),
    /// What one site gives to part of a variable: at that run of the site, counted from 0, or else at its last.
    Variable { name: String, site: usize, occurrence: Option<usize>, offset: usize, numeric: Numeric },
}

/// What to look at, beside the faults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugQuery {
    pub target: Option<Target>,
    /// The pass to trace. By default every pass prints, and the last one's steps are kept.
    pub pass: Option<usize>,
    /// Which run of a pass that repeats.
    pub iteration: usize,
    pub watch: Option<Watch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassSummary {
    pub kernel: String,
    pub launches: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugReport {
    pub passes: Vec<PassSummary>,
    /// Otherwise the stage only hands its input on.
    pub writes_picture: bool,
    pub findings: Vec<Finding>,
    /// Of the launch, the compiler and the checks.
    pub warnings: Vec<Diagnostic>,
    /// The kinds of fault that were looked for.
    pub checked: Vec<String>,
    /// What was not, and why.
    pub unchecked: Vec<String>,
    /// Each `WATCH`'s expression and line.
    pub watches: Vec<String>,
    pub trace: Option<Trace>,
    /// Why a target has no trace.
    pub no_trace: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DebugResult {
    /// What it answers.
    pub query: DebugQuery,
    pub report: DebugReport,
    /// For each pixel, 0 or else one more than the index of one of its faults in [`Fault::ALL`].
    pub fault_map: Image,
    pub output: Image,
    pub watched: Option<Image>,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, Image>,
}

impl DebugResult {
    pub fn execution(&self) -> Option<&Execution> {
        self.report.trace.as_ref()?.execution.as_ref()
    }
}
