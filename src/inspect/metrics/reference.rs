//! The plain loops that `metrics.cl` must agree with, and the self-test between them.

use super::error_map::for_each_pixel;
use super::{Figure, MetricOptions, Metrics, Units, WINDOW, channels_scored, measure, units_of, weights};
use crate::compute::Queue;
use crate::error::{Error, Result};
use crate::inspect::Difference;
use crate::media::Channels::{Gray, Rgb, Rgba};
use crate::media::Sample::{F32, U8, U16, U32};
use crate::media::{Image, Layout, Size};

/// For sums in floats: absolute for PSNR in bels and for SSIM, and otherwise relative.
pub(super) const TOLERANCE: f64 = 1e-5;

/// The result's and the reference's values.
type PixelPair = [[f64; 4]; 2];

fn is_finite(pixel: &[f64; 4]) -> bool {
    pixel.iter().all(|value| value.is_finite())
}

/// `None` if the window holds an invalid pixel.
fn window_ssim(pixels: &[PixelPair], width: usize, corner: usize, channel: usize, peak: f64) -> Option<f64> {
    let weights = weights();
    let mut taps = Vec::new();
    for (x, y) in Size::new(WINDOW, WINDOW).positions() {
        let [found, expected] = Some(pixels[corner + y * width + x]).filter(|pair| pair.iter().all(is_finite))?;
        taps.push((weights[x] * weights[y], found[channel], expected[channel]));
    }
    let mean = |of: &dyn Fn(f64, f64) -> f64| taps.iter().map(|&(weight, a, b)| weight * of(a, b)).sum::<f64>();
    let (mean_a, mean_b) = (mean(&|a, _| a), mean(&|_, b| b));
    let variances = mean(&|a, b| (a - mean_a).powi(2) + (b - mean_b).powi(2));
    let covariance = mean(&|a, b| (a - mean_a) * (b - mean_b));
    let [c1, c2] = [0.01, 0.03].map(|k: f64| (k * peak).powi(2));
    Some(
        (2.0 * mean_a * mean_b + c1) * (2.0 * covariance + c2)
            / ((mean_a.powi(2) + mean_b.powi(2) + c1) * (variances + c2)),
    )
}

fn ssim(pixels: &[PixelPair], size: Size, channels: usize, peak: f64) -> Option<f64> {
    let corners = Size::new(size.width.checked_sub(WINDOW)? + 1, size.height.checked_sub(WINDOW)? + 1);
    let of_corner = |(x, y)| {
        (0..channels).filter_map(move |channel| window_ssim(pixels, size.width, y * size.width + x, channel, peak))
    };
    let all: Vec<f64> = corners.positions().flat_map(of_corner).collect();
    (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64)
}

pub(super) fn metrics(found: &Image, expected: &Image, options: &MetricOptions) -> Metrics {
    let (size, scale) = (found.layout.size, options.scale(found.layout, expected.layout));
    let mut pixels: Vec<PixelPair> = Vec::new();
    for_each_pixel(found, expected, scale, |found, expected| pixels.push([found, expected]));
    let valid = || pixels.iter().enumerate().filter(|(_, pair)| pair.iter().all(is_finite));
    let known = || pixels.iter().map(|[_, expected]| expected).filter(|expected| is_finite(expected));
    let alpha_differs = scale.channels == 4 && valid().any(|(_, [found, expected])| found[3] != expected[3]);
    let channels = channels_scored(found.layout, expected.layout, scale, alpha_differs);
    let range = known().flat_map(|expected| &expected[..3]).map(|&value| [value; 2]);
    let reference_range = range.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
    let peak = options.peak(scale, reference_range);
    let count = valid().count();
    let mut metrics = Metrics {
        units: units_of(scale),
        threshold: options.threshold,
        peak,
        valid: count,
        invalid: size.area() - count,
        lost: known().count() - count,
        ssim: ssim(&pixels, size, channels, peak),
        reference_range,
        ..Metrics::default()
    };
    for (index, [found, expected]) in valid() {
        let errors = || (0..channels).map(|channel| (found[channel] - expected[channel]).abs());
        let largest = errors().fold(0.0, f64::max);
        metrics.mean_error += errors().sum::<f64>() / (count * channels) as f64;
        metrics.mean_squared_error += errors().map(|error| error * error).sum::<f64>() / (count * channels) as f64;
        metrics.over += usize::from(largest > options.threshold);
        // Scaling to levels rounds equal errors differently.
        if largest > metrics.max_error * (1.0 + 1e-12) {
            (metrics.max_error, metrics.max_error_at) = (largest, Some([index % size.width, index / size.width]));
        }
    }
    metrics
}

/// Runs the kernels on two pictures, and fails unless they agree with the plain loops.
pub(super) fn verify(queue: &Queue, found: &Image, expected: &Image, options: &MetricOptions) -> Result<Metrics> {
    let (measured, difference) = measure(queue, &queue.upload_image(found)?, &queue.upload_image(expected)?, options)?;
    let plain = metrics(found, expected, options);
    let exact = Difference::on_scale(found, expected, options.scale(found.layout, expected.layout), 0.0)?;
    let is_near = |figure: Figure| match (measured.get(figure), plain.get(figure)) {
        (Some(a), Some(b)) if a != b => match figure {
            Figure::Psnr => (a - b).abs() <= 10.0 * TOLERANCE,
            Figure::Ssim => (a - b).abs() <= TOLERANCE,
            _ => (a - b).abs() <= TOLERANCE * b,
        },
        (a, b) => a == b,
    };
    // A float cannot tell which of two large errors is the larger.
    let is_exact = |error: f64| !(f64::from(1 << f32::MANTISSA_DIGITS)..f64::INFINITY).contains(&error);
    // They are compared as text, in which a NaN equals itself.
    let facts = |of: &Metrics, difference: &Difference| {
        let counts = [of.valid, of.invalid, of.lost, of.over, difference.samples, difference.pixels];
        let largest_at = is_exact(plain.max_error).then_some(of.max_error_at);
        let worst = is_exact(exact.largest).then_some((difference.largest, difference.worst));
        format!("{:?}", (of.units, counts, largest_at, difference.first, worst, difference.rounded_to))
    };
    if Figure::ALL.into_iter().all(is_near) && facts(&measured, &difference) == facts(&plain, &exact) {
        return Ok(measured);
    }
    Err(Error::system(format!(
        "{} against {} gives {measured:?} and {difference:?}, and should give {plain:?} and {exact:?}",
        found.layout, expected.layout
    )))
}

/// Two similar pictures. Floats have an invalid pixel each.
pub(super) fn similar_pictures(found: Layout, expected: Layout, units: Units) -> [Image; 2] {
    let noise = |seed| Image::noise(Layout::new(found.size, Rgba, F32), seed);
    let (common, Size { width, height }) = (noise(0), found.size);
    [(found, 1, (width - 1, 0), f64::NAN), (expected, 2, (0, height - 1), f64::INFINITY)].map(
        |(layout, seed, at, invalid)| {
            let white = if units == Units::Stored { 200.0 } else { layout.sample.white() };
            let own = noise(seed);
            Image::from_fn(layout, |x, y, lane| match layout.sample {
                F32 if (x, y) == at && lane == 0 => invalid,
                _ => white * (0.9 * common.get(x, y, 0) + 0.2 * own.get(x, y, lane) - 0.05),
            })
        },
    )
}

/// Each size is also tried with a window's margin added, since a smaller frame has no SSIM.
pub fn try_metrics(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let cases = [
        ((Rgb, F32), (Gray, U8), Units::Levels),
        ((Gray, U16), (Gray, F32), Units::Levels),
        ((Rgba, U8), (Rgb, U16), Units::Levels),
        ((Gray, U32), (Gray, F32), Units::Stored),
    ];
    let widened = |size: &Size| Size::new(size.width + WINDOW - 1, size.height + WINDOW - 1);
    let sizes = sizes.iter().copied().chain(sizes.iter().map(widened));
    for (size, (found, expected, units)) in sizes.zip(cases.into_iter().cycle()) {
        let [found, expected] = [found, expected].map(|(channels, sample)| Layout::new(size, channels, sample));
        let [found, expected] = similar_pictures(found, expected, units);
        verify(queue, &found, &expected, &MetricOptions { units: Some(units), threshold: 12.3, peak: None })?;
    }
    Ok(())
}
