//! The types of OpenCL C, read from the way that Clang prints them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::lang::Numeric;

const INT: Numeric = Numeric { float: false, signed: true, bytes: 4, lanes: 1 };
const VECTOR: &str = "__attribute__((ext_vector_type(";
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
    Record(Record),
    Sampler,
    Event,
    Void,
    /// An image, a function, or something whose layout is not known.
    #[default]
    Other,
}

/// A struct or a union.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Empty if it is not known.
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

impl From<TypeKind> for Type {
    fn from(kind: TypeKind) -> Self {
        Self { kind, ..Self::default() }
    }
}

impl Type {
    /// Its kind is `Other` if a member's layout is not known.
    pub(super) fn record(members: Vec<(String, Self)>, is_union: bool, is_packed: bool) -> Self {
        let mut record = Record { name: String::new(), fields: Vec::new(), bytes: 0, alignment: 1 };
        for (name, data_type) in members {
            let Some(bytes) = data_type.bytes() else { return Self::default() };
            let alignment = if is_packed { 1 } else { data_type.alignment() };
            let offset = if is_union { 0 } else { record.bytes.next_multiple_of(alignment) };
            record.bytes = record.bytes.max(offset + bytes);
            record.alignment = record.alignment.max(alignment);
            record.fields.push(Field { name, offset, data_type });
        }
        record.bytes = record.bytes.next_multiple_of(record.alignment);
        TypeKind::Record(record).into()
    }

    pub fn numeric(&self) -> Option<Numeric> {
        if let TypeKind::Number(numeric) = self.kind { Some(numeric) } else { None }
    }

    pub fn pointee(&self) -> Option<&Self> {
        if let TypeKind::Pointer(pointee) = &self.kind { Some(pointee) } else { None }
    }

    /// Of all its dimensions, or itself if it is no array.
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
            TypeKind::Sampler | TypeKind::Event | TypeKind::Void | TypeKind::Other => None,
        }
    }

    /// Such as `[2][5].left`, for the part that holds so many bytes from an offset.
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

    fn qualified<'a>(mut self, words: impl Iterator<Item = &'a str>) -> Self {
        for word in words {
            let spaces = [Space::Private, Space::Global, Space::Local, Space::Constant, Space::Generic];
            let space = spaces.into_iter().find(|space| word.strip_prefix("__") == Some(space.keyword()));
            self.space = space.unwrap_or(self.space);
            self.is_const |= word == "const" || space == Some(Space::Constant);
        }
        self
    }

    /// `dimensions` is such as `[4][2]`.
    fn array_of(self, dimensions: &str) -> Self {
        dimensions.rsplit(['[', ']']).filter(|count| !count.trim().is_empty()).fold(self, |element, count| Self {
            space: element.space,
            is_const: element.is_const,
            kind: count.parse().map_or(TypeKind::Other, |count| TypeKind::Array(Box::new(element), count)),
        })
    }
}

/// The typedefs, structs and unions that have been declared so far, the last two with their keyword.
#[derive(Default)]
pub(super) struct TypeNames(pub HashMap<String, Type>);

impl TypeNames {
    pub fn parse(&self, text: &str) -> Type {
        if let Some((before, rest)) = text.split_once(VECTOR)
            && let Some((lanes, after)) = rest.split_once(")))")
        {
            // The number goes where `base` finds it.
            return self.parse(&format!("#{lanes} {before}{after}"));
        }
        let pointer_to = |pointee: Type, qualifiers: &str| {
            Type::from(TypeKind::Pointer(Box::new(pointee))).qualified(qualifiers.split_whitespace())
        };
        if let Some((base, rest)) = text.split_once("(*")
            && let Some((qualifiers, dimensions)) = rest.split_once(")[")
        {
            return pointer_to(self.parse(base).array_of(dimensions), qualifiers);
        }
        // The brackets of a function, or those around the place of a struct with no name.
        let text = match (text.find('('), text.rfind(')')) {
            (Some(start), Some(end)) if start < end => &format!("{} ? {}", &text[..start], &text[end + 1..]),
            _ => text,
        };
        match (text.split_once('['), text.rsplit_once('*')) {
            (Some((element, dimensions)), _) => self.parse(element).array_of(dimensions),
            (None, Some((pointee, qualifiers))) => pointer_to(self.parse(pointee), qualifiers),
            (None, None) => self.base(text),
        }
    }

    fn base(&self, text: &str) -> Type {
        let words = || text.split_whitespace();
        let is_name = |word: &&str| {
            let is_qualifier = matches!(
                word.trim_start_matches('_'),
                "const" | "volatile" | "restrict" | "private" | "global" | "local" | "constant" | "generic" | "signed"
            );
            !is_qualifier && !word.starts_with('#')
        };
        let name = words().filter(is_name).collect::<Vec<_>>().join(" ").replace("unsigned ", "u");
        let mut found = match name.as_str() {
            "bool" | "_Bool" => TypeKind::Bool.into(),
            "sampler_t" => TypeKind::Sampler.into(),
            "event_t" => TypeKind::Event.into(),
            "void" => TypeKind::Void.into(),
            name if name.starts_with("enum ") => TypeKind::Number(INT).into(),
            name => (self.0.get(name).cloned())
                .or_else(|| Some(TypeKind::Number(Numeric::named(name)?).into()))
                .unwrap_or_default(),
        };
        if let TypeKind::Number(numeric) = &mut found.kind {
            numeric.lanes = words().find_map(|word| word.strip_prefix('#')?.parse().ok()).unwrap_or(numeric.lanes);
        }
        found.qualified(words())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_declarator_that_clang_prints_is_read() {
        let names = TypeNames::default();
        let vector = names.parse("unsigned char const __global __attribute__((ext_vector_type(4)))");
        assert_eq!((vector.numeric(), vector.space, vector.is_const), (Numeric::named("uchar4"), Space::Global, true));
        let rows = names.parse("__local float (*const __private)[4][3]");
        let pointee = rows.pointee().unwrap();
        assert_eq!(
            (rows.space, rows.is_const, pointee.space, pointee.bytes()),
            (Space::Private, true, Space::Local, Some(48))
        );
        assert!(matches!(&pointee.kind, TypeKind::Array(row, 4) if row.bytes() == Some(12)));
        assert_eq!(names.parse("__global int *__private[2]").element().pointee().unwrap().space, Space::Global);
        let unnamed = names.parse("__local struct (unnamed struct at <stdin>:3:5) *");
        assert_eq!(unnamed.pointee(), Some(&Type { space: Space::Local, ..Type::default() }));
    }

    #[test]
    fn members_are_aligned_unless_they_are_packed() {
        let names = TypeNames::default();
        let members = || ["char", "float3", "short[3]"].map(|name| (String::new(), names.parse(name))).to_vec();
        let sizes = [(false, false), (false, true), (true, false)]
            .map(|(is_union, is_packed)| Type::record(members(), is_union, is_packed).bytes().unwrap());
        assert_eq!(sizes, [48, 23, 16]);
    }
}
