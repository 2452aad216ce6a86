//! A file that another program is to read later, even if it has been renamed, removed or replaced by then.

use std::fs::{File, Metadata};
use std::path::{Path, PathBuf};

use crate::error::{Error, InFile, Result};

pub struct HeldFile {
    path: PathBuf,
    file: File,
    opened: Metadata,
}

impl HeldFile {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).in_file(path)?;
        Ok(Self { path: path.to_owned(), opened: file.metadata().in_file(path)?, file })
    }

    /// A name under which it can be read now, with the contents that it had when it was opened.
    pub fn present_name(&self) -> Result<PathBuf> {
        let is_held = |name: &Path| same_file::Handle::from_path(name).ok() == self.handle();
        let version = |found: &Metadata| (found.len(), found.modified().ok());
        let is_unchanged = self.file.metadata().is_ok_and(|now| version(&now) == version(&self.opened));
        let name = [Some(self.path.clone()), self.descriptor_name()].into_iter().flatten().find(|name| is_held(name));
        name.filter(|_| is_unchanged).ok_or_else(|| Error::file(&self.path, "it changed while it was being read"))
    }

    fn handle(&self) -> Option<same_file::Handle> {
        same_file::Handle::from_file(self.file.try_clone().ok()?).ok()
    }

    #[cfg(target_os = "linux")]
    fn descriptor_name(&self) -> Option<PathBuf> {
        Some(format!("/proc/{}/fd/{}", std::process::id(), std::os::fd::AsRawFd::as_raw_fd(&self.file)).into())
    }

    #[cfg(not(target_os = "linux"))]
    fn descriptor_name(&self) -> Option<PathBuf> {
        None
    }
}
