//! Reads frames on a separate thread: a few ahead, and recent ones kept for stepping back.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::ffmpeg::{Stopper, Tracks};
use super::{Access, Decoded, Reader, Timeline};
use crate::background::catch_panic;
use crate::error::{Error, Result};

const FRAMES_AHEAD: u64 = 3;
/// The limit on warnings, since every picture of a folder may give the same one.
const MOST_WARNINGS: usize = 5;

pub enum Fetched<T> {
    Frame(T),
    /// Still being read.
    Pending,
    End,
}

#[derive(Default)]
struct State {
    wanted: u64,
    frames: BTreeMap<u64, Arc<Decoded>>,
    /// No frame has this number or a higher one.
    end: Option<u64>,
    /// The frame that failed, and why. Reading pauses until this has been reported, and is retried on request.
    failure: Option<(u64, Error)>,
    paused: bool,
    timeline: Option<Timeline>,
    tracks: Option<Tracks>,
    /// The warnings that have not been reported yet.
    warnings: VecDeque<String>,
    stopper: Option<Stopper>,
    closed: bool,
}

impl State {
    fn access(&self) -> Option<Access> {
        self.timeline.map(|timeline| timeline.access)
    }

    fn next_to_read(&self) -> Option<u64> {
        if self.paused {
            return None;
        }
        let end = self.end.unwrap_or(u64::MAX).min(self.wanted.saturating_add(FRAMES_AHEAD));
        let live = self.access() == Some(Access::Live);
        (self.wanted..end).find(|index| live || !self.frames.contains_key(index))
    }

    fn keep(&mut self, frame: Decoded, spare_bytes: usize) {
        if self.access() == Some(Access::Live) {
            self.frames.clear();
        }
        let newest = frame.index;
        self.frames.insert(newest, Arc::new(frame));
        let needed = self.wanted..self.wanted.saturating_add(FRAMES_AHEAD);
        let mut spare: Vec<u64> =
            self.frames.keys().copied().filter(|index| *index != newest && !needed.contains(index)).collect();
        spare.sort_by_key(|index| index.abs_diff(self.wanted));
        let mut bytes = 0;
        for index in spare {
            // Each frame counts as at least 512 KiB, which bounds the number of cached frames.
            bytes += self.frames[&index].pixels.bytes().len().max(1 << 19);
            if bytes > spare_bytes {
                self.frames.remove(&index);
            }
        }
    }
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

pub struct Prefetch(Arc<Shared>);

impl Prefetch {
    /// Opens and reads a source in the background, and calls `notify` whenever the state has changed.
    /// Up to `spare_bytes` of frames that have been passed are kept.
    pub fn start(
        open: impl Fn() -> Result<Box<dyn Reader>> + Send + 'static,
        first: u64,
        spare_bytes: usize,
        notify: impl Fn() + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared::default());
        shared.state.lock().wanted = first;
        let prefetch = Self(shared.clone());
        std::thread::spawn(move || {
            let mut state = shared.state.lock();
            let mut reader = None;
            while !state.closed {
                let Some(index) = state.next_to_read() else {
                    shared.changed.wait(&mut state);
                    continue;
                };
                let read = || advance(&mut state, &mut reader, &open, index, spare_bytes);
                if let Err(error) = catch_panic("the decoder thread", read) {
                    state.failure = Some((index, error));
                    state.paused = true;
                }
                shared.changed.notify_all();
                MutexGuard::unlocked(&mut state, &notify);
            }
        });
        prefetch
    }

    /// Frame `index`, or for a live source the newest frame from there on.
    pub fn fetch(&self, index: u64, timeout: Duration) -> Result<Fetched<Arc<Decoded>>> {
        let mut state = self.0.state.lock();
        state.wanted = index;
        let live = state.access() == Some(Access::Live);
        // A failure in a later frame is reported only after the frames before it have been fetched.
        let failed_ahead =
            |state: &State| state.failure.as_ref().is_some_and(|(at, _)| live || at.wrapping_sub(index) < FRAMES_AHEAD);
        if !failed_ahead(&state) {
            state.failure = None;
            state.paused = false;
        }
        self.0.changed.notify_all();
        loop {
            let live = state.access() == Some(Access::Live);
            if let Some((_, frame)) = state.frames.range(index..).next().filter(|(found, _)| live || **found == index) {
                return Ok(Fetched::Frame(frame.clone()));
            }
            if state.end.is_some_and(|end| index >= end) {
                return Ok(Fetched::End);
            }
            match state.failure.take() {
                Some((at, error)) if live || at <= index => return Err(error),
                Some(_) => {
                    state.paused = false;
                    self.0.changed.notify_all();
                }
                None => {}
            }
            if timeout.is_zero() || self.0.changed.wait_for(&mut state, timeout).timed_out() {
                return Ok(Fetched::Pending);
            }
        }
    }

    /// A frame that has already been read. Asking does not move the reader.
    pub fn if_decoded(&self, index: u64) -> Option<Arc<Decoded>> {
        self.0.state.lock().frames.get(&index).cloned()
    }

    /// The source's timeline, which is known once it has been opened.
    pub fn timeline(&self) -> Option<Timeline> {
        let state = self.0.state.lock();
        state.timeline.map(|timeline| Timeline { length: state.end.or(timeline.length), ..timeline })
    }

    pub fn tracks(&self) -> Option<Tracks> {
        self.0.state.lock().tracks.clone()
    }

    pub fn take_warning(&self) -> Option<String> {
        self.0.state.lock().warnings.pop_front()
    }
}

/// Opens the source if need be, and otherwise reads one frame towards `index`.
fn advance(
    state: &mut MutexGuard<State>,
    reader: &mut Option<Box<dyn Reader>>,
    open: &impl Fn() -> Result<Box<dyn Reader>>,
    index: u64,
    spare_bytes: usize,
) -> Result<()> {
    let Some(reader) = reader else {
        let opened = reader.insert(MutexGuard::unlocked(state, open)?);
        state.timeline = Some(opened.timeline());
        state.stopper = opened.stopper();
        return Ok(());
    };
    let frame = MutexGuard::unlocked(state, || reader.read(index))?;
    let timeline = reader.timeline();
    state.timeline = Some(timeline);
    state.tracks = reader.tracks();
    let warning =
        reader.take_warning().filter(|new| state.warnings.len() < MOST_WARNINGS && !state.warnings.contains(new));
    state.warnings.extend(warning);
    match frame {
        Some(frame) => state.keep(frame, spare_bytes),
        None => state.end = Some(timeline.length.unwrap_or(index).min(index)),
    }
    Ok(())
}

impl Drop for Prefetch {
    fn drop(&mut self) {
        let mut state = self.0.state.lock();
        state.closed = true;
        if let Some(stopper) = &state.stopper {
            stopper.stop();
        }
        self.0.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Image, Layout, Pixels, Rate, Sample, Size};

    /// Five frames, of which the third is broken.
    struct Flawed;

    impl Reader for Flawed {
        fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
            if index == 2 {
                return Err(Error::system("broken"));
            }
            let pixels = Pixels::Ready(Image::noise(Layout::new(Size::new(1, 1), Channels::Gray, Sample::U8), 0));
            Ok((index < 5).then_some(Decoded { index, time: 0.0, aspect: 1.0, pixels, metadata: Arc::default() }))
        }

        fn timeline(&self) -> Timeline {
            Timeline { access: Access::Seekable, length: Some(5), rate: Rate::USUAL }
        }
    }

    #[test]
    fn a_broken_frame_fails_alone_and_only_when_asked_for() {
        let frames = Prefetch::start(|| Ok(Box::new(Flawed)), 0, 0, || ());
        let outcome = |index| match frames.fetch(index, Duration::from_secs(60)) {
            Ok(Fetched::Frame(frame)) => frame.index.to_string(),
            Ok(Fetched::End) => "end".to_owned(),
            Ok(Fetched::Pending) => "pending".to_owned(),
            Err(error) => error.to_string(),
        };
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 2, 0, 9].map(outcome),
            ["0", "1", "broken", "3", "4", "end", "broken", "0", "end"]
        );
    }
}
