//! The values of pixels: inside each of them when they are large enough, and in a corner for the one under the pointer.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, StrokeKind, TextFormat, vec2};

use super::{on_screen, tag};
use crate::engine::Report;
use crate::inspect::Readings;
use crate::media;
use crate::stage::MemoryView;
use crate::ui::plots::channel_colour;
use crate::ui::state::Pane;
use crate::ui::theme;
use crate::ui::widgets::number;

const READOUT_SIZE: f32 = 12.0;

fn append(words: &mut LayoutJob, text: &str, size: f32, colour: Color32) {
    words.append(text, 0.0, TextFormat::simple(FontId::monospace(size), colour));
}

fn append_values(words: &mut LayoutJob, values: &[f64], between: &str, size: f32) {
    for (lane, &value) in values.iter().enumerate() {
        let before = if words.text.is_empty() { "" } else { between };
        append(words, &format!("{before}{}", number(value)), size, channel_colour(lane, values.len()));
    }
}

fn outline(painter: &Painter, pane: &Pane, [x, y]: [i32; 2], stroke: (f32, Color32), kind: StrokeKind) {
    painter.rect_stroke(on_screen(pane, media::Rect { x, y, w: 1, h: 1 }), 0, stroke, kind);
}

/// `words` gives a pixel's text in a font of some size.
fn in_pixels(painter: &Painter, pane: &Pane, readings: &Readings, words: impl Fn([i32; 2], &[f64], f32) -> LayoutJob) {
    let size = (pane.pixel_size().min_elem() / 7.5).clamp(8.0, 14.0).round();
    for ([x, y], values) in readings.patch_values().filter(|(_, values)| pane.shows_values() && !values.is_empty()) {
        outline(painter, pane, [x, y], (0.5, theme::shade()), StrokeKind::Inside);
        let centre = pane.to_screen(x as f32 + 0.5, y as f32 + 0.5);
        tag(painter, centre, Align2::CENTER_CENTER, words([x, y], values, size), theme::shade());
    }
}

/// `finish` adds the values to the position.
fn readout(
    painter: &Painter,
    pane: &Pane,
    view: Option<&MemoryView>,
    pixel: [i32; 2],
    finish: impl FnOnce(&mut LayoutJob),
) {
    if pane.pixel_size().min_elem() >= 6.0 {
        outline(painter, pane, pixel, (1.0, Color32::WHITE), StrokeKind::Outside);
    }
    let position = match view.and_then(|view| Some((view, view.position_at(pixel)?))) {
        Some((view, [x, y, z])) if view.is_volume() => format!("{x}, {y}, {z} "),
        Some((view, position)) if view.is_list => {
            view.element_at(position).map_or(String::new(), |at| format!("[{at}] "))
        }
        _ => format!("{}, {} ", pixel[0], pixel[1]),
    };
    let mut words = LayoutJob::default();
    append(&mut words, &position, READOUT_SIZE, theme::dim());
    finish(&mut words);
    // In a narrow pane it would reach the zoom buttons.
    let lift = if pane.clip.width() < 480.0 { 48.0 } else { 8.0 };
    tag(painter, pane.clip.left_bottom() + vec2(8.0, -lift), Align2::LEFT_BOTTOM, words, theme::panel());
}

/// Rings the element that was picked.
pub fn mark(painter: &Painter, pane: &Pane, [x, y]: [i32; 2]) {
    if pane.pixel_size().min_elem() >= 12.0 {
        outline(painter, pane, [x, y], (2.5, theme::warning()), StrokeKind::Inside);
    } else {
        let centre = pane.to_screen(x as f32 + 0.5, y as f32 + 0.5);
        painter.circle_stroke(centre, 8.0, (3.5, theme::shade()));
        painter.circle_stroke(centre, 8.0, (1.5, theme::warning()));
    }
}

pub fn of_picture(
    painter: &Painter,
    pane: &Pane,
    readings: &Readings,
    view: Option<&MemoryView>,
    over: Option<[i32; 2]>,
) {
    in_pixels(painter, pane, readings, |_, values, size| {
        let mut words = LayoutJob::default();
        append_values(&mut words, values, "\n", size);
        words
    });
    if let Some(pixel) = over {
        let values = readings.values_at(pixel).unwrap_or_default();
        readout(painter, pane, view, pixel, |words| append_values(words, &values, "  ", READOUT_SIZE));
    }
}

/// A pixel has room for one channel: the chosen one, or else the one that differs most.
pub fn of_difference(painter: &Painter, pane: &Pane, report: &Report, channel: Option<usize>, over: Option<[i32; 2]>) {
    const NAMES: [&str; 3] = ["A", "B", "Δ"];
    in_pixels(painter, pane, &report.readings, |pixel, _, size| {
        let mut words = LayoutJob::default();
        let Some(all @ [.., difference]) = &report.readings.compared_at(report.shown, pixel) else { return words };
        let worst = (0..difference.len()).rev().max_by(|a, b| difference[*a].abs().total_cmp(&difference[*b].abs()));
        let lane = channel.filter(|lane| *lane < difference.len()).or(worst).unwrap_or(0);
        for (name, values) in NAMES.iter().zip(all) {
            let before = if words.text.is_empty() { "" } else { "\n" };
            append(&mut words, &format!("{before}{name} "), size, theme::dim());
            append(&mut words, &number(values[lane]), size, channel_colour(lane, values.len()));
        }
        words
    });
    let Some(pixel) = over else { return };
    readout(painter, pane, report.insight.memory.as_ref(), pixel, |words| {
        for (name, values) in ["A    ", "B    ", "A − B"]
            .iter()
            .zip(report.readings.compared_at(report.shown, pixel).into_iter().flatten())
        {
            append(words, &format!("\n{name}"), READOUT_SIZE, theme::dim());
            append_values(words, &values, "  ", READOUT_SIZE);
        }
    });
}
