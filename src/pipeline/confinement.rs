//! A capture may come from anyone, so its launch files and kernels can reach only what is inside its folder.

use std::path::{Path, PathBuf};

use super::KernelText;
use super::launch_file::INPUT;
use super::text::BuildOption;
use crate::error::{Error, InFile, Result};
use crate::files::{extension, planes};
use crate::lang::{Class, Source, tokens};
use crate::params::{Kind, Param, Value};

/// The file that makes a folder a capture.
pub const CAPTURE_INDEX: &str = "capture.jsonl";
/// The number of path components of the deepest file, `programs/N/FILE`.
const DEEPEST_FILE: usize = 3;
/// The options of the OpenCL standard that change what a kernel computes. A driver's extra options may load plug-ins or
/// write files.
const STANDARD_OPTIONS: [&str; 11] = [
    "-cl-single-precision-constant",
    "-cl-denorms-are-zero",
    "-cl-fp32-correctly-rounded-divide-sqrt",
    "-cl-opt-disable",
    "-cl-strict-aliasing",
    "-cl-uniform-work-group-size",
    "-cl-mad-enable",
    "-cl-no-signed-zeros",
    "-cl-unsafe-math-optimizations",
    "-cl-finite-math-only",
    "-cl-fast-relaxed-math",
];

pub fn is_standard_option(word: &str) -> bool {
    let version = word.strip_prefix("-cl-std=CL");
    STANDARD_OPTIONS.contains(&word)
        || version.is_some_and(|number| ["1.0", "1.1", "1.2", "2.0", "3.0", "3.1"].contains(&number))
}

/// The canonical folder of the capture that a file is part of. The file itself may be a link to anywhere.
pub fn capture_of(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    let folder = file.ancestors().skip(1).take(DEEPEST_FILE).find(|folder| folder.join(CAPTURE_INDEX).exists())?;
    folder.canonicalize().ok()
}

/// Refuses all but a plain file inside the canonical `folder`.
pub fn check_file(folder: &Path, file: &Path) -> Result<()> {
    match file.canonicalize().in_file(file)? {
        real if !real.starts_with(folder) => Err(Error::file(file, "a capture may use only files inside its folder")),
        real if !real.is_file() => Err(Error::file(file, "not a plain file")),
        _ => Ok(()),
    }
}

/// Checks a launch file's `options`. The user's keys are not restricted.
pub(super) fn check_options(options: &[BuildOption]) -> Result<(), String> {
    options.iter().try_for_each(|option| match option {
        BuildOption::Other(word) if !is_standard_option(word) => {
            Err(format!("`{word}` is not one of OpenCL's standard options, so a capture may not use it"))
        }
        _ => Ok(()),
    })
}

/// Every included file must have been read by clscope, since the driver's compiler would look anywhere.
pub(super) fn check_source(folder: &Path, source: &Source) -> Result<()> {
    source.files_on_disk().try_for_each(|file| check_file(folder, file))?;
    let spelt_out = source.text.replace("??=", "#").replace("??/", "\\").replace("%:", "#");
    let spliced: String = spelt_out
        .lines()
        .flat_map(|line| line.trim_end().strip_suffix('\\').map_or([line, "\n"], |start| [start, ""]))
        .collect();
    let reads_file = |text: &str| {
        let code: Vec<_> = tokens(text).into_iter().filter(|token| token.class != Class::Comment).collect();
        let is_directive = |name: &str| matches!(name, "include" | "include_next" | "import" | "embed");
        code.windows(2).find(|pair| pair[0].text == "#" && is_directive(pair[1].text)).map(|pair| pair[0].line)
    };
    // Compilers differ in whether they know trigraphs, so both readings count.
    match reads_file(&source.text).or_else(|| reads_file(&spliced.replace("%:", "#"))) {
        Some(line) => Err(Error::at(source.location(line), "a capture may include only files inside its folder")),
        None => Ok(()),
    }
}

/// Keys whose default would open a camera, a video or a file elsewhere are removed, and the first is refused.
pub(super) fn remove_outside_sources(text: &KernelText, params: &mut Vec<Param>) -> Result<()> {
    let folder = capture_of(&text.path).ok_or_else(|| Error::file(&text.path, "its capture is gone"));
    let check = |param: &Param| match &param.default {
        Value::Path(path) if ["bin", planes::EXTENSION].contains(&&extension(path)[..]) => {
            check_file(folder.as_ref().map_err(Error::clone)?, path)
        }
        Value::Name(name) if name == INPUT => Ok(()),
        value if param.kind == Kind::Input || matches!(value, Value::Path(_)) => {
            Err(Error::file(&text.path, format!("`{}` comes from {value}, and not from the capture's data", param.key)))
        }
        _ => Ok(()),
    };
    let checked = params.iter().try_for_each(check);
    params.retain(|param| check(param).is_ok());
    checked
}
