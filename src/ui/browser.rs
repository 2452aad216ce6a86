//! A plain file dialog, for systems that have none of their own.

use std::path::{Path, PathBuf};

use egui::{Id, Key, Modal, ScrollArea, TextEdit, Ui};

use super::widgets::{coloured_note, from_the_right, named, note};
use super::{Purpose, Request, State, icons, theme};
use crate::files::{extension, short_name};

pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    /// Folders first.
    entries: Vec<(PathBuf, bool)>,
    /// A name in the folder, or a whole path.
    typed: String,
    problem: Option<String>,
    /// The file that the user has been warned will be replaced.
    warned: Option<PathBuf>,
    is_new: bool,
}

impl Browser {
    pub fn new(purpose: Purpose) -> Self {
        let typed = purpose.suggested_name().unwrap_or_default().to_owned();
        let mut browser = Self {
            purpose,
            folder: PathBuf::new(),
            entries: Vec::new(),
            typed,
            problem: None,
            warned: None,
            is_new: true,
        };
        browser.enter(&std::env::current_dir().unwrap_or_default());
        browser
    }

    fn enter(&mut self, folder: &Path) {
        let listing = match folder.read_dir() {
            Ok(listing) => listing.flatten().map(|entry| (entry.path(), entry.path().is_dir())),
            Err(cause) => return self.problem = Some(crate::error::Error::file(folder, cause).to_string()),
        };
        let wanted = self.purpose.extensions();
        let suits = |(path, is_folder): &(PathBuf, bool)| {
            *is_folder || wanted.is_empty() || wanted.contains(&extension(path).as_str())
        };
        self.entries = listing.filter(|(path, _)| !short_name(path).starts_with('.')).filter(suits).collect();
        self.entries.sort_by(|a, b| {
            b.1.cmp(&a.1).then_with(|| natord::compare_ignore_case(&short_name(&a.0), &short_name(&b.0)))
        });
        self.folder = folder.to_owned();
        self.problem = None;
    }

    /// The path, if that settles it.
    fn choose(&mut self, path: PathBuf) -> Option<PathBuf> {
        let is_saving = self.purpose.suggested_name().is_some();
        if path.is_dir() && self.purpose != Purpose::Folder {
            self.typed = self.purpose.suggested_name().unwrap_or_default().to_owned();
            self.enter(&path);
        } else if !is_saving && !path.exists() {
            self.problem = Some(format!("There is no {}.", path.display()));
        } else if is_saving && path.exists() && self.warned.replace(path.clone()).as_ref() != Some(&path) {
            self.problem = Some(format!("{} exists. Save again to replace it.", short_name(&path)));
        } else {
            return Some(path);
        }
        None
    }

    /// What was double-clicked.
    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let parent = self.folder.parent().map(|parent| (parent.to_owned(), true, "..".to_owned()));
        let extra = usize::from(parent.is_some());
        let mut chosen = None;
        let mut entered = None;
        ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).auto_shrink(false).show_rows(
            ui,
            22.0,
            self.entries.len() + extra,
            |ui, rows| {
                let named_entries =
                    self.entries.iter().map(|(path, is_folder)| (path.clone(), *is_folder, short_name(path)));
                for (path, is_folder, name) in parent.into_iter().chain(named_entries).skip(rows.start).take(rows.len())
                {
                    let item = ui.selectable_label(
                        name == self.typed,
                        format!("{}  {name}", if is_folder { icons::FOLDER } else { icons::FILE }),
                    );
                    match (item.clicked(), is_folder) {
                        (true, true) => entered = Some(path),
                        (true, false) if item.double_clicked() => chosen = Some(path),
                        (true, false) => self.typed = name,
                        (false, _) => {}
                    }
                }
            },
        );
        entered.inspect(|folder| self.enter(folder));
        chosen
    }
}

pub fn show(ui: &Ui, state: &mut State) {
    let Some(browser) = &mut state.browser else { return };
    let dialog =
        Modal::new(Id::unique("browser")).frame(egui::Frame::popup(ui.style()).inner_margin(16)).show(ui.ctx(), |ui| {
            ui.set_width(520.0);
            ui.heading(browser.purpose.title());
            note(ui, browser.folder.display().to_string());
            let mut chosen = browser.listing(ui);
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
            browser.problem.iter().for_each(|problem| drop(coloured_note(ui, problem, theme::WARNING)));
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
        state.browser = None;
    }
}
