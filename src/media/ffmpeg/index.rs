//! The timestamp of every frame in a file, so that a seek can reach an exact frame number.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::Path;
use std::process::Command;
use std::thread::JoinHandle;

use super::{Process, Stopper, command, file_url};

/// Times from two sources that differ by less are the same frame.
const SAME_TIME: f64 = 1e-4;

#[derive(Default)]
pub struct Index {
    pub packets: u64,
    /// The frames' times, ascending. Empty if some packet has no time, or shares one.
    times: Vec<f64>,
    keys: Vec<f64>,
    /// Each packet's time, by its offset in the file.
    times_by_offset: BTreeMap<u64, i64>,
}

fn list_packets(path: &Path, stream: u32) -> Command {
    let mut probe = command("ffprobe");
    probe.args(["-select_streams", &stream.to_string(), "-show_entries", "packet=pts,pos,flags", "-of", "csv=p=0"]);
    probe.arg(file_url(path));
    probe
}

impl Index {
    /// Reads `pts,pos,flags` lines.
    fn parse(lines: impl Iterator<Item = String>, seconds_per_tick: f64) -> Self {
        let mut index = Self::default();
        for line in lines {
            // An edit list marks packets that are decoded but not shown with D.
            let [pts, offset, flags, ..] = line.split(',').collect::<Vec<_>>()[..] else { continue };
            if flags.contains('D') {
                continue;
            }
            index.packets += 1;
            if let Ok(ticks) = pts.parse::<i64>() {
                index.times.push(ticks as f64 * seconds_per_tick);
                index.times_by_offset.extend(offset.parse().map(|offset| (offset, ticks)));
                index.keys.extend(flags.contains('K').then_some(ticks as f64 * seconds_per_tick));
            }
        }
        // Timestamps that jump back mean concatenated clips, in which a seek by time is ambiguous.
        let continuous = index.keys.is_sorted();
        index.times.sort_by(f64::total_cmp);
        index.times.dedup();
        if index.times.len() as u64 != index.packets || !continuous {
            index.times.clear();
        }
        index
    }

    /// AVI stores no times. FFmpeg counts chunks instead, and counts one too many after a seek to some times_by_offset.
    pub fn times_hold_after_seek(&self, path: &Path, stream: u32, seconds: f64) -> bool {
        // `ffmpeg` seeks 3/23 s earlier than `ffprobe` in a stream that has B-frames.
        let [first, second] = [seconds, seconds - 3.0 / 23.0].map(|seconds| seconds.max(0.0));
        let mut probe = list_packets(path, stream);
        probe.args(["-read_intervals", &format!("{first:.6}%+#2,{second:.6}%+#2")]);
        let Ok(mut process) = Process::start(&mut probe, &Stopper::default()) else { return false };
        let found = Self::parse((&mut process.stdout).lines().map_while(Result::ok), 1.0).times_by_offset;
        !found.is_empty() && found.iter().all(|(offset, ticks)| self.times_by_offset.get(offset) == Some(ticks))
    }

    /// The number of the frame at `seconds`, where frame 0 is at `origin`.
    pub fn number_at(&self, seconds: f64, origin: f64) -> Option<u64> {
        let position_of = |seconds: f64| {
            let position = self.times.partition_point(|&time| time < seconds - SAME_TIME);
            (*self.times.get(position)? < seconds + SAME_TIME).then_some(position)
        };
        position_of(seconds)?.checked_sub(position_of(origin)?).map(|number| number as u64)
    }

    /// The times of the last key frame up to frame `number`, and of the key frame before that.
    pub fn keys_before(&self, number: u64, origin: f64) -> Option<[f64; 2]> {
        let first = self.times.partition_point(|&time| time < origin - SAME_TIME);
        let time = self.times.get(first.saturating_add(number as usize)).or(self.times.last())?;
        let key = self.keys.partition_point(|key| key <= time).checked_sub(1)?;
        Some([self.keys[key], self.keys[key.saturating_sub(1)]])
    }
}

/// An index that is being read in the background, since that means reading the whole file.
pub struct Indexer {
    thread: Option<JoinHandle<Index>>,
    index: Index,
    stopper: Stopper,
}

impl Indexer {
    pub fn start(path: &Path, stream: u32, seconds_per_tick: f64) -> Self {
        let mut probe = list_packets(path, stream);
        let stopper = Stopper::default();
        let thread = Process::start(&mut probe, &stopper).ok().map(|mut process| {
            std::thread::spawn(move || {
                Index::parse((&mut process.stdout).lines().map_while(Result::ok), seconds_per_tick)
            })
        });
        Self { thread, index: Index::default(), stopper }
    }

    pub fn wait(&mut self) -> &Index {
        if let Some(thread) = self.thread.take() {
            self.index = thread.join().unwrap_or_default();
        }
        &self.index
    }

    pub fn ready(&mut self) -> Option<&Index> {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished).then(|| self.wait())
    }

    /// The decoder disagreed with the index, so frames must be counted from the start instead.
    pub fn invalidate(&mut self) {
        self.index.times.clear();
    }
}

impl Drop for Indexer {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn a_damaged_index_never_seeks_past_the_wanted_frame(bytes in damaged(b"-40,1,KD\n0,2,K_\n120,3,__\n40,4,__\n80,5,__\n160,6,K_\n200,7,__\n"), number in 0..9u64) {
            let index = Index::parse(String::from_utf8_lossy(&bytes).lines().map(str::to_owned), 1e-3);
            if let Some([key, before]) = index.keys_before(number, 0.0) {
                assert!(before <= key && index.number_at(key, 0.0).is_none_or(|found| found <= number));
            }
        }
    }
}
