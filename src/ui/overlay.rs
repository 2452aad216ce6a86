//! What is drawn over the picture: detections, marks, and the values of pixels.

mod values;

use egui::epaint::ClippedShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::state::{Arrangement, Pane};
use super::{State, theme};
use crate::chain::Shown;
use crate::engine::Report;
use crate::media;
use crate::stage::{Findings, Tone};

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

pub fn draw(ui: &Ui, state: &State, pane: &Pane, other: Option<&Pane>, arrangement: Option<Arrangement>) {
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
    let marked = report.insight.memory.as_ref().and_then(|view| view.pixel_of(view.byte_of(view.marked?)));
    if let Some(pixel) = marked.or(state.inspection.pointer.marked.filter(|_| state.setup.view.focus.view.is_none())) {
        values::mark(&painter, pane, pixel);
    }
    if arrangement == Some(Arrangement::Difference) {
        values::of_difference(&painter, pane, report, state.setup.view.lens.channel, state.inspection.pointer.over);
    } else {
        pixel_values(ui, state, report, pane, other);
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect(ui.max_rect().shrink(12.0), 10, theme::shade(), (2.0, theme::accent()), StrokeKind::Inside);
        let words = "Drop a video, picture, kernel, cascade, mask or preset";
        ui.painter().text(ui.max_rect().center(), Align2::CENTER_CENTER, words, theme::strong(16.0), theme::text());
    }
}

/// `other` is the pane of the second picture, which a wipe lays over a part of the first.
fn pixel_values(ui: &Ui, state: &State, report: &Report, pane: &Pane, other: Option<&Pane>) {
    let (over, view) = (state.inspection.pointer.over, report.insight.memory.as_ref());
    let left = other.map_or(pane.clip.left(), |other| other.clip.right().max(pane.clip.left()));
    let pane = Pane { clip: pane.clip.with_min_x(left), ..*pane };
    values::of_picture(&ui.painter_at(pane.clip), &pane, &report.readings, view, over);
    if let Some((pane, (layout, readings))) = other.zip(report.readings.other.as_ref()) {
        let over = over.map(|pixel| report.shown.size.matching_pixel(pixel, layout.size));
        values::of_picture(&ui.painter_at(pane.clip), pane, readings, report.insight.beside.as_ref().or(view), over);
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
