//! Reads of private variables and local memory that nothing has written.

use std::collections::HashSet;

use super::unwritten::UNWRITTEN;
use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, barriers, bounds, lines_with, races};
use crate::check::SiteKind;
use crate::check::allowances::Allowances;
use crate::check::describe::{Describer, line};
use crate::check::log::Record;
use crate::error::{Diagnostic, Result};

pub const UNINITIALISED: Fault =
    Fault { code: "uninitialised", title: "read before it is written", colour: [200, 170, 110] };

pub const CHECK: Check = Check {
    name: "uninitialised values",
    faults: &[UNINITIALISED],
    records: &[
        RecordKind {
            constant: "CLSCOPE_UNSET",
            verdict: Verdict::Fault(&UNINITIALISED),
            key: Key::Line,
            describe: unset,
        },
        RecordKind {
            constant: "CLSCOPE_PARTLY_UNSET",
            verdict: Verdict::Warning(UNINITIALISED.code),
            key: Key::Line,
            describe: |describer, record, _| {
                let ([unset, lanes], text, item) = (record.values, describer.text(record), describer.item(record.item));
                Some(format!("`{text}` is read while {unset} of its {lanes} lanes have no value, in {item}"))
            },
        },
    ],
    review,
    gaps,
    ..Check::EMPTY
};

fn unset(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let sites = describer.sites;
    let SiteKind::Value(variable) = sites.get(record.sites()[0]).kind else {
        return Some(format!("reads {}, which no work-item has written", describer.element(record)?));
    };
    let declared = diagnostic.other_location.insert(sites.places[sites.variables[variable].place].clone());
    let declared = line(declared, diagnostic.location.as_ref()?);
    Some(format!("reads `{}`, which has had no value since {declared} declared it", describer.text(record)))
}

/// A read of local memory that races, or that follows a missed barrier, may come before the write.
fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let [redirected, racing] = [bounds::redirected_lines(found), lines_with(found, &races::RACE)];
    let misses_barrier = found.iter().any(|marked| marked.is(&barriers::DIVERGENCE));
    found.retain(|marked| {
        let is_local = marked.diagnostic.other_location.is_none();
        let is_consequence = marked.is_on(&redirected) || (is_local && (misses_barrier || marked.is_on(&racing)));
        !(marked.is(&UNINITIALISED) && is_consequence)
    });
    // A compiler may drop the store of an unset value. Only a read that is reported can stand for those pixels.
    let allowances = Allowances::of(&evidence.launch.source);
    let reported = found.iter().filter(|marked| marked.is(&UNINITIALISED) && !allowances.covers(&marked.diagnostic));
    let unset: HashSet<usize> = reported.flat_map(|marked| marked.pixels.iter().copied()).collect();
    found.retain(|marked| !(marked.is(&UNWRITTEN) && marked.pixels.iter().all(|pixel| unset.contains(pixel))));
    Ok(())
}

/// Local memory is followed in the shadow memory of the race check.
fn gaps(evidence: &Evidence) -> Vec<String> {
    let Some((program, first)) = evidence.instrumented else { return Vec::new() };
    let has_local = first.log.regions.iter().any(|region| region.is_in(crate::lang::Space::Local));
    let unseen = program.limits.misses_local_stores.then_some("some stores to local memory cannot be followed");
    let reason = races::why_off(program, evidence.launch).or(unseen);
    reason.filter(|_| has_local).map(str::to_owned).into_iter().collect()
}
