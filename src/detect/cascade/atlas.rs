//! Packs the pyramid's levels into one image, and lists the tiles that work-groups process.
//!
//! One integral image then serves all levels: a rectangle's sum does not depend on what lies beside it.

use bytemuck::{Pod, Zeroable};

use super::model::{Model, least_spread};
use super::plan::{Level, Search, resampling};
use crate::compute::{Buffer, Queue};
use crate::error::{Error, Result};
use crate::media::{Rect, Size};

/// The pixels that one work-group resamples.
pub const PIXEL_TILE: Size = Size::new(64, 16);
/// Kernels index pixels and windows with 32-bit integers.
const MAX_INDEX: usize = 1 << 30;

/// Mirrors `Level` of `cascade_level.h`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct DeviceLevel {
    least_spread: u64,
    inner: [i32; 2],
    corner: [i32; 2],
    size: [i32; 2],
    grid: [i32; 2],
    centre: [f32; 2],
    stride: f32,
    step: i32,
    first_window: i32,
    first_node: i32,
    first_tap: i32,
    unused: i32,
}

pub struct Atlas {
    /// The size of the frame region that this was planned for.
    pub region: Size,
    pub size: Size,
    pub levels: Vec<Level>,
    /// The index of each level's first window, followed by the total number of windows.
    first_windows: Vec<usize>,
    pub device_levels: Buffer,
    pub taps: Buffer,
    pub pixel_tiles: Tiles,
    pub window_tiles: Tiles,
}

/// For each work-group: its level, and its first column and row there.
pub struct Tiles {
    pub buffer: Buffer,
    pub count: usize,
}

impl Tiles {
    fn new(queue: &Queue, areas: impl Iterator<Item = Size>, tile: Size) -> Result<Self> {
        let of_level = |(level, area): (usize, Size)| {
            let grid = Size::new(area.width.div_ceil(tile.width), area.height.div_ceil(tile.height));
            grid.positions().map(move |(x, y)| [level, x * tile.width, y * tile.height, 0].map(|number| number as i32))
        };
        let mut tiles: Vec<[i32; 4]> = areas.enumerate().flat_map(of_level).collect();
        // Coarse levels have the most objects for each tile, and slow tiles should start first.
        tiles.reverse();
        Ok(Self { buffer: queue.upload(&tiles)?, count: tiles.len() })
    }
}

/// First-fit shelf packing. Row 0 and column 0 stay empty, as the integral image's zero border.
fn shelve(pictures: impl Iterator<Item = Size>, pitch: usize) -> (Vec<[usize; 2]>, usize) {
    let mut free: Vec<[usize; 2]> = Vec::new();
    let mut height = 1;
    let pack = |picture: Size| {
        let shelf = free.iter().position(|[x, _]| x + picture.width <= pitch).unwrap_or_else(|| {
            free.push([1, height]);
            height += picture.height;
            free.len() - 1
        });
        let corner = free[shelf];
        free[shelf][0] += picture.width;
        corner
    };
    (pictures.map(pack).collect(), height)
}

impl Atlas {
    pub fn new(queue: &Queue, model: &Model, search: &Search, region: Size, pitch: usize, tile: Size) -> Result<Self> {
        let levels = search.levels(region, model.window);
        let classic = search.classic_step.is_some();
        // The classic detector scans one picture at every scale.
        let pictures = || levels.iter().take(if classic { 1 } else { usize::MAX }).map(|level| level.size);
        let (corners, height) = shelve(pictures(), pitch);

        let mut first_windows = vec![0];
        let mut taps = Vec::new();
        let mut device_levels = Vec::new();
        let node_count = model.nodes().count();
        for (index, level) in levels.iter().enumerate() {
            let inner =
                Model { window: if classic { level.reported } else { model.window }, stages: Vec::new() }.inner();
            let pair = |size: Size| [size.width as i32, size.height as i32];
            device_levels.push(DeviceLevel {
                least_spread: least_spread(inner),
                inner: [inner.w, inner.h],
                corner: corners[index.min(corners.len() - 1)].map(|coordinate| coordinate as i32),
                size: pair(level.size),
                grid: pair(level.grid),
                centre: pair(level.reported).map(|side| side as f32 / 2.0),
                stride: level.step as f32 * level.zoom,
                step: level.step as i32,
                first_window: first_windows[index] as i32,
                first_node: if classic { (index * node_count) as i32 } else { 0 },
                first_tap: taps.len() as i32,
                unused: 0,
            });
            first_windows.push(first_windows[index] + level.grid.area());
            for (from, to) in [(region.width, level.size.width), (region.height, level.size.height)] {
                taps.extend(
                    (0..to)
                        .map(|pixel| resampling(from, to, pixel))
                        .map(|(first, weight)| (first as u32) << 9 | weight),
                );
            }
        }
        if (pitch * height).max(first_windows[levels.len()]) > MAX_INDEX {
            return Err(Error::usage(format!(
                "the pyramid of a {region} frame is too large at this `scale`; raise `scale` or `min`"
            )));
        }
        Ok(Self {
            region,
            size: Size::new(pitch, height),
            first_windows,
            device_levels: queue.upload(&device_levels)?,
            taps: queue.upload(&taps)?,
            pixel_tiles: Tiles::new(queue, pictures(), PIXEL_TILE)?,
            window_tiles: Tiles::new(queue, levels.iter().map(|level| level.grid), tile)?,
            levels,
        })
    }

    pub fn window_count(&self) -> usize {
        self.first_windows[self.levels.len()]
    }

    /// The rectangle of the window with this index, counted over all levels.
    pub fn window(&self, window_index: usize) -> Rect {
        let index = self.first_windows.partition_point(|&first| first <= window_index) - 1;
        let level = &self.levels[index];
        let window_index = window_index - self.first_windows[index];
        level.rect(window_index % level.grid.width, window_index / level.grid.width)
    }
}
