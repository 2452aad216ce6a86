//! Counts the program's frames, and each kernel's launches in them. `clscope` finds the beat that begins a frame.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::orders::{Note, Position};
use crate::wire::Control;
use crate::{lock, outbox};

static FRAME: AtomicU64 = AtomicU64::new(0);

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A pair of commands may come once in a frame where neither does by itself.
fn beat(command: impl Hash) -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    let command = hash(command);
    let beat = hash((LAST.replace(command), command));
    if beat == outbox::control(Control::FrameStart).load(Relaxed) {
        FRAME.fetch_add(1, Relaxed);
    }
    beat
}

pub fn frame() -> u64 {
    FRAME.load(Relaxed)
}

/// For any command but a launch, and for a wait.
pub fn note_transfer(function: &str) {
    if outbox::is_live() {
        outbox::post(Note::Transfer { beat: beat(function) });
    }
}

/// Gives the launch's beat, and its position.
pub fn note_launch(kernel: &str, range: &[u64]) -> (u64, Position) {
    /// By kernel, the frame of its last launch and the position of its next.
    static COUNTS: Mutex<BTreeMap<u64, (u64, Position)>> = Mutex::new(BTreeMap::new());
    let beat = beat((kernel, range));
    let mut counts = lock(&COUNTS);
    let (last_frame, next) = counts.entry(hash(kernel)).or_default();
    if std::mem::replace(last_frame, frame()) != frame() || outbox::control(Control::FrameStart).load(Relaxed) == 0 {
        next.in_frame = 0;
    }
    (beat, std::mem::replace(next, Position { in_frame: next.in_frame + 1, in_process: next.in_process + 1 }))
}
