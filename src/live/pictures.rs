//! The watched memory as a source of frames. The program makes a picture only once the one before has been taken.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::background::Wake;
use crate::media::Rate;
use crate::stage::DeclaredMemory;

pub struct Picture {
    /// Counted from 0.
    pub index: u64,
    /// Seconds since the first.
    pub time: f64,
    pub declared: DeclaredMemory,
    /// The memory, and what the program's own version of a changed launch left in it.
    pub bytes: Vec<u8>,
    pub original: Option<Vec<u8>>,
    /// What the launch took on the device, and what the program's own version did.
    pub seconds: [Option<f64>; 2],
}

#[derive(Default)]
struct Slot {
    latest: Option<Arc<Picture>>,
    is_taken: bool,
    /// The next picture has been asked for.
    is_followed: bool,
    frame_rate: Option<f64>,
    wake: Option<Wake>,
}

/// Clones share one slot.
#[derive(Clone, Default)]
pub struct Pictures {
    slot: Arc<Mutex<Slot>>,
    /// The program's.
    pub name: String,
}

impl PartialEq for Pictures {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slot, &other.slot)
    }
}

impl Pictures {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// `wake` is called whenever a picture has come.
    pub fn listen(&self, wake: Wake) {
        self.slot.lock().wake = Some(wake);
    }

    /// The newest picture, unless it is older than `index`.
    pub fn take(&self, index: u64) -> Option<Arc<Picture>> {
        let mut slot = self.slot.lock();
        let picture = slot.latest.clone().filter(|picture| picture.index >= index);
        slot.is_taken |= picture.is_some();
        picture
    }

    pub fn rate(&self) -> Rate {
        self.slot.lock().frame_rate.map_or(Rate::USUAL, |rate| Rate(rate.round().clamp(1.0, 240.0) as u32, 1))
    }

    pub(super) fn put(&self, picture: Picture, frame_rate: Option<f64>) {
        let mut slot = self.slot.lock();
        let wake = slot.wake.clone();
        *slot = Slot { latest: Some(picture.into()), frame_rate, wake: wake.clone(), ..Slot::default() };
        drop(slot);
        if let Some(wake) = wake {
            wake();
        }
    }

    /// True once for each picture that has been taken.
    pub(super) fn wants_next(&self) -> bool {
        let mut slot = self.slot.lock();
        slot.is_taken && !std::mem::replace(&mut slot.is_followed, true)
    }
}
