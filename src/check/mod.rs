//! Checks, traces and profiles one [`Launch`](crate::compute::Launch), with an instrumented build of its kernel.
//!
//! ```text
//! source --clang--> tree --instrument--> program --runner--> log --checker, tracer, profile--> report
//! ```
//!
//! Start with [`check`]. The checks are listed in [`checks`].

mod allowances;
mod checker;
pub mod checks;
mod coverage;
mod describe;
pub mod doubles;
mod events;
pub mod flow;
pub mod footprint;
mod grid;
pub mod guards;
mod header;
pub mod instrument;
mod log;
mod observation;
pub mod pacing;
pub mod profile;
pub mod programs;
pub mod runner;
pub mod sample_maps;
mod shadow;
#[cfg(test)]
mod tests;
pub mod trace;
mod trace_builder;
pub mod tracer;
mod value;

pub use checker::{Checked, Prologue, check};
pub use checks::Marked;
pub use coverage::kernel_location;
pub use grid::{Grid, global_id};
pub use instrument::{SiteKind, Variable};
pub use trace::Trace;
pub use trace_builder::Stretch;
pub use value::Value;
