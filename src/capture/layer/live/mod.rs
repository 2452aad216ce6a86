//! A program that is watched and changed while it runs. A launch that no order concerns is only counted and passed on.

mod changes;
mod orders;
mod pictures;
mod rhythm;
mod stash;
mod steered;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use orders::is_capturing;
pub use rhythm::note_transfer;

use crate::call::Call;
use crate::commands::{self, IN_EVENT_CALLBACK};
use crate::driver::{Handle, Status};
use crate::launch::Launch;
use crate::objects::Event;
use crate::orders::{Note, Pause};
use crate::{outbox, system};
use steered::Steered;

/// How often the chosen launch's arguments are sent, in nanoseconds.
const ARGUMENTS_INTERVAL: u64 = 50_000_000;
/// A GPU's driver takes about 10 µs to time a command, so only so many are timed in each period of nanoseconds.
const TIMED_COMMANDS: u64 = 250;
const TIMING_PERIOD: u64 = 250_000_000;

/// Whether the next command on a GPU can be timed without slowing the program by more than about 1%.
pub fn may_time() -> bool {
    static PERIOD: AtomicU64 = AtomicU64::new(0);
    static COMMANDS: AtomicU64 = AtomicU64::new(0);
    let period = system::now() / TIMING_PERIOD;
    if PERIOD.swap(period, Relaxed) != period {
        COMMANDS.store(0, Relaxed);
    }
    COMMANDS.fetch_add(1, Relaxed) < TIMED_COMMANDS
}

/// Frees the buffers and kernels that are kept for later launches. They would keep a released context alive.
pub fn free_kept() {
    stash::free_spares();
    changes::free_builds();
}

pub fn enqueue(call: &mut Call, launch: &Launch) {
    static ARGUMENTS_DUE: AtomicU64 = AtomicU64::new(0);
    let orders = orders::current();
    let (name, number, id) = (&launch.kernel.function.name, launch.number, launch.id);
    let (beat, position) = rhythm::note_launch(name, &launch.sizes[1]);
    outbox::post(Note::Launch { number, command: id, kernel: name.clone(), position, beat });
    let is_captured = orders::follow_capture(&orders);

    let is_chosen = orders.chosen.as_ref().is_some_and(|choice| choice.covers(name, position));
    let pauses = match &orders.pause {
        // The frame that is to be captured comes first.
        _ if orders::awaits_frame(&orders) => false,
        Some(Pause::At { choice }) => choice.covers(name, position),
        pause => pause.is_some(),
    };
    let sends_arguments = is_chosen && ARGUMENTS_DUE.load(Relaxed) <= system::now();
    let is_concerned = is_captured
        || sends_arguments
        || orders.pause.is_some()
        || orders.checks
        || (is_chosen && pictures::is_wanted(&orders))
        || !changes::of(&orders, launch).is_empty();
    if !is_concerned {
        if let Ok(event) = commands::forward(call, launch.places, &[], commands::is_timed(&launch.queue)) {
            report_end(launch, event.as_ref());
            launch.report_plainly(call, event);
        }
        return;
    }
    let steered = Steered::new(call, launch, position);
    if sends_arguments {
        ARGUMENTS_DUE.store(system::now() + ARGUMENTS_INTERVAL, Relaxed);
        steered.send_arguments();
    }
    steered.enqueue(orders, is_captured, pauses);
}

/// Has the end of a launch on a CPU reported, so that after a crash the launch that was running is known.
fn report_end(launch: &Launch, event: Option<&Event>) {
    extern "system" fn report(_: Handle, _: Status, number: usize) {
        let outer = IN_EVENT_CALLBACK.replace(true);
        outbox::post(Note::Finished { number: number as u64 });
        IN_EVENT_CALLBACK.set(outer);
    }
    if let Some(event) = event.filter(|_| launch.queue.is_cpu) {
        event.on_end(report, launch.number as usize);
    }
}
