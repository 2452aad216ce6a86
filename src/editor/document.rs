//! A file that is open in the editor. Saving it changes no byte that was not edited.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::highlight::LexState;
use super::{Buffer, Version};
use crate::error::{InFile, Result};
use crate::files::{extension, plain_text, read_text, write_whole};
use crate::lang::{MOST_SOURCE_BYTES, Source};

const BOM: &str = "\u{feff}";
const NOT_UTF8: &str = "It is not UTF-8, so saving would change its other characters. Convert it to edit it here.";

/// Unsaved text is stored in this form, so its fields are only ever added to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub path: PathBuf,
    pub text: String,
    /// What the file held when it was last read or written.
    pub base: String,
}

pub struct Document {
    pub path: PathBuf,
    pub buffer: Buffer,
    /// What the file held when it was last read or written.
    saved: Version,
    /// What the stages are made from: the saved text, or one that runs without having been saved.
    pub running: Version,
    has_bom: bool,
    /// Whether both the file and the text have changed since the last read or write.
    pub has_conflict: bool,
    /// Whether it is one of clscope's files, which can only be read.
    pub is_built_in: bool,
    is_utf8: bool,
}

struct OnDisk {
    text: String,
    has_bom: bool,
    is_utf8: bool,
}

fn read(path: &Path) -> Result<OnDisk> {
    let readable = read_text(path, MOST_SOURCE_BYTES)?;
    Ok(match String::from_utf8(std::fs::read(path).in_file(path)?) {
        Ok(text) => OnDisk {
            has_bom: text.starts_with(BOM),
            text: text.strip_prefix(BOM).unwrap_or(&text).to_owned(),
            is_utf8: true,
        },
        Err(_) => OnDisk { text: readable, has_bom: false, is_utf8: false },
    })
}

impl Document {
    fn new(path: PathBuf, OnDisk { text, has_bom, is_utf8 }: OnDisk) -> Self {
        let mut buffer =
            Buffer::new(&text, if extension(&path) == "toml" { LexState::LaunchFile } else { LexState::Code });
        buffer.is_read_only = !is_utf8;
        let (saved, running) = (buffer.version(), buffer.version());
        Self { path, buffer, saved, running, has_bom, has_conflict: false, is_built_in: false, is_utf8 }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let Some(text) = path.to_str().and_then(Source::built_in_text).filter(|_| !path.exists()) else {
            return Ok(Self::new(std::path::absolute(path).in_file(path)?, read(path)?));
        };
        let mut document = Self::new(path.to_owned(), OnDisk { text: text.to_owned(), has_bom: false, is_utf8: true });
        (document.is_built_in, document.buffer.is_read_only) = (true, true);
        Ok(document)
    }

    pub fn restore(Draft { path, mut text, mut base }: Draft) -> Self {
        // The first release's drafts have line feeds, whatever their files have.
        if let Some(file) = read(&path).ok().filter(|file| file.text != base && plain_text(&file.text) == base) {
            text = if file.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text };
            base = file.text;
        }
        let mut document = Self::new(path, OnDisk { text: base, has_bom: false, is_utf8: true });
        document.buffer.set_text(&text);
        document.refresh();
        document
    }

    /// A function that makes the draft. It does the slow conversion to a string, and any thread may call it.
    pub fn draft(&self) -> impl FnOnce() -> Draft + Send + use<> {
        let (path, text, base) = (self.path.clone(), self.buffer.text().clone(), self.saved.text.clone());
        move || Draft { path, text: text.to_string(), base: base.to_string() }
    }

    pub fn is_unsaved(&self) -> bool {
        self.buffer.state() != self.saved.state
    }

    /// Whether the stages are made from the text as it is now.
    pub fn is_running(&self) -> bool {
        self.buffer.state() == self.running.state
    }

    pub fn runs_unsaved(&self) -> bool {
        self.running.state != self.saved.state
    }

    pub fn why_read_only(&self) -> Option<&'static str> {
        if self.is_built_in {
            Some("It is built in, so it can only be read.")
        } else {
            (!self.is_utf8).then_some(NOT_UTF8)
        }
    }

    fn mark_saved(&mut self) {
        self.buffer.end_undo_step();
        (self.saved, self.running) = (self.buffer.version(), self.buffer.version());
        self.has_conflict = false;
    }

    /// Reloads the file if it has changed, unless that would lose edits.
    pub fn refresh(&mut self) {
        let file = match read(&self.path) {
            _ if self.is_built_in => return,
            Ok(file) => file,
            Err(_) => return self.has_conflict = self.path.exists(),
        };
        (self.has_bom, self.is_utf8) = (file.has_bom, file.is_utf8);
        if !self.is_unsaved() || *self.buffer.text() == file.text {
            self.buffer.set_text(&file.text);
            self.mark_saved();
        } else {
            self.has_conflict = self.saved.text != file.text || !file.is_utf8;
        }
        self.buffer.is_read_only = !file.is_utf8;
    }

    /// Goes back to the saved text. This can be undone.
    pub fn discard(&mut self) {
        self.buffer.set_text(&self.saved.text.to_string());
        self.mark_saved();
        self.refresh();
    }

    /// Does nothing if the file has been changed elsewhere.
    pub fn save(&mut self) -> Result<()> {
        self.refresh();
        if self.has_conflict || self.buffer.is_read_only || (!self.is_unsaved() && self.path.exists()) {
            return Ok(());
        }
        write_whole(&self.path, self.contents().as_bytes())?;
        self.mark_saved();
        Ok(())
    }

    /// The text as it would be saved.
    pub fn contents(&self) -> String {
        format!("{}{}", if self.has_bom { BOM } else { "" }, self.buffer.text())
    }
}
