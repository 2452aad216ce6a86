//! Turns a stage into kernels and a host program that need nothing of clscope.
//!
//! ```text
//! Executor --(translate)--> HostProgram --(c, python or rust)--> files --(folder)--> DIR
//! ```
//!
//! The fixed part of each host is in `assets/export`. Start with [`files`].

mod arguments;
mod c;
mod code;
mod folder;
mod formula;
mod memory;
mod names;
mod python;
mod results;
mod rust;
mod steps;
mod translate;

use std::collections::BTreeMap;

pub use folder::Folder;
pub use translate::ExportedStage;

use crate::error::Result;

/// The stem of the file with the stage's result.
const OUTPUT_STEM: &str = "output";

/// Contents by relative path, with forward slashes.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Export {
    pub files: Files,
    /// Each data file among the files, and where its contents come from.
    pub data: Vec<(String, String)>,
    /// The files that the host program writes.
    pub results: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    C,
    /// With pyopencl
    Python,
    /// With opencl3
    Rust,
}

pub fn files(subject: ExportedStage, language: Language) -> Result<Export> {
    let program = translate::translate(subject)?;
    let host = match language {
        Language::C => c::files(&program),
        Language::Python => python::files(&program),
        Language::Rust => rust::files(&program),
    };
    let mut files = program.files;
    files.extend(host.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes())));
    Ok(Export { files, data: program.data, results: program.results })
}
