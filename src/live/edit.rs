//! A kernel's text as its program gave it, and the user's copy of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{InFile, Result};
use crate::files::write_whole;
use crate::lang::signatures;

#[derive(Clone, Default, PartialEq)]
pub struct KernelSource {
    pub kernel: String,
    /// The text that defines it.
    pub text: String,
    /// By the names that its `#include` lines give.
    pub headers: BTreeMap<String, String>,
    /// The files and folders in which the program may have found them.
    pub places: Vec<PathBuf>,
}

/// Where the text that a copy was made from is kept. Another program may have a different kernel of the same name.
pub fn original_of(copy: &Path) -> PathBuf {
    copy.with_added_extension("replaces")
}

impl KernelSource {
    /// Of the copy of its text.
    pub fn file_name(&self) -> String {
        let name = format!("{}.cl", self.kernel);
        if self.headers.contains_key(&name) { format!("{}-kernel.cl", self.kernel) } else { name }
    }

    /// Each text with the name of its copy.
    pub fn files(&self) -> impl Iterator<Item = (String, &String)> {
        let headers = self.headers.iter().map(|(name, text)| (name.clone(), text));
        std::iter::once((self.file_name(), &self.text)).chain(headers)
    }

    /// The line on which the kernel begins.
    pub fn line(&self) -> Option<usize> {
        signatures(&self.text).iter().find(|found| found.name == self.kernel).map(|found| found.line)
    }

    /// Copies it into a folder of its own in `parent`, and gives its file. An earlier copy that has been edited stays.
    /// The copy stands in only for programs that have the `original` text.
    pub fn copy_to(&self, parent: &Path, original: &str) -> Result<PathBuf> {
        let name = |number| if number == 1 { self.kernel.clone() } else { format!("{}-{number}", self.kernel) };
        let is_unedited = |folder: &PathBuf| {
            self.files().all(|(name, text)| fs::read(folder.join(name)).is_ok_and(|found| found == text.as_bytes()))
        };
        let mut folders = (1..).map(|number| parent.join(name(number)));
        let folder = folders.find(|folder| !folder.exists() || is_unedited(folder)).expect("some name is free");
        let copy = self.write_to(&folder)?;
        write_whole(&original_of(&copy), original.as_bytes())?;
        Ok(copy)
    }

    /// Writes its files into a folder, and gives the one with the kernel.
    pub fn write_to(&self, folder: &Path) -> Result<PathBuf> {
        fs::create_dir_all(folder).in_file(folder)?;
        self.files().try_for_each(|(name, text)| write_whole(&folder.join(name), text.as_bytes()))?;
        Ok(folder.join(self.file_name()))
    }
}
