//! The kernel that is added to a program with program-scope variables, since the host has no other way to reach them.
//!
//! A capture keeps it in the source, and its launch files use it to put the variables back.

use super::link::Sources;
use super::program::text_of;
use crate::capture::Digest;
use crate::capture::wire::{GET_VARIABLES, MEASURE_VARIABLES, SET_VARIABLES, VARIABLES_KERNEL};
use crate::lang::Rewriter;
use crate::pipeline::BuildOption;

/// The names of the kernel's parameters.
pub const PARAMETERS: [&str; 2] = ["clscope_bytes", "clscope_action"];

/// What to append to a source. Empty for nearly all.
pub fn addition(source: &[u8]) -> String {
    let text = text_of(source);
    let names = Rewriter::new(&text).program_variables().reachable;
    if names.is_empty() || text.contains(VARIABLES_KERNEL) {
        return String::new();
    }
    // Units that are linked must not have kernels of one name.
    let (suffix, [bytes, action]) = (Digest::of(source).as_str()[..8].to_owned(), PARAMETERS);
    let copy = |name: &&str| {
        format!(
            "    for (size_t clscope_i = 0; clscope_i < sizeof({name}); clscope_i++, clscope_at++) {{
        if ({action} == {SET_VARIABLES}) ((global uchar *)&{name})[clscope_i] = {bytes}[clscope_at];
        if ({action} == {GET_VARIABLES}) {bytes}[clscope_at] = ((global uchar *)&{name})[clscope_i];
    }}\n"
        )
    };
    format!(
        "\n\n// Added by clscope, to keep the program-scope variables.
kernel void {VARIABLES_KERNEL}{suffix}(global uchar *{bytes}, int {action}) {{
    ulong clscope_at = 0;
{}    if ({action} == {MEASURE_VARIABLES}) *(global ulong *){bytes} = clscope_at;\n}}\n",
        names.iter().map(copy).collect::<String>()
    )
}

/// The added kernel's name if there is one, or else why the program's variables cannot be kept.
pub fn of(sources: &Sources) -> (Option<String>, Option<String>) {
    let allows_them = |option: &BuildOption| matches!(option, BuildOption::Other(word) if word.starts_with("-cl-std=CL") && !word.starts_with("-cl-std=CL1"));
    if !sources.options.kept.iter().any(allows_them) {
        return (None, None);
    }
    let mut kernel = None;
    for text in sources.files.values() {
        let code = Rewriter::new(text);
        let variables = code.program_variables();
        let added =
            code.tokens.iter().find(|token| token.text.starts_with(VARIABLES_KERNEL)).filter(|_| kernel.is_none());
        if let Some(name) = variables.unreachable.or(variables.reachable.first().copied().filter(|_| added.is_none())) {
            return (None, Some(format!("the program-scope variable `{name}` cannot be reached from the host")));
        }
        kernel = kernel.or(added.map(|token| token.text.to_owned()));
    }
    (kernel, None)
}
