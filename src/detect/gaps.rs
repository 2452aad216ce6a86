//! The frames in which something that should be hidden may be uncovered.

use std::ops::RangeInclusive;

use crate::stage::{Findings, TrackEvent};

const SENTENCES: [(TrackEvent, &str); 3] = [
    (
        TrackEvent::Appeared,
        "a face was not followed back to an edge, a cut or the start, so it may be uncovered before frame",
    ),
    (TrackEvent::Lost, "a face is lost inside the picture, so it may be uncovered from frame"),
    (
        TrackEvent::Doubted,
        "something like a face was too doubtful to be covered (a brief profile, or a pattern on a body), in frame",
    ),
];

#[derive(Default)]
struct FrameRanges(Vec<RangeInclusive<u64>>);

impl FrameRanges {
    fn add(&mut self, index: u64) {
        match self.0.last_mut() {
            Some(last) if last.end() + 1 == index => *last = *last.start()..=index,
            _ => self.0.push(index..=index),
        }
    }

    /// The ranges as text, or `None` if there are no frames.
    fn spell(&self) -> Option<String> {
        let one = |range: &RangeInclusive<u64>| {
            if range.start() == range.end() {
                range.start().to_string()
            } else {
                format!("{}-{}", range.start(), range.end())
            }
        };
        (!self.0.is_empty()).then(|| self.0.iter().map(one).collect::<Vec<_>>().join(", "))
    }
}

#[derive(Default)]
pub struct Gaps {
    frames: u64,
    /// The frames in which nothing is hidden.
    empty: FrameRanges,
    /// The frames of each event in [`SENTENCES`].
    events: [FrameRanges; 3],
}

impl Gaps {
    /// Takes the findings of each stage that hides.
    pub fn add(&mut self, index: u64, stages: &[&Findings]) {
        if stages.iter().all(|findings| findings.objects.is_empty()) {
            self.empty.add(index);
        }
        for ((event, _), frames) in SENTENCES.into_iter().zip(&mut self.events) {
            // The output has no frame before its first.
            let matters = self.frames > 0 || event != TrackEvent::Appeared;
            if matters && stages.iter().any(|findings| findings.objects_with(event).next().is_some()) {
                frames.add(index);
            }
        }
        self.frames += 1;
    }

    /// A sentence for each kind of gap that there is.
    pub fn report(&self) -> Vec<String> {
        let count: u64 = self.empty.0.iter().map(|range| range.end() - range.start() + 1).sum();
        let empty = self.empty.spell().map(|frames| {
            format!("nothing is hidden in {count} of {} frames, so a face may be uncovered in: {frames}", self.frames)
        });
        let events = SENTENCES.iter().zip(&self.events);
        empty
            .into_iter()
            .chain(events.filter_map(|((_, words), frames)| Some(format!("{words}: {}", frames.spell()?))))
            .collect()
    }
}
