//! How values become colours: a range that ignores outliers, or a colour for each label.

use crate::media::{Channels, Image, Layout, Sample};

/// The bulk of the values leaves out this share at each end.
const TAIL: f64 = 0.01;
/// An outlier lies further from the bulk than this many times the bulk's width.
const OUTLIER_DISTANCE: f64 = 2.0;
/// A narrower range is zero to a shader that flushes denormals.
pub(super) const NARROWEST_RANGE: f64 = 1e-30;

/// The range from the lowest to the highest value that is no outlier. Never empty.
///
/// `sample` has some of the values, and `whole` is the range of all the finite ones, if that is known.
pub(super) fn fitted_range(mut sample: Vec<f64>, whole: Option<[f64; 2]>) -> [f64; 2] {
    sample.extend(whole.into_iter().flatten());
    sample.retain(|value| value.is_finite());
    sample.sort_unstable_by(f64::total_cmp);
    drop_outliers(&mut sample, 0);
    // A marker such as FLT_MAX may fill much of the memory, but it is only one of the distinct values.
    sample.dedup();
    drop_outliers(&mut sample, 1);
    match sample[..] {
        [low, .., high] => [low, high],
        [only] if only != 0.0 => [only.min(0.0), only.max(0.0)],
        _ => [0.0, 1.0],
    }
}

fn drop_outliers(sorted: &mut Vec<f64>, shortest_tail: usize) {
    let tail = ((sorted.len() as f64 * TAIL) as usize).max(shortest_tail);
    if let Some(&[low, .., high]) = sorted.get(tail..sorted.len().saturating_sub(tail))
        && high > low
    {
        let reach = OUTLIER_DISTANCE * (high - low);
        sorted.retain(|value| (low - reach..=high + reach).contains(value));
    }
}

/// Decides whether a picture is shown from 0 to white, or with a fitted range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Levels {
    /// `None` if the values have no natural range.
    pub white: Option<f64>,
    /// Whether values that would all be nearly black are taken for data, and not for a dark picture.
    pub fits_small_values: bool,
}

impl Levels {
    /// For a stage's result, which stays as dark as it is.
    pub fn of_frame(layout: Layout) -> Self {
        Self { white: (layout.sample != Sample::U32).then(|| layout.sample.white()), fits_small_values: false }
    }

    /// The values that are shown as black and white.
    pub fn range(self, fitted @ [low, high]: [f64; 2]) -> [f64; 2] {
        let Some(white) = self.white else { return fitted };
        let is_small = high < white / if white > 1.0 { 4.0 } else { 16.0 } && high - low > NARROWEST_RANGE;
        let is_outside = low < -0.02 * white || high > 1.02 * white;
        if is_outside || (is_small && self.fits_small_values) { fitted } else { [0.0, white] }
    }
}

/// Successive labels get hues that lie far apart, and 0 is black. `picture.f.glsl` has the same function.
fn label_colour(label: f64) -> [f64; 3] {
    let label = label as i64 as u32;
    let hue = f64::from(label.wrapping_mul(2_654_435_769) >> 8) / f64::from(1 << 24);
    let brightness = if label == 0 { 0.0 } else { 1.0 - 0.2 * f64::from(label % 3) };
    [0.0, 4.0, 2.0].map(|shift| {
        let pure = (((6.0 * hue + shift) % 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
        brightness * (0.25 + 0.75 * pure)
    })
}

/// A small picture in 8-bit colour, as the window would show it by itself.
pub fn thumbnail_colours(image: &Image, levels: Levels, is_labels: bool) -> Image {
    let lanes = image.layout.channels.count().min(3);
    let values = image.layout.size.positions().flat_map(|(x, y)| (0..lanes).map(move |lane| image.get(x, y, lane)));
    let [black, white] = levels.range(fitted_range(values.collect(), None));
    Image::from_fn(Layout::new(image.layout.size, Channels::Rgb, Sample::U8), |x, y, lane| {
        let value = image.get(x, y, lane % lanes);
        255.0
            * if (0..lanes).any(|lane| !image.get(x, y, lane).is_finite()) {
                [1.0, 0.0, 1.0][lane]
            } else if is_labels {
                label_colour(value)[lane]
            } else {
                (value - black) / (white - black)
            }
    })
}
