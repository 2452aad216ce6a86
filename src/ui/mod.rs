//! The panels, as functions of a `Ui` and plain [`State`]. Knows no OpenCL.

mod actions;
mod add_filter;
mod browser;
mod canvas;
mod capture_list;
mod capture_memory;
mod commands;
mod compare;
mod control_sweep;
mod controls;
mod cost_table;
mod data;
mod debugger;
mod diagram;
mod diff;
mod editor;
mod expressions;
mod figures;
mod icons;
mod inspector;
mod keys;
mod lane_picture;
mod launch;
mod layout;
mod local_memory;
mod notices;
mod overlay;
mod palette;
mod performance;
mod plots;
mod profiler;
mod program;
mod recording_dialog;
mod source;
mod stages;
mod start;
mod state;
mod status;
mod stepping;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod top_bar;
mod transport;
mod variables;
mod widgets;

use std::time::Instant;

use egui::Ui;

pub use overlay::boxes;
use state::Dialog;
pub use state::{Browser, Machine, Preferences, Program, Purpose, Recovery, Request, State, engine_config, open_file};
pub use theme::{install, surround};

pub fn show(ui: &mut Ui, state: &mut State) {
    theme::choose(ui, state.preferences.is_light);
    state.follow_changes(ui.input(|input| input.pointer.any_down()));
    keys::handle(ui, state);
    for file in ui.input(|input| input.raw.dropped_files.clone()) {
        state.requests.push(Request::Use(Purpose::Anything, file.path().to_owned()));
    }
    // Before the panels, so that the editor leaves the keys to a dialog that has just opened.
    dialog(ui, state);
    layout::show(ui, state);
    state.follow_comparison(ui.input(|input| input.pointer.any_down()));
    browser::show(ui, state);
    let program = state.follow_program();
    let reading = state.follow_reading().unwrap_or_else(|error| {
        state.notify(Err(error));
        Some(std::time::Duration::ZERO)
    });
    if let Some(delay) = state.follow_typing(Instant::now()).into_iter().chain(reading).chain(program).min() {
        ui.ctx().request_repaint_after(delay);
    }
}

fn dialog(ui: &Ui, state: &mut State) {
    let Some(mut dialog) = state.panels.dialog.take() else { return };
    state.panels.returns_to_text |= editor::has_focus(ui.ctx());
    let stays = match &mut dialog {
        Dialog::Help => keys::help(ui),
        Dialog::Palette(picker) => palette::show(ui, state, picker),
        Dialog::AddFilter(picker) => add_filter::show(ui, state, picker),
        Dialog::Recording => recording_dialog::show(ui, state),
        Dialog::Program(form) => program::dialogs::start(ui, state, form),
        Dialog::Closing => program::dialogs::closing(ui, state),
    };
    if stays {
        state.panels.dialog = Some(dialog);
    } else {
        // Otherwise the letters typed next would be taken for shortcuts.
        if state.panels.dialog.is_none() && std::mem::take(&mut state.panels.returns_to_text) {
            state.editor.wanted_focus.get_or_insert(state::Focus::Text);
        }
        // What was typed into a dialog is not for the editor too.
        ui.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Text(_) | egui::Event::Key { .. }))
        });
        ui.ctx().request_repaint();
    }
}
