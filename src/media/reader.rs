//! What every source of host frames has in common, and the choice of reader for a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::ffmpeg::{Stopper, Video};
use super::{Coded, Image, npy, picture, y4m};
use crate::error::{Error, InFile, Result};
use crate::files::extension;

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
    /// Counted from 0.
    pub index: u64,
    /// Seconds since frame 0.
    pub time: f64,
    /// A pixel's width over its height.
    pub aspect: f64,
    pub pixels: Pixels,
}

/// A frame rate as a fraction: frames, then seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(pub u32, pub u32);

impl Rate {
    /// For sources that have no rate of their own.
    pub const USUAL: Self = Self(30, 1);

    /// Reads a positive fraction such as `30000/1001` or `25:1`.
    pub fn parse(text: &str) -> Option<Self> {
        let (frames, seconds) = text.split_once(['/', ':'])?;
        Some(Self(frames.parse().ok()?, seconds.parse().ok()?)).filter(|rate| rate.0 > 0 && rate.1 > 0)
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

pub trait Reader: Send {
    /// Frame `wanted`, or an earlier one on the way to it, so that a long seek can be cancelled.
    /// A live source gives whatever comes next. `None` is the end.
    fn read(&mut self, wanted: u64) -> Result<Option<Decoded>>;

    fn timeline(&self) -> Timeline;

    /// Damage that did not stop the reading.
    fn take_warning(&mut self) -> Option<String> {
        None
    }

    /// A way to end a blocked `read` from another thread.
    fn stopper(&self) -> Option<Stopper> {
        None
    }

    /// The file with this source's audio, and the time of frame 0 in it.
    fn sound(&self) -> Option<(PathBuf, f64)> {
        None
    }
}

pub fn open_stdin() -> Result<Box<dyn Reader>> {
    Ok(Box::new(y4m::Y4m::stream(Path::new("standard input"), Box::new(io::stdin()))?))
}

/// Detects a file's format from its first bytes, since its extension may be wrong.
pub fn open_path(path: &Path) -> Result<Box<dyn Reader>> {
    let found = path.metadata().in_file(path)?;
    if found.is_dir() {
        return Ok(Box::new(Stills::folder(path)?));
    }
    if !found.is_file() {
        return Ok(Box::new(y4m::Y4m::stream(path, Box::new(File::open(path).in_file(path)?))?));
    }
    let start = first_bytes(path)?;
    // A Motion JPEG stream begins exactly as a picture does.
    let motion_jpeg = matches!(extension(path).as_str(), "mjpeg" | "mjpg");
    if start.is_empty() {
        Err(Error::file(path, "the file is empty"))
    } else if start.starts_with(y4m::MAGIC.as_bytes()) {
        Ok(Box::new(y4m::Y4m::file(path)?))
    } else if is_still(&start) && !motion_jpeg {
        Ok(Box::new(Stills(vec![path.to_owned()])))
    } else {
        Ok(Box::new(Video::open(path)?))
    }
}

fn first_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).in_file(path)?;
    Ok(start)
}

fn is_still(start: &[u8]) -> bool {
    start.starts_with(npy::MAGIC) || picture::recognises(start)
}

/// A source of one frame.
impl Reader for Image {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        Ok((index == 0).then(|| Decoded { index, time: 0.0, aspect: 1.0, pixels: Pixels::Ready(self.clone()) }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(1), rate: Rate::USUAL }
    }
}

/// Pictures and arrays, one frame each.
struct Stills(Vec<PathBuf>);

impl Stills {
    fn folder(folder: &Path) -> Result<Self> {
        let entries = folder.read_dir().in_file(folder)?.flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        // A broken picture stays in the list by its name, to be reported and not silently skipped.
        let is_frame = |path: &PathBuf| {
            path.is_file() && (picture::has_picture_name(path) || first_bytes(path).is_ok_and(|start| is_still(&start)))
        };
        let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(is_frame).collect();
        paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
        if paths.is_empty() {
            return Err(Error::file(folder, "the folder holds no pictures"));
        }
        Ok(Self(paths))
    }
}

impl Reader for Stills {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        let Some(path) = self.0.get(index as usize) else { return Ok(None) };
        let image = if first_bytes(path)?.starts_with(npy::MAGIC) { npy::read(path)? } else { picture::read(path)? };
        Ok(Some(Decoded { index, time: Rate::USUAL.time_of(index), aspect: 1.0, pixels: Pixels::Ready(image) }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(self.0.len() as u64), rate: Rate::USUAL }
    }
}
