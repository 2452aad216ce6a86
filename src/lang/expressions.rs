//! Where operands begin and end.

use super::{Class, Numeric, Rewriter};

/// Words that an expression may follow.
const LEADERS: [&str; 6] = ["return", "else", "do", "case", "sizeof", "goto"];

impl Rewriter<'_> {
    pub fn follows_directive(&self, at: usize) -> bool {
        at > 0 && self.tokens[at - 1].in_directive && self.tokens.get(at).is_some_and(|token| !token.in_directive)
    }

    /// Whether the bracket at `closing` ends a cast.
    fn is_cast(&self, closing: usize) -> bool {
        let last = self.before(closing, 1);
        self.text(closing) == ")"
            && (last == "*" || Numeric::named(last).is_some() && self.before(closing, 3) != "sizeof")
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

    /// For each token, the nearest earlier `(`, `[`, `=` or `return` of its statement that it is an operand of. The
    /// `{` of an initialiser counts too.
    pub fn introducers(&self) -> Vec<Option<usize>> {
        let mut outer = Vec::new();
        let mut nearest = None;
        let introducer = |at: usize| {
            let found = nearest;
            match self.text(at) {
                "(" | "[" => outer.push(nearest.replace(at)),
                ")" | "]" => nearest = outer.pop().flatten(),
                "=" if self.text(at + 1) == "=" || matches!(self.before(at, 1), "=" | "!" | "<" | ">") => {}
                "=" | "return" => nearest = Some(at),
                sign @ (";" | "{" | "}") => {
                    outer.clear();
                    nearest = (sign == "{" && self.before(at, 1) == "=").then_some(at);
                }
                _ => {}
            }
            found
        };
        (0..self.tokens.len()).map(introducer).collect()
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

    /// `Some` if an assignment begins at `at`: true if it is to the whole operand before it, and false if to a member.
    pub fn assignment(&self, at: usize) -> Option<bool> {
        let is_whole = self.text(at) != ".";
        let signs = self.rest(if is_whole { at } else { at + 2 });
        let operators = ["=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"];
        (operators.iter().any(|operator| signs.starts_with(operator)) && !signs.starts_with("==")).then_some(is_whole)
    }
}
