//! Turns a source frame into a picture and a report, on one device. Switching the device replaces all of it.

use std::time::{Duration, Instant};

use super::analysis::{Analysis, AnalysisContext, Compared};
use super::auto_timing::AutoTiming;
use super::check_job::CheckJob;
use super::sandbox_jobs::{DebugJob, SandboxJobs};
use super::{CrashMarker, EngineConfig, Report, SendUpdate};
use crate::background::Wake;
use crate::chain::{AsyncBuilder, Chain, Outcome, Retained, SourceFrame, StageId};
use crate::compute::{Appearance, Corrections, Frame, Queue};
use crate::error::Result;
use crate::interop::{FrameExporter, StagedFrames, StagedSprites};
use crate::worker::Trials;

pub struct LastRun {
    pub outcome: Outcome,
    pub took: Duration,
}

/// The fields that hold device memory come before the queue, so that they are dropped first.
pub struct Processor {
    pub chain: Chain,
    pub analysis: Analysis,
    debug_job: DebugJob,
    pub check_job: CheckJob,
    pub auto_timing: AutoTiming,
    pub jobs: SandboxJobs,
    pub last: Option<LastRun>,
    appearance: Appearance,
    /// The last run had a stage, or the other side of a comparison, that was still being built.
    pub is_building: bool,
    /// Counts changes of the source and the stages.
    pub chain_revision: u64,
    wake: Wake,
    exporter: FrameExporter,
    pub queue: Queue,
}

impl Processor {
    pub fn new(exporter: FrameExporter, wake: Wake) -> Result<Self> {
        let trials = Trials::default();
        let builder =
            AsyncBuilder::new(move |device, settings, inputs| trials.run(device, settings, inputs), wake.clone());
        let queue = Queue::new(&exporter.context)?;
        Ok(Self {
            chain: Chain::interactive(builder.clone()),
            analysis: Analysis::new(builder),
            debug_job: DebugJob::default(),
            check_job: CheckJob::default(),
            auto_timing: AutoTiming::default(),
            jobs: SandboxJobs::default(),
            last: None,
            appearance: Appearance::new(&queue)?,
            is_building: false,
            chain_revision: 0,
            wake,
            queue,
            exporter,
        })
    }

    /// Whether background work may have finished that running the present frame again would show.
    pub fn has_background_results(&mut self) -> bool {
        let is_busy = self.last.iter().flat_map(|last| &last.outcome.stages).any(|stage| stage.is_busy);
        let can_check = self.check_job.next_stage().is_some();
        let has_winner = self.auto_timing.take_winner().inspect(|id| self.chain.build_again(*id)).is_some();
        self.debug_job.collect()
            || has_winner
            || self.untimed_stage().is_some()
            || can_check
            || self.is_building
            || is_busy
            || self.analysis.has_pending_runs()
    }

    /// The stage whose variants `auto` is to time next.
    fn untimed_stage(&self) -> Option<StageId> {
        self.auto_timing.next_stage(&self.last.as_ref()?.outcome.stages)
    }

    /// Whether a variant was timed.
    pub fn advance_timing(&mut self, config: &EngineConfig, crash_marker: &CrashMarker, send: &SendUpdate) -> bool {
        self.analysis.advance_timing(AnalysisContext { queue: &self.queue, config, crash_marker, send })
    }

    fn retained(&mut self, config: &EngineConfig) -> Retained {
        let untimed = self.untimed_stage();
        let debugged = config.debugged.as_ref().map(|(id, _)| *id);
        let of_jobs = self.jobs.all().filter(|job| job.needs_inputs()).map(|job| job.stage);
        let inputs_of = self
            .analysis
            .needed_inputs(config)
            .chain(debugged)
            .chain(of_jobs)
            .chain(self.check_job.next_stage())
            .chain(untimed)
            .collect();
        Retained { shown: config.shown, focus: config.focus.clone(), inputs_of }
    }

    /// The report's `timeline` and `recorded` are left for the caller.
    pub fn process(
        &mut self,
        source: &SourceFrame,
        config: &EngineConfig,
        crash_marker: &CrashMarker,
        send: &SendUpdate,
    ) -> Result<(StagedFrames, Report)> {
        let start = Instant::now();
        let retained = self.retained(config);
        self.last = None;
        let queue = &self.queue;
        let context = AnalysisContext { queue, config, crash_marker, send };
        let running = config.stages.iter().filter(|stage| !stage.bypassed).map(|stage| &stage.settings);
        let inputs = source.stage_inputs(config.mouse);
        let mut outcome =
            crash_marker.while_running(running, || self.chain.run(queue, &config.stages, inputs, &retained))?;

        self.analysis.review(context, &outcome);
        self.analysis.preview(context, &outcome);
        self.check_job.update(context, &outcome, &self.wake)?;
        self.auto_timing.update(context, &outcome, &self.wake)?;
        self.analysis.start_timing(context, &outcome)?;
        self.jobs.all().try_for_each(|job| job.update(context, &outcome))?;
        if let Some(picture) = self.debug_job.update(context, &outcome, self.chain_revision, &self.wake)? {
            outcome.shown = picture;
        }
        let compared = self.analysis.compare(context, &outcome);
        self.is_building = outcome.is_building() || matches!(compared, Compared::Building);
        let (baseline, comparison) = match compared {
            Compared::Done(Ok((frame, comparison))) => (Some(frame), Some(Ok(comparison))),
            Compared::Done(Err(error)) => (None, Some(Err(error))),
            Compared::NotAsked | Compared::Building => (None, None),
        };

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
            readings: config.query.answer(queue, &outcome.shown)?,
            comparison,
            debug_result: self.debug_job.result.clone(),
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
        let mut stage = |frame: &Frame| self.exporter.pack(queue, &self.appearance.apply(queue, frame, corrections)?);
        let frames = StagedFrames {
            picture: Some(stage(&outcome.shown)?),
            baseline: baseline.as_ref().map(stage).transpose()?,
            sprites: match sprites {
                Some(sprites) => Some(StagedSprites {
                    vertices: self.exporter.pack_vertices(queue, &sprites.vertices)?,
                    radius: sprites.radius,
                }),
                None => None,
            },
        };
        self.last = Some(LastRun { outcome, took: start.elapsed() });
        if self.untimed_stage().is_some() {
            // The next run keeps that stage's inputs.
            (self.wake)();
        }
        Ok((frames, report))
    }
}
