//! Capturing one launch: read its memory, tell `clscope`, run it, and read the memory again.
//!
//! The kernel starts only once its inputs are on disk, so a crash or a hang leaves them there. Usually the calling
//! thread waits for all this. Where that could deadlock, the commands are enqueued behind user events of the layer's
//! own, and another thread does the waiting.

use std::sync::{Condvar, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

use crate::connection::Connection;
use crate::driver::{Handle, Status};
use crate::kernels::Kernel;
use crate::objects::{Event, Info, QUEUE_DEVICE, Result, UserEvent};
use crate::snapshot::{Object, Snapshot};
use crate::wire::{LARGEST_MEMORY, Launch, Request};
use crate::{lock, queues};

const DEVICE_NAME: u32 = 0x102B;

/// What the program asked for.
pub struct Call<'a> {
    pub queue: Handle,
    pub kernel: Handle,
    pub offset: &'a [usize],
    pub range: &'a [usize],
    pub group: &'a [usize],
    pub waits: &'a [Handle],
    /// Enqueues the kernel, behind these events.
    pub enqueue: &'a dyn Fn(&[Handle]) -> Result<Event>,
}

/// The event for the program.
pub enum Launched {
    Kernel(Event),
    /// The kernel's own event would let later commands change the memory before it has been read.
    Marker {
        marker: Event,
        kernel: Event,
    },
}

pub fn capture(call: &Call, kernel: &Kernel) -> Result<Launched> {
    let widen = |sizes: &[usize]| sizes.iter().map(|size| *size as u64).collect();
    let device = Info::Queue(call.queue).handle(QUEUE_DEVICE).and_then(|device| Info::Device(device).text(DEVICE_NAME));
    let mut launch = Launch {
        process: process::id().into(),
        queue: call.queue.0 as u64,
        device: device.unwrap_or_default(),
        kernel: kernel.name.clone(),
        program: kernel.program,
        offset: widen(call.offset),
        range: widen(call.range),
        group: widen(call.group),
        ..Launch::default()
    };
    let described = kernel.arguments(call.kernel).and_then(|(arguments, memory)| {
        let objects = memory.into_iter().map(Object::describe).collect::<Result<Vec<_>>>().map_err(unreadable)?;
        if objects.iter().any(|object| object.bytes as u64 > LARGEST_MEMORY) {
            return Err(format!("it has a memory object of over {} GB", LARGEST_MEMORY >> 30));
        }
        launch.arguments = arguments;
        Ok(objects)
    });
    match described {
        Ok(objects) if queues::may_block() => capture_now(call, launch, &objects),
        Ok(objects) => capture_later(call, launch, objects),
        Err(reason) => list_only(call, launch, reason),
    }
}

fn unreadable(status: Status) -> String {
    format!("its memory could not be read (OpenCL error {status})")
}

fn list_only(call: &Call, launch: Launch, reason: String) -> Result<Launched> {
    let launch = Launch { arguments: Vec::new(), reason: Some(reason), ..launch };
    Connection::open(&Request::Begin { launch });
    (call.enqueue)(call.waits).map(Launched::Kernel)
}

fn capture_now(call: &Call, launch: Launch, objects: &[Object]) -> Result<Launched> {
    // Another thread's kernel must not come between a launch and its snapshots.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = lock(&ONE_AT_A_TIME);
    let before = Snapshot::start(call.queue, objects, call.waits).and_then(|snapshot| {
        queues::flush_all();
        snapshot.wait()
    });
    let begun = match before {
        Ok(contents) => Begun::send(launch, objects, contents),
        Err(status) => return list_only(call, launch, unreadable(status)),
    };
    let kernel = (call.enqueue)(call.waits);
    if let Some(begun) = begun {
        let after = snapshot_after(call.queue, objects, &kernel);
        queues::flush_all();
        begun.finish(&kernel, after);
    }
    kernel.map(Launched::Kernel)
}

fn snapshot_after(queue: Handle, objects: &[Object], kernel: &Result<Event>) -> Result<Snapshot> {
    Snapshot::start(queue, objects, &[kernel.as_ref().map_err(|status| *status)?.handle()])
}

/// A launch whose commands are enqueued, for the thread that waits for them.
struct Deferred {
    launch: Launch,
    objects: Vec<Object>,
    before: Snapshot,
    /// The kernel waits for this.
    begun: UserEvent,
    kernel: Result<Event>,
    after: Result<Snapshot>,
    /// The program's event waits for this, so that the program cannot exit before the result is stored.
    stored: UserEvent,
}

impl Deferred {
    fn wait_and_send(self) {
        // The reads fail with the commands that they wait for, and then the kernel never runs.
        let Ok(contents) = self.before.wait() else { return };
        let begun = Begun::send(self.launch, &self.objects, contents);
        drop(self.begun);
        match begun {
            Some(begun) => begun.finish(&self.kernel, self.after),
            None => drop(self.after.and_then(Snapshot::wait)),
        }
        drop(self.stored);
    }
}

fn capture_later(call: &Call, launch: Launch, objects: Vec<Object>) -> Result<Launched> {
    static ENQUEUEING: Mutex<()> = Mutex::new(());
    let (sender, receiver) = mpsc::channel::<Deferred>();
    let waiter = BacklogPlace::take(objects.iter().map(|object| object.bytes as u64).sum()).and_then(|place| {
        let wait = move || {
            for deferred in receiver {
                Deferred::wait_and_send(deferred);
            }
            drop(place);
        };
        thread::Builder::new().spawn(wait).ok()
    });
    if waiter.is_none() {
        return list_only(call, launch, "too many launches were waiting for user events".into());
    }
    // A driver may run a callback inside an enqueue, on this thread.
    let turn = (!queues::IN_EVENT_CALLBACK.get()).then(|| lock(&ENQUEUEING));
    let prepare = || {
        let (begun, stored) = (UserEvent::new(call.queue)?, UserEvent::new(call.queue)?);
        Ok((begun, stored, Snapshot::start(call.queue, &objects, call.waits)?))
    };
    let (begun, stored, before) = match prepare() {
        Ok(prepared) => prepared,
        Err(status) => return list_only(call, launch, unreadable(status)),
    };
    let waits: Vec<_> = call.waits.iter().copied().chain(before.events()).chain([begun.handle()]).collect();
    let kernel = (call.enqueue)(&waits);
    let after = snapshot_after(call.queue, &objects, &kernel);
    let launched = kernel.clone().map(|kernel| {
        let reads = after.iter().flat_map(Snapshot::events);
        match Event::marker(call.queue, &reads.chain([kernel.handle(), stored.handle()]).collect::<Vec<_>>()) {
            Ok(marker) => Launched::Marker { marker, kernel },
            Err(_) => Launched::Kernel(kernel),
        }
    });
    drop(turn);
    // The thread only ends once the sender is dropped, so this cannot fail.
    drop(sender.send(Deferred { launch, objects, before, begun, kernel, after, stored }));
    queues::flush_all();
    launched
}

/// A launch that `clscope` has stored the inputs of.
struct Begun {
    connection: Connection,
    before: Vec<Vec<u8>>,
}

impl Begun {
    fn send(mut launch: Launch, objects: &[Object], contents: Vec<Vec<u8>>) -> Option<Self> {
        launch.memory = objects.iter().zip(contents).map(|(object, contents)| object.holding(contents)).collect();
        let request = Request::Begin { launch };
        let (connection, _) = Connection::open(&request)?;
        let Request::Begin { launch } = request else { return None };
        Some(Self { connection, before: launch.memory.into_iter().map(|memory| memory.contents).collect() })
    }

    fn finish(self, kernel: &Result<Event>, after: Result<Snapshot>) {
        let result = || {
            let kernel = kernel.as_ref().map_err(|status| format!("the driver refused it (OpenCL error {status})"))?;
            kernel.wait().map_err(|status| format!("it failed on the device (OpenCL error {status})"))?;
            Ok((kernel.nanoseconds(), after.and_then(Snapshot::wait).map_err(unreadable)?))
        };
        self.connection.close_with(&match result() {
            Ok((nanoseconds, after)) => {
                let changed = after.into_iter().zip(&self.before).map(|(now, was)| (now != *was).then_some(now));
                Request::End { failure: None, nanoseconds, after: changed.collect() }
            }
            Err(failure) => Request::End { failure: Some(failure), nanoseconds: None, after: Vec::new() },
        });
    }
}

/// The deferred launches, each of which holds a thread and two copies of its memory.
struct Backlog {
    launches: usize,
    bytes: u64,
    /// Waiting for room was in vain, and nothing has finished since.
    stalled: bool,
}

static BACKLOG: Mutex<Backlog> = Mutex::new(Backlog { launches: 0, bytes: 0, stalled: false });
static BACKLOG_SHRANK: Condvar = Condvar::new();

struct BacklogPlace {
    bytes: u64,
}

impl BacklogPlace {
    const MOST_LAUNCHES: usize = 1024;
    const MOST_BYTES: u64 = 1 << 30;
    /// The backlog may be waiting for this very thread, so the wait for room has to end.
    const BACKLOG_TIMEOUT: Duration = Duration::from_secs(5);

    fn take(bytes: u64) -> Option<Self> {
        let is_full = |backlog: &Backlog| backlog.launches >= Self::MOST_LAUNCHES || backlog.bytes >= Self::MOST_BYTES;
        let (mut backlog, _) = BACKLOG_SHRANK
            .wait_timeout_while(lock(&BACKLOG), Self::BACKLOG_TIMEOUT, |backlog| is_full(backlog) && !backlog.stalled)
            .unwrap_or_else(PoisonError::into_inner);
        backlog.stalled = is_full(&backlog);
        if backlog.stalled {
            return None;
        }
        backlog.launches += 1;
        backlog.bytes += bytes;
        Some(Self { bytes })
    }
}

impl Drop for BacklogPlace {
    fn drop(&mut self) {
        let mut backlog = lock(&BACKLOG);
        *backlog = Backlog { launches: backlog.launches - 1, bytes: backlog.bytes - self.bytes, stalled: false };
        BACKLOG_SHRANK.notify_all();
    }
}
