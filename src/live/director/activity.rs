//! What a program has done lately: its kernels with their rates and times, its rhythm, and its timeline.
//!
//! Only a bounded stretch of the stream is kept, so that a long run takes no more memory than a short one.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::rhythm::Rhythm;
use crate::capture::orders::Position;
use crate::capture::stream::{Command, CommandKind, Event, Object};
use crate::capture::timeline::TimelineBuilder;
use crate::live::status::{KernelRow, LaunchLabel, Status, Turn};

/// Commands are kept for so long, but never fewer or more than so many.
const KEPT_FOR: Duration = Duration::from_secs(2);
const KEPT_COMMANDS: [usize; 2] = [512, 32_768];
/// For the timeline: so many commands with their times, and as many waits.
const TIMELINE_EVENTS: usize = 1000;
/// Commands beyond so many are taken never to get their times.
const MOST_UNTIMED: usize = 4096;
const LISTED_LAUNCHES: usize = 4096;

struct Launch {
    number: u64,
    /// An index into the kernels.
    kernel: usize,
    position: Position,
    /// With the process.
    command: (u64, u64),
    /// It is known once the driver has accepted the launch.
    queue: Option<u64>,
    seconds: Option<f64>,
    is_over: bool,
}

struct Entry {
    beat: u64,
    at: Instant,
    launch: Option<Launch>,
}

#[derive(Default)]
pub struct Activity {
    pub rhythm: Rhythm,
    entries: VecDeque<Entry>,
    kernels: Vec<KernelRow>,
    indices: HashMap<Arc<str>, usize>,
    /// The creation of each queue, which later events refer to.
    pub queues: BTreeMap<(u64, u64), Event>,
    untimed: BTreeMap<(u64, u64), Command>,
    timed: VecDeque<(u64, [Event; 2])>,
    waits: VecDeque<(u64, Event)>,
    /// The driver says when each launch ends, so the oldest that has not is the one that runs.
    knows_ends: bool,
}

fn push_within<T>(list: &mut VecDeque<T>, item: T) {
    list.push_back(item);
    list.drain(..list.len().saturating_sub(TIMELINE_EVENTS));
}

/// The median of the last few times, since a launch that the window's own work interrupts can take far longer.
fn usual_time<'a>(launches: impl DoubleEndedIterator<Item = &'a &'a Launch>) -> Option<f64> {
    let mut seconds: Vec<f64> = launches.rev().filter_map(|launch| launch.seconds).take(15).collect();
    seconds.sort_by(f64::total_cmp);
    seconds.get(seconds.len() / 2).copied()
}

/// How often something comes in a second, from the times at which it has come.
fn rate(times: &[Instant], now: Instant) -> Option<f64> {
    let recent = times.partition_point(|at| now.duration_since(*at) > KEPT_FOR).min(times.len().saturating_sub(2));
    let [first, .., last] = times[recent..] else { return None };
    let (count, span) = ((times.len() - recent - 1) as f64, (last - first).as_secs_f64());
    let has_ceased = now.duration_since(last).as_secs_f64() > KEPT_FOR.as_secs_f64() + 3.0 * span / count;
    (span > 0.0 && !has_ceased).then(|| count / span)
}

impl Activity {
    fn add(&mut self, beat: u64, launch: Option<Launch>) {
        let at = Instant::now();
        self.rhythm.note(beat);
        self.entries.push_back(Entry { beat, at, launch });
        let [fewest, most] = KEPT_COMMANDS;
        while self.entries.len() > most || (self.entries.len() > fewest && at - self.entries[0].at > KEPT_FOR) {
            self.entries.pop_front();
        }
    }

    pub fn take_transfer(&mut self, beat: u64) {
        self.add(beat, None);
    }

    pub fn take_launch(&mut self, number: u64, command: (u64, u64), name: &str, position: Position, beat: u64) {
        let kernel = self.indices.get(name).copied().unwrap_or_else(|| {
            let name: Arc<str> = name.into();
            self.indices.insert(name.clone(), self.kernels.len());
            self.kernels.push(KernelRow { name, launches: 0, rate: 0.0, seconds: None, turns: vec![Turn::default()] });
            self.kernels.len() - 1
        });
        self.kernels[kernel].launches += 1;
        self.add(beat, Some(Launch { number, kernel, position, command, queue: None, seconds: None, is_over: false }));
    }

    /// Newest first.
    fn launches(&mut self) -> impl Iterator<Item = &mut Launch> {
        self.entries.iter_mut().rev().filter_map(|entry| entry.launch.as_mut())
    }

    /// Takes the time for which the program has been held out of its rates.
    pub fn resume(&mut self) {
        let held_for = self.entries.back().map_or(Duration::ZERO, |last| last.at.elapsed());
        self.entries.iter_mut().for_each(|entry| entry.at += held_for);
    }

    pub fn take_end(&mut self, number: u64) {
        self.knows_ends = true;
        if let Some(launch) = self.launches().take(MOST_UNTIMED).find(|launch| launch.number == number) {
            launch.is_over = true;
        }
    }

    /// The launches of a queue up to this command are over, as the program has waited for it.
    fn take_wait(&mut self, (process, command): (u64, u64), queue: u64) {
        let is_earlier = |launch: &&mut Launch| {
            launch.command.0 == process && launch.command.1 <= command && launch.queue == Some(queue)
        };
        let earlier = self.launches().take(MOST_UNTIMED).filter(is_earlier);
        earlier.take_while(|launch| !launch.is_over).for_each(|launch| launch.is_over = true);
    }

    pub fn take_event(&mut self, process: u64, event: &Event) {
        match event {
            Event::Created { id, object: Object::Queue { .. }, .. } => {
                self.queues.insert((process, *id), event.clone());
                if self.queues.len() > TIMELINE_EVENTS {
                    self.queues.pop_first();
                }
            }
            Event::Command { command } => {
                let id = (process, command.id);
                if command.is_blocking {
                    self.take_wait(id, command.queue);
                } else if matches!(command.kind, CommandKind::Launch { .. })
                    && let Some(launch) = self.launches().take(MOST_UNTIMED).find(|launch| launch.command == id)
                {
                    launch.queue = Some(command.queue);
                }
                // Ids grow, so the first is the oldest, whatever its process.
                self.untimed.insert((command.id, process), command.clone());
                if self.untimed.len() > MOST_UNTIMED {
                    self.untimed.pop_first();
                }
            }
            Event::Times { command: id, start, end, .. } => {
                let Some(command) = self.untimed.remove(&(*id, process)) else { return };
                self.take_wait((process, *id), command.queue);
                if matches!(command.kind, CommandKind::Launch { .. })
                    && let Some(launch) =
                        self.launches().take(MOST_UNTIMED).find(|launch| launch.command == (process, *id))
                {
                    launch.seconds = Some(end.saturating_sub(*start) as f64 / 1e9);
                }
                push_within(&mut self.timed, (process, [Event::Command { command }, event.clone()]));
            }
            Event::Wait { queue, .. } => {
                if let Some(queue) = queue {
                    self.take_wait((process, u64::MAX), *queue);
                }
                push_within(&mut self.waits, (process, event.clone()));
            }
            Event::Build { .. } => push_within(&mut self.waits, (process, event.clone())),
            _ => {}
        }
    }

    pub fn find_rhythm(&mut self) {
        self.rhythm.update(self.entries.iter().map(|entry| (entry.beat, entry.launch.is_some())));
    }

    fn label(&self, launch: &Launch) -> LaunchLabel {
        let kernel = self.kernels[launch.kernel].name.clone();
        LaunchLabel { number: launch.number, kernel, turn: launch.position.in_frame }
    }

    /// The oldest launch that is not known to be over, and how many may be running.
    pub fn unfinished(&self) -> Option<(LaunchLabel, usize)> {
        let launches = self.entries.iter().filter_map(|entry| entry.launch.as_ref());
        // The driver has refused one that has no queue, unless the program has ended inside that very call.
        let last = launches.clone().next_back()?.number;
        let mut unfinished =
            launches.filter(|launch| !launch.is_over && (launch.queue.is_some() || launch.number == last));
        unfinished.next().map(|oldest| (self.label(oldest), if self.knows_ends { 1 } else { 1 + unfinished.count() }))
    }

    /// With `is_still` the program is held or has ended, and its last rates stay.
    pub fn describe(&mut self, status: &mut Status, is_still: bool) {
        let now = self.entries.back().map(|last| last.at).filter(|_| is_still).unwrap_or_else(Instant::now);
        let is_start = |entry: &Entry| Some(entry.beat) == self.rhythm.start;
        let starts: Vec<usize> = (0..self.entries.len()).filter(|at| is_start(&self.entries[*at])).collect();
        status.frame_rate = rate(&starts.iter().map(|at| self.entries[*at].at).collect::<Vec<_>>(), now);
        let mut by_kernel = vec![(Vec::new(), Vec::new()); self.kernels.len()];
        for (entry, launch) in self.entries.iter().filter_map(|entry| Some((entry, entry.launch.as_ref()?))) {
            by_kernel[launch.kernel].0.push(entry.at);
            by_kernel[launch.kernel].1.push(launch);
        }
        // The layer may have counted turns from another start, so those of the last whole frame are counted here.
        let mut in_last_frame = vec![Vec::new(); self.kernels.len()];
        let last_frame = starts.last_chunk().map_or(0..0, |[start, end]| *start..*end);
        for launch in self.entries.range(last_frame).filter_map(|entry| entry.launch.as_ref()) {
            in_last_frame[launch.kernel].push(launch.position.in_process);
        }
        for ((row, (times, launches)), counts) in self.kernels.iter_mut().zip(by_kernel).zip(in_last_frame) {
            if !counts.is_empty() {
                let turn = |(turn, count): (u64, &u64)| Turn {
                    seconds: usual_time(launches.iter().filter(|launch| launch.position.in_frame == turn)),
                    phase: count % counts.len() as u64,
                };
                row.turns = (0..).zip(&counts).map(turn).collect();
            }
            // A kernel's launches in one frame may differ in size.
            let of_turns =
                row.turns.iter().map(|turn| turn.seconds).sum::<Option<f64>>().filter(|_| !counts.is_empty());
            let seconds = of_turns.map(|sum| sum / counts.len() as f64).or_else(|| usual_time(launches.iter()));
            (row.rate, row.seconds) = (rate(&times, now).unwrap_or(0.0), seconds.or(row.seconds));
        }
        status.kernels.clone_from(&self.kernels);
        let launches = self.entries.iter().rev().filter_map(|entry| entry.launch.as_ref());
        status.recent = launches.take(LISTED_LAUNCHES).map(|launch| self.label(launch)).collect();
        status.recent.reverse();

        let mut builder = TimelineBuilder::default();
        let queues = self.queues.iter().map(|((process, _), event)| (process, event));
        let timed = self.timed.iter().flat_map(|(process, events)| events.iter().map(move |event| (process, event)));
        for (process, event) in queues.chain(timed).chain(self.waits.iter().map(|(process, event)| (process, event))) {
            builder.take(*process, event.clone());
        }
        status.timeline = builder.finish().into();
    }
}
