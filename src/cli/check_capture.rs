//! `check` on every launch of a capture.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::args::CheckArgs;
use super::batch::warn;
use super::check_output::{print_json, print_text};
use super::terminal::{launches, print, progress, say};
use crate::capture::{Capture, Located};
use crate::chain::Setup;
use crate::check::DebugQuery;
use crate::compute::choose_device;
use crate::error::{Error, Result};
use crate::stage::StageInputs;
use crate::worker::Worker;

/// It goes on after a fault, since each launch has the inputs that the program gave it.
pub fn run(capture: &Arc<Capture>, args: &CheckArgs, device: Option<&str>) -> Result<()> {
    let is_about_one = args.pixel.is_some() || args.item.is_some() || args.pass.is_some() || args.expect.is_some();
    if is_about_one || !args.chain.filters.is_empty() || args.chain.preset.is_some() {
        return Err(Error::usage("those options are about one launch; choose it with --launch N"));
    }
    let mut worker = Worker::new(&choose_device(device)?, Duration::from_secs_f64(args.time_limit));
    let (mut checked, mut faulty, mut failed) = (0, Vec::new(), Vec::new());
    let (mut warned, mut noted) = (HashSet::new(), HashSet::new());
    let bar = progress(Some(capture.launches.len() as u64), "launches");
    for launch in bar.wrap_iter(capture.launches.iter()) {
        let number = launch.launch;
        let mut check = || {
            let stage = Setup::of_launch(capture, number)?.stages.remove(0);
            let inputs = StageInputs::still(Located { capture: capture.clone(), number }.input_picture()?);
            Ok((worker.debug(&stage.settings, &inputs, DebugQuery::default())?.report, stage))
        };
        let checking: Result<_> = check();
        bar.suspend(|| {
            let (report, stage) = match checking {
                Ok(checked) => checked,
                Err(error) => {
                    failed.extend(launch.has_launch_file().then_some(number));
                    let reason = launch.shortfall().filter(|_| !launch.has_launch_file()).unwrap_or(error.to_string());
                    say(format!("clscope: launch {number}, `{}`, is not checked: {reason}", launch.kernel));
                    let line = serde_json::json!({"launch": number, "kernel": launch.kernel, "faults": null, "reason": reason});
                    return if args.json { print(line) } else { Ok(()) };
                }
            };
            let is_new = |warning: &&crate::error::Diagnostic| {
                warned.insert(warning.location.as_ref().map_or(warning.message.clone(), |at| format!("{at} {:?}", warning.code)))
            };
            report.warnings.iter().filter(is_new).for_each(|warning| warn(&stage, warning));
            for note in report.unchecked.iter().filter(|note| noted.insert((&launch.kernel, note.to_string()))) {
                say(format!("clscope: note: `{}`: {note}", launch.kernel));
            }
            checked += 1;
            faulty.extend((!report.findings.is_empty()).then_some(number));
            if args.json { print_json(&stage.settings, 0, &report) } else { print_text(&stage.settings, 0, &report) }
        })?;
    }
    drop(bar);
    let folder = capture.folder.display();
    match (&faulty[..], &failed[..]) {
        ([first, ..], _) => Err(Error::system(format!(
            "faults in {} of {}. To see the first: clscope {folder} --launch {first}",
            faulty.len(),
            launches(checked)
        ))),
        (_, [_, ..]) => Err(Error::system(format!("{} could not be checked", launches(failed.len())))),
        _ if checked == 0 => Err(Error::system("no launch could be checked")),
        _ if args.strict && !warned.is_empty() => {
            Err(Error::system(format!("--strict: warnings at {} places", warned.len())))
        }
        _ => {
            say(format!("No faults in {}.", launches(checked)));
            Ok(())
        }
    }
}
