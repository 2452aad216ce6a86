//! How a box moves from one eight-bit grey frame to another, by block matching on the device.

use super::warp::try_warping;
use crate::compute::{Frame, Kernel, Program, Queue};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Rect, Sample, Size};

/// The samples across and down a box.
const GRID: i32 = 32;
/// The offsets that one launch tries to each side.
const REACH: i32 = 12;
const SIDE: i32 = 2 * REACH + 1;
/// A variance, in levels squared, that is taken for noise. It makes two flat blocks alike.
const NOISE: f64 = 30.0;
/// The likeness that the farthest offset loses, so that a box on a plain or striped surface stays where it is.
const DISTANCE_PENALTY: f64 = 0.05;

/// The count of samples, and the sums of a, b, a², b² and ab.
type Sums = [u32; 6];

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub shift: [f64; 2],
    /// The similarity from -1 to 1, as in SSIM's term for contrast and structure.
    pub likeness: f64,
}

fn likeness(sums: Sums) -> f64 {
    let [count, a, b, a_squares, b_squares, products] = sums.map(f64::from);
    if 4.0 * count < f64::from(GRID * GRID) {
        return -1.0;
    }
    let covariance = |products: f64, a: f64, b: f64| (products - a * b / count) / count;
    (2.0 * covariance(products, a, b) + NOISE) / (covariance(a_squares, a, a) + covariance(b_squares, b, b) + NOISE)
}

fn add_pair(sums: &mut Sums, [a, b]: [u32; 2]) {
    for (sum, term) in sums.iter_mut().zip([1, a, b, a * a, b * b, a * b]) {
        *sum += term;
    }
}

/// The [likeness](Motion::likeness) of two patches of one size.
pub fn likeness_of(first: &[u8], second: &[u8]) -> f64 {
    let mut sums = [0; 6];
    for (&a, &b) in first.iter().zip(second) {
        add_pair(&mut sums, [a.into(), b.into()]);
    }
    likeness(sums)
}

/// The offset with this index, in steps from the centre.
fn steps(index: usize) -> [i32; 2] {
    [index as i32 % SIDE - REACH, index as i32 / SIDE - REACH]
}

pub struct BlockMatcher(Kernel);

impl BlockMatcher {
    /// `build` is how the caller builds a file of `kernels/`.
    pub fn new<E: From<Error>>(build: impl FnOnce(&str, &Defines) -> Result<Program, E>) -> Result<Self, E> {
        Ok(Self(
            build("motion.cl", &Defines::default().with("GRID", GRID).with("REACH", REACH))?
                .kernel("compare_blocks")?,
        ))
    }

    fn compare(
        &self,
        queue: &Queue,
        [before, after]: [&Frame; 2],
        block: Rect,
        centre: [i32; 2],
        stride: i32,
    ) -> Result<Vec<Sums>> {
        let count = (SIDE * SIDE) as usize;
        let sums = queue.buffer(count * size_of::<Sums>())?;
        let Rect { x, y, w, h } = block;
        queue.run(&self.0, [count, 1], &[before, after, &before.size(), &[x, y, w, h], &centre, &stride, &sums])?;
        queue.read(&sums, 0..count)
    }

    /// Searches about `reach` pixels to each side, from coarse to fine. The `block` must lie inside the frames.
    pub fn follow(&self, queue: &Queue, frames: [&Frame; 2], block: Rect, reach: f64) -> Result<Motion> {
        let mut stride = (reach / f64::from(REACH)).ceil().max(1.0) as i32;
        let farthest = f64::from(stride * REACH);
        let mut centre = [0; 2];
        loop {
            let alike: Vec<f64> =
                self.compare(queue, frames, block, centre, stride)?.into_iter().map(likeness).collect();
            let offset = |index: usize| [0, 1].map(|axis| centre[axis] + steps(index)[axis] * stride);
            let merit = |index: usize| {
                let [x, y] = offset(index).map(f64::from);
                alike[index] - DISTANCE_PENALTY * (x * x + y * y) / (farthest * farthest)
            };
            let best = (0..alike.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(0);
            centre = offset(best);
            if stride == 1 {
                // The peak of a parabola, so that slow motion adds up.
                let fraction = |axis: usize| {
                    if steps(best)[axis].abs() == REACH || alike[best] == 1.0 {
                        return 0.0;
                    }
                    let apart = [1, SIDE as usize][axis];
                    let [low, high] = [best - apart, best + apart].map(|index| (alike[best] - alike[index]).max(0.0));
                    (low - high) / (2.0 * (low + high) + 1e-9)
                };
                return Ok(Motion {
                    shift: [0, 1].map(|axis| f64::from(centre[axis]) + fraction(axis)),
                    likeness: alike[best],
                });
            }
            stride = (stride / (REACH - 4)).max(1);
        }
    }
}

fn reference([before, after]: &[Image; 2], block: Rect, offset: [i32; 2]) -> Sums {
    let mut sums = [0; 6];
    for (column, row) in Size::new(GRID as usize, GRID as usize).positions() {
        let x = block.x + (2 * column as i32 + 1) * block.w / (2 * GRID);
        let y = block.y + (2 * row as i32 + 1) * block.h / (2 * GRID);
        let moved = Rect { x: x + offset[0], y: y + offset[1], w: 1, h: 1 };
        if let Some(to) = moved.intersection(after.layout.size.into()) {
            let levels = [before.get(x as usize, y as usize, 0), after.get(to.x as usize, to.y as usize, 0)];
            add_pair(&mut sums, levels.map(|level| level as u32));
        }
    }
    sums
}

/// Compares the sums with the reference's, for a box that reaches the frame's far corner, and the warp that
/// samples templates with its reference.
pub fn try_block_matching(queue: &Queue, sizes: &[Size]) -> Result<()> {
    let matcher = BlockMatcher::new(|file, defines| queue.program(file, defines))?;
    for &size in sizes {
        let images = [1, 2].map(|seed| Image::noise(Layout::new(size, Channels::Gray, Sample::U8), seed));
        try_warping(queue, &images[0])?;
        let frames = [&queue.upload_image(&images[0])?, &queue.upload_image(&images[1])?];
        let Rect { w, h, .. } = size.into();
        let block = Rect { x: w / 3, y: 0, w: w - w / 3, h };
        for (index, sums) in matcher.compare(queue, frames, block, [2, -6], 3)?.into_iter().enumerate() {
            let offset = [2 + 3 * steps(index)[0], 3 * steps(index)[1] - 6];
            let expected = reference(&images, block, offset);
            if sums != expected {
                return Err(Error::system(format!(
                    "at {size}, the sums for {offset:?} are {sums:?}, not {expected:?}"
                )));
            }
        }
    }
    Ok(())
}
