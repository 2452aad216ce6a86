//! FFmpeg as a child process: any version works, clscope starts without it, and a decoder crash does not end clscope.

mod decoder;
mod index;
mod process;
mod video;

pub use decoder::Decoder;
pub use process::{Process, Stopper, command, file_url, has_encoder, keep_timestamps, version};
pub use video::Video;
