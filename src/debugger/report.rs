//! What the debugger is asked, and what it finds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::check::trace::{Execution, Trace};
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
    pub target: Option<TraceTarget>,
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
    pub traced_pass: usize,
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
