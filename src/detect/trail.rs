//! Follows a box through frames in which the detector misses it, forwards or backwards.

use serde::{Deserialize, Serialize};

use super::motion::{BlockMatcher, likeness_of};
use super::warp::{Strip, Viewpoint, Warp};
use crate::compute::{Frame, Program, Queue};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Rect, Size};
use crate::stage::FrameUniforms;

/// How far a box and the whole picture may move in a frame, as shares of their widths.
const OBJECT_REACH: f64 = 0.35;
const PICTURE_REACH: f64 = 0.08;
/// A frame is a cut if the likeness of both the picture and the box is below these limits.
const SAME_SHOT: f64 = 0.6;
const SAME_OBJECT: f64 = 0.85;
/// A box that is less alike than this has been covered, and stays where it is.
const FOLLOWED: f64 = 0.4;
/// A box of which less is inside the frame has left it.
const LEAST_VISIBLE: f64 = 0.15;
/// The intersection over union from which two boxes are taken for one object.
pub const DUPLICATE: f64 = 0.5;
const TEMPLATE: Size = Size::new(24, 24);
/// The share of a box's side that a template shows. The corners are background.
const TEMPLATE_SPAN: f64 = 0.8;
/// A box with at least this likeness to its template still holds the object.
const RECOGNISED: f64 = 0.65;
/// A box that has moved by this share of its width has not stuck to the background.
const MOVED: f64 = 0.1;

/// How long an object outlasts its last detection or match: a number of frames, or else a second.
#[derive(Clone, Copy, PartialEq)]
pub struct Hold(pub Option<usize>);

/// A box to a fraction of a pixel. It may reach beyond the frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Position {
    pub centre: [f64; 2],
    pub size: [f64; 2],
}

impl From<Rect> for Position {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        let [x, y, w, h] = [x, y, w, h].map(f64::from);
        Self { centre: [x + w / 2.0, y + h / 2.0], size: [w, h] }
    }
}

impl Position {
    pub fn rect(self) -> Rect {
        let [x, y] = [0, 1].map(|axis| (self.centre[axis] - self.size[axis] / 2.0).round() as i32);
        Rect { x, y, w: self.size[0].round() as i32, h: self.size[1].round() as i32 }
    }

    /// The part of the box that is inside the frame, or `None` once it has left.
    pub fn visible(self, frame: Size) -> Option<Rect> {
        self.rect().intersection(frame.into()).filter(|part| part.area() >= LEAST_VISIBLE * self.rect().area())
    }

    /// Moves towards a detection. Small differences are the detector's jitter, and are smoothed. Large ones are real,
    /// and are taken at once.
    pub fn approach(mut self, detection: Self) -> Self {
        let side = self.size[0];
        for (value, found) in
            self.centre.iter_mut().chain(&mut self.size).zip(detection.centre.into_iter().chain(detection.size))
        {
            let error = found - *value;
            *value += error * (0.1 + 2.0 * error.abs() / side).min(1.0);
        }
        self
    }
}

/// The kernels that follow boxes.
pub struct Follower {
    matcher: BlockMatcher,
    warp: Warp,
}

impl Follower {
    /// `build` is how the caller builds a file of `kernels/`.
    pub fn new<E: From<Error>>(build: impl Fn(&str, &Defines) -> Result<Program, E>) -> Result<Self, E> {
        Ok(Self { matcher: BlockMatcher::new(&build)?, warp: Warp::new(&build)? })
    }
}

/// Two eight-bit grey frames that follow each other, in either direction.
pub struct FramePair<'a> {
    queue: &'a Queue,
    follower: &'a Follower,
    frames: [&'a Frame; 2],
    is_same_shot: Option<bool>,
}

impl<'a> FramePair<'a> {
    pub fn new(queue: &'a Queue, follower: &'a Follower, frames: [&'a Frame; 2]) -> Self {
        let is_resized = frames[0].layout.size != frames[1].layout.size;
        Self { queue, follower, frames, is_same_shot: is_resized.then_some(false) }
    }

    pub fn is_same_shot(&mut self) -> Result<bool> {
        let size = self.frames[0].layout.size;
        let whole =
            || self.follower.matcher.follow(self.queue, self.frames, size.into(), PICTURE_REACH * size.width as f64);
        let is_same = self.is_same_shot.map_or_else(|| whole().map(|motion| motion.likeness >= SAME_SHOT), Ok)?;
        Ok(*self.is_same_shot.insert(is_same))
    }

    /// The middle of a box in one of the frames, once for each tilt.
    fn templates(&self, frame: usize, position: Position, tilts: impl Iterator<Item = i32>) -> Result<Vec<Vec<u8>>> {
        let step = TEMPLATE_SPAN * position.size[0].min(position.size[1]) / TEMPLATE.width as f64;
        let view = |tilt: i32| Viewpoint { centre: position.centre, step, degrees: tilt.into(), is_mirrored: false };
        let strip = Strip { tile: TEMPLATE, views: tilts.map(view).collect() };
        let pixels = self.queue.download(&self.follower.warp.run(self.queue, self.frames[frame], &strip)?)?.bytes;
        let count = strip.views.len();
        let tile = |index| pixels.chunks(TEMPLATE.width).skip(index).step_by(count).flatten().copied().collect();
        Ok((0..count).map(tile).collect())
    }
}

/// A box since its last detection.
#[derive(Serialize, Deserialize)]
pub struct Trail {
    pub position: Position,
    /// The frame and the position of its last detection or match.
    matched: (FrameUniforms, Position),
    /// The object's appearance when it was detected. It is sampled only once the detector misses.
    template: Option<Vec<u8>>,
    /// Whether block matching has succeeded in every frame since the detection.
    is_unbroken: bool,
}

impl Trail {
    pub fn detected(position: Position, now: FrameUniforms) -> Self {
        Self { position, matched: (now, position), template: None, is_unbroken: true }
    }

    /// Moves the box from the first frame to the second. `None` after a cut, and once the box has left the frame.
    pub fn follow(mut self, pair: &mut FramePair) -> Result<Option<Self>> {
        let size = pair.frames[0].layout.size;
        let Some(block) = self.position.visible(size).filter(|_| pair.frames[1].layout.size == size) else {
            return Ok(None);
        };
        let motion =
            pair.follower.matcher.follow(pair.queue, pair.frames, block, OBJECT_REACH * self.position.size[0])?;
        if motion.likeness < SAME_OBJECT && !pair.is_same_shot()? {
            return Ok(None);
        }
        if motion.likeness >= FOLLOWED {
            self.position.centre = [0, 1].map(|axis| self.position.centre[axis] + motion.shift[axis]);
        } else {
            self.is_unbroken = false;
        }
        Ok(self.position.visible(size).map(|_| self))
    }

    /// Renews the hold if the box still contains the object. Call this for each frame since the detection.
    ///
    /// Block matching alone would keep a box for ever on the background, once the object has gone behind something.
    pub fn match_again(&mut self, pair: &FramePair, now: FrameUniforms) -> Result<()> {
        let (_, last) = self.matched;
        let template = match &self.template {
            Some(template) => template,
            None => self.template.insert(pair.templates(0, last, std::iter::once(0))?.concat()),
        };
        let distance = (self.position.centre[0] - last.centre[0]).hypot(self.position.centre[1] - last.centre[1]);
        let is_moving = self.is_unbroken && distance > MOVED * last.size[0];
        let is_recognised = |view: &Vec<u8>| likeness_of(template, view) >= RECOGNISED;
        if is_moving || pair.templates(1, self.position, (-90..=90).step_by(15))?.iter().any(is_recognised) {
            self.renew(now);
        }
        Ok(())
    }

    pub fn renew(&mut self, now: FrameUniforms) {
        self.matched = (now, self.position);
        self.is_unbroken = true;
    }

    pub fn lasts(&self, hold: Hold, now: FrameUniforms) -> bool {
        let (then, _) = self.matched;
        match hold.0 {
            Some(frames) => now.index.abs_diff(then.index) <= frames as u64,
            // Containers round times to milliseconds.
            None => (now.time - then.time).abs() <= 1.002,
        }
    }
}
