//! A reference's result, and how far a device's result is from it.

use crate::media::{Image, Layout, Sample};
use crate::stage::Object;

/// How far a rounded result may be from the unrounded one, in levels.
const ROUNDING: f64 = 0.6;
/// How far float32 arithmetic may stray, as a share of white or of the largest value.
const FLOAT_ERROR: f64 = 2e-5;

/// Values as they are before rounding, in the units of the layout's samples.
pub struct Expected {
    pub layout: Layout,
    /// The values row by row, with one for each channel of each pixel.
    pub values: Vec<f64>,
    /// The largest error that a kernel may make.
    pub tolerance: f64,
    pub objects: Vec<Object>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worst {
    pub error: f64,
    pub at: [usize; 2],
    pub lane: usize,
}

impl Expected {
    /// A result that kernels must match to the last bit.
    pub fn identical(layout: Layout, mut value: impl FnMut(usize, usize, usize) -> f64) -> Self {
        let mut values = Vec::with_capacity(layout.size.area() * layout.channels.count());
        for (x, y) in layout.size.positions() {
            values.extend((0..layout.channels.count()).map(|lane| value(x, y, lane)));
        }
        Self { layout, values, tolerance: 0.0, objects: Vec::new() }
    }

    /// A result that kernels reach in float32, and round once.
    pub fn rounded(layout: Layout, value: impl FnMut(usize, usize, usize) -> f64) -> Self {
        let expected = Self::identical(layout, value);
        let largest = expected
            .values
            .iter()
            .filter(|value| value.is_finite())
            .fold(layout.sample.white(), |most, value| most.max(value.abs()));
        let tolerance = match layout.sample {
            Sample::U8 => ROUNDING,
            Sample::U16 | Sample::U32 => ROUNDING + FLOAT_ERROR * layout.sample.white(),
            Sample::F32 => FLOAT_ERROR * largest,
        };
        Self { tolerance, ..expected }
    }

    /// A result that kernels reach in integer arithmetic where the samples are integers.
    pub fn integral(layout: Layout, value: impl FnMut(usize, usize, usize) -> f64) -> Self {
        if layout.sample == Sample::F32 { Self::rounded(layout, value) } else { Self::identical(layout, value) }
    }

    pub fn get(&self, x: usize, y: usize, lane: usize) -> f64 {
        self.values[(y * self.layout.size.width + x) * self.layout.channels.count() + lane]
    }

    /// The worst pixel of a result with the same layout. A frame with no alpha must be opaque.
    pub fn worst(&self, result: &Image) -> Worst {
        let layout = self.layout;
        let white = self.layout.sample.white();
        let mut worst = Worst::default();
        for (x, y) in layout.size.positions() {
            for lane in 0..layout.lanes() {
                let expected = if lane < layout.channels.count() { self.get(x, y, lane) } else { white };
                let expected = if layout.sample == Sample::F32 { expected } else { expected.clamp(0.0, white) };
                let found = result.get(x, y, lane);
                let agree = found == expected || (found.is_nan() && expected.is_nan());
                let error = if agree { 0.0 } else { (found - expected).abs().min(f64::INFINITY) };
                if error > worst.error {
                    worst = Worst { error, at: [x, y], lane };
                }
            }
        }
        worst
    }
}
