//! A type as the numbers that it holds, which is how the host fills in and shows arguments and plain data.

use std::fmt;

use super::types::{Field, Record};
use super::{Numeric, Type, TypeKind};

/// A number, or an array of numbers, inside a type.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// A path such as `outer.inner`. Empty if the type is not a struct.
    pub name: String,
    pub offset: usize,
    pub numeric: Numeric,
    /// The number of elements, which is more than 1 for an array.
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

impl From<Numeric> for Type {
    fn from(numeric: Numeric) -> Self {
        TypeKind::Number(numeric).into()
    }
}

impl Type {
    /// A built-in scalar or vector. Any other name gives a type whose layout is not known.
    pub fn named(name: &str) -> Self {
        Numeric::named(name).map(Self::from).unwrap_or_default()
    }

    /// A struct whose layout a driver has reported.
    pub fn measured(name: &str, bytes: usize, members: impl IntoIterator<Item = Member>) -> Self {
        let field = |Member { name, offset, numeric, count }| {
            let data_type =
                if count == 1 { numeric.into() } else { TypeKind::Array(Box::new(numeric.into()), count).into() };
            Field { name, offset, data_type }
        };
        let fields: Vec<Field> = members.into_iter().map(field).collect();
        let alignment = fields.iter().filter_map(|field| field.data_type.element().bytes()).max().unwrap_or(1);
        TypeKind::Record(Record { name: name.to_owned(), fields, bytes, alignment }.into()).into()
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, TypeKind::Record(_))
    }

    /// The numbers and arrays of numbers in it, also those in nested structs.
    pub fn members(&self) -> Vec<Member> {
        if let TypeKind::Record(record) = &self.kind {
            let members_of = |field: &Field| {
                let mut members = field.data_type.members();
                for member in &mut members {
                    member.name = format!("{}.{}", field.name, member.name).trim_matches('.').to_owned();
                    member.offset += field.offset;
                }
                members
            };
            return record.fields.iter().flat_map(members_of).collect();
        }
        let member = |(numeric, bytes): (Numeric, usize)| Member {
            name: String::new(),
            offset: 0,
            numeric,
            count: bytes / numeric.size(),
        };
        self.element().numeric().zip(self.bytes()).map(member).into_iter().collect()
    }

    /// The type and offset of each scalar in one value.
    pub fn scalars(&self) -> Vec<(Numeric, usize)> {
        let members = self.members();
        members.iter().flat_map(|member| member.scalar_offsets().map(|at| (member.numeric.scalar(), at))).collect()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            TypeKind::Number(numeric) => numeric.fmt(f),
            TypeKind::Record(record) if !record.name.is_empty() => f.write_str(&record.name),
            TypeKind::Pointer(pointee) => write!(f, "{pointee} *"),
            TypeKind::Array(element, count) => write!(f, "{count} x {element}"),
            _ => f.write_str("another type"),
        }
    }
}
