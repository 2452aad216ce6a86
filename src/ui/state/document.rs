//! A kernel file that is open in the editor.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::compute::{MOST_SOURCE_BYTES, Source};
use crate::error::{InFile, Result};
use crate::files::{read_text, write_whole};

/// Unsaved ones are stored in this form, so its fields are only ever added to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub path: PathBuf,
    pub text: String,
    /// What the file held when it was last read or written.
    pub base: String,
    /// The file has changed since, and so has the text.
    #[serde(skip)]
    pub has_conflict: bool,
    /// It is one of clscope's own files, and can only be read.
    #[serde(skip)]
    pub is_built_in: bool,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self> {
        let built_in = path.to_str().and_then(Source::built_in_text).filter(|_| !path.exists());
        let text = built_in.map_or_else(|| read_text(path, MOST_SOURCE_BYTES), |text| Ok(text.to_owned()))?;
        let path = if built_in.is_some() { path.to_owned() } else { std::path::absolute(path).in_file(path)? };
        Ok(Self { path, base: text.clone(), text, has_conflict: false, is_built_in: built_in.is_some() })
    }

    pub fn is_unsaved(&self) -> bool {
        self.text != self.base
    }

    /// Follows the file, unless that would lose something.
    pub fn refresh(&mut self) {
        match read_text(&self.path, MOST_SOURCE_BYTES) {
            Ok(text) if !self.is_unsaved() || text == self.text => {
                self.text = text.clone();
                self.base = text;
                self.has_conflict = false;
            }
            Ok(text) => self.has_conflict = text != self.base,
            Err(_) => self.has_conflict = self.path.exists(),
        }
    }

    pub fn discard(&mut self) {
        self.text = self.base.clone();
        self.refresh();
    }

    /// Does nothing if the file has been changed elsewhere. It keeps the file's line endings and BOM.
    pub fn save(&mut self) -> Result<()> {
        self.refresh();
        if self.has_conflict || self.is_built_in || (!self.is_unsaved() && self.path.exists()) {
            return Ok(());
        }
        let old = std::fs::read(&self.path).unwrap_or_default();
        let text = if old.windows(2).any(|pair| pair == b"\r\n") {
            self.text.replace('\n', "\r\n")
        } else {
            self.text.clone()
        };
        write_whole(
            &self.path,
            format!("{}{text}", if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" }).as_bytes(),
        )?;
        self.base = self.text.clone();
        Ok(())
    }
}

/// Writes `text` under `name`, or under a numbered name if another text has that one.
pub fn write_new(folder: &Path, name: &Path, text: &str) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).in_file(folder)?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let mut paths = (1..).map(|number| {
        folder.join(if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") })
    });
    let path = paths
        .find(|path| !path.exists() || std::fs::read(path).is_ok_and(|found| found == text.as_bytes()))
        .expect("some name is free");
    write_whole(&path, text.as_bytes()).map(|()| path)
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_made_outside_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("k.cl");
        let read = |path: &Path| std::fs::read_to_string(path).unwrap();
        std::fs::write(&path, "\u{feff}one\r\n").unwrap();
        let mut document = Document::open(&path).unwrap();
        document.text += "two\n";
        document.save().unwrap();
        assert_eq!(read(&path), "\u{feff}one\r\ntwo\r\n");

        std::fs::write(&path, "theirs").unwrap();
        document.save().unwrap();
        assert_eq!((document.text.as_str(), read(&path).as_str()), ("theirs", "theirs"));
        document.text = "mine".to_owned();
        std::fs::write(&path, "theirs again").unwrap();
        document.save().unwrap();
        assert_eq!(
            (document.has_conflict, document.text.as_str(), read(&path).as_str()),
            (true, "mine", "theirs again")
        );
        assert_eq!(write_new(folder.path(), &path, "mine").unwrap(), folder.path().join("k-2.cl"));
    }
}
