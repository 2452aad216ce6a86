//! Finds the work-item and the line for a launch whose results differ.

use super::alignment::{Alignment, Matching};
use super::side::{Mismatch, Side, distance, spacings};
use super::values::{Judge, Judgement, LaunchFacts};
use super::{Cause, Explanation, Parting};
use crate::check::flow::{Flow, Scalar};
use crate::check::trace::{Anchor, Write};
use crate::check::{Stretch, global_id};
use crate::debugger::comparison::LaunchSummary;
use crate::debugger::{Provenance, Sample, Visit};
use crate::error::{Diagnostic, Error, Result};

/// Values are followed through so many other work-items, as through the steps of a reduction.
const DEEPEST_CHAIN: usize = 24;
/// The work-items that are compared for one launch.
const MOST_COMPARISONS: usize = 96;
/// Of the macros that only one side has, so many are named.
const MOST_MACROS: usize = 3;
const RELAXING_OPTIONS: [&str; 3] = ["-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations", "-cl-finite-math-only"];
/// These faults make a result depend on the schedule, or on what memory happens to hold.
const UNREPEATABLE: [&str; 9] = [
    "race",
    "written-twice",
    "uninitialised",
    "read-outside",
    "outside-array",
    "barrier-divergence",
    "async-copy",
    "bad-sampler",
    "wrong-image-type",
];

/// A launch of one of the sides.
#[derive(Clone, Copy)]
pub struct End {
    pub side: usize,
    pub launch: usize,
}

pub struct Locator<'a, 'w> {
    pub sides: &'a mut [Side<'w>; 2],
    /// An earlier launch differs, and has been accounted for.
    pub follows_difference: bool,
    comparisons: usize,
}

impl<'a, 'w> Locator<'a, 'w> {
    pub fn new(sides: &'a mut [Side<'w>; 2], follows_difference: bool) -> Self {
        Self { sides, follows_difference, comparisons: 0 }
    }

    pub fn summary(&self, end: End) -> &LaunchSummary {
        &self.sides[end.side].run.launches[end.launch]
    }

    pub fn visit(&self, end: End, global_id: [usize; 3], anchor: Option<Anchor>) -> Visit {
        Visit { run: self.summary(end).run, global_id, anchor, written: None }
    }

    fn facts(&self, ends: [End; 2]) -> LaunchFacts {
        let [one, other] = ends.map(|end| self.summary(end));
        let [our_device, their_device] = ends.map(|end| self.sides[end.side].worker.device().index);
        let is_relaxed =
            |launch: &LaunchSummary| launch.options.iter().any(|option| RELAXING_OPTIONS.contains(&&option[..]));
        let recorded = self.sides[ends[0].side].recorded.as_ref().map(|located| located.launch());
        let is_fed = |name: &str| {
            recorded.and_then(|launch| launch.resource(name)).is_some_and(|resource| !resource.fed_by.is_empty())
        };
        LaunchFacts {
            is_same_compiler: our_device == their_device && one.options == other.options,
            is_fast_math: is_relaxed(one) != is_relaxed(other),
            explained_inputs: one
                .memory
                .iter()
                .map(|memory| self.follows_difference && (memory.is_from_launch || is_fed(&memory.name)))
                .collect(),
        }
    }

    /// Compares one work-item of each launch, a stretch of steps at a time.
    pub fn compare(&mut self, ends: [End; 2], ids: [[usize; 3]; 2], depth: usize) -> Result<Option<Judgement>> {
        self.comparisons += 1;
        if depth > DEEPEST_CHAIN || self.comparisons > MOST_COMPARISONS {
            return Ok(None);
        }
        let (facts, mut anchor, mut rounding) = (self.facts(ends), None, None::<Judgement>);
        loop {
            let mut trace = |at: usize| self.sides[ends[at].side].worker.execution(ends[at].launch, ids[at], anchor);
            let executions = [trace(0)?, trace(1)?];
            if executions.iter().any(|execution| execution.steps.is_empty()) {
                return Ok(rounding);
            }
            let flows = executions.each_ref().map(Flow::new);
            let alignment = Alignment::new(flows.each_ref(), Matching::ByText);
            let judge = Judge {
                flows: flows.each_ref(),
                alignment: &alignment,
                facts: &facts,
                visit: self.visit(ends[0], ids[0], None),
            };
            let mut follow = |writes: [&Write; 2]| {
                // A work-item's own earlier store has been judged already.
                let others = Some(writes.map(|write| write.global_id)).filter(|others| *others != ids);
                Ok(others
                    .map(|others| self.compare_either(ends, others, depth + 1))
                    .transpose()?
                    .flatten()
                    .map(|it| it.explanation))
            };
            match (judge.judge(&mut follow)?, &mut rounding) {
                (Some(found), _) if !found.explanation.is_rounding => return Ok(Some(found)),
                (Some(found), Some(earlier)) => earlier.store_gap = earlier.store_gap.max(found.store_gap),
                (found, None) => rounding = found,
                (None, Some(_)) => {}
            }
            // Later stretches begin at the same statement only if both have come this far in as many steps.
            let [ours, theirs] =
                executions.each_ref().map(|execution| execution.steps.last().map(|step| (step.number, step.site)));
            let Some((last, _)) = ours.filter(|_| ours == theirs && alignment.fork.is_none()) else {
                return Ok(rounding);
            };
            let shorter = executions[0].total_steps.min(executions[1].total_steps);
            let is_cut = executions.iter().all(|execution| execution.is_cut);
            let next =
                Some(last + Stretch::long(None).before).map(|next| if is_cut { next } else { next.min(shorter - 1) });
            let has_advanced = anchor.is_none() || executions[0].landing.is_some();
            match next.filter(|next| *next > last && has_advanced) {
                Some(next) => anchor = Some(Anchor::Step(next)),
                None => return Ok(rounding),
            }
        }
    }

    /// Where different work-items write a sample, each is first compared with itself in the other run.
    fn compare_either(
        &mut self,
        ends: [End; 2],
        [one, other]: [[usize; 3]; 2],
        depth: usize,
    ) -> Result<Option<Judgement>> {
        let [ours, theirs] = ends.map(|end| self.summary(end).range);
        let is_alike = (0..3).all(|axis| {
            ours.global()[axis].abs_diff(theirs.global()[axis]) < ours.group()[axis].max(theirs.group()[axis])
        });
        let choices = if one != other && is_alike { vec![[one; 2], [other; 2]] } else { vec![[one, other]] };
        let mut rounding = None;
        for ids in choices {
            match self.compare(ends, ids, depth)? {
                Some(found) if !found.explanation.is_rounding => return Ok(Some(found)),
                found => rounding = rounding.or(found),
            }
        }
        Ok(rounding)
    }

    pub fn writer(&mut self, end: End, memory: usize, byte: usize) -> Result<Option<Write>> {
        Ok(match self.sides[end.side].worker.provenance(Sample::After { launch: end.launch, memory, byte })? {
            Provenance::Written(writer) if writer.launch == end.launch => Some(writer.write),
            _ => None,
        })
    }

    /// Compares the first work-item that writes to other addresses than in the other run, as into another bin.
    fn compare_by_addresses(&mut self, ends: [End; 2]) -> Result<Option<Judgement>> {
        let range = self.summary(ends[0]).range;
        if range.global() != self.summary(ends[1]).range.global() {
            return Ok(None);
        }
        let [ours, theirs] =
            [self.sides[0].worker.digests(ends[0].launch)?, self.sides[1].worker.digests(ends[1].launch)?];
        let Some(item) = ours.iter().zip(theirs).position(|(one, other)| *one != other) else { return Ok(None) };
        self.compare(ends, [global_id(range, item as i32 + 1); 2], 0)
    }

    fn fault(&self, ends: [End; 2]) -> Option<(End, Diagnostic)> {
        ends.into_iter().find_map(|end| {
            let is_it = |fault: &&Diagnostic| {
                fault.affected.pass == self.summary(end).run.pass && UNREPEATABLE.contains(&&fault.code[..])
            };
            Some((
                end,
                self.sides[end.side].run.faults.iter().filter(is_it).find(|fault| fault.location.is_some())?.clone(),
            ))
        })
    }

    /// A fault accounts for any difference but one that the user has made, or one that a known rounding explains.
    fn blame_fault(&self, ends: [End; 2], found: Explanation) -> Explanation {
        let is_explained = match found.cause {
            Some(Cause::Edit | Cause::Argument) => true,
            Some(_) => found.is_rounding,
            None => false,
        };
        let Some((end, fault)) = self.fault(ends) else { return found };
        let whose = if end.side == 0 { "The launch" } else { "The other launch" };
        let reason = format!("{whose} has a fault, {}: {}.", fault.message, fault.example().unwrap_or_default());
        match fault.location {
            Some(location) if !is_explained => Explanation {
                values: found.values.filter(|values| values.location.line == location.line),
                location,
                other_location: fault.other_location,
                cause: Some(Cause::Fault(fault.code)),
                is_rounding: false,
                is_inferred: false,
                reason,
                ..found
            },
            _ => Explanation { reason: format!("{} {reason}", found.reason), ..found },
        }
    }

    /// A statement that reads the same in both files can differ by a macro.
    fn name_macros(&self, ends: [End; 2], found: Explanation) -> Explanation {
        let macros = ends.map(|end| &self.summary(end).macros);
        let [ours, theirs] = [0, 1].map(|side| {
            let own = macros[side].iter().filter(|line| !macros[1 - side].contains(line));
            own.take(MOST_MACROS).map(|line| format!("`{}`", line.trim())).collect::<Vec<_>>().join(", ")
        });
        if found.cause != Some(Cause::Edit) || ours == theirs {
            return found;
        }
        let [ours, theirs] = [&ours, &theirs].map(|own| if own.is_empty() { "none" } else { own });
        Explanation { reason: format!("{} The macros differ: {ours} against {theirs}.", found.reason), ..found }
    }

    /// The sample that is explained, and how.
    fn explain(&mut self, mismatch: &Mismatch) -> Result<(usize, Explanation)> {
        let ends = [0, 1].map(|side| End { side, launch: mismatch.launches[side] });
        let (candidates, mut rounding, mut first_writers) = (mismatch.candidates(), None, None);
        for &byte in &candidates {
            let writers =
                [self.writer(ends[0], mismatch.memories[0], byte)?, self.writer(ends[1], mismatch.memories[1], byte)?];
            let [one, other] = writers.each_ref().map(|write| write.as_ref().map(|write| write.global_id));
            let Some(ids) = one.or(other).zip(other.or(one)) else { continue };
            first_writers.get_or_insert((byte, writers));
            let is_image = self.summary(ends[0]).memory[mismatch.memories[0]].is_image;
            match self.compare_either(ends, ids.into(), 0)? {
                Some(found) if !found.explanation.is_rounding => return Ok((byte, found.explanation)),
                // The worst sample comes first, and rounding must account for that.
                Some(found) if byte == candidates[0] && accounts_for(&found, mismatch.scalars(byte), is_image) => {
                    rounding = Some((byte, found.explanation));
                }
                _ => {}
            }
        }
        if let Some(found) = rounding {
            return Ok(found);
        }
        if let Some(found) = self.compare_by_addresses(ends)? {
            return Ok((candidates[0], found.explanation));
        }
        let (byte, writers) =
            first_writers.ok_or_else(|| Error::system("neither launch writes it, so it differed before"))?;
        Ok((byte, self.infer(mismatch, byte, writers)?))
    }

    pub fn parting(&mut self, mismatch: &Mismatch) -> Result<Parting> {
        let ends = [0, 1].map(|side| End { side, launch: mismatch.launches[side] });
        let (byte, explanation) = match self.explain(mismatch) {
            Ok((byte, found)) => (byte, Ok(self.blame_fault(ends, self.name_macros(ends, found)))),
            Err(error @ (Error::Kernel(_) | Error::OpenCl(_) | Error::Internal(_))) => return Err(error),
            Err(error) => (mismatch.candidates()[0], Err(error.to_string())),
        };
        Ok(parting_at(self.summary(ends[0]), mismatch, byte, explanation))
    }

    /// For results that no pair of launches accounts for, since the two stages make different launches.
    pub fn explain_writers(&mut self, pixel: [i32; 2]) -> Result<(usize, Explanation)> {
        let mut writer = |side: usize| match self.sides[side].worker.provenance(Sample::Output(pixel))? {
            Provenance::Written(writer) => Ok(writer),
            _ => Err(Error::system("one of the two does not write that pixel")),
        };
        let writers = [writer(0)?, writer(1)?];
        let ends = [0, 1].map(|side| End { side, launch: writers[side].launch });
        let [one, other] = writers.map(|writer| writer.write);
        let found = self.compare_either(ends, [one.global_id, other.global_id], 0)?.map(|found| found.explanation);
        let stores = || Explanation {
            other_location: Some(other.location.clone()),
            reason:
                "The two kernels have too little in common to be compared line by line. These lines store the pixel."
                    .to_owned(),
            ..self.at_write(ends[0], &one)
        };
        Ok((ends[0].launch, self.blame_fault(ends, found.filter(|found| !found.is_rounding).unwrap_or_else(stores))))
    }

    /// An explanation that says no more than where a write is.
    pub fn at_write(&self, end: End, write: &Write) -> Explanation {
        Explanation {
            visit: self.visit(end, write.global_id, Some(Anchor::Write(write.number))),
            location: write.location.clone(),
            other_location: None,
            values: None,
            cause: None,
            is_rounding: false,
            is_inferred: true,
            reason: String::new(),
            bits: None,
            lines: Vec::new(),
        }
    }
}

/// True if the traces differ by as much as the results do. A plain build can go wrong where the traced one does not.
fn accounts_for(found: &Judgement, results: [Scalar; 2], is_image: bool) -> bool {
    let [least, most] = results[0].numeric.range();
    let levels = if is_image && !results[0].numeric.float { (most - least) as f64 } else { 1.0 };
    spacings(results) <= if results[0].numeric.float { 16.0 } else { 1.0 }
        || 8.0 * found.store_gap * levels >= distance(results)
}

pub fn parting_at(
    launch: &LaunchSummary,
    mismatch: &Mismatch,
    byte: usize,
    explanation: Result<Explanation, String>,
) -> Parting {
    Parting {
        launch: mismatch.launches[0],
        kernel: launch.kernel.clone(),
        resource: launch.memory[mismatch.memories[0]].name.clone(),
        pixel: mismatch.shape.pixel(byte),
        size: mismatch.shape.flat_size(),
        position: match mismatch.shape.position(byte) {
            [x, y, z] if mismatch.shape.extent[2] > 1 => format!("pixel {x}, {y}, {z}"),
            [x, y, _] if mismatch.shape.is_picture => format!("pixel {x}, {y}"),
            [x, ..] => format!("element {x}"),
        },
        results: mismatch.scalars(byte).map(Scalar::to_value),
        samples: mismatch.difference.samples,
        largest: mismatch.difference.largest,
        explanation,
    }
}
