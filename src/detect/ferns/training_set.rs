//! The positive and negative examples of an object. The ferns are trained from these, so
//! their number, depth and kind can change without anything being forgotten.

use std::fmt;

use super::pyramid::{CONTEXT, WINDOW};
use crate::media::{Channels, Image, Layout, Rect, Sample, Size};

const VERSION: &str = "1";
pub const MOST_POSITIVES: usize = 24;
pub const MOST_NEGATIVES: usize = 192;

/// A square of grey pixels: [`WINDOW`] a side, or [`CONTEXT`] for an example of the object.
pub type Patch = Vec<u8>;

#[derive(Clone, Debug, PartialEq)]
pub struct TrainingSet {
    /// The box that the user chose.
    pub origin: Rect,
    /// The examples of the object. The first is from the user's box.
    pub positives: Vec<Patch>,
    pub negatives: Vec<Patch>,
}

/// Writes the form that presets hold: a version, the box, and each patch in hexadecimal.
impl fmt::Display for TrainingSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Rect { x, y, w, h } = self.origin;
        write!(f, "{VERSION} {x} {y} {w} {h}")?;
        for patch in self.positives.iter().chain(&self.negatives) {
            f.write_str("\n")?;
            patch.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        }
        Ok(())
    }
}

impl TrainingSet {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        words.next().filter(|version| *version == VERSION)?;
        let mut number = || words.next()?.parse::<u16>().ok().map(i32::from);
        let origin = Rect { x: number()?, y: number()?, w: number()?, h: number()? };
        let patch = |word: &str| {
            (0..word.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(word.get(at..at + 2)?, 16).ok())
                .collect::<Option<Patch>>()
        };
        let (positives, negatives): (Vec<_>, Vec<_>) = words
            .map(patch)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .partition(|patch| patch.len() == CONTEXT * CONTEXT);
        let is_valid = (1..=MOST_POSITIVES).contains(&positives.len())
            && negatives.len() <= MOST_NEGATIVES
            && negatives.iter().all(|patch| patch.len() == WINDOW * WINDOW);
        is_valid.then_some(Self { origin, positives, negatives })
    }

    /// A picture with the examples of the object in the upper rows, and the negative examples below.
    pub fn mosaic(&self) -> Image {
        let cell = WINDOW + 2;
        let across = 16;
        let first_negative = self.positives.len().next_multiple_of(across) + across;
        let size = Size::new(across * cell, (first_negative + self.negatives.len()).div_ceil(across) * cell);
        Image::from_fn(Layout::new(size, Channels::Gray, Sample::U8), |x, y, _| {
            let index = y / cell * across + x / cell;
            let x = x % cell;
            let y = y % cell;
            let margin = (CONTEXT - WINDOW) / 2;
            let positive = self.positives.get(index).map(|patch| patch[(y + margin) * CONTEXT + x + margin]);
            let negative = || self.negatives.get(index.checked_sub(first_negative)?)?.get(y * WINDOW + x).copied();
            positive.or_else(negative).filter(|_| x < WINDOW && y < WINDOW).map_or(0.0, f64::from)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    fn sample() -> TrainingSet {
        TrainingSet {
            origin: Rect { x: 1, y: 2, w: 30, h: 40 },
            positives: vec![vec![0xa7; CONTEXT * CONTEXT]],
            negatives: vec![vec![9; WINDOW * WINDOW]],
        }
    }

    #[test]
    fn the_first_format_is_read() {
        assert_eq!(
            TrainingSet::parse(&format!("1 1 2 30 40\n{}\n{}", "a7".repeat(44 * 44), "09".repeat(24 * 24))),
            Some(sample())
        );
    }

    proptest::proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn damaged_text_that_parses_round_trips(bytes in damaged(sample().to_string().as_bytes())) {
            if let Some(training_set) = TrainingSet::parse(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(TrainingSet::parse(&training_set.to_string()), Some(training_set));
            }
        }
    }
}
