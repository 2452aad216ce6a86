//! Where the picture lies in the window, and what the pointer does to that. The picture itself is drawn by GL.

use egui::{Align2, Area, CursorIcon, Id, Rect, Response, RichText, Sense, Ui, Vec2, pos2, vec2};

use super::state::{Arrangement, InspectorTab, Pane};
use super::widgets::{floating, icon_button, named};
use super::{State, icons, overlay, program, theme};
use crate::chain::{Setup, Shown, Stage, View};
use crate::display::Layer;
use crate::media;
use crate::params::{Kind, Value};

pub fn show(ui: &mut Ui, state: &mut State) {
    let area = ui.max_rect();
    let density = ui.pixels_per_point();
    let response = named(ui.interact(area, Id::unique("picture"), Sense::click_and_drag()), "Picture");
    state.viewport.layers.clear();
    let reason = program::why_no_picture(state);
    let Some(report) = state.status.report.as_ref().filter(|_| reason.is_none()) else {
        let words = if state.status.source_error.is_some() { "The source cannot be read" } else { "Opening…" };
        let words = reason.as_deref().unwrap_or(words);
        ui.painter().text(area.center(), Align2::CENTER_CENTER, words, egui::FontId::proportional(15.0), theme::dim());
        return;
    };
    let arrangement = matches!(report.comparison, Some(Ok(_))).then_some(state.inspection.compare.arrangement);
    let pixels = vec2(report.shown.size.width as f32, report.shown.size.height as f32);
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let clips = if arrangement == Some(Arrangement::SideBySide) {
        vec![right.with_min_x(right.left() + 1.0), left.with_max_x(left.right() - 1.0)]
    } else {
        vec![area]
    };
    let aspect = report.aspect as f32;
    let panes =
        |view: &View| clips.iter().map(|&clip| Pane::new(clip, pixels, aspect, view, density)).collect::<Vec<_>>();

    let before = panes(&state.setup.view);
    let under = response
        .hover_pos()
        .or(response.interact_pointer_pos())
        .and_then(|point| before.iter().find(|pane| pane.clip.contains(point)));
    navigate(ui, state, &response, under.unwrap_or(&before[0]));
    let panes = panes(&state.setup.view);
    let main = panes[0];
    let lens = state.setup.view.lens;
    let over = state.inspection.pointer.over.map(|[x, y]| media::Rect { x, y, w: 1, h: 1 });
    state.inspection.pointer.patch = if main.shows_values() { Some(main.visible()) } else { over };

    let range = state.status.display_range(state.setup.view.lens.span).map(|end| end as f32);
    let layer = |texture, pane: &Pane| {
        let [bounds, clip] = [pane.picture, pane.clip]
            .map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|edge| edge * density));
        Layer {
            texture,
            bounds,
            clip,
            range,
            channel: lens.channel,
            false_colour: lens.false_colour,
            difference_gain: None,
            allows_sprites: false,
        }
    };
    state.viewport.layers = match arrangement {
        None => vec![Layer { allows_sprites: lens == Default::default(), ..layer(0, &main) }],
        Some(Arrangement::SideBySide) => vec![layer(0, &main), layer(1, &panes[1])],
        Some(Arrangement::Wipe) => vec![layer(0, &main), layer(1, &Pane { clip: wipe(ui, state, &main), ..main })],
        Some(Arrangement::Difference) => vec![Layer {
            range: [0.0, range[1] - range[0]],
            difference_gain: Some(state.inspection.compare.gain),
            ..layer(0, &main)
        }],
    };
    state.viewport.pane = Some(main);
    overlay::draw(ui, state, &main, arrangement);
    toolbar(ui, state, area, &main);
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
            view.zoom = None
        }
        None if let Some(pixel) = pointer.over.filter(|_| response.clicked()) => {
            if !state.trace_pixel(pixel) && state.setup.view.focus.view.is_some() {
                state.setup.view.focus.point = Some(pixel);
            }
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

fn toolbar(ui: &Ui, state: &mut State, area: Rect, pane: &Pane) {
    let float = |name: &str, corner: Align2, contents: &mut dyn FnMut(&mut Ui)| {
        let overlay =
            Area::new(Id::unique(name)).pivot(corner).fixed_pos(corner.pos_in_rect(&area.shrink(8.0))).fade_in(false);
        overlay.show(ui.ctx(), |ui| floating().show(ui, |ui| ui.horizontal(contents)));
    };
    float("zoom", Align2::RIGHT_BOTTOM, &mut |ui| {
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
    let view = state.setup.view.clone();
    let span = state.status.display_range(state.setup.view.lens.span);
    let mut words = match (view.shown, state.setup.shown_stage()) {
        (Shown::Source | Shown::Output, None) if let Some(label) = program::picture_label(state) => vec![label],
        (Shown::Source, _) => vec!["The source".to_owned()],
        (Shown::Stage(_), Some(stage)) => {
            vec![format!(
                "{}: {}",
                stage.settings.filter.name,
                view.focus.view.as_deref().unwrap_or(if state.inspection.debugged.is_some() {
                    "debugging"
                } else {
                    "output"
                })
            )]
        }
        _ => Vec::new(),
    };
    words.extend(view.lens.channel.map(|lane| format!("{} alone", ["red", "green", "blue", "alpha"][lane])));
    let white = state.status.report.as_ref().map_or(1.0, |report| report.shown.sample.white());
    let [black, bright] = span.map(|end| super::widgets::number(if white > 1.0 { (end * white).round() } else { end }));
    words.extend((span != [0.0, 1.0]).then(|| format!("shown from {black} to {bright}")));
    if !words.is_empty() {
        float("shown", Align2::LEFT_TOP, &mut |ui| {
            let words = RichText::new(format!("{}  {}", icons::EYE, words.join("  ·  "))).color(theme::accent());
            let most = (area.width() - 70.0).max(40.0);
            let galley = egui::WidgetText::from(words).into_galley(
                ui,
                Some(egui::TextWrapMode::Truncate),
                most,
                egui::TextStyle::Body,
            );
            ui.label(galley);
            let is_chosen = view.shown != Shown::Output || view.lens != Default::default();
            if is_chosen && icon_button(ui, icons::X, "Back to the output (Esc)", false).clicked() {
                state.look_at(Shown::Output, None);
                state.setup.view.lens = Default::default();
            }
        });
    }
}
