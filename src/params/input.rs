//! Where a further picture for a stage comes from.

use std::path::{Path, PathBuf};

use super::Value;
use crate::files::extension;

/// The extensions of files that hold pictures. Any other file that a kernel is given holds numbers.
const MEDIA_EXTENSIONS: &str = "png jpg jpeg bmp exr pnm pbm pgm ppm pam tif tiff webp gif avif y4m mp4 m4v mkv webm mov avi mpg mpeg ts mts ogv wmv flv mjpeg nut";

#[derive(Clone, Debug, PartialEq)]
pub enum InputSource {
    /// A stage's output. Stages count from 1, and 0 is the source.
    Stage(usize),
    File(PathBuf),
}

pub fn is_media_file(path: &Path) -> bool {
    path.is_dir() || MEDIA_EXTENSIONS.split(' ').any(|known| known == extension(path))
}

impl InputSource {
    /// The source that a value names. `None` for the stage's input, and for numbers.
    pub fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Name(name) => name.strip_prefix('@')?.parse().ok().map(Self::Stage),
            Value::Path(path) => Some(Self::File(path.clone())),
            _ => None,
        }
    }

    /// Whether its frames are decoded by the chain. A kernel reads other files itself, since they may not be pictures.
    pub fn is_media(&self) -> bool {
        match self {
            Self::Stage(_) => true,
            Self::File(path) => is_media_file(path),
        }
    }
}
