//! Object detectors. Depends on neither GL nor egui.

pub mod cascade;
pub mod ferns;
mod hide;
