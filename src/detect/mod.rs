//! Finding objects. Knows neither GL nor egui.

pub mod cascade;
mod hide;
