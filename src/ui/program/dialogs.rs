//! The dialog that starts a program, and the one that asks what becomes of it when the window closes.

use egui::{Button, Key, TextEdit, Ui};

use crate::ui::state::{Program, ProgramForm, Start};
use crate::ui::widgets::{coloured_note, dialog, from_the_right, note, row, search_field};
use crate::ui::{Request, State, theme};

const STARTS: [(Start, &str, &str); 3] = [
    (Start::Running, "Running", "For a program that goes on from frame to frame"),
    (Start::Paused, "Paused", "It waits after its first launch"),
    (
        Start::Capturing,
        "Capturing all of it",
        "Every launch is kept in a new folder, which opens when the program ends",
    ),
];

/// Shows the dialog, and returns whether it stays open.
pub fn start(ui: &Ui, state: &mut State, form: &mut ProgramForm) -> bool {
    let sheet = dialog(ui, "program", 600.0, |ui, _| {
        ui.heading("Capture a program");
        note(
            ui,
            "It runs unchanged. Watch its buffers, drag its arguments and edit its kernels, and capture a frame with F9.",
        );
        let takes_focus = ui.memory(|memory| memory.focused().is_none());
        let fields =
            [("Command", &mut form.command, "./program --its arguments"), ("Run in", &mut form.working_folder, "")];
        for (index, (name, text, hint)) in fields.into_iter().enumerate() {
            let field = TextEdit::singleline(text).hint_text(hint).return_key(None);
            row(ui, name, |ui| drop(search_field(ui, name, field, takes_focus && index == 0)));
        }
        row(ui, "Start", |ui| {
            for (start, name, hint) in STARTS {
                ui.selectable_value(&mut form.start, start, name).on_hover_text(hint);
            }
        });
        if let Some(running) = state.program.as_ref().filter(|program| program.is_running()) {
            coloured_note(ui, format!("This ends {}.", running.name()), theme::warning());
        }
        if let Some(error) = &form.error {
            coloured_note(ui, error.to_string(), theme::bad());
        }
        let is_filled = !form.command.trim().is_empty();
        let mut runs = is_filled && ui.input(|input| input.key_pressed(Key::Enter));
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                runs |= ui.add_enabled(is_filled, Button::new("Run")).clicked();
                if ui.button("Cancel").clicked() {
                    ui.close();
                }
            })
        });
        runs
    });
    match sheet.inner.then(|| form.start()) {
        Some(Ok(program)) => {
            state.adopt_program(program);
            return false;
        }
        Some(Err(error)) => {
            form.error = Some(error);
            ui.ctx().request_repaint();
        }
        None => {}
    }
    !sheet.should_close()
}

/// The same for the question at closing.
pub fn closing(ui: &Ui, state: &mut State) -> bool {
    let name = state.program.as_ref().map_or("", Program::name).to_owned();
    let sheet = dialog(ui, "closing", 440.0, |ui, _| {
        ui.heading(format!("{name} is still running"));
        note(ui, "If you leave it running, it goes on with its own values and kernels. Your edited copies are kept.");
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                if ui.button("End the program").clicked() {
                    state.program.iter_mut().for_each(Program::end);
                    state.requests.push(Request::Quit);
                }
                state.requests.extend(ui.button("Leave it running").clicked().then_some(Request::Quit));
                if ui.button("Cancel").clicked() {
                    ui.close();
                }
            })
        });
    });
    !sheet.should_close()
}
