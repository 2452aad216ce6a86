//! `// @allow race`: comments that accept one kind of fault or warning on their line.

use super::Finding;
use crate::error::{Diagnostic, Location};
use crate::lang::{Source, annotations};

pub struct Allowances(Vec<(Location, String)>);

impl Allowances {
    pub fn of(source: &Source) -> Self {
        let comments = annotations(&source.text).into_iter().filter(|annotation| annotation.word == "allow");
        let kinds = comments.flat_map(|comment| {
            // A reason may follow a colon.
            let kinds = comment.rest.split(':').next().unwrap_or_default().split([' ', ',']);
            kinds.map(move |kind| (source.location(comment.line), kind.to_owned()))
        });
        Self(kinds.collect())
    }

    fn covers(&self, kind: &str, location: &Location) -> bool {
        self.0.iter().any(|(at, allowed)| allowed == kind && at.line == location.line && at.file == location.file)
    }

    /// Either of its lines will do.
    pub fn covers_finding(&self, finding: &Finding) -> bool {
        finding
            .location
            .iter()
            .chain(&finding.other_location)
            .any(|location| self.covers(finding.fault.key(), location))
    }

    pub fn covers_warning(&self, warning: &Diagnostic) -> bool {
        warning.location.iter().chain(&warning.other_location).any(|location| self.covers(&warning.code, location))
    }
}
