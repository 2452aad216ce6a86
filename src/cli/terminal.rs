//! Writing to the terminal without panicking when the other end has gone.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::{Error, Result};
use crate::secrets::redact;

fn cannot_print(cause: io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Error::file("standard output", "the program that was reading it closed the pipe"),
        _ => Error::file("standard output", cause),
    }
}

/// A line of results.
pub fn print(line: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{line}").map_err(cannot_print)
}

/// The same, without holding its text in memory.
pub fn print_json(line: &impl serde::Serialize) -> Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, line)
        .map_err(io::Error::from)
        .and_then(|()| writeln!(output))
        .and_then(|()| output.flush())
        .map_err(cannot_print)
}

/// A message. It may quote an argument, and any of those may be a URL with a password.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", redact(&line.to_string()));
}

/// Shown only on a terminal, and gone when dropped.
pub fn progress(length: Option<u64>, unit: &str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => {
            (ProgressBar::new(length), format!("{{bar:32}} {{pos}}/{{len}} {unit}, {{eta}} left  {{wide_msg}}"))
        }
        None => (ProgressBar::no_length(), format!("{{spinner}} {{pos}} {unit}, {{elapsed}}  {{wide_msg}}")),
    };
    bar.with_style(ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

/// As a shell needs it, in a command that is offered to the user.
pub fn quoted(path: &std::path::Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned()
}
