//! Built programs on disk, and what is known of them. Losing them costs only time, so no failure here is reported.
//!
//! A file begins with a checksum. A program's then has a line of JSON with the kernels' parameters, and the driver's binary.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::parameter::KernelParameters;
use crate::files::{make_private_folder, write_private};

/// Part of each file's checksum, so that files in another format are passed over.
const FORMAT: &[u8] = b"clscope program 3";
const MOST_FILES: usize = 2000;

/// Each has a folder and a limit of its own.
#[derive(Clone, Copy, Debug)]
pub enum Shelf {
    Programs,
    /// What has been found out about a source, by Clang or by a build that is not launched.
    Analyses,
    /// The sources behind the binaries that other programs cache.
    Sources,
}

fn folder(shelf: Shelf) -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("clscope").join(format!("{shelf:?}").to_lowercase()))
}

/// A name for whatever is made from exactly these `parts`.
pub fn key(parts: &[&str]) -> String {
    let digest = parts.iter().fold(Sha256::new(), |digest, part| digest.chain_update(part).chain_update([0]));
    format!("{:x}", digest.finalize())
}

fn checksum(contents: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(FORMAT).chain_update(contents).finalize().into()
}

pub(super) struct CachedProgram {
    pub parameters: KernelParameters,
    pub binary: Vec<u8>,
}

pub(super) fn load(key: &str) -> Option<CachedProgram> {
    let contents = read(Shelf::Programs, key)?;
    let (json, binary) = contents.split_at(contents.iter().position(|byte| *byte == b'\n')? + 1);
    Some(CachedProgram { parameters: serde_json::from_slice(json).ok()?, binary: binary.to_vec() })
}

pub(super) fn store(key: &str, parameters: &KernelParameters, binary: &[u8]) -> Option<()> {
    write(Shelf::Programs, key, &[&serde_json::to_vec(parameters).ok()?[..], b"\n", binary].concat())
}

pub fn load_text(shelf: Shelf, key: &str) -> Option<String> {
    String::from_utf8(read(shelf, key)?).ok()
}

pub fn store_text(shelf: Shelf, key: &str, text: &str) -> Option<()> {
    write(shelf, key, text.as_bytes())
}

/// Tells one build of a program from another.
pub fn version_of(program: &Path) -> String {
    format!("{:?}", program.metadata().ok().map(|file| (file.len(), file.modified().ok())))
}

/// What `make` gave when this build of clscope was last asked for something that depends on exactly these `parts`.
pub fn remembered<T: Serialize + DeserializeOwned, E>(
    parts: &[&str],
    make: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    let key = key(&[&[&version_of(&std::env::current_exe().unwrap_or_default())[..]], parts].concat());
    if let Some(known) = read(Shelf::Analyses, &key).and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
        return Ok(known);
    }
    make().inspect(|made| drop(postcard::to_stdvec(made).map(|bytes| write(Shelf::Analyses, &key, &bytes))))
}

fn read(shelf: Shelf, key: &str) -> Option<Vec<u8>> {
    let file = fs::read(folder(shelf)?.join(key)).ok()?;
    // Drivers crash on a damaged binary rather than refuse it.
    let (_, contents) = file.split_first_chunk().filter(|(stated, contents)| **stated == checksum(contents))?;
    Some(contents.to_vec())
}

fn write(shelf: Shelf, key: &str, contents: &[u8]) -> Option<()> {
    let folder = folder(shelf)?;
    make_private_folder(&folder).ok()?;
    write_private(&folder.join(key), &[&checksum(contents)[..], contents].concat()).ok()?;
    let mut files: Vec<_> = folder.read_dir().ok()?.flatten().collect();
    if files.len() > MOST_FILES {
        files.sort_by_cached_key(|file| file.metadata().and_then(|found| found.modified()).ok());
        files[..MOST_FILES / 2].iter().try_for_each(|file| fs::remove_file(file.path())).ok()?;
    }
    Some(())
}
