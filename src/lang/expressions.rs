//! Where operands begin and end.

use super::{Class, Rewriter};

/// Words that an expression may follow.
const LEADERS: [&str; 6] = ["return", "else", "do", "case", "sizeof", "goto"];

fn is_built_in_type(word: &str) -> bool {
    let scalar = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    "char uchar short ushort int uint long ulong half float double".split(' ').any(|known| known == scalar)
}

impl Rewriter<'_> {
    pub fn follows_directive(&self, at: usize) -> bool {
        at > 0 && self.tokens[at - 1].in_directive && self.tokens.get(at).is_some_and(|token| !token.in_directive)
    }

    /// The closing bracket of each `[...]` that follows a token.
    pub fn subscripts(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&last| (self.text(last + 1) == "[").then(|| self.closing(last + 1))).skip(1)
    }

    /// `closing` is the index of the bracket that would end it.
    fn is_cast(&self, closing: usize) -> bool {
        let last = self.before(closing, 1);
        self.text(closing) == ")" && (last == "*" || is_built_in_type(last) && self.before(closing, 3) != "sizeof")
    }

    pub fn opening(&self, closing: usize) -> usize {
        let mut depth = 0;
        let opens = |&at: &usize| {
            depth += i32::from(self.text(at) == ")") - i32::from(self.text(at) == "(");
            depth == 0
        };
        (0..=closing).rev().find(opens).unwrap_or(0)
    }

    /// Whether an operand ends just before `at`, so that a `*` or `&` there is binary.
    pub fn follows_operand(&self, at: usize) -> bool {
        let previous = at.wrapping_sub(1);
        match self.text(previous) {
            _ if self.follows_directive(at) || self.before(at, 2) == "define" => false,
            ")" => {
                let opening = self.opening(previous);
                !self.is_cast(previous)
                    && !matches!(self.before(opening, 1), "if" | "while" | "for")
                    && self.before(opening, 2) != "define"
            }
            "]" | "." => true,
            sign @ ("+" | "-") => self.before(at, 2) == sign,
            word => {
                self.tokens.get(previous).is_some_and(|token| token.class != Class::Punctuation)
                    && !LEADERS.contains(&word)
            }
        }
    }

    /// The last token of the operand that a unary sign before `first` would have.
    pub fn operand_end(&self, mut first: usize) -> Option<usize> {
        while matches!(self.text(first), "*" | "&" | "+" | "-")
            || self.text(first) == "(" && self.is_cast(self.closing(first))
        {
            first = self.skip_group(first);
        }
        let mut next = (self.is_word(first) || self.text(first) == "(").then(|| self.skip_group(first))?;
        loop {
            next = match self.rest(next).as_bytes() {
                _ if self.follows_directive(next) => break,
                [b'[' | b'(', ..] => self.skip_group(next),
                [b'.', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => next + 2,
                [b'-', b'>', ..] => next + 3,
                _ => break,
            };
        }
        Some(next.min(self.tokens.len()) - 1)
    }

    /// If an assignment comes at `at`: whether it is to the whole of what stands before it.
    pub fn assignment(&self, at: usize) -> Option<bool> {
        let is_whole = self.text(at) != ".";
        let signs = self.rest(if is_whole { at } else { at + 2 });
        let operators = ["=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"];
        (operators.iter().any(|operator| signs.starts_with(operator)) && !signs.starts_with("==")).then_some(is_whole)
    }
}
