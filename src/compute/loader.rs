//! Gets programs for a caller that may or may not wait for the compiler.

use std::cell::RefCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Program, ProgramKey, Queue};
use crate::error::{Error, Result};
use crate::lang::Source;

pub type BuildResult<T> = Result<T, BuildError>;

#[derive(Debug)]
pub enum BuildError {
    /// A non-blocking loader was asked for a program that has not been compiled yet.
    WouldBlock,
    Failed(Error),
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct ProgramLoader<'a> {
    pub queue: &'a Queue,
    is_blocking: bool,
    /// Each with the main file that it was asked for by.
    loaded: RefCell<Vec<(ProgramKey, Option<PathBuf>, Program)>>,
}

impl<'a> ProgramLoader<'a> {
    /// Does `work` with a loader that compiles whatever it is asked for.
    pub fn blocking<T>(queue: &'a Queue, work: impl FnOnce(&Self) -> BuildResult<T>) -> Result<T> {
        work(&Self { queue, is_blocking: true, loaded: RefCell::default() }).map_err(|error| match error {
            BuildError::Failed(error) => error,
            BuildError::WouldBlock => Error::internal("a blocking build did not wait"),
        })
    }

    /// It gives only the programs that the context has already built.
    pub fn non_blocking(queue: &'a Queue) -> Self {
        Self { queue, is_blocking: false, loaded: RefCell::default() }
    }

    pub fn is_blocking(&self) -> bool {
        self.is_blocking
    }

    pub fn load(&self, source: &Source) -> BuildResult<Program> {
        let key = self.queue.context.key(source);
        self.load_with_key(&key, source).inspect(|program| {
            self.loaded.borrow_mut().push((key.clone(), source.files.first().cloned(), program.clone()))
        })
    }

    /// For a program that holds nothing of the user's that will be launched. It is not listed as [loaded](Self::loaded).
    pub fn load_auxiliary(&self, source: &Source) -> BuildResult<Program> {
        self.load_with_key(&self.queue.context.key(source), source)
    }

    /// `make` finds out `what` about a source by building it, which a later process then need not do.
    pub fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        source: &Source,
        what: &str,
        make: impl FnOnce() -> BuildResult<T>,
    ) -> BuildResult<T> {
        super::disk_cache::remembered(&[&self.queue.context.key(source).0, what], make)
    }

    /// The `__OPENCL_C_VERSION__` that a program gets if it gives no `-cl-std`. It may wait for the compiler.
    pub(super) fn default_version(&self) -> BuildResult<u32> {
        let nothing = Source::assemble("empty.cl".as_ref(), "", false)?;
        self.remembered(&nothing, "the default version", || Ok(self.queue.context.default_version()?))
    }

    fn load_with_key(&self, key: &ProgramKey, source: &Source) -> BuildResult<Program> {
        let context = &self.queue.context;
        Ok(if self.is_blocking {
            context.program_with_key(key, source)?
        } else {
            context.cached_program(key, source).ok_or(BuildError::WouldBlock)??
        })
    }

    /// The programs that it has given so far.
    pub fn loaded(&self) -> Vec<ProgramKey> {
        self.loaded.borrow().iter().map(|(key, ..)| key.clone()).collect()
    }

    /// Those of them that were made from this main file, once each.
    pub fn loaded_from(&self, file: &Path) -> Vec<Program> {
        let mut seen = HashSet::new();
        let loaded = self.loaded.borrow();
        let found = loaded.iter().filter(|(key, main, _)| main.as_deref() == Some(file) && seen.insert(key));
        found.map(|(.., program)| program.clone()).collect()
    }
}
