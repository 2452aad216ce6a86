//! Temporary folders. They may hold a program's memory, so only the user can open them, and the next run removes those
//! that a killed run has left.

use std::path::Path;

use tempfile::TempDir;

use super::short_name;
use super::unfinished::{self, Note};
use crate::error::{InFile, Result};

const PREFIX: &str = "clscope-scratch-";

/// Dropping it removes the folder.
#[derive(Debug)]
pub struct ScratchFolder {
    folder: TempDir,
    _note: Option<Note>,
}

impl ScratchFolder {
    pub fn new() -> Result<Self> {
        Self::new_in(&std::env::temp_dir())
    }

    pub fn new_in(parent: &Path) -> Result<Self> {
        remove_abandoned();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent).in_file(parent)?;
        Ok(Self { _note: Note::write(folder.path(), false), folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub(super) fn is_scratch(path: &Path) -> bool {
    short_name(path).starts_with(PREFIX)
}

pub(super) fn remove_abandoned() {
    for entry in unfinished::take_abandoned(is_scratch) {
        // The system may have cleared its temporary folder already.
        let _ = std::fs::remove_dir_all(entry.draft);
    }
}
