//! The dialog that runs a program under `clscope capture`, and opens what it captured.

use std::time::Duration;

use egui::{Button, Key, Label, RichText, ScrollArea, TextEdit, Ui};

use super::state::CaptureForm;
use super::widgets::{dialog, from_the_right, note, row, search_field};
use super::{State, theme};

/// Shows the dialog, and returns whether it stays open.
pub fn show(ui: &Ui, state: &mut State, form: &mut CaptureForm) -> bool {
    if let Some(folder) = form.poll() {
        state.open_capture(&folder).unwrap_or_else(|error| state.notify(Err(error)));
        return false;
    }
    let is_running = form.is_running();
    let sheet = dialog(ui, "capture", 600.0, |ui, _| {
        ui.heading("Capture a program");
        note(
            ui,
            "It runs unchanged, and each OpenCL launch is kept with its source and memory. The capture opens when it ends.",
        );
        let takes_focus = ui.memory(|memory| memory.focused().is_none()) && !is_running;
        let fields = [
            ("Command", &mut form.command, "./program --its arguments"),
            ("Run in", &mut form.working_folder, ""),
            ("Save as", &mut form.output, "A new folder"),
            ("Kernels", &mut form.kernels, "All, or only these names"),
        ];
        ui.add_enabled_ui(!is_running, |ui| {
            for (index, (name, text, hint)) in fields.into_iter().enumerate() {
                let field = TextEdit::singleline(text).hint_text(hint).return_key(None);
                row(ui, name, |ui| drop(search_field(ui, name, field, takes_focus && index == 0)));
            }
        });
        if !form.printed.is_empty() {
            egui::Frame::new().fill(theme::backdrop()).corner_radius(4).inner_margin(6).show(ui, |ui| {
                let area = ScrollArea::vertical().max_height(160.0).auto_shrink([false, true]).stick_to_bottom(true);
                area.show(ui, |ui| {
                    ui.add(Label::new(RichText::new(form.printed.trim_end()).monospace()).selectable(true).wrap())
                });
            });
        }
        ui.horizontal(|ui| from_the_right(ui, |ui| buttons(ui, form)));
    });
    form.is_running() || !sheet.should_close()
}

fn buttons(ui: &mut Ui, form: &mut CaptureForm) {
    if form.is_running() {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if ui.button("Stop and open").clicked() {
            form.stop();
        }
        return drop(note(ui, "Running…"));
    }
    let is_filled = !form.command.trim().is_empty() && !form.output.trim().is_empty();
    if ui.add_enabled(is_filled, Button::new("Run")).clicked()
        || (is_filled && ui.input(|input| input.key_pressed(Key::Enter)))
    {
        form.printed = form.start().err().map(|error| error.to_string()).unwrap_or_default();
        ui.ctx().request_repaint();
    }
    if ui.button("Cancel").clicked() {
        ui.close();
    }
}
