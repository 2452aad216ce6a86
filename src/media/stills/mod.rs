//! Files of pictures and arrays: one, several in one file, a folder of them, or a numbered series.

mod animation;
mod heif;
pub(super) mod jpeg;
mod orientation;
mod pfm;
mod tiff;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ffmpeg::Video;
use super::{Access, Decoded, Image, Metadata, Pixels, Rate, Reader, Timeline, npy, picture};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, Pattern, extension, short_name};

/// The extensions of files in a folder that are frames even if they are broken, so that they are reported and not
/// skipped.
const PICTURE_EXTENSIONS: &str = "apng avif bmp cin dds dng dpx exr fits gif hdr heic heif ico j2k jfif jp2 jpe jpeg jpg \
    jxl npy pam pbm pcx pfm pgm png pnm ppm psd qoi ras sgi tga tif tiff webp xbm xpm xwd";
const VIDEO_EXTENSIONS: &str = "avi flv m4v mjpeg mkv mov mp4 mpeg mpg mts nut ogv ts webm wmv y4m";

type Failure = Box<dyn std::error::Error>;

pub fn first_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).in_file(path)?;
    Ok(start)
}

fn recognises(start: &[u8]) -> bool {
    start.starts_with(npy::MAGIC)
        || [picture::recognises, tiff::recognises, pfm::recognises, heif::recognises]
            .iter()
            .any(|recognises| recognises(start))
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    extensions.split_whitespace().any(|known| known == extension(path))
}

/// What is not recognised here is left to FFmpeg.
pub fn open(path: &Path) -> Result<Box<dyn Reader>> {
    let start = first_bytes(path)?;
    let still = if tiff::recognises(&start) {
        return Ok(Box::new(tiff::Pages::open(path)?));
    } else if start.starts_with(npy::MAGIC) {
        npy::read(path)?
    } else if pfm::recognises(&start) {
        pfm::read(path).in_file(path)?.into()
    } else if heif::recognises(&start) {
        heif::read(path).in_file(path)?
    } else if let Some(animation) = animation::open(path)? {
        return Ok(animation);
    } else if picture::recognises(&start) {
        picture::read(path)?
    } else if let Some(Ok(still)) = has_extension(path, "tga").then(|| picture::read(path)) {
        still
    } else {
        return Ok(Box::new(Video::open(path)?));
    };
    Ok(Box::new(Still { warning: still.warning.map(|warning| format!("{}: {warning}", path.display())), ..still }))
}

/// A source of one frame.
pub struct Still {
    pub pixels: Pixels,
    pub metadata: Arc<Metadata>,
    pub warning: Option<String>,
}

impl From<Image> for Still {
    fn from(image: Image) -> Self {
        Self { pixels: Pixels::Ready(image), metadata: Arc::default(), warning: None }
    }
}

impl Still {
    /// A still whose values have a type that frames may not have. It warns of what that means for them.
    pub fn of_numbers(image: Image, type_name: &str, has_white: bool, is_rounded: bool) -> Self {
        let white = image.layout.sample.white();
        let format = image.layout.format_name();
        let fate = if is_rounded { "rounded to the 24 significant bits of" } else { "kept as they are in" };
        let warning = if has_white {
            is_rounded.then(|| format!("{type_name} values are {fate} {format}"))
        } else {
            Some(format!("{type_name} values have no white level; they are {fate} {format}, where white is {white}"))
        };
        Self { warning, ..image.into() }
    }
}

impl Reader for Still {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        let metadata = self.metadata.clone();
        Ok((index == 0).then(|| Decoded { index, time: 0.0, aspect: 1.0, pixels: self.pixels.clone(), metadata }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(1), rate: Rate::USUAL }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}

/// Files that give one frame each.
pub struct Stills {
    paths: Vec<PathBuf>,
    warning: Option<String>,
}

impl Stills {
    pub fn folder(folder: &Path) -> Result<Self> {
        let entries = folder.read_dir().in_file(folder)?.flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let files = visible.map(|entry| entry.path()).filter(|path| path.is_file() && !Draft::has_temporary_name(path));
        let (mut paths, others): (Vec<PathBuf>, Vec<PathBuf>) = files.partition(|path| {
            has_extension(path, PICTURE_EXTENSIONS)
                || first_bytes(path).is_ok_and(|start| recognises(&start) || start.starts_with(b"GIF8"))
        });
        let video = others.iter().filter(|path| has_extension(path, VIDEO_EXTENSIONS)).min();
        let warning = video.map(|video| {
            format!(
                "{}: its videos, such as {}, are left out; open each by itself",
                folder.display(),
                short_name(video)
            )
        });
        paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
        if paths.is_empty() {
            return Err(Error::file(folder, "the folder holds no pictures"));
        }
        Ok(Self { paths, warning })
    }

    /// A numbered series, from the lowest number that there is.
    pub fn numbered(path: &Path, pattern: &Pattern) -> Result<Self> {
        let files = pattern.files(path);
        let first = files.keys().next();
        let first = *first
            .ok_or_else(|| Error::file(path, format!("no file has such a name, as {} would", pattern.name(1))))?;
        let missing = (first..=u64::MAX).zip(files.keys()).find(|(expected, found)| expected != *found);
        let warning = missing.map(|(number, _)| {
            format!("{} is missing, so later frames come early", path.with_file_name(pattern.name(number)).display())
        });
        Ok(Self { paths: files.into_values().collect(), warning })
    }
}

impl Reader for Stills {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        let Some(path) = self.paths.get(index as usize) else { return Ok(None) };
        let mut file = open(path)?;
        let frame = file.read(0)?;
        // FFmpeg's count is an estimate until it has reached the end.
        let is_animated = file.timeline().length != Some(1) && file.read(1).is_ok_and(|second| second.is_some());
        let left_out = is_animated.then(|| file.timeline().length.unwrap_or(2));
        let left_out = left_out.map(|frames| {
            format!("{}: only the first of its {frames} frames is used; open it by itself for all", path.display())
        });
        self.warning = self.warning.take().or(file.take_warning()).or(left_out);
        Ok(frame.map(|frame| Decoded { index, time: Rate::USUAL.time_of(index), ..frame }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(self.paths.len() as u64), rate: Rate::USUAL }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}
