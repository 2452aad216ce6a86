//! Runs a stage or reads a capture, and hands the launches to [`crate::check`].
//!
//! Start with [`session::Session`].

mod captured;
mod collector;
pub mod comparison;
mod history;
mod inquiry;
mod launches;
mod ledger;
mod pictures;
mod pixel_map;
mod profiler;
mod report;
pub mod results;
pub mod session;
#[cfg(test)]
mod tests;

pub use captured::{CapturedReport, check_captured};
pub use history::{Provenance, ResourceSample, Sample};
pub use profiler::profile;
pub use report::{DebugQuery, DebugReport, DebugResult, Evaluated, Expression, Matches, TraceTarget, Visit, Watch};
pub use results::Results;
