//! The box mean of four 8-bit channels by sliding sums, which stores no table.

use crate::compute::{BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{Border, BuildContext};
use crate::media::Size;

/// The neighbouring columns that a work-item sums.
const RUN: usize = 12;
const GROUPS_PER_UNIT: usize = 2;

pub struct SlidingBox {
    kernels: [Kernel; 3],
    radius: usize,
    /// How many more columns a work-group holds on each side than it stores.
    margin: usize,
    /// The pixels that a work-group stores.
    band: Size,
}

impl SlidingBox {
    /// Builds the kernel. `None` if the frames do not suit it, or no work-group can hold a row of the box.
    pub fn new(build: &BuildContext, radius: usize, border: Border) -> BuildResult<Option<Self>> {
        let device = build.device();
        let margin = (radius + 1).next_multiple_of(4);
        let fits =
            |&items: &usize| items <= device.group_items(items) && 4 * items * (RUN + 5) <= device.usable_local_bytes();
        let items = [256, 512, 128, 64].into_iter().filter(fits).find(|items| items * RUN >= 3 * margin);
        let Some(items) = items.filter(|_| build.input.has_four_bytes()) else { return Ok(None) };
        let defines = build.bordered(border).with("ITEMS", items).with("RUN", RUN);
        let kernels = build.program("box_sliding.cl", &defines)?.kernels(["total_changes", "carry", "box_sliding"])?;
        let width = (items * RUN - 2 * margin) / RUN * RUN;
        let bands = (GROUPS_PER_UNIT * device.compute_units as usize / build.input.size.width.div_ceil(width)).max(1);
        let band = Size::new(width, build.input.size.height.div_ceil(bands).max(8));
        Ok(Some(Self { kernels, radius, margin, band }))
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Frame> {
        let [total, carry, finish] = &self.kernels;
        let [width, height] = input.extent();
        let groups = [width.div_ceil(self.band.width), height.div_ceil(self.band.height)];
        let above = (2 * self.radius).div_ceil(self.band.height);
        let all = above + groups[1];
        let bands = [above as i32, all as i32];
        let [radius, rows, margin, stored] =
            [self.radius, self.band.height, self.margin, self.band.width].map(|number| number as i32);
        let gain = ((2 * self.radius + 1).pow(2) as f32).recip();
        let sums = || queue.buffer(width * all * size_of::<[u32; 4]>());
        let (totals, carries, output) = (sums()?, sums()?, queue.frame(input.layout)?);
        let size = input.size();
        queue.run(total, [width, all], &[input, &totals, &size, &radius, &rows, &bands])?;
        queue.run(carry, [4 * width, 1], &[&totals, &carries, &[4 * size[0], bands[1]]])?;
        queue.run_groups(
            finish,
            groups,
            &[input, &carries, &output, &size, &radius, &rows, &bands, &margin, &stored, &gain],
        )?;
        Ok(output)
    }
}
