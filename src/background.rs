//! Work on other threads, whose panics become errors so that nothing waits for them for ever.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::error::{Error, Result};

/// Called from another thread when a result that was being waited for is ready.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The panic hook has printed the details by the time that this returns. `what` names the work in the error.
pub fn catch_panic<T>(what: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::internal(format!("{what} panicked"))))
}

/// The result of one thread's work. Dropping it does not stop the thread.
pub struct Task<T>(Receiver<Result<T>>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(what: &'static str, wake: Wake, work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            // The task may have been dropped.
            let _ = sender.send(catch_panic(what, work));
            wake();
        });
        Self(receiver)
    }

    /// Gives the result once, as soon as there is one.
    pub fn take_result(&self) -> Option<Result<T>> {
        self.0.try_recv().ok()
    }
}
