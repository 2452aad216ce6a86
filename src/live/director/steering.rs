//! The orders, and the answers to the layer's requests. The threads that give those share them with the follower.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::builds;
use super::changes::Changes;
use crate::background::catch_panic;
use crate::capture::orders::{GuardedBuild, Orders};
use crate::capture::record::{Controls, Director, Programs};
use crate::capture::wire::{Control, Reply, Request};
use crate::check::guards::Allowance;

pub struct Shared {
    /// The parts about changes are filled in from `changes`.
    pub orders: Orders,
    pub changes: Changes,
    /// Whether a launch waits for its change to be built, or runs as before meanwhile.
    pub waits_for_builds: bool,
    pub is_over: bool,
    controls: Option<Controls>,
    revision: u64,
}

pub struct Steering {
    shared: Mutex<Shared>,
    changed: Condvar,
    /// How long a changed launch may take.
    limit: Duration,
}

impl Shared {
    pub fn set(&self, word: Control, value: impl Into<u64>) {
        // Its file is small and has been written already, so this does not fail.
        let _ = self.controls.as_ref().map(|controls| controls.set(word, value));
    }

    fn announce(&mut self) {
        self.revision += 1;
        self.set(Control::Revision, self.revision);
    }
}

impl Steering {
    /// Also starts the thread that has builds made.
    pub fn start(programs: &Programs, limit: Duration) -> Arc<Self> {
        let changes = Changes::new(programs.clone());
        let shared = Shared {
            orders: Orders::default(),
            changes,
            waits_for_builds: true,
            is_over: false,
            controls: None,
            revision: 0,
        };
        let steering = Arc::new(Self { shared: shared.into(), changed: Condvar::new(), limit });
        let (builder, programs) = (steering.clone(), programs.clone());
        std::thread::spawn(move || builder.make_builds(&programs));
        steering
    }

    /// For what changes no order.
    pub fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock()
    }

    /// Makes a change that the layer, or a thread that waits, may have to follow.
    pub fn update<T>(&self, change: impl FnOnce(&mut Shared) -> T) -> T {
        let mut shared = self.shared.lock();
        let result = change(&mut shared);
        shared.announce();
        self.changed.notify_all();
        result
    }

    fn make_builds(&self, programs: &Programs) {
        let (mut shared, mut worker) = (self.shared.lock(), None);
        while !shared.is_over {
            let chosen = shared.orders.chosen.as_ref().map(|choice| &choice.kernel[..]);
            let Some(build) = shared.changes.builds.next(chosen) else {
                self.changed.wait(&mut shared);
                continue;
            };
            let make = || catch_panic("building a change", || builds::make(&build, programs, &mut worker));
            let result = MutexGuard::unlocked(&mut shared, make);
            shared.changes.builds.finish(build.id, result);
            shared.changes.refresh();
            shared.announce();
            self.changed.notify_all();
        }
    }
}

impl Director for Steering {
    fn attach(&self, controls: Controls) {
        let mut shared = self.shared.lock();
        shared.controls = Some(controls);
        shared.set(Control::CapturesAll, shared.orders.capture.is_some());
        shared.set(Control::WantsPicture, true);
    }

    fn answer(&self, request: Request) -> Reply {
        let mut shared = self.shared.lock();
        match request {
            Request::Orders => {
                let changed = shared.changes.kernels();
                let changes = if changed.as_ref().is_some_and(Vec::is_empty) { 0 } else { shared.changes.revision };
                Reply::Orders { orders: Orders { changes, changed, ..shared.orders.clone() } }
            }
            Request::Changes { launch } => loop {
                let (changes, is_building) = shared.changes.of(&launch);
                self.changed.notify_all();
                if !is_building || !shared.waits_for_builds || shared.is_over {
                    break Reply::Changes { changes };
                }
                self.changed.wait_for(&mut shared, Duration::from_millis(100));
            },
            Request::Guarded { build } => shared.changes.builds.guards(build).map_or(Reply::Undo, |guards| {
                let build = GuardedBuild {
                    text: guards.text.clone(),
                    options: guards.options.clone(),
                    bytes: guards.bytes().map(|bytes| bytes as u64),
                    regions: guards.regions() as u64,
                    allowance: Allowance::default().0.map(u64::from),
                };
                Reply::Guarded { build }
            }),
            Request::Judge { attempt } => {
                let reply = shared.changes.judge(attempt, self.limit);
                if reply == Reply::Undo {
                    shared.announce();
                }
                reply
            }
            _ => Reply::Stop,
        }
    }
}
