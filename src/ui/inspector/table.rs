//! A resource as a table with a row for each element.
//!
//! It scrolls by rows of its own counting, since egui's offsets are floats that cannot tell millions of rows apart.

use egui::{Align2, CursorIcon, DragValue, FontId, Painter, Rect, ScrollArea, Sense, Ui, pos2, vec2};

use crate::inspect::Readings;
use crate::lang::Numeric;
use crate::stage::{MemoryView, TABLE_PAGE};
use crate::ui::widgets::{named, note, number, painted};
use crate::ui::{State, theme};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 16.0;
const LETTER_WIDTH: f32 = 6.7;
const BAR_WIDTH: f32 = 10.0;

#[derive(Clone, Copy, Default)]
struct Scroll {
    top: f64,
    /// The marked element that it has last moved to.
    marked: Option<usize>,
}

fn cell_text(scalar: Numeric, bytes: &[u8]) -> String {
    if scalar.float { number(scalar.decode(bytes)) } else { scalar.decode_integer(bytes).to_string() }
}

pub fn show(ui: &mut Ui, state: &mut State, view: &MemoryView, readings: &Readings) {
    let id = ui.scope_id().with(&view.resource);
    let mut scroll: Scroll = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let rows = view.count.min(ROWS);
    let last_top = (view.count - rows) as f64;
    if let Some(marked) = view.marked.filter(|marked| scroll.marked != Some(*marked))
        && !(scroll.top as usize..scroll.top as usize + rows).contains(&marked)
    {
        scroll.top = marked.saturating_sub(rows / 2) as f64;
    }
    scroll.marked = view.marked;
    if view.count > rows {
        ui.horizontal(|ui| {
            note(ui, "From row");
            let mut top = scroll.top.min(last_top) as usize;
            let field = DragValue::new(&mut top).range(0..=view.count - 1).update_while_editing(false);
            if named(ui.add(field), "First row").changed() {
                scroll.top = top as f64;
            }
            note(ui, format!("of {}", view.count));
        });
    }
    let top = scroll.top.min(last_top) as usize;
    let body = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let area = ScrollArea::horizontal().max_width(ui.available_width() - BAR_WIDTH).auto_shrink([false, true]);
        area.show(ui, |ui| cells(ui, state, view, readings, top..top + rows));
        if view.count > rows {
            scroll_bar(ui, &mut scroll.top, last_top);
        }
    });
    if view.count > rows && ui.rect_contains_pointer(body.response.rect) {
        scroll.top -= f64::from(ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y)) / ROW_HEIGHT);
    }
    scroll.top = scroll.top.clamp(0.0, last_top);
    if scroll.top as usize != top {
        ui.ctx().request_repaint();
    }
    // The two pages reach well above and below the rows in view.
    state.setup.view.focus.memory.table_page = (scroll.top as usize).saturating_sub(TABLE_PAGE / 2) / TABLE_PAGE;
    ui.data_mut(|data| data.insert_temp(id, scroll));
}

fn scroll_bar(ui: &mut Ui, top: &mut f64, last_top: f64) {
    let (area, response) =
        ui.allocate_exact_size(vec2(BAR_WIDTH, (ROWS + 1) as f32 * ROW_HEIGHT), Sense::click_and_drag());
    let track = area.with_min_y(area.top() + ROW_HEIGHT).with_min_x(area.left() + 4.0);
    let length = (track.height() * (ROWS as f64 / (last_top + ROWS as f64)) as f32).max(ROW_HEIGHT);
    let travel = (track.height() - length).max(1.0);
    if let Some(point) = painted(response, "Scroll the table").interact_pointer_pos() {
        *top = last_top * f64::from(((point.y - track.top() - length / 2.0) / travel).clamp(0.0, 1.0));
    }
    let start = track.top() + travel * (*top / last_top).min(1.0) as f32;
    ui.painter().rect_filled(track, 3, theme::backdrop());
    ui.painter().rect_filled(Rect::from_x_y_ranges(track.x_range(), start..=start + length), 3, theme::dim());
}

fn cells(ui: &mut Ui, state: &mut State, view: &MemoryView, readings: &Readings, rows: std::ops::Range<usize>) {
    let columns = &view.columns;
    let texts_of = |row: usize| {
        let cells = readings
            .table
            .as_ref()
            .and_then(|(first, cells)| cells.get(row.checked_sub(*first)? * columns.len()..)?.get(..columns.len()));
        let text =
            |index: usize| cells.map_or("…".to_owned(), |cells| cell_text(columns[index].scalar, &cells[index]));
        let position = view.position_of(row).map_or(String::new(), |[x, y, z]| {
            if view.is_volume() { format!("{x}, {y}, {z}") } else { format!("{x}, {y}") }
        });
        let position = (!view.is_list).then_some(position);
        [row.to_string()].into_iter().chain((0..columns.len()).map(text)).chain(position).collect()
    };
    let names = columns.iter().map(|column| if column.name.is_empty() { "value" } else { &column.name });
    let position = (!view.is_list).then_some(if view.is_volume() { "x, y, z" } else { "x, y" });
    let titles: Vec<String> = ["index"].into_iter().chain(names).chain(position).map(str::to_owned).collect();
    let lines: Vec<Vec<String>> = rows.clone().map(texts_of).collect();
    // Columns only grow with their contents, so that they keep still while the table scrolls.
    let id = ui.scope_id().with((&view.resource, &view.element));
    let mut letters: Vec<usize> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    letters.resize(titles.len(), 3);
    for line in lines.iter().chain([&titles]) {
        for (most, text) in letters.iter_mut().zip(line) {
            *most = text.chars().count().max(*most);
        }
    }
    let widths: Vec<f32> = letters.iter().map(|letters| *letters as f32 * LETTER_WIDTH + 9.0).collect();
    ui.data_mut(|data| data.insert_temp(id, letters));

    let size = vec2(widths.iter().sum::<f32>().max(ui.available_width()), ROW_HEIGHT);
    let area = ui.allocate_space(vec2(size.x, (lines.len() + 1) as f32 * ROW_HEIGHT + 6.0)).1;
    let line_area = |line: usize| Rect::from_min_size(area.min + vec2(0.0, line as f32 * ROW_HEIGHT), size);
    let is_shown = |cell: usize| cell > 0 && view.lanes.contains(&(cell - 1)) && view.lanes.len() < columns.len();
    let title_colour = |cell| if is_shown(cell) { theme::accent() } else { theme::dim() };
    paint_line(ui.painter(), line_area(0), &widths, &titles, title_colour);
    let colour = |cell| if (1..=columns.len()).contains(&cell) { theme::text() } else { theme::dim() };
    for (line, (row, texts)) in rows.zip(&lines).enumerate() {
        let area = line_area(line + 1);
        let response = ui.interact(area, ui.scope_id().with(line), Sense::click());
        if view.marked == Some(row) || response.hovered() {
            let fill = if view.marked == Some(row) { theme::accent().gamma_multiply(0.3) } else { theme::field() };
            ui.painter().rect_filled(area, 2, fill);
        }
        paint_line(ui.painter(), area, &widths, texts, colour);
        let name = format!("Row {row}: {}", texts[1..=columns.len()].join(", "));
        if painted(response, &name).on_hover_cursor(CursorIcon::PointingHand).clicked()
            && let Some(pixel) = state.show_byte(view.byte_of(row))
        {
            state.click_pixel(pixel);
        }
    }
}

fn paint_line(
    painter: &Painter,
    area: Rect,
    widths: &[f32],
    texts: &[String],
    colour: impl Fn(usize) -> egui::Color32,
) {
    let mut right = area.left();
    for (cell, (width, text)) in widths.iter().zip(texts).enumerate() {
        right += width;
        if right >= painter.clip_rect().left() && right - width <= painter.clip_rect().right() {
            let position = pos2(right - 4.0, area.center().y);
            painter.text(position, Align2::RIGHT_CENTER, text, FontId::monospace(11.0), colour(cell));
        }
    }
}
