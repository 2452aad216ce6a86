//! Accesses outside a buffer, an array or local memory, and misaligned ones.

use super::{Check, Fault, Key, Marked, RecordKind, Verdict, lines_with};
use crate::check::describe::Describer;
use crate::check::log::Record;
use crate::error::{Diagnostic, Location};

pub const READ_OUTSIDE: Fault = Fault { code: "read-outside", title: "read outside the frame", colour: [40, 230, 230] };
pub const STRAY_STORE: Fault =
    Fault { code: "stray-store", title: "stray store beside the output", colour: [120, 255, 90] };
pub const OUTSIDE_ARRAY: Fault = Fault { code: "outside-array", title: "index outside an array", colour: [150, 130, 255] };
pub const MISALIGNED: Fault = Fault { code: "misaligned", title: "misaligned access", colour: [235, 235, 235] };
pub const WRITE_OUTSIDE: Fault = Fault { code: "write-outside", title: "write outside the frame", colour: [255, 140, 30] };

type Describe = fn(&Describer, &Record, &mut Diagnostic) -> Option<String>;

const fn kind(constant: &'static str, fault: &'static Fault, describe: Describe) -> RecordKind {
    RecordKind { constant, verdict: Verdict::Fault(fault), key: Key::Line, describe }
}

pub const CHECK: Check = Check {
    name: "bounds",
    faults: &[READ_OUTSIDE, WRITE_OUTSIDE, STRAY_STORE, OUTSIDE_ARRAY, MISALIGNED],
    records: &[
        kind("CLSCOPE_READ_OUTSIDE", &READ_OUTSIDE, read),
        kind("CLSCOPE_WRITE_OUTSIDE", &WRITE_OUTSIDE, store),
        kind("CLSCOPE_STRAY", &STRAY_STORE, store),
        kind("CLSCOPE_OUTSIDE_ARRAY", &OUTSIDE_ARRAY, outside_array),
        kind("CLSCOPE_MISALIGNED", &MISALIGNED, misaligned),
    ],
    ..Check::EMPTY
};

/// The lines whose accesses were sent to the start of their array, where they cause further faults.
pub(super) fn redirected_lines(found: &[Marked]) -> Vec<Location> {
    [lines_with(found, &OUTSIDE_ARRAY), lines_with(found, &MISALIGNED)].concat()
}

fn read(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let data = record.region().filter(|region| describer.log.regions[*region].row_bytes == 0);
    if let Some(memory) = data.and_then(|region| describer.launch.memory_of(region)) {
        diagnostic.message = format!("read outside `{}`", memory.name);
    }
    Some(format!("reads {}", out_of_bounds(describer, record)))
}

fn store(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let other = record.region().filter(|region| describer.launch.output != Some(*region));
    if let Some(memory) = other.and_then(|region| describer.launch.memory_of(region)) {
        diagnostic.message = format!("stray store beside `{}`", memory.name);
    }
    Some(format!("writes {}", out_of_bounds(describer, record)))
}

fn out_of_bounds(describer: &Describer, record: &Record) -> String {
    let [offset, packed] = record.values;
    // An image's record has the coordinates.
    let Some(region) = record.region() else { return format!("{offset}, {packed}") };
    let [bytes, hit] = [packed & 0xffff_ffff, (packed >> 32) - 1];
    let end = describer.log.regions[region].bytes;
    let first_outside = if (0..end).contains(&offset) && offset + bytes > end { end } else { offset };
    let mut words = describer.position(region, first_outside, bytes as usize);
    words += &match describer.launch.memory_of(region) {
        Some(memory) if offset >= 0 && offset + bytes <= end => format!(" of `{}`, which is const here", memory.name),
        Some(memory) => format!(" of `{}`, which is {}", memory.name, memory.shape.text),
        None if end == 0 => format!(" of `{}`, which is null", describer.region_name(region)),
        None => format!(" of `{}`", describer.region_name(region)),
    };
    match usize::try_from(hit).ok().and_then(|hit| describer.launch.memory_of(hit)) {
        Some(hit) => format!("{words}, and hits `{}`", hit.name),
        None => words,
    }
}

fn outside_array(describer: &Describer, record: &Record, _: &mut Diagnostic) -> Option<String> {
    let ([index, count], name) = match record.region() {
        Some(region) => {
            let [offset, end] = [record.values[0], describer.log.regions[region].bytes];
            // The pointer may have been cast to a wider type than the array has.
            let variable = describer.sites.variable_region(region);
            let declared = variable.and_then(|variable| variable.data_type.element().bytes());
            let bytes = declared.map_or(record.values[1] & 0xffff_ffff, |bytes| bytes as i64).max(1);
            let first_outside = if (0..end).contains(&offset) { end } else { offset };
            ([first_outside.div_euclid(bytes), end / bytes], describer.region_name(region))
        }
        None => (record.values, describer.text(record)),
    };
    let name = if name.is_empty() { String::new() } else { format!(" of `{name}`") };
    Some(format!("uses index {index}, outside 0 to {}{name}", count - 1))
}

fn misaligned(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let [offset, alignment] = record.values;
    let name = describer.region_name(record.region()?);
    let fix = "`vloadN` and `vstoreN` need no more than their element's alignment";
    diagnostic.fixes.push(crate::error::Fix::Edit(fix.to_owned()));
    Some(format!("accesses byte {offset} of `{name}` through a type that must be aligned to {alignment} bytes"))
}
