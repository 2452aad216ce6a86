//! Times the variants of stages that are left at `auto`, in a worker, while the device has time to spare.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::analysis::AnalysisContext;
use crate::background::{Cancellation, Task};
use crate::chain::{Outcome, StageId, StageReport};
use crate::error::Result;
use crate::filters::AutoChoice;
use crate::inspect::fastest_variant;
use crate::worker::Purpose;

/// Values that a slider passes through are not worth timing.
const STEADY: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(200);

struct Running {
    stage: StageId,
    choice: AutoChoice,
    /// Whether another variant has won.
    task: Task<bool>,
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
        // One that gave way to another job starts again.
        if has_won != Err(Cancellation::error()) {
            self.tried.push(running.choice);
        }
        (has_won == Ok(true)).then_some(running.stage)
    }

    /// The stage whose inputs are needed, if timing can start.
    pub fn next_stage(&self, stages: &[StageReport]) -> Option<StageId> {
        let is_new = |choice: &AutoChoice| choice.fastest.is_none() && !self.tried.contains(choice);
        let stage = stages.iter().find(|stage| stage.choice.as_ref().is_some_and(is_new))?;
        self.running.is_none().then_some(stage.id)
    }

    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome) -> Result<()> {
        let choice_of = |id| outcome.stages.iter().find(|stage| stage.id == id)?.choice.clone();
        self.running.take_if(|running| choice_of(running.stage).as_ref() != Some(&running.choice));
        let found = self
            .next_stage(&outcome.stages)
            .and_then(|id| Some((id, choice_of(id)?, context.config.settings_of(id)?.clone(), outcome.inputs_of(id)?)));
        let Some((stage, choice, settings, inputs)) = found else { return Ok(()) };
        let inputs = inputs.download(context.queue)?;
        let (scheduler, is_busy, timed) = (context.scheduler.clone(), self.is_device_busy.clone(), choice.clone());
        let task = Task::spawn("timing the variants", context.wake.clone(), move |cancellation| {
            let wait_for_device = || {
                while is_busy.load(Relaxed) {
                    cancellation.sleep(POLL)?;
                }
                cancellation.check()
            };
            cancellation.sleep(STEADY)?;
            wait_for_device()?;
            let mut worker = scheduler.lease(Purpose::AutoTiming, cancellation)?;
            let time = |settings: &_, part: &_| wait_for_device().and_then(|()| Ok(worker.time(settings, part)?.time));
            let fastest = fastest_variant(time, &settings, &timed, &inputs)?;
            // Variants that were not timed have not lost.
            cancellation.check()?;
            timed.remember(&fastest);
            tracing::debug!("the fastest variant of {} is `{fastest}`", settings.filter.name);
            Ok(fastest != timed.usual)
        });
        self.running = Some(Running { stage, choice, task });
        Ok(())
    }
}
