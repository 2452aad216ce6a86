//! Where the panels stand, for the window's size and the user's wishes.

use egui::{CentralPanel, CursorIcon, Frame, Id, Margin, Panel, Rect, ScrollArea, Sense, Ui};

use super::state::{EditorPosition, Preferences};
use super::widgets::painted;
use super::{
    State, canvas, capture_list, capture_memory, cost_table, editor, figures, inspector, notices, program, source,
    stages, start, status, theme, timeline, top_bar, transport,
};

/// In a narrower window, the chain and the inspector take turns in one panel.
const WIDTH_FOR_INSPECTOR: f32 = 1000.0;
const WIDTH_FOR_EDITOR_BESIDE: f32 = 1180.0;
/// In a narrower one, an editor beside the picture puts the inspector below that.
const WIDTH_FOR_FOUR_COLUMNS: f32 = 1750.0;
const NARROWEST_PANEL: f32 = 280.0;
const NARROWEST_PICTURE: f32 = 320.0;
const LOWEST_PANEL: f32 = 130.0;

fn frame(across: i8, down: i8) -> Frame {
    Frame::new().fill(theme::panel()).inner_margin(Margin::symmetric(across, down))
}

/// The edge of a panel, which can be dragged.
struct Splitter {
    name: &'static str,
    /// What the panel and the rest shared.
    room: Rect,
    panel: Rect,
    /// Stores the panel's new size, given also that of the room.
    store: fn(&mut Preferences, f32, f32),
}

#[derive(Default)]
struct Layout {
    splitters: Vec<Splitter>,
}

impl Layout {
    fn panel(
        &mut self,
        ui: &mut Ui,
        (name, side): (&'static str, fn(&'static str) -> Panel),
        size: f32,
        store: fn(&mut Preferences, f32, f32),
        contents: impl FnOnce(&mut Ui),
    ) {
        let room = ui.available_rect_before_wrap();
        let panel =
            side(name).resizable(false).exact_size(size.round()).frame(frame(0, 0)).show(ui, contents).response.rect;
        self.splitters.push(Splitter { name, room, panel, store });
    }
}

impl Splitter {
    fn show(&self, ui: &Ui, preferences: &mut Preferences) {
        let Self { room, panel, .. } = *self;
        let axis = usize::from(panel.height() < room.height() - 1.0);
        let is_first = panel.min[axis] <= room.min[axis] + 1.0;
        let mut edge = panel;
        let at = if is_first { panel.max[axis] } else { panel.min[axis] };
        (edge.min[axis], edge.max[axis]) = (at - 1.5, at + 3.5);
        let response = painted(
            ui.interact(edge, Id::unique(self.name).with("edge"), Sense::DRAG),
            &format!("Edge of the {}", self.name),
        );
        if response.hovered() || response.dragged() {
            ui.ctx().set_cursor_icon([CursorIcon::ResizeHorizontal, CursorIcon::ResizeVertical][axis]);
            ui.painter().rect_filled(edge.shrink(1.0), 0, theme::accent());
        }
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let size = if is_first { point[axis] - room.min[axis] } else { room.max[axis] - point[axis] };
            (self.store)(preferences, size, room.size()[axis]);
            ui.ctx().request_repaint();
        }
    }
}

/// `wanted`, but with `least` for the panel and `rest` of the `room` for what is beside it.
fn fitted(wanted: f32, least: f32, room: f32, rest: f32) -> f32 {
    wanted.min(room - rest).max(least.min(room / 2.0))
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let width = ui.available_width();
    Panel::top("top").frame(frame(10, 7)).show(ui, |ui| top_bar::show(ui, state));
    Panel::bottom("status").frame(frame(10, 2)).show(ui, |ui| status::show(ui, state));
    if let Some(sides) = state.tabled_settings() {
        Panel::bottom("costs").resizable(false).frame(frame(18, 6)).show(ui, |ui| cost_table::show(ui, state, &sides));
    }
    let mut layout = Layout::default();
    if state.panels.are_shown {
        panels(ui, state, &mut layout, width);
    }
    // A captured launch is a still picture, so its timeline takes the transport's place.
    let has_timeline = state.capture.as_ref().is_some_and(|open| open.located.capture.has_events());
    if state.shows_program() {
        Panel::bottom("program").frame(frame(10, 6)).show(ui, |ui| program::timeline::show(ui, state));
    } else if state.inspects_program() && state.shows_captured_input() {
        Panel::bottom("transport")
            .frame(frame(10, 6))
            .show(ui, |ui| ui.horizontal(|ui| program::timeline::transport(ui, state)));
    } else if has_timeline && state.shows_captured_input() {
        Panel::bottom("timeline").frame(frame(10, 6)).show(ui, |ui| timeline::show(ui, state));
    } else {
        Panel::bottom("transport").frame(frame(10, 6)).show(ui, |ui| transport::show(ui, state));
    }
    CentralPanel::no_frame().show(ui, |ui| {
        let area = ui.max_rect();
        canvas::show(ui, state);
        notices::show(ui, state, area);
    });
    for splitter in &layout.splitters {
        splitter.show(ui, &mut state.preferences);
    }
}

fn panels(ui: &mut Ui, state: &mut State, layout: &mut Layout, width: f32) {
    let wishes = state.preferences.clone();
    let is_narrow = width < WIDTH_FOR_INSPECTOR;
    let has_editor = state.editor.shown.is_some();
    let has_inspector = state.panels.shows_inspector && !is_narrow;

    if !state.panels.hides_chain || (is_narrow && state.panels.shows_inspector) {
        let size = fitted(wishes.chain_width, NARROWEST_PANEL, width, 0.62 * width);
        let contents = |ui: &mut Ui| if is_narrow { chain_or_inspector(ui, state) } else { chain(ui, state) };
        layout.panel(ui, ("chain", Panel::left), size, |stored, size, _| stored.chain_width = size, contents);
    }

    let is_beside = has_editor
        && ui.available_width() >= 2.0 * NARROWEST_PICTURE
        && (wishes.editor_position == EditorPosition::Beside
            || (wishes.editor_position == EditorPosition::Auto && width >= WIDTH_FOR_EDITOR_BESIDE));
    let is_inspector_below = is_beside && width < WIDTH_FOR_FOUR_COLUMNS;
    if has_inspector && !is_inspector_below {
        let room = ui.available_width();
        let size = fitted(wishes.inspector_width, NARROWEST_PANEL, room, 0.58 * room);
        layout.panel(
            ui,
            ("inspector", Panel::right),
            size,
            |stored, size, _| stored.inspector_width = size,
            |ui| inspector::show(ui, state),
        );
    }
    let margin = editor::margin_width(state);
    let room = ui.available_size();
    let editor = |ui: &mut Ui| drop(frame(8, 6).show(ui, |ui| editor::show(ui, state)));
    if is_beside {
        // A profile's figures stand left of the text, and should not take its room.
        let size = fitted(wishes.editor_width_share * room.x + margin, NARROWEST_PICTURE, room.x, NARROWEST_PICTURE);
        let store: fn(&mut Preferences, f32, f32) = if margin > 0.0 {
            |stored, size, room| stored.editor_width_share = (size - editor::PROFILE_MARGIN) / room
        } else {
            |stored, size, room| stored.editor_width_share = size / room
        };
        layout.panel(ui, ("editor", Panel::left), size, store, editor);
    } else if has_editor {
        let size = fitted(wishes.editor_height_share * room.y, LOWEST_PANEL, room.y, LOWEST_PANEL);
        layout.panel(
            ui,
            ("editor", Panel::bottom),
            size,
            |stored, size, room| stored.editor_height_share = size / room,
            editor,
        );
    }
    if has_inspector && is_inspector_below {
        let room = ui.available_height();
        let size = fitted(wishes.inspector_height_share * room, LOWEST_PANEL, room, LOWEST_PANEL);
        let store = |stored: &mut Preferences, size, room| stored.inspector_height_share = size / room;
        layout.panel(ui, ("inspector", Panel::bottom), size, store, |ui| inspector::show(ui, state));
    }
}

fn chain_or_inspector(ui: &mut Ui, state: &mut State) {
    Frame::new().inner_margin(Margin { left: 10, top: 6, ..Margin::ZERO }).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.selectable_value(&mut state.panels.shows_inspector, false, "Chain");
            ui.selectable_value(&mut state.panels.shows_inspector, true, "Inspector");
        });
    });
    if state.panels.shows_inspector { inspector::show(ui, state) } else { chain(ui, state) }
}

fn chain(ui: &mut Ui, state: &mut State) {
    // They stay in view whichever stage's slider is being dragged.
    if figures::has_footer(state) {
        Panel::bottom("figures").resizable(false).frame(frame(14, 6)).show(ui, |ui| figures::footer(ui, state));
    }
    scrolled(ui, "chain", |ui| {
        start::show(ui, state);
        program::show(ui, state);
        if !state.inspects_program() {
            capture_list::show(ui, state);
        }
        if !(state.shows_captured_input() || state.shows_program()) || state.status.source_error.is_some() {
            source::show(ui, state);
        }
        stages::show(ui, state);
        capture_memory::show(ui, state);
    });
}

pub fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| Frame::new().inner_margin(10).show(ui, contents));
}
