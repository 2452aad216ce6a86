//! Barriers that only some work-items of a group reach.

use super::{Check, Fault, Key, RecordKind, Verdict};
use crate::check::describe::other_line;

pub const DIVERGENCE: Fault =
    Fault { code: "barrier-divergence", title: "barrier that some work-items miss", colour: [60, 120, 255] };

pub const CHECK: Check = Check {
    name: "barriers",
    faults: &[DIVERGENCE],
    records: &[RecordKind {
        constant: "CLSCOPE_DIVERGENCE",
        verdict: Verdict::Fault(&DIVERGENCE),
        key: Key::OtherLine,
        describe: |describer, record, diagnostic| {
            let branch = &describer.sites.get(record.sites()[1]).text;
            let cause =
                other_line(diagnostic).map_or(String::new(), |line| format!(", because of `{branch}` on {line}"));
            Some(format!("misses this barrier, which others of its group reach{cause}"))
        },
    }],
    ..Check::EMPTY
};
