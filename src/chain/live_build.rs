//! A filter whose settings change while it runs: its last build that worked, and the making of the next.
//!
//! All that the viewer runs is built through here, so that no user's kernel runs before the sandbox has tried it.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::async_builder::{BuildIdentity, TrialRun};
use super::{AsyncBuilder, Condition, Resolution};
use crate::background::Task;
use crate::compute::{BuildError, ProgramLoader, Queue};
use crate::error::{Diagnostic, Result};
use crate::filters::{CompiledFilter, Settings};
use crate::stage::{InputLayouts, StageInputs};

#[derive(Clone)]
pub enum Builder {
    /// It waits for the compiler, and for the trial run of a user's kernel file if there is one.
    Blocking(Option<TrialRun>),
    Background(AsyncBuilder),
}

#[derive(Clone, PartialEq)]
struct Target {
    settings: Settings,
    layouts: InputLayouts,
}

struct Built {
    layouts: InputLayouts,
    compiled: CompiledFilter,
    identity: Option<BuildIdentity>,
}

pub struct LiveBuild {
    builder: Builder,
    /// What it learns is not shared with the settings that it is given.
    is_detached: bool,
    built: Option<Built>,
    /// What was last asked for, and how that ended.
    settled: Option<(Target, Condition)>,
    /// One build runs at a time and none is queued, so the values that a slider passes through are skipped.
    pending: Option<(Target, Task<()>)>,
    /// Of the settings that it last settled on, whether or not they run.
    pub resolution: Option<Resolution>,
    pub warnings: Vec<Diagnostic>,
}

impl LiveBuild {
    pub fn new(builder: Builder) -> Self {
        Self {
            builder,
            is_detached: false,
            built: None,
            settled: None,
            pending: None,
            resolution: None,
            warnings: Vec::new(),
        }
    }

    /// For a second copy of a stage, which must not change what the stage has learnt.
    pub fn detached(builder: &AsyncBuilder) -> Self {
        Self { is_detached: true, ..Self::new(Builder::Background(builder.clone())) }
    }

    /// The last build that worked for the present layouts. It may be for earlier settings.
    pub fn last_good(&mut self) -> Option<&mut CompiledFilter> {
        self.built.as_mut().map(|built| &mut built.compiled)
    }

    /// The next update builds again, even for the same settings.
    pub fn unsettle(&mut self) {
        self.settled = None;
    }

    /// Whether something is being built or tried.
    pub fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// The build for exactly these settings, or none while that is being made.
    pub fn get(
        &mut self,
        queue: &Queue,
        settings: &Settings,
        inputs: &StageInputs,
    ) -> Result<Option<&mut CompiledFilter>> {
        match self.update(queue, settings, inputs) {
            Condition::Running => Ok(self.last_good()),
            Condition::Failed(error) => Err(error),
            Condition::Building | Condition::Bypassed => Ok(None),
        }
    }

    pub fn update(&mut self, queue: &Queue, settings: &Settings, inputs: &StageInputs) -> Condition {
        let target = Target { settings: settings.clone(), layouts: inputs.layouts() };
        let finished = self.pending.as_ref().and_then(|(_, task)| task.take_result());
        let has_finished = finished.is_some();
        let result = finished.filter(|_| self.pending.take().is_some_and(|(pending, _)| pending == target));
        self.built.take_if(|built| built.layouts.frame != target.layouts.frame);
        if let Some((_, condition)) = self.settled.as_ref().filter(|(settled, _)| *settled == target && !has_finished) {
            return condition.clone();
        }
        self.settled = None;
        let built = match result {
            Some(Err(error)) => Err(error),
            result => self.build(queue, &target, inputs, result.is_some()),
        };
        let condition = built.unwrap_or_else(Condition::Failed);
        if condition != Condition::Building {
            self.describe(queue, &target, inputs, condition == Condition::Running);
            self.settled = Some((target, condition.clone()));
        }
        condition
    }

    fn build(
        &mut self,
        queue: &Queue,
        target: &Target,
        inputs: &StageInputs,
        has_passed_trial: bool,
    ) -> Result<Condition> {
        let settings = if self.is_detached { &target.settings.detached() } else { &target.settings };
        let layouts = target.layouts.clone();
        let builder = match &self.builder {
            Builder::Background(builder) => builder,
            Builder::Blocking(trial_run) => {
                let mut compiled = settings.compile(queue, layouts.clone())?;
                if let Some(trial_run) = trial_run.filter(|_| settings.filter.users_kernel().is_some()) {
                    compiled.warnings.extend(trial_run(queue.device(), settings, &inputs.download(queue)?)?);
                }
                self.built = Some(Built { layouts, compiled, identity: None });
                return Ok(Condition::Running);
            }
        };
        if self.pending.as_ref().is_some_and(|(pending, _)| pending == target) {
            return Ok(Condition::Building);
        }
        let loader = ProgramLoader::non_blocking(queue);
        match settings
            .compile_with(&loader, &layouts)
            .map(|compiled| (BuildIdentity::new(&loader, &compiled), compiled))
        {
            Ok((identity, compiled)) if has_passed_trial || builder.is_vetted(settings, &identity) => {
                self.built = Some(Built { layouts, compiled, identity: Some(identity) });
                return Ok(Condition::Running);
            }
            Err(BuildError::Failed(error)) => return Err(error),
            Ok(_) | Err(BuildError::WouldBlock) => {}
        }
        if self.pending.is_none() {
            self.pending = Some((target.clone(), builder.start(queue, settings, inputs)?));
        }
        Ok(Condition::Building)
    }

    /// Finds what there is to say about a user's kernel, now that it runs or has failed.
    fn describe(&mut self, queue: &Queue, target: &Target, inputs: &StageInputs, is_running: bool) {
        let settings = &target.settings;
        let loader = ProgramLoader::non_blocking(queue);
        let resolved =
            settings.filter.users_kernel().and_then(|_| settings.resolve(&loader, target.layouts.frame).ok());
        self.resolution = resolved
            .as_ref()
            .map(|resolved| Resolution { of: settings.filter.clone(), filter: Arc::clone(&resolved.filter) });
        let Some(built) = self.built.as_ref().filter(|_| is_running) else {
            let of_plan =
                resolved.and_then(|resolved| Some(resolved.filter.users_kernel()?.warnings(resolved.values())));
            return self.warnings = of_plan.unwrap_or_default();
        };
        self.warnings.clone_from(&built.compiled.warnings);
        if let (Builder::Background(builder), Some(identity), false) =
            (&self.builder, &built.identity, self.is_detached)
        {
            let (warnings, are_stale) = builder.warnings(settings, identity);
            self.warnings.extend(warnings);
            // The new values may have mended what it warned of.
            if are_stale && self.pending.is_none() {
                self.pending = builder.start(queue, settings, inputs).ok().map(|task| (target.clone(), task));
            }
        }
    }
}
