//! The Picture tab's part for resources: the second picture, the slices, the extremes, the type and the table.

use egui::{CollapsingHeader, RichText, Ui};

use super::{extremes, table, view_as, volume};
use crate::engine::Report;
use crate::stage::MemoryView;
use crate::ui::canvas::Side;
use crate::ui::widgets::{drop_down, from_the_left, from_the_right, icon_button, named, row};
use crate::ui::{State, data, icons, theme};

pub fn show(ui: &mut Ui, state: &mut State, report: &Report) {
    beside(ui, state, report);
    let shown = Side::shown(report);
    let sides = [Some(shown), Side::beside(report)].into_iter().flatten();
    if let Some((side, view)) = sides.filter_map(|side| Some((side, side.memory?))).find(|(_, view)| view.is_volume()) {
        let pointer = state.inspection.pointer.over.map(|pixel| report.shown.size.matching_pixel(pixel, view.size()));
        volume::show(ui, state, side, view, pointer);
    }
    let Some(view) = shown.memory else { return };
    data::show(ui, view, &report.readings.plot);
    if let Some(survey) = &report.readings.survey {
        extremes::show(ui, state, survey, view.is_volume());
    }
    folded(ui, view, "View as", &view.shape_words(), false, |ui| view_as::show(ui, state, view));
    let is_tabular = view.is_list || !view.has_all_channels;
    folded(ui, view, "Table", "", is_tabular, |ui| table::show(ui, state, view, &report.readings));
}

/// Each resource remembers whether its section is open.
fn folded(ui: &mut Ui, view: &MemoryView, name: &str, summary: &str, is_open: bool, contents: impl FnOnce(&mut Ui)) {
    let title = RichText::new(format!("{name}  {summary}")).small().color(theme::dim());
    let header = CollapsingHeader::new(title).id_salt((name, &view.resource)).default_open(is_open);
    named(header.show_unindented(ui, contents).header_response, name);
}

/// Chooses a second resource, whose zoom is linked to the shown picture's.
fn beside(ui: &mut Ui, state: &mut State, report: &Report) {
    let stage = state.setup.shown_stage().filter(|stage| stage.settings.filter.users_kernel().is_some());
    let Some(stage) = stage.and_then(|stage| report.stage(stage.id)) else { return };
    let mut swaps = false;
    let focus = &mut state.setup.view.focus;
    let before = focus.memory.beside.clone();
    let label = row(ui, "beside", |ui| {
        from_the_right(ui, |ui| {
            swaps = before.is_some() && icon_button(ui, icons::REPEAT, "Swap the two pictures", false).clicked();
            let chosen = before.as_ref().map_or("Nothing", |(name, _)| name);
            from_the_left(ui, |ui| {
                drop_down(ui, "Show beside", chosen, |ui| {
                    ui.selectable_value(&mut focus.memory.beside, None, "Nothing");
                    for name in &stage.views {
                        let choice = ui.selectable_value(&mut focus.memory.beside, Some((name.clone(), 0)), name);
                        named(choice, &format!("Beside {name}"));
                    }
                })
            });
        });
    });
    label.on_hover_text("A second resource, with linked zoom");
    if focus.memory.beside != before {
        state.inspection.compare.with = None;
    }
    if let Some((name, layer)) = before.filter(|_| swaps) {
        let output = crate::pipeline::launch_file::OUTPUT;
        focus.memory.beside = Some((focus.view.as_deref().unwrap_or(output).to_owned(), focus.layer));
        state.show_resource(stage.id, Some(&name), layer);
    }
}
