use super::reference::{TOLERANCE, metrics, similar_pictures, verify};
use super::*;
use crate::media::Channels::{Gray, Rgb, Rgba};
use crate::media::Sample::{F32, U8, U16, U32};
use crate::media::{Image, Size};
use crate::random::Random;
use crate::testing::queue;

fn options(units: Units, threshold: f64) -> MetricOptions {
    MetricOptions { units: Some(units), threshold, peak: None }
}

fn flat(sample: Sample, values: &[f64]) -> Image {
    let layout = Layout::new(Size::new(12, 11), Channels::of_count(values.len()).unwrap(), sample);
    Image::from_fn(layout, |_, _, lane| values[lane])
}

/// The figures are from scikit-image 0.26.0, in doubles, with `gaussian_weights=True`, `sigma=1.5`,
/// `use_sample_covariance=False` and white as `data_range`. They are in the order of [`Figure::ALL`].
#[test]
fn the_figures_equal_scikit_image() {
    let queue = queue();
    for (width, height, channels, sample, white, noise, threshold, expected) in [
        (11, 11, Gray, U8, 255.0, 0.1, 8.0, [28.062078, 0.9776311, 8.0909091, 22.0, 38.842975]),
        (75, 41, Rgb, U8, 255.0, 0.25, 40.0, [19.805262, 0.8324577, 21.165637, 62.0, 34.764228]),
        (43, 59, Rgba, U16, 65535.0, 0.02, 900.0, [41.755424, 0.9986858, 434.38756, 1294.0, 34.292471]),
        (64, 35, Rgb, F32, 1.0, 0.1, 0.05, [27.749781, 0.9673813, 0.033280575, 0.09874177, 56.607143]),
        (50, 30, Gray, F32, 64.0, 0.05, 1.0, [33.633187, 0.9911087, 1.0891461, 3.1432419, 48.666667]),
    ] {
        let layout = Layout::new(Size::new(width, height), channels, sample);
        let [found, reference] = [1, 2].map(Random::new).map(|mut random| {
            let ramp = |x, y, lane| ((x * 3 + y * 5 + lane * 7) % 40) as f64;
            Image::from_fn(layout, |x, y, lane| white * (0.1 + 0.6 * ramp(x, y, lane) / 40.0 + noise * random.unit()))
        });
        let options = MetricOptions { units: None, threshold, peak: Some(white) };
        let on_device = verify(&queue, &found, &reference, &options).unwrap();
        for (metrics, tolerance) in [(metrics(&found, &reference, &options), 1e-7), (on_device, TOLERANCE)] {
            for (figure, expected) in Figure::ALL.into_iter().zip(expected) {
                let value = metrics.get(figure).unwrap();
                assert!((value / expected - 1.0).abs() < tolerance, "{figure:?} of {layout} is {value}");
            }
        }
    }
}

#[test]
fn the_kernels_equal_the_plain_loops_for_every_pair_of_formats() {
    let queue = queue();
    let formats =
        || [U8, U16, U32, F32].into_iter().flat_map(|sample| [Gray, Rgb, Rgba].map(|channels| (channels, sample)));
    let pairs = formats().flat_map(|found| formats().map(move |expected| [found, expected]));
    let sizes = [(1, 1), (10, 37), (43, 12), (12, 35), (301, 3)].map(|(width, height)| Size::new(width, height));
    for (pair, size) in pairs.zip(sizes.into_iter().cycle()) {
        let [found, expected] = pair.map(|(channels, sample)| Layout::new(size, channels, sample));
        for units in [Units::Levels, Units::Stored] {
            let in_effect = units_of(units.scale(found, expected));
            let [found, expected] = similar_pictures(found, expected, in_effect);
            verify(&queue, &found, &expected, &options(units, 12.3)).unwrap();
        }
    }
}

#[test]
fn every_level_equals_itself_in_a_finer_format() {
    let queue = queue();
    let ramp = |sample: Sample, last: usize| {
        let layout = Layout::new(Size::new((last + 1) / 8, 8), Gray, sample);
        Image::from_fn(layout, |x, y, _| (8 * x + y) as f64 * sample.white() / last as f64)
    };
    for (coarse, fine) in [(U8, U16), (U8, F32), (U16, F32)] {
        let pictures = [coarse, fine].map(|sample| queue.upload_image(&ramp(sample, coarse.white() as usize)).unwrap());
        for [found, expected] in [[0, 1], [1, 0]] {
            let (metrics, difference) =
                measure(&queue, &pictures[found], &pictures[expected], &Default::default()).unwrap();
            assert_eq!((difference.pixels, metrics.get(Figure::Psnr)), (0, Some(f64::INFINITY)), "{coarse:?} {fine:?}");
        }
    }
}

#[test]
fn odd_values_give_honest_figures() {
    let queue = queue();
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    // The last columns are the mean error, and the invalid pixels of which the reference has a value.
    for (found, expected, units, mean, lost) in [
        (flat(F32, &[nan]), flat(F32, &[0.5]), Units::Stored, None, 132),
        (flat(F32, &[infinity]), flat(U8, &[255.0]), Units::Levels, None, 132),
        (flat(F32, &[0.5]), flat(F32, &[0.5, infinity, 0.5]), Units::Stored, None, 0),
        (flat(F32, &[nan]), flat(F32, &[-nan]), Units::Stored, None, 0),
        (flat(F32, &[-0.0]), flat(F32, &[0.0]), Units::Stored, Some(0.0), 0),
        (flat(F32, &[1e-30]), flat(F32, &[-1e-30]), Units::Stored, Some(2e-30), 0),
        (flat(F32, &[1e30]), flat(F32, &[0.5]), Units::Stored, Some(1e30), 0),
        (flat(U32, &[4e9 + 1.0]), flat(U32, &[4e9]), Units::Levels, Some(1.0), 0),
        (flat(U8, &[20.0]), flat(F32, &[21.5]), Units::Stored, Some(1.5), 0),
        (flat(U8, &[20.0, 20.0, 20.0, 255.0]), flat(F32, &[21.5]), Units::Stored, Some(1.5), 0),
        (flat(F32, &[7.0]), flat(U8, &[250.0]), Units::Levels, Some(5.0), 0),
        (flat(U8, &[9.0, 9.0, 12.0, 255.0]), flat(U8, &[9.0]), Units::Levels, Some(1.0), 0),
        (flat(U8, &[9.0, 9.0, 9.0, 251.0]), flat(U8, &[9.0]), Units::Levels, Some(1.0), 0),
    ] {
        let metrics = verify(&queue, &found, &expected, &options(units, 0.0)).unwrap();
        let is_right = match (metrics.get(Figure::MeanError), mean) {
            (Some(found), Some(mean)) => (found - mean).abs() <= TOLERANCE * mean,
            (found, mean) => found == mean && Figure::ALL.iter().all(|figure| metrics.get(*figure).is_none()),
        };
        assert!(is_right && metrics.lost == lost, "{metrics:?}");
    }
}

#[test]
fn the_error_map_is_signed_and_marks_invalid_pixels() {
    let row = |values: [f64; 3]| Image::from_fn(Layout::new(Size::new(3, 1), Gray, F32), |x, _, _| values[x]);
    let (found, expected) = (row([1.0, 5.0, 2.0]), row([2.0, 1.0, f64::INFINITY]));
    let map = ErrorMap::new(&found, &expected, Units::Stored.scale(found.layout, expected.layout)).unwrap();
    assert!(map.0.get(0, 0, 0) == -1.0 && map.0.get(1, 0, 0) == 4.0 && map.0.get(2, 0, 0).is_nan());
    assert_eq!(map.painted(4.0).meaningful_bytes(), [64, 64, 64, 255, 255, 255, 255, 0, 255]);
}
