//! One launch in plain numbers.

use serde::{Deserialize, Serialize};

use super::expression::{Expression, Number};
use super::graph::{Argument, MOST_REPEATS, Pass, ResourceId, Scalar};
use crate::compute::{Arg, GroupLimit, NdRange};
use crate::error::{Error, Result};
use crate::lang::Numeric;
use crate::stage::FrameUniforms;

/// The most work-items in one launch, so that a kernel can number them with an `int`.
pub const MOST_ITEMS: usize = i32::MAX as usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispatch {
    pub kernel: String,
    pub range: NdRange,
    pub args: Vec<Arg<ResourceId>>,
}

/// The values of the names that change from launch to launch.
#[derive(Clone, Copy)]
pub struct LaunchScope {
    pub uniforms: FrameUniforms,
    pub iteration: usize,
    /// The work-group size, or `None` until the range is known.
    pub group: Option<[usize; 3]>,
}

impl LaunchScope {
    pub fn lookup(&self, name: &str) -> Option<Number> {
        Some(match name {
            "frame" => Number::Integer(self.uniforms.index as i64),
            "time" => Number::Real(self.uniforms.time),
            "mouse.x" => Number::Real(self.uniforms.mouse[0].into()),
            "mouse.y" => Number::Real(self.uniforms.mouse[1].into()),
            "iteration" => self.iteration.into(),
            _ => self.group?[["group.x", "group.y", "group.z"].iter().position(|known| *known == name)?].into(),
        })
    }
}

fn value(expression: &Expression, lookup: &impl Fn(&str) -> Option<Number>) -> Result<Number, String> {
    let result = expression.substitute(lookup).map_err(|cause| format!("in `{expression}`, {cause}"))?;
    result.constant().ok_or_else(|| format!("`{result}` is not known here"))
}

/// Converts a number to a count within bounds. A real number is truncated, as in C.
pub fn count(number: Number, [least, most]: [usize; 2]) -> Result<usize, String> {
    let count =
        usize::try_from(number.integer()).ok().filter(|count| (least..=most).contains(count) && number.real() >= 0.0);
    count.ok_or_else(|| format!("{number} is outside the limits of {least} to {most}"))
}

impl Numeric {
    /// Appends the bytes of one lane. A real number is truncated to an integer, as in C.
    pub fn encode(self, number: Number, bytes: &mut Vec<u8>) {
        match (self.float, self.bytes) {
            (true, 2) => bytes.extend(half::f16::from_f64(number.real()).to_le_bytes()),
            (true, 4) => bytes.extend((number.real() as f32).to_le_bytes()),
            (true, _) => bytes.extend(number.real().to_le_bytes()),
            (false, width) => bytes.extend(&number.integer().to_le_bytes()[..width]),
        }
    }
}

pub fn encode(size: usize, scalars: &[Scalar], lookup: &impl Fn(&str) -> Option<Number>) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; size];
    let mut encoded = Vec::new();
    for scalar in scalars {
        encoded.clear();
        scalar.numeric.encode(value(&scalar.value, lookup)?, &mut encoded);
        bytes[scalar.offset..][..encoded.len()].copy_from_slice(&encoded);
    }
    Ok(bytes)
}

pub fn check_items(range: &[usize], group: Option<&[usize]>) -> Result<(), String> {
    let rounded = NdRange::covering(range, group.unwrap_or_default()).global();
    match rounded.iter().fold(1, |items: usize, side| items.saturating_mul(*side)) {
        ..=MOST_ITEMS => Ok(()),
        _ => Err(format!("a range of {range:?} has more work-items than the limit of {MOST_ITEMS}")),
    }
}

pub fn divides(group: &[usize], range: &[usize]) -> bool {
    range.iter().zip(group).all(|(side, group_side)| side.is_multiple_of(*group_side))
}

impl Pass {
    fn error(&self, cause: String) -> Error {
        Error::at(self.location.clone(), format!("`{}`: {cause}", self.kernel))
    }

    /// The most times that the pass runs in this frame.
    pub fn repetitions(&self, uniforms: FrameUniforms) -> Result<usize> {
        let scope = LaunchScope { uniforms, iteration: 0, group: None };
        let of = |repeat| count(value(repeat, &|name| scope.lookup(name))?, [0, MOST_REPEATS]);
        self.repeat.as_ref().map_or(Ok(MOST_REPEATS), of).map_err(|cause| self.error(format!("`repeat`: {cause}")))
    }
}

impl Dispatch {
    /// `limit` is the built kernel's limit on work-groups.
    pub(super) fn new(pass: &Pass, limit: GroupLimit, uniforms: FrameUniforms, iteration: usize) -> Result<Self> {
        Self::evaluate(pass, limit, LaunchScope { uniforms, iteration, group: None }).map_err(|cause| pass.error(cause))
    }

    fn evaluate(pass: &Pass, limit: GroupLimit, scope: LaunchScope) -> Result<Self, String> {
        let counts = |expressions: &[Expression], least: usize, what: &str| -> Result<Vec<usize>, String> {
            let one = |expression| count(value(expression, &|name| scope.lookup(name))?, [least, MOST_ITEMS]);
            expressions.iter().map(one).collect::<Result<_, _>>().map_err(|cause| format!("`{what}`: {cause}"))
        };
        let sizes = counts(&pass.range, 1, "range")?;
        check_items(&sizes, pass.group.as_deref())?;
        let chosen = pass
            .group
            .clone()
            .or_else(|| pass.preferred_group.clone().filter(|group| divides(group, &sizes) && limit.allows(group)));
        let mut range = NdRange::covering(&sizes, &chosen.unwrap_or_else(|| limit.dividing_group(&sizes)));
        for (to, offset) in range.offset.iter_mut().zip(counts(&pass.offset, 0, "offset")?) {
            *to = offset;
        }

        let scope = LaunchScope { group: Some(range.group()), ..scope };
        let lookup = |name: &str| scope.lookup(name);
        let resolve = |argument: &Argument| {
            Ok(match argument {
                Argument::Resource(binding) => Arg::Memory(binding.id),
                Argument::Value { bytes, scalars } => Arg::Bytes(encode(*bytes, scalars, &lookup)?),
                Argument::Local { element_bytes, count: elements } => {
                    Arg::Local(element_bytes * count(value(elements, &lookup)?, [1, MOST_ITEMS])?)
                }
                Argument::Sampler(state) => Arg::Sampler(*state),
                Argument::Null => Arg::Null,
            })
        };
        Ok(Self {
            kernel: pass.kernel.clone(),
            range,
            args: pass.args.iter().map(resolve).collect::<Result<_, String>>()?,
        })
    }

    pub fn local_bytes(&self) -> usize {
        self.args.iter().map(Arg::local_bytes).sum()
    }
}
