//! Queues, events and waits. Where times are wanted every queue gets profiling, and the program is not told.
#![expect(unsafe_code, reason = "the program's callbacks are called here")]

use std::sync::atomic::Ordering;

use crate::call::{Call, Hook};
use crate::callbacks::OpenCallback;
use crate::commands::{self, IN_EVENT_CALLBACK, Places, QUEUE_PROPERTIES, Queue, Requested, UNSET_USER_EVENTS};
use crate::driver::{Handle, PROFILING_INFO_NOT_AVAILABLE, Status};
use crate::objects::Info;
use crate::outbox;
use crate::registry::{self, Data};
use crate::stream::{CommandKind, Event, Object};

const QUEUE_PROPERTIES_ARRAY: u32 = 0x1098;
const QUEUE_PROFILING_ENABLE: u64 = 1 << 1;
const QUEUE_ON_DEVICE: u64 = 1 << 2;
const EVENT_COMMAND_QUEUE: u32 = 0x11D0;
const EVENT_COMMAND_TYPE: u32 = 0x11D1;
const EVENT_EXECUTION_STATUS: u32 = 0x11D3;
const COMPLETE: Status = 0;

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        // context, device, flags
        "clCreateCommandQueue" => |call| {
            let flags = call.size(2);
            call.words[2] |= added_flag() as usize;
            create(call, flags, Vec::new());
        },
        "clCreateCommandQueueWithProperties" | "clCreateCommandQueueWithPropertiesKHR" => create_with_properties,
        "clGetCommandQueueInfo" => get_queue_info,
        "clFinish" => |call| wait(call, registry::id(call.handle(0)), Vec::new()),
        "clWaitForEvents" => |call| wait(call, None, call.counted(1).into_iter().filter_map(registry::id).collect()),
        "clEnqueueMarkerWithWaitList" => |call| order(call, Places::from(1), CommandKind::Marker),
        "clEnqueueBarrierWithWaitList" => |call| order(call, Places::from(1), CommandKind::Barrier),
        "clEnqueueMarker" => |call| order(call, Places { waits: None, event: Some(1) }, CommandKind::Marker),
        "clEnqueueBarrier" => |call| order(call, Places { waits: None, event: None }, CommandKind::Barrier),
        "clEnqueueWaitForEvents" => |call| order(call, Places { waits: Some(1), event: None }, CommandKind::Barrier),
        "clCreateUserEvent" => |call| {
            if call.forward() {
                let id = registry::new_id();
                UNSET_USER_EVENTS.fetch_add(1, Ordering::SeqCst);
                registry::insert(Handle(call.result), id, Data::Event(None));
                registry::announce(id, Object::UserEvent);
            }
        },
        // What waits for the event may finish, and be reported, before the driver returns.
        "clSetUserEventStatus" => |call| {
            report_completed(registry::id(call.handle(0)));
            if call.forward() {
                UNSET_USER_EVENTS.fetch_sub(1, Ordering::SeqCst);
            }
        },
        "clSetEventCallback" => set_event_callback,
        "clGetEventInfo" => get_event_info,
        "clGetEventProfilingInfo" => get_profiling_info,
        _ => return None,
    })
}

fn added_flag() -> u64 {
    if outbox::wants_times() { QUEUE_PROFILING_ENABLE } else { 0 }
}

fn create(call: &mut Call, flags: u64, properties: Vec<u64>) {
    if call.forward() {
        let requested = Requested { profiling: flags & QUEUE_PROFILING_ENABLE != 0, properties };
        let _ = Queue::register(Handle(call.result), outbox::wants_times().then_some(requested));
    }
}

/// context, device, properties
fn create_with_properties(call: &mut Call) {
    let mut pairs = call.properties(2);
    let requested = if call.words[2] == 0 { Vec::new() } else { [pairs.as_flattened(), &[0]].concat() };
    let flags = pairs.extract_if(.., |[name, _]| *name == QUEUE_PROPERTIES.into()).last().map_or(0, |[_, flags]| flags);
    if flags & QUEUE_ON_DEVICE != 0 {
        return super::pass_on(call);
    }
    let profiled = [pairs.as_flattened(), &[QUEUE_PROPERTIES.into(), flags | QUEUE_PROFILING_ENABLE, 0]].concat();
    if outbox::wants_times() {
        call.words[2] = profiled.as_ptr() as usize;
    }
    create(call, flags, requested);
}

/// queue, name
fn get_queue_info(call: &mut Call) {
    let (handle, name) = (call.handle(0), call.uint(1));
    let queue = registry::queue(handle);
    let as_requested = queue.as_ref().and_then(|queue| queue.requested.as_ref()).and_then(|requested| match name {
        QUEUE_PROPERTIES if !requested.profiling => {
            Some(vec![Info::Queue(handle).ulong(name).ok()? & !QUEUE_PROFILING_ENABLE])
        }
        QUEUE_PROPERTIES_ARRAY => Some(requested.properties.clone()),
        _ => None,
    });
    match as_requested {
        Some(words) => call.answer(2, &words.into_iter().flat_map(u64::to_ne_bytes).collect::<Vec<_>>()),
        None => super::pass_on(call),
    }
}

fn wait(call: &mut Call, queue: Option<u64>, events: Vec<u64>) {
    if call.forward() {
        crate::live::note_transfer(call.function.name);
        outbox::post(Event::Wait { call: call.host_call(), queue, events });
    }
    commands::collect();
}

fn order(call: &mut Call, places: Places, kind: CommandKind) {
    commands::enqueue(call, places, false, &[], |_| kind);
}

fn report_completed(event: Option<u64>) {
    if let Some(event) = event.filter(|_| !outbox::is_light()) {
        outbox::post(Event::Completed { event });
    }
}

struct Callback {
    function: usize,
    data: usize,
    event: Option<u64>,
    open: OpenCallback,
}

/// event, when, callback, data
fn set_event_callback(call: &mut Call) {
    let [_, _, function @ (1..), data, ..] = call.words else { return super::pass_on(call) };
    let boxed = Box::into_raw(Box::new(Callback {
        function,
        data,
        event: registry::id(call.handle(0)),
        open: OpenCallback::register(),
    }));
    call.words[2..4].copy_from_slice(&[call_back as *const () as usize, boxed as usize]);
    if !call.forward() {
        // SAFETY: the driver never calls back after a failure.
        drop(unsafe { Box::from_raw(boxed) });
    }
}

unsafe extern "system" fn call_back(event: Handle, status: Status, boxed: *mut Callback) {
    // SAFETY: `set_event_callback` made the box, and the driver calls back once.
    let Callback { function, data, event: id, open } = *unsafe { Box::from_raw(boxed) };
    open.begin();
    report_completed(id.filter(|_| status == COMPLETE));
    let outer = IN_EVENT_CALLBACK.replace(true);
    // SAFETY: they are the program's own callback and data.
    unsafe {
        std::mem::transmute::<usize, unsafe extern "system" fn(Handle, Status, usize)>(function)(event, status, data)
    };
    IN_EVENT_CALLBACK.set(outer);
}

/// Passes a question on to the kernel's own event, if the program has another in its place.
fn ask_kernels_event(call: &mut Call) {
    let kernel =
        registry::with(call.handle(0), |data| if let Data::Event(kernel) = data { kernel.clone() } else { None });
    call.words[0] = kernel.as_ref().map_or(call.words[0], |kernel| kernel.handle().0);
    call.forward();
}

/// event, name, size, value
fn get_event_info(call: &mut Call) {
    if call.uint(1) == EVENT_COMMAND_TYPE {
        ask_kernels_event(call);
    } else if call.forward() && call.uint(1) == EVENT_EXECUTION_STATUS && call.list::<Status>(3, 1) == [COMPLETE] {
        report_completed(registry::id(call.handle(0)));
        commands::collect();
    }
}

fn get_profiling_info(call: &mut Call) {
    let queue = Info::Event(call.handle(0)).handle(EVENT_COMMAND_QUEUE).ok().and_then(registry::queue);
    if queue.is_some_and(|queue| queue.requested.as_ref().is_some_and(|requested| !requested.profiling)) {
        call.status = PROFILING_INFO_NOT_AVAILABLE;
    } else {
        ask_kernels_event(call);
    }
}
