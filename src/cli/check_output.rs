//! What `check` prints, as text and as JSON.

use serde_json::{Value, json};

use super::terminal::print;
use crate::check::trace::Execution;
use crate::check::{DebugReport, Finding, Trace};
use crate::error::{Location, Result};
use crate::filters::Settings;

const PIXELS_PRINTED: usize = 4;
const STEPS_PRINTED: usize = 200;

fn place(location: &Option<Location>) -> Option<String> {
    location.as_ref().map(ToString::to_string)
}

fn finding_json(Finding { kernel, fault, count, pixels, example, location, other_location, .. }: &Finding) -> Value {
    json!({
        "kernel": kernel, "fault": fault.key(), "count": count, "pixels": pixels, "example": example,
        "place": place(location), "other_place": place(other_location),
    })
}

fn steps_json(execution: &Execution) -> Vec<Value> {
    let mut steps = Vec::new();
    execution.replay(execution.steps.len(), |index, variables| {
        let value = |variable: usize| (execution.sites.variables[variable].name.clone(), execution.value(variable, &variables[variable]).to_json());
        let mut step = json!({"place": execution.location(index).to_string(), "values": execution.set_by(index).into_iter().map(value).collect::<Value>()});
        for (key, is_store) in [("loads", false), ("stores", true)] {
            let accesses = execution.steps[index].accesses.iter().filter(|access| access.is_store == is_store);
            let accesses: Vec<Value> = accesses.map(|access| json!({"at": access.name, "value": execution.accessed_value(access).to_json()})).collect();
            if !accesses.is_empty() {
                step[key] = accesses.into();
            }
        }
        steps.push(step);
    });
    steps
}

fn trace_json(trace: &Trace) -> Value {
    // A third dimension counts as more rows.
    let flat = |[x, y, z]: [usize; 3]| [x, y + (z - trace.range.offset[2]) * trace.range.global()[1]];
    json!({
        "pixel": trace.pixel, "item": flat(trace.global_id), "group_size": trace.range.group()[..2],
        "rival": trace.second_writer.map(flat), "reads": trace.reads, "read_count": trace.read_count, "printed": trace.printed,
        "kernel": trace.kernel, "global_id": trace.global_id, "local_id": trace.local_id(), "group_id": trace.group_id(),
        "steps": trace.execution.as_ref().map(steps_json), "truncated": trace.execution.as_ref().is_some_and(|own| own.is_cut),
    })
}

pub fn print_json(settings: &Settings, frame: u64, report: &DebugReport) -> Result<()> {
    let faults: Vec<Value> = report.findings.iter().map(finding_json).collect();
    let warnings = report
        .warnings
        .iter()
        .map(|own| json!({"warning": own.code, "place": place(&own.location), "other_place": place(&own.other_location), "message": own.text()}));
    let mut line = json!({
        "file": settings.filter.name, "frame": frame, "faults": faults, "warnings": warnings.collect::<Value>(),
        "checked": report.checked, "unchecked": report.unchecked, "trace": report.trace.as_ref().map(trace_json),
    });
    if let Some(located) = settings.captured_launch() {
        line["launch"] = located.number.into();
    }
    print(line)
}

fn list(pixels: &[[i32; 2]], most: usize) -> String {
    pixels.iter().take(most).map(|[x, y]| format!("({x}, {y})")).collect::<Vec<_>>().join(" ")
}

fn print_steps(execution: &Execution) -> Result<()> {
    let mut lines = Vec::new();
    execution.replay(STEPS_PRINTED, |step, variables| {
        let indent = "  ".repeat(execution.stack(step).count() - 1);
        let effects =
            execution.effects(step, variables).into_iter().map(|effect| format!("{} = {}", effect.name, effect.value));
        lines.push(format!("    {indent}{}: {}", execution.location(step), effects.collect::<Vec<_>>().join(", ")));
    });
    lines.iter().try_for_each(|line| print(line.trim_end_matches([':', ' '])))?;
    if let more @ 1.. = execution.steps.len() - lines.len() {
        print(format!("    and {more} more steps, which --json lists"))?;
    }
    if execution.is_cut { print("    The trace is too long to keep, so it ends early.") } else { Ok(()) }
}

pub fn print_text(settings: &Settings, frame: u64, report: &DebugReport) -> Result<()> {
    let subject = match settings.captured_launch() {
        Some(located) => format!("launch {}", located.number),
        None => format!("{}: frame {frame}", settings.filter.name),
    };
    for Finding { kernel, title, count, pixels, example, location, .. } in &report.findings {
        let plural = if *count == 1 { "" } else { "s" };
        let more = if *count > PIXELS_PRINTED { " ..." } else { "" };
        print(format!(
            "{subject}, kernel `{kernel}`: {title}: {count} pixel{plural}, at {}{more}",
            list(pixels, PIXELS_PRINTED)
        ))?;
        let location = location.as_ref().map_or(String::new(), |location| format!("{location}: "));
        example.iter().try_for_each(|example| print(format!("    {location}{example}")))?;
    }
    let Some(trace) = &report.trace else { return Ok(()) };
    print(format!("{subject}, pixel {}: {}", list(&[trace.pixel], 1), trace.ids()))?;
    print(format!("    {} reads: {}", trace.read_count, list(&trace.reads, usize::MAX)))?;
    trace.printed.lines().try_for_each(|line| print(format!("    printed: {line}")))?;
    trace.execution.iter().try_for_each(print_steps)
}
