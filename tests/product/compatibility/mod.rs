//! Backward compatibility with version 0.1.0: its command lines, JSON output, kernel forms and stored files.
//!
//! These tests allow new flags, fields and keys, and do not compare the wording of messages.

mod commands;
mod filters;
mod kernels;
mod rendered;
mod stored;

use std::path::Path;

use crate::support::{Ran, Scratch};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/v1");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap()
}

/// Copies the contents of a fixture folder to `destination` in the scratch folder.
fn copy_fixtures(folder: &str, files: &Scratch, destination: &str) {
    Ran::of(files.program("cp", "-R").arg(format!("{FIXTURES}/{folder}/.")).arg(destination)).succeeded();
}

/// Whether the arguments are valid, without doing the work. With no driver, a valid command fails with 1 when it
/// looks for a device, and a wrong one with 2 before that.
#[track_caller]
fn is_valid_usage(files: &Scratch, words: &str) -> bool {
    let ran = Ran::of(files.command(words).env("OCL_ICD_VENDORS", files.path("none")));
    assert!(matches!(ran.status, Some(1 | 2)), "{words}: {:?}: {}", ran.status, ran.stderr);
    ran.status == Some(1)
}

/// One 4:4:4 frame, two pixels wide, which each colour matrix and range decodes differently.
fn colour_clip() -> Vec<u8> {
    [&b"YUV4MPEG2 W2 H1 F25:1 C444\nFRAME\n"[..], &[100, 50], &[110, 128], &[170, 128]].concat()
}
