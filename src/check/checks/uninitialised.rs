//! Reads of variables, memory and images that nothing has written.
//!
//! Such a read is a fault if it [decides](super::garbage) anything, and otherwise a warning.

use super::garbage::{Origin, decides};
use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, barriers, bounds, lines_with, races};
use crate::check::allowances::Allowances;
use crate::check::describe::{Describer, line};
use crate::check::log::Record;
use crate::check::observation::Observation;
use crate::compute::Initialised;
use crate::error::{Diagnostic, Fix, Result, Severity};
use crate::lang::Space;

pub const UNINITIALISED: Fault =
    Fault { code: "uninitialised", title: "read before it is written", colour: [200, 170, 110] };

/// The flag of a record: nothing of what was read had a value.
const WHOLLY_UNSET: i32 = 1;

pub const CHECK: Check = Check {
    name: "uninitialised values",
    faults: &[UNINITIALISED],
    records: &[
        RecordKind {
            constant: "CLSCOPE_UNSET",
            verdict: Verdict::Fault(&UNINITIALISED),
            key: Key::LineAndRegion,
            describe: unset,
        },
        RecordKind {
            constant: "CLSCOPE_FIRST_ZEROS",
            verdict: Verdict::Warning(UNINITIALISED.code),
            key: Key::Line,
            describe: |describer, record, diagnostic| {
                diagnostic.fixes.extend(fill_key(describer, record));
                let (item, element) = (describer.item(record.item), describer.element(record)?);
                Some(format!(
                    "{item} reads {element} before anything writes it. It is zero here, but only if a host clears it"
                ))
            },
        },
    ],
    constants: &[("CLSCOPE_WHOLLY_UNSET", WHOLLY_UNSET)],
    review,
    gaps,
    ..Check::EMPTY
};

fn fill_key(describer: &Describer, record: &Record) -> Option<Fix> {
    let name = &describer.launch.memory_of(record.region()?)?.name;
    Some(Fix::Edit(format!(
        "If zeros are meant, give `{name}` `fill = 0` in the launch file, or add the key `{name}.fill=0`"
    )))
}

fn unset(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let (sites, text) = (describer.sites, describer.text(record));
    let part = if record.flags & WHOLLY_UNSET == 0 { "part of which" } else { "which" };
    let variable = match Origin::of(record, sites, describer.launch) {
        Origin::Variable(variable) => sites.variables.get(variable)?,
        Origin::Local(_) => {
            return Some(format!("reads {}, {part} no work-item has written", describer.element(record)?));
        }
        Origin::Memory(memory) => {
            let is_captured = describer.launch.needs_guards;
            diagnostic.fixes.extend(fill_key(describer, record).filter(|_| !is_captured));
            let (element, name) = (describer.element(record)?, &describer.launch.memory[memory].name);
            if is_captured {
                return Some(format!("reads {element}, {part} neither the host nor a kernel has written"));
            }
            let resource =
                if describer.region_name(record.region()?) == name { String::new() } else { format!(" (`{name}`)") };
            return Some(format!("reads {element}{resource}, {part} no pass has written"));
        }
    };
    let declared = diagnostic.other_location.insert(sites.places[variable.place].clone());
    let declared = line(declared, diagnostic.location.as_ref()?);
    let [unset, lanes] = [record.values[1] >> 8, record.values[1] & 0xff];
    Some(match record.region().and_then(|_| describer.element(record)) {
        Some(element) => format!("reads {element} as `{text}`, and it has had no value since {declared} declared it"),
        None if unset < lanes => format!("reads `{text}` while {unset} of its {lanes} lanes have no value"),
        None => format!("reads `{text}`, which is unset: it has had no value since {declared} declared it"),
    })
}

fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let Some(observation) = evidence.observation else { return Ok(()) };
    let origin = |marked: &Marked| {
        let record = marked.record.filter(|_| marked.is(&UNINITIALISED))?;
        Some(Origin::of(&record, &observation.program().sites, evidence.launch))
    };
    // A read of memory that races, or that follows a missed barrier, may come before the write.
    let [redirected, racing] = [bounds::redirected_lines(found), lines_with(found, &races::RACE)];
    let misses_barrier = found.iter().any(|marked| marked.is(&barriers::DIVERGENCE));
    let is_consequence = |marked: &Marked| match origin(marked) {
        Some(Origin::Local(_) | Origin::Memory(_)) => {
            misses_barrier || marked.is_on(&racing) || marked.is_on(&redirected)
        }
        // An array whose index was refused is read at its start.
        Some(Origin::Variable(_)) => {
            marked.record.is_some_and(|record| is_element(observation, &record)) && marked.is_on(&redirected)
        }
        None => marked.has_kind("CLSCOPE_FIRST_ZEROS") && marked.is_on(&racing),
    };
    found.retain(|marked| !is_consequence(marked));
    // An unset index or pointer is the cause of a bad access on its line.
    let allowances = Allowances::of(&evidence.launch.source);
    let is_reported = |marked: &&Marked| {
        matches!(origin(marked), Some(Origin::Variable(_))) && !allowances.covers(&marked.diagnostic)
    };
    let unset_variables = found.iter().filter(is_reported);
    let unset_lines: Vec<_> = unset_variables.filter_map(|marked| marked.diagnostic.location.clone()).collect();
    let is_bad_access = |marked: &Marked| bounds::CHECK.faults.iter().any(|fault| marked.is(fault));
    let bad_lines: Vec<_> =
        found.iter().filter(|marked| is_bad_access(marked)).flat_map(Marked::lines).cloned().collect();

    let mut verdicts: Vec<(Origin, bool)> = Vec::new();
    let mut reviewed = Vec::new();
    for mut marked in std::mem::take(found) {
        if let Some(origin) = origin(&marked).filter(|_| !(marked.is_on(&unset_lines) && marked.is_on(&bad_lines))) {
            if verdicts.iter().all(|(known, _)| *known != origin) {
                verdicts.push((origin, decides(evidence, observation, origin)?));
            }
            if verdicts.contains(&(origin, false)) {
                // A vector that is loaded across the end of a tile is no news.
                if !matches!(origin, Origin::Variable(_))
                    && marked.record.is_some_and(|record| record.flags & WHOLLY_UNSET == 0)
                {
                    continue;
                }
                let diagnostic = &mut marked.diagnostic;
                let example = diagnostic.details.pop().unwrap_or_default();
                (diagnostic.severity, diagnostic.message) =
                    (Severity::Warning, format!("{example}. No result depends on it here"));
                diagnostic.fixes.clear();
            }
        }
        reviewed.push(marked);
    }
    let has_unset_line = |marked: &Marked| is_bad_access(marked) && marked.is_on(&unset_lines);
    reviewed.retain(|marked| !has_unset_line(marked));
    *found = reviewed;
    Ok(())
}

/// True if a record is of an element of an array, and not of a whole variable.
fn is_element(observation: &Observation, record: &Record) -> bool {
    record.region().is_some() || observation.program().sites.get(record.sites()[0]).text.contains('[')
}

/// Local memory is followed in the shadow memory of the race check.
fn gaps(evidence: &Evidence) -> Vec<String> {
    let Some(observation) = evidence.observation else { return Vec::new() };
    let (program, launch) = (observation.program(), evidence.launch);
    let has_local = observation.log.regions.iter().any(|region| region.is_in(Space::Local));
    let is_followed = has_local
        || launch.memory.iter().any(|memory| !matches!(memory.initialised, Initialised::Fully))
        || program.sites.variable_regions.iter().any(|variable| variable.unset.is_some());
    let is_skipped =
        program.sites.skipped.iter().any(|site| site.checks.is_empty() && site.kernels.contains(&launch.kernel));
    let unseen =
        (observation.log.misses_stores != 0 && is_followed && !is_skipped).then_some("some stores cannot be followed");
    races::why_off(program, launch).filter(|_| has_local).or(unseen).map(str::to_owned).into_iter().collect()
}
