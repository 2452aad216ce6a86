//! `tune`: the fastest settings of the chain's last stage, or those that come closest to a reference.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::args::{ChainArgs, amount, seconds};
use super::batch::{Batch, is_interrupted};
use super::expect::{check_sizes, figures, warn_of_units};
use super::expect_args::MetricArgs;
use super::terminal::{print, progress, say};
use crate::chain::FileInput;
use crate::compute::{Measurement, ProgramLoader, Queue, choose_device};
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::inspect::control_sweep::{Control, SweepRequest, sweep_controls};
use crate::inspect::fastest_variant;
use crate::inspect::metrics::{Figure, measure};
use crate::inspect::tuner::{self, Sweep, Tolerance, UNSTABLE, Verdict};
use crate::stage::{Focus, StageInputs};
use crate::stats::counted;
use crate::worker::Worker;

#[derive(Args)]
pub struct TuneArgs {
    #[command(flatten)]
    pub chain: ChainArgs,
    /// How long each setting may take
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    time_limit: f64,
    /// How far a faster setting's results may be from the present ones, in levels of 255
    #[arg(long, value_name = "LEVELS", default_value_t = 0.0, value_parser = amount, conflicts_with = "expect")]
    tolerance: f64,
    /// Sweep controls for the best figure against this picture, .npy array or video, and not for speed
    #[arg(long, value_name = "REFERENCE", help_heading = "Against a reference")]
    pub expect: Option<PathBuf>,
    /// KEY, KEY=LOW..HIGH or KEY=A:B:C; may be given several times [default: every control that is a number]
    #[arg(long = "sweep", value_name = "CONTROL", requires = "expect", help_heading = "Against a reference")]
    controls: Vec<String>,
    /// The figure that decides [default: psnr]
    #[arg(long, value_name = "FIGURE", value_enum, requires = "expect", help_heading = "Against a reference")]
    best: Option<Figure>,
    #[command(flatten)]
    metrics: MetricArgs,
}

fn microseconds(time: Measurement) -> String {
    format!("{:.1}±{:.1}", time.median * 1e6, time.spread * 1e6)
}

/// `legend` explains the cells, and `figure` is that of the scored ones.
fn print_sweep(sweep: &Sweep, legend: &str, figure: Figure) -> Result<()> {
    let width = sweep.rows.iter().map(String::len).max().unwrap_or(0);
    print(format!("{} ({legend})", sweep.title))?;
    print(format!("{:width$}{}", "", sweep.columns.iter().map(|name| format!("{name:>15} ")).collect::<String>()))?;
    for (name, cells) in sweep.rows.iter().zip(sweep.cells.chunks(sweep.columns.len())) {
        let text = |verdict: &Verdict| match verdict {
            Verdict::Same(time) => format!("{:>15} ", microseconds(*time)),
            Verdict::Differs(time) => format!("{:>15}x", microseconds(*time)),
            Verdict::Unstable(time) => format!("{:>15}?", microseconds(*time)),
            Verdict::Scored(score) => format!("{:>15} ", figure.number(*score)),
            Verdict::Failed(_) | Verdict::Waiting => format!("{:>15} ", "cannot"),
        };
        print(format!("{name:>width$}{}", cells.iter().map(|cell| text(&cell.verdict)).collect::<String>()))?;
    }
    print("")
}

/// Tunes the chain's last stage on one frame. The last line is what to give to `-f`.
pub fn run(options: &TuneArgs, device: Option<&str>) -> Result<()> {
    let args = &options.chain;
    let setup = args.setup_with_source()?;
    if setup.stages.iter().all(|stage| stage.bypassed) {
        return Err(Error::usage("there is nothing to tune: name a filter with -f"));
    }
    let queue = Queue::on(choose_device(device)?)?;
    let (stage, inputs) = Batch::new(args, &setup, &queue).last_stage_inputs()?;
    let settings = ProgramLoader::blocking(&queue, |loader| stage.settings.resolve(loader, inputs.frame.layout))?;
    let mut worker = Worker::new(queue.device(), Duration::from_secs_f64(options.time_limit));
    worker.uses_guards = !args.no_guards;
    match &options.expect {
        Some(reference) => find_best(options, reference, &queue, &mut worker, &settings, &inputs),
        None => {
            let tolerance = Tolerance { amount: options.tolerance, units: options.metrics.units };
            find_fastest(tolerance, &queue, &mut worker, &settings, &inputs)
        }
    }
}

fn find_best(
    args: &TuneArgs,
    path: &Path,
    queue: &Queue,
    worker: &mut Worker,
    settings: &Settings,
    inputs: &StageInputs,
) -> Result<()> {
    let mut controls = args.controls.iter().map(|text| Control::parse(settings, text)).collect::<Result<Vec<_>>>()?;
    if let Some(twice) = controls.iter().find(|one| controls.iter().filter(|other| other.key == one.key).count() > 1) {
        return Err(Error::usage(format!("--sweep names `{}` twice", twice.key)));
    }
    if controls.is_empty() {
        controls = Control::all(settings).into_iter().filter(Control::is_number).collect();
    }
    if controls.is_empty() {
        return Err(Error::usage(format!(
            "{} has no number to sweep; name a control with --sweep",
            settings.filter.name
        )));
    }
    let request = SweepRequest {
        controls,
        figure: args.best.unwrap_or_default(),
        options: args.metrics.options(None),
        most_percent_lost: args.metrics.max_percent_invalid.unwrap_or(0.0),
    };
    let reference = FileInput::open(path).frame_at(queue, inputs.uniforms.time)?;
    let (inputs, focus) = (inputs.download(queue)?, Focus { view: args.metrics.resource.clone(), ..Focus::default() });
    let score = |settings: &Settings| {
        let picture = queue.upload_image(&worker.picture(settings, &inputs, &focus)?)?;
        check_sizes(picture.layout, reference.layout, path)?;
        Ok(measure(queue, &picture, &reference, &request.options)?.0)
    };
    let bar = progress(None, "settings");
    let found = sweep_controls(score, settings, &request, |_| {
        bar.inc(1);
        !is_interrupted()
    })?;
    drop(bar);
    if !found.finished {
        return Err(Error::system("interrupted"));
    }
    warn_of_units(&found.before);
    let name = found.figure.name(request.options.threshold);
    found.sweeps.iter().try_for_each(|sweep| print_sweep(sweep, &name, found.figure))?;
    let mut cells = found.sweeps.iter().flat_map(|sweep| &sweep.cells);
    if let Some((cell, Verdict::Failed(cause))) =
        cells.find(|cell| matches!(cell.verdict, Verdict::Failed(_))).map(|cell| (cell, &cell.verdict))
    {
        say(format!("clscope: note: {} cannot be used: {cause}", cell.options()));
    }
    print(format!("Before: {}", figures(&found.before)))?;
    let tried = counted(found.tried, "setting");
    let Some((winner, metrics)) = &found.winner else {
        print(format!("None of {tried} has a better {name} than"))?;
        return print(settings.to_argument());
    };
    print(format!("After:  {}", figures(metrics)))?;
    print(format!("Of {tried}, the best {name} is with"))?;
    print(winner.apply(settings)?.to_argument())
}

fn find_fastest(
    tolerance: Tolerance,
    queue: &Queue,
    worker: &mut Worker,
    settings: &Settings,
    inputs: &StageInputs,
) -> Result<()> {
    let layouts = inputs.layouts();
    let inputs = inputs.download(queue)?;
    let mut bar = None;
    let tuning = tuner::tune(
        |settings| worker.time(settings, &inputs),
        settings,
        tolerance,
        |tuning| {
            bar.get_or_insert_with(|| {
                progress(Some(tuning.sweeps.iter().map(|sweep| sweep.cells.len() as u64).sum()), "settings")
            })
            .inc(1);
            !is_interrupted()
        },
    )?;
    drop(bar);
    if !tuning.finished {
        return Err(Error::system("interrupted"));
    }
    if let Some(choice) = settings.compile(queue, layouts)?.choice {
        let fastest =
            fastest_variant(|variant, part| Ok(worker.time(variant, part)?.time), settings, &choice, &inputs)?;
        choice.remember(&fastest);
        say(format!("clscope: on this device, `auto` takes `{fastest}` for such frames from now on"));
    }
    let beyond = if tolerance.amount > 0.0 { format!(" by more than {}", tolerance.amount) } else { String::new() };
    let legend = format!("microseconds; x changes the result{beyond}, ? differs from run to run");
    tuning.sweeps.iter().try_for_each(|sweep| print_sweep(sweep, &legend, Figure::default()))?;
    let before = microseconds(tuning.before);
    match tuning.winner.as_ref().map(|winner| &winner.verdict) {
        _ if tuning.is_unstable => {
            print(format!("Nothing was tuned, since {UNSTABLE}. `clscope check` looks for the race in"))?
        }
        Some(Verdict::Same(time)) => print(format!("From {before} to {} microseconds, with", microseconds(*time)))?,
        _ => print(format!("Nothing is faster, beyond the noise, than the {before} microseconds of"))?,
    }
    print(tuning.winner.map_or(Ok(settings.clone()), |winner| winner.apply(settings))?.to_argument())
}
