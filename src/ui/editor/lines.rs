//! Paints the visible lines, with the selection, the cursor, matches and the underlines of problems.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, Painter, Rect, Shape, StrokeKind, TextFormat, Ui, pos2};

use super::text_area::Grid;
use crate::editor::{Buffer, Style, TAB_WIDTH, column_of};
use crate::error::Severity;
use crate::ui::state::{Bar, Editor, Problem};
use crate::ui::theme;

/// Returns each visible line's number, counted from 1, and the area of its text.
pub fn paint(ui: &Ui, editor: &mut Editor, grid: &Grid, problems: &[Problem], is_focused: bool) -> Vec<(usize, Rect)> {
    let search = matches!(editor.bar, Some(Bar::Find | Bar::Replace)).then(|| editor.fields.search.clone());
    let Some(buffer) = editor.document_mut().map(|document| &mut document.buffer) else { return Vec::new() };
    let painter = &ui.painter_at(grid.view);
    let selection = buffer.selection;
    let mut rows = Vec::new();
    for line in grid.visible_lines(buffer) {
        let text = buffer.line(line).into_owned();
        let Range { start, end } = buffer.line_range(line);
        let corner = |position: usize| grid.corner(line, column_of(&text, position - start));
        let area = |range: Range<usize>| {
            Rect::from_min_max(corner(range.start), corner(range.end) + egui::vec2(0.0, grid.cell.y))
        };
        if is_focused && selection.is_empty() && (start..=end).contains(&selection.cursor) {
            painter.rect_filled(
                Rect::from_x_y_ranges(grid.view.x_range(), area(start..start).y_range()),
                0,
                theme::text().gamma_multiply(0.05),
            );
        }
        for found in search.iter().flat_map(|search| search.find_in(&text)).take(200) {
            let [from, to] = [found.start, found.end].map(|byte| start + text[..byte].chars().count());
            painter.rect_filled(area(from..to), 2, theme::warning().gamma_multiply(0.3));
        }
        let selected = selection.range();
        if !selected.is_empty() && selected.start <= end && selected.end > start {
            let mut bounds = area(selected.start.max(start)..selected.end.min(end));
            bounds.max.x += if selected.end > end { grid.cell.x / 2.0 } else { 0.0 };
            painter.rect_filled(bounds, 2, theme::accent().gamma_multiply(if is_focused { 0.4 } else { 0.3 }));
        }
        characters(painter, buffer, grid, line, &text);
        for problem in problems.iter().filter(|problem| problem.line == line).rev() {
            let colour = if problem.diagnostic.severity == Severity::Error { theme::bad() } else { theme::warning() };
            let bounds = area(problem.range.clone());
            underline(
                painter,
                bounds.with_max_x(bounds.right().max(bounds.left() + grid.cell.x)).intersect(grid.view),
                colour,
            );
        }
        rows.push((line + 1, area(start..end)));
    }
    if is_focused {
        for bracket in buffer.matching_brackets().into_iter().flatten() {
            painter.rect_stroke(grid.cell_of(buffer, bracket), 2, (1.0, theme::dim()), StrokeKind::Inside);
        }
        let cursor = grid.cell_of(buffer, selection.cursor);
        painter.vline(cursor.left(), cursor.y_range(), (2.0, theme::accent()));
    }
    rows
}

fn characters(painter: &Painter, buffer: &mut Buffer, grid: &Grid, line: usize, text: &str) {
    let spans = buffer.spans(line);
    let mut spans = spans.iter().peekable();
    let visible = grid.visible_columns();
    let draw = |job: LayoutJob, column: usize| {
        let galley = painter.layout_job(job);
        let corner = grid.corner(line, column);
        painter.galley(pos2(corner.x, corner.y + (grid.cell.y - galley.size().y) / 2.0), galley, theme::text());
    };
    let (mut job, mut job_column, mut column) = (LayoutJob::default(), visible.start, 0);
    for (byte, letter) in text.char_indices() {
        while spans.next_if(|(range, _)| range.end <= byte).is_some() {}
        let style = spans.peek().filter(|(range, _)| range.start <= byte).map_or(Style::Plain, |(_, style)| *style);
        let format = TextFormat::simple(grid.font.clone(), theme::syntax(style));
        let next = if letter == '\t' { (column + 1usize).next_multiple_of(TAB_WIDTH) } else { column + 1 };
        match letter {
            _ if column >= visible.end => break,
            _ if next <= visible.start => {}
            '\t' => job.append(&" ".repeat(next - column.max(visible.start)), 0.0, format),
            ' '..='~' => job.append(letter.encode_utf8(&mut [0; 4]), 0.0, format),
            // Other letters may come from a font of another width, which must not move the rest of the line.
            _ => {
                draw(std::mem::take(&mut job), std::mem::replace(&mut job_column, next));
                draw(
                    LayoutJob::single_section(
                        if letter.is_control() || letter == char::REPLACEMENT_CHARACTER { '·' } else { letter }
                            .to_string(),
                        format,
                    ),
                    column,
                );
            }
        }
        column = next;
    }
    draw(job, job_column);
}

fn underline(painter: &Painter, area: Rect, colour: Color32) {
    let count = (area.width() / 2.5) as usize + 1;
    let points = (0..=count)
        .map(|index| pos2(area.left() + 2.5 * index as f32, area.bottom() - if index % 2 == 0 { 0.5 } else { 2.5 }));
    painter.add(Shape::line(points.collect(), (1.0, colour)));
}
