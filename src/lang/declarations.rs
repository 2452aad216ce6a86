//! Reads declarations from tokens, for text that has no compiler's tree: it may be half typed, or full of `#if`.

use std::collections::HashMap;
use std::ops::Range;

use super::Rewriter;

const DEEPEST_STRUCT: usize = 8;
const MOST_MEMBERS: usize = 1024;

/// The type that the words of a declaration name, without qualifiers. `unsigned int` is spelt `uint`.
pub fn base_type<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let qualifiers = "global constant local private const volatile restrict read_only write_only read_write \
        signed unsigned";
    let is_qualifier = |word: &&str| qualifiers.split(' ').any(|known| known == word.trim_matches('_'));
    let words: Vec<&str> = words.collect();
    let mut rest = words.iter().copied().filter(|word| !is_qualifier(word));
    match rest.next().unwrap_or("int") {
        tag @ ("struct" | "union" | "enum") => format!("{tag} {}", rest.next().unwrap_or_default()),
        base => format!("{}{base}", if words.contains(&"unsigned") { "u" } else { "" }),
    }
}

/// A declaration, or a function's definition.
#[derive(Clone)]
pub struct Declaration {
    pub tokens: Range<usize>,
    /// The tokens before the first name, such as `global const float`, up to any star.
    pub specifiers: Vec<usize>,
    pub declarators: Vec<Declarator>,
}

#[derive(Clone, Copy)]
pub struct Declarator {
    /// The index of the name's token.
    pub name: usize,
    pub is_pointer: bool,
    pub dimensions: usize,
}

impl Declaration {
    /// Whether it has a specifier such as `static`, with or without underscores.
    pub fn has(&self, code: &Rewriter, specifier: &str) -> bool {
        self.specifiers.iter().any(|&at| code.text(at).trim_matches('_') == specifier)
    }

    pub fn base_type(&self, code: &Rewriter) -> String {
        base_type(self.specifiers.iter().map(|&at| code.text(at)))
    }

    /// The tokens between the braces of the struct, union or enum that it defines.
    pub fn type_body(&self, code: &Rewriter) -> Option<Range<usize>> {
        self.specifiers.iter().find(|&&at| code.text(at) == "{").map(|&at| at + 1..code.closing(at))
    }
}

impl Rewriter<'_> {
    /// The tokens that are outside brackets, directives and attributes. An opening bracket stands for its group.
    fn outermost(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(if self.is_in_directive(at) { at + 1 } else { self.skip_group(at) });
        let is_attribute = |at: usize| self.text(at) == "__attribute__" || self.before(at, 1) == "__attribute__";
        std::iter::successors(Some(tokens.start), next)
            .take_while(move |&at| at < tokens.end)
            .filter(move |&at| !self.is_in_directive(at) && !is_attribute(at))
    }

    /// The declarations and functions directly in `tokens`, which are a whole text's or a struct's.
    pub fn declarations(&self, tokens: Range<usize>) -> Vec<Declaration> {
        let parts: Vec<usize> = self.outermost(tokens).collect();
        let mut found = Vec::new();
        let mut start = 0;
        for (index, &at) in parts.iter().enumerate() {
            let is_function_body = self.text(at) == "{" && index > start && self.text(parts[index - 1]) == "(";
            if self.text(at) == ";" || (is_function_body && self.text(parts[start]) != "typedef") {
                found.push(self.declaration(&parts[start..index], parts[start]..self.skip_group(at)));
                start = index + 1;
            }
        }
        found
    }

    pub fn file_declarations(&self) -> Vec<Declaration> {
        self.declarations(0..self.tokens.len())
    }

    /// The parameters of the function or macro that is named at `name`.
    pub fn parameters(&self, name: usize) -> Vec<Declaration> {
        let parameter = |[first, last]: [usize; 2]| {
            // A macro's parameters are in a directive, and are only names.
            let mut parts =
                if self.is_in_directive(name) { vec![last] } else { self.outermost(first..last + 1).collect() };
            // A macro may declare the parameter, as in `IMAGE(src)`.
            if let [_, opening] = parts[..]
                && self.text(opening) == "("
            {
                parts[1] = self.closing(opening) - 1;
            }
            self.declaration(&parts, first..last + 1)
        };
        self.arguments(name).into_iter().map(parameter).collect()
    }

    fn declaration(&self, parts: &[usize], tokens: Range<usize>) -> Declaration {
        let declarators: Vec<Declarator> =
            parts.split(|&at| self.text(at) == ",").filter_map(|parts| self.declarator(parts)).collect();
        let first_name = declarators.first().map_or(tokens.end, |first| first.name);
        let specifiers = parts.iter().copied().take_while(|&at| at < first_name && self.text(at) != "*");
        Declaration { tokens, specifiers: specifiers.collect(), declarators }
    }

    fn declarator(&self, parts: &[usize]) -> Option<Declarator> {
        let (mut name, mut is_pointer, mut dimensions) = (None, false, 0);
        for &at in parts {
            match self.text(at) {
                "=" | ":" => break,
                "[" => dimensions += 1,
                "*" => is_pointer = true,
                // The word before a type's body is its tag.
                "{" => name = None,
                // As in `uchar (*const rows)[6]`.
                "(" if self.text(at + 1) == "*" => (name, is_pointer) = (Some(self.closing(at) - 1), true),
                _ if self.is_word(at) && dimensions == 0 => name = Some(at),
                _ => {}
            }
        }
        Some(Declarator { name: name?, is_pointer, dimensions })
    }
}

/// A member of a struct, as it is declared.
pub struct DeclaredMember {
    /// The member's path, such as `outer.inner`.
    pub path: String,
    pub type_name: String,
    pub dimensions: usize,
}

/// The typedefs, structs and unions of a text, and the macros that stand for one word.
pub struct DeclaredTypes<'a> {
    code: &'a Rewriter<'a>,
    /// What each name stands for. The branches of an `#if` may give it several meanings.
    aliases: HashMap<&'a str, Vec<String>>,
    /// The tokens between the braces, by a typedef's name or by one such as `struct point`.
    bodies: HashMap<String, Range<usize>>,
}

impl<'a> DeclaredTypes<'a> {
    pub fn new(code: &'a Rewriter<'a>) -> Self {
        let mut types = Self { code, aliases: HashMap::new(), bodies: HashMap::new() };
        // Keywords are looked for at any depth, since the branches of an `#if` may leave a brace open.
        let from = |keyword: usize| code.outermost(keyword + 1..code.tokens.len());
        for &keyword in ["struct", "union"].iter().flat_map(|tag| code.occurrences(tag)) {
            if let [name, opening] = from(keyword).take(2).collect::<Vec<_>>()[..]
                && code.text(opening) == "{"
            {
                let name = format!("{} {}", code.text(keyword), code.text(name));
                types.bodies.entry(name).or_insert(opening + 1..code.closing(opening));
            }
        }
        for &keyword in code.occurrences("typedef").iter().filter(|&&at| !code.is_in_directive(at)) {
            let mut parts = from(keyword);
            let end = parts.find(|&at| matches!(code.text(at), ";" | "typedef")).unwrap_or(code.tokens.len());
            let declaration = code.declaration(&code.outermost(keyword + 1..end).collect::<Vec<_>>(), keyword..end);
            let base = declaration.base_type(code);
            let body = declaration.type_body(code).filter(|_| !base.starts_with("enum "));
            for plain in declaration.declarators.iter().filter(|name| !name.is_pointer && name.dimensions == 0) {
                let name = code.text(plain.name);
                match &body {
                    Some(body) => drop(types.bodies.entry(name.to_owned()).or_insert(body.clone())),
                    // An attribute can make a vector of a scalar.
                    None if declaration.tokens.clone().any(|at| code.text(at).contains("vector_")) => {}
                    None => types.aliases.entry(name).or_default().push(base.clone()),
                }
            }
        }
        for definition in code.macro_definitions().filter(|found| found.parameters.is_none() && found.body.len() == 1) {
            types.aliases.entry(definition.name).or_default().push(code.text(definition.body.start).to_owned());
        }
        types
    }

    /// Follows typedefs and macros for as long as a name has only one meaning.
    pub fn resolve<'s>(&'s self, name: &'s str) -> &'s str {
        let meaning = |name: &&str| match self.aliases.get(*name)?.as_slice() {
            [first, others @ ..] if others.iter().all(|other| other == first) => Some(first.as_str()),
            _ => None,
        };
        std::iter::successors(Some(name), meaning).take(2 * DEEPEST_STRUCT).last().unwrap_or(name)
    }

    /// The members of the struct that `name` stands for, with those of nested structs.
    pub fn members(&self, name: &str) -> Vec<DeclaredMember> {
        let mut members = Vec::new();
        if let Some(body) = self.bodies.get(self.resolve(name)) {
            self.add_members(body.clone(), "", 0, &mut members);
        }
        members
    }

    fn add_members(&self, body: Range<usize>, prefix: &str, depth: usize, members: &mut Vec<DeclaredMember>) {
        let code = self.code;
        for declaration in code.declarations(body) {
            let base = declaration.base_type(code);
            let nested = declaration.type_body(code).or_else(|| self.bodies.get(self.resolve(&base)).cloned());
            for &Declarator { name, is_pointer, dimensions } in &declaration.declarators {
                let path = format!("{prefix}{}", code.text(name));
                match &nested {
                    _ if members.len() >= MOST_MEMBERS => return,
                    Some(body)
                        if dimensions == 0 && !is_pointer && depth < DEEPEST_STRUCT && !base.starts_with("enum ") =>
                    {
                        self.add_members(body.clone(), &format!("{path}."), depth + 1, members);
                    }
                    _ => members.push(DeclaredMember { path, type_name: self.resolve(&base).to_owned(), dimensions }),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "#define REAL float
        typedef REAL real, *real_pointer;
        typedef unsigned int count;
        typedef float wide __attribute__((ext_vector_type(4)));
        #if A
        typedef int either;
        #else
        typedef short either;
        #endif
        struct point { real x, y; };
        typedef struct point point;
        typedef struct __attribute__((packed)) { point at; count bins[2][3]; struct { int a; } inner; } shape;
        static constant int table[2] = {1, 2}, other = 3;
        __attribute__((overloadable)) inline int helper(int x) { int local_name; return x; }";

    #[test]
    fn a_type_name_is_followed_while_it_has_one_meaning() {
        let code = Rewriter::new(TEXT);
        let types = DeclaredTypes::new(&code);
        let resolved = ["real", "count", "either", "wide", "real_pointer"].map(|name| types.resolve(name));
        assert_eq!(resolved, ["float", "uint", "either", "wide", "real_pointer"]);
        let members: Vec<_> = types.members("shape").into_iter().map(|found| (found.path, found.dimensions)).collect();
        assert_eq!(members, [("at.x", 0), ("at.y", 0), ("bins", 2), ("inner.a", 0)].map(|(a, b)| (a.to_owned(), b)));
    }

    #[test]
    fn the_top_level_has_each_constant_and_function() {
        let code = Rewriter::new(TEXT);
        let found = code.file_declarations().into_iter().filter(|found| !found.has(&code, "typedef"));
        let names: Vec<_> = found.flat_map(|found| found.declarators).map(|found| code.text(found.name)).collect();
        assert_eq!(names, ["table", "other", "helper"]);
    }
}
