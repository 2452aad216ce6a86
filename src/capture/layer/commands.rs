//! Queues, and the report of each command: at once what it is, and its times when the program has waited for it.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock};
use std::time::{Duration, Instant};

use crate::call::Call;
use crate::driver::Handle;
use crate::memory::Touch;
use crate::objects::{Buffer, Event, Info, Result};
use crate::registry::{self, Data};
use crate::snapshot::Room;
use crate::stream::{self, Command, CommandKind, Object};
use crate::{live, lock, outbox};

const DEVICE_TYPE: u32 = 0x1000;
const TYPE_CPU: u64 = 1 << 1;
const DEVICE_VENDOR_ID: u32 = 0x1001;
const NVIDIA: u32 = 0x10DE;
const DEVICE_NAME: u32 = 0x102B;
const QUEUE_CONTEXT: u32 = 0x1090;
const QUEUE_DEVICE: u32 = 0x1091;
pub const QUEUE_PROPERTIES: u32 = 0x1093;
const QUEUE_OUT_OF_ORDER: u64 = 1;
/// A program that never waits has its finished commands collected after so many.
const COLLECTION_INTERVAL: usize = 256;
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

/// The program's user events whose status has not been set.
pub static UNSET_USER_EVENTS: AtomicUsize = AtomicUsize::new(0);
/// The commands whose effects are not known. Each may have changed any memory.
pub static UNSEEN_COMMANDS: AtomicU64 = AtomicU64::new(0);
/// It grows with each queue, and by two for one that is out of order.
static CONCURRENCY: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    pub static IN_EVENT_CALLBACK: Cell<bool> = const { Cell::new(false) };
}

/// A command may wait for a user event that this very thread sets later, and a callback holds up the driver.
pub fn may_block() -> bool {
    UNSET_USER_EVENTS.load(Ordering::SeqCst) == 0 && !IN_EVENT_CALLBACK.get()
}

/// Whether two of the program's commands may be unordered.
pub fn is_concurrent() -> bool {
    CONCURRENCY.load(Ordering::Relaxed) > 1
}

/// What the program asked of a queue, before the layer switched profiling on.
pub struct Requested {
    pub profiling: bool,
    /// The list given to `clCreateCommandQueueWithProperties`, with its closing zero.
    pub properties: Vec<u64>,
}

pub struct Queue {
    pub id: u64,
    pub handle: Handle,
    pub context: Handle,
    pub device: Handle,
    pub device_name: String,
    pub is_in_order: bool,
    pub is_cpu: bool,
    /// NVIDIA's driver can deadlock in a later call while a read into ordinary memory is pending.
    pub needs_blocking_reads: bool,
    pub requested: Option<Requested>,
    /// What a snapshot's flags are read from.
    pub flag: OnceLock<Result<Buffer>>,
}

impl Queue {
    pub fn register(handle: Handle, requested: Option<Requested>) -> Result<Arc<Self>> {
        let (about, id) = (Info::Queue(handle), registry::new_id());
        let (context, device) = (about.handle(QUEUE_CONTEXT)?, about.handle(QUEUE_DEVICE)?);
        let is_in_order = about.ulong(QUEUE_PROPERTIES)? & QUEUE_OUT_OF_ORDER == 0;
        let device_name = Info::Device(device).text(DEVICE_NAME)?;
        let needs_blocking_reads = Info::Device(device).uint(DEVICE_VENDOR_ID)? == NVIDIA;
        CONCURRENCY.fetch_add(if is_in_order { 1 } else { 2 }, Ordering::Relaxed);
        registry::announce(id, Object::Queue { device: device_name.clone(), is_in_order });
        let flag = OnceLock::new();
        let queue = Arc::new(Self {
            id,
            handle,
            context,
            device,
            device_name,
            is_in_order,
            is_cpu: Info::Device(device).ulong(DEVICE_TYPE)? & TYPE_CPU != 0,
            needs_blocking_reads,
            requested,
            flag,
        });
        registry::insert(handle, id, Data::Queue(queue.clone()));
        Ok(queue)
    }

    /// An extension may have made it.
    pub fn of(handle: Handle) -> Option<Arc<Self>> {
        registry::queue(handle).or_else(|| Self::register(handle, None).ok())
    }
}

/// Whether the next command in a queue gets an event for its times.
pub fn is_timed(queue: &Queue) -> bool {
    outbox::wants_times() && (queue.is_cpu || !outbox::is_light() || !outbox::is_live() || live::may_time())
}

/// Where a `clEnqueue*` function has the count of its wait list, which the list follows, and its event.
#[derive(Clone, Copy)]
pub struct Places {
    pub waits: Option<usize>,
    pub event: Option<usize>,
}

impl Places {
    pub fn from(waits: usize) -> Self {
        Self { waits: Some(waits), event: Some(waits + 2) }
    }

    pub fn wait_list(self, call: &Call) -> Vec<Handle> {
        self.waits.map_or(Vec::new(), |at| call.counted(at + 1))
    }
}

/// A command that the driver has not yet been given.
pub fn draft(call: &Call, places: Places, kind: CommandKind, is_blocking: bool, touches: &[Touch]) -> Command {
    Command {
        id: registry::new_id(),
        call: call.host_call(),
        queue: 0,
        kind,
        waits: places.wait_list(call).into_iter().filter_map(registry::id).collect(),
        has_event: places.event.is_some_and(|at| call.words[at] != 0),
        is_blocking,
        accesses: touches.iter().map(|touch| touch.access.clone()).collect(),
    }
}

/// Gives the driver a command, and takes its event if the layer or the program has a use for one.
pub fn forward(call: &mut Call, places: Places, touches: &[Touch], needs_event: bool) -> Result<Option<Event>> {
    let (mut event, given) = (Handle::NULL, call.words);
    if let Some(at) = places.event.filter(|at| needs_event || given[*at] != 0) {
        call.words[at] = (&raw mut event) as usize;
    }
    // Another thread may take a snapshot at any moment in between.
    touches.iter().for_each(Touch::note_write);
    call.forward();
    touches.iter().for_each(Touch::note_write);
    call.words = given;
    crate::objects::check(call.status as usize)?;
    Ok((event != Handle::NULL).then(|| Event::adopt(event)))
}

/// A command that may not have finished.
#[derive(Default)]
pub struct Pending {
    pub command: u64,
    pub event: Option<Event>,
    /// The last of the layer's own commands that come with it.
    pub last: Option<Event>,
    /// The memory that its snapshot goes to.
    pub room: Option<Room>,
}

/// By queue, oldest first.
static PENDING: Mutex<BTreeMap<u64, VecDeque<Pending>>> = Mutex::new(BTreeMap::new());

/// Reports a command that the driver has accepted, and gives the program its event. With `stands_in` that is the
/// layer's last, since the kernel's own would let later commands change the memory before it has been read.
pub fn report(call: &Call, places: Places, mut command: Command, pending: Pending, stands_in: bool) {
    let Some(queue) = Queue::of(call.handle(0)) else { return };
    (command.queue, command.call.end) = (queue.id, crate::system::now());
    if let Some((at, own)) = places.event.filter(|_| command.has_event).zip(pending.event.as_ref()) {
        let stand_in = pending.last.as_ref().filter(|_| stands_in);
        let given = stand_in.unwrap_or(own).clone().into_handle();
        registry::insert(given, command.id, Data::Event(stand_in.map(|_| Arc::new(own.clone()))));
        call.store(at, given);
    }
    let (id, is_blocking) = (command.id, command.is_blocking);
    outbox::post(stream::Event::Command { command });
    let mut is_due = is_blocking;
    if pending.room.is_some() || (pending.event.is_some() && outbox::wants_times()) {
        static ADDED: Once = Once::new();
        ADDED.call_once(|| crate::system::wait_at_exit(finish_snapshots));
        let mut all = lock(&PENDING);
        let list = all.entry(queue.id).or_default();
        list.push_back(Pending { command: id, ..pending });
        is_due |= list.len().is_multiple_of(COLLECTION_INTERVAL);
    }
    if is_due {
        collect();
    }
}

/// A program may exit without waiting for its last launches, whose memory would then never be copied.
extern "C" fn finish_snapshots() {
    if outbox::is_forked() {
        return;
    }
    collect();
    let deadline = Instant::now() + EXIT_TIMEOUT;
    let has_snapshots = || lock(&PENDING).values().flatten().any(|pending| pending.room.is_some());
    while !outbox::is_stopped() && may_block() && has_snapshots() && Instant::now() < deadline {
        registry::flush_queues();
        std::thread::sleep(Duration::from_millis(1));
        collect();
    }
}

/// Enqueues any command but a launch. `kind` is given the call's result.
pub fn enqueue(
    call: &mut Call,
    places: Places,
    is_blocking: bool,
    touches: &[Touch],
    kind: impl FnOnce(usize) -> CommandKind,
) {
    if outbox::is_stopped() {
        call.forward();
        return;
    }
    let needs_event = Queue::of(call.handle(0)).is_some_and(|queue| is_timed(&queue));
    match forward(call, places, touches, needs_event) {
        Ok(event) => {
            live::note_transfer(call.function.name);
            let command = draft(call, places, kind(call.result), is_blocking, touches);
            report(call, places, command, Pending { event, ..Pending::default() }, false);
        }
        Err(_) => call.explain().facts = describe(touches),
    }
}

fn describe(touches: &[Touch]) -> String {
    let one = |touch: &Touch| {
        let (whole, span) = (touch.memory.as_ref()?.span, touch.access.span);
        let [bytes, offset, size] = [span.bytes(), span.start.wrapping_sub(whole.start), whole.bytes()];
        Some(format!("{bytes} bytes at offset {offset} of an object that has {size}"))
    };
    touches.iter().filter_map(one).collect::<Vec<_>>().join(", and ")
}

/// Reports the times of the commands that have finished, and lets go of them. It never waits.
pub fn collect() {
    // A driver may hold an event's lock while it calls back.
    if IN_EVENT_CALLBACK.get() {
        return;
    }
    let mut first_queue = 0;
    loop {
        let mut all = lock(&PENDING);
        let Some((&queue, list)) = all.range_mut(first_queue..).next() else { return };
        let Some(oldest) = list.pop_front() else {
            all.remove(&queue);
            continue;
        };
        drop(all);
        let last = oldest.last.as_ref().or(oldest.event.as_ref());
        match last.map_or(0, Event::status) {
            1.. => {
                lock(&PENDING).entry(queue).or_default().push_front(oldest);
                first_queue = queue + 1;
            }
            0 => {
                let times = oldest.event.as_ref().filter(|_| outbox::wants_times()).and_then(Event::times);
                if let Some([queued, start, end]) = times {
                    outbox::post(stream::Event::Times { command: oldest.command, queued, start, end });
                }
            }
            _ => {
                if let Some(room) = &oldest.room {
                    room.fail();
                }
            }
        }
    }
}
