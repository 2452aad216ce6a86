//! What `check` prints, as text and as JSON, and its verdict.

use std::collections::HashSet;
use std::fmt::Display;

use serde_json::{Value, json};

use super::args::CheckArgs;
use super::junit::{Case, Outcome};
use super::terminal::{print, say};
use crate::check::Trace;
use crate::check::trace::{Access, Execution};
use crate::debugger::DebugReport;
use crate::error::{Affected, Diagnostic, Error, Location, Result};
use crate::inspect::history::{FRAMES_KEPT, LoadWriter, Writers};
use crate::stats::counted;

const PIXELS_PRINTED: usize = 4;
const STEPS_PRINTED: usize = 200;

/// What one report is about.
pub struct ReportOrigin<'a> {
    /// The filter's name.
    pub file: &'a str,
    pub frame: u64,
    /// Its number in a capture.
    pub launch: Option<usize>,
}

/// Prints the reports of one command, and sums them up.
pub struct Verdict<'a> {
    args: &'a CheckArgs,
    warned: HashSet<String>,
    unchecked: HashSet<String>,
    /// The checks that have covered everything so far. `None` before the first report.
    checked: Option<Vec<String>>,
    cases: &'a mut Vec<Case>,
}

impl<'a> Verdict<'a> {
    pub fn new(args: &'a CheckArgs, cases: &'a mut Vec<Case>) -> Self {
        Self { args, warned: HashSet::new(), unchecked: HashSet::new(), checked: None, cases }
    }

    pub fn add(&mut self, origin: &ReportOrigin, report: &DebugReport, writers: &Writers) -> Result<()> {
        for warning in &report.warnings {
            // The values in a warning change from frame to frame, so one with a line is known by that.
            let (identity, line) = match &warning.location {
                Some(at) => {
                    let code = &warning.code;
                    (format!("{at} {code}"), format!("{at}: warning: {} [{code}]", warning.text()))
                }
                None => {
                    let line = format!("clscope: warning: {}: {}", origin.file, warning.text());
                    (line.clone(), line)
                }
            };
            if self.warned.insert(identity.clone()) {
                say(&line);
                let outcome = if self.args.strict { Outcome::Failed } else { Outcome::Passed };
                self.cases.push(Case { name: identity, outcome, text: line });
            }
        }
        for line in report.unchecked.iter().map(unchecked_line).filter(|line| self.unchecked.insert(line.clone())) {
            say(&line);
            self.cases.push(Case { name: line.clone(), outcome: Outcome::Skipped, text: line });
        }
        for fault in &report.findings {
            let name =
                format!("{} {} {}", fault.code, fault.affected.kernel, place(&fault.location).unwrap_or_default());
            self.cases.push(Case { name, outcome: Outcome::Failed, text: fault.to_string() });
        }
        if report.passes.iter().any(|pass| pass.launches > 0) {
            self.checked.get_or_insert_with(|| report.checked.clone()).retain(|name| report.checked.contains(name));
        }
        if self.args.json { print_json(origin, report, writers) } else { print_text(origin, report, writers) }
    }

    /// For a filter of which nothing could be checked.
    pub fn add_failure(&mut self, origin: &ReportOrigin, reason: &str) -> Result<()> {
        let unchecked = vec![Diagnostic::without_location(format!("{}: not checked: {reason}", origin.file))];
        self.checked = Some(Vec::new());
        self.add(origin, &DebugReport { unchecked, ..DebugReport::default() }, &Writers::new())
    }

    /// For a run with no faults. `extent` is such as `3 frames`, and `more` is a further sentence.
    pub fn finish(self, extent: impl Display, more: &str) -> Result<()> {
        let is_complete = self.unchecked.is_empty();
        say(if is_complete {
            format!("No faults in {extent}.{more}")
        } else {
            format!("Nothing was found in {extent}, but not all was checked.{more}")
        });
        if let Some(checked) = self.checked.filter(|checked| !checked.is_empty()) {
            say(format!("Checked{}: {}.", if is_complete { "" } else { " in full" }, checked.join(", ")));
        }
        self.args.judge(self.warned.len(), self.unchecked.len())
    }
}

impl CheckArgs {
    /// The verdict on a run with no faults, and so many warnings and things that were not checked.
    pub fn judge(&self, warnings: usize, unchecked: usize) -> Result<()> {
        if self.strict && warnings > 0 {
            return Err(Error::system(format!("--strict: {}", counted(warnings, "warning"))));
        }
        if unchecked == 0 || self.allow_unchecked {
            return Ok(());
        }
        Err(Error::Unchecked(format!(
            "{} could not be checked. `// @allow unchecked` accepts one line, and --allow-unchecked all",
            counted(unchecked, "thing")
        )))
    }
}

fn place(location: &Option<Location>) -> Option<String> {
    location.as_ref().map(ToString::to_string)
}

pub fn unchecked_line(gap: &Diagnostic) -> String {
    place(&gap.location).map_or(gap.message.clone(), |place| format!("{place}: {}", gap.message))
}

pub fn fault_json(fault: &Diagnostic) -> Value {
    let Affected { kernel, count, pixels, .. } = &fault.affected;
    json!({
        "kernel": kernel, "fault": fault.code, "count": count, "pixels": pixels, "example": fault.example(),
        "message": fault.message,
        "place": place(&fault.location), "other_place": place(&fault.other_location),
    })
}

pub fn warning_json(warning: &Diagnostic) -> Value {
    json!({
        "warning": warning.code, "place": place(&warning.location), "other_place": place(&warning.other_location),
        "message": warning.text(),
    })
}

fn access_json(execution: &Execution, access: &Access, writers: &Writers) -> Value {
    let mut fields = json!({"at": access.name, "value": execution.accessed_value(access).to_json()});
    if let Some(writer) = writers.get(&access.order) {
        fields["writer"] = writer_json(writer);
    }
    fields
}

fn writer_json(writer: &LoadWriter) -> Value {
    match writer {
        LoadWriter::Host => Value::Null,
        LoadWriter::Forgotten => json!({"kernel": null, "global_id": null, "place": null}),
        LoadWriter::WorkItem { kernel, write, launch, frame } => {
            let mut fields =
                json!({"kernel": kernel, "global_id": write.global_id, "place": write.location.to_string()});
            if let Some(launch) = launch {
                fields["launch"] = (*launch).into();
            }
            if let Some(frame) = frame {
                fields["frame"] = (*frame).into();
            }
            fields
        }
    }
}

/// Words that can follow "is from".
fn writer_words(writer: &LoadWriter) -> Option<String> {
    match writer {
        LoadWriter::Host => None,
        LoadWriter::Forgotten => Some(format!("more than {FRAMES_KEPT} frames before")),
        LoadWriter::WorkItem { kernel, write, launch, frame } => {
            let moment = launch.map(|number| format!("launch {number}, "));
            let moment = moment.or(frame.map(|number| format!("frame {number}, "))).unwrap_or_default();
            let [x, y, z] = write.global_id;
            Some(format!("{moment}`{kernel}`, work-item {x}, {y}, {z}, at {}", write.location))
        }
    }
}

fn steps_json(execution: &Execution, writers: &Writers) -> Vec<Value> {
    let mut steps = Vec::new();
    execution.replay(execution.steps.len(), |index, variables| {
        let value =
            |at: usize| (execution.sites.variables[at].name.clone(), execution.value(at, &variables[at]).to_json());
        let values: Value = execution.set_by(index).into_iter().map(value).collect();
        let mut step = json!({"place": execution.location(index).to_string(), "values": values});
        for (key, is_store) in [("loads", false), ("stores", true)] {
            let is_listed = |access: &&Access| if is_store { access.is_store_with_value() } else { !access.is_store };
            let accesses = execution.steps[index].accesses.iter().filter(is_listed);
            let accesses: Vec<Value> = accesses.map(|access| access_json(execution, access, writers)).collect();
            if !accesses.is_empty() {
                step[key] = accesses.into();
            }
        }
        steps.push(step);
    });
    steps
}

fn trace_json(trace: &Trace, writers: &Writers) -> Value {
    json!({
        "kernel": trace.kernel, "pixel": trace.pixel, "global_id": trace.global_id, "local_id": trace.local_id(),
        "group_id": trace.group_id(), "printed": trace.printed, "steps": steps_json(&trace.execution, writers),
        "truncated": trace.execution.ends_early(), "race_note": trace.race_note,
    })
}

fn print_json(origin: &ReportOrigin, report: &DebugReport, writers: &Writers) -> Result<()> {
    let mut line = json!({
        "file": origin.file,
        "frame": origin.frame,
        "faults": report.findings.iter().map(fault_json).collect::<Value>(),
        "warnings": report.warnings.iter().map(warning_json).collect::<Value>(),
        "checked": report.checked,
        "unchecked": report.unchecked.iter().map(unchecked_line).collect::<Value>(),
        "trace": report.trace.as_ref().map(|trace| trace_json(trace, writers)),
    });
    if let Some(launch) = origin.launch {
        line["launch"] = launch.into();
    }
    print(line)
}

fn list(pixels: &[[i32; 2]], most: usize) -> String {
    pixels.iter().take(most).map(|[x, y]| format!("({x}, {y})")).collect::<Vec<_>>().join(" ")
}

fn print_steps(execution: &Execution, writers: &Writers) -> Result<()> {
    let mut lines = Vec::new();
    execution.replay(STEPS_PRINTED, |step, variables| {
        let indent = "  ".repeat(execution.stack(step).count() - 1);
        let effects =
            execution.effects(step, variables).into_iter().map(|effect| format!("{} = {}", effect.name, effect.value));
        let line = format!("    {indent}{}: {}", execution.location(step), effects.collect::<Vec<_>>().join(", "));
        let mut line = line.trim_end_matches([':', ' ']).to_owned();
        for load in &execution.steps[step].accesses {
            if let Some(writer) = writers.get(&load.order).and_then(writer_words) {
                line += &format!("\n        {indent}{} is from {writer}", load.name);
            }
        }
        lines.push(line);
    });
    lines.iter().try_for_each(print)?;
    if let more @ 1.. = execution.steps.len() - lines.len() {
        print(format!("    and {more} more steps, which --json lists"))?;
    }
    let rest = "    The trace is too long to keep, so it ends early. --iteration begins it later.";
    if execution.ends_early() { print(rest) } else { Ok(()) }
}

fn print_text(origin: &ReportOrigin, report: &DebugReport, writers: &Writers) -> Result<()> {
    let heading = match origin.launch {
        Some(number) => format!("launch {number}"),
        None => format!("{}: frame {}", origin.file, origin.frame),
    };
    for fault in &report.findings {
        let Affected { kernel, count, pixels, .. } = &fault.affected;
        let more = if *count > PIXELS_PRINTED { " ..." } else { "" };
        let (count, pixels) = (counted(*count, "pixel"), list(pixels, PIXELS_PRINTED));
        print(format!("{heading}, kernel `{kernel}`: {}: {count}, at {pixels}{more}", fault.message))?;
        if let Some(example) = fault.example() {
            print(format!("    {}{example}", place(&fault.location).map_or(String::new(), |place| place + ": ")))?;
        }
    }
    let Some(trace) = &report.trace else { return Ok(()) };
    print(format!("{heading}, pixel {}: {}", list(&[trace.pixel], 1), trace.ids()))?;
    trace.race_note.iter().try_for_each(|words| print(format!("    {words}")))?;
    print(format!("    {} reads: {}", trace.read_count, list(&trace.reads, usize::MAX)))?;
    trace.printed.lines().try_for_each(|line| print(format!("    printed: {line}")))?;
    print_steps(&trace.execution, writers)
}
