//! What is drawn over the picture: detections, marks, and the values of pixels.

use egui::epaint::ClippedShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::plots::channel_colour;
use super::state::{Arrangement, Pane};
use super::widgets::number;
use super::{State, theme};
use crate::chain::Shown;
use crate::engine::Report;
use crate::media;
use crate::stage::{Findings, Tone};
use crate::stats::duration;

/// More boxes than this are a blur, and would slow the panel.
const MOST_BOXES: usize = 5000;
const MOST_SCORES: usize = 100;

fn on_screen(pane: &Pane, rect: media::Rect) -> Rect {
    Rect::from_min_max(
        pane.to_screen(rect.x as f32, rect.y as f32),
        pane.to_screen((rect.x + rect.w) as f32, (rect.y + rect.h) as f32),
    )
}

fn tag(painter: &Painter, position: Pos2, corner: Align2, words: egui::text::LayoutJob, fill: Color32) {
    let galley = painter.layout_job(words);
    let padding = vec2(6.0, 3.0);
    let area = corner.anchor_size(position, galley.size() + 2.0 * padding);
    painter.rect_filled(area, 4, fill);
    painter.galley(area.min + padding, galley, theme::text());
}

fn plain(words: impl Into<String>, colour: Color32) -> egui::text::LayoutJob {
    egui::text::LayoutJob::simple(words.into(), theme::strong(11.5), colour, f32::INFINITY)
}

pub fn draw(ui: &Ui, state: &State, pane: &Pane, arrangement: Option<Arrangement>) {
    let Some(report) = &state.status.report else { return };
    let painter = ui.painter_at(pane.clip);
    for findings in
        shown_findings(state).iter().filter(|findings| findings.objects.len() <= MOST_SCORES && !findings.nested)
    {
        for (area, object) in findings
            .objects
            .iter()
            .map(|object| (on_screen(pane, object.rect), object))
            .filter(|(area, _)| area.width() > 32.0)
        {
            let score = (object.score.value() * 100.0).round() / 100.0;
            let words = match object.id {
                Some(id) if object.was_detected() => format!("#{id}  {score}"),
                Some(id) => format!("#{id}  held"),
                None => score.to_string(),
            };
            let words = plain(words, Color32::BLACK);
            tag(&painter, area.left_top() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, words, opaque(findings.colour()));
        }
    }
    for mark in &report.insight.marks {
        let stroke = match mark.tone {
            Tone::Outline => Stroke::new(2.0, Color32::WHITE),
            Tone::Good => Stroke::new(1.0, theme::good().gamma_multiply(0.8)),
            Tone::Bad => Stroke::new(1.5, Color32::from_rgb(255, 40, 40)),
        };
        painter.add(egui::Shape::closed_line(mark.corners.map(|[x, y]| pane.to_screen(x, y)).to_vec(), stroke));
    }
    if let Some(rect) = state.inspection.pointer.drawn {
        painter.rect_stroke(on_screen(pane, rect), 0, (2.0, theme::accent()), StrokeKind::Outside);
    }
    if let Some(ends) =
        state.inspection.pointer.line.map(|ends| ends.map(|[x, y]| pane.to_screen(x as f32 + 0.5, y as f32 + 0.5)))
    {
        painter.line_segment(ends, (3.5, theme::shade()));
        painter.line_segment(ends, (1.5, theme::warning()));
        painter.circle_filled(ends[0], 3.5, theme::warning());
    }
    super::debugger::paint(&painter, state, pane);
    super::diff::paint(&painter, state, pane);
    super::profiler::paint(&painter, state, pane);
    values(&painter, state, report, pane);
    if let Some(Arrangement::Wipe | Arrangement::SideBySide) = arrangement {
        let area = ui.max_rect().shrink2(vec2(8.0, 48.0));
        for (words, corner) in sides(state, report).into_iter().zip([Align2::LEFT_TOP, Align2::RIGHT_TOP]) {
            tag(ui.painter(), corner.pos_in_rect(&area), corner, plain(words, theme::text()), theme::shade());
        }
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect(ui.max_rect().shrink(12.0), 10, theme::shade(), (2.0, theme::accent()), StrokeKind::Inside);
        let words = "Drop a video, picture, kernel, cascade, mask or preset";
        ui.painter().text(ui.max_rect().center(), Align2::CENTER_CENTER, words, theme::strong(16.0), theme::text());
    }
}

/// What the left and the right of a comparison are.
fn sides(state: &State, report: &Report) -> [String; 2] {
    let timed = |words: &str, seconds: Option<f64>| {
        format!("{words}{}", seconds.map_or(String::new(), |seconds| format!(": {}", duration(seconds))))
    };
    match (state.setup.shown_stage().zip(state.inspection.compare.with.as_ref()), &report.comparison) {
        (Some((stage, with)), _) => [with.to_string(), stage.settings.filter.name.clone()],
        (None, Some(Ok(comparison))) => {
            [timed("The program's own", comparison.seconds), timed("Changed, with guards", comparison.changed_seconds)]
        }
        (None, _) => Default::default(),
    }
}

fn opaque([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The findings of the stages up to the one that is shown. An explanation of one window hides them.
fn shown_findings(state: &State) -> Vec<Findings> {
    let view = &state.setup.view;
    let shows = |report: &&Report| view.boxes && view.shown != Shown::Source && report.insight.marks.is_empty();
    let Some((report, placement)) =
        state.status.report.as_ref().filter(shows).and_then(|report| Some((report, report.placement?)))
    else {
        return Vec::new();
    };
    let last =
        report.stages.iter().position(|stage| Shown::Stage(stage.id) == view.shown).unwrap_or(report.stages.len());
    report.stages.iter().take(last + 1).map(|stage| stage.findings.moved(stage.placement, placement)).collect()
}

/// The detections' boxes. They must follow every frame, also when the panel is not laid out again.
pub fn boxes(state: &State) -> Vec<ClippedShape> {
    let Some(pane) = &state.viewport.pane else { return Vec::new() };
    let outline = |rect, stroke: Stroke| {
        ClippedShape::new(pane.clip, egui::Shape::rect_stroke(on_screen(pane, rect), 1, stroke, StrokeKind::Inside))
    };
    let mut shapes = Vec::new();
    let faint = Stroke::new(1.0, opaque(Findings::WINDOW_COLOUR).gamma_multiply(0.6));
    for findings in shown_findings(state) {
        shapes.extend(findings.windows.iter().take(MOST_BOXES).map(|&window| outline(window, faint)));
        shapes.extend(
            findings
                .objects
                .iter()
                .take(MOST_BOXES)
                .map(|object| outline(object.rect, Stroke::new(2.0, opaque(findings.colour())))),
        );
    }
    shapes
}

fn coloured_values(
    mut words: egui::text::LayoutJob,
    values: &[f64],
    between: &str,
    size: f32,
) -> egui::text::LayoutJob {
    for (lane, &value) in values.iter().enumerate() {
        let format = egui::TextFormat::simple(FontId::monospace(size), channel_colour(lane, values.len()));
        words.append(&format!("{}{}", if words.text.is_empty() { "" } else { between }, number(value)), 0.0, format);
    }
    words
}

fn values(painter: &Painter, state: &State, report: &Report, pane: &Pane) {
    let side = pane.pixel_size().min_elem();
    if let Some((patch, _)) = report.readings.patch.as_ref().filter(|_| pane.shows_values()) {
        for (x, y) in patch.size().positions().map(|(x, y)| (patch.x + x as i32, patch.y + y as i32)) {
            let area = on_screen(pane, media::Rect { x, y, w: 1, h: 1 });
            let values = report.readings.values_at([x, y]).unwrap_or_default();
            painter.rect_stroke(area, 0, (0.5, theme::shade()), StrokeKind::Inside);
            let words = coloured_values(Default::default(), &values, "\n", (side / 7.5).clamp(8.0, 14.0).round());
            tag(painter, area.center(), Align2::CENTER_CENTER, words, theme::shade());
        }
    }
    let Some([x, y]) = state.inspection.pointer.over else { return };
    if side >= 6.0 {
        painter.rect_stroke(
            on_screen(pane, media::Rect { x, y, w: 1, h: 1 }),
            0,
            (1.0, Color32::WHITE),
            StrokeKind::Outside,
        );
    }
    let position =
        egui::text::LayoutJob::simple(format!("{x}, {y} "), FontId::monospace(12.0), theme::dim(), f32::INFINITY);
    let words = coloured_values(position, &report.readings.values_at([x, y]).unwrap_or_default(), "  ", 12.0);
    tag(painter, pane.clip.left_bottom() + vec2(8.0, -8.0), Align2::LEFT_BOTTOM, words, theme::panel());
}
