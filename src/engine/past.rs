//! The last frames of a chain that keeps memory from frame to frame, so that a value can be followed back into them.
//!
//! Nothing is copied: a stage never changes what it was given, so it is enough to hold on to that.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::background::Wake;
use crate::chain::{Chain, ChainState, Outcome, SourceFrame, Stage, StageId, StageReport};
use crate::compute::Queue;
use crate::debugger::Sample;
use crate::error::Result;
use crate::inspect::history::FRAMES_KEPT;
use crate::stage::NotFinite;

/// The frames may take this share of the device's memory.
const MEMORY_SHARE: u64 = 32;

#[derive(Clone)]
pub struct PastFrame {
    /// It tells apart two runs of one of the source's frames. Later frames have higher ids.
    pub id: u64,
    /// The source's number for it.
    pub index: u64,
    /// The settings that it ran with. `None` if they were being built, and so others ran.
    pub stages: Option<Arc<[Stage]>>,
}

/// The frame on which a stage's kept memory first got a NaN, or an infinity, that it has not lost since.
#[derive(Clone)]
pub struct Onset {
    pub frame: PastFrame,
    pub stage: StageId,
    pub kind: NotFinite,
    /// The first such value that the frame left.
    pub sample: Sample,
}

/// The frames to which the engine can return.
#[derive(Clone)]
pub struct PastReport {
    pub present: PastFrame,
    pub before: Option<PastFrame>,
    pub onsets: Vec<Onset>,
}

/// All that it takes to run a frame again.
#[derive(Clone)]
pub struct Checkpoint {
    frame: PastFrame,
    /// The id of the frame whose state it began with.
    parent: Option<u64>,
    pub source: SourceFrame,
    mouse: Option<[f32; 2]>,
    pub before: ChainState,
    after: ChainState,
}

impl Checkpoint {
    fn bytes(&self) -> usize {
        let kept = self.after.values().flat_map(|state| state.values());
        kept.chain([&self.source.frame]).map(|frame| frame.buffer.bytes()).sum()
    }
}

#[derive(Default)]
pub struct Past {
    /// The oldest comes first. After a return to an earlier frame, the later ones stay until another is run.
    checkpoints: VecDeque<Checkpoint>,
    /// The last run of the frame that is shown.
    present: Option<Checkpoint>,
    /// Whether the engine has returned to the present frame.
    has_returned: bool,
    /// Each with its checkpoint, which outlasts the others.
    onsets: Vec<(Onset, Checkpoint)>,
    /// The id of the latest frame that has been searched for onsets.
    searched: u64,
    last_id: u64,
}

/// The first value of each of [`NotFinite::ALL`] in what one stage keeps.
fn first_not_finite(queue: &Queue, state: &ChainState, stage: &StageReport) -> Result<[Option<Sample>; 2]> {
    let mut samples = [None, None];
    for memory in &stage.kept {
        let Some(contents) = state.get(&stage.id).and_then(|state| state.get(&memory.key)) else { continue };
        for (sample, byte) in samples.iter_mut().zip(memory.first_not_finite(queue, &contents.buffer)?) {
            *sample = sample.take().or(byte.map(|byte| Sample::of_kept(memory, byte)));
        }
    }
    Ok(samples)
}

impl Past {
    pub fn clear(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }

    /// The pointer's position for a frame. One that the engine has returned to keeps the position that it had.
    pub fn mouse(&self, source: &SourceFrame, now: Option<[f32; 2]>) -> Option<[f32; 2]> {
        let returned = self.present.as_ref().filter(|present| self.has_returned && present.frame.index == source.index);
        returned.map_or(now, |present| present.mouse)
    }

    /// Takes note of the run that the chain has just made.
    pub fn record(
        &mut self,
        chain: &Chain,
        source: &SourceFrame,
        (stages, mouse): (&[Stage], Option<[f32; 2]>),
        outcome: &Outcome,
    ) {
        if outcome.stages.iter().all(|stage| stage.kept.is_empty()) {
            return self.clear();
        }
        let (id, parent) = match self.present.take() {
            Some(present) if present.frame.index == source.index => (present.frame.id, present.parent),
            last => {
                self.last_id += 1;
                (self.last_id, last.map(|last| self.go_on_from(last)))
            }
        };
        let frame = PastFrame { id, index: source.index, stages: (!outcome.is_building()).then(|| stages.into()) };
        let [before, after] = chain.states();
        self.present = Some(Checkpoint { frame, parent, source: source.clone(), mouse, before, after });
    }

    /// Makes a frame the latest of the past, and gives its id.
    fn go_on_from(&mut self, last: Checkpoint) -> u64 {
        let id = last.frame.id;
        self.checkpoints.retain(|other| other.frame.id < id);
        self.onsets.retain(|(onset, _)| onset.frame.id < id);
        (self.searched, self.has_returned) = (self.searched.min(id - 1), false);
        self.checkpoints.push_back(last);
        id
    }

    /// Drops the oldest frames. They are searched for onsets first, which so costs little for each frame.
    pub fn trim(&mut self, queue: &Queue, wake: &Wake, outcome: &Outcome) -> Result<()> {
        let room = (queue.device().memory_bytes / MEMORY_SHARE) as usize;
        while let Some(oldest) = self.checkpoints.front().filter(|_| !self.has_returned) {
            let is_too_large = self.checkpoints.iter().map(Checkpoint::bytes).sum::<usize>() > room;
            if self.checkpoints.len() <= FRAMES_KEPT && !is_too_large {
                break;
            }
            if oldest.frame.id > self.searched {
                match queue.unless_compiling(wake, || self.find_onsets(queue, outcome)) {
                    Some(onsets) => {
                        (self.onsets, self.searched) = (onsets?, self.checkpoints.back().map_or(0, |it| it.frame.id))
                    }
                    None if is_too_large => {}
                    None => break,
                }
            }
            self.checkpoints.pop_front();
        }
        Ok(())
    }

    fn find_onsets(&self, queue: &Queue, outcome: &Outcome) -> Result<Vec<(Onset, Checkpoint)>> {
        let mut onsets = Vec::new();
        let Some(latest) = self.checkpoints.back() else { return Ok(onsets) };
        for stage in &outcome.stages {
            for (kind, sample) in NotFinite::ALL.into_iter().zip(first_not_finite(queue, &latest.after, stage)?) {
                if let Some(sample) = sample {
                    onsets.extend(self.find_onset(queue, stage, kind, sample)?);
                }
            }
        }
        Ok(onsets)
    }

    /// `sample` is the first value of that kind that the latest frame has left.
    fn find_onset(
        &self,
        queue: &Queue,
        stage: &StageReport,
        kind: NotFinite,
        mut sample: Sample,
    ) -> Result<Option<(Onset, Checkpoint)>> {
        let first_before = |checkpoint: &Checkpoint| {
            first_not_finite(queue, &checkpoint.before, stage).map(|mut samples| samples[kind as usize].take())
        };
        if first_before(&self.checkpoints[0])?.is_some() {
            return Ok(self.onsets.iter().find(|(onset, _)| (onset.stage, onset.kind) == (stage.id, kind)).cloned());
        }
        for checkpoint in self.checkpoints.iter().rev() {
            let Some(earlier) = first_before(checkpoint)? else {
                let onset = Onset { frame: checkpoint.frame.clone(), stage: stage.id, kind, sample };
                return Ok(Some((onset, checkpoint.clone())));
            };
            sample = earlier;
        }
        Ok(None)
    }

    fn checkpoint(&self, id: u64) -> Option<&Checkpoint> {
        let of_onsets = self.onsets.iter().map(|(_, checkpoint)| checkpoint);
        self.checkpoints.iter().chain(of_onsets).find(|checkpoint| checkpoint.frame.id == id)
    }

    /// The frame whose state the present one began with.
    pub fn before(&self) -> Option<&PastFrame> {
        Some(&self.checkpoint(self.present.as_ref()?.parent?)?.frame)
    }

    /// Makes the frame with this id the present one. `None` if it is no longer kept.
    pub fn return_to(&mut self, id: u64) -> Option<&Checkpoint> {
        self.checkpoints.extend(self.present.clone().filter(|_| !self.has_returned));
        self.has_returned = true;
        let wanted = self.checkpoint(id)?.clone();
        Some(self.present.insert(wanted))
    }

    /// `None` unless a kernel file keeps memory.
    pub fn report(&self) -> Option<PastReport> {
        let present = self.present.as_ref()?.frame.clone();
        let onsets = self.onsets.iter().map(|(onset, _)| onset).filter(|onset| onset.frame.id < present.id);
        Some(PastReport { before: self.before().cloned(), onsets: onsets.cloned().collect(), present })
    }
}
