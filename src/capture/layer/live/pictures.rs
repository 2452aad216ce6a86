//! Sends the watched memory. The program's queue only copies it on the device, and a thread of the layer's reads that.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::stash::Stash;
use crate::chain::Chain;
use crate::commands::Queue;
use crate::kernels::Bound;
use crate::memory::Memory;
use crate::objects::{Event, OwnedQueue, Result};
use crate::orders::{Note, Orders, Picture, Watch};
use crate::snapshot::Room;
use crate::taker::unreadable;
use crate::wire::{Control, LARGEST_MEMORY, Snapshot, Value};
use crate::{outbox, system};

const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// A picture is on its way, or the process is exiting.
static IS_BUSY: AtomicBool = AtomicBool::new(false);

pub fn is_wanted(orders: &Orders) -> bool {
    orders.watch.is_some() && outbox::control(Control::WantsPicture).load(Relaxed) != 0 && !IS_BUSY.load(SeqCst)
}

/// The right to send the next picture, and the copies for it.
pub struct Shot {
    pub watch: Watch,
    picture: Picture,
    queue: Arc<Queue>,
    memory: Option<Arc<Memory>>,
    /// In the order in which they were made, each with the launch whose result it is.
    copies: Vec<(Stash, Option<Event>)>,
    last: Option<Event>,
}

/// The position of the watched argument.
fn find(watch: &Watch, bound: &Bound) -> Option<(usize, Arc<Memory>)> {
    let candidates = bound.arguments.iter().enumerate().filter_map(|(at, argument)| {
        let Value::Memory { index } = argument.value else { return None };
        let is_named = watch.argument.as_ref().is_none_or(|name| *name == argument.parameter.name);
        is_named.then(|| (at, bound.memory[index as usize].clone()))
    });
    candidates.max_by_key(|(at, memory)| (!bound.arguments[*at].parameter.read_only, memory.span.bytes()))
}

impl Shot {
    /// `None` unless the window is ready for a picture.
    pub fn claim(watch: &Watch, queue: &Arc<Queue>, bound: &Bound, mut snapshot: Snapshot) -> Option<Self> {
        if IS_BUSY.swap(true, SeqCst) {
            return None;
        }
        if outbox::control(Control::WantsPicture).swap(0, Relaxed) == 0 {
            IS_BUSY.store(false, SeqCst);
            return None;
        }
        let found = find(watch, bound);
        snapshot.reason = match &found {
            None => Some("this launch has no such buffer or image".to_owned()),
            Some((_, memory)) if memory.span.bytes() > LARGEST_MEMORY => Some("it is larger than 1 GB".to_owned()),
            Some(_) => None,
        };
        let (argument, memory) = found.filter(|_| snapshot.reason.is_none()).unzip();
        let (argument, time) = (argument.unwrap_or(0) as u64, system::now());
        let picture = Picture { watch: watch.id, snapshot, argument, time, place: None, nanoseconds: Vec::new() };
        Some(Self { watch: watch.clone(), picture, queue: queue.clone(), memory, copies: Vec::new(), last: None })
    }

    /// `launch` is the one that has made the memory's contents, if that is the watched one.
    pub fn copy(&mut self, chain: &mut Chain, launch: Option<Event>) {
        match self.memory.as_ref().map(|memory| Stash::of(chain, &self.queue, memory, true)) {
            Some(Ok(stash)) => self.copies.push((stash, launch)),
            Some(Err(status)) => self.picture.snapshot.reason = Some(unreadable(status)),
            None => {}
        }
        self.last.clone_from(&chain.last);
    }

    pub fn send(self) {
        static COURIER: OnceLock<Sender<Shot>> = OnceLock::new();
        // The courier waits for the copies, which the program might not flush.
        OwnedQueue::retain(self.queue.handle).flush();
        let start = || {
            let (sender, shots) = mpsc::channel::<Self>();
            system::wait_at_exit(wait_for_courier);
            let _ = std::thread::Builder::new().name("clscope".to_owned()).spawn(move || {
                let mut courier = Courier::default();
                for shot in shots {
                    courier.deliver(shot);
                    IS_BUSY.store(false, SeqCst);
                }
            });
            sender
        };
        let _ = COURIER.get_or_init(start).send(self);
    }
}

/// A driver may crash if it is unloaded during a call.
extern "C" fn wait_for_courier() {
    static HAS_WAITED: AtomicBool = AtomicBool::new(false);
    if outbox::is_forked() || HAS_WAITED.swap(true, SeqCst) {
        return;
    }
    let deadline = Instant::now() + EXIT_TIMEOUT;
    while IS_BUSY.swap(true, SeqCst) && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[derive(Default)]
struct Courier {
    /// Every picture goes to the same pages, since touching new ones would cost more than the copy.
    room: Option<Room>,
    /// The layer's own, with the id of the program's queue that it stands beside.
    queue: Option<(u64, OwnedQueue)>,
}

impl Courier {
    fn deliver(&mut self, mut shot: Shot) {
        if shot.picture.snapshot.reason.is_none() {
            shot.picture.snapshot.reason = self.read(&mut shot).err();
        }
        outbox::post(Note::Picture { picture: shot.picture });
    }

    fn read(&mut self, shot: &mut Shot) -> std::result::Result<(), String> {
        let bytes = shot.memory.as_ref().map_or(0, |memory| memory.span.bytes());
        let total = bytes * shot.copies.len() as u64;
        let kept = self.room.take().filter(|room| room.place.bytes == total);
        let room = self.room.insert(kept.map_or_else(|| Room::reserve(total), Ok)?);
        let mut read_all = || -> Result<()> {
            self.queue.take_if(|(id, _)| *id != shot.queue.id);
            let (_, queue) = match &mut self.queue {
                Some(known) => known,
                none => none.insert((shot.queue.id, OwnedQueue::new(shot.queue.context, shot.queue.device)?)),
            };
            shot.last.as_ref().map_or(Ok(()), Event::wait_idly)?;
            for ((stash, launch), at) in shot.copies.iter().rev().zip(0..) {
                room.fill_from(queue, &stash.buffer, at * bytes, bytes)?;
                shot.picture.nanoseconds.push(launch.as_ref().map_or(0, Event::nanoseconds));
            }
            Ok(())
        };
        read_all().map_err(unreadable)?;
        shot.picture.place = Some(room.place);
        Ok(())
    }
}
