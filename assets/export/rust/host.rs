//! A small OpenCL 1.2 host. Files are in the package's folder.

use std::path::PathBuf;
use std::ptr::{null, null_mut};

use bytemuck::Pod;
use opencl3::command_queue::{self as commands, CommandQueue};
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU, Device, get_all_devices};
use opencl3::error_codes::ClError;
use opencl3::event::Event;
use opencl3::kernel::{Kernel, set_kernel_arg};
use opencl3::memory::{self as cl, Buffer, ClMem, Image, Sampler};
use opencl3::platform::Platform;
use opencl3::program::Program;
use opencl3::types::{CL_BLOCKING, cl_event, cl_mem};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ORIGIN: [usize; 3] = [0; 3];

/// A buffer or an image.
pub struct Memory {
    object: Box<dyn ClMem>,
    bytes: usize,
    /// Absent for a buffer.
    region: Option<[usize; 3]>,
}

/// The size is rounded up to whole work-groups. Without a group, the driver chooses one.
pub struct Range<const N: usize> {
    pub size: [usize; N],
    pub group: Option<[usize; N]>,
    pub offset: [usize; N],
}

pub enum Arg<'a> {
    Memory(&'a Memory),
    Sampler(&'a Sampler),
    /// So many bytes of local memory.
    Local(usize),
    Bytes(&'a [u8]),
}

impl<'a> Arg<'a> {
    pub fn value(value: &'a impl Pod) -> Self {
        Self::Bytes(bytemuck::bytes_of(value))
    }
}

pub struct Host {
    folder: PathBuf,
    device: Device,
    queue: CommandQueue,
    context: Context,
}

/// The one that `OPENCL_DEVICE` names, by number or by part of its name; else the first GPU; else the first.
fn choose_device() -> Result<Device> {
    let devices: Vec<Device> =
        get_all_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default().into_iter().map(Device::new).collect();
    let first = devices.first().ok_or("no OpenCL device was found")?;
    let wanted = std::env::var("OPENCL_DEVICE").unwrap_or_default();
    let is_gpu = |device: &&Device| device.dev_type().is_ok_and(|kind| kind & CL_DEVICE_TYPE_GPU != 0);
    let chosen = match wanted.parse::<usize>() {
        Ok(number) => devices.get(number),
        Err(_) if wanted.is_empty() => devices.iter().find(is_gpu).or(Some(first)),
        Err(_) => devices.iter().find(|device| device.name().is_ok_and(|name| name.contains(&wanted))),
    };
    Ok(*chosen.ok_or("OPENCL_DEVICE names no device")?)
}

/// Releases the event of a command that was enqueued.
fn enqueued(event: std::result::Result<cl_event, i32>, action: &str) -> Result<()> {
    drop(Event::new(event.map_err(|status| format!("{} while {action}", ClError(status)))?));
    Ok(())
}

impl Host {
    pub fn open() -> Result<Self> {
        // `cargo run` says where the package is now, which need not be where it was built.
        let folder = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into();
        let device = choose_device()?;
        let context = Context::from_device(&device)?;
        Ok(Self { folder, device, queue: CommandQueue::create_default(&context, 0)?, context })
    }

    fn read_file(&self, file: &str) -> Result<Vec<u8>> {
        Ok(std::fs::read(self.folder.join(file)).map_err(|cause| format!("{file}: {cause}"))?)
    }

    /// Its error holds the build log.
    pub fn program(&self, file: &str, options: &str) -> Result<Program> {
        let mut options = options.to_owned();
        // PoCL 7 declares the image functions only if this OpenCL C 3.0 macro is defined, also for version 1.2.
        if Platform::new(self.device.platform()?).name()?.contains("Portable") {
            options += " -D__opencl_c_images=1";
        }
        let text = String::from_utf8(self.read_file(file)?)?;
        let built = Program::create_and_build_from_source(&self.context, &text, &options);
        Ok(built.map_err(|log| format!("{file}: {log}"))?)
    }

    pub fn kernel(&self, program: &Program, name: &str) -> Result<Kernel> {
        Ok(Kernel::create(program, name).map_err(|cause| format!("{name}: {cause}"))?)
    }

    pub fn sampler(&self, is_normalized: bool, addressing: u32, filter: u32) -> Result<Sampler> {
        Ok(Sampler::create(&self.context, is_normalized.into(), addressing, filter)?)
    }

    /// It holds zeros.
    pub fn buffer(&self, bytes: usize) -> Result<Memory> {
        // SAFETY: no host pointer is given.
        let buffer = unsafe { Buffer::<u8>::create(&self.context, cl::CL_MEM_READ_WRITE, bytes, null_mut()) }?;
        let memory = Memory { object: Box::new(buffer), bytes, region: None };
        self.clear(&memory).map(|()| memory)
    }

    /// It holds zeros. An array's layers are its last dimension.
    pub fn image(&self, kind: u32, order: u32, sample: u32, extent: [usize; 3]) -> Result<Memory> {
        let [width, height, depth] = extent;
        let format = cl::cl_image_format { image_channel_order: order, image_channel_data_type: sample };
        let description = cl::cl_image_desc {
            image_type: kind,
            image_width: width,
            image_height: height,
            image_depth: depth,
            image_array_size: if kind == cl::CL_MEM_OBJECT_IMAGE1D_ARRAY { height } else { depth },
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        };
        // SAFETY: both descriptions outlive the call, and no host pointer is given.
        let image = unsafe { Image::create(&self.context, cl::CL_MEM_READ_WRITE, &format, &description, null_mut()) }?;
        let bytes = width * height * depth * image.element_size()?;
        let memory = Memory { object: Box::new(image), bytes, region: Some(extent) };
        self.clear(&memory).map(|()| memory)
    }

    /// The file holds the memory's bytes and nothing else.
    pub fn load(&self, memory: &Memory, file: &str) -> Result<()> {
        let mut bytes = self.read_file(file)?;
        if bytes.len() != memory.bytes {
            return Err(format!("{file} has {} bytes, and should have {}", bytes.len(), memory.bytes).into());
        }
        self.write(memory, &mut bytes)
    }

    pub fn clear(&self, memory: &Memory) -> Result<()> {
        self.write(memory, &mut vec![0; memory.bytes])
    }

    fn write(&self, memory: &Memory, bytes: &mut [u8]) -> Result<()> {
        assert_eq!(bytes.len(), memory.bytes);
        let queue = self.queue.get();
        let to = memory.object.get();
        let data = bytes.as_mut_ptr().cast();
        // SAFETY: `bytes` is as large as the memory, and the call waits.
        let event = unsafe {
            match &memory.region {
                Some(region) => {
                    let [origin, region] = [ORIGIN.as_ptr(), region.as_ptr()];
                    commands::enqueue_write_image(queue, to, CL_BLOCKING, origin, region, 0, 0, data, 0, null())
                }
                None => commands::enqueue_write_buffer(queue, to, CL_BLOCKING, 0, memory.bytes, data, 0, null()),
            }
        };
        enqueued(event, "sending data to the device")
    }

    pub fn read(&self, memory: &Memory) -> Result<Vec<u8>> {
        let mut bytes = vec![0; memory.bytes];
        let queue = self.queue.get();
        let from = memory.object.get();
        let data = bytes.as_mut_ptr().cast();
        // SAFETY: `bytes` is as large as the memory, and the call waits.
        let event = unsafe {
            match &memory.region {
                Some(region) => {
                    let [origin, region] = [ORIGIN.as_ptr(), region.as_ptr()];
                    commands::enqueue_read_image(queue, from, CL_BLOCKING, origin, region, 0, 0, data, 0, null())
                }
                None => commands::enqueue_read_buffer(queue, from, CL_BLOCKING, 0, memory.bytes, data, 0, null()),
            }
        };
        enqueued(event, "reading from the device").map(|()| bytes)
    }

    pub fn copy(&self, source: &Memory, target: &Memory) -> Result<()> {
        let queue = self.queue.get();
        let [from, to] = [source.object.get(), target.object.get()];
        let origin = ORIGIN.as_ptr();
        // SAFETY: the arrays outlive the call, and the driver checks the range.
        let event = unsafe {
            match (&source.region, &target.region) {
                (Some(_), Some(region)) => {
                    commands::enqueue_copy_image(queue, from, to, origin, origin, region.as_ptr(), 0, null())
                }
                (Some(region), None) => {
                    commands::enqueue_copy_image_to_buffer(queue, from, to, origin, region.as_ptr(), 0, 0, null())
                }
                (None, Some(region)) => {
                    commands::enqueue_copy_buffer_to_image(queue, from, to, 0, origin, region.as_ptr(), 0, null())
                }
                (None, None) => commands::enqueue_copy_buffer(queue, from, to, 0, 0, target.bytes, 0, null()),
            }
        };
        enqueued(event, "copying on the device")
    }

    pub fn is_zero(&self, memory: &Memory) -> Result<bool> {
        Ok(self.read(memory)?.iter().all(|byte| *byte == 0))
    }

    /// The arguments must be of the kinds that the kernel takes, since a driver checks only their sizes.
    pub fn launch<const N: usize>(&self, kernel: &Kernel, range: Range<N>, args: &[Arg]) -> Result<()> {
        for (index, arg) in (0..).zip(args) {
            // SAFETY: the driver copies each value before the call returns.
            unsafe {
                match arg {
                    Arg::Memory(memory) => kernel.set_arg::<cl_mem>(index, &memory.object.get()),
                    Arg::Sampler(sampler) => kernel.set_arg(index, &sampler.get()),
                    Arg::Local(bytes) => kernel.set_arg_local_buffer(index, *bytes),
                    Arg::Bytes(bytes) => {
                        set_kernel_arg(kernel.get(), index, bytes.len(), bytes.as_ptr().cast()).map_err(ClError)
                    }
                }
            }
            .map_err(|cause| format!("{cause} while setting argument {index}"))?;
        }
        let step = range.group.unwrap_or([1; N]);
        let size: [usize; N] = std::array::from_fn(|axis| range.size[axis].next_multiple_of(step[axis]));
        let group = range.group.as_ref().map_or(null(), |group| group.as_ptr());
        let offset = range.offset.as_ptr();
        let queue = self.queue.get();
        // SAFETY: the arrays outlive the call. OpenCL leaves it to the kernel to stay inside its memory.
        let event = unsafe {
            commands::enqueue_nd_range_kernel(queue, kernel.get(), N as u32, offset, size.as_ptr(), group, 0, null())
        };
        enqueued(event, "launching a kernel")
    }

    /// Writes the first `kept` of every `lanes` samples as a NumPy array. `dtype` is such as "|u1" or "<f4".
    pub fn save(
        &self,
        memory: &Memory,
        file: &str,
        dtype: &str,
        shape: &[usize],
        kept: usize,
        lanes: usize,
    ) -> Result<()> {
        let sides: String = shape.iter().map(|side| format!("{side}, ")).collect();
        let text = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({sides}), }}");
        // The magic, the version, and the length of the text that fills the header to 128 bytes.
        let mut array = b"\x93NUMPY\x01\x00\x76\x00".to_vec();
        array.extend(format!("{text:117}\n").bytes());
        let sample_bytes: usize = dtype[2..].parse()?;
        for element in self.read(memory)?.chunks(lanes * sample_bytes).take(shape.iter().product::<usize>() / kept) {
            array.extend(&element[..kept * sample_bytes]);
        }
        Ok(std::fs::write(self.folder.join(file), array).map_err(|cause| format!("{file}: {cause}"))?)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // Drivers crash if the process exits while they still work.
        let _ = self.queue.finish();
    }
}

/// A struct, from the offset and the bytes of each member.
pub fn pack(size: usize, members: &[(usize, &[u8])]) -> Vec<u8> {
    let mut packed = vec![0; size];
    for (offset, bytes) in members {
        packed[*offset..][..bytes.len()].copy_from_slice(bytes);
    }
    packed
}

pub fn ceil_div(a: i64, b: i64) -> i64 {
    a / b + i64::from(a % b != 0 && (a < 0) == (b < 0))
}
