//! FFmpeg as a child process: any version works, clscope starts without it, and a decoder crash does not end clscope.

mod decoder;
mod index;
mod network;
mod probe;
mod process;
mod tracks;
mod url;
mod video;

pub use decoder::Decoder;
pub use network::NetworkStream;
use probe::Probe;
pub use probe::Stream;
pub use process::{Ending, Process, Stopper, command, file_url, has_encoder, is_older_than, keep_timestamps, version};
pub use tracks::Tracks;
pub use url::Url;
pub use video::Video;
