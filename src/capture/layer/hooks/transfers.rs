//! Reads, writes, copies, fills and maps, each with the bytes that it touches. Every one has its queue first.

use std::sync::atomic::Ordering::Relaxed;

use crate::call::{Call, Hook};
use crate::commands::{self, Places};
use crate::memory::{Memory, Touch};
use crate::registry;
use crate::stream::{CommandKind, HOST, Span};

const MAP_READ: u64 = 1;

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        // buffer, blocking, offset, size, pointer
        "clEnqueueReadBuffer" | "clEnqueueWriteBuffer" => |call| {
            let buffer = Touch::of_buffer(call.handle(1), Span::linear(call.size(3), call.size(4)));
            read_or_write(call, 6, buffer, Touch::of_pointer(call.words[5], Span::linear(0, call.size(4))));
        },
        // buffer, blocking, origin, host origin, region, two pitches, two host pitches, pointer
        "clEnqueueReadBufferRect" | "clEnqueueWriteBufferRect" => |call| {
            let buffer = Touch::of_buffer(call.handle(1), rectangle(call, 3, 6));
            read_or_write(call, 11, buffer, Touch::of_pointer(call.words[10], rectangle(call, 4, 8)));
        },
        // image, blocking, origin, region, two host pitches, pointer
        "clEnqueueReadImage" | "clEnqueueWriteImage" => |call| {
            let image = image(call, 1, 3, 4);
            let host = |image: &Touch| Span::of_box([0; 3], image.access.span.size, [call.size(5), call.size(6)]);
            let host = image.as_ref().and_then(|image| Touch::of_pointer(call.words[7], host(image)));
            read_or_write(call, 8, image, host);
        },
        // source, target, their offsets, size
        "clEnqueueCopyBuffer" => |call| {
            let side = |at| Touch::of_buffer(call.handle(at), Span::linear(call.size(at + 2), call.size(5)));
            copy(call, 6, false, side(1), side(2));
        },
        // source, target, their origins, region, two pitches of each
        "clEnqueueCopyBufferRect" => |call| {
            let side = |at| Touch::of_buffer(call.handle(at), rectangle(call, at + 2, 2 * at + 4));
            copy(call, 10, false, side(1), side(2));
        },
        // source, target, their origins, region
        "clEnqueueCopyImage" => |call| copy(call, 6, false, image(call, 1, 3, 5), image(call, 2, 4, 5)),
        // image, buffer, origin, region, offset
        "clEnqueueCopyImageToBuffer" => |call| {
            let image = image(call, 1, 3, 4);
            let buffer = packed(call, 2, 5, &image);
            copy(call, 6, false, image, buffer);
        },
        // buffer, image, offset, origin, region
        "clEnqueueCopyBufferToImage" => |call| {
            let image = image(call, 2, 4, 5);
            copy(call, 6, false, packed(call, 1, 3, &image), image);
        },
        // blocking, target, source, size
        "clEnqueueSVMMemcpy" | "clEnqueueMemcpyINTEL" => {
            |call| copy(call, 5, call.uint(1) != 0, pointer(call, 3, 4), pointer(call, 2, 4))
        }
        // buffer, pattern, its size, offset, size
        "clEnqueueFillBuffer" => {
            |call| fill(call, 6, Touch::of_buffer(call.handle(1), Span::linear(call.size(4), call.size(5))))
        }
        // image, colour, origin, region
        "clEnqueueFillImage" => |call| fill(call, 5, image(call, 1, 3, 4)),
        // pointer, pattern, its size, size
        "clEnqueueSVMMemFill" | "clEnqueueMemFillINTEL" => |call| fill(call, 5, pointer(call, 1, 4)),
        // pointer, value, size
        "clEnqueueMemsetINTEL" => |call| fill(call, 4, pointer(call, 1, 3)),
        // buffer, blocking, flags, offset, size
        "clEnqueueMapBuffer" => |call| {
            let buffer = Touch::of_buffer(call.handle(1), Span::linear(call.size(4), call.size(5)));
            map(call, [2, 6], buffer, None);
        },
        // image, blocking, flags, origin, region
        "clEnqueueMapImage" => |call| map(call, [2, 8], image(call, 1, 4, 5), None),
        // blocking, flags, pointer, size
        "clEnqueueSVMMap" => |call| map(call, [1, 5], pointer(call, 3, 4), Some(call.words[3])),
        // object, pointer
        "clEnqueueUnmapMemObject" => |call| unmap(call, 2, registry::memory(call.handle(1))),
        "clEnqueueSVMUnmap" => |call| unmap(call, 1, Memory::from_address(call.words[1])),
        // count, objects
        "clEnqueueAcquireGLObjects" | "clEnqueueAcquireEGLObjectsKHR" | "clEnqueueAcquireExternalMemObjectsKHR" => {
            |call| hand_over(call, 3, CommandKind::Acquire)
        }
        "clEnqueueReleaseGLObjects" | "clEnqueueReleaseEGLObjectsKHR" | "clEnqueueReleaseExternalMemObjectsKHR" => {
            |call| hand_over(call, 3, CommandKind::Release)
        }
        "clEnqueueMigrateMemObjects" => |call| hand_over(call, 4, CommandKind::Migrate),
        "clEnqueueMigrateMemINTEL" | "clEnqueueMemAdviseINTEL" => {
            |call| commands::enqueue(call, Places::from(4), false, &[], |_| CommandKind::Migrate)
        }
        "clEnqueueSVMMigrateMem" => {
            |call| commands::enqueue(call, Places::from(5), false, &[], |_| CommandKind::Migrate)
        }
        // count, pointers
        "clEnqueueSVMFree" => |call| {
            call.counted(2).into_iter().for_each(Memory::free);
            commands::enqueue(call, Places::from(5), false, &[], |_| CommandKind::Migrate);
        },
        _ => return None,
    })
}

/// The region of these functions is always their word 5.
fn rectangle(call: &Call, origin: usize, pitches: usize) -> Span {
    Span::of_box(call.triple(origin), call.triple(5), [call.size(pitches), call.size(pitches + 1)])
}

fn image(call: &Call, image: usize, origin: usize, region: usize) -> Option<Touch> {
    Touch::of_image(call.handle(image), call.triple(origin), call.triple(region))
}

/// The bytes of a buffer that an image's pixels take.
fn packed(call: &Call, buffer: usize, offset: usize, image: &Option<Touch>) -> Option<Touch> {
    Touch::of_buffer(call.handle(buffer), Span::linear(call.size(offset), image.as_ref()?.access.span.bytes()))
}

fn pointer(call: &Call, address: usize, size: usize) -> Option<Touch> {
    Touch::of_pointer(call.words[address], Span::linear(0, call.size(size)))
}

fn read_or_write(call: &mut Call, waits: usize, device: Option<Touch>, host: Option<Touch>) {
    let (source, target) = if call.function.name.contains("Read") { (device, host) } else { (host, device) };
    copy(call, waits, call.uint(2) != 0, source, target);
}

fn copy(call: &mut Call, waits: usize, is_blocking: bool, source: Option<Touch>, target: Option<Touch>) {
    let is_host = |touch: &Option<Touch>| touch.as_ref().is_some_and(|touch| touch.access.storage == HOST);
    let kind = match [is_host(&source), is_host(&target)] {
        [true, false] => CommandKind::Upload,
        [false, true] => CommandKind::Download,
        _ => CommandKind::Copy,
    };
    let touches = [source.map(|touch| touch.with(true, false)), target.map(|touch| touch.with(false, true))];
    let touches: Vec<Touch> = touches.into_iter().flatten().collect();
    commands::enqueue(call, Places::from(waits), is_blocking, &touches, |_| kind);
}

fn fill(call: &mut Call, waits: usize, target: Option<Touch>) {
    let target = target.map(|touch| touch.with(false, true));
    commands::enqueue(call, Places::from(waits), false, target.as_slice(), |_| CommandKind::Fill);
}

/// The flags follow `blocking`. `pointer` is given where the function does not return it.
fn map(call: &mut Call, [blocking, waits]: [usize; 2], mapped: Option<Touch>, pointer: Option<usize>) {
    let flags = call.size(blocking + 1);
    let mapped = mapped.map(|touch| touch.with(flags & MAP_READ != 0, flags != MAP_READ));
    let kind = |result| CommandKind::Map { pointer: pointer.unwrap_or(result) as u64 };
    commands::enqueue(call, Places::from(waits), call.uint(blocking) != 0, mapped.as_slice(), kind);
    if let Some(memory) = mapped.and_then(|touch| touch.memory).filter(|_| call.status == 0) {
        memory.storage.maps.fetch_add(1, Relaxed);
        // Where a map is no copy, a program gets away with writing to one that is for reading.
        memory.storage.version.fetch_add(1, Relaxed);
    }
}

/// The wait list follows the pointer.
fn unmap(call: &mut Call, pointer: usize, memory: Option<std::sync::Arc<Memory>>) {
    let kind = CommandKind::Unmap { pointer: call.size(pointer) };
    let touch = memory.clone().map(|memory| Touch::whole(memory, Span::default()));
    commands::enqueue(call, Places::from(pointer + 1), false, touch.as_slice(), |_| kind);
    if let Some(memory) = memory.filter(|_| call.status == 0) {
        memory.storage.maps.fetch_sub(1, Relaxed);
    }
}

fn hand_over(call: &mut Call, waits: usize, kind: CommandKind) {
    let objects = call.counted(2).into_iter().filter_map(registry::memory);
    let touches: Vec<Touch> = objects.map(|memory| Touch::whole(memory.clone(), memory.span)).collect();
    commands::enqueue(call, Places::from(waits), false, &touches, |_| kind);
}
