//! Output files. Each is written under a temporary name, and renamed once it is complete.

mod video;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::numbered::Pattern;
use super::{Channels, ColourSpace, Image, Layout, Rate, npy, picture, y4m};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, extension};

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

pub trait Sink: Send {
    /// `time` is in seconds.
    fn write(&mut self, image: Image, time: f64) -> Result<()>;

    /// After a failed write it fails too, and says what has been kept.
    fn finish(self: Box<Self>) -> Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Still(Still),
    Y4m,
    Video(video::Container),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Still {
    Png,
    Jpeg,
    Npy,
}

impl Still {
    fn save(self, path: &Path, image: &Image) -> Result<()> {
        let bytes = match self {
            Self::Png => picture::encode_png(image).in_file(path),
            Self::Jpeg => picture::encode_jpeg(image).in_file(path),
            Self::Npy => npy::encode(image).in_file(path),
        };
        Draft::noted(path, false)?.publish_bytes(&bytes?)
    }
}

/// Where frames are to go, checked before any work is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    path: PathBuf,
    kind: Kind,
    pattern: Option<Pattern>,
}

impl Target {
    pub fn new(path: &Path) -> Result<Self> {
        let kind = match extension(path).as_str() {
            _ if path == "-" => Kind::Y4m,
            "y4m" => Kind::Y4m,
            "png" => Kind::Still(Still::Png),
            "jpg" | "jpeg" => Kind::Still(Still::Jpeg),
            "npy" => Kind::Still(Still::Npy),
            "mp4" => Kind::Video(video::Container::Mp4),
            "mkv" => Kind::Video(video::Container::Matroska),
            "webm" => Kind::Video(video::Container::Webm),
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
        Ok(Self { path: path.to_owned(), kind, pattern })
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
        match self.kind {
            Kind::Still(still) => still.save(&self.path, &image),
            _ => Err(Error::usage(format!("{}: a picture is saved as .png, .jpg or .npy", self.path.display()))),
        }
    }

    /// Writes plain data as a one-dimensional array. A numbered name gets the `number`.
    pub fn save_flat(&self, type_code: &str, bytes: &[u8], number: u64) -> Result<()> {
        if !self.is_array() {
            return Err(Error::usage(format!(
                "{}: this resource is plain data, which is saved as .npy",
                self.path.display()
            )));
        }
        let path =
            self.pattern.as_ref().map_or(self.path.clone(), |pattern| self.path.with_file_name(pattern.name(number)));
        Draft::noted(&path, false)?.publish_bytes(&npy::encode_flat(type_code, bytes).in_file(&path)?)
    }

    pub fn open(&self, context: Context) -> Result<Box<dyn Sink>> {
        let path = self.path.clone();
        Ok(match self.kind {
            Kind::Still(still) => Box::new(Stills { path, still, pattern: self.pattern.clone(), count: 0, last: None }),
            Kind::Video(container) => Box::new(video::Encoder::new(path, container, context)?),
            Kind::Y4m => {
                let draft =
                    (path != Path::new("-")).then(|| Draft::noted(&path, context.is_irreplaceable)).transpose()?;
                let (path, output): (_, Box<dyn Write + Send>) = match &draft {
                    Some(draft) => (path, Box::new(draft.open()?)),
                    None => ("standard output".into(), Box::new(io::stdout())),
                };
                Box::new(Y4mFile { path, output, draft, context, first: None, whole_bytes: 0, failure: None })
            }
        })
    }
}

struct Stills {
    path: PathBuf,
    still: Still,
    pattern: Option<Pattern>,
    count: u64,
    last: Option<Image>,
}

impl Sink for Stills {
    fn write(&mut self, image: Image, _: f64) -> Result<()> {
        match &self.pattern {
            Some(pattern) => self.still.save(&self.path.with_file_name(pattern.name(self.count)), &image)?,
            None => self.last = Some(image),
        }
        self.count += 1;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        self.last.map_or(Ok(()), |image| self.still.save(&self.path, &image))
    }
}

/// The frame in eight bits, with the size and channels of a video's `first` frame.
fn conform(image: &Image, first: Layout) -> Image {
    let image = image.to_8_bit();
    if image.layout.size == first.size && image.layout.lanes() == first.lanes() {
        return image;
    }
    let from = image.layout.size;
    let colour = image.into_colour();
    Image::from_fn(first, |x, y, lane| {
        let value = |lane| colour.get(x * from.width / first.size.width, y * from.height / first.size.height, lane);
        if first.channels == Channels::Gray {
            0.299 * value(0) + 0.587 * value(1) + 0.114 * value(2)
        } else {
            value(lane)
        }
    })
}

struct Y4mFile {
    path: PathBuf,
    output: Box<dyn Write + Send>,
    draft: Option<Draft>,
    context: Context,
    first: Option<Layout>,
    /// The length of the file up to the end of the last whole frame.
    whole_bytes: u64,
    failure: Option<Error>,
}

impl Sink for Y4mFile {
    fn write(&mut self, image: Image, _: f64) -> Result<()> {
        let mut bytes = Vec::new();
        if self.first.is_none() {
            y4m::write_header(&mut bytes, &image, self.context.rate, self.context.aspect_fraction())
                .in_file(&self.path)?;
        }
        let first = *self.first.get_or_insert(image.layout.with_sample(super::Sample::U8));
        y4m::write_frame(&mut bytes, &conform(&image, first)).in_file(&self.path)?;
        let written = self.output.write_all(&bytes).and_then(|()| self.output.flush()).in_file(&self.path);
        written.inspect_err(|error| self.failure = Some(error.clone()))?;
        self.whole_bytes += bytes.len() as u64;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        drop(self.output);
        match (self.draft, self.failure) {
            (Some(draft), Some(failure))
                if self.context.is_irreplaceable && self.whole_bytes > 0 && draft.is_file() =>
            {
                // If the cut frame stays, readers stop before it.
                let _ = std::fs::File::options()
                    .write(true)
                    .open(draft.path())
                    .and_then(|file| file.set_len(self.whole_bytes));
                Err(draft.keep_part(failure))
            }
            (_, Some(failure)) => Err(failure),
            (draft, None) => draft.map_or(Ok(()), Draft::publish),
        }
    }
}
