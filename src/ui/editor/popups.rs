//! What floats over the text: completions, the signature of the call being typed, and help under the pointer.

use egui::{Align2, Area, Frame, Id, Label, Order, Rect, Response, RichText, Sense, Ui, vec2};

use super::text_area::{Grid, has_focus};
use crate::editor::{Completion, Help};
use crate::error::Severity;
use crate::ui::state::{Focus, Problem};
use crate::ui::widgets::{coloured_note, note, painted};
use crate::ui::{State, theme};

const ROWS: usize = 8;
const WIDTH: f32 = 340.0;

fn help(ui: &mut Ui, help: &Help) {
    ui.add(Label::new(RichText::new(&help.form).monospace().color(theme::text())).wrap());
    if !help.meaning.is_empty() {
        note(ui, &help.meaning);
    }
}

fn floating(ui: &Ui, name: &str, beside: Rect, is_above: bool, contents: impl FnOnce(&mut Ui)) {
    let (pivot, point) =
        if is_above { (Align2::LEFT_BOTTOM, beside.left_top()) } else { (Align2::LEFT_TOP, beside.left_bottom()) };
    let area = Area::new(Id::unique(name)).order(Order::Foreground).pivot(pivot).fixed_pos(point).fade_in(false);
    area.show(ui.ctx(), |ui| Frame::popup(ui.style()).inner_margin(6).show(ui, contents));
}

/// Shows the completions, and returns whether one was clicked.
fn completions(ui: &mut Ui, completion: &mut Completion, grid: &Grid) -> bool {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    let first = (completion.chosen + 1).saturating_sub(ROWS);
    let mut clicked = None;
    for (index, item) in completion.items.iter().enumerate().skip(first).take(ROWS) {
        let (area, response) = ui.allocate_exact_size(vec2(WIDTH, grid.cell.y + 2.0), Sense::CLICK);
        if index == completion.chosen || response.hovered() {
            ui.painter().rect_filled(
                area,
                3,
                if index == completion.chosen { ui.visuals().selection.bg_fill } else { theme::field() },
            );
        }
        ui.painter_at(area).text(
            area.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            &item.name,
            grid.font.clone(),
            theme::text(),
        );
        clicked = painted(response, &format!("Complete {}", item.name)).clicked().then_some(index).or(clicked);
    }
    completion.chosen = clicked.unwrap_or(completion.chosen);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.separator();
    help(ui, &completion.items[completion.chosen]);
    clicked.is_some()
}

pub fn show(ui: &Ui, state: &mut State, response: &Response, grid: &Grid, problems: &[Problem]) {
    let editor = &mut state.editor;
    let index = editor.symbols();
    let Some(buffer) = editor.shown.map(|shown| &mut editor.documents[shown].buffer) else { return };
    let cursor = grid.cell_of(buffer, buffer.selection.cursor);
    // After a key, the resting pointer is no longer pointing at anything.
    let is_typing = ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<(u64, bool)>(response.id);
        *last = (buffer.state(), last.1 || last.0 != buffer.state());
        last.1
    });
    if ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
        ui.data_mut(|data| data.insert_temp(response.id, (buffer.state(), false)));
    }
    // A click on the list takes the focus, so that alone must not close it.
    editor.completion.take_if(|_| {
        !grid.view.intersects(cursor)
            || (!has_focus(ui.ctx()) && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()))
    });
    if let Some(completion) = &mut editor.completion {
        let word = grid.cell_of(buffer, completion.range.start).translate(vec2(-10.0, 0.0));
        let is_above = word.bottom() + (ROWS as f32 + 4.0) * grid.cell.y > ui.ctx().content_rect().bottom();
        let mut is_clicked = false;
        floating(ui, "completions", word, is_above, |ui| is_clicked = completions(ui, completion, grid));
        if is_clicked {
            editor.accept_completion();
            editor.wanted_focus = Some(Focus::Text);
        }
    } else if is_typing {
        if let Some(call) = buffer.call_help(&index).filter(|_| has_focus(ui.ctx()) && grid.view.intersects(cursor)) {
            floating(ui, "signature", cursor.with_min_x(grid.origin.x.max(grid.view.left())), true, |ui| {
                ui.set_max_width(grid.view.width().max(WIDTH) - 60.0);
                help(ui, &call);
            });
        }
    } else if let Some(position) = response.hover_pos().and_then(|point| grid.character_at(buffer, point)) {
        let here: Vec<&Problem> = problems.iter().filter(|problem| problem.range.contains(&position)).collect();
        let about = buffer.help(&index, position).filter(|_| buffer.word_at(position).contains(&position));
        let is_number = buffer.number_at(position).is_some() && !buffer.is_read_only;
        if about.is_none() && here.is_empty() && !is_number {
            return;
        }
        response.clone().on_hover_ui_at_pointer(|ui| {
            ui.set_max_width(WIDTH + 60.0);
            for Problem { diagnostic, .. } in here {
                coloured_note(
                    ui,
                    &diagnostic.message,
                    if diagnostic.severity == Severity::Error { theme::bad() } else { theme::warning() },
                );
            }
            if let Some(about) = &about {
                help(ui, about);
            }
            if is_number {
                note(ui, "Ctrl+drag to change it.");
            }
        });
    }
}
