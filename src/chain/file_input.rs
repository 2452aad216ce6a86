//! A further picture or video that a stage reads, in step with the source by time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Feed, Input, Origin, SourceFrame};
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::media::{Fetched, Rate};

/// Containers round times to milliseconds.
const TIME_TOLERANCE: f64 = 1e-3;
/// A longer way ahead is sought, and not decoded frame by frame.
const LONGEST_STEP: f64 = 2.0;

pub struct FileInput {
    pub path: PathBuf,
    feed: Feed,
    current: Option<SourceFrame>,
    /// The frame after the current one, once that has been asked for. There is none at the end.
    next: Option<Option<SourceFrame>>,
    /// Trying again on every frame would start a decoder each time.
    failure: Option<Error>,
}

impl FileInput {
    pub fn open(path: &Path) -> Self {
        let feed = Feed::open(&Input::new(Origin::Path(path.to_owned())), 0, 0, Arc::new(|| ()));
        Self { path: path.to_owned(), feed, current: None, next: None, failure: None }
    }

    /// It waits for the decoder. `None` beyond the end.
    pub fn frame(&mut self, queue: &Queue, index: u64) -> Result<Option<SourceFrame>> {
        loop {
            match self.feed.fetch(queue, index, Duration::from_millis(100))? {
                Fetched::Frame(frame) => return Ok(Some(frame)),
                Fetched::End => return Ok(None),
                Fetched::Pending => {}
            }
        }
    }

    /// The last frame that begins by `time`. So a picture is always the same, and a video holds its last frame.
    pub fn frame_at(&mut self, queue: &Queue, time: f64) -> Result<Frame> {
        self.failure.clone().map_or(Ok(()), Err)?;
        self.advance(queue, time + TIME_TOLERANCE).inspect_err(|error| self.failure = Some(error.clone()))
    }

    fn advance(&mut self, queue: &Queue, time: f64) -> Result<Frame> {
        let mut current = match self.current.take() {
            Some(current) => current,
            None => self.frame(queue, 0)?.ok_or_else(|| Error::file(&self.path, "it has no frames"))?,
        };
        let is_last = matches!(self.next, Some(None));
        if (time < current.time && current.index > 0) || (time > current.time + LONGEST_STEP && !is_last) {
            current = self.seek(queue, time)?.unwrap_or(current);
            self.next = None;
        }
        loop {
            let next = self.next.take().map_or_else(|| self.frame(queue, current.index + 1), Ok)?;
            match next {
                Some(next) if next.time <= time => current = next,
                later => {
                    self.next = Some(later);
                    return Ok(self.current.insert(current).frame.clone());
                }
            }
        }
    }

    /// Some frame that begins by `time`. The rate is only an estimate, so it goes further back until it has one.
    fn seek(&mut self, queue: &Queue, time: f64) -> Result<Option<SourceFrame>> {
        let timeline = self.feed.timeline();
        let last = timeline.and_then(|timeline| timeline.length).map_or(u64::MAX, |length| length.saturating_sub(1));
        let mut index = ((time * timeline.map_or(Rate::USUAL, |timeline| timeline.rate).per_second()) as u64).min(last);
        let mut step = 1;
        loop {
            match self.frame(queue, index)? {
                Some(frame) if frame.time <= time => return Ok(Some(frame)),
                first if index == 0 => return Ok(first),
                _ => index = index.saturating_sub(step),
            }
            step = step.saturating_mul(2);
        }
    }
}
