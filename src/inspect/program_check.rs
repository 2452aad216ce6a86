//! Checks a whole program from its stream of events: each launch that has its memory, and the host's use of the API.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::time::Duration;

use crate::capture::CapturedLaunch;
use crate::capture::host::{self, Caller, Finding, Gate, HostChecks};
use crate::capture::stream::{CommandKind, Event};
use crate::check::footprint::Footprint;
use crate::compute::choose_device;
use crate::debugger::{CapturedReport, DebugReport};
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::worker::Worker;

/// What one event has shown.
#[derive(Default)]
pub struct Step {
    /// The launch that was to be checked.
    pub launch: Option<CapturedLaunch>,
    /// Why it could not be. That is among the findings too.
    pub error: Option<Error>,
    /// The checks that covered all of it.
    pub checked: Vec<String>,
    pub findings: Vec<Finding>,
}

/// A capture, or a program that is running.
pub trait Subject {
    fn folder(&self) -> &Path;
    /// `None` if it has no copy of that launch's memory.
    fn launch(&mut self, number: usize) -> Option<CapturedLaunch>;
    /// A selector of the device on which to check a launch.
    fn device(&self, launch: &CapturedLaunch) -> Option<String>;
    fn take(&mut self, step: Step) -> Result<()>;
}

#[derive(Default)]
pub struct Tally {
    pub checked: usize,
    pub failed: usize,
    /// By kernel, the launches that had no copy of their memory.
    pub passed_over: BTreeMap<String, usize>,
    /// The checks that have covered everything. `None` before the first launch.
    kernel_checks: Option<Vec<String>>,
    has_events: bool,
}

impl Tally {
    pub fn checks(&self) -> Vec<String> {
        let of_host = host::CHECKED.into_iter().filter(|_| self.has_events).map(str::to_owned);
        self.kernel_checks.iter().flatten().cloned().chain(of_host).collect()
    }
}

pub struct ProgramCheck {
    limit: Duration,
    /// By selector.
    workers: HashMap<Option<String>, Result<Worker>>,
    processes: BTreeMap<u64, (Gate, HostChecks)>,
    tally: Tally,
}

impl ProgramCheck {
    /// `limit` is for each launch.
    pub fn new(limit: Duration) -> Self {
        Self { limit, workers: HashMap::new(), processes: BTreeMap::new(), tally: Tally::default() }
    }

    /// Ask for it early, so that it starts while the program builds its kernels.
    pub fn worker(&mut self, device: Option<String>) -> Result<&mut Worker> {
        let start = |device: &Option<String>| {
            Ok(Worker::new(&choose_device(device.as_deref())?, self.limit).prepared_for_checks())
        };
        self.workers.entry(device).or_insert_with_key(start).as_mut().map_err(|error| error.clone())
    }

    pub fn take(&mut self, process: u64, event: Event, subject: &mut dyn Subject) -> Result<()> {
        self.tally.has_events = true;
        let admitted = self.processes.entry(process).or_default().0.admit(event);
        admitted.into_iter().try_for_each(|event| self.take_admitted(process, event, subject))
    }

    fn take_admitted(&mut self, process: u64, event: Event, subject: &mut dyn Subject) -> Result<()> {
        let (mut step, mut footprints) = (Step::default(), None);
        if let Event::Command { command } = &event
            && let CommandKind::Launch { number, kernel, .. } = &command.kind
        {
            let host = &self.processes[&process].1;
            match subject.launch(*number as usize) {
                Some(launch) => {
                    let (launch, caller) =
                        (CapturedLaunch { unwritten: host.unwritten(command), ..launch }, host.caller(command));
                    (step, footprints) = self.check(launch, caller, subject);
                }
                None => *self.tally.passed_over.entry(kernel.clone()).or_default() += 1,
            }
        }
        step.findings.extend(self.processes.entry(process).or_default().1.take(event, footprints));
        if step.launch.is_none() && step.findings.is_empty() { Ok(()) } else { subject.take(step) }
    }

    /// For a launch that is in no stream of events.
    pub fn take_launch(&mut self, launch: CapturedLaunch, subject: &mut dyn Subject) -> Result<()> {
        let caller = Caller { what: format!("launch {}", launch.launch), stack: Default::default() };
        let (step, _) = self.check(launch, caller, subject);
        subject.take(step)
    }

    fn check(
        &mut self,
        launch: CapturedLaunch,
        caller: Caller,
        subject: &dyn Subject,
    ) -> (Step, Option<Vec<Footprint>>) {
        let result = match launch.reason.clone().filter(|_| !launch.has_launch_file()) {
            Some(reason) => Err(Error::Unchecked(reason)),
            None => {
                self.worker(subject.device(&launch)).and_then(|worker| worker.check_captured(subject.folder(), &launch))
            }
        };
        let error = result.as_ref().err().cloned();
        let CapturedReport { mut report, footprints } = result.unwrap_or_default();
        if let Some(error) = &error {
            self.tally.failed += 1;
            let (location, cause) = error
                .diagnostics()
                .into_iter()
                .next()
                .map_or((None, error.to_string()), |first| (first.location.clone(), first.text()));
            let (severity, code) = (Severity::Warning, Diagnostic::UNCHECKED.to_owned());
            report.add(Diagnostic {
                severity,
                code,
                location,
                ..Diagnostic::without_location(format!("not checked: {cause}"))
            });
        } else {
            self.tally.checked += 1;
            self.tally
                .kernel_checks
                .get_or_insert_with(|| report.checked.clone())
                .retain(|name| report.checked.contains(name));
        }
        let DebugReport { findings, warnings, unchecked, checked, .. } = report;
        let (kernel, number) = (Some(launch.kernel.clone()), Some(launch.launch));
        let finding = |diagnostic| Finding {
            diagnostic,
            kernel: kernel.clone(),
            launch: number,
            program: None,
            calls: vec![caller.clone()],
        };
        let findings = [findings, warnings, unchecked].into_iter().flatten().map(finding).collect();
        (Step { launch: Some(launch), error, checked, findings }, footprints)
    }

    /// Takes what was still waiting for a user event.
    pub fn release_held(&mut self, subject: &mut dyn Subject) -> Result<()> {
        let held: Vec<_> = self.processes.iter_mut().map(|(process, (gate, _))| (*process, gate.finish())).collect();
        let mut events =
            held.into_iter().flat_map(|(process, events)| events.into_iter().map(move |event| (process, event)));
        events.try_for_each(|(process, event)| self.take_admitted(process, event, subject))
    }

    pub fn finish(mut self, subject: &mut dyn Subject) -> Result<Tally> {
        self.release_held(subject)?;
        let findings = self.processes.into_values().flat_map(|(_, host)| host.finish()).collect();
        subject.take(Step { findings, ..Step::default() })?;
        Ok(self.tally)
    }
}
