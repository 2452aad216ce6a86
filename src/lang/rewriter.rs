//! A kernel's text as indexed tokens, which can be edited. No line is added or lost, so errors keep their line numbers.
//!
//! Brackets and words are indexed once, so that no reader has to scan the text for each token.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::{Class, Token, tokens};

#[derive(Clone, Default)]
struct Edit {
    before: String,
    instead: Option<String>,
    after: String,
}

pub struct Rewriter<'a> {
    source: &'a str,
    /// The tokens, without comments.
    pub tokens: Vec<Token<'a>>,
    /// For each token, the index of the bracket that pairs with it. A token that is no bracket pairs with itself.
    partners: Vec<usize>,
    /// The indices of the words, sorted by their text and then by their position.
    words: OnceCell<Vec<usize>>,
    edits: BTreeMap<usize, Edit>,
}

/// A bracket with no partner gets the first or the last token.
fn pair_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => {
                open.push(at);
                partners[at] = tokens.len() - 1;
            }
            ")" | "]" | "}" => match open.pop() {
                Some(opening) => (partners[opening], partners[at]) = (at, opening),
                None => partners[at] = 0,
            },
            _ => {}
        }
    }
    partners
}

/// The token indices of a function's name, and of the braces of its body.
pub struct Function {
    pub name: usize,
    pub body: [usize; 2],
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &'a str) -> Self {
        Self::with_tokens(source, |_| true)
    }

    /// Sees only the tokens that are `wanted`.
    pub fn with_tokens(source: &'a str, wanted: impl Fn(&Token) -> bool) -> Self {
        let mut tokens = tokens(source);
        tokens.retain(|token| token.class != Class::Comment && wanted(token));
        Self { source, partners: pair_brackets(&tokens), tokens, words: OnceCell::new(), edits: BTreeMap::new() }
    }

    /// A token's text, which is empty beyond either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize, steps: usize) -> &'a str {
        self.text(at.wrapping_sub(steps))
    }

    /// The text from a token on, for operators that are several tokens long.
    pub fn rest(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.source[token.start..])
    }

    pub fn between(&self, opening: usize, closing: usize) -> &'a str {
        self.source.get(self.tokens[opening].end()..self.tokens[closing].start).unwrap_or_default()
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.class == Class::Word)
    }

    pub fn is_call(&self, at: usize) -> bool {
        self.is_word(at) && self.text(at + 1) == "(" && self.before(at, 1) != "define"
    }

    pub fn closing(&self, opening: usize) -> usize {
        self.partners.get(opening).map_or(opening, |&partner| partner.max(opening))
    }

    pub fn opening(&self, closing: usize) -> usize {
        self.partners.get(closing).map_or(closing, |&partner| partner.min(closing))
    }

    pub fn is_in_directive(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.in_directive)
    }

    /// The index of each token that is `word`, in order.
    pub fn occurrences(&self, word: &str) -> &[usize] {
        let words = self.words.get_or_init(|| {
            let mut words: Vec<usize> = (0..self.tokens.len()).filter(|&at| self.is_word(at)).collect();
            words.sort_by_key(|&at| self.text(at));
            words
        });
        &words[words.partition_point(|&at| self.text(at) < word)..words.partition_point(|&at| self.text(at) <= word)]
    }

    pub fn occurrences_in(&self, word: &str, tokens: &Range<usize>) -> &[usize] {
        let all = self.occurrences(word);
        let [start, end] = [tokens.start, tokens.end].map(|bound| all.partition_point(|&at| at < bound));
        &all[start..end.max(start)]
    }

    /// The token after this one, or after the closing bracket if this one opens.
    pub fn skip_group(&self, at: usize) -> usize {
        1 + if matches!(self.text(at), "(" | "[" | "{") { self.closing(at) } else { at }
    }

    /// Where `separator` stands directly inside the brackets that open at `opening`.
    fn separators(&self, opening: usize, separator: &str) -> Vec<usize> {
        let end = self.closing(opening);
        let inside = std::iter::successors(Some(opening + 1), |&at| Some(self.skip_group(at)));
        inside.take_while(|&at| at < end).filter(|&at| self.text(at) == separator).collect()
    }

    /// The first and last token of each argument of the call that is named at `at`.
    pub fn arguments(&self, at: usize) -> Vec<[usize; 2]> {
        let bounds = [vec![at + 1], self.separators(at + 1, ","), vec![self.closing(at + 1)]].concat();
        bounds.windows(2).filter(|pair| pair[1] > pair[0] + 1).map(|pair| [pair[0] + 1, pair[1] - 1]).collect()
    }

    pub fn macros(&self) -> HashSet<&'a str> {
        (0..self.tokens.len()).filter(|&at| self.before(at, 1) == "define").map(|at| self.text(at)).collect()
    }

    /// The definitions of functions. They are not found by their depth in braces, since the branches of an `#if` may each open one.
    pub fn functions(&self) -> Vec<Function> {
        let macros = self.macros();
        let is_code = |at: &usize| !self.tokens[*at].in_directive;
        let is_defined = |&at: &usize| {
            let is_other = matches!(self.text(at), "if" | "for" | "while" | "switch" | "return" | "__attribute__");
            self.is_call(at)
                && !is_other
                && !macros.contains(self.text(at))
                && self.text(self.closing(at + 1) + 1) == "{"
        };
        let names: Vec<usize> = (0..self.tokens.len()).filter(is_code).filter(is_defined).collect();
        let function = |(index, &name): (usize, &usize)| {
            let opening = self.closing(name + 1) + 1;
            let next = names.get(index + 1).copied().unwrap_or(self.tokens.len());
            let braces =
                |brace: &'static str| (opening..next).filter(is_code).filter(move |&at| self.text(at) == brace);
            let is_balanced = braces("{").count() == braces("}").count();
            let end = if is_balanced { self.closing(opening) } else { braces("}").next_back().unwrap_or(opening) };
            Function { name, body: [opening, end] }
        };
        names.iter().enumerate().map(function).collect()
    }

    pub fn replace(&mut self, at: usize, text: impl Into<String>) {
        self.edits.entry(at).or_default().instead = Some(text.into());
    }

    /// Puts text around some tokens. A later wrapping goes inside an earlier one.
    pub fn wrap(&mut self, [first, last]: [usize; 2], opening: &str, closing: &str) {
        self.edits.entry(first).or_default().before += opening;
        self.edits.entry(last).or_default().after.insert_str(0, closing);
    }

    /// Makes every `printf` depend on `condition`.
    pub fn guard_printf(&mut self, condition: &str) {
        for at in 0..self.tokens.len() {
            if self.text(at) == "printf" && self.is_call(at) {
                self.wrap([at, self.closing(at + 1)], &format!("({condition} ? "), " : 0)");
            }
        }
    }

    /// Empties the bodies of functions, for a build that needs only the types. Macros that they define stay.
    pub fn empty_functions(&mut self) {
        // If a body's braces are not a pair, the branches of an `#if` share them.
        for Function { body: [opening, closing], .. } in self.functions() {
            let mut is_pragma = false;
            for at in (opening + 1..closing).filter(|_| self.closing(opening) == closing).collect::<Vec<_>>() {
                is_pragma = if self.begins_directive(at) { self.text(at + 1) == "pragma" } else { is_pragma };
                if is_pragma || !self.is_in_directive(at) {
                    self.replace(at, "");
                }
            }
        }
    }

    pub fn finish(self) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for (&at, Edit { before, instead, after }) in &self.edits {
            let token = self.tokens[at];
            text.extend([&self.source[copied..token.start], before, instead.as_deref().unwrap_or(token.text), after]);
            copied = token.end();
        }
        text + &self.source[copied..]
    }
}
