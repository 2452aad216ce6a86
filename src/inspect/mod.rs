//! Looking at what kernels do: against their twins, against the clock, and value by value. Knows neither GL nor egui.

pub mod bench;
pub mod selftest;
mod statistics;
#[cfg(test)]
mod tests;
pub mod timing;
pub mod verify;

pub use statistics::Statistics;
