//! FFmpeg as a child process: any version works, none is needed to start, and a crash stays there.

mod decoder;
mod index;
mod process;
mod video;

pub use decoder::Decoder;
pub use process::{Process, Stopper, command, file_url, keep_timestamps, version};
pub use video::Video;
