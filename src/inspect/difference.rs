//! The exact comparison of two results, on the host. `check --expect`, `tune` and `replay` all use it.
//!
//! With no tolerance, two samples are equal only if they are the same value, so 0 and -0 differ.

use std::ops::Range;

use bytemuck::{Pod, pod_read_unaligned};

use crate::error::{Error, Result};
use crate::lang::Numeric;
use crate::media::{Channels, Image, Layout, Sample, Size};

/// A smaller band of a picture is not worth a thread.
const FEWEST_BAND_PIXELS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Difference {
    /// How many samples differ by more than the tolerance, and in how many pixels.
    pub samples: usize,
    pub pixels: usize,
    pub first: Option<Mismatch>,
    /// The largest distance, even within the tolerance. Infinite if only one of two samples is finite.
    pub largest: f64,
    pub worst: Option<Mismatch>,
    /// The reference's sample, if it is the coarser, so that the result was rounded and clipped to it.
    pub rounded_to: Option<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mismatch {
    /// The pixel's index, counted row by row.
    pub pixel: usize,
    pub channel: usize,
    pub found: f64,
    pub expected: f64,
}

impl Mismatch {
    pub fn position(&self, width: usize) -> [usize; 2] {
        [self.pixel % width, self.pixel / width]
    }
}

fn distance(found: f64, expected: f64) -> f64 {
    let agree = found == expected || (found.is_nan() && expected.is_nan());
    // `min` turns the NaN of an undefined distance into infinity.
    if agree { 0.0 } else { (found - expected).abs().min(f64::INFINITY) }
}

/// How a result's samples are brought to the reference's format, and in which units they are then reported.
#[derive(Clone, Copy)]
pub struct Scale {
    pub from: Sample,
    pub to: Sample,
    /// The reported value of white. With `None`, the stored numbers are compared as they are.
    pub white: Option<f64>,
    /// How many channels are compared.
    pub channels: usize,
}

impl Scale {
    /// Sums have no white, and always count as they are.
    pub fn new(found: Layout, expected: Layout, white: Option<f64>) -> Self {
        let [from, to] = [found.sample, expected.sample];
        let white = white.filter(|_| from != Sample::U32 && to != Sample::U32);
        // Stored numbers of two types have no common value for opaque, which a missing alpha could take.
        let skips_alpha = white.is_none() && from != to && found.channels != expected.channels;
        let channels = found.channels.count().max(expected.channels.count()).min(if skips_alpha { 3 } else { 4 });
        Self { from, to, white, channels }
    }

    pub fn converts(self) -> bool {
        self.white.is_some() && self.from != self.to
    }

    /// The reference's sample, if the result is rounded and clipped to it.
    pub fn rounded_to(self) -> Option<Sample> {
        (self.converts() && self.to.bytes() < self.from.bytes()).then_some(self.to)
    }

    /// A result's sample as the reference would hold it.
    pub fn convert(self, value: f64) -> f64 {
        if !self.converts() {
            return value;
        }
        let level = value * self.to.white() / self.from.white();
        match self.to {
            Sample::F32 => f64::from(level as f32),
            _ => level.clamp(0.0, self.to.white()).round_ties_even(),
        }
    }

    /// One of the reference's values in the reported units.
    pub fn report(self, value: f64) -> f64 {
        self.white.filter(|white| *white != self.to.white()).map_or(value, |white| value * white / self.to.white())
    }
}

pub(super) fn common_size(found: Layout, expected: Layout) -> Result<Size> {
    if found.size != expected.size {
        return Err(Error::system(format!("the two pictures are {} and {}", found.size, expected.size)));
    }
    Ok(found.size)
}

impl Difference {
    /// Compares two pictures. `found` is taken as a file in the format of `expected` would hold it. Grey is three equal
    /// colours, a missing alpha is opaque, and any NaN equals any other.
    ///
    /// The tolerance and the results are on a scale from 0 to `white`. Sums have no white, and count as they are.
    pub fn of_pictures(found: &Image, expected: &Image, white: f64, tolerance: f64) -> Result<Self> {
        Self::on_scale(found, expected, Scale::new(found.layout, expected.layout, Some(white)), tolerance)
    }

    /// The same in any units.
    pub fn on_scale(found: &Image, expected: &Image, scale: Scale, tolerance: f64) -> Result<Self> {
        let size = common_size(found.layout, expected.layout)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let rows = size.height.div_ceil(cores).max(FEWEST_BAND_PIXELS / size.width).max(1);
        let band = |top: usize| Self::of_rows(found, expected, top..size.height.min(top + rows), scale, tolerance);
        std::thread::scope(|scope| {
            let spawn = |top| std::thread::Builder::new().spawn_scoped(scope, move || band(top)).map_err(|_| top);
            let others: Vec<_> = (rows..size.height).step_by(rows).map(spawn).collect();
            others.into_iter().try_fold(band(0), |above, other| match other {
                Ok(thread) => Ok(above.followed_by(thread.join().map_err(|_| Error::internal("a comparison failed"))?)),
                Err(top) => Ok(above.followed_by(band(top))),
            })
        })
    }

    fn of_rows(found: &Image, expected: &Image, rows: Range<usize>, scale: Scale, tolerance: f64) -> Self {
        let has_signed_zeros = scale.from == Sample::F32 && scale.to == Sample::F32;
        let width = found.layout.size.width;
        let mut difference = Self { rounded_to: scale.rounded_to(), ..Self::default() };
        let [mut found_row, mut expected_row] = [(); 2].map(|()| vec![[0.0; 4]; width]);
        for y in rows.filter(|&y| found.layout != expected.layout || row_bytes(found, y) != row_bytes(expected, y)) {
            read_row(found, y, &mut found_row);
            read_row(expected, y, &mut expected_row);
            for (x, (found_pixel, expected_pixel)) in found_row.iter().zip(&expected_row).enumerate() {
                let earlier = difference.samples;
                for channel in 0..scale.channels {
                    let [found, expected] = [scale.convert(found_pixel[channel]), expected_pixel[channel]];
                    let distance = distance(found, expected);
                    if distance > 0.0 || (has_signed_zeros && found == 0.0 && found.to_bits() != expected.to_bits()) {
                        let mismatch = Mismatch {
                            pixel: y * width + x,
                            channel,
                            found: scale.report(found),
                            expected: scale.report(expected),
                        };
                        difference.note(mismatch, scale.report(distance), tolerance);
                    }
                }
                difference.pixels += usize::from(difference.samples > earlier);
            }
        }
        difference
    }

    /// Compares equally long memory with `lanes` scalars a pixel, in the scalar's units. The scalar may be a guess, so
    /// with no tolerance the bits of a NaN count too.
    pub fn of_memory(found: &[u8], expected: &[u8], scalar: Numeric, lanes: usize, tolerance: f64) -> Self {
        let mut difference = Self::default();
        let mut last_pixel = None;
        let pairs = found.chunks(scalar.bytes).zip(expected.chunks(scalar.bytes)).enumerate();
        for (index, (found, expected)) in pairs.filter(|(_, (found, expected))| found != expected) {
            let samples = [found, expected];
            let [found, expected] =
                samples.map(|bytes| if bytes.len() == scalar.bytes { scalar.decode(bytes) } else { f64::NAN });
            let distance = if samples[0].len() < scalar.bytes {
                f64::INFINITY
            } else if scalar.float {
                distance(found, expected)
            } else {
                // A double cannot tell large 64-bit neighbours apart.
                scalar.decode_integer(samples[0]).abs_diff(scalar.decode_integer(samples[1])) as f64
            };
            let (pixel, earlier) = (index / lanes, difference.samples);
            difference.note(Mismatch { pixel, channel: index % lanes, found, expected }, distance, tolerance);
            if difference.samples > earlier && last_pixel.replace(pixel) != Some(pixel) {
                difference.pixels += 1;
            }
        }
        difference
    }

    /// Records two samples that are not the same.
    fn note(&mut self, mismatch: Mismatch, distance: f64, tolerance: f64) {
        if distance > self.largest || self.worst.is_none() {
            (self.largest, self.worst) = (distance, Some(mismatch));
        }
        if distance > tolerance || tolerance == 0.0 {
            self.samples += 1;
            self.first.get_or_insert(mismatch);
        }
    }

    fn followed_by(self, below: Self) -> Self {
        let worse = if below.largest > self.largest || self.worst.is_none() { below } else { self };
        Self {
            samples: self.samples + below.samples,
            pixels: self.pixels + below.pixels,
            first: self.first.or(below.first),
            ..worse
        }
    }

    /// What a verdict of "equal" must add, such as ", once rounded and clipped to 8 bits".
    pub fn qualification(&self) -> String {
        self.rounded_to.map_or(String::new(), |to| format!(", once rounded and clipped to {} bits", 8 * to.bytes()))
    }
}

/// A sample or a distance in words. Only zero is written as 0.
pub fn amount(value: f64) -> String {
    match value.abs() {
        size if size.fract() == 0.0 && size < 1e15 => value.to_string(),
        1e-3..1e7 => (value as f32).to_string(),
        _ => format!("{value:.2e}"),
    }
}

fn row_bytes(image: &Image, y: usize) -> &[u8] {
    let length = image.layout.size.width * image.layout.pixel_bytes();
    &image.bytes[y * length..][..length]
}

/// Reads a row as red, green, blue and alpha.
pub(super) fn read_row(image: &Image, y: usize, row: &mut [[f64; 4]]) {
    fn read<T: Pod + Into<f64>>(image: &Image, y: usize, row: &mut [[f64; 4]]) {
        let opaque = image.layout.sample.white();
        for (pixel, bytes) in row.iter_mut().zip(row_bytes(image, y).chunks_exact(image.layout.pixel_bytes())) {
            let lane = |lane: usize| pod_read_unaligned::<T>(&bytes[lane * size_of::<T>()..][..size_of::<T>()]).into();
            *pixel = match image.layout.channels {
                Channels::Gray => [lane(0), lane(0), lane(0), opaque],
                Channels::Rgb => [lane(0), lane(1), lane(2), opaque],
                Channels::Rgba => [lane(0), lane(1), lane(2), lane(3)],
            };
        }
    }
    match image.layout.sample {
        Sample::U8 => read::<u8>(image, y, row),
        Sample::U16 => read::<u16>(image, y, row),
        Sample::U32 => read::<u32>(image, y, row),
        Sample::F32 => read::<f32>(image, y, row),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Channels::{Gray, Rgb, Rgba};
    use crate::media::Sample::{F32, U8, U16, U32};

    const INFINITY: f64 = f64::INFINITY;

    fn pixel(sample: Sample, values: &[f64]) -> Image {
        let channels = Channels::of_count(values.len()).unwrap();
        Image::from_fn(Layout::new(Size::new(1, 1), channels, sample), |_, _, lane| values[lane])
    }

    #[test]
    fn pictures_differ_by_exactly_what_they_hold() {
        let tiny = f64::from(1e-30f32);
        // The last column is the distance in levels of 255, if they differ.
        for (found, expected, tolerance, distance) in [
            (pixel(F32, &[tiny]), pixel(F32, &[-tiny]), 0.0, Some(510.0 * tiny)),
            (pixel(F32, &[tiny]), pixel(F32, &[-tiny]), 1e-9, None),
            (pixel(F32, &[-0.0]), pixel(F32, &[0.0]), 0.0, Some(0.0)),
            (pixel(F32, &[-0.0]), pixel(F32, &[0.0]), 1e-9, None),
            (pixel(U8, &[0.0]), pixel(F32, &[-0.0]), 0.0, None),
            (pixel(F32, &[f64::NAN]), pixel(F32, &[-f64::NAN]), 0.0, None),
            (pixel(F32, &[f64::NAN]), pixel(F32, &[0.5]), 255.0, Some(INFINITY)),
            (pixel(F32, &[f64::NAN]), pixel(U8, &[0.0]), 255.0, Some(INFINITY)),
            (pixel(F32, &[INFINITY, 0.0, 0.0]), pixel(F32, &[INFINITY, 0.0, 0.0, 1.0]), 0.0, None),
            (pixel(F32, &[INFINITY]), pixel(F32, &[-INFINITY]), 255.0, Some(INFINITY)),
            (pixel(U32, &[4e9 + 1.0]), pixel(U32, &[4e9]), 0.0, Some(1.0)),
            (pixel(U32, &[16777217.0]), pixel(F32, &[16777216.0]), 0.0, Some(1.0)),
            (pixel(U32, &[300.0]), pixel(U8, &[255.0]), 0.0, Some(45.0)),
            (pixel(U8, &[9.0, 9.0, 9.0, 254.0]), pixel(U8, &[9.0]), 0.0, Some(1.0)),
            (pixel(U8, &[9.0, 9.0, 30.0]), pixel(U8, &[9.0]), 0.0, Some(21.0)),
            (pixel(U8, &[3.0]), pixel(U16, &[771.0]), 0.0, None),
            (pixel(U8, &[3.0]), pixel(U16, &[772.0]), 0.0, Some(255.0 / 65535.0)),
            (pixel(U16, &[257.0]), pixel(U16, &[0.0]), 1.0, None),
            (pixel(U8, &[3.0]), pixel(F32, &[3.0 / 255.0]), 0.0, None),
            (pixel(F32, &[0.5]), pixel(U8, &[128.0]), 0.0, None),
            (pixel(F32, &[0.5]), pixel(U8, &[127.0]), 0.0, Some(1.0)),
        ] {
            let difference = Difference::of_pictures(&found, &expected, 255.0, tolerance).unwrap();
            assert_eq!((difference.pixels > 0).then_some(difference.largest), distance, "{found:?} {expected:?}");
        }
    }

    #[test]
    fn rounding_to_a_coarser_reference_is_said() {
        let said = |found, expected| {
            Difference::of_pictures(&pixel(found, &[0.0]), &pixel(expected, &[0.0]), 1.0, 0.0).unwrap().qualification()
        };
        assert_eq!(said(F32, U16), ", once rounded and clipped to 16 bits");
        assert_eq!([said(U8, F32), said(U8, U16), said(U32, U8)], [""; 3]);
    }

    #[test]
    fn the_first_and_the_worst_pixel_are_found_in_any_band() {
        let size = Size::new(700, 300);
        let picture = |channels, odd: [f64; 2]| {
            Image::from_fn(Layout::new(size, channels, U8), |x, y, lane| match (x, y, lane) {
                (5, 1, 0) => odd[0],
                (200, 290, ..3) => odd[1],
                (.., 3) => 255.0,
                _ => 9.0,
            })
        };
        for channels in [Gray, Rgb, Rgba] {
            let found = Difference::of_pictures(&picture(Rgb, [10.0, 30.0]), &picture(channels, [9.0; 2]), 255.0, 0.0);
            let Difference { samples, pixels, first, largest, worst, .. } = found.unwrap();
            let positions = [first, worst].map(|mismatch| mismatch.unwrap().position(size.width));
            assert_eq!((samples, pixels, largest, positions), (4, 2, 21.0, [[5, 1], [200, 290]]));
        }
    }

    #[test]
    fn memory_differs_by_exactly_what_it_holds() {
        let floats = |values: [f32; 2]| values.map(|value| value.to_le_bytes().to_vec());
        let longs = |values: [i64; 2]| values.map(|value| value.to_le_bytes().to_vec());
        for (scalar, [found, expected], tolerance, distance) in [
            ("float", floats([0.0, -0.0]), 0.0, Some(0.0)),
            ("float", floats([f32::NAN, -f32::NAN]), 0.0, Some(0.0)),
            ("float", floats([f32::NAN, -f32::NAN]), 1e-9, None),
            ("float", floats([f32::INFINITY, f32::MAX]), 1e30, Some(INFINITY)),
            ("long", longs([i64::MAX, i64::MAX - 2]), 1.0, Some(2.0)),
            ("long", longs([-1, 0]), 1.0, None),
            ("ulong", longs([-1, 0]), 1.0, Some(u64::MAX as f64)),
            ("float", [vec![1], vec![2]], 1e30, Some(INFINITY)),
        ] {
            let difference = Difference::of_memory(&found, &expected, Numeric::named(scalar).unwrap(), 1, tolerance);
            assert_eq!((difference.pixels > 0).then_some(difference.largest), distance, "{found:?} {expected:?}");
        }
    }
}
