//! Writes a capture's folder within a limit of bytes, with equal contents stored once.

use std::collections::{HashMap, HashSet};
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::memory::Contents;
use crate::capture::Digest;
use crate::capture::events::EVENTS_FILE;
use crate::capture::index::{Record, VERSION};
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, planes, short_name, write_private};
use crate::pipeline::confinement::CAPTURE_INDEX;

/// A file of this size is kept until the end, so that the last records fit on a full disk and within the limit.
const RESERVE: (&str, usize) = (".reserve", 32 << 10);
/// Only its user may read a program's memory.
const FILE_MODE: u32 = 0o600;
const FOLDER_MODE: u32 = 0o700;
/// A smaller file takes one block of a disk anyway.
const LEAST_COMPRESSED_BYTES: usize = 4096;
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
    /// With the names of their files.
    stored: HashMap<Digest, String>,
    compresses: bool,
    /// The files that no record names yet, with their sizes.
    uncommitted: Vec<(String, u64)>,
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
    pub fn create(folder: &Path, program_name: String, most_bytes: u64, compresses: bool) -> Result<Self> {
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
            stored: HashMap::new(),
            compresses,
            uncommitted: Vec::new(),
            written: HashSet::new(),
            bytes: 0,
            most_bytes,
        };
        let header = Record::Header { version: VERSION, command: vec![program_name] };
        match store.append(&header).and_then(|()| store.write(RESERVE.0, &[0xff; RESERVE.1])) {
            Ok(()) => Ok(Self { uncommitted: Vec::new(), ..store }),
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
        // Listing the two large folders is much faster than asking for each file.
        let list = |folder: &'static str| {
            let entries = self.folder.join(folder).read_dir().into_iter().flatten().flatten();
            entries.map(move |entry| format!("{folder}/{}", entry.file_name().display()))
        };
        let listed: HashSet<String> = list("data").chain(list("launches")).collect();
        let has_lost_files = self.written.difference(&listed).any(|name| !self.folder.join(name).exists());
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
        if !self.written.contains(name) {
            self.extend(name, bytes)?;
            self.uncommitted.push((name.to_owned(), bytes.len() as u64));
            return Ok(());
        }
        let path = self.folder.join(name);
        let replaced = path.metadata().map_or(0, |old| old.len());
        self.spend(bytes.len(), |_| write_private(&path, bytes))?;
        self.bytes -= replaced;
        Ok(())
    }

    /// Adds all of the bytes to a file, or none. A new file needs no draft, since no record names it yet.
    pub fn extend(&mut self, name: &str, bytes: &[u8]) -> Result<(), Full> {
        let (path, is_new) = (self.folder.join(name), !self.written.contains(name));
        self.spend(bytes.len(), |store| {
            let open = || File::options().append(true).create(true).mode(FILE_MODE).open(&path);
            let opened = open();
            if (opened.is_err() || !is_new) && !store.is_in_place() {
                return Err(Error::system(GONE));
            }
            let opened = opened.or_else(|_| path.parent().map_or(Ok(()), create_private_folder).and_then(|()| open()));
            let mut file = opened.in_file(&path)?;
            let length = if is_new { 0 } else { file.metadata().in_file(&path)?.len() };
            let undo = |file: &File| if is_new { fs::remove_file(&path) } else { file.set_len(length) };
            file.write_all(bytes).inspect_err(|_| drop(undo(&file))).in_file(&path)
        })?;
        self.written.extend((name != RESERVE.0).then(|| name.to_owned()));
        Ok(())
    }

    /// Gives the name of its file.
    pub fn put(&mut self, contents: &Contents) -> Result<String, Full> {
        self.put_as(contents, self.compresses && contents.len() >= LEAST_COMPRESSED_BYTES)
    }

    pub fn put_text(&mut self, text: &str) -> Result<Digest, Full> {
        let contents = Contents::from(text.as_bytes().to_vec());
        self.put_as(&contents, false).map(|_| contents.digest().clone())
    }

    fn put_as(&mut self, contents: &Contents, compresses: bool) -> Result<String, Full> {
        let digest = contents.digest();
        if !self.stored.contains_key(digest) {
            let compressed =
                compresses.then(|| planes::compress(contents)).filter(|bytes| bytes.len() < contents.len());
            let name = digest.path(compressed.is_some());
            self.write(&name, compressed.as_deref().unwrap_or(contents))?;
            self.stored.insert(digest.clone(), name);
        }
        Ok(self.stored[digest].clone())
    }

    pub fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        planes::read(&self.folder.join(self.stored.get(digest)?), crate::capture::wire::LARGEST_MEMORY).ok()
    }

    /// The files so far are named by records, and stay.
    pub fn commit(&mut self) {
        self.uncommitted.clear();
    }

    /// Removes the files since the last commit.
    pub fn roll_back(&mut self) {
        for (name, bytes) in std::mem::take(&mut self.uncommitted) {
            let _ = fs::remove_file(self.folder.join(&name));
            self.bytes -= bytes;
            self.written.remove(&name);
            self.stored.retain(|_, stored| *stored != name);
        }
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
        for name in [CAPTURE_INDEX, EVENTS_FILE, RESERVE.0] {
            let _ = fs::remove_file(self.folder.join(name));
        }
        if self.is_new {
            let _ = fs::remove_dir(&self.folder);
        }
    }
}
