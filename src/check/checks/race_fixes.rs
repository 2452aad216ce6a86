//! What would fix a race.

use super::races::{ACROSS_GROUPS, BOTH_WRITE, BY_COPY, Side};
use crate::check::describe::{Describer, line};
use crate::check::instrument::{SiteKind, Sites};
use crate::check::log::Record;
use crate::check::shadow::{ATOMIC_READS, ATOMIC_WRITES, PLAIN_READS, PLAIN_WRITES};
use crate::error::Location;
use crate::lang::Space;

/// The outermost loop that has both lines. `Err` if they are in different functions, where that is not known.
fn shared_loop(sites: &Sites, one: &Location, other: &Location) -> Result<Option<usize>, ()> {
    // A statement may have begun on an earlier line.
    let statement_at = |location: &Location| {
        let statements = sites.all.iter().filter_map(|site| match &site.kind {
            SiteKind::Statement { loops, .. } => {
                Some((&sites.places[site.place], site.function, loops.first().copied()))
            }
            _ => None,
        });
        let before = statements.filter(|(at, ..)| at.file == location.file && at.line <= location.line);
        before.max_by_key(|(at, _, in_loop)| (at.line, *in_loop)).map(|(_, function, in_loop)| (function, in_loop))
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

pub fn fix(describer: &Describer, record: &Record, sides: [Side; 2], [earlier, later]: [&Location; 2]) -> String {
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
