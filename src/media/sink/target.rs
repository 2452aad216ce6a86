//! Where frames are to go, checked before any work is done.

use std::path::{Path, PathBuf};

use super::encoders::Container;
use super::pictures::{PictureFiles, PictureFormat};
use super::video::VideoFile;
use super::y4m_file::Y4mFile;
use super::{Capacity, Codec, Encoding, Losses, Opened, Sink, SourceInfo};
use crate::error::{Error, InFile, Result};
use crate::files::{OutputPath, Pattern, Series, extension};
use crate::media::{Image, Layout, Metadata, Planes};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Pictures(PictureFormat),
    Y4m,
    Video(Container),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutputTarget {
    output: OutputPath,
    kind: Kind,
    encoding: Encoding,
}

impl Kind {
    fn of(path: &Path) -> Result<Self> {
        Ok(match extension(path).as_str() {
            _ if path == "-" => Self::Y4m,
            "y4m" => Self::Y4m,
            "png" => Self::Pictures(PictureFormat::Png),
            "jpg" | "jpeg" => Self::Pictures(PictureFormat::Jpeg),
            "npy" => Self::Pictures(PictureFormat::Npy),
            "mp4" => Self::Video(Container::Mp4),
            "mkv" => Self::Video(Container::Matroska),
            "webm" => Self::Video(Container::Webm),
            _ => {
                let known = ".png, .jpg, .npy, .y4m, .mp4, .mkv or .webm";
                return Err(Error::usage(format!(
                    "{}: cannot tell what to write; end the name with {known}",
                    path.display()
                )));
            }
        })
    }
}

impl OutputTarget {
    /// A target for any number of frames, which replaces none of the `inputs`.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let kind = Kind::of(path)?;
        let output = match kind {
            Kind::Pictures(_) => OutputPath::series(path, inputs)?,
            _ if Pattern::find(path).is_some_and(|pattern| pattern.is_deliberate()) => {
                let cause = "a video is one file; a file for each frame is .png, .jpg or .npy";
                return Err(Error::usage(format!("{}: {cause}", path.display())));
            }
            _ => OutputPath::file(path, inputs)?,
        };
        Ok(Self { output, kind, encoding: Encoding::default() })
    }

    /// A target for one picture, under the name as it is given, even if that has a `%d` in it.
    pub fn picture(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let Ok(kind @ Kind::Pictures(_)) = Kind::of(path) else {
            return Err(Error::usage(format!("{}: a picture is saved as .png, .jpg or .npy", path.display())));
        };
        Ok(Self { output: OutputPath::file(path, inputs)?, kind, encoding: Encoding::default() })
    }

    /// Refuses choices that this kind of file cannot follow.
    pub fn with_encoding(self, encoding: Encoding) -> Result<Self> {
        let known: &[&str] = match self.kind {
            Kind::Video(_) if encoding.codec == Some(Codec::Ffv1) => &["codec", "lossless", "depth", "chroma"],
            Kind::Video(_) => &["codec", "quality", "lossless", "depth", "chroma"],
            Kind::Y4m => &["depth", "chroma"],
            Kind::Pictures(PictureFormat::Jpeg) => &["quality"],
            Kind::Pictures(_) => &[],
        };
        let refusal = match (self.kind, encoding.codec, encoding.chosen().find(|name| !known.contains(name))) {
            (Kind::Video(container), Some(codec), _) if !container.holds(codec) => {
                format!("this kind of file cannot hold {codec}; .mkv holds any codec")
            }
            (Kind::Video(_), _, Some(name)) => format!("`{name}` does not apply to FFV1"),
            (_, _, Some(name)) => format!("`{name}` does not apply to this kind of file"),
            (_, _, None) => return Ok(Self { encoding, ..self }),
        };
        Err(Error::usage(format!("{}: {refusal}", self.path().display())))
    }

    pub fn is_pipe(&self) -> bool {
        self.path() == "-" || self.path().metadata().is_ok_and(|found| !found.is_file())
    }

    pub fn holds_sound(&self) -> bool {
        matches!(self.kind, Kind::Video(_))
    }

    pub fn is_lossless_video(&self) -> bool {
        self.encoding.lossless
    }

    pub fn path(&self) -> &Path {
        self.output.path()
    }

    /// An array holds a stage's exact values, so no overlays may be drawn into it.
    pub fn is_array(&self) -> bool {
        self.kind == Kind::Pictures(PictureFormat::Npy)
    }

    pub fn keeps_only_the_last_frame(&self) -> bool {
        matches!(self.kind, Kind::Pictures(_)) && self.output.pattern().is_none()
    }

    /// Saves a [picture](Self::picture) that clscope has drawn itself, and that has no source.
    pub fn save(&self, image: Image) -> Result<()> {
        let Kind::Pictures(format) = self.kind else { return Err(Error::internal("a video was saved as a picture")) };
        self.output.write(&format.encode(&image, &Metadata::default(), 8, None).in_file(self.path())?)
    }

    pub fn check_holds_data(&self) -> Result<()> {
        let cause = "this resource is plain data, which is saved as .npy";
        if self.is_array() { Ok(()) } else { Err(Error::usage(format!("{}: {cause}", self.path().display()))) }
    }

    /// The files for arrays that are not frames.
    pub fn open_for_data(&self, is_irreplaceable: bool) -> Result<Series> {
        Series::begin(&self.output, is_irreplaceable)
    }

    /// `first` is the layout of the first frame.
    pub fn open(&self, source_info: SourceInfo, first: Layout, losses: &mut Losses) -> Result<Opened> {
        let Self { output, encoding, kind } = self;
        if !self.holds_sound() && !self.is_array() {
            losses.extend(source_info.tracks.iter().flat_map(|tracks| tracks.losses(false)));
        }
        let bits = source_info.bits_in(first);
        let (planes, file): (Planes, Box<dyn Sink>) = match *kind {
            Kind::Pictures(format) => return PictureFiles::open(output, format, encoding, &source_info, first, losses),
            Kind::Video(container) => {
                let file = VideoFile::new(output, container, encoding, source_info, first)?;
                (file.planes.clone(), Box::new(file))
            }
            Kind::Y4m => {
                let file = Y4mFile::new(output, encoding, source_info, first)?;
                (file.planes.clone(), Box::new(file))
            }
        };
        if encoding.depth.is_none() {
            losses.add_rounding(bits, planes.format.bits);
        }
        let capacity = Capacity { is_exact: encoding.lossless, has_alpha: planes.format.alpha, has_profile: false };
        Ok(Opened { planes: Some(planes), capacity, sinks: vec![file] })
    }
}
