//! What every source of host frames has in common, and the choice of reader for a path.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::ffmpeg::{Stopper, Tracks, Video};
use super::stills::{self, Stills};
use super::{Coded, Image, Metadata, y4m};
use crate::error::{Error, InFile, Result};
use crate::files::{Pattern, extension};

#[derive(Clone)]
pub enum Pixels {
    Ready(Image),
    Coded(Coded),
}

impl Pixels {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Ready(image) => &image.bytes,
            Self::Coded(coded) => &coded.bytes,
        }
    }
}

pub struct Decoded {
    /// The frame's number, counted from 0.
    pub index: u64,
    /// Seconds since frame 0.
    pub time: f64,
    /// A pixel's width over its height.
    pub aspect: f64,
    pub pixels: Pixels,
    pub metadata: Arc<Metadata>,
}

/// A frame rate as a fraction: frames, then seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(pub u32, pub u32);

impl Rate {
    /// The rate for sources that have none.
    pub const USUAL: Self = Self(30, 1);

    /// Reads a positive fraction such as `30000/1001` or `25:1`.
    pub fn parse(text: &str) -> Option<Self> {
        let (frames, seconds) = text.split_once(['/', ':'])?;
        Some(Self(frames.parse().ok()?, seconds.parse().ok()?)).filter(|rate| rate.0 > 0 && rate.1 > 0)
    }

    /// The fraction for a rate that has been rounded to two decimals, as 29.97 is.
    pub fn near(per_second: f64) -> Self {
        let usual = [Self(per_second.round() as u32, 1), Self((per_second.round() as u32).saturating_mul(1000), 1001)];
        let found = usual.into_iter().find(|rate| (rate.per_second() - per_second).abs() < 0.005);
        found.unwrap_or(Self((per_second * 100.0).round() as u32, 100))
    }

    pub fn per_second(self) -> f64 {
        f64::from(self.0) / f64::from(self.1)
    }

    pub fn time_of(self, index: u64) -> f64 {
        index as f64 * f64::from(self.1) / f64::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Any frame, at any time.
    Seekable,
    /// Each frame once, in order.
    Stream,
    /// Frames arrive in real time, whether or not they are read.
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    pub access: Access,
    /// The number of frames, if known. For a video it is an estimate until the end has been seen.
    pub length: Option<u64>,
    pub rate: Rate,
}

pub trait Reader {
    /// Frame `wanted`, or an earlier one on the way to it, so that a long seek can be cancelled.
    /// A live source gives whatever comes next. `None` is the end.
    fn read(&mut self, wanted: u64) -> Result<Option<Decoded>>;

    fn timeline(&self) -> Timeline;

    /// Damage that did not stop the reading, or something that had to be assumed.
    fn take_warning(&mut self) -> Option<String> {
        None
    }

    /// A way to end a blocked `read` from another thread.
    fn stopper(&self) -> Option<Stopper> {
        None
    }

    /// The source's sound and subtitles, which are known once a frame has been read.
    fn tracks(&self) -> Option<Tracks> {
        None
    }
}

pub fn open_stdin() -> Result<Box<dyn Reader>> {
    Ok(Box::new(y4m::Y4m::stream(Path::new("standard input"), Box::new(io::stdin()))?))
}

/// Fails for a path that names nothing: no file, no folder and no numbered pictures.
pub fn check_exists(path: &Path) -> Result<()> {
    match Pattern::of_missing(path) {
        Some(pattern) => Stills::numbered(path, &pattern).map(drop),
        None => path.metadata().map(drop).in_file(path),
    }
}

/// Detects a file's format from its first bytes, since its extension may be wrong.
pub fn open_path(path: &Path) -> Result<Box<dyn Reader>> {
    if let Some(pattern) = Pattern::of_missing(path) {
        return Ok(Box::new(Stills::numbered(path, &pattern)?));
    }
    let found = path.metadata().in_file(path)?;
    if found.is_dir() {
        return Ok(Box::new(Stills::folder(path)?));
    }
    // Reading a camera's node would start it, and a preset can name any file.
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_char_device(&found.file_type()) {
        return Err(Error::file(path, "it is a device; a camera is named as `camera` or /dev/videoN"));
    }
    if !found.is_file() {
        return Ok(Box::new(y4m::Y4m::stream(path, Box::new(File::open(path).in_file(path)?))?));
    }
    let start = stills::first_bytes(path)?;
    // A Motion JPEG stream begins exactly as a picture does.
    let motion_jpeg = matches!(extension(path).as_str(), "mjpeg" | "mjpg");
    if start.is_empty() {
        Err(Error::file(path, "the file is empty"))
    } else if start.starts_with(y4m::MAGIC.as_bytes()) {
        Ok(Box::new(y4m::Y4m::file(path)?))
    } else if motion_jpeg {
        Ok(Box::new(Video::open(path)?))
    } else {
        stills::open(path)
    }
}
