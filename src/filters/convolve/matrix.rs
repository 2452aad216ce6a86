//! Convolution of four 8-bit channels on NVIDIA's matrix units: the weights as the kernels' operands, and the launches.

use half::f16;

use crate::compute::{Buffer, BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{Border, BuildContext};
use crate::lang::Defines;
use crate::media::{Layout, Size};
use crate::params::Table;

pub const VARIANT: &str = "matrix";
/// The largest error, in levels, that the formats of the weights and of intermediate values may add on any picture.
const MOST_ERROR: f64 = 0.08;
const MOST_DIGITS: u32 = 3;
/// The work-items that share a product.
const WARP: usize = 32;
const ITEMS: usize = 4 * WARP;

/// Each work-item's `g` and `t` of `matrix.h`.
fn lanes() -> impl Iterator<Item = (usize, usize)> {
    (0..WARP).map(|lane| (lane / 4, lane % 4))
}

/// The kernels load aligned pixels, so they begin further left than the taps do.
struct Reach {
    aligned: usize,
    /// The zeros before the first tap.
    shift: usize,
}

impl Reach {
    fn of(taps: usize) -> Self {
        let aligned = ((taps - 1) / 2).next_multiple_of(4);
        Self { aligned, shift: aligned - (taps - 1) / 2 }
    }

    /// The index of the tap that weighs an input for an output. Convolution flips the taps.
    fn tap(&self, taps: usize, input: usize, output: usize) -> Option<usize> {
        (taps - 1).checked_sub(input.checked_sub(output + self.shift)?)
    }
}

/// The kernels' defines. `None` unless the frames have four 8-bit channels, and the device can have the work-groups.
fn defines(build: &BuildContext, border: Border, [from, to]: [Layout; 2]) -> Option<Defines> {
    let device = build.device();
    (from.has_four_bytes() && to == from && device.group_limit().allows(&[ITEMS])).then(|| {
        border.define(Defines::pixels(from, to)).flag("MATRIX_UNITS", device.has_matrix_units()).with("ITEMS", ITEMS)
    })
}

/// The largest magnitude that these weights give on any picture: white under the positive ones alone, or the negative ones.
fn worst_sum(weights: impl Iterator<Item = f64> + Clone) -> f64 {
    let side = |sign: f64| weights.clone().map(|weight| (sign * weight).max(0.0)).sum::<f64>();
    255.0 * side(1.0).max(side(-1.0))
}

/// Weights as integers of a few signed bytes.
#[derive(Debug, PartialEq)]
struct FixedPoint {
    digits: u32,
    scale: f64,
}

impl FixedPoint {
    /// The form with the fewest digits that is accurate enough.
    fn of(weights: &[f64]) -> Option<Self> {
        let worst_sum = |term: &dyn Fn(f64) -> f64| worst_sum(weights.iter().map(|&weight| term(weight)));
        let largest = weights.iter().fold(1e-9, |most: f64, weight| most.max(weight.abs()));
        (1..=MOST_DIGITS).find_map(|digits| {
            let most_for_digits = 127.0 * 256f64.powi(digits as i32 - 1) / largest;
            let most_for_sums = 0.999 * f64::from(i32::MAX) / worst_sum(&|weight| weight);
            // A power of two keeps whole weights and binary fractions exact.
            let scale = most_for_digits.min(most_for_sums).log2().floor().exp2();
            let error = worst_sum(&|weight| (weight * scale).round() / scale - weight);
            (scale >= 1.0 && error <= MOST_ERROR).then_some(Self { digits, scale })
        })
    }

    /// Digit 0 is the highest.
    fn digit(&self, weight: f64, digit: u32) -> i8 {
        (digit + 1..self.digits).fold((weight * self.scale).round() as i32, |rest, _| (rest + 128) >> 8) as i8
    }
}

pub struct MatrixConvolver {
    kernel: Kernel,
    weights: Buffer,
    anchor: [i32; 2],
    gain: f32,
    groups: [usize; 2],
}

impl MatrixConvolver {
    /// Builds the convolver. `None` if the frames, the mask or the device do not suit it.
    pub fn new(build: &BuildContext, mask: &Table, border: Border, layout: Layout) -> BuildResult<Option<Self>> {
        let Some((defines, fixed)) = defines(build, border, [layout; 2]).zip(FixedPoint::of(&mask.values)) else {
            return Ok(None);
        };
        let reach = Reach::of(mask.columns);
        let octets = (reach.shift + mask.columns + 7).div_ceil(8);
        let quads = mask.rows().div_ceil(4);
        // A short mask gains less from sharing its rows' loads than from the registers that fewer sums leave.
        let rows = if quads <= 2 { 2 } else { 4 };
        let pitch = (ITEMS / 16 + octets) / 4 * 4 + 2;
        let exchange_bytes = if build.device().has_matrix_units() { 0 } else { 32 * ITEMS };
        let fits = |passes: &usize| {
            32 * pitch * (4 * (passes * rows + quads) - 1) + exchange_bytes <= build.device().usable_local_bytes()
        };
        let Some(passes) = [8 / rows, 1].into_iter().find(fits) else { return Ok(None) };

        let mut weights = Vec::new();
        for (quad, octet) in Size::new(quads, octets).positions() {
            for digit in 0..fixed.digits {
                for (output, t) in lanes() {
                    let row = (mask.rows() - 1).checked_sub(4 * quad + t);
                    weights.extend((8 * octet..8 * octet + 8).map(|input| {
                        let cell = reach.tap(mask.columns, input, output).zip(row);
                        cell.map_or(0, |(column, row)| fixed.digit(mask.at(column, row), digit))
                    }));
                }
            }
        }
        let defines = defines.with("OCTETS", octets).with("QUADS", quads).with("DIGITS", fixed.digits);
        let program = build.program("convolve_matrix.cl", &defines.with("ROWS", rows).with("PASSES", passes))?;
        Ok(Some(Self {
            kernel: program.kernel("convolve_matrix")?,
            weights: build.queue.upload(&weights)?,
            anchor: [reach.aligned as i32, (mask.rows() as i32 - 1) / 2],
            gain: (255.0 * fixed.scale).recip() as f32,
            groups: [layout.size.width.div_ceil(ITEMS / 2), layout.size.height.div_ceil(4 * passes * rows)],
        }))
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Frame> {
        let output = queue.frame(input.layout)?;
        let Self { kernel, weights, anchor, gain, groups } = self;
        queue.run_groups(kernel, *groups, &[input, &output, &input.size(), weights, anchor, gain]).map(|()| output)
    }
}

/// The taps are scaled so that their magnitudes add up to about this, which keeps the smaller half of each from underflowing.
const TAP_SCALE: f64 = 16384.0;
const MOST_TERMS: usize = 2;
/// A byte read as a subnormal half is this many times its value.
const BYTE_AS_HALF: f64 = 1.0 / (1 << 24) as f64;
/// How far a half is from a value within ±128, at most.
const HALF_ROUNDING: f64 = 1.0 / 32.0;
/// The side of a product's block of pixels.
const BLOCK: usize = 16;

/// Taps as sums of halves.
struct HalfTaps {
    /// The factor that the taps were multiplied by.
    scale: f64,
    /// Each tap's larger half, and perhaps its smaller one.
    terms: Vec<Vec<f16>>,
}

impl HalfTaps {
    /// The form with the fewest terms that is accurate enough.
    fn of(taps: &[f64]) -> Option<Self> {
        let magnitude = taps.iter().map(|tap| tap.abs()).sum::<f64>().max(1e-9);
        let largest = taps.iter().fold(1e-9, |most: f64, tap| most.max(tap.abs()));
        // The largest tap becomes a half exactly, and with it all of a box's.
        let scale = f16::from_f64(largest / magnitude * TAP_SCALE).to_f64() / largest;
        let mut halves = Self { scale, terms: Vec::new() };
        for _ in 0..MOST_TERMS {
            let rest = taps.iter().enumerate().map(|(index, tap)| f16::from_f64(tap * scale - halves.scaled(index)));
            halves.terms.push(rest.collect());
            let rounded: Vec<f64> = (0..taps.len()).map(|index| halves.scaled(index) / scale).collect();
            let pairs = (0..taps.len()).flat_map(|x| (0..taps.len()).map(move |y| (x, y)));
            let of_taps = worst_sum(pairs.map(|(x, y)| rounded[x] * rounded[y] - taps[x] * taps[y]));
            if of_taps + magnitude.powi(2) * HALF_ROUNDING <= MOST_ERROR {
                return Some(halves);
            }
        }
        None
    }

    fn scaled(&self, tap: usize) -> f64 {
        self.terms.iter().map(|term| term[tap].to_f64()).sum()
    }
}

pub struct MatrixSeparable {
    kernel: Kernel,
    weights: Buffer,
    reach: i32,
    length: i32,
    levels: [f32; 2],
    gain: f32,
    groups: [usize; 2],
}

impl MatrixSeparable {
    /// Builds the convolver. `None` if the frames or the device do not suit it, or the taps would amplify its rounding
    /// too much.
    pub fn new(build: &BuildContext, taps: &[f64], border: Border, layouts: [Layout; 2]) -> BuildResult<Option<Self>> {
        let Some((defines, halves)) = defines(build, border, layouts).zip(HalfTaps::of(taps)) else {
            return Ok(None);
        };
        let reach = Reach::of(taps.len());
        let blocks = (reach.shift + taps.len() + BLOCK - 1).div_ceil(BLOCK);

        let mut weights = Vec::new();
        for (term, block) in Size::new(halves.terms.len(), blocks).positions() {
            for (g, t) in lanes() {
                weights.extend((0..8).map(|index| {
                    let input = BLOCK * block + 4 * t + index / 4 * 2 + index % 2;
                    reach.tap(taps.len(), input, 2 * g + index / 2 % 2).map_or(f16::ZERO, |tap| halves.terms[term][tap])
                }));
            }
        }
        let sum: f64 = (0..taps.len()).map(|tap| halves.scaled(tap)).sum();
        let mid_grey_row = 127.5 * BYTE_AS_HALF * sum;
        let Size { width, height } = layouts[0].size;
        let across = width.div_ceil(BLOCK * ITEMS / WARP);
        // Neighbouring strips overlap, so they are made as long as possible while the device stays full.
        let groups_per_unit = if blocks <= 2 { 4 } else { 3 };
        let strips = (groups_per_unit * build.device().compute_units as usize / across).max(1);
        let length = height.div_ceil(BLOCK * strips);
        let defines = defines.with("TERMS", halves.terms.len());
        Ok(Some(Self {
            kernel: build
                .program("separable_matrix.cl", &defines.with("BLOCKS", blocks))?
                .kernel("separable_matrix")?,
            weights: build.queue.upload(&weights)?,
            reach: reach.aligned as i32,
            length: length as i32,
            levels: [-mid_grey_row as f32, (mid_grey_row * sum) as f32],
            gain: (halves.scale.powi(-2) / (255.0 * BYTE_AS_HALF)) as f32,
            groups: [across, height.div_ceil(BLOCK * length)],
        }))
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Frame> {
        let output = queue.frame(input.layout)?;
        let Self { kernel, weights, reach, length, levels, gain, groups } = self;
        queue
            .run_groups(kernel, *groups, &[input, &output, &input.size(), weights, reach, length, levels, gain])
            .map(|()| output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filters::convolve::masks::mask;

    #[test]
    fn a_mask_gets_as_many_digits_as_its_range_needs_or_none() {
        let digits = |weights: &[f64]| FixedPoint::of(weights).map(|fixed| fixed.digits);
        assert_eq!(digits(&mask("emboss", 3).values), Some(1));
        assert_eq!(digits(&mask("random", 31).values), Some(2));
        assert_eq!(digits(&mask("sharpen", 15).values), Some(3));
        assert_eq!(digits(&[1e6, -1e6, 0.3]), None);
        assert_eq!(digits(&[1e30]), None);
        assert_eq!(digits(&[0.0]), Some(1));
    }

    #[test]
    fn taps_get_as_many_halves_as_their_rounding_needs_or_none() {
        let terms = |taps: &[f64]| HalfTaps::of(taps).map(|halves| halves.terms.len());
        assert_eq!(terms(&[1.0 / 31.0; 31]), Some(1));
        assert_eq!(terms(&[0.0]), Some(1));
        assert_eq!(terms(&[-0.13, -0.17, 1.0, 0.29]), Some(2));
        assert_eq!(terms(&[-1.0, 3.0, -1.0]), None);
    }

    #[test]
    fn the_digits_add_up_to_the_weight() {
        let fixed = FixedPoint { digits: 3, scale: 1.0 };
        for weight in [0, 127, 128, -128, -129, 32_639, 32_640, 127 << 16, -127 << 16] {
            assert_eq!((0..3).fold(0, |sum, digit| 256 * sum + i32::from(fixed.digit(weight.into(), digit))), weight);
        }
    }
}
