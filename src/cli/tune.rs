//! `tune`: the fastest settings of the chain's last stage.

use std::time::Duration;

use super::args::ChainArgs;
use super::batch::{Batch, is_interrupted};
use super::terminal::{print, progress};
use crate::compute::{ProgramLoader, Queue, choose_device};
use crate::debug::sandbox::Sandbox;
use crate::error::{Error, Result};
use crate::inspect::tuner::{self, Sweep, Verdict};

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
pub fn run(args: &ChainArgs, time_limit: f64, device: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    if setup.stages.iter().all(|stage| stage.bypassed) {
        return Err(Error::usage("there is nothing to tune: name a filter with -f"));
    }
    let queue = Queue::on(choose_device(device)?)?;
    let (stage, inputs) = Batch::new(args, &setup, &queue).last_stage_inputs()?;
    let settings = ProgramLoader::blocking(&queue, |loader| stage.settings.resolve(loader, inputs.frame.layout))?;
    let inputs = inputs.download(&queue)?;
    let mut sandbox = Sandbox::new(queue.device(), Duration::from_secs_f64(time_limit));
    let mut bar = None;
    let tuning = tuner::tune(&mut sandbox, &settings, &inputs, |tuning| {
        bar.get_or_insert_with(|| {
            progress(Some(tuning.sweeps.iter().map(|sweep| sweep.cells.len() as u64).sum()), "settings")
        })
        .inc(1);
        !is_interrupted()
    })?;
    drop(bar);
    if !tuning.finished {
        return Err(Error::system("interrupted"));
    }
    tuning.sweeps.iter().try_for_each(print_sweep)?;
    let before = tuning.seconds_before * 1e6;
    match tuning.winner.as_ref().map(|winner| &winner.verdict) {
        Some(Verdict::Same(seconds)) => print(format!("From {before:.1} to {:.1} microseconds, with", seconds * 1e6))?,
        _ => print(format!("Nothing is faster than the {before:.1} microseconds of"))?,
    }
    print(tuning.winner.map_or(Ok(settings.clone()), |winner| winner.apply(&settings))?.to_argument())
}
