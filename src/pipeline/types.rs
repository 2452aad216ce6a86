//! The types of kernel arguments and of plain data.

use std::fmt;

use crate::lang::Numeric;

#[derive(Clone, Debug, PartialEq)]
pub enum DataType {
    Number(Numeric),
    Struct(Struct),
    /// `void`, or a type that the compiler has not described yet.
    Unknown(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Struct {
    pub name: String,
    pub bytes: usize,
    /// Those of nested structs too, as `outer.inner`.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    pub offset: usize,
    pub numeric: Numeric,
    /// More than 1 for an array.
    pub count: usize,
}

impl Member {
    /// The offset of each lane of each element.
    pub fn scalar_offsets(&self) -> impl Iterator<Item = usize> {
        let Self { offset, numeric, count, .. } = *self;
        (0..count).flat_map(move |element| {
            (0..numeric.lanes).map(move |lane| offset + element * numeric.size() + lane * numeric.bytes)
        })
    }
}

impl DataType {
    pub fn named(name: &str) -> Self {
        Numeric::named(name).map_or_else(|| Self::Unknown(name.to_owned()), Self::Number)
    }

    pub fn numeric(&self) -> Option<Numeric> {
        if let Self::Number(numeric) = self { Some(*numeric) } else { None }
    }

    pub fn bytes(&self) -> Option<usize> {
        match self {
            Self::Number(numeric) => Some(numeric.size()),
            Self::Struct(own) => Some(own.bytes),
            Self::Unknown(_) => None,
        }
    }

    /// A number is one member with no name.
    pub fn members(&self) -> Vec<Member> {
        match self {
            &Self::Number(numeric) => vec![Member { name: String::new(), offset: 0, numeric, count: 1 }],
            Self::Struct(own) => own.members.clone(),
            Self::Unknown(_) => Vec::new(),
        }
    }

    /// The type and offset of each scalar in one value.
    pub fn scalars(&self) -> Vec<(Numeric, usize)> {
        let of_member = |member: &Member| {
            member.scalar_offsets().map(|offset| (member.numeric.scalar(), offset)).collect::<Vec<_>>()
        };
        self.members().iter().flat_map(of_member).collect()
    }
}

impl fmt::Display for DataType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(numeric) => numeric.fmt(f),
            Self::Struct(Struct { name, .. }) | Self::Unknown(name) => f.write_str(name),
        }
    }
}
