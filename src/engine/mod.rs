//! The thread that reads frames and runs the chain, so that the event loop never waits for either.
//!
//! It takes [`Command`]s and sends [`Update`]s.

mod analysis;
mod auto_timing;
mod compare_jobs;
mod debug_job;
mod jobs;
mod main_loop;
mod outbox;
mod past;
mod player;
mod processor;
mod protocol;
mod recorder;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;

pub use past::{PastFrame, PastReport};
pub use protocol::{
    Checked, Command, Comparison, Delivery, DiffOther, DiffRequest, DiffSubject, EngineConfig, EngineOptions, Preview,
    ReplayRequest, Report, Review, SendUpdate, Texts, Update,
};

use crate::background::catch_panic;
use crate::error::Result;
use crate::interop::FrameExporter;
use crate::worker::USUAL_LIMIT;
use main_loop::MainLoop;

pub struct Engine {
    commands: Sender<Command>,
    /// Disconnects once the thread has taken its last command.
    quitting: Receiver<()>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Engine {
    pub fn start(exporter: FrameExporter, config: EngineConfig, options: EngineOptions, send: SendUpdate) -> Self {
        let (commands, inbox) = mpsc::channel();
        let to_itself = commands.clone();
        let (alive, quitting) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let wake = Arc::new(move || drop(to_itself.send(Command::Wake)));
            let work = || MainLoop::new(exporter, config, options, wake, send.clone())?.run(&inbox, || drop(alive));
            catch_panic("the engine", work).inspect_err(|_| send(Update::Stopped))
        });
        Self { commands, quitting, thread: Some(thread) }
    }

    pub fn send(&self, command: Command) {
        // If the thread has ended, it has asked the window to close.
        let _ = self.commands.send(command);
    }

    /// Asks it to stop, and says whether it fails to listen. Only a kernel with no guards can cause that.
    pub fn is_stuck(&self) -> bool {
        self.send(Command::Quit);
        self.quitting.recv_timeout(USUAL_LIMIT) == Err(RecvTimeoutError::Timeout)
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
