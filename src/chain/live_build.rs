//! A filter whose settings change while it runs: its last build that worked, the making of the next, and its faults.

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::builder::{GuardCache, Prepared, Snapshot, Tried};
use super::runnable::{Invocation, Runnable};
use super::{Builder, Condition, Resolution, StageReport};
use crate::background::Task;
use crate::compute::{Queue, TimedCommand};
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::filters::Settings;
use crate::stage::{InputLayouts, StageInputs, StageOutput};
use crate::worker::Trial;

/// A build of an earlier text that has taken this long is cancelled. A quicker one is left to end, so that a number
/// that is being dragged in the text shows some of its values.
const OUTDATED_BUILD_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, PartialEq)]
struct BuildTarget {
    settings: Settings,
    layouts: InputLayouts,
}

struct PendingBuild {
    target: BuildTarget,
    /// Those of its trial.
    inputs: StageInputs,
    since: Instant,
    task: Task<Prepared>,
}

/// What was last asked for, and how that ended.
struct Settled {
    target: BuildTarget,
    condition: Condition,
    /// What its launch warns of, if it has failed to build.
    warnings: Vec<Diagnostic>,
    /// The inputs on which its kernel failed.
    fault_inputs: Option<StageInputs>,
}

pub struct LiveBuild {
    builder: Builder,
    /// What it learns is not shared with the settings that it is given.
    is_detached: bool,
    /// It may be for earlier settings.
    built: Option<Runnable>,
    settled: Option<Settled>,
    /// One build runs at a time and none is queued, so the values that a slider passes through are skipped.
    pending: Option<PendingBuild>,
    retrial: Option<Task<Arc<Tried>>>,
    guards: GuardCache,
    /// The number of the frame that it last ran.
    frame: u64,
    /// Of the settings that it last settled on, whether or not they run.
    resolution: Option<Resolution>,
    /// Grows whenever the same inputs may give another result.
    pub(super) generation: u64,
}

impl LiveBuild {
    pub fn new(builder: &Builder) -> Self {
        Self {
            builder: builder.clone(),
            is_detached: false,
            built: None,
            settled: None,
            pending: None,
            retrial: None,
            guards: GuardCache::default(),
            frame: 0,
            resolution: None,
            generation: 0,
        }
    }

    /// For a second copy of a stage, which must not change what the stage has learnt.
    pub fn detached(builder: &Builder) -> Self {
        Self { is_detached: true, ..Self::new(builder) }
    }

    /// The next update builds again, even for the same settings. That also lifts a fault.
    pub fn unsettle(&mut self) {
        self.settled = None;
    }

    /// Whether something is being built or tried.
    pub fn is_busy(&self) -> bool {
        self.pending.is_some() || self.retrial.is_some()
    }

    /// Whether a worker is making its frame.
    pub fn is_waiting(&self) -> bool {
        self.built.as_ref().is_some_and(Runnable::is_waiting)
    }

    pub(super) fn is_unconfirmed(&self) -> bool {
        self.built.as_ref().is_some_and(Runnable::is_unconfirmed)
    }

    /// Whether it would do nothing with its inputs but enqueue launches, which can be done again.
    pub(super) fn is_steady(&self, settings: &Settings, inputs: &StageInputs) -> bool {
        let is_settled =
            |settled: &Settled| settled.target.settings == *settings && settled.target.layouts == inputs.layouts();
        self.settled.as_ref().is_some_and(is_settled) && !self.built.as_ref().is_some_and(Runnable::may_use_worker)
    }

    /// The inputs on which a kernel's failure has stopped it.
    pub(super) fn fault_inputs(&self) -> Option<&StageInputs> {
        self.settled.as_ref()?.fault_inputs.as_ref()
    }

    /// The plain build's commands as a worker timed them, unless the plain build is what runs here.
    pub(super) fn plain_launches(&self) -> Option<&[TimedCommand]> {
        self.built.as_ref()?.plain_launches()
    }

    pub fn update(&mut self, queue: &Queue, settings: &Settings, inputs: &StageInputs) -> Condition {
        let target = BuildTarget { settings: settings.clone(), layouts: inputs.layouts() };
        if self.built.as_ref().is_some_and(|built| built.layout != target.layouts.frame) {
            self.replace_build(None);
        }
        self.collect_retrial();
        self.settled.take_if(|settled| settled.target != target);
        self.collect_build(queue, &target, inputs);
        if self.settled.is_none() {
            self.build(queue, &target, inputs);
        }
        let Some(settled) = &mut self.settled else { return Condition::Building };
        if settled.condition.stopped_at().is_some() {
            // A frame with a fault is run again at once. Keeping every frame's inputs in case would cost copies.
            settled.fault_inputs.get_or_insert_with(|| inputs.clone());
        }
        settled.condition.clone()
    }

    fn build(&mut self, queue: &Queue, target: &BuildTarget, inputs: &StageInputs) {
        if self.pending.as_ref().is_some_and(|pending| pending.target == *target) {
            return;
        }
        let settings = if self.is_detached { target.settings.detached() } else { target.settings.clone() };
        if let Some(prepared) = self.builder.build_at_once(queue, &settings, &target.layouts, &self.guards) {
            return self.settle(queue, target, inputs, prepared);
        }
        if self.pending.is_none() {
            match Snapshot::new(queue, inputs) {
                Ok(snapshot) => {
                    let task = self.builder.start(snapshot, settings, self.guards.clone());
                    let (target, inputs) = (target.clone(), inputs.clone());
                    self.pending = Some(PendingBuild { target, inputs, since: Instant::now(), task });
                }
                Err(error) => self.settle(queue, target, inputs, Prepared::failed(error)),
            }
            self.collect_build(queue, target, inputs);
        }
    }

    fn collect_build(&mut self, queue: &Queue, target: &BuildTarget, inputs: &StageInputs) {
        let Some(pending) = self.pending.take() else { return };
        let is_outdated = || pending.target.settings.filter.user_text != target.settings.filter.user_text;
        match self.builder.poll(&pending.task) {
            Some(prepared) if pending.target == *target => {
                let mut prepared = prepared.unwrap_or_else(Prepared::failed);
                prepared.result = prepared.result.map_err(|error| in_frame(error, pending.inputs.uniforms.index));
                self.settle(queue, target, inputs, prepared);
                if let Some(settled) = self.settled.as_mut().filter(|settled| settled.condition.stopped_at().is_some())
                {
                    settled.fault_inputs = Some(pending.inputs);
                }
            }
            // Its programs, its trial and its guards are in their caches.
            Some(_) => {}
            None if pending.since.elapsed() > OUTDATED_BUILD_TIMEOUT && is_outdated() => {}
            None => self.pending = Some(pending),
        }
    }

    fn settle(&mut self, queue: &Queue, target: &BuildTarget, inputs: &StageInputs, prepared: Prepared) {
        let condition = match prepared.result {
            Ok(built) => {
                let has_new_values = |tried: &Arc<Tried>| tried.argument != built.settings.to_argument();
                let needs_retrial = !self.builder.is_blocking() && built.tried.as_ref().is_some_and(has_new_values);
                let snapshot = needs_retrial.then(|| Snapshot::new(queue, inputs).ok()).flatten();
                let start =
                    |snapshot| self.builder.start_retrial(snapshot, built.settings.clone(), built.identity.clone());
                let retrial = snapshot.map(start);
                self.replace_build(Some(built));
                self.retrial = retrial;
                Condition::Running
            }
            Err(error) => Condition::Failed(error),
        };
        self.resolution = prepared.resolution;
        self.settled =
            Some(Settled { target: target.clone(), condition, warnings: prepared.warnings, fault_inputs: None });
    }

    fn collect_retrial(&mut self) {
        let Some((result, built)) = Task::take_finished(&mut self.retrial).zip(self.built.as_mut()) else { return };
        match result {
            Ok(tried) if tried.trial.stays_in_worker != built.stays_in_worker() => self.settled = None,
            Ok(tried) => built.tried = Some(tried),
            // The guards here name any fault. Only the time of the earlier values has to go.
            Err(_) => {
                let untimed = |tried: Arc<Tried>| Trial { launches: Vec::new(), ..tried.trial.clone() };
                let argument = built.settings.to_argument();
                built.tried = built.tried.take().map(|tried| Arc::new(Tried { trial: untimed(tried), argument }));
            }
        }
    }

    fn replace_build(&mut self, built: Option<Runnable>) {
        self.built = built;
        self.retrial = None;
        self.generation += 1;
    }

    /// Runs the last build that worked. `None` if there is none, and while it [is waiting](Self::is_waiting).
    /// The result [needs confirming](Self::confirm) before it is used.
    pub(super) fn run(&mut self, queue: &Queue, invocation: Invocation) -> Result<Option<StageOutput>> {
        let Some(built) = &mut self.built else { return Ok(None) };
        self.frame = invocation.inputs.uniforms.index;
        match built.run(&self.builder, queue, invocation) {
            Err(error @ Error::Kernel(_)) => Err(self.stop(error, Some(invocation.inputs))),
            result => result,
        }
    }

    /// Once the queue has finished: whether the last run's result is valid. If not, the frame must be run again.
    pub(super) fn confirm(&mut self) -> bool {
        self.built.as_mut().map_or(Ok(true), Runnable::confirm).unwrap_or_else(|error| {
            self.stop(error, None);
            false
        })
    }

    pub(super) fn discard_verdict(&mut self) {
        if let Some(built) = &mut self.built {
            built.discard_verdict();
        }
    }

    /// It runs again when its settings change. The failure of an earlier version is not worth reporting.
    fn stop(&mut self, error: Error, inputs: Option<&StageInputs>) -> Error {
        let error = in_frame(error, self.frame);
        self.replace_build(None);
        if let Some(settled) = self.settled.as_mut().filter(|settled| settled.condition == Condition::Running) {
            settled.condition = Condition::Failed(error.clone());
            settled.fault_inputs = inputs.cloned();
        }
        error
    }

    /// Fills in what is known once the frame has been confirmed.
    pub(super) fn describe(&self, report: &mut StageReport) {
        report.resolution.clone_from(&self.resolution);
        report.is_busy = self.is_busy();
        let warnings = match &self.settled {
            Some(settled) if settled.condition != Condition::Running => settled.warnings.clone(),
            _ => self.built.as_ref().map(Runnable::warnings).unwrap_or_default(),
        };
        report.warnings.splice(0..0, warnings);
    }

    /// Notes in the report which build has run.
    pub(super) fn note_run(&self, report: &mut StageReport) {
        if let Some(Runnable { compiled, .. }) = &self.built {
            report.ran = Some(compiled.variant.clone());
            report.choice = compiled.choice.clone().filter(|_| report.condition == Condition::Running);
            report.files.clone_from(&compiled.files);
        }
    }

    fn is_ready(&mut self, queue: &Queue, settings: &Settings, inputs: &StageInputs) -> Result<bool> {
        match self.update(queue, settings, inputs) {
            Condition::Failed(error) => Err(error),
            condition => Ok(condition == Condition::Running),
        }
    }

    /// Runs exactly these settings and waits for them. Also gives the plain build's seconds on the device, if they are
    /// known. `None` while it is being built, or is waiting.
    pub fn run_and_wait(
        &mut self,
        queue: &Queue,
        settings: &Settings,
        invocation: Invocation,
    ) -> Result<Option<(StageOutput, Option<f64>)>> {
        while self.is_ready(queue, settings, invocation.inputs)? {
            let (output, log) = queue.logged(|| self.run(queue, invocation));
            queue.finish()?;
            if self.confirm() {
                let seconds = self.plain_launches().map_or(total_seconds(&log.timed()?), total_seconds);
                return Ok(output?.map(|output| (output, seconds)));
            }
        }
        Ok(None)
    }

    /// The plain build's, measured for about as long as `budget`. `None` while it is being built or tried.
    pub fn seconds_per_frame(
        &mut self,
        queue: &Queue,
        settings: &Settings,
        inputs: &StageInputs,
        budget: Duration,
    ) -> Result<Option<f64>> {
        let is_ready = self.is_ready(queue, settings, inputs)? && self.retrial.is_none();
        let Some(built) = self.built.as_mut().filter(|_| is_ready) else { return Ok(None) };
        let refusal = || Error::system("its guards do not find it safe to run without them, so it cannot be timed");
        match built.plain_launches() {
            Some(launches) => total_seconds(launches).ok_or_else(refusal).map(Some),
            None => built.compiled.seconds_per_frame(queue, inputs, budget).map(Some),
        }
    }
}

fn total_seconds(launches: &[TimedCommand]) -> Option<f64> {
    launches.iter().map(|launch| launch.seconds).reduce(|sum, seconds| sum + seconds)
}

fn in_frame(error: Error, frame: u64) -> Error {
    match error {
        Error::Kernel(failure) => KernelFailure::InFrame(frame, Box::new(failure)).into(),
        error => error,
    }
}
