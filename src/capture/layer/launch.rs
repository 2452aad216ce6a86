//! Reporting one launch, with a snapshot of its memory if it is selected.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use crate::call::Call;
use crate::chain::Chain;
use crate::commands::{self, Pending, Places, Queue};
use crate::driver::{Handle, Status};
use crate::kernels::{Bound, Kernel};
use crate::memory::{Memory, Touch};
use crate::objects::{Event, Info};
use crate::selection::{self, Identity};
use crate::stream::{Command, CommandKind, Failure};
use crate::taker::Taker;
use crate::wire::{Argument, Control, Message, Purpose, Role, Snapshot, Value};
use crate::{live, lock, outbox, registry};

const DEVICE_MAX_WORK_GROUP_SIZE: u32 = 0x1004;
const KERNEL_WORK_GROUP_SIZE: u32 = 0x11B0;
const KERNEL_COMPILE_WORK_GROUP_SIZE: u32 = 0x11B1;
const INVALID_MEM_OBJECT: Status = -38;

/// A launch that the program has asked for.
pub struct Launch {
    /// Among the launches of all the program's processes.
    pub number: u64,
    /// Its command's.
    pub id: u64,
    pub handle: Handle,
    pub kernel: Kernel,
    pub queue: Arc<Queue>,
    pub places: Places,
    /// The offset, the range and the work-group.
    pub sizes: [Vec<u64>; 3],
}

pub fn enqueue(call: &mut Call, places: Places, sizes: [Vec<u64>; 3]) {
    let handle = call.handle(1);
    let copy = |kernel: &mut Kernel| kernel.clone();
    let known = registry::with_kernel(handle, copy).filter(|_| !outbox::is_stopped()).zip(Queue::of(call.handle(0)));
    let Some((kernel, queue)) = known else {
        live::free_kept();
        call.forward();
        return;
    };
    let number = outbox::control(Control::Launches).fetch_add(1, Relaxed);
    let launch = Launch { number, id: registry::new_id(), handle, kernel, queue, places, sizes };
    if outbox::is_live() {
        live::enqueue(call, &launch);
    } else if !outbox::is_timeline() {
        launch.enqueue_with_arguments(call);
    } else if let Ok(event) = commands::forward(call, places, &[], true) {
        launch.report_plainly(call, event);
    }
    explain(call, &launch);
}

impl Launch {
    pub fn bind(&self) -> Bound {
        self.kernel.bind(self.kernel.function.description(self.handle))
    }

    pub fn touches(&self, bound: &Bound) -> Vec<Touch> {
        let whole = |memory: &Arc<Memory>| Touch::whole(memory.clone(), memory.span);
        let mut touches = Vec::new();
        for Argument { parameter, value } in &bound.arguments {
            if let Value::Memory { index } = value {
                let mut touch = whole(&bound.memory[*index as usize]).with(!parameter.write_only, !parameter.read_only);
                touch.access.argument.clone_from(&parameter.name);
                touches.push(touch);
            }
        }
        if self.kernel.is_indirect {
            touches.extend(Memory::allocations().iter().map(|memory| whole(memory).with(true, true)));
        }
        touches
    }

    pub fn command(&self, call: &Call, Identity { shape, values, .. }: Identity, touches: &[Touch]) -> Command {
        let kind =
            CommandKind::Launch { number: self.number, kernel: self.kernel.function.name.clone(), shape, values };
        Command { id: self.id, queue: self.queue.id, ..commands::draft(call, self.places, kind, false, touches) }
    }

    /// Reports it without its arguments, once the driver has accepted it.
    pub fn report_plainly(&self, call: &Call, event: Option<Event>) {
        let command = self.command(call, Identity::default(), &[]);
        commands::report(call, self.places, command, Pending { event, ..Pending::default() }, false);
    }

    /// Without its arguments.
    pub fn snapshot(&self) -> Snapshot {
        let ([offset, range, group], function) = (self.sizes.clone(), &self.kernel.function);
        let (device, kernel, program) = (self.queue.device_name.clone(), function.name.clone(), function.program);
        Snapshot { number: self.number, device, kernel, program, offset, range, group, ..Snapshot::default() }
    }

    /// With its arguments, and no place for their memory's contents.
    pub fn described(&self, bound: &Bound) -> Snapshot {
        Snapshot {
            arguments: bound.arguments.clone(),
            memory: bound.memory.iter().map(|memory| memory.describe()).collect(),
            variables_kernel: self.kernel.function.description(self.handle).variables_kernel.clone(),
            reason: bound.obstacle.clone(),
            ..self.snapshot()
        }
    }

    fn enqueue_with_arguments(&self, call: &mut Call) {
        let (function, bound) = (&self.kernel.function, self.bind());
        let (identity, touches) = (Identity::of(function, &bound, &self.sizes), self.touches(&bound));
        let command = self.command(call, identity, &touches);
        if let Some(name) = &bound.released {
            let facts = format!("the object that was given for `{name}` has been released");
            outbox::post(Failure {
                call: command.call.clone(),
                status: INVALID_MEM_OBJECT,
                facts,
                ..Failure::default()
            });
        }
        let mut listed = None;
        if selection::wants(&function.name, identity) {
            let role = if outbox::settings().purpose == Purpose::Capture { Role::Captured } else { Role::Checked };
            let mut reason = bound.obstacle.clone();
            if reason.is_none() && (function.program.is_some() || role == Role::Captured) {
                let Err(cause) = self.enqueue_with_snapshot(call, role, (&bound, &touches), &command) else { return };
                reason = Some(cause);
            }
            listed = Some(Snapshot { role, reason, ..self.snapshot() });
        }
        if let Ok(event) = commands::forward(call, self.places, &touches, outbox::wants_times()) {
            if let Some(snapshot) = listed {
                outbox::post(Message::Snapshot { snapshot, command: command.clone() });
            }
            commands::report(call, self.places, command, Pending { event, ..Pending::default() }, false);
        }
    }

    /// Enqueues the launch between its copies. After an error, which says why, it has not been enqueued.
    fn enqueue_with_snapshot(
        &self,
        call: &mut Call,
        role: Role,
        (bound, touches): (&Bound, &[Touch]),
        command: &Command,
    ) -> Result<(), String> {
        /// Another thread's launch must not come between a launch and its copies.
        static ENQUEUEING: Mutex<()> = Mutex::new(());
        // A driver may run a callback inside an enqueue, on this thread.
        let _turn = (!commands::IN_EVENT_CALLBACK.get()).then(|| lock(&ENQUEUEING));
        let taker = Taker { launch: self, bound };
        let mut chain = Chain::in_programs_queue(&self.queue, self.places.wait_list(call));
        let copies = taker.begin(&mut chain, Snapshot { role, ..self.described(bound) }, command)?;
        let event = chain.forward(call, self.places, touches).ok();
        if let Some(room) = taker.end(&mut chain, copies, event.is_some()) {
            let pending = Pending { command: command.id, event, last: chain.last, room: Some(room) };
            commands::report(call, self.places, command.clone(), pending, role == Role::Captured);
        }
        Ok(())
    }
}

/// Says what a launch that has failed was given.
fn explain(call: &mut Call, Launch { kernel, queue, sizes: [_, range, group], .. }: &Launch) {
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
