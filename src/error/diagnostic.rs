//! Messages about a kernel's source.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub file: PathBuf,
    pub line: usize,
    pub column: Option<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ":{column}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Absent if the driver named no line of the program.
    pub location: Option<Location>,
    pub message: String,
    /// The lines that follow it in the build log, such as the source line and a caret.
    pub details: Vec<String>,
}

impl Diagnostic {
    pub fn error(location: Location, message: impl fmt::Display) -> Self {
        Self { location: Some(location), ..Self::without_location(message) }
    }

    pub fn without_location(message: impl fmt::Display) -> Self {
        Self { severity: Severity::Error, location: None, message: message.to_string(), details: Vec::new() }
    }
}

/// In the form that compilers print and editors read.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "{location}: {}: ", self.severity)?;
        }
        f.write_str(&self.message)?;
        self.details.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
