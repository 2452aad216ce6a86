//! Cameras and files in, files out, and the frame as the host holds it. Uses neither OpenCL nor GL.

pub mod camera;
mod coded;
mod colour;
pub mod ffmpeg;
mod image;
mod layout;
pub mod npy;
mod nut;
pub mod picture;
mod prefetch;
mod reader;
pub mod sink;
mod y4m;

pub use coded::{Coded, Model, PixelFormat};
pub use colour::{Colour, Matrix, Range};
pub use image::{Image, Rect};
pub use layout::{Channels, Layout, Sample, Size};
pub use prefetch::{Fetched, Prefetch};
pub use reader::{Access, Decoded, Pixels, Rate, Reader, Timeline, open_path, open_stdin};
