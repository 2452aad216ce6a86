//! Looking at what kernels do: against their references, against the clock, and value by value. Knows neither GL nor egui.

pub mod bench;
mod compare;
pub mod control_sweep;
pub mod costs;
pub mod diff;
mod difference;
mod fastest;
mod frame_checks;
pub mod history;
pub mod metrics;
mod probe;
pub mod program_check;
pub mod replay;
#[cfg(target_os = "linux")]
pub mod running_check;
pub mod selftest;
mod statistics;
#[cfg(test)]
mod tests;
pub mod tuner;
mod variants;

pub use compare::{Against, Baseline};
pub use difference::{Difference, amount};
pub use fastest::fastest_variant;
pub use probe::{Query, Readings};
pub use statistics::Statistics;
pub use variants::{VariantBenchmark, VariantTimer};
