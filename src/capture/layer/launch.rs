//! Reporting one launch, with a snapshot of its memory if it is selected.

use std::sync::Mutex;
use std::sync::atomic::Ordering::{Relaxed, Release};

use crate::call::Call;
use crate::commands::{self, Pending, Places, Queue};
use crate::driver::{Handle, Status};
use crate::kernels::{Bound, KERNEL_PROGRAM, Kernel};
use crate::memory::{Memory, Source, Touch};
use crate::objects::{Buffer, Info, OwnedKernel, Result, wait_list};
use crate::selection::{self, Identity};
use crate::snapshot::{ALIGNMENT, Chain, Room, SENT_BYTES};
use crate::stream::{Command, CommandKind, Failure};
use crate::wire::{self, Control, MemoryCopy, Message, Purpose, Snapshot, Value};
use crate::{hooks, lock, outbox, registry};

const DEVICE_MAX_WORK_GROUP_SIZE: u32 = 0x1004;
const KERNEL_WORK_GROUP_SIZE: u32 = 0x11B0;
const KERNEL_COMPILE_WORK_GROUP_SIZE: u32 = 0x11B1;
const INVALID_MEM_OBJECT: Status = -38;

/// `sizes` are the offset, the range and the work-group.
pub fn enqueue(call: &mut Call, places: Places, sizes: [Vec<u64>; 3]) {
    let handle = call.handle(1);
    let copy = |kernel: &mut Kernel| kernel.clone();
    let known = registry::with_kernel(handle, copy).filter(|_| !outbox::is_stopped()).zip(Queue::of(call.handle(0)));
    let Some((kernel, queue)) = known else {
        call.forward();
        return;
    };
    let function = &kernel.function;
    let bound = if outbox::is_timeline() { Bound::default() } else { kernel.bind(function.description(handle)) };
    let identity = if outbox::is_timeline() { Identity::default() } else { Identity::of(function, &bound, &sizes) };
    let touches = touches(&kernel, &bound);
    let number = outbox::control(Control::Launches).fetch_add(1, Relaxed);
    let kind =
        CommandKind::Launch { number, kernel: function.name.clone(), shape: identity.shape, values: identity.values };
    let command = Command { queue: queue.id, ..commands::draft(call, places, kind, false, &touches) };
    if let Some(name) = &bound.released {
        let facts = format!("the object that was given for `{name}` has been released");
        outbox::post(Failure { call: command.call.clone(), status: INVALID_MEM_OBJECT, facts, ..Failure::default() });
    }
    let mut listed = None;
    if selection::wants(&function.name, identity) {
        let [offset, range, group] = sizes.clone();
        let (device, program) = (queue.device_name.clone(), function.program);
        let mut snapshot = Snapshot {
            number,
            device,
            kernel: function.name.clone(),
            program,
            offset,
            range,
            group,
            ..Snapshot::default()
        };
        let wants_results = outbox::settings().purpose == Purpose::Capture;
        if bound.obstacle.is_none() && (program.is_some() || wants_results) {
            snapshot.variables_kernel.clone_from(&function.description(handle).variables_kernel);
            let taker = Taker { queue: &queue, bound: &bound, touches: &touches, places, wants_results };
            match taker.take(call, snapshot.clone(), &command) {
                Ok(()) => return explain(call, &kernel, &queue, &sizes),
                Err(reason) => snapshot.reason = Some(reason),
            }
        }
        listed = Some(Snapshot { reason: snapshot.reason.or(bound.obstacle), ..snapshot });
    }
    if let Ok(event) = commands::forward(call, places, &touches, outbox::wants_times()) {
        if let Some(snapshot) = listed {
            outbox::post(Message::Snapshot { snapshot, command: command.clone() });
        }
        commands::report(call, places, command, Pending { event, ..Pending::default() }, false);
    }
    explain(call, &kernel, &queue, &sizes);
}

fn touches(kernel: &Kernel, bound: &Bound) -> Vec<Touch> {
    let whole = |memory: &std::sync::Arc<Memory>| Touch::whole(memory.clone(), memory.span);
    let mut touches = Vec::new();
    for wire::Argument { parameter, value } in &bound.arguments {
        if let Value::Memory { index } = value {
            let mut touch = whole(&bound.memory[*index as usize]).with(!parameter.write_only, !parameter.read_only);
            touch.access.argument.clone_from(&parameter.name);
            touches.push(touch);
        }
    }
    if kernel.is_indirect {
        touches.extend(Memory::allocations().iter().map(|memory| whole(memory).with(true, true)));
    }
    touches
}

/// Says what a launch that has failed was given.
fn explain(call: &mut Call, kernel: &Kernel, queue: &Queue, [_, range, group]: &[Vec<u64>; 3]) {
    if call.status == 0 || outbox::is_timeline() {
        return;
    }
    let sides = |sizes: &[u64]| sizes.iter().map(u64::to_string).collect::<Vec<_>>().join("x");
    let unset = kernel.unset_parameters(kernel.function.description(call.handle(1)));
    let mut facts = format!("the range is {}", sides(range));
    let about = Info::Group { kernel: call.handle(1), device: queue.device };
    if !unset.is_empty() {
        facts = format!("no value has been set for {}", unset.join(", "));
    } else if !group.is_empty() {
        facts += &format!(" and the work-group is {}", sides(group));
        let most = about.ulong(KERNEL_WORK_GROUP_SIZE).or(Info::Device(queue.device).ulong(DEVICE_MAX_WORK_GROUP_SIZE));
        facts += &most.map_or(String::new(), |most| format!("; the kernel can have {most} work-items in a group"));
    }
    let required = about.words(KERNEL_COMPILE_WORK_GROUP_SIZE).unwrap_or_default();
    if unset.is_empty() && !required.contains(&0) && !required.is_empty() {
        facts += &format!("; it requires {}", sides(&required.iter().map(|side| *side as u64).collect::<Vec<_>>()));
    }
    *call.explain() = Failure { facts, kernels: vec![kernel.function.name.clone()], ..Failure::default() };
}

/// A program's program-scope variables, and a buffer that they fit in.
struct Variables {
    kernel: OwnedKernel,
    buffer: Buffer,
    bytes: u64,
}

impl Variables {
    fn new(queue: &Queue, of_kernel: Handle, name: &str) -> Result<Self> {
        let kernel = OwnedKernel::new(Info::Kernel(of_kernel).handle(KERNEL_PROGRAM)?, name)?;
        let (own_queue, size) = (hooks::own_queue(queue.context)?, Buffer::new(queue.context, 8)?);
        let mut chain = Chain::new(own_queue.handle(), true, Vec::new());
        chain.run_variables_kernel(&kernel, &size, wire::MEASURE_VARIABLES)?;
        let bytes = chain.read_word(&size)?;
        Ok(Self { kernel, buffer: Buffer::new(queue.context, bytes)?, bytes })
    }

    fn read(&self, chain: &mut Chain, room: &Room, offset: u64) -> Result<()> {
        chain.run_variables_kernel(&self.kernel, &self.buffer, wire::GET_VARIABLES)?;
        chain.read_buffer(self.buffer.handle(), self.bytes, room, offset)
    }
}

struct Taker<'a> {
    queue: &'a Queue,
    bound: &'a Bound,
    touches: &'a [Touch],
    places: Places,
    wants_results: bool,
}

fn unreadable(status: Status) -> String {
    format!("its memory could not be read (OpenCL error {status})")
}

impl Taker<'_> {
    /// What tells whether a copy of some memory is still good. `None` if it never is.
    fn stamp(&self, memory: &Memory) -> Option<(u64, u64)> {
        let storage = &memory.storage;
        // Otherwise a write that was enqueued before the copy may run after it.
        let is_ordered = self.queue.is_in_order && commands::may_block();
        let version = storage.version.load(Relaxed) + commands::UNSEEN_COMMANDS.load(Relaxed);
        (is_ordered && !storage.is_volatile && storage.maps.load(Relaxed) == 0).then_some((version, self.queue.id))
    }

    /// Gives each memory its place, and the bytes that they all take.
    fn lay_out(&self, variables: Option<&Variables>) -> (Vec<MemoryCopy>, u64) {
        let mut end = ALIGNMENT;
        let mut place = |copy: MemoryCopy, may_write: bool| {
            let mut next = || {
                let start = end;
                end += copy.bytes.next_multiple_of(ALIGNMENT);
                start
            };
            MemoryCopy { before: Some(next()), after: (may_write && self.wants_results).then(next), ..copy }
        };
        let mut copies = Vec::new();
        for (index, memory) in self.bound.memory.iter().enumerate() {
            let Memory { id: object, image, span, .. } = **memory;
            let address = if let Source::Pointer { base, .. } = memory.source { Some(base as u64) } else { None };
            let (storage, origin, bytes) = (memory.storage.id, span.start, span.bytes());
            let copy = MemoryCopy { object, storage, origin, bytes, image, address, ..MemoryCopy::default() };
            copies.push(place(copy, self.bound.may_write(index)));
        }
        copies.extend(
            variables.map(|variables| place(MemoryCopy { bytes: variables.bytes, ..MemoryCopy::default() }, true)),
        );
        (copies, end)
    }

    /// Enqueues the launch between its copies. After an error, which says why, it has not been enqueued.
    fn take(&self, call: &mut Call, mut snapshot: Snapshot, command: &Command) -> std::result::Result<(), String> {
        /// Another thread's launch must not come between a launch and its copies.
        static ENQUEUEING: Mutex<()> = Mutex::new(());
        let (queue, places) = (self.queue, self.places);
        let variables = snapshot.variables_kernel.as_ref().map(|name| Variables::new(queue, call.handle(1), name));
        let variables = variables.transpose().map_err(|_| "its program-scope variables could not be read")?;
        let (mut copies, bytes) = self.lay_out(variables.as_ref());
        let room = Room::reserve(bytes)?;
        // A driver may run a callback inside an enqueue, on this thread.
        let turn = (!commands::IN_EVENT_CALLBACK.get()).then(|| lock(&ENQUEUEING));
        for (copy, memory) in copies.iter_mut().zip(&self.bound.memory) {
            let stamp = self.stamp(memory);
            copy.before
                .take_if(|_| stamp.is_some() && std::mem::replace(&mut *lock(&memory.last_copy), stamp) == stamp);
        }
        let copy_all = |chain: &mut Chain, which: u64| {
            for (index, copy) in copies.iter().enumerate() {
                match ([copy.before, copy.after][which as usize], self.bound.memory.get(index), &variables) {
                    (Some(offset), Some(memory), _) => chain.read(queue, memory, &room, offset)?,
                    (Some(offset), None, Some(variables)) => variables.read(chain, &room, offset)?,
                    _ => {}
                }
            }
            chain.set_flag(queue, &room, which)
        };
        let mut chain = Chain::in_programs_queue(queue, places.wait_list(call));
        if let Err(status) = copy_all(&mut chain, 0) {
            self.bound.memory.iter().for_each(|memory| *lock(&memory.last_copy) = None);
            // The copies that were enqueued may still write to it.
            std::mem::forget(room);
            return Err(unreadable(status));
        }
        (snapshot.arguments, snapshot.memory) = (self.bound.arguments.clone(), copies.clone());
        snapshot.place = Some(room.place);
        SENT_BYTES.fetch_add(bytes, Relaxed);
        outbox::post(Message::Snapshot { snapshot, command: command.clone() });
        if let Some(at) = places.waits {
            call.words[at..at + 2].copy_from_slice(&wait_list(&chain.waits));
        }
        let Ok(Some(event)) = commands::forward(call, places, self.touches, true) else {
            room.flag(1).store(wire::REFUSED, Release);
            std::mem::forget(room);
            return Ok(());
        };
        chain.follow(event.clone());
        if self.wants_results && copy_all(&mut chain, 1).is_err() {
            room.flag(1).store(wire::FAILED, Release);
        } else if self.wants_results {
            for (_, memory) in copies.iter().zip(&self.bound.memory).filter(|(copy, _)| copy.after.is_some()) {
                *lock(&memory.last_copy) = self.stamp(memory);
            }
        }
        let pending =
            Pending { command: command.id, event: Some(event), snapshot: chain.last.map(|last| (last, room)) };
        commands::report(call, places, command.clone(), pending, self.wants_results);
        drop(turn);
        Ok(())
    }
}
