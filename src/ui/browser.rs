//! A plain file dialog, for systems that have no native one.

use std::path::PathBuf;

use egui::{Id, Key, Modal, ScrollArea, TextEdit, Ui};

use super::state::{Browser, Entry, Request, State};
use super::widgets::{coloured_note, from_the_right, named, note};
use super::{icons, theme};

/// Returns the file that was double-clicked.
fn listing(ui: &mut Ui, browser: &mut Browser) -> Option<PathBuf> {
    let parent =
        browser.folder.parent().map(|parent| Entry { path: parent.to_owned(), name: "..".to_owned(), is_folder: true });
    let count = browser.entries.len() + usize::from(parent.is_some());
    let mut chosen = None;
    let mut entered = None;
    let area = ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).auto_shrink(false);
    area.show_rows(ui, 22.0, count, |ui, rows| {
        for Entry { path, name, is_folder } in parent.iter().chain(&browser.entries).skip(rows.start).take(rows.len()) {
            let icon = if *is_folder { icons::FOLDER } else { icons::FILE };
            let item = ui.selectable_label(*name == browser.typed, format!("{icon}  {name}"));
            match (item.clicked(), is_folder) {
                (true, true) => entered = Some(path.clone()),
                (true, false) if item.double_clicked() => chosen = Some(path.clone()),
                (true, false) => browser.typed = name.clone(),
                (false, _) => {}
            }
        }
    });
    entered.inspect(|folder| browser.enter(folder));
    chosen
}

pub fn show(ui: &Ui, state: &mut State) {
    let Some(browser) = &mut state.panels.browser else { return };
    let dialog =
        Modal::new(Id::unique("browser")).frame(egui::Frame::popup(ui.style()).inner_margin(16)).show(ui.ctx(), |ui| {
            ui.set_width(520.0);
            ui.heading(browser.purpose.title());
            note(ui, browser.folder.display().to_string());
            let mut chosen = listing(ui, browser);
            let mut field = TextEdit::singleline(&mut browser.typed)
                .hint_text("A name, or a whole path")
                .desired_width(f32::INFINITY)
                .show(ui);
            let is_entered = named(field.response.response.clone(), "File name").lost_focus()
                && ui.input(|input| input.key_pressed(Key::Enter));
            if std::mem::take(&mut browser.is_new) || is_entered {
                field.response.request_focus();
                field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
                field.state.store(ui.ctx(), field.response.id);
            }
            if let Some(problem) = &browser.problem {
                coloured_note(ui, problem, theme::warning());
            }
            ui.horizontal(|ui| {
                from_the_right(ui, |ui| {
                    if ui.button(if browser.purpose.suggested_name().is_some() { "Save" } else { "Choose" }).clicked()
                        || is_entered
                    {
                        chosen = Some(browser.folder.join(&browser.typed));
                    }
                    if ui.button("Cancel").clicked() {
                        ui.close();
                    }
                });
            });
            chosen.and_then(|path| browser.choose(path))
        });
    if dialog.should_close() || dialog.inner.is_some() {
        state.requests.extend(dialog.inner.map(|path| Request::Use(browser.purpose.clone(), path)));
        state.panels.browser = None;
    }
}
