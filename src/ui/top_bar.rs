//! The bar at the top: what comes in on the left, and what goes out on the right.

use egui::{RichText, Ui};

use super::widgets::{coloured_note, from_the_right, icon_button, menu, menu_item, note, text_button};
use super::{Purpose, Request, State, icons, theme};
use crate::chain::Origin;
use crate::media::camera::Choice;
use crate::params::Kind;
use crate::scenes;

pub fn show(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("clscope").font(theme::strong(16.0)).color(theme::ACCENT));
        ui.add_space(8.0);
        menu(ui, icons::FOLDER, "Open", |ui| open_menu(ui, state));
        if menu(ui, icons::WEBCAM, "Camera", |ui| camera_menu(ui, state)).clicked() {
            state.requests.push(Request::ListCameras);
        }
        menu(ui, icons::FLOPPY_DISK, "Preset", |ui| preset_menu(ui, state));
        from_the_right(ui, |ui| {
            state.panels.shows_help |= icon_button(ui, icons::KEYBOARD, "Keyboard and mouse (F1)", false).clicked();
            let inspect =
                egui::Button::new(format!("{}  Inspect", icons::CROSSHAIR)).selected(state.panels.shows_inspector);
            state.panels.shows_inspector ^= super::widgets::named(ui.add(inspect), "Inspect")
                .on_hover_text("Values, histogram and comparisons (I)")
                .clicked();
            ui.add_space(8.0);
            let recording = match state.status.report.as_ref().and_then(|report| report.recorded) {
                Some(frames) => {
                    ui.button(RichText::new(format!("{}  Stop ({frames} frames)", icons::STOP)).color(theme::BAD))
                }
                None => text_button(ui, icons::RECORD, "Record")
                    .on_hover_text("Record the chain's output as a video (Ctrl+R)"),
            };
            if recording.clicked() {
                state.toggle_recording();
            }
            if text_button(ui, icons::CAMERA, "Save picture")
                .on_hover_text("As PNG, JPEG or a NumPy array (Ctrl+E)")
                .clicked()
            {
                state.requests.push(Request::Ask(Purpose::SavePicture));
            }
        });
    });
}

fn open_menu(ui: &mut Ui, state: &mut State) {
    if menu_item(ui, icons::FILM_STRIP, "Video or picture…", "Ctrl+O") {
        state.requests.push(Request::Ask(Purpose::Anything));
    }
    if menu_item(ui, icons::FOLDER, "Capture or folder of pictures…", "") {
        state.requests.push(Request::Ask(Purpose::Folder));
    }
    ui.separator();
    for scene in scenes::all() {
        let mut open = |settings| state.open(Origin::Scene(settings, scenes::USUAL_SIZE));
        match scene.param("name").map(|param| &param.kind) {
            Some(Kind::Choice(names)) => {
                menu(ui, icons::GRID_FOUR, "Test pattern", |ui| {
                    let chosen = names.iter().filter(|name| ui.button(*name).clicked()).last();
                    chosen.and_then(|name| scene.settings().with(&format!("name={name}")).ok()).map(open);
                });
            }
            _ if menu_item(ui, icons::SPARKLE, &(scene.name[..1].to_uppercase() + &scene.name[1..]), "") => {
                open(scene.settings())
            }
            _ => {}
        }
    }
    ui.separator();
    note(ui, "Or drop a file on the window.");
}

fn camera_menu(ui: &mut Ui, state: &mut State) {
    ui.set_min_width(220.0);
    match state.status.cameras.clone() {
        None => drop(note(ui, "Looking…")),
        Some(Err(error)) => drop(coloured_note(ui, error.to_string(), theme::BAD)),
        Some(Ok(cameras)) if cameras.is_empty() => drop(note(ui, "No camera is connected.")),
        Some(Ok(cameras)) => {
            for camera in cameras.into_iter().filter(|camera| menu_item(ui, icons::WEBCAM, &camera.name, &camera.path))
            {
                state.open(Origin::Camera(Choice::Path(camera.path)));
            }
        }
    }
}

fn preset_menu(ui: &mut Ui, state: &mut State) {
    if menu_item(ui, icons::FLOPPY_DISK, "Save preset…", "Ctrl+S") {
        state.requests.push(Request::Ask(Purpose::SavePreset));
    }
    if menu_item(ui, icons::FILE, "Load preset…", "Ctrl+L") {
        state.requests.push(Request::Ask(Purpose::LoadPreset));
    }
    let restore = ui.add_enabled_ui(state.recovery.last_setup.is_some(), |ui| {
        menu_item(ui, icons::ARROW_COUNTER_CLOCKWISE, "Restore the last settings", "")
    });
    if let Some(setup) = state.recovery.last_setup.clone().filter(|_| restore.inner) {
        state.adopt(setup);
    }
    ui.separator();
    if menu_item(ui, icons::TERMINAL_WINDOW, "Copy as a command line", "C") {
        state.copy_command(ui.ctx());
    }
}
