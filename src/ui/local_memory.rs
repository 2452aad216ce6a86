//! The work-group's local memory at a barrier, as small pictures.

use egui::{Color32, Mesh, Rect, Sense, Ui, vec2};

use super::widgets::{note, painted};
use crate::check::trace::{Execution, Snapshot};
use crate::check::{Trace, Value};
use crate::lang::{Numeric, TypeKind};

const TALLEST: f32 = 96.0;
const LARGEST_CELL: f32 = 14.0;
/// The widest halo, in columns, with which a flat array is taken for a tile.
const WIDEST_HALO: usize = 32;

/// The elements in a row.
fn width(snapshot: &Snapshot, count: usize, group: [usize; 3]) -> usize {
    let mut innermost = None;
    let mut data_type = &snapshot.data_type;
    while let TypeKind::Array(element, length) = &data_type.kind {
        innermost = Some(*length).filter(|_| *data_type != snapshot.data_type);
        data_type = element;
    }
    let is_tile = |width: &usize| {
        group[1] > 1
            && count.is_multiple_of(*width)
            && count / width >= group[1]
            && (count / width - group[1] == width - group[0] || count / width == group[1] || *width == group[0])
    };
    innermost.or_else(|| (group[0]..=group[0] + WIDEST_HALO).find(is_tile)).unwrap_or(count.min(32)).max(1)
}

fn picture(ui: &mut Ui, snapshot: &Snapshot, group: [usize; 3]) {
    let element = snapshot.data_type.element();
    // A struct is shown as its bytes.
    let numeric = element.numeric().unwrap_or(Numeric { float: false, signed: false, bytes: 1, lanes: 1 });
    let elements: Vec<&[u8]> = snapshot.bytes.chunks_exact(numeric.size()).collect();
    let colour_lanes =
        |bytes: &[u8]| [0, 1, 2].map(|lane| numeric.decode(&bytes[lane.min(numeric.lanes - 1) * numeric.bytes..]));
    let finite = || elements.iter().flat_map(|bytes| colour_lanes(bytes)).filter(|value| value.is_finite());
    let [low, high] = [finite().fold(0.0, f64::min), finite().fold(f64::MIN_POSITIVE, f64::max)];
    let columns = width(snapshot, elements.len(), group);
    let rows = elements.len().div_ceil(columns);
    let side = (ui.available_width() / columns as f32).min(TALLEST / rows as f32).min(LARGEST_CELL);
    let (area, response) = ui.allocate_exact_size(vec2(columns as f32, rows as f32) * side, Sense::hover());
    let mut mesh = Mesh::default();
    for (index, bytes) in elements.iter().enumerate() {
        let [red, green, blue] = colour_lanes(bytes).map(|value| (255.0 * (value - low) / (high - low)) as u8);
        let corner = area.min + vec2((index % columns) as f32, (index / columns) as f32) * side;
        mesh.add_colored_rect(Rect::from_min_size(corner, vec2(side, side)), Color32::from_rgb(red, green, blue));
    }
    ui.painter().add(mesh);
    let response = painted(response, &format!("Local memory {}", snapshot.name));
    let hovered = response.hover_pos().map(|at| (at - area.min) / side).map(|at| [at.x as usize, at.y as usize]);
    if let Some((index, bytes)) =
        hovered.map(|[x, y]| y * columns + x).and_then(|index| Some((index, elements.get(index)?)))
    {
        let value = Value::of_bytes(&TypeKind::Number(numeric).into(), bytes, &[]);
        response.on_hover_text_at_pointer(format!(
            "Element {index} (column {}, row {}) = {value}",
            index % columns,
            index / columns
        ));
    }
}

/// Shows local memory as it was at the last barrier up to `step`.
pub fn show(ui: &mut Ui, trace: &Trace, execution: &Execution, step: usize) {
    let Some(barrier) = execution.last_barrier(step) else { return };
    for snapshot in &execution.steps[barrier].snapshots {
        note(ui, format!("Local `{}` at the barrier on line {}", snapshot.name, execution.location(barrier).line));
        picture(ui, snapshot, trace.range.group());
    }
}
