//! Async copies that are never waited for, or that the work-items do not make together.
//!
//! An access to a copy's memory while it is in flight is a [race](super::races).

use super::barriers::DIVERGENCE;
use super::races::RACE;
use super::uninitialised::UNINITIALISED;
use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, lines_with};
use crate::check::SiteKind;
use crate::check::describe::{Describer, other_line};
use crate::check::log::{MOST_COPIES, Record};
use crate::error::{Diagnostic, Fix, Result};

const ASYNC_COPY: Fault = Fault { code: "async-copy", title: "misused async copy", colour: [90, 190, 190] };
const ARGUMENTS_DIFFER: &str = "CLSCOPE_ARGUMENTS_DIFFER";
/// In the order of `copies.h`.
const ARGUMENTS: [&str; 5] = ["destination", "source", "length", "stride", "event"];

pub const CHECK: Check = Check {
    name: "async copies",
    faults: &[ASYNC_COPY],
    records: &[
        RecordKind {
            constant: "CLSCOPE_NOT_WAITED_FOR",
            verdict: Verdict::Fault(&ASYNC_COPY),
            key: Key::OtherLine,
            describe: not_waited_for,
        },
        RecordKind {
            constant: ARGUMENTS_DIFFER,
            verdict: Verdict::Fault(&ASYNC_COPY),
            key: Key::Line,
            describe: |_, record, _| {
                let argument = ARGUMENTS[record.values[0] as usize % ARGUMENTS.len()];
                Some(format!("gives another {argument} than its group's first work-item, and all must give the same"))
            },
        },
        RecordKind {
            constant: "CLSCOPE_NO_SUCH_EVENT",
            verdict: Verdict::Fault(&ASYNC_COPY),
            key: Key::Line,
            describe: |_, _, _| Some("uses an event that no copy has returned".to_owned()),
        },
    ],
    review,
    gaps: |evidence| {
        let has_lost = evidence.observation.is_some_and(|observation| observation.log.has_lost_copies != 0);
        let reason = format!("a work-group has over {MOST_COPIES} events in flight, or 32,766 in all");
        has_lost.then_some(reason).into_iter().collect()
    },
    ..Check::EMPTY
};

fn not_waited_for(_: &Describer, _: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let (action, fix) = match other_line(diagnostic) {
        Some(copy) => (
            format!("passes this barrier, which does not wait for the copy of {copy}, and ends without waiting"),
            "Call wait_group_events on the copy's event here",
        ),
        None => ("ends while this copy may still run".to_owned(), "Call wait_group_events on its event"),
    };
    diagnostic.fixes.push(Fix::Edit(fix.to_owned()));
    Some(action)
}

/// A copy that the work-items do not make together is not carried out in full, and what follows from that is left out.
fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let Some(sites) = evidence.observation.map(|observation| &observation.program().sites) else { return Ok(()) };
    let mut is_broken = found.iter().any(|marked| marked.has_kind(ARGUMENTS_DIFFER));
    for marked in found.iter_mut().filter(|marked| marked.is(&DIVERGENCE)) {
        if marked.record.is_some_and(|record| sites.get(record.sites()[0]).kind == SiteKind::Copy) {
            let diagnostic = &mut marked.diagnostic;
            (diagnostic.code, diagnostic.message) = (ASYNC_COPY.code.to_owned(), ASYNC_COPY.title.to_owned());
            diagnostic
                .details
                .iter_mut()
                .for_each(|example| *example = example.replacen("this barrier", "this copy", 1));
            is_broken = true;
        }
    }
    let lines = lines_with(found, &ASYNC_COPY);
    found.retain(|marked| !(is_broken && ((marked.is(&RACE) && marked.is_on(&lines)) || is_unset_memory(marked))));
    Ok(())
}

fn is_unset_memory(marked: &Marked) -> bool {
    marked.is(&UNINITIALISED) && marked.diagnostic.other_location.is_none()
}
