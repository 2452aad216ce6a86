//! What can be told of declarations from the tokens alone, with no types and no macros expanded.

use std::collections::{HashMap, HashSet};

use crate::syntax::{Class, Rewriter};

fn is_qualifier(word: &str) -> bool {
    matches!(word.trim_matches('_'), "const" | "restrict" | "volatile")
}

/// The names in a text, whatever their scope.
#[derive(Default)]
pub struct Declarations<'a> {
    /// To global or local memory.
    pub pointers: HashSet<&'a str>,
    /// The name of each variable in local memory, and the semicolon after it. Absent if any cannot be parsed.
    pub locals: Option<Vec<[usize; 2]>>,
    pub macros: HashSet<&'a str>,
    /// With the fewest dimensions that each is declared with.
    pub arrays: HashMap<&'a str, usize>,
    /// The tokens that declare, and so access nothing.
    pub declaring: HashSet<usize>,
}

impl<'a> Rewriter<'a> {
    pub fn declarations(&self) -> Declarations<'a> {
        let mut found = Declarations { locals: Some(Vec::new()), macros: self.macros(), ..Default::default() };
        let mut at = 0;
        while at < self.tokens.len() {
            at = if self.begins_declaration(at) { self.read_declaration(at, &mut found) } else { at + 1 };
        }
        // Those of parameters.
        let name_after = |at: usize| {
            let mut rest = self.tokens[at..].iter().take(12).skip_while(|token| token.class == Class::Word);
            rest.next().filter(|token| token.text == "*")?;
            rest.find(|token| !is_qualifier(token.text)).filter(|token| token.class == Class::Word)
        };
        for at in (0..self.tokens.len()).filter(|&at| self.is_space(at)) {
            let defines_type = matches!(self.text(at + 1), "struct" | "union")
                && [self.text(at + 2), self.text(at + 3)].contains(&"{");
            match name_after(at) {
                Some(name) => drop(found.pointers.insert(name.text)),
                None if self.is_local(at) && (self.tokens[at].in_directive || defines_type) => found.locals = None,
                None => {}
            }
        }
        found
    }

    fn is_local(&self, at: usize) -> bool {
        matches!(self.text(at), "local" | "__local")
    }

    pub fn is_space(&self, at: usize) -> bool {
        matches!(self.text(at), "global" | "__global") || self.is_local(at)
    }

    /// Whether the token is a word, and so is one before it that could be a type.
    pub fn follows_type(&self, at: usize) -> bool {
        self.is_word(at) && self.is_word(at.wrapping_sub(1)) && self.follows_operand(at)
    }

    /// As a statement, `a * b` would be useless, so it declares a pointer.
    fn begins_declaration(&self, at: usize) -> bool {
        let begins_statement = matches!(self.before(at, 1), "" | ";" | "{" | "}")
            || self.before(at, 2) == "for"
            || self.follows_directive(at);
        let is_pointer = self.is_word(at) && self.text(at + 1) == "*" && self.text(at + 2) != "=";
        self.follows_type(at + 1) && self.before(at, 1) != "#"
            || begins_statement && is_pointer && self.follows_operand(at + 1)
    }

    /// Gives the index of the token at which to go on.
    fn read_declaration(&self, start: usize, found: &mut Declarations<'a>) -> usize {
        // A macro such as `UNROLL` may have been taken for a type.
        let ends = ["", ";", ")", "}", "#", "for", "while", "do", "if", "switch", "return"];
        let mut at = start;
        let mut is_value = false;
        let mut names = Vec::new();
        while !ends.contains(&self.text(at))
            && (is_value || self.text(at) != "{")
            && (at == start || !self.follows_directive(at))
        {
            match self.text(at) {
                sign @ ("=" | ",") => is_value = sign == "=",
                _ if is_value => {}
                _ => {
                    found.declaring.insert(at);
                    let is_last = ["[", "=", ",", ";", "__attribute__"].contains(&self.text(at + 1));
                    names.extend((self.is_word(at) && is_last && self.text(at) != "__attribute__").then_some(at));
                }
            }
            at = self.skip_group(at);
        }
        let kind = start..names.first().copied().unwrap_or(start);
        for &name in &names {
            let dimensions = self.subscripts(name).count();
            let is_pointer = self.is_after_star(name);
            if dimensions > 0 {
                let fewest = found.arrays.entry(self.text(name)).or_insert(dimensions);
                *fewest = dimensions.min(*fewest);
            } else if is_pointer && kind.clone().any(|at| self.is_space(at)) {
                found.pointers.insert(self.text(name));
            }
            if !is_pointer && kind.clone().any(|at| self.is_local(at)) {
                let is_plain = self.text(start) != "typedef" && self.text(at) == ";" && !self.tokens[name].in_directive;
                found.locals = found.locals.take().filter(|_| is_plain).map(|known| [known, vec![[name, at]]].concat());
            }
        }
        at.max(start + 1)
    }

    fn is_after_star(&self, name: usize) -> bool {
        (0..name).rev().map(|at| self.text(at)).find(|word| !is_qualifier(word)) == Some("*")
    }
}
