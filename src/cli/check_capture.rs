//! `check` on every launch of a capture, and on its program's use of the API.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::args::CheckArgs;
use super::check_output::{fault_json, unchecked_line, warning_json};
use super::junit::Case;
use super::program_report::{ProgramReport, host_place};
use super::terminal::{print, progress, quoted};
use crate::capture::host::Finding;
use crate::capture::{Capture, CapturedLaunch};
use crate::error::{Error, KernelFailure, Result};
use crate::files::{read_text, short_name};
use crate::inspect::program_check::{ProgramCheck, Step, Subject};
use crate::lang::MOST_SOURCE_BYTES;
use crate::stats::counted;

struct Captured<'a> {
    capture: &'a Capture,
    args: &'a CheckArgs,
    device: Option<&'a str>,
    report: ProgramReport<'a>,
    bar: ProgressBar,
    /// The numbers of the launches that have been taken.
    taken: BTreeSet<usize>,
    first_faulty: Option<usize>,
    /// The launches that are damaged, do not build, or do not end.
    failed: usize,
}

impl Captured<'_> {
    fn to_json(&self, Step { launch, error, checked, findings }: &Step) -> Value {
        let listed = |is_wanted: fn(&Finding) -> bool, to_json: fn(&crate::error::Diagnostic) -> Value| {
            let with_host = |finding: &Finding| {
                let mut fields = to_json(&finding.diagnostic);
                fields["kernel"] = finding.kernel.clone().into();
                fields["host_place"] = host_place(finding.calls.first()).into();
                fields
            };
            findings.iter().filter(|finding| is_wanted(finding)).map(with_host).collect::<Value>()
        };
        let faults = listed(Finding::is_fault, fault_json);
        if let Some((launch, error)) = launch.as_ref().zip(error.as_ref()).filter(|_| faults == json!([])) {
            return json!({"launch": launch.launch, "kernel": launch.kernel, "faults": null, "reason": error.to_string()});
        }
        let unchecked =
            findings.iter().filter(|finding| finding.is_unchecked()).map(|gap| unchecked_line(&gap.diagnostic));
        json!({
            "file": launch.as_ref().map(|launch| short_name(launch.path().as_ref())), "frame": 0, "faults": faults,
            "warnings": listed(|finding| !finding.is_fault() && !finding.is_unchecked(), warning_json),
            "checked": checked, "unchecked": unchecked.collect::<Value>(), "trace": null,
            "launch": launch.as_ref().map(|launch| launch.launch),
        })
    }
}

fn code_of(finding: &Finding) -> Option<String> {
    let location = finding.diagnostic.location.as_ref().filter(|_| finding.program.is_none())?;
    read_text(&location.file, MOST_SOURCE_BYTES).ok()?.lines().nth(location.line.checked_sub(1)?).map(str::to_owned)
}

impl Subject for Captured<'_> {
    fn folder(&self) -> &Path {
        &self.capture.folder
    }

    fn launch(&mut self, number: usize) -> Option<CapturedLaunch> {
        self.capture.find(number).filter(|_| self.taken.insert(number)).cloned()
    }

    fn device(&self, _: &CapturedLaunch) -> Option<String> {
        self.device.map(str::to_owned)
    }

    fn take(&mut self, mut step: Step) -> Result<()> {
        self.bar.set_position(self.taken.len() as u64);
        let is_only_unchecked =
            |error: &Error| matches!(error, Error::Unchecked(_) | Error::Kernel(KernelFailure::TooSlow { .. }));
        self.failed += usize::from(step.error.as_ref().is_some_and(|error| !is_only_unchecked(error)));
        self.bar.clone().suspend(|| {
            for finding in std::mem::take(&mut step.findings) {
                let code = code_of(&finding);
                if self.report.add(&finding, code.as_deref())? {
                    let can_be_shown = |number: &usize| self.capture.launch(*number).is_ok();
                    self.first_faulty = self.first_faulty.or(finding.launch.filter(can_be_shown));
                }
                step.findings.extend((!self.report.is_suppressed(&finding, code.as_deref())).then_some(finding));
            }
            let has_news = step.launch.is_some() || !step.findings.is_empty();
            if self.args.json && has_news { print(self.to_json(&step)) } else { Ok(()) }
        })
    }
}

/// It goes on after a fault, since each launch has the inputs that the program gave it.
pub fn run(capture: &Capture, args: &CheckArgs, device: Option<&str>, cases: &mut Vec<Case>) -> Result<()> {
    let mut check = ProgramCheck::new(Duration::from_secs_f64(args.time_limit));
    check.worker(device.map(str::to_owned))?;
    let (report, bar) = (ProgramReport::new(args)?, progress(Some(capture.launches.len() as u64), "launches"));
    let mut captured =
        Captured { capture, args, device, report, bar, taken: BTreeSet::new(), first_faulty: None, failed: 0 };
    capture.read_events(|entry| check.take(entry.process, entry.event, &mut captured))?;
    check.release_held(&mut captured)?;
    // One that the driver refused has been reported as a failed call.
    for launch in capture.launches.iter().filter(|launch| !(capture.has_events() && launch.was_refused())) {
        if let Some(launch) = captured.launch(launch.launch) {
            check.take_launch(launch, &mut captured)?;
        }
    }
    let tally = check.finish(&mut captured)?;
    let Captured { mut report, bar, first_faulty, failed, .. } = captured;
    drop(bar);
    if capture.launches.is_empty() {
        return Err(Error::system("no launch could be checked"));
    }
    let verdict = report.finish(&tally, "that were not captured");
    *cases = report.cases;
    if failed > 0 && report.faults == 0 {
        return Err(Error::system(format!("{} could not be checked", counted(failed, "launch"))));
    }
    verdict.map_err(|error| match first_faulty {
        Some(first) => {
            Error::system(format!("{error}. To see the first: clscope {} --launch {first}", quoted(&capture.folder)))
        }
        None => error,
    })
}
