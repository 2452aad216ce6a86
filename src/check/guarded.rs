//! Tries a pipeline with its guards, and refuses one whose plain build would hang or leave its memory.

use std::time::Duration;

use super::allowances::Allowances;
use super::describe::Describer;
use super::log::{Log, RecordKind};
use super::runner::{Launcher, longest_submission};
use crate::compute::{Frame, ProgramLoader, loop_limit};
use crate::error::{Diagnostic, KernelFailure, Result};
use crate::pipeline::{BoundDispatch, Executor, Hooks, Plan, trial};
use crate::stage::StageInputs;

/// The flag of a divergence's record: a work-item that missed one barrier came to another.
const CROSSED: i32 = 1;

pub struct GuardedRun {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests hold it to the plain build's"))]
    pub output: Frame,
    /// What is suspect but harmless.
    pub warnings: Vec<Diagnostic>,
    /// Some launch, had it been made whole, would have held the GPU for too long.
    pub needs_parts: bool,
}

/// `executor` must have been built from the launcher's program.
pub fn run(launcher: Launcher, executor: &Executor, inputs: &StageInputs) -> Result<GuardedRun> {
    let mut guards = Guards::new(launcher);
    let output = executor.run(launcher.queue, inputs, &mut guards)?;
    let needs_parts = longest_submission(launcher.queue.device()).is_some_and(|limit| guards.longest_launch > limit);
    Ok(GuardedRun { output: output.frame, warnings: guards.warnings, needs_parts })
}

/// The trial run of a pipeline that [needs parts](GuardedRun::needs_parts), which only a guarded build can be run in.
pub fn trial(launcher: Launcher, executor: &Executor, plan: &Plan, inputs: &StageInputs) -> Result<Vec<Diagnostic>> {
    let attempt = |bound: &BoundDispatch, fill| {
        Ok(launcher.launch_pass(bound, Log::of_pass(launcher.program, bound), &[], fill)?.output)
    };
    trial::run(executor, plan, launcher.queue, inputs, Some(&attempt))
}

/// A launch that is refused is still committed, without the accesses that the guards kept from happening.
pub struct Guards<'a> {
    launcher: Launcher<'a>,
    warnings: Vec<Diagnostic>,
    longest_launch: Duration,
}

impl<'a> Guards<'a> {
    pub fn new(launcher: Launcher<'a>) -> Self {
        Self { launcher, warnings: Vec::new(), longest_launch: Duration::ZERO }
    }
}

impl Hooks for Guards<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let program = self.launcher.program;
        let first = self.launcher.launch_pass(bound, Log::of_pass(program, bound), &[], 0)?;
        self.longest_launch = self.longest_launch.max(first.took);
        // The hooks' own loops count against that limit, so a single stride is all that can be relied on to show.
        if first.log.spent[0] > 0
            && let Some(limit) = ProgramLoader::blocking(bound.queue, loop_limit)?
        {
            let message = format!(
                "this driver ends a work-item's loops after {limit} iterations in all, and this kernel has long ones, so \
                its result may be wrong; choose another device"
            );
            self.warnings.push(Diagnostic::warning(Diagnostic::LAUNCH, bound.pass.location.clone(), message));
        }
        if !first.log.has_faults() {
            return bound.commit(&first.output);
        }
        let log = self.launcher.launch_pass(bound, first.log.for_next_launch(), &[], 0)?.log;
        bound.commit(&first.output)?;
        let describer = Describer { sites: &program.sites, bound, log: &log };
        let mut records: Vec<_> = log.used_records().collect();
        // A store is the worst fault, so it is the one to name.
        let is_store = |kind| matches!(kind, RecordKind::Stray | RecordKind::WriteOutside);
        records.sort_by_key(|&(_, kind, record)| (!is_store(kind), kind as usize, record.sites()[0].place()));
        for (_, kind, record) in records {
            let Some(finding) = describer.finding(kind, record) else { continue };
            let location = finding.location.clone().unwrap_or(bound.pass.location.clone());
            let description = format!("{}: {}", finding.title, finding.example.as_deref().unwrap_or_default());
            let tolerated = match kind {
                // Most drivers put up with work-items that leave early, and many public kernels rely on that.
                RecordKind::Divergence if record.flags & CROSSED == 0 => "barrier-divergence",
                RecordKind::Misaligned if bound.queue.device().is_cpu() => "misaligned",
                _ => {
                    let may_crash = !matches!(kind, RecordKind::ReadOutside | RecordKind::OutsideArray);
                    return Err(KernelFailure::Unsafe { location, description, may_crash }.into());
                }
            };
            let is_known = self.warnings.iter().any(|known| known.location.as_ref() == Some(&location));
            if !is_known && !Allowances::of(&bound.executor.pipeline.source).covers_finding(&finding) {
                self.warnings.push(Diagnostic::warning(tolerated, location, description));
            }
        }
        Ok(())
    }
}
