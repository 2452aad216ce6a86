//! Which checks have covered all of a launch, and where the others have not.

use super::allowances::Allowances;
use super::checks;
use crate::compute::Launch;
use crate::error::{Diagnostic, Location};
use crate::lang::{Class, tokens};

/// Something that some checks could not see.
pub struct Gap {
    /// `None` if it concerns the whole kernel.
    pub location: Option<Location>,
    /// The names of the checks. Empty for all.
    pub checks: Vec<String>,
    pub reason: String,
}

/// The line that names the kernel.
pub fn kernel_location(launch: &Launch) -> Location {
    let mut code = tokens(&launch.source.text);
    code.retain(|token| matches!(token.class, Class::Word | Class::Punctuation));
    let is_declared =
        |words: &&[crate::lang::Token]| words[1].text == launch.kernel && matches!(words[0].text, "void" | ")");
    // A macro may be given the name.
    let mention = || code.iter().find(|token| token.text == launch.kernel);
    let token = code.windows(2).rfind(is_declared).map(|words| &words[1]).or_else(mention);
    launch.source.location(token.map_or(1, |token| token.line))
}

/// Returns the names of the checks that have no gap, and a diagnostic for each gap that the source does not accept.
pub fn summarise(launch: &Launch, allowances: &Allowances, gaps: Vec<Gap>) -> (Vec<String>, Vec<Diagnostic>) {
    let mut checked: Vec<String> = Vec::new();
    for check in checks::all() {
        if !checked.iter().any(|name| name == check.name) {
            checked.push(check.name.to_owned());
        }
    }
    let mut unchecked = Vec::new();
    for Gap { location, checks, reason } in gaps {
        let escaped = match checks.split_last() {
            None => "not checked".to_owned(),
            Some((one, [])) => format!("not checked for {one}"),
            Some((last, others)) => format!("not checked for {} or {last}", others.join(", ")),
        };
        let location = location.unwrap_or_else(|| kernel_location(launch));
        let diagnostic = Diagnostic::warning(Diagnostic::UNCHECKED, location, format!("{escaped}: {reason}"));
        if !allowances.covers(&diagnostic) && !unchecked.contains(&diagnostic) {
            checked.retain(|name| !checks.is_empty() && !checks.contains(name));
            unchecked.push(diagnostic);
        }
    }
    (checked, unchecked)
}
