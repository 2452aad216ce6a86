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

    /// The lanes of an element, if the output shows the values of a plain array row by row.
    fn folded_lanes(self) -> Option<usize> {
        let (count, cells) = (self.grid.size.width, self.output.area());
        let is_folded = self.grid.size.height == 1 && cells % count < self.output.width;
        Some(cells / count).filter(|lanes| is_folded && (1..=16).contains(lanes))
    }

    /// The grid's pixel in each slice.
    pub fn in_grid(self, (x, y): (usize, usize)) -> impl Iterator<Item = usize> {
        let Self { output, grid, slice, depth } = self;
        let (x, y) = match self.folded_lanes() {
            Some(lanes) => (((y * output.width + x) / lanes).min(grid.size.width - 1), 0),
            None => (x * slice.width / output.width + grid.pad, y * slice.height / output.height + grid.pad),
        };
        (0..depth).map(move |z| (z * (grid.size.height / depth) + y) * grid.size.width + x)
    }

    pub fn in_output(self, (x, y): (usize, usize)) -> [i32; 2] {
        let Self { output, grid, slice, depth } = self;
        if let Some(lanes) = self.folded_lanes() {
            return [x * lanes % output.width, x * lanes / output.width].map(|at| at as i32);
        }
        let scaled = |at: usize, from: usize, to: usize| (at.saturating_sub(grid.pad).min(from - 1) * to / from) as i32;
        [scaled(x, slice.width, output.width), scaled(y % (grid.size.height / depth), slice.height, output.height)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_element_of_a_plain_array_is_at_its_own_cell() {
        for (count, [width, height], element, cell) in
            [(256, [16, 16], 83, [3, 5]), (250, [16, 16], 249, [9, 15]), (64, [16, 16], 5, [4, 1])]
        {
            let map = PixelMap::new(Grid { size: Size::new(count, 1), pad: 0, depth: 1 }, Size::new(width, height));
            assert_eq!(map.in_output((element, 0)), cell);
            assert!(map.in_grid((cell[0] as usize, cell[1] as usize)).eq([element]));
        }
    }
}
