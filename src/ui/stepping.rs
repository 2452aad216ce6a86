//! The bar above the editor that moves through a work-item's steps.

use egui::{Button, DragValue, RichText, Slider, Ui};

use super::state::Move;
use super::widgets::{named, note};
use super::{State, icons, theme};
use crate::check::trace::Anchor;

const LOOP_WIDTH: f32 = 250.0;
const MOST_SLIDER_STEPS: usize = 64;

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
    let (chosen, marked) =
        (state.inspection.stepping.chosen_step(execution), state.inspection.stepping.marked_step(execution));
    let total = execution.total_steps;
    let more = if execution.is_cut { "+" } else { "" };
    // A step that the trace holds, or else the anchor of one that it does not.
    let mut wanted: Option<Result<usize, Anchor>> = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().slider_width = 90.0;
        for (how, label, name, keys) in BUTTONS {
            let can_move = how.destination(execution, marked).is_some_and(|step| Some(step) != chosen)
                || how.beyond(execution, marked).is_some();
            if named(ui.add_enabled(can_move, Button::new(label)), name)
                .on_hover_text(format!("{name}{keys}"))
                .clicked()
            {
                state.move_in_trace(how);
            }
        }
        ui.add_space(6.0);
        let mut number = execution.steps[shown].number;
        if named(ui.add(Slider::new(&mut number, 0..=total - 1).show_value(false)), "Step").changed() {
            wanted = Some(execution.find_step(number).ok_or(Anchor::Step(number)));
        }
        let whole = if execution.is_whole() {
            format!("{}{}", if total > 1 { "All " } else { "" }, crate::stats::counted(total, "step"))
        } else {
            format!("{} of {total}{more} steps", execution.steps.len())
        };
        note(ui, marked.map_or(whole, |step| format!("Step {} of {total}{more}", execution.steps[step].number + 1)));
        for open in
            marked.or((!execution.is_whole()).then_some(shown)).iter().flat_map(|&step| execution.open_loops(step))
        {
            // A loop's name, slider and count stay on one row.
            if ui.available_size_before_wrap().x < LOOP_WIDTH {
                ui.end_row()
            } else {
                ui.add_space(10.0)
            }
            let name = format!("Loop at line {}", open.location.line);
            ui.label(RichText::new(&name).small().color(theme::dim()));
            let (mut number, line) = (open.number, open.location.line);
            let slider = Slider::new(&mut number, 0..=open.length - 1).show_value(false);
            let mut has_changed = named(ui.add(slider), &format!("Iteration of line {line}")).changed();
            // A slider cannot reach each of very many, nor those beyond what has been recorded.
            if open.length > MOST_SLIDER_STEPS {
                let mut counted = number + 1;
                let most = if execution.is_cut { usize::MAX } else { open.length };
                let field = DragValue::new(&mut counted)
                    .range(1..=most)
                    .update_while_editing(false)
                    .suffix(format!(" of {}{more}", open.length));
                has_changed |= named(ui.add(field), &format!("Iteration number of line {line}")).changed();
                number = counted - 1;
            } else {
                note(ui, format!("{} of {}", open.number + 1, open.length));
            }
            if has_changed {
                wanted = Some(open.steps.get(&number).copied().ok_or(Anchor::Iteration { run: open.run, number }));
            }
        }
    });
    match wanted {
        Some(Ok(step)) => state.go_to_step(execution, step),
        Some(Err(anchor)) => state.go_to_anchor(anchor),
        None => {}
    }
}
