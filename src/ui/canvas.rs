//! Where the picture lies in the window, and what the pointer does to that. The picture itself is drawn by GL.

mod labels;
mod side;

use egui::{Align2, Area, CursorIcon, Id, Rect, Response, RichText, Sense, Ui, Vec2, pos2, vec2};

pub use side::Side;

use super::state::{Arrangement, InspectorTab, Pane};
use super::widgets::{floating, named};
use super::{State, debugger, overlay, program, theme};
use crate::chain::{Lens, Setup, Stage, View};
use crate::display::Layer;
use crate::media;
use crate::params::{Kind, Value};

pub fn show(ui: &mut Ui, state: &mut State) {
    pictures(ui, state);
    state.follow_memory(ui.pixels_per_point());
}

fn pixels_of(side: Side) -> Vec2 {
    vec2(side.layout.size.width as f32, side.layout.size.height as f32)
}

/// `texture` is 0 for the shown picture, and 1 for the other.
fn layer(texture: usize, pane: &Pane, side: Side, lens: Lens, density: f32) -> Layer {
    let [bounds, clip] = [pane.picture, pane.clip]
        .map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge * density));
    Layer {
        texture,
        bounds,
        clip,
        range: side.range(lens.span).map(|end| end as f32),
        channel: lens.channel,
        false_colour: lens.false_colour,
        label_scale: side.label_scale(lens).map(|scale| scale as f32),
        difference_gain: None,
        allows_sprites: false,
    }
}

fn pictures(ui: &mut Ui, state: &mut State) {
    let area = ui.max_rect();
    let density = ui.pixels_per_point();
    let response = named(ui.interact(area, Id::unique("picture"), Sense::click_and_drag()), "Picture");
    state.viewport.layers.clear();
    let reason = program::why_no_picture(state);
    let Some(report) = &state.status.report.clone().filter(|_| reason.is_none()) else {
        let words = if state.status.source_error.is_some() { "The source cannot be read" } else { "Opening…" };
        let words = reason.as_deref().unwrap_or(words);
        ui.painter().text(area.center(), Align2::CENTER_CENTER, words, egui::FontId::proportional(15.0), theme::dim());
        return;
    };
    let (shown, beside) = (Side::shown(report), Side::beside(report));
    let compared = matches!(report.comparison, Some(Ok(_))).then_some(state.inspection.compare.arrangement);
    let arrangement = compared.or(beside.map(|_| Arrangement::SideBySide));
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let is_split = arrangement == Some(Arrangement::SideBySide);
    let panes = |view: &View| {
        let clip = if is_split { right.with_min_x(right.left() + 1.0) } else { area };
        let main = Pane::new(clip, pixels_of(shown), report.aspect as f32, view, density);
        let other =
            || main.linked(left.with_max_x(left.right() - 1.0), pixels_of(beside.unwrap_or(shown)), view, density);
        (main, is_split.then(other))
    };

    let (main, other) = panes(&state.setup.view);
    let point = response.hover_pos().or(response.interact_pointer_pos());
    let under = other.filter(|other| point.is_some_and(|point| other.clip.contains(point)));
    // The pointer is always in the shown picture's pixels, and the zoom is that picture's.
    navigate(ui, state, &response, &under.map_or(main, |other| Pane { pixels: main.pixels, zoom: main.zoom, ..other }));
    let (main, other) = panes(&state.setup.view);
    let over = state.inspection.pointer.over.map(|[x, y]| media::Rect { x, y, w: 1, h: 1 });
    let shows_values =
        main.shows_values() || other.is_some_and(|other| other.shows_values() && main.pixel_size().x > 8.0);
    state.inspection.pointer.patch = if shows_values { Some(main.visible()) } else { over };

    let lens = state.setup.view.lens;
    let own = layer(0, &main, shown, lens, density);
    let second = |pane: &Pane| match beside {
        Some(beside) => layer(1, pane, beside, lens.for_another_picture(), density),
        None => layer(1, pane, shown, lens, density),
    };
    let other = other
        .or_else(|| (arrangement == Some(Arrangement::Wipe)).then(|| Pane { clip: wipe(ui, state, &main), ..main }));
    state.viewport.layers = match (other, arrangement) {
        (Some(other), _) => vec![own, second(&other)],
        (None, None) => vec![Layer { allows_sprites: lens == Default::default(), ..own }],
        (None, Some(_)) => vec![Layer {
            range: [0.0, own.range[1] - own.range[0]],
            label_scale: None,
            difference_gain: Some(state.inspection.compare.gain),
            ..own
        }],
    };
    state.viewport.pane = Some(main);
    overlay::draw(ui, state, &main, other.as_ref(), arrangement);
    zoom_buttons(ui, state, area, &main);
    labels::show(ui, state, report, area, arrangement);
}

/// The stage, and its key, that a drag on the picture gives a box to. Once zoomed in, a drag pans instead.
fn box_target(setup: &mut Setup) -> Option<(&mut Stage, String)> {
    let is_fitted = setup.view.zoom.is_none();
    let candidates = setup.stages.iter_mut().filter(|stage| !stage.bypassed).filter_map(|stage| {
        let param = stage.settings.filter.params.iter().find(|param| param.kind == Kind::Region)?;
        let has_box = *stage.settings.get(param) != param.default;
        let key = param.key.clone();
        (is_fitted || !has_box).then_some((has_box, stage, key))
    });
    candidates.min_by_key(|(has_box, ..)| *has_box).map(|(_, stage, key)| (stage, key))
}

fn navigate(ui: &Ui, state: &mut State, response: &Response, pane: &Pane) {
    let drawn = state.inspection.pointer.drawn.take_if(|_| !response.dragged());
    let takes_box = box_target(&mut state.setup).is_some();
    if let Some((drawn, (stage, key))) = drawn.zip(box_target(&mut state.setup)) {
        // Later stages may have cropped or resized the picture that it was drawn on.
        let placements = state.status.report.as_ref().and_then(|report| report.placement.zip(report.stage(stage.id)));
        let media::Rect { x, y, w, h } =
            placements.map_or(drawn, |(shown, target)| target.placement.import(drawn, shown));
        stage.settings.set(&key, Value::List([x, y, w, h].map(f64::from).to_vec()));
    }
    if takes_box && response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
    let view = &mut state.setup.view;
    let pointer = &mut state.inspection.pointer;
    let over = response.hover_pos().filter(|point| pane.picture.contains(*point));
    pointer.over = over.map(|point| pane.pixel(point));
    pointer.last = over.map(|point| pane.share(point).into()).or(pointer.last);
    if let Some(anchor) = response.hover_pos() {
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp());
        if factor != 1.0 {
            pane.zoom_about(view, anchor, factor);
        }
    }
    let (start, is_shifted) = ui.input(|input| (input.pointer.press_origin(), input.modifiers.shift));
    match start.zip(response.interact_pointer_pos()).filter(|_| response.dragged()) {
        Some((start, end)) if is_shifted => {
            pointer.line = Some([pane.pixel(start), pane.pixel(end)]);
            state.panels.inspect(InspectorTab::Values);
        }
        Some((start, end)) if takes_box && response.dragged_by(egui::PointerButton::Primary) => {
            let [x, y] = pane.pixel(start.min(end));
            let [right, bottom] = pane.pixel(start.max(end));
            pointer.drawn = Some(media::Rect { x, y, w: right - x + 1, h: bottom - y + 1 });
        }
        Some(_) => {
            let centre = if view.zoom.is_some() { Vec2::from(view.centre) } else { Vec2::splat(0.5) }
                - response.drag_delta() / pane.picture.size();
            view.zoom = Some(pane.zoom);
            view.centre = centre.clamp(Vec2::ZERO, Vec2::splat(1.0)).into();
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        None if response.double_clicked() && view.focus.view.is_none() && state.inspection.debugged.is_none() => {
            (view.zoom, pointer.marked) = (None, None)
        }
        None if response.clicked()
            && let Some(pixel) = pointer.over =>
        {
            state.click_pixel(pixel)
        }
        None if response.clicked() => {
            (view.focus.point, view.focus.memory.marked_byte, pointer.marked) = (None, None, None)
        }
        None => {}
    }
}

/// Draws the wipe's handle, and gives the part of the window to its left.
fn wipe(ui: &Ui, state: &mut State, pane: &Pane) -> Rect {
    let seen = pane.clip.intersect(pane.picture);
    let x = seen.left() + seen.width() * state.inspection.compare.wipe;
    let handle =
        ui.interact(Rect::from_x_y_ranges(x - 8.0..=x + 8.0, seen.y_range()), Id::unique("wipe"), Sense::drag());
    if let Some(point) = named(handle, "Wipe").on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos() {
        state.inspection.compare.wipe = ((point.x - seen.left()) / seen.width().max(1.0)).clamp(0.0, 1.0);
    }
    ui.painter().vline(x, seen.y_range(), (1.5, egui::Color32::WHITE));
    ui.painter().circle(pos2(x, seen.center().y), 7.0, theme::panel(), (1.5, egui::Color32::WHITE));
    pane.clip.with_max_x(x)
}

/// Floats a row over a corner of the area.
fn float(ui: &Ui, name: &str, area: Rect, corner: Align2, contents: impl FnOnce(&mut Ui)) {
    let overlay =
        Area::new(Id::unique(name)).pivot(corner).fixed_pos(corner.pos_in_rect(&area.shrink(8.0))).fade_in(false);
    overlay.show(ui.ctx(), |ui| floating().show(ui, |ui| ui.horizontal(contents)));
}

fn zoom_buttons(ui: &Ui, state: &mut State, area: Rect, pane: &Pane) {
    float(ui, "zoom", area, Align2::RIGHT_BOTTOM, |ui| {
        debugger::writer_button(ui, state);
        let view = &mut state.setup.view;
        ui.label(RichText::new(format!("{:.0}%", 100.0 * pane.zoom)).small().weak());
        if ui.selectable_label(view.zoom.is_none(), "Fit").on_hover_text("Fit the window (F)").clicked() {
            view.zoom = None;
        }
        if ui
            .selectable_label(view.zoom == Some(1.0), "1:1")
            .on_hover_text("One screen pixel for each of the picture's (1)")
            .clicked()
        {
            pane.zoom_about(view, pane.clip.center(), pane.zoom.recip());
            view.zoom = Some(1.0);
        }
    });
}
