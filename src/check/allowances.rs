//! `// @allow race`: comments that accept one kind of fault or warning on their line.

use crate::error::{Diagnostic, Location};
use crate::lang::{Source, annotations};

#[derive(Default)]
pub struct Allowances(Vec<(Location, String)>);

impl Allowances {
    pub fn of(source: &Source) -> Self {
        let comments = if source.text.contains("@allow") { annotations(&source.text) } else { Vec::new() };
        let kinds = comments.into_iter().filter(|annotation| annotation.word == "allow").flat_map(|comment| {
            // A reason may follow a colon.
            let kinds = comment.rest.split(':').next().unwrap_or_default().split([' ', ',']);
            kinds.map(move |kind| (source.location(comment.line), kind.to_owned()))
        });
        Self(kinds.collect())
    }

    pub fn covers_line(&self, code: &str, location: &Location) -> bool {
        self.0.iter().any(|(at, allowed)| allowed == code && at.line == location.line && at.file == location.file)
    }

    /// Either of the diagnostic's lines will do.
    pub fn covers(&self, diagnostic: &Diagnostic) -> bool {
        let mut lines = diagnostic.location.iter().chain(&diagnostic.other_location);
        lines.any(|location| self.covers_line(&diagnostic.code, location))
    }
}
