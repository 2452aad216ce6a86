//! Turns a source frame into a picture and a report, on one device. Switching the device replaces all of it.

mod viewing;

use std::time::{Duration, Instant};

use super::analysis::{Analysis, AnalysisContext, Compared};
use super::auto_timing::AutoTiming;
use super::debug_job::{DebugJob, next_hop};
use super::jobs::Jobs;
use super::past::Past;
use super::{DiffRequest, EngineConfig, ReplayRequest, Report, SendUpdate, Update};
use crate::background::Wake;
use crate::chain::{Builder, Chain, Outcome, Retained, SourceFrame, StageId};
use crate::compute::{Appearance, Corrections, Frame, Queue};
use crate::error::Result;
use crate::inspect::Readings;
use crate::interop::{FrameExporter, StagedFrames, StagedSprites};
use crate::worker::{Purpose, Scheduler};
use viewing::SecondPicture;

pub struct LastRun {
    pub outcome: Outcome,
    pub took: Duration,
    /// What the shown picture is compared with, or the resource beside it.
    second: Option<SecondPicture>,
    /// What it was run on and with.
    source: (u64, Frame),
    config: EngineConfig,
}

/// The fields that hold device memory come before the queue, so that they are dropped first.
pub struct Processor {
    pub chain: Chain,
    pub past: Past,
    pub analysis: Analysis,
    debug_job: DebugJob,
    pub auto_timing: AutoTiming,
    pub jobs: Jobs,
    pub last: Option<LastRun>,
    appearance: Appearance,
    /// The last run had a stage, or the other side of a comparison, that was still being built.
    pub is_building: bool,
    /// The present frame is not finished, since a worker is making a part of it or a program is being compiled.
    pub is_waiting: bool,
    /// Counts changes of the source and the stages.
    pub chain_revision: u64,
    /// Background work may have changed the chain's result since the last run.
    has_news: bool,
    scheduler: Scheduler,
    wake: Wake,
    exporter: FrameExporter,
    pub queue: Queue,
}

impl Processor {
    pub fn new(exporter: FrameExporter, uses_guards: bool, wake: Wake) -> Result<Self> {
        let queue = Queue::new(&exporter.context)?;
        let scheduler = Scheduler::new(queue.device(), uses_guards);
        let builder = Builder::in_background(scheduler.clone(), wake.clone());
        Ok(Self {
            chain: Chain::interactive(builder.clone()),
            past: Past::default(),
            analysis: Analysis::new(builder),
            debug_job: DebugJob::default(),
            auto_timing: AutoTiming::default(),
            jobs: Jobs::default(),
            last: None,
            appearance: Appearance::new(&queue)?,
            is_building: false,
            is_waiting: false,
            chain_revision: 0,
            has_news: false,
            scheduler,
            wake,
            queue,
            exporter,
        })
    }

    /// Cancels all background work, and waits until none of it uses the device.
    pub fn stop(&mut self) {
        self.debug_job = DebugJob::default();
        self.scheduler.stop();
        self.queue.context.wait_for_builds();
    }

    /// Gives the stages the state that a past frame began with, and returns that frame if it is still kept.
    pub fn return_to(&mut self, id: u64) -> Option<SourceFrame> {
        let checkpoint = self.past.return_to(id)?;
        self.chain.restore(&checkpoint.before);
        self.chain_revision += 1;
        self.has_news = true;
        Some(checkpoint.source.clone())
    }

    /// Starts to replay a capture, or only stops the last replay.
    pub fn replay(&mut self, request: Option<ReplayRequest>, config: &EngineConfig, send: &SendUpdate) {
        self.jobs.replace(Purpose::Replay, None);
        if let Some(request) = request {
            let context =
                AnalysisContext { queue: &self.queue, config, scheduler: &self.scheduler, wake: &self.wake, send };
            self.jobs.start_replay(context, request);
        }
    }

    /// Starts to find where two runs part, or only stops the last search.
    pub fn diff(&mut self, request: Option<DiffRequest>, config: &EngineConfig, send: &SendUpdate) {
        self.jobs.replace(Purpose::Diff, None);
        if let Some(request) = request {
            let context =
                AnalysisContext { queue: &self.queue, config, scheduler: &self.scheduler, wake: &self.wake, send };
            self.jobs.start_diff(context, request);
        }
    }

    /// Whether background work may have finished that running the present frame again would show.
    pub fn has_background_results(&mut self, send: &SendUpdate) -> bool {
        let is_busy = self.last.iter().flat_map(|last| &last.outcome.stages).any(|stage| stage.is_busy);
        self.jobs.collect(send);
        let has_winner = self.auto_timing.take_winner().inspect(|id| self.chain.build_again(*id)).is_some();
        let has_results = self.debug_job.collect()
            || has_winner
            || self.untimed_stage().is_some()
            || self.jobs.needed_inputs().next().is_some()
            || self.is_building
            || self.is_waiting
            || is_busy
            || self.analysis.is_busy();
        self.has_news |= has_results;
        has_results
    }

    /// The stage whose variants `auto` is to time next.
    fn untimed_stage(&self) -> Option<StageId> {
        self.auto_timing.next_stage(&self.last.as_ref()?.outcome.stages)
    }

    /// `None` while their kernels are being compiled.
    pub fn readings(&self, config: &EngineConfig, shown: &Frame) -> Option<Result<Readings>> {
        let Some(last) = &self.last else { return Some(Ok(Readings::default())) };
        self.read(config, shown, &last.outcome, last.second.as_ref())
    }

    fn read(
        &self,
        config: &EngineConfig,
        shown: &Frame,
        outcome: &Outcome,
        second: Option<&SecondPicture>,
    ) -> Option<Result<Readings>> {
        let read = || viewing::readings(&self.queue, config, shown, outcome.memory.as_ref(), second);
        self.queue.unless_compiling(&self.wake, read)
    }

    fn retained(&self, config: &EngineConfig) -> Retained {
        let debugged = config.debugged.as_ref().map(|(id, _)| *id);
        let of_analyses = self.analysis.needed_inputs(config).chain(self.untimed_stage());
        let before_debugged = debugged.into_iter().flat_map(|id| next_hop::earlier_stages(config, id));
        let inputs_of = of_analyses.chain(debugged).chain(before_debugged).chain(self.jobs.needed_inputs()).collect();
        Retained { shown: config.shown, focus: config.focus.clone(), inputs_of }
    }

    /// `None` while it [is waiting](Self::is_waiting). The report's `timeline` and `recorded` are left for the caller.
    pub fn process(
        &mut self,
        source: &SourceFrame,
        config: &EngineConfig,
        send: &SendUpdate,
    ) -> Result<Option<(StagedFrames, Report)>> {
        let start = Instant::now();
        let config = &EngineConfig { mouse: self.past.mouse(source, config.mouse), ..viewing::for_the_window(config) };
        let retained = self.retained(config);
        // `source` may be reinterpreted below.
        let origin = source;
        let has_news = std::mem::take(&mut self.has_news) || self.is_building || self.is_waiting;
        // Moving through a volume or a table needs only the memory that the last run has left.
        let reusable = self.last.take_if(|last| {
            let has_same_source = last.source.0 == source.index && last.source.1.buffer.is(&source.frame.buffer);
            let needs_run = has_news || !retained.inputs_of.is_empty() || source.watched.is_some();
            has_same_source && !needs_run && viewing::only_moves_in_memory(&last.config, config)
        });
        // Its memory can serve for this frame, unless its picture may have to stay on screen.
        let previous = self.last.take().filter(|_| config.has_users_code());
        self.is_waiting = false;
        let queue = &self.queue;
        let context = AnalysisContext { queue, config, scheduler: &self.scheduler, wake: &self.wake, send };
        let (reinterpreted, watched) = source.reinterpreted(queue, &config.focus)?.unzip();
        let source = reinterpreted.as_ref().unwrap_or(source);
        let mut outcome = match reusable {
            Some(LastRun { mut outcome, .. }) => outcome.move_to(queue, &config.focus.memory).map(|()| outcome)?,
            None => self.chain.run(queue, &config.stages, source.stage_inputs(config.mouse), &retained)?,
        };
        if let Some(memory) = watched.filter(|_| outcome.shown.buffer.is(&source.frame.buffer)) {
            outcome.insight.memory = Some(memory.view.clone());
            outcome.memory = Some(memory);
        }
        let mut compared = Compared::Awaited;
        if let Some(id) = outcome.awaited {
            send(Update::Awaited(id));
        } else {
            self.past.record(&self.chain, origin, (&config.stages, config.mouse), &outcome);
            self.past.trim(queue, &self.wake, &outcome)?;
            self.jobs.start(context, &outcome)?;
            self.auto_timing.update(context, &outcome)?;
            self.analysis.start_timing(context, &outcome)?;
            if let Some(picture) = self.debug_job.update(context, &outcome, self.chain_revision)? {
                (outcome.shown, outcome.memory, outcome.insight.memory) = (picture, None, None);
            }
            compared = self.analysis.compare(context, source, &outcome);
        }
        self.is_building = outcome.is_building() || matches!(compared, Compared::Building);
        let (baseline, comparison) = match compared {
            Compared::Done(Ok((frame, comparison))) => (Some(frame), Some(Ok(comparison))),
            Compared::Done(Err(error)) => (None, Some(Err(error))),
            Compared::NotAsked | Compared::Building => (None, None),
            Compared::Awaited => {
                (self.last, self.is_waiting) = (previous, true);
                return Ok(None);
            }
        };

        let second = SecondPicture::new(queue, baseline, outcome.beside.as_ref())?;

        // The picture goes on without its readings while their kernels are compiled.
        let readings = self.read(config, &outcome.shown, &outcome, second.as_ref()).transpose()?;
        self.is_building |= readings.is_none();
        let profile = source.metadata.profile.as_ref();
        let report = Report {
            index: source.index,
            time: source.time,
            timeline: None,
            source: source.frame.layout,
            coding: source.coding.clone(),
            has_profile: profile.map_or(Ok(false), |profile| self.appearance.changes_colours(queue, profile))?,
            aspect: source.aspect,
            shown: outcome.shown.layout,
            stages: outcome.stages.clone(),
            placement: outcome.shown_placement,
            insight: outcome.insight.clone(),
            readings: readings.unwrap_or_default(),
            comparison,
            debug_result: self.debug_job.result.clone(),
            past: self.past.report(),
            copy_speed: config.wants_copy_speed.then(|| self.analysis.copy_speed(queue, &source.frame)).transpose()?,
            recorded: None,
        };
        // The sprites show the source, so they can be drawn only if no stage has changed it.
        let sprites = source.sprites.as_ref().filter(|_| outcome.shown.buffer.is(&source.frame.buffer));
        let corrections = Corrections {
            profile: profile.filter(|_| config.applies_profile),
            unpremultiplies: source.metadata.is_premultiplied && config.applies_profile,
            ..Corrections::default()
        };
        let pack = || -> Result<_> {
            let mut stage =
                |frame: &Frame| self.exporter.pack(queue, &self.appearance.apply(queue, frame, corrections)?);
            Ok(StagedFrames {
                picture: Some(stage(&outcome.shown)?),
                baseline: second.as_ref().map(|second| stage(&second.frame)).transpose()?,
                sprites: match sprites {
                    Some(sprites) => Some(StagedSprites {
                        vertices: self.exporter.pack_vertices(queue, &sprites.vertices)?,
                        radius: sprites.radius,
                    }),
                    None => None,
                },
            })
        };
        let Some(frames) = queue.unless_compiling(&self.wake, pack).transpose()? else {
            (self.last, self.is_waiting) = (previous, true);
            return Ok(None);
        };
        self.last = Some(LastRun {
            outcome,
            took: start.elapsed(),
            second,
            source: (origin.index, origin.frame.clone()),
            config: config.clone(),
        });
        if self.untimed_stage().is_some() {
            // The next run keeps that stage's inputs.
            (self.wake)();
        }
        Ok(Some((frames, report)))
    }
}
