//! Gets programs for a caller that may or may not wait for the compiler.

use std::cell::RefCell;

use super::{Convert, Defines, Program, ProgramKey, Queue, Source};
use crate::error::{Error, Result};
use crate::media::Layout;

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
    loaded: RefCell<Vec<ProgramKey>>,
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

    pub fn load(&self, source: &Source) -> BuildResult<Program> {
        let context = &self.queue.context;
        let key = context.key(source);
        let program = match self.is_blocking {
            true => context.program_with_key(&key, source)?,
            false => context.cached_program(&key, source).ok_or(BuildError::WouldBlock)??,
        };
        self.loaded.borrow_mut().push(key);
        Ok(program)
    }

    pub fn convert(&self, from: Layout, to: Layout) -> BuildResult<Convert> {
        Convert::new(from, to, |file, defines: &Defines| {
            self.load(&Source::built_in(file)?.with_defines(&defines.clone().for_device(self.queue.device())))
        })
    }

    /// The programs that it has given so far.
    pub fn loaded(&self) -> Vec<ProgramKey> {
        self.loaded.borrow().clone()
    }
}
