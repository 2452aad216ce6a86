//! Writes a capture's folder within a limit of bytes, with equal contents stored once.

use std::collections::HashSet;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use crate::capture::Digest;
use crate::capture::index::{Record, VERSION};
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, short_name, write_private};
use crate::pipeline::confinement::CAPTURE_INDEX;

/// A file of this size is kept until the end, so that the last records fit on a full disk and within the limit.
const RESERVE: (&str, usize) = (".reserve", 16 << 10);
/// Only its user may read a program's memory.
const FILE_MODE: u32 = 0o600;
const FOLDER_MODE: u32 = 0o700;
const GONE: &str = "its folder was removed or moved while it was being written";

/// Why nothing more can be stored, in words.
pub struct Full(pub String);

pub struct Store {
    folder: PathBuf,
    /// It did not exist before.
    is_new: bool,
    index: File,
    index_identity: [u64; 2],
    index_bytes: u64,
    /// Where the index's last record begins.
    last_record_start: u64,
    stored: HashSet<Digest>,
    /// The names of all files but the index and the reserve.
    written: HashSet<String>,
    pub bytes: u64,
    most_bytes: u64,
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(FOLDER_MODE).create(folder)
}

fn identity(file: &fs::Metadata) -> [u64; 2] {
    [file.dev(), file.ino()]
}

impl Store {
    pub fn create(folder: &Path, program_name: String, most_bytes: u64) -> Result<Self> {
        let is_new = !folder.exists();
        create_private_folder(folder).in_file(folder)?;
        if folder.read_dir().in_file(folder)?.next().is_some() {
            return Err(Error::file(folder, "it is not empty; a capture needs a new or empty folder"));
        }
        let index = File::options().append(true).create_new(true).mode(FILE_MODE).open(folder.join(CAPTURE_INDEX));
        let index = index.in_file(folder)?;
        let mut store = Self {
            folder: folder.to_owned(),
            is_new,
            index_identity: identity(&index.metadata().in_file(folder)?),
            index,
            index_bytes: 0,
            last_record_start: 0,
            stored: HashSet::new(),
            written: HashSet::new(),
            bytes: 0,
            most_bytes,
        };
        let header = Record::Header { version: VERSION, command: vec![program_name] };
        match store.append(&header).and_then(|()| store.write(RESERVE.0, &[0xff; RESERVE.1])) {
            Ok(()) => Ok(store),
            Err(Full(cause)) => {
                store.remove();
                Err(Error::file(folder, cause))
            }
        }
    }

    /// Whether the folder still holds the index that is being written.
    fn is_in_place(&self) -> bool {
        self.folder.join(CAPTURE_INDEX).metadata().is_ok_and(|found| identity(&found) == self.index_identity)
    }

    /// Why the folder does not hold all that was written to it.
    pub fn damage(&self) -> Option<&'static str> {
        if !self.is_in_place() {
            return Some(GONE);
        }
        let has_lost_files = self.written.iter().any(|name| !self.folder.join(name).exists());
        has_lost_files.then_some("some of its files were removed while it was being written")
    }

    fn spend(&mut self, bytes: usize, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<(), Full> {
        if self.bytes + bytes as u64 > self.most_bytes {
            return Err(Full(format!("it has reached the limit of {} MB (--max-size)", self.most_bytes / MEGABYTE)));
        }
        // The index keeps this text, so it names no path.
        write(self).map_err(|error| match error {
            Error::File { cause, .. } => Full(format!("{}: {cause}", short_name(&self.folder))),
            other => Full(other.to_string()),
        })?;
        self.bytes += bytes as u64;
        Ok(())
    }

    pub fn append(&mut self, record: &Record) -> Result<(), Full> {
        let line = serde_json::to_string(record).expect("a record has only text and numbers") + "\n";
        self.spend(line.len(), |store| {
            // Half a line would spoil the next.
            let written = store.index.write_all(line.as_bytes());
            written.inspect_err(|_| drop(store.index.set_len(store.index_bytes))).in_file(CAPTURE_INDEX)
        })?;
        self.last_record_start = self.index_bytes;
        self.index_bytes += line.len() as u64;
        Ok(())
    }

    /// For an index that cannot grow. Its header stays.
    pub fn replace_last_record(&mut self, record: &Record) -> Result<(), Full> {
        if self.last_record_start > 0 && self.index.set_len(self.last_record_start).is_ok() {
            self.bytes -= self.index_bytes - self.last_record_start;
            self.index_bytes = self.last_record_start;
        }
        self.append(record)
    }

    /// Makes or replaces a file, whole or not at all.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Full> {
        if !self.is_in_place() {
            return Err(Full(GONE.to_owned()));
        }
        let path = self.folder.join(name);
        let replaced = path.metadata().map_or(0, |old| old.len());
        self.spend(bytes.len(), |_| {
            path.parent().map_or(Ok(()), create_private_folder).in_file(&path)?;
            write_private(&path, bytes)
        })?;
        self.bytes -= replaced;
        self.written.extend((name != RESERVE.0).then(|| name.to_owned()));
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
        if self.is_in_place() && fs::remove_file(self.folder.join(RESERVE.0)).is_ok() {
            self.bytes -= RESERVE.1 as u64;
        }
    }

    /// Leaves the folder as it was found. All that is in it is this store's.
    pub fn remove(&self) {
        if !self.is_in_place() {
            return;
        }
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
