//! Finds the code that the preprocessor keeps.
//!
//! Conditions can depend on the driver's own macros, so the driver is asked: it builds a program of the directives
//! alone, with an empty kernel after each conditional one.

use crate::compute::{BuildError, BuildResult, Defines, ProgramLoader, Source};
use crate::syntax::Rewriter;

/// The tokens of `source`, without those that an `#if` leaves out.
pub fn live_code<'a>(loader: &ProgramLoader, source: &'a Source, defines: &Defines) -> BuildResult<Rewriter<'a>> {
    let code = Rewriter::new(&source.text);
    let mut probe = String::new();
    // The byte at which each region begins. The text before the first is always kept.
    let mut starts = Vec::new();
    for directive in code.directives() {
        let end = code.tokens[directive.end - 1].end();
        let text = &source.text[code.tokens[directive.start].start..end];
        match code.text(directive.start + 1) {
            "define" | "undef" => probe += &format!("{text}\n"),
            "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif" => {
                probe += &format!("{text}\n__kernel void {}(int clscope_unused) {{}}\n", marker(starts.len()));
                starts.push(end);
            }
            _ => {}
        }
    }
    // The conditions in clscope's own headers decide nothing about a user's arguments.
    let own_files: Vec<_> = source.files_on_disk().collect();
    let is_users = |line: usize| own_files.contains(&&source.location(line).file);
    if !code.directives().iter().any(|directive| {
        code.text(directive.start + 1).starts_with("if") && is_users(code.tokens[directive.start].line)
    }) {
        return Ok(code);
    }
    let program = match loader.load_auxiliary(&source.rewritten(probe).with_defines(defines)) {
        Ok(program) => program,
        // Building the file itself reports the same mistake, and at the right line.
        Err(BuildError::Failed(_)) => return Ok(code),
        Err(BuildError::WouldBlock) => return Err(BuildError::WouldBlock),
    };
    let is_kept: Vec<bool> = (0..starts.len()).map(|region| program.has_kernel(&marker(region))).collect();
    Ok(Rewriter::with_tokens(&source.text, |token| {
        starts.partition_point(|&start| start <= token.start).checked_sub(1).is_none_or(|region| is_kept[region])
    }))
}

fn marker(region: usize) -> String {
    format!("clscope_region_{region}")
}
