//! The program's event callbacks that have not returned.
//!
//! A callback may need a lock that the program holds while it enqueues, and a driver may run no further command
//! meanwhile. Waiting for a launch would then never end.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::{lock, registry};

/// A callback that has run for so long is taken to be waiting for the thread that asks.
const STUCK_AFTER: Duration = Duration::from_millis(250);

/// Each with the time at which it was called, once it has been.
static OPEN: Mutex<BTreeMap<u64, Option<Instant>>> = Mutex::new(BTreeMap::new());

/// A callback counts as open until this is dropped.
pub struct OpenCallback(u64);

impl OpenCallback {
    pub fn register() -> Self {
        let id = registry::new_id();
        lock(&OPEN).insert(id, None);
        Self(id)
    }

    pub fn begin(&self) {
        lock(&OPEN).insert(self.0, Some(Instant::now()));
    }
}

impl Drop for OpenCallback {
    fn drop(&mut self) {
        lock(&OPEN).remove(&self.0);
    }
}

/// Waits for the callbacks that are open now. False if one is stuck.
pub fn wait() -> bool {
    let Some(last) = lock(&OPEN).last_key_value().map(|(id, _)| *id) else { return true };
    registry::flush_queues();
    loop {
        let open = lock(&OPEN);
        if open.values().flatten().any(|begun| begun.elapsed() > STUCK_AFTER) {
            return false;
        }
        if open.range(..=last).next().is_none() {
            return true;
        }
        drop(open);
        std::thread::sleep(Duration::from_micros(100));
    }
}
