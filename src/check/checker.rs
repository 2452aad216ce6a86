//! Finds what a kernel does wrong in one launch, pixel by pixel.
//!
//! The launch runs at least twice. The first run finds who writes each pixel and surveys the memory. The second looks
//! for races, and has other contents in the memory that is only stored to.

use std::rc::Rc;

use super::allowances::Allowances;
use super::checks::{self, Evidence, Marked, bounds, loops, races, unwritten, written_twice};
use super::coverage::{self, Gap, kernel_location};
use super::describe::Describer;
use super::instrument::{Instrumented, Mode, why_not_instrumented};
use super::log::{Log, RECORDS, Section};
use super::programs::Programs;
use super::runner::{Completed, Launcher, Timeout, run_plain};
use super::{Grid, shadow};
use crate::compute::{Launch, Written};
use crate::error::{Diagnostic, Error, Result, Severity};

pub struct Checked {
    pub grid: Grid,
    pub faults: Vec<Marked>,
    pub warnings: Vec<Diagnostic>,
    /// The names of the checks that covered the whole launch.
    pub checked: Vec<String>,
    /// What the others could not see, and why.
    pub unchecked: Vec<Diagnostic>,
    /// The launch's results, without the accesses that were refused. Empty if it did not run.
    pub written: Written,
    /// `None` if the kernel could not be instrumented. The first run has each pixel's writers.
    pub(super) instrumented: Option<(Rc<Instrumented>, Completed)>,
}

impl Checked {
    pub fn program(&self) -> Option<&Rc<Instrumented>> {
        self.instrumented.as_ref().map(|(program, _)| program)
    }
}

/// `earlier` is of another launch of the kernel, whose loops probably need as many iterations.
pub fn check(programs: &mut Programs, launch: &Launch, earlier: Option<&Checked>, timeout: Timeout) -> Result<Checked> {
    let queue = programs.queue;
    let program = match programs.for_launch(launch, Mode::Debug, None) {
        Ok(program) => program,
        Err(error) => return check_plain(programs, launch, &error, timeout),
    };
    let skipped = program.sites.skipped.iter().filter(|site| site.kernels.contains(&launch.kernel));
    let mut gaps: Vec<Gap> = skipped
        .map(|site| Gap {
            location: Some(program.sites.places[site.place].clone()),
            checks: site.checks.clone(),
            reason: site.reason.clone(),
        })
        .collect();
    let escapes_guards = |gap: &Gap| {
        gap.checks.is_empty()
            || gap.checks.iter().any(|name| [bounds::CHECK.name, loops::CHECK.name].contains(&&name[..]))
    };
    if launch.needs_guards && gaps.iter().any(escapes_guards) {
        return Ok(refuse(launch, gaps));
    }
    let launcher = Launcher { program: &program, queue, timeout };
    let grid = Grid::of(launch);
    let mut log = Log::new(&program, launch);
    log.surveys = 1;
    if let Some((_, first)) = earlier.and_then(|earlier| earlier.instrumented.as_ref()) {
        log.allowed = first.log.allowed;
    }
    let plane = 4 * grid.size.area();
    let sections = [(Section::Marks, plane), (Section::Writers, written_twice::WRITER_PLANES * plane)];
    let mut first = launcher.launch(launch, log, &sections[..1 + log.claims as usize], &[])?;
    let written = std::mem::take(&mut first.written);
    let fills = unwritten::fills(launch, Some(&first.log));
    let (last, marks) = look_for_races(launcher, launch, &first, &fills)?;

    let describer = Describer { sites: &program.sites, launch, log: &last.log };
    let marked = |(slot, record): (usize, &super::log::Record)| {
        let has_mark = |pixel: &usize| slot < RECORDS && marks[*pixel] >> slot & 1 != 0;
        let mut pixels: Vec<usize> = (0..marks.len()).filter(has_mark).collect();
        pixels.extend(pixels.is_empty().then_some(0));
        Some(Marked { diagnostic: describer.diagnostic(record)?, pixels, record: Some(*record) })
    };
    let rerun = |fills: &[Option<u8>]| {
        let log = Log { allowed: first.log.allowed, ..Log::new(&program, launch) };
        Ok(launcher.launch(launch, log, &[], fills)?.written)
    };
    let evidence = Evidence {
        queue,
        launch,
        grid,
        instrumented: Some((&program, &first)),
        written: &written,
        refilled: &last.written,
        fills: &fills,
        rerun: &rerun,
    };
    if last.log.has_lost_faults != 0 {
        let reason = format!("it has more than {RECORDS} causes of faults, and the rest are not listed");
        gaps.push(Gap { location: None, checks: Vec::new(), reason });
    }
    let checked = conclude(&evidence, last.log.used_records().filter_map(marked).collect(), gaps)?;
    Ok(Checked { instrumented: Some((program, first)), ..checked })
}

/// Makes the runs after the first. Returns the last, and the marks of all.
fn look_for_races(
    launcher: Launcher,
    launch: &Launch,
    first: &Completed,
    fills: &[Option<u8>],
) -> Result<(Completed, Vec<u32>)> {
    let area = Grid::of(launch).size.area();
    let mut log = first.log.for_next_launch();
    let mut windows = shadow::plan(&mut log, launch, launcher.queue.device());
    if windows.is_empty() || races::why_off(launcher.program, launch).is_some() {
        windows = vec![[0; 2]];
    }
    let mut marks = Vec::new();
    let mut add_marks = |run: &Completed| -> Result<()> {
        if run.log.has_faults() {
            marks.resize(area, 0);
            for (all, more) in marks.iter_mut().zip(run.read::<u32>(launcher.queue, Section::Marks, 0..area)?) {
                *all |= more;
            }
        }
        Ok(())
    };
    add_marks(first)?;
    loop {
        [log.first_shadowed, log.shadowed_cells] = windows.remove(0);
        let cells = log.shadowed_cells as usize;
        let sections = [(Section::Marks, 4 * area), (Section::Shadow, cells * shadow::CELL_BYTES)];
        let run = launcher.launch(launch, log, &sections[..1 + usize::from(cells > 0)], fills)?;
        add_marks(&run)?;
        if windows.is_empty() {
            return Ok((run, marks));
        }
        log = run.log.for_next_launch();
    }
}

/// For a launch that is not run at all. No comment in its source can accept that.
fn refuse(launch: &Launch, mut gaps: Vec<Gap>) -> Checked {
    for gap in &mut gaps {
        gap.checks.clear();
        gap.reason += ", and a captured kernel never runs without guards";
    }
    let (checked, unchecked) = coverage::summarise(launch, &Allowances::default(), gaps);
    let (faults, warnings, written) = Default::default();
    Checked { grid: Grid::of(launch), faults, warnings, checked, unchecked, written, instrumented: None }
}

/// For a kernel that cannot be instrumented, only what it leaves in memory is looked at.
fn check_plain(programs: &Programs, launch: &Launch, cause: &Error, timeout: Timeout) -> Result<Checked> {
    let queue = programs.queue;
    let reason = why_not_instrumented(cause);
    if launch.needs_guards {
        return Ok(refuse(launch, vec![Gap { location: None, checks: Vec::new(), reason }]));
    }
    let rerun = |fills: &[Option<u8>]| run_plain(queue, launch, fills, timeout);
    let (written, fills) = (rerun(&[])?, unwritten::fills(launch, None));
    let refilled = if fills.iter().any(Option::is_some) { rerun(&fills)? } else { Written::default() };
    let evidence = Evidence {
        queue,
        launch,
        grid: Grid::of(launch),
        instrumented: None,
        written: &written,
        refilled: &refilled,
        fills: &fills,
        rerun: &rerun,
    };
    let gap =
        Gap { location: None, checks: Vec::new(), reason: format!("{reason}, so only its results are looked at") };
    let mut checked = conclude(&evidence, Vec::new(), vec![gap])?;
    checked.checked = checks::all().filter(|check| !check.needs_hooks).map(|check| check.name.to_owned()).collect();
    Ok(checked)
}

fn conclude(evidence: &Evidence, mut found: Vec<Marked>, mut gaps: Vec<Gap>) -> Result<Checked> {
    let launch = evidence.launch;
    for check in checks::all() {
        (check.review)(evidence, &mut found)?;
        let gap = |reason| Gap { location: None, checks: vec![check.name.to_owned()], reason };
        gaps.extend((check.gaps)(evidence).into_iter().map(gap));
    }
    let allowances = Allowances::of(&launch.source);
    // A fault with no line is accepted on the kernel's.
    found.retain(|Marked { diagnostic, .. }| match diagnostic.location {
        Some(_) => !allowances.covers(diagnostic),
        None => !allowances.covers_line(&diagnostic.code, &kernel_location(launch)),
    });
    found.sort_by_key(|marked| marked.diagnostic.location.as_ref().map(|location| location.line));
    let (mut faults, warnings): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|marked| marked.diagnostic.severity == Severity::Error);
    faults.sort_by_key(|marked| checks::faults().position(|fault| marked.is(fault)));
    let (checked, unchecked) = coverage::summarise(launch, &allowances, gaps);
    Ok(Checked {
        grid: evidence.grid,
        faults,
        warnings: warnings.into_iter().map(|marked| marked.diagnostic).collect(),
        checked,
        unchecked,
        written: evidence.written.clone(),
        instrumented: None,
    })
}
