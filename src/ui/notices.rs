//! Messages over the picture.

use std::time::Instant;

use egui::{Align2, Area, Id, Label, Rect, RichText, Ui, vec2};

use super::state::Notice;
use super::widgets::{floating, from_the_left, from_the_right, icon_button};
use super::{State, icons, theme};
use crate::chain::Origin;

/// Shows a banner, and returns whether it stays open.
fn banner(ui: &mut Ui, icon: RichText, words: &str, buttons: impl FnOnce(&mut Ui)) -> bool {
    let mut stays = true;
    floating().stroke((1.0, theme::field())).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(icon.size(15.0));
            from_the_right(ui, |ui| {
                stays = !icon_button(ui, icons::X, "Dismiss", false).clicked();
                buttons(ui);
                from_the_left(ui, |ui| drop(ui.add(Label::new(words).wrap().selectable(true))));
            });
        });
    });
    stays
}

fn offer_input(ui: &mut Ui, state: &mut State) {
    let Some(input) = state.offered_input.clone() else { return };
    let lacks_secrets = matches!(&input.origin, Origin::Stream(url) if url.lacks_secrets());
    let advice = if lacks_secrets { " Its password or token is never stored: paste the whole URL here." } else { "" };
    let words = format!("These settings were made with {}, which has not been started.{advice}", input.origin.label());
    let mut starts = false;
    let icon = RichText::new(icons::WEBCAM).color(theme::accent());
    if !banner(ui, icon, &words, |ui| starts = !lacks_secrets && ui.button("Start").clicked()) {
        state.offered_input = None;
    }
    if starts {
        state.open(input.origin.clone());
        state.setup.input = input;
    }
}

pub fn show(ui: &Ui, state: &mut State, canvas: Rect) {
    let now = Instant::now();
    state.notices.0.retain(|notice| notice.until.is_none_or(|until| until > now));
    if let Some(until) = state.notices.0.iter().filter_map(|notice| notice.until).min() {
        ui.ctx().request_repaint_after(until - now);
    }
    let earlier = state.recovery.last_setup.clone().filter(|_| state.recovery.offers_last_setup);
    if state.notices.0.is_empty() && earlier.is_none() && state.offered_input.is_none() {
        return;
    }
    Area::new(Id::unique("notices"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(canvas.center_bottom() - vec2(0.0, 48.0))
        .show(ui.ctx(), |ui| {
            ui.set_width((canvas.width() - 48.0).clamp(240.0, 520.0));
            let warning = || RichText::new(icons::WARNING).color(theme::bad());
            if let Some(setup) = earlier {
                let mut restores = false;
                let words = "clscope did not close properly last time. Your settings were kept.";
                state.recovery.offers_last_setup =
                    banner(ui, warning(), words, |ui| restores = ui.button("Restore").clicked());
                if restores {
                    state.adopt(setup);
                }
            }
            offer_input(ui, state);
            let icon = |notice: &Notice| {
                if notice.until.is_some() { RichText::new(icons::CHECK).color(theme::good()) } else { warning() }
            };
            state.notices.0.retain(|notice| banner(ui, icon(notice), &notice.words, |_| ()));
        });
}
