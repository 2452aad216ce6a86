//! Two work-items touch the same bytes, one changes them, and nothing orders the two.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, bounds};
use crate::check::describe::{Describer, line};
use crate::check::instrument::{Instrumented, SiteKind, Sites};
use crate::check::log::Record;
use crate::check::shadow::MOST_ITEMS;
use crate::compute::{Access, Launch, ParameterKind};
use crate::error::{Diagnostic, Fix, Location, Result};
use crate::lang::Space;

pub const RACE: Fault = Fault { code: "race", title: "data race", colour: [255, 90, 150] };

/// The flags of a record.
const ACROSS_GROUPS: i32 = 1;
const BOTH_WRITE: i32 = 2;

pub const CHECK: Check = Check {
    name: "races",
    faults: &[RACE],
    records: &[RecordKind { constant: "CLSCOPE_RACE", verdict: Verdict::Fault(&RACE), key: Key::BothLines, describe }],
    constants: &[("CLSCOPE_ACROSS_GROUPS", ACROSS_GROUPS), ("CLSCOPE_BOTH_WRITE", BOTH_WRITE)],
    review,
    gaps,
    ..Check::EMPTY
};

/// Why a launch gets no shadow memory.
pub fn why_off(program: &Instrumented, launch: &Launch) -> Option<&'static str> {
    let is_too_large = launch.range.items() > MOST_ITEMS;
    program.limits.no_races.or(is_too_large.then_some("the launch has more than 67 million work-items"))
}

fn gaps(evidence: &Evidence) -> Vec<String> {
    let Some((program, first)) = evidence.instrumented else { return Vec::new() };
    let launch = evidence.launch;
    if let Some(reason) = why_off(program, launch) {
        return vec![reason.to_owned()];
    }
    let mut gaps = Vec::new();
    if program.limits.groups_may_be_ordered && launch.range.groups() > 1 {
        gaps.push("atomics and fences may order the work-groups, so only races within each are found".to_owned());
    }
    let in_place = launch.parameters.iter().find(|parameter| parameter.kind == ParameterKind::Image(Access::ReadWrite));
    if let Some(image) = in_place.filter(|_| first.log.shares_texels != 0) {
        gaps.push(format!("`{}` is a read_write image, and work-items touch each other's pixels", image.name));
    }
    let bytes = |at: usize| {
        let arg = launch.args[at].memory()?;
        Some((arg.index, arg.part.clone().unwrap_or(0..launch.argument_bytes(at))))
    };
    for stored in (0..launch.args.len()).filter(|&at| first.log.regions[at].is_stored != 0) {
        let Some((memory, one)) = bytes(stored) else { continue };
        let mut others = launch.arguments_of(memory).filter_map(bytes);
        if others.any(|(_, other)| other != one && other.start < one.end && one.start < other.end) {
            gaps.push(format!("its arguments are overlapping parts of `{}`", launch.memory[memory].name));
        }
    }
    gaps
}

fn review(_: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let redirected = bounds::redirected_lines(found);
    found.retain(|marked| !(marked.is(&RACE) && marked.is_on(&redirected)));
    Ok(())
}

/// The later line comes first, whichever of the two accesses the device happened to run first.
fn describe(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let [reporter, other] = [diagnostic.location.clone()?, diagnostic.other_location.clone()?];
    let is_reporter_later = (&reporter.file, reporter.line) >= (&other.file, other.line);
    let [earlier, later] = if is_reporter_later { [&other, &reporter] } else { [&reporter, &other] };
    let packed = record.values[1];
    let [action, other_action] = [packed & 2, packed & 1].map(|writes| if writes != 0 { "writes" } else { "reads" });
    diagnostic.fixes.push(Fix::Edit(fix(describer, record, [earlier, later])));
    diagnostic.location = Some(later.clone());
    diagnostic.other_location = Some(earlier.clone());
    diagnostic.columns.take_if(|_| !is_reporter_later);
    Some(format!(
        "{action} {} on {}, and {} {other_action} it on {}, in either order",
        describer.element(record)?,
        line(&reporter, later),
        describer.item((packed >> 2) as i32),
        line(&other, later),
    ))
}

/// True if both lines are in one loop. Assumed across functions.
fn share_a_loop(sites: &Sites, one: &Location, other: &Location) -> bool {
    let statement_at = |location: &Location| {
        sites.all.iter().find_map(|site| match &site.kind {
            SiteKind::Statement { loops, .. } if sites.places[site.place] == *location => {
                Some((site.function, loops.first()))
            }
            _ => None,
        })
    };
    statement_at(one)
        .zip(statement_at(other))
        .is_none_or(|(one, other)| one.0 != other.0 || (one == other && one.1.is_some()))
}

fn fix(describer: &Describer, record: &Record, [earlier, later]: [&Location; 2]) -> String {
    let sites = describer.sites;
    let is_local = record.region().is_some_and(|region| describer.log.regions[region].is_in(Space::Local));
    let fence = if is_local { "CLK_LOCAL_MEM_FENCE" } else { "CLK_GLOBAL_MEM_FENCE" };
    let both_write = record.flags & BOTH_WRITE != 0;
    if record.flags & ACROSS_GROUPS != 0 {
        let way = if both_write {
            "use an atomic function, or let one work-item write it"
        } else {
            "write to another buffer, or split the kernel into two passes"
        };
        return format!("Work-groups cannot wait for each other: {way}");
    }
    if earlier == later && both_write {
        return "Use an atomic function, or let one work-item write it".to_owned();
    }
    if earlier == later {
        return format!("Read into a variable, wait at a barrier({fence}), and write after it");
    }
    let barriers = sites.all.iter().filter(|site| site.kind == SiteKind::Barrier);
    let between: Vec<_> = barriers
        .map(|site| (&sites.places[site.place], &site.text))
        .filter(|(at, _)| at.file == later.file && (earlier.line + 1..later.line).contains(&at.line))
        .collect();
    let lacks_fence = |text: &str| !text.contains(fence) && (text.contains("MEM_FENCE") || text.contains("(0)"));
    let [first, second] = [earlier, later].map(|location| line(location, later));
    match between.first() {
        Some((at, _)) if between.iter().all(|(_, text)| lacks_fence(text)) => {
            format!("The barrier on {} needs {fence}", line(at, later))
        }
        Some(_) if share_a_loop(sites, earlier, later) => {
            format!("A barrier({fence}) after {second}, before {first} runs again, would fix it")
        }
        _ => {
            let proviso = if is_local { "" } else { ", as long as both are always in one work-group" };
            format!("A barrier({fence}) between {first} and {second} would fix it{proviso}")
        }
    }
}
