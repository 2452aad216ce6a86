//! Signed overflow, and conversions whose type cannot hold the value.

use super::{Check, Key, RecordKind, Verdict};
use crate::check::SiteKind;
use crate::check::describe::Describer;
use crate::check::log::Record;
use crate::error::Diagnostic;

const CODE: &str = "overflow";

pub const CHECK: Check = Check {
    name: "overflow",
    records: &[RecordKind { constant: "CLSCOPE_OVERFLOW", verdict: Verdict::Warning(CODE), key: Key::Line, describe }],
    ..Check::EMPTY
};

fn describe(describer: &Describer, record: &Record, _: &mut Diagnostic) -> Option<String> {
    let (text, item, bits) = (describer.text(record), describer.item(record.item), record.values[0]);
    // The record's region says whether the value is a float.
    let value = if record.region() == Some(0) { f32::from_bits(bits as u32).to_string() } else { bits.to_string() };
    Some(match &describer.sites.get(record.sites()[0]).kind {
        SiteKind::Conversion(to) => {
            format!("`{text}` is {value} in {item}, which `{to}` cannot hold; `convert_{to}_sat` would clamp it")
        }
        _ => format!("`{text}` overflows: it should be {value} in {item}"),
    })
}
