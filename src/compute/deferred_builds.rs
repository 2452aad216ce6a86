//! Lets a thread that must stay responsive use code that compiles its programs on demand.

use super::{BuildError, BuildResult, ProgramLoader, Queue};
use crate::background::{Task, Wake};
use crate::error::{Error, Result};

#[derive(Default)]
pub(super) struct DeferredBuilds {
    /// Present inside [`Queue::unless_compiling`].
    wake: Option<Wake>,
    has_missed: bool,
    task: Option<Task<()>>,
}

impl Queue {
    /// `None` if `work` needs a program that has not been built. That is then built on another thread, which calls
    /// `wake`. So `work` must be fit to be done again after an error.
    pub fn unless_compiling<T>(&self, wake: &Wake, work: impl FnOnce() -> T) -> Option<T> {
        self.deferred_builds.borrow_mut().wake = Some(wake.clone());
        let result = work();
        let mut builds = self.deferred_builds.borrow_mut();
        builds.wake = None;
        (!std::mem::take(&mut builds.has_missed)).then_some(result)
    }

    /// Waits for the compiler, except inside [`Self::unless_compiling`].
    pub fn build<T>(&self, build: impl Fn(&ProgramLoader) -> BuildResult<T> + Send + 'static) -> Result<T> {
        let Some(wake) = self.deferred_builds.borrow().wake.clone() else {
            return ProgramLoader::blocking(self, build);
        };
        match build(&ProgramLoader::non_blocking(self)) {
            Ok(built) => return Ok(built),
            Err(BuildError::Failed(error)) => return Err(error),
            Err(BuildError::WouldBlock) => {}
        }
        let mut builds = self.deferred_builds.borrow_mut();
        // A compiler's error is in the context's cache, where the build that it belongs to finds it.
        if let Some(Err(error)) = Task::take_finished(&mut builds.task)
            && !matches!(error, Error::Compile(_))
        {
            return Err(error);
        }
        builds.has_missed = true;
        builds.task.get_or_insert_with(|| {
            let hold = self.context.begin_background_build();
            Task::spawn("a background build", wake, move |_| {
                let hold = hold;
                ProgramLoader::blocking(&Queue::new(&hold.0)?, |loader| build(loader).map(drop))
            })
        });
        Err(Error::internal("a program is still being built"))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;
    use crate::lang::Source;

    #[test]
    fn work_that_needs_a_new_program_is_put_off_until_that_has_been_built_or_has_failed() {
        let queue = crate::testing::queue();
        let (sender, wakes) = mpsc::channel();
        let wake: Wake = Arc::new(move || sender.send(()).unwrap());
        for (text, compiles) in [("kernel void k(global int *a) { *a = 1; }", true), ("nonsense", false)] {
            let load = move |loader: &ProgramLoader| loader.load(&Source::assemble("k.cl".as_ref(), text, false)?);
            let attempt = || queue.unless_compiling(&wake, || queue.build(load).is_ok());
            assert_eq!(attempt(), None);
            wakes.recv().unwrap();
            assert_eq!(attempt(), Some(compiles));
        }
    }
}
