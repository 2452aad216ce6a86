//! `check` on every launch of a capture.

use std::time::Duration;

use super::args::CheckArgs;
use super::check_output::{ReportOrigin, Verdict};
use super::terminal::{launches, print, progress, say};
use crate::capture::Capture;
use crate::compute::choose_device;
use crate::error::{Error, KernelFailure, Result};
use crate::files::short_name;
use crate::worker::Worker;

/// It goes on after a fault, since each launch has the inputs that the program gave it.
pub fn run(capture: &Capture, args: &CheckArgs, device: Option<&str>) -> Result<()> {
    let is_about_one = args.pixel.is_some() || args.item.is_some() || args.pass.is_some() || args.expect.is_some();
    if is_about_one || !args.chain.filters.is_empty() || args.chain.preset.is_some() {
        return Err(Error::usage("those options are about one launch; choose it with --launch N"));
    }
    let mut worker = Worker::new(&choose_device(device)?, Duration::from_secs_f64(args.time_limit));
    let mut verdict = Verdict::new(args);
    let (mut checked, mut faulty, mut failed) = (0, Vec::new(), 0);
    let bar = progress(Some(capture.launches.len() as u64), "launches");
    for launch in bar.wrap_iter(capture.launches.iter()) {
        let (number, path) = (launch.launch, capture.launch_file(launch));
        let report = match launch.shortfall().filter(|_| !launch.has_launch_file()) {
            Some(reason) => Err(Error::Unchecked(reason)),
            None => worker.check_captured(&launch.kernel, &path),
        };
        bar.suspend(|| match report {
            Ok(report) => {
                checked += 1;
                faulty.extend((!report.findings.is_empty()).then_some(number));
                verdict.add(&ReportOrigin { file: &short_name(&path), frame: 0, launch: Some(number) }, &report)
            }
            Err(error) => {
                let line = format!("clscope: launch {number}, `{}`, is not checked: {error}", launch.kernel);
                if let Error::Unchecked(_) | Error::Kernel(KernelFailure::TooSlow { .. }) = error {
                    verdict.add_unchecked(line);
                } else {
                    failed += 1;
                    say(line);
                }
                let reason = error.to_string();
                let line =
                    serde_json::json!({"launch": number, "kernel": launch.kernel, "faults": null, "reason": reason});
                if args.json { print(line) } else { Ok(()) }
            }
        })?;
    }
    drop(bar);
    if let Some(first) = faulty.first() {
        let (count, all, folder) = (faulty.len(), launches(checked), capture.folder.display());
        return Err(Error::system(format!(
            "faults in {count} of {all}. To see the first: clscope {folder} --launch {first}"
        )));
    }
    if failed > 0 {
        return Err(Error::system(format!("{} could not be checked", launches(failed))));
    }
    if capture.launches.is_empty() {
        return Err(Error::system("no launch could be checked"));
    }
    verdict.finish(launches(checked), "")
}
