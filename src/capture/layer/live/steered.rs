//! One launch that the orders concern.
//!
//! A launch that is changed or held has its memory backed up first, so that it can be undone and run again: after a
//! fault, with more iterations for its loops, beside the program's own version, or with new orders while it is held.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::changes::{self, Guarded};
use super::pictures::{self, Shot};
use super::stash::Backup;
use super::{orders, report_end};
use crate::call::Call;
use crate::chain::Chain;
use crate::commands::{self, Pending};
use crate::kernels::Bound;
use crate::launch::Launch;
use crate::memory::Touch;
use crate::objects::{Event, Result};
use crate::orders::{Attempt, Change, Note, Orders, Position, hold_id};
use crate::selection::Identity;
use crate::snapshot::Room;
use crate::stream::Command;
use crate::taker::{Copies, Taker};
use crate::wire::{Message, Reply, Request, Role, Snapshot, Value};
use crate::{callbacks, lock, outbox, registry, system};

const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// It keeps other threads' launches back while one is held, and from between a launch and its undoing.
static GATE: Mutex<()> = Mutex::new(());

pub struct Steered<'a> {
    call: &'a mut Call,
    launch: &'a Launch,
    position: Position,
    bound: Bound,
    touches: Vec<Touch>,
    command: Command,
    chain: Chain,
    backup: Option<Backup>,
    /// Of the version whose results the memory holds. `None` before the launch, and once it has been undone.
    event: Option<Event>,
    /// What the last run was to be changed by.
    applied: Option<Change>,
    /// Where the last snapshot goes.
    room: Option<Room>,
    may_block: bool,
}

impl<'a> Steered<'a> {
    pub fn new(call: &'a mut Call, launch: &'a Launch, position: Position) -> Self {
        let bound = launch.bind();
        let touches = launch.touches(&bound);
        let command = launch.command(call, Identity::of(&launch.kernel.function, &bound, &launch.sizes), &touches);
        let chain = Chain::in_programs_queue(&launch.queue, launch.places.wait_list(call));
        let may_block = commands::may_block();
        Self {
            call,
            launch,
            position,
            bound,
            touches,
            command,
            chain,
            backup: None,
            event: None,
            applied: None,
            room: None,
            may_block,
        }
    }

    pub fn send_arguments(&self) {
        outbox::post(Note::Arguments { snapshot: self.launch.described(&self.bound), position: self.position });
    }

    pub fn enqueue(mut self, mut orders: Arc<Orders>, is_captured: bool, pauses: bool) {
        let stops = orders.pause.is_some() || orders.checks;
        let waits = stops || self.change(&orders, None).is_some();
        self.may_block = self.may_block && (!waits || callbacks::wait());
        let gate = (self.may_block && waits).then(|| lock(&GATE));
        if gate.is_some() {
            // Another launch may have been held meanwhile.
            orders = orders::current();
        }
        if orders.checks && gate.is_some() {
            orders = self.hold_for_check(orders);
        }
        let pauses = pauses && gate.is_some() && orders.pause.is_some();
        if pauses {
            // Without a backup it is still held, but it cannot run again.
            let _ = self.back_up();
        }
        let has_picture = self.run(&orders, is_captured.then_some(Role::Captured));
        if pauses && self.event.is_some() && self.chain.wait().is_ok() {
            self.hold(orders, has_picture);
        }
        if self.backup.is_some() {
            let _ = self.chain.wait();
        }
        drop(gate);
        let Self { call, launch, command, chain, event: Some(event), room, .. } = self else {
            return std::mem::forget(self.room);
        };
        report_end(launch, Some(&event));
        let last = chain.last.filter(|last| last.handle() != event.handle());
        let pending = Pending { command: command.id, event: Some(event), last, room };
        commands::report(call, launch.places, command, pending, true);
    }

    fn name(&self) -> &str {
        &self.launch.kernel.function.name
    }

    fn is_chosen(&self, orders: &Orders) -> bool {
        orders.chosen.as_ref().is_some_and(|choice| choice.covers(self.name(), self.position))
    }

    fn refuse(&self, change: Option<&Change>, reason: impl Into<String>) {
        outbox::post(Note::Refused { kernel: self.name().to_owned(), change: change.cloned(), reason: reason.into() });
    }

    fn change(&self, orders: &Orders, role: Option<Role>) -> Option<Change> {
        let changes = changes::of(orders, self.launch);
        let found = changes.iter().find(|change| change.choice.covers(self.name(), self.position));
        found.filter(|change| !change.is_withdrawn || role == Some(Role::Inspected)).cloned()
    }

    /// An error says why the launch cannot be undone.
    fn back_up(&mut self) -> std::result::Result<(), String> {
        if self.backup.is_some() {
            return Ok(());
        }
        if !self.may_block {
            return Err(
                "it was launched while a callback ran or a user event was unset, so waiting for its guards could deadlock"
                    .to_owned(),
            );
        }
        self.bound.obstacle.clone().map_or(Ok(()), Err)?;
        if self.launch.kernel.function.description(self.launch.handle).variables_kernel.is_some() {
            return Err("its program has program-scope variables, which another build would not share".to_owned());
        }
        // Undoing the launch must not undo what another queue writes meanwhile.
        if commands::is_concurrent() {
            registry::finish_queues();
        }
        let backup = Backup::take(&mut self.chain, &self.launch.queue, &self.bound);
        self.backup = Some(backup.map_err(|status| format!("its memory could not be copied (OpenCL error {status})"))?);
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(backup) = self.backup.as_ref().filter(|_| self.event.take().is_some()) {
            // After a failure here the device is lost, which the program learns from its own launch.
            let _ = backup.restore(&mut self.chain);
        }
    }

    fn run_own(&mut self) {
        self.event = self.chain.forward(self.call, self.launch.places, &self.touches).ok();
    }

    fn claim_picture(&self, orders: &Orders) -> Option<Shot> {
        let watch = orders.watch.as_ref().filter(|_| self.is_chosen(orders))?;
        Shot::claim(watch, &self.launch.queue, &self.bound, self.launch.described(&self.bound))
    }

    /// Runs it as the orders say, in place of any earlier run. Says whether it has sent a picture.
    fn run(&mut self, orders: &Orders, role: Option<Role>) -> bool {
        let change = self.change(orders, role);
        self.applied = change.clone().filter(|change| !change.is_withdrawn);
        let change = change.filter(|_| self.back_up().map_err(|reason| self.refuse(None, reason)).is_ok());
        self.undo();
        let mut shot = self.claim_picture(orders);
        match &mut shot {
            Some(shot) if shot.watch.is_before => shot.copy(&mut self.chain, None),
            Some(shot) if shot.watch.compares && change.is_some() => {
                self.run_own();
                shot.copy(&mut self.chain, self.event.clone());
                self.undo();
            }
            _ => {}
        }
        let copies = role.and_then(|role| self.begin_snapshot(role, change.as_ref()));
        let outcome = match &change {
            Some(change) => self.run_changed(change),
            None => {
                self.run_own();
                Ok(true)
            }
        };
        if let Some(copies) = copies {
            let taker = Taker { launch: self.launch, bound: &self.bound };
            self.room = taker.end(&mut self.chain, copies, self.event.is_some());
        }
        if outcome != Ok(true) {
            self.undo();
            self.run_own();
        }
        // If the program's own version is refused too, the change is not to blame.
        if let (Err(status), Some(_)) = (outcome, &self.event) {
            self.refuse(change.as_ref(), format!("the driver refused the changed launch (OpenCL error {status})"));
        }
        let Some(mut shot) = shot else { return false };
        if !shot.watch.is_before {
            shot.copy(&mut self.chain, self.event.clone());
        }
        shot.send();
        true
    }

    /// Says whether its results are valid.
    fn run_changed(&mut self, change: &Change) -> Result<bool> {
        let Some(guarded) = Guarded::get(change, self.launch).transpose()? else { return Ok(false) };
        let sizes = changes::argument_sizes(&self.bound);
        let (mut allowance, mut own_nanoseconds) = (*lock(&guarded.allowance), None);
        loop {
            let start = system::now();
            let (event, flags) = guarded.run(&mut self.chain, self.launch, change, (&sizes, allowance))?;
            self.event = event;
            let nanoseconds = own_nanoseconds.and(Some(system::now() - start));
            let reply = flags.map_or(Some(Reply::Continue), |flags| {
                let [offset, range, _] = self.launch.sizes.clone();
                let attempt = Attempt {
                    change: change.clone(),
                    number: self.launch.number,
                    flags,
                    offset,
                    range,
                    sizes: sizes.clone(),
                    allowance,
                    nanoseconds,
                    own_nanoseconds: own_nanoseconds.unwrap_or(0),
                };
                outbox::request(&Request::Judge { attempt })
            });
            match reply {
                Some(Reply::Continue) => {
                    *lock(&guarded.allowance) = allowance;
                    return Ok(true);
                }
                Some(Reply::Retry { allowance: more }) => allowance = more,
                _ => return Ok(false),
            }
            self.undo();
            if own_nanoseconds.is_none() {
                self.run_own();
                self.chain.wait()?;
                own_nanoseconds = Some(self.event.as_ref().map_or(0, Event::nanoseconds));
                self.undo();
            }
        }
    }

    /// The snapshot is of the launch as it is changed.
    fn begin_snapshot(&mut self, role: Role, change: Option<&Change>) -> Option<Copies> {
        let mut snapshot = Snapshot { role, ..self.launch.described(&self.bound) };
        if let Some(change) = change {
            snapshot.program = Some(change.program);
            for value in &change.values {
                snapshot.arguments[value.index as usize].value = Value::Bytes { bytes: value.bytes.clone() };
            }
        }
        let taker = Taker { launch: self.launch, bound: &self.bound };
        let begun =
            snapshot.reason.clone().map_or_else(|| taker.begin(&mut self.chain, snapshot.clone(), &self.command), Err);
        let list = |reason| {
            let snapshot = Snapshot { reason: Some(reason), ..snapshot };
            outbox::post(Message::Snapshot { snapshot, command: self.command.clone() });
        };
        begun.map_err(list).ok()
    }

    /// Sends the launch's inputs, and waits before it runs. Gives the orders that release it.
    fn hold_for_check(&mut self, orders: Arc<Orders>) -> Arc<Orders> {
        self.send_arguments();
        let copies = self.begin_snapshot(Role::Checked, self.change(&orders, None).as_ref());
        if commands::is_concurrent() {
            registry::flush_queues();
        }
        if self.chain.wait().is_err() {
            std::mem::forget(copies);
            return orders;
        }
        drop(copies);
        self.hold(orders, false)
    }

    /// Waits until the launch is released, and meanwhile follows new orders. Gives the last of those.
    fn hold(&mut self, mut orders: Arc<Orders>, mut has_picture: bool) -> Arc<Orders> {
        let (number, has_run) = (self.launch.number, self.event.is_some());
        let can_run_again = has_run && self.backup.is_some();
        commands::collect();
        self.send_arguments();
        outbox::post(Note::Held { number, kernel: self.name().to_owned(), position: self.position, has_run });
        loop {
            let (new, is_alone) = (orders::current(), outbox::is_stopped());
            let old = std::mem::replace(&mut orders, new);
            if orders.chosen != old.chosen {
                self.send_arguments();
            }
            let is_inspected = orders.inspection != old.inspection && !is_alone;
            let is_changed = orders.changes != old.changes && self.change(&orders, None) != self.applied;
            has_picture &= !is_changed && (&orders.chosen, &orders.watch) == (&old.chosen, &old.watch);
            let wants_picture = self.is_chosen(&orders) && !has_picture && pictures::is_wanted(&orders);
            if can_run_again && (is_inspected || is_changed || wants_picture) {
                has_picture |= self.run(&orders, is_inspected.then_some(Role::Inspected));
                let _ = self.chain.wait();
            } else if is_inspected && has_run {
                let reason = self.bound.obstacle.clone().unwrap_or("it cannot be undone to get its inputs".to_owned());
                let snapshot = Snapshot { role: Role::Inspected, reason: Some(reason), ..self.launch.snapshot() };
                outbox::post(Message::Snapshot { snapshot, command: self.command.clone() });
            } else if wants_picture && let Some(mut shot) = self.claim_picture(&orders) {
                shot.copy(&mut self.chain, self.event.clone());
                shot.send();
                has_picture = true;
            }
            if is_alone || orders.released.contains(&hold_id(number, has_run)) {
                return orders;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}
