//! Lays the costs of a launch's work-items over the picture.

use super::{CostMap, CostUnit};
use crate::compute::NdRange;
use crate::media::Size;

const LONGEST_SIDE: usize = 512;

/// `costs` has one for each work-item. The map is stretched over the picture, so those beyond its edge are left out.
pub fn map(unit: CostUnit, costs: &[u32], range: NdRange, picture: Size) -> CostMap {
    let [across, down, _] = range.global();
    let cropped = |items: usize, pixels: usize, group: usize| {
        if (pixels..pixels + group).contains(&items) { pixels } else { items }
    };
    let (pitch, grid) = match range.dimensions() {
        1 if across >= picture.area() => {
            let pitch = across / picture.area() * picture.width;
            (pitch, Size::new(pitch, picture.height))
        }
        1 if cropped(across, picture.height, range.group()[0]) == picture.height => (1, Size::new(1, picture.height)),
        _ => (
            across,
            Size::new(
                cropped(across, picture.width, range.group()[0]),
                cropped(down, picture.height, range.group()[1]),
            ),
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

/// Returns the work-items of each group that did not run the costs of the last group before it that did.
pub fn spread(costs: &mut [u32], range: NdRange, group_stride: usize) {
    let ([width, height, _], group) = (range.global(), range.group());
    let [across, down] = [width / group[0], height / group[1]];
    let first_item = |index: usize| {
        (index / across / down * group[2] * height + index / across % down * group[1]) * width
            + index % across * group[0]
    };
    for index in (0..range.groups()).filter(|index| index % group_stride != 0) {
        let [from, to] = [first_item(index - index % group_stride), first_item(index)];
        for row in 0..group[1] * group[2] {
            let offset = (row / group[1] * height + row % group[1]) * width;
            costs.copy_within(from + offset..from + offset + group[0], to + offset);
        }
    }
}
