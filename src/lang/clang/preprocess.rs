//! A kernel with its macros expanded, and the lines that each part came from.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::lang::{Numeric, tokens};

/// A function that kernels may call without declaring it, for a search's condition.
pub const SEARCH_HOOK: &str = "clscope_search";
const SCALARS: [&str; 10] = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "double"];

#[derive(Clone)]
pub struct Preprocessed {
    pub text: String,
    /// The offset at which each line of the text begins, and its line in the source.
    lines: Vec<(usize, usize)>,
}

impl Preprocessed {
    /// From Clang's output, in which `# 12 "file"` gives the number of the next line.
    pub(super) fn new(output: &str) -> Self {
        let mut result = Self { text: String::new(), lines: Vec::new() };
        let mut number = 1;
        for line in output.lines() {
            match line.strip_prefix("# ").and_then(|rest| rest.split(' ').next()?.parse().ok()) {
                Some(next) => number = next,
                None => {
                    result.lines.push((result.text.len(), number));
                    result.text.extend([line, "\n"]);
                    number += 1;
                }
            }
        }
        result
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let index = self.lines.partition_point(|&(start, _)| start <= offset);
        self.lines.get(index.saturating_sub(1)).map_or(1, |&(_, line)| line)
    }

    /// `text` must be one line.
    pub fn insert(&mut self, offset: usize, text: &str) {
        self.text.insert_str(offset, text);
        self.lines.iter_mut().filter(|(start, _)| *start > offset).for_each(|(start, _)| *start += text.len());
    }

    /// With spaces in place of the pragmas that unroll loops, which would have to stay right before them.
    pub fn without_loop_pragmas(&self) -> String {
        let blank = |line: &str| {
            let pragma = line.trim_start().strip_prefix("#pragma").map(str::trim_start);
            let is_about_loop =
                |rest: &str| ["unroll", "nounroll", "clang loop"].iter().any(|word| rest.starts_with(word));
            if pragma.is_some_and(is_about_loop) { " ".repeat(line.len()) + "\n" } else { format!("{line}\n") }
        };
        self.text.lines().map(blank).collect()
    }
}

/// What Clang must read before `text`. Its header defines `as_float` and the like as macros, and the tree gives no
/// ranges for what is inside a macro, so they are declared as functions.
pub(super) fn prelude(text: &str) -> String {
    let mut prelude = format!("#undef NAN\n#define NAN __builtin_nanf(\"\")\nvoid {SEARCH_HOOK}(bool);\n");
    let used: BTreeSet<&str> = tokens(text).iter().filter_map(|token| token.text.strip_prefix("as_")).collect();
    for (name, result) in used.into_iter().filter_map(|name| Some((name, Numeric::named(name)?))) {
        let _ = writeln!(prelude, "#undef as_{name}");
        let all =
            SCALARS.iter().flat_map(|scalar| ["", "2", "3", "4", "8", "16"].map(|lanes| format!("{scalar}{lanes}")));
        let halves = ["half", "half2", "half4", "half8"].map(str::to_owned);
        for argument in all.chain(halves.into_iter().filter(|_| text.contains("cl_khr_fp16"))) {
            if Numeric::named(&argument).is_some_and(|argument| argument.size() == result.size()) {
                let _ = writeln!(prelude, "{name} __attribute__((overloadable)) as_{name}({argument});");
            }
        }
    }
    if text.contains("cl_khr_fp16") {
        format!("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{prelude}")
    } else {
        prelude
    }
}
