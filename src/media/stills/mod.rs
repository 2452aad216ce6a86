//! Files of pictures and arrays: one, several in one file, a folder of them, or a numbered series.

mod animation;
mod heif;
mod orientation;
mod pfm;
mod tiff;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::numbered::Pattern;
use super::{Access, Decoded, Image, Pixels, Rate, Reader, Timeline, npy, picture};
use crate::error::{Error, InFile, Result};
use crate::files::Draft;

type Failure = Box<dyn std::error::Error>;

pub fn first_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).in_file(path)?;
    Ok(start)
}

pub fn recognises(start: &[u8]) -> bool {
    start.starts_with(npy::MAGIC)
        || [picture::recognises, tiff::recognises, pfm::recognises, heif::recognises]
            .iter()
            .any(|recognises| recognises(start))
}

pub fn open(path: &Path) -> Result<Box<dyn Reader>> {
    let start = first_bytes(path)?;
    let Still { pixels, warning } = match () {
        () if tiff::recognises(&start) => return Ok(Box::new(tiff::Pages::open(path)?)),
        () if start.starts_with(npy::MAGIC) => npy::read(path)?,
        () if pfm::recognises(&start) => pfm::read(path).in_file(path)?.into(),
        () if heif::recognises(&start) => heif::read(path).in_file(path)?,
        () if let Some(animation) = animation::open(path)? => return Ok(animation),
        () => picture::read(path)?.into(),
    };
    Ok(Box::new(Still { pixels, warning: warning.map(|warning| format!("{}: {warning}", path.display())) }))
}

/// A source of one frame.
pub struct Still {
    pub pixels: Pixels,
    pub warning: Option<String>,
}

impl From<Image> for Still {
    fn from(image: Image) -> Self {
        Self { pixels: Pixels::Ready(image), warning: None }
    }
}

impl Still {
    /// For values of a type in which no level stands for white.
    pub fn with_no_white(image: Image, type_name: &str) -> Self {
        let white = image.layout.sample.white();
        let format = image.layout.format_name();
        let warning = format!(
            "{type_name} values have no white level; they are kept as they are in {format}, where white is {white}"
        );
        Self { warning: Some(warning), ..image.into() }
    }
}

impl Reader for Still {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        Ok((index == 0).then(|| Decoded { index, time: 0.0, aspect: 1.0, pixels: self.pixels.clone() }))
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
        // A broken picture stays in the list by its name, to be reported and not silently skipped.
        let is_frame = |path: &PathBuf| {
            path.is_file()
                && !Draft::has_temporary_name(path)
                && (picture::has_picture_name(path) || first_bytes(path).is_ok_and(|start| recognises(&start)))
        };
        let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).filter(is_frame).collect();
        paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b)));
        if paths.is_empty() {
            return Err(Error::file(folder, "the folder holds no pictures"));
        }
        Ok(Self { paths, warning: None })
    }

    /// From the lowest number that there is.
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
        let left_out = file.timeline().length.filter(|frames| *frames > 1);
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
