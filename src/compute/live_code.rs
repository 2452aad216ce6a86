//! Finds the code that the preprocessor keeps.
//!
//! Conditions can depend on the driver's own macros, so the driver is asked: it builds a program of the directives
//! alone, with an empty kernel after each conditional one.

use crate::compute::{BuildError, BuildResult, ProgramLoader};
use crate::lang::{Defines, Rewriter, Source};

/// The stretches of text between conditional directives.
#[derive(serde::Serialize, serde::Deserialize)]
struct Regions {
    /// The byte at which each begins. The text before the first is always kept.
    starts: Vec<usize>,
    is_kept: Vec<bool>,
}

impl Regions {
    fn probe(loader: &ProgramLoader, source: &Source, code: &Rewriter, defines: &Defines) -> BuildResult<Self> {
        let mut probe = String::new();
        let mut starts = Vec::new();
        for directive in code.directives() {
            let end = code.tokens[directive.end - 1].end();
            let text = &source.text[code.tokens[directive.start].start..end];
            match code.text(directive.start + 1) {
                "define" | "undef" => probe += &format!("{text}\n"),
                name if is_conditional(name) => {
                    probe += &format!("{text}\n__kernel void {}(int clscope_unused) {{}}\n", marker(starts.len()));
                    starts.push(end);
                }
                _ => {}
            }
        }
        if starts.is_empty() {
            return Ok(Self { starts, is_kept: Vec::new() });
        }
        let program = loader.load_auxiliary(&source.rewritten(probe).with_defines(defines))?;
        Ok(Self { is_kept: (0..starts.len()).map(|region| program.has_kernel(&marker(region))).collect(), starts })
    }

    fn keeps(&self, byte: usize) -> bool {
        self.starts.partition_point(|&start| start <= byte).checked_sub(1).is_none_or(|region| self.is_kept[region])
    }
}

fn is_conditional(directive: &str) -> bool {
    matches!(directive, "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif")
}

/// The tokens of `source`, without those that an `#if` leaves out.
pub fn live_code<'a>(loader: &ProgramLoader, source: &'a Source, defines: &Defines) -> BuildResult<Rewriter<'a>> {
    let code = Rewriter::new(&source.text);
    // The conditions in clscope's own headers decide nothing about a user's arguments.
    let users_files: Vec<_> = source.files_on_disk().collect();
    let is_users = |line: usize| users_files.contains(&&source.location(line).file);
    if !code.directives().iter().any(|directive| {
        code.text(directive.start + 1).starts_with("if") && is_users(code.tokens[directive.start].line)
    }) {
        return Ok(code);
    }
    match Regions::probe(loader, source, &code, defines) {
        Ok(regions) => Ok(Rewriter::with_tokens(&source.text, |token| regions.keeps(token.start))),
        // Building the file itself reports the same mistake, and at the right line.
        Err(BuildError::Failed(_)) => Ok(code),
        Err(BuildError::WouldBlock) => Err(BuildError::WouldBlock),
    }
}

/// The same lines, without the conditional directives and what they leave out, and in a named version, so that another
/// compiler reads what the driver does.
pub fn with_decided_conditionals(loader: &ProgramLoader, source: &Source) -> BuildResult<Source> {
    let mut code = Rewriter::new(&source.text);
    let regions =
        loader.remembered(source, "regions", || Regions::probe(loader, source, &code, &Defines::default()))?;
    // `#line` would renumber the lines that sites are known by.
    let is_dropped = |name: &str| is_conditional(name) || name == "line";
    let directives = code.directives().into_iter().filter(|directive| is_dropped(code.text(directive.start + 1)));
    let left_out = (0..code.tokens.len()).filter(|&at| !regions.keeps(code.tokens[at].start));
    for at in directives.flatten().chain(left_out).collect::<Vec<_>>() {
        code.replace(at, "\n".repeat(code.text(at).matches('\n').count()));
    }
    source.rewritten(code.finish()).with_named_version(|| loader.default_version())
}

fn marker(region: usize) -> String {
    format!("clscope_region_{region}")
}
