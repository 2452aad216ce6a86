//! Puts the log's records into words, with the help of the check that each belongs to.

use std::ops::Range;

use super::checks::Verdict;
use super::grid::item_name;
use super::instrument::{SiteKind, Sites};
use super::log::{Log, Record};
use crate::compute::Launch;
use crate::error::{Diagnostic, Location, Severity};
use crate::files::short_name;
use crate::lang::Space;

/// Such as `line 7`, with its file if that is not the one of `beside`.
pub fn line(location: &Location, beside: &Location) -> String {
    let file = if location.file == beside.file { String::new() } else { format!(" of {}", short_name(&location.file)) };
    format!("line {}{file}", location.line)
}

pub fn other_line(diagnostic: &Diagnostic) -> Option<String> {
    Some(line(diagnostic.other_location.as_ref()?, diagnostic.location.as_ref()?))
}

pub struct Describer<'a> {
    pub sites: &'a Sites,
    pub launch: &'a Launch,
    pub log: &'a Log,
}

impl Describer<'_> {
    /// A fault's pixels are left out.
    pub fn diagnostic(&self, record: &Record) -> Option<Diagnostic> {
        let kind = record.kind()?;
        let [location, other_location] = record.sites().map(|site| self.sites.location(site));
        let columns = location.as_ref().and_then(|location| self.columns(location, self.text(record)));
        let blank = match kind.verdict {
            Verdict::Fault(fault) => fault.diagnostic(),
            Verdict::Warning(code) => Diagnostic::warning(code, location.clone()?, ""),
        };
        let mut diagnostic = Diagnostic { location, other_location, columns, ..blank };
        match ((kind.describe)(self, record, &mut diagnostic), diagnostic.severity) {
            (Some(action), Severity::Error) => diagnostic.details.push(format!("{} {action}", self.item(record.item))),
            // A fault is reported even if there is no example of it.
            (None, Severity::Error) => {}
            (message, _) => diagnostic.message = message?,
        }
        Some(diagnostic)
    }

    /// `None` if the line does not have the text exactly once, as where a macro makes it.
    fn columns(&self, location: &Location, text: &str) -> Option<Range<usize>> {
        let source = &self.launch.source;
        let mut lines = source.text.lines().zip(1..).filter(|(line, _)| line.contains(text) && !text.is_empty());
        let (line, _) = lines.find(|(_, number)| source.location(*number) == *location)?;
        let start = line.find(text).filter(|start| line.rfind(text) == Some(*start))? + 1;
        Some(start..start + text.len())
    }

    /// The expression at the record's site.
    pub fn text(&self, record: &Record) -> &str {
        &self.sites.get(record.sites()[0]).text
    }

    pub fn item(&self, item: i32) -> String {
        format!("work-item {}", item_name(self.launch.range, item))
    }

    /// As the kernel calls it.
    pub fn region_name(&self, region: usize) -> &str {
        let variable = self.sites.variable_region(region).map(|variable| &variable.name);
        variable.or_else(|| Some(&self.launch.parameters.get(region)?.name)).map_or("?", String::as_str)
    }

    /// Such as `3, 4` in a picture, or else `element 7`. `site_bytes` is an element's size where nothing else gives it.
    pub fn position(&self, region: usize, offset: i64, site_bytes: usize) -> String {
        let memory = &self.log.regions[region];
        let element_bytes = Some(memory.element_bytes as usize).filter(|bytes| *bytes > 0).unwrap_or(site_bytes);
        match memory.position(offset).zip(self.launch.memory_of(region)) {
            Some((position, memory)) => memory.shape.coordinates(position),
            None => format!("element {}", offset.div_euclid(element_bytes.max(1) as i64)),
        }
    }

    /// The element at the offset in the record's first value.
    pub fn element(&self, record: &Record) -> Option<String> {
        let (region, offset) = (record.region()?, record.values[0]);
        let site_bytes = match &self.sites.get(record.sites()[0]).kind {
            SiteKind::Access { data_type, .. } => data_type.bytes().unwrap_or(1),
            _ => 1,
        };
        let space = if self.log.regions[region].is_in(Space::Local) { "local " } else { "" };
        Some(match self.sites.variable_region(region) {
            Some(variable) => {
                format!("{space}`{}{}`", variable.name, variable.data_type.path(offset as usize, site_bytes))
            }
            None => format!("{} of {space}`{}`", self.position(region, offset, site_bytes), self.region_name(region)),
        })
    }
}
