//! Runs the stages on a frame.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Builder, Condition, FileInput, Invocation, LiveBuild, Outcome, Shown, Stage, StageId, StageReport};
use crate::compute::{CommandLog, Frame, Marker, Queue};
use crate::detect::cascade::Hiding;
use crate::error::{Diagnostic, Error, Result};
use crate::filters::Visibility;
use crate::media::Image;
use crate::params::InputSource;
use crate::stage::{DeviceView, Findings, Focus, Insight, Placement, StageInputs, StageOutput};
use crate::worker::Scheduler;

/// Stands in for some stages, such as those that a command sends to a worker. It gives none for the others.
pub type Substitute<'a> = &'a mut dyn FnMut(&Stage, &StageInputs) -> Result<Option<StageOutput>>;

/// What is wanted beside the chain's output. Every other frame is reused as soon as the next stage has read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Retained {
    pub shown: Shown,
    /// Within the stage that is shown.
    pub focus: Focus,
    pub inputs_of: Vec<StageId>,
}

/// What detectors found in an earlier pass over the source, by stage and frame.
pub type KnownFindings = HashMap<StageId, BTreeMap<u64, Findings>>;

/// What a stage keeps for its next frame.
type StageState = BTreeMap<String, Frame>;

/// What all the stages keep, at one moment between two frames.
pub type ChainState = HashMap<StageId, StageState>;

struct StageRuntime {
    id: StageId,
    build: LiveBuild,
    /// Its state before this frame.
    before: StageState,
    /// Its state after it. `None` unless it has had a valid run.
    after: Option<StageState>,
    files: HashMap<String, FileInput>,
}

impl StageRuntime {
    /// `earlier` holds the source and the outputs of the stages before it, where some stage reads them.
    fn other_inputs(
        &mut self,
        queue: &Queue,
        stage: &Stage,
        earlier: &[Option<Frame>],
        time: f64,
    ) -> Result<BTreeMap<String, Frame>> {
        let wanted = stage.settings.other_inputs();
        self.files.retain(|key, file| wanted.contains(&(key.clone(), InputSource::File(file.path.clone()))));
        let frame = |(key, source): (String, InputSource)| {
            let frame = match source {
                InputSource::File(path) => {
                    self.files.entry(key.clone()).or_insert_with(|| FileInput::open(&path)).frame_at(queue, time)?
                }
                InputSource::Stage(number) => earlier.get(number).cloned().flatten().ok_or_else(|| {
                    Error::usage(format!(
                        "`{key}=@{number}` must name the source, @0, or a stage before this one, which is number {}",
                        earlier.len()
                    ))
                })?,
            };
            Ok((key, frame))
        };
        wanted.into_iter().map(frame).collect::<Result<_>>().map_err(|error| stage.settings.filter.name_in(error))
    }

    /// `None` if it has no build that works, or is waiting for a worker.
    fn run(
        &mut self,
        queue: &Queue,
        stage: &Stage,
        invocation: Invocation,
        report: &mut StageReport,
    ) -> Option<StageOutput> {
        match self.build.run(queue, invocation) {
            Ok(output) => return output.inspect(|_| self.build.note_run(report)),
            // An earlier build need not suit the inputs of the newest settings.
            Err(_) if report.condition != Condition::Running => {}
            Err(error) => report.condition = Condition::Failed(stage.settings.filter.name_in(error)),
        }
        None
    }
}

pub struct Chain {
    /// One for each stage, in their order.
    stages: Vec<StageRuntime>,
    builder: Builder,
    is_timed: bool,
    /// The number of the frame that was run last, if frames can be run again.
    last_index: Option<u64>,
    /// Grows whenever a frame's number may stand for another picture.
    source_revision: u64,
    /// The end of the last frame, if the chain does not wait for its frames.
    in_flight: Option<Marker>,
    pub known_findings: KnownFindings,
}

/// It waits for the compiler, has no guards, and takes each run for a new frame.
#[cfg(test)]
impl Default for Chain {
    fn default() -> Self {
        let scheduler = Scheduler::new(&crate::compute::choose_device(None).unwrap(), false);
        Self { is_timed: true, ..Self::for_command(scheduler) }
    }
}

impl Chain {
    /// It waits for the compiler, and does not time its launches. A run waits only for the frame before it, unless it
    /// has guards, whose verdict it waits for instead.
    pub fn for_command(scheduler: Scheduler) -> Self {
        Self { is_timed: false, ..Self::interactive(Builder::blocking(scheduler)) }
    }

    /// For the viewer: it never waits for the compiler, and running a frame again does not advance any stage's state.
    pub fn interactive(builder: Builder) -> Self {
        Self {
            stages: Vec::new(),
            builder,
            is_timed: true,
            last_index: None,
            source_revision: 0,
            in_flight: None,
            known_findings: KnownFindings::new(),
        }
    }

    /// For when the same settings would now give a better build, or are to run again after a fault.
    pub fn build_again(&mut self, id: StageId) {
        if let Some(runtime) = self.stages.iter_mut().find(|runtime| runtime.id == id) {
            runtime.build.unsettle();
        }
    }

    /// The stages that a fault has stopped run again.
    pub fn lift_faults(&mut self) {
        for runtime in self.stages.iter_mut().filter(|runtime| runtime.build.fault_inputs().is_some()) {
            runtime.build.unsettle();
        }
    }

    /// The next frame does not follow from the last, so detectors must not track from one to the other.
    pub fn note_seek(&mut self, stages: &[Stage]) {
        self.source_revision += 1;
        let detects = |id| stages.iter().any(|stage| stage.id == id && stage.settings.filter.properties.detects);
        for runtime in self.stages.iter_mut().filter(|runtime| detects(runtime.id)) {
            for state in runtime.after.iter_mut().chain([&mut runtime.before]) {
                state.remove(crate::stage::PREVIOUS);
            }
        }
    }

    /// The state before the last frame that was run, and after it.
    pub fn states(&self) -> [ChainState; 2] {
        let before = self.stages.iter().map(|runtime| (runtime.id, runtime.before.clone()));
        let after = self.stages.iter().filter_map(|runtime| Some((runtime.id, runtime.after.clone()?)));
        [before.collect(), after.collect()]
    }

    /// The next frame that is run starts from this state.
    pub fn restore(&mut self, state: &ChainState) {
        self.source_revision += 1;
        for runtime in &mut self.stages {
            (runtime.before, runtime.after) = (state.get(&runtime.id).cloned().unwrap_or_default(), None);
        }
    }

    pub fn run(
        &mut self,
        queue: &Queue,
        stages: &[Stage],
        inputs: StageInputs,
        retained: &Retained,
    ) -> Result<Outcome> {
        self.run_with(queue, stages, inputs, retained, &mut |_, _| Ok(None))
    }

    /// A stage that is bypassed, or has no build that works, passes its input on. One that is to hide something gives
    /// black until it does.
    pub fn run_with(
        &mut self,
        queue: &Queue,
        stages: &[Stage],
        inputs: StageInputs,
        retained: &Retained,
        substitute: Substitute,
    ) -> Result<Outcome> {
        self.begin_frame(stages, inputs.uniforms.index);
        // Each invalid attempt stops a stage or hands its frame to a worker, so there are few.
        let outcome = loop {
            if let Some(outcome) = self.attempt(queue, stages, inputs.clone(), retained, substitute)? {
                break outcome;
            }
        };
        for known in self.known_findings.values_mut() {
            known.remove(&inputs.uniforms.index);
        }
        queue.trim_pool();
        self.builder.note_frame_shown();
        Ok(outcome)
    }

    /// Matches the runtimes to the stages, and advances their states if the frame is a new one.
    fn begin_frame(&mut self, stages: &[Stage], index: u64) {
        let is_new_frame = self.last_index != Some(index);
        if self.builder.is_blocking() {
            self.source_revision += 1;
        } else {
            self.last_index = Some(index);
        }
        let mut old = std::mem::take(&mut self.stages);
        for stage in stages {
            let runtime = old.iter().position(|runtime| runtime.id == stage.id).map(|index| old.swap_remove(index));
            let runtime = self.stages.push_mut(runtime.unwrap_or_else(|| StageRuntime {
                id: stage.id,
                build: LiveBuild::new(&self.builder),
                before: StageState::default(),
                after: None,
                files: HashMap::new(),
            }));
            if let Some(after) = runtime.after.take_if(|_| is_new_frame) {
                runtime.before = after;
            }
        }
    }

    fn has_unconfirmed_runs(&self) -> bool {
        self.stages.iter().any(|runtime| runtime.build.is_unconfirmed())
    }

    /// Takes the guards' verdicts, once the queue has finished. All that follows from an invalid result is dropped.
    fn confirm(&mut self) -> bool {
        let mut is_valid = true;
        for runtime in &mut self.stages {
            is_valid = is_valid && runtime.build.confirm();
            if !is_valid {
                runtime.build.discard_verdict();
                runtime.after = None;
            }
        }
        is_valid
    }

    /// `None` if some stage's guards have found its result invalid.
    fn attempt(
        &mut self,
        queue: &Queue,
        stages: &[Stage],
        mut inputs: StageInputs,
        retained: &Retained,
        substitute: Substitute,
    ) -> Result<Option<Outcome>> {
        let sources: Vec<InputSource> =
            stages.iter().flat_map(|stage| stage.settings.other_inputs()).map(|(_, source)| source).collect();
        let focused = match retained.shown {
            Shown::Stage(id) => Some(id),
            Shown::Output if retained.focus.wants_diagram || retained.focus.memory.beside.is_some() => {
                stages.iter().rfind(|stage| !stage.bypassed).map(|stage| stage.id)
            }
            Shown::Output | Shown::Source => None,
        };
        let mut earlier = Vec::new();
        let mut placement = Placement::SOURCE;
        let mut shown = (retained.shown == Shown::Source).then(|| (inputs.frame.clone(), Some(placement)));
        let mut insight = Insight::default();
        let [mut memory, mut beside] = [None, None];
        let mut kept_inputs = Vec::new();
        let mut reports = Vec::new();
        let mut awaited = None;
        let mut revision = DefaultHasher::new();
        self.source_revision.hash(&mut revision);
        for (index, stage) in stages.iter().enumerate() {
            earlier.push(sources.contains(&InputSource::Stage(earlier.len())).then(|| inputs.frame.clone()));
            let runtime = &mut self.stages[index];
            let kept = runtime.before.clone();
            let known_findings =
                self.known_findings.get(&stage.id).and_then(|known| known.get(&inputs.uniforms.index)).cloned();
            inputs = StageInputs { kept, known_findings, ..inputs };

            let mut report = StageReport { placement, ..StageReport::new(stage.id, Condition::Running) };
            match (!stage.bypassed).then(|| runtime.other_inputs(queue, stage, &earlier, inputs.uniforms.time)) {
                Some(Ok(others)) => inputs.others = others,
                Some(Err(error)) => report.condition = Condition::Failed(error),
                None => report.condition = Condition::Bypassed,
            }
            if retained.inputs_of.contains(&stage.id) {
                kept_inputs.push((stage.id, inputs.clone()));
            }
            let mut output = None;
            let mut log = CommandLog::default();
            let mut is_built = false;
            if report.condition == Condition::Running {
                // A worker, or a detector that learns, must get no invalid picture. Both wait for the device anyway.
                if self.has_unconfirmed_runs()
                    && (stage.settings.filter.properties.detects
                        || !self.stages[index].build.is_steady(&stage.settings, &inputs))
                {
                    queue.finish()?;
                    if !self.confirm() {
                        return Ok(None);
                    }
                }
                output = substitute(stage, &inputs)?;
                is_built = output.is_none();
            }
            let runtime = &mut self.stages[index];
            if is_built {
                report.condition = runtime.build.update(queue, &stage.settings, &inputs);
                let next = stages[index + 1..].iter().find(|next| !next.bypassed);
                let visibility = match next.and_then(|next| next.settings.filter.users_kernel()) {
                    _ if focused == Some(stage.id) => Visibility::Focused(&retained.focus),
                    Some(_) => Visibility::NextKernel,
                    None => Visibility::Output,
                };
                let invocation = Invocation { inputs: &inputs, visibility, revision: revision.finish() };
                let is_logged = self.is_timed && runtime.build.plain_launches().is_none();
                let mut run = || runtime.run(queue, stage, invocation, &mut report);
                (output, log) = if is_logged { queue.logged(run) } else { (run(), log) };
                if runtime.build.is_waiting() {
                    awaited = Some(stage.id);
                    break;
                }
            }
            (stage.id, runtime.build.generation, output.is_some()).hash(&mut revision);
            // A stage that a fault has stopped goes on from its last valid state.
            let keeps_state = output.is_none() && report.condition.stopped_at().is_some();
            let mut output = output.unwrap_or_else(|| StageOutput::new(inputs.frame.clone()));
            let is_stalled = matches!(report.condition, Condition::Building | Condition::Failed(_));
            if is_stalled && !output.findings.hidden && Hiding::of(&stage.settings).is_some() {
                output = StageOutput::new(queue.upload_image(&Image::from_fn(inputs.frame.layout, |_, _, _| 0.0))?);
                report.warnings.push(Diagnostic::launch_warning(
                    "the picture is black until this stage can hide what it finds",
                    [],
                ));
            }

            placement = placement.then(output.placement(inputs.frame.layout.size));
            inputs = inputs.advance(&output);
            runtime.after = (!keeps_state).then_some(output.kept);
            report.findings = output.findings;
            report.views = output.insight.views.clone();
            report.kept = output.insight.kept.clone();
            reports.push((report, log, is_built));
            if focused == Some(stage.id) {
                let picture = output.view.unwrap_or(output.frame);
                let is_like_the_output = picture.layout.size == inputs.frame.layout.size;
                shown = Some((picture, is_like_the_output.then_some(placement)));
                insight = output.insight;
                [memory, beside] = [(output.memory, &insight.memory), (output.beside, &insight.beside)]
                    .map(|(bytes, view)| Some(DeviceView::new(bytes?.buffer, view.clone()?)));
            }
        }
        let end = queue.marker()?;
        let waits_for_itself = self.is_timed || self.has_unconfirmed_runs();
        let wait = if waits_for_itself { Some(end) } else { self.in_flight.replace(end) };
        wait.as_ref().map_or(Ok(()), Marker::wait)?;
        if !self.confirm() {
            return Ok(None);
        }
        let mut fault_inputs = Vec::new();
        let mut stages = Vec::new();
        for ((mut report, log, is_built), StageRuntime { build, .. }) in reports.into_iter().zip(&self.stages) {
            if is_built {
                build.describe(&mut report);
                report.launches =
                    build.plain_launches().map_or_else(|| log.timed(), |launches| Ok(launches.to_vec()))?;
                fault_inputs.extend(build.fault_inputs().map(|inputs| (report.id, inputs.clone())));
            }
            stages.push(report);
        }
        let (shown, shown_placement) = shown.unwrap_or((inputs.frame.clone(), Some(placement)));
        Ok(Some(Outcome {
            output: inputs.frame,
            output_placement: placement,
            shown,
            shown_placement,
            kept_inputs,
            fault_inputs,
            awaited,
            revision: revision.finish(),
            insight,
            memory,
            beside,
            stages,
        }))
    }
}
