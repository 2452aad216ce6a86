//! FFmpeg as a child process: any version works, clscope starts without it, and a decoder crash does not end clscope.

mod decoder;
mod index;
mod network;
mod probe;
mod process;
mod video;

pub use decoder::Decoder;
pub use network::{NetworkStream, Url};
pub use process::{Ending, Process, Stopper, command, file_url, has_encoder, keep_timestamps, version};
pub use video::Video;
