//! Small pieces that several panels use.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Button, Color32, ColorImage, ComboBox, Frame, Id, Label, Layout, Margin, Pos2, Rect, Response, RichText,
    TextEdit, TextureHandle, TextureOptions, Ui, WidgetInfo, WidgetText, pos2, vec2,
};

use super::theme;
use crate::media::{Channels, Image, Sample};
use crate::stage::{Levels, thumbnail_colours};

const LABEL_WIDTH: f32 = 72.0;

/// Gives a widget the name by which screen readers and tests find it.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// Like [`named`], for something that is only painted, and so is not among the widgets yet.
pub fn painted(response: Response, name: &str) -> Response {
    let role = if response.sense.senses_click() { egui::Role::Button } else { egui::Role::Image };
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
    response
}

/// A button with an icon. `name` is also its tooltip.
pub fn icon_button(ui: &mut Ui, icon: &str, name: &str, is_on: bool) -> Response {
    let button = Button::selectable(is_on, RichText::new(icon).size(15.0)).min_size(vec2(26.0, 24.0));
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.add(button)
    });
    named(response.inner, name).on_hover_text(name)
}

pub fn text_button(ui: &mut Ui, icon: &str, words: &str) -> Response {
    named(ui.button(format!("{icon}  {words}")), words)
}

pub fn menu(ui: &mut Ui, icon: &str, words: &str, items: impl FnOnce(&mut Ui)) -> Response {
    named(ui.menu_button(format!("{icon}  {words}"), items).response, words)
}

/// Shows a menu's item, and returns whether it was chosen.
pub fn menu_item(ui: &mut Ui, icon: &str, words: &str, keys: &str) -> bool {
    named(ui.add(Button::new(format!("{icon}  {words}")).shortcut_text(keys)), words).clicked()
}

pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> egui::InnerResponse<T> {
    Frame::new().fill(theme::card()).corner_radius(8).inner_margin(Margin::symmetric(10, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    })
}

/// A dialog that is as wide as wanted if the window allows. `contents` is told the most height that it may take.
pub fn dialog<T>(ui: &Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui, f32) -> T) -> egui::ModalResponse<T> {
    let room = ui.ctx().content_rect().size() - vec2(72.0, 64.0);
    egui::Modal::new(Id::unique(name)).frame(Frame::popup(ui.style()).inner_margin(16)).show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x));
        contents(ui, room.y.min(760.0))
    })
}

/// One line that fills the width. When it takes the focus, its text is selected.
pub fn search_field(ui: &mut Ui, name: &str, field: TextEdit, takes_focus: bool) -> Response {
    let id = Id::unique(("field", name));
    if takes_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
        state.store(ui.ctx(), id);
    }
    named(ui.add(field.id(id).desired_width(f32::INFINITY).margin(vec2(8.0, 4.0))), name)
}

/// Paints an image as large as fits the area. `name` tells it from the other thumbnails of this `Ui`.
pub fn thumbnail(ui: &Ui, name: impl egui::AsIdSalt, image: &Arc<Image>, area: Rect) {
    let id = ui.scope_id().with(name).with("thumbnail");
    let kept: Option<(Arc<Image>, TextureHandle)> = ui.data(|data| data.get_temp(id));
    let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
    let texture = match kept {
        Some((known, texture)) if Arc::ptr_eq(&known, image) => texture,
        Some((_, mut texture)) => {
            texture.set(to_colours(image), options);
            texture
        }
        None => ui.ctx().load_texture("thumbnail", to_colours(image), options),
    };
    let size = vec2(image.layout.size.width as f32, image.layout.size.height as f32);
    let fitted = Rect::from_center_size(area.center(), (size * (area.size() / size).min_elem()).max(vec2(4.0, 4.0)));
    ui.painter().image(texture.id(), fitted, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    ui.data_mut(|data| data.insert_temp(id, (image.clone(), texture)));
}

/// An image as egui's colours. A deep one has a fitted range unless it lies between black and white.
fn to_colours(image: &Image) -> ColorImage {
    let layout = image.layout;
    if layout.sample != Sample::U8 {
        return to_colours(&thumbnail_colours(image, Levels::of_frame(layout), false));
    }
    let lanes = if layout.channels == Channels::Gray { [0; 3] } else { [0, 1, 2] };
    let levels: Vec<u8> =
        layout.size.positions().flat_map(|(x, y)| lanes.map(|lane| image.get(x, y, lane) as u8)).collect();
    ColorImage::from_rgb([layout.size.width, layout.size.height], &levels)
}

/// Paints one line from the left of an area, and cuts it short at the right.
pub fn truncated(painter: &egui::Painter, area: Rect, words: String, colour: Color32) {
    let mut line = egui::text::LayoutJob::simple_singleline(words, egui::FontId::proportional(13.0), colour);
    line.wrap = egui::text::TextWrapping::truncate_at_width(area.width());
    let line = painter.layout_job(line);
    painter.galley(pos2(area.left(), area.center().y - line.size().y / 2.0), line, colour);
}

/// The frame for what floats over the picture.
pub fn floating() -> Frame {
    Frame::new().fill(theme::panel().gamma_multiply(0.94)).corner_radius(7).inner_margin(Margin::symmetric(8, 4))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.label(
        RichText::new(title.to_uppercase()).font(theme::strong(11.0)).color(theme::dim()).extra_letter_spacing(0.8),
    );
}

pub fn note(ui: &mut Ui, words: impl Into<String>) -> Response {
    coloured_note(ui, words, theme::dim())
}

pub fn coloured_note(ui: &mut Ui, words: impl Into<String>, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(words).small().color(colour)).wrap())
}

/// A label in a separate column, then the `contents`. Returns the label.
pub fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) -> Response {
    let add = |ui: &mut Ui| {
        let column = ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, ui.spacing().interact_size.y),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_width(LABEL_WIDTH);
                ui.add(Label::new(RichText::new(label).color(theme::dim())).truncate())
            },
        );
        contents(ui);
        column.inner
    };
    ui.horizontal(add).inner
}

pub fn from_the_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

pub fn from_the_left<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

/// A drop-down list that fills the available width.
pub fn drop_down(ui: &mut Ui, name: &str, chosen: impl Into<WidgetText>, items: impl FnOnce(&mut Ui)) -> Response {
    named(
        ComboBox::from_id_salt(name)
            .selected_text(chosen)
            .width(ui.available_width())
            .truncate()
            .show_ui(ui, items)
            .response,
        name,
    )
}

pub fn switch(ui: &mut Ui, on: &mut bool, name: &str) -> Response {
    let (area, mut response) = ui.allocate_exact_size(vec2(28.0, 22.0), egui::Sense::click());
    if response.clicked() {
        *on ^= true;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(egui::Role::CheckBox, ui.is_enabled(), *on, name));
    let track = area.shrink2(vec2(0.0, 3.0));
    let share = ui.ctx().animate_bool(response.id, *on);
    let fill = if *on { theme::switched_on() } else { ui.style().interact(&response).bg_fill };
    ui.painter().rect_filled(track, 8, fill);
    ui.painter().circle_filled(
        track.left_center() + vec2(8.0 + 12.0 * share, 0.0),
        5.5,
        if *on { egui::Color32::from_gray(240) } else { theme::dim() },
    );
    response
}

/// Writes whole numbers in full, and others to about five digits.
pub fn number(value: f64) -> String {
    match value.abs() {
        size if size.fract() == 0.0 && size < 1e10 => format!("{value}"),
        size @ 1e-3..1e6 => format!("{value:.*}", (4 - size.log10().floor().max(0.0) as i32).max(0) as usize),
        _ => format!("{value:.2e}"),
    }
}

/// Writes a count in at most five characters, such as `9999`, `16.4k` or `207M`.
pub fn count(value: u64) -> String {
    let Some((unit, letter)) =
        [(1e9, 'G'), (1e6, 'M'), (1e3, 'k')].into_iter().find(|(unit, _)| value as f64 >= *unit && value >= 10_000)
    else {
        return value.to_string();
    };
    let scaled = value as f64 / unit;
    format!("{scaled:.*}{letter}", usize::from(scaled < 99.95))
}
