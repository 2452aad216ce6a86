//! Work on other threads, whose panics become errors so that nothing waits for them for ever.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use crate::error::{Error, Result};

/// As much as the main thread has, since reading a kernel recurses.
pub const STACK_BYTES: usize = 8 << 20;

/// Called from another thread when a result that was being waited for is ready.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// `what` names the work in the error.
pub fn catch_panic<T>(what: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Err(Error::internal(format!("{what} panicked: {}", message.unwrap_or("no message"))))
    })
}

/// Tells some work that its result is no longer wanted. Clones share one flag.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<(Mutex<bool>, Condvar)>);

impl Cancellation {
    pub fn cancel(&self) {
        *self.0.0.lock() = true;
        self.0.1.notify_all();
    }

    pub fn is_cancelled(&self) -> bool {
        *self.0.0.lock()
    }

    /// What cancelled work ends with.
    pub fn error() -> Error {
        Error::system("it was cancelled")
    }

    /// Fails if the work has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Self::error()) } else { Ok(()) }
    }

    /// Fails as soon as the work is cancelled.
    pub fn sleep(&self, duration: Duration) -> Result<()> {
        self.0.1.wait_while_for(&mut self.0.0.lock(), |is_cancelled| !*is_cancelled, duration);
        self.check()
    }
}

/// The result of one thread's work. Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<Result<T>>,
    cancellation: Cancellation,
}

impl<T: Send + 'static> Task<T> {
    /// `wake` is called when the result is there, unless the task has been dropped.
    pub fn spawn(
        what: &'static str,
        wake: Wake,
        work: impl FnOnce(&Cancellation) -> Result<T> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let task = Self { result, cancellation: Cancellation::default() };
        let cancellation = task.cancellation.clone();
        let failure = sender.clone();
        let spawned = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            if sender.send(catch_panic(what, || work(&cancellation))).is_ok() {
                wake();
            }
        });
        if let Err(cause) = spawned {
            let _ = failure.send(Err(Error::system(format!("{what} cannot be started: {cause}"))));
        }
        task
    }

    /// Returns the result once, as soon as there is one.
    pub fn take_result(&self) -> Option<Result<T>> {
        self.result.try_recv().ok()
    }

    /// The same, after waiting for at most `timeout`.
    pub fn wait(&self, timeout: Duration) -> Option<Result<T>> {
        self.result.recv_timeout(timeout).ok()
    }

    /// Empties `slot` and gives the result, if the task in it has ended.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<Result<T>> {
        slot.as_ref()?.take_result().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}
