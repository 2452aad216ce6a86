//! The chain: a card for each stage.

use egui::{Button, RichText, Sense, Stroke, Ui, vec2};

use super::widgets::{
    card, duration, from_the_left, from_the_right, icon_button, menu_item, named, note, section, switch,
};
use super::{Purpose, Request, State, actions, controls, icons, launch, plots, theme};
use crate::chain::{Condition, MOST_STAGES, Shown, StageId, StageReport, catalogue};
use crate::compute::Source;
use crate::filters::Settings;

pub fn show(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| {
        section(ui, "Chain");
        from_the_right(ui, |ui| {
            ui.add_enabled_ui(state.setup.stages.len() < MOST_STAGES, |ui| {
                super::widgets::menu(ui, icons::PLUS, "Add a filter", |ui| add_menu(ui, state))
            });
        });
    });
    for id in state.setup.stages.iter().map(|stage| stage.id).collect::<Vec<_>>() {
        let area = ui.push_id(id, |ui| card(ui, |ui| stage_card(ui, state, id))).inner.response;
        accept_dragged_stage(ui, state, id, &area);
    }
    if state.setup.stages.is_empty() {
        note(ui, "The source is shown as it is. Add a filter, or drop a .cl file of your own on the window.");
    }
}

fn add_menu(ui: &mut Ui, state: &mut State) {
    ui.set_width(270.0);
    egui::Grid::new("filters").spacing([4.0, 2.0]).show(ui, |ui| {
        for pair in catalogue::all().chunks(2) {
            for filter in pair {
                if ui
                    .add(Button::new((filter.name.as_str(), egui::Atom::grow())).min_size(vec2(133.0, 24.0)))
                    .on_hover_text(&filter.summary)
                    .clicked()
                {
                    state.add(filter.settings());
                }
            }
            ui.end_row();
        }
    });
    ui.separator();
    super::widgets::menu(ui, icons::CODE, "New kernel from an example", |ui| {
        let mut names = Source::built_in_names("examples");
        names.retain(|name| name.ends_with(".cl"));
        names.sort_by_key(|name| *name != "start.cl");
        for name in names {
            let summary = Source::built_in_text(name)
                .and_then(|text| text.lines().next())
                .unwrap_or_default()
                .trim_start_matches("// ");
            if ui.button(name).on_hover_text(summary).clicked() {
                match state.editor.copy_example(name) {
                    Ok(settings) => state.add(settings),
                    Err(error) => state.notify(Err(error)),
                }
            }
        }
    });
    if menu_item(ui, icons::FILE, "Kernel file…", "") {
        state.requests.push(Request::Ask(Purpose::Kernel));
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
    ui.painter().hline(area.rect.x_range(), edge, Stroke::new(2.0, theme::ACCENT));
    if area.dnd_release_payload::<StageId>().is_some() {
        state.setup.rearrange(|stages| {
            let stage = stages.remove(from);
            stages.insert(to, stage);
        });
    }
}

fn stage_card(ui: &mut Ui, state: &mut State, id: StageId) {
    let report = state.status.report.as_ref().and_then(|report| report.stage(id)).cloned();
    let mut is_open = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(true);
    ui.horizontal(|ui| from_the_right(ui, |ui| header(ui, state, id, report.as_ref(), &mut is_open)));
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), is_open));
    let Some(before) = state.setup.stage_mut(id).cloned() else { return };
    actions::problems(ui, state, &before, report.as_ref());
    let mut warnings = report.as_ref().map(|report| report.warnings.clone()).unwrap_or_default();
    let debugged = state.status.report.iter().filter(|_| state.inspection.debugged == Some(id));
    warnings.extend(debugged.flat_map(|report| report.debug_warnings()).cloned());
    launch::warnings(ui, state, &before, &warnings);
    let earlier = state.setup.stages.iter().take_while(|stage| stage.id != id);
    let earlier: Vec<String> = earlier.map(|stage| stage.settings.filter.name.clone()).collect();
    let Some(stage) = state.setup.stage_mut(id).filter(|_| is_open) else { return };
    if stage.bypassed {
        ui.multiply_opacity(0.5);
    }
    let settings = &mut stage.settings;
    controls::variant(ui, settings, report.as_ref().and_then(|report| report.ran.as_deref()));
    let wants_file = controls::all(ui, settings, &earlier);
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
    launch::show(ui, state, &before, report.as_ref());
    actions::show(ui, state, &before, report.as_ref());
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
            let words = if filter.own_text.is_some() { "trying…" } else { "compiling…" };
            ui.label(RichText::new(words).small().color(theme::WARNING));
        }
        (_, Some(&seconds)) => {
            drop(ui.label(RichText::new(duration(seconds)).small().weak()).on_hover_text("Its time on the device"))
        }
        _ => {}
    }
    from_the_left(ui, |ui| {
        let caret = if *is_open { icons::CARET_DOWN } else { icons::CARET_RIGHT };
        let title = RichText::new(format!("{caret}  {}", filter.name)).font(theme::strong(13.5)).color(if is_on {
            theme::TEXT
        } else {
            theme::DIM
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
