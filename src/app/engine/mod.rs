//! The thread that reads frames and runs the chain, so that the event loop never waits for either.

mod errands;
mod lab;
mod player;
mod recorder;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::autosave::Witness;
use super::{Event, Post};
use crate::chain::StageId;
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::inspect::sandbox::USUAL_LIMIT;
use crate::interop::{Courier, Parcels};
use crate::media::sink::Target;
use crate::ui::{Report, Wish};
use worker::Worker;

pub enum Order {
    Wish(Box<Wish>),
    Seek(u64),
    Step(i64),
    /// Work on another device from now on.
    Device(Courier),
    Save(Target),
    Record(Option<Target>),
    Race(StageId),
    /// Starts the tuner on a stage, or stops it.
    Tune(Option<StageId>),
    /// Compares a stage with these earlier settings, once it runs.
    Review(StageId, Settings),
    /// The last delivery has been drawn.
    Shown,
    /// The decoder or the compiler has news.
    Wake,
    Quit,
}

/// A finished frame on its way to the window.
pub struct Delivery {
    /// How many times the device had been changed.
    pub generation: u64,
    pub parcels: Parcels,
    pub report: Report,
    /// Present for a new frame, and absent for the same one with other settings.
    pub dropped: Option<u64>,
}

/// What does not change while the viewer runs.
#[derive(Clone, Copy)]
pub struct Terms {
    pub start: u64,
    pub frames: Option<u64>,
    pub unpaced: bool,
}

pub struct Engine {
    orders: Sender<Order>,
    /// It is waiting for one of the user's kernels.
    is_in_chain: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Engine {
    pub fn start(courier: Courier, wish: Wish, terms: Terms, witness: Option<Witness>, post: Post) -> Self {
        let (orders, inbox) = mpsc::channel();
        let own = orders.clone();
        let is_in_chain = Arc::new(AtomicBool::new(false));
        let alibi = (is_in_chain.clone(), witness);
        let thread = std::thread::spawn(move || {
            let wake = Arc::new(move || drop(own.send(Order::Wake)));
            let work = || Worker::new(courier, wish, terms, alibi, wake, post.clone())?.run(&inbox);
            let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
            ended
                .unwrap_or(Err(Error::system("the chain stopped on an internal error")))
                .inspect_err(|_| post.send(Event::Quit))
        });
        Self { orders, is_in_chain, thread: Some(thread) }
    }

    pub fn send(&self, order: Order) {
        // If the thread has ended, it has asked the window to close.
        let _ = self.orders.send(order);
    }

    /// Asks it to stop, and says whether one of the user's kernels keeps it from doing so.
    pub fn is_stuck(&self) -> bool {
        self.send(Order::Quit);
        let start = Instant::now();
        while self.is_in_chain.load(Ordering::Relaxed) && start.elapsed() < USUAL_LIMIT {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.is_in_chain.load(Ordering::Relaxed)
    }

    /// Finishes a recording, and waits until the device is idle.
    pub fn stop(&mut self) -> Result<()> {
        self.send(Order::Quit);
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}
