//! Program-scope variables, which keep their values from launch to launch.

use super::{Declaration, Numeric, Rewriter, base_type};

#[derive(Debug, Default, PartialEq)]
pub struct ProgramVariables<'a> {
    /// Those that code at the end of the text is sure to be able to copy.
    pub reachable: Vec<&'a str>,
    /// The first other one: a pointer, or one that is inside a function or an `#if`.
    pub unreachable: Option<&'a str>,
}

impl<'a> Rewriter<'a> {
    pub fn program_variables(&self) -> ProgramVariables<'a> {
        let (macros, directives) = (self.macros(), self.directives());
        let depth = |at: usize| -> i32 {
            let keywords =
                directives.iter().take_while(|before| before.start < at).map(|before| self.text(before.start + 1));
            keywords.map(|word| i32::from(word.starts_with("if")) - i32::from(word == "endif")).sum()
        };
        let mut found = ProgramVariables::default();
        for declaration in self.file_declarations().iter().filter(|declaration| self.is_variable(declaration)) {
            let has_macro = declaration.specifiers.iter().any(|at| macros.contains(self.text(*at)));
            for declarator in &declaration.declarators {
                let name = self.text(declarator.name);
                if declarator.is_pointer || has_macro || macros.contains(name) || depth(declarator.name) > 0 {
                    found.unreachable.get_or_insert(name);
                } else {
                    found.reachable.push(name);
                }
            }
        }
        for function in self.functions() {
            let [start, end] = function.body;
            let statics = self.occurrences_in("static", &(start..end)).iter().map(|at| self.declarations(*at..end));
            let variables = statics.filter_map(|all| all.into_iter().next()).filter(|first| self.is_variable(first));
            let first = variables.flat_map(|variable| variable.declarators).next();
            found.unreachable = found.unreachable.or(first.map(|declarator| self.text(declarator.name)));
        }
        found
    }

    /// Without an address space only a plain number counts, since a macro may stand for `constant`.
    fn is_variable(&self, declaration: &Declaration) -> bool {
        let has = |specifier| declaration.has(self, specifier);
        let is_storage = |at: &&usize| {
            matches!(self.text(**at).trim_matches('_'), "global" | "static" | "volatile" | "unsigned" | "struct")
        };
        let type_words = declaration.specifiers.iter().filter(|at| !is_storage(at)).count();
        let base = base_type(declaration.specifiers.iter().map(|at| self.text(*at)).filter(|word| *word != "static"));
        let is_number = Numeric::named(&base).is_some() || base.starts_with("atomic_");
        let is_named = |name: usize| matches!(self.text(name + 1), ";" | "=" | "[" | ",");
        type_words <= 1
            && (has("global") || is_number)
            && !["const", "constant", "extern", "typedef"].into_iter().any(has)
            && self.text(declaration.tokens.end - 1) == ";"
            && declaration.declarators.iter().all(|declarator| is_named(declarator.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_can_surely_be_copied_is_reachable() {
        for (text, reachable, unreachable) in [
            ("global int calls; __global float4 a[3] = {0}, b; static uint n = 1;", "calls a b n", None),
            ("typedef struct { int x; } box; global box last; atomic_int turn;", "last turn", None),
            ("constant int k = 1; const sampler_t s = 0; global const int c = 2; typedef global int *row;", "", None),
            ("int f(int x); global int *g(global int *p) { return p; } struct pair { int a; };", "", None),
            ("CONSTANT float taps[2] = {1, 2}; DECLARE(x) kernel void k() {} enum { A, B };", "", None),
            ("#if 0\nglobal int off;\n#endif\nglobal int on;", "on", Some("off")),
            ("global int *global head;", "", Some("head")),
            ("kernel void k() { static global int seen; seen++; }", "", Some("seen")),
            ("kernel void k() { static constant int taps[1] = {1}; }", "", None),
        ] {
            let found = Rewriter::new(text).program_variables();
            assert_eq!((&found.reachable.join(" ")[..], found.unreachable), (reachable, unreachable), "{text}");
        }
    }
}
