//! Filters that are one kernel file, in the form that users write. All that Rust adds is the twin.

use super::kernel_file::{Twin, built_in};
use super::{Exact, Filter, Settings};
use crate::media::{Channels, Image, Sample};

pub fn filters() -> Vec<Filter> {
    let twins: [(&str, Twin); 3] = [("gray", gray), ("invert", invert), ("sobel", sobel)];
    twins.into_iter().map(|(name, twin)| built_in(name, twin)).collect()
}

/// The twin of `luma` in `pixel.h`.
pub fn luma(image: &Image, x: usize, y: usize) -> f64 {
    if image.layout.channels == Channels::Gray {
        return image.get(x, y, 0);
    }
    let weighted = (9798.0 * image.get(x, y, 0) + 19235.0 * image.get(x, y, 1) + 3735.0 * image.get(x, y, 2)) / 32768.0;
    if image.layout.sample == Sample::F32 { weighted } else { (weighted + 0.5).floor() }
}

fn gray(_: &Settings, input: &Image) -> Exact {
    let layout =
        if input.layout.channels == Channels::Rgba { input.layout } else { input.layout.with_channels(Channels::Gray) };
    Exact::integral(layout, |x, y, lane| if lane == 3 { input.get(x, y, 3) } else { luma(input, x, y) })
}

fn invert(_: &Settings, input: &Image) -> Exact {
    let white = input.layout.sample.white();
    Exact::integral(
        input.layout,
        |x, y, lane| if lane == 3 { input.get(x, y, 3) } else { white - input.get(x, y, lane) },
    )
}

fn sobel(settings: &Settings, input: &Image) -> Exact {
    let border = settings.border();
    let gain = settings.number("gain");
    Exact::rounded(input.layout, |x, y, lane| {
        let at = |dx, dy| border.fetch(input, x as i64 + dx, y as i64 + dy, lane);
        let across = at(1, -1) + 2.0 * at(1, 0) + at(1, 1) - at(-1, -1) - 2.0 * at(-1, 0) - at(-1, 1);
        let down = at(-1, 1) + 2.0 * at(0, 1) + at(1, 1) - at(-1, -1) - 2.0 * at(0, -1) - at(1, -1);
        gain * across.hypot(down)
    })
}
