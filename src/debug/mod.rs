//! Instrumented builds of users' kernels, and the child process that runs them.
//!
//! A guarded build cannot hang or fault its device. The debugger's build also records faults, pixel by pixel.

mod accesses;
mod debugger;
mod grammar;
mod guarded;
mod instrument;
mod log;
mod report;
pub mod sandbox;
#[cfg(test)]
mod tests;

pub use report::{DebugQuery, DebugReport, DebugResult, Fault, Finding, Trace};
