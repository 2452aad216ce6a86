//! A captured launch's images and buffers, before and after it, with the corrections of their guessed shapes.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, CursorIcon, DragValue, FontId, Label, Rect, RichText, Sense, StrokeKind, Ui, vec2};

use super::state::Previews;
use super::widgets::{
    card, coloured_note, drop_down, from_the_left, from_the_right, icon_button, named, note, painted, row, section,
    thumbnail,
};
use super::{Purpose, Request, State, icons, theme};
use crate::capture::{Appearance, CapturedResource, Located};
use crate::chain::{Origin, StageId};
use crate::media::camera::Choice;
use crate::media::{Image, Size};
use crate::params::Value;
use crate::pipeline::launch_file::{INPUT, OUTPUT, ResourceKey};
use crate::pipeline::{Format, Order, START_LAYER, is_named_as_labels};
use crate::stage::{MemoryFocus, MemoryView};

const THUMBNAIL_HEIGHT: f32 = 76.0;

struct MemoryRow<'a> {
    stage: StageId,
    located: &'a Located,
    resource: &'a CapturedResource,
    appearance: Appearance,
    /// An image's shape is known, and its kernel depends on it.
    is_image: bool,
    /// Whether the resource gets the source's frames.
    is_live: bool,
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(open) = &mut state.capture else { return };
    let Some(settings) = state.setup.stage(open.stage).map(|stage| stage.settings.clone()) else { return };
    let Some(file) = settings.filter.users_kernel() else { return };
    let located = open.located.clone();
    let describe = |index: usize| {
        let resource = &located.launch().resources[index];
        let CapturedResource { name, bytes, .. } = resource;
        let spec = file.plan.launch.resource(name);
        MemoryRow {
            stage: open.stage,
            located: &located,
            resource,
            appearance: Appearance::of(spec, *bytes),
            is_image: spec.is_some_and(|spec| spec.get(ResourceKey::ImageFormat).is_some()),
            is_live: settings.values().given.get(name) == Some(&Value::Name(INPUT.to_owned())),
        }
    };
    let all: Vec<MemoryRow> = (0..located.launch().resources.len()).map(describe).collect();
    let interpretations = state.setup.view.interpretations.get(&Some(open.stage)).cloned().unwrap_or_default();
    let focus = MemoryFocus { interpretations, ..MemoryFocus::default() };
    // Only the driver knows a struct's layout.
    let resolved = state.status.report.as_ref().and_then(|report| report.stage(open.stage)?.resolution.as_ref());
    let signature = resolved.and_then(|at| at.filter.users_kernel()?.plan.reflection.kernel(&located.launch().kernel));
    let viewed = |MemoryRow { resource, appearance, .. }: &MemoryRow| {
        let mut declared = appearance.declared(&resource.name, resource.bytes, &located.launch().range);
        declared.is_named_as_labels |= resource.arguments.iter().any(|name| is_named_as_labels(name));
        let arguments = signature.iter().flat_map(|signature| &signature.arguments);
        let bound = arguments.filter(|argument| resource.arguments.contains(&argument.name));
        (*appearance, declared.pointed_to_as(bound.map(|argument| &argument.data_type), true).view(&focus))
    };
    let appearances: Vec<_> = all.iter().map(viewed).collect();
    let previews = open.previews(&appearances).cloned();
    if previews.is_none() {
        ui.ctx().request_repaint_after(Duration::from_millis(30));
    }
    ui.add_space(6.0);
    section(ui, "Memory, as captured");
    let previews: Previews = match previews {
        Some(Err(error)) => return drop(coloured_note(ui, error.to_string(), theme::bad())),
        previews => previews.and_then(Result::ok).unwrap_or_default(),
    };
    for (index, (memory, (_, view))) in all.iter().zip(&appearances).enumerate() {
        ui.push_id((located.number, index), |ui| card(ui, |ui| memory.show(ui, state, view, previews.get(index))));
    }
}

/// Shows a buffer's format and width, and gives new ones. Plain data has no width.
pub fn shape_correction(
    ui: &mut Ui,
    label: &str,
    appearance: Appearance,
    may_be_data: bool,
) -> Option<(Format, Option<usize>)> {
    let Appearance { size, format, scalar, .. } = appearance;
    let as_gray = Format::of_scalar(Order::Gray, scalar).or(Format::all().next()).expect("there are formats");
    let mut wanted = None;
    row(ui, "format", |ui| {
        drop_down(
            ui,
            &format!("Format of {label}"),
            format.map_or("plain data".to_owned(), |format| format.to_string()),
            |ui| {
                if may_be_data && ui.selectable_label(format.is_none(), "plain data").clicked() {
                    wanted = Some((format.unwrap_or(as_gray), None));
                }
                for other in Format::all()
                    .filter(|other| ui.selectable_label(format == Some(*other), other.to_string()).clicked())
                {
                    // Rows keep their bytes, since their length is the surer part of a guess.
                    let row_bytes = size.width * format.unwrap_or(as_gray).pixel_bytes();
                    wanted = Some((other, Some((row_bytes / other.pixel_bytes()).max(1))));
                }
            },
        );
    });
    if let Some(format) = format {
        row(ui, "width", |ui| {
            let id = ui.scope_id().with("width");
            let mut width = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(size.width);
            let field = DragValue::new(&mut width).range(1..=Size::LONGEST_SIDE).update_while_editing(false);
            if named(ui.add(field), &format!("Width of {label}")).dragged() {
                ui.data_mut(|data| data.insert_temp(id, width));
            } else if width != size.width {
                wanted = Some((format, Some(width)));
            }
        });
    }
    note(ui, "This changes how the bytes are shown, and not what the kernel gets.");
    wanted
}

impl MemoryRow<'_> {
    fn show(
        &self,
        ui: &mut Ui,
        state: &mut State,
        view: &MemoryView,
        preview: Option<&(Arc<Image>, Option<Arc<Image>>)>,
    ) {
        let resource = self.resource;
        let mut is_correcting = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(false);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            from_the_right(ui, |ui| {
                if !self.is_image {
                    is_correcting ^= icon_button(
                        ui,
                        icons::GRID_FOUR,
                        &format!("Correct the shape of {}", self.label()),
                        is_correcting,
                    )
                    .clicked();
                }
                if resource.is_read && self.appearance.format.is_some() {
                    self.swap_buttons(ui, state);
                }
                from_the_left(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    ui.add(Label::new(RichText::new(self.label()).font(theme::strong(13.0))).truncate());
                    ui.add(Label::new(RichText::new(view.shape_words()).small().color(theme::dim())).truncate());
                });
            });
        });
        ui.data_mut(|data| data.insert_temp(ui.scope_id(), is_correcting));
        if is_correcting {
            self.correction(ui, state);
        }
        let area = ui.allocate_space(vec2(ui.available_width(), THUMBNAIL_HEIGHT)).1;
        let (left, right) = area.split_left_right_at_fraction(0.5);
        let [left, right] = [left.with_max_x(left.right() - 3.0), right.with_min_x(right.left() + 3.0)];
        let Some((before, after)) = preview else { return };
        self.thumbnail(ui, state, left, before, START_LAYER);
        match after {
            Some(after) => self.thumbnail(ui, state, right, after, 0),
            None => {
                let words = if resource.after.is_some() { "unchanged" } else { "no result" };
                ui.painter().text(
                    right.center(),
                    Align2::CENTER_CENTER,
                    words,
                    FontId::proportional(11.5),
                    theme::dim(),
                );
            }
        }
        if self.is_live {
            note(ui, "It now gets the source's frames.");
        }
    }

    fn label(&self) -> String {
        self.resource.arguments.join(", ")
    }

    fn swap_buttons(&self, ui: &mut Ui, state: &mut State) {
        let wants_clip =
            icon_button(ui, icons::FILM_STRIP, &format!("Swap {} for a clip or a picture", self.label()), false)
                .clicked();
        let wants_camera =
            icon_button(ui, icons::WEBCAM, &format!("Swap {} for the webcam", self.label()), false).clicked();
        if let Some(open) = state.capture.as_mut().filter(|_| wants_clip || wants_camera) {
            open.swapped = Some(self.resource.name.clone());
        }
        if wants_camera {
            state.open(Origin::Camera(Choice::Number(0)));
        }
        state.requests.extend(wants_clip.then_some(Request::Ask(Purpose::Anything)));
    }

    fn correction(&self, ui: &mut Ui, state: &mut State) {
        let wanted = shape_correction(ui, &self.label(), self.appearance, self.resource.name != OUTPUT);
        if let Some((format, width)) = wanted {
            self.located.correct(self.resource, format, width).unwrap_or_else(|error| state.notify(Err(error)));
            state.interpret(Some(self.stage), &self.resource.name, Default::default());
            state.reload();
            self.look_at(state, 0);
        }
    }

    fn look_at(&self, state: &mut State, layer: usize) {
        let showed_inspector = state.panels.shows_inspector;
        state.show_resource(self.stage, Some(&self.resource.name), layer);
        // Plain data is best read in the inspector's table, and a picture needs the room.
        state.panels.shows_inspector = showed_inspector || self.appearance.format.is_none();
    }

    fn thumbnail(&self, ui: &mut Ui, state: &mut State, area: Rect, image: &Arc<Image>, layer: usize) {
        let when = if layer == START_LAYER { "before" } else { "after" };
        let response =
            ui.interact(area, ui.scope_id().with(when), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let painter = ui.painter_at(area.expand(2.0));
        painter.rect_filled(area, 3, theme::backdrop());
        thumbnail(ui, when, image, area);
        let words = painter.layout_no_wrap(when.to_owned(), FontId::proportional(11.0), theme::text());
        let corner = area.left_bottom() + vec2(4.0, -2.0 - words.size().y);
        painter.rect_filled(
            Rect::from_min_size(corner, words.size()).expand2(vec2(4.0, 2.0)),
            3,
            theme::backdrop().gamma_multiply(0.8),
        );
        painter.galley(corner, words, theme::text());

        let focus = &state.setup.view.focus;
        let is_output = focus.view.is_none()
            && self.resource.name == OUTPUT
            && state.setup.shown_stage().is_some_and(|shown| shown.id == self.stage);
        let is_shown = (focus.view.as_ref() == Some(&self.resource.name) || is_output) && focus.layer == layer;
        if is_shown || response.hovered() {
            painter.rect_stroke(
                area,
                3,
                (1.5, if is_shown { theme::accent() } else { theme::dim() }),
                StrokeKind::Outside,
            );
        }
        if painted(response, &format!("Show {} {when}", self.label())).clicked() {
            self.look_at(state, layer);
        }
    }
}
