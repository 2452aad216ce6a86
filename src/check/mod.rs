//! The guards, the debugger and the profiler: instrumented builds of kernels, and the child process that runs them.
//!
//! ```text
//! source --clang--> tree --instrument--> program --launch--> log --checker, tracer, profile--> report
//! ```
//!
//! Start with [`sandbox::Worker`].

mod allowances;
pub mod checker;
mod describe;
mod events;
pub mod guards;
mod header;
pub mod instrument;
mod log;
mod output;
pub mod pacing;
pub mod profile;
pub mod programs;
mod report;
pub mod runner;
mod shadow;
#[cfg(test)]
mod tests;
pub mod trace;
mod trace_builder;
pub mod tracer;
mod value;

pub use instrument::{SiteKind, Variable};
pub use report::{DebugQuery, DebugReport, DebugResult, Fault, Finding, PassSummary, Target, Watch};
pub use trace::Trace;
pub use value::Value;
