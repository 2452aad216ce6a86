//! Sends a kernel's reads and writes of buffers and arrays through `guard.h`.

use super::grammar::Declarations;
use crate::debug::instrument::sites::SiteBuilder;
use crate::syntax::Rewriter;

/// The pointer arguments of the kernel that a token is in, unless they are assigned to.
#[derive(Default)]
pub struct Arguments<'a> {
    /// Those to global memory, and those to local and constant memory, with their indices.
    pub buffers: Vec<(&'a str, usize)>,
    pub arrays: Vec<(&'a str, usize)>,
}

impl Arguments<'_> {
    /// As `guard.h` takes it: -1 for a name that is no argument's.
    fn index_of(&self, name: &str) -> i64 {
        self.buffers.iter().find(|(own, _)| *own == name).map_or(-1, |(_, index)| *index as i64)
    }
}

fn is_atomic(name: &str) -> bool {
    name.starts_with("atomic_") || name.starts_with("atom_")
}

impl Rewriter<'_> {
    /// Hooks whatever access begins at `at`.
    pub fn hook_access(&mut self, at: usize, declared: &Declarations, arguments: &Arguments, sites: &mut SiteBuilder) {
        let is_member = self.before(at, 1) == "." || self.rest(at.wrapping_sub(2)).starts_with("->");
        if is_member || declared.declaring.contains(&at) || self.follows_type(at) {
            return;
        }
        let is_address = self.before(at, 1) == "&" && self.before(at, 2) != "&" && !self.follows_operand(at - 1);
        let is_hidden = self.text(at) == "(" || declared.macros.contains(self.text(at));
        if is_address && is_hidden && !is_atomic(self.before(at, 3)) {
            // `&(type){...}` must stay in its own scope.
            let last = self.operand_end(at).filter(|&last| self.text(last + 1) != "{");
            return last.into_iter().for_each(|last| self.wrap([at - 1, last], "CLSCOPE_UNCHECKED((", "))"));
        }
        if self.is_call(at) {
            self.hook_call(at, arguments, sites);
        } else if !is_address || is_atomic(self.before(at, 3)) {
            self.hook_element(at, declared, arguments, sites);
        }
        if let Some([pointer, last]) = self.dereference(at, declared).filter(|_| !is_address) {
            let named = arguments.index_of(self.text(pointer));
            let (kind, lanes) =
                self.assignment(last + 1).map_or(("READ", 0), |is_whole| ("WRITE", if is_whole { 0 } else { -1 }));
            let site = sites.check(self.tokens[at].line);
            self.wrap([at, last], &format!("CLSCOPE_ACCESS({site}, {named}, CLSCOPE_{kind}, {lanes}, ("), "))");
        }
    }

    /// For `p[i]`, `s.p[i]`, `(...)[i]`, `f(...)[i]` or `*...` in global or local memory: where the pointer begins,
    /// and the last token.
    fn dereference(&self, at: usize, declared: &Declarations) -> Option<[usize; 2]> {
        let is_named = |at: usize| declared.pointers.contains(self.text(at));
        let holds_pointer = |last: usize| {
            let is_pointer = |at| is_named(at) && (self.text(at + 1) != "[" || self.before(at, 1) == "&");
            (at..=last).any(|inner| self.is_space(inner) || is_pointer(inner))
        };
        let pointer_end = match self.text(at) {
            "*" if !self.follows_operand(at) => {
                return self.operand_end(at + 1).filter(|&last| holds_pointer(last)).map(|last| [at + 1, last]);
            }
            "(" if !self.follows_operand(at) => self.closing(at),
            _ if is_named(at) && self.is_call(at) => self.closing(at + 1),
            _ if self.is_word(at) => Some(self.last_member(at)).filter(|&name| is_named(name))?,
            _ => return None,
        };
        let last = self.subscripts(pointer_end).next()?;
        (is_named(at) || is_named(pointer_end) || holds_pointer(pointer_end)).then_some([at, last])
    }

    /// The last name in `a.b->c`.
    fn last_member(&self, at: usize) -> usize {
        match self.rest(at + 1).as_bytes() {
            [b'.', ..] => self.last_member(at + 2),
            [b'-', b'>', ..] => self.last_member(at + 3),
            _ => at,
        }
    }

    /// `name[i]...`, where the name is an array's, or an argument's whose length the host knows.
    fn hook_element(&mut self, at: usize, declared: &Declarations, arguments: &Arguments, sites: &mut SiteBuilder) {
        let name = self.text(at);
        let line = self.tokens[at].line;
        let index = arguments.arrays.iter().find(|(known, _)| *known == name).map(|(_, index)| index);
        let dimensions = index.map_or(declared.arrays.get(name).copied().unwrap_or(0), |_| 1);
        let mut array = name.to_owned();
        let mut opening = at + 1;
        for closing in self.subscripts(at).take(dimensions).collect::<Vec<_>>() {
            let extent = match (index, self.between(opening, closing).trim()) {
                // `tile[0][i]` is a way to walk through all the rows.
                (_, "") | (None, "0") => return,
                (Some(index), _) => format!("CLSCOPE_OF_ARGUMENT({name}, {index})"),
                (None, _) => format!("CLSCOPE_OF_ARRAY({array})"),
            };
            self.wrap(
                [opening + 1, closing - 1],
                &format!("clscope_index(clscope, {}, {extent}, (", sites.check(line)),
                "))",
            );
            array += "[0]";
            opening = closing + 1;
        }
    }

    /// `vloadN(offset, p)`, `vstoreN(value, offset, p)` and the atomics.
    fn hook_call(&mut self, at: usize, arguments: &Arguments, sites: &mut SiteBuilder) {
        let name = self.text(at);
        let line = self.tokens[at].line;
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        match (stem, name[stem.len()..].parse::<u8>(), &self.arguments(at)[..]) {
            ("vload" | "vstore", Ok(lanes), [.., offset, pointer]) => {
                let kind = if stem == "vload" { "READ" } else { "WRITE" };
                let named = arguments.index_of(self.text(pointer[0]));
                let opening = format!("CLSCOPE_VECTOR({}, {named}, CLSCOPE_{kind}, {lanes}, ", sites.check(line));
                self.wrap([offset[0], pointer[1]], &opening, ")");
            }
            (_, _, &[pointer, ..]) if is_atomic(name) => {
                self.wrap(
                    pointer,
                    &format!("&CLSCOPE_ACCESS({}, -1, CLSCOPE_ATOMIC, 0, (*(", sites.check(line)),
                    ")))",
                );
            }
            _ => {}
        }
    }
}
