//! The chain: a card for each stage.

use egui::{Button, RichText, Sense, Stroke, StrokeKind, Ui};

use super::state::Dialog;
use super::widgets::{
    card, from_the_left, from_the_right, icon_button, menu_item, named, note, section, switch, text_button,
};
use super::{Purpose, Request, State, actions, controls, icons, launch, performance, plots, theme};
use crate::chain::{Condition, MOST_STAGES, Shown, Stage, StageId, StageReport};
use crate::detect::cascade::Hiding;
use crate::filters::Settings;
use crate::stats::duration;

const MOST_OPEN_STAGES: usize = 3;

pub fn show(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| {
        section(ui, "Chain");
        from_the_right(ui, |ui| {
            let has_room = state.setup.stages.len() < MOST_STAGES;
            if ui.add_enabled_ui(has_room, |ui| text_button(ui, icons::PLUS, "Add a filter")).inner.clicked() {
                state.panels.dialog = Some(Dialog::AddFilter(Default::default()));
            }
        });
    });
    let selected = state.selected_stage().map(|stage| stage.id);
    for id in state.setup.stages.iter().map(|stage| stage.id).collect::<Vec<_>>() {
        let chosen = state.panels.selected;
        let area = ui.push_id(id, |ui| card(ui, |ui| stage_card(ui, state, id, selected == Some(id)))).inner.response;
        if selected == Some(id) && state.setup.stages.len() > 1 {
            ui.painter().rect_stroke(area.rect, 8, (1.0, theme::accent().gamma_multiply(0.6)), StrokeKind::Inside);
        }
        if chosen == state.panels.selected
            && ui.rect_contains_pointer(area.rect)
            && ui.input(|input| input.pointer.any_click())
        {
            state.panels.selected = Some(id);
        }
        accept_dragged_stage(ui, state, id, &area);
    }
    if state.setup.stages.is_empty() && !state.shows_program() {
        let how = if state.status.machine.takes_drops {
            "drop a .cl file of your own on the window"
        } else {
            "copy a .cl file of your own and paste it here"
        };
        note(ui, format!("The source is shown as it is. Add a filter, or {how}."));
    }
}

fn index_of(state: &State, id: StageId) -> Option<usize> {
    state.setup.stages.iter().position(|stage| stage.id == id)
}

fn accept_dragged_stage(ui: &Ui, state: &mut State, id: StageId, area: &egui::Response) {
    let indices =
        area.dnd_hover_payload::<StageId>().and_then(|dragged| index_of(state, *dragged).zip(index_of(state, id)));
    let Some((from, to)) = indices.filter(|(from, to)| from != to) else { return };
    let edge = if from < to { area.rect.bottom() + 3.0 } else { area.rect.top() - 3.0 };
    ui.painter().hline(area.rect.x_range(), edge, Stroke::new(2.0, theme::accent()));
    if area.dnd_release_payload::<StageId>().is_some() {
        state.setup.rearrange(|stages| {
            let stage = stages.remove(from);
            stages.insert(to, stage);
        });
    }
}

fn stage_card(ui: &mut Ui, state: &mut State, id: StageId, is_selected: bool) {
    let report = state.status.report.as_ref().and_then(|report| report.stage(id)).cloned();
    // In a long chain only the selected stage is open, so that all stay in view. A click on a title overrules that.
    let usual = is_selected || state.setup.stages.len() <= MOST_OPEN_STAGES;
    let wish: Option<(bool, bool)> = ui.data(|data| data.get_temp(ui.scope_id()));
    let was_open = wish.filter(|(_, instead_of)| *instead_of == usual).map_or(usual, |(wish, _)| wish);
    let mut is_open = was_open;
    ui.horizontal(|ui| from_the_right(ui, |ui| header(ui, state, id, report.as_ref(), &mut is_open)));
    // That click also selects the stage.
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), (is_open, usual || is_open != was_open)));
    let Some(before) = state.setup.stage_mut(id).cloned() else { return };
    if is_open && before.bypassed {
        ui.multiply_opacity(0.5);
    }
    if is_open {
        values(ui, state, &before, report.as_ref());
    }
    // Below the controls, so that a fault does not move the slider that is causing it.
    actions::problems(ui, state, &before, report.as_ref());
    let mut warnings = report.as_ref().map(|report| report.warnings.clone()).unwrap_or_default();
    let debugged = state.status.report.iter().filter(|_| state.inspection.debugged == Some(id));
    warnings.extend(debugged.flat_map(|report| report.debug_warnings()).cloned());
    launch::warnings(ui, state, &before, &warnings);
    if is_open {
        launch::show(ui, state, &before, report.as_ref());
        actions::show(ui, state, &before, report.as_ref());
        performance::tuning_tolerance(ui, state, id);
    }
}

/// `before` is the stage as it was before this frame's changes.
fn values(ui: &mut Ui, state: &mut State, before: &Stage, report: Option<&StageReport>) {
    let id = before.id;
    let earlier = state.setup.stages.iter().take_while(|stage| stage.id != id);
    let earlier: Vec<String> = earlier.map(|stage| stage.settings.filter.name.clone()).collect();
    let Some(stage) = state.setup.stage_mut(id) else { return };
    let settings = &mut stage.settings;
    controls::variant(ui, settings, report.and_then(|report| report.ran.as_deref()));
    let wants_file = controls::all(ui, settings, &earlier);
    if Hiding::of(settings).is_some() {
        note(
            ui,
            "Recordings and saved pictures get no boxes. A face is uncovered here until it is found; the render command also follows it back.",
        );
    }
    if let Some(chart) = settings.chart() {
        plots::chart(ui, &chart, 56.0);
    }
    // Times belong to the settings that they were taken with.
    let alike = |settings: &Settings| {
        settings.filter.benchmarked_choices().iter().find_map(|name| settings.with_benchmarked_choice(name).ok())
    };
    if *settings != before.settings && alike(settings) != alike(&before.settings) {
        state.analyses.entry(id).benchmark = None;
        state.analyses.entry(id).variant_profiles = None;
    }
    state.requests.extend(wants_file.map(|key| Request::Ask(Purpose::Value(id, key))));
}

fn header(ui: &mut Ui, state: &mut State, id: StageId, report: Option<&StageReport>, is_open: &mut bool) {
    let Some(index) = index_of(state, id) else { return };
    let filter = state.setup.stages[index].settings.filter.clone();
    let is_shown = state.setup.view.shown == Shown::Stage(id);
    ui.spacing_mut().item_spacing.x = 2.0;
    let wants_removal = icon_button(ui, icons::X, &format!("Remove {}", filter.name), false).clicked();
    if icon_button(ui, icons::EYE, &format!("Show the output of {}", filter.name), is_shown).clicked() {
        state.look_at(if is_shown { Shown::Output } else { Shown::Stage(id) }, None);
    }
    ui.add_space(4.0);
    let mut is_on = !state.setup.stages[index].bypassed;
    switch(ui, &mut is_on, &format!("Run {}", filter.name)).on_hover_text("Switch off to bypass this stage");
    state.setup.stages[index].bypassed = !is_on;
    ui.add_space(6.0);
    match (report.map(|report| &report.condition), state.status.seconds.get(&id)) {
        (Some(Condition::Building), _) => {
            let words = if filter.user_text.is_some() { "trying…" } else { "compiling…" };
            ui.label(RichText::new(words).small().color(theme::warning()));
        }
        (_, Some(&[kernels, 0.0])) => {
            ui.label(RichText::new(duration(kernels)).small().weak()).on_hover_text("Its time on the device");
        }
        (_, Some(&[kernels, conversions])) => {
            let [kernels, conversions] = [kernels, conversions].map(duration);
            ui.label(RichText::new(&kernels).small().weak()).on_hover_text(format!(
                "Your kernels take {kernels} on the device. Converting and clearing their memory takes another {conversions}."
            ));
        }
        _ => {}
    }
    from_the_left(ui, |ui| {
        let caret = if *is_open { icons::CARET_DOWN } else { icons::CARET_RIGHT };
        let title = RichText::new(format!("{caret}  {}", filter.name)).font(theme::strong(13.5)).color(if is_on {
            theme::text()
        } else {
            theme::dim()
        });
        let title = named(
            ui.add(Button::new(title).frame(false).truncate().sense(Sense::click_and_drag())),
            &format!("Stage {}", filter.name),
        );
        *is_open ^= title.clicked();
        title.dnd_set_drag_payload(id);
        title.on_hover_text(format!("{}\nDrag to reorder, or right-click.", filter.summary)).context_menu(|ui| {
            for (icon, words, other) in
                [(icons::ARROW_UP, "Move up", index.wrapping_sub(1)), (icons::ARROW_DOWN, "Move down", index + 1)]
            {
                if ui.add_enabled_ui(other < state.setup.stages.len(), |ui| menu_item(ui, icon, words, "")).inner {
                    state.setup.rearrange(|stages| stages.swap(index, other));
                }
            }
        });
    });
    if wants_removal {
        state.remove(id);
    }
}
