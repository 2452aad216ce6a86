//! The controls that read a resource as another type, member or size.

use egui::{DragValue, Ui};

use crate::lang::Numeric;
use crate::media::Size;
use crate::stage::{Interpretation, MemoryView};
use crate::ui::widgets::{drop_down, named, note, row, text_button};
use crate::ui::{State, icons};

const TYPES: &str = "char uchar short ushort int uint long ulong half float double \
    uchar2 uchar4 short2 ushort2 ushort4 int2 int4 half2 half4 float2 float4";

pub fn show(ui: &mut Ui, state: &mut State, view: &MemoryView) {
    let known = state.setup.view.focus.memory.interpretations.get(&view.resource).cloned().unwrap_or_default();
    let mut wanted = known.clone();
    row(ui, "type", |ui| element(ui, view, &mut wanted));
    if view.columns.len() > 1 {
        row(ui, "member", |ui| member(ui, view, &mut wanted));
    }
    row(ui, "size", |ui| size(ui, view, &mut wanted));
    if view.is_volume() {
        row(ui, "order", |ui| order(ui, view, &mut wanted));
    }
    if known == Interpretation::default() {
        note(ui, "This changes only how the bytes are shown.");
    } else if text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "As declared").clicked() {
        wanted = Interpretation::default();
    }
    if wanted != known {
        state.interpret(state.owner_of_shown_memory(), &view.resource, wanted);
    }
}

fn element(ui: &mut Ui, view: &MemoryView, wanted: &mut Interpretation) {
    let before = wanted.element.clone();
    drop_down(ui, "View as type", &view.element, |ui| {
        ui.selectable_value(&mut wanted.element, None, format!("{}, as declared", view.declared_element));
        for name in
            view.record.as_deref().into_iter().chain(TYPES.split(' ')).filter(|name| *name != view.declared_element)
        {
            ui.selectable_value(&mut wanted.element, Some(name.to_owned()), name);
        }
    });
    if wanted.element != before {
        wanted.member = None;
        // Rows keep their bytes.
        let bytes = wanted.element.as_deref().and_then(Numeric::named).map(Numeric::size);
        wanted.width = wanted.width.zip(bytes).map(|(width, bytes)| (width.saturating_mul(view.stride) / bytes).max(1));
    }
}

fn member(ui: &mut Ui, view: &MemoryView, wanted: &mut Interpretation) {
    const ALL: &str = "all, as colours";
    let chosen = if view.lanes.len() > 1 { ALL } else { &view.shown_columns()[0].name };
    drop_down(ui, "View member", chosen, |ui| {
        if view.has_all_channels {
            ui.selectable_value(&mut wanted.member, None, ALL);
        }
        for column in &view.columns {
            if ui.selectable_label(column.name == chosen, &column.name).clicked() {
                wanted.member = Some(column.name.clone());
            }
        }
    });
}

fn size(ui: &mut Ui, view: &MemoryView, wanted: &mut Interpretation) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 3.0;
    ui.spacing_mut().interact_size.x = 40.0;
    for (axis, name) in ["width", "height", "depth"].into_iter().enumerate() {
        if axis > 0 {
            ui.weak("×");
        }
        // The view follows only with the next frame, so a drag goes on from what was asked for.
        let asked = [wanted.width, wanted.height, wanted.depth][axis];
        let id = ui.scope_id().with(name);
        let is_dragged = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let before = asked.filter(|_| is_dragged).unwrap_or(view.extent[axis]);
        let mut side = before;
        let field = DragValue::new(&mut side).range(1..=Size::LONGEST_SIDE).speed(0.2).update_while_editing(false);
        let response = named(ui.add(field), &format!("View {name}")).on_hover_text(format!("The {name}"));
        ui.data_mut(|data| data.insert_temp(id, response.dragged()));
        match axis {
            _ if side == before => {}
            0 => wanted.width = Some(side),
            1 => (wanted.height, wanted.depth) = (Some(side), None),
            _ => (wanted.height, wanted.depth) = (None, Some(side)),
        }
    }
}

fn order(ui: &mut Ui, view: &MemoryView, wanted: &mut Interpretation) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 5.0;
    for (is_innermost, name, index) in
        [(false, "Planes", "(z * height + y) * width + x"), (true, "Depth innermost", "(y * width + x) * depth + z")]
    {
        if ui.selectable_label(view.is_depth_innermost == is_innermost, name).on_hover_text(index).clicked() {
            wanted.depth_innermost = Some(is_innermost);
        }
    }
}
