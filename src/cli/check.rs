//! `check` and `tune`: a user's kernels at work in a sandbox.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;

use super::args::{ChainArgs, CheckArgs};
use super::batch::play;
use super::terminal::{print, progress, say};
use crate::chain::{Chain, Look, Origin, Setup, Stage, StageId};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result};
use crate::filters::kernel_file::debug::{Examination, Scrutiny};
use crate::inspect::sandbox::{Sample, Sandbox};
use crate::inspect::tuner::{self, Sweep, Verdict};
use crate::media::Image;

/// For sources that would never end, or that show a kernel nothing new.
const ENDLESS_FRAMES: u64 = 3;
const PIXELS_PRINTED: usize = 4;

fn without_stages(setup: &Setup) -> Setup {
    Setup { stages: Vec::new(), ..setup.clone() }
}

fn print_examination(name: &str, frame: u64, examination: &Examination, as_json: bool) -> Result<()> {
    if as_json {
        return print(
            json!({"file": name, "frame": frame, "faults": examination.findings, "trace": examination.trace}),
        );
    }
    let list = |pixels: &[[i32; 2]], most: usize| {
        pixels.iter().take(most).map(|[x, y]| format!("({x}, {y})")).collect::<Vec<_>>().join(" ")
    };
    for finding in &examination.findings {
        let plural = if finding.count == 1 { "" } else { "s" };
        let more = if finding.count > PIXELS_PRINTED { " ..." } else { "" };
        let fault = finding.fault;
        let pixels = list(&finding.pixels, PIXELS_PRINTED);
        print(format!(
            "{name}: frame {frame}, kernel `{}`: {fault}: {} pixel{plural}, at {pixels}{more}",
            finding.kernel, finding.count
        ))?;
        let place = finding.place.as_ref().map_or(String::new(), |place| format!("{place}: "));
        finding.example.iter().try_for_each(|example| print(format!("    {place}{example}")))?;
    }
    let Some(trace) = &examination.trace else { return Ok(()) };
    print(format!("{name}: frame {frame}, pixel {}: {}", list(&[trace.pixel], 1), trace.ids()))?;
    print(format!("    {} reads: {}", trace.read_count, list(&trace.reads, usize::MAX)))?;
    trace.printed.lines().try_for_each(|line| print(format!("    printed: {line}")))
}

/// Stops after the first frame that has a fault.
pub fn check(CheckArgs { chain: args, time_limit, pixel, json }: CheckArgs, device: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    let is_checked = |stage: &Stage| !stage.bypassed && stage.settings.filter.algorithm.kernel_file().is_some();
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
    play(&args, &without_stages(&setup), &queue, |_, taken, _| {
        let mut frame = taken.frame.clone();
        let moment = taken.moment(None);
        let mut faults = 0;
        for stage in &setup.stages {
            if !is_checked(stage) {
                frame = chains
                    .entry(stage.id)
                    .or_default()
                    .run(&queue, std::slice::from_ref(stage), &frame, moment, &Look::default())?
                    .whole()?
                    .output;
                continue;
            }
            if let Some([x, y]) = pixel.filter(|&[x, y]| x >= frame.size()[0] || y >= frame.size()[1]) {
                return Err(Error::usage(format!("--pixel {x},{y} is outside the frame of {}", frame.layout.size)));
            }
            let sample = Sample { input: queue.download(&frame)?, previous: outputs.remove(&stage.id), moment };
            let examined = sandbox.examine(&stage.settings, &sample, Scrutiny { pixel, ..Scrutiny::default() })?;
            print_examination(&stage.settings.filter.name, taken.index, &examined.examination, json)?;
            frame = queue.upload_image(&examined.output)?;
            faults = faults + examined.examination.findings.len();
            outputs.insert(stage.id, examined.output);
        }
        frames += 1;
        if faults > 0 { Err(Error::system(format!("frame {} has faults", taken.index))) } else { Ok(()) }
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
    play(&ChainArgs { frames: Some(1), ..args }, &setup, &queue, |_, taken, outcome| {
        let sample = Sample { input: queue.download(&outcome.output)?, previous: None, moment: taken.moment(None) };
        let mut sandbox = Sandbox::new(queue.device(), Duration::from_secs_f64(time_limit));
        let mut bar = None;
        let tuning = tuner::tune(&mut sandbox, &stage.settings, &sample, |tuning| {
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
