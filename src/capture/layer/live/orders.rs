//! The orders that are in force, and the capture that they ask for.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::rhythm;
use crate::orders::{Note, Orders};
use crate::wire::{Control, Reply, Request};
use crate::{lock, outbox, system};

/// Orders are fetched again after so many nanoseconds, which is how the layer learns that `clscope` has died.
const LIFETIME: u64 = 500_000_000;

static IS_CAPTURING: AtomicBool = AtomicBool::new(false);

/// The last capture that was ordered.
struct Capture {
    id: u64,
    first_frame: u64,
    is_over: bool,
}

static CAPTURE: Mutex<Option<Capture>> = Mutex::new(None);

/// There are none once `clscope` has stopped listening.
pub fn current() -> Arc<Orders> {
    /// With their revision, and the time at which they were fetched.
    static KNOWN: Mutex<Option<(Arc<Orders>, u64, u64)>> = Mutex::new(None);
    let (revision, now) = (outbox::control(Control::Revision).load(Relaxed), system::now());
    if let Some((orders, known, since)) = &*lock(&KNOWN)
        && (*known == revision && now < since + LIFETIME && !outbox::is_stopped())
    {
        return orders.clone();
    }
    let orders = match outbox::request(&Request::Orders) {
        Some(Reply::Orders { orders }) => Arc::new(orders),
        _ => Arc::<Orders>::default(),
    };
    if orders.changes == 0 && orders.watch.is_none() && orders.pause.is_none() {
        super::stash::free_spares();
    }
    *lock(&KNOWN) = Some((orders.clone(), revision, now));
    orders
}

/// While a capture is made, the stream has all that a capture's has.
pub fn is_capturing() -> bool {
    IS_CAPTURING.load(Relaxed) || outbox::control(Control::CapturesAll).load(Relaxed) != 0
}

/// Says whether the launch that has just been counted is to be captured.
pub fn follow_capture(orders: &Orders) -> bool {
    let is_captured = orders.capture.is_some_and(|order| {
        let (frame, mut known) = (rhythm::frame(), lock(&CAPTURE));
        known.take_if(|capture| capture.id != order.id);
        let first_frame = frame + u64::from(order.is_one_frame);
        let capture = known.get_or_insert(Capture { id: order.id, first_frame, is_over: false });
        if order.is_one_frame && frame > capture.first_frame && !std::mem::replace(&mut capture.is_over, true) {
            outbox::post(Note::FrameCaptured { id: order.id });
        }
        frame >= capture.first_frame && !capture.is_over
    });
    IS_CAPTURING.store(is_captured, Relaxed);
    is_captured
}

/// Whether the capture of one frame has yet to begin or to end.
pub fn awaits_frame(orders: &Orders) -> bool {
    orders.capture.is_some_and(|order| order.is_one_frame && lock(&CAPTURE).as_ref().is_some_and(|at| !at.is_over))
}
