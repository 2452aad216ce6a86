//! Decides whether rounding explains one pair of values, and names the cause.

use super::{Explained, FUNCTION_ERROR, Judge, LaunchFacts};
use crate::check::SiteKind;
use crate::check::flow::{Flow, Role, Scalar};
use crate::check::instrument::Computation;
use crate::check::trace::{Access, Address};
use crate::inspect::diff::Cause;
use crate::inspect::diff::side::{distance, spacings};

/// How far a statement may magnify the differences of its inputs, beyond what their sizes suggest.
const MOST_GAIN: f64 = 1024.0;

/// What one difference means.
pub(super) enum Meaning {
    /// It follows from one that has been explained.
    Follows,
    Rounding(Option<Cause>, String),
    /// One that has been explained decides something, after which the two cannot be compared.
    Decides,
    Parts(Option<Cause>, String),
}

/// The likeliest source of differences between drivers in a datum's statement, and its sentence.
pub fn rounding_cause(flow: &Flow, datum: usize) -> Option<(Cause, String)> {
    let computation = flow.computation(datum)?;
    let is_product = |input: usize| {
        matches!(flow.data[input].role, Role::Variable(_) | Role::Returned)
            && flow.computation(input).is_some_and(|it| it.has_product && !it.has_sum)
    };
    let may_contract =
        computation.may_contract || (computation.has_sum && flow.inputs(datum).into_iter().any(is_product));
    let function = computation.inexact.iter().find(|name| *name != "/").or(computation.inexact.first());
    Some(match (computation.native_function(), function) {
        (Some(name), _) => (Cause::NativeFunction, format!("`{name}` is only as precise as each driver chooses.")),
        (_, Some(name)) if name != "/" => (Cause::Function, format!("Each driver rounds `{name}` in its own way.")),
        _ if may_contract => {
            let or_division = if function.is_some() { " Or else its division is rounded differently." } else { "" };
            let reason = "A product is fused with its sum in one run, and rounded first in the other.";
            (Cause::Contraction, format!("{reason}{or_division}"))
        }
        (_, Some(_)) => (Cause::Division, "A division need not be correctly rounded.".to_owned()),
        (_, None) => return None,
    })
}

pub const FLUSHED: &str = "One run flushes denormal numbers to zero.";
pub const FILTERED: &str =
    "A linear sampler weighs its texels with a precision that the driver chooses, 8 bits on most GPUs.";
pub const CONVERTED: &str = "Drivers round differently between floats and integers.";

impl Judge<'_> {
    /// The inputs of a datum that differ, each with its distance.
    fn differing_inputs(&self, datum: usize, explained: &Explained) -> Vec<(usize, f64)> {
        self.flows[0]
            .inputs(datum)
            .into_iter()
            .filter_map(|input| Some((input, *explained.distances.get(&input)?)))
            .collect()
    }

    /// For a branch or an address.
    pub(super) fn of_choice(&self, pair: [usize; 2], explained: &Explained, words: String) -> Meaning {
        let may_round = |it: &Computation| it.is_discontinuous && rounding_cause(self.flows[0], pair[0]).is_some();
        let rounds = !self.facts.is_same_compiler && self.flows[0].computation(pair[0]).is_some_and(may_round);
        if self.is_edited(pair) {
            Meaning::Parts(Some(Cause::Edit), format!("{words} The statement is not the same in both."))
        } else if rounds || !self.differing_inputs(pair[0], explained).is_empty() {
            Meaning::Decides
        } else {
            Meaning::Parts(None, words)
        }
    }

    pub(super) fn of_load(
        &self,
        pair: [usize; 2],
        [one, other]: [&Access; 2],
        scalars: [Scalar; 2],
        explained: &Explained,
    ) -> Meaning {
        let LaunchFacts { is_same_compiler, explained_inputs, .. } = self.facts;
        let is_close = scalars[0].numeric.float && spacings(scalars) <= FUNCTION_ERROR;
        let is_filtered = one.is_filtered && other.is_filtered;
        let follows = match one.address {
            _ if is_filtered && !self.differing_inputs(pair[0], explained).is_empty() => true,
            _ if one.writer.is_some() || (one.address.is_none() && !one.is_image) => {
                is_close && !explained.distances.is_empty()
            }
            Some(Address::Memory { index, .. }) => explained_inputs.get(index) == Some(&true),
            _ => false,
        };
        if follows {
            return Meaning::Follows;
        }
        let (cause, reason) = if is_filtered && !is_same_compiler {
            (Cause::FilterPrecision, FILTERED.to_owned())
        } else if one.is_image && is_close && !is_same_compiler {
            (Cause::Conversion, CONVERTED.to_owned())
        } else if one.is_filtered != other.is_filtered {
            (Cause::Edit, "Only one run reads it through a linear sampler.".to_owned())
        } else if one.writer.is_some() || other.writer.is_some() {
            return Meaning::Parts(None, "Other work-items of the launch have left different values there.".to_owned());
        } else {
            let or_sampler = if one.is_image { ", or their samplers differ" } else { "" };
            (Cause::Input, format!("The two launches are given different contents there{or_sampler}."))
        };
        if is_close { Meaning::Rounding(Some(cause), reason) } else { Meaning::Parts(Some(cause), reason) }
    }

    pub(super) fn of_value(&self, pair: [usize; 2], scalars: [Scalar; 2], explained: &Explained) -> Meaning {
        let (flow, datum, gap) = (self.flows[0], pair[0], distance(scalars));
        let Some((step, computation)) = flow.data[datum].step.zip(flow.computation(datum)) else {
            // The stretch before this one has been judged.
            let is_argument = flow.execution.earlier.is_empty();
            let reason = "The two launches are given different arguments.".to_owned();
            return if is_argument { Meaning::Parts(Some(Cause::Argument), reason) } else { Meaning::Follows };
        };
        let SiteKind::Statement { operations, .. } = flow.execution.sites.all[flow.execution.steps[step].site].kind
        else {
            return Meaning::Follows;
        };
        let (inputs, carried) = (flow.inputs(datum), self.differing_inputs(datum, explained));
        let of_inputs =
            || inputs.iter().flat_map(|input| &flow.data[*input].scalars).filter(|scalar| scalar.numeric.float);
        let finite = |size: &f64| size.is_finite();
        let size = scalars.iter().map(|scalar| scalar.value.abs()).filter(finite).fold(0.0, f64::max);
        let largest_input = of_inputs().map(|scalar| scalar.value.abs()).filter(finite).fold(0.0, f64::max);
        let units = 4.0 * operations as f64 + FUNCTION_ERROR * computation.inexact.len() as f64;
        let is_float = scalars[0].numeric.float;
        let theirs = self.flows[1].computation(pair[1]);

        if self.is_edited(pair) {
            let inherited: f64 = carried.iter().map(|(_, distance)| FUNCTION_ERROR * distance).sum();
            let is_small = is_float && gap <= units * scalars[0].spacing_at(size.max(largest_input)) + inherited;
            let native = [Some(computation), theirs].map(|it| it.and_then(Computation::native_function));
            let (cause, reason) = match native[0].xor(native[1]) {
                Some(name) => {
                    (Cause::NativeFunction, format!("Only one run uses `{name}`, whose precision the driver chooses."))
                }
                None if is_small => {
                    (Cause::Edit, "The statement is written in another way, which rounds differently.".to_owned())
                }
                None => (Cause::Edit, "The statement is not the same in both.".to_owned()),
            };
            return if is_small { Meaning::Rounding(Some(cause), reason) } else { Meaning::Parts(Some(cause), reason) };
        }
        if inputs.iter().any(|input| explained.moved.contains(input)) && carried.is_empty() {
            return Meaning::Parts(None, "The two read different elements here.".to_owned());
        }
        // The terms of a sum can be far larger than it, and so can their rounding errors.
        let product = if computation.may_contract { largest_input * largest_input } else { 0.0 };
        let allowed = units * scalars[0].spacing_at(size.max(largest_input).max(product));
        if !carried.is_empty() {
            let gain = |input: usize| {
                let least =
                    flow.data[input].scalars.iter().map(|scalar| scalar.value.abs()).fold(f64::INFINITY, f64::min);
                MOST_GAIN * (size / least).max(size).max(largest_input).max(1.0)
            };
            let inherited: f64 = carried.iter().map(|&(input, distance)| distance * gain(input)).sum();
            if is_float && gap <= allowed + inherited {
                return Meaning::Follows;
            } else if !is_float || computation.is_discontinuous || self.facts.is_same_compiler {
                return Meaning::Decides;
            }
        }
        let is_flushed = scalars.iter().any(|scalar| scalar.value == 0.0) && scalars.iter().any(Scalar::is_denormal);
        let is_small = if is_float {
            gap <= allowed
        } else {
            gap <= 1.0 && computation.has_floats && !self.facts.is_same_compiler
        };
        let found = match rounding_cause(flow, datum) {
            _ if is_flushed || (!is_small && of_inputs().any(Scalar::is_denormal)) => {
                Some((Cause::Denormals, FLUSHED.to_owned()))
            }
            Some(native @ (Cause::NativeFunction, _)) => Some(native),
            _ if self.facts.is_fast_math && computation.has_floats => {
                Some((Cause::FastMath, "Only one run is built with an option that relaxes arithmetic.".to_owned()))
            }
            None if is_small && !is_float => Some((Cause::Conversion, CONVERTED.to_owned())),
            found => found.filter(|_| is_small),
        };
        let (cause, reason) = found.unzip();
        let unknown = if self.facts.is_same_compiler {
            "The statement and its variables are the same, so an id, a constant or a table that it uses differs."
        } else {
            "The statement and its variables are the same, so an id or a constant differs, or a driver is wrong."
        };
        match (is_small && cause != Some(Cause::Denormals), reason) {
            (true, reason) => Meaning::Rounding(cause, reason.unwrap_or("The two round differently.".to_owned())),
            (false, reason) => Meaning::Parts(cause, reason.unwrap_or(unknown.to_owned())),
        }
    }
}
