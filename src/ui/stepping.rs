//! The bar above the editor that moves through a work-item's steps.

use egui::{Button, RichText, Slider, Ui};

use super::state::Move;
use super::widgets::{named, note};
use super::{State, icons, theme};

const LOOP_WIDTH: f32 = 250.0;

const BUTTONS: [(Move, &str, &str, &str); 7] = [
    (Move::First, icons::SKIP_BACK, "First step", ""),
    (Move::BackOver, "Back", "Step back", " (Shift+F10)"),
    (Move::Back, "Back into", "Step back into", ""),
    (Move::Over, "Over", "Step over", " (F10)"),
    (Move::Into, "Into", "Step into", " (F11)"),
    (Move::Out, "Out", "Step out", " (Shift+F11)"),
    (Move::Last, icons::SKIP_FORWARD, "Last step", ""),
];

pub fn toolbar(ui: &mut Ui, state: &mut State) {
    let result = state.debug_result();
    let Some(execution) = result.as_ref().and_then(|result| result.execution()) else { return };
    let Some(shown) = state.inspection.stepping.shown_step(execution) else { return };
    let chosen = state.inspection.stepping.chosen_step(execution);
    let total = execution.steps.len();
    let mut wanted = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().slider_width = 90.0;
        for (how, label, name, keys) in BUTTONS {
            let destination = how.destination(execution, chosen).filter(|step| Some(*step) != chosen);
            if named(ui.add_enabled(destination.is_some(), Button::new(label)), name)
                .on_hover_text(format!("{name}{keys}"))
                .clicked()
            {
                wanted = destination;
            }
        }
        ui.add_space(6.0);
        let mut step = shown;
        if named(ui.add(Slider::new(&mut step, 0..=total - 1).show_value(false)), "Step").changed() {
            wanted = Some(step);
        }
        note(ui, chosen.map_or(format!("All {total} steps"), |step| format!("Step {} of {total}", step + 1)));
        for open in chosen.iter().flat_map(|&step| execution.open_loops(step)) {
            // A loop's name, slider and count stay on one row.
            if ui.available_size_before_wrap().x < LOOP_WIDTH {
                ui.end_row()
            } else {
                ui.add_space(10.0)
            }
            let name = format!("Loop at line {}", open.location.line);
            ui.label(RichText::new(&name).small().color(theme::dim()));
            let mut number = open.number;
            if named(
                ui.add(Slider::new(&mut number, 0..=open.steps.len() - 1).show_value(false)),
                &format!("Iteration of line {}", open.location.line),
            )
            .changed()
            {
                wanted = Some(open.steps[number]);
            }
            note(ui, format!("{} of {}", open.number + 1, open.steps.len()));
        }
        if execution.is_cut {
            let words = RichText::new(format!("{}  Ends early", icons::WARNING)).small().color(theme::warning());
            ui.add(egui::Label::new(words).extend()).on_hover_text("The rest of the trace is too long to keep.");
        }
    });
    if let Some(step) = wanted {
        state.go_to_step(execution, step);
    }
}
