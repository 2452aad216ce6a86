//! Going back to a frame that has been played, for a value that a stage has kept from it.

use super::State;
use super::undo::is_same_choice;
use crate::chain::{Stage, StageId};
use crate::debugger::Sample;
use crate::engine::PastFrame;
use crate::stage::NotFinite;

/// Where to go on looking for a kept value's writer.
pub struct KeptValue {
    pub frame: PastFrame,
    pub sample: Sample,
    /// Says so if this is not the very value that was followed.
    pub note: Option<String>,
}

impl State {
    /// `None` unless a kernel file keeps memory.
    pub(super) fn present_frame(&self) -> Option<PastFrame> {
        Some(self.status.past()?.present.clone())
    }

    /// The stages as they were on a frame. `None` if they had other code, to which a trace would not belong.
    fn stages_of<'a>(&self, frame: &'a PastFrame) -> Option<&'a [Stage]> {
        let has_same_code = |(then, now): (&Stage, &Stage)| {
            then.id == now.id && then.settings.filter.user_text == now.settings.filter.user_text
        };
        let now = &self.setup.stages;
        frame.stages.as_deref().filter(|then| then.len() == now.len() && then.iter().zip(now).all(has_same_code))
    }

    /// Shows a frame again, with its state and its controls.
    pub(super) fn return_to(&mut self, frame: &PastFrame) {
        let Some(stages) = self.stages_of(frame) else { return };
        if self.present_frame().is_some_and(|present| present.id == frame.id) && !self.transport.playing {
            return;
        }
        let requests = self.inspection.returns_to.map_or(0, |(number, _)| number + 1);
        self.inspection.returns_to = Some((requests, frame.id));
        let mut has_changed = false;
        for (then, now) in stages.iter().zip(&mut self.setup.stages).filter(|(then, now)| !is_same_choice(then, now)) {
            (*now, has_changed) = (then.clone(), true);
        }
        if has_changed {
            self.notify(Ok(format!("The controls are now as they were on frame {}.", frame.index)));
        }
    }

    /// Fails with words that can follow "comes from".
    pub(super) fn kept_value(
        &self,
        stage: StageId,
        sample: &Sample,
        kind: Option<NotFinite>,
    ) -> Result<KeptValue, String> {
        let past = self.status.past();
        let before = past.and_then(|past| past.before.as_ref());
        if let Some(frame) = before.filter(|frame| self.stages_of(frame).is_some()) {
            return Ok(KeptValue { frame: frame.clone(), sample: sample.clone(), note: None });
        }
        let onset = past.iter().flat_map(|past| &past.onsets).find(|it| (it.stage, Some(it.kind)) == (stage, kind));
        match (onset, onset.map(|onset| &onset.frame).or(before)) {
            (Some(onset), Some(frame)) if self.stages_of(frame).is_some() => {
                let note = format!(
                    "The frames in between are no longer kept. This is the first {} that frame {} left.",
                    onset.kind.name(),
                    frame.index
                );
                Ok(KeptValue { frame: frame.clone(), sample: onset.sample.clone(), note: Some(note) })
            }
            (_, Some(frame)) => Err(format!("frame {}, which ran with another build of the chain", frame.index)),
            (_, None) => Err("an earlier frame, which is no longer kept".to_owned()),
        }
    }
}
