//! The built-in editor for kernels.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align, Color32, CursorIcon, FontId, Id, Label, Rect, Response, RichText, ScrollArea, Sense, TextBuffer, TextEdit,
    TextFormat, Ui,
};

use super::line_marks::{self, GUTTER};
use super::state::Editor;
use super::widgets::{coloured_note, from_the_left, from_the_right, icon_button, named, text_button};
use super::{Document, Request, State, icons, stepping, theme, variables};
use crate::error::{Location, Result};
use crate::files::short_name;
use crate::syntax::{Class, Token, tokens};

const KEYWORDS: &str = "kernel global local constant private const restrict volatile read_only write_only static inline \
    if else for while do switch case default break continue return struct typedef enum union sizeof true false WATCH";
const TYPES: &str = "void bool char uchar short ushort int uint long ulong half float double unsigned size_t image2d_t sampler_t pixel out_pixel value";

pub fn font() -> FontId {
    FontId::monospace(13.0)
}

fn colour(token: &Token, next: Option<&Token>) -> Color32 {
    let is_in = |list: &str, word: &str| list.split_whitespace().any(|known| known == word);
    match token.class {
        Class::Comment if token.text.trim_start_matches(['/', ' ']).starts_with('@') => theme::GOOD,
        Class::Comment => Color32::from_rgb(125, 135, 150),
        Class::Quoted => theme::WARNING,
        Class::Word if token.text.starts_with(|letter: char| letter.is_ascii_digit()) => {
            Color32::from_rgb(245, 165, 110)
        }
        _ if token.in_directive => Color32::from_rgb(220, 150, 190),
        Class::Word if is_in(KEYWORDS, token.text.trim_start_matches('_')) => Color32::from_rgb(200, 150, 255),
        Class::Word if is_in(TYPES, token.text.trim_end_matches(|letter: char| letter.is_ascii_digit())) => {
            Color32::from_rgb(100, 205, 215)
        }
        Class::Word if next.is_some_and(|next| next.text == "(") => Color32::from_rgb(125, 185, 255),
        Class::Word | Class::Punctuation => theme::TEXT,
    }
}

fn highlighted(text: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    let tokens = tokens(text);
    let mut done = 0;
    for (index, token) in tokens.iter().enumerate() {
        job.append(&text[done..token.end()], 0.0, TextFormat::simple(font(), colour(token, tokens.get(index + 1))));
        done = token.end();
    }
    job.append(&text[done..], 0.0, TextFormat::simple(font(), theme::TEXT));
    job
}

/// A message about a line of a file, which opens the editor there.
pub fn line_link(
    ui: &mut Ui,
    state: &mut State,
    Location { file, line, .. }: &Location,
    message: &str,
    colour: Color32,
) -> Response {
    let words = RichText::new(format!("{}:{line}: {message}", short_name(file))).small().color(colour);
    let link = ui.add(Label::new(words).wrap().sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand);
    if link.clicked() {
        state.editor.open(file, Some(*line)).unwrap_or_else(|error| state.notify(Err(error)));
    }
    link
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(index) = state.editor.shown.filter(|index| *index < state.editor.documents.len()) else { return };
    ui.horizontal(|ui| tabs(ui, state, index));
    conflict(ui, state, index).unwrap_or_else(|error| state.notify(Err(error)));
    stepping::toolbar(ui, state);
    if state.debug_result().is_some_and(|result| result.execution().is_some()) {
        let frame = egui::Frame::new().inner_margin(egui::Margin { left: 10, ..egui::Margin::ZERO });
        egui::Panel::right("work-item")
            .default_size(270.0)
            .size_range(180.0..=560.0)
            .show_separator_line(false)
            .frame(frame)
            .show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| variables::scope(ui, state));
            });
    }
    let Some(index) = state.editor.shown else { return };
    let margin = line_marks::margin_width(state);
    line_marks::margin_titles(ui, margin);
    egui::Frame::new().fill(theme::BACKDROP).corner_radius(6).inner_margin(4).show(ui, |ui| {
        ScrollArea::both().id_salt(&state.editor.documents[index].path).auto_shrink(false).show(ui, |ui| {
            let behind = ui.painter().add(egui::Shape::Noop);
            let rows = ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.add_space(margin + GUTTER);
                text_area(ui, &mut state.editor, index)
            });
            let bands = line_marks::paint(ui, state, index, &rows.inner);
            ui.painter().set(behind, bands);
        });
    });
}

fn tabs(ui: &mut Ui, state: &mut State, index: usize) {
    from_the_right(ui, |ui| {
        if icon_button(ui, icons::X, "Close the editor (E)", false).clicked() {
            state.toggle_editor();
        }
        let Some(document) = state.editor.documents.get_mut(index).filter(|_| state.editor.shown.is_some()) else {
            return;
        };
        ui.add_enabled_ui(document.is_unsaved() && !document.has_conflict, |ui| {
            if text_button(ui, icons::FLOPPY_DISK, "Save and run").on_hover_text("Ctrl+S").clicked() {
                state.requests.push(Request::SaveDocument);
            }
            if icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Back to what is saved", false).clicked() {
                document.discard();
            }
        });
        from_the_left(ui, |ui| {
            ScrollArea::horizontal().show(ui, |ui| {
                for (other, document) in state.editor.documents.iter().enumerate() {
                    let name = format!(
                        "{}{}",
                        short_name(&document.path),
                        if document.is_unsaved() {
                            " •"
                        } else if document.is_built_in {
                            " (built in)"
                        } else {
                            ""
                        }
                    );
                    if ui
                        .selectable_label(other == index, name)
                        .on_hover_text(document.path.display().to_string())
                        .clicked()
                    {
                        state.editor.shown = Some(other);
                    }
                }
            });
        });
    });
}

fn conflict(ui: &mut Ui, state: &mut State, index: usize) -> Result<()> {
    if !state.editor.documents.get(index).is_some_and(|document| document.has_conflict) {
        return Ok(());
    }
    let choose = |ui: &mut Ui| {
        coloured_note(ui, "The file has been changed outside, so it will not be saved over.", theme::WARNING);
        if ui.button("Drop my changes").clicked() {
            state.editor.documents[index].discard();
        }
        if ui.button("Save mine as a copy").clicked() {
            state.editor.save_as_copy(index, &mut state.setup.stages)
        } else {
            Ok(())
        }
    };
    ui.horizontal_wrapped(choose).inner
}

/// Gives the lines that are on screen, each with the area of its text.
fn text_area(ui: &mut Ui, editor: &mut Editor, index: usize) -> Vec<(usize, Rect)> {
    let wanted_line = editor.wanted_line.take();
    let revealed_line = editor.revealed_line.take();
    let Document { path, text, base, is_built_in, .. } = &mut editor.documents[index];
    let id = Id::unique(path);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| ui.painter().layout_job(highlighted(text.as_str()));
    let before = text.len();
    let mut fixed = base.as_str();
    let field = TextEdit::multiline(if *is_built_in { &mut fixed as &mut dyn TextBuffer } else { text })
        .id(id)
        .code_editor()
        .font(font())
        .frame(egui::Frame::new().inner_margin(egui::Margin { left: 8, ..egui::Margin::same(2) }))
        .layouter(&mut layouter);
    let mut field = field.desired_width(f32::INFINITY).min_size(ui.available_size()).show(ui);
    named(field.response.response.clone(), "Kernel text");

    let mut cursor = wanted_line
        .map(|line| text.split_inclusive('\n').take(line.saturating_sub(1)).map(|line| line.chars().count()).sum());
    let has_entered = text.len() == before + 1 && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if let Some(at) =
        field.state.cursor.char_range().filter(|_| has_entered).map(|range| usize::from(range.primary.index))
    {
        // A new line begins where the one above it does.
        let end = text.char_indices().nth(at).map_or(text.len(), |(end, _)| end);
        let above = text[..end].trim_end_matches('\n').rsplit('\n').next().unwrap_or_default();
        let indent = above[..above.len() - above.trim_start().len()].to_owned();
        text.insert_str(end, &indent);
        cursor = Some(at + indent.chars().count());
    }
    if let Some(at) = cursor {
        field.state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(at))));
        field.state.store(ui.ctx(), id);
        field.response.request_focus();
    }

    let mut visible = Vec::new();
    for (line, row) in (1..).zip(&field.galley.rows) {
        let area = row.rect().translate(field.galley_pos.to_vec2());
        let start = area.with_min_x(ui.max_rect().left()).with_max_x(area.left());
        let is_visible = ui.clip_rect().y_range().intersects(area.y_range());
        if wanted_line == Some(line)
            || (revealed_line == Some(line) && !ui.clip_rect().contains_rect(start.expand2([0.0, 12.0].into())))
        {
            ui.scroll_to_rect(start, Some(Align::Center));
        }
        visible.extend(is_visible.then_some((line, area)));
    }
    visible
}
