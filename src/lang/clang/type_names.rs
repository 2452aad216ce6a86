//! Reads types from the way that Clang prints them.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::lang::{Numeric, Space, Type, TypeKind};

pub const INT: Numeric = Numeric { float: false, signed: true, bytes: 4, lanes: 1 };
const SPACES: [Space; 5] = [Space::Private, Space::Global, Space::Local, Space::Constant, Space::Generic];
const ACCESSES: [&str; 3] = ["__read_only", "__write_only", "__read_write"];

/// The typedefs, structs, unions and enums that are in scope, the last three with their keyword.
#[derive(Default)]
pub struct TypeNames {
    types: HashMap<String, Type>,
    /// For each definition: its offset in the text, its name, and what that meant before.
    history: Vec<(usize, String, Option<Type>)>,
    /// The typedefs of each type that is not complete yet, with their text.
    waiting: HashMap<String, Vec<(String, String)>>,
    parsed: HashMap<String, Rc<Type>>,
}

/// The name for a struct that has none, from its `line:column`.
pub fn unnamed(location: &str) -> String {
    format!("@{location}")
}

/// The printed form of a type, in its parts.
struct Spelling {
    /// Such as `unsigned int` or `struct point`.
    name: String,
    lanes: Option<usize>,
    /// The qualifiers of the named type.
    qualifiers: String,
    /// Stars, brackets and their qualifiers.
    declarator: String,
}

/// From the first opening bracket at or after `from` to the end of its closing one.
fn brackets(text: &str, from: usize) -> Option<Range<usize>> {
    let start = from + text[from..].find('(')?;
    let mut depth = 0;
    let length = text[start..].find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    })?;
    Some(start..start + length + 1)
}

/// Replaces each `keyword(inside)` in `text`.
fn replace_calls(text: &mut String, keyword: &str, mut new: impl FnMut(&str) -> String) {
    while let Some(start) = text.find(&format!("{keyword}("))
        && let Some(inside) = brackets(text, start)
    {
        let new = new(&text[inside.start + 1..inside.end - 1]);
        text.replace_range(start..inside.end, &new);
    }
}

fn space(word: &str) -> Option<Space> {
    SPACES.into_iter().find(|space| word.strip_prefix("__") == Some(space.keyword()))
}

fn is_qualifier(word: &str) -> bool {
    matches!(word, "const" | "volatile" | "restrict" | "__restrict")
        || space(word).is_some()
        || ACCESSES.contains(&word)
}

impl Spelling {
    fn new(text: &str) -> Self {
        let mut text = text.to_owned();
        let mut lanes = None;
        replace_calls(&mut text, "__attribute__", |inside| {
            let count = inside.strip_prefix("(ext_vector_type(").or(inside.strip_prefix("(__vector_size__("));
            lanes = count.and_then(|count| count.split([')', ' ']).next()?.parse().ok()).or(lanes);
            String::new()
        });
        replace_calls(&mut text, "_Atomic", str::to_owned);
        for keyword in ["typeof ", "typeof"] {
            replace_calls(&mut text, keyword, |_| "?".to_owned());
        }
        // The scope before a tag, as in `struct outer::inner` or `union k(int)::(anonymous at <stdin>:3:5)`.
        let tag = ["struct ", "union ", "enum "].iter().filter_map(|keyword| {
            let mut starts = text.match_indices(keyword).map(|(at, _)| at);
            Some(starts.find(|&at| at == 0 || text[..at].ends_with(' '))? + keyword.len())
        });
        if let Some(start) = tag.min() {
            if let Some(end) = text.rfind("::").filter(|end| *end > start) {
                text.replace_range(start..end + 2, "");
            }
            if let Some(description) = brackets(&text, start).filter(|found| found.start == start) {
                let location = text[..description.end - 1].rsplit_once("<stdin>:").unwrap_or_default().1;
                text.replace_range(description, &unnamed(location));
            }
        }
        let (specifiers, declarator) = text.split_at(text.find(['*', '(', '[']).unwrap_or(text.len()));
        let (qualifiers, name): (Vec<&str>, _) = specifiers.split_whitespace().partition(|word| is_qualifier(word));
        Self { name: name.join(" "), lanes, qualifiers: qualifiers.join(" "), declarator: declarator.to_owned() }
    }

    /// For a name that is a keyword.
    fn built_in(&self) -> Option<TypeKind> {
        let access = ACCESSES.into_iter().find(|access| self.qualifiers.contains(access));
        Some(match self.name.as_str() {
            "bool" | "_Bool" => TypeKind::Bool,
            "sampler_t" => TypeKind::Sampler,
            // The instrumented builds make an event a number.
            "event_t" => TypeKind::Number(Numeric { signed: false, ..INT }),
            "void" => TypeKind::Void,
            "_Float16" => TypeKind::Number(Numeric::named("half")?),
            // Clang prints an access with every image type, and with nothing else.
            name if let Some(access) = access => TypeKind::Image(format!("{} {name}", access.trim_start_matches('_'))),
            name if name.starts_with("enum ") => TypeKind::Number(INT),
            name => TypeKind::Number(Numeric::named(&name.replace("unsigned ", "u").replace("signed ", ""))?),
        })
    }
}

/// The qualifiers of an array are those of its elements too.
fn qualified(mut data_type: Type, qualifiers: &str) -> Type {
    for word in qualifiers.split_whitespace() {
        data_type.space = space(word).unwrap_or(data_type.space);
        data_type.is_const |= word == "const" || word == "__constant";
    }
    if let TypeKind::Array(element, _) = &mut data_type.kind {
        **element = qualified(std::mem::take(element), qualifiers);
    }
    data_type
}

/// Applies a declarator such as `*const (*)[4][2]`. Functions and pointers to them are `Other`.
fn declared(base: Type, declarator: &str) -> Type {
    let (pointers, rest) = declarator.split_at(declarator.find(['(', '[']).unwrap_or(declarator.len()));
    let mut qualifiers = pointers.split('*');
    let base = qualified(base, qualifiers.next().unwrap_or_default());
    let element = qualifiers.fold(base, |to, qualifiers| qualified(TypeKind::Pointer(to.into()).into(), qualifiers));
    let (inner, dimensions) = match brackets(rest, 0) {
        None => (None, rest),
        Some(inner) if inner.start == 0 && rest[inner.end..].starts_with('[') => {
            (Some(&rest[1..inner.end - 1]), &rest[inner.end..])
        }
        Some(_) => return Type::default(),
    };
    let array = dimensions.split('[').skip(1).collect::<Vec<_>>().into_iter().rfold(element, |element, count| Type {
        space: element.space,
        is_const: element.is_const,
        kind: match count.trim_end().trim_end_matches(']').parse() {
            Ok(count) => TypeKind::Array(element.into(), count),
            Err(_) => TypeKind::Other,
        },
    });
    match inner {
        Some(inner) => declared(array, inner),
        None => array,
    }
}

impl TypeNames {
    pub fn get(&mut self, text: &str) -> Rc<Type> {
        if let Some(known) = self.parsed.get(text) {
            return known.clone();
        }
        let parsed = Rc::new(self.resolve(&Spelling::new(text)));
        self.parsed.insert(text.to_owned(), parsed.clone());
        parsed
    }

    fn resolve(&self, spelling: &Spelling) -> Type {
        let named = self.types.get(&spelling.name).cloned();
        let mut base = named.unwrap_or_else(|| spelling.built_in().unwrap_or_default().into());
        if let (TypeKind::Number(numeric), Some(lanes)) = (&mut base.kind, spelling.lanes) {
            numeric.lanes = lanes;
        }
        declared(qualified(base, &spelling.qualifiers), &spelling.declarator)
    }

    /// `offset` is that of the definition in the text.
    pub fn define(&mut self, name: String, data_type: Type, offset: usize) {
        self.parsed = HashMap::new();
        let waiting = self.waiting.remove(&name).unwrap_or_default();
        let before = self.types.insert(name.clone(), data_type);
        self.history.push((offset, name, before));
        for (alias, text) in waiting {
            self.define(alias, self.resolve(&Spelling::new(&text)), offset);
        }
    }

    /// For a typedef, which may come before the members of its struct.
    pub fn define_alias(&mut self, name: String, text: &str, offset: usize) {
        let spelling = Spelling::new(text);
        let is_incomplete = match self.types.get(&spelling.name) {
            Some(named) => named.kind == TypeKind::Other,
            None => spelling.built_in().is_none(),
        };
        self.define(name.clone(), self.resolve(&spelling), offset);
        if is_incomplete {
            self.waiting.entry(spelling.name).or_default().push((name, text.to_owned()));
        }
    }

    /// Ends the scope of a block that began at `offset`.
    pub fn forget_after(&mut self, offset: usize) {
        while let Some((_, name, before)) = self.history.pop_if(|(defined_at, ..)| *defined_at > offset) {
            self.parsed = HashMap::new();
            match before {
                Some(before) => self.types.insert(name, before),
                None => self.types.remove(&name),
            };
        }
    }
}
