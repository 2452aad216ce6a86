//! The ensemble of random ferns (Özuysal, Fua and Lepetit 2007), with the posteriors of Kalal's TLD.

use super::pyramid::{CONTEXT, WINDOW};
use super::training_set::Patch;
use crate::random::Random;

/// How many warped copies are made of each positive example.
const WARPS: usize = 150;
/// A negative example weighs as much as this many warped copies.
const NEGATIVE_WEIGHT: i32 = 12;

#[derive(Clone, Copy)]
pub struct Shape {
    pub ferns: usize,
    /// The number of bits in a leaf's index.
    pub depth: usize,
    pub uses_patterns: bool,
    pub seed: u64,
}

pub struct Forest {
    pub shape: Shape,
    /// The features, fern after fern, as `ferns.cl` reads them.
    pub features: Vec<[u8; 4]>,
    /// For each leaf, how many positive and how many negative examples reached it.
    counts: Vec<[i32; 2]>,
    /// For each leaf, the posterior probability of the object, out of 255.
    pub leaves: Vec<u8>,
}

/// The central window of a context patch, rotated by `angle` degrees, scaled and shifted.
pub fn warp(context: &[u8], angle: f32, scale: [f32; 2], shift: [f32; 2]) -> Patch {
    let (sin, cos) = angle.to_radians().sin_cos();
    let middle = (WINDOW - 1) as f32 / 2.0;
    let pixel = |index: usize| {
        let x = ((index % WINDOW) as f32 - middle) * scale[0];
        let y = ((index / WINDOW) as f32 - middle) * scale[1];
        let [x, y] = [cos * x - sin * y + shift[0], sin * x + cos * y + shift[1]]
            .map(|at| (at + (CONTEXT - 1) as f32 / 2.0).clamp(0.0, CONTEXT as f32 - 1.001));
        let corner = y as usize * CONTEXT + x as usize;
        let across = x - x as usize as f32;
        let down = y - y as usize as f32;
        let row = |start: usize| f32::from(context[start]) * (1.0 - across) + f32::from(context[start + 1]) * across;
        (row(corner) * (1.0 - down) + row(corner + CONTEXT) * down + 0.5) as u8
    };
    (0..WINDOW * WINDOW).map(pixel).collect()
}

/// The variance of a window, times the square of its area.
pub fn spread(window: &[u8]) -> u64 {
    let (sum, squares) = window
        .iter()
        .fold((0, 0), |(sum, squares), &value| (sum + u64::from(value), squares + u64::from(value).pow(2)));
    squares * window.len() as u64 - sum * sum
}

impl Forest {
    pub fn new(shape: Shape) -> Self {
        let mut random = Random::new(shape.seed);
        let mut below = |limit: usize| (random.unit() * limit as f64) as usize;
        let each = if shape.uses_patterns { shape.depth / 2 } else { shape.depth };
        let mut feature = || {
            if shape.uses_patterns {
                let [width, height] = [(); 2].map(|()| 2 + below(WINDOW / 3));
                [below(WINDOW - 2 * width + 1), below(WINDOW - 2 * height + 1), width, height]
            } else {
                [(); 4].map(|()| 1 + below(WINDOW - 2))
            }
        };
        let features = (0..shape.ferns * each).map(|_| feature().map(|part| part as u8)).collect();
        let leaves = shape.ferns << shape.depth;
        Self { shape, features, counts: vec![[0; 2]; leaves], leaves: vec![0; leaves] }
    }

    pub fn features_each(&self) -> usize {
        self.features.len() / self.shape.ferns
    }

    /// The reference of `leaf_of`: the index in `leaves` that a window reaches in each fern.
    fn reached(&self, window: &[u8]) -> Vec<usize> {
        let sum = |x: usize, y: usize, width: usize, height: usize| -> u32 {
            (y..y + height).flat_map(|y| &window[y * WINDOW + x..][..width]).map(|&value| u32::from(value)).sum()
        };
        let descend = |leaf: usize, feature: &[u8; 4]| match (self.shape.uses_patterns, feature.map(usize::from)) {
            (true, [x, y, width, height]) => {
                let [top_left, top_right, bottom_left, bottom_right] =
                    [(0, 0), (width, 0), (0, height), (width, height)]
                        .map(|(dx, dy)| sum(x + dx, y + dy, width, height));
                leaf << 2
                    | usize::from(top_left + bottom_left > top_right + bottom_right) << 1
                    | usize::from(top_left + top_right > bottom_left + bottom_right)
            }
            (false, [x, y, other_x, other_y]) => {
                leaf << 1 | usize::from(window[y * WINDOW + x] > window[other_y * WINDOW + other_x])
            }
        };
        let ferns = self.features.chunks(self.features_each()).enumerate();
        ferns.map(|(fern, features)| (fern << self.shape.depth) + features.iter().fold(0, descend)).collect()
    }

    pub fn score(&self, window: &[u8]) -> u32 {
        self.reached(window).into_iter().map(|leaf| u32::from(self.leaves[leaf])).sum()
    }

    fn count(&mut self, window: &[u8], class: usize, change: i32) {
        for leaf in self.reached(window) {
            self.counts[leaf][class] += change;
            let [object, other] = self.counts[leaf];
            self.leaves[leaf] = (255 * object / (object + other + 2)) as u8;
        }
    }

    /// A `sign` of -1 exactly undoes +1, since the warps depend only on the example and the seed.
    pub fn train(&mut self, example: &[u8], sign: i32) {
        if example.len() == WINDOW * WINDOW {
            return self.count(example, 1, sign * NEGATIVE_WEIGHT);
        }
        let mut random = Random::new(self.shape.seed ^ spread(example));
        let mut within = |reach: f32| reach * (2.0 * random.unit() as f32 - 1.0);
        for _ in 0..WARPS {
            let scale = 1.0 + within(0.09);
            self.count(
                &warp(example, within(14.0), [scale + within(0.04), scale], [within(1.3), within(1.3)]),
                0,
                sign,
            );
        }
    }
}
