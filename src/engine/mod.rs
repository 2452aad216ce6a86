//! The thread that reads frames and runs the chain, so that the event loop never waits for either.
//!
//! It takes [`Command`]s and sends [`Update`]s.

mod analysis;
mod auto_timing;
mod check_job;
mod crash_marker;
mod main_loop;
mod outbox;
mod player;
mod processor;
mod protocol;
mod recorder;
mod replay_job;
mod sandbox_jobs;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub use check_job::Texts;
pub use crash_marker::CrashMarker;
pub use protocol::{
    Checked, Command, Comparison, Delivery, EngineConfig, EngineOptions, Preview, ReplayOrder, Report, Review,
    SendUpdate, Update,
};

use crate::background::catch_panic;
use crate::error::Result;
use crate::interop::FrameExporter;
use crate::worker::USUAL_LIMIT;
use main_loop::MainLoop;

pub struct Engine {
    commands: Sender<Command>,
    is_in_user_kernel: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Engine {
    pub fn start(
        exporter: FrameExporter,
        config: EngineConfig,
        options: EngineOptions,
        crash_marker: CrashMarker,
        send: SendUpdate,
    ) -> Self {
        let (commands, inbox) = mpsc::channel();
        let to_itself = commands.clone();
        let is_in_user_kernel = crash_marker.is_running.clone();
        let thread = std::thread::spawn(move || {
            let wake = Arc::new(move || drop(to_itself.send(Command::Wake)));
            let work = || MainLoop::new(exporter, config, options, crash_marker, wake, send.clone())?.run(&inbox);
            catch_panic("the engine", work).inspect_err(|_| send(Update::Stopped))
        });
        Self { commands, is_in_user_kernel, thread: Some(thread) }
    }

    pub fn send(&self, command: Command) {
        // If the thread has ended, it has asked the window to close.
        let _ = self.commands.send(command);
    }

    /// Asks it to stop, and says whether one of the user's kernels keeps it from doing so.
    pub fn is_stuck(&self) -> bool {
        self.send(Command::Quit);
        let start = Instant::now();
        while self.is_in_user_kernel.load(Ordering::Relaxed) && start.elapsed() < USUAL_LIMIT {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.is_in_user_kernel.load(Ordering::Relaxed)
    }

    /// Finishes a recording, and waits until the device is idle.
    pub fn stop(&mut self) -> Result<()> {
        self.send(Command::Quit);
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
