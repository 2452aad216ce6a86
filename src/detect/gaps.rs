//! The frames in which something that is to be hidden may be bare.

use std::ops::RangeInclusive;

use crate::media::{Rect, Size};
use crate::stage::Object;

/// A box that was detected in fewer frames is probably a false alarm, and is not missed when it goes.
const LEAST_DETECTIONS: u32 = 3;
/// Each box is compared with each of the frame before.
const MOST_BOXES: usize = 1000;

#[derive(Default)]
pub struct Gaps {
    frames: u64,
    /// The frames in which nothing is hidden.
    empty: Vec<RangeInclusive<u64>>,
    /// The frames at which one box ends inside the picture while others go on.
    losses: Vec<RangeInclusive<u64>>,
    /// The last frame's boxes, each with how often it has been detected.
    last: Vec<(Rect, u32)>,
}

fn extend(ranges: &mut Vec<RangeInclusive<u64>>, index: u64) {
    match ranges.last_mut() {
        Some(last) if last.end() + 1 == index => *last = *last.start()..=index,
        _ => ranges.push(index..=index),
    }
}

fn spell(ranges: &[RangeInclusive<u64>]) -> String {
    let one = |range: &RangeInclusive<u64>| {
        if range.start() == range.end() {
            range.start().to_string()
        } else {
            format!("{}-{}", range.start(), range.end())
        }
    };
    ranges.iter().map(one).collect::<Vec<_>>().join(", ")
}

impl Gaps {
    pub fn add(&mut self, index: u64, frame: Size, hidden: &[Object]) {
        self.frames += 1;
        let hidden = &hidden[..hidden.len().min(MOST_BOXES)];
        let is_inside = |rect: Rect| {
            rect.x > 0 && rect.y > 0 && rect.x + rect.w < frame.width as i32 && rect.y + rect.h < frame.height as i32
        };
        let is_lost = |&(rect, detections): &(Rect, u32)| {
            detections >= LEAST_DETECTIONS
                && is_inside(rect)
                && hidden.iter().all(|object| object.rect.overlap(rect) < 0.1)
        };
        if hidden.is_empty() {
            extend(&mut self.empty, index);
        } else if self.last.iter().any(is_lost) {
            extend(&mut self.losses, index);
        }
        let counted = |object: &Object| {
            let before = self
                .last
                .iter()
                .filter(|(rect, _)| rect.overlap(object.rect) >= 0.1)
                .map(|(_, detections)| *detections)
                .max();
            (object.rect, before.unwrap_or(0) + u32::from(object.was_detected()))
        };
        self.last = hidden.iter().map(counted).collect();
    }

    /// A sentence for each kind of gap that there is.
    pub fn report(&self) -> Vec<String> {
        let count: u64 = self.empty.iter().map(|range| range.end() - range.start() + 1).sum();
        let empty = format!(
            "nothing is hidden in {count} of {} frames, so a face may be bare in: {}",
            self.frames,
            spell(&self.empty)
        );
        let losses = format!(
            "one of several boxes is lost inside the picture, so a face may be bare from frame: {}",
            spell(&self.losses)
        );
        [(count > 0).then_some(empty), (!self.losses.is_empty()).then_some(losses)].into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::Score;

    #[test]
    fn a_lost_face_is_reported_beside_one_that_stays_and_a_false_alarm_is_not() {
        let at = |x| Object::new(Rect { x, y: 10, w: 20, h: 20 }, Score::Count(5));
        let mut gaps = Gaps::default();
        let frames: [&[i32]; 9] = [&[], &[10, 50], &[10, 50, 90], &[11, 50], &[11], &[], &[], &[12], &[]];
        for (index, boxes) in (0..).zip(frames) {
            gaps.add(index, Size::new(200, 100), &boxes.iter().copied().map(at).collect::<Vec<_>>());
        }
        let report = gaps.report();
        assert!(
            report[0].contains("4 of 9") && report[0].ends_with(": 0, 5-6, 8") && report[1].ends_with(": 4"),
            "{report:?}"
        );
    }
}
