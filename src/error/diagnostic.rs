//! Messages about a kernel's source.

use std::fmt;
use std::ops::Range;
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
    /// `None` if the driver named no line of the program.
    pub location: Option<Location>,
    /// The bytes of that line that it is about, counted from 1. `None` for the whole line.
    pub columns: Option<Range<usize>>,
    /// A second line that is involved, such as the other access of a race.
    pub other_location: Option<Location>,
    pub message: String,
    /// An example of a fault, or the lines that follow a message in the build log.
    pub details: Vec<String>,
    /// The likeliest comes first.
    pub fixes: Vec<Fix>,
    /// Empty unless it is a fault.
    pub affected: Affected,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fix {
    /// Keys to add, as they are typed after the file's name.
    Keys(String),
    /// A change to the source, as a sentence.
    Edit(String),
}

impl Fix {
    pub fn keys(&self) -> Option<&str> {
        if let Self::Keys(keys) = self { Some(keys) } else { None }
    }
}

/// Where a fault happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Affected {
    pub kernel: String,
    pub pass: usize,
    /// The number of pixels.
    pub count: usize,
    /// The first few, row by row.
    pub pixels: Vec<[i32; 2]>,
}

impl Diagnostic {
    pub const COMPILER: &str = "compiler";
    pub const LAUNCH: &str = "launch";
    pub const UNCHECKED: &str = "unchecked";
    pub const ALIASED_IMAGE: &str = "aliased-image";
    pub const ADVICE: &str = "advice";

    pub fn error(location: Location, message: impl fmt::Display) -> Self {
        Self { location: Some(location), ..Self::without_location(message) }
    }

    pub fn without_location(message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            code: Self::COMPILER.to_owned(),
            location: None,
            columns: None,
            other_location: None,
            message: message.to_string(),
            details: Vec::new(),
            fixes: Vec::new(),
            affected: Affected::default(),
        }
    }

    pub fn warning(code: &str, location: Location, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Warning, code: code.to_owned(), ..Self::error(location, message) }
    }

    pub fn launch_warning(message: impl fmt::Display, fixes: impl IntoIterator<Item = String>) -> Self {
        Self {
            severity: Severity::Warning,
            code: Self::LAUNCH.to_owned(),
            fixes: fixes.into_iter().map(Fix::Keys).collect(),
            ..Self::without_location(message)
        }
    }

    /// The message and its fixes, without the location.
    pub fn text(&self) -> String {
        self.with_fixes(&self.message)
    }

    /// What happened at one pixel of a fault, and the fixes.
    pub fn example(&self) -> Option<String> {
        self.details.first().map(|example| self.with_fixes(example))
    }

    fn with_fixes(&self, start: &str) -> String {
        let mut text = start.to_owned();
        for (index, fix) in self.fixes.iter().enumerate() {
            text += &match fix {
                Fix::Keys(keys) if index == 0 => format!(". Try `{keys}`"),
                Fix::Keys(keys) => format!(" or `{keys}`"),
                Fix::Edit(sentence) => format!(". {sentence}"),
            };
        }
        text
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
