//! Elements of an output that nothing writes.
//!
//! If a memory's map does not show all of it written, and the kernel only stores to it, it is given a fill for a second
//! run. An element that keeps its contents in both runs was never written. That also works for a plain build.

use super::{Check, Evidence, Fault, Marked};
use crate::check::shadow::{ATOMIC_READS, ATOMIC_WRITES, PLAIN_READS};
use crate::compute::{Access, Arg, Coverage, Launch, MemoryShape, Parameter, ParameterKind};
use crate::error::{Error, Result};

pub const UNWRITTEN: Fault = Fault { code: "unwritten", title: "never written", colour: [255, 70, 70] };

pub const CHECK: Check =
    Check { name: "unwritten pixels", needs_hooks: false, faults: &[UNWRITTEN], review, ..Check::EMPTY };

const FILL: u8 = 0x22;
/// A stencil may skip a border as wide as this, or an eighth of the side if that is less.
const WIDEST_BORDER: usize = 32;

/// True for memory that the launch may have left partly unwritten, and does not read.
fn is_suspect(evidence: &Evidence, memory: usize) -> bool {
    let launch = evidence.launch;
    let coverage = launch.memory[memory].coverage;
    let may_load = |at: usize| match launch.parameters[at].kind {
        ParameterKind::Image(access) => access != Access::Write,
        ParameterKind::Constant => true,
        _ => match evidence.observation {
            Some(observation) => observation.usage(launch, memory).has(PLAIN_READS | ATOMIC_READS | ATOMIC_WRITES),
            None => coverage != Coverage::Required,
        },
    };
    launch.may_write(memory)
        && coverage != Coverage::Optional
        && evidence.observation.is_none_or(|observation| observation.incomplete[memory].is_some())
        && !launch.arguments_of(memory).any(may_load)
}

fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let fills: Vec<_> =
        (0..evidence.launch.memory.len()).map(|memory| is_suspect(evidence, memory).then_some(FILL)).collect();
    if fills.iter().all(Option::is_none) {
        return Ok(());
    }
    let refilled = (evidence.refilled)(&fills)?;
    for (index, memory) in evidence.launch.memory.iter().enumerate().filter(|(at, _)| fills[*at].is_some()) {
        let [after, refilled] = [evidence.written, &refilled].map(|run| run.read(evidence.queue, index));
        let [after, refilled] = [after?, refilled?];
        if after == refilled {
            continue;
        }
        let (shape, before) = (&memory.shape, evidence.before(index)?);
        let is_kept = |sample: std::ops::Range<usize>| {
            let [before, after, refilled] = [&before, &after, &refilled].map(|bytes| &bytes[sample.clone()]);
            after == before && after != refilled && refilled.iter().all(|byte| *byte == FILL)
        };
        let inside = (0..shape.count()).filter(|&element| shape.is_inside(element, [shape.pad; 2]));
        let is_required = memory.coverage == Coverage::Required;
        // Where other launches may write the other lanes, only a whole element counts.
        let is_unwritten = |&element: &usize| {
            if is_required { shape.samples(element).any(is_kept) } else { shape.samples(element).all(is_kept) }
        };
        let unwritten: Vec<usize> = inside.filter(is_unwritten).collect();
        let is_blank = || before.iter().all(|byte| *byte == before[0]);
        let is_fault = !unwritten.is_empty()
            && (is_required
                || (is_blank()
                    && looks_dense(shape, evidence.launch.range.items(), &unwritten)
                    && !is_size_given(evidence.launch, shape, shape.count() - unwritten.len())
                    && ignores_data(evidence, index, &unwritten)?));
        if is_fault {
            found.push(evidence.fault_in(&UNWRITTEN, index, unwritten));
        }
    }
    Ok(())
}

/// True if there is about one work-item for each element, and they write nearly all, or one large rectangle.
fn looks_dense(shape: &MemoryShape, items: usize, unwritten: &[usize]) -> bool {
    let ([width, height, _], count) = (shape.extent, shape.count());
    let border = [width, height].map(|side| if shape.is_picture { (side / 8).min(WIDEST_BORDER) } else { side / 8 });
    let written = || (0..count).filter(|element| unwritten.binary_search(element).is_err());
    let span = |position: &dyn Fn(usize) -> usize| {
        written().map(position).max().zip(written().map(position).min()).map_or(0, |(last, first)| last - first + 1)
    };
    let written_count = count - unwritten.len();
    let is_rectangle = || span(&|element| element % width) * span(&|element| element / width) == written_count;
    (count..2 * count).contains(&items)
        && unwritten.iter().any(|&element| shape.is_inside(element, border))
        && (10 * written_count >= 9 * count || (4 * written_count >= count && is_rectangle()))
}

/// True if the kernel is told to write so many elements, as when a program takes larger memory from a pool: the count is
/// one of its integer arguments, or the product of two.
fn is_size_given(launch: &Launch, shape: &MemoryShape, written: usize) -> bool {
    let of_argument = |(arg, parameter): (&Arg<_>, &Parameter)| match (arg, parameter.numeric()) {
        (Arg::Bytes(bytes), Some(numeric)) if !numeric.float => {
            bytes.chunks_exact(numeric.bytes).map(|lane| numeric.decode_integer(lane)).collect()
        }
        _ => Vec::new(),
    };
    let numbers: Vec<i128> = launch.args.iter().zip(&launch.parameters).flat_map(of_argument).collect();
    let is_count = |count: i128| [1, shape.lanes()].iter().any(|lanes| count == (written * lanes) as i128);
    let mut pairs = numbers
        .iter()
        .enumerate()
        .flat_map(|(at, one)| numbers[at + 1..].iter().chain(&[1]).map(move |other| (one, other)));
    pairs.any(|(one, other)| one.checked_mul(*other).is_some_and(is_count))
}

/// True if the same elements stay unwritten when all other memory holds one value, and then another. Which elements a
/// mask or a list of results has depends on the data.
fn ignores_data(evidence: &Evidence, memory: usize, unwritten: &[usize]) -> Result<bool> {
    // Only the guards make other data safe to run on.
    if evidence.observation.is_none() {
        return Ok(false);
    }
    let shape = &evidence.launch.memory[memory].shape;
    let holds_fill =
        |bytes: &[u8], element: usize| shape.samples(element).all(|at| bytes[at].iter().all(|byte| *byte == FILL));
    for other in [0, 0x3f] {
        let fills: Vec<_> =
            (0..evidence.launch.memory.len()).map(|at| Some(if at == memory { FILL } else { other })).collect();
        let bytes = match (evidence.refilled)(&fills) {
            Err(Error::Kernel(_)) => return Ok(false),
            written => written?.read(evidence.queue, memory)?,
        };
        let kept = (0..shape.count()).filter(|&element| holds_fill(&bytes, element)).count();
        // An element may be written with the fill's value by chance.
        if !unwritten.iter().all(|&element| holds_fill(&bytes, element)) || kept > unwritten.len() + shape.count() / 64
        {
            return Ok(false);
        }
    }
    Ok(true)
}
