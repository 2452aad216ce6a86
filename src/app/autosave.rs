//! Keeps the settings and unsaved text on disk as they change, so that an unclean exit loses nothing.
//!
//! Each running viewer has a folder of its own, and holds a lock in it. A folder that no one holds is what a crash left.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::chain::Setup;
use crate::error::{Error, InFile, Result};
use crate::files::write_whole;
use crate::ui::Document;

/// A drag changes something on every frame, and is saved only this often.
const DELAY: Duration = Duration::from_millis(300);
const PRESET: &str = "settings.toml";
const DRAFTS: &str = "drafts.json";
const WITNESS: &str = "kernels";
const RUNNING: &str = "running-";

#[derive(Serialize, Deserialize)]
struct Drafts {
    version: u32,
    documents: Vec<Document>,
}

/// A file that names the user's kernels while they run, and is empty otherwise.
pub struct Witness(File);

impl Witness {
    /// Failing to write only loses the blame.
    pub fn note<'a>(&mut self, kernels: impl Iterator<Item = &'a Path>) {
        let names: String =
            kernels.filter_map(|path| Some(format!("{}\0", std::path::absolute(path).ok()?.display()))).collect();
        let _ = self.0.set_len(0).and_then(|()| self.0.rewind()).and_then(|()| self.0.write_all(names.as_bytes()));
    }
}

pub struct Autosave {
    /// This viewer's folder, and its lock.
    own: Result<(PathBuf, File)>,
    setup: Setup,
    drafts: Vec<Document>,
    pub due: Option<Instant>,
}

/// What the viewers before this one left.
#[derive(Default)]
pub struct Leftovers {
    pub setup: Option<Setup>,
    pub was_unclean: bool,
    pub drafts: Vec<Document>,
    /// The kernels that were running at a crash.
    pub suspects: Vec<PathBuf>,
}

/// Makes a viewer's folder the last one. Paths in it are relative, so it stays at the same depth.
fn retire(folder: &Path) -> bool {
    let last = folder.with_file_name("last");
    let has_settings = folder.join(PRESET).exists();
    let _ = fs::remove_dir_all(if has_settings { &last } else { folder });
    has_settings && fs::rename(folder, last).is_ok()
}

fn claim(root: &Path) -> Result<(PathBuf, File)> {
    fs::create_dir_all(root).in_file(root)?;
    let folder = tempfile::Builder::new().prefix(RUNNING).tempdir_in(root).in_file(root)?.keep();
    let lock = File::create(folder.join("lock")).in_file(&folder)?;
    lock.lock().in_file(&folder).map(|()| (folder, lock))
}

fn unsaved(documents: &[Document]) -> impl Iterator<Item = &Document> {
    documents.iter().filter(|document| document.is_unsaved())
}

impl Autosave {
    pub fn start(setup: &Setup) -> (Self, Leftovers) {
        let root = dirs::state_dir().or_else(dirs::data_local_dir).unwrap_or_else(std::env::temp_dir);
        Self::start_in(&root.join("clscope"), setup)
    }

    fn start_in(root: &Path, setup: &Setup) -> (Self, Leftovers) {
        let folders = root
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(RUNNING));
        let is_abandoned = |folder: &PathBuf| File::open(folder.join("lock")).is_ok_and(|lock| lock.try_lock().is_ok());
        let mut abandoned: Vec<PathBuf> = folders.map(|entry| entry.path()).filter(is_abandoned).collect();
        abandoned.sort_by_key(|folder| folder.join(PRESET).metadata().and_then(|found| found.modified()).ok());
        let mut own = Self { own: claim(root), setup: setup.clone(), drafts: Vec::new(), due: None };
        let mut left = Leftovers::default();
        for folder in &abandoned {
            let drafts =
                fs::read(folder.join(DRAFTS)).ok().and_then(|bytes| serde_json::from_slice::<Drafts>(&bytes).ok());
            left.drafts.extend(drafts.into_iter().flat_map(|drafts| drafts.documents));
            left.suspects.extend(
                fs::read_to_string(folder.join(WITNESS)).unwrap_or_default().split_terminator('\0').map(PathBuf::from),
            );
        }
        // The old drafts go only once this viewer has them on disk.
        if own.save(setup, &left.drafts).is_ok() {
            left.was_unclean = abandoned.iter().filter(|folder| retire(folder)).count() > 0;
        }
        left.setup = Setup::load(&root.join("last").join(PRESET)).ok();
        (own, left)
    }

    pub fn witness(&self) -> Option<Witness> {
        File::create(self.own.as_ref().ok()?.0.join(WITNESS)).ok().map(Witness)
    }

    /// Call it after anything may have changed, and when it is `due`.
    pub fn update(&mut self, setup: &Setup, documents: &[Document]) -> Result<()> {
        if *setup == self.setup && unsaved(documents).eq(&self.drafts) {
            self.due = None;
        } else if *self.due.get_or_insert_with(|| Instant::now() + DELAY) <= Instant::now() {
            return self.save(setup, documents);
        }
        Ok(())
    }

    pub fn save(&mut self, setup: &Setup, documents: &[Document]) -> Result<()> {
        let old_setup = std::mem::replace(&mut self.setup, setup.clone());
        let old_drafts = std::mem::replace(&mut self.drafts, unsaved(documents).cloned().collect());
        self.due = None;
        let folder = &self.own.as_ref().map_err(Error::clone)?.0;
        if self.drafts != old_drafts {
            let drafts = serde_json::to_vec(&Drafts { version: 1, documents: self.drafts.clone() }).in_file(folder)?;
            write_whole(&folder.join(DRAFTS), &drafts)?;
        }
        if *setup == old_setup { Ok(()) } else { setup.save(&folder.join(PRESET)) }
    }

    pub fn close(mut self, setup: &Setup, documents: &[Document]) {
        // The window has gone, so there is nowhere to report a failure.
        let _ = self.save(setup, documents);
        let Ok((folder, lock)) = self.own else { return };
        // Unsaved text stays in a folder like a crashed viewer's, which the next one takes in.
        if let Some(root) = folder.parent().filter(|_| !self.drafts.is_empty())
            && claim(root)
                .and_then(|(other, _lock)| fs::rename(folder.join(DRAFTS), other.join(DRAFTS)).in_file(root))
                .is_err()
        {
            return;
        }
        drop(lock);
        retire(&folder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Origin, catalogue};

    #[test]
    fn a_crash_is_told_from_a_viewer_that_still_runs_and_from_a_clean_exit() {
        let root = tempfile::tempdir().unwrap();
        let mut setup = Setup::new(Origin::demo());
        let start = || Autosave::start_in(root.path(), &Setup::new(Origin::demo()));
        let found = |left: Leftovers| {
            (
                left.setup.map(|setup| setup.to_command_line()).unwrap_or_default(),
                left.was_unclean,
                left.drafts,
                left.suspects,
            )
        };
        let drafts =
            vec![Document { path: "/k.cl".into(), text: "new".into(), base: "old".into(), has_conflict: false }];
        let (mut first, _) = start();
        setup.add(catalogue::parse("median:size=7").unwrap()).unwrap();
        first.save(&setup, &drafts).unwrap();
        first.witness().unwrap().note([Path::new("/k.cl")].into_iter());
        assert_eq!(found(start().1), (String::new(), false, vec![], vec![]));
        drop(first);
        let (second, leftovers) = start();
        assert_eq!(
            found(leftovers),
            ("clscope demo -f median:size=7".to_owned(), true, drafts.clone(), vec!["/k.cl".into()])
        );
        setup.stages.clear();
        setup.input.mirror = true;
        second.close(&setup, &drafts);
        assert_eq!(found(start().1), ("clscope demo --mirror".to_owned(), false, drafts, vec![]));
    }
}
