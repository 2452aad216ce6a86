//! Runs the stages on a frame.

use super::slot::Slot;
use super::{Backstage, Condition, Outcome, Shown, Stage, StageReport};
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::{Focus, Insight, Job, Moment, Object, Run};

/// Which picture is wanted beside the chain's output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub shown: Shown,
    pub focus: Focus,
}

#[derive(Default)]
pub struct Chain {
    slots: Vec<Slot>,
    backstage: Option<Backstage>,
    /// The number of the frame that was run last.
    last_index: Option<u64>,
}

impl Chain {
    /// A chain that never waits for the compiler. The default one does.
    pub fn impatient(backstage: Backstage) -> Self {
        Self { backstage: Some(backstage), ..Self::default() }
    }

    /// Waits for the device. Running the same frame again does not advance the stages that remember.
    pub fn run(
        &mut self,
        queue: &Queue,
        stages: &[Stage],
        source: &Frame,
        moment: Moment,
        look: &Look,
    ) -> Result<Outcome> {
        let last_index = self.last_index.replace(moment.index);
        let mut old = std::mem::take(&mut self.slots);
        let mut frame = source.clone();
        let mut shown = (look.shown == Shown::Source).then(|| source.clone());
        let mut insight = Insight::default();
        let mut earlier = Vec::<Object>::new();
        let mut inputs = Vec::new();
        let mut reports = Vec::new();

        for stage in stages {
            let kept = old.iter().position(|slot| slot.id == stage.id).map(|place| old.swap_remove(place));
            let slot = self.slots.push_mut(kept.unwrap_or(Slot::new(stage.id)));
            let job = Job { waits: self.backstage.is_none(), ..Job::new(queue, &stage.settings, frame.layout) };
            let mut condition = match stage.bypassed {
                true => Condition::Bypassed,
                false => slot.prepare(&job, &frame, moment, self.backstage.as_ref(), last_index.is_some()),
            };
            if last_index != Some(moment.index) {
                slot.memory[0] = slot.memory[1].take();
            }
            inputs.push((frame.clone(), slot.memory[0].clone()));
            let focus = (look.shown == Shown::Stage(stage.id)).then_some(&look.focus);
            let mut run =
                Run { moment, previous: slot.memory[0].as_ref(), earlier: &earlier, focus, ..Run::new(queue) };
            let (mut ran, mut files, mut log) = Default::default();
            if let Some(built) = slot.built.as_mut().filter(|_| !stage.bypassed) {
                let output;
                (output, log) = queue.logged(|| (built.pass.apply)(&mut run, &frame));
                match output {
                    Ok(output) => (frame, ran, files) = (output, Some(built.pass.variant.clone()), built.files.clone()),
                    Err(error) => condition = Condition::Failed(stage.settings.filter.blame(error)),
                }
            }
            let Run { findings, insight: offered, shown: view, remembered, .. } = run;
            slot.memory[1] = remembered;
            earlier.extend(findings.objects.iter().filter(|_| !findings.nested));
            reports.push((
                StageReport {
                    id: stage.id,
                    condition,
                    ran,
                    launches: Vec::new(),
                    files,
                    findings,
                    views: offered.views.clone(),
                },
                log,
            ));
            if focus.is_some() {
                shown = view.or(Some(frame.clone()));
                insight = offered;
            }
        }

        queue.finish()?;
        queue.tidy();
        let stages = reports
            .into_iter()
            .map(|(report, log)| Ok(StageReport { launches: log.timed()?, ..report }))
            .collect::<Result<_>>()?;
        Ok(Outcome { shown: shown.unwrap_or(frame.clone()), output: frame, inputs, insight, stages })
    }
}
