//! What the debugger is asked, and what it finds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{Provenance, ResourceSample, Sample};
use super::launches::PassRun;
use crate::check::trace::{Anchor, Execution, Trace};
use crate::check::{Stretch, Value};
use crate::error::{Diagnostic, Severity};
use crate::lang::Numeric;
use crate::media::{Image, Layout};

/// The work-item to trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TraceTarget {
    /// The one that wrote this pixel of the stage's output, or its counterpart in an earlier pass.
    Pixel([i32; 2]),
    /// By its global id.
    Item([usize; 3]),
    /// The one that last wrote this sample, in whichever launch.
    Writer(Sample),
    /// The search's first match, or else its next after the `present` work-item. Without any match that one stays.
    Match { present: [usize; 3], is_first: bool },
}

/// An expression in OpenCL C that the user has typed for one statement of a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expression {
    pub pass: usize,
    pub site: usize,
    pub text: String,
}

/// What becomes a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Watch {
    /// One of the kernel's `WATCH`es.
    Expression(usize),
    /// What one site gives to part of a variable: at that run of the site, counted from 0, or else at its last.
    Variable { name: String, site: usize, occurrence: Option<usize>, offset: usize, numeric: Numeric },
    /// The same for a typed expression.
    Typed { expression: Expression, occurrence: Option<usize> },
}

/// What to look at, beside the faults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugQuery {
    /// It only tells the answer from that to the same query of another stage.
    pub number: u64,
    pub target: Option<TraceTarget>,
    /// The pass to trace. By default every pass prints, and the last one's steps are kept.
    pub pass: Option<usize>,
    /// Which run of a pass that repeats.
    pub iteration: usize,
    pub watch: Option<Watch>,
    /// Without an anchor, a writer's trace is kept around its write, and any other from its start.
    pub stretch: Stretch,
    /// If the work-item has a NaN or an infinity at the anchor, the trace is of the one that first made it.
    pub follows_nan: bool,
    /// To evaluate in the traced work-item.
    pub expressions: Vec<Expression>,
    /// A condition, and the run of its pass in which every work-item is tested.
    pub search: Option<(Expression, usize)>,
    /// The samples whose provenance is wanted.
    pub sought: Vec<Sample>,
}

/// What a typed expression gives in the traced work-item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluated {
    pub expression: Expression,
    /// For each kept step that evaluates it, that step's index and the value.
    pub values: Result<Vec<(usize, Value)>, String>,
}

/// The work-items that a search has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    pub count: usize,
    pub work_items: usize,
    /// Which of them is traced, counted from 0.
    pub traced: Option<usize>,
    /// For each pixel of the output, 1 if it has one.
    #[serde(with = "serde_bytes")]
    pub map: Vec<u8>,
}

/// A work-item at one event of its run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub run: PassRun,
    pub global_id: [usize; 3],
    pub anchor: Option<Anchor>,
    /// What it wrote there, unless that is the stage's output or local memory.
    pub written: Option<ResourceSample>,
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
    /// One for each cause of a fault. Their pixels are those of the stage's output.
    pub findings: Vec<Diagnostic>,
    /// The warnings of the launch file, the compiler and the checks.
    pub warnings: Vec<Diagnostic>,
    /// The names of the checks that covered every launch.
    pub checked: Vec<String>,
    /// What the others could not see, each with its line and the reason.
    pub unchecked: Vec<Diagnostic>,
    /// Each `WATCH`'s expression and line.
    pub watches: Vec<String>,
    pub trace: Option<Trace>,
    pub traced: Option<Visit>,
    /// The traced launch among the frame's, counted from 0.
    pub traced_launch: usize,
    /// The work-items through which a NaN was followed, each with its kernel and line.
    pub passed: Vec<(Visit, String)>,
    /// What is known of the NaN that was followed, as a sentence.
    pub nan_note: Option<String>,
    /// Where the target's value or the NaN comes from, if no launch of this stage made it.
    pub elsewhere: Option<Provenance>,
    /// For each sample that was sought.
    pub provenances: Vec<Provenance>,
    pub evaluated: Vec<Evaluated>,
    pub matches: Option<Result<Matches, String>>,
    /// Why a target has no trace.
    pub no_trace: Option<String>,
}

impl DebugReport {
    /// Files a fault, a warning or something unchecked.
    pub fn add(&mut self, diagnostic: Diagnostic) {
        match diagnostic.severity {
            Severity::Error => self.findings.push(diagnostic),
            _ if diagnostic.code == Diagnostic::UNCHECKED => self.unchecked.push(diagnostic),
            _ => self.warnings.push(diagnostic),
        }
    }

    /// What the editor marks: both lines of each fault, and the lines that were not checked.
    pub fn marks(&self) -> impl Iterator<Item = Diagnostic> {
        let of_fault = |fault: &Diagnostic| {
            let line = fault.location.as_ref()?.line;
            let marked =
                Diagnostic { details: fault.example().into_iter().collect(), fixes: Vec::new(), ..fault.clone() };
            let other = fault.other_location.clone().filter(|other| fault.location.as_ref() != Some(other));
            let reference = other.map(|other| Diagnostic {
                details: marked.details.clone(),
                ..Diagnostic::error(other, format!("{}: see line {line}", fault.message))
            });
            Some(std::iter::once(marked).chain(reference))
        };
        self.findings.iter().filter_map(of_fault).flatten().chain(self.unchecked.iter().cloned())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DebugResult {
    /// The query that it answers.
    pub query: DebugQuery,
    pub report: DebugReport,
    /// For each pixel, 0 or else one more than the index of one of its faults in [`faults`](crate::check::checks::faults).
    /// `None` if there are no faults.
    pub fault_map: Option<Image>,
    pub output: Layout,
    pub watched: Option<Image>,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, Layout>,
}

impl DebugResult {
    pub fn execution(&self) -> Option<&Execution> {
        Some(&self.report.trace.as_ref()?.execution)
    }
}
