//! Messages over the picture. Good news fades; bad news stays until it is closed.

use std::time::{Duration, Instant};

use egui::{Align2, Area, Id, Label, Rect, RichText, Ui, vec2};

use super::widgets::{floating, from_the_left, from_the_right, icon_button};
use super::{State, icons, theme};
use crate::error::Result;

const GOOD_NEWS_LASTS: Duration = Duration::from_secs(5);
const MOST_NOTICES: usize = 4;

pub struct Notice {
    pub words: String,
    /// Absent for bad news.
    until: Option<Instant>,
}

impl Notice {
    pub fn post(notices: &mut Vec<Self>, news: Result<String>) {
        let until = news.is_ok().then(|| Instant::now() + GOOD_NEWS_LASTS);
        let words = news.unwrap_or_else(|error| error.to_string());
        notices.retain(|notice| notice.words != words);
        notices.push(Self { words, until });
        notices.drain(..notices.len().saturating_sub(MOST_NOTICES));
    }
}

/// Whether it stays open.
fn banner(ui: &mut Ui, icon: RichText, words: &str, buttons: impl FnOnce(&mut Ui)) -> bool {
    let mut stays = true;
    floating().stroke((1.0, theme::FIELD)).show(ui, |ui| {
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

pub fn show(ui: &Ui, state: &mut State, canvas: Rect) {
    let now = Instant::now();
    state.notices.retain(|notice| notice.until.is_none_or(|until| until > now));
    if let Some(until) = state.notices.iter().filter_map(|notice| notice.until).min() {
        ui.ctx().request_repaint_after(until - now);
    }
    let earlier = state.earlier.clone().filter(|_| state.offers_earlier);
    if state.notices.is_empty() && earlier.is_none() {
        return;
    }
    Area::new(Id::unique("notices"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(canvas.center_bottom() - vec2(0.0, 48.0))
        .show(ui.ctx(), |ui| {
            ui.set_width((canvas.width() - 48.0).clamp(240.0, 520.0));
            let warning = || RichText::new(icons::WARNING).color(theme::BAD);
            if let Some(setup) = earlier {
                let mut restores = false;
                let words = "clscope did not close properly last time. Your settings were kept.";
                state.offers_earlier = banner(ui, warning(), words, |ui| restores = ui.button("Restore").clicked());
                if restores {
                    state.adopt(setup);
                }
            }
            let icon = |notice: &Notice| {
                if notice.until.is_some() { RichText::new(icons::CHECK).color(theme::GOOD) } else { warning() }
            };
            state.notices.retain(|notice| banner(ui, icon(notice), &notice.words, |_| ()));
        });
}
