//! The values of one work-item in the order in which they were made, and which were made from which.
//!
//! A value's inputs are all that its statement reads, so they may be more than it depends on.

use std::collections::HashSet;

use super::events::parts;
use super::instrument::Computation;
use super::trace::{Access, Address, Change, Execution};
use super::value::{NamedMemory, Value, pointed_element};
use crate::error::Location;
use crate::lang::{Numeric, Type, TypeKind};

/// Of an array that a statement reads, only the latest changes count as its inputs.
const MOST_CHANGES_FOLLOWED: usize = 256;
const LONG: Numeric = Numeric { float: false, signed: true, bytes: 8, lanes: 1 };

/// One lane or member. A pointer counts as the index of its element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scalar {
    /// In its variable, or in the element that is accessed.
    pub offset: usize,
    pub numeric: Numeric,
    pub value: f64,
    bytes: [u8; 8],
}

impl Scalar {
    /// Reads the first of `bytes`.
    pub fn new(numeric: Numeric, offset: usize, bytes: &[u8]) -> Self {
        let mut kept = [0; 8];
        kept[..numeric.bytes].copy_from_slice(&bytes[..numeric.bytes]);
        Self { offset, numeric: numeric.scalar(), value: numeric.decode(bytes), bytes: kept }
    }

    /// Any NaN is the same as any other.
    pub fn is_same(&self, other: &Self) -> bool {
        let has_same_bits =
            if self.numeric == other.numeric { self.bytes == other.bytes } else { self.value == other.value };
        has_same_bits || (self.value.is_nan() && other.value.is_nan())
    }

    pub fn to_value(self) -> Value {
        let is_as_stored = !self.numeric.float || self.value == self.numeric.decode(&self.bytes);
        if is_as_stored {
            Value::number(self.numeric, &self.bytes[..self.numeric.bytes])
        } else {
            Value::Real(self.value)
        }
    }

    /// The distance from `value` to the next number of its type.
    pub fn spacing_at(&self, value: f64) -> f64 {
        if !self.numeric.float {
            return 1.0;
        }
        let (digits, least) = self.precision();
        (value.abs().max(least).log2().floor() + 1.0 - f64::from(digits)).exp2()
    }

    /// Its significant bits, and the smallest normal number of a float.
    pub fn precision(&self) -> (u32, f64) {
        match (self.numeric.float, self.numeric.bytes) {
            (false, bytes) => (8 * bytes as u32, 1.0),
            (true, 2) => (half::f16::MANTISSA_DIGITS, half::f16::MIN_POSITIVE.into()),
            (true, 4) => (f32::MANTISSA_DIGITS, f32::MIN_POSITIVE.into()),
            (true, _) => (f64::MANTISSA_DIGITS, f64::MIN_POSITIVE),
        }
    }

    pub fn is_denormal(&self) -> bool {
        self.numeric.float && self.value != 0.0 && self.value.abs() < self.precision().1
    }
}

/// Adds the scalars of a value at `offset` that lie within `bytes`, which begin at `start`.
fn add_scalars(
    data_type: &Type,
    offset: usize,
    (start, bytes): (usize, &[u8]),
    memory: &[NamedMemory],
    all: &mut Vec<Scalar>,
) {
    let at = |offset: usize, count: usize| bytes.get(offset.checked_sub(start)?..)?.get(..count);
    match &data_type.kind {
        TypeKind::Number(numeric) => {
            let offsets = (0..numeric.lanes).map(|lane| offset + lane * numeric.bytes);
            all.extend(offsets.filter_map(|offset| Some(Scalar::new(*numeric, offset, at(offset, numeric.bytes)?))));
        }
        TypeKind::Bool => all.extend(at(offset, 1).map(|byte| Scalar::new(Numeric::BYTE, offset, byte))),
        TypeKind::Pointer(to) => {
            if let Some((Some(_), element)) = at(offset, 8).map(|bytes| pointed_element(to, bytes, memory)) {
                all.push(Scalar::new(LONG, offset, &element.to_le_bytes()));
            }
        }
        TypeKind::Array(element, count) => {
            let size = element.bytes().unwrap_or(1).max(1);
            let [first, end] = [start, start + bytes.len() + size - 1].map(|byte| byte.saturating_sub(offset) / size);
            for index in first..end.min(*count) {
                add_scalars(element, offset + index * size, (start, bytes), memory, all);
            }
        }
        TypeKind::Record(record) => {
            for field in &record.fields {
                add_scalars(&field.data_type, offset + field.offset, (start, bytes), memory, all);
            }
        }
        _ => {}
    }
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// A step begins. It has no value.
    Start,
    Variable(&'a Change),
    Load(&'a Access),
    Store(&'a Access),
    Returned,
}

pub struct Datum<'a> {
    pub order: usize,
    /// A parameter belongs to the step that makes the call. `None` for the kernel's, and before the kept steps.
    pub step: Option<usize>,
    pub role: Role<'a>,
    pub scalars: Vec<Scalar>,
}

impl Datum<'_> {
    /// A NaN, or else an infinity.
    pub fn not_finite(&self) -> Option<&Scalar> {
        let first = |is_wanted: fn(f64) -> bool| self.scalars.iter().find(|scalar| is_wanted(scalar.value));
        first(f64::is_nan).or_else(|| first(f64::is_infinite))
    }
}

/// Where a work-item got a NaN or an infinity.
pub enum NanOrigin<'a> {
    /// The event with this order made it, of other values.
    Made(usize),
    /// It was read, at this address if that is known.
    Read(&'a Access, Option<Address>),
    /// The event with this order has it, and is before the kept steps.
    Earlier(usize),
    Argument(&'a Change),
}

pub struct Flow<'a> {
    pub execution: &'a Execution,
    /// By their order.
    pub data: Vec<Datum<'a>>,
    /// The indices of each variable's changes, and of what each step has read, set, or got from its calls.
    changes: Vec<Vec<usize>>,
    of_steps: Vec<Vec<usize>>,
}

impl<'a> Flow<'a> {
    pub fn new(execution: &'a Execution) -> Self {
        let scalars = |data_type: &Type, start: usize, bytes: &[u8], lanes: i32| {
            let mut all = Vec::new();
            add_scalars(data_type, 0, (start, bytes), &execution.memory, &mut all);
            all.retain(|scalar| parts(lanes, bytes.len()).any(|part| part.contains(&(scalar.offset - start))));
            all
        };
        let of_change = |step, change: &'a Change| {
            let data_type = &execution.sites.variables[change.variable].data_type;
            let scalars = scalars(data_type, change.offset, &change.bytes, change.lanes);
            Datum { order: change.order, step, role: Role::Variable(change), scalars }
        };
        let mut data: Vec<Datum> = execution.earlier.iter().map(|change| of_change(None, change)).collect();
        for call in &execution.calls {
            data.extend(call.changes.iter().map(|change| of_change(call.caller, change)));
        }
        for (index, step) in execution.steps.iter().enumerate() {
            let datum = |order, role, scalars| Datum { order, step: Some(index), role, scalars };
            data.push(datum(step.order, Role::Start, Vec::new()));
            data.extend(step.changes.iter().map(|change| of_change(Some(index), change)));
            for access in &step.accesses {
                // A store has the values of its own lanes alone.
                let (role, lanes) =
                    if access.is_store { (Role::Store(access), 0) } else { (Role::Load(access), access.lanes) };
                data.push(datum(access.order, role, scalars(&access.data_type, 0, &access.bytes, lanes)));
            }
            let returned = step.returned.iter();
            data.extend(returned.map(|it| datum(it.order, Role::Returned, scalars(&it.data_type, 0, &it.bytes, 0))));
        }
        data.sort_by_key(|datum| datum.order);
        Self::of_data(execution, data)
    }

    /// `data` are in order.
    pub fn of_data(execution: &'a Execution, data: Vec<Datum<'a>>) -> Self {
        let mut changes = vec![Vec::new(); execution.sites.variables.len()];
        let mut of_steps = vec![Vec::new(); execution.steps.len()];
        for (index, datum) in data.iter().enumerate() {
            if let Role::Variable(change) = datum.role {
                changes[change.variable].push(index);
            }
            let steps = datum.step.into_iter().flat_map(|step| execution.stack(step));
            let reached = match datum.role {
                Role::Variable(_) | Role::Load(_) => 0..1,
                Role::Returned => 1..2,
                // A store through a pointer may set a variable of any caller.
                Role::Store(access) if access.address.is_none() => 1..usize::MAX,
                Role::Store(_) | Role::Start => 0..0,
            };
            for step in steps.take(reached.end).skip(reached.start) {
                of_steps[step].push(index);
            }
        }
        Self { execution, data, changes, of_steps }
    }

    /// The datum of an event.
    pub fn find(&self, order: usize) -> Option<usize> {
        self.data.binary_search_by_key(&order, |datum| datum.order).ok()
    }

    pub fn computation(&self, datum: usize) -> Option<&'a Computation> {
        self.execution.sites.computation(self.execution.steps[self.data[datum].step?].site)
    }

    pub fn location(&self, datum: usize) -> &'a Location {
        let (sites, Datum { step, role, .. }) = (&self.execution.sites, &self.data[datum]);
        match (step, role) {
            (Some(step), _) => self.execution.location(*step),
            (None, Role::Variable(change)) => sites.location_of(change.site),
            (None, _) => &sites.places[0],
        }
    }

    /// The variable, the element of memory, or `return`.
    pub fn name(&self, datum: usize) -> &'a str {
        match self.data[datum].role {
            Role::Variable(change) => &self.execution.sites.variables[change.variable].name,
            Role::Load(access) | Role::Store(access) => &access.name,
            Role::Returned => "return",
            Role::Start => "",
        }
    }

    /// The member or lane of a datum that one of its scalars is, such as `[2].y`.
    pub fn part_name(&self, datum: usize, scalar: &Scalar) -> String {
        let data_type = match self.data[datum].role {
            Role::Variable(change) => &self.execution.sites.variables[change.variable].data_type,
            Role::Load(access) | Role::Store(access) => &access.data_type,
            Role::Returned | Role::Start => return String::new(),
        };
        let lane = data_type.element().numeric().filter(|numeric| numeric.lanes > 1).map(|numeric| {
            let lane = scalar.offset % numeric.size() / numeric.bytes;
            if numeric.lanes <= 4 { format!(".{}", ["x", "y", "z", "w"][lane]) } else { format!(".s{lane:x}") }
        });
        data_type.path(scalar.offset, scalar.numeric.bytes) + &lane.unwrap_or_default()
    }

    /// The changes that give a variable its value just before a datum, the latest first.
    pub fn definitions(&self, variable: usize, before: usize) -> Vec<usize> {
        let all = &self.changes[variable];
        let whole = self.execution.sites.variables[variable].data_type.bytes();
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        for &index in all[..all.partition_point(|&index| index < before)].iter().rev().take(MOST_CHANGES_FOLLOWED) {
            let Role::Variable(change) = self.data[index].role else { continue };
            found.extend(seen.insert((change.offset, change.lanes)).then_some(index));
            if change.bytes.is_empty() || (change.lanes == 0 && Some(change.bytes.len()) == whole) {
                break;
            }
        }
        found
    }

    /// What a datum was made from. For the start of a step, that is all that the step reads.
    pub fn inputs(&self, datum: usize) -> Vec<usize> {
        let Datum { step: Some(step), role, .. } = self.data[datum] else { return Vec::new() };
        let is_earlier = |index: &usize| *index < datum || matches!(role, Role::Start);
        let reads = self.computation(datum).into_iter().flat_map(|computation| &computation.reads);
        let variables = reads.flat_map(|&variable| self.definitions(variable, datum));
        // The latest comes first, so a call's result comes before its arguments.
        self.of_steps[step].iter().rev().copied().filter(is_earlier).chain(variables).collect()
    }

    /// A datum and all that it was made from, in order.
    pub fn slice(&self, datum: usize) -> Vec<usize> {
        let mut is_in = vec![false; self.data.len()];
        is_in[datum] = true;
        for index in (0..=datum).rev() {
            for input in if is_in[index] { self.inputs(index) } else { Vec::new() } {
                is_in[input] = true;
            }
        }
        (0..=datum).filter(|&index| is_in[index]).collect()
    }

    /// Follows a datum's NaN, or else its infinity, back. `None` if it has neither.
    pub fn origin_of_nan(&self, mut datum: usize) -> Option<NanOrigin<'a>> {
        let is_nan = self.data[datum].not_finite()?.value.is_nan();
        let has_it = |index: &usize| self.data[*index].not_finite().is_some_and(|it| it.value.is_nan() == is_nan);
        loop {
            let present = &self.data[datum];
            let earlier = match present.role {
                // Any earlier statement may have set private memory that a pointer leads to.
                Role::Load(access) if access.address.is_none() && !access.is_filtered => (0..datum).rfind(has_it),
                Role::Load(access) => {
                    let lane = present.not_finite()?.offset * usize::from(!access.is_image);
                    return Some(NanOrigin::Read(access, access.address.map(|address| address.moved(lane))));
                }
                Role::Variable(change) if present.step.is_none() => {
                    let is_argument = self.execution.earlier.is_empty();
                    return Some(if is_argument {
                        NanOrigin::Argument(change)
                    } else {
                        NanOrigin::Earlier(change.order)
                    });
                }
                _ => self.inputs(datum).into_iter().find(has_it),
            };
            match earlier {
                Some(earlier) => datum = earlier,
                None => return Some(NanOrigin::Made(present.order)),
            }
        }
    }
}
