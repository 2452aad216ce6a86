//! A pipeline's passes and resources, one below another, joined by a line for each resource.

use egui::{Align2, Color32, CursorIcon, FontId, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::widgets::{named, number, thumbnail};
use super::{State, data, theme};
use crate::editor::Style;
use crate::stage::{DataView, DiagramNode, ResourcePreview};

const PASS_HEIGHT: f32 = 26.0;
const RESOURCE_HEIGHT: f32 = 46.0;
const PREVIEW_WIDTH: f32 = 64.0;
const LANE_WIDTH: f32 = 10.0;
const WIDEST_GUTTER: f32 = 70.0;

fn lane_colour(column: usize) -> Color32 {
    [theme::accent(), theme::good(), theme::warning(), theme::syntax(Style::Keyword), theme::syntax(Style::Type)]
        [column % 5]
}

/// The vertical line of one resource node, between two rows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Lane {
    column: usize,
    first: usize,
    last: usize,
}

/// The line of each node, which is `None` for a pass. A line runs from what made the resource to its last reader.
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
    let colour = |lane: Lane| lane_colour(lane.column);

    for (index, node) in nodes.iter().enumerate().filter(|(index, _)| ui.is_rect_visible(rows[*index])) {
        let area = rows[index].with_min_x(rows[index].left() + step * columns + 10.0).shrink2(vec2(0.0, 3.0));
        let is_joined =
            |(other, lane): &(usize, Lane)| *other == index || lane.first == index || node.sources.contains(other);
        let joined = lanes.iter().enumerate().filter_map(|(other, lane)| Some((other, (*lane)?))).filter(is_joined);
        if let Some(left) = joined.map(|(_, lane)| point(lane, index).x).reduce(f32::min) {
            ui.painter().hline(left..=area.left(), area.center().y, (1.0, theme::dim().gamma_multiply(0.6)));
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
    painter.rect_filled(area, 5, theme::field());
    let font = FontId::monospace(12.0);
    let name = painter.text(area.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, &node.name, font, theme::text());
    let after = name.right_center() + vec2(8.0, 0.0);
    painter.text(after, Align2::LEFT_CENTER, &node.description, FontId::proportional(11.5), theme::dim());
}

fn resource(ui: &Ui, state: &mut State, index: usize, node: &DiagramNode, preview: &ResourcePreview, area: Rect) {
    let response =
        ui.interact(area, ui.scope_id().with(index), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let focus = &state.setup.view.focus;
    let is_shown = focus.view.as_ref() == Some(&node.name) && focus.layer == preview.layer;
    let painter = ui.painter_at(area.expand(2.0));
    let frame = area.with_max_x(area.left() + PREVIEW_WIDTH);
    painter.rect_filled(frame, 3, theme::backdrop());
    if let Some(image) = &preview.thumbnail {
        thumbnail(ui, index, image, frame);
    }
    if let Some(view) = &preview.data {
        sparkline(&painter, view, frame.shrink(3.0));
    }
    if is_shown || response.hovered() {
        painter.rect_stroke(
            frame,
            3,
            (1.5, if is_shown { theme::accent() } else { theme::dim() }),
            StrokeKind::Outside,
        );
    }
    let words = frame.right_center() + vec2(8.0, 0.0);
    painter.text(
        words,
        Align2::LEFT_BOTTOM,
        &node.name,
        FontId::proportional(13.0),
        if is_shown { theme::accent() } else { theme::text() },
    );
    painter.text(words + vec2(0.0, 1.0), Align2::LEFT_TOP, &node.description, FontId::proportional(11.5), theme::dim());
    let clicked = named(response, &format!("Show {}", node.name)).clicked();
    if let Some(id) = state.setup.shown_stage().map(|stage| stage.id).filter(|_| clicked) {
        state.show_resource(id, (!is_shown).then_some(&node.name), if is_shown { 0 } else { preview.layer });
    }
}

fn sparkline(painter: &egui::Painter, view: &DataView, area: Rect) {
    if let [value] = view.values[..] {
        painter.text(area.center(), Align2::CENTER_CENTER, number(value), FontId::monospace(11.0), theme::text());
        return;
    }
    let first_column = view.values.iter().step_by(view.columns.len().max(1));
    let all: Vec<[f64; 2]> = first_column.enumerate().map(|(row, value)| [row as f64, *value]).collect();
    let points = data::envelope(&all, 2 * area.width() as usize);
    let [low, high] = points.iter().fold([0.0, f64::MIN_POSITIVE], |[low, high], [_, y]| [y.min(low), y.max(high)]);
    let last = points.last().map_or(1.0, |[x, _]| x.max(1.0));
    let to_screen = |[x, y]: &[f64; 2]| area.lerp_inside(vec2((x / last) as f32, ((high - y) / (high - low)) as f32));
    painter.add(Shape::line(points.iter().map(to_screen).collect(), (1.0, theme::accent())));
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
