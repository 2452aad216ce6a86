//! Two work-items touch the same bytes, one changes them, and nothing orders the two.

use super::race_fixes::fix;
use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict, bounds};
use crate::check::describe::{Describer, line};
use crate::check::instrument::Instrumented;
use crate::check::log::Record;
use crate::check::shadow::{ATOMIC_READS, ATOMIC_WRITES, MOST_ITEMS, PLAIN_READS, PLAIN_WRITES};
use crate::compute::Launch;
use crate::error::{Diagnostic, Fix, Location, Result};

pub const RACE: Fault = Fault { code: "race", title: "data race", colour: [255, 90, 150] };

/// The flags of a record.
pub(super) const ACROSS_GROUPS: i32 = 1;
pub(super) const BOTH_WRITE: i32 = 2;
/// Beside the class of an access.
pub(super) const BY_COPY: i32 = 16;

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
pub fn why_off<'a>(program: &'a Instrumented, launch: &Launch) -> Option<&'a str> {
    let is_too_large = launch.range.items() > MOST_ITEMS;
    program.no_races.as_deref().or(is_too_large.then_some("the launch has more than 67 million work-items"))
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
pub(super) struct Side<'a> {
    pub location: &'a Location,
    /// Its class of access, and [`BY_COPY`].
    class: i32,
}

impl Side<'_> {
    pub fn has(self, bits: i32) -> bool {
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
