//! OpenCL: devices, programs, frames on the device, launches and their times. Knows neither GL nor any filter.
//!
//! Start with [`Queue`].

mod arg;
mod context;
mod convert;
mod device;
mod disk_cache;
mod launch;
mod memory;
mod queue;
mod source;
mod status;
mod unpack;
mod uploader;

pub use arg::{Arg, Bytes, Local};
pub use context::{Context, Kernel, Program, Wake};
pub use convert::Convert;
pub use device::{Device, choose_device, devices, ranked_devices};
pub use launch::{Launch, Log};
pub use memory::{Buffer, Frame, Pinned, Texels};
pub use queue::Queue;
pub use source::{Defines, MOST_SOURCE_BYTES, Source};
pub use status::Doing;
pub use unpack::{Unpacker, unpack_twin};
pub use uploader::{Upload, Uploader};
