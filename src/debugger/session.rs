//! One frame in the debugger. It is checked once, so that each click after that costs only a trace.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collector::Collector;
use super::inquiry::{Inquiry, Remembered};
use super::launches::{DebuggedStage, Origin, Visited};
use super::ledger::{Entry, Ledger};
use super::pictures::watches;
use super::report::PassSummary;
use super::{DebugQuery, DebugResult};
use crate::check::Checked;
use crate::check::doubles::{self, Widener};
use crate::check::instrument::{InstrumentRequest, Mode};
use crate::check::programs::Programs;
use crate::check::runner::{Timeout, run_plain};
use crate::compute::{Frame, Launch, ProgramLoader, Queue, Written};
use crate::error::{Diagnostic, Error, Result};
use crate::filters::Settings;
use crate::pipeline::graph::Output;
use crate::stage::StageInputs;

/// Which build gives the results of each launch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arithmetic {
    /// The one with the checks.
    Checked,
    /// The plain one, where the checks find that harmless. Hooks can change what a compiler fuses.
    Plain,
    /// The same with its floats widened.
    Double,
}

pub struct Session {
    pub output: Frame,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, Frame>,
    pub(super) ledger: Ledger,
    pub(super) result: DebugResult,
    pub(super) remembered: RefCell<Remembered>,
}

/// Runs a launch's plain build twice, and gives the seconds of the second run.
pub(super) fn timed_plain_run(queue: &Queue, launch: &Launch, timeout: Timeout) -> Result<(Written, Option<f64>)> {
    run_plain(queue, launch, &[], timeout)?;
    let (written, log) = queue.logged(|| run_plain(queue, launch, &[], timeout));
    let written = written?;
    Ok((written, log.timed()?.iter().find(|command| command.group.is_some()).map(|command| command.seconds)))
}

impl Session {
    pub fn new(
        programs: &mut Programs,
        settings: &Settings,
        inputs: StageInputs,
        arithmetic: Arithmetic,
        timeout: Timeout,
    ) -> Result<Self> {
        let queue = programs.queue;
        let mut collector = Collector::default();
        let report = &mut collector.report;
        let mut compiler_warnings = Vec::new();
        // An error in the plain build is the user's. One in the instrumented build only leaves the kernel unchecked.
        let stage = if settings.filter.is_kernel_file() {
            let built = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &inputs.layouts()));
            let (_, executor) = built.map_err(|error| settings.filter.name_in(error))?;
            let pipeline = &executor.pipeline;
            let kernels: Vec<String> = pipeline.passes.iter().map(|pass| pass.kernel.clone()).collect();
            report.passes = kernels.iter().map(|kernel| PassSummary { kernel: kernel.clone(), launches: 0 }).collect();
            report.writes_picture = pipeline.output != Output::Input;
            // An aliased image is a fault here.
            report
                .warnings
                .extend(pipeline.warnings.iter().filter(|warning| warning.code != Diagnostic::ALIASED_IMAGE).cloned());
            let source = pipeline.source_with_defines();
            // One build serves all passes. If it fails, each gets a build to itself.
            let request = InstrumentRequest { source: source.clone(), kernels, mode: Mode::Debug, typed: None };
            if arithmetic != Arithmetic::Double {
                compiler_warnings = programs.compiler_warnings(&source, |programs| programs.get(request).is_ok())?.0;
            }
            DebuggedStage::Pipeline(Box::new(executor), Arc::new(source))
        } else {
            let compiled = settings.compile(queue, inputs.layouts())?;
            report.writes_picture = true;
            report.warnings.clone_from(&compiled.warnings);
            if let Some((_, text)) =
                settings.filter.copy().filter(|(file, _)| !compiled.files.iter().any(|used| used == file))
            {
                let reason = "not checked: with these settings the filter does not use this copy";
                report.unchecked.push(Diagnostic::warning(Diagnostic::UNCHECKED, text.source.location(1), reason));
            }
            DebuggedStage::Filter(Box::new(RefCell::new(compiled)))
        };
        let (mut entries, mut kept_bytes, mut widener) = (Vec::<Entry>::new(), 0, Widener::default());
        let room = if arithmetic == Arithmetic::Checked {
            Ledger::room(queue)
        } else {
            queue.device().memory_bytes as usize / 2
        };
        let captured = settings.captured_launch();
        let is_pipeline = matches!(stage, DebuggedStage::Pipeline(..));
        let run = stage.run(queue, &inputs, &mut |run, mut given, versions| {
            if let Some(located) = &captured {
                located.mark_unwritten(queue, &mut given)?;
            }
            let mut entry = Entry::new(run, &given, versions);
            let mut launch = given.clone();
            if arithmetic == Arithmetic::Double {
                let earlier = |memory: usize| {
                    let Origin::Launch { launch, memory: theirs } = entry.memory[memory].before.origin else {
                        return None;
                    };
                    let Entry { kept, residuals, .. } = &entries[launch];
                    let left = kept.as_ref()?.1.buffer(theirs).filter(|_| entry.memory[memory].is_unconverted());
                    left.cloned().zip(*residuals)
                };
                launch = widener.widen(programs, &given, earlier)?;
                entry.residuals = Some(doubles::residual_offset(&given));
            }
            let mut visited = if is_pipeline || arithmetic == Arithmetic::Double {
                collector.check(programs, run, &launch, timeout)
            } else {
                collector.check_of_filter(programs, run, launch.clone(), timeout)
            }?;
            let was_refused =
                (0..launch.memory.len()).any(|at| launch.may_write(at) && visited.written.buffer(at).is_none());
            if let Some(gap) =
                collector.report.unchecked.last().filter(|_| was_refused && arithmetic != Arithmetic::Checked)
            {
                return Err(Error::Unchecked(format!("`{}` is {}", launch.kernel, gap.message)));
            }
            if arithmetic != Arithmetic::Checked && collector.was_harmless {
                (visited.written, entry.seconds) = timed_plain_run(queue, &launch, timeout)?;
            }
            kept_bytes += if is_pipeline { visited.written.bytes() } else { entry.bytes() };
            if kept_bytes <= room {
                entry.kept =
                    Some((if is_pipeline { launch } else { launch.detached(queue)? }, visited.written.clone()));
            } else if arithmetic != Arithmetic::Checked {
                return Err(Error::system(
                    "the frame's launches fill half of the device's memory; compare a smaller frame",
                ));
            }
            entries.push(entry);
            if arithmetic == Arithmetic::Double {
                visited =
                    Visited { written: doubles::rounded(queue, &given, &visited.written)?, initialised: Vec::new() };
            }
            Ok(visited)
        })?;
        let (output, kept) = (run.output.clone(), run.kept.clone());
        let fault_map = collector.finish(output.layout.size, Some(&output.buffer));
        let Collector { mut report, first_launches, .. } = collector;
        report.warnings.extend(compiler_warnings);
        report.unchecked.extend(widener.narrow().cloned());
        for (name, _) in first_launches.iter().flatten().flat_map(watches) {
            if !report.watches.contains(&name) {
                report.watches.push(name);
            }
        }
        let result = DebugResult {
            query: DebugQuery::default(),
            report,
            fault_map,
            output: output.layout,
            watched: None,
            kept: kept.iter().map(|(key, frame)| (key.clone(), frame.layout)).collect(),
        };
        let ledger = Ledger::new(stage, inputs, run, entries, first_launches, captured);
        Ok(Self { output, kept, ledger, result, remembered: RefCell::default() })
    }

    pub fn prepare_traces(&self, programs: &mut Programs) {
        self.ledger
            .first_launches
            .iter()
            .flatten()
            .filter_map(Checked::program)
            .for_each(|program| programs.prepare_traces(program));
    }

    pub fn answer(&self, programs: &mut Programs, query: &DebugQuery, timeout: Timeout) -> Result<DebugResult> {
        Inquiry { session: self, programs, query, timeout }.answer()
    }
}
