//! Sums of floats of any size. A table holds them in fixed point, so each range of magnitudes gets a separate table.

use super::Terms;
use crate::compute::{BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::lang::Defines;
use crate::media::Sample;

/// Range 0 reaches up to two to this power, and each further one that many times higher.
pub const RANGE_BITS: i32 = 17;
/// The range of infinities and NaN, which follows the highest of numbers.
const NOT_FINITE: i32 = 8;
/// Keeps the scale of very small values, and its reciprocal, normal floats.
const LEAST_EXPONENT: i32 = -40;
const ITEMS_PER_UNIT: usize = 256;

pub struct FloatRanges {
    find: Kernel,
    select: Kernel,
    mark_infinity: Kernel,
    add: Kernel,
    clamp: Kernel,
}

fn sample_count(frame: &Frame) -> usize {
    frame.layout.size.area() * frame.layout.lanes()
}

fn run(queue: &Queue, kernel: &Kernel, from: &Frame, to: &Frame, argument: &dyn crate::compute::ToArg) -> Result<()> {
    let count = sample_count(from);
    queue.run(kernel, [count, 1], &[from, to, &(count as i32), argument])
}

impl FloatRanges {
    /// Builds the kernels. `None` if the frames are not floats.
    pub fn new(build: &BuildContext) -> BuildResult<Option<Self>> {
        if build.input.sample != Sample::F32 {
            return Ok(None);
        }
        let program = build
            .program("sat_ranges.cl", &Defines::pixels(build.input, build.input).with("RANGE_BITS", RANGE_BITS))?;
        let [find, select, mark_infinity, add, clamp] =
            program.kernels(["find_ranges", "select_range", "mark_infinity", "add_part", "clamp_magnitude"])?;
        Ok(Some(Self { find, select, mark_infinity, add, clamp }))
    }

    /// A bit for each range that occurs, and the power of two that bounds range 0. Waits for the device.
    fn find(&self, queue: &Queue, input: &Frame) -> Result<(u32, i32)> {
        let found = queue.zeros(8)?;
        let items = ITEMS_PER_UNIT * queue.device().compute_units as usize;
        queue.run(&self.find, [items, 1], &[input, &(sample_count(input) as i32), &(items as i32), &found])?;
        let found: Vec<u32> = queue.read(&found, 0..2)?;
        Ok((found[0], ((found[1] >> 23) as i32 - 126).max(LEAST_EXPONENT)))
    }

    /// Applies a linear `filter` that adds up to `count` terms, and takes a frame and the scale of its fixed point.
    pub fn sum(
        &self,
        queue: &Queue,
        input: &Frame,
        count: usize,
        mut filter: impl FnMut(&Frame, f64) -> Result<Frame>,
    ) -> Result<Frame> {
        let (ranges, exponent) = self.find(queue, input)?;
        if ranges == 1 {
            return filter(input, Terms::float_unit(exponent, count));
        }
        let part = queue.frame(input.layout)?;
        run(queue, &self.select, input, &part, &0)?;
        let total = filter(&part, Terms::float_unit(exponent, count))?;
        for range in (1..NOT_FINITE).filter(|range| ranges >> range & 1 == 1) {
            run(queue, &self.select, input, &part, &range)?;
            run(queue, &self.add, &filter(&part, Terms::float_unit(bounding_exponent(range), count))?, &total, &1f32)?;
        }
        for infinity in [f32::INFINITY, f32::NEG_INFINITY].into_iter().filter(|_| ranges >> NOT_FINITE == 1) {
            run(queue, &self.mark_infinity, input, &part, &infinity)?;
            run(queue, &self.add, &filter(&part, Terms::float_unit(1, count))?, &total, &infinity)?;
        }
        Ok(total)
    }

    /// For a filter that is not linear: a power of two, and the frame with its values clamped to that and NaN as 0.
    /// It keeps the lowest range and the next, so that a huge no-data value does not round all the others to 0.
    pub fn bounded(&self, queue: &Queue, input: &Frame) -> Result<(Frame, i32)> {
        let (ranges, exponent) = self.find(queue, input)?;
        if ranges == 1 {
            return Ok((input.clone(), RANGE_BITS));
        }
        let mut present =
            (0..NOT_FINITE).filter(|range| ranges >> range & 1 == 1 && (*range > 0 || exponent > LEAST_EXPONENT));
        let lowest = present.next().unwrap_or(0);
        let exponent = bounding_exponent(lowest + i32::from(present.next().is_some()));
        let output = queue.frame(input.layout)?;
        run(queue, &self.clamp, input, &output, &2f32.powi(exponent).min(f32::MAX))?;
        Ok((output, exponent))
    }
}

fn bounding_exponent(range: i32) -> i32 {
    RANGE_BITS * (range + 1)
}
