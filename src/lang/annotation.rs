//! The `// @word ...` comments of a kernel file.
//!
//! Doxygen writes such comments too. So one that does not follow clscope's grammar is ignored, unless it is clearly a
//! mistyped annotation.

use crate::lang::{Class, Token, tokens};

#[derive(Clone, Copy)]
pub struct Annotation<'a> {
    /// The line in the whole source.
    pub line: usize,
    /// Whether the comment opens with `///`, so it is probably Doxygen's.
    pub is_doc_comment: bool,
    pub word: &'a str,
    pub rest: &'a str,
}

impl<'a> Annotation<'a> {
    fn parse(comment: Token<'a>) -> Option<Self> {
        let text = comment.text.strip_prefix("//")?.lines().next()?;
        let (word, rest) =
            split_word(text.trim_start_matches(|letter| letter == '/' || is_space(letter)).strip_prefix('@')?);
        Some(Self { line: comment.line, is_doc_comment: text.starts_with('/'), word, rest })
    }

    /// The identifier that follows the word.
    pub fn name(&self) -> &'a str {
        split_identifier(self.rest).0
    }

    pub fn after_name(&self) -> &'a str {
        split_identifier(self.rest).1
    }
}

/// Text from web pages and word processors also has no-break and zero-width spaces.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// The text with an ordinary space in place of each space of another kind.
pub fn with_plain_spaces(source: &str) -> String {
    source.replace(|letter: char| !letter.is_ascii() && is_space(letter), " ")
}

pub fn annotations(source: &str) -> Vec<Annotation<'_>> {
    tokens(source).into_iter().filter(|token| token.class == Class::Comment).filter_map(Annotation::parse).collect()
}

/// Splits off the first word. The rest has no space at either end.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_space);
    text.split_once(is_space).map_or((text, ""), |(word, rest)| (word, rest.trim_start_matches(is_space)))
}

/// Splits off the leading identifier. The rest keeps its leading space.
pub fn split_identifier(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len()))
}

/// Whether nothing follows, or only help, which begins with two spaces.
pub fn ends_here(rest: &str) -> bool {
    rest.trim().is_empty() || with_plain_spaces(rest).starts_with("  ") || rest.starts_with('\t')
}

/// Whether `word` is probably `known`, mistyped.
pub fn resembles(word: &str, known: &str) -> bool {
    strsim::damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase()) <= 1 + known.len() / 8
}

/// What `// @replaces FILTER FILE.cl [from STAMP]` says: that the text stands in for one file of a built-in filter.
pub struct Replacement<'a> {
    pub filter: &'a str,
    pub file: &'a str,
    /// The digest of the built-in file when it was copied.
    pub stamp: Option<&'a str>,
}

pub fn replacement(source: &str) -> Option<Replacement<'_>> {
    annotations(source).into_iter().filter(|annotation| annotation.word == "replaces").find_map(|annotation| {
        let mut words = annotation.rest.split_whitespace();
        let (filter, file) = (words.next()?, words.next().filter(|file| file.ends_with(".cl"))?);
        let is_digest = |word: &&str| word.len() >= 8 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
        let stamp = words.next().filter(|word| *word == "from").and(words.next()).filter(is_digest);
        Some(Replacement { filter, file, stamp })
    })
}
