//! Looking at what kernels do: against their twins, against the clock, and value by value. Knows neither GL nor egui.

pub mod bench;
mod compare;
mod probe;
pub mod sandbox;
pub mod selftest;
mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod tuner;
pub mod verify;

pub use compare::{Against, Difference, Reference};
pub use probe::{Query, Readings};
pub use statistics::Statistics;
