//! Making a capture. Start with [`run`].

mod arguments;
mod feeds;
mod launch_file;
mod link;
mod memory;
mod program;
mod recorder;
mod session;
mod shape;
mod store;
mod texture;

pub use recorder::Limits;
pub use session::{Options, Outcome, run};
