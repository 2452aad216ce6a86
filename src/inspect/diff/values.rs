//! Goes through the paired values of two work-items, and tells the differences that rounding explains from the rest.
//!
//! A difference that is explained is followed: what is computed from it may differ too, and by more.

mod meaning;

use std::collections::{HashMap, HashSet};

use meaning::Meaning;
pub use meaning::{CONVERTED, FILTERED, FLUSHED, rounding_cause};

use super::alignment::{Alignment, Fork};
use super::side::{distance, spacings};
use super::{Cause, Explanation, LineValues};
use crate::check::flow::{Flow, Role, Scalar};
use crate::check::trace::{Access, Address, Anchor, Write};
use crate::debugger::Visit;
use crate::error::{Location, Result};

/// In units of the last place. The specification allows `pow` this much, and no other function more.
const FUNCTION_ERROR: f64 = 16.0;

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
        let own = rounding_cause(self.flows[0], pair[0]);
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
}
