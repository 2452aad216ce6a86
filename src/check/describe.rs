//! Puts the log's records into words.

use super::instrument::{SiteKind, Sites};
use super::log::{Log, Record, RecordKind, item_name};
use super::{Fault, Finding};
use crate::error::{Diagnostic, Location};
use crate::files::short_name;
use crate::lang::Argument;
use crate::lang::Space;
use crate::pipeline::BoundDispatch;
use crate::pipeline::graph::Resource;

/// The flags of a race's record.
const ACROSS_GROUPS: i32 = 1;
const BOTH_WRITE: i32 = 2;
/// For each flag of a bad sampler's record.
const SAMPLER_PROBLEMS: [&str; 4] = [
    "integer coordinates need CLK_NORMALIZED_COORDS_FALSE",
    "integer coordinates need CLK_FILTER_NEAREST",
    "a repeating sampler needs CLK_NORMALIZED_COORDS_TRUE",
    "an image of integers needs CLK_FILTER_NEAREST",
];
/// For each class of image in `guard.h`: what it holds, and how its functions' names end.
const IMAGE_TYPES: [[&str; 2]; 3] =
    [["floats or normalised integers", "f"], ["unsigned integers", "ui"], ["signed integers", "i"]];

/// Such as `line 7`, with its file if that is not the one of `beside`.
fn line(location: &Location, beside: &Location) -> String {
    match location.file == beside.file {
        true => format!("line {}", location.line),
        false => format!("line {} of {}", location.line, short_name(&location.file)),
    }
}

pub struct Describer<'a> {
    pub sites: &'a Sites,
    pub bound: &'a BoundDispatch<'a>,
    pub log: &'a Log,
}

impl Describer<'_> {
    fn item(&self, item: i32) -> String {
        format!("work-item {}", item_name(self.bound.dispatch.range, item))
    }

    fn resource(&self, region: usize) -> Option<&Resource> {
        Some(self.bound.executor.pipeline.resource(self.bound.pass.args.get(region)?.binding()?.id))
    }

    pub fn argument(&self, region: usize) -> Option<&Argument> {
        let signatures = &self.bound.executor.pipeline.signatures;
        signatures.iter().find(|own| own.name == self.bound.pass.kernel)?.arguments.get(region)
    }

    /// As the kernel calls it.
    pub fn region_name(&self, region: usize) -> &str {
        let variable = self.sites.variable_region(region).map(|variable| &variable.name);
        variable.or_else(|| Some(&self.argument(region)?.name)).map_or("?", String::as_str)
    }

    /// Such as `3, 4` in a picture, or else `element 7`. `site_bytes` is the size of an element where nothing else says it.
    fn position(&self, region: usize, offset: i64, site_bytes: usize) -> String {
        let memory = &self.log.regions[region];
        let element_bytes = Some(memory.element_bytes as usize).filter(|bytes| *bytes > 0).unwrap_or(site_bytes);
        match memory.position(offset) {
            Some([x, y]) => format!("{x}, {y}"),
            None => format!("element {}", offset.div_euclid(element_bytes.max(1) as i64)),
        }
    }

    fn element(&self, record: &Record) -> Option<String> {
        let region = record.region()?;
        let site_bytes = match &self.sites.get(record.sites()[0]).kind {
            SiteKind::Access { data_type, .. } => data_type.bytes(),
            _ => None,
        };
        let space = if self.log.regions[region].is_in(Space::Local) { "local " } else { "" };
        if let Some(variable) = self.sites.variable_region(region) {
            return Some(format!(
                "{space}`{}{}`",
                variable.name,
                variable.data_type.path(record.values[0] as usize, site_bytes.unwrap_or(1))
            ));
        }
        let position = self.position(region, record.values[0], site_bytes.unwrap_or(1));
        Some(format!("{position} of {space}`{}`", self.region_name(region)))
    }

    fn out_of_bounds(&self, record: &Record) -> String {
        let [offset, packed] = record.values;
        let Some(region) = record.region() else { return format!("{offset}, {packed}") };
        let [bytes, hit] = [packed & 0xffff_ffff, (packed >> 32) - 1];
        let end = self.log.regions[region].bytes;
        let first_outside = if (0..end).contains(&offset) && offset + bytes > end { end } else { offset };
        let mut words = self.position(region, first_outside, bytes as usize);
        if let Some(Resource { name, shape, .. }) = self.resource(region) {
            let is_inside = offset >= 0 && offset + bytes <= end;
            words += &format!(
                " of `{name}`, which is {}",
                if is_inside { "const here".to_owned() } else { shape.to_string() }
            );
        }
        match usize::try_from(hit).ok().and_then(|hit| self.resource(hit)) {
            Some(hit) => format!("{words}, and hits `{}`", hit.name),
            None => words,
        }
    }

    fn outside_array(&self, record: &Record) -> String {
        let ([index, count], name) = match record.region() {
            Some(region) => {
                let [offset, end] = [record.values[0], self.log.regions[region].bytes];
                // The pointer may have been cast to a wider type than the array has.
                let own = self.sites.variable_region(region).and_then(|variable| variable.data_type.element().bytes());
                let bytes = own.map_or(record.values[1] & 0xffff_ffff, |bytes| bytes as i64).max(1);
                let first_outside = if (0..end).contains(&offset) { end } else { offset };
                ([first_outside.div_euclid(bytes), end / bytes], self.region_name(region))
            }
            None => (record.values, self.sites.get(record.sites()[0]).text.as_str()),
        };
        let name = if name.is_empty() { String::new() } else { format!(" of `{name}`") };
        format!("uses index {index}, outside 0 to {}{name}", count - 1)
    }

    /// Lines in different functions may.
    fn share_a_loop(&self, one: &Location, other: &Location) -> bool {
        let statement_at = |location: &Location| {
            self.sites.all.iter().find_map(|site| match &site.kind {
                SiteKind::Statement { loops, .. } if self.sites.places[site.place] == *location => {
                    Some((site.function, loops.first()))
                }
                _ => None,
            })
        };
        statement_at(one)
            .zip(statement_at(other))
            .is_none_or(|(one, other)| one.0 != other.0 || (one == other && one.1.is_some()))
    }

    fn race_mend(&self, record: &Record, [earlier, later]: [&Location; 2]) -> String {
        let is_local = record.region().is_some_and(|region| self.log.regions[region].is_in(Space::Local));
        let fence = if is_local { "CLK_LOCAL_MEM_FENCE" } else { "CLK_GLOBAL_MEM_FENCE" };
        let barriers = self.sites.all.iter().filter(|site| site.kind == SiteKind::Barrier);
        let between: Vec<_> = barriers
            .map(|site| (&self.sites.places[site.place], &site.text))
            .filter(|(at, _)| at.file == later.file && (earlier.line + 1..later.line).contains(&at.line))
            .collect();
        let lacks_fence = |text: &str| !text.contains(fence) && (text.contains("MEM_FENCE") || text.contains("(0)"));
        let [first, second] = [earlier, later].map(|location| line(location, later));
        match between.first() {
            _ if record.flags & ACROSS_GROUPS != 0 && record.flags & BOTH_WRITE != 0 => {
                "Work-groups cannot wait for each other: use an atomic function, or let one work-item write it"
                    .to_owned()
            }
            _ if record.flags & ACROSS_GROUPS != 0 => {
                "Work-groups cannot wait for each other: write to another buffer, or split the kernel into two passes"
                    .to_owned()
            }
            _ if earlier == later && record.flags & BOTH_WRITE != 0 => {
                "Use an atomic function, or let one work-item write it".to_owned()
            }
            _ if earlier == later => format!("Read into a variable, wait at a barrier({fence}), and write after it"),
            Some((at, _)) if between.iter().all(|(_, text)| lacks_fence(text)) => {
                format!("The barrier on {} needs {fence}", line(at, later))
            }
            Some(_) if self.share_a_loop(earlier, later) => {
                format!("A barrier({fence}) after {second}, before {first} runs again, would mend it")
            }
            _ if is_local => format!("A barrier({fence}) between {first} and {second} would mend it"),
            _ => format!(
                "A barrier({fence}) between {first} and {second} would mend it, as long as both are always in one work-group"
            ),
        }
    }

    /// The later line comes first, whichever of the two accesses the device happened to run first.
    fn race(&self, record: &Record, finding: &mut Finding) -> Option<String> {
        let [own, other] = [finding.location.clone()?, finding.other_location.clone()?];
        let is_own_later = (&own.file, own.line) >= (&other.file, other.line);
        let [earlier, later] = if is_own_later { [&other, &own] } else { [&own, &other] };
        let packed = record.values[1];
        let [action, other_action] =
            [packed & 2, packed & 1].map(|writes| if writes != 0 { "writes" } else { "reads" });
        let words = format!(
            "{action} {} on {}, and {} {other_action} it on {}, in either order. {}",
            self.element(record)?,
            line(&own, later),
            self.item((packed >> 2) as i32),
            line(&other, later),
            self.race_mend(record, [earlier, later])
        );
        finding.location = Some(later.clone());
        finding.other_location = Some(earlier.clone());
        Some(words)
    }

    /// Without its pixels. Absent for a warning.
    pub fn finding(&self, kind: RecordKind, record: &Record) -> Option<Finding> {
        let fault = match kind {
            RecordKind::WrittenTwice => Fault::WrittenTwice,
            RecordKind::NotFinite | RecordKind::StoredNotFinite => Fault::NotFinite,
            RecordKind::ReadOutside => Fault::ReadOutside,
            RecordKind::WriteOutside => Fault::WriteOutside,
            RecordKind::Stray => Fault::StrayStore,
            RecordKind::OutsideArray => Fault::OutsideArray,
            RecordKind::Race => Fault::Race,
            RecordKind::Divergence => Fault::BarrierDivergence,
            RecordKind::Unset => Fault::Uninitialised,
            RecordKind::BadSampler => Fault::BadSampler,
            RecordKind::WrongImageType => Fault::WrongImageType,
            RecordKind::Misaligned => Fault::Misaligned,
            RecordKind::Overflow | RecordKind::PartlyUnset | RecordKind::WholeCoordinates | RecordKind::NextRow => {
                return None;
            }
        };
        let [site, other_site] = record.sites();
        let [location, other_location] = [site, other_site].map(|site| self.sites.location(site));
        let other_line = other_location.as_ref().zip(location.as_ref()).map(|(other, own)| line(other, own));
        let mut finding =
            Finding { location, other_location, ..Finding::new(&self.bound.pass.kernel, self.bound.index, fault) };
        let text = &self.sites.get(site).text;
        let action = match fault {
            Fault::ReadOutside | Fault::WriteOutside | Fault::StrayStore => {
                let is_frame = |region: &usize| {
                    self.log.regions[*region].row_bytes > 0
                        && (fault == Fault::ReadOutside || self.bound.pass.output == Some(*region))
                };
                if let Some(resource) =
                    record.region().filter(|region| !is_frame(region)).and_then(|region| self.resource(region))
                {
                    finding.title = format!(
                        "{} `{}`",
                        if fault == Fault::ReadOutside { "read outside" } else { "stray store beside" },
                        resource.name
                    );
                }
                format!(
                    "{} {}",
                    if fault == Fault::ReadOutside { "reads" } else { "writes" },
                    self.out_of_bounds(record)
                )
            }
            Fault::OutsideArray => self.outside_array(record),
            Fault::NotFinite => {
                let what = if record.values[0] == 2 { "a NaN" } else { "an infinity" };
                other_line.map_or(format!("has {what} here"), |used| {
                    format!("makes {what} in `{text}`, and uses it on {used}")
                })
            }
            Fault::Race => self.race(record, &mut finding)?,
            Fault::BarrierDivergence => {
                let branch = &self.sites.get(other_site).text;
                format!(
                    "misses this barrier, which others of its group reach, because of `{branch}` on {}",
                    other_line?
                )
            }
            Fault::Uninitialised => match self.sites.get(site).kind {
                SiteKind::Value(variable) => {
                    let declared = &self.sites.places[self.sites.variables[variable].place];
                    finding.other_location = Some(declared.clone());
                    format!(
                        "reads `{text}`, which has had no value since {} declared it",
                        line(declared, finding.location.as_ref()?)
                    )
                }
                _ => format!("reads {}, which no work-item has written", self.element(record)?),
            },
            Fault::BadSampler => {
                let problems = SAMPLER_PROBLEMS.iter().enumerate().filter(|(bit, _)| record.flags >> bit & 1 != 0);
                let sampler =
                    other_line.map_or("a sampler".to_owned(), |declared| format!("the sampler of {declared}"));
                format!(
                    "reads with {sampler}, but {}",
                    problems.map(|(_, words)| *words).collect::<Vec<_>>().join(", and ")
                )
            }
            Fault::WrongImageType => {
                let [held, used] = record.values.map(|class| IMAGE_TYPES[class as usize % IMAGE_TYPES.len()]);
                format!(
                    "uses an `image{}` function, but the image holds {}, and needs `image{}`",
                    used[1], held[0], held[1]
                )
            }
            Fault::Misaligned => format!(
                "accesses byte {} of `{}` through a type that must be aligned to {} bytes; `vloadN` and `vstoreN` need no more than their element's alignment",
                record.values[0],
                self.region_name(record.region()?),
                record.values[1]
            ),
            Fault::WrittenTwice | Fault::Unwritten => return Some(finding),
        };
        Some(Finding { example: Some(format!("{} {action}", self.item(record.item))), ..finding })
    }

    /// Absent for a fault.
    pub fn warning(&self, kind: RecordKind, record: &Record) -> Option<Diagnostic> {
        let site = record.sites()[0];
        let text = &self.sites.get(site).text;
        let item = self.item(record.item);
        let [first, second] = record.values;
        let (kind, message) = match kind {
            RecordKind::Overflow => {
                // In place of a region, it says whether the value is a float.
                let value = if record.region() == Some(0) {
                    f32::from_bits(first as u32).to_string()
                } else {
                    first.to_string()
                };
                let message = match &self.sites.get(site).kind {
                    SiteKind::Conversion(to) => format!(
                        "`{text}` is {value} in {item}, which `{to}` cannot hold; `convert_{to}_sat` would clamp it"
                    ),
                    _ => format!("`{text}` overflows: it should be {value} in {item}"),
                };
                ("overflow", message)
            }
            RecordKind::PartlyUnset => (
                "uninitialised",
                format!("`{text}` is read while {first} of its {second} lanes have no value, in {item}"),
            ),
            RecordKind::WholeCoordinates if self.log.has_fraction[site.place()] == 0 => (
                "whole-coordinates",
                format!(
                    "this linear read is always at whole coordinates, such as {first}, {second}, so it averages four pixels; add 0.5 for a pixel's centre"
                ),
            ),
            RecordKind::NextRow => {
                let row = if first < 0 { "row before" } else { "next row" };
                ("row-overrun", format!("`{text}` has column {first} of {second} in {item}, so it runs into the {row}"))
            }
            _ => return None,
        };
        let mut warning = Diagnostic::warning(kind, self.sites.location(site)?, message);
        if let (SiteKind::Column(Some(place)), Some(location)) = (&self.sites.get(site).kind, &warning.location) {
            let origin = &self.sites.places[*place];
            warning.message += &format!("; the column comes from {}", line(origin, location));
            warning.other_location = Some(origin.clone());
        }
        Some(warning)
    }
}
