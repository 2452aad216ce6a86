//! Object detectors. Depends on neither GL nor egui.

pub mod cascade;
pub mod ferns;
mod gaps;
mod hide;
mod look_back;
mod motion;
mod track;
mod trail;
mod warp;

pub use gaps::Gaps;
pub use look_back::LookBack;
pub use motion::try_block_matching;
