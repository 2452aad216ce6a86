//! Holds back the commands that wait for a user event until the host sets that, since only then can they run.

use std::collections::HashSet;

use super::order::waits_for_all;
use crate::capture::stream::{Command, CommandKind, Event, Object};

/// For one process.
#[derive(Default)]
pub struct Gate {
    /// The user events that have not been set, and the events of the held commands.
    blocked: HashSet<u64>,
    /// The queues in which a held command holds up all later ones.
    stalled: HashSet<u64>,
    /// Those that have any held command.
    busy: HashSet<u64>,
    out_of_order: HashSet<u64>,
    /// With the releases of the held commands' events.
    held: Vec<Event>,
}

impl Gate {
    fn holds(&mut self, command: &Command) -> bool {
        let is_held = self.stalled.contains(&command.queue)
            || (waits_for_all(command) && self.busy.contains(&command.queue))
            || command.waits.iter().any(|event| self.blocked.contains(event));
        if is_held {
            self.blocked.insert(command.id);
            self.busy.insert(command.queue);
            if command.kind == CommandKind::Barrier || !self.out_of_order.contains(&command.queue) {
                self.stalled.insert(command.queue);
            }
        }
        is_held
    }

    /// Gives the events that can be taken now, in order.
    pub fn admit(&mut self, event: Event) -> Vec<Event> {
        let is_held = match &event {
            Event::Created { id, object: Object::UserEvent, .. } => !self.blocked.insert(*id),
            Event::Created { id, object: Object::Queue { is_in_order: false, .. }, .. } => {
                !self.out_of_order.insert(*id)
            }
            Event::Command { command } => self.holds(command),
            // A held command may yet wait for that event, or use that memory.
            Event::Released { .. } => !self.held.is_empty(),
            Event::Completed { event } if self.blocked.remove(event) => return self.release(),
            _ => false,
        };
        if is_held {
            self.held.push(event);
            return Vec::new();
        }
        vec![event]
    }

    fn release(&mut self) -> Vec<Event> {
        let held = std::mem::take(&mut self.held);
        for event in &held {
            if let Event::Command { command } = event {
                self.blocked.remove(&command.id);
            }
        }
        (self.stalled, self.busy) = Default::default();
        held.into_iter().flat_map(|event| self.admit(event)).collect()
    }

    /// What was still held when the process ended.
    pub fn finish(&mut self) -> Vec<Event> {
        self.blocked.clear();
        self.release()
    }
}
