//! Captures of other programs' launches: making them, and reading them back.
//!
//! ```text
//! program --layer--> socket --session--> recorder --> folder of launch files, sources and data --index--> Capture
//! ```
//!
//! `layer/` is a library of its own, which `build.rs` compiles. Start with [`Capture`], or with `record::run`.

mod appearance;
mod index;
mod launch;
mod located;
mod private;
#[cfg(target_os = "linux")]
pub mod record;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the layer uses the rest")]
mod wire;

pub use appearance::Appearance;
pub use index::{Capture, CapturedLaunch, CapturedResource, Digest, Feed, State};
pub use located::{Located, open_or_reuse as open};
pub use private::private_temp_folder;
