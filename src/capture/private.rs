//! Keeps a captured program's command line and folders out of the capture.

use std::ffi::OsStr;
use std::path::Path;

/// The start of a word of a command line or of build options, up to where a path or a value could begin.
pub(super) fn without_value(word: &str) -> &str {
    word.split(|letter: char| letter.is_whitespace() || "=:/\\".contains(letter)).next().unwrap_or_default()
}

/// A build log, with only the last part of each path.
#[cfg(target_os = "linux")]
pub(super) fn without_folders(log: &str) -> String {
    let shorten = |word: &str| match word.split_once('/') {
        Some((before, rest)) if rest.contains('/') && !rest.starts_with('/') => {
            let opening = before.trim_end_matches(|letter: char| letter.is_alphanumeric() || "._-~".contains(letter));
            [opening, rest.rsplit('/').next().unwrap_or_default()].concat()
        }
        _ => word.to_owned(),
    };
    log.split_inclusive(char::is_whitespace).map(shorten).collect()
}

/// All that a capture keeps of a command line. Its arguments and folders may be secret.
pub fn program_name(command: &[impl AsRef<OsStr>]) -> String {
    let name = command.first().and_then(|program| Path::new(program).file_name()).unwrap_or_default();
    without_value(&name.to_string_lossy()).to_owned()
}
