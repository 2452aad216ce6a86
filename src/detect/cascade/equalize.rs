//! Histogram equalisation on the device, bit-identical to OpenCV's.

use crate::compute::{BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::lang::Defines;

const PIXELS_PER_ITEM: usize = 32;

pub struct Equalizer([Kernel; 3]);

impl Equalizer {
    pub fn new(build: &BuildContext) -> BuildResult<Self> {
        let program = build.program("equalize.cl", &Defines::default())?;
        Ok(Self([program.kernel("count_levels")?, program.kernel("spread_levels")?, program.kernel("map_levels")?]))
    }

    pub fn run(&self, queue: &Queue, gray: &Frame) -> Result<Frame> {
        let counts = queue.zeros(4 * 256)?;
        let levels = queue.buffer(256)?;
        let output = queue.frame(gray.layout)?;
        let [count, spread, map] = &self.0;
        let pixels = gray.layout.size.area();
        queue.run(count, [pixels.div_ceil(PIXELS_PER_ITEM), 1], &[gray, &(pixels as u32), &counts])?;
        queue.run(spread, [256, 1], &[&counts, &levels])?;
        queue.run(map, [pixels, 1], &[gray, &(pixels as u32), &levels, &output])?;
        Ok(output)
    }
}
