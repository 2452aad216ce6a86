//! Groups raw windows into objects as OpenCV does, in roughly linear time.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::media::{Rect, Size};
use crate::stage::Object;
use crate::stage::Score::Count;

const TOLERANCE: f64 = 0.2;

/// Disjoint sets.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    fn join(&mut self, a: usize, b: usize) {
        let a = self.root(a);
        let b = self.root(b);
        self.0[a.max(b)] = a.min(b);
    }
}

/// Windows of one size and one y, from left to right.
#[derive(Clone, Copy)]
struct Row<'a> {
    /// The index of the row's first window among all windows.
    first: usize,
    windows: &'a [Rect],
}

/// How far across and down a window like `b` may lie from one like `a`, for all four edges to be near.
fn offsets(a: Rect, b: Rect) -> [RangeInclusive<i32>; 2] {
    let near = (TOLERANCE * f64::from(a.w.min(b.w) + a.h.min(b.h)) * 0.5) as i32;
    [a.w - b.w, a.h - b.h].map(|excess| -near + excess.max(0)..=near + excess.min(0))
}

fn join_rows(groups: &mut Groups, a: Row, b: Row, across: &RangeInclusive<i32>) {
    // The partners of each window are a run of `b`, which only moves right. Those before `end` are joined already.
    let mut start = 0;
    let mut end = 0;
    for (index, window) in a.windows.iter().enumerate() {
        start += b.windows[start..].iter().take_while(|other| other.x < window.x + across.start()).count();
        let newest = end.max(start + 1);
        end = end.max(start);
        end += b.windows[end..].iter().take_while(|other| other.x <= window.x + across.end()).count();
        for partner in (start..end).take(1).chain(newest..end) {
            groups.join(a.first + index, b.first + partner);
        }
    }
}

/// The connected sets of similar windows, each as its mean.
fn merge(windows: &mut [Rect]) -> Vec<Object> {
    windows.sort_unstable_by_key(|rect| (rect.w, rect.h, rect.y, rect.x));
    let mut rows: Vec<Row> = Vec::new();
    for row in windows.chunk_by(|a, b| (a.w, a.h, a.y) == (b.w, b.h, b.y)) {
        rows.push(Row { first: rows.last().map_or(0, |last| last.first + last.windows.len()), windows: row });
    }
    let sizes: Vec<&[Row]> =
        rows.chunk_by(|a, b| (a.windows[0].w, a.windows[0].h) == (b.windows[0].w, b.windows[0].h)).collect();

    let mut groups = Groups((0..windows.len()).collect());
    for (size_index, small) in sizes.iter().enumerate() {
        for large in &sizes[size_index..] {
            let [across, down] = offsets(small[0].windows[0], large[0].windows[0]);
            for &row in small.iter().filter(|_| !across.is_empty()) {
                let y = row.windows[0].y;
                let top = large.partition_point(|other| other.windows[0].y < y + down.start());
                for &other in large[top..].iter().take_while(|other| other.windows[0].y <= y + down.end()) {
                    join_rows(&mut groups, row, other, &across);
                }
            }
        }
    }

    let mut totals: BTreeMap<usize, [i64; 5]> = BTreeMap::new();
    for (index, rect) in windows.iter().enumerate() {
        let total = totals.entry(groups.root(index)).or_default();
        for (total, value) in total.iter_mut().zip([rect.x, rect.y, rect.w, rect.h, 1]) {
            *total += i64::from(value);
        }
    }
    let mean = |[x, y, w, h, count]: [i64; 5]| {
        // OpenCV multiplies by a rounded reciprocal, which is not always the same as dividing.
        let [x, y, w, h] = [x, y, w, h].map(|total| (total as f32 * (1.0 / count as f32)).round_ties_even() as i32);
        Object::new(Rect { x, y, w, h }, Count(count as u32))
    };
    totals.into_values().map(mean).collect()
}

/// Drops each object that lies inside a stronger one.
fn drop_enclosed(mut objects: Vec<Object>) -> Vec<Object> {
    objects.sort_unstable();
    let mut enclosed = vec![false; objects.len()];
    for (index, outer) in objects.iter().enumerate() {
        let Rect { x, y, w, h } = outer.rect;
        let [dx, dy] = [w, h].map(|side| (TOLERANCE * f64::from(side)).round_ties_even() as i32);
        let first = objects.partition_point(|inner| inner.rect.x < x - dx);
        for (other, &Object { rect, score, .. }) in
            objects.iter().enumerate().skip(first).take_while(|(_, inner)| inner.rect.x <= x + w + dx)
        {
            let inside = rect.y >= y - dy && rect.x + rect.w <= x + w + dx && rect.y + rect.h <= y + h + dy;
            enclosed[other] |= other != index && inside && (score < Count(3) || outer.score > score.max(Count(3)));
        }
    }
    objects.into_iter().zip(enclosed).filter_map(|(object, enclosed)| (!enclosed).then_some(object)).collect()
}

/// Groups windows into objects, sorted and clipped to the `frame`. With no `neighbours`, every window is an object.
pub fn group(mut windows: Vec<Rect>, neighbours: u32, frame: Size) -> Vec<Object> {
    let mut objects = match neighbours {
        0 => windows.into_iter().map(|rect| Object::new(rect, Count(1))).collect(),
        _ => drop_enclosed(merge(&mut windows).into_iter().filter(|object| object.score > Count(neighbours)).collect()),
    };
    objects.retain_mut(|Object { rect, .. }| {
        rect.w = rect.w.min(frame.width as i32 - rect.x);
        rect.h = rect.h.min(frame.height as i32 - rect.y);
        rect.w > 0 && rect.h > 0
    });
    objects.sort_unstable();
    objects
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// The sizes of the groups, found by comparing every pair.
    fn sizes_by_definition(windows: &[Rect]) -> Vec<u32> {
        let mut groups = Groups((0..windows.len()).collect());
        for (i, a) in windows.iter().enumerate() {
            for (j, b) in windows.iter().enumerate() {
                let near = TOLERANCE * f64::from(a.w.min(b.w) + a.h.min(b.h)) * 0.5;
                let edges = [a.x - b.x, a.y - b.y, a.x + a.w - b.x - b.w, a.y + a.h - b.y - b.h];
                if edges.iter().all(|apart| f64::from(apart.abs()) <= near) {
                    groups.join(i, j);
                }
            }
        }
        let mut sizes = vec![0; windows.len()];
        for index in 0..windows.len() {
            sizes[groups.root(index)] += 1;
        }
        sizes.retain(|size| *size > 0);
        sizes.sort_unstable();
        sizes
    }

    proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn sweeping_rows_finds_the_same_groups_as_comparing_pairs(specs in prop::collection::vec((0..120, 0..6, 0..5), 0..80)) {
            let mut windows: Vec<Rect> = specs.iter().map(|&(x, y, size)| Rect { x, y: 3 * y, w: 20 + 4 * size, h: 15 + 3 * size }).collect();
            let mut sizes: Vec<u32> = merge(&mut windows).iter().map(|object| object.score.value() as u32).collect();
            sizes.sort_unstable();
            prop_assert_eq!(sizes, sizes_by_definition(&windows));
        }
    }

    #[test]
    fn a_hundred_thousand_windows_make_one_group() {
        let windows = Size::new(400, 250)
            .positions()
            .map(|(x, y)| Rect { x: 2 * x as i32, y: 2 * y as i32, w: 24, h: 24 })
            .collect();
        assert_eq!(
            group(windows, 3, Size::new(900, 600)),
            [Object::new(Rect { x: 399, y: 249, w: 24, h: 24 }, Count(100_000))]
        );
    }
}
