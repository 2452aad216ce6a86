//! Notes of the outputs that are being written, and of the temporary folders. Each note is locked, so one that is not
//! was left by a run that was killed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::{Draft, MEGABYTE, make_private_folder, scratch, state_folder};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    version: u32,
    pub draft: PathBuf,
    is_irreplaceable: bool,
}

fn folder() -> PathBuf {
    state_folder().join("unfinished")
}

/// The note of one draft. Dropping it removes its file.
#[derive(Debug)]
pub(super) struct Note {
    _file: NamedTempFile,
}

impl Note {
    /// Without a note the draft still has a name that tells what it is, so a failure is not reported.
    pub fn write(draft: &Path, is_irreplaceable: bool) -> Option<Self> {
        make_private_folder(&state_folder()).and_then(|()| make_private_folder(&folder())).ok()?;
        let file = NamedTempFile::new_in(folder()).ok()?;
        file.as_file().lock().ok()?;
        let entry = serde_json::to_vec(&Entry { version: VERSION, draft: draft.to_owned(), is_irreplaceable }).ok()?;
        std::io::Write::write_all(&mut file.as_file(), &entry).ok()?;
        Some(Self { _file: file })
    }
}

/// Removes the notes that killed runs left for the paths that `is_wanted` accepts, and returns what they said.
pub(super) fn take_abandoned(is_wanted: fn(&Path) -> bool) -> impl Iterator<Item = Entry> {
    let take = move |note: PathBuf| {
        let file = File::open(&note).ok()?;
        file.try_lock().ok()?;
        let entry = serde_json::from_reader(&file).ok().filter(|entry: &Entry| entry.version == VERSION)?;
        drop(file);
        (is_wanted(&entry.draft) && fs::remove_file(note).is_ok()).then_some(entry)
    };
    folder().read_dir().into_iter().flatten().flatten().filter_map(move |file| take(file.path()))
}

/// Removes the temporary folders and the drafts that killed runs left, except those that cannot be made again. Returns
/// a message for each draft, once.
pub fn settle() -> Vec<String> {
    scratch::remove_abandoned();
    let settle_one = |entry: Entry| {
        let found = entry.draft.metadata().ok().filter(|_| Draft::has_temporary_name(&entry.draft))?;
        // The draft of numbered pictures is a folder.
        let bytes = match entry.draft.read_dir() {
            Ok(frames) => frames.flatten().filter_map(|frame| Some(frame.metadata().ok()?.len())).sum(),
            Err(_) => found.len(),
        };
        let name = format!("{} ({:.1} MB)", entry.draft.display(), bytes as f64 / MEGABYTE as f64);
        if entry.is_irreplaceable && bytes > 0 {
            return Some(format!("an earlier run ended abruptly; its recording, as far as it got, is {name}"));
        }
        let removed = if found.is_dir() { fs::remove_dir_all(&entry.draft) } else { fs::remove_file(&entry.draft) };
        removed.ok().map(|()| format!("an earlier run ended abruptly; removed its unfinished {name}"))
    };
    take_abandoned(|path| !scratch::is_scratch(path)).filter_map(settle_one).collect()
}
