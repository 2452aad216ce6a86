//! What the panel's state asks of the engine.

use super::state::Other;
use super::{State, Wish};
use crate::chain::{Look, Origin, Setup, Span, StageId};
use crate::filters::Settings;
use crate::inspect::{Against, Query};

impl State {
    pub fn wish(&self) -> Wish {
        let Setup { input, stages, view } = &self.setup;
        let transport = &self.transport;
        let follows_pointer = stages.iter().any(|stage| stage.settings.filter.algorithm.follows_pointer());
        let is_inspecting = self.shows_panels && self.shows_inspector;
        Wish {
            input: input.clone(),
            stages: stages.clone(),
            look: Look { shown: view.shown, focus: view.focus.clone() },
            against: self.against(),
            debugged: self.debugged.map(|id| (id, self.scrutiny)),
            wants_copy_speed: is_inspecting,
            query: Query {
                range: view.lens.span == Span::Fitted,
                histogram: is_inspecting,
                patch: self.pointer.patch,
                line: self.pointer.line,
            },
            mouse: self.pointer.last.filter(|_| follows_pointer),
            hover: self
                .pointer
                .last
                .filter(|_| self.pointer.over.is_some() && matches!(input.origin, Origin::Scene(..))),
            boxes: view.boxes,
            playing: transport.playing && transport.scrubbing.is_none() && self.pointer.drawn.is_none(),
            looping: transport.looping,
            speed: transport.speed,
        }
    }

    fn against(&self) -> Option<(StageId, Against)> {
        let stage = self.shown_stage().filter(|_| self.setup.view.focus.view.is_none())?;
        let against = match self.compare.with? {
            Other::Input => Against::Input,
            Other::Twin => Against::Twin,
            Other::PreviousSave => Against::Other(self.before_save(stage.id)?),
            Other::Variant(name) => {
                let mut settings = stage.settings.clone();
                settings.set_text("variant", name, "".as_ref()).ok()?;
                Against::Other(settings)
            }
        };
        Some((stage.id, against))
    }

    /// A stage's kernel before its last save, with the values that the stage has now.
    pub fn before_save(&self, id: StageId) -> Option<Settings> {
        let before = self.notes.get(&id)?.before_save.as_ref()?;
        let now = self.setup.stages.iter().find(|stage| stage.id == id)?;
        Some(now.settings.carried_to(before.filter.clone()))
    }
}
