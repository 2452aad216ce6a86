//! Finds a program's frame in its stream of commands.
//!
//! A beat is a pair of successive commands. Those that come once in a frame all come equally often and evenly, so the
//! frame is the count that most such beats agree on. A loop inside the frame has many beats too, but seldom a transfer.

use std::collections::HashMap;

/// A beat must have come so often before it can begin a frame.
const FEWEST_FRAMES: usize = 3;
/// How much more a beat counts if it has a transfer or a wait.
const TRANSFER_WEIGHT: usize = 16;

#[derive(Default)]
pub struct Rhythm {
    /// The beat that begins a frame.
    pub start: Option<u64>,
    /// The order in which the recent beats first came.
    ranks: HashMap<u64, usize>,
    beats_seen: usize,
}

struct Recurrence {
    count: usize,
    last: usize,
    /// The shortest and the longest, in commands.
    gaps: [usize; 2],
    has_transfer: bool,
}

impl Rhythm {
    pub fn note(&mut self, beat: u64) {
        self.beats_seen += 1;
        self.ranks.entry(beat).or_insert(self.beats_seen);
    }

    /// `recent` has each beat with whether its command is a launch.
    pub fn update(&mut self, recent: impl Iterator<Item = (u64, bool)>) {
        let (mut beats, mut length, mut follows_launch) = (HashMap::<u64, Recurrence>::new(), 0, true);
        for (at, (beat, is_launch)) in recent.enumerate() {
            let has_transfer = !(std::mem::replace(&mut follows_launch, is_launch) && is_launch);
            let known =
                beats.entry(beat).or_insert(Recurrence { count: 0, last: at, gaps: [usize::MAX, 0], has_transfer });
            if known.count > 0 {
                known.gaps = [known.gaps[0].min(at - known.last), known.gaps[1].max(at - known.last)];
            }
            (known.count, known.last, length) = (known.count + 1, at, at);
            known.has_transfer |= has_transfer;
        }
        self.ranks.retain(|beat, _| beats.contains_key(beat));
        beats.retain(|_, known| known.count >= FEWEST_FRAMES && length - known.last <= 2 * known.gaps[1]);
        let is_even = |known: &Recurrence| known.gaps[1] <= 2 * known.gaps[0];
        if beats.values().any(is_even) {
            beats.retain(|_, known| is_even(known));
        }
        let mut weights = HashMap::<usize, usize>::new();
        for known in beats.values() {
            // Frequent transfers count more, or statistics that are read once a second would make the frame.
            let weight = if known.has_transfer { TRANSFER_WEIGHT * known.count.ilog2() as usize } else { 1 };
            *weights.entry(known.count).or_default() += weight;
        }
        // The window cuts a frame at each end.
        let support = |count: usize| [count, count + 1].iter().filter_map(|count| weights.get(count)).sum::<usize>();
        let Some(frames) = weights.keys().copied().max_by_key(|count| (support(*count), std::cmp::Reverse(*count)))
        else {
            return;
        };
        beats.retain(|_, known| known.count.abs_diff(frames) <= 1);
        if self.start.is_none_or(|start| !beats.contains_key(&start)) {
            // All of a frame's other beats have come before the one that joins it to the next.
            self.start = beats.into_keys().max_by_key(|beat| self.ranks.get(beat));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals are transfers. Gives the frame that is found, beginning where it is taken to begin.
    fn frame_of(commands: &str) -> Option<String> {
        let letters = commands.as_bytes();
        let beat =
            |at: usize| u64::from(at.checked_sub(1).map_or(0, |before| letters[before])) << 8 | u64::from(letters[at]);
        let mut rhythm = Rhythm::default();
        (0..letters.len()).for_each(|at| rhythm.note(beat(at)));
        rhythm.update((0..letters.len()).map(|at| (beat(at), letters[at].is_ascii_lowercase())));
        let starts: Vec<usize> = (0..letters.len()).filter(|at| Some(beat(*at)) == rhythm.start).collect();
        starts.last_chunk().map(|[start, end]| commands[*start..*end].to_owned())
    }

    #[test]
    fn the_frame_is_found_whatever_repeats_inside_it_or_between_frames() {
        for (setup, frame) in [
            ("", "a"),
            ("", "aabb"),
            ("UUx", "UabcR"),
            ("", "aaaaW"),
            ("U", "aabaaW"),
            ("", "UUUyuuWRRR"),
            ("x", "UabcdeabcdeabcdeabcdeR"),
            ("", "UaRaRaRaRbD"),
        ] {
            let cut_short = &frame[..frame.len() / 2];
            let commands = format!("{setup}{}{cut_short}", frame.repeat(20));
            assert_eq!(frame_of(&commands).as_deref(), Some(frame), "{commands}");
        }
        let with_statistics = format!("{}UabRsD", "UabR".repeat(29)).repeat(4) + "UabRUabR";
        assert_eq!(frame_of(&with_statistics).map(|frame| frame.len()), Some(4));
        let converging: String = (0..20).map(|frame| format!("U{}bR", "a".repeat(3 + frame * 7 % 5))).collect();
        assert!(frame_of(&converging).is_some_and(|frame| frame.starts_with("Ua") && frame.ends_with("bR")));
        assert_eq!(frame_of("UabcdR"), None);
    }
}
