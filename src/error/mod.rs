//! Why something could not be done, in words that a user can act on.

mod diagnostic;
mod kernel_failure;
mod opencl;

use std::fmt::Display;
use std::path::{Path, PathBuf};

pub use diagnostic::{Affected, Diagnostic, Fix, Location, Severity};
pub use kernel_failure::KernelFailure;
pub use opencl::{ClContext, OpenClError, status_name};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Error {
    /// A name or value that the user gave makes no sense. The only case that exits with 2.
    #[error("{0}")]
    Usage(String),
    /// A file cannot be read or written, or holds something else than it should.
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    /// A kernel file does not compile, or its arguments cannot be bound.
    #[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))]
    Compile(Vec<Diagnostic>),
    #[error(transparent)]
    Kernel(#[from] KernelFailure),
    #[error(transparent)]
    OpenCl(#[from] OpenClError),
    /// A driver, device, display or helper program is missing or refused.
    #[error("{0}")]
    System(String),
    /// No fault was found, but something could not be checked. The only case that exits with 3.
    #[error("{0}")]
    Unchecked(String),
    /// A bug in clscope.
    #[error("internal error: {0}")]
    Internal(String),
}

impl Error {
    pub fn file(path: impl AsRef<Path>, cause: impl Display) -> Self {
        let cause = cause.to_string();
        // The number in "No such file or directory (os error 2)" tells a user nothing.
        let cause = cause.split(" (os error ").next().unwrap_or_default();
        Self::File { path: path.as_ref().to_owned(), cause: cause.to_owned() }
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn system(message: impl Display) -> Self {
        Self::System(message.to_string())
    }

    pub fn internal(message: impl Display) -> Self {
        Self::Internal(message.to_string())
    }

    /// A compile error that clscope found, not the driver.
    pub fn at(location: Location, message: impl Display) -> Self {
        Self::Compile(vec![Diagnostic::error(location, message)])
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Unchecked(_) => 3,
            _ => 1,
        }
    }

    /// What it says about a kernel's source. Empty for any other kind of error.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        match self {
            Self::Compile(diagnostics) => diagnostics.clone(),
            Self::Kernel(failure) => failure.diagnostic().into_iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// Names the file that a foreign error is about.
pub trait InFile<T> {
    fn in_file(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Display> InFile<T> for Result<T, E> {
    fn in_file(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|cause| Error::file(path, cause))
    }
}

/// Refuses `given`, and offers the nearest of the `known` names, or else all of them.
pub fn unknown<S: AsRef<str>>(kind: &str, given: &str, known: impl IntoIterator<Item = S>) -> Error {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&given.to_lowercase(), name);
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Error::Usage(match nearest {
        Some(name) if likeness(name) > 0.8 => format!("unknown {kind} `{given}`; did you mean `{name}`?"),
        Some(_) => format!("unknown {kind} `{given}`; choose from {}", known.join(", ")),
        None => format!("unknown {kind} `{given}`; there are none"),
    })
}
