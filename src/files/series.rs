//! An output of one file a frame. Like a video, it replaces an earlier one whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use tempfile::TempDir;

use super::draft::{MARK, kept_in};
use super::unfinished::Note;
use super::{Draft, OutputPath, Pattern};
use crate::error::{Error, InFile, Result};

enum Files {
    /// The name has no number, so each frame takes the place of the one before.
    Last(Mutex<Option<Draft>>),
    /// No earlier frames are in the way, so each can be used as soon as it is written.
    InPlace(Pattern),
    /// The frames wait in a folder until they are all there.
    Staged { pattern: Pattern, folder: TempDir, _note: Option<Note> },
}

/// The output's files. Several threads may write to them at once.
pub struct Series {
    output: OutputPath,
    files: Files,
}

fn new_folder_beside(path: &Path, prefix: &str) -> Result<TempDir> {
    let parent = path.with_file_name(".").canonicalize().in_file(path)?;
    tempfile::Builder::new().prefix(prefix).tempdir_in(parent).in_file(path)
}

impl Series {
    pub fn begin(output: &OutputPath, is_irreplaceable: bool) -> Result<Self> {
        let files = match output.pattern().cloned() {
            None => Files::Last(Mutex::default()),
            Some(pattern) if pattern.files(output.path()).is_empty() => Files::InPlace(pattern),
            Some(pattern) => {
                let folder = new_folder_beside(output.path(), &format!("frames{MARK}"))?;
                Files::Staged { pattern, _note: Note::write(folder.path(), is_irreplaceable), folder }
            }
        };
        Ok(Self { output: output.clone(), files })
    }

    pub fn write(&self, number: u64, bytes: &[u8]) -> Result<()> {
        let path = match &self.files {
            Files::Last(last) => {
                *last.lock() = Some(self.output.draft(false)?.holding(bytes)?);
                return Ok(());
            }
            Files::InPlace(pattern) => self.output.path().with_file_name(pattern.name(number)),
            Files::Staged { pattern, folder, .. } => folder.path().join(pattern.name(number)),
        };
        Draft::noted(&path, false)?.holding(bytes)?.publish()
    }

    /// Like [`Draft::finish`], and returns a note that says where the frames of a longer, earlier series have gone.
    pub fn finish(self, stopped: Option<Error>) -> Result<Option<String>> {
        match (self.files, stopped) {
            (Files::Last(last), stopped) => match last.into_inner() {
                Some(draft) => draft.finish(stopped).map(|()| None),
                None => stopped.map_or(Ok(None), Err),
            },
            (Files::Staged { folder, .. }, Some(cause)) => Err(kept_in(cause, &folder.keep())),
            (Files::Staged { pattern, folder, .. }, None) => publish(&pattern, folder, self.output.path()),
            (Files::InPlace(_), stopped) => stopped.map_or(Ok(None), Err),
        }
    }
}

fn publish(pattern: &Pattern, staging: TempDir, path: &Path) -> Result<Option<String>> {
    let frames = pattern.files(&staging.path().join(pattern.name(0)));
    let mut earlier = pattern.files(path);
    for (number, frame) in frames {
        let name = path.with_file_name(pattern.name(number));
        if let Some(replaced) = earlier.remove(&number).and_then(|file| file.metadata().ok()) {
            fs::set_permissions(&frame, replaced.permissions()).in_file(&name)?;
        }
        fs::rename(frame, &name).in_file(&name)?;
    }
    if earlier.is_empty() {
        return Ok(None);
    }
    // The later files would pass for part of this series. They may not be frames at all, so they are not removed.
    let aside: PathBuf = new_folder_beside(path, "earlier-frames-")?.keep();
    for (&number, file) in &earlier {
        fs::rename(file, aside.join(pattern.name(number))).in_file(file)?;
    }
    Ok(Some(format!("{} earlier files with higher numbers were moved to {}", earlier.len(), aside.display())))
}
