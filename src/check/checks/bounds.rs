//! Accesses outside a buffer, an array or local memory, misaligned ones, and those through a null pointer.

use super::{Check, Fault, Key, Marked, RecordKind, Verdict, lines_with};
use crate::check::describe::Describer;
use crate::check::instrument::VariableRegion;
use crate::check::log::Record;
use crate::compute::{Arg, MemoryShape};
use crate::error::{Diagnostic, Fix, Location};
use crate::lang::{Type, TypeKind};

pub const READ_OUTSIDE: Fault = Fault { code: "read-outside", title: "read outside the frame", colour: [40, 230, 230] };
pub const STRAY_STORE: Fault =
    Fault { code: "stray-store", title: "stray store beside the output", colour: [120, 255, 90] };
pub const OUTSIDE_ARRAY: Fault =
    Fault { code: "outside-array", title: "index outside an array", colour: [150, 130, 255] };
pub const MISALIGNED: Fault = Fault { code: "misaligned", title: "misaligned access", colour: [235, 235, 235] };
pub const NULL_POINTER: Fault =
    Fault { code: "null-pointer", title: "access through a null pointer", colour: [255, 190, 190] };
pub const WRITE_OUTSIDE: Fault =
    Fault { code: "write-outside", title: "write outside the frame", colour: [255, 140, 30] };

type Describe = fn(&Describer, &Record, &mut Diagnostic) -> Option<String>;

const fn kind(constant: &'static str, fault: &'static Fault, describe: Describe) -> RecordKind {
    RecordKind { constant, verdict: Verdict::Fault(fault), key: Key::Line, describe }
}

pub const CHECK: Check = Check {
    name: "bounds",
    faults: &[READ_OUTSIDE, WRITE_OUTSIDE, STRAY_STORE, OUTSIDE_ARRAY, MISALIGNED, NULL_POINTER],
    records: &[
        kind("CLSCOPE_READ_OUTSIDE", &READ_OUTSIDE, read),
        kind("CLSCOPE_WRITE_OUTSIDE", &WRITE_OUTSIDE, store),
        kind("CLSCOPE_STRAY", &STRAY_STORE, store),
        kind("CLSCOPE_OUTSIDE_ARRAY", &OUTSIDE_ARRAY, outside_array),
        kind("CLSCOPE_MISALIGNED", &MISALIGNED, misaligned),
        kind("CLSCOPE_NULL_POINTER", &NULL_POINTER, null_pointer),
    ],
    ..Check::EMPTY
};

/// The lines whose accesses were sent to the start of their array, where they cause further faults.
pub(super) fn redirected_lines(found: &[Marked]) -> Vec<Location> {
    [lines_with(found, &OUTSIDE_ARRAY), lines_with(found, &MISALIGNED)].concat()
}

/// The title of an access outside memory that is not a frame or the output.
pub fn title_naming(memory: &str, is_store: bool) -> String {
    format!("{} `{memory}`", if is_store { "stray store beside" } else { "read outside" })
}

fn read(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let data = record.region().filter(|region| describer.log.regions[*region].row_bytes == 0);
    if let Some(memory) = data.and_then(|region| describer.launch.memory_of(region)) {
        diagnostic.message = title_naming(&memory.name, false);
    }
    Some(
        struct_mismatch(describer, record, diagnostic)
            .unwrap_or_else(|| format!("reads {}", out_of_bounds(describer, record))),
    )
}

fn store(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let other = record.region().filter(|region| describer.launch.output != Some(*region));
    if let Some(memory) = other.and_then(|region| describer.launch.memory_of(region)) {
        diagnostic.message = title_naming(&memory.name, true);
    }
    Some(
        struct_mismatch(describer, record, diagnostic)
            .unwrap_or_else(|| format!("writes {}", out_of_bounds(describer, record))),
    )
}

fn null_pointer(describer: &Describer, record: &Record, _: &mut Diagnostic) -> Option<String> {
    let verb = if record.values[0] != 0 { "writes" } else { "reads" };
    let argument = record.region().filter(|at| matches!(describer.launch.args.get(*at), Some(Arg::Null)));
    let cause = argument
        .map_or(String::new(), |at| format!(": the launch gives no buffer for `{}`", describer.region_name(at)));
    Some(format!("{verb} `{}` through a null pointer{cause}", describer.text(record)))
}

/// Says so if an argument points to a struct, and the host's memory is not made of structs of that size.
fn struct_mismatch(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let at = record.region()?;
    let pointee = describer.sites.parameters.get(&describer.launch.kernel)?.get(at).and_then(Type::pointee)?;
    let (TypeKind::Record(layout), size) = (&pointee.kind, pointee.bytes().filter(|bytes| *bytes > 0)?) else {
        return None;
    };
    let given = describer.launch.argument_bytes(at);
    let ends = layout.fields.iter().map(|field| field.offset + field.data_type.bytes().unwrap_or(0));
    let padded =
        layout.fields.iter().skip(1).zip(ends).find(|(field, end)| field.offset > *end).map(|(field, _)| field);
    // A host that packs the members may also have a whole number of the device's structs, by chance.
    let packed: usize = layout.fields.iter().filter_map(|field| unpadded_bytes(&field.data_type)).sum();
    if given.is_multiple_of(size) && (packed == size || !given.is_multiple_of(packed)) {
        return None;
    }
    let reason = padded.map_or(String::new(), |field| format!(", with `{}` at byte {}", field.name, field.offset));
    let name = if layout.name.is_empty() { String::new() } else { format!("`{}`, ", layout.name) };
    let fix = "Give the host's struct the same layout, or use members that need no padding, such as `float[3]` for a `float3`";
    diagnostic.fixes.push(Fix::Edit(fix.to_owned()));
    let (text, argument) = (describer.text(record), describer.region_name(at));
    Some(format!(
        "uses `{text}` outside `{argument}`: it points to {name}a struct of {size} bytes{reason}, but the host gives {given} bytes"
    ))
}

fn unpadded_bytes(data_type: &Type) -> Option<usize> {
    data_type.numeric().map_or(data_type.bytes(), |numeric| Some(numeric.bytes * numeric.lanes))
}

/// The first byte of an access that is outside memory of `end` bytes, or its offset if none is.
fn first_outside(end: i64, offset: i64, bytes: i64) -> i64 {
    if (0..end).contains(&offset) && offset + bytes > end { end } else { offset }
}

/// Says where an access of so many `bytes` leaves a buffer. `resource` is the name and shape of an argument's memory.
pub fn outside_buffer(
    argument: &str,
    resource: Option<(&str, &MemoryShape)>,
    end: i64,
    offset: i64,
    bytes: i64,
) -> String {
    let name = resource.map_or(argument, |(name, _)| name);
    let step = resource.map_or(bytes, |(_, shape)| shape.step_bytes() as i64).max(1);
    let element = first_outside(end, offset, bytes).div_euclid(step);
    let position = resource.map_or(format!("element {element}"), |(_, shape)| shape.element_name(element));
    let extent = match resource {
        _ if offset >= 0 && offset + bytes <= end => "is const here".to_owned(),
        Some((_, shape)) => format!("is {}", shape.text),
        None if end == 0 => "is null".to_owned(),
        None => format!("has {}", end / step),
    };
    format!("{position} of `{name}`, which {extent}")
}

/// The same for an array. The pointer may have been cast to a wider type than a `variable` has.
pub fn outside_elements(name: &str, variable: Option<&VariableRegion>, end: i64, offset: i64, bytes: i64) -> String {
    let declared = variable.and_then(|variable| variable.data_type.element().bytes());
    let step = declared.map_or(bytes, |bytes| bytes as i64).max(1);
    let index = first_outside(end, offset, bytes).div_euclid(step);
    format!("uses index {index}, outside 0 to {} of `{name}`", end / step - 1)
}

fn out_of_bounds(describer: &Describer, record: &Record) -> String {
    let [offset, packed] = record.values;
    // An image's record has the coordinates.
    let Some(region) = record.region() else { return format!("{offset}, {packed}") };
    let [bytes, hit] = [packed & 0xffff_ffff, (packed >> 32) - 1];
    let resource = describer.launch.memory_of(region).map(|memory| (&memory.name[..], &memory.shape));
    let words =
        outside_buffer(describer.region_name(region), resource, describer.log.regions[region].bytes, offset, bytes);
    match usize::try_from(hit).ok().and_then(|hit| describer.launch.memory_of(hit)) {
        Some(hit) => format!("{words}, and hits `{}`", hit.name),
        None => words,
    }
}

fn outside_array(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    if let Some(mismatch) = struct_mismatch(describer, record, diagnostic) {
        return Some(mismatch);
    }
    let [offset, packed] = record.values;
    let Some(region) = record.region() else {
        return Some(outside_elements(describer.text(record), None, packed, offset, 1));
    };
    let (variable, end) = (describer.sites.variable_region(region), describer.log.regions[region].bytes);
    Some(outside_elements(describer.region_name(region), variable, end, offset, packed & 0xffff_ffff))
}

fn misaligned(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let [offset, alignment] = record.values;
    let name = describer.region_name(record.region()?);
    let fix = "`vloadN` and `vstoreN` need no more than their element's alignment";
    diagnostic.fixes.push(Fix::Edit(fix.to_owned()));
    Some(format!("accesses byte {offset} of `{name}` through a type that must be aligned to {alignment} bytes"))
}
