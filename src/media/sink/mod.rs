//! Output files. Each is written under a temporary name, and renamed once it is complete.

mod encoders;
mod encoding;
mod video;
mod y4m_file;

use std::path::{Path, PathBuf};

use super::numbered::Pattern;
use super::{ColourSpace, Image, Layout, Planes, Rate, npy, picture};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, extension};
use encoders::Container;
pub use encoding::{Chroma, Codec, Depth, Encoding};
use video::VideoFile;
use y4m_file::Y4mFile;

/// Of the pictures that are being encoded at once.
const MOST_PENDING_BYTES: usize = 256 << 20;

/// What a sink needs to know of its source.
#[derive(Clone)]
pub struct Context {
    pub rate: Rate,
    /// A pixel's width over its height.
    pub aspect: f64,
    /// A file with sound to keep, and the time in it of the source's frame 0.
    pub sound: Option<(PathBuf, f64)>,
    pub space: ColourSpace,
    /// The frames cannot be had again, so a failure keeps those that were written.
    pub is_irreplaceable: bool,
}

impl Context {
    /// The aspect ratio as the simplest fraction.
    fn aspect_fraction(&self) -> Rate {
        let whole = |down: &u32| (self.aspect * f64::from(*down) + 1e-7).fract() < 2e-7;
        let down = (1..10_000).find(whole).unwrap_or(10_000);
        Rate((self.aspect * f64::from(down)).round() as u32, down)
    }
}

pub struct HostFrame<'a> {
    /// The output's planes if it has any, or else pixels in `layout`.
    pub bytes: &'a [u8],
    pub layout: Layout,
    /// In seconds.
    pub time: f64,
    /// Counted from 0.
    pub number: u64,
}

/// An opened target.
pub struct Output {
    /// Present for a video.
    pub planes: Option<Planes>,
    /// Each frame goes to any one of them, so that they can work at once.
    pub sinks: Vec<Box<dyn Sink>>,
}

pub trait Sink: Send {
    fn write(&mut self, frame: HostFrame) -> Result<()>;

    /// After a failed write it fails too, and says what has been kept.
    fn finish(self: Box<Self>) -> Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Still(Still),
    Y4m,
    Video(Container),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Still {
    Png,
    Jpeg,
    Npy,
}

/// Where frames are to go, checked before any work is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    path: PathBuf,
    kind: Kind,
    pattern: Option<Pattern>,
    encoding: Encoding,
}

impl Target {
    pub fn new(path: &Path) -> Result<Self> {
        let kind = match extension(path).as_str() {
            _ if path == "-" => Kind::Y4m,
            "y4m" => Kind::Y4m,
            "png" => Kind::Still(Still::Png),
            "jpg" | "jpeg" => Kind::Still(Still::Jpeg),
            "npy" => Kind::Still(Still::Npy),
            "mp4" => Kind::Video(Container::Mp4),
            "mkv" => Kind::Video(Container::Matroska),
            "webm" => Kind::Video(Container::Webm),
            _ => {
                let known = ".png, .jpg, .npy, .y4m, .mp4, .mkv or .webm";
                return Err(Error::usage(format!(
                    "{}: cannot tell what to write; end the name with {known}",
                    path.display()
                )));
            }
        };
        if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
            return Err(Error::file(path, "its folder does not exist"));
        }
        let pattern = Pattern::find(path).filter(|_| matches!(kind, Kind::Still(_)));
        Ok(Self { path: path.to_owned(), kind, pattern, encoding: Encoding::default() })
    }

    /// Refuses choices that this kind of file cannot follow.
    pub fn with_encoding(self, encoding: Encoding) -> Result<Self> {
        let known: &[&str] = match self.kind {
            Kind::Video(_) if encoding.codec == Some(Codec::Ffv1) => &["codec", "lossless", "depth", "chroma"],
            Kind::Video(_) => &["codec", "quality", "lossless", "depth", "chroma"],
            Kind::Y4m => &["depth", "chroma"],
            Kind::Still(Still::Jpeg) => &["quality"],
            Kind::Still(_) => &[],
        };
        let refusal = match (self.kind, encoding.codec, encoding.chosen().find(|name| !known.contains(name))) {
            (Kind::Video(container), Some(codec), _) if !container.holds(codec) => {
                format!("this kind of file cannot hold {codec}; .mkv holds any codec")
            }
            (Kind::Video(_), _, Some(name)) => format!("`{name}` does not apply to FFV1"),
            (_, _, Some(name)) => format!("`{name}` does not apply to this kind of file"),
            (_, _, None) => return Ok(Self { encoding, ..self }),
        };
        Err(Error::usage(format!("{}: {refusal}", self.path.display())))
    }

    pub fn is_lossless_video(&self) -> bool {
        self.encoding.lossless
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// An array holds a stage's exact values, so no overlays may be drawn into it.
    pub fn is_array(&self) -> bool {
        self.kind == Kind::Still(Still::Npy)
    }

    pub fn keeps_only_the_last_frame(&self) -> bool {
        matches!(self.kind, Kind::Still(_)) && self.pattern.is_none()
    }

    /// Refuses a target that would replace `input`, or one of the pictures that it stands for.
    pub fn refuse_replacing(&self, input: &Path) -> Result<()> {
        if let Some(numbered) = Pattern::of_missing(input) {
            return numbered.files(input).values().try_for_each(|file| self.refuse_replacing(file));
        }
        let Ok(input) = input.canonicalize() else { return Ok(()) };
        let folder = std::path::absolute(&self.path).ok().and_then(|path| path.parent()?.canonicalize().ok());
        let is_written = |file: &Path| match &self.pattern {
            Some(pattern) => file.parent() == folder.as_deref() && pattern.number(file).is_some(),
            None => self.path.canonicalize().is_ok_and(|path| path == file),
        };
        let members = input.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        match std::iter::once(input.clone()).chain(members).any(|file| is_written(&file)) {
            true => Err(Error::usage(format!(
                "{}: the output would replace the input; choose another name",
                self.path.display()
            ))),
            false => Ok(()),
        }
    }

    /// Writes one picture to the path as given, even if that contains a `%d` pattern.
    pub fn save(&self, image: Image) -> Result<()> {
        self.save_as(&self.path, &image)
    }

    /// Writes plain data as a one-dimensional array. A numbered name gets the `number`.
    pub fn save_flat(&self, type_code: &str, bytes: &[u8], number: u64) -> Result<()> {
        if !self.is_array() {
            return Err(Error::usage(format!(
                "{}: this resource is plain data, which is saved as .npy",
                self.path.display()
            )));
        }
        let path = self.numbered_path(number);
        Draft::noted(&path, false)?.publish_bytes(&npy::encode_flat(type_code, bytes).in_file(&path)?)
    }

    /// `first` is the layout of the first frame.
    pub fn open(&self, context: Context, first: Layout) -> Result<Output> {
        let path = self.path.clone();
        Ok(match self.kind {
            Kind::Still(_) => {
                let cores = std::thread::available_parallelism().map_or(1, usize::from);
                let count = if self.pattern.is_some() { cores.min(MOST_PENDING_BYTES / first.bytes()) } else { 1 };
                Output { planes: None, sinks: (0..count.max(1)).map(|_| Box::new(self.clone()) as _).collect() }
            }
            Kind::Video(container) => {
                let file = VideoFile::new(path, container, &self.encoding, context, first)?;
                Output { planes: Some(file.planes.clone()), sinks: vec![Box::new(file)] }
            }
            Kind::Y4m => {
                let file = Y4mFile::new(path, &self.encoding, context, first)?;
                Output { planes: Some(file.planes.clone()), sinks: vec![Box::new(file)] }
            }
        })
    }

    fn numbered_path(&self, number: u64) -> PathBuf {
        self.pattern.as_ref().map_or(self.path.clone(), |pattern| self.path.with_file_name(pattern.name(number)))
    }

    fn save_as(&self, path: &Path, image: &Image) -> Result<()> {
        let bytes = match self.kind {
            Kind::Still(Still::Png) => picture::encode_png(image).in_file(path),
            Kind::Still(Still::Jpeg) => picture::encode_jpeg(image, self.encoding.quality).in_file(path),
            Kind::Still(Still::Npy) => npy::encode(image).in_file(path),
            _ => Err(Error::usage(format!("{}: a picture is saved as .png, .jpg or .npy", path.display()))),
        }?;
        Draft::noted(path, false)?.publish_bytes(&bytes)
    }
}

/// Each frame is a file of its own.
impl Sink for Target {
    fn write(&mut self, HostFrame { layout, bytes, number, .. }: HostFrame) -> Result<()> {
        self.save_as(&self.numbered_path(number), &Image { layout, bytes: bytes.to_vec() })
    }

    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}
