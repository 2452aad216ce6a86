//! The chain over every frame of a source, with no window.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::args::ChainArgs;
use super::terminal::{progress, say};
use crate::chain::{Chain, Feed, KnownFindings, Outcome, Retained, Setup, SourceFrame, Stage, Substitute};
use crate::compute::Queue;
use crate::error::{Diagnostic, Error, KernelFailure, Result};
use crate::media::Fetched;
use crate::stage::{StageInputs, StageOutput};
use crate::stats::Stats;
use crate::worker::Scheduler;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// A chain over the frames of a source.
pub struct Batch<'a> {
    pub args: &'a ChainArgs,
    pub setup: &'a Setup,
    pub queue: &'a Queue,
    pub retained: Retained,
    pub known_findings: KnownFindings,
    /// Another pass follows, which gives the same warnings.
    pub is_first_pass: bool,
}

pub fn warn(stage: &Stage, warning: &Diagnostic) {
    match &warning.location {
        // As compilers print it, so that editors find the line.
        Some(location) => say(format!("{location}: warning: {} [{}]", warning.text(), warning.code)),
        None => say(format!("clscope: warning: {}: {}", stage.settings.filter.name, warning.text())),
    }
}

impl<'a> Batch<'a> {
    pub fn new(args: &'a ChainArgs, setup: &'a Setup, queue: &'a Queue) -> Self {
        Self {
            args,
            setup,
            queue,
            retained: Retained::default(),
            known_findings: KnownFindings::new(),
            is_first_pass: false,
        }
    }

    /// The last stage that is not bypassed, and its inputs for the first frame. That stage is not run.
    pub fn last_stage_inputs(&self) -> Result<(&'a Stage, StageInputs)> {
        let stage = self
            .setup
            .stages
            .iter()
            .rfind(|stage| !stage.bypassed)
            .ok_or_else(|| Error::usage("name a filter with -f"))?;
        let mut found = None;
        let mut capture = |reached: &Stage, inputs: &StageInputs| {
            Ok((reached.id == stage.id).then(|| StageOutput::new(found.insert(inputs.clone()).frame.clone())))
        };
        let args = ChainArgs { frames: Some(1), ..self.args.clone() };
        Batch::new(&args, self.setup, self.queue).play_with(&mut capture, |_, _, _| Ok(()))?;
        found.map(|inputs| (stage, inputs)).ok_or_else(|| Error::internal("the last stage got no frame"))
    }

    pub fn play(&self, take: impl FnMut(&Feed, &SourceFrame, Outcome) -> Result<()>) -> Result<()> {
        self.play_with(&mut |_, _| Ok(None), take)
    }

    /// Returns each frame's outcome to `take`. Ctrl-C stops after the present frame; a second one ends it at once.
    pub fn play_with(
        &self,
        substitute: Substitute,
        mut take: impl FnMut(&Feed, &SourceFrame, Outcome) -> Result<()>,
    ) -> Result<()> {
        let Self { args, setup, queue, .. } = *self;
        let stats_file = args.stats_file(setup)?;
        crate::process::on_interrupt(|| {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            say("\nclscope: stopping after this frame; if a kernel hangs, press Ctrl-C again to stop at once");
        });
        let mut feed = Feed::open(&setup.input, args.start, 0, Arc::new(|| ()));
        let mut chain = Chain::for_command(Scheduler::new(queue.device(), !args.no_guards));
        chain.known_findings.clone_from(&self.known_findings);
        let mut warned = HashSet::new();
        let mut index = args.start;
        let mut stats = Stats::default();
        let mut bar = None;
        let scene_length = feed.timeline().and_then(|timeline| timeline.length).filter(|_| feed.is_scene());
        let limit = args.frames.or(scene_length.map(|length| length.saturating_sub(args.start)));
        let interrupted = |frames| Error::system(format!("interrupted after frame {frames}"));
        let mut play_all = || {
            while limit.is_none_or(|limit| stats.frames < limit) {
                if is_interrupted() {
                    // That is the only way to end a camera's recording, so it is no failure.
                    let is_open_ended = feed.is_open_ended() && limit.is_none();
                    return if is_open_ended { Ok(()) } else { Err(interrupted(stats.frames)) };
                }
                let source_frame = match feed.fetch(queue, index, Duration::from_millis(100))? {
                    Fetched::Frame(source_frame) => source_frame,
                    Fetched::Pending => continue,
                    // Ctrl-C also ends the program that feeds a pipe, so this end is early.
                    Fetched::End if is_interrupted() => continue,
                    Fetched::End => break,
                };
                let outcome = chain.run_with(
                    queue,
                    &setup.stages,
                    source_frame.stage_inputs(None),
                    &self.retained,
                    substitute,
                )?;
                for (stage, report) in setup.stages.iter().zip(&outcome.stages) {
                    for warning in report.warnings.iter().filter(|_| !self.is_first_pass) {
                        if warned.insert((
                            stage.id,
                            warning.location.as_ref().map(|at| at.line),
                            warning.message.clone(),
                        )) {
                            warn(stage, warning);
                        }
                    }
                }
                take(&feed, &source_frame, outcome.succeeded()?)?;
                stats.dropped += if stats.frames > 0 { source_frame.index - index } else { 0 };
                stats.count_frame();
                index = source_frame.index + 1;
                let left = || {
                    feed.timeline()?.length.filter(|_| !feed.is_scene()).map(|length| length.saturating_sub(args.start))
                };
                bar.get_or_insert_with(|| {
                    progress(
                        left().into_iter().chain(limit).min(),
                        if self.is_first_pass { "frames searched" } else { "frames" },
                    )
                })
                .inc(1);
            }
            match stats.frames {
                0 if args.start > 0 => Err(Error::system(format!(
                    "--start {} is beyond the end of {}",
                    args.start,
                    setup.input.origin.label()
                ))),
                0 => Err(Error::system(format!("{} has no frames", setup.input.origin.label()))),
                _ => Ok(()),
            }
        };
        let played = play_all().and_then(|()| queue.finish()).map_err(|error| match error {
            // LLVM deletes its files at an interrupt, and so fails the build that it is in.
            Error::Compile(_) if is_interrupted() => interrupted(stats.frames),
            error => error,
        });
        drop(bar);
        if let Err(Error::Kernel(KernelFailure::InFrame(_, failure))) = &played
            && matches!(**failure, KernelFailure::EndlessLoop { .. } | KernelFailure::Timeout { .. })
            && !args.no_guards
            && queue.device().is_cpu()
        {
            say("clscope: note: a kernel that is only slow has no time limit with --no-guards");
        }
        while let Some(warning) = feed.take_warning().filter(|_| !self.is_first_pass) {
            say(format!("clscope: warning: {warning}"));
        }
        played.and(stats_file.map_or(Ok(()), |file| stats.save(&file, &[("device", &queue.device().name)])))
    }
}
