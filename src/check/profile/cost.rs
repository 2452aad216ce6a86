//! Lays the costs of a launch's work-items over the picture.

use super::{CostMap, CostUnit};
use crate::compute::NdRange;
use crate::media::Size;

const LONGEST_SIDE: usize = 512;

/// `costs` has one for each work-item. The map is stretched over the frame, so those beyond its edge are left out.
pub fn map(unit: CostUnit, costs: &[u32], range: NdRange, frame: Size) -> CostMap {
    let [across, down, _] = range.global();
    let cropped = |items: usize, pixels: usize, group: usize| {
        if (pixels..pixels + group).contains(&items) { pixels } else { items }
    };
    let (pitch, grid) = match range.dimensions() {
        1 if across >= frame.area() => {
            let pitch = across / frame.area() * frame.width;
            (pitch, Size::new(pitch, frame.height))
        }
        1 if cropped(across, frame.height, range.group()[0]) == frame.height => (1, Size::new(1, frame.height)),
        _ => (
            across,
            Size::new(cropped(across, frame.width, range.group()[0]), cropped(down, frame.height, range.group()[1])),
        ),
    };
    let block = grid.width.max(grid.height).div_ceil(LONGEST_SIDE);
    let size = [grid.width.div_ceil(block), grid.height.div_ceil(block)];
    let mut sums = vec![(0.0, 0.0); size[0] * size[1]];
    for (x, y) in grid.positions() {
        let (sum, count) = &mut sums[y / block * size[0] + x / block];
        *sum += costs[y * pitch + x] as f32;
        *count += 1.0;
    }
    CostMap {
        unit,
        size,
        values: sums.into_iter().map(|(sum, count)| sum / count).collect(),
        mean: costs.iter().map(|cost| f64::from(*cost)).sum::<f64>() / costs.len() as f64,
        most: costs.iter().copied().max().unwrap_or(0),
    }
}
