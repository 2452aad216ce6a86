//! Output files. Each is written under a temporary name, and renamed once it is complete.

mod encoders;
mod encoding;
mod losses;
mod pictures;
mod remux;
mod target;
mod video;
mod y4m_file;

use std::sync::Arc;

use super::ffmpeg::Tracks;
use super::{ColourSpace, Layout, Metadata, Planes, Rate, Siting, Size};
use crate::error::{Error, Result};
pub use encoding::{Chroma, Codec, Depth, Encoding};
pub use losses::Losses;
pub use target::OutputTarget;

/// What a sink needs to know of its source.
#[derive(Clone)]
pub struct SourceInfo {
    pub rate: Rate,
    /// A pixel's width over its height.
    pub aspect: f64,
    pub tracks: Option<Tracks>,
    /// The metadata of the first frame.
    pub metadata: Arc<Metadata>,
    pub space: ColourSpace,
    /// The bit depth of the source's samples.
    pub bits: u32,
    /// Where the source's subsampled chroma lay, and the size of the frames in which it still lies there.
    pub chroma: Option<(Siting, Size)>,
    /// Whether the frames cannot be had again, so that a failure keeps those that were written.
    pub is_irreplaceable: bool,
}

impl SourceInfo {
    /// The aspect ratio as the simplest fraction.
    fn aspect_fraction(&self) -> Rate {
        let whole = |down: &u32| (self.aspect * f64::from(*down) + 1e-7).fract() < 2e-7;
        let down = (1..10_000).find(whole).unwrap_or(10_000);
        Rate((self.aspect * f64::from(down)).round() as u32, down)
    }

    /// The bits that a frame has of the source's. An output keeps as many of them as it can.
    fn bits_in(&self, frame: Layout) -> u32 {
        self.bits.min(frame.sample.bits())
    }

    /// Where the mean of each block's chroma lies. Reading repeats chroma, so that mean is the source's sample again.
    fn siting_in(&self, frame: Layout) -> Siting {
        self.chroma.filter(|(_, size)| *size == frame.size).map_or(Siting::Centre, |(siting, _)| siting)
    }
}

pub struct HostFrame<'a> {
    /// The output's planes if it has any, or else pixels in `layout`.
    pub bytes: &'a [u8],
    pub layout: Layout,
    /// The frame's time, in seconds.
    pub time: f64,
    /// The frame's number, counted from 0.
    pub number: u64,
    pub metadata: &'a Metadata,
}

/// What a file can hold.
#[derive(Clone, Copy)]
pub struct Capacity {
    /// Whether the file keeps the stored values, whatever they mean.
    pub is_exact: bool,
    pub has_alpha: bool,
    pub has_profile: bool,
}

/// An opened target.
pub struct Opened {
    /// The planes that a video takes. `None` for other files.
    pub planes: Option<Planes>,
    pub capacity: Capacity,
    /// Each frame goes to any one of these sinks, so that they can work at once.
    pub sinks: Vec<Box<dyn Sink>>,
}

pub trait Sink: Send {
    fn write(&mut self, frame: HostFrame) -> Result<()>;

    /// If the writing `stopped` early, it fails with that cause, replaces no file, and says where the part is.
    fn finish(self: Box<Self>, stopped: Option<Error>, losses: &mut Losses) -> Result<()>;
}
