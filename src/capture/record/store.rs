//! Writes a capture's folder within a limit of bytes, with equal contents stored once.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::capture::Digest;
use crate::capture::index::{Record, VERSION};
use crate::error::{Error, InFile, Result};
use crate::files::MEGABYTE;
use crate::kernel::confinement::CAPTURE_INDEX;

/// A file of this size is kept until the end, so that the last records fit on a full disk and within the limit.
const RESERVE: (&str, usize) = (".reserve", 16 << 10);

/// Why nothing more can be stored, in words.
pub struct Full(pub String);

pub struct Store {
    folder: PathBuf,
    /// It did not exist before.
    is_new: bool,
    index: File,
    index_bytes: u64,
    stored: HashSet<Digest>,
    pub bytes: u64,
    most_bytes: u64,
}

impl Store {
    pub fn create(folder: &Path, command: Vec<String>, most_bytes: u64) -> Result<Self> {
        let is_new = !folder.exists();
        fs::create_dir_all(folder).in_file(folder)?;
        if folder.read_dir().in_file(folder)?.next().is_some() {
            return Err(Error::file(folder, "it is not empty; a capture needs a new or empty folder"));
        }
        let index = File::options().append(true).create_new(true).open(folder.join(CAPTURE_INDEX)).in_file(folder)?;
        let mut store = Self {
            folder: folder.to_owned(),
            is_new,
            index,
            index_bytes: 0,
            stored: HashSet::new(),
            bytes: 0,
            most_bytes,
        };
        let header = Record::Header { version: VERSION, command };
        match store.append(&header).and_then(|()| store.write(RESERVE.0, &[0xff; RESERVE.1])) {
            Ok(()) => Ok(store),
            Err(Full(cause)) => {
                store.remove();
                Err(Error::file(folder, cause))
            }
        }
    }

    fn spend(&mut self, bytes: usize, write: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<(), Full> {
        if self.bytes + bytes as u64 > self.most_bytes {
            return Err(Full(format!("it has reached the limit of {} MB (--max-size)", self.most_bytes / MEGABYTE)));
        }
        write(self).map_err(|cause| Full(Error::file(&self.folder, cause).to_string()))?;
        self.bytes += bytes as u64;
        Ok(())
    }

    pub fn append(&mut self, record: &Record) -> Result<(), Full> {
        let line = serde_json::to_string(record).expect("a record has only text and numbers") + "\n";
        self.spend(line.len(), |store| {
            // Half a line would spoil the next.
            store.index.write_all(line.as_bytes()).inspect_err(|_| drop(store.index.set_len(store.index_bytes)))
        })?;
        self.index_bytes += line.len() as u64;
        Ok(())
    }

    /// Makes or replaces a file, whole or not at all.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Full> {
        let path = self.folder.join(name);
        let replaced = path.metadata().map_or(0, |old| old.len());
        self.spend(bytes.len(), |_| {
            let draft = path.with_added_extension("part");
            let write = || {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(&draft, bytes)?;
                fs::rename(&draft, &path)
            };
            write().inspect_err(|_| drop(fs::remove_file(&draft)))
        })?;
        self.bytes -= replaced;
        Ok(())
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<Digest, Full> {
        let digest = Digest::of(bytes);
        if !self.stored.contains(&digest) {
            self.write(&digest.path(), bytes)?;
            self.stored.insert(digest.clone());
        }
        Ok(digest)
    }

    pub fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        fs::read(self.folder.join(digest.path())).ok()
    }

    pub fn release_reserve(&mut self) {
        if fs::remove_file(self.folder.join(RESERVE.0)).is_ok() {
            self.bytes -= RESERVE.1 as u64;
        }
    }

    /// Leaves the folder as it was found. All that is in it is this store's.
    pub fn remove(&self) {
        for name in ["data", "programs", "launches"] {
            let _ = fs::remove_dir_all(self.folder.join(name));
        }
        for name in [CAPTURE_INDEX, RESERVE.0] {
            let _ = fs::remove_file(self.folder.join(name));
        }
        if self.is_new {
            let _ = fs::remove_dir(&self.folder);
        }
    }
}
