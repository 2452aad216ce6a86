//! Clang as a front end: it preprocesses and parses a kernel, and compiles nothing.
//!
//! It runs as a child process, so that any installed version will do, and so that clscope starts without one.

mod assembly;
mod dialect;
mod dump;
mod prelude;
mod preprocess;
mod reader;
#[cfg(test)]
mod tests;
mod tree;
mod type_names;

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdout, Command, ExitStatus, Stdio};

pub use prelude::SEARCH_HOOK;
pub use preprocess::Preprocessed;
pub use tree::{Kind, Node, NodeId, splice};

use crate::error::{Diagnostic, Error, Result, Severity};
use crate::files::MEGABYTE;
use crate::lang::{Source, parse_build_log};
use prelude::Prelude;

const INSTALL: &str = if cfg!(windows) {
    "winget install LLVM.LLVM"
} else if cfg!(target_os = "macos") {
    "xcode-select --install"
} else {
    "apt install clang"
};

/// Names the program to use. Empty for none.
pub const VARIABLE: &str = "CLSCOPE_CLANG";
/// Debian and others put the version in the name.
const VERSIONS: std::ops::RangeInclusive<u32> = 13..=30;
const MOST_PREPROCESSED_BYTES: u64 = 8 * MEGABYTE;
/// Built-in functions are declared as they are met. With all of `opencl-c.h`, a small kernel takes ten times as long.
const PARSE: [&str; 6] = [
    "-fsyntax-only",
    "-Xclang",
    "-finclude-default-header",
    "-Xclang",
    "-fdeclare-opencl-builtins",
    "-D__OPENCL_VERSION__=120",
];
/// These are about the target that Clang is given, or about what only the driver knows.
const IGNORED_WARNINGS: [&str; 5] =
    ["-Wno-spir-compat", "-Wno-ignored-pragmas", "-Wno-macro-redefined", "-Wno-unknown-attributes", "-Wno-asm"];
/// Newer versions make errors of these, which most drivers accept.
const LENIENT: [&str; 3] =
    ["-Wno-error=incompatible-pointer-types", "-Wno-error=int-conversion", "-Wno-error=implicit-int"];

#[derive(Clone, Debug)]
pub struct Clang {
    program: PathBuf,
    /// The device's extensions and optional features. `None` for all that Clang knows.
    features: Option<Vec<String>>,
}

/// One run of Clang.
struct Finished<T> {
    output: T,
    status: ExitStatus,
    messages: String,
}

impl<T> Finished<T> {
    fn succeeded(self) -> Result<Self> {
        if self.status.success() {
            return Ok(self);
        }
        let first = self.messages.lines().find_map(|line| Some(line.split_once("error: ")?.1.to_owned()));
        Err(unreadable(
            first.unwrap_or(format!("it ended with {}, as it does on code that nests too deep", self.status)),
        ))
    }
}

fn unreadable(reason: impl std::fmt::Display) -> Error {
    Error::system(format!("Clang cannot read it: {reason}"))
}

fn read_text(output: ChildStdout) -> Result<String> {
    let mut bytes = Vec::new();
    output.take(MOST_PREPROCESSED_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_PREPROCESSED_BYTES {
        let limit = MOST_PREPROCESSED_BYTES / MEGABYTE;
        return Err(unreadable(format!("with its macros expanded, it is larger than the limit of {limit} MB")));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Clang {
    pub fn find() -> Result<Self> {
        let program = match std::env::var_os(VARIABLE) {
            Some(name) if name.is_empty() => return Err(Error::system(format!("{VARIABLE} switches Clang off"))),
            Some(name) => which::which(&name)
                .map_err(|_| Error::system(format!("{VARIABLE} names {}, which is not a program", name.display())))?,
            None => std::iter::once("clang".to_owned())
                .chain(VERSIONS.rev().map(|version| format!("clang-{version}")))
                .find_map(|name| which::which(name).ok())
                .ok_or_else(|| Error::System(format!("Clang is not installed (`{INSTALL}`)")))?,
        };
        Ok(Self { program, features: None })
    }

    pub fn program(&self) -> &std::path::Path {
        &self.program
    }

    /// For a device with these extensions and features. They decide, say, whether `1.0` is a double.
    pub fn with_features(self, features: Vec<String>) -> Self {
        Self { features: Some(features), ..self }
    }

    /// `read` takes the output as it comes. If that fails, Clang is stopped.
    fn run<T>(
        &self,
        arguments: &[&str],
        input: &str,
        read: impl FnOnce(ChildStdout) -> Result<T>,
    ) -> Result<Finished<T>> {
        let cannot_run = |cause| Error::file(&self.program, cause);
        let mut child = Command::new(&self.program)
            .args(arguments)
            // Oclgrind preloads a second LLVM, with which Clang aborts.
            .env_remove("LD_PRELOAD")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot_run)?;
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let mut messages = Vec::new();
        let output = std::thread::scope(|scope| {
            scope.spawn(|| stderr.read_to_end(&mut messages));
            // Clang reads all its input before it writes. If it has ended early, its status says so.
            let _ = stdin.write_all(input.as_bytes());
            drop(stdin);
            read(stdout).inspect_err(|_| drop(child.kill()))
        });
        let status = child.wait().map_err(cannot_run)?;
        Ok(Finished { output: output?, status, messages: String::from_utf8_lossy(&messages).into_owned() })
    }

    /// The arguments that make Clang read `text` as the device does. `options` are the driver's.
    fn dialect(&self, options: &[String], text: &str) -> Result<Vec<String>> {
        dialect::arguments(self.features.as_deref(), options, text)
    }

    fn run_in<T>(
        &self,
        dialect: &[String],
        arguments: &[&str],
        input: &str,
        read: impl FnOnce(ChildStdout) -> Result<T>,
    ) -> Result<Finished<T>> {
        let all: Vec<&str> = dialect.iter().map(String::as_str).chain(arguments.iter().copied()).chain(["-"]).collect();
        self.run(&all, input, read)
    }

    /// Its name and version, once it has parsed a kernel.
    pub fn describe(&self) -> Result<String> {
        self.parse(&[], "kernel void k(global float *p) { p[get_global_id(0)] = 1; }")?;
        let version = self.run(&["--version"], "", read_text)?.succeeded()?.output;
        Ok(format!("{} ({})", version.lines().next().unwrap_or_default(), self.program.display()))
    }

    /// The driver's macros, such as `M_PI_F`, are left for the driver. `source` must have no conditionals.
    pub fn preprocess(&self, source: &Source) -> Result<Preprocessed> {
        let arguments = [
            "-E",
            "-undef",
            "-U__OPENCL_C_VERSION__",
            "-w",
            // The tree then shows each `WATCH` as a comma after the text of its expression.
            "-DWATCH(x)=((void)#x, (x))",
            // The tree gives no ranges for what is inside a macro of Clang's header.
            "-DATOMIC_VAR_INIT(x)=(x)",
        ];
        let dialect = self.dialect(&source.options, &source.text)?;
        Ok(Preprocessed::new(&self.run_in(&dialect, &arguments, &source.text, read_text)?.succeeded()?.output))
    }

    /// The top-level declarations of preprocessed text.
    pub fn parse(&self, options: &[String], text: &str) -> Result<Vec<Node>> {
        // Unlike `-w`, this also lifts the warnings that a newer Clang has made errors of.
        let dump = ["-Wno-everything", "-ferror-limit=0", "-fno-spell-checking", "-Xclang", "-ast-dump=json"];
        let arguments = [&PARSE[..], &dump].concat();
        let dialect = self.dialect(options, text)?;
        let portable = assembly::with_portable_operands(text);
        let mut prelude = Prelude::new(text);
        loop {
            let input = prelude.text() + &portable;
            let finished = self.run_in(&dialect, &arguments, &input, |json| reader::read(json, &input, text))?;
            if finished.status.success() || !prelude.amend(&finished.messages, &input, || self.full_header(&dialect)) {
                return Ok(finished.succeeded()?.output);
            }
        }
    }

    /// `opencl-c.h`, preprocessed, which declares many vendors' functions. Empty if this Clang lacks it.
    fn full_header(&self, dialect: &[String]) -> String {
        let defines = self
            .features
            .iter()
            .flatten()
            .filter(|name| name.starts_with("cl_"))
            .map(|name| format!("#define {name} 1\n"));
        let input: String = defines.chain(["#include <opencl-c.h>\n".to_owned()]).collect();
        let finished = self.run_in(dialect, &["-E", "-P", "-w"], &input, read_text);
        finished.map(|finished| finished.output).unwrap_or_default()
    }

    /// `source` must have no conditionals.
    pub fn warnings(&self, source: &Source) -> Result<Vec<Diagnostic>> {
        let arguments = [&PARSE[..], &IGNORED_WARNINGS, &LENIENT].concat();
        let dialect = self.dialect(&source.options, &source.text)?;
        let messages = self.run_in(&dialect, &arguments, &source.text, read_text)?.succeeded()?.messages;
        let mut diagnostics = parse_build_log(&messages, source);
        diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Warning);
        Ok(diagnostics)
    }
}
