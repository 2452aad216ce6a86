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

/// A compiler error, a fault, a warning or a piece of advice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Its name in JSON and after `@allow`, such as `race`.
    pub code: String,
    /// Absent if the driver named no line of the program.
    pub location: Option<Location>,
    /// A second line that is involved, such as the other access of a race.
    pub other_location: Option<Location>,
    pub message: String,
    /// The lines that follow it in the build log, such as the source line and a caret.
    pub details: Vec<String>,
    /// Each fix is keys to add, as they are typed after the file's name. The likeliest comes first.
    pub fixes: Vec<String>,
}

impl Diagnostic {
    pub const COMPILER: &str = "compiler";
    pub const LAUNCH: &str = "launch";

    pub fn error(location: Location, message: impl fmt::Display) -> Self {
        Self { location: Some(location), ..Self::without_location(message) }
    }

    pub fn without_location(message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            code: Self::COMPILER.to_owned(),
            location: None,
            other_location: None,
            message: message.to_string(),
            details: Vec::new(),
            fixes: Vec::new(),
        }
    }

    pub fn warning(code: &str, location: Location, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Warning, code: code.to_owned(), ..Self::error(location, message) }
    }

    pub fn launch_warning(message: impl fmt::Display, fixes: impl IntoIterator<Item = String>) -> Self {
        Self {
            severity: Severity::Warning,
            code: Self::LAUNCH.to_owned(),
            fixes: fixes.into_iter().collect(),
            ..Self::without_location(message)
        }
    }

    /// The message and its fixes, without the location.
    pub fn text(&self) -> String {
        let fixes: Vec<String> = self.fixes.iter().map(|fix| format!("`{fix}`")).collect();
        if fixes.is_empty() { self.message.clone() } else { format!("{}. Try {}", self.message, fixes.join(" or ")) }
    }
}

/// In the form that compilers print and editors read.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "{location}: {}: ", self.severity)?;
        }
        f.write_str(&self.text())?;
        self.details.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
