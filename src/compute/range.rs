//! The work-items of one launch.

use serde::{Deserialize, Serialize};

/// The most work-items in a group whose size nobody has chosen.
pub(super) const USUAL_GROUP_ITEMS: usize = 256;

/// How large a work-group can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupLimit {
    pub items: usize,
    /// Along each axis.
    pub sides: [usize; 3],
}

impl GroupLimit {
    pub fn allows(&self, group: &[usize]) -> bool {
        group.iter().fold(1, |items: usize, side| items.saturating_mul(*side)) <= self.items
            && group.iter().zip(self.sides).all(|(side, most)| *side <= most)
    }

    pub fn at_most(self, items: usize) -> Self {
        Self { items: self.items.min(items), ..self }
    }

    /// The best work-group size that divides the range, so that a kernel needs no bounds check.
    pub fn dividing_group(self, range: &[usize]) -> Vec<usize> {
        let limit = self.at_most(USUAL_GROUP_ITEMS);
        let divisors = |axis: usize| {
            let side = range.get(axis).copied().unwrap_or(1);
            (1..=limit.items.min(side)).filter(move |count| side.is_multiple_of(*count))
        };
        let heights: Vec<usize> = divisors(1).collect();
        let groups = divisors(0).flat_map(|width| heights.iter().map(move |&height| [width, height]));
        // Rows of 32 give coalesced accesses; beyond that, a squarer group suits the cache.
        let merit = |&[width, height]: &[usize; 2]| (width.min(32) * (width * height).min(128), width * height, height);
        groups.filter(|group| limit.allows(group)).max_by_key(merit).unwrap_or([1, 1]).to_vec()
    }
}

/// A global size and a work-group size, in one to three dimensions. The sizes of the others are 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NdRange {
    dimensions: usize,
    global: [usize; 3],
    group: [usize; 3],
    /// The first global id.
    pub offset: [usize; 3],
    /// The driver is to choose the work-group, as it did for a captured program. `group` is for those who need one.
    pub is_group_free: bool,
}

impl NdRange {
    /// At least so many `items`, rounded up to whole work-groups. Dimensions beyond the third are ignored.
    pub fn covering(items: &[usize], group: &[usize]) -> Self {
        let dimensions = items.len().clamp(1, 3);
        let size = |sizes: &[usize], axis: usize| sizes.get(axis).copied().filter(|_| axis < dimensions).unwrap_or(1);
        let group = [0, 1, 2].map(|axis| size(group, axis).max(1));
        Self {
            dimensions,
            global: [0, 1, 2].map(|axis| size(items, axis).next_multiple_of(group[axis])),
            group,
            offset: [0; 3],
            is_group_free: false,
        }
    }

    pub fn with_fixed_group(self) -> Self {
        Self { is_group_free: false, ..self }
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    pub fn global(&self) -> [usize; 3] {
        self.global
    }

    pub fn items(&self) -> usize {
        self.global.iter().product()
    }

    pub fn groups(&self) -> usize {
        self.items() / self.group_items()
    }

    pub fn group_items(&self) -> usize {
        self.group.iter().product()
    }

    pub fn group(&self) -> [usize; 3] {
        self.group
    }
}
