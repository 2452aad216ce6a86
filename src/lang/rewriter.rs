//! Edits a kernel's text token by token. No line is added or lost, so errors keep their line numbers.

use std::collections::HashSet;

use super::{Class, Token, bracketed, tokens};

#[derive(Clone, Default)]
struct Edit {
    before: String,
    instead: Option<String>,
    after: String,
}

pub struct Rewriter<'a> {
    source: &'a str,
    /// Without the comments.
    pub tokens: Vec<Token<'a>>,
    edits: Vec<Edit>,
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
        Self { source, edits: vec![Edit::default(); tokens.len()], tokens }
    }

    /// Empty beyond either end.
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
        opening + bracketed(&self.tokens[opening..]) - 1
    }

    /// The token after this one, or after the closing bracket if this one opens.
    pub fn skip_group(&self, at: usize) -> usize {
        1 + if matches!(self.text(at), "(" | "[" | "{") { self.closing(at) } else { at }
    }

    /// Where `separator` stands directly inside the brackets that open at `opening`.
    pub fn separators(&self, opening: usize, separator: &str) -> Vec<usize> {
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

    /// They are not found by their depth in braces, since the branches of an `#if` may each open one.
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
        self.edits[at].instead = Some(text.into());
    }

    pub fn append(&mut self, at: usize, text: &str) {
        self.edits[at].after += text;
    }

    /// Later ones go inside earlier ones.
    pub fn wrap(&mut self, [first, last]: [usize; 2], opening: &str, closing: &str) {
        self.edits[first].before += opening;
        self.edits[last].after.insert_str(0, closing);
    }

    /// Gives the call or declaration that is named at `at` a first argument.
    pub fn prepend(&mut self, at: usize, argument: &str) {
        let is_void = self.text(at + 2) == "void" && self.text(at + 3) == ")";
        if is_void {
            self.replace(at + 2, "");
        }
        let comma = if is_void || self.text(at + 2) == ")" { "" } else { ", " };
        self.append(at + 1, &format!("{argument}{comma}"));
    }

    /// Makes every `printf` depend on `condition`.
    pub fn guard_printf(&mut self, condition: &str) {
        for at in 0..self.tokens.len() {
            if self.text(at) == "printf" && self.is_call(at) {
                self.wrap([at, self.closing(at + 1)], &format!("({condition} ? "), " : 0)");
            }
        }
    }

    pub fn finish(self) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for (token, Edit { before, instead, after }) in self.tokens.iter().zip(&self.edits) {
            text.extend([&self.source[copied..token.start], before, instead.as_deref().unwrap_or(token.text), after]);
            copied = token.end();
        }
        text + &self.source[copied..]
    }
}
