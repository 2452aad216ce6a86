//! Runs the stages on a frame.

use super::{AsyncBuilder, Condition, LiveBuild, Outcome, Shown, Stage, StageId, StageReport};
use crate::compute::{Frame, LaunchLog, Queue};
use crate::error::Result;
use crate::filters::Visibility;
use crate::stage::{Findings, Focus, Insight, StageInputs, StageOutput};

/// What is wanted beside the chain's output. Every other frame is reused as soon as the next stage has read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Retained {
    pub shown: Shown,
    /// Within the stage that is shown.
    pub focus: Focus,
    pub inputs_of: Vec<StageId>,
}

struct StageRuntime {
    id: StageId,
    build: LiveBuild,
    /// The stage's state from the frame before, and from this one.
    previous: Option<Frame>,
    state: Option<Frame>,
}

impl StageRuntime {
    /// A stage that is bypassed, or has no build that works, passes its input on.
    fn run(
        &mut self,
        queue: &Queue,
        stage: &Stage,
        inputs: &StageInputs,
        visibility: Visibility,
    ) -> (StageOutput, StageReport, LaunchLog) {
        let mut report = StageReport {
            id: stage.id,
            condition: if stage.bypassed {
                Condition::Bypassed
            } else {
                self.build.update(queue, &stage.settings, inputs)
            },
            ran: None,
            launches: Vec::new(),
            files: Vec::new(),
            findings: Findings::default(),
            views: Vec::new(),
        };
        let Some(compiled) = self.build.last_good().filter(|_| !stage.bypassed) else {
            return (StageOutput::unchanged(inputs), report, LaunchLog::default());
        };
        let (output, log) = queue.logged(|| compiled.run(queue, inputs, visibility));
        match &output {
            Ok(output) => {
                report.ran = Some(compiled.variant.clone());
                report.files = compiled.files.clone();
                report.findings = output.findings.clone();
                report.views = output.insight.views.clone();
            }
            Err(error) => report.condition = Condition::Failed(stage.settings.filter.name_in(error.clone())),
        }
        (output.unwrap_or_else(|_| StageOutput::unchanged(inputs)), report, log)
    }
}

/// The default one waits for the compiler, and takes each run for a new frame.
#[derive(Default)]
pub struct Chain {
    stages: Vec<StageRuntime>,
    builder: Option<AsyncBuilder>,
    /// The number of the frame that was run last, if frames can be run again.
    last_index: Option<u64>,
}

impl Chain {
    /// For the viewer: it never waits for the compiler, and running a frame again does not advance any stage's state.
    pub fn interactive(builder: AsyncBuilder) -> Self {
        Self { builder: Some(builder), ..Self::default() }
    }

    /// Waits for the device.
    pub fn run(
        &mut self,
        queue: &Queue,
        stages: &[Stage],
        mut inputs: StageInputs,
        retained: &Retained,
    ) -> Result<Outcome> {
        let is_new_frame = self.last_index != Some(inputs.uniforms.index);
        self.last_index = self.builder.as_ref().map(|_| inputs.uniforms.index);
        let mut old = std::mem::take(&mut self.stages);
        let mut shown = (retained.shown == Shown::Source).then(|| inputs.frame.clone());
        let mut insight = Insight::default();
        let mut kept_inputs = Vec::new();
        let mut reports = Vec::new();

        for stage in stages {
            let runtime = old.iter().position(|runtime| runtime.id == stage.id).map(|index| old.swap_remove(index));
            let runtime = self.stages.push_mut(runtime.unwrap_or_else(|| StageRuntime {
                id: stage.id,
                build: LiveBuild::new(self.builder.clone()),
                previous: None,
                state: None,
            }));
            inputs = inputs.with_previous(if is_new_frame { runtime.state.take() } else { runtime.previous.take() });
            runtime.previous = inputs.previous.clone().filter(|_| self.builder.is_some());
            if retained.inputs_of.contains(&stage.id) {
                kept_inputs.push((stage.id, inputs.clone()));
            }
            let is_shown = retained.shown == Shown::Stage(stage.id);
            let visibility = if is_shown { Visibility::Focused(&retained.focus) } else { Visibility::Output };
            let (output, report, log) = runtime.run(queue, stage, &inputs, visibility);
            reports.push((report, log));
            runtime.state = output.state;
            if is_shown {
                shown = output.view.or(Some(output.frame.clone()));
                insight = output.insight;
            }
            inputs = inputs.advance(output.frame, &output.findings);
        }

        queue.finish()?;
        queue.trim_pool();
        self.builder.iter().for_each(AsyncBuilder::note_frame_shown);
        let timed = |(report, log): (StageReport, LaunchLog)| Ok(StageReport { launches: log.timed()?, ..report });
        Ok(Outcome {
            shown: shown.unwrap_or(inputs.frame.clone()),
            output: inputs,
            kept_inputs,
            insight,
            stages: reports.into_iter().map(timed).collect::<Result<_>>()?,
        })
    }
}
