//! What lies beyond the edge of a frame: the twin of `border.h`.

use super::Param;
use crate::compute::Defines;
use crate::media::Image;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Clamp,
    Reflect,
    Zero,
}

impl Border {
    pub const NAMES: [&str; 3] = ["clamp", "reflect", "zero"];

    pub fn param() -> Param {
        Param::choice(
            "border",
            &Self::NAMES,
            "clamp",
            "What lies beyond the edge: the last pixel, a mirror image, or zeros.",
        )
    }

    pub fn named(name: &str) -> Self {
        match name {
            "reflect" => Self::Reflect,
            "zero" => Self::Zero,
            _ => Self::Clamp,
        }
    }

    pub fn define(self, defines: Defines) -> Defines {
        defines.with("BORDER", self as u8)
    }

    /// The place in `0..count` that stands for `at`, or none for a zero.
    pub fn fold(self, at: i64, count: usize) -> Option<usize> {
        let count = count as i64;
        let place = match self {
            Self::Clamp => at.clamp(0, count - 1),
            Self::Reflect => at.rem_euclid(2 * count).min(2 * count - 1 - at.rem_euclid(2 * count)),
            Self::Zero => at,
        };
        (0..count).contains(&place).then_some(place as usize)
    }

    pub fn fetch(self, image: &Image, x: i64, y: i64, lane: usize) -> f64 {
        let size = image.layout.size;
        self.fold(x, size.width).zip(self.fold(y, size.height)).map_or(0.0, |(x, y)| image.get(x, y, lane))
    }
}
