//! The files whose kernels stand in for a program's, as they were last read.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::capture::record::Built;
use crate::capture::wire::Header;
use crate::error::{Error, Result};
use crate::files::{Unsaved, read_text, short_name};
use crate::lang::{MOST_SOURCE_BYTES, Source, signatures};
use crate::live::edit::original_of;

type Stamps = Vec<Option<(SystemTime, u64)>>;

#[derive(Clone, PartialEq)]
pub struct Replacement {
    pub path: PathBuf,
    pub text: String,
    /// The files that it includes from beside itself, with their texts.
    headers: Vec<(PathBuf, String)>,
    pub kernels: Vec<String>,
    /// If it is a copy of a program's text: that text.
    pub original: Option<String>,
}

impl Replacement {
    pub fn read(path: &Path, unsaved: &Unsaved) -> Result<Self> {
        let source = Source::join(&[path.to_owned()], &[], unsaved)?;
        let read = |file: &PathBuf| Ok((file.clone(), unsaved.read_text(file, MOST_SOURCE_BYTES)?));
        let original = Some(original_of(path)).filter(|file| file.exists());
        Ok(Self {
            original: original.map(|file| read_text(&file, MOST_SOURCE_BYTES)).transpose()?,
            path: path.to_owned(),
            text: unsaved.read_text(path, MOST_SOURCE_BYTES)?,
            headers: source.files_on_disk().skip(1).map(read).collect::<Result<_>>()?,
            kernels: signatures(&source.text).into_iter().map(|found| found.name).collect(),
        })
    }

    /// The same for a file that has changed. A slip may hide its kernels, and the compiler must then say what is wrong.
    pub fn read_again(&self, unsaved: &Unsaved) -> Result<Self> {
        let new = Self::read(&self.path, unsaved)?;
        Ok(if new.kernels.is_empty() { Self { kernels: self.kernels.clone(), ..new } } else { new })
    }

    pub fn stands_in_for(&self, kernel: &str, program: Option<&Built>) -> bool {
        if self.original.as_ref().is_some_and(|text| !program.is_some_and(|program| program.has_text(text))) {
            return false;
        }
        let has = |name: &str| self.kernels.iter().any(|known| known == name);
        // A macro may make a kernel's name, and both texts then have the macro's.
        let is_made_by_macro =
            |written: Vec<String>| written.iter().all(|name| name != kernel) && written.iter().any(|name| has(name));
        has(kernel) || program.is_some_and(|program| is_made_by_macro(program.kernels()))
    }

    pub fn headers(&self) -> Vec<Header> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let header = |(path, text): &(PathBuf, String)| Header {
            name: path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned(),
            source: text.clone().into(),
        };
        self.headers.iter().map(header).collect()
    }

    /// The file of a header, by its name in a program's sources.
    pub fn header_path(&self, name: &str) -> Option<&PathBuf> {
        self.headers.iter().map(|(path, _)| path).find(|path| short_name(path) == name)
    }

    fn stamps(&self) -> Stamps {
        let stamp = |path: &PathBuf| path.metadata().ok().and_then(|found| Some((found.modified().ok()?, found.len())));
        self.headers.iter().map(|(path, _)| path).chain([&self.path]).map(stamp).collect()
    }
}

/// Notices when a replacement's files have been saved.
#[derive(Default)]
struct SaveWatcher {
    read: Stamps,
    seen: Stamps,
}

impl SaveWatcher {
    /// An editor's save is several changes, so the files must have stayed as they are since the last call.
    fn is_due(&mut self, replacement: &Replacement) -> bool {
        let now = replacement.stamps();
        let is_settled = std::mem::replace(&mut self.seen, now.clone()) == now;
        is_settled && std::mem::replace(&mut self.read, now.clone()) != now
    }
}

#[derive(Default)]
pub struct Replacements(Vec<(Arc<Replacement>, SaveWatcher)>);

impl Replacements {
    pub fn files(&self) -> impl Iterator<Item = &Arc<Replacement>> {
        self.0.iter().map(|(file, _)| file)
    }

    /// A file that cannot be read gives an error, and stays as it was last read.
    pub fn read(&mut self, paths: &[PathBuf], unsaved: &Unsaved) -> Vec<Error> {
        let (mut old, mut errors) = (std::mem::take(&mut self.0), Vec::new());
        for path in paths {
            let known = old.iter().position(|(file, _)| file.path == *path).map(|at| old.remove(at));
            match known.as_ref().map_or_else(|| Replacement::read(path, unsaved), |(file, _)| file.read_again(unsaved))
            {
                Ok(file) => self.0.push((file.into(), known.map(|(_, watcher)| watcher).unwrap_or_default())),
                Err(error) => {
                    errors.push(error);
                    self.0.extend(known);
                }
            }
        }
        errors
    }

    pub fn were_saved(&mut self) -> bool {
        self.0.iter_mut().fold(false, |is_due, (file, watcher)| watcher.is_due(file) | is_due)
    }
}
