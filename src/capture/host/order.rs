//! Which commands are sure to have finished before another begins, with vector clocks.
//!
//! The program's threads count as one, since the layer cannot see their locks: a command that any of them has waited
//! for comes before all that any of them enqueues later.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::capture::stream::{Command, CommandKind, Event, Object};

/// For each chain of commands, how many of them have finished. An in-order queue is one chain.
pub type Clock = BTreeMap<u64, u64>;

#[derive(Clone)]
pub struct Time {
    pub chain: u64,
    pub step: u64,
    /// What has finished once this command has.
    pub clock: Rc<Clock>,
}

#[derive(Default)]
struct Queue {
    is_out_of_order: bool,
    /// Of all its commands, and of its last barrier.
    all: Clock,
    barrier: Clock,
}

#[derive(Default)]
pub struct Order {
    queues: HashMap<u64, Queue>,
    events: HashMap<u64, Time>,
    /// The steps in each chain.
    lengths: HashMap<u64, u64>,
    /// What the host knows to have finished.
    finished: Clock,
}

/// Whether a command waits for all earlier ones of its queue, even if that is out of order.
pub fn waits_for_all(command: &Command) -> bool {
    matches!(command.kind, CommandKind::Marker | CommandKind::Barrier) && command.waits.is_empty()
}

fn join(clock: &mut Clock, other: &Clock) {
    for (chain, step) in other {
        let known = clock.entry(*chain).or_default();
        *known = (*known).max(*step);
    }
}

fn steps(clock: &Clock, chain: u64) -> u64 {
    clock.get(&chain).copied().unwrap_or(0)
}

impl Order {
    pub fn finished_steps(&self, chain: u64) -> u64 {
        steps(&self.finished, chain)
    }

    /// How many commands of a chain come before the command that has this time.
    pub fn steps_before(&self, time: &Time, chain: u64) -> u64 {
        steps(&time.clock, chain).max(self.finished_steps(chain))
    }

    pub fn complete(&mut self, clock: &Clock) {
        join(&mut self.finished, clock);
        for queue in self.queues.values_mut() {
            for clock in [&mut queue.all, &mut queue.barrier] {
                clock.retain(|chain, step| *step > steps(&self.finished, *chain));
            }
        }
    }

    fn complete_event(&mut self, event: u64) {
        if let Some(clock) = self.events.get(&event).map(|time| time.clock.clone()) {
            self.complete(&clock);
        }
    }

    /// Gives a command's time.
    pub fn take(&mut self, event: &Event) -> Option<Time> {
        match event {
            Event::Created { id, object: Object::Queue { is_in_order, .. }, .. } => {
                self.queues.entry(*id).or_default().is_out_of_order = !is_in_order;
            }
            Event::Released { id } => drop(self.events.remove(id)),
            Event::Completed { event } => self.complete_event(*event),
            Event::Wait { queue, events, .. } => {
                events.iter().for_each(|event| self.complete_event(*event));
                let all = queue.and_then(|queue| self.queues.get(&queue)).map(|queue| queue.all.clone());
                self.complete(&all.unwrap_or_default());
            }
            Event::Command { command } => return Some(self.enqueue(command)),
            _ => {}
        }
        None
    }

    fn enqueue(&mut self, command: &Command) -> Time {
        let queue = self.queues.entry(command.queue).or_default();
        let mut clock =
            if queue.is_out_of_order && !waits_for_all(command) { &queue.barrier } else { &queue.all }.clone();
        let waited: Vec<&Time> = command.waits.iter().filter_map(|event| self.events.get(event)).collect();
        waited.iter().for_each(|time| join(&mut clock, &time.clock));
        clock.retain(|chain, step| *step > steps(&self.finished, *chain));
        let is_out_of_order = queue.is_out_of_order;
        // Going on with the chain of a command that it waits for keeps the clocks short.
        let is_open_end =
            |time: &&&Time| !self.queues.contains_key(&time.chain) && self.lengths[&time.chain] == time.step;
        let chain = if is_out_of_order {
            waited.iter().find(is_open_end).map_or(command.id, |time| time.chain)
        } else {
            command.queue
        };
        let step = self.lengths.entry(chain).or_default();
        *step += 1;
        clock.insert(chain, *step);
        let queue = self.queues.entry(command.queue).or_default();
        join(&mut queue.all, &clock);
        if command.kind == CommandKind::Barrier {
            queue.barrier.clone_from(&clock);
        }
        let time = Time { chain, step: *step, clock: clock.into() };
        if command.has_event {
            self.events.insert(command.id, time.clone());
        }
        time
    }
}
