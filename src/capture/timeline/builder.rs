//! Gathers events, and puts the devices' times on the host's clock.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::coverage::{covered, without};
use super::{Activity, Lane, Slice, Timeline};
use crate::capture::Capture;
use crate::capture::stream::{Command, CommandKind, Event, HOST, HostCall, Object};
use crate::error::Result;

pub const MOST_COMMANDS: usize = 4_000_000;
/// The clocks drift apart, so their offset is found afresh for each stretch of this many nanoseconds.
const STRETCH: u64 = 1_000_000_000;
/// An upload is compared with so many of the read-backs since the last launch.
const RECENT_READS: usize = 32;

struct Enqueued {
    /// With the process.
    queue: (u64, u64),
    name: Arc<str>,
    activity: Activity,
    /// When the host's call began.
    called: u64,
    /// When it was queued, started and ended, on the device's clock.
    times: Option<[u64; 3]>,
}

/// A read-back: its index among the commands, and where its bytes began on the device and on the host.
type ReadBack = (usize, [(u64, u64); 2]);

#[derive(Default)]
pub struct TimelineBuilder {
    /// By process and id: its device, and whether it is in order.
    queues: BTreeMap<(u64, u64), (String, bool)>,
    commands: Vec<Enqueued>,
    /// By process and id.
    untimed: BTreeMap<(u64, u64), usize>,
    /// By process and thread.
    threads: BTreeMap<(u64, u64), Vec<Slice>>,
    /// By process.
    read_backs: BTreeMap<u64, Vec<ReadBack>>,
    built: BTreeSet<(u64, u64)>,
    names: BTreeSet<Arc<str>>,
    unseen: BTreeMap<String, usize>,
    count: usize,
}

impl TimelineBuilder {
    pub fn is_full(&self) -> bool {
        self.count >= MOST_COMMANDS
    }

    fn name(&mut self, name: &str) -> Arc<str> {
        if !self.names.contains(name) {
            self.names.insert(name.into());
        }
        self.names.get(name).cloned().unwrap_or_default()
    }

    fn add_call(&mut self, process: u64, call: &HostCall, activity: Activity) {
        let slice = Slice { name: self.name(&call.function), activity, time: call.start..call.end.max(call.start) };
        self.threads.entry((process, call.thread)).or_default().push(slice);
    }

    pub fn take(&mut self, process: u64, event: Event) {
        match event {
            Event::Times { command, queued, start, end } => {
                if let Some(index) = self.untimed.remove(&(process, command)) {
                    self.commands[index].times = Some([queued, start, end.max(start)]);
                }
            }
            _ if self.is_full() => {}
            Event::Created { id, object: Object::Queue { device, is_in_order }, .. } => {
                self.queues.insert((process, id), (device, is_in_order));
            }
            Event::Command { command } => self.add_command(process, &command),
            Event::Wait { call, .. } => {
                self.count += 1;
                self.add_call(process, &call, Activity::Wait);
            }
            Event::Build { call, program, .. } => {
                let is_repeat = program.is_some_and(|program| !self.built.insert((process, program)));
                self.add_call(process, &call, Activity::Build { is_repeat });
            }
            Event::Failure { failure } if failure.program.is_some() => {
                self.add_call(process, &failure.call, Activity::Build { is_repeat: false });
            }
            Event::Unseen { call } => *self.unseen.entry(call.function.into_owned()).or_default() += 1,
            _ => {}
        }
    }

    pub fn take_capture(&mut self, capture: &Capture) -> Result<()> {
        capture.read_events(|entry| {
            self.take(entry.process, entry.event);
            Ok(())
        })
    }

    fn add_command(&mut self, process: u64, command: &Command) {
        let bytes = command.accesses.first().map_or(0, |access| access.span.bytes());
        let mut activity = Activity::Transfer { bytes, is_round_trip: false };
        let starts = command
            .accesses
            .first_chunk()
            .map(|[from, to]| [from, to].map(|access| (access.storage, access.span.start)));
        let read_backs = self.read_backs.entry(process).or_default();
        let name = match &command.kind {
            CommandKind::Launch { number, kernel, .. } => {
                activity = Activity::Launch(*number as usize);
                read_backs.clear();
                kernel
            }
            CommandKind::Download => {
                read_backs.extend(starts.map(|starts| (self.commands.len(), starts)));
                "read"
            }
            CommandKind::Upload => {
                let [host, device] = starts.unwrap_or([(HOST, 0); 2]);
                let is_source = |(_, [from, to]): &&ReadBack| *from == device || *to == host;
                if let Some((index, _)) = read_backs.iter().rev().take(RECENT_READS).find(is_source) {
                    for activity in [&mut self.commands[*index].activity, &mut activity] {
                        if let Activity::Transfer { is_round_trip, .. } = activity {
                            *is_round_trip = true;
                        }
                    }
                }
                "write"
            }
            CommandKind::Copy => "copy",
            CommandKind::Fill => "fill",
            CommandKind::Map { .. } => "map",
            CommandKind::Unmap { .. } => "unmap",
            CommandKind::Migrate => "migrate",
            CommandKind::Acquire => "acquire",
            CommandKind::Release => "release",
            CommandKind::Marker | CommandKind::Barrier => return,
        };
        if command.is_blocking {
            self.add_call(process, &command.call, Activity::Wait);
        }
        self.count += 1;
        self.untimed.insert((process, command.id), self.commands.len());
        let name = self.name(name);
        self.commands.push(Enqueued {
            queue: (process, command.queue),
            name,
            activity,
            called: command.call.start,
            times: None,
        });
    }

    /// By queue, on the host's clock.
    fn device_slices(&self) -> BTreeMap<(u64, u64), Vec<Slice>> {
        let timed = || self.commands.iter().filter_map(|command| Some((command, command.times?)));
        let stretch = |command: &Enqueued| {
            (command.queue.0, self.queues.get(&command.queue).map(|(device, _)| device), command.called / STRETCH)
        };
        // A command is queued after its call has begun, so the largest difference is the nearest to the truth.
        let mut offsets = BTreeMap::new();
        for (command, [queued, ..]) in timed() {
            let offset = offsets.entry(stretch(command)).or_insert(i128::MIN);
            *offset = (*offset).max(i128::from(command.called) - i128::from(queued));
        }
        let mut slices: BTreeMap<_, Vec<Slice>> = BTreeMap::new();
        for (command, [_, start, end]) in timed() {
            let [start, end] = [start, end].map(|time| {
                (i128::from(time) + offsets[&stretch(command)]).clamp(command.called.into(), u64::MAX.into()) as u64
            });
            slices.entry(command.queue).or_default().push(Slice {
                name: command.name.clone(),
                activity: command.activity,
                time: start..end,
            });
        }
        slices
    }

    pub fn finish(self) -> Timeline {
        let mut lanes = Vec::new();
        for (number, (queue, slices)) in self.device_slices().into_iter().enumerate() {
            let (device, is_in_order) = self.queues.get(&queue).cloned().unwrap_or_default();
            let lane =
                |slices| Lane { process: queue.0, name: format!("queue {number}"), device: device.clone(), slices };
            lanes.extend(spread(slices, is_in_order).into_iter().map(lane));
        }
        let times = |lanes: &[Lane]| {
            lanes.iter().flat_map(|lane| &lane.slices).map(|slice| slice.time.clone()).collect::<Vec<_>>()
        };
        let (busy, queue_lanes) = (covered(times(&lanes).into_iter()), lanes.len());
        for (number, ((process, _), slices)) in self.threads.into_iter().enumerate() {
            let lane = |slices| Lane { process, name: format!("thread {number}"), device: String::new(), slices };
            lanes.extend(spread(slices, false).into_iter().map(lane));
        }
        let all = times(&lanes);
        let Some(whole) = all.into_iter().reduce(|one, other| one.start.min(other.start)..one.end.max(other.end))
        else {
            return Timeline { untimed: self.untimed.len(), unseen: self.unseen, ..Timeline::default() };
        };
        let name: Arc<str> = "idle".into();
        let gap = |time: Range<u64>| Slice { name: name.clone(), activity: Activity::Idle, time };
        let slices = without(std::slice::from_ref(&whole), &busy).into_iter().map(gap).collect();
        lanes.insert(queue_lanes, Lane { process: 0, name: "device idle".to_owned(), device: String::new(), slices });
        for slice in lanes.iter_mut().flat_map(|lane| &mut lane.slices) {
            slice.time = slice.time.start - whole.start..slice.time.end - whole.start;
        }
        Timeline { lanes, nanoseconds: whole.end - whole.start, untimed: self.untimed.len(), unseen: self.unseen }
    }
}

/// Deals slices out to lanes in which none overlap. In an in-order queue only the clocks' error can make them overlap.
fn spread(mut slices: Vec<Slice>, is_in_order: bool) -> Vec<Vec<Slice>> {
    if !is_in_order {
        slices.sort_by_key(|slice| slice.time.start);
    }
    let mut lanes: Vec<Vec<Slice>> = Vec::new();
    for mut slice in slices {
        let end = |lane: &[Slice]| lane.last().map_or(0, |last| last.time.end);
        match lanes.iter_mut().find(|lane| is_in_order || end(lane) <= slice.time.start) {
            Some(lane) => {
                let start = slice.time.start.max(end(lane));
                slice.time = start..start.saturating_add(slice.nanoseconds());
                lane.push(slice);
            }
            None => lanes.push(vec![slice]),
        }
    }
    lanes
}
