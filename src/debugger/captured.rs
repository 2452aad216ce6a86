//! Checks one launch of a capture, as the program made it.

use std::path::Path;

use super::DebugReport;
use super::collector::Collector;
use super::launches::PassRun;
use crate::capture::Located;
use crate::check::Grid;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::compute::ProgramLoader;
use crate::error::{Error, Result};

pub fn check_captured(programs: &mut Programs, launch_file: &Path, timeout: Timeout) -> Result<DebugReport> {
    let located =
        Located::find(launch_file).unwrap_or_else(|| Err(Error::file(launch_file, "not part of a capture")))?;
    let launch = ProgramLoader::blocking(programs.queue, |loader| located.to_launch(loader))?;
    let mut collector = Collector::default();
    let run = PassRun { pass: 0, iteration: 0 };
    let (warnings, checked) =
        programs.compiler_warnings(&launch.source, |programs| collector.check(programs, run, &launch, timeout))?;
    checked?;
    collector.finish(Grid::of(&launch).size, None);
    collector.report.warnings.extend(warnings);
    Ok(collector.report)
}
