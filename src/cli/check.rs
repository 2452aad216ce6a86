//! `check`: a user's kernels at work in the debugger, and the chain's output against a reference.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::json;

use super::args::{ChainArgs, CheckArgs};
use super::batch::{Batch, warn};
use super::expect::Expectation;
use super::terminal::{print, say};
use crate::chain::{Origin, Stage};
use crate::compute::{Queue, choose_device};
use crate::debug::sandbox::Sandbox;
use crate::debug::{DebugQuery, DebugReport, Finding};
use crate::error::{Error, Result};
use crate::stage::{StageInputs, StageOutput};

/// For sources that would never end, or that show a kernel nothing new.
const ENDLESS_FRAMES: u64 = 3;
const PIXELS_PRINTED: usize = 4;

fn finding_json(Finding { kernel, fault, count, pixels, example, location }: &Finding) -> serde_json::Value {
    let place = location.as_ref().map(ToString::to_string);
    json!({"kernel": kernel, "fault": fault, "count": count, "pixels": pixels, "example": example, "place": place})
}

fn print_report(name: &str, frame: u64, report: &DebugReport, as_json: bool) -> Result<()> {
    if as_json {
        let faults: Vec<_> = report.findings.iter().map(finding_json).collect();
        let warnings: Vec<_> = report
            .warnings
            .iter()
            .map(|warning| json!({"warning": "launch", "place": null, "message": warning.to_string()}))
            .collect();
        return print(
            json!({"file": name, "frame": frame, "faults": faults, "warnings": warnings, "trace": report.trace}),
        );
    }
    let list = |pixels: &[[i32; 2]], most: usize| {
        pixels.iter().take(most).map(|[x, y]| format!("({x}, {y})")).collect::<Vec<_>>().join(" ")
    };
    for finding in &report.findings {
        let plural = if finding.count == 1 { "" } else { "s" };
        let more = if finding.count > PIXELS_PRINTED { " ..." } else { "" };
        let fault = finding.fault;
        let pixels = list(&finding.pixels, PIXELS_PRINTED);
        print(format!(
            "{name}: frame {frame}, kernel `{}`: {fault}: {} pixel{plural}, at {pixels}{more}",
            finding.kernel, finding.count
        ))?;
        let location = finding.location.as_ref().map_or(String::new(), |location| format!("{location}: "));
        finding.example.iter().try_for_each(|example| print(format!("    {location}{example}")))?;
    }
    let Some(trace) = &report.trace else { return Ok(()) };
    print(format!("{name}: frame {frame}, pixel {}: {}", list(&[trace.pixel], 1), trace.ids()))?;
    print(format!("    {} reads: {}", trace.read_count, list(&trace.reads, usize::MAX)))?;
    trace.printed.lines().try_for_each(|line| print(format!("    printed: {line}")))
}

/// Stops after the first frame that has a fault.
pub fn run(
    CheckArgs { chain: args, time_limit, pixel, json, expect, tolerance }: CheckArgs,
    device: Option<&str>,
) -> Result<()> {
    let setup = args.setup_with_source()?;
    let is_checked = |stage: &Stage| !stage.bypassed && stage.settings.filter.is_kernel_file();
    if !setup.stages.iter().any(is_checked) && expect.is_none() {
        return Err(Error::usage("there is nothing to check: name a kernel with -f FILE.cl"));
    }
    let is_endless = matches!(setup.input.origin, Origin::Scene(..) | Origin::Camera(_));
    let args = ChainArgs { frames: args.frames.or(is_endless.then_some(ENDLESS_FRAMES)), ..args };
    let queue = Queue::on(choose_device(device)?)?;
    let mut expectation = expect.map(|path| Expectation::open(&queue, &path, tolerance, json)).transpose()?;
    let mut sandbox = Sandbox::new(queue.device(), Duration::from_secs_f64(time_limit));
    let mut warned = HashSet::new();
    let has_faults = std::cell::Cell::new(false);
    let mut debug = |stage: &Stage, inputs: &StageInputs| {
        if !is_checked(stage) {
            return Ok(None);
        }
        let result =
            sandbox.debug(&stage.settings, &inputs.download(&queue)?, DebugQuery { pixel, ..DebugQuery::default() })?;
        let frame = queue.upload_image(&result.output)?;
        if let Some([x, y]) = pixel.filter(|&[x, y]| x >= frame.size()[0] || y >= frame.size()[1]) {
            return Err(Error::usage(format!("--pixel {x},{y} is outside the frame of {}", frame.layout.size)));
        }
        result
            .report
            .warnings
            .iter()
            .filter(|warning| warned.insert((stage.id, warning.message.clone())))
            .for_each(|warning| warn(stage, warning));
        print_report(&stage.settings.filter.name, inputs.uniforms.index, &result.report, json)?;
        has_faults.set(has_faults.get() || !result.report.findings.is_empty());
        let kept = result
            .kept
            .iter()
            .map(|(key, image)| Ok((key.clone(), queue.upload_image(image)?)))
            .collect::<Result<_>>()?;
        Ok(Some(StageOutput { state: Some(frame.clone()), kept, ..StageOutput::new(frame) }))
    };
    let mut frames = 0;
    Batch::new(&args, &setup, &queue).play_with(&mut debug, |_, source_frame, outcome| {
        frames += 1;
        if has_faults.get() {
            return Err(Error::system(format!("frame {} has faults", source_frame.index)));
        }
        expectation.as_mut().map_or(Ok(()), |expectation| expectation.take(&queue, source_frame.index, &outcome.output))
    })?;
    let verdict = expectation.map(|expectation| expectation.finish(&queue)).transpose()?;
    say(format!("No faults in {frames} frame{}.{}", if frames == 1 { "" } else { "s" }, verdict.unwrap_or_default()));
    Ok(())
}
