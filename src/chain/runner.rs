//! Runs the stages on a frame.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use super::async_builder::TrialRun;
use super::live_build::Builder;
use super::{AsyncBuilder, Condition, FileInput, LiveBuild, Outcome, Shown, Stage, StageId, StageReport};
use crate::compute::{CommandLog, Frame, Marker, Queue};
use crate::detect::cascade::Hiding;
use crate::error::{Diagnostic, Error, Result};
use crate::filters::Visibility;
use crate::media::Image;
use crate::params::InputSource;
use crate::stage::{Findings, Focus, Insight, Placement, StageInputs, StageOutput};

/// Stands in for some stages, such as those that a command sends to the sandbox. It gives none for the others.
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

/// What a stage hands on to its next frame.
#[derive(Clone, Default)]
struct StageState {
    previous: Option<Frame>,
    kept: BTreeMap<String, Frame>,
}

struct StageRuntime {
    id: StageId,
    build: LiveBuild,
    /// Its state before this frame, and after it.
    before: StageState,
    after: StageState,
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

    /// Absent if it has no build that works.
    fn run(
        &mut self,
        queue: &Queue,
        stage: &Stage,
        inputs: &StageInputs,
        visibility: Visibility,
        report: &mut StageReport,
    ) -> Option<StageOutput> {
        report.resolution.clone_from(&self.build.resolution);
        report.warnings.clone_from(&self.build.warnings);
        report.is_busy = self.build.is_busy();
        let compiled = self.build.last_good()?;
        match compiled.run(queue, inputs, visibility) {
            Ok(output) => {
                report.ran = Some(compiled.variant.clone());
                report.choice = compiled.choice.clone().filter(|_| report.condition == Condition::Running);
                report.files = compiled.files.clone();
                return Some(output);
            }
            // An earlier build need not suit the inputs of the newest settings.
            Err(_) if report.condition != Condition::Running => {}
            Err(error) => report.condition = Condition::Failed(stage.settings.filter.name_in(error)),
        }
        None
    }
}

pub struct Chain {
    stages: Vec<StageRuntime>,
    builder: Builder,
    /// The number of the frame that was run last, if frames can be run again.
    last_index: Option<u64>,
    /// The end of the last frame, if the chain does not wait for its frames.
    in_flight: Option<Marker>,
    pub known_findings: KnownFindings,
}

/// It waits for the compiler, and takes each run for a new frame.
impl Default for Chain {
    fn default() -> Self {
        Self {
            stages: Vec::new(),
            builder: Builder::Blocking(None),
            last_index: None,
            in_flight: None,
            known_findings: KnownFindings::new(),
        }
    }
}

impl Chain {
    /// For commands: a user's kernel file first gets a trial run. Launches are not timed, and a run waits only for the
    /// frame before it.
    pub fn with_trial_runs(trial_run: TrialRun) -> Self {
        Self { builder: Builder::Blocking(Some(trial_run)), ..Self::default() }
    }

    /// For the viewer: it never waits for the compiler, and running a frame again does not advance any stage's state.
    pub fn interactive(builder: AsyncBuilder) -> Self {
        Self { builder: Builder::Background(builder), ..Self::default() }
    }

    /// For when the same settings would now give a better build.
    pub fn build_again(&mut self, id: StageId) {
        self.stages.iter_mut().filter(|runtime| runtime.id == id).for_each(|runtime| runtime.build.unsettle());
    }

    /// The next frame does not follow from the last, so detectors must not track from one to the other.
    pub fn note_seek(&mut self, stages: &[Stage]) {
        let detects = |id| stages.iter().any(|stage| stage.id == id && stage.settings.filter.properties.detects);
        for runtime in self.stages.iter_mut().filter(|runtime| detects(runtime.id)) {
            runtime.before.previous = None;
            runtime.after.previous = None;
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
        mut inputs: StageInputs,
        retained: &Retained,
        substitute: Substitute,
    ) -> Result<Outcome> {
        let is_interactive = matches!(self.builder, Builder::Background(_));
        let is_timed = !matches!(self.builder, Builder::Blocking(Some(_)));
        let is_new_frame = self.last_index != Some(inputs.uniforms.index);
        self.last_index = is_interactive.then_some(inputs.uniforms.index);
        let sources: Vec<InputSource> =
            stages.iter().flat_map(|stage| stage.settings.other_inputs()).map(|(_, source)| source).collect();
        let focused = match retained.shown {
            Shown::Stage(id) => Some(id),
            Shown::Output if retained.focus.wants_diagram => {
                stages.iter().rfind(|stage| !stage.bypassed).map(|stage| stage.id)
            }
            Shown::Output | Shown::Source => None,
        };
        let mut old = std::mem::take(&mut self.stages);
        let mut earlier = Vec::new();
        let mut placement = Placement::SOURCE;
        let mut shown = (retained.shown == Shown::Source).then(|| (inputs.frame.clone(), Some(placement)));
        let mut insight = Insight::default();
        let mut kept_inputs = Vec::new();
        let mut reports = Vec::new();
        for (index, stage) in stages.iter().enumerate() {
            earlier.push(sources.contains(&InputSource::Stage(earlier.len())).then(|| inputs.frame.clone()));
            let runtime = old.iter().position(|runtime| runtime.id == stage.id).map(|index| old.swap_remove(index));
            let runtime = self.stages.push_mut(runtime.unwrap_or_else(|| StageRuntime {
                id: stage.id,
                build: LiveBuild::new(self.builder.clone()),
                before: StageState::default(),
                after: StageState::default(),
                files: HashMap::new(),
            }));
            let state = std::mem::take(if is_new_frame { &mut runtime.after } else { &mut runtime.before });
            if is_interactive {
                runtime.before = state.clone();
            }
            let known_findings =
                self.known_findings.get_mut(&stage.id).and_then(|known| known.remove(&inputs.uniforms.index));
            inputs = StageInputs { previous: state.previous, kept: state.kept, known_findings, ..inputs };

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
            if report.condition == Condition::Running {
                output = substitute(stage, &inputs)?;
                if output.is_none() {
                    report.condition = runtime.build.update(queue, &stage.settings, &inputs);
                    let next = stages[index + 1..].iter().find(|next| !next.bypassed);
                    let visibility = match next.and_then(|next| next.settings.filter.users_kernel()) {
                        _ if focused == Some(stage.id) => Visibility::Focused(&retained.focus),
                        Some(_) => Visibility::HandedOn,
                        None => Visibility::Output,
                    };
                    let mut run = || runtime.run(queue, stage, &inputs, visibility, &mut report);
                    (output, log) = if is_timed { queue.logged(run) } else { (run(), log) };
                }
            }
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
            runtime.after = StageState { previous: output.state, kept: output.kept };
            report.findings = output.findings;
            report.views = output.insight.views.clone();
            reports.push((report, log));
            if focused == Some(stage.id) {
                let picture = output.view.unwrap_or(output.frame);
                let is_like_the_output = picture.layout.size == inputs.frame.layout.size;
                shown = Some((picture, is_like_the_output.then_some(placement)));
                insight = output.insight;
            }
        }
        let end = queue.marker()?;
        let awaited = if is_timed { Some(end) } else { self.in_flight.replace(end) };
        awaited.as_ref().map_or(Ok(()), Marker::wait)?;
        queue.trim_pool();
        if let Builder::Background(builder) = &self.builder {
            builder.note_frame_shown();
        }
        let timed = |(report, log): (StageReport, CommandLog)| Ok(StageReport { launches: log.timed()?, ..report });
        let (shown, shown_placement) = shown.unwrap_or((inputs.frame.clone(), Some(placement)));
        let stages = reports.into_iter().map(timed).collect::<Result<_>>()?;
        Ok(Outcome {
            output: inputs.frame,
            output_placement: placement,
            shown,
            shown_placement,
            kept_inputs,
            insight,
            stages,
        })
    }
}
