//! The card of the source.

use egui::{Label, RichText, Ui};

use super::widgets::{
    card, coloured_note, drop_down, from_the_left, from_the_right, icon_button, note, row, section, switch,
};
use super::{Request, State, controls, icons, theme};
use crate::chain::{Origin, Shown};
use crate::media::camera::Choice;
use crate::media::{Colour, ColourSpace, Matrix, Range, Size};

const SCENE_SIZES: [Size; 4] =
    [Size::new(640, 480), Size::new(1280, 720), Size::new(1920, 1080), Size::new(3840, 2160)];

pub fn show(ui: &mut Ui, state: &mut State) {
    section(ui, "Source");
    card(ui, |ui| {
        ui.horizontal(|ui| from_the_right(ui, |ui| header(ui, state)));
        let coding = state.status.report.as_ref().filter(|_| state.status.source_error.is_none()).map(|report| {
            let format =
                report.coding.as_ref().map_or(report.source.format_name(), |coding| coding.pixel_format.name.clone());
            let rate = report
                .timeline
                .filter(|timeline| timeline.length != Some(1))
                .map(|timeline| timeline.rate.per_second());
            let rate = rate.map(|rate| format!("  ·  {} fps", (rate * 100.0).round() / 100.0)).unwrap_or_default();
            note(ui, format!("{} × {}  ·  {format}{rate}", report.source.size.width, report.source.size.height));
            report.coding.clone()
        });
        if let Some(error) = &state.status.source_error {
            let waiting = match state.setup.input.origin {
                Origin::Camera(_) => "\nWaiting for the camera.",
                Origin::Stream(_) => "\nWaiting for the stream.",
                _ => "",
            };
            coloured_note(ui, format!("{error}{waiting}"), theme::bad());
        } else if coding.is_none() {
            // It keeps the line's place, so that the controls below do not jump when the first frame comes.
            note(ui, "Opening…");
        }
        if let Origin::Scene(settings, size) = &mut state.setup.input.origin {
            row(ui, "size", |ui| {
                drop_down(ui, "Frame size", size.to_string(), |ui| {
                    for choice in SCENE_SIZES {
                        ui.selectable_value(size, choice, choice.to_string());
                    }
                });
            });
            controls::variant(ui, settings, None);
            controls::all(ui, settings, &[]);
            return;
        }
        camera_modes(ui, state);
        if let Some(coding) = coding.flatten() {
            if let Some(colour) = coding.colour {
                colour_row(ui, state, colour);
            }
            if coding.space != ColourSpace::BT709 {
                let tone_map = &mut state.setup.input.tone_map;
                row(ui, "tone map", |ui| drop(switch(ui, tone_map, "Tone map")));
                let effect = if *tone_map { "converted to BT.709" } else { "as it is coded, so it looks pale" };
                note(ui, format!("{}, {effect}.", coding.space));
            }
        }
        if state.status.report.as_ref().is_some_and(|report| report.has_profile) {
            note(ui, "Shown through its colour profile. Kernels and probes get the stored values.");
        }
        row(ui, "mirror", |ui| drop(switch(ui, &mut state.setup.input.mirror, "Mirror")));
    });
    ui.add_space(6.0);
}

fn header(ui: &mut Ui, state: &mut State) {
    let is_shown = state.setup.view.shown == Shown::Source;
    if icon_button(ui, icons::EYE, "Show the source", is_shown).clicked() {
        state.look_at(if is_shown { Shown::Output } else { Shown::Source }, None);
    }
    let origin = &state.setup.input.origin;
    let icon = match origin {
        Origin::Scene(..) => icons::SPARKLE,
        Origin::Camera(_) | Origin::Stream(_) => icons::WEBCAM,
        _ if state.status.length() == Some(1) => icons::IMAGE,
        _ => icons::FILM_STRIP,
    };
    from_the_left(ui, |ui| {
        drop(
            ui.add(
                Label::new(RichText::new(format!("{icon}  {}", origin.label())).font(theme::strong(13.5))).truncate(),
            ),
        )
    });
}

fn camera_modes(ui: &mut Ui, state: &mut State) {
    let Origin::Camera(choice) = &state.setup.input.origin else { return };
    let Ok(cameras) = state.status.cameras.get_or_insert_with(|| {
        state.requests.push(Request::ListCameras);
        Ok(Vec::new())
    }) else {
        return;
    };
    let camera = match choice {
        Choice::Number(number) => cameras.get(*number),
        Choice::Path(path) => cameras.iter().find(|camera| camera.path == *path),
    };
    let Some((best, modes)) = camera.and_then(|camera| Some((camera.modes.first()?, &camera.modes))) else { return };
    let chosen = &mut state.setup.input.camera_mode;
    row(ui, "mode", |ui| {
        drop_down(ui, "Camera mode", chosen.as_ref().unwrap_or(best).to_string(), |ui| {
            for mode in modes.iter() {
                ui.selectable_value(chosen, Some(mode.clone()), mode.to_string());
            }
        });
    });
}

fn colour_row(ui: &mut Ui, state: &mut State, colour: Colour) {
    let input = &mut state.setup.input;
    let words = format!(
        "{}{}, {}",
        colour.matrix,
        if colour.assumed { " (assumed)" } else { "" },
        colour.range.to_string().trim_end_matches(" range")
    );
    row(ui, "colour", |ui| {
        drop_down(ui, "Colour matrix and range", words, |ui| {
            if ui.selectable_label(input.matrix.is_none() && input.range.is_none(), "As the source says").clicked() {
                input.matrix = None;
                input.range = None;
            }
            ui.separator();
            for &matrix in <Matrix as clap::ValueEnum>::value_variants() {
                ui.selectable_value(&mut input.matrix, Some(matrix), matrix.to_string());
            }
            ui.separator();
            for range in [Range::Limited, Range::Full] {
                ui.selectable_value(&mut input.range, Some(range), range.to_string());
            }
        });
    })
    .on_hover_text("How YUV becomes RGB. Untagged video is taken for BT.709 in high definition, and BT.601 below.");
}
