//! Follows detections from frame to frame: each keeps an id, moves with the picture, and outlasts frames without one.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::motion::BlockMatcher;
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::filters::FrameContext;
use crate::media::{Image, Rect, Size};
use crate::stage::{Object, Score};

const MOST_OBJECTS: usize = 1000;
/// The name under which a stage keeps its tracks for the next frame.
const KEPT_AS: &str = "tracks";
/// How far a box and the whole picture may move in a frame, as shares of their widths.
const OBJECT_REACH: f64 = 0.35;
const PICTURE_REACH: f64 = 0.08;
/// It is a cut if both the picture and the box are less alike than these.
const SAME_SHOT: f64 = 0.6;
const SAME_OBJECT: f64 = 0.85;
/// A box that is less alike than this has been covered, and stays where it is.
const FOLLOWED: f64 = 0.4;
/// A box of which less is inside the frame has left it.
const LEAST_VISIBLE: f64 = 0.15;
/// The intersection over union from which a detection may belong to a track.
const SAME_PLACE: f64 = 0.2;
/// The same, from which two boxes are taken for one object.
pub const DUPLICATE: f64 = 0.5;

/// How long an object outlasts its last detection: a number of frames, or else a second.
#[derive(Clone, Copy, PartialEq)]
pub struct Hold(pub Option<usize>);

impl Hold {
    pub fn lasts(self, frames: u64, seconds: f64) -> bool {
        // Containers round times to milliseconds.
        self.0.map_or(seconds <= 1.002, |most| frames <= most as u64)
    }
}

/// A box to a fraction of a pixel. It may reach beyond the frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Position {
    centre: [f64; 2],
    size: [f64; 2],
}

impl From<Rect> for Position {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        let [x, y, w, h] = [x, y, w, h].map(f64::from);
        Self { centre: [x + w / 2.0, y + h / 2.0], size: [w, h] }
    }
}

impl Position {
    fn rect(self) -> Rect {
        let [x, y] = [0, 1].map(|axis| (self.centre[axis] - self.size[axis] / 2.0).round() as i32);
        Rect { x, y, w: self.size[0].round() as i32, h: self.size[1].round() as i32 }
    }

    /// Absent once it has left the frame.
    pub fn visible(self, frame: Size) -> Option<Rect> {
        self.rect().intersection(frame.into()).filter(|part| part.area() >= LEAST_VISIBLE * self.rect().area())
    }

    /// Small differences are the detector's jitter, and are smoothed. Large ones are real, and are taken at once.
    fn approach(&mut self, detection: Self) {
        let side = self.size[0];
        for (own, found) in
            self.centre.iter_mut().chain(&mut self.size).zip(detection.centre.into_iter().chain(detection.size))
        {
            let error = found - *own;
            *own += error * (0.1 + 2.0 * error.abs() / side).min(1.0);
        }
    }
}

/// Two eight-bit grey frames that follow each other, in either direction.
pub struct FramePair<'a> {
    queue: &'a Queue,
    matcher: &'a BlockMatcher,
    frames: [&'a Frame; 2],
    is_same_shot: Option<bool>,
}

impl<'a> FramePair<'a> {
    pub fn new(queue: &'a Queue, matcher: &'a BlockMatcher, frames: [&'a Frame; 2]) -> Self {
        Self { queue, matcher, frames, is_same_shot: None }
    }

    fn is_same_shot(&mut self) -> Result<bool> {
        let size = self.frames[0].layout.size;
        let whole = || self.matcher.follow(self.queue, self.frames, size.into(), PICTURE_REACH * size.width as f64);
        let is_same = self.is_same_shot.map_or_else(|| whole().map(|motion| motion.likeness >= SAME_SHOT), Ok)?;
        Ok(*self.is_same_shot.insert(is_same))
    }

    /// Where a box of the first frame is in the second. Absent after a cut, and once it has left.
    pub fn follow(&mut self, position: Position) -> Result<Option<Position>> {
        let size = self.frames[0].layout.size;
        let Some(block) = position.visible(size).filter(|_| self.frames[1].layout.size == size) else {
            return Ok(None);
        };
        let motion = self.matcher.follow(self.queue, self.frames, block, OBJECT_REACH * position.size[0])?;
        if motion.likeness < SAME_OBJECT && !self.is_same_shot()? {
            return Ok(None);
        }
        let shift = if motion.likeness >= FOLLOWED { motion.shift } else { [0.0; 2] };
        let moved = Position { centre: [0, 1].map(|axis| position.centre[axis] + shift[axis]), ..position };
        Ok(moved.visible(size).map(|_| moved))
    }
}

#[derive(Serialize, Deserialize)]
struct Track {
    id: NonZeroU32,
    position: Position,
    /// The frame and the time of its last detection.
    seen_index: u64,
    seen_time: f64,
}

#[derive(Default, Serialize, Deserialize)]
struct Tracks {
    index: u64,
    ids_given: u32,
    tracks: Vec<Track>,
}

/// For each track, the index of its detection. The pairs that overlap most are made first.
fn associate(tracks: &[Track], detections: &[Object]) -> Vec<Option<usize>> {
    let overlap =
        |&(track, detection): &(usize, usize)| tracks[track].position.rect().overlap(detections[detection].rect);
    let mut pairs: Vec<_> =
        Size::new(tracks.len(), detections.len()).positions().filter(|pair| overlap(pair) >= SAME_PLACE).collect();
    pairs.sort_by(|a, b| overlap(b).total_cmp(&overlap(a)));
    let mut chosen = vec![None; tracks.len()];
    for (track, detection) in pairs {
        if chosen[track].is_none() && !chosen.contains(&Some(detection)) {
            chosen[track] = Some(detection);
        }
    }
    chosen
}

pub struct Tracker {
    pub matcher: BlockMatcher,
    pub hold: Hold,
}

impl Tracker {
    /// The tracks that the stage kept, moved to this frame. Without a previous frame, as after a seek, there are none.
    fn carry_over(&self, context: &FrameContext, gray: &Frame) -> Result<Tracks> {
        let Some(kept) = context.inputs.kept.get(KEPT_AS) else { return Ok(Tracks::default()) };
        let mut state: Tracks = serde_json::from_slice(&context.queue.download(kept)?.bytes).unwrap_or_default();
        let tracks = std::mem::take(&mut state.tracks);
        if let Some(previous) = context.inputs.previous.as_ref().filter(|_| context.inputs.uniforms.index > state.index)
        {
            let mut pair = FramePair::new(context.queue, &self.matcher, [previous, gray]);
            for track in tracks {
                state.tracks.extend(pair.follow(track.position)?.map(|position| Track { position, ..track }));
            }
        }
        Ok(state)
    }

    /// The objects of this frame. One that the detector has missed has a score of 0.
    pub fn update(&self, context: &mut FrameContext, gray: &Frame, detections: &[Object]) -> Result<Vec<Object>> {
        if detections.len() > MOST_OBJECTS {
            return Err(Error::usage(format!(
                "`track` follows up to {MOST_OBJECTS} objects, and there are {}; raise `neighbors`",
                detections.len()
            )));
        }
        let (index, time) = (context.inputs.uniforms.index, context.inputs.uniforms.time);
        let Tracks { mut ids_given, mut tracks, .. } = self.carry_over(context, gray)?;
        let mut chosen = associate(&tracks, detections);
        for (number, detection) in detections.iter().enumerate() {
            if !chosen.contains(&Some(number)) {
                let id = NonZeroU32::MIN.saturating_add(ids_given);
                ids_given = id.get();
                tracks.push(Track { id, position: detection.rect.into(), seen_index: index, seen_time: time });
                chosen.push(Some(number));
            }
        }

        let mut objects = Vec::new();
        let mut kept = Vec::new();
        for (mut track, detection) in tracks.into_iter().zip(chosen) {
            let detection = detection.map(|number| detections[number]);
            if let Some(detection) = detection {
                track.position.approach(detection.rect.into());
                track.seen_index = index;
                track.seen_time = time;
            }
            let is_duplicate = || detections.iter().any(|other| other.rect.overlap(track.position.rect()) > DUPLICATE);
            let goes_on = detection.is_some()
                || (self.hold.lasts(index - track.seen_index, time - track.seen_time) && !is_duplicate());
            if let Some(rect) = track.position.visible(gray.layout.size).filter(|_| goes_on) {
                objects.push(Object {
                    id: Some(track.id),
                    rect,
                    score: detection.map_or(Score::Count(0), |found| found.score),
                });
                kept.push(track);
            }
        }
        let state = serde_json::to_vec(&Tracks { index, ids_given, tracks: kept }).map_err(Error::internal)?;
        context.kept.insert(KEPT_AS.to_owned(), context.queue.upload_image(&Image::of_bytes(state))?);
        context.state = Some(gray.clone());
        Ok(objects)
    }
}
