//! Kernels' signatures, and how they are read from the text.
//!
//! The text gives the controls before anything is built, and the line of each argument. What is launched follows the
//! [compiler's signatures](super::reflection).

use std::fmt;

use super::DataType;
use crate::compute::{Access, ParameterKind};
use crate::lang::{Class, Token, bracketed, tokens};

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: String,
    pub kind: ParameterKind,
    /// Of the value, or of what a pointer points to. It may be a typedef's name, and `unsigned int` is spelt `uint`.
    pub type_name: String,
    pub data_type: DataType,
    pub line: usize,
}

impl Argument {
    /// Whether it takes a resource.
    pub fn is_memory(&self) -> bool {
        matches!(self.kind, ParameterKind::Global { .. } | ParameterKind::Constant | ParameterKind::Image(_))
    }

    pub fn is_image(&self) -> bool {
        matches!(self.kind, ParameterKind::Image(_))
    }

    /// Whether its type lets the kernel change a resource.
    pub fn may_write(&self) -> bool {
        matches!(
            self.kind,
            ParameterKind::Global { is_const: false } | ParameterKind::Image(Access::Write | Access::ReadWrite)
        )
    }
}

/// Its type, as it is declared.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (before, after) = match self.kind {
            ParameterKind::Global { is_const: true } => ("global const ", " *"),
            ParameterKind::Global { is_const: false } => ("global ", " *"),
            ParameterKind::Constant => ("constant ", " *"),
            ParameterKind::Local => ("local ", " *"),
            ParameterKind::Image(Access::Read) => ("read_only ", ""),
            ParameterKind::Image(Access::Write) => ("write_only ", ""),
            ParameterKind::Image(Access::ReadWrite) => ("read_write ", ""),
            ParameterKind::Value | ParameterKind::Sampler | ParameterKind::Unsupported => ("", ""),
        };
        write!(f, "{before}{}{after}", self.type_name)
    }
}

#[derive(Clone, Debug, PartialEq)]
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

/// The type that the words of a declaration name, without qualifiers.
pub fn base_type<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let qualifiers =
        "global constant local private const volatile restrict read_only write_only read_write signed unsigned";
    let is_qualifier = |word: &&str| qualifiers.split(' ').any(|known| known == word.trim_matches('_'));
    let words: Vec<&str> = words.collect();
    let mut rest = words.iter().copied().filter(|word| !is_qualifier(word));
    match rest.next().unwrap_or("int") {
        tag @ ("struct" | "union" | "enum") => format!("{tag} {}", rest.next().unwrap_or_default()),
        base => format!("{}{base}", if words.contains(&"unsigned") { "u" } else { "" }),
    }
}

fn argument(tokens: &[Token]) -> Option<Argument> {
    let words = tokens.iter().map(|token| token.text).take_while(|word| !matches!(*word, "[" | "__attribute__" | ")"));
    let words: Vec<&str> = words.filter(|word| *word != "(").collect();
    let (name, words) = words.split_last().filter(|(_, words)| !words.is_empty())?;
    // What follows the star describes the pointer, not what it points to.
    let words = || words.iter().copied().take_while(|word| *word != "*");
    let has = |wanted| words().any(|word| word.trim_matches('_') == wanted);
    let type_name = base_type(words());
    let is_image = type_name.starts_with("image") && type_name.ends_with("_t");
    let kind = match () {
        () if is_image && has("write_only") => ParameterKind::Image(Access::Write),
        () if is_image && has("read_write") => ParameterKind::Image(Access::ReadWrite),
        () if is_image => ParameterKind::Image(Access::Read),
        () if type_name == "sampler_t" => ParameterKind::Sampler,
        () if has("global") => ParameterKind::Global { is_const: has("const") },
        () if has("constant") => ParameterKind::Constant,
        () if has("local") => ParameterKind::Local,
        () => ParameterKind::Value,
    };
    Some(Argument {
        name: (*name).to_owned(),
        kind,
        data_type: DataType::named(&type_name),
        type_name,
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
            __write_only image2d_t c, unsigned d, global const uchar (*const t)[6]) { printf(\"kernel void x(int y) {\"); }";
        let [found] = &signatures(source)[..] else { panic!("{:?}", signatures(source)) };
        let arguments: Vec<_> =
            found.arguments.iter().map(|argument| format!("{argument} {} {}", argument.name, argument.line)).collect();
        assert_eq!((&found.name[..], found.line), ("first", 5));
        assert_eq!(
            arguments,
            [
                "global uchar * a 6",
                "global const float4 * b 6",
                "write_only image2d_t c 7",
                "uint d 7",
                "global const uchar * t 7"
            ]
        );
    }
}
