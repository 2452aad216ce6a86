//! Keeps the settings on disk as they change, so that an unclean exit loses none.
//!
//! Each running viewer has a folder of its own, and holds a lock in it. A folder that no one holds is what a crash left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::chain::Setup;
use crate::error::{Error, InFile, Result};

/// A drag changes something on every frame, and is saved only this often.
const DELAY: Duration = Duration::from_millis(300);
const PRESET: &str = "settings.toml";
const RUNNING: &str = "running-";

pub struct Autosave {
    /// This viewer's folder, and its lock.
    own: Result<(PathBuf, File)>,
    saved: Setup,
    pub due: Option<Instant>,
}

/// What the viewer before this one left.
#[derive(Default)]
pub struct Leftovers {
    pub setup: Option<Setup>,
    pub was_unclean: bool,
}

fn root() -> Result<PathBuf> {
    let folder = dirs::state_dir()
        .or_else(dirs::data_local_dir)
        .ok_or_else(|| Error::system("there is no home folder to keep settings in"))?;
    Ok(folder.join("clscope"))
}

/// Makes a viewer's folder the last one. Paths in it are relative, so it stays at the same depth.
fn retire(folder: &Path) -> bool {
    let (last, has_settings) = (folder.with_file_name("last"), folder.join(PRESET).exists());
    let _ = fs::remove_dir_all(if has_settings { &last } else { folder });
    has_settings && fs::rename(folder, last).is_ok()
}

fn claim(root: &Path) -> Result<(PathBuf, File)> {
    fs::create_dir_all(root).in_file(root)?;
    let folder = tempfile::Builder::new().prefix(RUNNING).tempdir_in(root).in_file(root)?.keep();
    let lock = File::create(folder.join("lock")).in_file(&folder)?;
    lock.lock().in_file(&folder).map(|()| (folder, lock))
}

impl Autosave {
    pub fn start(setup: &Setup) -> (Self, Leftovers) {
        root().map_or_else(
            |error| (Self { own: Err(error), saved: setup.clone(), due: None }, Leftovers::default()),
            |root| Self::start_in(&root, setup),
        )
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
        let was_unclean = abandoned.iter().filter(|folder| retire(folder)).count() > 0;
        let leftovers = Leftovers { setup: Setup::load(&root.join("last").join(PRESET)).ok(), was_unclean };
        (Self { own: claim(root), saved: setup.clone(), due: None }, leftovers)
    }

    /// Call it after anything may have changed, and when it is `due`.
    pub fn update(&mut self, setup: &Setup) -> Result<()> {
        if *setup == self.saved {
            self.due = None;
        } else if *self.due.get_or_insert_with(|| Instant::now() + DELAY) <= Instant::now() {
            return self.save(setup);
        }
        Ok(())
    }

    fn save(&mut self, setup: &Setup) -> Result<()> {
        (self.saved, self.due) = (setup.clone(), None);
        setup.save(&self.own.as_ref().map_err(Error::clone)?.0.join(PRESET))
    }

    pub fn close(mut self, setup: &Setup) {
        // The window has gone, and the user chose to leave.
        if *setup != self.saved {
            let _ = self.save(setup);
        }
        if let Ok((folder, lock)) = self.own {
            drop(lock);
            retire(&folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Origin, catalogue};

    #[test]
    fn a_crash_is_told_from_a_viewer_that_still_runs_and_from_a_clean_exit() {
        let (root, mut setup) = (tempfile::tempdir().unwrap(), Setup::new(Origin::demo()));
        let start = || Autosave::start_in(root.path(), &Setup::new(Origin::demo()));
        let found = |Leftovers { setup, was_unclean }| (setup.map(|setup| setup.to_command_line()), was_unclean);
        let (mut first, _) = start();
        setup.add(catalogue::parse("median:size=7").unwrap()).unwrap();
        first.save(&setup).unwrap();
        assert_eq!(found(start().1), (None, false));
        drop(first);
        let (second, leftovers) = start();
        assert_eq!(found(leftovers), (Some("clscope demo -f median:size=7".to_owned()), true));
        setup.stages.clear();
        setup.input.mirror = true;
        second.close(&setup);
        assert_eq!(found(start().1), (Some("clscope demo --mirror".to_owned()), false));
    }
}
