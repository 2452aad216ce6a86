//! `check` and `tune`: a user's kernels at work in a sandbox.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;

use super::args::{ChainArgs, CheckArgs};
use super::batch::play;
use super::terminal::{print, progress, say};
use crate::chain::{Chain, Origin, Retained, Setup, Stage, StageId};
use crate::compute::{Queue, choose_device};
use crate::debug::sandbox::Sandbox;
use crate::debug::{DebugQuery, DebugReport, Finding};
use crate::error::{Error, Result};
use crate::inspect::tuner::{self, Sweep, Verdict};
use crate::media::Image;
use crate::stage::Findings;

/// For sources that would never end, or that show a kernel nothing new.
const ENDLESS_FRAMES: u64 = 3;
const PIXELS_PRINTED: usize = 4;

fn without_stages(setup: &Setup) -> Setup {
    Setup { stages: Vec::new(), ..setup.clone() }
}

fn finding_json(Finding { kernel, fault, count, pixels, example, location }: &Finding) -> serde_json::Value {
    let place = location.as_ref().map(ToString::to_string);
    json!({"kernel": kernel, "fault": fault, "count": count, "pixels": pixels, "example": example, "place": place})
}

fn print_report(name: &str, frame: u64, report: &DebugReport, as_json: bool) -> Result<()> {
    if as_json {
        let faults: Vec<_> = report.findings.iter().map(finding_json).collect();
        return print(json!({"file": name, "frame": frame, "faults": faults, "trace": report.trace}));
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
pub fn check(CheckArgs { chain: args, time_limit, pixel, json }: CheckArgs, device: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    let is_checked = |stage: &Stage| !stage.bypassed && stage.settings.filter.is_kernel_file();
    if !setup.stages.iter().any(is_checked) {
        return Err(Error::usage("there is nothing to check: name a kernel with -f FILE.cl"));
    }
    let is_endless = matches!(setup.input.origin, Origin::Scene(..) | Origin::Camera(_));
    let args = ChainArgs { frames: args.frames.or(is_endless.then_some(ENDLESS_FRAMES)), ..args };
    let queue = Queue::on(choose_device(device)?)?;
    let mut sandbox = Sandbox::new(queue.device(), Duration::from_secs_f64(time_limit));
    let mut frames = 0;
    let mut chains = HashMap::<StageId, Chain>::new();
    let mut outputs = HashMap::<StageId, Image>::new();
    play(&args, &without_stages(&setup), &queue, |_, source_frame, _| {
        let mut inputs = source_frame.stage_inputs(None);
        let mut faults = 0;
        for stage in &setup.stages {
            if !is_checked(stage) {
                let chain = chains.entry(stage.id).or_default();
                inputs =
                    chain.run(&queue, std::slice::from_ref(stage), inputs, &Retained::default())?.succeeded()?.output;
                continue;
            }
            let frame = &inputs.frame;
            if let Some([x, y]) = pixel.filter(|&[x, y]| x >= frame.size()[0] || y >= frame.size()[1]) {
                return Err(Error::usage(format!("--pixel {x},{y} is outside the frame of {}", frame.layout.size)));
            }
            let on_host = inputs.download(&queue)?.with_previous(outputs.remove(&stage.id));
            let result = sandbox.debug(&stage.settings, &on_host, DebugQuery { pixel, ..DebugQuery::default() })?;
            print_report(&stage.settings.filter.name, source_frame.index, &result.report, json)?;
            inputs = inputs.advance(queue.upload_image(&result.output)?, &Findings::default());
            faults += result.report.findings.len();
            outputs.insert(stage.id, result.output);
        }
        frames += 1;
        if faults > 0 { Err(Error::system(format!("frame {} has faults", source_frame.index))) } else { Ok(()) }
    })?;
    say(format!("No faults in {frames} frame{}.", if frames == 1 { "" } else { "s" }));
    Ok(())
}

fn print_sweep(sweep: &Sweep) -> Result<()> {
    let width = sweep.rows.iter().map(String::len).max().unwrap_or(0);
    print(format!("{} (microseconds; x changes the pixels)", sweep.title))?;
    print(format!("{:width$}{}", "", sweep.columns.iter().map(|name| format!("{name:>11} ")).collect::<String>()))?;
    for (name, cells) in sweep.rows.iter().zip(sweep.cells.chunks(sweep.columns.len())) {
        let text = |verdict: &Verdict| match verdict {
            Verdict::Same(seconds) => format!("{:11.1} ", seconds * 1e6),
            Verdict::Differs(seconds) => format!("{:11.1}x", seconds * 1e6),
            Verdict::Failed(_) | Verdict::Waiting => format!("{:>11} ", "cannot"),
        };
        print(format!("{name:>width$}{}", cells.iter().map(|cell| text(&cell.verdict)).collect::<String>()))?;
    }
    print("")
}

/// Tunes the chain's last stage on one frame. The last line is what to give to `-f`.
pub fn tune(args: ChainArgs, time_limit: f64, device: Option<&str>) -> Result<()> {
    let mut setup = args.setup_with_source()?;
    setup.stages.retain(|stage| !stage.bypassed);
    let stage = setup.stages.pop().ok_or_else(|| Error::usage("there is nothing to tune: name a filter with -f"))?;
    let queue = Queue::on(choose_device(device)?)?;
    play(&ChainArgs { frames: Some(1), ..args }, &setup, &queue, |_, _, outcome| {
        let inputs = outcome.output.download(&queue)?;
        let mut sandbox = Sandbox::new(queue.device(), Duration::from_secs_f64(time_limit));
        let mut bar = None;
        let tuning = tuner::tune(&mut sandbox, &stage.settings, &inputs, |tuning| {
            bar.get_or_insert_with(|| {
                progress(Some(tuning.sweeps.iter().map(|sweep| sweep.cells.len() as u64).sum()), "settings")
            })
            .inc(1);
            !super::batch::is_interrupted()
        })?;
        drop(bar);
        if !tuning.finished {
            return Err(Error::system("interrupted"));
        }
        tuning.sweeps.iter().try_for_each(print_sweep)?;
        let before = tuning.seconds_before * 1e6;
        match tuning.winner.as_ref().map(|winner| &winner.verdict) {
            Some(Verdict::Same(seconds)) => {
                print(format!("From {before:.1} to {:.1} microseconds, with", seconds * 1e6))?
            }
            _ => print(format!("Nothing is faster than the {before:.1} microseconds of"))?,
        }
        print(tuning.winner.map_or(Ok(stage.settings.clone()), |winner| winner.apply(&stage.settings))?.to_argument())
    })
}
