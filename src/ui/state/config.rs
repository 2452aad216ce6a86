//! What the state asks of the engine.

use super::{Arrangement, InspectorTab, Other, State};
use crate::chain::{Lens, Origin, Setup, Span, Stage, StageId};
use crate::engine::EngineConfig;
use crate::inspect::{Against, Query};
use crate::stage::Focus;

pub fn engine_config(state: &State) -> EngineConfig {
    let State { setup: Setup { input, stages, view }, transport, panels, inspection, .. } = state;
    let pointer = &inspection.pointer;
    let follows_pointer = stages.iter().any(|stage| stage.settings.filter.properties.follows_pointer);
    let shows_users_kernel =
        state.setup.shown_stage().is_some_and(|stage| stage.settings.filter.users_kernel().is_some());
    let shows_difference =
        inspection.compare.with.is_some() && inspection.compare.arrangement == Arrangement::Difference;
    EngineConfig {
        input: input.clone(),
        stages: stages
            .iter()
            .map(|stage| Stage { settings: state.as_run(stage.id, stage.settings.clone()), ..*stage })
            .collect(),
        shown: view.shown,
        focus: Focus {
            wants_diagram: panels.is_inspecting(InspectorTab::Picture) && shows_users_kernel,
            ..view.focus.clone()
        },
        against: against(state),
        metric_options: inspection.compare.options,
        debugged: inspection.debugged.map(|id| (id, inspection.debug_query.clone())),
        returns_to: inspection.returns_to,
        wants_copy_speed: panels.is_inspecting(InspectorTab::Launches),
        query: Query {
            range: view.lens.span == Span::Fitted,
            histogram: panels.is_inspecting(InspectorTab::Values),
            patch: pointer.patch,
            line: pointer.line,
        },
        mouse: pointer.last.filter(|_| follows_pointer),
        hover: pointer.last.filter(|_| pointer.over.is_some() && matches!(input.origin, Origin::Scene(..))),
        boxes: view.boxes,
        applies_profile: view.lens == Lens::default()
            && view.focus.view.is_none()
            && inspection.debugged.is_none()
            && !shows_difference,
        playing: transport.playing && transport.scrubbing.is_none() && pointer.drawn.is_none(),
        looping: transport.looping,
        speed: transport.speed,
    }
}

pub(super) fn against(state: &State) -> Option<(StageId, Against)> {
    let stage = state.setup.shown_stage()?;
    let focus = &state.setup.view.focus;
    let against = match state.inspection.compare.with.as_ref()? {
        Other::Reference | Other::Variant(_) if focus.view.is_some() => return None,
        Other::Captured => state.is_captured(stage.id).then_some(Against::Captured)?,
        Other::Save(number, _) => Against::Other(state.as_run(stage.id, state.saves.settings(*number, stage)?)),
        Other::Input => Against::Input,
        Other::Reference => Against::Reference,
        Other::File(path) => Against::File(path.clone()),
        Other::Kernel(_) => Against::Other(state.compared_kernel_beside(stage)?),
        Other::Stage(id, _) => {
            Against::Other(state.as_run(*id, state.setup.stage(*id).filter(|_| *id != stage.id)?.settings.clone()))
        }
        Other::Resource(name) => Against::View(Focus { view: Some(name.clone()), ..Focus::default() }),
        Other::LayerBefore => {
            // The first layer is the end, which is the same as the last.
            let layers = state.status.report.as_ref()?.insight.layers.len();
            let shown = if (1..layers).contains(&focus.layer) { focus.layer } else { layers.checked_sub(1)? };
            Against::View(Focus { layer: shown.saturating_sub(1).max(1), ..focus.clone() })
        }
        Other::PreviousSave => Against::Other(state.as_run(stage.id, state.analyses.before_save(stage)?)),
        Other::Variant(name) => {
            let mut settings = stage.settings.clone();
            settings.set_text("variant", name, "".as_ref()).ok()?;
            Against::Other(settings)
        }
    };
    Some((stage.id, against))
}
