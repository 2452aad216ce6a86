//! Cameras and files in, files out, and the frame as the host holds it. Uses neither OpenCL nor GL.

pub mod camera;
mod coded;
mod colour;
mod colour_space;
pub mod ffmpeg;
mod image;
mod layout;
mod metadata;
pub mod npy;
mod nut;
pub mod picture;
mod prefetch;
mod profile;
mod reader;
pub mod sink;
mod stills;
mod y4m;

pub use coded::{Coded, Model, PixelFormat, Planes};
pub use colour::{Colour, Matrix, Range, Siting};
pub use colour_space::{ColourSpace, Transfer};
pub use image::{Image, Rect};
pub use layout::{Channels, Layout, Sample, Size};
pub use metadata::{Metadata, Tags};
pub use prefetch::{Fetched, Prefetch};
pub use profile::{InkProfile, Profile, ProfileTable};
pub use reader::{Access, Decoded, Pixels, Rate, Reader, Timeline, check_exists, open_path, open_stdin};
pub use stills::Still;
