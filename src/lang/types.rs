//! The types of OpenCL C, and their layout.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::lang::Numeric;

const POINTER_BYTES: usize = 8;

/// The first four are in the order of `log.h`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Space {
    #[default]
    Private,
    Global,
    Local,
    Constant,
    Generic,
}

impl Space {
    pub fn keyword(self) -> &'static str {
        ["private", "global", "local", "constant", "generic"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Type {
    pub kind: TypeKind,
    pub space: Space,
    pub is_const: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TypeKind {
    Number(Numeric),
    Bool,
    Pointer(Box<Type>),
    Array(Box<Type>, usize),
    Record(Arc<Record>),
    /// Such as `read_only image2d_t`.
    Image(String),
    Sampler,
    Void,
    /// A function, or something whose layout is not known.
    #[default]
    Other,
}

/// A struct or a union.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The type's name, or an empty string if it is not known.
    pub name: String,
    pub fields: Vec<Field>,
    pub(super) bytes: usize,
    pub(super) alignment: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub offset: usize,
    pub data_type: Type,
}

/// A member as it is declared.
pub(super) struct FieldDeclaration {
    pub name: String,
    pub data_type: Type,
    pub is_packed: bool,
    /// The least that attributes ask for.
    pub alignment: usize,
}

impl From<TypeKind> for Type {
    fn from(kind: TypeKind) -> Self {
        Self { kind, ..Self::default() }
    }
}

impl Type {
    /// The kind is `Other` if a member's layout is not known. `alignment` is the least that attributes ask for.
    pub(super) fn record(members: Vec<FieldDeclaration>, is_union: bool, alignment: usize) -> Self {
        let mut record = Record { name: String::new(), fields: Vec::new(), bytes: 0, alignment };
        for FieldDeclaration { name, data_type, is_packed, alignment } in members {
            let Some(bytes) = data_type.bytes() else { return Self::default() };
            let alignment = alignment.max(if is_packed { 1 } else { data_type.alignment() });
            let offset = if is_union { 0 } else { record.bytes.next_multiple_of(alignment) };
            record.bytes = record.bytes.max(offset + bytes);
            record.alignment = record.alignment.max(alignment);
            match &data_type.kind {
                // The members of an anonymous struct or union count as the outer one's.
                TypeKind::Record(inner) if name.is_empty() => {
                    let moved = |field: &Field| Field { offset: offset + field.offset, ..field.clone() };
                    record.fields.extend(inner.fields.iter().map(moved));
                }
                _ => record.fields.push(Field { name, offset, data_type }),
            }
        }
        record.bytes = record.bytes.next_multiple_of(record.alignment);
        TypeKind::Record(record.into()).into()
    }

    pub fn numeric(&self) -> Option<Numeric> {
        if let TypeKind::Number(numeric) = self.kind { Some(numeric) } else { None }
    }

    pub fn pointee(&self) -> Option<&Self> {
        if let TypeKind::Pointer(pointee) = &self.kind { Some(pointee) } else { None }
    }

    /// The element type of an array of any dimensions, or the type itself if it is no array.
    pub fn element(&self) -> &Self {
        if let TypeKind::Array(element, _) = &self.kind { element.element() } else { self }
    }

    pub fn bytes(&self) -> Option<usize> {
        match &self.kind {
            TypeKind::Number(numeric) => Some(numeric.size()),
            TypeKind::Bool => Some(1),
            TypeKind::Pointer(_) => Some(POINTER_BYTES),
            TypeKind::Array(element, count) => element.bytes()?.checked_mul(*count),
            TypeKind::Record(record) => Some(record.bytes),
            TypeKind::Image(_) | TypeKind::Sampler | TypeKind::Void | TypeKind::Other => None,
        }
    }

    /// The path, such as `[2][5].left`, of the part that holds `bytes` bytes from an offset.
    pub fn path(&self, offset: usize, bytes: usize) -> String {
        let holds = |field: &&Field| {
            field.offset <= offset && offset + bytes <= field.offset + field.data_type.bytes().unwrap_or(0)
        };
        match &self.kind {
            TypeKind::Array(element, _) => {
                let size = element.bytes().unwrap_or(1).max(1);
                format!("[{}]{}", offset / size, element.path(offset % size, bytes))
            }
            TypeKind::Record(record) if let Some(field) = record.fields.iter().find(holds) => {
                format!(".{}{}", field.name, field.data_type.path(offset - field.offset, bytes))
            }
            _ => String::new(),
        }
    }

    fn alignment(&self) -> usize {
        match &self.element().kind {
            TypeKind::Record(record) => record.alignment,
            _ => self.element().bytes().unwrap_or(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_are_aligned_unless_they_are_packed() {
        let number = |name| Type::from(TypeKind::Number(Numeric::named(name).unwrap()));
        let types = [number("char"), number("float3"), TypeKind::Array(Box::new(number("short")), 3).into()];
        let size = |is_union, is_packed, alignment| {
            let member = |data_type| FieldDeclaration { name: String::new(), data_type, is_packed, alignment: 1 };
            Type::record(types.clone().map(member).into(), is_union, alignment).bytes().unwrap()
        };
        assert_eq!(
            [size(false, false, 1), size(false, true, 1), size(true, false, 1), size(false, false, 64)],
            [48, 23, 16, 64]
        );
    }
}
