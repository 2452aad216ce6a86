//! Keeps from a recorder what comes before the capture's start, or before its last launches.

use std::collections::VecDeque;

use super::{Sink, Taken};
use crate::capture::stream::{Event, Object};

/// A program may go on for long between two launches that are wanted.
const MOST_EVENTS: usize = 500_000;

enum Item {
    Event(Event),
    Launch(Box<Taken>),
}

pub struct Trimmed<'a> {
    sink: &'a mut dyn Sink,
    /// Events are dropped until the first launch.
    is_waiting: bool,
    /// How many launches are kept until the end. `None` hands each on at once.
    last: Option<usize>,
    kept: VecDeque<(u64, Item)>,
    launches: usize,
    on_begin: &'a dyn Fn(),
}

impl<'a> Trimmed<'a> {
    /// `on_begin` is called once the program runs.
    pub fn new(sink: &'a mut dyn Sink, waits_for_start: bool, last: Option<usize>, on_begin: &'a dyn Fn()) -> Self {
        Self { sink, is_waiting: waits_for_start, last, kept: VecDeque::new(), launches: 0, on_begin }
    }

    /// Later events may refer to a site or a queue. Memory of which nothing is known counts as written.
    fn drop_event(&mut self, process: u64, event: Event) {
        if matches!(event, Event::Site { .. } | Event::Created { object: Object::Queue { .. }, .. }) {
            self.sink.event(process, event);
        }
    }

    pub fn finish(self) {
        for (process, item) in self.kept {
            match item {
                Item::Event(event) => self.sink.event(process, event),
                Item::Launch(taken) => self.sink.launch(process, &taken),
            }
        }
    }
}

impl Sink for Trimmed<'_> {
    fn begin(&mut self) {
        (self.on_begin)();
    }

    fn event(&mut self, process: u64, event: Event) {
        if self.is_waiting {
            return self.drop_event(process, event);
        }
        if self.last.is_none() {
            return self.sink.event(process, event);
        }
        self.kept.push_back((process, Item::Event(event)));
        if self.kept.len() > MOST_EVENTS + self.launches {
            for (process, item) in std::mem::take(&mut self.kept) {
                match item {
                    Item::Event(event) => self.drop_event(process, event),
                    launch => self.kept.push_back((process, launch)),
                }
            }
        }
    }

    fn launch(&mut self, process: u64, taken: &Taken) {
        self.is_waiting = false;
        let Some(last) = self.last else { return self.sink.launch(process, taken) };
        // Nothing of its process comes between a running launch and its outcome.
        if let Some((_, Item::Launch(running))) = self.kept.iter_mut().rfind(|(other, _)| *other == process)
            && running.snapshot.number == taken.snapshot.number
        {
            return **running = taken.clone();
        }
        self.kept.push_back((process, Item::Launch(Box::new(taken.clone()))));
        self.launches += 1;
        let mut has_dropped = false;
        while let Some((process, item)) =
            self.kept.pop_front_if(|(_, item)| self.launches > last || (has_dropped && matches!(item, Item::Event(_))))
        {
            has_dropped = true;
            match item {
                Item::Event(event) => self.drop_event(process, event),
                Item::Launch(_) => self.launches -= 1,
            }
        }
    }

    fn is_full(&self) -> bool {
        self.sink.is_full()
    }
}
