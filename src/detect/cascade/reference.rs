//! The detector in plain Rust. It is the specification of the kernels, and explains single windows.

use super::model::{Branch, Model, Node, Test, corners, least_spread, normaliser};
use super::plan::{Level, Search, resampling};
use crate::media::{Channels, Image, Layout, Rect, Sample, Size};

/// The reference of `convert`, to eight-bit grey.
pub fn to_gray(image: &Image) -> Image {
    let layout = image.layout;
    let gain = 255.0 / image.layout.sample.white() as f32;
    Image::from_fn(Layout::new(layout.size, Channels::Gray, Sample::U8), |x, y, _| {
        let at = |lane| image.get(x, y, lane) as f32;
        let float_colour = layout.sample == Sample::F32 && layout.channels != Channels::Gray;
        let luma = if float_colour {
            (9798.0 * at(0) + 19235.0 * at(1) + 3735.0 * at(2)) / 32768.0
        } else {
            crate::filters::luma(image, x, y) as f32
        };
        f64::from(luma * gain)
    })
}

/// OpenCV's `equalizeHist`.
pub fn equalize(gray: &Image) -> Image {
    let mut up_to = [0u32; 256];
    for &level in &gray.bytes {
        up_to[usize::from(level)] += 1;
    }
    for level in 1..256 {
        up_to[level] += up_to[level - 1];
    }
    let darkest = up_to.into_iter().find(|count| *count > 0).unwrap_or(0);
    let spread = |level: &u8| match up_to[255] - darkest {
        0 => *level,
        others => ((up_to[usize::from(*level)] - darkest) as f32 * (255.0 / others as f32)).round_ties_even() as u8,
    };
    Image { layout: gray.layout, bytes: gray.bytes.iter().map(spread).collect() }
}

/// The integral images of part of a level.
pub struct Integrals {
    pitch: usize,
    sums: Vec<u32>,
    squares: Vec<u64>,
    tilted: Vec<u32>,
}

impl Integrals {
    /// The integral images of a `part` of `gray`, after resampling it to `size`.
    pub fn new(gray: &Image, size: Size, part: Rect) -> Self {
        let from = gray.layout.size;
        let width = part.w as usize;
        let height = part.h as usize;
        let pixel = |x: usize, y: usize| {
            let (left, right_weight) = resampling(from.width, size.width, part.x as usize + x);
            let (top, bottom_weight) = resampling(from.height, size.height, part.y as usize + y);
            let at =
                |x: usize, y: usize| u32::from(gray.bytes[y.min(from.height - 1) * from.width + x.min(from.width - 1)]);
            let row = |y| at(left, y) * (256 - right_weight) + at(left + 1, y) * right_weight;
            (row(top) * (256 - bottom_weight) + row(top + 1) * bottom_weight + 32768) >> 16
        };
        let pitch = width + 1;
        let count = (width + 1) * (height + 1);
        let mut tables = Self { pitch, sums: vec![0; count], squares: vec![0; count], tilted: vec![0; count] };
        // The sums along the diagonals that lead up to the right and up to the left.
        let mut rising = vec![0u32; pitch];
        let mut falling = vec![0u32; pitch];
        for y in 0..height {
            let mut sums = vec![0u32; pitch];
            let mut square = 0;
            for x in 0..width {
                let value = pixel(x, y);
                let offset = (y + 1) * pitch + x + 1;
                sums[x + 1] = sums[x] + value;
                square += u64::from(value * value);
                tables.sums[offset] = tables.sums[offset - pitch].wrapping_add(sums[x + 1]);
                tables.squares[offset] = tables.squares[offset - pitch] + square;
            }
            rising = (0..pitch).map(|x| rising[(x + 1).min(width)].wrapping_add(sums[x])).collect();
            falling = (0..pitch).map(|x| if x == 0 { 0 } else { falling[x - 1].wrapping_add(sums[x - 1]) }).collect();
            for x in 0..pitch {
                tables.tilted[(y + 1) * pitch + x] = rising[x].wrapping_sub(falling[x]);
            }
        }
        tables
    }

    pub fn window(&self, x: usize, y: usize) -> Window<'_> {
        Window { tables: self, origin: y * self.pitch + x }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Verdict {
    Flat,
    /// `stage` counts from 0, and `margin` is its total less its threshold.
    Failed {
        stage: usize,
        margin: f64,
    },
    Passed,
}

#[derive(Clone, Copy)]
pub struct Window<'a> {
    tables: &'a Integrals,
    origin: usize,
}

impl Window<'_> {
    fn corner_offsets(&self, rect: Rect, tilted: bool) -> [usize; 4] {
        corners(rect, tilted).map(|[x, y]| self.origin + y as usize * self.tables.pitch + x as usize)
    }

    fn sum(&self, rect: Rect, tilted: bool) -> u32 {
        let table = if tilted { &self.tables.tilted } else { &self.tables.sums };
        let [a, b, c, d] = self.corner_offsets(rect, tilted).map(|offset| table[offset]);
        a.wrapping_sub(b).wrapping_sub(c).wrapping_add(d)
    }

    fn spread(&self, inner: Rect) -> u64 {
        let [a, b, c, d] = self.corner_offsets(inner, false).map(|offset| self.tables.squares[offset]);
        inner.w as u64 * inner.h as u64 * (a + d - b - c) - u64::from(self.sum(inner, false)).pow(2)
    }

    fn goes_left(&self, test: &Test, normaliser: f32) -> bool {
        match test {
            Test::Haar { rects, tilted, threshold } => {
                rects.iter().map(|&(rect, weight)| weight * self.sum(rect, *tilted) as f32).sum::<f32>() * normaliser
                    < *threshold
            }
            Test::Lbp { cell, patterns } => {
                let sum = |(column, row): (i32, i32)| {
                    self.sum(Rect { x: cell.x + column * cell.w, y: cell.y + row * cell.h, ..*cell }, false)
                };
                let clockwise = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
                let pattern =
                    clockwise.into_iter().fold(0, |bits, outer| bits << 1 | usize::from(sum(outer) >= sum((1, 1))));
                patterns[pattern >> 5] >> (pattern & 31) & 1 == 1
            }
        }
    }

    pub fn normaliser(&self, model: &Model) -> f32 {
        normaliser(self.spread(model.inner()))
    }

    pub fn leaf(&self, tree: &[Node], normaliser: f32) -> f32 {
        let mut node = &tree[0];
        loop {
            match node.branches[usize::from(!self.goes_left(&node.test, normaliser))] {
                Branch::Leaf(value) => return value,
                Branch::Node(next) => node = &tree[next],
            }
        }
    }

    /// `least_spread` is that of the model's inner window.
    pub fn classify(&self, model: &Model, least_spread: u64) -> Verdict {
        if !model.is_lbp() && self.spread(model.inner()) < least_spread {
            return Verdict::Flat;
        }
        let normaliser = self.normaliser(model);
        for (index, stage) in model.stages.iter().enumerate() {
            let total: f64 = stage.trees.iter().map(|tree| f64::from(self.leaf(tree, normaliser))).sum();
            if total < f64::from(stage.threshold) {
                return Verdict::Failed { stage: index, margin: total - f64::from(stage.threshold) };
            }
        }
        Verdict::Passed
    }
}

/// The model that a level is scanned with.
pub fn model_for<'a>(model: &'a Model, search: &Search, level: &Level) -> std::borrow::Cow<'a, Model> {
    match search.classic_step {
        Some(_) => std::borrow::Cow::Owned(model.scaled(level.scale, level.reported)),
        None => std::borrow::Cow::Borrowed(model),
    }
}

/// The raw windows.
pub fn scan(gray: &Image, model: &Model, search: &Search) -> Vec<Rect> {
    let mut found = Vec::new();
    for level in search.levels(gray.layout.size, model.window) {
        let model = model_for(model, search, &level);
        let tables = Integrals::new(gray, level.size, level.size.into());
        let least = least_spread(model.inner());
        for row in 0..level.grid.height {
            let mut column = 0;
            while column < level.grid.width {
                match tables.window(column * level.step, row * level.step).classify(&model, least) {
                    Verdict::Passed => found.push(level.rect(column, row)),
                    // OpenCV skips the window after one that fails the first stage.
                    Verdict::Failed { stage: 0, .. } if search.classic_step.is_none() => column += 1,
                    _ => {}
                }
                column += 1;
            }
        }
    }
    found
}
