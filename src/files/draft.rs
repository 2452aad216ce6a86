//! A file under a temporary name, which takes its real one when whole and is removed otherwise.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::short_name;
use super::unfinished::Note;
use crate::error::{Error, InFile, Result};

/// The mark in a draft's name, as in `clip.unfinished-Ab12Cd.mp4`.
pub(super) const MARK: &str = ".unfinished-";
/// Leaves room for the mark in a name of 255 bytes.
const LONGEST_PART: usize = 100;

pub struct Draft {
    target: PathBuf,
    /// The file that is being written. `None` for a pipe or a device, which must be written to and never replaced.
    temporary: Option<TempPath>,
    _note: Option<Note>,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self> {
        // Writing through a link keeps the link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).in_file(path)?;
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(found) if found.is_dir() => return Err(Error::file(path, "is a folder")),
            Some(found) if !found.is_file() => return Ok(Self { target, temporary: None, _note: None }),
            _ => {}
        }
        let folder = target.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| Error::file(path, "its folder does not exist"))?;
        let name = short_name(&target);
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let [stem, extension] = [stem, extension].map(|part| &part[..part.floor_char_boundary(LONGEST_PART)]);
        let create = |name: &Path| File::create_new(name);
        let file = tempfile::Builder::new()
            .prefix(&format!("{stem}{MARK}"))
            .suffix(extension)
            .make_in(folder, create)
            .in_file(path)?;
        if let Some(found) = existing {
            file.as_file().set_permissions(found.permissions()).in_file(path)?;
        }
        Ok(Self { target, temporary: Some(file.into_temp_path()), _note: None })
    }

    /// A draft of an output, with a note by which the next run finds it if this process is killed.
    pub(super) fn noted(path: &Path, is_irreplaceable: bool) -> Result<Self> {
        let draft = Self::new(path)?;
        Ok(Self { _note: draft.temporary.as_ref().and_then(|file| Note::write(file, is_irreplaceable)), ..draft })
    }

    pub fn has_temporary_name(path: &Path) -> bool {
        short_name(path).contains(MARK)
    }

    /// Where to write.
    pub fn path(&self) -> &Path {
        self.temporary.as_deref().unwrap_or(&self.target)
    }

    /// Whether what is written can be read again.
    pub fn is_file(&self) -> bool {
        self.temporary.is_some()
    }

    pub fn open(&self) -> Result<File> {
        File::create(self.path()).in_file(&self.target)
    }

    pub fn publish(self) -> Result<()> {
        self.temporary
            .map_or(Ok(()), |file| file.persist(&self.target).map_err(|failure| failure.error))
            .in_file(&self.target)
    }

    pub fn holding(self, bytes: &[u8]) -> Result<Self> {
        self.open()?.write_all(bytes).in_file(&self.target)?;
        Ok(self)
    }

    /// Publishes the draft, unless the writing `stopped` early. A part never replaces a file, and the error says where
    /// it is.
    pub fn finish(self, stopped: Option<Error>) -> Result<()> {
        let Some(cause) = stopped else { return self.publish() };
        let Some(file) = self.temporary else { return Err(cause) };
        match file.persist_noclobber(&self.target) {
            Ok(()) => Err(kept_in(cause, &self.target)),
            Err(refused) => Err(Self { temporary: Some(refused.path), ..self }.keep_unfinished(cause)),
        }
    }

    /// Keeps the draft under its temporary name, and adds that name to the `cause`.
    pub fn keep_unfinished(self, cause: Error) -> Error {
        let Some(mut file) = self.temporary else { return cause };
        file.disable_cleanup(true);
        kept_in(cause, &file)
    }
}

pub(super) fn kept_in(cause: Error, part: &Path) -> Error {
    let cause = cause.to_string();
    Error::System(format!("{}. What was recorded until then is in {}", cause.trim_end_matches('.'), part.display()))
}
