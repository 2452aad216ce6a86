//! The bars above the text: find, replace, and go to a line.

use egui::{Key, Modifiers, Response, RichText, TextEdit, Ui};

use crate::ui::state::{Bar, Editor, Focus};
use crate::ui::widgets::{from_the_left, from_the_right, icon_button, named, note, search_field};
use crate::ui::{State, icons};

const REPLACE_BUTTONS_WIDTH: f32 = 116.0;

/// Shows a text field, and returns whether Enter was pressed in it. The field then keeps the keyboard.
fn field(ui: &mut Ui, name: &str, text: &mut String, takes_focus: bool) -> (Response, bool) {
    let response = search_field(ui, name, TextEdit::singleline(text).hint_text(name).return_key(None), takes_focus);
    let is_entered = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (response, is_entered)
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let editor = &mut state.editor;
    let Some(bar) = editor.bar else { return };
    let takes_focus = super::takes_focus(ui, editor, Focus::Bar);
    let mut closes = false;
    let mut fields = Vec::new();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        from_the_right(ui, |ui| {
            closes = icon_button(ui, icons::X, "Back to the text (Esc)", false).clicked();
            fields.push(match bar {
                Bar::GoToLine => go_to_line(ui, editor, takes_focus, &mut closes),
                Bar::Find | Bar::Replace => find(ui, editor, takes_focus),
            });
        });
    });
    if bar == Bar::Replace {
        fields.push(ui.horizontal(|ui| replace(ui, editor)).inner);
    }
    // egui has taken the focus from a field by the time that its Esc is seen.
    let was_in_bar = fields.iter().any(|field| field.lost_focus() || field.has_focus());
    if closes || (was_in_bar && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))) {
        (editor.bar, editor.wanted_focus) = (None, Some(Focus::Text));
        // What was typed into the bar is not for the text too.
        ui.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Text(_) | egui::Event::Key { .. }))
        });
    }
}

fn go_to_line(ui: &mut Ui, editor: &mut Editor, takes_focus: bool, closes: &mut bool) -> Response {
    note(ui, format!("of {}", editor.document().map_or(0, |document| document.buffer.lines())));
    let (response, is_entered) = from_the_left(ui, |ui| field(ui, "Go to line", &mut editor.fields.line, takes_focus));
    if let Some(number) = editor.fields.line.trim().parse().ok().filter(|_| is_entered) {
        editor.jump(|buffer| buffer.go_to_line(number));
        *closes = true;
    }
    response
}

fn find(ui: &mut Ui, editor: &mut Editor, takes_focus: bool) -> Response {
    let before = editor.fields.search.clone();
    let [next, previous] =
        [(icons::ARROW_DOWN, "Next match (Enter)"), (icons::ARROW_UP, "Previous match (Shift+Enter)")]
            .map(|(icon, name)| icon_button(ui, icon, name, false).clicked());
    let search = &mut editor.fields.search;
    for (is_on, sign, name) in
        [(&mut search.whole_words, "ab", "Whole words"), (&mut search.matches_case, "Aa", "Match case")]
    {
        *is_on ^= named(ui.selectable_label(*is_on, sign), name).on_hover_text(name).clicked();
    }
    ui.add_space(4.0);
    ui.label(RichText::new(&editor.fields.result).small().weak());
    ui.add_space(4.0);
    let (response, is_entered) =
        from_the_left(ui, |ui| field(ui, "Find", &mut editor.fields.search.wanted, takes_focus));
    if editor.fields.search != before {
        editor.fields.result.clear();
    }
    if next || previous || is_entered {
        let goes_back = previous || (is_entered && ui.input(|input| input.modifiers.shift));
        editor.find_next(!goes_back);
    }
    response
}

fn replace(ui: &mut Ui, editor: &mut Editor) -> Response {
    // The field comes before its buttons, so that Tab leads to it from Find.
    let size = ui.available_size_before_wrap() - egui::vec2(REPLACE_BUTTONS_WIDTH, 0.0);
    let (response, is_entered) =
        ui.allocate_ui(size, |ui| field(ui, "Replace with", &mut editor.fields.replacement, false)).inner;
    let replaces_one = named(ui.button("Replace"), "Replace this match").clicked();
    let replaces_all = named(ui.button("All"), "Replace all").clicked();
    let (search, replacement) = (editor.fields.search.clone(), editor.fields.replacement.clone());
    if replaces_all {
        let count = editor.edit(|buffer| buffer.replace_all(&search, &replacement));
        editor.fields.result = format!("{} replaced", count.unwrap_or(0));
    } else if replaces_one || is_entered {
        let found = editor.jump(|buffer| buffer.replace_match(&search, &replacement));
        editor.note_found(found.flatten());
    }
    response
}
