//! The layer's own commands, in the program's queues or in its own.
#![expect(unsafe_code, reason = "OpenCL calls, after some of which the driver writes to host memory")]

use crate::call::{Call, words_of};
use crate::commands::{self, Places, Queue};
use crate::driver::{self, Handle, INVALID_VALUE, slot_of};
use crate::memory::{Memory, Source, Touch};
use crate::objects::{Buffer, Event, OwnedKernel, Result, check, wait_list};
use crate::registry;
use crate::snapshot::Room;
use crate::wire::COPIED;

/// Commands of the layer's own that run one after the other.
pub struct Chain {
    queue: Handle,
    is_in_order: bool,
    /// The `blocking` argument of its reads.
    blocks: usize,
    /// What the next command must wait for.
    pub waits: Vec<Handle>,
    pub last: Option<Event>,
}

impl Chain {
    pub fn new(queue: Handle, is_in_order: bool, waits: Vec<Handle>) -> Self {
        Self { queue, is_in_order, blocks: 0, waits, last: None }
    }

    pub fn in_programs_queue(queue: &Queue, waits: Vec<Handle>) -> Self {
        let blocks = queue.needs_blocking_reads && commands::may_block();
        if blocks && commands::is_concurrent() {
            registry::flush_queues();
        }
        Self { blocks: usize::from(blocks), ..Self::new(queue.handle, queue.is_in_order, waits) }
    }

    fn follow(&mut self, event: Event) {
        self.waits = if self.is_in_order { Vec::new() } else { vec![event.handle()] };
        self.last = Some(event);
    }

    /// # Safety
    /// `function` is a `clEnqueue*` function, and `words` are its arguments between the queue and the wait list.
    unsafe fn enqueue(&mut self, function: usize, words: &[usize]) -> Result<()> {
        let mut event = Handle::NULL;
        let all = [&[self.queue.0], words, &wait_list(&self.waits), &[(&raw mut event) as usize]].concat();
        // SAFETY: the caller's promise.
        check(unsafe { crate::entry::call(function, words_of(&all)) })?;
        self.follow(Event::adopt(event));
        Ok(())
    }

    /// Gives the driver the program's own command as the next.
    pub fn forward(&mut self, call: &mut Call, places: Places, touches: &[Touch]) -> Result<Event> {
        if let Some(at) = places.waits {
            call.words[at..at + 2].copy_from_slice(&wait_list(&self.waits));
        }
        let event = commands::forward(call, places, touches, true)?.ok_or(INVALID_VALUE)?;
        self.follow(event.clone());
        Ok(event)
    }

    /// Waits for all of it.
    pub fn wait(&self) -> Result<()> {
        self.last.as_ref().map_or(Ok(()), Event::wait)
    }

    /// Copies some memory into a buffer of its size, where an image's rows have no padding.
    pub fn save(&mut self, memory: &Memory, to: &Buffer) -> Result<()> {
        self.copy(memory, to, true)
    }

    pub fn restore(&mut self, memory: &Memory, from: &Buffer) -> Result<()> {
        self.copy(memory, from, false)
    }

    fn copy(&mut self, memory: &Memory, buffer: &Buffer, is_saved: bool) -> Result<()> {
        let (buffer, size, origin, region) =
            (buffer.handle().0, memory.span.bytes() as usize, [0usize; 3], memory.region());
        let (origin, region) = (origin.as_ptr() as usize, region.as_ref().map(|region| region.as_ptr() as usize));
        // PoCL crashes in a copy between a buffer and an image that is a view of one.
        let (source, region) =
            memory.buffer_behind.map_or((memory.source, region), |behind| (Source::Object(behind), None));
        let (slot, words) = match (source, region, is_saved) {
            (Source::Pointer { base, .. }, ..) => {
                let slot = if is_saved { slot_of("clEnqueueWriteBuffer") } else { slot_of("clEnqueueReadBuffer") };
                (slot, [buffer, 0, 0, size, base + memory.span.start as usize])
            }
            (Source::Object(image), Some(region), true) => {
                (const { slot_of("clEnqueueCopyImageToBuffer") }, [image.0, buffer, origin, region, 0])
            }
            (Source::Object(image), Some(region), false) => {
                (const { slot_of("clEnqueueCopyBufferToImage") }, [buffer, image.0, 0, origin, region])
            }
            (Source::Object(object), None, _) => {
                let [from, to] = if is_saved { [object.0, buffer] } else { [buffer, object.0] };
                (const { slot_of("clEnqueueCopyBuffer") }, [from, to, 0, 0, size])
            }
        };
        // SAFETY: both have the bytes, and the driver copies `origin` and `region` before it returns.
        unsafe { self.enqueue(function(slot), &words) }
    }

    pub fn zero(&mut self, buffer: &Buffer, bytes: u64) -> Result<()> {
        let zero = 0u32;
        let words = [buffer.handle().0, (&raw const zero) as usize, 4, 0, bytes as usize];
        // SAFETY: the driver copies the pattern before it returns.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueFillBuffer") }), &words) }
    }

    /// `sizes` are the offset, the range and the work-group. The kernel must keep to its arguments' memory.
    pub fn launch(&mut self, kernel: &OwnedKernel, sizes: &[Vec<u64>; 3]) -> Result<()> {
        let [offset, range, group] =
            sizes.each_ref().map(|list| if list.is_empty() { 0 } else { list.as_ptr() as usize });
        let words = [kernel.handle().0, sizes[1].len(), offset, range, group];
        // SAFETY: each list is null or has a size for each dimension.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueNDRangeKernel") }), &words) }
    }

    pub fn read_buffer(&mut self, buffer: Handle, bytes: u64, room: &Room, offset: u64) -> Result<()> {
        let words = [buffer.0, self.blocks, 0, bytes as usize, room.at(offset, bytes)];
        // SAFETY: the room has these bytes, and its owner keeps it until the chain is over.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueReadBuffer") }), &words) }
    }

    pub fn read(&mut self, queue: &Queue, memory: &Memory, room: &Room, offset: u64) -> Result<()> {
        let (bytes, origin, region) = (memory.span.bytes(), [0usize; 3], memory.region());
        let (size, host, origin) = (bytes as usize, room.at(offset, bytes), origin.as_ptr() as usize);
        let region = region.as_ref().map(|region| region.as_ptr() as usize);
        // SAFETY: as for `read_buffer`. The driver copies `origin` and `region` before it returns.
        unsafe {
            match (memory.source, region) {
                (Source::Pointer { base, memcpy }, _) => {
                    self.enqueue(memcpy, &[self.blocks, host, base + memory.span.start as usize, size])
                }
                (Source::Object(_), _) if !memory.is_host_readable() => {
                    let staging = Buffer::new(queue.context, bytes)?;
                    self.save(memory, &staging)?;
                    self.read_buffer(staging.handle(), bytes, room, offset)
                }
                (Source::Object(image), Some(region)) => self.enqueue(
                    function(const { slot_of("clEnqueueReadImage") }),
                    &[image.0, self.blocks, origin, region, 0, 0, host],
                ),
                (Source::Object(buffer), None) => self.read_buffer(buffer, bytes, room, offset),
            }
        }
    }

    pub fn set_flag(&mut self, queue: &Queue, room: &Room, which: u64) -> Result<()> {
        let flag = queue.flag.get_or_init(|| Buffer::holding(queue.context, COPIED));
        self.read_buffer(flag.as_ref().map_err(|status| *status)?.handle(), 8, room, 8 * which)
    }

    /// `memfill` is the address of the function that fills shared virtual memory.
    pub fn clear(&mut self, memory: &Memory, memfill: usize) -> Result<()> {
        let (zeros, size, region) = ([0usize; 4], memory.span.bytes() as usize, memory.region());
        // A wide pattern is filled faster.
        let (zeros, width) = (zeros.as_ptr() as usize, 1 << (size | 16).trailing_zeros());
        // SAFETY: the driver copies the pattern, which also serves as the origin, and the region before it returns.
        unsafe {
            match (memory.source, &region) {
                (Source::Pointer { base, .. }, _) => self.enqueue(memfill, &[base, zeros, width, size]),
                (Source::Object(image), Some(region)) => {
                    let words = [image.0, zeros, zeros, region.as_ptr() as usize];
                    self.enqueue(function(const { slot_of("clEnqueueFillImage") }), &words)
                }
                (Source::Object(buffer), None) => {
                    self.enqueue(function(const { slot_of("clEnqueueFillBuffer") }), &[buffer.0, zeros, width, 0, size])
                }
            }
        }
    }

    /// Runs the kernel that handles a program's variables.
    pub fn run_variables_kernel(&mut self, kernel: &OwnedKernel, buffer: &Buffer, action: i32) -> Result<()> {
        kernel.set(0, &buffer.handle().0.to_ne_bytes())?;
        kernel.set(1, &action.to_ne_bytes())?;
        self.launch(kernel, &[vec![], vec![1], vec![1]])
    }

    /// Waits for a buffer's first bytes.
    pub fn read_now(&mut self, buffer: &Buffer, bytes: u64) -> Result<Vec<u8>> {
        let mut contents = vec![0; bytes as usize];
        let words = [buffer.handle().0, 1, 0, contents.len(), contents.as_mut_ptr() as usize];
        // SAFETY: the read blocks, so the vector outlives it.
        unsafe { self.enqueue(function(const { slot_of("clEnqueueReadBuffer") }), &words) }.map(|()| contents)
    }
}

pub fn function(slot: usize) -> usize {
    driver::NEXT.get().map_or(0, |next| next[slot])
}
