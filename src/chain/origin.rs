//! Where frames come from, as the user names it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::short_name;
use crate::filters::{Settings, split_options};
use crate::live::Pictures;
use crate::media::camera::{Choice, Mode};
use crate::media::ffmpeg::Url;
use crate::media::{Colour, ColourSpace, Matrix, Range, Size, check_exists};
use crate::scenes;

#[derive(Clone, PartialEq)]
pub enum Origin {
    Scene(Settings, Size),
    Camera(Choice),
    Stdin,
    Stream(Url),
    Path(PathBuf),
    /// The memory of a running program that is being watched.
    Program(Pictures),
}

fn is_camera_node(path: &Path) -> bool {
    path.to_string_lossy().starts_with("/dev/video")
}

impl Origin {
    pub fn demo() -> Self {
        Self::Scene(scenes::all()[0].settings(), scenes::USUAL_SIZE)
    }

    /// A relative path is taken from `folder`. A file that is called `demo` is `./demo`.
    pub fn parse(argument: &OsStr, folder: &Path) -> Result<Self> {
        let path = folder.join(argument);
        let text = argument.to_string_lossy();
        let (word, options) = text.split_once(':').unwrap_or((&text, ""));
        if text.contains(':') && path.exists() {
            return Ok(Self::Path(path));
        }
        match (word, scenes::all().iter().find(|scene| scene.name == word)) {
            (_, Some(scene)) => Self::scene(scene.settings(), options),
            ("-", _) => Ok(Self::Stdin),
            ("camera", _) if options.is_empty() => Ok(Self::Camera(Choice::Number(0))),
            ("camera", _) => {
                Ok(Self::Camera(options.parse().map_or_else(|_| Choice::Path(options.to_owned()), Choice::Number)))
            }
            _ if let Some(url) = Url::parse(&text) => Ok(Self::Stream(url)),
            _ if is_camera_node(argument.as_ref()) => Ok(Self::Camera(Choice::Path(text.into_owned()))),
            _ if let Some(device) = path.canonicalize().ok().filter(|real| is_camera_node(real)) => {
                Ok(Self::Camera(Choice::Path(device.display().to_string())))
            }
            _ if text.starts_with("/dev/v4l/") => Ok(Self::Camera(Choice::Path(text.into_owned()))),
            _ if text.is_empty() => Err(Error::usage("the source's name is empty")),
            _ if Url::is_mistyped(&text) && check_exists(&path).is_err() => Err(Url::refusal()),
            _ => Ok(Self::Path(path)),
        }
    }

    fn scene(mut settings: Settings, options: &str) -> Result<Self> {
        // A pattern's name comes without its key.
        let unkeyed = settings.filter.name == "pattern"
            && options.split(',').next().is_some_and(|first| !first.is_empty() && !first.contains('='));
        let options = format!("{}{options}", if unkeyed { "name=" } else { "" });
        let mut size = scenes::USUAL_SIZE;
        for (key, value) in split_options(&options).map_err(|error| settings.filter.name_in(error))? {
            match key {
                "size" => {
                    size = value
                        .parse()
                        .map_err(|error| Error::usage(format!("{}: `size`: {error}", settings.filter.name)))?
                }
                _ => settings.set_text(key, &value, Path::new(""))?,
            }
        }
        Ok(Self::Scene(settings, size))
    }

    /// As it is typed, but for a URL's secrets, and with a file's path as `spell` gives it.
    pub fn to_argument(&self, spell: impl Fn(&Path) -> String) -> String {
        match self {
            Self::Scene(settings, size) => {
                let argument = settings.to_argument().replacen(":name=", ":", 1);
                let joint = if argument.contains(':') { ',' } else { ':' };
                if *size == scenes::USUAL_SIZE { argument } else { format!("{argument}{joint}size={size}") }
            }
            Self::Camera(Choice::Number(number)) => format!("camera:{number}"),
            Self::Camera(Choice::Path(path)) if path.starts_with("/dev/video") => path.clone(),
            Self::Camera(Choice::Path(name)) => format!("camera:{name}"),
            Self::Stdin => "-".to_owned(),
            Self::Stream(url) => url.to_string(),
            Self::Path(path) => spell(path),
            // No file may start a program, and its arguments may be secret.
            Self::Program(_) => Self::demo().to_argument(spell),
        }
    }

    /// Whether it usually goes on until it is stopped.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Camera(_) | Self::Stream(_) | Self::Program(_))
    }

    /// Whether its frames come only once.
    pub fn is_irreplaceable(&self) -> bool {
        let is_pipe = |path: &Path| path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        self.is_live() || *self == Self::Stdin || matches!(self, Self::Path(path) if is_pipe(path))
    }

    pub fn label(&self) -> String {
        match self {
            Self::Scene(settings, _) => settings.filter.name.clone(),
            Self::Stdin => "standard input".to_owned(),
            Self::Program(pictures) => pictures.name.clone(),
            Self::Camera(_) | Self::Stream(_) | Self::Path(_) => self.to_argument(short_name),
        }
    }
}

/// An origin, and how its frames are to be read.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub origin: Origin,
    pub camera_mode: Option<Mode>,
    /// In place of what the source says, or of what is assumed for it.
    pub matrix: Option<Matrix>,
    pub range: Option<Range>,
    /// HDR and wide-gamut colour is converted to BT.709.
    pub tone_map: bool,
    pub mirror: bool,
    /// A stream's sound is kept for an output. A file's can be read later.
    pub records_sound: bool,
}

impl Input {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            camera_mode: None,
            matrix: None,
            range: None,
            tone_map: true,
            mirror: false,
            records_sound: false,
        }
    }

    pub fn correct(&self, colour: Colour) -> Colour {
        Colour {
            matrix: self.matrix.unwrap_or(colour.matrix),
            range: self.range.unwrap_or(colour.range),
            assumed: colour.assumed && self.matrix.is_none(),
            unsupported_matrix: colour.unsupported_matrix.filter(|_| self.matrix.is_none()),
            space: if self.tone_map { colour.space } else { ColourSpace::BT709 },
            siting: colour.siting,
        }
    }

    /// Whether going from here to `other` needs no new reader.
    pub fn reads_the_same_as(&self, other: &Self) -> bool {
        match (&self.origin, &other.origin) {
            (Origin::Scene(ours, _), Origin::Scene(theirs, _)) => ours.filter.name == theirs.filter.name,
            _ => self.origin == other.origin && self.camera_mode == other.camera_mode,
        }
    }
}
