//! The bar at the top: what comes in on the left, and what goes out on the right.

use egui::{Button, RichText, Ui};

use super::state::Dialog;
use super::widgets::{coloured_note, from_the_right, icon_button, menu, menu_item, named, note};
use super::{Purpose, Request, State, commands, icons, start, theme};
use crate::chain::Origin;
use crate::media::camera::Choice;
use crate::params::Kind;
use crate::scenes;

const MOST_RECENT: usize = 5;
/// In a narrower window, the buttons on the right have no words.
const WIDTH_FOR_WORDS: f32 = 960.0;

pub fn show(ui: &mut Ui, state: &mut State) {
    let has_words = ui.available_width() >= WIDTH_FOR_WORDS;
    let button =
        |icon: &str, words: &str| Button::new(if has_words { format!("{icon}  {words}") } else { icon.to_owned() });
    ui.horizontal(|ui| {
        ui.label(RichText::new("clscope").font(theme::strong(16.0)).color(theme::accent()));
        ui.add_space(8.0);
        menu(ui, icons::CODE, "Kernel", |ui| commands::menu(ui, state, commands::KERNELS));
        menu(ui, icons::FOLDER, "Open", |ui| open_menu(ui, state));
        if menu(ui, icons::WEBCAM, "Camera", |ui| camera_menu(ui, state)).clicked() {
            state.requests.push(Request::ListCameras);
        }
        menu(ui, icons::FLOPPY_DISK, "Preset", |ui| preset_menu(ui, state));
        from_the_right(ui, |ui| {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                if icon_button(ui, icons::KEYBOARD, "Keyboard and mouse (F1)", false).clicked() {
                    state.panels.dialog = Some(Dialog::Help);
                }
                let (icon, name) =
                    if state.preferences.is_light { (icons::MOON, "Dark theme") } else { (icons::SUN, "Light theme") };
                state.preferences.is_light ^= icon_button(ui, icon, name, false).clicked();
                if icon_button(ui, icons::MAGNIFYING_GLASS, "Find an action (Ctrl+Shift+P)", false).clicked() {
                    state.panels.dialog = Some(Dialog::Palette(Default::default()));
                }
            });
            let inspect = ui.add(button(icons::CROSSHAIR, "Inspect").selected(state.panels.shows_inspector));
            state.panels.shows_inspector ^=
                named(inspect, "Inspect").on_hover_text("Values, histogram and comparisons (I)").clicked();
            ui.add_space(8.0);
            if icon_button(ui, icons::CARET_DOWN, "Recording options", false).clicked() {
                state.panels.dialog = Some(Dialog::Recording);
            }
            ui.add_space(-ui.spacing().item_spacing.x);
            let recording = match state.status.report.as_ref().and_then(|report| report.recorded) {
                Some(frames) => {
                    ui.button(RichText::new(format!("{}  Stop ({frames} frames)", icons::STOP)).color(theme::bad()))
                }
                None => named(ui.add(button(icons::RECORD, "Record")), "Record")
                    .on_hover_text("Record the chain's output as a video (Ctrl+R)"),
            };
            if recording.clicked() {
                state.toggle_recording();
            }
            let save = named(ui.add(button(icons::CAMERA, "Save picture")), "Save picture");
            if save.on_hover_text("Save the picture as PNG, JPEG or a NumPy array (Ctrl+E)").clicked() {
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
    start::recent(ui, state, MOST_RECENT);
    ui.separator();
    let takes_drops = state.status.machine.takes_drops;
    note(
        ui,
        if takes_drops {
            "Or drop a file on the window, or paste a stream's URL."
        } else {
            "Or paste a file, its path or a stream's URL, with Ctrl+V."
        },
    );
}

fn camera_menu(ui: &mut Ui, state: &mut State) {
    ui.set_min_width(220.0);
    match state.status.cameras.clone() {
        None => drop(note(ui, "Looking…")),
        Some(Err(error)) => drop(coloured_note(ui, error.to_string(), theme::bad())),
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
