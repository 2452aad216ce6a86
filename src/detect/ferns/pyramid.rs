//! The scales at which an object is looked for. Each level is the frame resampled so that the object, at that
//! scale, would be one square window.

use bytemuck::{Pod, Zeroable};

use crate::media::{Rect, Size};

pub const WINDOW: usize = 24;
/// The side of a context patch: a window with a margin, so that it can be rotated and shifted.
pub const CONTEXT: usize = 44;
pub const STRIDE: usize = 2;
/// In each tile of this many windows a side, only the best is a candidate.
pub const TILE: usize = 4;
const SCALE_STEP: f64 = 1.15;
/// The pyramid's scale steps, from half the size that was learnt up to the whole frame.
const SCALES: std::ops::Range<i32> = -5..32;
/// One frame pixel, in the fixed point of a level's `origin` and `step`.
const PIXEL: f64 = 256.0;

/// Mirrors `level` in `ferns.cl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Level {
    pub origin: [i32; 2],
    pub step: [i32; 2],
    pub size: [i32; 2],
    pub top: i32,
    pub first_tile: i32,
}

impl Level {
    /// The level that holds only `rect` and its surroundings.
    pub fn around(rect: Rect) -> Self {
        let step = [rect.w, rect.h].map(|side| (f64::from(side) * PIXEL / WINDOW as f64).round() as i32);
        let origin =
            [0, 1].map(|axis| [rect.x, rect.y][axis] * PIXEL as i32 - step[axis] * (CONTEXT - WINDOW) as i32 / 2);
        Self { origin, step, size: [CONTEXT as i32; 2], top: 0, first_tile: 0 }
    }

    /// Left, top, width and height in the frame, of the window at a position in this level.
    pub fn frame_box(&self, [x, y]: [usize; 2]) -> [f64; 4] {
        let [across, down] = self.step.map(|step| f64::from(step) / PIXEL);
        [x as f64 * across, y as f64 * down, WINDOW as f64 * across, WINDOW as f64 * down]
    }

    fn tiles(&self) -> [usize; 2] {
        self.size.map(|side| (side as usize - WINDOW) / (STRIDE * TILE) + 1)
    }
}

pub struct Pyramid {
    pub levels: Vec<Level>,
    pub atlas: Size,
    pub tiles: Size,
}

impl Pyramid {
    /// Plans the levels. There are none if the object fits the frame at no scale.
    pub fn new(frame: Size, object: Size) -> Self {
        let mut pyramid = Self { levels: Vec::new(), atlas: Size::new(0, 0), tiles: Size::new(0, 0) };
        for power in SCALES {
            let step = [object.width, object.height]
                .map(|side| (side as f64 * SCALE_STEP.powi(power) * PIXEL / WINDOW as f64).round() as i32);
            let size = [0, 1]
                .map(|axis| ([frame.width, frame.height][axis] as f64 * PIXEL / f64::from(step[axis])).round() as i32);
            // Shrinking below the window's size shows nothing new, and would cost the most.
            let is_too_fine = power < 0 && step.iter().any(|&step| f64::from(step) < 0.75 * PIXEL);
            if is_too_fine || size.iter().any(|&side| side < WINDOW as i32) {
                continue;
            }
            let level = Level {
                origin: [0; 2],
                step,
                size,
                top: pyramid.atlas.height as i32,
                first_tile: pyramid.tiles.height as i32,
            };
            pyramid.atlas =
                Size::new(pyramid.atlas.width.max(size[0] as usize), pyramid.atlas.height + size[1] as usize);
            pyramid.tiles =
                Size::new(pyramid.tiles.width.max(level.tiles()[0]), pyramid.tiles.height + level.tiles()[1]);
            pyramid.levels.push(level);
        }
        pyramid
    }

    /// The `count` best windows among the tiles' `best`, each as its level and its position there.
    pub fn best_windows(&self, best: &[u32], count: usize) -> Vec<(&Level, [usize; 2])> {
        let mut ranked: Vec<_> = best
            .iter()
            .enumerate()
            .filter(|(_, entry)| **entry > 0)
            .map(|(tile, entry)| (std::cmp::Reverse(*entry), tile))
            .collect();
        if ranked.len() > count {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort_unstable();
        let window = |(std::cmp::Reverse(entry), tile): (std::cmp::Reverse<u32>, usize)| {
            let column = tile % self.tiles.width;
            let row = tile / self.tiles.width;
            let within = entry as usize & 255;
            let level = &self.levels[self.levels.partition_point(|level| level.first_tile as usize <= row) - 1];
            (
                level,
                [column * TILE + within % TILE, (row - level.first_tile as usize) * TILE + within / TILE]
                    .map(|index| index * STRIDE),
            )
        };
        ranked.into_iter().map(window).collect()
    }
}
