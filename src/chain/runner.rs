//! Runs the stages on a frame, and rebuilds those whose settings or input have changed.

use super::{Shown, Stage, StageId};
use crate::compute::{Frame, Launch, Queue, Wake};
use crate::error::{Error, Result};
use crate::filters::{Findings, Focus, Insight, Job, Moment, Object, Pass, Run, Settings};
use crate::media::{Image, Layout, Sample};

/// Which picture is wanted beside the chain's output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub shown: Shown,
    pub focus: Focus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Running,
    Bypassed,
    /// Its newest settings are being compiled.
    Building,
    Failed(Error),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageReport {
    pub id: StageId,
    pub condition: Condition,
    /// The variant that ran, and its time on the device. A stage that is building or has failed runs as it last could, if it ever has.
    pub ran: Option<(String, f64)>,
    pub findings: Findings,
    /// The names of its intermediate pictures.
    pub views: Vec<&'static str>,
}

pub struct Outcome {
    pub output: Frame,
    /// The picture that the look asked for.
    pub shown: Frame,
    /// What went into each stage.
    pub inputs: Vec<Frame>,
    pub insight: Insight,
    pub stages: Vec<StageReport>,
}

impl Outcome {
    /// The outcome, unless a stage failed.
    pub fn whole(self) -> Result<Self> {
        match self
            .stages
            .iter()
            .map(|stage| &stage.condition)
            .find(|condition| matches!(condition, Condition::Failed(_)))
        {
            Some(Condition::Failed(error)) => Err(error.clone()),
            _ => Ok(self),
        }
    }

    pub fn is_building(&self) -> bool {
        self.stages.iter().any(|stage| stage.condition == Condition::Building)
    }

    /// The output on the host. With `boxes`, what was found is drawn into it.
    pub fn export(&self, queue: &Queue, boxes: bool) -> Result<Image> {
        let image = queue.download(&self.output)?;
        let detects = |report: &StageReport| report.findings.searched;
        if !boxes || !self.stages.iter().any(detects) {
            return Ok(image);
        }
        // Every frame becomes colour, not only those with boxes, since a video cannot change its format.
        let mut image = if image.layout.sample == Sample::U16 { image } else { image.to_8_bit() }.into_colour();
        let thickness = (image.layout.size.height as i32 / 360).max(2);
        for findings in self.stages.iter().map(|stage| &stage.findings) {
            findings.windows.iter().for_each(|&window| image.outline(window, 1, Findings::WINDOW_COLOUR));
            findings.objects.iter().for_each(|object| image.outline(object.rect, thickness, findings.colour()));
        }
        Ok(image)
    }

    /// Sorted.
    pub fn objects(&self) -> Vec<Object> {
        let mut objects: Vec<Object> = self.stages.iter().flat_map(|stage| stage.findings.objects.clone()).collect();
        objects.sort_unstable();
        objects
    }
}

struct Slot {
    id: StageId,
    /// The last pass that could be built, and the input that it is for.
    pass: Option<(Pass, Layout)>,
    /// What was last asked for, and how that went.
    asked: Option<(Settings, Layout, Condition)>,
    /// What the pass remembered from the frame before, and from this one.
    memory: [Option<Frame>; 2],
}

impl Slot {
    fn prepare(&mut self, job: &Job) -> Condition {
        match &self.asked {
            Some((settings, input, condition))
                if settings == job.settings && *input == job.input && *condition != Condition::Building =>
            {
                return condition.clone();
            }
            _ => self.pass.take_if(|(_, input)| *input != job.input),
        };
        let filter = &job.settings.filter;
        let condition = match job
            .settings
            .check()
            .and_then(|()| filter.algorithm.build(job).map_err(|error| filter.blame(error)))
        {
            Ok(pass) => {
                self.pass = Some((pass, job.input));
                Condition::Running
            }
            Err(Error::Building) => Condition::Building,
            Err(error) => Condition::Failed(error),
        };
        self.asked.insert((job.settings.clone(), job.input, condition)).2.clone()
    }
}

#[derive(Default)]
pub struct Chain {
    slots: Vec<Slot>,
    wake: Option<Wake>,
    /// The number of the frame that was run last.
    last_index: Option<u64>,
}

impl Chain {
    /// A chain that never waits for the compiler, and calls `wake` when a build is done. The default one waits.
    pub fn impatient(wake: Wake) -> Self {
        Self { wake: Some(wake), ..Self::default() }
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
        let is_new_frame = self.last_index.replace(moment.index) != Some(moment.index);
        let mut old = std::mem::take(&mut self.slots);
        let (mut frame, mut shown, mut insight) =
            (source.clone(), (look.shown == Shown::Source).then(|| source.clone()), Insight::default());
        let (mut earlier, mut reports): (Vec<Object>, Vec<(StageReport, Vec<Launch>)>) = Default::default();
        let mut inputs = Vec::new();

        for stage in stages {
            inputs.push(frame.clone());
            let kept = old.iter().position(|slot| slot.id == stage.id).map(|place| old.swap_remove(place));
            let slot = self.slots.push_mut(kept.unwrap_or(Slot {
                id: stage.id,
                pass: None,
                asked: None,
                memory: [None, None],
            }));
            let job = Job { queue, settings: &stage.settings, input: frame.layout, wake: self.wake.as_ref() };
            let mut condition = if stage.bypassed { Condition::Bypassed } else { slot.prepare(&job) };
            let is_shown = look.shown == Shown::Stage(stage.id);
            if is_new_frame {
                slot.memory[0] = slot.memory[1].take();
            }
            let mut run = Run {
                moment,
                previous: slot.memory[0].as_ref(),
                earlier: &earlier,
                focus: is_shown.then_some(&look.focus),
                ..Run::new(queue)
            };
            let (mut ran, mut launches) = (None, Vec::new());
            if let Some((pass, _)) = slot.pass.as_mut().filter(|_| !stage.bypassed) {
                let output;
                (output, launches) = queue.logged(|| (pass.apply)(&mut run, &frame));
                match output {
                    Ok(output) => (frame, ran) = (output, Some((pass.variant.clone(), 0.0))),
                    Err(error) => condition = Condition::Failed(stage.settings.filter.blame(error)),
                }
            }
            let Run { findings, insight: offered, shown: view, remembered, .. } = run;
            slot.memory[1] = remembered;
            earlier.extend(findings.objects.iter().filter(|_| !findings.nested));
            reports
                .push((StageReport { id: stage.id, condition, ran, findings, views: offered.views.clone() }, launches));
            if is_shown {
                (shown, insight) = (view.or(Some(frame.clone())), offered);
            }
        }

        queue.finish()?;
        queue.tidy();
        for (report, launches) in &mut reports {
            if let Some((_, seconds)) = &mut report.ran {
                *seconds = launches.iter().map(Launch::seconds).sum::<Result<f64>>()?;
            }
        }
        Ok(Outcome {
            shown: shown.unwrap_or(frame.clone()),
            output: frame,
            inputs,
            insight,
            stages: reports.into_iter().map(|(report, _)| report).collect(),
        })
    }
}
