//! The built-in editor for kernels: its tabs and toolbars, around the text.

mod bars;
mod history;
mod input;
mod line_marks;
mod lines;
mod popups;
mod text_area;

use egui::{Button, Color32, CursorIcon, Frame, Label, Margin, Panel, Response, RichText, ScrollArea, Sense, Ui};

pub use line_marks::{PROFILE_MARGIN, margin_width};
pub use text_area::has_focus;

use super::commands;
use super::state::{Editor, Focus};
use super::widgets::{coloured_note, from_the_left, from_the_right, icon_button, named, note, text_button};
use super::{Request, State, icons, stepping, theme, variables};
use crate::error::{Location, Result, Severity};
use crate::files::short_name;

/// In a narrower editor, a work-item's variables go below the text.
const WIDTH_FOR_VARIABLES: f32 = 820.0;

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

/// Whether this part is to get the keyboard now. A dialog keeps it for one more layout after it has closed.
fn takes_focus(ui: &Ui, editor: &mut Editor, part: Focus) -> bool {
    let is_wanted = editor.wanted_focus == Some(part);
    if is_wanted && ui.memory(|memory| memory.top_modal_layer().is_some()) {
        ui.ctx().request_repaint_after(std::time::Duration::from_millis(20));
        return false;
    }
    editor.wanted_focus.take_if(|_| is_wanted).is_some()
}

pub fn show(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| tabs(ui, state));
    let Some(index) = state.editor.shown else { return };
    conflict(ui, state, index).unwrap_or_else(|error| state.notify(Err(error)));
    read_only(ui, state, index).unwrap_or_else(|error| state.notify(Err(error)));
    if state.editor.shows_history {
        history::show(ui, state);
    }
    stepping::toolbar(ui, state);
    bars::show(ui, state);
    let frame = Frame::new().inner_margin(Margin { top: 3, ..Margin::ZERO });
    Panel::bottom("editor status").show_separator_line(false).frame(frame).show(ui, |ui| status_line(ui, state));
    if state.debug_result().is_some_and(|result| result.execution().is_some()) {
        let panel = if ui.available_width() >= WIDTH_FOR_VARIABLES {
            Panel::right("variables beside").default_size(270.0).size_range(180.0..=560.0)
        } else {
            let height = ui.available_height();
            Panel::bottom("variables below")
                .resizable(true)
                .default_size(0.3 * height)
                .size_range(30.0..=(0.6 * height).max(30.0))
        };
        panel.show_separator_line(false).frame(Frame::new().inner_margin(6)).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .show(ui, |ui| variables::scope(ui, state));
        });
    }
    line_marks::margin_titles(ui, margin_width(state));
    Frame::new().fill(theme::backdrop()).corner_radius(6).inner_margin(4).show(ui, |ui| text_area::show(ui, state));
}

fn tabs(ui: &mut Ui, state: &mut State) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let is_narrow = ui.available_width() < 480.0;
    from_the_right(ui, |ui| {
        if icon_button(ui, icons::X, "Close the editor (Ctrl+W)", false).clicked() {
            state.editor.close();
        }
        let more = Button::new(RichText::new(icons::DOTS_THREE).size(15.0)).frame_when_inactive(false);
        let (menu, _) = egui::containers::menu::MenuButton::from_button(more)
            .ui(ui, |ui| commands::menu(ui, state, commands::EDITOR));
        named(menu, "Editor menu");
        state.editor.shows_history ^=
            icon_button(ui, icons::CLOCK_COUNTER_CLOCKWISE, "History of saves", state.editor.shows_history).clicked();
        let live = Button::selectable(
            state.preferences.is_live,
            if is_narrow { icons::LIGHTNING.to_owned() } else { format!("{} Live", icons::LIGHTNING) },
        );
        if named(ui.add(live), "Live")
            .on_hover_text("Run each version that builds, without saving. It is tried with guards first")
            .clicked()
        {
            commands::toggle_live(state);
        }
        let Some(document) = state.editor.document() else { return };
        ui.add_enabled_ui(document.is_unsaved() && !document.has_conflict, |ui| {
            let save =
                ui.button(format!("{}  {}", icons::FLOPPY_DISK, if is_narrow { "Save" } else { "Save and run" }));
            state
                .requests
                .extend(named(save, "Save and run").on_hover_text("Ctrl+S").clicked().then_some(Request::SaveDocument));
        });
        from_the_left(ui, |ui| {
            let area = ScrollArea::horizontal()
                .min_scrolled_width(0.0)
                .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
            area.show(ui, |ui| file_names(ui, state));
        });
    });
}

fn file_names(ui: &mut Ui, state: &mut State) {
    let mut clicked = None;
    let id = ui.scope_id().with("shown file");
    let has_changed = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), state.editor.shown))
        != state.editor.shown;
    for (index, document) in state.editor.documents.iter().enumerate() {
        let name = format!("{}{}", short_name(&document.path), if document.is_unsaved() { " •" } else { "" });
        let is_shown = state.editor.shown == Some(index);
        let tab = ui.selectable_label(is_shown, name).on_hover_text(document.path.display().to_string());
        if is_shown && has_changed {
            tab.scroll_to_me(None);
        }
        clicked = tab.clicked().then_some(index).or(clicked);
    }
    if let Some(index) = clicked {
        state.editor.show(index);
        state.editor.wanted_focus = Some(Focus::Text);
    }
}

fn conflict(ui: &mut Ui, state: &mut State, index: usize) -> Result<()> {
    if !state.editor.documents[index].has_conflict {
        return Ok(());
    }
    let choose = |ui: &mut Ui| {
        coloured_note(ui, "The file has been changed outside, so it will not be saved over.", theme::warning());
        if ui.button("Drop my changes").clicked() {
            state.editor.documents[index].discard();
            state.reload();
        }
        if ui.button("Save mine as a copy").clicked() {
            state.editor.save_as_copy(index, &mut state.setup.stages)
        } else {
            Ok(())
        }
    };
    ui.horizontal_wrapped(choose).inner
}

fn read_only(ui: &mut Ui, state: &mut State, index: usize) -> Result<()> {
    let document = &state.editor.documents[index];
    let Some(reason) = document.why_read_only() else { return Ok(()) };
    let file = document.path.to_string_lossy().into_owned();
    let is_made_from_it = |id: &_| state.built_in_files(*id).contains(&file);
    let stage = state.selected_stage().map(|stage| stage.id).filter(is_made_from_it);
    let offer = |ui: &mut Ui| {
        coloured_note(ui, reason, theme::warning());
        match stage
            .filter(|_| text_button(ui, icons::PENCIL_SIMPLE, "Edit a copy").clicked())
            .and_then(|id| state.setup.stage_mut(id))
        {
            Some(stage) => state.editor.copy_built_in(stage, &file),
            None => Ok(()),
        }
    };
    ui.horizontal_wrapped(offer).inner
}

fn status_line(ui: &mut Ui, state: &mut State) {
    let Some(document) = state.editor.document() else { return };
    let (buffer, cursor) = (&document.buffer, document.buffer.selection.cursor);
    let live = if document.runs_unsaved() { "Running unsaved  ·  " } else { "" };
    let position = format!("{live}Line {}, column {}", buffer.line_of(cursor) + 1, buffer.column(cursor) + 1);
    let here = state.problems_in(document).into_iter().find(|problem| problem.line == buffer.line_of(cursor));
    let problems = state.all_problems();
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        from_the_right(ui, |ui| {
            ui.label(RichText::new(position).small().weak());
            from_the_left(ui, |ui| {
                let Some(shown) = here.as_ref().map(|problem| &problem.diagnostic).or(problems.first()) else {
                    return drop(note(ui, format!("{}  No problems", icons::CHECK)));
                };
                let colour = if shown.severity == Severity::Error { theme::bad() } else { theme::warning() };
                // A problem that is not under the cursor may be in another file.
                let location = shown.location.as_ref().filter(|_| here.is_none());
                let location = location.map(|at| format!("{}:{}: ", short_name(&at.file), at.line)).unwrap_or_default();
                let words =
                    RichText::new(format!("{} {}  {location}{}", icons::WARNING, problems.len(), shown.message))
                        .small()
                        .color(colour);
                let button = named(ui.add(Button::new(words).frame(false).small().truncate()), "Next problem");
                if button.on_hover_text(format!("{}\nF8 goes to the next problem.", shown.message)).clicked() {
                    state.go_to_problem(true);
                }
            });
        });
    });
}
