//! The two or three things most worth changing, in plain words.

use super::{AccessPattern, LANES, LineProfile, PassProfile, SECTOR_BYTES};
use crate::error::{Diagnostic, Fix, Severity};

const MOST_ADVICE: usize = 3;
/// Rough costs in a warp's cycles, which only have to put the findings in order.
const SECTOR_CYCLES: f64 = 2.0;
const BANK_CYCLES: f64 = 1.0;
const OPERATION_CYCLES: f64 = 0.25 / LANES as f64;
/// A finding must waste this share of all that the launches cost.
const LEAST_SHARE: f64 = 0.03;
/// An access that is only misaligned takes up to twice the sectors, and is not worth a word.
const MOST_SECTOR_EXCESS: f64 = 2.0;
const MOST_BANK_WAYS: f64 = 1.5;
const LEAST_ACTIVE_LANES: f64 = 0.7;
/// Lanes that are this far apart are taken to be in different rows.
const SHORTEST_ROW_BYTES: u32 = 128;

fn advise(line: Option<&LineProfile>, message: String, fix: Option<&str>) -> Diagnostic {
    Diagnostic {
        severity: Severity::Note,
        code: Diagnostic::ADVICE.to_owned(),
        location: line.map(|line| line.location.clone()),
        fixes: fix.map(|fix| Fix::Edit(fix.to_owned())).into_iter().collect(),
        ..Diagnostic::without_location(message)
    }
}

fn verb(pattern: &AccessPattern) -> &'static str {
    if pattern.is_store { "writes" } else { "reads" }
}

fn uncoalesced(line: &LineProfile, pattern: &AccessPattern) -> Diagnostic {
    let (shape, fix) = match pattern.stride().map(i32::unsigned_abs) {
        Some(SHORTEST_ROW_BYTES..) => (
            "a column".to_owned(),
            "Let neighbouring work-items take neighbouring addresses, or turn a tile in local memory",
        ),
        Some(stride) if stride as usize > pattern.bytes => (
            format!("with a stride of {stride} bytes"),
            "Take the whole of each element in one vector, or store each member in an array of its own",
        ),
        Some(_) => ("short pieces of many rows".to_owned(), "A wider work-group would join them"),
        None => ("scattered addresses".to_owned(), "An image, or a tile in local memory, suits that better"),
    };
    let used = pattern.measure * SECTOR_BYTES as f64;
    let (number, verb) = (line.location.line, verb(pattern));
    let message = format!("line {number} {verb} {shape}: {used:.0} of every {SECTOR_BYTES} bytes are used");
    advise(Some(line), message, Some(fix))
}

fn of_line(pass: &PassProfile, line: &LineProfile) -> impl Iterator<Item = (f64, Diagnostic)> {
    let number = line.location.line;
    let global = line.global.as_ref().filter(|access| access.excess > MOST_SECTOR_EXCESS);
    let global = global.map(|access| (access.wasted * SECTOR_CYCLES, uncoalesced(line, access)));
    let local = line.local.as_ref().filter(|access| access.measure > MOST_BANK_WAYS).map(|access| {
        let is_by_rows = access.stride().is_some_and(|stride| stride % 64 == 0);
        let fix = is_by_rows.then_some("One more element in each row would spread the lanes over the banks");
        let (verb, text, ways) = (verb(access), &access.text, access.measure);
        let message = format!("line {number} {verb} `{text}` with a {ways:.0}-way bank conflict");
        (access.wasted * BANK_CYCLES, advise(Some(line), message, fix))
    });
    let idle = line.active_lanes.filter(|share| *share < LEAST_ACTIVE_LANES * filled_share(pass)).map(|share| {
        let lanes = share * LANES as f64;
        let message =
            format!("line {number} runs with {lanes:.0} of {LANES} lanes, and the rest of the warp waits for them");
        (line.idle_operations * OPERATION_CYCLES, advise(Some(line), message, None))
    });
    [global, local, idle].into_iter().flatten()
}

/// The share of its warps that a work-group fills.
fn filled_share(pass: &PassProfile) -> f64 {
    let items = pass.range.group_items();
    items as f64 / items.next_multiple_of(LANES) as f64
}

fn of_launch(pass: &PassProfile, cycles: f64) -> impl Iterator<Item = (f64, Diagnostic)> {
    let kernel = &pass.kernel;
    let items = pass.range.group_items();
    let small = (filled_share(pass) < LEAST_ACTIVE_LANES).then(|| {
        let message = format!("`{kernel}` has work-groups of {items}, which leave lanes of each warp of {LANES} empty");
        (cycles * (1.0 - filled_share(pass)), advise(None, message, None))
    });
    let spills = pass.compiled.spill_bytes.filter(|bytes| *bytes > 0).map(|bytes| {
        let message = format!("`{kernel}` spills {bytes} bytes of registers to memory");
        (0.5 * cycles, advise(None, message, Some("Unroll less, or keep fewer values at once")))
    });
    small.into_iter().chain(spills)
}

fn cycles(line: &LineProfile) -> f64 {
    let conflicts = line.local.as_ref().map_or(0.0, |access| access.wasted);
    (line.operations as f64 + line.idle_operations) * OPERATION_CYCLES
        + line.sectors * SECTOR_CYCLES
        + conflicts * BANK_CYCLES
}

pub fn of_passes(passes: &[PassProfile]) -> Vec<Diagnostic> {
    let lines = || passes.iter().flat_map(|pass| pass.lines.iter().map(move |line| (pass, line)));
    let total: f64 = lines().map(|(_, line)| cycles(line)).sum();
    let of_launches = passes.iter().flat_map(|pass| of_launch(pass, pass.lines.iter().map(cycles).sum()));
    let mut found: Vec<_> = lines().flat_map(|(pass, line)| of_line(pass, line)).chain(of_launches).collect();
    found.retain(|(cost, _)| *cost >= LEAST_SHARE * total);
    found.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut advice: Vec<Diagnostic> = found.into_iter().take(MOST_ADVICE).map(|(_, advice)| advice).collect();
    let operations: u64 = passes.iter().map(|pass| pass.operations).sum();
    if let Some((_, line)) =
        lines().max_by_key(|(_, line)| line.operations).filter(|_| advice.len() < MOST_ADVICE && operations > 0)
    {
        let share = 100.0 * line.operations as f64 / operations as f64;
        let verdict = if advice.is_empty() { ". No access or branch wastes much" } else { "" };
        let message = format!("line {} does the most work: {share:.0}% of all operations{verdict}", line.location.line);
        advice.push(advise(Some(line), message, None));
    }
    advice
}
