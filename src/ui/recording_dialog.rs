//! The dialog that chooses how recordings are encoded.

use clap::ValueEnum;
use egui::{Slider, Ui};

use super::widgets::{dialog, drop_down, from_the_right, note, row, switch};
use super::{Purpose, Request, State};
use crate::media::sink::{Codec, Encoding};

const USUAL_QUALITY: u8 = 65;

fn choice<T: ValueEnum + Copy + PartialEq + ToString>(ui: &mut Ui, name: &str, usual: &str, value: &mut Option<T>) {
    let words = |choice: Option<T>| choice.map_or(usual.to_owned(), |choice| choice.to_string());
    row(ui, name, |ui| {
        drop_down(ui, name, words(*value), |ui| {
            for choice in [None].into_iter().chain(T::value_variants().iter().copied().map(Some)) {
                ui.selectable_value(value, choice, words(choice));
            }
        });
    });
}

fn options(ui: &mut Ui, encoding: &mut Encoding) {
    choice(ui, "Codec", "The file's usual one", &mut encoding.codec);
    row(ui, "Lossless", |ui| drop(switch(ui, &mut encoding.lossless, "Lossless")));
    if encoding.lossless {
        *encoding = Encoding { codec: encoding.codec, lossless: true, ..Encoding::default() };
    }
    let has_quality = encoding.codec != Some(Codec::Ffv1);
    encoding.quality.take_if(|_| !has_quality);
    ui.add_enabled_ui(!encoding.lossless, |ui| {
        row(ui, "Quality", |ui| {
            let mut quality = encoding.quality.unwrap_or(USUAL_QUALITY);
            if ui.add_enabled(has_quality, Slider::new(&mut quality, 1..=100)).changed() {
                encoding.quality = Some(quality);
            }
        });
        choice(ui, "Depth", "The source's", &mut encoding.depth);
        choice(ui, "Chroma", "Usual (4:2:0, or 4:4:4 in Y4M)", &mut encoding.chroma);
    });
}

/// Shows the dialog, and returns whether it stays open.
pub fn show(ui: &Ui, state: &mut State) -> bool {
    let sheet = dialog(ui, "recording", 420.0, |ui, _| {
        ui.heading("Recording options");
        note(ui, "They are kept for later recordings. A .mkv file holds any codec; Y4M takes only depth and chroma.");
        options(ui, &mut state.preferences.encoding);
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                if ui.button("Record…").clicked() {
                    state.requests.push(Request::Ask(Purpose::Record));
                    ui.close();
                }
                if ui.button("Close").clicked() {
                    ui.close();
                }
                if ui.button("Reset").clicked() {
                    state.preferences.encoding = Encoding::default();
                }
            })
        });
    });
    !sheet.should_close()
}
