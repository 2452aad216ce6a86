//! `tune`: the fastest settings of the chain's last stage.

use std::time::Duration;

use super::args::ChainArgs;
use super::batch::{Batch, is_interrupted};
use super::terminal::{print, progress, say};
use crate::compute::{Measurement, ProgramLoader, Queue, choose_device};
use crate::error::{Error, Result};
use crate::inspect::fastest_variant;
use crate::inspect::tuner::{self, Sweep, UNSTABLE, Verdict};
use crate::worker::Worker;

fn microseconds(time: Measurement) -> String {
    format!("{:.1}±{:.1}", time.median * 1e6, time.spread * 1e6)
}

fn print_sweep(sweep: &Sweep) -> Result<()> {
    let width = sweep.rows.iter().map(String::len).max().unwrap_or(0);
    print(format!("{} (microseconds; x changes the result, ? differs from run to run)", sweep.title))?;
    print(format!("{:width$}{}", "", sweep.columns.iter().map(|name| format!("{name:>15} ")).collect::<String>()))?;
    for (name, cells) in sweep.rows.iter().zip(sweep.cells.chunks(sweep.columns.len())) {
        let text = |verdict: &Verdict| match verdict {
            Verdict::Same(time) => format!("{:>15} ", microseconds(*time)),
            Verdict::Differs(time) => format!("{:>15}x", microseconds(*time)),
            Verdict::Unstable(time) => format!("{:>15}?", microseconds(*time)),
            Verdict::Failed(_) | Verdict::Waiting => format!("{:>15} ", "cannot"),
        };
        print(format!("{name:>width$}{}", cells.iter().map(|cell| text(&cell.verdict)).collect::<String>()))?;
    }
    print("")
}

/// Tunes the chain's last stage on one frame. The last line is what to give to `-f`.
pub fn run(args: &ChainArgs, time_limit: f64, device: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    if setup.stages.iter().all(|stage| stage.bypassed) {
        return Err(Error::usage("there is nothing to tune: name a filter with -f"));
    }
    let queue = Queue::on(choose_device(device)?)?;
    let (stage, inputs) = Batch::new(args, &setup, &queue).last_stage_inputs()?;
    let settings = ProgramLoader::blocking(&queue, |loader| stage.settings.resolve(loader, inputs.frame.layout))?;
    let layouts = inputs.layouts();
    let inputs = inputs.download(&queue)?;
    let mut worker = Worker::new(queue.device(), Duration::from_secs_f64(time_limit));
    worker.uses_guards = !args.no_guards;
    let mut bar = None;
    let tuning = tuner::tune(
        |settings| worker.time(settings, &inputs),
        &settings,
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
    if let Some(choice) = settings.compile(&queue, layouts)?.choice {
        let fastest =
            fastest_variant(|variant, part| Ok(worker.time(variant, part)?.time), &settings, &choice, &inputs)?;
        choice.remember(&fastest);
        say(format!("clscope: on this device, `auto` takes `{fastest}` for such frames from now on"));
    }
    tuning.sweeps.iter().try_for_each(print_sweep)?;
    let before = microseconds(tuning.before);
    match tuning.winner.as_ref().map(|winner| &winner.verdict) {
        _ if tuning.is_unstable => {
            print(format!("Nothing was tuned, since {UNSTABLE}. `clscope check` looks for the race in"))?
        }
        Some(Verdict::Same(time)) => print(format!("From {before} to {} microseconds, with", microseconds(*time)))?,
        _ => print(format!("Nothing is faster, beyond the noise, than the {before} microseconds of"))?,
    }
    print(tuning.winner.map_or(Ok(settings.clone()), |winner| winner.apply(&settings))?.to_argument())
}
