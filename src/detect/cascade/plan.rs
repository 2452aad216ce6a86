//! Which windows are scanned. Every rounding matches OpenCV's; changing one changes the detections.

use crate::media::{Rect, Size};

/// The classic detector's sums of squares overflow in windows that are larger.
const LARGEST_CLASSIC_AREA: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    /// The ratio of one scale to the next.
    pub factor: f64,
    /// Bounds on both sides of a box. A `max` of 0 means no limit.
    pub min: usize,
    pub max: usize,
    /// The classic detector's distance between windows, in pixels of the smallest window.
    pub classic_step: Option<f64>,
}

/// One scale's picture and its grid of windows.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub scale: f32,
    /// The size of the picture that is scanned.
    pub size: Size,
    /// A window's size in the frame.
    pub reported: Size,
    /// Frame pixels for each pixel of the scanned picture.
    pub zoom: f32,
    pub step: usize,
    /// The number of windows across and down.
    pub grid: Size,
}

impl Level {
    /// The window at a grid position, in the frame's pixels. It may overhang the frame.
    pub fn rect(&self, column: usize, row: usize) -> Rect {
        let to_frame = |index: usize| ((index * self.step) as f32 * self.zoom).round_ties_even() as i32;
        Rect { x: to_frame(column), y: to_frame(row), w: self.reported.width as i32, h: self.reported.height as i32 }
    }
}

fn map_sides(size: Size, change: impl Fn(f32) -> f32) -> Size {
    let side = |side: usize| change(side as f32).round_ties_even() as usize;
    Size::new(side(size.width), side(size.height))
}

impl Search {
    fn scales(&self, frame: Size, window: Size) -> Vec<f32> {
        let fits = |factor: &f64| {
            let side = |side: usize| (side as f64 * factor).round_ties_even() as usize;
            side(window.width) <= frame.width && side(window.height) <= frame.height
        };
        let all: Vec<f32> = std::iter::successors(Some(1.0), |factor| Some(factor * self.factor))
            .take_while(fits)
            .map(|factor| factor as f32)
            .collect();
        let reported = |scale: f32| map_sides(window, |side| side * scale);
        let most = if self.max == 0 { frame } else { Size::new(self.max, self.max) };
        let allowed = |size: Size| {
            (self.min..=most.width).contains(&size.width) && (self.min..=most.height).contains(&size.height)
        };
        let kept: Vec<f32> = all.iter().copied().filter(|&scale| allowed(reported(scale))).collect();
        // With nothing allowed, OpenCV falls back on the one scale nearest to the smallest size.
        let distance = |size: Size| size.width.abs_diff(self.min).pow(2) + size.height.abs_diff(self.min).pow(2);
        if kept.is_empty() {
            all.into_iter().min_by_key(|&scale| distance(reported(scale))).into_iter().collect()
        } else {
            kept
        }
    }

    /// The levels to scan, smallest windows first.
    pub fn levels(&self, frame: Size, window: Size) -> Vec<Level> {
        let origins = |picture: Size, window: Size| {
            Size::new(
                (picture.width + 1).saturating_sub(window.width),
                (picture.height + 1).saturating_sub(window.height),
            )
        };
        let mut stripes = None;
        let level = |scale: f32| {
            let reported = map_sides(window, |side| side * scale);
            if let Some(step) = self.classic_step {
                let step = (step * f64::from(scale)).round().max(1.0) as usize;
                let origins = origins(frame, reported);
                let grid = Size::new(origins.width.div_ceil(step), origins.height.div_ceil(step));
                return (reported.area() < LARGEST_CLASSIC_AREA).then_some(Level {
                    scale,
                    size: frame,
                    reported,
                    zoom: 1.0,
                    step,
                    grid,
                });
            }
            let size = map_sides(frame, |side| side / scale);
            let step = if scale < 2.0 { 2 } else { 1 };
            let origins = origins(size, window);
            // OpenCV divides the rows among its threads in stripes, and the last row can fall outside them.
            let stripes = *stripes.get_or_insert(origins.width.div_ceil(32).max(1));
            let rows = origins.height.min(stripes * step * (origins.height / step).div_ceil(stripes).max(1));
            Some(Level {
                scale,
                size,
                reported,
                zoom: scale,
                step,
                grid: Size::new(origins.width.div_ceil(step), rows.div_ceil(step)),
            })
        };
        self.scales(frame, window).into_iter().filter_map(level).filter(|level| level.grid.area() > 0).collect()
    }
}

/// For one pixel of an axis resampled from `from` to `to`: the first of two source pixels, and the second's weight out of 256.
pub fn resampling(from: usize, to: usize, pixel: usize) -> (usize, u32) {
    let position = (1.0 / (to as f64 / from as f64)) * (pixel as f64 + 0.5) - 0.5;
    match position.floor() {
        ..0.0 => (0, 0),
        first if first as usize >= from - 1 => (from - 1, 0),
        first => (first as usize, ((position - first) * 256.0).round_ties_even() as u32),
    }
}
