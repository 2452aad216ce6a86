//! Weights that do not add up to 1 would make an opaque picture transparent, so they leave alpha alone.

use crate::compute::{BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{BuildContext, Expected};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout};

/// Weights that were typed with a few decimals still count as a blur.
const SUM_TOLERANCE: f64 = 1e-3;

fn keeps_alpha(input: Layout, sum: f64) -> bool {
    input.channels == Channels::Rgba && (sum - 1.0).abs() > SUM_TOLERANCE
}

/// The kernel that restores alpha, or `None` if alpha is filtered like the other channels.
pub struct AlphaKeeper(Option<Kernel>);

impl AlphaKeeper {
    /// `sum` is the sum of the weights in two dimensions.
    pub fn new(build: &BuildContext, sum: f64) -> BuildResult<Self> {
        if !keeps_alpha(build.input, sum) {
            return Ok(Self(None));
        }
        Ok(Self(Some(
            build.program("keep_alpha.cl", &Defines::pixels(build.input, build.input))?.kernel("keep_alpha")?,
        )))
    }

    /// Restores the input's alpha in `output`.
    pub fn run(&self, queue: &Queue, input: &Frame, output: Frame) -> Result<Frame> {
        if let Some(kernel) = &self.0 {
            let count = input.layout.size.area();
            queue.run(kernel, [count, 1], &[input, &output, &(count as i32)])?;
        }
        Ok(output)
    }

    pub fn reference(input: &Image, sum: f64, filtered: Expected) -> Expected {
        let keeps = keeps_alpha(input.layout, sum);
        Expected::rounded(filtered.layout, |x, y, lane| {
            if keeps && lane == 3 { input.get(x, y, lane) } else { filtered.get(x, y, lane) }
        })
    }
}
