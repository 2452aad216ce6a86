//! Finding objects. Knows neither GL nor egui.

pub mod cascade;
pub mod ferns;
mod hide;
