//! The only module that uses both OpenCL and GL: how a frame on the device becomes a texture.
//!
//! The thread that runs the chain packs a frame with a [`FrameExporter`]; the thread that holds the GL context unpacks it
//! with the [`Bridge`].

mod bridge;
mod exporter;
#[cfg(target_os = "linux")]
mod external;
mod gl_objects;
#[cfg(target_os = "linux")]
mod semaphores;
mod shared;
#[cfg(target_os = "linux")]
mod vulkan;

pub use bridge::Bridge;
use exporter::StagedFrame;
pub use exporter::{FrameExporter, StagedFrames, StagedSprites};

const EXTERNAL_MEMORY: &str = "cl_khr_external_memory_opaque_fd";

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Sharing {
    /// The first of the others that works
    #[default]
    Auto,
    /// OpenCL acquires and releases the GL texture
    Gl,
    /// Both import one image that Vulkan allocates
    External,
    /// Through pinned host memory
    Copy,
}

impl Sharing {
    pub const WAYS: [Self; 3] = [Self::Gl, Self::External, Self::Copy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Gl => "gl",
            Self::External => "external",
            Self::Copy => "copy",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Auto | Self::Gl => "OpenCL writes straight into the GL texture, between acquire and release",
            Self::External => "OpenCL and GL share one image that Vulkan allocated",
            Self::Copy => "each frame is copied through host memory",
        }
    }
}
