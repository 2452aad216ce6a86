//! `diff`: where two runs first part.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde_json::{Value, json};

use super::args::{ChainArgs, amount, seconds};
use super::batch::Batch;
use super::terminal::{print, progress, say};
use crate::chain::{Origin, Stage};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result};
use crate::inspect::diff::{Diff, Differ, LineValues, Losses, Other, Parting};
use crate::lang::Source;
use crate::media::Image;
use crate::media::sink::OutputTarget;
use crate::stage::StageInputs;
use crate::stats::{counted, duration};
use crate::worker::Worker;

/// For sources that would never end.
const ENDLESS_FRAMES: u64 = 3;
/// In a picture of lost bits, so many are white. A float has no more.
const WHITE_BITS: f64 = 24.0;

#[derive(clap::Args)]
pub struct DiffArgs {
    #[command(flatten)]
    pub chain: ChainArgs,
    /// A capture; a filter or kernel file with its keys, in place of the last; device=NAME; or `double`
    #[arg(long, value_name = "OTHER")]
    against: String,
    /// How far a sample of the results may differ, in its own units
    #[arg(long, value_name = "AMOUNT", default_value_t = 0.0, value_parser = amount)]
    tolerance: f64,
    /// Against `double`, also save the bits that each pixel has lost, as a picture or an .npy array
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How long a launch may take
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    time_limit: f64,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
}

/// A diff of a stage, with the filter's name and the frame's number.
struct Found {
    diff: Diff,
    origin: Option<(String, u64)>,
}

pub fn run(args: &DiffArgs, device: Option<&str>) -> Result<ExitCode> {
    let other = Other::parse(&args.against)?;
    if args.output.is_some() && !matches!(other, Other::Double) {
        return Err(Error::usage("-o saves the bits that are lost, so it needs --against double"));
    }
    let inputs = || Ok::<_, Error>(args.chain.input_files(&args.chain.setup()?));
    let target = args.output.as_ref().map(|path| OutputTarget::picture(path, &inputs()?)).transpose()?;
    let worker = Worker::new(&choose_device(device)?, Duration::from_secs_f64(args.time_limit));
    let is_of_stage = !args.chain.filters.is_empty() || args.chain.preset.is_some() || matches!(other, Other::Stage(_));
    let Found { diff, origin } = match args.chain.capture()?.filter(|_| !is_of_stage) {
        Some(capture) => {
            args.chain.launch.map(|number| capture.launch(number)).transpose()?;
            let bar = progress(args.chain.launch.is_none().then_some(capture.launches.len() as u64), "launches");
            let mut differ = Differ::new(&worker, Some(&capture), other, args.tolerance)?;
            Found { diff: differ.of_capture(&capture, args.chain.launch, &|| bar.inc(1))?, origin: None }
        }
        None if matches!(other, Other::Capture(_)) => {
            return Err(Error::usage("only a capture, with no -f, can be compared with a capture"));
        }
        None => of_chain(args, &worker, other)?,
    };
    if let Some((target, losses)) = target.zip(diff.losses.as_ref()) {
        let white = if target.is_array() { 1.0 } else { WHITE_BITS };
        target.save(Image::from_fn(losses.map.layout, |x, y, _| losses.map.get(x, y, 0) / white))?;
    }
    if args.json { print(to_json(&diff, origin.as_ref())) } else { print_text(&diff, origin.as_ref()) }?;
    for gap in &diff.gaps {
        say(format!("clscope: not compared: {gap}"));
    }
    Ok(ExitCode::from(match (diff.differs, diff.gaps.is_empty() && diff.launches > 0) {
        (true, _) => 1,
        (false, true) => 0,
        (false, false) => 3,
    }))
}

/// Stops at the first frame that differs. Both runs of a stage get the inputs that the first chain gives it.
fn of_chain(args: &DiffArgs, worker: &Worker, other: Other) -> Result<Found> {
    let setup = args.chain.setup_with_source()?;
    let last =
        setup.stages.iter().rfind(|stage| !stage.bypassed).ok_or_else(|| Error::usage("name a filter with -f"))?.id;
    let compares_all = !matches!(other, Other::Stage(_));
    let is_compared = |stage: &Stage| stage.id == last || (compares_all && stage.settings.filter.is_kernel_file());
    let is_endless = matches!(setup.input.origin, Origin::Scene(..)) || setup.input.origin.is_live();
    let usual_frames = if matches!(other, Other::Double) { Some(1) } else { is_endless.then_some(ENDLESS_FRAMES) };
    let chain = ChainArgs { frames: args.chain.frames.or(usual_frames), ..args.chain.clone() };
    let (queue, mut differ) = (Queue::on(worker.device().clone())?, Differ::new(worker, None, other, args.tolerance)?);
    let (found, mut launches, mut is_over) = (RefCell::new(None::<Found>), 0, false);
    let mut compare = |stage: &Stage, inputs: &StageInputs| {
        if !is_compared(stage) {
            return Ok(None);
        }
        let mut diff = differ.of_stage(&stage.settings, &inputs.download(&queue)?)?;
        launches += diff.launches;
        if let Some((located, parting)) = stage.settings.captured_launch().zip(diff.partings.first_mut()) {
            parting.launch = located.number;
        }
        let weight = |diff: &Diff| {
            let is_serious = diff.main_parting().is_some_and(|parting| !parting.is_rounding());
            (diff.differs, is_serious, diff.losses.as_ref().map_or(0.0, |losses| losses.mean_bits))
        };
        let mut found = found.borrow_mut();
        if found.as_ref().is_none_or(|earlier| weight(&diff) > weight(&earlier.diff)) {
            *found = Some(Found { diff, origin: Some((stage.settings.filter.name.clone(), inputs.uniforms.index)) });
        }
        is_over = found.as_ref().is_some_and(|found| found.diff.differs && (stage.id == last || weight(&found.diff).1));
        // The chain itself would refuse a kernel that has a bad fault.
        if is_over { Err(Error::system("the runs differ")) } else { Ok(None) }
    };
    let played = Batch::new(&chain, &setup, &queue).play_with(&mut compare, |_, _, _| Ok(()));
    played.or_else(|error| if is_over { Ok(()) } else { Err(error) })?;
    let mut found = found.into_inner().ok_or_else(|| Error::internal("the last stage got no frame"))?;
    found.diff.launches = launches;
    Ok(found)
}

fn parting_json(parting: &Parting) -> Value {
    let (explanation, results) =
        (parting.explanation.as_ref().ok(), parting.results.each_ref().map(|value| value.to_json()));
    let values = explanation.and_then(|it| it.values.as_ref());
    json!({
        "launch": parting.launch, "kernel": parting.kernel, "resource": parting.resource, "pixel": parting.pixel,
        "place": explanation.map(|it| it.location.to_string()),
        "variable": values.map(|it| &it.variable),
        "values": values.map(|it| it.values.each_ref().map(|value| value.to_json())),
        "part": values.map(|it| &it.part),
        "other_place": explanation.and_then(|it| Some(it.other_location.as_ref()?.to_string())),
        "global_id": explanation.map(|it| it.visit.global_id),
        "rounding": parting.is_rounding(),
        "cause": explanation.and_then(|it| Some(it.cause.as_ref()?.code())),
        "inferred": explanation.map(|it| it.is_inferred),
        "message": parting.explanation.as_ref().map_or_else(|reason| reason, |it| &it.reason),
        "bits": explanation.and_then(|it| it.bits),
        "results": results, "samples": parting.samples, "largest": parting.largest,
    })
}

fn to_json(diff: &Diff, origin: Option<&(String, u64)>) -> Value {
    let main = diff.main_parting();
    let mut line = main.map_or(json!({"launch": null, "place": null}), parting_json);
    (line["equal"], line["rounding"]) = ((!diff.differs).into(), diff.is_rounding().into());
    if let Some((file, frame)) = origin {
        (line["file"], line["frame"]) = (file.as_str().into(), (*frame).into());
    }
    if let Some(Losses { most_bits, mean_bits, seconds, .. }) = &diff.losses {
        line["lost_bits"] = json!({"most": most_bits, "mean": mean_bits});
        line["seconds"] = json!(seconds);
    }
    line["others"] = diff.other_partings().map(parting_json).collect();
    (line["notes"], line["uncompared"]) = (diff.notes.clone().into(), diff.gaps.clone().into());
    line
}

fn print_parting(parting: &Parting) -> Result<()> {
    print(parting.summary())?;
    let explanation = match &parting.explanation {
        Ok(explanation) => explanation,
        Err(reason) => return print(format!("    No line can be named: {reason}.")),
    };
    let code = |location: &crate::error::Location| {
        let text = Source::text_of(&location.file).unwrap_or_default();
        format!("    {location}: {}", text.lines().nth(location.line.saturating_sub(1)).unwrap_or_default().trim())
    };
    print(code(&explanation.location))?;
    explanation.other_location.iter().try_for_each(|other| print(code(other)))?;
    if let Some(LineValues { variable, part, values: [one, other], .. }) = &explanation.values {
        let [x, y, z] = explanation.visit.global_id;
        print(format!("    `{variable}{part}` is {one} against {other}, in work-item {x}, {y}, {z}."))?;
    }
    print(format!("    {}", explanation.reason))
}

fn print_text(diff: &Diff, origin: Option<&(String, u64)>) -> Result<()> {
    let [one, other] = &diff.sides;
    let frame =
        origin.filter(|_| diff.differs).map_or(String::new(), |(file, frame)| format!("{file}, frame {frame}: "));
    print(format!("{frame}{one} against {other}\n{}", diff.verdict()))?;
    let main = diff.main_parting();
    main.into_iter().try_for_each(print_parting)?;
    let others: Vec<&Parting> = diff.other_partings().collect();
    if !others.is_empty() {
        let words = if diff.losses.is_some() { "Bits are also lost in" } else { "Rounding explains" };
        print(format!("{words} {}:", counted(others.len(), "other kernel")))?;
        others.into_iter().try_for_each(print_parting)?;
    }
    if let Some([floats, doubles]) = diff.losses.as_ref().and_then(|losses| losses.seconds) {
        print(format!("The kernels take {} in floats, and {} in doubles.", duration(floats), duration(doubles)))?;
    }
    diff.notes.iter().try_for_each(print)
}
