//! The three ways to begin, and the recent files.

use egui::{Atom, Button, RichText, Ui, vec2};

use super::widgets::{card, from_the_right, icon_button, named, section};
use super::{Purpose, State, commands, icons, theme};
use crate::files::short_name;

const MOST_RECENT: usize = 3;
const WAYS: [(&str, &str); 3] = [
    (icons::PENCIL_SIMPLE, "from a small one that runs"),
    (icons::CODE, "any .cl file, unedited"),
    (icons::APERTURE, "and change it as it runs"),
];

pub fn show(ui: &mut Ui, state: &mut State) {
    state.panels.shows_start &= state.setup.users_stage().is_none() && state.setup.stages.len() <= 2;
    if !state.panels.shows_start {
        return;
    }
    ui.horizontal(|ui| {
        section(ui, "Start");
        from_the_right(ui, |ui| {
            state.panels.shows_start = !icon_button(ui, icons::X, "Hide these. They stay under Kernel", false).clicked()
        });
    });
    card(ui, |ui| {
        for (index, (command, (icon, remark))) in commands::KERNELS.iter().zip(WAYS).enumerate() {
            let name = RichText::new(format!("{icon}  {}", command.name)).font(theme::strong(13.0));
            let words =
                (name, Atom::grow(), RichText::new(if ui.available_width() > 270.0 { remark } else { "" }).size(10.5));
            let button = Button::new(words).selected(index == 0).min_size(vec2(ui.available_width(), 28.0)).truncate();
            if named(ui.add(button), command.name).clicked() {
                command.choose(state, ui.ctx());
            }
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        recent(ui, state, MOST_RECENT);
    });
    ui.add_space(6.0);
}

/// Shows up to `most` of the newest kernels, and of the newest sources.
pub fn recent(ui: &mut Ui, state: &mut State, most: usize) {
    let files = state.recent_files();
    for (wanted, title, icon) in
        [(Purpose::Kernel, "Recent kernels", icons::CODE), (Purpose::Anything, "Recent files", icons::FILE)]
    {
        for (index, (purpose, path)) in files.iter().filter(|(purpose, _)| *purpose == wanted).take(most).enumerate() {
            if index == 0 {
                ui.add_space(6.0);
                super::widgets::note(ui, title);
            }
            let button = Button::new(format!("{icon}  {}", short_name(path))).frame_when_inactive(false).truncate();
            if named(ui.add(button), &format!("Open {}", short_name(path)))
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                state.open_recent(purpose.clone(), path);
            }
        }
    }
}
