//! A pipeline's passes and resources, one below another, joined by a line for each resource.

use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, CursorIcon, FontId, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, pos2, vec2,
};

use super::widgets::{named, number};
use super::{State, data, theme};
use crate::chain::Shown;
use crate::media::{Channels, Image, Sample};
use crate::stage::{DataView, DiagramNode, ResourcePreview};

const PASS_HEIGHT: f32 = 26.0;
const RESOURCE_HEIGHT: f32 = 46.0;
const PREVIEW_WIDTH: f32 = 64.0;
const LANE_WIDTH: f32 = 10.0;
const WIDEST_GUTTER: f32 = 70.0;
const LANE_COLOURS: [Color32; 5] =
    [theme::ACCENT, theme::GOOD, theme::WARNING, Color32::from_rgb(200, 150, 255), Color32::from_rgb(100, 205, 215)];

/// The vertical line of one resource node, between two rows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Lane {
    column: usize,
    first: usize,
    last: usize,
}

/// One for each node, and absent for a pass. A line runs from what made the resource to its last reader.
fn lanes(nodes: &[DiagramNode]) -> Vec<Option<Lane>> {
    let mut taken_until: Vec<usize> = Vec::new();
    let lane = |(index, node): (usize, &DiagramNode)| {
        node.resource.as_ref()?;
        let first = node.sources.iter().copied().find(|source| nodes[*source].resource.is_none()).unwrap_or(index);
        let last = nodes.iter().rposition(|reader| reader.sources.contains(&index)).unwrap_or(index);
        let column = taken_until.iter().position(|row| *row < first).unwrap_or(taken_until.len());
        taken_until.resize(taken_until.len().max(column + 1), 0);
        taken_until[column] = last;
        Some(Lane { column, first, last })
    };
    nodes.iter().enumerate().map(lane).collect()
}

pub fn show(ui: &mut Ui, state: &mut State, nodes: &[DiagramNode]) {
    let lanes = lanes(nodes);
    let columns = lanes.iter().flatten().map(|lane| lane.column + 1).max().unwrap_or(1) as f32;
    let step = LANE_WIDTH.min(WIDEST_GUTTER / columns);
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = |node: &DiagramNode| if node.resource.is_some() { RESOURCE_HEIGHT } else { PASS_HEIGHT };
    let rows: Vec<Rect> =
        nodes.iter().map(|node| ui.allocate_space(vec2(ui.available_width(), height(node))).1).collect();
    let point = |lane: Lane, row: usize| pos2(rows[row].left() + 4.0 + step * lane.column as f32, rows[row].center().y);
    let colour = |lane: Lane| LANE_COLOURS[lane.column % LANE_COLOURS.len()];

    for (index, node) in nodes.iter().enumerate().filter(|(index, _)| ui.is_rect_visible(rows[*index])) {
        let area = rows[index].with_min_x(rows[index].left() + step * columns + 10.0).shrink2(vec2(0.0, 3.0));
        let is_joined =
            |(other, lane): &(usize, Lane)| *other == index || lane.first == index || node.sources.contains(other);
        let joined = lanes.iter().enumerate().filter_map(|(other, lane)| Some((other, (*lane)?))).filter(is_joined);
        if let Some(left) = joined.map(|(_, lane)| point(lane, index).x).reduce(f32::min) {
            ui.painter().hline(left..=area.left(), area.center().y, (1.0, theme::DIM.gamma_multiply(0.6)));
        }
        match &node.resource {
            Some(preview) => resource(ui, state, index, node, preview, area),
            None => pass(ui, node, area),
        }
    }
    let painter = ui.painter();
    for (index, lane) in lanes.iter().enumerate().filter_map(|(index, lane)| Some((index, (*lane)?))) {
        painter.line_segment([point(lane, lane.first), point(lane, lane.last)], (1.5, colour(lane)));
        painter.circle_filled(point(lane, index), 3.0, colour(lane));
        for reader in (0..nodes.len()).filter(|reader| nodes[*reader].sources.contains(&index)) {
            let tip = point(lane, reader) + vec2(5.0, 0.0);
            let corners = vec![tip, tip + vec2(-7.0, 4.0), tip + vec2(-7.0, -4.0)];
            painter.add(Shape::convex_polygon(corners, colour(lane), Stroke::NONE));
        }
    }
}

fn pass(ui: &Ui, node: &DiagramNode, area: Rect) {
    let painter = ui.painter_at(area);
    painter.rect_filled(area, 5, theme::FIELD);
    let font = FontId::monospace(12.0);
    let name = painter.text(area.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, &node.name, font, theme::TEXT);
    let after = name.right_center() + vec2(8.0, 0.0);
    painter.text(after, Align2::LEFT_CENTER, &node.description, FontId::proportional(11.5), theme::DIM);
}

fn resource(ui: &Ui, state: &mut State, index: usize, node: &DiagramNode, preview: &ResourcePreview, area: Rect) {
    let response =
        ui.interact(area, ui.scope_id().with(index), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let focus = &state.setup.view.focus;
    let is_shown = focus.view.as_ref() == Some(&node.name) && focus.layer == preview.layer;
    let painter = ui.painter_at(area.expand(2.0));
    let frame = area.with_max_x(area.left() + PREVIEW_WIDTH);
    painter.rect_filled(frame, 3, theme::BACKDROP);
    if let Some(image) = &preview.thumbnail {
        let size = vec2(image.layout.size.width as f32, image.layout.size.height as f32);
        let fitted =
            Rect::from_center_size(frame.center(), (size * (frame.size() / size).min_elem()).max(vec2(4.0, 4.0)));
        painter.image(
            texture(ui, index, image).id(),
            fitted,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
    preview.data.iter().for_each(|view| sparkline(&painter, view, frame.shrink(3.0)));
    if is_shown || response.hovered() {
        painter.rect_stroke(frame, 3, (1.5, if is_shown { theme::ACCENT } else { theme::DIM }), StrokeKind::Outside);
    }
    let words = frame.right_center() + vec2(8.0, 0.0);
    painter.text(
        words,
        Align2::LEFT_BOTTOM,
        &node.name,
        FontId::proportional(13.0),
        if is_shown { theme::ACCENT } else { theme::TEXT },
    );
    painter.text(words + vec2(0.0, 1.0), Align2::LEFT_TOP, &node.description, FontId::proportional(11.5), theme::DIM);
    let clicked = named(response, &format!("Show {}", node.name)).clicked();
    if let Some(id) = state.setup.shown_stage().map(|stage| stage.id).filter(|_| clicked) {
        state.look_at(Shown::Stage(id), (!is_shown).then_some(&node.name));
        state.setup.view.focus.layer = if is_shown { 0 } else { preview.layer };
    }
}

fn sparkline(painter: &egui::Painter, view: &DataView, area: Rect) {
    if let [value] = view.values[..] {
        painter.text(area.center(), Align2::CENTER_CENTER, number(value), FontId::monospace(11.0), theme::TEXT);
        return;
    }
    let points = if view.columns.is_empty() { Vec::new() } else { data::points(view, 0, 2 * area.width() as usize) };
    let [low, high] = points.iter().fold([0.0, f64::MIN_POSITIVE], |[low, high], [_, y]| [y.min(low), y.max(high)]);
    let last = points.last().map_or(1.0, |[x, _]| x.max(1.0));
    let place = |[x, y]: &[f64; 2]| area.lerp_inside(vec2((x / last) as f32, ((high - y) / (high - low)) as f32));
    painter.add(Shape::line(points.iter().map(place).collect(), (1.0, theme::ACCENT)));
}

/// Floats and 32-bit integers that do not lie between black and white are fitted to their own range.
fn to_colours(image: &Image) -> ColorImage {
    let layout = image.layout;
    let lanes = if layout.channels == Channels::Gray { [0; 3] } else { [0, 1, 2] };
    let pixels = || layout.size.positions().map(|(x, y)| lanes.map(|lane| image.get(x, y, lane)));
    let white = if layout.sample == Sample::U32 { 1.0 } else { layout.sample.white() };
    let finite = pixels().flatten().filter(|value| value.is_finite());
    let [low, high] = finite.fold([0.0, white], |[low, high], value| [value.min(low), value.max(high)]);
    let levels: Vec<u8> = pixels().flatten().map(|value| (255.0 * (value - low) / (high - low)) as u8).collect();
    ColorImage::from_rgb([layout.size.width, layout.size.height], &levels)
}

pub fn texture(ui: &Ui, index: usize, image: &Arc<Image>) -> TextureHandle {
    let id = ui.scope_id().with(("thumbnail", index));
    let kept: Option<(Arc<Image>, TextureHandle)> = ui.data(|data| data.get_temp(id));
    let texture = match kept {
        Some((known, texture)) if Arc::ptr_eq(&known, image) => return texture,
        Some((_, mut texture)) => {
            texture.set(to_colours(image), TextureOptions::LINEAR);
            texture
        }
        None => ui.ctx().load_texture("thumbnail", to_colours(image), TextureOptions::LINEAR),
    };
    ui.data_mut(|data| data.insert_temp(id, (image.clone(), texture.clone())));
    texture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_reused_only_after_its_last_reader() {
        let node = |is_resource: bool, sources: &[usize]| DiagramNode {
            name: String::new(),
            description: String::new(),
            sources: sources.to_vec(),
            resource: is_resource.then_some(ResourcePreview { layer: 0, thumbnail: None, data: None }),
        };
        // An input, a pass and its result, a pass that reads both and its result, and a last pass and its result.
        let nodes = [
            node(true, &[]),
            node(false, &[0]),
            node(true, &[1]),
            node(false, &[0, 2]),
            node(true, &[3]),
            node(false, &[4]),
            node(true, &[5]),
        ];
        let found: Vec<_> =
            lanes(&nodes).into_iter().flatten().map(|lane| (lane.column, lane.first, lane.last)).collect();
        assert_eq!(found, [(0, 0, 3), (1, 1, 3), (2, 3, 5), (0, 5, 6)]);
    }
}
