//! The state of the built-in file dialog.

use std::path::{Path, PathBuf};

use super::Purpose;
use crate::error::Error;
use crate::files::{extension, short_name};

#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub name: String,
    pub is_folder: bool,
}

pub struct Browser {
    pub purpose: Purpose,
    pub folder: PathBuf,
    /// The folder's entries, with folders first.
    pub entries: Vec<Entry>,
    /// A name in the folder, or a whole path.
    pub typed: String,
    pub problem: Option<String>,
    /// The file that the user has been warned will be replaced.
    warned: Option<PathBuf>,
    pub is_new: bool,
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

    pub fn enter(&mut self, folder: &Path) {
        let listing = match folder.read_dir() {
            Ok(listing) => listing.flatten().map(|entry| entry.path()),
            Err(cause) => return self.problem = Some(Error::file(folder, cause).to_string()),
        };
        let wanted = self.purpose.extensions();
        let entries = listing.map(|path| Entry { name: short_name(&path), is_folder: path.is_dir(), path });
        let suits =
            |entry: &Entry| entry.is_folder || wanted.is_empty() || wanted.contains(&extension(&entry.path).as_str());
        self.entries = entries.filter(|entry| !entry.name.starts_with('.')).filter(suits).collect();
        self.entries
            .sort_by(|a, b| b.is_folder.cmp(&a.is_folder).then_with(|| natord::compare_ignore_case(&a.name, &b.name)));
        self.folder = folder.to_owned();
        self.problem = None;
    }

    /// Returns the path if the dialog can close with it.
    pub fn choose(&mut self, path: PathBuf) -> Option<PathBuf> {
        let is_saving = self.purpose.suggested_name().is_some();
        if path.is_dir() && !self.purpose.takes_folder() {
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
}
