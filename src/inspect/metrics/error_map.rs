//! The difference of two pictures at each pixel, on the host.

use crate::error::Result;
use crate::inspect::difference::{Scale, common_size, read_row};
use crate::media::{Channels, Image, Layout, Sample};

/// The viewer paints NaN and infinity in this colour too.
const MAGENTA: [f64; 3] = [255.0, 0.0, 255.0];

/// Calls `take` with both sides of each pixel, in the reported units. An invalid pixel keeps its NaN or infinity.
pub(super) fn for_each_pixel(found: &Image, expected: &Image, scale: Scale, mut take: impl FnMut([f64; 4], [f64; 4])) {
    let size = found.layout.size;
    let [mut found_row, mut expected_row] = [(); 2].map(|()| vec![[0.0; 4]; size.width]);
    let convert = |value: f64| if value.is_finite() { scale.report(scale.convert(value)) } else { value };
    for y in 0..size.height {
        read_row(found, y, &mut found_row);
        read_row(expected, y, &mut expected_row);
        for (found, expected) in found_row.iter().zip(&expected_row) {
            take(found.map(convert), expected.map(|value| scale.report(value)));
        }
    }
}

/// The result less the reference, as floats. Invalid pixels are NaN.
pub struct ErrorMap(pub Image);

impl ErrorMap {
    pub fn new(found: &Image, expected: &Image, scale: Scale) -> Result<Self> {
        let size = common_size(found.layout, expected.layout)?;
        let mut errors = Vec::with_capacity(size.area());
        for_each_pixel(found, expected, scale, |found, expected| {
            let is_valid = found.iter().chain(&expected).all(|value| value.is_finite());
            errors
                .push([0, 1, 2, 3].map(|lane| if is_valid { (found[lane] - expected[lane]) as f32 } else { f32::NAN }));
        });
        let layout = Layout::new(size, Channels::of_count(scale.channels).unwrap_or(Channels::Rgba), Sample::F32);
        Ok(Self(Image::from_fn(layout, |x, y, lane| errors[y * size.width + x][lane].into())))
    }

    /// An opaque picture in which an error of `largest` is white. An error in alpha shows in all three colours.
    pub fn painted(&self, largest: f64) -> Image {
        let Self(errors) = self;
        let Layout { size, channels, .. } = errors.layout;
        Image::from_fn(Layout::new(size, Channels::Rgb, Sample::U8), |x, y, lane| {
            let colour = errors.get(x, y, if channels == Channels::Gray { 0 } else { lane });
            let alpha = if channels == Channels::Rgba { errors.get(x, y, 3) } else { 0.0 };
            match colour.abs().max(alpha.abs()) {
                _ if colour.is_nan() => MAGENTA[lane],
                0.0 => 0.0,
                error => (255.0 * error / largest).max(1.0),
            }
        })
    }
}
