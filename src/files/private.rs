//! The files that clscope keeps for itself. Only its user may read them, since they name the user's files and hold
//! their kernels.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Draft;
use crate::error::{InFile, Result};

/// Where settings and notes for the next run are kept.
pub fn state_folder() -> PathBuf {
    dirs::state_dir().or_else(dirs::data_local_dir).unwrap_or_else(std::env::temp_dir).join("clscope")
}

#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// On Windows, a user's application data is private already.
#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

/// Makes the folder if need be, and closes it to other users if it was open to them.
pub fn make_private_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).and_then(|()| set_mode(folder, 0o700)).in_file(folder)
}

/// Like [`write_whole`](super::write_whole), for a file that stays private even if it is moved.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = Draft::new(path)?;
    if draft.is_file() {
        // A file system that has no permissions may refuse this.
        let _ = set_mode(draft.path(), 0o600);
    }
    draft.holding(bytes)?.publish()
}
