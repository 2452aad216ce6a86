//! What is probably wrong with a kernel or its launch, though it can run all the same.

use serde::{Deserialize, Serialize};

use crate::error::{Diagnostic, Location, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WarningKind {
    Launch,
    Compiler,
    Overflow,
    /// Some lanes of a vector.
    Uninitialised,
    WholeCoordinates,
    RowOverrun,
    /// These two are faults in the debugger.
    BarrierDivergence,
    Misaligned,
}

impl WarningKind {
    /// Its name in JSON and after `@allow`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Launch => "launch",
            Self::Compiler => "compiler",
            Self::Overflow => "overflow",
            Self::Uninitialised => "uninitialised",
            Self::WholeCoordinates => "whole-coordinates",
            Self::RowOverrun => "row-overrun",
            Self::Misaligned => "misaligned",
            Self::BarrierDivergence => "barrier-divergence",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub location: Option<Location>,
    /// The line that a suspect value comes from.
    pub other_location: Option<Location>,
    pub message: String,
    /// Each is keys to add, as they are typed after the file's name. The likeliest comes first.
    pub mends: Vec<String>,
}

impl Warning {
    /// About a launch.
    pub fn new(message: impl Into<String>, mends: impl IntoIterator<Item = String>) -> Self {
        Self {
            kind: WarningKind::Launch,
            location: None,
            other_location: None,
            message: message.into(),
            mends: mends.into_iter().collect(),
        }
    }

    pub fn at(kind: WarningKind, location: Location, message: String) -> Self {
        Self { kind, location: Some(location), other_location: None, message, mends: Vec::new() }
    }

    pub fn diagnostic(&self) -> Option<Diagnostic> {
        Some(Diagnostic { severity: Severity::Warning, ..Diagnostic::error(self.location.clone()?, &self.message) })
    }
}

/// Without its location.
impl std::fmt::Display for Warning {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)?;
        let mends: Vec<String> = self.mends.iter().map(|mend| format!("`{mend}`")).collect();
        if mends.is_empty() { Ok(()) } else { write!(f, ". Try {}", mends.join(" or ")) }
    }
}
