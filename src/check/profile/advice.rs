//! The two or three things most worth changing, in plain words.

use super::{AccessPattern, LineProfile, PassProfile, SECTOR_BYTES};
use crate::error::{Diagnostic, Fix, Severity};

const MOST_ADVICE: usize = 3;
/// Rough costs in a warp's cycles, which only have to put the findings in order.
const SECTOR_CYCLES: f64 = 2.0;
const BANK_CYCLES: f64 = 1.0;
const CONSTANT_CYCLES: f64 = 1.0;
const ATOMIC_CYCLES: f64 = 2.0;
const OPERATION_CYCLES: f64 = 0.25;
/// Most GPUs for desktops are at least so many times slower in double precision.
const DOUBLE_COST: f64 = 16.0;
/// A finding must waste this share of all that the launches cost.
const LEAST_SHARE: f64 = 0.03;
/// An access that is only misaligned takes up to twice the sectors, and is not worth a word.
const MOST_SECTOR_EXCESS: f64 = 2.0;
const MOST_WAYS: f64 = 1.5;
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

struct Finding {
    wasted_cycles: f64,
    /// It is worth a word however little of the whole it wastes.
    is_always_given: bool,
    advice: Diagnostic,
}

impl Finding {
    fn new(wasted_cycles: f64, advice: Diagnostic) -> Self {
        Self { wasted_cycles, is_always_given: false, advice }
    }
}

fn operation_cycles(line: &LineProfile, operations: f64) -> f64 {
    operations * OPERATION_CYCLES / line.warp_lanes as f64
}

/// The findings about accesses that a warp's lanes take turns at.
fn of_turns(line: &LineProfile, is_hottest: bool) -> [Option<Finding>; 3] {
    let number = line.location.line;
    let [local, constant, atomic] = [&line.local, &line.constant, &line.atomic]
        .map(|access| access.as_ref().filter(|access| access.measure > MOST_WAYS));
    let is_contention = |access: &&AccessPattern| atomic.is_some_and(|atomic| atomic.text == access.text);
    let local = local.filter(|access| !is_contention(access)).map(|access| {
        let is_by_rows = access.stride().is_some_and(|stride| stride % 64 == 0);
        let fix = is_by_rows.then_some("One more element in each row would spread the lanes over the banks");
        let (verb, text, ways) = (verb(access), &access.text, access.measure);
        let message = format!("line {number} {verb} `{text}` with a {ways:.0}-way bank conflict");
        Finding {
            is_always_given: is_hottest,
            ..Finding::new(access.wasted * BANK_CYCLES, advise(Some(line), message, fix))
        }
    });
    let constant = constant.map(|AccessPattern { text, measure, wasted, .. }| {
        let message = format!(
            "line {number} reads `{text}` at {measure:.0} addresses in a warp, and constant memory serves them in turn"
        );
        Finding::new(
            wasted * CONSTANT_CYCLES,
            advise(Some(line), message, Some("Put the table in global or local memory")),
        )
    });
    let atomic = atomic.map(|AccessPattern { text, measure, wasted, .. }| {
        let message = format!("line {number} has {measure:.0} lanes of a warp contend for one address in `{text}`");
        let fix = "Sum in a private variable first, or spread the lanes over several counters";
        Finding::new(wasted * ATOMIC_CYCLES, advise(Some(line), message, Some(fix)))
    });
    [local, constant, atomic]
}

fn of_line(pass: &PassProfile, line: &LineProfile, is_hottest: bool) -> impl Iterator<Item = Finding> {
    let (number, warp) = (line.location.line, line.warp_lanes);
    let global = line.global.as_ref().filter(|access| access.excess > MOST_SECTOR_EXCESS);
    let global = global.map(|access| Finding::new(access.wasted * SECTOR_CYCLES, uncoalesced(line, access)));
    let idle = line.active_lanes.filter(|share| *share < LEAST_ACTIVE_LANES * filled_share(pass)).map(|share| {
        let lanes = share * warp as f64;
        let message =
            format!("line {number} runs with {lanes:.0} of {warp} lanes, and the rest of the warp waits for them");
        Finding::new(operation_cycles(line, line.idle_operations), advise(Some(line), message, None))
    });
    [global, idle].into_iter().chain(of_turns(line, is_hottest)).flatten()
}

/// The share of its warps that a work-group fills.
fn filled_share(pass: &PassProfile) -> f64 {
    let items = pass.range.group_items();
    items as f64 / items.next_multiple_of(pass.warp_lanes) as f64
}

fn of_launch(pass: &PassProfile) -> impl Iterator<Item = Finding> {
    let (kernel, items, warp) = (&pass.kernel, pass.range.group_items(), pass.warp_lanes);
    let cycles: f64 = pass.lines.iter().map(cycles).sum();
    let small = (filled_share(pass) < LEAST_ACTIVE_LANES).then(|| {
        let message = format!("`{kernel}` has work-groups of {items}, which leave lanes of each warp of {warp} empty");
        Finding::new(cycles * (1.0 - filled_share(pass)), advise(None, message, None))
    });
    let spills = pass.compiled.spill_bytes.filter(|bytes| *bytes > 0).map(|bytes| {
        let message = format!("`{kernel}` spills {bytes} bytes of registers to memory");
        Finding::new(0.5 * cycles, advise(None, message, Some("Unroll less, or keep fewer values at once")))
    });
    let in_doubles = pass.lines.iter().filter(|line| line.double_operations > 0);
    let doubles = in_doubles.clone().max_by_key(|line| line.double_operations).map(|line| {
        let operations: u64 = in_doubles.map(|line| line.double_operations).sum();
        let message = format!(
            "line {} computes in double precision, at which most GPUs are many times slower",
            line.location.line
        );
        let advice = advise(Some(line), message, Some("If floats will do, use them, and give each literal an f"));
        Finding {
            is_always_given: true,
            ..Finding::new(operation_cycles(line, operations as f64 * DOUBLE_COST), advice)
        }
    });
    [small, spills, doubles].into_iter().flatten()
}

fn cycles(line: &LineProfile) -> f64 {
    let wasted = |access: &Option<AccessPattern>| access.as_ref().map_or(0.0, |access| access.wasted);
    operation_cycles(line, line.operations as f64 + line.idle_operations)
        + line.sectors * SECTOR_CYCLES
        + wasted(&line.local) * BANK_CYCLES
        + wasted(&line.constant) * CONSTANT_CYCLES
        + wasted(&line.atomic) * ATOMIC_CYCLES
}

pub fn of_passes(passes: &[PassProfile]) -> Vec<Diagnostic> {
    let lines = || passes.iter().flat_map(|pass| pass.lines.iter().map(move |line| (pass, line)));
    let total: f64 = lines().map(|(_, line)| cycles(line)).sum();
    let hottest = lines().map(|(_, line)| line).max_by_key(|line| line.operations);
    let is_hottest = |line| hottest.is_some_and(|hottest| std::ptr::eq(hottest, line));
    let of_lines = lines().flat_map(|(pass, line)| of_line(pass, line, is_hottest(line)));
    let mut found: Vec<Finding> = of_lines.chain(passes.iter().flat_map(of_launch)).collect();
    found.sort_by(|a, b| b.wasted_cycles.total_cmp(&a.wasted_cycles));
    let is_given = |(rank, finding): &(usize, Finding)| {
        finding.is_always_given || (*rank < MOST_ADVICE && finding.wasted_cycles >= LEAST_SHARE * total)
    };
    let mut advice: Vec<Diagnostic> =
        found.into_iter().enumerate().filter(is_given).map(|(_, finding)| finding.advice).collect();
    let operations: u64 = passes.iter().map(|pass| pass.operations).sum();
    if let Some(line) = hottest.filter(|_| advice.len() < MOST_ADVICE && operations > 0) {
        let share = 100.0 * line.operations as f64 / operations as f64;
        let verdict = if advice.is_empty() { ". No access or branch wastes much" } else { "" };
        let message = format!("line {} does the most work: {share:.0}% of all operations{verdict}", line.location.line);
        advice.push(advise(Some(line), message, None));
    }
    advice
}
