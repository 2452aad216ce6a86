//! A resource of plain data, as a plot and a table.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};
use egui_plot::{Line, PlotPoints};

use super::plots::{channel_colour, plot};
use super::theme;
use super::widgets::{note, number};
use crate::stage::DataView;

const MOST_POINTS: usize = 1024;
const ROW_HEIGHT: f32 = 15.0;
const CELL_WIDTH: f32 = 58.0;
const MOST_COLUMNS: usize = 64;

fn rows(view: &DataView) -> usize {
    view.values.len() / view.columns.len().max(1)
}

/// A column's finite values against their indices. Where there are too many, each stretch gives its extremes.
pub fn points(view: &DataView, column: usize, most: usize) -> Vec<[f64; 2]> {
    let stretch = (2 * rows(view)).div_ceil(most).max(1);
    let point = |row: usize| [row as f64, view.values[row * view.columns.len() + column]];
    let extremes = |start: usize| {
        let finite = || (start..rows(view).min(start + stretch)).map(point).filter(|[_, value]| value.is_finite());
        let by_value = |a: &[f64; 2], b: &[f64; 2]| a[1].total_cmp(&b[1]);
        let mut both: Vec<[f64; 2]> = finite().min_by(by_value).into_iter().chain(finite().max_by(by_value)).collect();
        both.sort_by(|a, b| a[0].total_cmp(&b[0]));
        both
    };
    (0..rows(view)).step_by(stretch).flat_map(extremes).collect()
}

pub fn show(ui: &mut Ui, view: &DataView) {
    note(ui, format!("{} elements. The picture shows them row by row.", rows(view)));
    let plotted = view.columns.len().min(4);
    if rows(view) > 1 {
        plot("data", 120.0).show_grid(true).include_y(0.0).show(ui, |plot| {
            for column in 0..plotted {
                let line = Line::new(&view.columns[column], PlotPoints::new(points(view, column, MOST_POINTS)));
                plot.line(line.color(channel_colour(column, plotted)));
            }
        });
    }
    let line = |ui: &mut Ui, cells: &mut dyn Iterator<Item = RichText>| {
        ui.horizontal(|ui| {
            for cell in cells.take(MOST_COLUMNS) {
                ui.allocate_ui_with_layout(vec2(CELL_WIDTH, ROW_HEIGHT), Layout::right_to_left(Align::Center), |ui| {
                    ui.set_width(CELL_WIDTH);
                    ui.add(Label::new(cell.small()).truncate());
                });
            }
        });
    };
    ScrollArea::horizontal().id_salt("columns").show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let title = |(column, name): (usize, &String)| {
            let colour = if column < plotted { channel_colour(column, plotted) } else { theme::dim() };
            RichText::new(if name.is_empty() { "value" } else { name }).color(colour)
        };
        line(ui, &mut [RichText::new("index").weak()].into_iter().chain(view.columns.iter().enumerate().map(title)));
        ScrollArea::vertical().id_salt("rows").max_height(10.0 * ROW_HEIGHT).auto_shrink([false, true]).show_rows(
            ui,
            ROW_HEIGHT,
            rows(view),
            |ui, shown| {
                for row in shown {
                    let values = view.values[row * view.columns.len()..][..view.columns.len()].iter();
                    let values = values.map(|value| RichText::new(number(*value)));
                    line(ui, &mut [RichText::new(row.to_string()).weak()].into_iter().chain(values));
                }
            },
        );
    });
}
