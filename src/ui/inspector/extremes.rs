//! The buttons that go to the smallest and the largest value, and to the first that is not finite.

use egui::{Button, RichText, Ui};

use crate::stage::{Extreme, ExtremeChoice, Survey};
use crate::ui::widgets::{count, named, number};
use crate::ui::{State, icons, theme};

pub fn show(ui: &mut Ui, state: &mut State, survey: &Survey, is_volume: bool) {
    let value = |name: &str, extreme: Option<Extreme>| format!("{name} {}", number(extreme.map_or(0.0, |at| at.value)));
    let buttons: [(&str, ExtremeChoice, String); 4] = [
        ("the smallest", |survey| survey.smallest, value("min", survey.smallest)),
        ("the largest", |survey| survey.largest, value("max", survey.largest)),
        ("the first NaN", |survey| survey.first_nan, format!("{} NaN", count(survey.nans))),
        ("the first infinity", |survey| survey.first_infinity, format!("{} infinite", count(survey.infinities))),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 5.0;
        for (name, choice, words) in buttons {
            let Some(Extreme { position: [x, y, z], value }) = choice(survey) else { continue };
            let colour = if value.is_finite() { theme::text() } else { theme::warning() };
            let words = RichText::new(format!("{} {words}", icons::CROSSHAIR)).small().color(colour);
            let button =
                named(ui.add(Button::new(words).wrap_mode(egui::TextWrapMode::Extend)), &format!("Go to {name}"));
            let depth = if is_volume { format!(", {z}") } else { String::new() };
            if button.on_hover_text(format!("Go to {name}, at {x}, {y}{depth}")).clicked() {
                state.go_to_extreme(choice, ui.pixels_per_point());
            }
        }
    });
}
