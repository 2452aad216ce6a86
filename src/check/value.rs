//! The value of a variable, from its bytes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::lang::{Numeric, Space, Type, TypeKind};

/// Elements of an array that are printed on one line.
const ELEMENTS_SHOWN: usize = 9;

/// Memory that a pointer may lead to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMemory {
    pub name: String,
    pub space: Space,
    pub start: i64,
    pub bytes: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Unset,
    Integer(i128),
    Real(f64),
    Bool(bool),
    /// Such as `src + 12`.
    Text(String),
    Vector(Vec<Value>),
    Array(Vec<Value>),
    Record(Vec<(String, Value)>),
}

/// The memory that a pointer leads to and the element there, or else only its address.
pub fn pointed_element<'a>(to: &Type, bytes: &[u8], memory: &'a [NamedMemory]) -> (Option<&'a str>, i64) {
    let address = bytes.iter().rev().fold(0, |address, byte| address << 8 | i64::from(*byte));
    let distance = |region: &&NamedMemory| match address.wrapping_sub(region.start) {
        offset @ ..0 => offset.saturating_neg(),
        offset => (offset - region.bytes + 1).max(0),
    };
    let nearest = memory.iter().filter(|region| region.space == to.space).min_by_key(distance);
    match nearest.filter(|region| distance(region) <= region.bytes) {
        Some(region) => (Some(&region.name), (address - region.start) / to.bytes().unwrap_or(1).max(1) as i64),
        None => (None, address),
    }
}

impl Value {
    /// A byte is absent until it has been written.
    pub fn decode(data_type: &Type, bytes: &[Option<u8>], memory: &[NamedMemory]) -> Self {
        let from = |offset: usize| bytes.get(offset..).unwrap_or_default();
        let known = |count: usize| bytes.get(..count)?.iter().copied().collect::<Option<Vec<u8>>>();
        let value = match &data_type.kind {
            TypeKind::Number(numeric) if numeric.lanes == 1 => {
                known(numeric.bytes).map(|bytes| Self::number(*numeric, &bytes))
            }
            TypeKind::Number(numeric) => {
                let scalar = TypeKind::Number(numeric.scalar()).into();
                Some(Self::Vector(
                    (0..numeric.lanes).map(|lane| Self::decode(&scalar, from(lane * numeric.bytes), memory)).collect(),
                ))
            }
            TypeKind::Bool => known(1).map(|bytes| Self::Bool(bytes[0] != 0)),
            TypeKind::Pointer(to) => known(8).or_else(|| known(4)).map(|bytes| Self::pointer(to, &bytes, memory)),
            TypeKind::Array(element, count) => element.bytes().map(|size| {
                Self::Array((0..*count).map(|index| Self::decode(element, from(index * size), memory)).collect())
            }),
            TypeKind::Record(record) => {
                let fields = record
                    .fields
                    .iter()
                    .map(|field| (field.name.clone(), Self::decode(&field.data_type, from(field.offset), memory)));
                Some(Self::Record(fields.collect()))
            }
            _ => known(bytes.len().min(16))
                .filter(|bytes| !bytes.is_empty())
                .map(|bytes| Self::Text(format!("bytes {bytes:02x?}"))),
        };
        value.unwrap_or(Self::Unset)
    }

    pub fn of_bytes(data_type: &Type, bytes: &[u8], memory: &[NamedMemory]) -> Self {
        Self::decode(data_type, &bytes.iter().copied().map(Some).collect::<Vec<_>>(), memory)
    }

    pub fn number(numeric: Numeric, bytes: &[u8]) -> Self {
        let value = numeric.decode(bytes);
        match (numeric.float, bytes.try_into()) {
            // By way of its shortest digits, so that 0.1f stays 0.1.
            (true, Err(_)) => Self::Real((value as f32).to_string().parse().unwrap_or(value)),
            (true, Ok(_)) => Self::Real(value),
            (false, Ok(wide)) if numeric.signed => Self::Integer(i64::from_le_bytes(wide).into()),
            (false, Ok(wide)) => Self::Integer(u64::from_le_bytes(wide).into()),
            (false, Err(_)) => Self::Integer(value as i128),
        }
    }

    fn pointer(to: &Type, bytes: &[u8], memory: &[NamedMemory]) -> Self {
        Self::Text(match pointed_element(to, bytes, memory) {
            (Some(name), 0) => name.to_owned(),
            (Some(name), offset) => format!("{name} {} {}", if offset < 0 { '-' } else { '+' }, offset.abs()),
            (None, address) => format!("{address:#x}"),
        })
    }

    /// False if any part of it is a NaN or an infinity.
    pub fn is_finite(&self) -> bool {
        match self {
            Self::Real(value) => value.is_finite(),
            Self::Vector(values) | Self::Array(values) => values.iter().all(Self::is_finite),
            Self::Record(fields) => fields.iter().all(|(_, value)| value.is_finite()),
            _ => true,
        }
    }

    /// JSON has no NaN and no infinity, so those are strings. What has not been set is null.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Unset => serde_json::Value::Null,
            Self::Integer(value) => i64::try_from(*value).map_or_else(|_| (*value as u64).into(), Into::into),
            Self::Real(value) if value.is_finite() => (*value).into(),
            Self::Real(_) | Self::Text(_) => self.to_string().into(),
            Self::Bool(value) => (*value).into(),
            Self::Vector(values) | Self::Array(values) => values.iter().map(Self::to_json).collect(),
            Self::Record(fields) => fields.iter().map(|(name, value)| (name.clone(), value.to_json())).collect(),
        }
    }
}

/// A precision, as in `{:.4}`, rounds real numbers to so many significant digits.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let precision = f.precision();
        let inner = |value: &Self| precision.map_or_else(|| value.to_string(), |digits| format!("{value:.digits$}"));
        let list = |values: &[Self]| values.iter().map(inner).collect::<Vec<_>>().join(", ");
        match self {
            Self::Real(value) if let Some(digits) = precision.filter(|_| value.fract() != 0.0) => {
                let decimals = digits.saturating_sub(1);
                write!(f, "{}", Self::Real(format!("{value:.decimals$e}").parse().unwrap_or(*value)))
            }
            Self::Unset => f.write_str("?"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::Real(value) if *value == 0.0 || !value.is_finite() || (1e-4..1e9).contains(&value.abs()) => {
                write!(f, "{value}")
            }
            Self::Real(value) => write!(f, "{value:e}"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Text(text) => f.write_str(text),
            Self::Vector(lanes) => write!(f, "({})", list(lanes)),
            Self::Array(values) if values.len() > ELEMENTS_SHOWN => {
                write!(f, "[{}, …]", list(&values[..ELEMENTS_SHOWN]))
            }
            Self::Array(values) => write!(f, "[{}]", list(values)),
            Self::Record(fields) => {
                write!(
                    f,
                    "{{{}}}",
                    fields
                        .iter()
                        .map(|(name, value)| format!("{name}: {}", inner(value)))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
        }
    }
}
