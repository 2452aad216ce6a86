//! Sources that are made on the device. Depends on neither GL nor egui.
//!
//! A scene is a filter that takes only the size of its input, so it has controls and a reference like any other.

mod balls;
mod demo;
mod pattern;

use std::sync::{Arc, LazyLock};

pub use demo::astronaut;

use crate::compute::Frame;
use crate::error::Result;
use crate::filters::{Filter, Settings};
use crate::media::{Channels, Layout, Rate, Sample, Size};

const SIMULATION_RATE: Rate = Rate(60, 1);
/// The demo's motion repeats after this many frames, and a scene ends there unless more are asked for.
pub const LENGTH: u64 = 600;
pub const USUAL_SIZE: Size = Size::new(1280, 720);

pub fn all() -> &'static [Arc<Filter>] {
    static ALL: LazyLock<[Arc<Filter>; 3]> =
        LazyLock::new(|| [demo::filter(), pattern::filter(), balls::filter()].map(Arc::new));
    &*ALL
}

/// Discs that GL can draw in place of a scene's picture, which keeps them sharp at any zoom.
#[derive(Clone)]
pub struct PointSprites {
    /// One `float4` for each disc: its position and its velocity.
    pub vertices: Frame,
    /// The radius, in the picture's pixels.
    pub radius: f32,
}

/// The sprites of a scene whose `state` is a set of discs, or `None` for another scene.
pub fn sprites(settings: &Settings, size: Size, state: &Frame) -> Result<Option<PointSprites>> {
    (settings.filter.name == "balls").then(|| balls::sprites(settings, size, state)).transpose()
}

pub fn rate(scene: &Filter) -> Rate {
    if scene.properties.animates { SIMULATION_RATE } else { Rate::USUAL }
}

/// The reference of `scramble` in `random.h`.
fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    bits ^ bits >> 16
}

pub fn layout(size: Size) -> Layout {
    Layout::new(size, Channels::Rgb, Sample::U8)
}
