//! What the state asks of the engine.

use super::{Other, State};
use crate::chain::{Origin, Setup, Span, StageId};
use crate::engine::EngineConfig;
use crate::inspect::{Against, Query};

pub fn engine_config(state: &State) -> EngineConfig {
    let State { setup: Setup { input, stages, view }, transport, panels, inspection, .. } = state;
    let pointer = &inspection.pointer;
    let follows_pointer = stages.iter().any(|stage| stage.settings.filter.properties.follows_pointer);
    let is_inspecting = panels.are_shown && panels.shows_inspector;
    EngineConfig {
        input: input.clone(),
        stages: stages.clone(),
        shown: view.shown,
        focus: view.focus.clone(),
        against: against(state),
        debugged: inspection.debugged.map(|id| (id, inspection.debug_query)),
        wants_copy_speed: is_inspecting,
        query: Query {
            range: view.lens.span == Span::Fitted,
            histogram: is_inspecting,
            patch: pointer.patch,
            line: pointer.line,
        },
        mouse: pointer.last.filter(|_| follows_pointer),
        hover: pointer.last.filter(|_| pointer.over.is_some() && matches!(input.origin, Origin::Scene(..))),
        boxes: view.boxes,
        playing: transport.playing && transport.scrubbing.is_none() && pointer.drawn.is_none(),
        looping: transport.looping,
        speed: transport.speed,
    }
}

fn against(state: &State) -> Option<(StageId, Against)> {
    let stage = state.setup.shown_stage().filter(|_| state.setup.view.focus.view.is_none())?;
    let against = match state.inspection.compare.with? {
        Other::Input => Against::Input,
        Other::Reference => Against::Reference,
        Other::PreviousSave => Against::Other(state.analyses.before_save(stage)?),
        Other::Variant(name) => {
            let mut settings = stage.settings.clone();
            settings.set_text("variant", name, "".as_ref()).ok()?;
            Against::Other(settings)
        }
    };
    Some((stage.id, against))
}
