//! Every name that a text declares, at any depth. It needs no whole statements, so it also reads what is being typed.

use std::ops::RangeInclusive;

use super::{Rewriter, is_keyword, is_type};

pub struct DeclaredName<'a> {
    pub name: &'a str,
    /// The line of the name, and for a function also those of its parameters.
    pub lines: RangeInclusive<usize>,
    pub is_member: bool,
    /// The lines of the function that it is declared in.
    pub scope: Option<RangeInclusive<usize>>,
}

struct OpenBracket {
    is_parenthesis: bool,
    is_record: bool,
    /// Whether a comma here would be followed by another name of a declaration.
    continues_declaration: bool,
}

impl<'a> Rewriter<'a> {
    /// The functions first, and then macros, types, variables, parameters and members in the order of the text.
    pub fn declared_names(&self) -> Vec<DeclaredName<'a>> {
        let line = |at: usize| self.tokens[at].line;
        let global = |at: usize, last: usize| DeclaredName {
            name: self.text(at),
            lines: line(at)..=line(last),
            is_member: false,
            scope: None,
        };
        let functions = self.functions();
        let mut names: Vec<_> = functions.iter().map(|function| global(function.name, function.body[0] - 1)).collect();
        let mut functions = functions.iter().peekable();
        let mut open = vec![OpenBracket { is_parenthesis: false, is_record: false, continues_declaration: false }];
        for at in 0..self.tokens.len() {
            if self.is_in_directive(at) {
                names.extend((self.before(at, 1) == "define" && self.before(at, 2) == "#").then(|| global(at, at)));
                continue;
            }
            while functions.next_if(|function| function.body[1] < at).is_some() {}
            let depth = open.len() - 1;
            let innermost = &mut open[depth];
            match self.text(at) {
                bracket @ ("(" | "[" | "{") => {
                    let follows = |tag| bracket == "{" && (1..=2).any(|steps| self.before(at, steps) == tag);
                    open.push(OpenBracket {
                        is_parenthesis: bracket == "(",
                        is_record: follows("struct") || follows("union"),
                        continues_declaration: follows("enum"),
                    });
                }
                ")" | "]" | "}" => open.truncate(depth.max(1)),
                ";" => innermost.continues_declaration = false,
                _ if self.is_declared(at, innermost.continues_declaration) => {
                    let function = functions.peek().filter(|function| function.name < at);
                    let scope = function.map(|function| line(function.name)..=line(function.body[1]));
                    innermost.continues_declaration = !innermost.is_parenthesis || self.text(at + 1) == "=";
                    // A prototype's parameters cannot be used anywhere.
                    if scope.is_some() || !innermost.is_parenthesis {
                        names.push(DeclaredName { is_member: innermost.is_record, scope, ..global(at, at) });
                    }
                }
                _ => {}
            }
        }
        names
    }

    fn is_declared(&self, at: usize, continues_declaration: bool) -> bool {
        let is_name = |at: usize| {
            let word = self.text(at);
            self.is_word(at) && !word.starts_with(|first: char| first.is_ascii_digit()) && !is_keyword(word)
        };
        let ends = matches!(self.text(at + 1), "=" | ";" | "," | "[" | ")" | "}")
            || (self.text(at + 1) == "{" && self.before(at, 1) == "struct");
        if !ends || !is_name(at) || is_type(self.text(at)) {
            return false;
        }
        let skipped = (1..at)
            .take_while(|steps| matches!(self.before(at, *steps), "*" | "const" | "restrict" | "__restrict"))
            .count();
        let Some(before) = at.checked_sub(skipped + 1) else { return false };
        match self.text(before) {
            "," | "{" => continues_declaration,
            "struct" => self.text(at + 1) == "{",
            "}" => self.text(at + 1) == ";",
            _ if self.is_in_directive(before) => false,
            word if is_type(word) => true,
            // `a * b` declares `b` only where a statement or a qualifier comes before `a`.
            _ if skipped > 0 => {
                let leader = self.before(before, 1).trim_start_matches('_');
                is_name(before)
                    && matches!(leader, ";" | "{" | "}" | "global" | "local" | "constant" | "const" | "struct")
            }
            _ => is_name(before),
        }
    }
}
