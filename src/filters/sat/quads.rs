//! The overlapped summed-area table of one 8-bit channel, and that of its squares in the same launches.

use crate::compute::{Buffer, BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::lang::Defines;

pub struct QuadTables {
    kernels: [Kernel; 3],
    /// The number of rows in a tile, which has four times as many columns.
    tile: usize,
    has_squares: bool,
}

pub struct Tables {
    pub sums: Buffer,
    pub squares: Option<Buffer>,
    /// The columns' sums above each tile.
    pub carries: Buffer,
}

impl QuadTables {
    pub fn new(build: &BuildContext, has_squares: bool) -> BuildResult<Self> {
        let tile = build.device().group_items(32);
        let program =
            build.program("sat_quads.cl", &Defines::default().with("TILE", tile).flag("BOTH", has_squares))?;
        Ok(Self { kernels: program.kernels(["total_tiles", "carry_both", "finish_tiles"])?, tile, has_squares })
    }

    /// A tile's width and height.
    pub fn tile(&self) -> [usize; 2] {
        [4 * self.tile, self.tile]
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Tables> {
        let [total, carry, finish] = &self.kernels;
        let tiles = [0, 1].map(|axis| input.extent()[axis].div_ceil(self.tile()[axis]));
        let per_tile = |count: usize| queue.buffer(tiles[0] * tiles[1] * count * if self.has_squares { 8 } else { 4 });
        let [columns, rows] = self.tile();
        let [down_totals, down, across_totals, across] =
            [per_tile(columns)?, per_tile(columns)?, per_tile(rows)?, per_tile(rows)?];
        let table = || queue.buffer(4 * input.layout.size.area());
        let sums = table()?;
        let squares = self.has_squares.then(table).transpose()?;
        let unused = queue.buffer(0)?;
        let size = input.size();
        let counts = tiles.map(|count| count as i32);
        queue.run_groups(total, tiles, &[input, &down_totals, &across_totals, &size])?;
        queue.run_groups(
            carry,
            [4 * tiles[0] + tiles[1], 1],
            &[&down_totals, &across_totals, &down, &across, &counts],
        )?;
        queue.run_groups(finish, tiles, &[input, &down, &across, &sums, squares.as_ref().unwrap_or(&unused), &size])?;
        Ok(Tables { sums, squares, carries: down })
    }
}
