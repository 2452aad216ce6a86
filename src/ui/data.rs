//! A list of plain data as a plot.

use egui::Ui;
use egui_plot::{Line, PlotPoints};

use super::plots::{channel_colour, plot_of_values};
use super::widgets::note;
use crate::stage::MemoryView;

const MOST_POINTS: usize = 1024;

/// The finite points. Where there are too many, each stretch gives its extremes.
pub fn envelope(points: &[[f64; 2]], most: usize) -> Vec<[f64; 2]> {
    let extremes = |stretch: &[[f64; 2]]| {
        let finite = || stretch.iter().copied().filter(|[_, value]| value.is_finite());
        let by_value = |a: &[f64; 2], b: &[f64; 2]| a[1].total_cmp(&b[1]);
        let mut both: Vec<[f64; 2]> = finite().min_by(by_value).into_iter().chain(finite().max_by(by_value)).collect();
        both.sort_by(|a, b| a[0].total_cmp(&b[0]));
        both
    };
    points.chunks((2 * points.len()).div_ceil(most).max(1)).flat_map(extremes).collect()
}

/// `lines` has the points of each column that the picture shows.
pub fn show(ui: &mut Ui, view: &MemoryView, lines: &[Vec<[f64; 2]>]) {
    let Some(first) = lines.first() else { return };
    plot_of_values("data", 100.0).include_y(0.0).show(ui, |plot| {
        for (lane, (points, column)) in lines.iter().zip(view.shown_columns()).enumerate() {
            let line = Line::new(&column.name, PlotPoints::new(envelope(points, MOST_POINTS)));
            plot.line(line.color(channel_colour(lane, lines.len())));
        }
    });
    if let Some([step, _]) = first.get(1).filter(|[step, _]| *step > 1.0) {
        note(ui, format!("The plot has one element in {step}."));
    }
}
