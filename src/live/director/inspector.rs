//! Checks held launches for the breaks, and saves one as a capture for the debugger. It has a thread of its own.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::builds::worker_for;
use crate::background::catch_panic;
use crate::capture::CapturedLaunch;
use crate::capture::record::{LaunchWriter, Taken};
use crate::check::checks::not_finite::NOT_FINITE;
use crate::error::{Diagnostic, Error, Result};
use crate::files::{MEGABYTE, ScratchFolder};
use crate::live::Breaks;
use crate::worker::Worker;

const MOST_BYTES: u64 = 8192 * MEGABYTE;

type Job = (u64, Taken, Option<Breaks>);

pub enum Outcome {
    /// With why it was not wholly checked, if it was not.
    Passed(Option<String>),
    /// With what a break has found.
    Saved(Arc<ScratchFolder>, Option<String>),
    Failed(Error),
}

pub struct Inspector {
    jobs: Sender<Job>,
    /// Each with its launch's number.
    pub outcomes: Receiver<(u64, Outcome)>,
}

struct Bench {
    command: Vec<OsString>,
    /// It serves until a launch is kept in it.
    folder: Option<(ScratchFolder, LaunchWriter)>,
    worker: Option<Worker>,
    /// The program breaks once for each kernel, kind and line.
    found: Vec<(String, String, Option<usize>)>,
}

impl Inspector {
    pub fn start(command: Vec<OsString>) -> Self {
        let ((jobs, inbox), (outbox, outcomes)) = (mpsc::channel::<Job>(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bench = Bench { command, folder: None, worker: None, found: Vec::new() };
            for (process, taken, breaks) in inbox {
                let outcome = catch_panic("checking a launch", || bench.examine(process, &taken, breaks));
                let failed = |error: Error| match breaks {
                    Some(_) => Outcome::Passed(Some(error.to_string())),
                    None => Outcome::Failed(error),
                };
                let _ = outbox.send((taken.snapshot.number, outcome.unwrap_or_else(failed)));
            }
        });
        Self { jobs, outcomes }
    }

    /// Checks a process's launch for the `breaks`. Without those it is only saved.
    pub fn examine(&self, process: u64, taken: Taken, breaks: Option<Breaks>) {
        // The thread ends only with this.
        let _ = self.jobs.send((process, taken, breaks));
    }
}

impl Bench {
    fn examine(&mut self, process: u64, taken: &Taken, breaks: Option<Breaks>) -> Result<Outcome> {
        let (folder, writer) = match &mut self.folder {
            Some(known) => known,
            none => {
                let folder = ScratchFolder::new()?;
                let writer = LaunchWriter::create(folder.path(), &self.command, MOST_BYTES, false)?;
                none.insert((folder, writer))
            }
        };
        writer.drop_draft();
        let launch = writer.write_draft(process, taken);
        if let Some(reason) = launch.reason.as_ref().filter(|_| !launch.has_launch_file()) {
            return Err(Error::system(format!("`{}` cannot be run again by clscope: {reason}", launch.kernel)));
        }
        let mut faults = Vec::new();
        if let Some(Breaks { at_nan, at_fault }) = breaks {
            let report = worker_for(&mut self.worker, &launch.device)?.check_captured(folder.path(), &launch)?.report;
            let is_nan = |found: &&Diagnostic| found.code == NOT_FINITE.code;
            let findings = report.findings.iter().filter(|found| if is_nan(found) { at_nan } else { at_fault });
            // A NaN that the host has given is only a warning, but it is the first all the same.
            for found in findings.chain(report.warnings.iter().filter(|found| at_nan && is_nan(found))) {
                let cause = (launch.kernel.clone(), found.code.clone(), found.location.as_ref().map(|at| at.line));
                if !self.found.contains(&cause) {
                    faults.push(
                        cause.2.map_or(found.message.clone(), |line| format!("{}, on line {line}", found.message)),
                    );
                    self.found.push(cause);
                }
            }
            if faults.is_empty() {
                return Ok(Outcome::Passed(
                    report.unchecked.first().map(|part| format!("`{}`: {}", launch.kernel, part.message)),
                ));
            }
        }
        let finding = faults.first().cloned();
        writer.keep_draft(CapturedLaunch { faults, ..launch })?;
        let (folder, writer) = self.folder.take().expect("it has just been used");
        writer.finish(String::new(), true)?;
        Ok(Outcome::Saved(folder.into(), finding))
    }
}
