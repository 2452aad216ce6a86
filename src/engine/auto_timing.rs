//! Times the variants of stages that are left at `auto`, in a sandbox, while the device has time to spare.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::analysis::AnalysisContext;
use crate::background::{Task, Wake};
use crate::chain::{Outcome, StageId, StageReport};
use crate::error::{Error, Result};
use crate::filters::AutoChoice;
use crate::inspect::fastest_variant;
use crate::worker::{USUAL_LIMIT, Worker};

/// Values that a slider passes through are not worth timing.
const STEADY: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(200);

struct Running {
    stage: StageId,
    choice: AutoChoice,
    is_cancelled: Arc<AtomicBool>,
    /// Whether another variant has won.
    task: Task<bool>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

#[derive(Default)]
pub struct AutoTiming {
    running: Option<Running>,
    /// Each gets one try, also if that fails or cannot be stored.
    tried: Vec<AutoChoice>,
    is_device_busy: Arc<AtomicBool>,
}

impl AutoTiming {
    pub fn note_load(&self, is_busy: bool) {
        self.is_device_busy.store(is_busy, Relaxed);
    }

    /// The stage that is to be built again, if timing has just found a faster variant for it.
    pub fn take_winner(&mut self) -> Option<StageId> {
        let has_won = self.running.as_ref()?.task.take_result()?;
        let running = self.running.take()?;
        self.tried.push(running.choice.clone());
        (has_won == Ok(true)).then_some(running.stage)
    }

    /// The stage whose inputs are needed, if timing can start.
    pub fn next_stage(&self, stages: &[StageReport]) -> Option<StageId> {
        let is_new = |choice: &AutoChoice| choice.fastest.is_none() && !self.tried.contains(choice);
        let stage = stages.iter().find(|stage| stage.choice.as_ref().is_some_and(is_new))?;
        self.running.is_none().then_some(stage.id)
    }

    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome, wake: &Wake) -> Result<()> {
        let choice_of = |id| outcome.stages.iter().find(|stage| stage.id == id)?.choice.clone();
        self.running.take_if(|running| choice_of(running.stage).as_ref() != Some(&running.choice));
        let found = self
            .next_stage(&outcome.stages)
            .and_then(|id| Some((id, choice_of(id)?, context.config.settings_of(id)?.clone(), outcome.inputs_of(id)?)));
        let Some((stage, choice, settings, inputs)) = found else { return Ok(()) };
        let inputs = inputs.download(context.queue)?;
        let mut sandbox = Worker::new(context.queue.device(), USUAL_LIMIT);
        let is_cancelled = Arc::<AtomicBool>::default();
        let (is_over, is_busy, own) = (is_cancelled.clone(), self.is_device_busy.clone(), choice.clone());
        let wait_for_device = move || {
            while is_busy.load(Relaxed) && !is_over.load(Relaxed) {
                std::thread::sleep(POLL);
            }
            if is_over.load(Relaxed) { Err(Error::system("the stage has changed")) } else { Ok(()) }
        };
        let task = Task::spawn("timing the variants", wake.clone(), move || {
            std::thread::sleep(STEADY);
            let time = |settings: &_, part: &_| wait_for_device().and_then(|()| Ok(sandbox.time(settings, part)?.time));
            let fastest = wait_for_device().and_then(|()| fastest_variant(time, &settings, &own, &inputs))?;
            // Rivals that were not timed have not lost.
            wait_for_device()?;
            own.remember(&fastest);
            tracing::debug!("the fastest variant of {} is `{fastest}`", settings.filter.name);
            Ok(fastest != own.usual)
        });
        self.running = Some(Running { stage, choice, is_cancelled, task });
        Ok(())
    }
}
