//! The built-in editor for kernels.

use egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Id, Label, Rect, Response, RichText, ScrollArea, Sense, TextEdit,
    TextFormat, Ui, pos2, vec2,
};

use super::state::is_same_file;
use super::widgets::{coloured_note, from_the_left, from_the_right, icon_button, named, text_button};
use super::{Request, State, icons, theme};
use crate::error::{Diagnostic, Location, Result};
use crate::files::short_name;
use crate::syntax::{Class, Token, tokens};

const GUTTER: f32 = 40.0;
const KEYWORDS: &str = "kernel global local constant private const restrict volatile read_only write_only static inline \
    if else for while do switch case default break continue return struct typedef enum union sizeof true false WATCH";
const TYPES: &str = "void bool char uchar short ushort int uint long ulong half float double unsigned size_t image2d_t sampler_t pixel out_pixel value";

fn font() -> FontId {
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
    let Some(index) = state.editor.shown else { return };
    let mut errors: Vec<Diagnostic> = state.status.report.iter().flat_map(|report| report.diagnostics()).collect();
    errors.retain(|error| {
        error.location.as_ref().is_some_and(|at| is_same_file(&at.file, &state.editor.documents[index].path))
    });
    egui::Frame::new().fill(theme::BACKDROP).corner_radius(6).inner_margin(4).show(ui, |ui| {
        let document = &mut state.editor.documents[index];
        let wanted_line = state.editor.wanted_line.take();
        let id = Id::unique(&document.path);
        // The lines have moved once the text is edited.
        let errors = if document.is_unsaved() { &[][..] } else { &errors };
        ScrollArea::both()
            .id_salt(&document.path)
            .auto_shrink(false)
            .show(ui, |ui| text_area(ui, id, &mut document.text, errors, wanted_line));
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
                    let name =
                        format!("{}{}", short_name(&document.path), if document.is_unsaved() { " •" } else { "" });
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

fn text_area(ui: &mut Ui, id: Id, text: &mut String, errors: &[Diagnostic], wanted_line: Option<usize>) {
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _| ui.painter().layout_job(highlighted(text.as_str()));
    let behind = ui.painter().add(egui::Shape::Noop);
    let before = text.len();
    let margin = egui::Margin { left: GUTTER as i8 + 8, ..egui::Margin::same(2) };
    let field = TextEdit::multiline(text)
        .id(id)
        .code_editor()
        .font(font())
        .frame(egui::Frame::new().inner_margin(margin))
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

    let mut bands = Vec::new();
    for (line, row) in (1..).zip(&field.galley.rows) {
        let area = row.rect().translate(field.galley_pos.to_vec2());
        if wanted_line == Some(line) {
            ui.scroll_to_rect(area.with_max_x(area.left()), Some(Align::Center));
        }
        if !ui.clip_rect().y_range().intersects(area.y_range()) {
            continue;
        }
        let error = errors.iter().find(|error| error.location.as_ref().is_some_and(|at| at.line == line));
        let number = pos2(field.galley_pos.x - 12.0, area.top());
        ui.painter().text(
            number,
            Align2::RIGHT_TOP,
            line,
            font(),
            if error.is_some() { theme::BAD } else { theme::DIM.gamma_multiply(0.6) },
        );
        if let Some(Diagnostic { message, .. }) = error {
            let band = Rect::from_x_y_ranges(ui.clip_rect().x_range(), area.y_range());
            bands.push(egui::Shape::rect_filled(band, 0, theme::BAD.gamma_multiply(0.16)));
            let start = area.right_center() + vec2(24.0, 0.0);
            let mut words = LayoutJob::default();
            words.append(message, 0.0, TextFormat::simple(FontId::proportional(12.0), theme::BAD));
            words.wrap = TextWrapping::truncate_at_width((band.right() - start.x - 8.0).max(0.0));
            let galley = ui.painter().layout_job(words);
            ui.painter().galley(start - vec2(0.0, galley.size().y / 2.0), galley, theme::BAD);
            ui.interact(band, id.with(line), Sense::hover())
                .on_hover_text_at_pointer(RichText::new(message).color(theme::BAD));
        }
    }
    ui.painter().set(behind, bands);
}
