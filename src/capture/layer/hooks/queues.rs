//! Queues and events. Every queue gets profiling, for the launches' times, and the program is not told.

use std::ffi::c_void;
use std::sync::atomic::Ordering;

use super::answer;
use crate::driver::{self, EventCallback, Handle, PROFILING_INFO_NOT_AVAILABLE, SUCCESS, Status};
use crate::objects::{Event, Info};
use crate::queues::{IN_EVENT_CALLBACK, KERNEL_EVENTS, PENDING_USER_EVENTS, QUEUES, Requested};

const QUEUE_PROPERTIES: u32 = 0x1093;
const QUEUE_PROPERTIES_ARRAY: u32 = 0x1098;
const QUEUE_PROFILING_ENABLE: u64 = 1 << 1;
const QUEUE_ON_DEVICE: u64 = 1 << 2;
const EVENT_COMMAND_QUEUE: u32 = 0x11D0;
const EVENT_COMMAND_TYPE: u32 = 0x11D1;

pub unsafe extern "system" fn create(context: Handle, device: Handle, flags: u64, status: *mut Status) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let queue = unsafe { driver::clCreateCommandQueue(context, device, flags | QUEUE_PROFILING_ENABLE, status) };
    note_queue(queue, flags, Vec::new())
}

pub unsafe extern "system" fn create_with_properties(
    context: Handle,
    device: Handle,
    properties: *const u64,
    status: *mut Status,
) -> Handle {
    let mut pairs = Vec::new();
    // SAFETY: the list is null, or holds names and values up to a zero.
    unsafe {
        while !properties.is_null() && *properties.add(2 * pairs.len()) != 0 {
            pairs.push(properties.cast::<[u64; 2]>().add(pairs.len()).read());
        }
    }
    let requested = if properties.is_null() { Vec::new() } else { [pairs.as_flattened(), &[0]].concat() };
    let flags = pairs.extract_if(.., |[name, _]| *name == QUEUE_PROPERTIES.into()).last().map_or(0, |[_, flags]| flags);
    if flags & QUEUE_ON_DEVICE != 0 {
        // SAFETY: the driver gets the program's arguments.
        return unsafe { driver::clCreateCommandQueueWithProperties(context, device, properties, status) };
    }
    let profiled = [pairs.as_flattened(), &[QUEUE_PROPERTIES.into(), flags | QUEUE_PROFILING_ENABLE, 0]].concat();
    // SAFETY: the driver gets the program's arguments, and a list that ends with a zero.
    let queue = unsafe { driver::clCreateCommandQueueWithProperties(context, device, profiled.as_ptr(), status) };
    note_queue(queue, flags, requested)
}

fn note_queue(queue: Handle, flags: u64, properties: Vec<u64>) -> Handle {
    if queue != Handle::NULL {
        QUEUES.insert(queue, Requested { profiling: flags & QUEUE_PROFILING_ENABLE != 0, properties });
    }
    queue
}

pub unsafe extern "system" fn retain(queue: Handle) -> Status {
    QUEUES.retain(queue);
    // SAFETY: the driver gets the program's argument.
    unsafe { driver::clRetainCommandQueue(queue) }
}

pub unsafe extern "system" fn release(queue: Handle) -> Status {
    QUEUES.release(queue);
    // SAFETY: the driver gets the program's argument.
    unsafe { driver::clReleaseCommandQueue(queue) }
}

pub unsafe extern "system" fn get_info(
    queue: Handle,
    name: u32,
    size: usize,
    value: *mut c_void,
    needed: *mut usize,
) -> Status {
    let as_requested = QUEUES.get(queue).and_then(|requested| match name {
        QUEUE_PROPERTIES if !requested.profiling => {
            Some(vec![Info::Queue(queue).ulong(name).ok()? & !QUEUE_PROFILING_ENABLE])
        }
        QUEUE_PROPERTIES_ARRAY => Some(requested.properties),
        _ => None,
    });
    let bytes = as_requested.map(|words| words.into_iter().flat_map(u64::to_ne_bytes).collect::<Vec<_>>());
    // SAFETY: the driver gets the program's arguments.
    unsafe {
        match bytes {
            Some(bytes) => answer(&bytes, size, value, needed),
            None => driver::clGetCommandQueueInfo(queue, name, size, value, needed),
        }
    }
}

pub unsafe extern "system" fn create_user_event(context: Handle, status: *mut Status) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let event = unsafe { driver::clCreateUserEvent(context, status) };
    if event != Handle::NULL {
        PENDING_USER_EVENTS.fetch_add(1, Ordering::SeqCst);
    }
    event
}

pub unsafe extern "system" fn set_user_event_status(event: Handle, execution_status: Status) -> Status {
    // SAFETY: the driver gets the program's arguments.
    let status = unsafe { driver::clSetUserEventStatus(event, execution_status) };
    if status == SUCCESS {
        PENDING_USER_EVENTS.fetch_sub(1, Ordering::SeqCst);
    }
    status
}

type Callback = (unsafe extern "system" fn(Handle, Status, *mut c_void), *mut c_void);

pub unsafe extern "system" fn set_event_callback(
    event: Handle,
    when: Status,
    callback: EventCallback,
    data: *mut c_void,
) -> Status {
    // SAFETY: the driver gets the program's arguments. The driver calls back once after a success, and never after a failure.
    unsafe {
        let Some(callback) = callback else { return driver::clSetEventCallback(event, when, None, data) };
        let boxed: *mut Callback = Box::into_raw(Box::new((callback, data)));
        let status = driver::clSetEventCallback(event, when, Some(call_back), boxed.cast());
        if status != SUCCESS {
            drop(Box::from_raw(boxed));
        }
        status
    }
}

unsafe extern "system" fn call_back(event: Handle, status: Status, boxed: *mut c_void) {
    let outer = IN_EVENT_CALLBACK.replace(true);
    // SAFETY: `set_event_callback` made the box, from the program's own callback and data.
    unsafe {
        let (callback, data) = *Box::from_raw(boxed.cast::<Callback>());
        callback(event, status, data);
    }
    IN_EVENT_CALLBACK.set(outer);
}

pub unsafe extern "system" fn retain_event(event: Handle) -> Status {
    KERNEL_EVENTS.retain(event);
    // SAFETY: the driver gets the program's argument.
    unsafe { driver::clRetainEvent(event) }
}

pub unsafe extern "system" fn release_event(event: Handle) -> Status {
    KERNEL_EVENTS.release(event);
    // SAFETY: the driver gets the program's argument.
    unsafe { driver::clReleaseEvent(event) }
}

pub unsafe extern "system" fn get_event_info(
    event: Handle,
    name: u32,
    size: usize,
    value: *mut c_void,
    needed: *mut usize,
) -> Status {
    let kernel = (name == EVENT_COMMAND_TYPE).then(|| KERNEL_EVENTS.get(event)).flatten();
    // SAFETY: the driver gets the program's arguments, or the event that its marker stands for.
    unsafe { driver::clGetEventInfo(kernel.as_ref().map_or(event, Event::handle), name, size, value, needed) }
}

pub unsafe extern "system" fn get_profiling_info(
    event: Handle,
    name: u32,
    size: usize,
    value: *mut c_void,
    needed: *mut usize,
) -> Status {
    let queue = Info::Event(event).handle(EVENT_COMMAND_QUEUE).ok().and_then(|queue| QUEUES.get(queue));
    if queue.is_some_and(|requested| !requested.profiling) {
        return PROFILING_INFO_NOT_AVAILABLE;
    }
    let kernel = KERNEL_EVENTS.get(event);
    // SAFETY: the driver gets the program's arguments, or the event that its marker stands for.
    unsafe { driver::clGetEventProfilingInfo(kernel.as_ref().map_or(event, Event::handle), name, size, value, needed) }
}
