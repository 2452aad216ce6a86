//! When each queue and each thread did what, from the stream of events. Start with [`TimelineBuilder`].

mod builder;
mod coverage;
mod summary;
#[cfg(test)]
mod tests;
mod trace;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

pub use builder::{MOST_COMMANDS, TimelineBuilder};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Launch(usize),
    /// A round trip is a read-back that is uploaded again before the next launch, or that upload.
    Transfer {
        bytes: u64,
        is_round_trip: bool,
    },
    Wait,
    /// A repeat has the source and the options of an earlier build.
    Build {
        is_repeat: bool,
    },
    /// No queue is at work.
    Idle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slice {
    pub name: Arc<str>,
    pub activity: Activity,
    /// Nanoseconds from the timeline's start.
    pub time: Range<u64>,
}

/// Slices that do not overlap, in order. A queue that is out of order may have several lanes.
#[derive(Debug, PartialEq)]
pub struct Lane {
    /// 0 for the lane of the gaps.
    pub process: u64,
    /// Such as `queue 0`.
    pub name: String,
    /// Empty unless it is a queue's.
    pub device: String,
    pub slices: Vec<Slice>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Timeline {
    /// The queues', the one of the gaps, and the threads'.
    pub lanes: Vec<Lane>,
    pub nanoseconds: u64,
    /// The commands that the program never waited for, which have no times.
    pub untimed: usize,
    /// How often each function was called whose commands the layer does not know.
    pub unseen: BTreeMap<String, usize>,
}

impl Slice {
    pub fn nanoseconds(&self) -> u64 {
        self.time.end - self.time.start
    }
}

impl Timeline {
    pub fn slices(&self) -> impl Iterator<Item = &Slice> {
        self.lanes.iter().flat_map(|lane| &lane.slices)
    }
}
