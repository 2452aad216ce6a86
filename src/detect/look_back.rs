//! Follows each confirmed object backwards, through the frames in which it was not yet held.
//!
//! The frames are read again in runs, from the last to the first, so memory does not grow with the distance.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::track::SAME_PLACE;
use super::trail::{DUPLICATE, Follower, FramePair, Hold, Trail};
use crate::compute::{Convert, Frame, Queue};
use crate::error::Result;
use crate::media::{Channels, Layout, Rect, Sample, Size};
use crate::stage::{Findings, FrameUniforms, Object, Score, TrackEvent};

/// The limit on the memory of a run's grey frames, which are on the device together.
const MOST_RUN_BYTES: usize = 256 << 20;
const MOST_RUN_FRAMES: usize = 128;

pub struct LookBack {
    hold: Hold,
    follower: Follower,
    /// The findings, by frame number.
    pub findings: BTreeMap<u64, Findings>,
    /// The frame at which each track was confirmed.
    confirmations: HashMap<Option<NonZeroU32>, u64>,
    largest_frame: usize,
    /// The objects that are being followed, as they are in frame `reached`.
    trails: Vec<(Object, Trail)>,
    reached: u64,
    /// The run's frames in grey, oldest first.
    run: Vec<(FrameUniforms, Frame)>,
}

impl LookBack {
    pub fn new(queue: &Queue, hold: Hold) -> Result<Self> {
        Ok(Self {
            hold,
            follower: Follower::new(|file, defines| queue.program(file, defines))?,
            findings: BTreeMap::new(),
            confirmations: HashMap::new(),
            largest_frame: 1,
            trails: Vec::new(),
            reached: u64::MAX,
            run: Vec::new(),
        })
    }

    /// Takes what the tracking stage found in the next frame.
    pub fn add_findings(&mut self, index: u64, size: Size, findings: Findings) {
        self.confirmations.extend(findings.objects_with(TrackEvent::Confirmed).map(|object| (object.id, index)));
        self.largest_frame = self.largest_frame.max(size.area());
        self.findings.insert(index, findings);
    }

    /// The frames that are needed next, none of them before `first`. `None` when every object has been followed.
    pub fn next_run(&self, first: u64) -> Option<RangeInclusive<u64>> {
        let confirms = |findings: &Findings| findings.objects_with(TrackEvent::Confirmed).next().is_some();
        let last = if self.trails.is_empty() {
            *self.findings.range(..=self.reached).rfind(|(_, findings)| confirms(findings))?.0
        } else {
            self.reached
        };
        let steps = (MOST_RUN_BYTES / self.largest_frame).clamp(2, MOST_RUN_FRAMES) as u64 - 1;
        (last > first).then(|| last.saturating_sub(steps).max(first)..=last)
    }

    /// Takes the stage's input for the next frame of the run.
    pub fn add_frame(&mut self, queue: &Queue, uniforms: FrameUniforms, frame: &Frame) -> Result<()> {
        let gray = Layout::new(frame.layout.size, Channels::Gray, Sample::U8);
        let to_gray = Convert::new(frame.layout, gray, |file, defines| queue.program(file, defines))?;
        self.run.push((uniforms, to_gray.run(queue, frame)?));
        Ok(())
    }

    /// Follows the objects through the frames that have been added.
    pub fn follow_run(&mut self, queue: &Queue) -> Result<()> {
        let run = std::mem::take(&mut self.run);
        for [(then, earlier), (now, later)] in run.array_windows().rev() {
            let mut findings_now = self.findings.remove(&now.index).unwrap_or_default();
            let findings = self.findings.entry(then.index).or_default();
            let confirmed = findings_now.objects_with(TrackEvent::Confirmed);
            self.trails.extend(confirmed.map(|object| (object, Trail::detected(object.rect.into(), *now))));
            let mut pair = FramePair::new(queue, &self.follower, [later, earlier]);
            for (last, trail) in std::mem::take(&mut self.trails) {
                settle(&mut findings_now, last.rect, &[TrackEvent::Appeared]);
                let Some(mut trail) = trail.follow(&mut pair)? else { continue };
                let Some(rect) = trail.position.visible(earlier.layout.size) else { continue };
                let is_here = |other: &Object| {
                    other.rect.overlap(rect) > if other.id == last.id { SAME_PLACE } else { DUPLICATE }
                };
                if self.trails.iter().any(|(other, _)| is_here(other)) {
                    continue;
                }
                let object = match findings.objects.iter().find(|other| other.was_detected() && is_here(other)) {
                    // That track is followed back from its confirmation.
                    Some(other) if self.confirmations.get(&other.id).is_some_and(|index| *index <= then.index) => {
                        continue;
                    }
                    Some(&seen) => {
                        trail = Trail::detected(seen.rect.into(), *then);
                        Object { id: last.id, ..seen }
                    }
                    None => {
                        trail.match_again(&pair, *then)?;
                        if !trail.lasts(self.hold, *then) {
                            findings_now.events.push((TrackEvent::Appeared, last));
                            continue;
                        }
                        *findings.objects.push_mut(Object { rect, score: Score::Count(0), id: last.id })
                    }
                };
                settle(findings, object.rect, &[TrackEvent::Lost, TrackEvent::Doubted]);
                self.trails.push((object, trail));
            }
            self.findings.insert(now.index, findings_now);
        }
        self.reached = run.first().map_or(0, |(uniforms, _)| uniforms.index);
        Ok(())
    }
}

/// Removes the `events` of the object at `rect`, whose gap has been closed.
fn settle(findings: &mut Findings, rect: Rect, events: &[TrackEvent]) {
    findings.events.retain(|(event, object)| !events.contains(event) || object.rect.overlap(rect) <= DUPLICATE);
}
