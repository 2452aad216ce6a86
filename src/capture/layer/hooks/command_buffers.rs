//! `cl_khr_command_buffer`. The layer records a buffer's commands too, and enqueues them one by one in its place, so
//! that each is reported like any other. A buffer that it cannot repeat is left to the driver, and counted.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::call::{Call, Hook};
use crate::commands::Queue;
use crate::driver::{Handle, Status};
use crate::entry::call_hooked;
use crate::kernels::{self, KERNEL_PROGRAM};
use crate::objects::{Info, OwnedKernel, wait_list};
use crate::registry::{self, Data};
use crate::{lock, outbox};

const DEVICE_EXTENSIONS_WITH_VERSION: u32 = 0x1060;
/// From version 0.9.5 every command has a list of properties. Before, only a launch had.
const PROPERTIES_VERSION: u32 = 9 << 12 | 5;

/// The function that enqueues each command, and the arguments that the two share. `3` points to three sizes, `n` to one
/// for each dimension, `p` to a pattern whose size follows, and `c` to a colour.
const COMMANDS: [(&str, &str, &str); 9] = [
    ("clCommandNDRangeKernelKHR", "clEnqueueNDRangeKernel", "--nnn"),
    ("clCommandBarrierWithWaitListKHR", "clEnqueueBarrierWithWaitList", ""),
    ("clCommandCopyBufferKHR", "clEnqueueCopyBuffer", "-----"),
    ("clCommandCopyBufferRectKHR", "clEnqueueCopyBufferRect", "--333----"),
    ("clCommandCopyBufferToImageKHR", "clEnqueueCopyBufferToImage", "---33"),
    ("clCommandCopyImageKHR", "clEnqueueCopyImage", "--333"),
    ("clCommandCopyImageToBufferKHR", "clEnqueueCopyImageToBuffer", "--33-"),
    ("clCommandFillBufferKHR", "clEnqueueFillBuffer", "-p---"),
    ("clCommandFillImageKHR", "clEnqueueFillImage", "-c33"),
];

struct Recorded {
    function: &'static str,
    words: Vec<usize>,
    /// What the words point to.
    _pointed: Vec<Vec<u64>>,
    /// A copy of the launch's kernel, with the arguments that it had.
    kernel: Option<OwnedKernel>,
}

impl Drop for Recorded {
    fn drop(&mut self) {
        if let Some(kernel) = &self.kernel {
            registry::release(kernel.handle());
        }
    }
}

struct CommandBuffer {
    references: usize,
    queue: Handle,
    has_properties: bool,
    /// `None` once it has a command that the layer cannot repeat.
    commands: Option<Vec<Arc<Recorded>>>,
}

static BUFFERS: Mutex<BTreeMap<Handle, CommandBuffer>> = Mutex::new(BTreeMap::new());
static IN_USE: AtomicBool = AtomicBool::new(false);

pub fn are_in_use() -> bool {
    IN_USE.load(Ordering::Relaxed)
}

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        "clCreateCommandBufferKHR" => {
            IN_USE.store(true, Ordering::Relaxed);
            create
        }
        "clRetainCommandBufferKHR" => |call| {
            lock(&BUFFERS).entry(call.handle(0)).and_modify(|buffer| buffer.references += 1);
            call.forward();
        },
        "clReleaseCommandBufferKHR" => |call| {
            let mut buffers = lock(&BUFFERS);
            buffers.entry(call.handle(0)).and_modify(|buffer| buffer.references -= 1);
            let released: Vec<_> = buffers.extract_if(.., |_, buffer| buffer.references == 0).collect();
            drop((buffers, released));
            call.forward();
        },
        "clEnqueueCommandBufferKHR" => enqueue,
        _ if name.starts_with("clCommand") || name == "clUpdateMutableCommandsKHR" => record,
        _ => return None,
    })
}

/// count, queues
fn create(call: &mut Call) {
    if call.forward()
        && let [handle] = call.counted::<Handle>(1)[..]
        && let Some(queue) = Queue::of(handle)
    {
        let listed = Info::Device(queue.device).bytes(DEVICE_EXTENSIONS_WITH_VERSION).unwrap_or_default();
        let entry = listed.as_chunks::<68>().0.iter().find(|entry| entry[4..].starts_with(b"cl_khr_command_buffer\0"));
        let version = entry.and_then(|entry| entry.first_chunk()).map(|version| u32::from_ne_bytes(*version));
        let has_properties = version >= Some(PROPERTIES_VERSION);
        let buffer =
            CommandBuffer { references: 1, queue: handle, has_properties, commands: version.map(|_| Vec::new()) };
        lock(&BUFFERS).insert(Handle(call.result), buffer);
    }
}

/// buffer, queue, properties if there are any, and then the arguments in [`COMMANDS`]
fn record(call: &mut Call) {
    let has_properties = lock(&BUFFERS).get(&call.handle(0)).map(|buffer| buffer.has_properties);
    let Some(has_properties) = has_properties.filter(|_| !outbox::is_stopped()) else { return super::pass_on(call) };
    if call.forward() {
        let recorded = copy_command(call, has_properties).map(Arc::new);
        let mut buffers = lock(&BUFFERS);
        let Some(buffer) = buffers.get_mut(&call.handle(0)) else { return };
        match (&mut buffer.commands, recorded) {
            (Some(commands), Some(recorded)) => commands.push(recorded),
            (commands, _) => *commands = None,
        }
    }
}

fn copy_command(call: &Call, has_properties: bool) -> Option<Recorded> {
    let &(_, function, layout) = COMMANDS.iter().find(|(name, ..)| *name == call.function.name)?;
    let is_launch = function == "clEnqueueNDRangeKernel";
    let first = if has_properties || is_launch { 3 } else { 2 };
    let (mut words, mut pointed) = (call.words[first..first + layout.len()].to_vec(), Vec::new());
    for (at, kind) in layout.chars().enumerate().filter(|(at, kind)| *kind != '-' && call.words[first + at] != 0) {
        let bytes = match kind {
            '3' => 24,
            'n' => 8 * call.uint(first + 1) as usize,
            'c' => 16,
            _ => call.words[first + at + 1],
        };
        let mut bytes = call.list::<u8>(first + at, bytes);
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        pointed.push(bytes.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect::<Vec<_>>());
        words[at] = pointed.last()?.as_ptr() as usize;
    }
    let kernel = if is_launch { Some(copy_kernel(call.handle(first))?) } else { None };
    if let Some(kernel) = &kernel {
        words[0] = kernel.handle().0;
    }
    Some(Recorded { function, words, _pointed: pointed, kernel })
}

/// `clCloneKernel` would do, but older drivers lack it.
fn copy_kernel(original: Handle) -> Option<OwnedKernel> {
    let state = registry::with_kernel(original, |kernel| kernel.clone()).filter(|kernel| !kernel.is_indirect)?;
    let copy = OwnedKernel::new(Info::Kernel(original).handle(KERNEL_PROGRAM).ok()?, &state.function.name).ok()?;
    kernels::set_all(&copy, &state, 0).ok()?;
    registry::insert(copy.handle(), registry::new_id(), Data::Kernel(state));
    Some(copy)
}

/// count, queues, buffer, count, wait list, event
fn enqueue(call: &mut Call) {
    let known = lock(&BUFFERS).get(&call.handle(2)).and_then(|buffer| Some((buffer.queue, buffer.commands.clone()?)));
    let Some((queue, commands)) = known.filter(|_| !outbox::is_stopped()) else { return super::unseen(call) };
    let queue = call.counted::<Handle>(1).pop().unwrap_or(queue);
    // Each command waits for the one before, which keeps the order of any sync points.
    let (mut waits, mut last) = (call.counted::<Handle>(4), Handle::NULL);
    let steps = commands.iter().map(|command| (command.function, &command.words[..]));
    for (function, words) in steps.chain([("clEnqueueMarkerWithWaitList", &[][..])]) {
        let mut event = Handle::NULL;
        let all = [&[queue.0], words, &wait_list(&waits), &[(&raw mut event) as usize]].concat();
        call.status = call_hooked(function, &all) as Status;
        if last != Handle::NULL {
            call_hooked("clReleaseEvent", &[last.0]);
        }
        if call.status != 0 {
            return;
        }
        (waits, last) = (vec![event], event);
    }
    if call.words[5] == 0 {
        call_hooked("clReleaseEvent", &[last.0]);
    }
    call.store(5, last);
}
