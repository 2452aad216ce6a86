//! One thread's work for the device, in order: launches, transfers, and how long they took.
#![expect(unsafe_code, reason = "enqueues OpenCL commands")]

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ptr::null;
use std::sync::Arc;

use bytemuck::Pod;
use opencl3::command_queue::{self as cl, CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::error_codes::CL_INVALID_VALUE;
use opencl3::event::Event;
use opencl3::memory::ClMem;
use opencl3::types::{CL_BLOCKING, cl_event};

use super::deferred_builds::DeferredBuilds;
use super::image::Samplers;
use super::image_copy::{DeferredCopy, make_deferred_copies};
use super::pool::Pool;
use super::{
    Arg, Buffer, CommandLog, Context, Device, DeviceImage, Frame, ImageDescription, Kernel, MemoryRef, NdRange, Pinned,
    PooledImage, Program, TimedCommand, ToArg, arg, command_log, memory,
};
use crate::error::{ClContext, Result};
use crate::lang::{Defines, Source};
use crate::media::{Image, Layout};

/// A point in a queue's work.
pub struct Marker(Event);

impl Marker {
    pub fn wait(&self) -> Result<()> {
        self.0.wait().doing("running kernels")
    }
}

/// Takes the place of [`Queue::launch`]. The launches that it makes itself go to the interceptor around it, if there
/// is one, and otherwise to the device.
pub type Interceptor<'a> = dyn FnMut(&Kernel, NdRange, &[&dyn ToArg]) -> Result<()> + 'a;

struct ActiveInterceptor(*mut Interceptor<'static>);

// SAFETY: a queue holds one only while `intercepted` borrows the queue, which cannot move to another thread meanwhile.
unsafe impl Send for ActiveInterceptor {}

/// Puts an interceptor back into its queue, or else removes the innermost one, also after a panic.
struct RestoreInterceptor<'a>(&'a Queue, Option<ActiveInterceptor>);

impl Drop for RestoreInterceptor<'_> {
    fn drop(&mut self) {
        let mut interceptors = self.0.interceptors.borrow_mut();
        match self.1.take() {
            Some(interceptor) => interceptors.push(interceptor),
            None => drop(interceptors.pop()),
        }
    }
}

pub struct Queue {
    buffers: Pool<usize, opencl3::memory::Buffer<u8>>,
    images: Pool<ImageDescription, DeviceImage>,
    /// Built-in programs by file name, so that those that every frame uses are not assembled and hashed again.
    programs: RefCell<HashMap<(String, Defines), Program>>,
    log: RefCell<Option<CommandLog>>,
    pub(super) samplers: Samplers,
    /// The innermost comes last.
    interceptors: RefCell<Vec<ActiveInterceptor>>,
    poisons: Cell<bool>,
    /// They are made before any command that reads a buffer, and before any marker or wait.
    pub(super) deferred_copies: RefCell<Vec<DeferredCopy>>,
    pub(super) deferred_builds: RefCell<DeferredBuilds>,
    pub raw: Arc<CommandQueue>,
    pub context: Arc<Context>,
}

impl Queue {
    /// The byte that [`Self::poison_buffers`] fills with.
    pub const POISON: u8 = 0x7b;

    pub fn new(context: &Arc<Context>) -> Result<Self> {
        Self::create(context, CL_QUEUE_PROFILING_ENABLE)
    }

    /// A queue whose logs cannot be timed. Profiling each launch costs NVIDIA's driver several microseconds.
    pub fn untimed(context: &Arc<Context>) -> Result<Self> {
        Self::create(context, 0)
    }

    fn create(context: &Arc<Context>, properties: u64) -> Result<Self> {
        // The newer form needs OpenCL 2.0.
        let raw = CommandQueue::create_default(&context.raw, properties).doing("creating a queue")?;
        Ok(Self {
            buffers: Pool::new(),
            images: Pool::new(),
            programs: RefCell::default(),
            log: RefCell::default(),
            samplers: Samplers::default(),
            interceptors: RefCell::default(),
            poisons: Cell::new(false),
            deferred_copies: RefCell::default(),
            deferred_builds: RefCell::default(),
            raw: Arc::new(raw),
            context: context.clone(),
        })
    }

    /// A queue in a context of its own.
    pub fn on(device: Device) -> Result<Self> {
        Self::new(&Context::new(device, &[])?)
    }

    pub fn device(&self) -> &Device {
        &self.context.device
    }

    /// Builds a file of `kernels/`, as [`Self::build`] does.
    pub fn program(&self, file: &str, defines: &Defines) -> Result<Program> {
        let key = (file.to_owned(), defines.clone());
        if let Some(program) = self.programs.borrow().get(&key) {
            return Ok(program.clone());
        }
        let source = Source::built_in(file)?.with_defines(&defines.clone().for_device(self.device()));
        let program = self.build(move |loader| loader.load(&source))?;
        self.programs.borrow_mut().insert(key, program.clone());
        Ok(program)
    }

    /// While it is on, new buffers are filled with a junk pattern, so that a kernel that relies on their contents is caught.
    pub fn poison_buffers(&self, on: bool) {
        self.poisons.set(on);
    }

    fn pooled_buffer(&self, bytes: usize) -> Result<Buffer> {
        let allocate = || memory::allocate(&self.context, bytes, opencl3::memory::CL_MEM_READ_WRITE);
        Ok(Buffer(Arc::new(self.buffers.get(bytes, allocate)?)))
    }

    /// Its contents are undefined.
    pub fn image(&self, description: ImageDescription) -> Result<PooledImage> {
        self.images.get(description, || DeviceImage::new(&self.context, description))
    }

    /// Its contents are undefined.
    pub fn buffer(&self, bytes: usize) -> Result<Buffer> {
        let buffer = self.pooled_buffer(bytes)?;
        if self.poisons.get() {
            self.fill(&buffer, Self::POISON)?;
        }
        Ok(buffer)
    }

    pub fn zeros(&self, bytes: usize) -> Result<Buffer> {
        let buffer = self.buffer(bytes)?;
        self.fill(&buffer, 0).map(|()| buffer)
    }

    pub fn frame(&self, layout: Layout) -> Result<Frame> {
        Ok(Frame { layout, buffer: self.buffer(layout.bytes())? })
    }

    pub fn pinned(&self, bytes: usize) -> Result<Pinned> {
        Pinned::new(&self.context, self.raw.clone(), bytes)
    }

    /// Frees the memory that recent frames did not need. Call it once a frame.
    pub fn trim_pool(&self) {
        self.buffers.trim();
        self.images.trim();
    }

    pub fn upload<T: Pod>(&self, values: &[T]) -> Result<Buffer> {
        let buffer = self.pooled_buffer(size_of_val(values))?;
        self.write(&buffer, 0, bytemuck::cast_slice(values)).map(|()| buffer)
    }

    /// Waits until `bytes` have been read.
    pub fn write(&self, to: &Buffer, start: usize, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            let queue = self.raw.get();
            let from = bytes.as_ptr().cast();
            // SAFETY: only `bytes` are read, the driver checks the range, and the call waits.
            let event = unsafe {
                cl::enqueue_write_buffer(queue, to.handle(), CL_BLOCKING, start, bytes.len(), from, 0, null())
            };
            drop(Event::new(event.doing("sending data to the device")?));
        }
        Ok(())
    }

    pub fn upload_image(&self, image: &Image) -> Result<Frame> {
        Ok(Frame { layout: image.layout, buffer: self.upload(&image.bytes)? })
    }

    /// Waits for the queue, and fills `values` from the buffer, beginning at its `first` value of that type.
    pub fn read_into<T: Pod>(&self, buffer: &Buffer, first: usize, values: &mut [T]) -> Result<()> {
        make_deferred_copies(self)?;
        if !values.is_empty() {
            let start = first * size_of::<T>();
            let bytes = size_of_val(values);
            let to = values.as_mut_ptr().cast();
            // SAFETY: at most the bytes of `values` are written, any of which are valid, and the call waits.
            let event = unsafe {
                cl::enqueue_read_buffer(self.raw.get(), buffer.handle(), CL_BLOCKING, start, bytes, to, 0, null())
            };
            drop(Event::new(event.doing("reading from the device")?));
        }
        Ok(())
    }

    pub fn read<T: Pod>(&self, buffer: &Buffer, range: std::ops::Range<usize>) -> Result<Vec<T>> {
        let mut values = vec![T::zeroed(); range.len()];
        self.read_into(buffer, range.start, &mut values).map(|()| values)
    }

    pub fn download(&self, frame: &Frame) -> Result<Image> {
        Ok(Image { layout: frame.layout, bytes: self.read(&frame.buffer, 0..frame.layout.bytes())? })
    }

    pub fn fill(&self, buffer: &Buffer, byte: u8) -> Result<()> {
        if buffer.bytes() == 0 {
            return Ok(());
        }
        // Wider patterns fill faster.
        let pattern = [byte; 16];
        let width = 1 << buffer.bytes().trailing_zeros().min(4);
        // SAFETY: the driver copies the pattern, whose width divides the buffer's length.
        let event = unsafe {
            cl::enqueue_fill_buffer(
                self.raw.get(),
                buffer.handle(),
                pattern.as_ptr().cast(),
                width,
                0,
                buffer.bytes(),
                0,
                null(),
            )
        };
        self.log_transfer(event, "filling a buffer", buffer.bytes())
    }

    pub fn clear_image(&self, image: &DeviceImage) -> Result<()> {
        if let Some(storage) = &image.storage {
            return self.fill(storage, 0);
        }
        // Zero has the same bits as a float and as an integer.
        let colour = [0u32; 4];
        let origin = [0; 3];
        let region = image.extent;
        // SAFETY: the three arrays outlive the call, and the driver checks the range.
        let event = unsafe {
            let colour = colour.as_ptr().cast();
            cl::enqueue_fill_image(self.raw.get(), image.raw.get(), colour, origin.as_ptr(), region.as_ptr(), 0, null())
        };
        self.log_transfer(event, "clearing an image", image.bytes())
    }

    /// Copies as many bytes as both buffers have.
    pub fn copy(&self, from: &Buffer, to: &Buffer) -> Result<()> {
        self.copy_at(from, 0, to, 0)
    }

    /// The same, beginning at a byte of each.
    pub fn copy_at(&self, from: &Buffer, from_start: usize, to: &Buffer, to_start: usize) -> Result<()> {
        make_deferred_copies(self)?;
        let bytes = from.bytes().saturating_sub(from_start).min(to.bytes().saturating_sub(to_start));
        // SAFETY: only handles are passed, and the driver checks the range.
        let event = unsafe {
            cl::enqueue_copy_buffer(self.raw.get(), from.handle(), to.handle(), from_start, to_start, bytes, 0, null())
        };
        self.log_transfer(event, "copying a buffer", 2 * bytes)
    }

    pub fn copy_to_image(&self, from: &Buffer, to: &DeviceImage) -> Result<()> {
        make_deferred_copies(self)?;
        if let Some(storage) = &to.storage {
            return self.copy(from, storage);
        }
        let origin = [0; 3];
        let region = to.extent;
        // SAFETY: both arrays outlive the call, and the driver checks the range.
        let event = unsafe {
            cl::enqueue_copy_buffer_to_image(
                self.raw.get(),
                from.handle(),
                to.raw.get(),
                0,
                origin.as_ptr(),
                region.as_ptr(),
                0,
                null(),
            )
        };
        if event == Err(CL_INVALID_VALUE) {
            let mut pixels: Vec<u8> = self.read(from, 0..to.bytes())?;
            return self.transfer_image(to, &mut pixels, true);
        }
        self.log_transfer(event, "copying to an image", 2 * from.bytes())
    }

    pub fn copy_from_image(&self, from: &DeviceImage, to: &Buffer) -> Result<()> {
        if let Some(storage) = &from.storage {
            return self.copy(storage, to);
        }
        let origin = [0; 3];
        let region = from.extent;
        // SAFETY: both arrays outlive the call, and the driver checks the range.
        let event = unsafe {
            cl::enqueue_copy_image_to_buffer(
                self.raw.get(),
                from.raw.get(),
                to.handle(),
                origin.as_ptr(),
                region.as_ptr(),
                0,
                0,
                null(),
            )
        };
        if event == Err(CL_INVALID_VALUE) {
            let mut pixels = vec![0; from.bytes()];
            return self.transfer_image(from, &mut pixels, false).and_then(|()| self.write(to, 0, &pixels));
        }
        self.log_transfer(event, "copying from an image", 2 * to.bytes())
    }

    /// Through the host, since NVIDIA's driver refuses copies between buffers and some kinds of image.
    fn transfer_image(&self, image: &DeviceImage, pixels: &mut [u8], is_upload: bool) -> Result<()> {
        assert!(!pixels.is_empty() && pixels.len() == image.bytes());
        let transfer = if is_upload { cl::enqueue_write_image } else { cl::enqueue_read_image };
        let (origin, region) = ([0; 3], image.extent);
        // SAFETY: `pixels` has the size of the packed image, both arrays outlive the call, and the call waits.
        let event = unsafe {
            let pixels = pixels.as_mut_ptr().cast();
            transfer(
                self.raw.get(),
                image.raw.get(),
                CL_BLOCKING,
                origin.as_ptr(),
                region.as_ptr(),
                0,
                0,
                pixels,
                0,
                null(),
            )
        };
        event.doing("moving an image's pixels").map(|event| drop(Event::new(event)))
    }

    /// Launches at least so many `items`: the range is rounded up to whole work-groups.
    pub fn run(&self, kernel: &Kernel, items: [usize; 2], args: &[&dyn ToArg]) -> Result<()> {
        self.launch(kernel, NdRange::covering(&items, &kernel.group(items[1])), args)
    }

    /// Launches so many `groups` of a kernel that fixes its work-group size.
    pub fn run_groups(&self, kernel: &Kernel, groups: [usize; 2], args: &[&dyn ToArg]) -> Result<()> {
        let group = kernel.group(groups[1]);
        self.launch(kernel, NdRange::covering(&[groups[0] * group[0], groups[1] * group[1]], &group), args)
    }

    /// Refuses arguments that do not suit the kernel's parameters.
    pub fn launch(&self, kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]) -> Result<()> {
        let global = range.global();
        let group = range.group();
        let offset = range.offset;
        if global.contains(&0) {
            return Ok(());
        }
        if args.iter().any(|arg| matches!(arg.value(), Arg::Memory(MemoryRef::Buffer(_)))) {
            make_deferred_copies(self)?;
        }
        let innermost = self.interceptors.borrow_mut().pop();
        if let Some(ActiveInterceptor(interceptor)) = innermost {
            let _restore = RestoreInterceptor(self, Some(ActiveInterceptor(interceptor)));
            // SAFETY: `intercepted` is still borrowing it, and it was taken out above, so no other call can reach it.
            return unsafe { (*interceptor)(kernel, range, args) };
        }
        // SAFETY: the arrays outlive the call, and every argument has just been checked and set. OpenCL leaves it to a
        // kernel to stay inside its buffers: the tests check the built-in ones under Oclgrind, and the guards users'.
        let event = arg::set_all(self, kernel, args).and_then(|()| unsafe {
            cl::enqueue_nd_range_kernel(
                self.raw.get(),
                kernel.raw.get(),
                range.dimensions() as u32,
                if offset == [0; 3] { null() } else { offset.as_ptr() },
                global.as_ptr(),
                if range.is_group_free { null() } else { group.as_ptr() },
                0,
                null(),
            )
        });
        let event = event.or_else(|status| Err(status).doing(&format!("launching `{}`", kernel.name)))?;
        self.log_command(event, || TimedCommand {
            name: kernel.name.clone(),
            group: Some(group),
            local_bytes: kernel.local_bytes + args.iter().map(|arg| arg.value().local_bytes()).sum::<usize>(),
            private_bytes: kernel.private_bytes,
            traffic_bytes: args.iter().map(|arg| arg.value().global_bytes()).sum(),
            ..TimedCommand::default()
        });
        Ok(())
    }

    /// Does `work`, and hands each of its launches to `interceptor`.
    pub fn intercepted<T>(&self, interceptor: &mut Interceptor, work: impl FnOnce() -> T) -> T {
        // SAFETY: only the lifetime changes, and the pointer leaves the queue before this borrow ends.
        let pointer = unsafe { std::mem::transmute::<*mut Interceptor, *mut Interceptor<'static>>(interceptor) };
        self.interceptors.borrow_mut().push(ActiveInterceptor(pointer));
        let _restore = RestoreInterceptor(self, None);
        work()
    }

    /// Notes in the log that the last launch was a pass of a kernel file.
    pub fn note_pass(&self) {
        if let Some((launch, _)) = self.log.borrow_mut().as_mut().and_then(|log| log.commands.last_mut()) {
            launch.is_pass = launch.group.is_some();
        }
    }

    fn log_transfer(&self, event: Result<cl_event, i32>, action: &str, traffic_bytes: usize) -> Result<()> {
        event.doing(action).map(|event| {
            self.log_command(event, || TimedCommand { name: action.into(), traffic_bytes, ..TimedCommand::default() })
        })
    }

    fn log_command(&self, event: cl_event, describe: impl FnOnce() -> TimedCommand) {
        let event = Event::new(event);
        if let Some(log) = self.log.borrow_mut().as_mut() {
            log.commands.push((describe(), event));
        }
    }

    /// Does `work`, and also returns the commands that it enqueued.
    pub fn logged<T>(&self, work: impl FnOnce() -> T) -> (T, CommandLog) {
        let measure = || Self::new(&self.context).and_then(|queue| command_log::measure_tick(&queue));
        self.logged_in_ticks(
            *self.context.tick_seconds.get_or_init(|| measure().unwrap_or(command_log::NANOSECOND)),
            work,
        )
    }

    pub(super) fn logged_in_ticks<T>(&self, tick_seconds: f64, work: impl FnOnce() -> T) -> (T, CommandLog) {
        let outer = self.log.replace(Some(CommandLog { commands: Vec::new(), tick_seconds }));
        (work(), self.log.replace(outer).unwrap_or_default())
    }

    /// Sends the work so far to the device, and marks its end.
    pub fn marker(&self) -> Result<Marker> {
        make_deferred_copies(self)?;
        if self.device().quirks().runs_on_waiting_thread {
            self.finish()?;
        }
        // SAFETY: no pointer is passed.
        let event = unsafe { self.raw.enqueue_marker_with_wait_list(&[]) }.doing("marking a queue")?;
        self.flush().map(|()| Marker(event))
    }

    /// What is enqueued from now on begins after the marker, which is of the same context. The host does not wait.
    pub fn wait_for(&self, marker: &Marker) -> Result<()> {
        // SAFETY: the list outlives the call, and the driver keeps the event.
        unsafe { self.raw.enqueue_barrier_with_wait_list(&[marker.0.get()]) }.doing("ordering two queues").map(drop)
    }

    pub(super) fn flush(&self) -> Result<()> {
        self.raw.flush().doing("running kernels")
    }

    pub fn finish(&self) -> Result<()> {
        make_deferred_copies(self)?;
        self.raw.finish().doing("running kernels")
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // Drivers crash if the process exits while they still work.
        let _ = self.raw.finish();
    }
}
