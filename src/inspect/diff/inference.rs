//! Explains results that differ although their traces do not: one comes from a device that is not here, or the hooks
//! have changed what the compiler does. The launch is varied on a device that is here, and the rest is inferred.

use super::alignment::{Alignment, Matching};
use super::locate::{End, Locator};
use super::side::{Mismatch, scalar_of, spacings};
use super::values::{CONVERTED, FILTERED, FLUSHED, rounding_cause};
use super::{Cause, Explanation, LineValues};
use crate::check::flow::{Flow, Role, Scalar};
use crate::check::trace::{Anchor, Write};
use crate::debugger::comparison::Variation;
use crate::error::{Error, Result};
use crate::inspect::Difference;

/// Rounding explains differences of up to so many times the launch's own error against doubles.
const ERROR_MARGIN: f64 = 8.0;

/// True for a product that is zero although none of its factors is.
fn underflows(flow: &Flow, datum: usize) -> bool {
    let is_zero = |datum: usize| flow.data[datum].scalars.iter().any(|it| it.numeric.float && it.value == 0.0);
    flow.computation(datum).is_some_and(|it| it.has_product && !it.has_sum && !it.is_discontinuous)
        && matches!(flow.data[datum].role, Role::Variable(_))
        && is_zero(datum)
        && !flow.inputs(datum).into_iter().any(is_zero)
}

/// The data of a slice at which drivers may differ, the likeliest cause first, each with its cause and reason.
fn suspects(flow: &Flow, slice: &[usize], results: [Scalar; 2]) -> Vec<(usize, Cause, String)> {
    let of_datum = |&datum: &usize| match flow.data[datum].role {
        _ if flow.data[datum].scalars.iter().any(Scalar::is_denormal) || underflows(flow, datum) => {
            Some((datum, Cause::Denormals, FLUSHED.to_owned()))
        }
        Role::Load(load) => load.is_filtered.then(|| (datum, Cause::FilterPrecision, FILTERED.to_owned())),
        _ => rounding_cause(flow, datum).map(|(cause, reason)| (datum, cause, reason)),
    };
    let mut found: Vec<_> = slice.iter().filter_map(of_datum).collect();
    let converts = |datum: &&usize| match flow.data[**datum].role {
        Role::Load(access) | Role::Store(access) => {
            access.is_image && flow.data[**datum].scalars.iter().any(|it| it.numeric.float)
        }
        _ => false,
    };
    let conversion = if results[0].numeric.float { slice.iter().find(converts) } else { slice.iter().rfind(converts) };
    found.extend(conversion.map(|datum| (*datum, Cause::Conversion, CONVERTED.to_owned())));
    let order = [
        Cause::Denormals,
        Cause::FilterPrecision,
        Cause::NativeFunction,
        Cause::Function,
        Cause::Contraction,
        Cause::Division,
    ];
    found.sort_by_key(|(_, cause, _)| order.iter().position(|known| known == cause).unwrap_or(order.len()));
    found
}

/// True if a value lies so near the middle of two levels that the way of rounding alone decides between them.
fn is_tie(flow: &Flow, store: usize, results: [Scalar; 2]) -> bool {
    let (is_image, numeric) =
        (matches!(flow.data[store].role, Role::Store(access) if access.is_image), results[0].numeric);
    let middle = (results[0].value + results[1].value) / 2.0;
    let is_near = |scalar: &Scalar| (scalar.value * numeric.range()[1] as f64 - middle).abs() < 0.1;
    is_image && !numeric.float && flow.data[store].scalars.iter().any(is_near)
}

impl Locator<'_, '_> {
    /// Runs a launch with a variation, and gives that and what it leaves in a memory. `None` if it cannot be built.
    fn varied(&mut self, end: End, memory: usize, variation: Variation) -> Result<Option<(End, Vec<u8>)>> {
        let side = &mut self.sides[end.side];
        match side.worker.vary(end.launch, variation) {
            Ok(summary) => side.run.launches.push(summary),
            Err(Error::Compile(_) | Error::System(_)) => return Ok(None),
            Err(error) => return Err(error),
        }
        let launch = side.run.launches.len() - 1;
        Ok(Some((End { launch, ..end }, side.worker.contents(launch, memory)?)))
    }

    /// True if the two results are no further apart than floats are from doubles on this device.
    fn is_within_rounding(&mut self, mismatch: &Mismatch, end: End, byte: usize) -> Result<bool> {
        let (results, memory, scalar) =
            (mismatch.scalars(byte), mismatch.memories[end.side], scalar_of(&mismatch.shape));
        let worst = mismatch.scalars(mismatch.candidates()[0]);
        if spacings(worst) <= if scalar.float { 16.0 } else { 1.0 } {
            return Ok(true);
        }
        if !self.sides[end.side].worker.device().fp64 {
            return Ok(false);
        }
        let Some((_, exact)) = self.varied(end, memory, Variation::Double)? else { return Ok(false) };
        let here = self.sides[end.side].worker.contents(end.launch, memory)?;
        let error = Difference::of_memory(&here, &exact, scalar, 1, 0.0).largest;
        // Rounding may tip a few samples far, which must not excuse many.
        let far = (mismatch.difference.largest / (8.0 * ERROR_MARGIN)).max(results[0].spacing_at(results[0].value));
        let [ours, theirs] = [[&here, &exact], mismatch.contents.each_ref()]
            .map(|[one, other]| Difference::of_memory(one, other, scalar, 1, far).samples as f64);
        Ok(mismatch.difference.largest <= ERROR_MARGIN * error && theirs <= ERROR_MARGIN * (ours + 1.0))
    }

    /// An edited statement that only updates memory, as an atomic function does, leaves no value in a trace.
    fn edited_write(&mut self, ends: [End; 2], writers: [&Write; 2]) -> Result<Option<Explanation>> {
        let mut trace = |side: usize| {
            let Write { global_id, number, .. } = *writers[side];
            self.sides[side].worker.execution(ends[side].launch, global_id, Some(Anchor::Write(number)))
        };
        let executions = [trace(0)?, trace(1)?];
        let flows = executions.each_ref().map(Flow::new);
        let alignment = Alignment::new(flows.each_ref(), Matching::ByText);
        let is_silent =
            |datum: &usize| matches!(flows[0].data[*datum].role, Role::Store(store) if store.bytes.is_empty());
        let edited = (0..flows[0].data.len()).filter(is_silent).find(|datum| alignment.is_edited(0, &flows[0], *datum));
        Ok(edited.map(|datum| Explanation {
            location: flows[0].location(datum).clone(),
            cause: Some(Cause::Edit),
            reason: "The statement is not the same in both.".to_owned(),
            ..self.at_write(ends[0], writers[0])
        }))
    }

    /// At least one of the `writers` of the sample at `byte` is present.
    pub fn infer(&mut self, mismatch: &Mismatch, byte: usize, writers: [Option<Write>; 2]) -> Result<Explanation> {
        let ends = [0, 1].map(|side| End { side, launch: mismatch.launches[side] });
        let [Some(ours), Some(theirs)] = &writers else {
            let (side, write) =
                [0, 1].into_iter().find_map(|side| Some((side, writers[side].as_ref()?))).expect("one is present");
            let reason = format!("Only {} run writes it, with this line.", ["this", "the other"][side]);
            return Ok(Explanation { reason, ..self.at_write(ends[side], write) });
        };
        if let Some(found) = self.edited_write(ends, [ours, theirs])? {
            return Ok(found);
        }
        let (results, stored) = (mismatch.scalars(byte), self.at_write(ends[0], ours));
        let name = self.summary(ends[0]).memory[mismatch.memories[0]].name.clone();
        let values = LineValues {
            location: ours.location.clone(),
            variable: name,
            part: String::new(),
            values: results.map(Scalar::to_value),
        };
        let execution = self.sides[0].worker.execution(ends[0].launch, ours.global_id, stored.visit.anchor)?;
        let flow = Flow::new(&execution);
        let store = execution.landing.and_then(|landing| flow.find(landing.order));
        let slice = store.map(|store| flow.slice(store)).unwrap_or_default();
        let mut suspects = suspects(&flow, &slice, results);
        let at_suspect = |(datum, cause, reason): (usize, Cause, String), is_rounding| Explanation {
            visit: crate::debugger::Visit {
                anchor: Some(Anchor::Event(flow.data[datum].order)),
                ..stored.visit.clone()
            },
            location: flow.location(datum).clone(),
            values: Some(values.clone()).filter(|values| values.location == *flow.location(datum)),
            cause: Some(cause),
            is_rounding,
            reason,
            lines: vec![values.clone()],
            ..stored.clone()
        };

        let here = ends[usize::from(!self.sides[1].is_stand_in())];
        let has_floats = slice.iter().any(|datum| flow.computation(*datum).is_some_and(|it| it.has_floats));
        let is_rounding = has_floats && self.is_within_rounding(mismatch, here, byte)?;
        // A flushed value is wrong by more than rounding.
        let mut may_be_flushed = !is_rounding;
        for (variation, cause) in
            [(Variation::FlushedDenormals, Cause::Denormals), (Variation::NoContraction, Cause::Contraction)]
        {
            let Some(suspect) = suspects.iter().find(|(_, suspected, _)| *suspected == cause) else { continue };
            let Some((varied, contents)) = self.varied(here, mismatch.memories[here.side], variation)? else {
                continue;
            };
            let left =
                Difference::of_memory(&contents, &mismatch.contents[1 - here.side], scalar_of(&mismatch.shape), 1, 0.0);
            if 10 * left.samples > mismatch.difference.samples {
                // Flushing can then be the cause only if the device here does it in any case.
                may_be_flushed &= cause != Cause::Denormals || contents == mismatch.contents[here.side];
                continue;
            }
            let both = if here.side == 0 { [here, varied] } else { [varied, here] };
            let traced = self.compare(both, [ours.global_id; 2], 0)?.map(|found| found.explanation);
            let found = traced.unwrap_or_else(|| at_suspect(suspect.clone(), false));
            let way = if cause == Cause::Denormals { "denormals flushed" } else { "contraction off" };
            let reason = format!(
                "{} With {way}, {} gives the other's results.",
                suspect.2,
                self.sides[here.side].worker.device().name
            );
            return Ok(Explanation { is_rounding: cause == Cause::Contraction, cause: Some(cause), reason, ..found });
        }

        suspects.retain(|(_, cause, _)| may_be_flushed || *cause != Cause::Denormals);
        // Contraction off has not given the other's results, so a `mad` is likelier than a plain product and sum.
        let calls_fusing = |datum: usize| flow.computation(datum).is_some_and(|it| it.calls_fusing);
        if suspects.iter().any(|(datum, ..)| calls_fusing(*datum)) {
            suspects.retain(|(datum, cause, _)| *cause != Cause::Contraction || calls_fusing(*datum));
        }
        let absent = self.sides.iter().find(|side| side.is_stand_in()).map(|side| side.device());
        let limit =
            absent.map_or("The traced builds agree".to_owned(), |device| format!("{device} is not here to be traced"));
        let is_unbounded =
            |cause: &Cause| matches!(cause, Cause::Denormals | Cause::FilterPrecision | Cause::NativeFunction);
        let tie = store.filter(|store| is_rounding && is_tie(&flow, *store, results));
        let likeliest = tie.map(|store| (store, Cause::Conversion, CONVERTED.to_owned()));
        let likeliest = likeliest.filter(|_| !suspects.first().is_some_and(|(_, cause, _)| is_unbounded(cause)));
        Ok(match likeliest.or(suspects.into_iter().find(|(_, cause, _)| is_rounding || is_unbounded(cause))) {
            Some((datum, cause, reason)) => {
                at_suspect((datum, cause, format!("{reason} {limit}, so this is the likeliest line.")), is_rounding)
            }
            None if ours.follows_others => {
                let reason = "Several work-items write it, and their order differs from run to run.".to_owned();
                Explanation { values: Some(values), is_rounding, reason, ..stored }
            }
            None => {
                let reason = format!("{limit}, so this is only the line that stores the sample.");
                Explanation { lines: vec![values.clone()], values: Some(values), is_rounding, reason, ..stored }
            }
        })
    }
}
