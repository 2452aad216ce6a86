//! Follows each new object backwards, through the frames before its first detection.

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZeroU32;

use super::motion::BlockMatcher;
use super::track::{DUPLICATE, FramePair, Hold, Position};
use crate::compute::{Convert, Frame, Queue};
use crate::error::Result;
use crate::media::{Channels, Layout, Sample};
use crate::stage::{Findings, FrameUniforms, Object, Score, StageInputs};

pub struct LookBack {
    hold: Hold,
    matcher: BlockMatcher,
    /// In grey, the newest first.
    recent: VecDeque<(FrameUniforms, Frame)>,
    newest_id: Option<NonZeroU32>,
    /// By frame.
    pub findings: BTreeMap<u64, Findings>,
}

impl LookBack {
    /// So many frames stay on the device at most, however long the hold.
    pub const MOST_FRAMES: u64 = 120;

    pub fn new(queue: &Queue, hold: Hold) -> Result<Self> {
        let matcher = BlockMatcher::new(|file, defines| queue.program(file, defines))?;
        Ok(Self { hold, matcher, recent: VecDeque::new(), newest_id: None, findings: BTreeMap::new() })
    }

    /// Whether an object that is found at `now` is followed back as far as `then`.
    fn reaches(&self, now: FrameUniforms, then: FrameUniforms) -> bool {
        let frames = now.index.saturating_sub(then.index);
        frames <= Self::MOST_FRAMES && self.hold.lasts(frames, now.time - then.time)
    }

    /// Takes what a tracking stage was given for the next frame, and what it found.
    pub fn add(&mut self, queue: &Queue, inputs: &StageInputs, findings: &Findings) -> Result<()> {
        let layout = inputs.frame.layout;
        let to_gray = Convert::new(layout, Layout::new(layout.size, Channels::Gray, Sample::U8), |file, defines| {
            queue.program(file, defines)
        })?;
        self.recent.push_front((inputs.uniforms, to_gray.run(queue, &inputs.frame)?));
        self.recent.truncate(self.recent.iter().take_while(|(then, _)| self.reaches(inputs.uniforms, *then)).count());
        let known = self.newest_id;
        for object in findings.objects.iter().filter(|object| object.id > known) {
            self.newest_id = self.newest_id.max(object.id);
            self.follow_back(queue, object)?;
        }
        self.findings.insert(inputs.uniforms.index, findings.clone());
        Ok(())
    }

    fn follow_back(&mut self, queue: &Queue, object: &Object) -> Result<()> {
        let mut position = Position::from(object.rect);
        for ((_, later), (then, earlier)) in self.recent.iter().zip(self.recent.iter().skip(1)) {
            let Some(moved) = FramePair::new(queue, &self.matcher, [later, earlier]).follow(position)? else { break };
            position = moved;
            let Some((rect, findings)) = position.visible(earlier.layout.size).zip(self.findings.get_mut(&then.index))
            else {
                break;
            };
            if findings.objects.iter().any(|other| other.was_detected() && other.rect.overlap(rect) > DUPLICATE) {
                break;
            }
            findings.objects.push(Object { rect, score: Score::Count(0), ..*object });
        }
        Ok(())
    }
}
