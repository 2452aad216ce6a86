//! Whole programs: following one as it runs, checking its use of the API, its timeline, and captures of its launches.
//!
//! ```text
//! program --layer--> events and snapshots --session--> recorder --> folder --index--> Capture
//!                                                 \--> host checks, timeline <--events--/
//! ```
//!
//! `layer/` is a library of its own, which `build.rs` compiles. Start with [`Capture`], or with `record::run`.

mod appearance;
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has the layer"))]
mod codec;
mod events;
pub mod host;
mod index;
mod launch;
mod located;
pub mod orders;
mod private;
#[cfg(target_os = "linux")]
pub mod record;
mod source_files;
#[expect(dead_code, reason = "the layer uses the rest")]
pub mod stream;
pub mod timeline;
#[expect(dead_code, reason = "the layer uses the rest")]
pub mod wire;

pub use appearance::Appearance;
pub use index::{Capture, CapturedLaunch, CapturedResource, Digest, Feed, Program, State};
pub use launch::Repeated;
pub use located::{Located, open_or_reuse as open};
pub use private::program_name;
pub use source_files::SourceFiles;
pub use wire::Purpose;
