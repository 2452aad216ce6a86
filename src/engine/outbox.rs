//! Hands frames to the window one at a time, so that the engine is never more than one ahead.

use super::{Delivery, SendUpdate, Update};

#[derive(Default)]
pub struct Outbox {
    pub waiting: Option<Box<Delivery>>,
    /// A frame has been sent, and the window has not drawn it yet.
    pub is_in_flight: bool,
}

impl Outbox {
    pub fn flush(&mut self, send: &SendUpdate) {
        if let Some(delivery) = self.waiting.take_if(|_| !self.is_in_flight) {
            self.is_in_flight = true;
            send(Update::Frame(delivery));
        }
    }
}

/// Counts each of the source's frames once, however often it is run.
#[derive(Default)]
pub struct FrameCounter {
    /// The number of frames that were dropped before the present one, until that has been counted.
    pub uncounted: Option<u64>,
    pub counted: u64,
}

impl FrameCounter {
    /// Returns the number of frames that were dropped before the present one, unless that has been counted already.
    pub fn count(&mut self) -> Option<u64> {
        self.uncounted.take().inspect(|_| self.counted += 1)
    }
}
