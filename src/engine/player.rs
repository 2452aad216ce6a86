//! The playhead: which frame comes next, and when.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crate::background::Wake;
use crate::chain::{Feed, Input, SourceFrame};
use crate::compute::Queue;
use crate::error::{Error, Result};
use crate::media::{Access, Fetched, Rate};

/// Frames that have been passed are kept up to this, for stepping back.
const SPARE_BYTES: usize = 128 << 20;
/// A frame that is later than this restarts the clock, since the source cannot keep up anyway.
const MOST_LATENESS: f64 = 0.5;
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub struct Pace {
    pub playing: bool,
    pub looping: bool,
    /// `None` to go as fast as possible.
    pub speed: Option<f64>,
    pub may_drop: bool,
    /// A single picture is given again and again.
    pub repeats_stills: bool,
}

#[derive(Debug, PartialEq)]
pub enum Poll {
    /// `current` is new, and `dropped` frames were skipped before it.
    Frame {
        dropped: u64,
    },
    /// Until then, or until the feed wakes the engine.
    Wait(Option<Instant>),
    Ended,
}

pub struct Player {
    pub feed: Feed,
    pub current: Option<SourceFrame>,
    input: Input,
    wake: Wake,
    /// A frame to show as soon as it comes.
    sought: Option<u64>,
    /// The frame to play next, and that frame once it is on the device.
    next: Option<(u64, Option<SourceFrame>)>,
    /// An instant, and the source's time at it.
    clock: Option<(Instant, f64)>,
    speed: Option<f64>,
    failed_at: Option<Instant>,
}

impl Player {
    pub fn new(input: &Input, first: u64, wake: Wake) -> Self {
        let feed = Feed::open(input, first, SPARE_BYTES, wake.clone());
        Self {
            feed,
            current: None,
            input: input.clone(),
            wake,
            sought: Some(first),
            next: None,
            clock: None,
            speed: None,
            failed_at: None,
        }
    }

    /// The current frame is then made again, so it also serves when the device changes.
    pub fn set_input(&mut self, input: &Input) {
        if !input.reads_the_same_as(&self.input) {
            return *self = Self::new(input, 0, self.wake.clone());
        }
        self.input = input.clone();
        self.feed.adjust(input);
        self.step(0);
        self.current = None;
    }

    pub fn seek(&mut self, index: u64) {
        self.sought = Some(index);
        self.next = None;
        self.failed_at = self.failed_at.filter(|_| self.feed.is_live());
    }

    pub fn step(&mut self, by: i64) {
        let shown = self.current.as_ref().map(|source_frame| if self.is_still() { 0 } else { source_frame.index });
        self.seek(self.sought.or(shown).unwrap_or(0).saturating_add_signed(by));
    }

    /// The frame after the one that is shown, if the source is a single picture.
    pub fn next_repeat(&self) -> Option<SourceFrame> {
        let still = self.current.clone().filter(|_| self.is_still())?;
        Some(SourceFrame { index: still.index + 1, time: self.rate().time_of(still.index + 1), ..still })
    }

    /// Shows a frame that needs no decoding, and plays on from there.
    pub fn show(&mut self, frame: SourceFrame) {
        (self.sought, self.next, self.clock) = (None, None, None);
        self.current = Some(frame);
    }

    pub fn is_seeking(&self) -> bool {
        self.sought.is_some() && self.failed_at.is_none()
    }

    fn length(&self) -> Option<u64> {
        self.feed.timeline().filter(|timeline| timeline.access == Access::Seekable)?.length
    }

    fn is_still(&self) -> bool {
        self.length() == Some(1)
    }

    fn rate(&self) -> Rate {
        self.feed.timeline().map_or(Rate::USUAL, |timeline| timeline.rate)
    }

    fn fetch(&mut self, queue: &Queue, index: u64) -> Result<Fetched<SourceFrame>> {
        if self.feed.is_scene() && self.length().is_some_and(|length| index >= length) {
            return Ok(Fetched::End);
        }
        let fetch = || self.feed.fetch(queue, index, Duration::ZERO);
        queue.unless_compiling(&self.wake, fetch).unwrap_or(Ok(Fetched::Pending))
    }

    /// After a failure a file waits for a seek, and a camera is tried again and again.
    pub fn poll(&mut self, queue: &Queue, pace: Pace, now: Instant) -> Result<Poll> {
        match self.failed_at {
            Some(_) if !self.feed.is_live() => return Ok(Poll::Wait(None)),
            Some(at) if now < at + RECONNECT_AFTER => return Ok(Poll::Wait(Some(at + RECONNECT_AFTER))),
            Some(_) => *self = Self { current: self.current.take(), ..Self::new(&self.input, 0, self.wake.clone()) },
            None => {}
        }
        if !pace.playing || std::mem::replace(&mut self.speed, pace.speed) != pace.speed {
            self.clock = None;
        }
        let polled = match self.sought {
            Some(index) => self.find(queue, index, now),
            None if pace.playing && (pace.repeats_stills || !self.is_still()) => self.play(queue, pace, now),
            None => Ok(Poll::Wait(None)),
        };
        polled.inspect_err(|_| self.failed_at = Some(now))
    }

    fn find(&mut self, queue: &Queue, index: u64, now: Instant) -> Result<Poll> {
        match (self.fetch(queue, index)?, self.length()) {
            (Fetched::Frame(source_frame), _) => {
                self.current = Some(source_frame);
                self.sought = None;
                self.clock = None;
                Ok(Poll::Frame { dropped: 0 })
            }
            (Fetched::Pending, _) => Ok(Poll::Wait(None)),
            (Fetched::End, Some(length @ 1..)) if index > 0 => {
                self.sought = Some(length.min(index) - 1);
                Ok(Poll::Wait(Some(now)))
            }
            (Fetched::End, _) if self.current.is_none() => {
                Err(Error::system(format!("{} has no frame {index}", self.input.origin.label())))
            }
            (Fetched::End, _) => {
                self.sought = None;
                Ok(Poll::Ended)
            }
        }
    }

    /// The last frame that is due by the source's time `now`, or else the one after `index`.
    fn latest_due(&self, index: u64, time: f64, now: f64) -> u64 {
        let mut next = index + 1;
        while self.feed.time_of(next + 1).is_some_and(|time| time <= now) {
            next += 1;
        }
        // Only a few frames are read ahead, so a slow chain must judge by the rate.
        if self.feed.time_of(next + 1).is_none() && self.feed.time_of(next).is_some_and(|time| time <= now) {
            let estimate = index + ((now - time) * self.rate().per_second()) as u64;
            next = next.max(estimate.min(self.length().map_or(u64::MAX, |length| length.saturating_sub(1))));
        }
        next
    }

    fn play(&mut self, queue: &Queue, pace: Pace, start: Instant) -> Result<Poll> {
        let Some(&SourceFrame { index, time, .. }) = self.current.as_ref() else { return Ok(Poll::Wait(None)) };
        let speed = pace.speed.filter(|_| !self.feed.is_live());
        let (since, then) = *self.clock.get_or_insert((start, time));
        let now = then + (start - since).as_secs_f64() * speed.unwrap_or(0.0);
        let source_frame = match self.next.take() {
            Some((_, Some(source_frame))) => source_frame,
            _ if let Some(repeat) = self.next_repeat() => repeat,
            asked => {
                let chosen =
                    || if pace.may_drop && speed.is_some() { self.latest_due(index, time, now) } else { index + 1 };
                let wanted = asked.map_or_else(chosen, |(wanted, _)| wanted);
                self.next = Some((wanted, None));
                match self.fetch(queue, wanted)? {
                    Fetched::Frame(source_frame) => source_frame,
                    Fetched::Pending => return Ok(Poll::Wait(None)),
                    // It has just turned out to be a single frame.
                    Fetched::End if self.is_still() => return Ok(Poll::Wait(Some(start))),
                    Fetched::End if pace.looping && wanted > 0 && self.length().is_some() => {
                        self.next = Some((0, None));
                        self.clock = Some((start, -self.rate().time_of(1)));
                        return Ok(Poll::Wait(Some(start)));
                    }
                    Fetched::End => return Ok(Poll::Ended),
                }
            }
        };
        let early = speed.map_or(0.0, |speed| (source_frame.time - now) / speed);
        if early > 0.0 {
            self.next = Some((source_frame.index, Some(source_frame)));
            return Ok(Poll::Wait(Some(start + Duration::from_secs_f64(early.min(3600.0)))));
        }
        if -early > MOST_LATENESS {
            self.clock = Some((start, source_frame.time));
        }
        let dropped = source_frame.index.saturating_sub(index + 1);
        self.current = Some(source_frame);
        self.next = None;
        Ok(Poll::Frame { dropped })
    }
}
