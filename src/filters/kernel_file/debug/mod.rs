//! Instrumented builds of a user's kernel: a [`Guarded`] one that is safe to try, and the [`Examiner`] of its faults.

mod accesses;
mod examiner;
mod grammar;
mod guarded;
mod instrument;
mod report;
mod rewriter;

pub use examiner::{Examined, Examiner};
pub use guarded::{Guarded, Patience};
pub use instrument::{Depth, IDLE_WATCH, without_printf};
pub use report::{Examination, Fault, Finding, Scrutiny, Trace};
