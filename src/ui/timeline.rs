//! A capture's timeline, below the picture: a lane for each queue and thread. A click on a launch goes to it.

use std::ops::Range;

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Ui, pos2, vec2};

use super::widgets::{coloured_note, from_the_left, from_the_right, icon_button, note, painted};
use super::{State, icons, theme};
use crate::capture::timeline::{Activity, Lane, Slice, Timeline};
use crate::stats::duration;

const LANE_HEIGHT: f32 = 19.0;
const NAME_WIDTH: f32 = 74.0;
const MOST_LANES: usize = 7;
/// In nanoseconds.
const SHORTEST_VIEW: f64 = 2000.0;
/// How far from a thin slice the pointer may be, in points.
const REACH: f32 = 3.0;
const WIDTH_FOR_NAME: f32 = 26.0;

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(open) = &mut state.capture else { return };
    let (capture, chosen) = (open.located.capture.clone(), open.located.number);
    let timeline = match open.timeline() {
        None => return ui.ctx().request_repaint(),
        Some(Err(error)) => return drop(coloured_note(ui, error.to_string(), theme::bad())),
        Some(Ok(timeline)) => timeline,
    };
    let whole = 0.0..(timeline.nanoseconds as f64).max(SHORTEST_VIEW);
    let launch = timeline.slices().find(|slice| slice.activity == Activity::Launch(chosen));
    let mut view = open.timeline_view.clone().unwrap_or(whole.clone());
    let middle = launch.map(|slice| (slice.time.start + slice.time.end) as f64 / 2.0);
    if let Some(middle) =
        middle.filter(|middle| std::mem::take(&mut open.wants_timeline_scroll) && !view.contains(middle))
    {
        view = moved(&view, middle - (view.start + view.end) / 2.0);
    }
    header(ui, &mut view, &whole, middle);
    let colour = |slice: &Slice| match slice.activity {
        Activity::Launch(number) if number == chosen => theme::text(),
        Activity::Launch(number) if !capture.find(number).is_some_and(|launch| launch.has_launch_file()) => {
            theme::accent().gamma_multiply(0.45)
        }
        _ => colour(slice),
    };
    let clicked = lanes(ui, &timeline, &mut view, &colour).filter(|number| capture.launch(*number).is_ok());
    let length = (view.end - view.start).clamp(SHORTEST_VIEW, whole.end);
    let start = view.start.clamp(0.0, whole.end - length);
    open.timeline_view = Some(start..start + length);
    if let Some(number) = clicked.filter(|number| *number != chosen) {
        state.choose_launch(number);
    }
}

fn moved(view: &Range<f64>, by: f64) -> Range<f64> {
    view.start + by..view.end + by
}

fn zoomed(view: &Range<f64>, around: f64, factor: f64) -> Range<f64> {
    let factor = factor.min((view.end - view.start) / SHORTEST_VIEW);
    around + (view.start - around) / factor..around + (view.end - around) / factor
}

pub fn zoom_buttons(ui: &mut Ui, view: &mut Range<f64>, around: f64) {
    for (icon, name, factor) in
        [(icons::PLUS, "Zoom the timeline in", 3.0), (icons::MINUS, "Zoom the timeline out", 1.0 / 3.0)]
    {
        if icon_button(ui, icon, name, false).clicked() {
            *view = zoomed(view, around, factor);
        }
    }
}

/// The buttons zoom towards the `launch` if it is in view.
fn header(ui: &mut Ui, view: &mut Range<f64>, whole: &Range<f64>, launch: Option<f64>) {
    let around = launch.filter(|time| view.contains(time)).unwrap_or((view.start + view.end) / 2.0);
    ui.horizontal(|ui| {
        from_the_right(ui, |ui| {
            if icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Show the whole timeline", false).clicked() {
                view.clone_from(whole);
            }
            zoom_buttons(ui, view, around);
            from_the_left(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                ui.strong("Timeline");
                let [length, start] = [view.end - view.start, view.start.max(0.0)].map(|time| duration(time / 1e9));
                note(ui, format!("{length} from {start}")).on_hover_text(
                    "Scroll to zoom, and drag to move. The times include the copies that capturing makes",
                );
            });
        })
    });
}

pub fn colour(slice: &Slice) -> Color32 {
    match slice.activity {
        Activity::Launch(_) => theme::accent(),
        Activity::Transfer { .. } => theme::good(),
        Activity::Build { .. } => theme::warning(),
        Activity::Wait | Activity::Idle => theme::dim(),
    }
}

fn words(slice: &Slice) -> String {
    let time = duration(slice.nanoseconds() as f64 / 1e9);
    match slice.activity {
        Activity::Launch(number) => format!("Launch {number}, {}: {time}", slice.name),
        Activity::Transfer { bytes: bytes @ 1.., .. } => format!("{} of {bytes} bytes: {time}", slice.name),
        _ => format!("{}: {time}", slice.name),
    }
}

/// Shows the nanoseconds in `view`, which the pointer moves and zooms. Gives the launch that was clicked.
pub fn lanes(
    ui: &mut Ui,
    timeline: &Timeline,
    view: &mut Range<f64>,
    colour: &dyn Fn(&Slice) -> Color32,
) -> Option<usize> {
    let height = LANE_HEIGHT * timeline.lanes.iter().filter(|lane| lane.process != 0).count().min(MOST_LANES) as f32;
    let area = egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .scroll_source(egui::scroll_area::ScrollSource::SCROLL_BAR);
    area.show(ui, |ui| plot(ui, timeline, view, colour)).inner
}

fn plot(ui: &mut Ui, timeline: &Timeline, view: &mut Range<f64>, colour: &dyn Fn(&Slice) -> Color32) -> Option<usize> {
    // The gaps show by themselves.
    let lanes: Vec<&Lane> = timeline.lanes.iter().filter(|lane| lane.process != 0).collect();
    let (area, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), LANE_HEIGHT * lanes.len() as f32), Sense::hover());
    let track = area.with_min_x(area.left() + NAME_WIDTH);
    let response = painted(ui.interact(track, egui::Id::unique("timeline"), Sense::click_and_drag()), "Timeline lanes");
    let per_point = (view.end - view.start) / f64::from(track.width().max(1.0));
    let shown = view.clone();
    let time_at = |x: f32| shown.start + f64::from(x - track.left()) * per_point;
    let mut hovered = None;
    for (lane, top) in lanes.iter().zip((0..).map(|row| area.top() + LANE_HEIGHT * row as f32)) {
        let row = Rect::from_x_y_ranges(track.x_range(), top + 1.0..=top + LANE_HEIGHT - 1.0);
        ui.painter().text(
            pos2(area.left(), row.center().y),
            Align2::LEFT_CENTER,
            &lane.name,
            FontId::proportional(11.5),
            theme::dim(),
        );
        draw_lane(&ui.painter_at(row), row, lane, &shown, colour);
        if let Some(point) = response.hover_pos().filter(|point| row.expand(1.0).contains(*point)) {
            let [from, at, to] = [-REACH, 0.0, REACH].map(|reach| time_at(point.x + reach).max(0.0) as u64);
            let near = lane.slices[lane.slices.partition_point(|slice| slice.time.end < from)..]
                .iter()
                .take_while(|slice| slice.time.start <= to);
            hovered = near.min_by_key(|slice| {
                (
                    !matches!(slice.activity, Activity::Launch(_)),
                    slice.time.start.saturating_sub(at).max(at.saturating_sub(slice.time.end)),
                )
            });
        }
    }
    *view = moved(view, -f64::from(response.drag_delta().x) * per_point);
    if let Some(point) = response.hover_pos() {
        // A slice that is narrower than a point would otherwise slip out of view.
        let around = hovered
            .map_or(time_at(point.x), |slice| time_at(point.x).clamp(slice.time.start as f64, slice.time.end as f64));
        let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        *view =
            moved(&zoomed(view, around, f64::from(pinch * (scroll.y / 200.0).exp())), -f64::from(scroll.x) * per_point);
    }
    let is_clicked = response.clicked();
    response.on_hover_text_at_pointer(words(hovered?));
    let Activity::Launch(number) = hovered?.activity else { return None };
    is_clicked.then_some(number)
}

/// It draws at most one slice for each point, however many the lane has.
fn draw_lane(painter: &Painter, row: Rect, lane: &Lane, view: &Range<f64>, colour: &dyn Fn(&Slice) -> Color32) {
    painter.rect_filled(row, 2, theme::card());
    let per_point = (view.end - view.start) / f64::from(row.width().max(1.0));
    let x = |time: u64| {
        (row.left() + ((time as f64 - view.start) / per_point) as f32).clamp(row.left() - 2.0, row.right() + 2.0)
    };
    let mut rest = &lane.slices[lane.slices.partition_point(|slice| (slice.time.end as f64) < view.start)..];
    while let Some(first) = rest.first().filter(|first| (first.time.start as f64) < view.end) {
        let point_end = first.time.start + per_point as u64;
        let (together, later) = rest.split_at(rest.partition_point(|slice| slice.time.start <= point_end));
        rest = later;
        let slice =
            together.iter().max_by_key(|slice| (colour(slice) == theme::text(), slice.nanoseconds())).unwrap_or(first);
        let (left, right) = (x(slice.time.start), x(slice.time.end));
        let bar = Rect::from_x_y_ranges(left..=(right - 0.5).max(left + 1.5), row.y_range());
        painter.rect_filled(bar, 1, colour(slice));
        if bar.width() > WIDTH_FOR_NAME {
            let at = pos2(left.max(row.left()) + 3.0, bar.center().y);
            painter.with_clip_rect(bar.shrink(1.0)).text(
                at,
                Align2::LEFT_CENTER,
                &*slice.name,
                FontId::proportional(11.0),
                theme::backdrop(),
            );
        }
    }
}
