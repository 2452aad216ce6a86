//! Checks one launch of a capture, as the program made it.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::DebugReport;
use super::collector::Collector;
use super::launches::PassRun;
use crate::capture::{Located, Repeated};
use crate::check::footprint::Footprint;
use crate::check::instrument::{InstrumentRequest, Mode};
use crate::check::programs::{Programs, with_room_for_hooks};
use crate::check::runner::{LaunchEvent, Timeout};
use crate::check::{Grid, Prologue, kernel_location};
use crate::compute::ProgramLoader;
use crate::error::Result;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CapturedReport {
    pub report: DebugReport,
    /// `None` if some of its accesses could not be followed.
    pub footprints: Option<Vec<Footprint>>,
}

pub fn check_captured(programs: &mut Programs, located: &Located, timeout: Timeout) -> Result<CapturedReport> {
    let queue = programs.queue;
    let Repeated { launch, prologue, mistakes } = ProgramLoader::blocking(queue, |loader| located.to_launch(loader))?;
    let prepare = |prologue: crate::compute::Launch| {
        // The variables belong to one build, which must have both kernels.
        let source = with_room_for_hooks((*launch.source).clone(), queue.device(), launch.range.group_items());
        let kernels = vec![prologue.kernel.clone(), launch.kernel.clone()];
        let program = programs.get(InstrumentRequest { source, kernels, mode: Mode::Debug, typed: None })?;
        Prologue::new(programs, &program, prologue)
    };
    let prologue = prologue.map(prepare).transpose()?;
    let failure = RefCell::new(Ok(()));
    let on_launch = &|event| {
        if let Some(prologue) = prologue.as_ref().filter(|_| !matches!(event, LaunchEvent::Completed)) {
            drop(prologue.run(queue, timeout).map_err(|error| failure.replace(Err(error))));
        }
        (timeout.on_launch)(event);
    };
    let mut collector = Collector::with_footprints();
    let (run, timeout) = (PassRun { pass: 0, iteration: 0 }, Timeout { on_launch, ..timeout });
    let (warnings, checked) =
        programs.compiler_warnings(&launch.source, |programs| collector.check(programs, run, &launch, timeout))?;
    checked.and(failure.replace(Ok(())))?;
    collector.finish(Grid::of(&launch).size, None);
    let Collector { mut report, mut first_launches, .. } = collector;
    report.warnings.extend(warnings);
    for fault in report.findings.iter_mut().filter(|fault| fault.location.is_none()) {
        fault.location = Some(kernel_location(&launch));
        if let ([], Some([x, y])) = (&fault.details[..], fault.affected.pixels.first()) {
            fault.details.push(format!("{} pixels, beginning with {x}, {y}", fault.affected.count));
        }
    }
    for mut mistake in mistakes {
        mistake.affected.kernel.clone_from(&launch.kernel);
        report.add(mistake);
    }
    Ok(CapturedReport { report, footprints: first_launches.pop().flatten().and_then(|checked| checked.footprints) })
}
