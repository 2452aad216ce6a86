//! A trained cascade, the same whichever file format it came from.

use crate::media::{Rect, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub window: Size,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// A window fails if its trees' leaves add up to less. OpenCV's margin of 1e-5 is already taken off.
    pub threshold: f32,
    /// Each tree is a list of nodes, root first.
    pub trees: Vec<Vec<Node>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub test: Test,
    /// The left branch, and then the right one.
    pub branches: [Branch; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Branch {
    Leaf(f32),
    /// A later node of the same tree.
    Node(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// Goes left if the weighted sum, normalised by the window's standard deviation, is below the threshold.
    /// A tilted rectangle has its top corner at (x, y), and its sides go down to the right (w) and to the left (h).
    Haar { rects: Vec<(Rect, f32)>, tilted: bool, threshold: f32 },
    /// Goes left if the pattern of a 3x3 grid of cells is in a set of 256.
    Lbp { cell: Rect, patterns: [u32; 8] },
}

impl Test {
    fn is_tilted(&self) -> bool {
        matches!(self, Self::Haar { tilted: true, .. })
    }
}

/// The corners of a rectangle, in the order in which its sum is `a - b - c + d`.
pub fn corners(Rect { x, y, w, h }: Rect, tilted: bool) -> [[i32; 2]; 4] {
    if tilted {
        [[x, y], [x - h, y + h], [x + w, y + w], [x + w - h, y + w + h]]
    } else {
        [[x, y], [x + w, y], [x, y + h], [x + w, y + h]]
    }
}

impl Model {
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.stages.iter().flat_map(|stage| &stage.trees).flatten()
    }

    pub fn is_lbp(&self) -> bool {
        self.nodes().next().is_some_and(|node| matches!(node.test, Test::Lbp { .. }))
    }

    pub fn has_tilted(&self) -> bool {
        self.nodes().any(|node| node.test.is_tilted())
    }

    /// The window without its outermost pixels, over which its spread is measured.
    pub fn inner(&self) -> Rect {
        Rect { x: 1, y: 1, w: self.window.width as i32 - 2, h: self.window.height as i32 - 2 }
    }

    /// The classic detector's model for a `window` that is `scale` times as large.
    /// Rounding changes each rectangle's area, so its weight is adjusted to compensate.
    pub fn scaled(&self, scale: f32, window: Size) -> Self {
        let area = |rect: Rect| f64::from(rect.w) * f64::from(rect.h);
        let growth = area(Self { window, stages: Vec::new() }.inner()) / area(self.inner());
        let round = |value: i32| (value as f32 * scale).round_ties_even() as i32;
        let floor = |value: i32| (f64::from(value) * f64::from(scale)) as i32;
        let by_edges = |Rect { x, y, w, h }| Rect {
            x: round(x),
            y: round(y),
            w: round(x + w) - round(x),
            h: round(y + h) - round(y),
        };
        // Rounding down keeps the rectangles inside the window.
        let by_sides = |Rect { x, y, w, h }| Rect { x: floor(x), y: floor(y), w: floor(w), h: floor(h) };
        let mut model = Self { window, stages: self.stages.clone() };
        for node in model.stages.iter_mut().flat_map(|stage| &mut stage.trees).flatten() {
            match &mut node.test {
                Test::Lbp { cell, .. } => *cell = by_sides(*cell),
                Test::Haar { rects, tilted, .. } => {
                    for (rect, weight) in rects {
                        let grown = if *tilted { by_sides(*rect) } else { by_edges(*rect) };
                        *weight = (f64::from(*weight) * growth * area(*rect) / area(grown).max(1.0)) as f32;
                        *rect = grown;
                    }
                }
            }
        }
        model
    }
}

/// `1 / sqrt(spread)`. A window's spread is `area * sum of squares - sum * sum`: its variance times its area squared.
pub fn normaliser(spread: u64) -> f32 {
    (1.0 / (spread as f64).sqrt()) as f32
}

/// The least spread of a window that is not flat: one whose standard deviation is above about 10 levels.
pub fn least_spread(inner: Rect) -> u64 {
    let area = inner.w as u64 * inner.h as u64;
    let mut flat = 0;
    let mut textured = 200 * area * area;
    while textured - flat > 1 {
        let middle = flat.midpoint(textured);
        *(if area as f64 * f64::from(normaliser(middle)) < 0.1 { &mut textured } else { &mut flat }) = middle;
    }
    textured
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flat_boundary_is_opencvs() {
        for (width, height, above) in [(24, 24, 2), (20, 20, 1), (22, 18, 0)] {
            let inner = Rect { x: 1, y: 1, w: width - 2, h: height - 2 };
            assert_eq!(least_spread(inner), 100 * (inner.w as u64 * inner.h as u64).pow(2) + above);
        }
    }
}
