//! What the keyboard and the pointer do in the text.

use egui::{CursorIcon, Event, ImeEvent, Key, Modifiers, PointerButton, Response, Ui};

use super::text_area::Grid;
use crate::editor::{Buffer, Motion, Selection};
use crate::ui::state::{Editor, Scroll};
use crate::ui::{State, commands};

/// The length of a drag, in points, that changes a number by one step.
const POINTS_A_STEP: f32 = 4.0;

pub fn follow_pointer(ui: &Ui, state: &mut State, response: &Response, grid: &Grid) {
    let (modifiers, was_pressed, origin) =
        ui.input(|input| (input.modifiers, input.pointer.primary_pressed(), input.pointer.press_origin()));
    let editor = &mut state.editor;
    let Some(buffer) = editor.shown.map(|index| &mut editor.documents[index].buffer) else { return };
    // Some window managers keep Alt for themselves.
    let takes_numbers = modifiers.command || modifiers.alt;
    let number_at = |buffer: &mut Buffer, point| {
        grid.character_at(buffer, point).filter(|_| takes_numbers).and_then(|at| buffer.number_at(at))
    };
    if editor.number_drag.is_some() || response.hover_pos().is_some_and(|point| number_at(buffer, point).is_some()) {
        ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    }
    let Some(point) = response.interact_pointer_pos() else { return editor.number_drag = None };
    let start = origin.unwrap_or(point);
    let is_primary = response.is_pointer_button_down_on() || response.clicked_by(PointerButton::Primary);
    if was_pressed && is_primary {
        response.request_focus();
        buffer.end_undo_step();
        (editor.completion, editor.number_drag) = (None, number_at(buffer, start));
        let cursor = grid.position_at(buffer, start);
        buffer.select(Selection { anchor: if modifiers.shift { buffer.selection.anchor } else { cursor }, cursor });
    }
    let position = grid.position_at(buffer, point);
    match &mut editor.number_drag {
        Some(drag) if response.dragged() => {
            buffer.drag_number(drag, ((point.x - start.x) / POINTS_A_STEP) as i64);
            editor.checking.runs_once = true;
        }
        Some(_) => {}
        None if response.triple_clicked() => buffer.select(buffer.whole_line(buffer.line_of(position))),
        None if response.double_clicked() => buffer.select(buffer.word_at(position)),
        None if response.dragged_by(PointerButton::Primary) => {
            buffer.select(Selection { cursor: position, ..buffer.selection });
            editor.wanted_scroll = (!grid.view.contains(point)).then_some(Scroll::ToCursor);
        }
        None if response.clicked_by(PointerButton::Primary) && modifiers.command => {
            state.go_to_definition(Some(position))
        }
        None => {}
    }
}

/// Handles the keys in the order in which they came. `page` is the number of lines in view.
pub fn follow_keys(ui: &Ui, state: &mut State, response: &Response, page: isize) {
    let is_for_text = |event: &mut Event| {
        matches!(event, Event::Text(_) | Event::Key { .. } | Event::Paste(_) | Event::Copy | Event::Cut | Event::Ime(_))
    };
    for event in ui.input_mut(|input| input.events.extract_if(.., is_for_text).collect::<Vec<_>>()) {
        let editor = &mut state.editor;
        match event {
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !text.is_empty() => {
                editor.edit(|buffer| buffer.type_text(&text));
                editor.complete(false);
            }
            Event::Paste(text) => _ = editor.edit(|buffer| buffer.paste(&text)),
            Event::Copy | Event::Cut => {
                _ = editor.edit(|buffer| {
                    ui.ctx().copy_text(buffer.slice(buffer.copied_range()).into_owned());
                    if event == Event::Cut {
                        buffer.replace_range(buffer.copied_range(), "");
                    }
                })
            }
            Event::Key { key, pressed: true, modifiers, .. } => {
                if completion_key(editor, key, modifiers) || commands::run_in_text(state, ui.ctx(), modifiers, key) {
                    continue;
                }
                // Esc closes the bar, and after that leaves the keyboard to the shortcuts.
                if key == Key::Escape && state.editor.bar.take().is_none() {
                    response.surrender_focus();
                }
                editing_key(&mut state.editor, key, modifiers, page);
            }
            _ => {}
        }
    }
}

/// Whether the list of completions took the key.
fn completion_key(editor: &mut Editor, key: Key, modifiers: Modifiers) -> bool {
    let Some(completion) = editor.completion.as_mut().filter(|_| modifiers.is_none()) else { return false };
    let count = completion.items.len();
    match key {
        Key::ArrowDown => completion.chosen = (completion.chosen + 1) % count,
        Key::ArrowUp => completion.chosen = (completion.chosen + count - 1) % count,
        Key::Tab | Key::Enter => editor.accept_completion(),
        Key::Escape => editor.completion = None,
        _ => return false,
    }
    true
}

fn editing_key(editor: &mut Editor, key: Key, modifiers: Modifiers, page: isize) {
    let by_word = modifiers.ctrl || modifiers.alt;
    let [left, right] = if by_word { [Motion::WordLeft, Motion::WordRight] } else { [Motion::Left, Motion::Right] };
    let motion = match key {
        Key::ArrowLeft => left,
        Key::ArrowRight => right,
        Key::ArrowUp => Motion::Lines(-1),
        Key::ArrowDown => Motion::Lines(1),
        Key::PageUp => Motion::Lines(-(page - 1).max(1)),
        Key::PageDown => Motion::Lines((page - 1).max(1)),
        Key::Home if modifiers.command => Motion::TextStart,
        Key::End if modifiers.command => Motion::TextEnd,
        Key::Home => Motion::Home,
        Key::End => Motion::End,
        Key::Enter => return editor.edit(Buffer::new_line).unwrap_or(()),
        Key::Delete => return editor.edit(|buffer| buffer.delete(right)).unwrap_or(()),
        Key::Backspace => {
            let was_completing = editor.completion.is_some();
            editor.edit(|buffer| buffer.delete(left));
            if was_completing {
                editor.complete(false);
            }
            return;
        }
        _ => return,
    };
    editor.edit(|buffer| buffer.move_cursor(motion, modifiers.shift));
}
