//! In `p[y * width + x]`, a column that runs into the next row or the one before.

use super::{Check, Key, RecordKind, Verdict};
use crate::check::SiteKind;
use crate::check::describe::{Describer, line};
use crate::check::log::Record;
use crate::error::Diagnostic;

pub const CHECK: Check = Check {
    name: super::bounds::CHECK.name,
    records: &[RecordKind {
        constant: "CLSCOPE_NEXT_ROW",
        verdict: Verdict::Warning("row-overrun"),
        key: Key::Line,
        describe,
    }],
    ..Check::EMPTY
};

fn describe(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let ([column, width], text, item) = (record.values, describer.text(record), describer.item(record.item));
    let row = if column < 0 { "row before" } else { "next row" };
    let mut message = format!("`{text}` has column {column} of {width} in {item}, so it runs into the {row}");
    if let SiteKind::Column(Some(place)) = describer.sites.get(record.sites()[0]).kind {
        let origin = diagnostic.other_location.insert(describer.sites.places[place].clone());
        message += &format!("; the column comes from {}", line(origin, diagnostic.location.as_ref()?));
    }
    Some(message)
}
