//! Sources that are made on the device. Knows neither GL nor egui.
//!
//! A scene is a filter that takes only the size of its input, so it has controls and a twin like any other.

mod demo;
mod pattern;

use std::sync::{Arc, LazyLock};

pub use demo::astronaut;

use crate::filters::Filter;
use crate::media::{Channels, Layout, Rate, Sample, Size};

pub const RATE: Rate = Rate::USUAL;
/// The demo's path closes after so many frames, and a scene ends there unless more are asked for.
pub const LENGTH: u64 = 600;
pub const USUAL_SIZE: Size = Size::new(1280, 720);

pub fn all() -> &'static [Arc<Filter>] {
    static ALL: LazyLock<[Arc<Filter>; 2]> = LazyLock::new(|| [demo::filter(), pattern::filter()].map(Arc::new));
    &*ALL
}

pub fn layout(size: Size) -> Layout {
    Layout::new(size, Channels::Rgb, Sample::U8)
}
