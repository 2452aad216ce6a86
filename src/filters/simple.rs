//! Filters that are one kernel file, in the form that users write. All that Rust adds is the reference.

use std::sync::Arc;

use super::filter::KernelReference;
use super::{Border, Expected, Filter};
use crate::error::Result;
use crate::lang::Source;
use crate::media::{Channels, Image, Sample};
use crate::params::Values;
use crate::pipeline::{KernelFile, KernelText};

pub fn filters() -> Vec<Filter> {
    let references: [(&str, KernelReference); 3] = [("gray", gray), ("invert", invert), ("sobel", sobel)];
    let filter = |(name, reference)| {
        let source = Source::built_in(&format!("{name}.cl")).expect("the tests load every built-in filter");
        Filter::from_kernel(name, Arc::new(KernelFile::new(KernelText::of_source(source))), Some(reference))
    };
    references.map(filter).into()
}

/// The reference of `luma` in `pixel.h`.
pub fn luma(image: &Image, x: usize, y: usize) -> f64 {
    if image.layout.channels == Channels::Gray {
        return image.get(x, y, 0);
    }
    let weighted = (9798.0 * image.get(x, y, 0) + 19235.0 * image.get(x, y, 1) + 3735.0 * image.get(x, y, 2)) / 32768.0;
    if image.layout.sample == Sample::F32 { weighted } else { (weighted + 0.5).floor() }
}

fn gray(_: Values, input: &Image) -> Result<Expected> {
    let layout =
        if input.layout.channels == Channels::Rgba { input.layout } else { input.layout.with_channels(Channels::Gray) };
    Ok(Expected::integral(layout, |x, y, lane| if lane == 3 { input.get(x, y, 3) } else { luma(input, x, y) }))
}

fn invert(_: Values, input: &Image) -> Result<Expected> {
    let white = input.layout.sample.white();
    let inverted = |x, y, lane| if lane == 3 { input.get(x, y, 3) } else { white - input.get(x, y, lane) };
    Ok(Expected::integral(input.layout, inverted))
}

/// Its controls are declared in `sobel.cl`.
fn sobel(values: Values, input: &Image) -> Result<Expected> {
    let border: Border = values.read("border")?;
    let gain: f64 = values.read("gain")?;
    Ok(Expected::rounded(input.layout, |x, y, lane| {
        let at = |dx, dy| border.fetch(input, x as i64 + dx, y as i64 + dy, lane);
        let across = at(1, -1) + 2.0 * at(1, 0) + at(1, 1) - at(-1, -1) - 2.0 * at(-1, 0) - at(-1, 1);
        let down = at(-1, 1) + 2.0 * at(0, 1) + at(1, 1) - at(-1, -1) - 2.0 * at(0, -1) - at(1, -1);
        if lane == 3 { at(0, 0) } else { gain * across.hypot(down) }
    }))
}
