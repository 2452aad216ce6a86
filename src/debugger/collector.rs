//! Gathers what the checks find in several launches into one report, with one entry for each cause.

use super::DebugReport;
use super::launches::{PassRun, Visited};
use super::pixel_map::PixelMap;
use super::report::PassSummary;
use crate::check::checks::{self, unwritten::UNWRITTEN};
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::{Checked, Grid, Marked, check};
use crate::compute::{Buffer, Coverage, Launch, Queue};
use crate::error::{Diagnostic, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};

const PIXELS_LISTED: usize = 64;

#[derive(Default)]
pub struct Collector {
    pub report: DebugReport,
    /// The first launch of each pass that has run.
    pub first_launches: Vec<Option<Checked>>,
    /// Whether the plain build of the last launch may run.
    pub was_harmless: bool,
    wants_footprints: bool,
    faults: Vec<(Grid, Marked)>,
    /// A built-in filter's pictures that no launch has written in full so far.
    incomplete: Vec<(Buffer, (Grid, Marked))>,
}

fn have_one_cause(one: &Diagnostic, other: &Diagnostic) -> bool {
    (&one.code, &one.affected.kernel, &one.location, &one.other_location)
        == (&other.code, &other.affected.kernel, &other.location, &other.other_location)
        && (one.location.is_some() || one.message == other.message)
}

impl Collector {
    pub fn with_footprints() -> Self {
        Self { wants_footprints: true, ..Self::default() }
    }

    pub fn check(
        &mut self,
        programs: &mut Programs,
        run: PassRun,
        launch: &Launch,
        timeout: Timeout,
    ) -> Result<Visited> {
        let report = &mut self.report;
        let is_first = self.first_launches.iter().all(Option::is_none);
        if run.pass == report.passes.len() {
            report.passes.push(PassSummary { kernel: launch.kernel.clone(), launches: 0 });
        }
        report.passes[run.pass].launches += 1;
        self.first_launches.resize_with(report.passes.len(), || None);
        let mut checked = check(programs, launch, timeout, self.wants_footprints)?;
        self.was_harmless = checked.is_harmless;
        if is_first {
            report.checked.clone_from(&checked.checked);
        }
        report.checked.retain(|name| checked.checked.contains(name));
        for gap in checked.unchecked.drain(..) {
            if !report.unchecked.contains(&gap) {
                report.unchecked.push(gap);
            }
        }
        for warning in checked.warnings.drain(..) {
            if !report.warnings.iter().any(|known| known.code == warning.code && known.location == warning.location) {
                report.warnings.push(warning);
            }
        }
        for mut marked in checked.faults.drain(..) {
            marked.diagnostic.affected.kernel.clone_from(&launch.kernel);
            marked.diagnostic.affected.pass = run.pass;
            if !self.faults.iter().any(|(_, known)| have_one_cause(&known.diagnostic, &marked.diagnostic)) {
                self.faults.push((checked.grid, marked));
            }
        }
        let visited = Visited {
            written: std::mem::take(&mut checked.written),
            initialised: std::mem::take(&mut checked.initialised),
        };
        self.first_launches[run.pass].get_or_insert(checked);
        Ok(visited)
    }

    /// A filter may write one picture in several launches, so a pixel is unwritten only if all of them leave it out.
    pub fn check_of_filter(
        &mut self,
        programs: &mut Programs,
        run: PassRun,
        mut launch: Launch,
        timeout: Timeout,
    ) -> Result<Visited> {
        let Some(index) = launch.output.and_then(|at| launch.args[at].memory()).map(|arg| arg.index) else {
            return self.check(programs, run, &launch, timeout);
        };
        let buffer = launch.memory[index].contents.clone();
        let earlier = self.incomplete.iter().position(|(known, _)| known.is(&buffer));
        let earlier = earlier.map(|at| self.incomplete.remove(at).1.1);
        let is_poison = |bytes: Vec<u8>| bytes.iter().all(|byte| *byte == Queue::POISON);
        if earlier.is_some() || is_poison(programs.queue.read(&buffer, 0..buffer.bytes())?) {
            launch.memory[index].coverage = Coverage::Required;
        }
        let visited = self.check(programs, run, &launch, timeout)?;
        if let Some((grid, mut marked)) = self.faults.extract_if(.., |(_, marked)| marked.is(&UNWRITTEN)).next() {
            marked.pixels.retain(|pixel| earlier.as_ref().is_none_or(|old| old.pixels.binary_search(pixel).is_ok()));
            self.incomplete.extend((!marked.pixels.is_empty()).then_some((buffer, (grid, marked))));
        }
        Ok(visited)
    }

    /// Puts the faults into the report, at the pixels of an output of this size, and gives their map if there are any.
    pub fn finish(&mut self, size: Size, output: Option<&Buffer>) -> Option<Image> {
        let is_output = |(buffer, _): &(Buffer, _)| output.is_some_and(|output| output.is(buffer));
        self.faults.extend(self.incomplete.drain(..).filter(is_output).map(|(_, fault)| fault));
        if self.faults.is_empty() {
            return None;
        }
        let kind = |marked: &Marked| checks::faults().position(|fault| marked.is(fault)).unwrap_or(0);
        self.faults.sort_by_key(|(_, marked)| (marked.diagnostic.affected.pass, kind(marked)));
        let mut fault_map =
            Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] };
        for (grid, marked) in self.faults.drain(..) {
            let (map, mark) = (PixelMap::new(grid, size), kind(&marked) as u8 + 1);
            let Marked { mut diagnostic, pixels, .. } = marked;
            let positions = || pixels.iter().map(|pixel| map.in_output(grid.position(*pixel)));
            for [x, y] in positions() {
                fault_map.bytes[y as usize * size.width + x as usize] = mark;
            }
            diagnostic.affected.count = pixels.len();
            diagnostic.affected.pixels = positions().take(PIXELS_LISTED).collect();
            self.report.findings.push(diagnostic);
        }
        Some(fault_map)
    }
}
