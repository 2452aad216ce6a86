//! Sources that are made on the device. Knows neither GL nor egui.
//!
//! A scene is a filter that takes only the size of its input, so it has controls and a twin like any other.

mod balls;
mod demo;
mod pattern;

use std::sync::{Arc, LazyLock};

pub use demo::astronaut;

use crate::filters::Filter;
use crate::media::{Channels, Layout, Rate, Sample, Size};

const SIMULATION_RATE: Rate = Rate(60, 1);
/// The demo's path closes after so many frames, and a scene ends there unless more are asked for.
pub const LENGTH: u64 = 600;
pub const USUAL_SIZE: Size = Size::new(1280, 720);

pub fn all() -> &'static [Arc<Filter>] {
    static ALL: LazyLock<[Arc<Filter>; 3]> =
        LazyLock::new(|| [demo::filter(), pattern::filter(), balls::filter()].map(Arc::new));
    &*ALL
}

pub fn rate(scene: &Filter) -> Rate {
    if scene.algorithm.animates() { SIMULATION_RATE } else { Rate::USUAL }
}

/// The twin of `scramble` in `random.h`.
fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    bits ^ bits >> 16
}

pub fn layout(size: Size) -> Layout {
    Layout::new(size, Channels::Rgb, Sample::U8)
}
