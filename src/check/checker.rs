//! Finds what a kernel does wrong in one launch, pixel by pixel.

use std::rc::Rc;

use super::Grid;
use super::allowances::Allowances;
use super::checks::{self, Evidence, Fault, Marked, bounds, loops, not_finite, races, written_twice};
use super::coverage::{self, Gap, kernel_location};
use super::describe::Describer;
use super::footprint::Footprint;
use super::instrument::{Instrumented, Mode, why_not_instrumented};
use super::log::{Log, RECORDS};
use super::observation::Observation;
use super::programs::{InstrumentedKernel, Programs};
use super::runner::{Launcher, RunOptions, Timeout, run_plain};
use crate::compute::{Buffer, Initialised, Launch, Queue, Written};
use crate::error::{Diagnostic, Error, Result, Severity};

/// These faults change only values.
const HARMLESS: [&Fault; 3] = [&races::RACE, &not_finite::NOT_FINITE, &written_twice::WRITTEN_TWICE];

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
    /// Of each memory, after the launch.
    pub initialised: Vec<Initialised>,
    /// `None` unless they were asked for, and all accesses were followed.
    pub footprints: Option<Vec<Footprint>>,
    /// The checks saw all of it, and found nothing by which its plain build could harm the device.
    pub is_harmless: bool,
    /// `None` if the kernel could not be instrumented.
    pub(super) kernel: Option<Rc<InstrumentedKernel>>,
    /// The planes of `written_twice.h`.
    pub(super) writers: Option<Buffer>,
}

impl Checked {
    fn empty(launch: &Launch) -> Self {
        Self {
            grid: Grid::of(launch),
            faults: Vec::new(),
            warnings: Vec::new(),
            checked: Vec::new(),
            unchecked: Vec::new(),
            written: Written::default(),
            initialised: vec![Initialised::Fully; launch.memory.len()],
            footprints: None,
            is_harmless: false,
            kernel: None,
            writers: None,
        }
    }

    pub fn program(&self) -> Option<&Rc<Instrumented>> {
        self.kernel.as_ref().map(|kernel| &kernel.program)
    }
}

/// A launch that is run unchecked, only for what it leaves in the variables of an instrumented program.
pub struct Prologue {
    kernel: Rc<InstrumentedKernel>,
    launch: Launch,
}

impl Prologue {
    pub fn new(programs: &mut Programs, program: &Rc<Instrumented>, launch: Launch) -> Result<Self> {
        if program.sites.skipped.iter().any(|site| site.kernels.contains(&launch.kernel)) {
            return Err(Error::Unchecked(format!("`{}` cannot be guarded", launch.kernel)));
        }
        Ok(Self { kernel: programs.kernel(program, &launch.kernel, false)?, launch })
    }

    pub fn run(&self, queue: &Queue, timeout: Timeout) -> Result<()> {
        let log = Box::new(Log::new(&self.kernel.program, &self.launch));
        Launcher { kernel: &self.kernel, queue, timeout }.launch(&self.launch, &log, RunOptions::default()).map(drop)
    }
}

pub fn check(programs: &mut Programs, launch: &Launch, timeout: Timeout, wants_footprints: bool) -> Result<Checked> {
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
    let kernel = programs.kernel(&program, &launch.kernel, false)?;
    let observation = Observation::new(Launcher { kernel: &kernel, queue, timeout }, launch, wants_footprints)?;
    if observation.log.has_lost_faults != 0 {
        let reason = format!("it has more than {RECORDS} causes of faults, and the rest are not listed");
        gaps.push(Gap { location: None, checks: Vec::new(), reason });
    }
    let evidence = Evidence {
        queue,
        launch,
        grid: Grid::of(launch),
        observation: Some(&observation),
        written: &observation.written,
        refilled: &|fills| observation.refilled(launch, fills),
    };
    let found = recorded(&observation, launch);
    // No comment in the source can accept a fault here.
    let is_harmless = !gaps.iter().any(escapes_guards)
        && found.iter().all(|marked| {
            marked.diagnostic.severity != Severity::Error || HARMLESS.iter().any(|fault| marked.is(fault))
        });
    let checked = conclude(&evidence, found, gaps)?;
    let initialised = (0..launch.memory.len()).map(|memory| observation.initialised(launch, memory)).collect();
    let Observation { writers, footprints, .. } = observation;
    Ok(Checked { initialised, footprints, is_harmless, writers, kernel: Some(kernel.clone()), ..checked })
}

/// The faults and warnings in the log, each with its pixels.
fn recorded(observation: &Observation, launch: &Launch) -> Vec<Marked> {
    let mut pixels = vec![Vec::new(); 2 * RECORDS];
    for (pixel, &marks) in observation.marks.iter().enumerate().filter(|(_, marks)| **marks != 0) {
        let slots = std::iter::successors(Some(marks), |rest| Some(rest & (rest - 1)).filter(|rest| *rest != 0));
        slots.for_each(|rest| pixels[rest.trailing_zeros() as usize].push(pixel));
    }
    let describer = Describer { sites: &observation.program().sites, launch, log: &observation.log };
    let marked = observation.log.used_records().filter_map(|(slot, record)| {
        let pixels = Some(std::mem::take(&mut pixels[slot])).filter(|pixels| !pixels.is_empty()).unwrap_or(vec![0]);
        Some(Marked { diagnostic: describer.diagnostic(record)?, pixels, record: Some(*record) })
    });
    marked.collect()
}

/// For a launch that is not run at all. No comment in its source can accept that.
fn refuse(launch: &Launch, mut gaps: Vec<Gap>) -> Checked {
    for gap in &mut gaps {
        gap.checks.clear();
        gap.reason += ", and a captured kernel never runs without guards";
    }
    let (checked, unchecked) = coverage::summarise(launch, &Allowances::default(), gaps);
    Checked { checked, unchecked, ..Checked::empty(launch) }
}

/// For a kernel that cannot be instrumented, only what it leaves in memory is looked at.
fn check_plain(programs: &Programs, launch: &Launch, cause: &Error, timeout: Timeout) -> Result<Checked> {
    let queue = programs.queue;
    let reason = why_not_instrumented(cause);
    if launch.needs_guards {
        return Ok(refuse(launch, vec![Gap { location: None, checks: Vec::new(), reason }]));
    }
    let refilled = &|fills: &[Option<u8>]| run_plain(queue, launch, fills, timeout);
    let evidence =
        Evidence { queue, launch, grid: Grid::of(launch), observation: None, written: &refilled(&[])?, refilled };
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
        faults,
        warnings: warnings.into_iter().map(|marked| marked.diagnostic).collect(),
        checked,
        unchecked,
        written: evidence.written.clone(),
        ..Checked::empty(launch)
    })
}
