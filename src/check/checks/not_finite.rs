//! NaNs and infinities that a kernel leaves in memory, or turns into a pixel's integer.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict};
use crate::check::describe::{Describer, other_line};
use crate::check::log::Record;
use crate::check::sample_maps::may_have_non_finite;
use crate::check::shadow::PLAIN_READS;
use crate::compute::{Access, Launch, ParameterKind};
use crate::error::{Diagnostic, Result, Severity};

pub const NOT_FINITE: Fault = Fault { code: "not-finite", title: "NaN or infinity", colour: [255, 60, 255] };

/// A store to the output, and one to other memory. Either may yet be overwritten.
const IN_OUTPUT: &str = "CLSCOPE_STORED_NOT_FINITE";
const IN_OTHER: &str = "CLSCOPE_OTHER_NOT_FINITE";

/// The flag of a record: a work-item made the value of finite operands. Those below it stand for regions.
const FROM_FINITE: i32 = 1 << 30;

const fn kind(constant: &'static str) -> RecordKind {
    RecordKind { constant, verdict: Verdict::Fault(&NOT_FINITE), key: Key::Line, describe }
}

pub const CHECK: Check = Check {
    name: "NaNs",
    faults: &[NOT_FINITE],
    records: &[kind("CLSCOPE_NOT_FINITE"), kind(IN_OUTPUT), kind(IN_OTHER)],
    constants: &[("CLSCOPE_FROM_FINITE", FROM_FINITE)],
    review,
    ..Check::EMPTY
};

fn describe(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let what = if record.values[0] == 2 { "a NaN" } else { "an infinity" };
    let text = describer.text(record);
    let target = record.region().filter(|region| Some(*region) != describer.launch.output);
    let target = target.map_or(String::new(), |region| format!(" for `{}`", describer.region_name(region)));
    Some(match other_line(diagnostic) {
        Some(used) => format!("makes {what} in `{text}`, and uses it on {used}{target}"),
        None => format!("has {what} here{target}"),
    })
}

/// The elements that the launch has made not finite. With `nans_only`, infinities are taken for sentinels.
fn new_elements(evidence: &Evidence, memory: usize, nans_only: bool) -> Result<Vec<usize>> {
    let shape = &evidence.launch.memory[memory].shape;
    let Some(scalar) = shape.scalar.filter(|scalar| scalar.float) else { return Ok(Vec::new()) };
    let floats = evidence.written.buffer(memory);
    if !floats.map_or(Ok(false), |floats| may_have_non_finite(evidence.queue, floats, shape))? {
        return Ok(Vec::new());
    }
    let after = evidence.written.read(evidence.queue, memory)?;
    // The top byte alone rules out nearly every sample.
    let is_suspect = |sample: &[u8]| {
        sample[scalar.bytes - 1] & 0x7c == 0x7c && {
            let value = scalar.decode(sample);
            value.is_nan() || (value.is_infinite() && !nans_only)
        }
    };
    let before = evidence.before(memory)?;
    let is_new = |at: std::ops::Range<usize>| is_suspect(&after[at.clone()]) && after[at.clone()] != before[at];
    Ok((0..shape.count()).filter(|&element| shape.samples(element).any(is_new)).collect())
}

/// Whether the bytes of some memory are floats for certain. The format of a captured buffer is only a guess.
fn is_known_to_be_floats(launch: &Launch, memory: usize) -> bool {
    let is_declared = |at: usize| launch.parameters[at].numeric().is_some_and(|numeric| numeric.float);
    !launch.needs_guards || launch.memory[memory].image.is_some() || launch.arguments_of(memory).any(is_declared)
}

fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let launch = evidence.launch;
    let stores_to = |marked: &Marked, memory: usize| {
        let regions = marked.record.filter(|_| marked.has_kind(IN_OTHER)).map_or(0, |record| record.flags);
        launch.arguments_of(memory).any(|at| regions >> (at % 30) & 1 != 0)
    };
    // Whether each record's value is still in some memory.
    let mut is_confirmed: Vec<bool> = found.iter().map(|marked| !marked.has_kind(IN_OTHER)).collect();
    let mut unexplained = Vec::new();
    for memory in (0..launch.memory.len()).filter(|&memory| launch.may_write(memory)) {
        // In a struct, or behind a pointer that is cast, the host cannot tell which bytes are floats.
        let is_opaque = launch.memory[memory].shape.scalar.is_none_or(|scalar| !scalar.float);
        if evidence.is_output(memory) {
            // A program's buffer is the output only for being shown, and may hold sentinels like any other.
            let is_buffer_of_program = launch.needs_guards && launch.memory[memory].image.is_none();
            let all = new_elements(evidence, memory, false)?;
            let mut pixels = if is_buffer_of_program && !all.is_empty() {
                new_elements(evidence, memory, true)?
            } else {
                all.clone()
            };
            for marked in found.iter_mut().filter(|marked| marked.has_kind(IN_OUTPUT)) {
                let is_made = marked.record.is_some_and(|record| record.flags & FROM_FINITE != 0);
                if !(is_buffer_of_program && is_made && is_opaque) {
                    let confirmed = if is_made { &all } else { &pixels };
                    marked.pixels.retain(|pixel| confirmed.binary_search(pixel).is_ok());
                }
            }
            for marked in found.iter().filter(|marked| marked.is(&NOT_FINITE)) {
                pixels.retain(|pixel| marked.pixels.binary_search(pixel).is_err());
            }
            unexplained.push((memory, pixels));
            continue;
        }
        let is_explained = found.iter().any(|marked| stores_to(marked, memory));
        let elements = new_elements(evidence, memory, !is_explained)?;
        for (marked, is_confirmed) in found.iter().zip(&mut is_confirmed) {
            *is_confirmed |= stores_to(marked, memory) && (is_opaque || !elements.is_empty());
        }
        // The hooks report a write to an image at once.
        let is_reported = launch.memory[memory].image.is_some() && evidence.observation.is_some();
        if !is_explained && !is_reported {
            unexplained.push((memory, elements));
        }
    }
    let mut is_confirmed = is_confirmed.into_iter();
    found.retain(|marked| is_confirmed.next() == Some(true) && !(marked.is(&NOT_FINITE) && marked.pixels.is_empty()));
    unexplained.retain(|(memory, elements)| !elements.is_empty() && is_known_to_be_floats(launch, *memory));
    for (memory, elements) in unexplained {
        found.push(evidence.fault_in(&NOT_FINITE, memory, elements));
    }
    excuse_passed_on(evidence, found)
}

/// A captured launch that only passes on what its program gave it is not the cause, so that is a warning.
fn excuse_passed_on(evidence: &Evidence, found: &mut [Marked]) -> Result<()> {
    let launch = evidence.launch;
    let is_passed_on =
        |marked: &Marked| marked.is(&NOT_FINITE) && marked.record.is_some_and(|record| record.flags & FROM_FINITE == 0);
    if !launch.needs_guards || !found.iter().any(is_passed_on) {
        return Ok(());
    }
    for (index, memory) in launch.memory.iter().enumerate() {
        let is_read = |at: usize| match launch.parameters[at].kind {
            ParameterKind::Image(access) => access != Access::Write,
            kind => {
                !kind.may_write() || evidence.observation.is_some_and(|seen| seen.usage(launch, index).has(PLAIN_READS))
            }
        };
        let Some(scalar) = memory.shape.scalar.filter(|scalar| scalar.float && launch.arguments_of(index).any(is_read))
        else {
            continue;
        };
        if evidence.before(index)?.chunks_exact(scalar.bytes).any(|sample| !scalar.decode(sample).is_finite()) {
            for diagnostic in
                found.iter_mut().filter(|marked| is_passed_on(marked)).map(|marked| &mut marked.diagnostic)
            {
                let example = diagnostic.details.pop().unwrap_or_default();
                diagnostic.message =
                    format!("{example}, but `{}` holds NaNs or infinities before the launch", memory.name);
                diagnostic.severity = Severity::Warning;
            }
        }
    }
    Ok(())
}
