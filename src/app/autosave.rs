//! Keeps the settings and unsaved text on disk as they change, so that an unclean exit loses nothing.
//!
//! Each running viewer has a folder of its own, and holds a lock in it. A folder that no one holds is what a crash left.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::chain::Setup;
use crate::editor::{Document, Draft};
use crate::error::{Error, InFile, Result};
use crate::files::{make_private_folder, short_name, state_folder, write_private};

/// A drag changes something on every frame, and is saved only this often.
const DELAY: Duration = Duration::from_millis(300);
/// A filter can learn on every frame, and what it has learnt is much longer than the settings.
const LEARNING_DELAY: Duration = Duration::from_secs(2);
const PRESET: &str = "settings.toml";
const DRAFTS: &str = "drafts.json";
const RUNNING: &str = "running-";

#[derive(Serialize, Deserialize)]
struct Drafts {
    version: u32,
    documents: Vec<Draft>,
}

struct LockedFolder {
    path: PathBuf,
    lock: File,
}

pub struct Autosave {
    folder: Result<LockedFolder>,
    /// What is on disk.
    setup: Setup,
    learning_revision: u64,
    /// Each unsaved document's file, and the state of its text.
    drafts: Vec<(PathBuf, u64)>,
    /// Long drafts would delay a key, so another thread writes them.
    writing: Option<JoinHandle<Result<()>>>,
    pub due: Option<Instant>,
}

/// What the viewers before this one left.
#[derive(Default)]
pub struct Leftovers {
    pub setup: Option<Setup>,
    pub was_unclean: bool,
    pub drafts: Vec<Draft>,
    /// What could not be read, and where it now is.
    pub damaged: Vec<String>,
}

/// Makes a viewer's folder the last one. Paths in it are relative, so it stays at the same depth.
fn retire(folder: &Path) -> bool {
    let last = folder.with_file_name("last");
    let has_settings = folder.join(PRESET).exists();
    let _ = fs::remove_dir_all(if has_settings { &last } else { folder });
    has_settings && fs::rename(folder, last).is_ok()
}

fn claim(root: &Path) -> Result<LockedFolder> {
    make_private_folder(root)?;
    let folder = tempfile::Builder::new().prefix(RUNNING).tempdir_in(root).in_file(root)?.keep();
    let lock = File::create(folder.join("lock")).in_file(&folder)?;
    lock.lock().in_file(&folder).map(|()| LockedFolder { path: folder, lock })
}

fn unsaved(documents: &[Document]) -> impl Iterator<Item = &Document> {
    documents.iter().filter(|document| document.is_unsaved())
}

fn states(documents: &[Document]) -> Vec<(PathBuf, u64)> {
    unsaved(documents).map(|document| (document.path.clone(), document.buffer.state())).collect()
}

fn write_drafts(folder: &Path, documents: Vec<Draft>) -> Result<()> {
    write_private(&folder.join(DRAFTS), &serde_json::to_vec(&Drafts { version: 1, documents }).in_file(folder)?)
}

/// Moves a file that cannot be read out of a folder that is about to be removed, and says where to.
fn set_aside(file: &Path, root: &Path, cause: &str) -> io::Result<String> {
    let name = format!("-{}", short_name(file));
    let aside = tempfile::Builder::new().prefix("damaged-").suffix(&name).tempfile_in(root)?.into_temp_path();
    fs::rename(file, &aside)?;
    Ok(format!("{cause}. The file has been set aside as {}", aside.keep()?.display()))
}

fn read_drafts(file: &Path) -> Result<Vec<Draft>, String> {
    let bytes = match fs::read(file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.map_err(|cause| cause.to_string())?,
    };
    match serde_json::from_slice(&bytes).map_err(|cause| cause.to_string())? {
        Drafts { version: 1, documents } => Ok(documents),
        Drafts { version, .. } => Err(format!("its format version is {version}")),
    }
}

impl Autosave {
    pub fn start(setup: &Setup) -> (Self, Leftovers) {
        Self::start_in(&state_folder(), setup)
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
        let mut autosave = Self {
            folder: claim(root),
            setup: setup.clone(),
            learning_revision: setup.learning_revision(),
            drafts: Vec::new(),
            writing: None,
            due: None,
        };
        let mut left = Leftovers::default();
        // A folder whose damaged file cannot be moved stays as it is.
        abandoned.retain(|folder| match read_drafts(&folder.join(DRAFTS)) {
            Ok(drafts) => {
                left.drafts.extend(drafts);
                true
            }
            Err(cause) => {
                let cause = format!("The unsaved text of an earlier run cannot be read: {cause}");
                set_aside(&folder.join(DRAFTS), root, &cause).map(|said| left.damaged.push(said)).is_ok()
            }
        });
        // The old drafts go only once this viewer has them on disk.
        autosave.drafts = left.drafts.iter().map(|draft| (draft.path.clone(), u64::MAX)).collect();
        if autosave
            .folder
            .as_ref()
            .is_ok_and(|folder| left.drafts.is_empty() || write_drafts(&folder.path, left.drafts.clone()).is_ok())
        {
            left.was_unclean = abandoned.iter().filter(|folder| retire(folder)).count() > 0;
        }
        let settings = root.join("last").join(PRESET);
        left.setup = Setup::load(&settings).ok();
        if fs::read(&settings).is_ok_and(|bytes| toml::from_slice::<toml::Table>(&bytes).is_err()) {
            left.damaged.extend(set_aside(&settings, root, "The last settings cannot be read"));
        }
        (autosave, left)
    }

    /// Call it after anything may have changed, and when it is `due`.
    pub fn update(&mut self, setup: &Setup, documents: &[Document]) -> Result<()> {
        let has_changed = *setup != self.setup || states(documents) != self.drafts;
        if !has_changed && setup.learning_revision() == self.learning_revision {
            self.due = None;
            return Ok(());
        }
        let now = Instant::now();
        let due = now + if has_changed { DELAY } else { LEARNING_DELAY };
        let due = *self.due.insert(self.due.map_or(due, |earlier| earlier.min(due)));
        if due <= now && self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            self.due = Some(now + DELAY);
        } else if due <= now {
            return self.start_saving(setup, documents);
        }
        Ok(())
    }

    pub fn save(&mut self, setup: &Setup, documents: &[Document]) -> Result<()> {
        self.start_saving(setup, documents).and(self.finish_writing())
    }

    fn finish_writing(&mut self) -> Result<()> {
        self.writing.take().and_then(|writing| writing.join().ok()).unwrap_or(Ok(()))
    }

    /// It also reports a failure to write the drafts before.
    fn start_saving(&mut self, setup: &Setup, documents: &[Document]) -> Result<()> {
        let written = self.finish_writing();
        let revision = setup.learning_revision();
        let has_learnt = std::mem::replace(&mut self.learning_revision, revision) != revision;
        let old_setup = std::mem::replace(&mut self.setup, setup.clone());
        let old_drafts = std::mem::replace(&mut self.drafts, states(documents));
        self.due = None;
        let folder = &self.folder.as_ref().map_err(Error::clone)?.path;
        if self.drafts != old_drafts {
            let (folder, drafts): (_, Vec<_>) = (folder.clone(), unsaved(documents).map(Document::draft).collect());
            self.writing = Some(std::thread::spawn(move || {
                write_drafts(&folder, drafts.into_iter().map(|draft| draft()).collect())
            }));
        }
        if has_learnt || *setup != old_setup {
            let path = folder.join(PRESET);
            write_private(&path, setup.to_preset(&path)?.as_bytes())?;
        }
        written
    }

    pub fn close(mut self, setup: &Setup, documents: &[Document]) {
        // The window has gone, so there is nowhere to report a failure.
        let _ = self.save(setup, documents);
        let Ok(LockedFolder { path: folder, lock }) = self.folder else { return };
        // Unsaved text stays in a folder like a crashed viewer's, which the next one takes in.
        if let Some(root) = folder.parent().filter(|_| !self.drafts.is_empty())
            && claim(root)
                .and_then(|other| fs::rename(folder.join(DRAFTS), other.path.join(DRAFTS)).in_file(root))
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
    use crate::catalogue;
    use crate::chain::Origin;
    use crate::params::LearntState;

    #[test]
    fn a_crash_is_told_from_a_viewer_that_still_runs_and_from_a_clean_exit() {
        let root = tempfile::tempdir().unwrap();
        let mut setup = Setup::new(Origin::demo());
        let start = || Autosave::start_in(root.path(), &Setup::new(Origin::demo()));
        let found = |left: Leftovers| {
            (left.setup.map(|setup| setup.to_command_line()).unwrap_or_default(), left.was_unclean, left.drafts)
        };
        let drafts = vec![Draft { path: "/k.cl".into(), text: "new".into(), base: "old".into() }];
        let documents = [Document::restore(drafts[0].clone())];
        let (mut first, _) = start();
        setup.add(catalogue::parse("median:size=7").unwrap()).unwrap();
        first.save(&setup, &documents).unwrap();
        assert_eq!(found(start().1), (String::new(), false, vec![]));
        drop(first);
        let (second, leftovers) = start();
        assert_eq!(found(leftovers), ("clscope demo -f median:size=7".to_owned(), true, drafts.clone()));
        setup.stages.clear();
        setup.input.mirror = true;
        second.close(&setup, &documents);
        assert_eq!(found(start().1), ("clscope demo --mirror".to_owned(), false, drafts));
    }

    #[test]
    fn damaged_files_are_set_aside_whole_and_named() {
        let root = tempfile::tempdir().unwrap();
        let folder = claim(root.path()).unwrap().path;
        let texts = [r#"{"version":1,"documents":[{"path":"/k.cl","text":"precious"#, "version = [1"];
        fs::write(folder.join(DRAFTS), texts[0]).unwrap();
        fs::write(folder.join(PRESET), texts[1]).unwrap();
        let start = || Autosave::start_in(root.path(), &Setup::new(Origin::demo())).1.damaged;
        let kept = |said: &String| fs::read_to_string(said.rsplit_once("aside as ").unwrap().1).unwrap();
        assert_eq!(start().iter().map(kept).collect::<Vec<_>>(), texts);
        assert!(start().is_empty());
    }

    #[test]
    fn what_is_learnt_is_saved_without_a_change_of_settings() {
        let root = tempfile::tempdir().unwrap();
        let mut setup = Setup::new(Origin::demo());
        let settings = &setup.add(catalogue::parse("ferns:box=1:2:30:40").unwrap()).unwrap().settings;
        let learnt: LearntState = settings.values().read("learnt").unwrap();
        let (mut autosave, _) = Autosave::start_in(root.path(), &setup);
        autosave.update(&setup, &[]).unwrap();
        assert_eq!(autosave.due, None);

        learnt.set("examples");
        autosave.update(&setup, &[]).unwrap();
        assert!(autosave.due.replace(Instant::now()).is_some());
        autosave.update(&setup, &[]).unwrap();
        drop(autosave);
        let restored = Autosave::start_in(root.path(), &Setup::new(Origin::demo())).1.setup.unwrap();
        assert_eq!(restored.stages[0].settings.values().read::<LearntState>("learnt").unwrap().to_text(), "examples");
    }
}
