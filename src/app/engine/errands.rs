//! What the worker finds out about a stage, beside running it: comparisons, timings and examinations.

use std::time::Duration;

use super::worker::Worker;
use crate::app::Event;
use crate::chain::{Condition, Outcome, Stage, StageId, Taken};
use crate::compute::Frame;
use crate::error::{Error, Result};
use crate::filters::{Moment, Run, Settings};
use crate::inspect::Difference;
use crate::inspect::sandbox::Sample;
use crate::inspect::timing::{Race, seconds_for_pass, seconds_to_copy};
use crate::inspect::verify::build;
use crate::ui::{Comparison, Review};

const QUICK_TIMING: Duration = Duration::from_millis(30);

impl Worker {
    /// A stage, and its place in an outcome.
    fn find<'a>(&'a self, outcome: &Outcome, id: StageId) -> Option<(&'a Stage, usize)> {
        self.wish
            .stages
            .iter()
            .find(|stage| stage.id == id)
            .zip(outcome.stages.iter().position(|report| report.id == id))
    }

    fn sample(
        queue: &crate::compute::Queue,
        (input, previous): &(Frame, Option<Frame>),
        moment: Moment,
    ) -> Result<Sample> {
        Ok(Sample {
            input: queue.download(input)?,
            previous: previous.as_ref().map(|frame| queue.download(frame)).transpose()?,
            moment,
        })
    }

    pub(super) fn start_race(&mut self, id: StageId) {
        let input =
            self.last.as_ref().and_then(|(outcome, _)| Some(outcome.inputs[self.find(outcome, id)?.1].0.clone()));
        self.race = input.map(|input| (id, input, Race::default()));
    }

    /// Whether there was anything to do.
    pub(super) fn advance_race(&mut self) -> bool {
        let Some((id, input, mut race)) = self.race.take() else { return false };
        let Some(stage) = self.wish.stages.iter().find(|stage| stage.id == id) else { return false };
        let before = self.last.iter().flat_map(|(outcome, _)| &outcome.stages).take_while(|report| report.id != id);
        let earlier: Vec<_> = before.flat_map(|report| report.findings.objects.clone()).collect();
        if let Err(error) = race.advance(&self.queue, &stage.settings, &input, &earlier) {
            race.finished = true;
            self.post.send(Event::Notice(Err(error)));
        }
        self.post.send(Event::Race(id, race.clone()));
        self.race = (!race.finished).then_some((id, input, race));
        true
    }

    pub(super) fn start_tuning(&mut self, id: StageId) -> Result<()> {
        let missing = || Error::system("there is no frame to tune on yet");
        let ((outcome, _), taken) = self.last.as_ref().zip(self.player.current.as_ref()).ok_or_else(missing)?;
        let (stage, place) = self.find(outcome, id).ok_or_else(missing)?;
        let settings = stage.settings.clone();
        let sample = Self::sample(&self.queue, &outcome.inputs[place], taken.moment(self.wish.mouse))?;
        self.lab.tune(self.queue.device(), id, settings, sample, self.post.clone());
        Ok(())
    }

    pub(super) fn compare(&mut self, taken: &Taken, outcome: &Outcome) -> Option<Result<(Frame, Comparison)>> {
        let (id, against) = self.wish.against.as_ref()?;
        let (stage, place) = self.find(outcome, *id)?;
        let settings = stage.settings.clone();
        let moment = taken.moment(self.wish.mouse);
        let made = self.reference.make(&self.queue, against, &settings, &outcome.inputs[place].0, moment);
        Some(made.and_then(|(frame, seconds)| {
            let difference = Difference::between(&self.queue, &outcome.shown, &frame)?;
            Ok((frame, Comparison { difference, seconds }))
        }))
    }

    /// Sends the stage that is being debugged to the lab, and gives the picture of its `WATCH` if there is one.
    pub(super) fn examine(&mut self, taken: &Taken, outcome: &Outcome) -> Result<Option<Frame>> {
        let Some(((stage, place), scrutiny)) =
            self.wish.debugged.and_then(|(id, scrutiny)| Some((self.find(outcome, id)?, scrutiny)))
        else {
            self.lab.stop_examining();
            return Ok(None);
        };
        let moment = taken.moment(self.wish.mouse);
        let queue = &self.queue;
        let question = (stage.settings.clone(), scrutiny, moment, self.changes);
        self.lab.examine(
            queue.device(),
            question,
            || Self::sample(queue, &outcome.inputs[place], moment),
            &self.backstage.wake,
        )?;
        let examined = self.lab.answer.as_ref().and_then(|answer| answer.as_ref().ok());
        // A kernel that crashes has no output but the one that it gave under the checks.
        let is_shown_checked = outcome.stages[place].condition != Condition::Running;
        let picture = examined.and_then(|examined| {
            examined
                .watched
                .as_ref()
                .filter(|_| scrutiny.watch.is_some())
                .or(is_shown_checked.then_some(&examined.output))
        });
        picture.map(|image| queue.upload_image(image)).transpose()
    }

    /// Once an edited kernel runs, says how it differs from the version before.
    pub(super) fn review(&mut self, taken: &Taken, outcome: &Outcome) {
        for (id, before) in std::mem::take(&mut self.reviews) {
            match self.find(outcome, id).map(|(stage, place)| (stage, place, &outcome.stages[place].condition)) {
                Some((_, _, Condition::Building)) => self.reviews.push((id, before)),
                Some((stage, place, Condition::Running)) => {
                    let review =
                        self.weigh([&before, &stage.settings], &outcome.inputs[place], taken.moment(self.wish.mouse));
                    self.post.send(Event::Review(id, review));
                }
                _ => {}
            }
        }
    }

    fn weigh(
        &self,
        versions: [&Settings; 2],
        (input, previous): &(Frame, Option<Frame>),
        moment: Moment,
    ) -> Result<Review> {
        let queue = &self.queue;
        let [before, after] = versions.map(|settings| -> Result<(Frame, f64)> {
            let mut pass = build(queue, settings, input.layout)?;
            let run = || Run { moment, previous: previous.as_ref(), ..Run::new(queue) };
            Ok(((pass.apply)(&mut run(), input)?, seconds_for_pass(QUICK_TIMING, &mut pass, input, run)?))
        });
        let before = before?;
        let after = after?;
        Ok(Review { difference: Difference::between(queue, &after.0, &before.0)?, seconds: [before.1, after.1] })
    }

    /// Bytes read and written each second by a plain copy of the frame. Measured once for each size.
    pub(super) fn copy_speed(&mut self, frame: &Frame) -> Result<f64> {
        let bytes = frame.layout.bytes();
        let known = self.copy_seconds.filter(|(known, _)| *known == bytes).map(|(_, seconds)| seconds);
        let seconds = known.map_or_else(|| seconds_to_copy(&self.queue, QUICK_TIMING, frame), Ok)?;
        self.copy_seconds = Some((bytes, seconds));
        Ok(2.0 * bytes as f64 / seconds)
    }
}
