//! The panels, as functions of a `Ui` and plain [`State`]. Knows no OpenCL.

mod actions;
mod browser;
mod canvas;
mod capture_list;
mod capture_memory;
mod compare;
mod controls;
mod data;
mod debugger;
mod diagram;
mod editor;
mod icons;
mod inspector;
mod keys;
mod lane_picture;
mod launch;
mod line_marks;
mod local_memory;
mod notices;
mod overlay;
mod performance;
mod plots;
mod profiler;
mod source;
mod stages;
mod state;
mod status;
mod stepping;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod transport;
mod variables;
mod widgets;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

pub use overlay::boxes;
pub use state::{Browser, Document, Machine, Purpose, Recovery, Request, State, engine_config, open_file};
pub use theme::{BACKDROP, install};

pub fn show(ui: &mut Ui, state: &mut State) {
    state.follow_capture();
    keys::handle(ui, state);
    for file in ui.input(|input| input.raw.dropped_files.clone()) {
        state.requests.push(Request::Use(Purpose::Anything, file.path().to_owned()));
    }
    let bar = |across: i8, down: i8| Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(across, down));
    Panel::top("top").frame(bar(10, 7)).show(ui, |ui| top_bar::show(ui, state));
    Panel::bottom("status").frame(bar(10, 2)).show(ui, |ui| status::show(ui, state));
    if state.panels.are_shown {
        Panel::left("chain").default_size(330.0).size_range(290.0..=560.0).frame(bar(0, 0)).show(ui, |ui| {
            scrolled(ui, |ui| {
                capture_list::show(ui, state);
                if !state.shows_captured_input() || state.status.source_error.is_some() {
                    source::show(ui, state);
                }
                stages::show(ui, state);
                capture_memory::show(ui, state);
            });
        });
    }
    // Before the inspector, so that it reaches under that: code needs the width.
    if state.panels.are_shown && state.editor.shown.is_some() {
        let height = ui.available_height();
        let panel = Panel::bottom("editor").resizable(true).frame(bar(8, 6));
        panel
            .default_size(0.45 * height)
            .size_range(120.0..=(height - 140.0).max(120.0))
            .show(ui, |ui| editor::show(ui, state));
    }
    if state.panels.are_shown && state.panels.shows_inspector {
        Panel::right("inspector").default_size(300.0).size_range(270.0..=560.0).frame(bar(0, 0)).show(ui, |ui| {
            scrolled(ui, |ui| inspector::show(ui, state));
        });
    }
    Panel::bottom("transport").frame(bar(10, 6)).show(ui, |ui| transport::show(ui, state));
    CentralPanel::no_frame().show(ui, |ui| {
        let area = ui.max_rect();
        canvas::show(ui, state);
        notices::show(ui, state, area);
    });
    browser::show(ui, state);
    keys::help(ui, state);
}

fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| Frame::new().inner_margin(10).show(ui, contents));
}
