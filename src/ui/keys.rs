//! Gives keys to their commands, and lists them on a sheet.

use egui::{Context, Event, Id, Key, RichText, ScrollArea, Ui};

use super::commands::{self, GROUPS, Scope};
use super::widgets::{dialog, section};
use super::{State, editor, theme};

const MOUSE: [(&str, &str); 7] = [
    ("Wheel", "Zoom about the pointer"),
    ("Drag", "Pan"),
    ("Double-click", "Fit the window"),
    ("Shift+drag", "Line profile"),
    ("Click", "A pixel's writer in Debug; its window in X-ray"),
    ("Ctrl+drag", "Change a number in the text"),
    ("Ctrl+click", "Go to a name's definition"),
];

/// Commands run before the widgets see their keys, and a key can move the focus. So of keys that come together, those
/// that would be taken out of order wait for the next layout.
fn events_of_this_layout(context: &Context) -> Vec<Event> {
    let id = Id::unique("waiting keys");
    let mut events: Vec<Event> = context.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    events.extend(context.input_mut(|input| std::mem::take(&mut input.events)));
    let is_command = |modifiers, key| {
        commands::all()
            .any(|command| matches!(command.scope, Scope::Always | Scope::Editor) && command.has_key(modifiers, key))
    };
    let is_in_text = editor::has_focus(context);
    let (mut has_typed, mut must_wait) = (false, false);
    let (waiting, now): (Vec<_>, _) = events.into_iter().partition(|event| match *event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            must_wait |= has_typed && is_command(modifiers, key);
            has_typed = true;
            let moves_focus = is_command(modifiers, key)
                || key == Key::Escape
                || (!is_in_text && matches!(key, Key::Enter | Key::Tab));
            let waits = must_wait;
            must_wait |= moves_focus;
            waits
        }
        Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut => {
            has_typed = true;
            must_wait
        }
        _ => false,
    });
    if !waiting.is_empty() {
        context.data_mut(|data| data.insert_temp(id, waiting));
        context.request_repaint();
    }
    now
}

pub fn handle(ui: &Ui, state: &mut State) {
    let context = ui.ctx();
    // Esc has already taken the focus from a text field by now, and must not do more.
    let was_typing =
        context.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<bool>(Id::unique("typing"))));
    let has_keyboard = context.egui_wants_keyboard_input() || egui::Popup::is_any_open(context);
    let mut events = events_of_this_layout(context).into_iter().peekable();
    let mut left = Vec::new();
    while let Some(event) = events.next() {
        if let Event::Paste(text) = &event
            && !has_keyboard
            && state.editor.wanted_focus.is_none()
        {
            state.open_pasted(text);
        }
        let Event::Key { key, pressed: true, modifiers, .. } = event else {
            left.push(event);
            continue;
        };
        // An earlier key of this layout may have opened a dialog or put the cursor in the text.
        let has_dialog = state.panels.browser.is_some() || state.panels.dialog.is_some();
        let is_typing = has_keyboard
            || (was_typing && key == Key::Escape)
            || (state.editor.shown.is_some() && state.editor.wanted_focus.is_some());
        let applies = |scope: Scope| match scope {
            _ if has_dialog => false,
            Scope::NotTyping => !is_typing,
            Scope::Always => true,
            Scope::Editor => state.editor.shown.is_some(),
            Scope::Text => false,
        };
        match commands::all().find(|command| applies(command.scope) && command.has_key(modifiers, key)) {
            Some(command) => {
                (command.run)(state, context);
                // The key's letter must not reach a field that the command has opened.
                events.next_if(|next| modifiers.is_none() && key.name().len() == 1 && matches!(next, Event::Text(_)));
            }
            None => left.push(event),
        }
    }
    context.input_mut(|input| input.events = left);
    context
        .data_mut(|data| data.insert_temp(Id::unique("typing"), has_keyboard || state.editor.wanted_focus.is_some()));
}

/// Shows the sheet, and returns whether it stays open.
pub fn help(ui: &Ui) -> bool {
    let list = |ui: &mut Ui, title: &str, rows: Vec<(String, &str)>| {
        ui.add_space(8.0);
        section(ui, title);
        egui::Grid::new(title).min_col_width(92.0).min_row_height(16.0).spacing([8.0, 3.0]).show(ui, |ui| {
            for (keys, meaning) in rows.into_iter().filter(|(keys, _)| !keys.is_empty()) {
                ui.label(RichText::new(keys).color(theme::accent()));
                ui.label(meaning);
                ui.end_row();
            }
        });
    };
    let sheet = dialog(ui, "help", 1020.0, |ui, height| {
        ui.heading("Keyboard and mouse");
        ScrollArea::vertical().max_height(height - 64.0).min_scrolled_height(height - 64.0).show(ui, |ui| {
            let count = (ui.available_width() / 320.0).clamp(1.0, 3.0) as usize;
            ui.columns(count, |columns| {
                for (index, (title, commands)) in GROUPS.into_iter().enumerate() {
                    let rows =
                        commands.iter().map(|command| (command.spelt_keys(columns[0].ctx()), command.name)).collect();
                    list(&mut columns[[0, 0, 0, 0, 1, 1, 2, 2][index].min(count - 1)], title, rows);
                }
                list(
                    &mut columns[1 % count],
                    "The pointer",
                    MOUSE.map(|(gesture, meaning)| (gesture.to_owned(), meaning)).to_vec(),
                );
            });
        });
        ui.button("Close").clicked()
    });
    !(sheet.should_close() || sheet.inner || ui.input(|input| input.key_pressed(Key::F1)))
}
