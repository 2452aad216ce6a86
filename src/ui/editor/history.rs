//! The strip of this run's saves, newest first.

use egui::{Align2, CursorIcon, FontId, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use crate::chain::Shown;
use crate::stats::duration;
use crate::ui::state::{Other, Save};
use crate::ui::widgets::{note, painted, text_button, thumbnail};
use crate::ui::{State, icons, theme};

const PICTURE: egui::Vec2 = vec2(104.0, 58.0);

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(stage) = state.users_stage().cloned() else {
        return drop(note(ui, "No stage is made from a file of yours."));
    };
    state.preview_saves(stage.id);
    let compared = if let Some(Other::Save(number, _)) = state.inspection.compare.with { Some(number) } else { None };
    let mut clicked = None;
    ScrollArea::horizontal().id_salt("saves").show(ui, |ui| {
        ui.horizontal(|ui| {
            let count = state.saves.of(&stage).count();
            for (age, save) in state.saves.of(&stage).rev().enumerate() {
                if card(ui, save, count - age, compared == Some(save.number)) {
                    clicked = Some(Other::Save(save.number, save.time.clone()));
                }
            }
        });
    });
    if let Some(other) = clicked {
        if state.setup.shown_stage().is_none_or(|shown| shown.id != stage.id) {
            state.look_at(Shown::Stage(stage.id), None);
        }
        state.inspection.compare.with =
            Some(other).filter(|other| state.inspection.compare.with.as_ref() != Some(other));
    }
    match compared {
        Some(number) if text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Go back to this save").clicked() => {
            state.go_back_to(number).unwrap_or_else(|error| state.notify(Err(error)))
        }
        Some(_) => {}
        None => drop(note(ui, "Click a save to compare with it, or to go back to it.")),
    }
}

/// Shows a save's card, and returns whether it was clicked. `number` counts its kernel's saves from 1.
fn card(ui: &mut Ui, save: &Save, number: usize, is_chosen: bool) -> bool {
    let (area, response) = ui.allocate_exact_size(PICTURE + vec2(0.0, 16.0), Sense::click());
    let picture = Rect::from_min_size(area.min, PICTURE);
    let (painter, font) = (ui.painter(), FontId::proportional(11.0));
    painter.rect_filled(picture, 3, theme::backdrop());
    painter.text(area.left_bottom(), Align2::LEFT_BOTTOM, &save.time, font.clone(), theme::dim());
    let hint = match &save.preview {
        Some(Ok(preview)) => {
            thumbnail(ui, ("save", save.number), &preview.thumbnail, picture);
            painter.text(area.right_bottom(), Align2::RIGHT_BOTTOM, duration(preview.seconds), font, theme::text());
            "Click to compare with it.".to_owned()
        }
        Some(Err(error)) => {
            painter.text(picture.center(), Align2::CENTER_CENTER, "does not run", font, theme::warning());
            error.to_string()
        }
        None => String::from("Its thumbnail is being made."),
    };
    if is_chosen || response.hovered() {
        painter.rect_stroke(
            picture,
            3,
            (1.5, if is_chosen { theme::accent() } else { theme::dim() }),
            StrokeKind::Inside,
        );
    }
    let state = if matches!(save.preview, Some(Ok(_))) { "with a thumbnail" } else { "with no thumbnail" };
    painted(response, &format!("Save {number}, {state}"))
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(hint)
        .clicked()
}
