//! Replays a capture's launches in a sandbox, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{ReplayOrder, SendUpdate, Update};
use crate::background::catch_panic;
use crate::compute::Device;
use crate::inspect::replay::{Propagation, Replayer};
use crate::worker::{USUAL_LIMIT, Worker};

/// Dropping it stops the replay, after the launch that is being run.
pub struct ReplayJob {
    is_cancelled: Arc<AtomicBool>,
}

impl ReplayJob {
    pub fn start(order: ReplayOrder, device: &Device, send: SendUpdate) -> Self {
        let job = Self { is_cancelled: Arc::default() };
        let is_cancelled = job.is_cancelled.clone();
        let mut sandbox = Worker::new(device, 2 * USUAL_LIMIT);
        let ReplayOrder { number, capture, scratch, is_complete } = order;
        std::thread::spawn(move || {
            let replayed = catch_panic("the replay", || {
                let mut replayer = Replayer::new(capture.clone(), 0.0, Propagation::OfEdits(scratch));
                for launch in capture.launches.iter().take_while(|_| !is_cancelled.load(Ordering::Relaxed)) {
                    if is_complete || replayer.is_affected(launch) {
                        send(Update::Replayed(number, Some((launch.launch, replayer.replay(&mut sandbox, launch)))));
                    }
                }
                Ok(())
            });
            replayed.unwrap_or_else(|error| send(Update::Notice(Err(error))));
            send(Update::Replayed(number, None));
        });
        job
    }
}

impl Drop for ReplayJob {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
