//! Writes an export's folder, and replaces nothing but an earlier export that is as it was written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Files, OUTPUT_FILE};
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, read_text, write_whole};

/// The checksum and the path of each file that was exported, as `sha256sum` writes them.
const MANIFEST: &str = ".clscope-export";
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
    /// Changes nothing. It fails if writing there could lose anything, such as one of the `sources`.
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
            sources.iter().find(|source| source.canonicalize().is_ok_and(|own| own.starts_with(&real)))
        {
            return Err(folder.refusal(source, "which the export is made from"));
        }
        let manifest = path.join(MANIFEST);
        let text = if manifest.is_file() { read_text(&manifest, MEGABYTE)? } else { String::new() };
        let checksums = text.lines().filter_map(|line| line.split_once("  ")).map(|(sum, name)| (Path::new(name), sum));
        folder.collect(Path::new(""), &checksums.collect())?;
        Ok(folder)
    }

    fn refusal(&self, file: &Path, reason: &str) -> Error {
        Error::file(&self.path, format!("it holds {}, {reason}; choose a new or empty folder", file.display()))
    }

    /// Only what is found in the folder can be removed, whatever the manifest names.
    fn collect(&mut self, inner: &Path, checksums: &BTreeMap<&Path, &str>) -> Result<()> {
        let is_one_of = |name: &Path, known: &[&str]| !checksums.is_empty() && known.iter().any(|own| name == *own);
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
                None if kind.is_file() && is_one_of(&name, &[OUTPUT_FILE, MANIFEST]) => self.earlier.push(path),
                None if is_one_of(&name, &BUILD_PRODUCTS) => {}
                None if kind.is_dir() && checksums.keys().any(|file| file.starts_with(&name)) => {
                    self.collect(&name, checksums)?
                }
                None => return Err(self.refusal(&name, "which is not part of an export")),
            }
        }
        Ok(())
    }

    pub fn write(self, files: &Files) -> Result<()> {
        let manifest = self.path.join(MANIFEST);
        for file in self.earlier.iter().filter(|file| **file != manifest) {
            fs::remove_file(file).in_file(file)?;
            if let Some(inner) = file.parent().filter(|inner| *inner != self.path) {
                // It fails until the last file has gone.
                let _ = fs::remove_dir(inner);
            }
        }
        // The manifest comes first, so that an export that is cut short can be repeated.
        let lines: String = files.iter().map(|(name, bytes)| format!("{}  {name}\n", checksum(bytes))).collect();
        fs::create_dir_all(&self.path).in_file(&self.path)?;
        write_whole(&manifest, lines.as_bytes())?;
        for (name, bytes) in files {
            let path = self.path.join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all).in_file(&path)?;
            write_whole(&path, bytes)?;
        }
        Ok(())
    }
}
