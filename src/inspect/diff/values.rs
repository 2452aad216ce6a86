//! Goes through the paired values of two work-items, and tells the differences that rounding explains from the rest.
//!
//! A difference that is explained is followed: what is computed from it may differ too, and by more.

use std::collections::{HashMap, HashSet};

use super::alignment::{Alignment, Fork};
use super::side::{distance, spacings};
use super::{Cause, Explanation, LineValues};
use crate::check::SiteKind;
use crate::check::flow::{Flow, Role, Scalar};
use crate::check::instrument::Computation;
use crate::check::trace::{Access, Address, Anchor, Write};
use crate::debugger::Visit;
use crate::error::{Location, Result};

/// In units of the last place. The specification allows `pow` this much, and no other function more.
const FUNCTION_ERROR: f64 = 16.0;
/// How far a statement may magnify the differences of its inputs, beyond what their sizes suggest.
const MOST_GAIN: f64 = 1024.0;

/// What is known of the two launches.
pub struct LaunchFacts {
    /// The same device builds both with the same options.
    pub is_same_compiler: bool,
    /// Only one is built with an option that relaxes arithmetic.
    pub is_fast_math: bool,
    /// For each of the first's memories, whether earlier launches account for what it differs by.
    pub explained_inputs: Vec<bool>,
}

pub struct Judgement {
    pub explanation: Explanation,
    /// The most by which the stores of the two differ. Infinite if rounding has sent them different ways.
    pub store_gap: f64,
}

/// Compares the work-items that made two writes.
pub type Follow<'a> = dyn FnMut([&Write; 2]) -> Result<Option<Explanation>> + 'a;

pub struct Judge<'a> {
    pub flows: [&'a Flow<'a>; 2],
    pub alignment: &'a Alignment,
    pub facts: &'a LaunchFacts,
    /// The first work-item.
    pub visit: Visit,
}

/// What one difference means.
enum Meaning {
    /// It follows from one that has been explained.
    Follows,
    Rounding(Option<Cause>, String),
    /// One that has been explained decides something, after which the two cannot be compared.
    Decides,
    Parts(Option<Cause>, String),
}

/// The differences that have been explained so far, by the first's data.
#[derive(Default)]
struct Explained {
    distances: HashMap<usize, f64>,
    /// Loads from another place than the other's.
    moved: HashSet<usize>,
    first: Option<Explanation>,
}

/// The lanes or members of two data that differ most.
pub fn differing(flows: [&Flow; 2], [one, other]: [usize; 2]) -> Option<[Scalar; 2]> {
    let pairs = flows[0].data[one].scalars.iter().zip(&flows[1].data[other].scalars).map(|(one, other)| [*one, *other]);
    pairs
        .filter(|[one, other]| !one.is_same(other))
        .rev()
        .max_by(|one, other| spacings(*one).total_cmp(&spacings(*other)))
}

pub fn line_values(flows: [&Flow; 2], pair: [usize; 2]) -> Option<LineValues> {
    let scalars = differing(flows, pair)?;
    Some(LineValues {
        location: flows[0].location(pair[0]).clone(),
        variable: flows[0].name(pair[0]).to_owned(),
        part: flows[0].part_name(pair[0], &scalars[0]),
        values: scalars.map(Scalar::to_value),
    })
}

/// For each line and variable that differs, its first values from `pair` on, or else its last before.
pub fn all_line_values(flows: [&Flow; 2], alignment: &Alignment, from: usize) -> Vec<LineValues> {
    let (before, after) = alignment.pairs.split_at(alignment.pairs.partition_point(|[one, _]| *one < from));
    let mut seen = HashSet::new();
    let is_new = |pair: &&[usize; 2]| {
        let (Location { file, line, .. }, datum) = (flows[0].location(pair[0]), &flows[0].data[pair[0]]);
        let name = if let Role::Variable(_) = datum.role { flows[0].name(pair[0]) } else { "" };
        !matches!(datum.role, Role::Load(_)) && differing(flows, **pair).is_some() && seen.insert((file, *line, name))
    };
    after.iter().chain(before.iter().rev()).filter(is_new).filter_map(|pair| line_values(flows, *pair)).collect()
}

/// Where in its memory an access is, in terms that two sizes of memory share.
fn position(access: &Access) -> (&str, Option<usize>) {
    let index = access.name.find(['(', '[', ',']).map_or("", |start| &access.name[start..]);
    let byte = access.first_address().map(|(Address::Memory { byte, .. } | Address::Region { byte, .. })| byte);
    (index, byte.filter(|_| index.is_empty()))
}

/// The sentence for a statement's likeliest source of differences between drivers.
pub fn rounding_cause(computation: &Computation) -> Option<(Cause, String)> {
    let function = computation.inexact.iter().find(|name| *name != "/").or(computation.inexact.first());
    Some(match (computation.native_function(), function) {
        (Some(name), _) => (Cause::NativeFunction, format!("`{name}` is only as precise as each driver chooses.")),
        (_, Some(name)) if name != "/" => (Cause::Function, format!("Each driver rounds `{name}` in its own way.")),
        _ if computation.may_contract => (
            Cause::Contraction,
            "A product is fused with its sum in one run, and rounded first in the other.".to_owned(),
        ),
        (_, Some(_)) => (Cause::Division, "A division need not be correctly rounded.".to_owned()),
        (_, None) => return None,
    })
}

pub const FLUSHED: &str = "One run flushes denormal numbers to zero.";
pub const FILTERED: &str =
    "A linear sampler weighs its texels with a precision that the driver chooses, 8 bits on most GPUs.";
pub const CONVERTED: &str = "Drivers round differently between floats and integers.";

impl Judge<'_> {
    /// `None` if the two work-items have the same values.
    pub fn judge(&self, follow: &mut Follow) -> Result<Option<Judgement>> {
        let (mut explained, mut store_gap) = (Explained::default(), 0.0f64);
        for &pair in &self.alignment.pairs {
            let scalars = differing(self.flows, pair);
            let meaning = match ([0, 1].map(|side| self.flows[side].data[pair[side]].role), scalars) {
                ([Role::Load(one), Role::Load(other)], _)
                    if position(one) != position(other) || (one.is_image && self.is_edited(pair)) =>
                {
                    explained.moved.insert(pair[0]);
                    continue;
                }
                ([Role::Store(one), Role::Store(other)], _) if position(one) != position(other) => self.of_choice(
                    pair,
                    &explained,
                    format!("It writes `{}`, and the other run `{}`.", one.name, other.name),
                ),
                (_, None) => continue,
                ([Role::Load(one), Role::Load(other)], Some(scalars)) => {
                    let writers = one.writer.as_ref().zip(other.writer.as_ref());
                    let is_far = spacings(scalars) > FUNCTION_ERROR || !scalars[0].numeric.float;
                    match writers
                        .filter(|_| is_far || explained.first.is_none())
                        .map(|(one, other)| follow([one, other]))
                    {
                        Some(found) if let Some(explanation) = found.clone()? => {
                            if !explanation.is_rounding {
                                return Ok(Some(Judgement { explanation, store_gap }));
                            }
                            explained.first.get_or_insert(explanation);
                            Meaning::Follows
                        }
                        _ => self.of_load(pair, [one, other], scalars, &explained),
                    }
                }
                (_, Some(scalars)) => self.of_value(pair, scalars, &explained),
            };
            match meaning {
                Meaning::Parts(None, _) if let Some(explanation) = self.edited_callee(pair) => {
                    return Ok(Some(Judgement { explanation, store_gap }));
                }
                Meaning::Parts(cause, reason) => {
                    return Ok(Some(Judgement {
                        explanation: self.explanation(pair, cause, false, reason),
                        store_gap,
                    }));
                }
                Meaning::Decides => return Ok(Some(self.decided(pair, explained))),
                Meaning::Rounding(cause, reason) if explained.first.is_none() => {
                    explained.first = Some(self.explanation(pair, cause, true, reason));
                }
                Meaning::Rounding(..) | Meaning::Follows => {}
            }
            let gap = scalars.map_or(0.0, distance);
            explained.distances.insert(pair[0], gap);
            if let Role::Store(_) = self.flows[0].data[pair[0]].role {
                store_gap = store_gap.max(gap);
            }
        }
        let Some(fork @ Fork { deciders, .. }) = &self.alignment.fork else {
            let inherited = || explained.distances.keys().min().map(|datum| self.inherited(*datum));
            return Ok(explained
                .first
                .clone()
                .or_else(inherited)
                .map(|explanation| Judgement { explanation, store_gap }));
        };
        Ok(Some(match self.of_choice(*deciders, &explained, self.ways(fork)) {
            Meaning::Parts(cause, reason) => {
                Judgement { explanation: self.explanation(*deciders, cause, false, reason), store_gap }
            }
            _ => self.decided(*deciders, explained),
        }))
    }

    fn is_edited(&self, pair: [usize; 2]) -> bool {
        [0, 1].into_iter().any(|side| self.alignment.is_edited(side, self.flows[side], pair[side]))
    }

    /// Of a statement that has been edited, the first line that has.
    fn location(&self, side: usize, pair: [usize; 2]) -> Location {
        let [ours, theirs] =
            [side, 1 - side].map(|side| self.flows[side].computation(pair[side]).map_or(&[][..], |it| &it.lines));
        let edited = ours.iter().find(|(_, hash)| theirs.iter().all(|(_, other)| other != hash));
        let flow = self.flows[side];
        edited.map_or(flow.location(pair[side]), |(place, _)| &flow.execution.sites.places[*place]).clone()
    }

    fn explanation(&self, pair: [usize; 2], cause: Option<Cause>, is_rounding: bool, reason: String) -> Explanation {
        let location = self.location(0, pair);
        Explanation {
            visit: Visit { anchor: Some(Anchor::Event(self.flows[0].data[pair[0]].order)), ..self.visit.clone() },
            other_location: Some(self.location(1, pair)).filter(|other| *other != location),
            values: line_values(self.flows, pair).map(|values| LineValues { location: location.clone(), ..values }),
            location,
            cause,
            is_rounding,
            is_inferred: false,
            reason,
            bits: None,
            lines: all_line_values(self.flows, self.alignment, pair[0]),
        }
    }

    /// An edit in a function that a datum's step has called. A struct that it returns is not traced.
    fn edited_callee(&self, pair: [usize; 2]) -> Option<Explanation> {
        let flow = self.flows[0];
        let start = flow.find(flow.execution.steps[flow.data[pair[0]].step?].order)?;
        let edited = (start + 1..pair[0]).rfind(|datum| self.alignment.is_edited(0, flow, *datum))?;
        Some(Explanation {
            location: flow.location(edited).clone(),
            other_location: None,
            ..self.explanation(pair, Some(Cause::Edit), false, "The statement is not the same in both.".to_owned())
        })
    }

    /// For a work-item whose differences all come from what it reads.
    fn inherited(&self, datum: usize) -> Explanation {
        let pair = self.alignment.pairs.iter().find(|[one, _]| *one == datum).copied().unwrap_or([datum, 0]);
        self.explanation(
            pair,
            Some(Cause::Input),
            true,
            "It reads what an earlier launch has rounded differently.".to_owned(),
        )
    }

    fn decided(&self, pair: [usize; 2], explained: Explained) -> Judgement {
        let own = self.flows[0].computation(pair[0]).and_then(rounding_cause);
        let inherited = || explained.distances.keys().min().map(|datum| self.inherited(*datum));
        let mut explanation = explained.first.clone().or_else(inherited).unwrap_or_else(|| {
            let (cause, reason) = own.unzip();
            self.explanation(pair, cause, true, reason.unwrap_or_default())
        });
        let line = self.flows[0].location(pair[0]).line;
        explanation.reason +=
            &format!(" On line {line} that tips a comparison or a conversion, so the results can be far apart.");
        Judgement { explanation, store_gap: f64::INFINITY }
    }

    fn ways(&self, fork: &Fork) -> String {
        let [one, other] = [0, 1].map(|side| match fork.next[side] {
            Some(datum) => {
                let Flow { execution, data, .. } = self.flows[side];
                let text = data[datum].step.map_or("", |step| &execution.sites.all[execution.steps[step].site].text);
                format!("goes on to `{text}` on line {}", self.flows[side].location(datum).line)
            }
            None => "ends".to_owned(),
        });
        format!("The work-item {one}, and in the other run it {other}.")
    }

    /// The inputs of a datum that differ, each with its distance.
    fn differing_inputs(&self, datum: usize, explained: &Explained) -> Vec<(usize, f64)> {
        self.flows[0]
            .inputs(datum)
            .into_iter()
            .filter_map(|input| Some((input, *explained.distances.get(&input)?)))
            .collect()
    }

    /// For a branch or an address.
    fn of_choice(&self, pair: [usize; 2], explained: &Explained, words: String) -> Meaning {
        let may_round = |it: &Computation| it.is_discontinuous && rounding_cause(it).is_some();
        let rounds = !self.facts.is_same_compiler && self.flows[0].computation(pair[0]).is_some_and(may_round);
        if self.is_edited(pair) {
            Meaning::Parts(Some(Cause::Edit), format!("{words} The statement is not the same in both."))
        } else if rounds || !self.differing_inputs(pair[0], explained).is_empty() {
            Meaning::Decides
        } else {
            Meaning::Parts(None, words)
        }
    }

    fn of_load(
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

    fn of_value(&self, pair: [usize; 2], scalars: [Scalar; 2], explained: &Explained) -> Meaning {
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
            let is_small = is_float && gap <= units * scalars[0].spacing_at(size) + inherited;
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
        let found = match rounding_cause(computation) {
            _ if is_flushed || of_inputs().any(Scalar::is_denormal) => Some((Cause::Denormals, FLUSHED.to_owned())),
            Some(native @ (Cause::NativeFunction, _)) => Some(native),
            Some(contraction @ (Cause::Contraction, _)) if is_small => Some(contraction),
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
