//! Two work-items touch the same bytes, one changes them, and nothing orders the two.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, bounds};
use crate::check::describe::{Describer, line};
use crate::check::instrument::{Instrumented, SiteKind, Sites};
use crate::check::log::Record;
use crate::check::shadow::{ATOMIC_READS, ATOMIC_WRITES, MOST_ITEMS, PLAIN_READS, PLAIN_WRITES};
use crate::compute::Launch;
use crate::error::{Diagnostic, Fix, Location, Result};
use crate::lang::Space;

pub const RACE: Fault = Fault { code: "race", title: "data race", colour: [255, 90, 150] };

/// The flags of a record.
const ACROSS_GROUPS: i32 = 1;
const BOTH_WRITE: i32 = 2;
/// Beside the class of an access.
const BY_COPY: i32 = 16;

pub const CHECK: Check = Check {
    name: "races",
    faults: &[RACE],
    records: &[RecordKind { constant: "CLSCOPE_RACE", verdict: Verdict::Fault(&RACE), key: Key::BothLines, describe }],
    constants: &[
        ("CLSCOPE_ACROSS_GROUPS", ACROSS_GROUPS),
        ("CLSCOPE_BOTH_WRITE", BOTH_WRITE),
        ("CLSCOPE_BY_COPY", BY_COPY),
        ("CLSCOPE_PLAIN_READS", PLAIN_READS),
        ("CLSCOPE_PLAIN_WRITES", PLAIN_WRITES),
        ("CLSCOPE_ATOMIC_READS", ATOMIC_READS),
        ("CLSCOPE_ATOMIC_WRITES", ATOMIC_WRITES),
    ],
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
    let Some(observation) = evidence.observation else { return Vec::new() };
    let is_late = (observation.log.has_run_out_of_time != 0)
        .then_some("a work-item passes more than 32,766 barriers and releases");
    why_off(observation.program(), evidence.launch).or(is_late).map(str::to_owned).into_iter().collect()
}

fn review(_: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let redirected = bounds::redirected_lines(found);
    found.retain(|marked| !(marked.is(&RACE) && marked.is_on(&redirected)));
    Ok(())
}

/// One side of a race.
#[derive(Clone, Copy)]
struct Side<'a> {
    location: &'a Location,
    /// Its class of access, and [`BY_COPY`].
    class: i32,
}

impl Side<'_> {
    fn has(self, bits: i32) -> bool {
        self.class & bits != 0
    }

    fn verb(self) -> &'static str {
        match self.class & !BY_COPY {
            PLAIN_READS => "reads",
            PLAIN_WRITES => "writes",
            ATOMIC_READS => "atomically reads",
            _ => "atomically changes",
        }
    }
}

/// The later line comes first, whichever of the two accesses the device happened to run first.
fn describe(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let locations = [diagnostic.location.clone()?, diagnostic.other_location.clone()?];
    let packed = record.values[1];
    let [reporter, other] =
        [0, 1].map(|side| Side { location: &locations[side], class: (packed >> (8 * side)) as i32 & 0xff });
    let is_reporter_later = (&locations[0].file, locations[0].line) >= (&locations[1].file, locations[1].line);
    let [earlier, later] =
        if is_reporter_later { [other, reporter] } else { [reporter, other] }.map(|side| side.location);
    diagnostic.fixes.push(Fix::Edit(fix(describer, record, [reporter, other], [earlier, later])));
    diagnostic.location = Some(later.clone());
    diagnostic.other_location = Some(earlier.clone());
    diagnostic.columns.take_if(|_| !is_reporter_later);
    let (element, [here, there]) =
        (describer.element(record)?, [reporter, other].map(|side| line(side.location, later)));
    let first = if reporter.has(BY_COPY) {
        format!("begins the copy of {here}, which {} {element}", reporter.verb())
    } else {
        format!("{} {element} on {here}", reporter.verb())
    };
    Some(if other.has(BY_COPY) {
        format!("{first}, while the copy of {there} still {} it", other.verb())
    } else {
        format!(
            "{first}, and {} {} it on {there}, in either order",
            describer.item((packed >> 16) as i32),
            other.verb()
        )
    })
}

/// The outermost loop that has both lines. `Err` if they are in different functions, where that is not known.
fn shared_loop(sites: &Sites, one: &Location, other: &Location) -> Result<Option<usize>, ()> {
    let statement_at = |location: &Location| {
        sites.all.iter().rev().find_map(|site| match &site.kind {
            SiteKind::Statement { loops, .. } if sites.places[site.place] == *location => {
                Some((site.function, loops.first().copied()))
            }
            _ => None,
        })
    };
    let (one, other) = statement_at(one).zip(statement_at(other)).filter(|(one, other)| one.0 == other.0).ok_or(())?;
    Ok(one.1.filter(|_| one == other))
}

/// True if a loop has a barrier with the fence outside the lines from `earlier` to `later`.
fn has_barrier_around(sites: &Sites, of_loop: usize, fence: &str, [earlier, later]: [&Location; 2]) -> bool {
    sites.all.iter().any(|site| {
        let is_in_loop = matches!(&site.kind, SiteKind::Statement { loops, .. } if loops.first() == Some(&of_loop));
        is_in_loop
            && site.text.contains(fence)
            && !(earlier.line + 1..later.line).contains(&sites.places[site.place].line)
    })
}

fn fix_across_groups(describer: &Describer, record: &Record, sides: [Side; 2], is_image: bool) -> String {
    let has = |class| sides.iter().any(|side| side.has(class));
    let has_atomics = describer.sites.all.iter().any(|site| site.text.starts_with("atom"));
    let way = if has(PLAIN_WRITES) && has(ATOMIC_READS | ATOMIC_WRITES) {
        "give it its first value before the launch, with `fill` or in an earlier pass"
    } else if has(ATOMIC_WRITES) {
        "read it in a later pass"
    } else if is_image && has(PLAIN_READS) {
        "write to another image"
    } else if record.flags & BOTH_WRITE != 0 {
        "use an atomic function, or let one work-item write it"
    } else if has_atomics {
        "split the kernel into two passes. An atomic hands data over only with a release and an acquire at device scope"
    } else {
        "write to another buffer, or split the kernel into two passes"
    };
    format!("Work-groups cannot wait for each other: {way}")
}

fn fix(describer: &Describer, record: &Record, sides: [Side; 2], [earlier, later]: [&Location; 2]) -> String {
    let (sites, [reporter, other]) = (describer.sites, sides);
    let is_local = record.region().is_some_and(|region| describer.log.regions[region].is_in(Space::Local));
    let is_image = record
        .region()
        .and_then(|region| describer.launch.memory_of(region))
        .is_some_and(|memory| memory.image.is_some());
    let fence = if is_local {
        "CLK_LOCAL_MEM_FENCE"
    } else if is_image {
        "CLK_IMAGE_MEM_FENCE"
    } else {
        "CLK_GLOBAL_MEM_FENCE"
    };
    if record.flags & ACROSS_GROUPS != 0 {
        return fix_across_groups(describer, record, sides, is_image);
    }
    if other.has(BY_COPY) {
        return format!(
            "Call wait_group_events on the copy's event before {}. A barrier does not wait for it",
            line(reporter.location, later)
        );
    }
    if reporter.has(BY_COPY) {
        return format!("A barrier({fence}) before {} would fix it", line(reporter.location, later));
    }
    if earlier == later && record.flags & BOTH_WRITE != 0 {
        return "Use an atomic function, or let one work-item write it".to_owned();
    }
    if earlier == later {
        return format!("Read into a variable, wait at a barrier({fence}), and write after it");
    }
    let barriers = sites.all.iter().filter(|site| site.kind == SiteKind::Barrier && site.text.contains("barrier"));
    let between: Vec<_> = barriers
        .map(|site| (&sites.places[site.place], &site.text))
        .filter(|(at, _)| at.file == later.file && (earlier.line + 1..later.line).contains(&at.line))
        .collect();
    let lacks_fence = |text: &str| !text.contains(fence) && (text.contains("MEM_FENCE") || text.contains("(0)"));
    let [first, second] = [earlier, later].map(|location| line(location, later));
    let in_loop = shared_loop(sites, earlier, later);
    // In a loop, the next iteration's first access needs a barrier too.
    let needs_another =
        matches!(in_loop, Ok(Some(of_loop)) if !has_barrier_around(sites, of_loop, fence, [earlier, later]));
    let another = if needs_another { format!(", and another after {second}") } else { String::new() };
    match between.first() {
        Some((at, _)) if between.iter().all(|(_, text)| lacks_fence(text)) => {
            format!("The barrier on {} needs {fence}{another}", line(at, later))
        }
        Some(_) if in_loop != Ok(None) => {
            format!("A barrier({fence}) after {second}, before {first} runs again, would fix it")
        }
        _ => {
            let proviso = if is_local { "" } else { ", as long as both are always in one work-group" };
            let comma = if needs_another { "," } else { "" };
            format!("A barrier({fence}) between {first} and {second}{another}{comma} would fix it{proviso}")
        }
    }
}
