//! `replay`: whether each launch of a capture gives what the program got.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::args::ReplayArgs;
use super::capture::judge_completeness;
use super::terminal::{print, say};
use crate::capture::{self, Capture, CapturedLaunch};
use crate::compute::choose_device;
use crate::error::{Error, Result};
use crate::files::ScratchFolder;
use crate::inspect::replay::{Propagation, Replayed, Replayer, ResourceDifference, Verdict};
use crate::stats::counted;
use crate::worker::Worker;

fn to_json(launch: &CapturedLaunch, Replayed { verdict, notes, .. }: &Replayed) -> Value {
    let mut line = json!({"launch": launch.launch, "kernel": launch.kernel, "equal": null});
    match verdict {
        Verdict::Equal { .. } => line["equal"] = true.into(),
        Verdict::Differs { differences, varies } => {
            let difference = |found: &ResourceDifference| json!({"resource": found.resource, "samples": found.samples, "first": found.first, "pixel": found.first_pixel, "largest": found.largest});
            line["equal"] = false.into();
            line["varies"] = (*varies).into();
            line["differences"] = differences.iter().map(difference).collect();
        }
        Verdict::Failed(reason) => (line["equal"], line["reason"]) = (false.into(), reason.as_str().into()),
        Verdict::Unknown(reason) => line["reason"] = reason.as_str().into(),
    }
    if !notes.is_empty() {
        line["notes"] = notes.clone().into();
    }
    line
}

fn to_text(launch: &CapturedLaunch, Replayed { verdict, notes, .. }: &Replayed) -> String {
    let notes: String = notes.iter().map(|note| format!("\n       note: {note}")).collect();
    format!("{:>5}  {:<28} {verdict}{notes}", launch.launch, launch.kernel)
}

pub fn run(args: &ReplayArgs, device: Option<&str>) -> Result<()> {
    let capture = capture::open(&args.capture)?;
    judge_completeness(&capture, args.launch, replay(&capture, args, device))
}

fn replay(capture: &Arc<Capture>, args: &ReplayArgs, device: Option<&str>) -> Result<()> {
    let chosen = match args.launch {
        Some(number) => std::slice::from_ref(capture.launch(number)?),
        None => &capture.launches[..],
    };
    let device = choose_device(device)?;
    let mut worker = Worker::new(&device, Duration::from_secs_f64(args.time_limit));
    let scratch = args.propagate.then(ScratchFolder::new).transpose()?;
    let mut replayer = Replayer::new(
        capture.clone(),
        args.tolerance,
        scratch.map(Arc::new).map_or(Propagation::None, Propagation::All),
    );
    let (mut equal, mut unknown, mut unequal) = (0, 0, Vec::new());
    for launch in chosen {
        let replayed = replayer.replay(&mut worker, launch);
        print(if args.json { to_json(launch, &replayed).to_string() } else { to_text(launch, &replayed) })?;
        match replayed.verdict {
            Verdict::Equal { .. } => equal += 1,
            Verdict::Unknown(_) => unknown += 1,
            verdict => unequal.push((launch, matches!(verdict, Verdict::Differs { varies: true, .. }))),
        }
    }
    let rest = if unknown > 0 { format!(", and {unknown} could not be compared") } else { String::new() };
    let Some(&(first, varies)) = unequal.first() else {
        if equal == 0 {
            return Err(Error::system("no launch has results to compare with"));
        }
        say(format!("On {}, {} gave what the program got{rest}.", device.name, counted(equal, "launch")));
        return Ok(());
    };
    let devices = if first.device == device.name {
        String::new()
    } else {
        format!(", which was captured on {} and replayed on {}", first.device, device.name)
    };
    Err(Error::system(format!(
        "{} of {} did not give what the program got{rest}. The first is launch {}, `{}`{devices}. To {}: clscope {}{} --launch {}",
        unequal.len(),
        counted(chosen.len(), "launch"),
        first.launch,
        first.kernel,
        if varies { "look for its race" } else { "see it" },
        if varies { "check " } else { "" },
        capture.folder.display(),
        first.launch,
    )))
}
