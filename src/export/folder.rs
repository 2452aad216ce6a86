//! Writes an export's folder, and replaces nothing but an earlier export that is as it was written.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::Export;
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, MEGABYTE, read_text};

/// The checksum and the path of each file that was exported, as `sha256sum` writes them.
const MANIFEST: &str = ".clscope-export";
/// Begins a comment of the manifest that names a file which the host program writes.
const RESULT_MARK: &str = "# writes ";
/// The file that every host program writes, whether or not its manifest says so.
const OUTPUT_FILE: &str = "output.npy";
/// What building and running an export adds to it. They are left alone.
const BUILD_PRODUCTS: [&str; 4] = ["main", "__pycache__", "target", "Cargo.lock"];

pub struct Folder {
    path: PathBuf,
    /// The files of an earlier export.
    earlier: Vec<PathBuf>,
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

impl Folder {
    /// Checks the folder without changing it. Fails if writing there could lose anything, such as one of the `sources`.
    pub fn check(path: &Path, sources: &[PathBuf]) -> Result<Self> {
        let mut folder = Self { path: path.to_owned(), earlier: Vec::new() };
        if !path.try_exists().in_file(path)? {
            return Ok(folder);
        }
        if !path.is_dir() {
            return Err(Error::file(path, "it is not a folder"));
        }
        let real = path.canonicalize().in_file(path)?;
        if let Some(source) =
            sources.iter().find(|source| source.canonicalize().is_ok_and(|canonical| canonical.starts_with(&real)))
        {
            return Err(folder.refusal(source, "which the export is made from"));
        }
        let manifest = path.join(MANIFEST);
        let text = if manifest.is_file() { read_text(&manifest, MEGABYTE)? } else { String::new() };
        let checksums = text.lines().filter_map(|line| line.split_once("  ")).map(|(sum, name)| (Path::new(name), sum));
        let results = text.lines().filter_map(|line| line.strip_prefix(RESULT_MARK));
        let replaceable: Vec<&str> = results.chain([OUTPUT_FILE, MANIFEST]).collect();
        folder.collect(Path::new(""), &checksums.collect(), &replaceable)?;
        Ok(folder)
    }

    fn refusal(&self, file: &Path, reason: &str) -> Error {
        Error::file(&self.path, format!("it holds {}, {reason}; choose a new or empty folder", file.display()))
    }

    /// Only what is found in the folder can be removed, whatever the manifest names.
    fn collect(&mut self, inner: &Path, checksums: &BTreeMap<&Path, &str>, replaceable: &[&str]) -> Result<()> {
        let is_one_of = |name: &Path, known: &[&str]| !checksums.is_empty() && known.iter().any(|entry| name == *entry);
        for entry in self.path.join(inner).read_dir().in_file(&self.path)? {
            let entry = entry.in_file(&self.path)?;
            let name = inner.join(entry.file_name());
            let path = entry.path();
            let kind = entry.file_type().in_file(&path)?;
            match checksums.get(name.as_path()) {
                Some(sum) if kind.is_file() && checksum(&fs::read(&path).in_file(&path)?) == *sum => {
                    self.earlier.push(path)
                }
                Some(_) => return Err(self.refusal(&name, "which has been changed since it was exported")),
                None if kind.is_file() && is_one_of(&name, replaceable) => self.earlier.push(path),
                // The draft of an export that was killed must not block the next one.
                None if Draft::has_temporary_name(&name) => {}
                None if is_one_of(&name, &BUILD_PRODUCTS) => {}
                None if kind.is_dir() && checksums.keys().any(|file| file.starts_with(&name)) => {
                    self.collect(&name, checksums, replaceable)?
                }
                None => return Err(self.refusal(&name, "which is not part of an export")),
            }
        }
        Ok(())
    }

    /// Every file is written in full before any is replaced, so a failure leaves an earlier export as it was.
    pub fn write(self, export: &Export) -> Result<()> {
        let checksums = export.files.iter().map(|(name, bytes)| format!("{}  {name}\n", checksum(bytes)));
        let manifest: String =
            checksums.chain(export.results.iter().map(|name| format!("{RESULT_MARK}{name}\n"))).collect();
        let files = export.files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
        let files: Vec<(PathBuf, &[u8])> =
            files.chain([(MANIFEST, manifest.as_bytes())]).map(|(name, bytes)| (self.path.join(name), bytes)).collect();

        let mut new_folders: Vec<&Path> = files.iter().filter_map(|(path, _)| path.parent()).collect();
        new_folders.retain(|folder| !folder.exists());
        new_folders.sort();
        let drafts: Result<Vec<Draft>> = files.iter().map(|(path, bytes)| draft(path, bytes)).collect();
        if drafts.is_err() {
            for folder in new_folders.iter().rev() {
                let _ = fs::remove_dir(folder);
            }
        }
        drafts?.into_iter().try_for_each(Draft::publish)?;

        for stale in self.earlier.iter().filter(|earlier| files.iter().all(|(path, _)| path != *earlier)) {
            fs::remove_file(stale).in_file(stale)?;
            if let Some(inner) = stale.parent().filter(|inner| *inner != self.path) {
                // Removing the folder fails until its last file has gone.
                let _ = fs::remove_dir(inner);
            }
        }
        Ok(())
    }
}

fn draft(path: &Path, bytes: &[u8]) -> Result<Draft> {
    path.parent().map_or(Ok(()), fs::create_dir_all).in_file(path)?;
    let draft = Draft::new(path)?;
    let mut file = draft.open()?;
    // Some file systems report a full disk only when they store the data.
    file.write_all(bytes).and_then(|()| file.sync_data()).in_file(path)?;
    Ok(draft)
}
