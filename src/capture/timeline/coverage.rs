//! Stretches of time, as ranges that are in order and do not touch.

use std::ops::Range;

pub type Stretches = Vec<Range<u64>>;

/// The time in which at least one of the `ranges` is under way.
pub fn covered(ranges: impl Iterator<Item = Range<u64>>) -> Stretches {
    let mut ranges: Stretches = ranges.collect();
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let touches = next.start <= last.end;
        last.end = if touches { last.end.max(next.end) } else { last.end };
        touches
    });
    ranges
}

pub fn without(stretches: &[Range<u64>], removed: &[Range<u64>]) -> Stretches {
    let (mut rest, mut first) = (Vec::new(), 0);
    for stretch in stretches {
        first += removed[first..].iter().take_while(|cut| cut.end <= stretch.start).count();
        let mut start = stretch.start;
        for cut in removed[first..].iter().take_while(|cut| cut.start < stretch.end) {
            rest.push(start..cut.start);
            start = cut.end;
        }
        rest.push(start..stretch.end);
    }
    rest.retain(|range| !range.is_empty());
    rest
}

pub fn length(stretches: &[Range<u64>]) -> u64 {
    stretches.iter().map(|range| range.end - range.start).sum()
}
