//! Relates the pixels of a stage's output to those of a launch's grid, which may be resized, padded, or in slices.

use crate::check::Grid;
use crate::media::Size;

#[derive(Clone, Copy)]
pub struct PixelMap {
    output: Size,
    grid: Grid,
    /// The size of one slice, without its padding.
    slice: Size,
    depth: usize,
}

impl PixelMap {
    pub fn new(grid: Grid, output: Size) -> Self {
        let slice = Size::new(grid.size.width - 2 * grid.pad, grid.size.height / grid.depth - 2 * grid.pad);
        // The stage's picture may be the volume, with its slices below one another.
        let is_whole = output == Size::new(slice.width, slice.height * grid.depth);
        if is_whole {
            Self { output, grid, slice: output, depth: 1 }
        } else {
            Self { output, grid, slice, depth: grid.depth }
        }
    }

    /// The grid's pixel in each slice.
    pub fn in_grid(self, (x, y): (usize, usize)) -> impl Iterator<Item = usize> {
        let Self { output, grid, slice, depth } = self;
        let (x, y) = (x * slice.width / output.width + grid.pad, y * slice.height / output.height + grid.pad);
        (0..depth).map(move |z| (z * (grid.size.height / depth) + y) * grid.size.width + x)
    }

    pub fn in_output(self, (x, y): (usize, usize)) -> [i32; 2] {
        let Self { output, grid, slice, depth } = self;
        let scaled = |at: usize, from: usize, to: usize| (at.saturating_sub(grid.pad).min(from - 1) * to / from) as i32;
        [scaled(x, slice.width, output.width), scaled(y % (grid.size.height / depth), slice.height, output.height)]
    }
}
