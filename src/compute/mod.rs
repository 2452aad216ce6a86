//! OpenCL: devices, programs, frames on the device, launches and their times. Knows neither GL nor any filter.
//!
//! Start with [`Queue`].

mod appearance;
mod arg;
mod command_log;
mod compiled_kernel;
mod context;
mod conversion;
mod convert;
mod device;
pub mod disk_cache;
mod downloader;
mod image;
mod image_copy;
mod image_format;
mod live_code;
mod loader;
mod loop_limit;
mod memory;
mod outline;
mod pack;
mod parameter;
mod pool;
mod program;
mod queue;
mod range;
mod recording;
mod timing;
mod unpack;
mod uploader;

pub use appearance::{Appearance, Corrections, Seen};
pub use arg::{ArgValue, HiddenArgument, ToArg};
pub use command_log::{CommandLog, TimedCommand};
pub use compiled_kernel::CompiledKernel;
pub use context::{Context, ProgramKey};
pub use conversion::{BuiltConversion, Conversion, resample_now};
pub use convert::Convert;
pub use device::{Device, advice, choose_device, devices, idle_rusticl, ranked_devices};
pub use downloader::{Download, Downloader};
pub use image::{Addressing, DeviceImage, ImageDescription, ImageKind, PooledImage, Sampler, SamplerState};
pub use image_copy::{Alpha, ImageCopier};
pub use image_format::ImageFormat;
pub use live_code::{live_code, with_decided_conditionals};
pub use loader::{BuildError, BuildResult, ProgramLoader};
pub use loop_limit::{loop_limit, measure_loop_limit};
pub use memory::{Buffer, Frame, Pinned};
pub use outline::Outlines;
pub use pack::{pack, pack_reference};
pub use parameter::{Access, Parameter, ParameterKind};
pub use program::{Kernel, Program};
pub use queue::{Marker, Queue};
pub use range::{GroupLimit, NdRange};
pub use recording::RecordedLaunch;
pub use timing::{Measurement, measure, seconds_per_call, seconds_to_copy};
pub use unpack::{Unpacker, unpack_reference};
pub use uploader::{Upload, Uploader};
