//! What lies beyond the edge of a frame: the reference of `border.h`.

use crate::lang::Defines;
use crate::media::Image;
use crate::params::Choice;
use crate::params::declare::{self, Declaration};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Border {
    Clamp,
    Reflect,
    Zero,
}

impl Choice for Border {}

impl Border {
    pub fn declaration() -> Declaration<Self> {
        declare::choice("What lies beyond the edge: the last pixel, a mirror image, or zeros.")
    }

    pub fn define(self, defines: Defines) -> Defines {
        defines.with("BORDER", self as u8)
    }

    /// The index in `0..count` that stands for `at`, or none for a zero.
    pub fn fold(self, at: i64, count: usize) -> Option<usize> {
        let count = count as i64;
        let index = match self {
            Self::Clamp => at.clamp(0, count - 1),
            Self::Reflect => at.rem_euclid(2 * count).min(2 * count - 1 - at.rem_euclid(2 * count)),
            Self::Zero => at,
        };
        (0..count).contains(&index).then_some(index as usize)
    }

    pub fn fetch(self, image: &Image, x: i64, y: i64, lane: usize) -> f64 {
        let size = image.layout.size;
        self.fold(x, size.width).zip(self.fold(y, size.height)).map_or(0.0, |(x, y)| image.get(x, y, lane))
    }
}
