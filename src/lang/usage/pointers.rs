//! Follows a pointer argument through aliases, helpers and macros, to where it is read and written.

use std::collections::HashSet;

use super::CallGraph;
use crate::lang::base_type;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PointerUsage {
    pub reads: bool,
    pub writes: bool,
    pub is_atomic: bool,
    /// The pointer goes where it cannot be followed, so it may be used in any way.
    pub escapes: bool,
    /// Some index is not a literal number.
    pub has_computed_index: bool,
    pub largest_literal_index: usize,
    /// The tokens of its subscripts, each with its brackets.
    pub subscripts: Vec<String>,
    /// The `N` of a `vloadN` or `vstoreN` on it.
    pub vector_width: Option<usize>,
    /// The types that it is cast to.
    pub casts: Vec<String>,
}

/// A name for the pointer inside one definition.
type Alias<'a> = (usize, &'a str);

impl CallGraph<'_> {
    pub fn pointer_usage(&self, kernel: &str, argument: &str) -> PointerUsage {
        let mut usage = PointerUsage::default();
        let mut pending: Vec<Alias> = self.named(self.root(kernel)).map(|index| (index, argument)).collect();
        let mut visited = HashSet::new();
        while let Some((index, name)) = pending.pop() {
            if visited.insert((index, name)) {
                self.follow_alias((index, name), &mut usage, &mut pending);
            }
        }
        usage
    }

    fn follow_alias<'s>(&'s self, (within, name): Alias<'s>, usage: &mut PointerUsage, pending: &mut Vec<Alias<'s>>) {
        let code = &self.code;
        let body = &self.definitions[within].body;
        for &at in code.occurrences_in(name, body) {
            let is_member = code.before(at, 1) == "." || code.rest(at.wrapping_sub(2)).starts_with("->");
            if !is_member {
                self.follow_pointer(within, at, usage, pending);
            }
        }
        for macro_name in self.macros_capturing(within, name) {
            let after = |&at: &usize| 1 + if code.is_call(at) { code.closing(at + 1) } else { at };
            let (assignments, others): (Vec<usize>, Vec<usize>) =
                code.occurrences_in(macro_name, body).iter().map(after).partition(|&at| code.assignment(at).is_some());
            let also_reads = assignments.iter().any(|&sign| code.text(sign) != "=");
            for capturing in self.capturing(macro_name, name) {
                let mentions = !code.occurrences_in(name, &self.definitions[capturing].body).is_empty();
                if mentions && !assignments.is_empty() {
                    usage.note_write(also_reads, true);
                }
                if !mentions || !others.is_empty() {
                    pending.push((capturing, name));
                }
            }
        }
    }

    /// Widens the expression around the token at `at`, until it is dereferenced, passed on or assigned.
    fn follow_pointer<'s>(&'s self, within: usize, at: usize, usage: &mut PointerUsage, pending: &mut Vec<Alias<'s>>) {
        let code = &self.code;
        let is_declared =
            code.before(at, 1) == "*" && (code.is_word(at.wrapping_sub(2)) && code.follows_operand(at - 1));
        if is_declared || (code.assignment(at + 1).is_some() && code.before(at, 1) != "*") {
            usage.has_computed_index |= !is_declared;
            return;
        }
        let [mut first, mut last] = [at; 2];
        loop {
            while code.before(first, 1) == ")" && code.before(first, 2) == "*" && code.text(last + 1) != "[" {
                let cast = code.opening(first - 1);
                usage.casts.push(base_type((cast + 1..first - 2).map(|at| code.text(at))));
                first = cast;
            }
            let is_unary = |sign: &str| code.before(first, 1) == sign && !code.follows_operand(first - 1);
            let is_subscripted = code.text(last + 1) == "[" || code.rest(last + 1).starts_with("->");
            if is_subscripted {
                self.note_index(last + 1, usage);
                last = code.operand_end(first).unwrap_or(last);
            }
            if is_subscripted && is_unary("&") && code.before(first, 2) != "&" {
                first -= 1;
                continue;
            }
            if is_subscripted || is_unary("*") {
                let last = code.operand_end(first).unwrap_or(last);
                usage.has_computed_index |= code.text(last) == "+";
                return match code.assignment(last + 1) {
                    // `p[i]++` and `(*p)++` change the element, and `*p++` the pointer.
                    _ if is_subscripted && matches!(code.text(last), "+" | "-") => usage.note_write(true, false),
                    None if code.before(first, 2) == "("
                        && code.text(last + 1) == ")"
                        && code.assignment(last + 2).is_some() =>
                    {
                        usage.note_write(code.text(last + if code.text(last + 2) == "." { 4 } else { 2 }) != "=", false)
                    }
                    Some(_) => usage.note_write(code.text(last + 1) != "=", false),
                    None if ["++", "--"].iter().any(|sign| code.rest(first.wrapping_sub(2)).starts_with(sign)) => {
                        usage.note_write(true, false)
                    }
                    None => usage.reads = true,
                };
            }
            usage.has_computed_index |= matches!(code.text(last + 1), "+" | "-") || code.before(first, 1) == "+";
            let Some(boundary) = self.introducer(within, first) else {
                return usage.escapes |= self.definitions[within].is_macro;
            };
            match code.text(boundary) {
                "=" if code.is_word(boundary.wrapping_sub(1)) && code.before(boundary, 2) != "." => {
                    return pending.push((within, code.before(boundary, 1)));
                }
                "(" if matches!(code.before(boundary, 1), "if" | "while" | "for" | "sizeof") => return,
                "(" if code.is_word(boundary.wrapping_sub(1)) && code.follows_operand(boundary) => {
                    return self.follow_call(boundary - 1, first, usage, pending);
                }
                "(" => [first, last] = [boundary, code.closing(boundary)],
                _ => return usage.escapes = true,
            }
        }
    }

    fn note_index(&self, opening: usize, usage: &mut PointerUsage) {
        let code = &self.code;
        if code.text(opening) == "[" {
            let closing = code.closing(opening);
            match code.before(closing, 1).parse::<usize>() {
                Ok(index) if closing == opening + 2 => {
                    usage.largest_literal_index = usage.largest_literal_index.max(index)
                }
                _ => usage.has_computed_index = true,
            }
            usage.subscripts.extend((opening..=closing).map(|at| code.text(at).to_owned()));
        }
    }

    /// The pointer is, or begins, the argument at `inside` of the call that is named at `call`.
    fn follow_call<'s>(&'s self, call: usize, inside: usize, usage: &mut PointerUsage, pending: &mut Vec<Alias<'s>>) {
        let code = &self.code;
        let name = code.text(call);
        let position = code.arguments(call).iter().position(|[_, last]| inside <= *last).unwrap_or(0);
        let callees: Vec<Alias> = self
            .named(name)
            .filter_map(|index| Some((index, *self.definitions[index].parameters.as_ref()?.get(position)?)))
            .collect();
        let after = code.closing(call + 1) + 1;
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        usage.vector_width =
            name[stem.len()..].parse().ok().filter(|_| matches!(stem, "vload" | "vstore")).or(usage.vector_width);
        match name {
            _ if !callees.is_empty() && code.assignment(after).is_some() => {
                usage.note_write(code.text(after) != "=", true)
            }
            _ if !callees.is_empty() => pending.extend(callees),
            _ if name.starts_with("atomic_") || name.starts_with("atom_") => {
                usage.is_atomic = true;
                usage.note_write(true, false);
            }
            _ if name.starts_with("vstore") || (name.starts_with("async_") && position == 0) => {
                usage.note_write(false, true)
            }
            _ if name.starts_with("vload") || name.starts_with("async_") => {
                usage.reads = true;
                usage.has_computed_index = true;
            }
            "prefetch" | "printf" => {}
            _ => usage.escapes = true,
        }
    }
}

impl PointerUsage {
    fn note_write(&mut self, also_reads: bool, is_index_unseen: bool) {
        self.writes = true;
        self.reads |= also_reads;
        self.has_computed_index |= is_index_unseen;
    }

    /// Whether it is only ever used at a few literal indices, as parameters and counters are.
    pub fn has_fixed_indices(&self) -> bool {
        (self.reads || self.writes) && !self.escapes && !self.has_computed_index
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Rewriter;

    fn usage(body: &str) -> PointerUsage {
        let helpers = "#define AT(q, i) q[i]\n#define OWN(i) p[i]\n#define PUT(v, to) *(global T *)(to) = v\n\
            void put(int v, global int *row) { row[v] = v; }\nglobal int *same(global int *q) { return q; }\n";
        CallGraph::new(Rewriter::new(&format!("{helpers}kernel void k(global int *p) {{ {body} }}")))
            .pointer_usage("k", "p")
    }

    #[test]
    fn reads_and_writes_are_found_however_they_are_spelt() {
        for (body, reads, writes) in [
            ("x = p[i];", true, false),
            ("x = 2 * *(p + i);", true, false),
            ("if (p[i] == 1) x = 1;", true, false),
            ("other[p[i]] = 1;", true, false),
            ("x = vload4(i, p);", true, false),
            ("x = AT(p, i) + OWN(i);", true, false),
            ("p[i] = 1;", false, true),
            ("p[i].x = 1;", false, true),
            ("*p++ = 1;", false, true),
            ("p += i; *p = 1;", false, true),
            ("((global uchar4 *)p)[i] = 1;", false, true),
            ("*(global float *)(p + i) = 1;", false, true),
            ("global int *row = p + y * w; row[x] = 1;", false, true),
            ("global int *q = &p[i]; q->a = 1;", false, true),
            ("put(1, p + i);", false, true),
            ("AT(p, i) = 1;", false, true),
            ("OWN(i) = 1;", false, true),
            ("PUT(1, p + i);", false, true),
            ("vstore4(v, i, (global float *)p);", false, true),
            ("p[i] += 1;", true, true),
            ("++p[i];", true, true),
            ("p[i]++;", true, true),
            ("(*(p + i))--;", true, true),
            ("(*(p + i)).x = 1;", false, true),
            ("atomic_inc(&p[i]);", true, true),
            ("s.p[i] = 1;", false, false),
        ] {
            let found = usage(body);
            assert_eq!([found.reads, found.writes, found.escapes], [reads, writes, false], "{body}");
            assert!(!found.has_fixed_indices(), "{body}");
        }
        assert!(usage("same(p)[i] = 1;").escapes);
    }

    /// A reader that scanned the text for each name would take minutes.
    #[test]
    fn a_write_is_found_behind_thousands_of_aliases_macros_and_terms() {
        for line in ["global int *q$ = p + $; x += q$[0];", "\n#define M$ p[$]\nx += M$;", "x = x + *(p + $);"] {
            let reads: String = (0..10_000).map(|number| line.replace('$', &number.to_string())).collect();
            let found = usage(&format!("{reads} global int *last = p; last[i] = x;"));
            assert_eq!([found.reads, found.writes], [true; 2], "{line}");
        }
    }

    #[test]
    fn counters_and_parameters_have_fixed_indices() {
        for (body, largest) in [("atomic_max(p, v);", 0), ("x = y / max(*p, 1u);", 0), ("x = p[0] + p[2];", 2)] {
            assert!(usage(body).has_fixed_indices() && usage(body).largest_literal_index == largest, "{body}");
        }
    }
}
