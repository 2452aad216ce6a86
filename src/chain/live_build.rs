//! A filter whose settings change while it runs: its last build that worked, and the making of the next.
//!
//! All that the viewer runs is built through here, so that no user's kernel runs before the sandbox has tried it.

#[cfg(test)]
mod tests;

use super::async_builder::BuildIdentity;
use super::{AsyncBuilder, Condition};
use crate::background::Task;
use crate::compute::{BuildError, ProgramLoader, Queue};
use crate::error::Result;
use crate::filters::{CompiledFilter, Settings};
use crate::media::Layout;
use crate::stage::StageInputs;

#[derive(Clone, PartialEq)]
struct Target {
    settings: Settings,
    input: Layout,
}

#[derive(Default)]
pub struct LiveBuild {
    /// Without one, it waits for the compiler and tries nothing first.
    builder: Option<AsyncBuilder>,
    /// What it learns is not shared with the settings that it is given.
    is_detached: bool,
    compiled: Option<(Layout, CompiledFilter)>,
    /// What was last asked for, and how that ended.
    settled: Option<(Target, Condition)>,
    /// One build runs at a time and none is queued, so the values that a slider passes through are skipped.
    pending: Option<(Target, Task<()>)>,
}

impl LiveBuild {
    pub fn new(builder: Option<AsyncBuilder>) -> Self {
        Self { builder, ..Self::default() }
    }

    /// For a second copy of a stage, which must not change what the stage has learnt.
    pub fn detached(builder: &AsyncBuilder) -> Self {
        Self { is_detached: true, ..Self::new(Some(builder.clone())) }
    }

    /// The last build that worked for the present layout. It may be for earlier settings.
    pub fn last_good(&mut self) -> Option<&mut CompiledFilter> {
        self.compiled.as_mut().map(|(_, compiled)| compiled)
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
        let target = Target { settings: settings.clone(), input: inputs.frame.layout };
        let has_passed_trial = self.collect_pending().is_some_and(|finished| finished == target);
        self.compiled.take_if(|(input, _)| *input != target.input);
        if let Some((_, condition)) = self.settled.as_ref().filter(|(settled, _)| *settled == target) {
            return condition.clone();
        }
        self.settled = None;
        let condition = self.build(queue, &target, inputs, has_passed_trial).unwrap_or_else(Condition::Failed);
        if condition != Condition::Building {
            self.settled = Some((target, condition.clone()));
        }
        condition
    }

    /// Gives the target of a background build that has just succeeded.
    fn collect_pending(&mut self) -> Option<Target> {
        let result = self.pending.as_ref()?.1.take_result()?;
        let (target, _) = self.pending.take()?;
        match result {
            Ok(()) => return Some(target),
            Err(error) => self.settled = Some((target, Condition::Failed(error))),
        }
        None
    }

    fn build(
        &mut self,
        queue: &Queue,
        target: &Target,
        inputs: &StageInputs,
        has_passed_trial: bool,
    ) -> Result<Condition> {
        let settings = if self.is_detached { &target.settings.detached() } else { &target.settings };
        let Some(builder) = &self.builder else {
            self.compiled = Some((target.input, settings.compile(queue, target.input)?));
            return Ok(Condition::Running);
        };
        if self.pending.as_ref().is_some_and(|(pending, _)| pending == target) {
            return Ok(Condition::Building);
        }
        let loader = ProgramLoader::non_blocking(queue);
        match settings.compile_with(&loader, target.input) {
            Ok(compiled)
                if has_passed_trial || builder.is_vetted(settings, &BuildIdentity::new(&loader, &compiled)) =>
            {
                self.compiled = Some((target.input, compiled));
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
}
