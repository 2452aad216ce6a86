//! The one way to a file that a command or the viewer makes. It never leads to a file that is being read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Draft, Pattern};
use crate::error::{Error, Result};

/// A name that has been checked, before any work is done.
#[derive(Clone, Debug, PartialEq)]
pub struct OutputPath {
    path: PathBuf,
    pattern: Option<Pattern>,
}

/// A path that is the same for all names of one file, whether or not the file exists yet.
fn resolve(path: &Path) -> PathBuf {
    let in_real_folder = || Some(path.with_file_name(".").canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path.to_owned())
}

/// An input itself, and the files of a folder or of a numbered name.
fn members(input: &Path) -> Vec<PathBuf> {
    match Pattern::of_missing(input) {
        Some(pattern) => pattern.files(input).into_values().collect(),
        None => {
            let entries = input.read_dir().into_iter().flatten().flatten();
            entries.map(|entry| entry.path()).chain([input.to_owned()]).collect()
        }
    }
}

impl OutputPath {
    /// One file, which may be none of the `inputs`.
    pub fn file(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        Self { path: path.to_owned(), pattern: None }.checked(inputs)
    }

    /// For a file that is written after long work, which a missing folder must not waste.
    pub fn prepared(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let output = Self::file(path, inputs)?;
        Draft::new(path).map(|_| output)
    }

    /// A file for each frame if the name has a number's mark, and otherwise one.
    pub fn series(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        Self { path: path.to_owned(), pattern: Pattern::find(path) }.checked(inputs)
    }

    fn checked(self, inputs: &[PathBuf]) -> Result<Self> {
        let path = &self.path;
        if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
            return Err(Error::file(path, "its folder does not exist"));
        }
        let names =
            self.pattern.as_ref().map_or(vec![path.clone()], |pattern| pattern.files(path).into_values().collect());
        if let Some(folder) = names.iter().find(|name| name.is_dir()) {
            return Err(Error::file(folder, "is a folder"));
        }
        // Writing to a device or a pipe replaces nothing.
        let replaced: HashSet<PathBuf> =
            names.iter().filter(|name| name.is_file() || !name.exists()).map(|name| resolve(name)).collect();
        let folder = resolve(&path.with_file_name("."));
        let is_numbered = |file: &Path| {
            self.pattern.as_ref().is_some_and(|pattern| pattern.number(file).is_some())
                && file.parent() == Some(&folder)
        };
        let mut files = inputs.iter().flat_map(|input| members(input)).map(|file| resolve(&file));
        if files.any(|file| replaced.contains(&file) || is_numbered(&file)) {
            return Err(Error::usage(format!(
                "{}: the output would replace the input, or another file that is in use; choose another name",
                path.display()
            )));
        }
        Ok(self)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_ref()
    }

    /// If this process is killed, the next run removes the draft, or keeps it if it `is_irreplaceable`.
    pub fn draft(&self, is_irreplaceable: bool) -> Result<Draft> {
        Draft::noted(&self.path, is_irreplaceable)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.draft(false)?.holding(bytes)?.publish()
    }
}
