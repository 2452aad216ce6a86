//! The two or three things most worth changing, in plain words.

use super::{AccessPattern, Advice, LANES, LineProfile, PassProfile, SECTOR_BYTES};

const MOST_ADVICE: usize = 3;
/// Rough costs in a warp's cycles, which only have to put the findings in order.
const SECTOR_CYCLES: f64 = 2.0;
const BANK_CYCLES: f64 = 1.0;
const OPERATION_CYCLES: f64 = 0.25 / LANES as f64;
/// A finding must waste this share of all that its stage costs.
const LEAST_SHARE: f64 = 0.03;
/// An access that is only misaligned takes up to twice the sectors, and is not worth a word.
const MOST_SECTOR_EXCESS: f64 = 2.0;
const MOST_BANK_WAYS: f64 = 1.5;
const LEAST_ACTIVE_LANES: f64 = 0.7;
/// Lanes that are this far apart are taken to be in different rows.
const SHORTEST_ROW_BYTES: u32 = 128;

fn verb(pattern: &AccessPattern) -> &'static str {
    if pattern.is_store { "writes" } else { "reads" }
}

fn uncoalesced(line: &LineProfile, pattern: &AccessPattern) -> String {
    let (shape, mend) = match pattern.stride().map(i32::unsigned_abs) {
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
    format!(
        "line {} {} {shape}: {used:.0} of every {SECTOR_BYTES} bytes are used. {mend}",
        line.location.line,
        verb(pattern)
    )
}

fn of_line(pass: &PassProfile, line: &LineProfile) -> impl Iterator<Item = (f64, String)> {
    let number = line.location.line;
    let global = line
        .global
        .iter()
        .filter(|own| own.excess > MOST_SECTOR_EXCESS)
        .map(|own| (own.wasted * SECTOR_CYCLES, uncoalesced(line, own)));
    let local = line.local.iter().filter(|own| own.measure > MOST_BANK_WAYS).map(move |own| {
        let mend = if own.stride().is_some_and(|stride| stride % 64 == 0) {
            ". One more element in each row would spread the lanes over the banks"
        } else {
            ""
        };
        (
            own.wasted * BANK_CYCLES,
            format!("line {number} {} `{}` with a {:.0}-way bank conflict{mend}", verb(own), own.text, own.measure),
        )
    });
    let idle = line.active_lanes.filter(|share| *share < LEAST_ACTIVE_LANES * filled_share(pass)).map(|share| {
        let lanes = share * LANES as f64;
        (
            line.idle_operations * OPERATION_CYCLES,
            format!("line {number} runs with {lanes:.0} of {LANES} lanes, and the rest of the warp waits for them"),
        )
    });
    global.chain(local).chain(idle)
}

/// The share of its warps that a work-group fills.
fn filled_share(pass: &PassProfile) -> f64 {
    let items: usize = pass.range.group().iter().product();
    items as f64 / items.next_multiple_of(LANES) as f64
}

fn of_launch(pass: &PassProfile, cycles: f64) -> impl Iterator<Item = (f64, String)> {
    let kernel = &pass.kernel;
    let items: usize = pass.range.group().iter().product();
    let small = (filled_share(pass) < LEAST_ACTIVE_LANES).then(|| {
        (
            cycles * (1.0 - filled_share(pass)),
            format!("`{kernel}` has work-groups of {items}, which leave lanes of each warp of {LANES} empty"),
        )
    });
    let spills = pass.compiled.spill_bytes.filter(|bytes| *bytes > 0).map(|bytes| {
        (
            0.5 * cycles,
            format!(
                "`{kernel}` spills {bytes} bytes of registers to memory. Unroll less, or keep fewer values at once"
            ),
        )
    });
    small.into_iter().chain(spills)
}

fn cycles(line: &LineProfile) -> f64 {
    let conflicts = line.local.as_ref().map_or(0.0, |own| own.wasted);
    (line.operations as f64 + line.idle_operations) * OPERATION_CYCLES
        + line.sectors * SECTOR_CYCLES
        + conflicts * BANK_CYCLES
}

pub fn of_passes(passes: &[PassProfile]) -> Vec<Advice> {
    let lines = || passes.iter().flat_map(|pass| pass.lines.iter().map(move |line| (pass, line)));
    let total: f64 = lines().map(|(_, line)| cycles(line)).sum();
    let located = |line: &LineProfile, message| Advice { location: Some(line.location.clone()), message };
    let of_lines =
        lines().flat_map(|(pass, line)| of_line(pass, line).map(move |(cost, message)| (cost, located(line, message))));
    let of_launches = passes.iter().flat_map(|pass| of_launch(pass, pass.lines.iter().map(cycles).sum()));
    let mut found: Vec<(f64, Advice)> =
        of_lines.chain(of_launches.map(|(cost, message)| (cost, Advice { location: None, message }))).collect();
    found.retain(|(cost, _)| *cost >= LEAST_SHARE * total);
    found.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut advice: Vec<Advice> = found.into_iter().take(MOST_ADVICE).map(|(_, advice)| advice).collect();
    let operations: u64 = passes.iter().map(|pass| pass.operations).sum();
    if let Some((_, line)) =
        lines().max_by_key(|(_, line)| line.operations).filter(|_| advice.len() < MOST_ADVICE && operations > 0)
    {
        let share = 100.0 * line.operations as f64 / operations as f64;
        let verdict = if advice.is_empty() { ". No access or branch wastes much" } else { "" };
        advice.push(located(
            line,
            format!("line {} does the most work: {share:.0}% of all operations{verdict}", line.location.line),
        ));
    }
    advice
}
