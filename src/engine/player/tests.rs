use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::chain::Origin;

const REAL_TIME: Pace = Pace { playing: true, looping: false, speed: Some(1.0), may_drop: true, repeats_stills: false };
const PAUSED: Pace = Pace { playing: false, ..REAL_TIME };
const UNPACED: Pace = Pace { speed: None, ..REAL_TIME };

/// A player of a clip with ten frames a second, on a clock that the test sets.
struct Fixture {
    player: Player,
    wakes: Receiver<()>,
    start: Instant,
    queue: Queue,
    _folder: tempfile::TempDir,
}

impl Fixture {
    fn new(frames: u8) -> Self {
        let mut clip = b"YUV4MPEG2 W2 H2 F10:1 Cmono\n".to_vec();
        for level in 0..frames {
            clip.extend(b"FRAME\n".iter().chain(&[level; 4]));
        }
        Self::of_bytes(&clip)
    }

    fn of_bytes(clip: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("clip.y4m");
        std::fs::write(&path, clip).unwrap();
        let (sender, wakes) = mpsc::channel();
        let player = Player::new(&Input::new(Origin::Path(path)), 0, Arc::new(move || sender.send(()).unwrap_or(())));
        Self { player, wakes, start: Instant::now(), queue: crate::testing::queue(), _folder: folder }
    }

    fn at(&self, milliseconds: u64) -> Instant {
        self.start + Duration::from_millis(milliseconds)
    }

    /// Polls until the answer no longer depends on the decoder's thread.
    fn poll(&mut self, pace: Pace, milliseconds: u64) -> Result<Poll> {
        let now = self.at(milliseconds);
        loop {
            match self.player.poll(&self.queue, pace, now)? {
                Poll::Wait(Some(until)) if until == now => {}
                Poll::Wait(None) if self.player.is_seeking() || matches!(self.player.next, Some((_, None))) => {
                    self.wakes.recv_timeout(Duration::from_secs(240)).expect("the decoder wakes the player");
                }
                poll => return Ok(poll),
            }
        }
    }

    /// The number of the new frame, if one is due.
    fn next(&mut self, pace: Pace, milliseconds: u64) -> Option<u64> {
        let is_new = matches!(self.poll(pace, milliseconds).unwrap(), Poll::Frame { .. });
        self.player.current.as_ref().filter(|_| is_new).map(|current| current.index)
    }
}

#[test]
fn each_frame_waits_for_its_time_at_the_chosen_speed() {
    let mut fixture = Fixture::new(9);
    assert_eq!([0, 0, 99, 101, 199].map(|time| fixture.next(REAL_TIME, time)), [Some(0), None, None, Some(1), None]);
    let double = Pace { speed: Some(2.0), ..REAL_TIME };
    assert_eq!([200, 249, 251].map(|time| fixture.next(double, time)), [None, None, Some(2)]);
}

#[test]
fn a_pause_stops_the_clock() {
    let mut fixture = Fixture::new(9);
    assert_eq!([0, 0].map(|time| fixture.next(REAL_TIME, time)), [Some(0), None]);
    assert_eq!(fixture.poll(PAUSED, 50), Ok(Poll::Wait(None)));
    assert_eq!([5000, 5099, 5101].map(|time| fixture.next(REAL_TIME, time)), [None, None, Some(1)]);
}

#[test]
fn late_frames_are_dropped_only_if_that_is_allowed() {
    for (may_drop, dropped) in [(true, 2), (false, 0)] {
        let pace = Pace { may_drop, ..REAL_TIME };
        let mut fixture = Fixture::new(9);
        assert_eq!([0, 0, 101].map(|time| fixture.next(pace, time)), [Some(0), None, Some(1)]);
        while fixture.player.feed.time_of(2).is_none() {
            std::thread::yield_now();
        }
        assert_eq!(fixture.poll(pace, 450), Ok(Poll::Frame { dropped }));
    }
}

#[test]
fn the_end_is_reported_unless_it_loops() {
    let mut fixture = Fixture::new(3);
    assert_eq!([0; 3].map(|time| fixture.next(UNPACED, time)), [0, 1, 2].map(Some));
    assert_eq!(fixture.poll(UNPACED, 0), Ok(Poll::Ended));
    assert_eq!([0; 4].map(|time| fixture.next(Pace { looping: true, ..UNPACED }, time)), [0, 1, 2, 0].map(Some));
}

#[test]
fn steps_add_up_and_stop_at_both_ends() {
    let mut fixture = Fixture::new(9);
    for (steps, expected) in [(&[1, 1, 1][..], 3), (&[-1], 2), (&[-5], 0), (&[100], 8)] {
        for &by in steps {
            fixture.player.step(by);
        }
        assert_eq!(fixture.next(PAUSED, 0), Some(expected));
        let frame = &fixture.player.current.as_ref().unwrap().frame;
        assert_eq!(fixture.queue.download(frame).unwrap().get(1, 1, 0), expected as f64);
    }
}

#[test]
fn a_single_picture_repeats_only_for_a_chain_that_animates() {
    let mut fixture = Fixture::new(1);
    assert_eq!([0; 2].map(|time| fixture.next(UNPACED, time)), [Some(0), None]);
    assert_eq!([0; 2].map(|time| fixture.next(Pace { repeats_stills: true, ..UNPACED }, time)), [Some(1), Some(2)]);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_once() {
    let mut fixture = Fixture::of_bytes(b"YUV4MPEG2 nonsense\n");
    assert!(matches!(fixture.poll(REAL_TIME, 0), Err(Error::File { .. })));
    assert_eq!(fixture.poll(REAL_TIME, 9000), Ok(Poll::Wait(None)));
}
