//! The engine's loop: take commands, advance the player, process a frame, deliver it.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::jobs::Job;
use super::outbox::{FrameCounter, Outbox};
use super::player::{Pace, Player, Poll};
use super::processor::Processor;
use super::recorder::{Recorder, with_losses};
use super::{Command, Delivery, EngineConfig, EngineOptions, SendUpdate, Update};
use crate::background::Wake;
use crate::chain::{Shown, SourceFrame, Writer};
use crate::error::{Error, Result};
use crate::interop::FrameExporter;
use crate::media::sink::{OutputTarget, SourceInfo};
use crate::params::Kind;
use crate::worker::Purpose;

/// A chain that is quicker than this may work on the next frame while the last is being shown. A slower one would
/// hold up the kernel that writes the texture, and the panel with it.
const QUICK: Duration = Duration::from_millis(20);
/// While playing, a change waits for the next frame if that comes this soon.
const SOON: Duration = Duration::from_millis(50);

/// The player and the outbox hold device memory, so they come before the processor and are dropped first.
pub struct MainLoop {
    config: EngineConfig,
    options: EngineOptions,
    player: Player,
    outbox: Outbox,
    processor: Processor,
    /// How many times the device has been switched.
    generation: u64,
    counter: FrameCounter,
    recorder: Option<Recorder>,
    /// The present frame must be run again.
    is_stale: bool,
    wake: Wake,
    send: SendUpdate,
}

impl MainLoop {
    pub fn new(
        exporter: FrameExporter,
        config: EngineConfig,
        options: EngineOptions,
        wake: Wake,
        send: SendUpdate,
    ) -> Result<Self> {
        Ok(Self {
            player: Player::new(&config.input, options.start, wake.clone()),
            outbox: Outbox::default(),
            processor: Processor::new(exporter, options.uses_guards, wake.clone())?,
            generation: 0,
            counter: FrameCounter::default(),
            recorder: None,
            is_stale: false,
            config,
            options,
            wake,
            send,
        })
    }

    /// `on_quit` is called once no kernel of the user's can hold up the end.
    pub fn run(mut self, inbox: &Receiver<Command>, on_quit: impl FnOnce()) -> Result<()> {
        loop {
            let first = match self.work() {
                Some(until) => inbox.recv_timeout(until.saturating_duration_since(Instant::now())).ok(),
                None => Some(inbox.recv().unwrap_or(Command::Quit)),
            };
            for command in first.into_iter().chain(inbox.try_iter()) {
                if let Command::Quit = command {
                    on_quit();
                    self.processor.stop();
                    return self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(None).map(drop));
                }
                self.handle(command).unwrap_or_else(|error| self.notify(Err(error)));
            }
        }
    }

    fn notify(&self, notice: Result<String>) {
        (self.send)(Update::Notice(notice));
    }

    fn handle(&mut self, command: Command) -> Result<()> {
        let jobs = &mut self.processor.jobs;
        match command {
            Command::Configure(config) => return self.configure(*config),
            Command::Seek(index) => {
                self.player.seek(index);
                self.processor.chain.note_seek(&self.config.stages);
            }
            Command::Step(by) => self.step(by),
            Command::SwitchDevice(exporter) => return self.switch_device(exporter),
            Command::Save(target) => return self.save(&target),
            Command::Record(target) => return self.record(target),
            Command::RunAgain(id) => {
                self.processor.chain.build_again(id);
                self.is_stale = true;
            }
            Command::TimeVariants(id) => {
                self.processor.analysis.request_timing(id);
                self.is_stale = true;
            }
            Command::Tune(id) => jobs.replace(Purpose::Tuning, id.map(|(id, tolerance)| Job::tuning(id, tolerance))),
            Command::Sweep(request) => {
                self.is_stale |= request.is_some();
                self.processor.analysis.jobs.request_sweep(request);
            }
            Command::Costs(number) => {
                self.is_stale |= number.is_some();
                self.processor.analysis.jobs.request_costs(number);
            }
            Command::Profile(id) => jobs.replace(Purpose::Profiling, id.map(Job::profile)),
            Command::ProfileVariants(id) => jobs.replace(Purpose::VariantProfiling, id.map(Job::variant_profiles)),
            Command::Review(id, before) => jobs.request(Job::review(id, before)),
            Command::Check(id, texts) => jobs.request(Job::check_text(id, texts)),
            Command::Preview(number, id, settings) => jobs.request(Job::preview(number, id, settings)),
            Command::Replay(request) => self.processor.replay(request, &self.config, &self.send),
            Command::Diff(request) => self.processor.diff(request, &self.config, &self.send),
            Command::FrameShown => {
                self.outbox.is_in_flight = false;
                return Ok(());
            }
            Command::Wake => self.is_stale |= self.processor.has_background_results(&self.send),
            Command::Quit => {}
        }
        // A job needs its stage's inputs, which the chain keeps only when asked.
        self.is_stale |= self.processor.jobs.needed_inputs().next().is_some();
        Ok(())
    }

    /// A step back also takes back what the stages have kept, if that is still known.
    fn step(&mut self, by: i64) {
        let shown = self.player.current.as_ref().filter(|_| !self.player.is_seeking()).map(|shown| shown.index);
        let before = self.processor.past.before().filter(|before| Some(before.index + 1) == shown).map(|it| it.id);
        let at_hand = match by {
            -1 => before.and_then(|id| self.processor.return_to(id)),
            1 => self.player.next_repeat().filter(|_| self.pace().repeats_stills),
            _ => None,
        };
        match at_hand {
            Some(frame) => self.show(frame),
            None => self.player.step(by),
        }
    }

    fn show(&mut self, frame: SourceFrame) {
        self.player.show(frame);
        (self.counter.uncounted, self.is_stale) = (Some(0), true);
    }

    fn configure(&mut self, config: EngineConfig) -> Result<()> {
        let old = std::mem::replace(&mut self.config, config);
        if let Some((_, id)) = self.config.returns_to.filter(|_| self.config.returns_to != old.returns_to)
            && let Some(frame) = self.processor.return_to(id)
        {
            self.show(frame);
        }
        let new = &self.config;
        if old.input != new.input {
            self.processor.past.clear();
            self.player.set_input(&new.input);
            self.processor.chain.note_seek(&new.stages);
            self.processor.chain.lift_faults();
        }
        self.processor.chain_revision += u64::from(old.input != new.input || old.stages != new.stages);
        self.is_stale |= new.changes_the_picture(&old);
        if let Some(last) = self.processor.last.as_ref().filter(|_| old.query != new.query && !self.is_stale) {
            match self.processor.readings(new, &last.outcome.shown) {
                Some(readings) => (self.send)(Update::Readings(readings?)),
                None => self.is_stale = true,
            }
        }
        Ok(())
    }

    fn switch_device(&mut self, exporter: FrameExporter) -> Result<()> {
        self.generation += 1;
        self.outbox.waiting = None;
        self.player.feed.leave_device();
        self.player.set_input(&self.config.input);
        let processor = Processor::new(exporter, self.options.uses_guards, self.wake.clone())?;
        std::mem::replace(&mut self.processor, processor).stop();
        Ok(())
    }

    fn save(&self, target: &OutputTarget) -> Result<()> {
        let Processor { last, queue, .. } = &self.processor;
        let (last, source) = last
            .as_ref()
            .zip(self.player.current.as_ref())
            .ok_or_else(|| Error::file(target.path(), "there is no picture to save yet"))?;
        let picture = match self.config.shown {
            Shown::Output => last.outcome.export(queue, self.config.boxes && !target.is_array())?,
            _ => last.outcome.shown.clone(),
        };
        // A picture from inside a filter is data, which the source's profile does not describe.
        let metadata = if self.config.focus.view.is_some() { Default::default() } else { source.metadata.clone() };
        let context = SourceInfo { tracks: None, metadata, ..self.player.feed.context(source) };
        let losses = Writer::of_frame(target, context, queue, &picture)?.finish(None)?;
        self.notify(Ok(with_losses("Saved".to_owned(), target, losses)));
        Ok(())
    }

    fn record(&mut self, target: Option<OutputTarget>) -> Result<()> {
        if let Some(recorder) = self.recorder.take() {
            self.notify(recorder.finish(None));
        }
        self.is_stale = true;
        let Some(target) = target else { return Ok(()) };
        let first = self.player.current.as_ref();
        let first = first.ok_or_else(|| Error::file(target.path(), "there is no picture to record yet"))?;
        self.recorder = Some(Recorder::new(target, &self.player.feed, first));
        self.counter.uncounted.get_or_insert(0);
        Ok(())
    }

    /// Whether every frame must go through the whole chain.
    fn is_strict(&self) -> bool {
        self.recorder.is_some() || self.options.frames.is_some() || self.options.unpaced
    }

    fn pace(&self) -> Pace {
        let stages = &self.config.stages;
        // A stage that learns must get the very frame on which its object was chosen.
        let learns =
            stages.iter().flat_map(|stage| &stage.settings.filter.params).any(|param| param.kind == Kind::Learnt);
        let is_held = self.processor.is_waiting || (self.processor.is_building && (self.is_strict() || learns));
        let animates = stages.iter().any(|stage| !stage.bypassed && stage.settings.filter.properties.animates);
        Pace {
            playing: self.config.playing
                && !is_held
                && self.options.frames.is_none_or(|frames| self.counter.counted < frames),
            looping: self.config.looping,
            speed: (!self.options.unpaced).then_some(self.config.speed),
            may_drop: self.recorder.is_none() && !self.player.feed.simulates(),
            repeats_stills: animates || self.is_strict(),
        }
    }

    /// Does one piece of work, and says when to come back if no command comes.
    fn work(&mut self) -> Option<Instant> {
        self.outbox.flush(&self.send);
        let is_slow = self.processor.last.as_ref().is_some_and(|last| last.took > QUICK);
        let is_moving =
            self.pace().playing && self.player.feed.timeline().is_some_and(|timeline| timeline.length != Some(1));
        self.processor.auto_timing.note_load(self.is_strict() || (is_slow && is_moving));
        // A recording must lose no time, whether or not the window draws.
        let waits_for_window = self.recorder.is_none() || self.options.frames.is_some();
        if waits_for_window && (self.outbox.waiting.is_some() || (self.outbox.is_in_flight && is_slow)) {
            return None;
        }
        let has_timed = self.processor.analysis.advance_timing(&self.processor.queue, &self.config, &self.send);
        let until = self.poll_player();
        let frame_is_near = self.player.is_seeking() || until.is_some_and(|until| until < Instant::now() + SOON);
        if let Some(source) = self.player.current.clone().filter(|_| self.is_stale && !frame_is_near) {
            self.is_stale = false;
            self.process(&source).unwrap_or_else(|error| (self.send)(Update::ChainFailed(error)));
            return Some(Instant::now());
        }
        if has_timed { Some(Instant::now()) } else { until }
    }

    /// Says when the next frame is due, if that is known.
    fn poll_player(&mut self) -> Option<Instant> {
        self.player.feed.pointer = self.config.hover;
        let mut until = None;
        match self.player.poll(&self.processor.queue, self.pace(), Instant::now()) {
            Ok(Poll::Frame { dropped }) => {
                self.counter.uncounted = Some(dropped);
                self.is_stale = true;
            }
            Ok(Poll::Wait(due)) => until = due,
            Ok(Poll::Ended) => {
                self.config.playing = false;
                (self.send)(Update::SourceEnded);
            }
            Err(error) => {
                (self.send)(Update::SourceFailed(error));
                until = Some(Instant::now());
            }
        }
        if let Some(warning) = self.player.feed.take_warning() {
            self.notify(Err(Error::System(warning)));
        }
        until
    }

    fn process(&mut self, source: &SourceFrame) -> Result<()> {
        let Some((frames, mut report)) = self.processor.process(source, &self.config, &self.send)? else {
            return Ok(());
        };
        let dropped = if self.processor.is_building && self.is_strict() { None } else { self.counter.count() };
        if dropped.is_some()
            && let Err(error) = self.record_frame(source)
        {
            // The window may be hidden or closing.
            tracing::warn!("the recording has stopped: {error}");
            let notice = self.recorder.take().map_or(Err(error.clone()), |recorder| recorder.finish(Some(error)));
            self.notify(notice);
        }
        report.timeline = self.player.feed.timeline();
        report.recorded = self.recorder.as_ref().map(|recorder| recorder.frames);
        self.outbox.waiting = Some(Box::new(Delivery { generation: self.generation, frames, report, dropped }));
        Ok(())
    }

    fn record_frame(&mut self, source: &SourceFrame) -> Result<()> {
        let Some((recorder, last)) = self.recorder.as_mut().zip(self.processor.last.as_mut()) else { return Ok(()) };
        let queue = &self.processor.queue;
        let start = Instant::now();
        let written = recorder.write(queue, &last.outcome.export(queue, self.config.boxes)?, source);
        last.took += start.elapsed();
        written
    }
}
