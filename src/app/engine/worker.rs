//! The engine's loop: take orders, advance the player, run the chain, deliver.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::lab::Lab;
use super::player::{Pace, Player, Poll};
use super::recorder::Recorder;
use super::{Delivery, Order, Terms};
use crate::app::autosave::Witness;
use crate::app::{Event, Post};
use crate::chain::{Backstage, Chain, Outcome, Shown, StageId, Taken};
use crate::compute::{Frame, Queue, Wake};
use crate::error::{Error, Result};
use crate::files::short_name;
use crate::filters::{Kind, Settings};
use crate::inspect::Reference;
use crate::inspect::sandbox::Sandbox;
use crate::inspect::timing::Race;
use crate::interop::{Courier, Parcels};
use crate::media::sink::Target;
use crate::ui::{Report, Wish};

/// A chain that is quicker than this may work on the next frame while the last is being shown. A slower one would
/// hold up the kernel that writes the texture, and the panel with it.
const QUICK: Duration = Duration::from_millis(20);
/// While playing, a change waits for the next frame if that comes this soon.
const SOON: Duration = Duration::from_millis(50);

/// The fields that hold device memory come before the queue.
pub struct Worker {
    pub(super) wish: Wish,
    terms: Terms,
    pub(super) player: Player,
    chain: Chain,
    pub(super) reference: Reference,
    /// The last run of the chain, and how long that took.
    pub(super) last: Option<(Outcome, Duration)>,
    pub(super) race: Option<(StageId, Frame, Race)>,
    pub(super) reviews: Vec<(StageId, Settings)>,
    pub(super) lab: Lab,
    /// A frame's bytes, and how long they take to copy.
    pub(super) copy_seconds: Option<(usize, f64)>,
    /// Counts changes of the source and the stages.
    pub(super) changes: u64,
    /// Tells the event loop, and a later viewer, when one of the user's kernels is running.
    alibi: (Arc<AtomicBool>, Option<Witness>),
    recorder: Option<Recorder>,
    outbox: Option<Box<Delivery>>,
    is_awaiting_shown: bool,
    /// The current frame must be run again.
    is_stale: bool,
    is_building: bool,
    /// The current frame has not been counted yet, and so many were dropped before it.
    uncounted: Option<u64>,
    counted: u64,
    generation: u64,
    courier: Courier,
    pub(super) queue: Queue,
    pub(super) backstage: Backstage,
    pub(super) post: Post,
}

impl Worker {
    pub fn new(
        courier: Courier,
        wish: Wish,
        terms: Terms,
        alibi: (Arc<AtomicBool>, Option<Witness>),
        wake: Wake,
        post: Post,
    ) -> Result<Self> {
        let backstage = Backstage { rehearse: Sandbox::rehearse, wake: wake.clone() };
        Ok(Self {
            player: Player::new(&wish.input, terms.start, wake),
            chain: Chain::impatient(backstage.clone()),
            reference: Reference::new(backstage.clone()),
            reviews: Vec::new(),
            lab: Lab::default(),
            copy_seconds: None,
            changes: 0,
            alibi,
            last: None,
            race: None,
            recorder: None,
            outbox: None,
            is_awaiting_shown: false,
            is_stale: false,
            is_building: false,
            uncounted: None,
            counted: 0,
            generation: 0,
            queue: Queue::new(&courier.context)?,
            courier,
            wish,
            terms,
            backstage,
            post,
        })
    }

    pub fn run(mut self, inbox: &Receiver<Order>) -> Result<()> {
        loop {
            let first = match self.work() {
                Some(until) => inbox.recv_timeout(until.saturating_duration_since(Instant::now())).ok(),
                None => Some(inbox.recv().unwrap_or(Order::Quit)),
            };
            for order in first.into_iter().chain(inbox.try_iter()) {
                if let Order::Quit = order {
                    self.queue.context.wait_for_builds();
                    return self.recorder.take().map_or(Ok(()), |recorder| recorder.finish().map(drop));
                }
                self.obey(order).unwrap_or_else(|error| self.post.send(Event::Notice(Err(error))));
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<()> {
        match order {
            Order::Wish(wish) => return self.change(*wish),
            Order::Seek(index) => self.player.seek(index),
            Order::Step(by) => self.player.step(by),
            Order::Device(courier) => {
                self.generation += 1;
                self.chain = Chain::impatient(self.backstage.clone());
                self.reference = Reference::new(self.backstage.clone());
                self.last = None;
                self.race = None;
                self.outbox = None;
                self.copy_seconds = None;
                self.lab = Lab::default();
                self.player.feed.leave_device();
                self.player.set_input(&self.wish.input);
                self.queue.context.wait_for_builds();
                self.queue = Queue::new(&courier.context)?;
                self.courier = courier;
            }
            Order::Save(target) => return self.save(&target),
            Order::Record(target) => return self.record(target),
            Order::Race(id) => self.start_race(id),
            Order::Tune(Some(id)) => return self.start_tuning(id),
            Order::Tune(None) => self.lab.stop_tuning(),
            Order::Review(id, before) => {
                self.reviews.retain(|(other, _)| *other != id);
                self.reviews.push((id, before));
                self.is_stale = true;
            }
            Order::Shown => self.is_awaiting_shown = false,
            Order::Wake => self.is_stale |= self.is_building | self.lab.collect(),
            Order::Quit => {}
        }
        Ok(())
    }

    fn change(&mut self, wish: Wish) -> Result<()> {
        let old = std::mem::replace(&mut self.wish, wish);
        let new = &self.wish;
        if old.input != new.input {
            self.player.set_input(&new.input);
        }
        self.changes += u64::from((&old.input, &old.stages) != (&new.input, &new.stages));
        self.is_stale |=
            (&old.stages, &old.look, &old.against, old.mouse) != (&new.stages, &new.look, &new.against, new.mouse);
        self.is_stale |= (old.debugged, old.wants_copy_speed) != (new.debugged, new.wants_copy_speed);
        if let Some((outcome, _)) = self.last.as_ref().filter(|_| old.query != new.query && !self.is_stale) {
            self.post.send(Event::Readings(new.query.answer(&self.queue, &outcome.shown)?));
        }
        Ok(())
    }

    fn save(&self, target: &Target) -> Result<()> {
        let (outcome, _) =
            self.last.as_ref().ok_or_else(|| Error::file(target.path(), "there is no picture to save yet"))?;
        target.save(match self.wish.look.shown {
            Shown::Output => outcome.export(&self.queue, self.wish.boxes && !target.is_array())?,
            _ => self.queue.download(&outcome.shown)?,
        })?;
        self.post.send(Event::Notice(Ok(format!("Saved {}", short_name(target.path())))));
        Ok(())
    }

    fn record(&mut self, target: Option<Target>) -> Result<()> {
        if let Some(recorder) = self.recorder.take() {
            self.post.send(Event::Notice(recorder.finish()));
        }
        self.is_stale = true;
        let Some(target) = target else { return Ok(()) };
        let first = self
            .player
            .current
            .as_ref()
            .ok_or_else(|| Error::file(target.path(), "there is no picture to record yet"))?;
        self.recorder = Some(Recorder::start(target, &self.player.feed, first)?);
        self.uncounted.get_or_insert(0);
        Ok(())
    }

    /// Whether every frame must go through the whole chain.
    fn is_strict(&self) -> bool {
        self.recorder.is_some() || self.terms.frames.is_some() || self.terms.unpaced
    }

    fn pace(&self) -> Pace {
        // A stage that learns must get the very frame on which its object was chosen.
        let learns = self
            .wish
            .stages
            .iter()
            .any(|stage| stage.settings.filter.params.iter().any(|param| param.kind == Kind::Memory));
        let is_held = self.is_building && (self.is_strict() || learns);
        let animates =
            self.wish.stages.iter().any(|stage| !stage.bypassed && stage.settings.filter.algorithm.animates());
        Pace {
            playing: self.wish.playing && !is_held && self.terms.frames.is_none_or(|frames| self.counted < frames),
            looping: self.wish.looping,
            speed: (!self.terms.unpaced).then_some(self.wish.speed),
            may_drop: self.recorder.is_none() && !self.player.feed.simulates(),
            repeats_stills: animates || self.is_strict(),
        }
    }

    /// Does one piece of work, and says when to come back if no order comes.
    fn work(&mut self) -> Option<Instant> {
        if let Some(delivery) = self.outbox.take_if(|_| !self.is_awaiting_shown) {
            self.is_awaiting_shown = true;
            self.post.send(Event::Picture(delivery));
        }
        if self.outbox.is_some()
            || (self.is_awaiting_shown && self.last.as_ref().is_some_and(|(_, took)| *took > QUICK))
        {
            return None;
        }
        self.player.feed.pointer = self.wish.hover;
        let has_raced = self.advance_race();
        let until = match self.player.poll(&self.queue, self.pace()) {
            Ok(Poll::Frame(dropped)) => {
                self.uncounted = Some(dropped);
                self.is_stale = true;
                None
            }
            Ok(Poll::Wait(until)) => until,
            Ok(Poll::Ended) => {
                self.wish.playing = false;
                self.post.send(Event::Ended);
                None
            }
            Err(error) => {
                self.post.send(Event::SourceFailed(error));
                Some(Instant::now())
            }
        };
        if let Some(warning) = self.player.feed.take_warning() {
            self.post.send(Event::Notice(Err(Error::System(warning))));
        }
        let frame_is_near = self.player.is_seeking() || until.is_some_and(|until| until < Instant::now() + SOON);
        if let Some(taken) = self.player.current.clone().filter(|_| self.is_stale && !frame_is_near) {
            self.is_stale = false;
            self.process(&taken).unwrap_or_else(|error| self.post.send(Event::ChainFailed(error)));
            return Some(Instant::now());
        }
        if has_raced { Some(Instant::now()) } else { until }
    }

    fn run_chain(&mut self, taken: &Taken) -> Result<Outcome> {
        let wish = &self.wish;
        let (is_in_chain, witness) = &mut self.alibi;
        let kernels: Vec<_> = wish
            .stages
            .iter()
            .filter(|stage| !stage.bypassed)
            .filter_map(|stage| stage.settings.filter.file())
            .collect();
        let mut tell = |running: &[&Path]| {
            is_in_chain.store(!running.is_empty(), Ordering::Relaxed);
            witness
                .iter_mut()
                .filter(|_| !kernels.is_empty())
                .for_each(|witness| witness.note(running.iter().copied()));
        };
        tell(&kernels);
        let outcome = self.chain.run(&self.queue, &wish.stages, &taken.frame, taken.moment(wish.mouse), &wish.look);
        tell(&[]);
        outcome
    }

    fn process(&mut self, taken: &Taken) -> Result<()> {
        let start = Instant::now();
        self.last = None;
        let mut outcome = self.run_chain(taken)?;
        self.review(taken, &outcome);
        outcome.shown = self.examine(taken, &outcome)?.unwrap_or(outcome.shown);
        let (reference, comparison) = match self.compare(taken, &outcome) {
            Some(Ok((frame, comparison))) => (Some(frame), Some(Ok(comparison))),
            Some(Err(error)) => (None, Some(Err(error))),
            None => (None, None),
        };
        self.is_building = outcome.is_building() || comparison == Some(Err(Error::Building));
        let dropped = if self.is_building && self.is_strict() { None } else { self.uncounted.take() };
        self.counted += u64::from(dropped.is_some());
        if let Some(recorder) = self.recorder.as_mut().filter(|_| dropped.is_some())
            && let Err(error) =
                outcome.export(&self.queue, self.wish.boxes).and_then(|image| recorder.write(image, taken.time))
        {
            self.post.send(Event::Notice(Err(error)));
            self.record(None)?;
        }
        // Balls that no stage has touched are drawn from their state, which is sharp at any zoom.
        let discs = taken.discs.as_ref().filter(|_| outcome.shown.buffer.is(&taken.frame.buffer));
        let report = Report {
            index: taken.index,
            time: taken.time,
            timeline: self.player.feed.timeline(),
            source: taken.frame.layout,
            coding: taken.coding.clone(),
            aspect: taken.aspect,
            shown: outcome.shown.layout,
            stages: outcome.stages.clone(),
            insight: outcome.insight.clone(),
            readings: self.wish.query.answer(&self.queue, &outcome.shown)?,
            comparison,
            disc_radius: discs.map(|(_, radius)| *radius),
            examined: self.lab.answer.clone(),
            copy_speed: self.wish.wants_copy_speed.then(|| self.copy_speed(&taken.frame)).transpose()?,
            recorded: self.recorder.as_ref().map(|recorder| recorder.frames),
        };
        let [picture, reference] = [Some(&outcome.shown), reference.as_ref()]
            .map(|frame| frame.map(|frame| self.courier.pack(&self.queue, frame)).transpose());
        let vertices = discs.map(|(balls, _)| self.courier.pack_vertices(&self.queue, balls)).transpose()?;
        let parcels = Parcels { picture: picture?, reference: reference?, vertices };
        self.outbox = Some(Box::new(Delivery { generation: self.generation, parcels, report, dropped }));
        self.last = Some((outcome, start.elapsed()));
        Ok(())
    }
}
