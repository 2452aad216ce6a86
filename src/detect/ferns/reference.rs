//! The CPU reference of `ferns.cl`.

use super::forest::{Forest, spread};
use super::pyramid::{Level, Pyramid, STRIDE, TILE, WINDOW};
use super::tracker::FrameSampler;
use super::training_set::Patch;
use crate::error::Result;
use crate::media::{Image, Size};

pub struct HostSampler {
    gray: Image,
    /// The pixels of each level that was scored, keyed by its first row in the atlas.
    pictures: Vec<(i32, Vec<u8>)>,
    best: Vec<u32>,
}

impl HostSampler {
    pub fn new(gray: Image) -> Self {
        Self { gray, pictures: Vec::new(), best: Vec::new() }
    }

    fn resample(&self, level: &Level) -> Vec<u8> {
        let frame = self.gray.layout.size;
        let span = |axis: usize, position: usize, side: usize| {
            let step = level.step[axis];
            let side = side as i32;
            let middle = level.origin[axis] + step * position as i32 + step / 2;
            let from = ((middle - step + 128) >> 8).clamp(0, side - 1);
            from as usize..((middle + step + 128) >> 8).clamp(from + 1, side) as usize
        };
        let mean = |(x, y): (usize, usize)| {
            let across = span(0, x, frame.width);
            let down = span(1, y, frame.height);
            let area = across.len() * down.len();
            let rows = down.flat_map(|y| &self.gray.bytes[y * frame.width..][across.clone()]);
            ((rows.map(|&value| usize::from(value)).sum::<usize>() + area / 2) / area) as u8
        };
        Size::new(level.size[0] as usize, level.size[1] as usize).positions().map(mean).collect()
    }

    fn window(&self, level: &Level, [x, y]: [usize; 2]) -> Patch {
        let picture = self.pictures.iter().filter(|(top, _)| *top == level.top).map(|(_, picture)| picture);
        picture
            .flat_map(|picture| (y..y + WINDOW).map(move |y| &picture[y * level.size[0] as usize + x..][..WINDOW]))
            .collect::<Vec<_>>()
            .concat()
    }

    pub fn map(&self, pyramid: &Pyramid, ferns: usize, pixel: [usize; 2]) -> u32 {
        let of_level = |level: &Level| {
            let at = [0, 1].map(|axis| pixel[axis] as i32 * 256 / level.step[axis] - (WINDOW - STRIDE) as i32 / 2);
            let [column, row] = at.map(|at| at as usize / (STRIDE * TILE));
            let is_inside = (0..2).all(|axis| (0..=level.size[axis] - WINDOW as i32).contains(&at[axis]));
            if is_inside { self.best[(level.first_tile as usize + row) * pyramid.tiles.width + column] >> 8 } else { 0 }
        };
        pyramid.levels.iter().map(of_level).max().unwrap_or(0) / ferns as u32
    }
}

impl FrameSampler for HostSampler {
    fn context(&mut self, level: Level) -> Result<Patch> {
        Ok(self.resample(&level))
    }

    fn score(&mut self, pyramid: &Pyramid, forest: &Forest, least_spread: u64) -> Result<Vec<u32>> {
        if self.pictures.is_empty() {
            self.pictures = pyramid.levels.iter().map(|level| (level.top, self.resample(level))).collect();
        }
        self.best = vec![0; pyramid.tiles.area()];
        for level in &pyramid.levels {
            let [columns, rows] = level.size.map(|side| (side as usize - WINDOW) / STRIDE + 1);
            for (column, row) in Size::new(columns, rows).positions() {
                let window = self.window(level, [column * STRIDE, row * STRIDE]);
                let score = if spread(&window) < least_spread { 0 } else { forest.score(&window) };
                let best =
                    &mut self.best[(level.first_tile as usize + row / TILE) * pyramid.tiles.width + column / TILE];
                if score > 0 {
                    *best = (*best).max(score << 8 | (row % TILE * TILE + column % TILE) as u32);
                }
            }
        }
        Ok(self.best.clone())
    }

    fn cut(&mut self, windows: &[(&Level, [usize; 2])]) -> Result<Vec<Patch>> {
        Ok(windows.iter().map(|(level, at)| self.window(level, *at)).collect())
    }
}
