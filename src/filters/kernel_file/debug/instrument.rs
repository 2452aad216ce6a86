//! Rewrites a kernel's text so that it reports to `debug.h`. No line is added or lost, so errors keep their places.

use std::collections::HashSet;

use crate::filters::kernel_file::form::{Binding, Form, Port, Role};
use crate::filters::kernel_file::signature::signatures;
use crate::filters::kernel_file::tokens::{Class, Token, bracketed, tokens};

/// So many bytes lie before an output buffer, and after it, to catch stores that the rewriting does not see.
pub const GUARD_BYTES: usize = 1 << 18;
const IMAGE_CALLS: [&str; 6] =
    ["read_imagef", "read_imageui", "read_imagei", "write_imagef", "write_imageui", "write_imagei"];

struct Rewriter<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    /// For each token: what goes before it, in its place, and after it.
    edits: Vec<(String, Option<String>, String)>,
}

impl<'a> Rewriter<'a> {
    fn new(source: &'a str) -> Self {
        let tokens: Vec<Token> = tokens(source).into_iter().filter(|token| token.class != Class::Comment).collect();
        Self { source, edits: vec![Default::default(); tokens.len()], tokens }
    }

    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn before(&self, at: usize, steps: usize) -> &'a str {
        self.text(at.wrapping_sub(steps))
    }

    fn closing(&self, opening: usize) -> usize {
        opening + bracketed(&self.tokens[opening..]) - 1
    }

    fn is_call(&self, at: usize) -> bool {
        self.tokens[at].class == Class::Word && self.text(at + 1) == "(" && self.before(at, 1) != "define"
    }

    /// Later ones go inside earlier ones.
    fn wrap(&mut self, [first, last]: [usize; 2], opening: &str, closing: &str) {
        self.edits[first].0.push_str(opening);
        self.edits[last].2.insert_str(0, closing);
    }

    /// Gives the call or declaration that is named at `at` a first argument.
    fn prepend(&mut self, at: usize, argument: &str) {
        let is_void = self.text(at + 2) == "void" && self.text(at + 3) == ")";
        if is_void {
            self.edits[at + 2].1 = Some(String::new());
        }
        let comma = if is_void || self.text(at + 2) == ")" { "" } else { ", " };
        self.edits[at + 1].2 += &format!("{argument}{comma}");
    }

    /// The first and last token of each argument of the call that is named at `at`.
    fn arguments(&self, at: usize) -> Vec<[usize; 2]> {
        let (end, mut found, mut first, mut next) = (self.closing(at + 1), Vec::new(), at + 2, at + 2);
        while next <= end {
            if next == end || self.text(next) == "," {
                found.extend((next > first).then_some([first, next - 1]));
                first = next + 1;
            }
            next = if next < end && matches!(self.text(next), "(" | "[" | "{") {
                self.closing(next) + 1
            } else {
                next + 1
            };
        }
        found
    }

    fn guard_printf(&mut self, condition: &str) {
        for at in (0..self.tokens.len()).filter(|&at| self.text(at) == "printf" && self.is_call(at)).collect::<Vec<_>>()
        {
            self.wrap([at, self.closing(at + 1)], &format!("({condition} ? "), " : 0)");
        }
    }

    fn finish(self) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for (token, (before, instead, after)) in self.tokens.iter().zip(&self.edits) {
            text.extend([&self.source[copied..token.start], before, instead.as_deref().unwrap_or(token.text), after]);
            copied = token.end();
        }
        text + &self.source[copied..]
    }
}

/// For the ordinary build: a line from each of a million work-items would only bring everything to a halt.
pub fn without_printf(source: &str) -> String {
    let mut rewriter = Rewriter::new(source);
    rewriter.guard_printf("0");
    rewriter.finish()
}

/// A function's name, and the braces of its body.
struct Function {
    name: usize,
    body: [usize; 2],
}

impl<'a> Rewriter<'a> {
    fn functions(&self) -> Vec<Function> {
        let macros: HashSet<&str> =
            (0..self.tokens.len()).filter(|&at| self.before(at, 1) == "define").map(|at| self.text(at)).collect();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < self.tokens.len() {
            if !self.tokens[at].in_directive && self.is_call(at) {
                let after = self.closing(at + 1) + 1;
                let is_defined =
                    self.text(after) == "{" && !macros.contains(self.text(at)) && self.text(at) != "__attribute__";
                found.extend(is_defined.then(|| Function { name: at, body: [after, self.closing(after)] }));
                at = after;
            } else {
                at = if self.text(at) == "{" && !self.tokens[at].in_directive { self.closing(at) + 1 } else { at + 1 };
            }
        }
        found
    }

    /// The names that are declared anywhere as pointers to global memory.
    fn global_pointers(&self) -> HashSet<&'a str> {
        let is_qualifier = |text: &str| matches!(text.trim_matches('_'), "const" | "restrict" | "volatile");
        let name_after = |at: usize| {
            let mut rest = self.tokens[at..].iter().take(12).skip_while(|token| token.class == Class::Word);
            rest.next().filter(|token| token.text == "*")?;
            rest.find(|token| !is_qualifier(token.text))
                .filter(|token| token.class == Class::Word)
                .map(|token| token.text)
        };
        (0..self.tokens.len())
            .filter(|&at| matches!(self.text(at), "global" | "__global"))
            .filter_map(name_after)
            .collect()
    }

    /// If an assignment comes at `at`: whether it is to the whole of what stands before it.
    fn assignment(&self, at: usize) -> Option<bool> {
        let (next, is_whole) = if self.text(at) == "." { (at + 2, false) } else { (at, true) };
        let signs = self.source.get(self.tokens.get(next)?.start..)?;
        let operators = ["+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"];
        ((signs.starts_with('=') && !signs.starts_with("=="))
            || operators.iter().any(|operator| signs.starts_with(operator)))
        .then_some(is_whole)
    }

    fn hook_access(&mut self, at: usize, pointers: &HashSet<&str>, input: Option<&str>) {
        let (name, previous) = (self.text(at), self.before(at, 1));
        let starts_statement = matches!(previous, ";" | "{" | "}" | ")" | "else")
            || (at > 0 && self.tokens[at - 1].in_directive && !self.tokens[at].in_directive);
        if pointers.contains(name) && self.text(at + 1) == "[" {
            let is_declared = at > 0
                && self.tokens[at - 1].class == Class::Word
                && !matches!(previous, "return" | "else" | "do")
                && !self.tokens[at - 1].in_directive;
            let is_address =
                previous == "&" && matches!(self.before(at, 2), "(" | "," | "=" | "return" | "?" | ":" | ")");
            if is_declared || is_address || previous == "." || (previous == ">" && self.before(at, 2) == "-") {
                return;
            }
            let last = self.closing(at + 1);
            let (hook, flag) =
                self.assignment(last + 1).map_or(("load", Some(name) == input), |is_whole| ("store", is_whole));
            self.wrap([at, last], &format!("CLSCOPE_ACCESS(clscope_{hook}, {flag}, ("), "))");
        } else if name == "*" && starts_statement {
            // `*p = ...`, `*p++ = ...` and `*(p + i) = ...`
            let mut last = if self.text(at + 1) == "(" { self.closing(at + 1) } else { at + 1 };
            last += 2 * usize::from(self.text(last + 1) == "+" && self.text(last + 2) == "+");
            if (at + 1..=last).any(|inner| pointers.contains(self.text(inner)))
                && self.assignment(last + 1) == Some(true)
            {
                self.wrap([at, last], "CLSCOPE_ACCESS(clscope_store, true, (", "))");
            }
        }
    }

    /// `vloadN(offset, p)` and `vstoreN(value, offset, p)`.
    fn hook_vector_call(&mut self, at: usize, input: Option<&str>) {
        let name = self.text(at).trim_start_matches('v');
        let (hook, lanes) = name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0));
        if let ("load" | "store", Ok(lanes), [.., offset, pointer]) =
            (hook, lanes.parse::<u8>(), &self.arguments(at)[..])
        {
            let flag = hook == "store" || Some(self.text(pointer[0])) == input;
            self.wrap([offset[0], pointer[1]], &format!("CLSCOPE_VECTOR(clscope_{hook}, {flag}, {lanes}, "), ")");
        }
    }

    /// A sampler becomes an `int`, which outside a function must be in constant memory.
    fn hook_sampler(&mut self, at: usize, is_in_function: bool) {
        let has_space = [self.before(at, 2), self.before(at, 1), self.text(at + 1)]
            .iter()
            .any(|word| word.trim_matches('_') == "constant");
        self.edits[at].1 = Some(
            if is_in_function || has_space || self.text(at + 2) != "=" { "int" } else { "constant int" }.to_owned(),
        );
    }

    /// Begins a kernel with its `clscope`, and moves its output past the guard.
    fn open_kernel(&mut self, function: &Function, [input, output]: [Option<&str>; 2]) {
        let mut opening = String::new();
        if let Some(at) = (function.name + 1..function.body[0]).rfind(|&at| Some(self.text(at)) == output) {
            self.edits[at].1 = Some("clscope_guarded".to_owned());
            opening = format!(
                "__typeof__(clscope_guarded) {} = clscope_guarded + {GUARD_BYTES} / sizeof(*clscope_guarded);",
                self.text(at)
            );
        }
        let [input, output] = [input, output].map(|name| name.unwrap_or("0"));
        self.edits[function.body[0]].2 += &format!(
            "{opening} clscope_state clscope = {{clscope_given, (global const uchar *){input}, (global uchar *){output}}};"
        );
    }
}

/// The new text, and for each `WATCH` the expression in it and its line.
pub fn instrument(source: &str, form: &Form) -> (String, Vec<(String, usize)>) {
    let (mut text, kernels, mut watches) = (Rewriter::new(source), signatures(source), Vec::new());
    let (functions, pointers) = (text.functions(), text.global_pointers());
    let names: HashSet<&str> = functions.iter().map(|function| text.text(function.name)).collect();
    let buffer = |name: &str, role: Role| {
        let (step, kernel) =
            (form.steps.iter().find(|step| step.kernel == name)?, kernels.iter().find(|kernel| kernel.name == name)?);
        let place = step
            .bindings
            .iter()
            .position(|binding| matches!(binding, Binding::Frame(own, port) if *own == role && *port != Port::Image))?;
        Some(kernel.arguments[place].name.as_str())
    };
    let is_kernel = |name: &str| kernels.iter().any(|kernel| kernel.name == name);
    for function in functions.iter().filter(|function| is_kernel(text.text(function.name))).collect::<Vec<_>>() {
        text.open_kernel(function, [Role::Input, Role::Output].map(|role| buffer(text.text(function.name), role)));
    }
    text.guard_printf("clscope_is_traced(clscope)");
    for at in 0..text.tokens.len() {
        let inside = functions
            .get(functions.partition_point(|function| function.body[1] < at))
            .filter(|function| function.body[0] < at);
        let (name, is_code) = (text.text(at), inside.is_some() || text.tokens[at].in_directive);
        let input = inside.and_then(|function| buffer(text.text(function.name), Role::Input));
        if name == "sampler_t" {
            text.hook_sampler(at, inside.is_some());
        } else if !text.is_call(at) {
            if is_code {
                text.hook_access(at, &pointers, input);
            }
        } else if names.contains(name) {
            let declared = ["clscope_state clscope", "global clscope_log *clscope_given"];
            text.prepend(at, if is_code { ["clscope", "clscope.log"] } else { declared }[usize::from(is_kernel(name))]);
        } else if IMAGE_CALLS.contains(&name) {
            text.edits[at].1 = Some(format!("clscope_{name}"));
            text.prepend(at, "clscope");
        } else if name == "WATCH" {
            let inner =
                source.get(text.tokens[at + 1].end()..text.tokens[text.closing(at + 1)].start).unwrap_or_default();
            text.edits[at].1 = Some("CLSCOPE_WATCH".to_owned());
            text.prepend(at, &watches.len().to_string());
            watches.push((inner.split_whitespace().collect::<Vec<_>>().join(" "), text.tokens[at].line));
        } else if name.starts_with('v') {
            text.hook_vector_call(at, input);
        }
        let narrows = name.starts_with("convert_uchar") || name.starts_with("convert_ushort") || name == "to_pixel";
        if let Some(&[argument]) = (narrows && is_code && text.is_call(at)).then(|| text.arguments(at)).as_deref() {
            text.wrap(argument, "CLSCOPE_CHECKED((", "))");
        }
    }
    (text.finish(), watches)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    const SAMPLE: &str = include_str!("../../../../kernels/examples/planted_faults.cl");
    const BUFFERS: &str = "#define AT(i) a[i]\nint f(void) { return 1; }\n\
        kernel void k(global const uchar *a, global uchar *b) { *b++ = AT(f()); vstore4(convert_uchar4(vload4(0, a)), 1, b); printf(\"(\"); }";

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn whatever_is_rewritten_keeps_its_lines(bytes in proptest::prop_oneof![damaged(SAMPLE.as_bytes()), damaged(BUFFERS.as_bytes())]) {
            let source = String::from_utf8_lossy(&bytes);
            let (text, _) = instrument(&source, &Form::read(&source, "".as_ref()).unwrap_or_default());
            assert_eq!([&text, &without_printf(&source)].map(|text| text.matches('\n').count()), [source.matches('\n').count(); 2]);
        }
    }
}
