//! Puts the guards' flags into words.

use super::Guards;
use super::flags::{Example, Flags, Form};
use crate::check::checks::Fault;
use crate::check::checks::barriers::DIVERGENCE;
use crate::check::checks::bounds::{MISALIGNED, OUTSIDE_ARRAY, READ_OUTSIDE, STRAY_STORE, WRITE_OUTSIDE};
use crate::check::grid::{global_id, item_name};
use crate::check::instrument::{SiteKind, SiteNumber, Sites};
use crate::check::pacing::StoppedLoop;
use crate::compute::{Arg, MemoryRef, NdRange, ToArg};
use crate::error::{Diagnostic, KernelFailure, Location, Result};
use crate::lang::Space;

/// True for a warning after which the plain build must not be run, since it would read outside its memory.
pub fn is_bad_read(warning: &Diagnostic) -> bool {
    [READ_OUTSIDE, OUTSIDE_ARRAY].iter().any(|fault| fault.code == warning.code)
}

/// What the guards and their messages need to know of one launch.
pub struct GuardedLaunch {
    pub program: usize,
    pub kernel: usize,
    pub range: NdRange,
    /// The size of each argument's memory.
    pub bytes: Vec<usize>,
    /// PoCL cannot tell a kernel the width of an `image1d_buffer_t`.
    pub widest_image: u32,
}

impl GuardedLaunch {
    pub fn new(program: usize, kernel: usize, range: NdRange, args: &[&dyn ToArg]) -> Self {
        let widths = args.iter().filter_map(|arg| match arg.value() {
            Arg::Memory(MemoryRef::Image(image)) if image.extent[1..] == [1, 1] => Some(image.extent[0] as u32),
            _ => None,
        });
        let bytes = args.iter().map(|arg| arg.memory_bytes()).collect();
        Self { program, kernel, range, bytes, widest_image: widths.max().unwrap_or(0) }
    }
}

pub struct Judge<'a> {
    pub guards: &'a Guards,
    pub launches: &'a [GuardedLaunch],
    pub flags: &'a Flags,
}

impl Judge<'_> {
    fn launch(&self, number: usize) -> Option<&GuardedLaunch> {
        self.launches.get(number.checked_sub(1)?)
    }

    fn sites(&self, launch: &GuardedLaunch) -> &Sites {
        &self.guards.programs[launch.program].instrumented.sites
    }

    fn location(&self, launch: &GuardedLaunch, site: SiteNumber) -> Location {
        self.sites(launch).location(site).unwrap_or_else(|| self.guards.programs[launch.program].plain.location(1))
    }

    pub fn stopped_loop(&self) -> Option<StoppedLoop> {
        let launch = self.launch(self.flags.stopped_launch as usize)?;
        let [x, y, _] = global_id(launch.range, self.flags.stopped_item);
        let location = self.location(launch, SiteNumber(self.flags.stopped_site));
        Some(StoppedLoop { location, work_item: [x as i32, y as i32], spent: self.flags.spent })
    }

    /// Fails for a fault that stops a stage.
    pub fn warnings(&self) -> Result<Vec<Diagnostic>> {
        let mut warnings = Vec::new();
        for example in self.flags.examples() {
            let Some(launch) = self.launch(example.launch) else { continue };
            let (fault, action) = self.describe(launch, &example);
            let description = format!("{}: work-item {} {action}", fault.title, item_name(launch.range, example.item));
            let location = self.location(launch, example.site);
            if example.is_fatal {
                return Err(KernelFailure::Unsafe { location, description, may_crash: true }.into());
            }
            let warning = Diagnostic::warning(fault.code, location, description);
            if is_bad_read(&warning) || !self.guards.programs[launch.program].allowances.covers(&warning) {
                warnings.push(warning);
            }
        }
        warnings.sort_by_key(|warning| warning.location.as_ref().map(|location| location.line));
        if let Some((limit, launch)) =
            self.guards.loop_limit.zip(self.launches.first()).filter(|_| self.flags.spent[0] > 0)
        {
            let message = format!(
                "this driver ends a work-item's loops after {limit} iterations in all, and this kernel has long ones, so \
                its result may be wrong; choose another device"
            );
            warnings.push(Diagnostic::warning(Diagnostic::LAUNCH, self.location(launch, SiteNumber(0)), message));
        }
        Ok(warnings)
    }

    fn describe(&self, launch: &GuardedLaunch, example: &Example) -> (Fault, String) {
        let sites = self.sites(launch);
        let site = sites.get(example.site);
        let low = example.value as i32;
        let verb = if example.is_fatal { "writes" } else { "reads" };
        let outside = |index: i64, count: usize, name: &str| {
            let limits = if count > 0 { format!("0 to {} of ", count - 1) } else { String::new() };
            (OUTSIDE_ARRAY, format!("uses index {index}, outside {limits}`{name}`"))
        };
        let variable = sites.variable_region(example.region);
        let parameter = self.guards.programs[launch.program].parameters[launch.kernel].get(example.region);
        let name = variable.map(|variable| &variable.name).or(parameter).map_or("?", String::as_str);
        match (example.form, &site.kind) {
            (Form::Divergence, _) => {
                let (branch, line) = (&sites.get(SiteNumber(low)).text, self.location(launch, SiteNumber(low)).line);
                let words = "misses this barrier, which others of its group reach";
                (DIVERGENCE, format!("{words}, because of `{branch}` on line {line}"))
            }
            (Form::Texel, _) => {
                let fault = if example.is_fatal { WRITE_OUTSIDE } else { READ_OUTSIDE };
                (fault, format!("{verb} {low}, {}", example.value >> 32))
            }
            (Form::Misaligned, _) => {
                let advice = "`vloadN` and `vstoreN` need no more than their element's alignment";
                (MISALIGNED, format!("accesses byte {} of `{name}` through a wider type; {advice}", example.value))
            }
            (_, SiteKind::Access { data_type, .. }) => {
                let size = data_type.bytes().unwrap_or(1).max(1) as i64;
                let offset = if example.form == Form::Offset { example.value } else { i64::from(low) * size };
                let of_variable = variable.map(|variable| variable.data_type.bytes().unwrap_or(0));
                let end = of_variable.or(launch.bytes.get(example.region).copied()).unwrap_or(0) as i64;
                let is_inside = offset >= 0 && offset + size <= end;
                let first_outside = if (0..end).contains(&offset) && !is_inside { end } else { offset };
                let element = variable.and_then(|variable| variable.data_type.element().bytes());
                let element = element.map_or(size, |bytes| bytes.max(1) as i64);
                if variable.is_some() || !matches!(data_type.space, Space::Global | Space::Generic) {
                    return outside(first_outside.div_euclid(element), (end / element) as usize, name);
                }
                let fault = if example.is_fatal { STRAY_STORE } else { READ_OUTSIDE };
                let extent = if is_inside { "is const here".to_owned() } else { format!("has {}", end / element) };
                (fault, format!("{verb} element {} of `{name}`, which {extent}", first_outside.div_euclid(element)))
            }
            (_, SiteKind::Index(count)) => outside(low.into(), *count, &site.text),
            _ => outside(low.into(), 0, &site.text),
        }
    }
}
