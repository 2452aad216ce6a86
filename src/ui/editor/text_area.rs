//! The text, as a grid of equal cells of which only the visible ones are laid out.

use std::ops::Range;
use std::time::Duration;

use egui::output::IMEOutput;
use egui::style::ScrollAnimation;
use egui::{
    Align, Context, CursorIcon, EventFilter, FontId, Id, Pos2, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::{input, line_marks, lines, popups};
use crate::editor::{Buffer, index_at_column};
use crate::ui::state::{Focus, Scroll};
use crate::ui::widgets::named;
use crate::ui::{State, theme};

/// The space left of the first character.
const PADDING: f32 = 6.0;

fn id() -> Id {
    Id::unique("kernel text")
}

pub fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.has_focus(id()))
}

#[derive(Clone)]
pub struct Grid {
    pub font: FontId,
    pub cell: Vec2,
    /// The corner of the first character, on screen.
    pub origin: Pos2,
    /// The width of the line numbers. They end where `view` begins, and do not scroll sideways.
    pub gutter: f32,
    /// The part of the screen that shows the text.
    pub view: Rect,
}

impl Grid {
    pub fn corner(&self, line: usize, column: usize) -> Pos2 {
        self.origin + self.cell * vec2(column as f32, line as f32)
    }

    pub fn cell_of(&self, buffer: &Buffer, position: usize) -> Rect {
        Rect::from_min_size(self.corner(buffer.line_of(position), buffer.column(position)), self.cell)
    }

    /// The gap between two characters that is nearest to a point.
    pub fn position_at(&self, buffer: &Buffer, point: Pos2) -> usize {
        let cells = (point - self.origin) / self.cell;
        let line = (cells.y as usize).min(buffer.lines() - 1);
        buffer.line_range(line).start + index_at_column(&buffer.line(line), cells.x)
    }

    /// The character under a point, if there is one.
    pub fn character_at(&self, buffer: &Buffer, point: Pos2) -> Option<usize> {
        let position = self.position_at(buffer, point - vec2(self.cell.x / 2.0, 0.0));
        let is_character = position < buffer.line_range(buffer.line_of(position)).end;
        (is_character && self.cell_of(buffer, position).expand(0.5).contains(point)).then_some(position)
    }

    pub fn visible_lines(&self, buffer: &Buffer) -> Range<usize> {
        let [first, last] = [self.view.top(), self.view.bottom()].map(|y| ((y - self.origin.y) / self.cell.y) as usize);
        first.min(buffer.lines())..(last + 1).min(buffer.lines())
    }

    pub fn visible_columns(&self) -> Range<usize> {
        let [first, last] = [self.view.left(), self.view.right()].map(|x| ((x - self.origin.x) / self.cell.x) as usize);
        first..last + 1
    }
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(document) = state.editor.document() else { return };
    let font = FontId::monospace(state.preferences.text_size());
    let width = ui.painter().layout_no_wrap("0".repeat(200), font.clone(), theme::text()).size().x / 200.0;
    let cell = vec2(width, (1.36 * font.size).round());
    let gutter = (document.buffer.lines().max(10).ilog10() + 1) as f32 * cell.x + 20.0;
    let left = line_marks::margin_width(state) + gutter;
    let area =
        ScrollArea::both().id_salt(&document.path).auto_shrink(false).min_scrolled_height(0.0).min_scrolled_width(0.0);
    area.show_viewport(ui, |ui, viewport| {
        let corner = ui.max_rect().min;
        let view = viewport.with_min_x(viewport.left() + left - PADDING).translate(corner.to_vec2());
        let grid = Grid { font, cell, origin: corner + vec2(left, 2.0), gutter: gutter - PADDING, view };
        contents(ui, state, &grid);
    });
    let mut editor = std::mem::take(&mut state.editor);
    if editor.update_symbols(|path| state.files_of_program(path)) {
        ui.ctx().request_repaint_after(Duration::from_millis(60));
    }
    state.editor = editor;
}

fn contents(ui: &mut Ui, state: &mut State, grid: &Grid) {
    // egui applies the filter below only from the second frame on, and would give an arrow key's focus to a button.
    if has_focus(ui.ctx()) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    let response = ui.interact(grid.view, id(), Sense::click_and_drag()).on_hover_cursor(CursorIcon::Text);
    if super::takes_focus(ui, &mut state.editor, Focus::Text) {
        response.request_focus();
    }
    input::follow_pointer(ui, state, &response, grid);
    if has_focus(ui.ctx()) {
        let all_keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), all_keys));
        input::follow_keys(ui, state, &response, (grid.view.height() / grid.cell.y) as isize);
    }
    let is_focused = has_focus(ui.ctx());
    let Some(index) = state.editor.shown else { return };
    let problems = state.problems_in(&state.editor.documents[index]);
    let behind = ui.painter().add(egui::Shape::Noop);
    let rows = lines::paint(ui, &mut state.editor, grid, &problems, is_focused);
    let bands = line_marks::paint(ui, state, index, grid, &rows, &problems);
    ui.painter().set(behind, bands);

    // The longest line is not known without reading them all, so the longest so far counts.
    let widest = ui.data_mut(|data| {
        let known = data.get_temp_mut_or_default::<f32>(ui.scope_id().with("widest"));
        *known = rows.iter().map(|(_, row)| row.width()).fold(*known, f32::max);
        *known
    });
    let Some(buffer) = state.editor.shown.map(|index| &state.editor.documents[index].buffer) else { return };
    let end = pos2(grid.origin.x + widest + 2.0 * grid.cell.x, grid.corner(buffer.lines() + 1, 0).y);
    ui.expand_to_include_rect(Rect::from_min_max(ui.max_rect().min, end));

    let cursor = grid.cell_of(buffer, buffer.selection.cursor);
    match state.editor.wanted_scroll.take() {
        Some(Scroll::ToCursor) => scroll_to(ui, grid, cursor, None),
        Some(Scroll::ToLine(line)) => {
            let start = Rect::from_min_size(grid.corner(line, 0), grid.cell);
            let is_visible = grid.view.y_range().shrink(grid.cell.y).contains(start.center().y);
            scroll_to(
                ui,
                grid,
                if cursor.top() == start.top() { cursor } else { start },
                (!is_visible).then_some(Align::Center),
            );
        }
        None => {}
    }
    if is_focused {
        let ime = IMEOutput {
            purpose: Default::default(),
            rect: grid.view,
            cursor_rect: cursor,
            should_interrupt_composition: false,
        };
        ui.output_mut(|output| output.ime = Some(ime));
    }
    // Only what is visible, or a screen reader would make each key cost as much as the whole file.
    let visible = grid.visible_lines(buffer);
    let [start, end] = [visible.start, visible.end].map(|line| buffer.text().line_to_char(line));
    response.widget_info(|| WidgetInfo::text_edit(true, "", buffer.slice(start..end.min(start + 20_000)), ""));
    ui.ctx().accesskit_node_builder(id(), |node| node.set_value(&*buffer.slice(start..end.min(start + 20_000))));
    popups::show(ui, state, &named(response, "Kernel text"), grid, &problems);
}

fn scroll_to(ui: &Ui, grid: &Grid, cell: Rect, align: Option<Align>) {
    let start = grid.origin.x - PADDING;
    let left = if cell.right() - start < grid.view.width() { start } else { cell.left() - 2.0 * grid.cell.x };
    let reach = if align.is_some() { grid.view.height() / 2.0 } else { 1.5 * grid.cell.y };
    let wanted = Rect::from_x_y_ranges(left..=cell.right(), cell.center().y - reach..=cell.center().y + reach);
    let overhang = |low: f32, high: f32| low.max(0.0) + high.min(0.0);
    let delta = vec2(
        overhang(grid.view.left() - wanted.left(), grid.view.right() - wanted.right()),
        overhang(grid.view.top() - wanted.top(), grid.view.bottom() - wanted.bottom()),
    );
    if delta != Vec2::ZERO {
        ui.scroll_with_delta_animation(delta, ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}
