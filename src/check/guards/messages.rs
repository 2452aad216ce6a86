//! Puts the guards' flags into words.

use super::Legend;
use super::description::image_size;
use super::flags::{Example, Flags, Form};
use crate::check::allowances::Allowances;
use crate::check::checks::Fault;
use crate::check::checks::barriers::DIVERGENCE;
use crate::check::checks::bounds::{
    MISALIGNED, NULL_POINTER, OUTSIDE_ARRAY, READ_OUTSIDE, STRAY_STORE, WRITE_OUTSIDE, outside_buffer,
    outside_elements, title_naming,
};
use crate::check::grid::{global_id, item_name};
use crate::check::instrument::{SiteKind, SiteNumber, Sites};
use crate::check::pacing::StoppedLoop;
use crate::compute::{Arg, MemoryRef, MemoryShape, NdRange, ToArg};
use crate::error::{Diagnostic, KernelFailure, Location, Result};
use crate::lang::Space;

/// True for a warning after which the plain build must not be run, since it would read outside its memory.
pub fn is_bad_read(warning: &Diagnostic) -> bool {
    [READ_OUTSIDE, OUTSIDE_ARRAY, NULL_POINTER].iter().any(|fault| fault.code == warning.code)
}

/// What the guards and their messages need to know of one launch.
pub struct GuardedLaunch {
    pub program: usize,
    pub kernel: usize,
    pub range: NdRange,
    pub arguments: Vec<Extent>,
}

impl GuardedLaunch {
    fn title(&self, fault: &Fault, example: &Example) -> String {
        let resource = self.arguments.get(example.region).and_then(|extent| extent.resource.as_ref());
        match resource.filter(|_| example.form != Form::Texel) {
            Some((name, _)) if fault.code == STRAY_STORE.code && name != "output" => title_naming(name, true),
            Some((name, shape)) if fault.code == READ_OUTSIDE.code && !shape.is_picture => title_naming(name, false),
            _ => fault.title.to_owned(),
        }
    }
}

/// The memory behind one argument.
pub struct Extent {
    /// Its bytes, or an [`image_size`].
    pub size: u64,
    resource: Option<(String, MemoryShape)>,
}

impl Extent {
    pub fn of_size(size: u64) -> Self {
        Self { size, resource: None }
    }

    pub fn of(arg: &dyn ToArg) -> Self {
        let size = match arg.value() {
            Arg::Memory(MemoryRef::Image(image)) => image_size(image.extent),
            _ => arg.memory_bytes() as u64,
        };
        Self { size, resource: arg.resource_name().map(str::to_owned).zip(arg.memory_shape()) }
    }
}

pub(super) struct Judge<'a> {
    /// One for each program.
    pub legends: Vec<&'a Legend>,
    pub loop_limit: Option<i32>,
    pub launches: &'a [GuardedLaunch],
    pub flags: &'a Flags,
}

impl Judge<'_> {
    fn launch(&self, number: usize) -> Option<&GuardedLaunch> {
        self.launches.get(number.checked_sub(1)?)
    }

    fn sites(&self, launch: &GuardedLaunch) -> &Sites {
        &self.legends[launch.program].sites
    }

    fn location(&self, launch: &GuardedLaunch, site: SiteNumber) -> Location {
        self.sites(launch).location(site).unwrap_or_else(|| self.legends[launch.program].plain.location(1))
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
            let title = launch.title(&fault, &example);
            let description = format!("{title}: work-item {} {action}", item_name(launch.range, example.item));
            let location = self.location(launch, example.site);
            if example.is_fatal {
                return Err(KernelFailure::Unsafe { location, description }.into());
            }
            let warning = Diagnostic::warning(fault.code, location, description);
            if is_bad_read(&warning) || !Allowances::of(&self.legends[launch.program].plain).covers(&warning) {
                warnings.push(warning);
            }
        }
        warnings.sort_by_key(|warning| warning.location.as_ref().map(|location| location.line));
        if let Some((limit, launch)) = self.loop_limit.zip(self.launches.first()).filter(|_| self.flags.spent[0] > 0) {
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
        let variable = sites.variable_region(example.region);
        let parameter = self.legends[launch.program].parameters[launch.kernel].get(example.region);
        let name = variable.map(|variable| &variable.name).or(parameter).map_or("?", String::as_str);
        let extent = launch.arguments.get(example.region);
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
            (Form::Null, _) => (NULL_POINTER, format!("{verb} `{}` through a null pointer", site.text)),
            (Form::Misaligned, _) => {
                let advice = "`vloadN` and `vstoreN` need no more than their element's alignment";
                (MISALIGNED, format!("accesses byte {} of `{name}` through a wider type; {advice}", example.value))
            }
            (_, SiteKind::Access { data_type, .. }) => {
                let size = data_type.bytes().unwrap_or(1).max(1) as i64;
                let offset = if example.form == Form::Offset { example.value } else { i64::from(low) * size };
                let of_variable = variable.map(|variable| variable.data_type.bytes().unwrap_or(0));
                let end = of_variable.or(extent.map(|extent| extent.size as usize)).unwrap_or(0) as i64;
                if variable.is_some() || !matches!(data_type.space, Space::Global | Space::Generic) {
                    return (OUTSIDE_ARRAY, outside_elements(name, variable, end, offset, size));
                }
                let fault = if example.is_fatal { STRAY_STORE } else { READ_OUTSIDE };
                let shape = extent.and_then(|extent| extent.resource.as_ref());
                let words = outside_buffer(name, shape.map(|(name, shape)| (&name[..], shape)), end, offset, size);
                (fault, format!("{verb} {words}"))
            }
            (_, SiteKind::Index(count @ 1..)) => {
                (OUTSIDE_ARRAY, outside_elements(&site.text, None, *count as i64, low.into(), 1))
            }
            _ => (OUTSIDE_ARRAY, format!("uses index {low}, outside `{}`", site.text)),
        }
    }
}
