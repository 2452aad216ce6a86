//! Small charts.

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};
use egui_plot::{Line, Plot, PlotPoints};

use super::theme;
use super::widgets::{named, note, number};
use crate::inspect::{Statistics, VariantBenchmark};
use crate::stage::{Chart, Legend};
use crate::stats::duration;

pub fn plot(name: &str, height: f32) -> Plot<'_> {
    Plot::new(name)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_grid(false)
}

/// A plot with a few labelled lines across it. egui's own are powers of ten, which may leave a low plot none.
pub fn plot_of_values(name: &str, height: f32) -> Plot<'_> {
    let steps = |input: egui_plot::GridInput| {
        let least = (input.bounds.1 - input.bounds.0) / 3.5;
        let power = 10f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|step| *step >= least);
        [step.unwrap_or(10.0 * power); 3]
    };
    let label = |mark: egui_plot::GridMark, _: &_| match mark.value as f32 {
        value if value == 0.0 || (1e-3..1e6).contains(&value.abs()) => value.to_string(),
        value => format!("{value:e}"),
    };
    plot(name, height).show_grid(true).y_grid_spacer(egui_plot::uniform_grid_spacer(steps)).y_axis_formatter(label)
}

pub fn channel_colour(lane: usize, count: usize) -> Color32 {
    if count == 1 { theme::text() } else { theme::channel(lane) }
}

pub fn chart(ui: &mut Ui, chart: &Chart, height: f32) {
    let is_logarithmic = chart.logarithmic;
    let scaled = |&[x, y]: &[f64; 2]| [x, if is_logarithmic { y.max(0.1).log10() } else { y }];
    let points: PlotPoints =
        chart.points.iter().step_by(chart.points.len().div_ceil(1000).max(1)).map(scaled).collect();
    let ends = chart
        .points
        .first()
        .zip(chart.points.last())
        .map(|(first, last)| format!(", from {} to {}", first[0], last[0]));
    note(ui, format!("{}{}", chart.title, ends.filter(|_| !is_logarithmic).unwrap_or_default()));
    let powers = |mark: egui_plot::GridMark, _: &_| match mark.value {
        power @ 0.0.. if power.fract() == 0.0 => {
            format!("{}{}", 10u32.pow(power as u32 % 3), ["", "k", "M", "G"][(power as usize / 3).min(3)])
        }
        _ => String::new(),
    };
    let plot = plot(&chart.title, height)
        .show_axes(is_logarithmic)
        .show_grid(is_logarithmic)
        .include_y(0.0)
        .y_axis_formatter(powers);
    let plot = plot
        .y_grid_spacer(egui_plot::uniform_grid_spacer(|_| [1.0, 2.0, 4.0]))
        .show_x(!is_logarithmic)
        .show_y(!is_logarithmic);
    plot.show(ui, |plot| {
        plot.line(Line::new("", points).color(theme::accent()).fill(if is_logarithmic { -1.0 } else { 0.0 }))
    });
}

pub fn histogram(ui: &mut Ui, statistics: &Statistics) {
    let [first, last] = statistics.span;
    let count = statistics.histogram.len();
    plot("histogram", 84.0).show_axes(false).show_y(false).include_y(0.0).show(ui, |plot| {
        for (lane, bins) in statistics.histogram.iter().enumerate() {
            // The root keeps one tall bin from flattening the rest.
            let point = |(bin, &found): (usize, &u32)| {
                [first + (last - first) * bin as f64 / bins.len() as f64, f64::from(found).sqrt()]
            };
            plot.line(
                Line::new("", bins.iter().enumerate().map(point).collect::<PlotPoints>())
                    .color(channel_colour(lane, count))
                    .width(1.2),
            );
        }
    });
    egui::Grid::new("summary")
        .min_col_width((ui.available_width() - 18.0) / 4.0)
        .min_row_height(14.0)
        .spacing([6.0, 2.0])
        .show(ui, |ui| {
            for title in ["", "min", "mean", "max"] {
                note(ui, title);
            }
            ui.end_row();
            for (lane, summary) in statistics.channels.iter().enumerate() {
                let name =
                    if statistics.channels.len() == 1 { "grey" } else { ["red", "green", "blue", "alpha"][lane] };
                ui.label(egui::RichText::new(name).small().color(channel_colour(lane, statistics.channels.len())));
                for value in [summary.low, summary.mean, summary.high] {
                    ui.small(number(value));
                }
                ui.end_row();
            }
        });
    if let Some(count) = statistics.channels.iter().map(|summary| summary.not_finite).max().filter(|count| *count > 0) {
        super::widgets::coloured_note(
            ui,
            format!("{count} pixels are NaN or infinite. They are shown in magenta."),
            theme::warning(),
        );
    }
}

pub fn profile(ui: &mut Ui, pixels: &[Vec<f64>]) {
    let count = pixels.first().map_or(0, Vec::len);
    plot_of_values("profile", 110.0).show(ui, |plot| {
        for lane in 0..count {
            let points = pixels
                .iter()
                .enumerate()
                .filter_map(|(x, lanes)| Some([x as f64, *lanes.get(lane)?]))
                .filter(|point| point[1].is_finite());
            plot.line(Line::new("", points.collect::<PlotPoints>()).color(channel_colour(lane, count)));
        }
    });
}

pub fn legend(ui: &mut Ui, legend: &Legend) {
    let area = ui.allocate_space(vec2(ui.available_width(), 26.0)).1;
    let mut mesh = egui::Mesh::default();
    for (index, &[red, green, blue]) in (0..).zip(&legend.colours) {
        let x = area.left() + area.width() * index as f32 / (legend.colours.len() - 1) as f32;
        for down in [0.0, 9.0] {
            mesh.colored_vertex(pos2(x, area.top() + down), Color32::from_rgb(red, green, blue));
        }
        for last in (2 * index..2 * index + 2).filter(|_| index > 0) {
            mesh.add_triangle(last - 2, last - 1, last);
        }
    }
    ui.painter().add(mesh);
    ui.painter().text(
        area.left_bottom(),
        Align2::LEFT_BOTTOM,
        &legend.ends[0],
        FontId::proportional(11.5),
        theme::dim(),
    );
    ui.painter().text(
        area.right_bottom(),
        Align2::RIGHT_BOTTOM,
        &legend.ends[1],
        FontId::proportional(11.5),
        theme::dim(),
    );
}

/// The lengths of bars for some times. It is logarithmic where short ones would vanish beside the longest.
pub struct TimeScale {
    shortest: f64,
    longest: f64,
}

impl TimeScale {
    const MOST_LINEAR_RATIO: f64 = 12.0;

    pub fn new(times: impl Iterator<Item = f64>) -> Self {
        let [shortest, longest] = times
            .filter(|time| *time > 0.0)
            .fold([f64::INFINITY, 0.0], |[least, most], time| [time.min(least), time.max(most)]);
        Self { shortest, longest }
    }

    fn is_logarithmic(&self) -> bool {
        self.longest > Self::MOST_LINEAR_RATIO * self.shortest
    }

    pub fn share(&self, seconds: f64) -> f64 {
        let least = 1.0 / Self::MOST_LINEAR_RATIO;
        if self.is_logarithmic() {
            least + (1.0 - least) * (seconds / self.shortest).log(self.longest / self.shortest)
        } else {
            seconds / self.longest
        }
    }

    pub fn explain(&self, ui: &mut Ui) {
        if self.is_logarithmic() {
            note(
                ui,
                format!(
                    "The scale is logarithmic: the longest is {:.0} times the shortest.",
                    self.longest / self.shortest
                ),
            );
        }
    }
}

/// A name, a bar for a `share` of the width, and a figure.
pub fn bar(ui: &mut Ui, name: &str, share: f64, figure: &str, colour: Color32) -> egui::Response {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::click());
    let track = Rect::from_min_max(area.min + vec2(104.0, 3.0), area.max - vec2(56.0, 3.0));
    let font = FontId::proportional(11.5);
    let text = if response.hovered() {
        theme::accent()
    } else if share > 0.0 {
        theme::text()
    } else {
        theme::dim()
    };
    ui.painter().with_clip_rect(area.with_max_x(track.left() - 4.0).intersect(ui.clip_rect())).text(
        area.left_center(),
        Align2::LEFT_CENTER,
        name,
        font.clone(),
        text,
    );
    ui.painter().text(area.right_center(), Align2::RIGHT_CENTER, figure, font, text);
    if share > 0.0 {
        ui.painter().rect_filled(track.with_max_x(track.left() + (track.width() * share as f32).max(1.5)), 2, colour);
    }
    named(response, &format!("{name}: {figure}"))
}

/// Returns the variant whose bar was clicked.
pub fn benchmark(ui: &mut Ui, benchmark: &VariantBenchmark) -> Option<String> {
    let times = || benchmark.results.iter().filter_map(|(_, seconds)| seconds.as_ref().ok().copied());
    let fastest = times().fold(f64::INFINITY, f64::min);
    let scale = TimeScale::new(times().chain([benchmark.copy_seconds]));
    let share = |seconds| scale.share(seconds);
    let mut chosen = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, seconds) in &benchmark.results {
            match seconds {
                Ok(seconds) => {
                    let bar = bar(
                        ui,
                        name,
                        share(*seconds),
                        &duration(*seconds),
                        if *seconds == fastest { theme::good() } else { theme::accent() },
                    );
                    let words =
                        format!("{:.1} times as long as a copy. Click to use it.", seconds / benchmark.copy_seconds);
                    chosen = chosen.take().or(bar.on_hover_text(words).clicked().then(|| name.clone()));
                }
                Err(error) => drop(bar(ui, name, 0.0, "cannot", theme::dim()).on_hover_text(error.to_string())),
            }
        }
        if benchmark.copy_seconds > 0.0 {
            bar(ui, "a plain copy", share(benchmark.copy_seconds), &duration(benchmark.copy_seconds), theme::dim())
                .on_hover_text("Reading the frame and writing it again: the floor");
        }
        scale.explain(ui);
        if !benchmark.finished {
            note(ui, "Building and timing…");
        }
    });
    chosen
}
