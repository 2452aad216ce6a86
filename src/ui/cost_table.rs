//! The table of two kernels' costs. It spans the window and grows with it, so that a room can read it.

use egui::{Align, Color32, FontId, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::figures::read_as;
use super::widgets::{coloured_note, icon_button};
use super::{State, icons, theme};
use crate::error::Error;
use crate::filters::Settings;
use crate::inspect::costs::{Cost, Counts};
use crate::inspect::metrics::significant;
use crate::stats::duration;

/// Each column's title, its share of the width, and what it means.
const COLUMNS: [(&str, f32, &str); 6] = [
    ("", 0.28, ""),
    ("time", 0.13, "Of its kernels on the device, for one frame"),
    ("spread", 0.11, "How far its runs are apart"),
    (
        "bytes moved",
        0.15,
        "The sectors of buffers that the warps touch, and the texels of images, as if nothing were cached",
    ),
    ("bank conflicts", 0.16, "The worst access to local memory"),
    ("", 0.17, ""),
];
/// A conflict is rounded to a tenth, and this rounds to none.
const FEWEST_WAYS: f64 = 1.05;

fn bytes(count: f64) -> String {
    let units = [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    let (unit, name) = units.into_iter().find(|(unit, _)| count >= *unit).unwrap_or((1.0, "B"));
    format!("{:.*} {name}", usize::from(unit > 1.0 && count < 99.95 * unit), count / unit)
}

/// The figures of the columns after the name, each with its colour.
fn cells(cost: &Cost, other: &Cost) -> [(String, Color32); 5] {
    let plain = |words: String| (words, theme::text());
    let faint = |words: &str| (words.to_owned(), theme::dim());
    let [time, spread] = match &cost.time {
        Ok(time) => {
            [duration(time.median), format!("± {:.0}%", 100.0 * time.spread / time.median.max(1e-12))].map(plain)
        }
        Err(_) => ["-"; 2].map(faint),
    };
    let [moved, conflicts] = match cost.counts {
        Some(Ok(Counts { bytes: moved, bank_ways, .. })) => [
            plain(bytes(moved)),
            match bank_ways {
                Some(ways @ FEWEST_WAYS..) => {
                    (format!("{}-way", significant((10.0 * ways).round() / 10.0)), theme::bad())
                }
                _ => plain("none".to_owned()),
            },
        ],
        Some(Err(_)) => ["-"; 2].map(faint),
        None => ["…"; 2].map(faint),
    };
    let verdict = match cost.speedup_over(other) {
        Some(factor) => {
            (format!("{factor:.*}× as fast", usize::from(factor < 2.0) + usize::from(factor < 20.0)), theme::good())
        }
        None if cost.time.is_ok() && other.time.is_ok() && other.speedup_over(cost).is_none() => faint("within noise"),
        None => faint(""),
    };
    [time, spread, moved, conflicts, verdict]
}

/// The areas of one row's cells.
fn row(ui: &mut Ui, height: f32) -> [Rect; 6] {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut left = area.left();
    COLUMNS.map(|(_, share, _)| {
        left += share * area.width();
        Rect::from_x_y_ranges(left - share * area.width()..=left, area.y_range())
    })
}

/// The first column is set from the left, and the others from the right.
fn cell(ui: &mut Ui, areas: [Rect; 6], column: usize) -> Ui {
    let layout = if column == 0 { Layout::left_to_right(Align::Center) } else { Layout::right_to_left(Align::Center) };
    ui.new_child(UiBuilder::new().max_rect(areas[column]).layout(layout))
}

fn problem(ui: &mut Ui, name: &str, error: &Error) {
    coloured_note(ui, format!("{name}: {}", error.to_string().lines().next().unwrap_or_default()), theme::warning());
}

pub fn show(ui: &mut Ui, state: &mut State, sides: &[Settings; 2]) {
    let window = ui.ctx().content_rect().size();
    let size = (window.x / 48.0).min(window.y / 26.0).clamp(14.0, 48.0).round();
    let small = FontId::proportional((0.62 * size).max(12.0).round());
    ui.spacing_mut().item_spacing.y = 0.0;
    let areas = row(ui, size.max(24.0));
    for (column, (title, _, hint)) in COLUMNS.into_iter().enumerate().filter(|(_, (title, ..))| !title.is_empty()) {
        cell(ui, areas, column).label(RichText::new(title).font(small.clone()).color(theme::dim())).on_hover_text(hint);
    }
    let mut corner = cell(ui, areas, COLUMNS.len() - 1);
    if icon_button(&mut corner, icons::X, "Close the table", false).clicked() {
        state.show_costs(false);
    }
    if icon_button(&mut corner, icons::ARROW_COUNTER_CLOCKWISE, "Measure again", false).clicked() {
        state.measure_costs_again();
    }
    let compare = &state.inspection.compare;
    let names = [compare.with.as_ref().map(ToString::to_string).unwrap_or_default(), sides[1].filter.name.clone()];
    for (side, name) in names.iter().enumerate() {
        let areas = row(ui, 1.45 * size);
        ui.painter().hline(areas[0].left()..=areas[5].right(), areas[0].top(), (1.0, theme::line()));
        let title = RichText::new(name).font(theme::strong(size)).color(theme::text());
        cell(ui, areas, 0).add(Label::new(title).truncate()).on_hover_text(sides[side].to_argument());
        let figures = match &compare.table.costs {
            Some(costs) => cells(&costs[side], &costs[1 - side]),
            None => ["…", "…", "…", "…", ""].map(|words| (words.to_owned(), theme::dim())),
        };
        for (column, (words, colour)) in (1..).zip(figures).filter(|(_, (words, _))| !words.is_empty()) {
            let colour = if compare.table.is_outdated() { theme::dim() } else { colour };
            let text = RichText::new(&words).font(FontId::proportional(size)).color(colour);
            let label = cell(ui, areas, column).add(Label::new(text).truncate());
            read_as(label, format!("{name} {}: {words}", COLUMNS[column].0).replace(" :", ":"));
        }
    }
    if let Some(Err(error)) = state.status.report.as_ref().and_then(|report| report.comparison.as_ref()) {
        problem(ui, &names[0], error);
        return;
    }
    for (name, cost) in names.iter().zip(compare.table.costs.iter().flatten()) {
        if let Some(error) = cost.time.as_ref().err().or(cost.counts.as_ref().and_then(|counts| counts.as_ref().err()))
        {
            problem(ui, name, error);
        }
    }
}
