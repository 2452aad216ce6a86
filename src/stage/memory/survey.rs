//! The extremes and the range of a view's values, over all of its slices.

use bytemuck::{Pod, Zeroable};

use super::device::{Samples, kernel};
use super::levels::{NARROWEST_RANGE, fitted_range};
use super::{DeviceView, MemoryView};
use crate::compute::Queue;
use crate::error::Result;
use crate::random::Random;

const MOST_GROUPS: usize = 512;
const FEWEST_ELEMENTS_FOR_A_GROUP: usize = 256;
/// The fitted range comes from this many values, and from the extremes.
const SAMPLED_VALUES: usize = 1 << 13;
const NOWHERE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extreme {
    pub position: [usize; 3],
    pub value: f64,
}

/// Of equal values, each extreme is the first in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Survey {
    /// Of the finite values, without alpha.
    pub smallest: Option<Extreme>,
    pub largest: Option<Extreme>,
    pub first_nan: Option<Extreme>,
    pub first_infinity: Option<Extreme>,
    pub nans: u64,
    pub infinities: u64,
    /// The range without outliers. Never empty.
    pub fitted: [f64; 2],
    /// The floats are denormal, as small integers are when they are read as floats.
    pub looks_like_integers: bool,
}

/// Picks one of a survey's extremes.
pub type ExtremeChoice = fn(&Survey) -> Option<Extreme>;

/// The mirror of `Extremes` in `memory.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct GroupResult {
    low_key: u64,
    low_at: u64,
    high_key: u64,
    high_at: u64,
    first_nan: u64,
    nans: u64,
    first_infinity: u64,
    infinities: u64,
}

/// The elements that a view shows: `count` of them from its first on, with `gap` skipped after each `row`.
struct Covered {
    count: usize,
    row: usize,
    gap: usize,
}

impl Covered {
    fn of(view: &MemoryView) -> Self {
        let [width, height, depth] = view.extent;
        let gap = if depth == 1 { view.steps[1] - width } else { 0 };
        Self { count: (width * height * depth).min(view.count), row: width, gap }
    }
}

impl Survey {
    pub(super) fn of(queue: &Queue, memory: &DeviceView) -> Result<Self> {
        let view = &memory.view;
        let Covered { count, row, gap } = Covered::of(view);
        let groups = count.div_ceil(FEWEST_ELEMENTS_FOR_A_GROUP).min(MOST_GROUPS);
        let results = queue.buffer(groups * size_of::<GroupResult>())?;
        let (first, rows) = (view.first as u64, [row as u64, gap as u64]);
        queue.run_groups(
            &kernel(queue, "find_extremes")?,
            [groups, 1],
            &[&memory.buffer, &Samples::of(view), &first, &rows, &(count as u64), &results],
        )?;
        let groups: Vec<GroupResult> = queue.read(&results, 0..groups)?;
        let least = |key: fn(&GroupResult) -> (u64, u64)| {
            groups.iter().map(key).filter(|(_, at)| *at != NOWHERE).min().map(|(_, at)| at as usize)
        };
        let found = [
            least(|group| (group.low_key, group.low_at)),
            least(|group| (!group.high_key, group.high_at)),
            least(|group| (0, group.first_nan)),
            least(|group| (0, group.first_infinity)),
        ];

        // One element of each stretch, at random, since even steps could meet only one column or slice.
        let (columns, scalar) = (view.shown_columns(), view.scalar());
        let stretch = count.div_ceil(SAMPLED_VALUES / columns.len());
        let mut random = Random::new(1);
        let sampled = (0..count).step_by(stretch).map(|start| {
            let index = (start + (random.unit() * stretch as f64) as usize).min(count - 1);
            view.first + index + index / row * gap
        });
        let elements: Vec<usize> = found.iter().map(|at| at.unwrap_or(0) / 4).chain(sampled).collect();
        let values: Vec<f64> = memory.gather(queue, &elements, columns)?.iter().map(|at| scalar.decode(at)).collect();
        let [smallest, largest, first_nan, first_infinity] = [0, 1, 2, 3].map(|index| {
            let at = found[index]?;
            Some(Extreme { position: view.position_of(at / 4)?, value: values[index * columns.len() + at % 4] })
        });
        let colours = values.chunks(columns.len()).skip(found.len()).flat_map(|lanes| lanes.iter().take(3));
        let whole = smallest.zip(largest).map(|(smallest, largest)| [smallest.value, largest.value]);
        let fitted = fitted_range(colours.copied().collect(), whole);
        let is_denormal = fitted.iter().all(|end| end.abs() < f32::MIN_POSITIVE.into());
        Ok(Self {
            smallest,
            largest,
            first_nan,
            first_infinity,
            nans: groups.iter().map(|group| group.nans).sum(),
            infinities: groups.iter().map(|group| group.infinities).sum(),
            fitted: [fitted[0], fitted[1].max(fitted[0] + NARROWEST_RANGE)],
            looks_like_integers: scalar.float && scalar.bytes == 4 && is_denormal,
        })
    }
}
