//! The guards, the debugger and the profiler: instrumented builds of kernels, and the child process that runs them.
//!
//! ```text
//! source --clang--> tree --instrument--> program --launch--> log --checker, tracer, profile--> report
//! ```
//!
//! Start with [`sandbox::Sandbox`].

mod allowances;
mod checker;
pub mod clang;
mod describe;
mod events;
mod guarded;
mod instrument;
mod launch;
mod log;
mod output;
pub mod profile;
mod programs;
mod report;
mod results;
pub mod sandbox;
mod session;
mod shadow;
#[cfg(test)]
mod tests;
pub mod trace;
mod trace_builder;
mod tracer;
mod value;

pub use instrument::{SiteKind, Variable};
pub use report::{DebugQuery, DebugReport, DebugResult, Fault, Finding, PassSummary, Target, Watch};
pub use results::Results;
pub use trace::Trace;
pub use value::Value;
