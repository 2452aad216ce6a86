//! Finds the kernels in a source text, and what their arguments are.
//!
//! The driver could tell, but only after a build, and the controls are needed before one.

use crate::syntax::{Class, Token, bracketed, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Private,
    Global,
    Constant,
    Local,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub name: String,
    /// Such as `uchar4` or `image2d_t`, with `unsigned int` spelt `uint`.
    pub type_name: String,
    /// Private for anything but a pointer.
    pub space: Space,
    /// `const`, `constant` or, for an image, not `write_only`.
    pub read_only: bool,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub line: usize,
}

pub fn signatures(source: &str) -> Vec<Signature> {
    let is_code = |token: &Token| matches!(token.class, Class::Word | Class::Punctuation) && !token.in_directive;
    let tokens: Vec<Token> = tokens(source).into_iter().filter(is_code).collect();
    let starts = (0..tokens.len()).filter(|&at| matches!(tokens[at].text, "kernel" | "__kernel"));
    let mut found: Vec<Signature> = Vec::new();
    for signature in starts.filter_map(|at| signature(&tokens[at + 1..])) {
        // Two branches of an `#if` may define the same kernel.
        if found.iter().all(|known| known.name != signature.name) {
            found.push(signature);
        }
    }
    found
}

fn signature(mut tokens: &[Token]) -> Option<Signature> {
    // Attributes, and macros that stand for them, may come on either side of `void`.
    let mut after_void = false;
    let name = loop {
        let (word, rest) = tokens.split_first().filter(|(word, _)| !matches!(word.text, ";" | "{"))?;
        let called = rest.first()?.text == "(";
        tokens = rest;
        match word.text {
            "void" => after_void = true,
            name if called && after_void && name != "__attribute__" => break word,
            _ if called => tokens = &rest[bracketed(rest)..],
            _ => {}
        }
    };
    let (list, rest) = tokens.split_at(bracketed(tokens));
    if rest.first()?.text == ";" {
        return None;
    }
    let arguments = list.get(1..list.len() - 1)?.split(|token| token.text == ",").filter_map(argument).collect();
    Some(Signature { name: name.text.to_owned(), arguments, line: name.line })
}

fn argument(tokens: &[Token]) -> Option<Argument> {
    let words: Vec<&str> =
        tokens.iter().map(|token| token.text).take_while(|word| *word != "[" && *word != "__attribute__").collect();
    let (name, words) = words.split_last().filter(|(_, words)| !words.is_empty())?;
    // What follows the star describes the pointer, not what it points to.
    let words: Vec<&str> = words.iter().map(|word| word.trim_matches('_')).take_while(|word| *word != "*").collect();
    let has = |word| words.contains(&word);
    let qualifiers = [
        "global",
        "constant",
        "local",
        "private",
        "const",
        "volatile",
        "restrict",
        "read_only",
        "write_only",
        "signed",
        "unsigned",
    ];
    let base = words.iter().find(|word| !qualifiers.contains(word)).unwrap_or(&"int");
    let spaces = [("global", Space::Global), ("constant", Space::Constant), ("local", Space::Local)];
    let is_image = base.starts_with("image");
    Some(Argument {
        name: (*name).to_owned(),
        type_name: format!("{}{base}", if has("unsigned") { "u" } else { "" }),
        space: spaces.into_iter().find(|(word, _)| has(word) && !is_image).map_or(Space::Private, |(_, space)| space),
        read_only: if is_image { !has("write_only") } else { has("const") || has("constant") },
        line: tokens[0].line,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_through_comments_attributes_and_spellings() {
        let source = "// kernel void no(int a) {}\n#define K \\\n kernel void nor(int b) {}\nkernel void first(int);\n\
            __kernel __attribute__((reqd_work_group_size(8, 8, 1))) void first(\n\
            __global unsigned char *const a /* , int c */, global float4 const *restrict b,\n\
            __write_only image2d_t c, unsigned d) { printf(\"kernel void x(int y) {\"); }";
        let [found] = &signatures(source)[..] else { panic!("{:?}", signatures(source)) };
        let arguments: Vec<_> =
            found.arguments.iter().map(|a| (&a.name[..], &a.type_name[..], a.space, a.read_only, a.line)).collect();
        assert_eq!((&found.name[..], found.line), ("first", 5));
        assert_eq!(
            arguments,
            [
                ("a", "uchar", Space::Global, false, 6),
                ("b", "float4", Space::Global, true, 6),
                ("c", "image2d_t", Space::Private, false, 7),
                ("d", "uint", Space::Private, false, 7)
            ]
        );
    }
}
