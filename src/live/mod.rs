//! A program that is watched and changed while it runs. Start with [`Session`].
//!
//! ```text
//! window or `run` --Plan, Command--> Session --> director --orders, guarded builds--> layer
//!                 <--Status, Event, Pictures---          <--notes, pictures, flags---
//! ```

#[cfg(target_os = "linux")]
mod director;
mod edit;
mod patch;
mod pictures;
mod plan;
mod session;
mod status;

pub use edit::KernelSource;
pub use pictures::{Picture, Pictures};
pub use plan::{Breaks, Plan, Setting, Watch};
pub use session::{Command, Event, Invocation, Session, WINDOW_LIMIT};
pub use status::{Argument, Details, Ending, Given, Held, KernelRow, Problem, Status, Turn};
