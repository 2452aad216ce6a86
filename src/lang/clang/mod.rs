//! Clang as a front end: it preprocesses and parses a kernel, and compiles nothing.
//!
//! It runs as a child process, so that any installed version will do, and so that clscope starts without one.

mod preprocess;
mod tree;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub use preprocess::{Preprocessed, SEARCH_HOOK};
pub use tree::{Kind, Node, NodeId};

use crate::error::{Diagnostic, Error, Result, Severity};
use crate::lang::{Source, parse_build_log};

const INSTALL: &str = match () {
    () if cfg!(windows) => "winget install LLVM.LLVM",
    () if cfg!(target_os = "macos") => "xcode-select --install",
    () => "apt install clang",
};

/// Names the program to use. Empty for none.
pub const VARIABLE: &str = "CLSCOPE_CLANG";
/// Debian and others put the version in the name.
const VERSIONS: std::ops::RangeInclusive<u32> = 13..=30;
const DECLARE_BUILT_INS: [&str; 5] =
    ["-Xclang", "-finclude-default-header", "-Xclang", "-fdeclare-opencl-builtins", "-D__OPENCL_VERSION__=120"];
/// These are about the target that Clang is given, or about what only the driver knows.
const IGNORED_WARNINGS: [&str; 5] =
    ["-Wno-spir-compat", "-Wno-ignored-pragmas", "-Wno-macro-redefined", "-Wno-unknown-attributes", "-Wno-asm"];

#[derive(Clone)]
pub struct Clang {
    program: PathBuf,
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
        Ok(Self { program })
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<Output> {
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
        // Clang reads all its input before it writes. If it has ended early, its status says so.
        let _ = child.stdin.take().expect("it is piped").write_all(input.as_bytes());
        let output = child.wait_with_output().map_err(cannot_run)?;
        if output.status.success() {
            return Ok(output);
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        let first = messages.lines().find_map(|line| Some(line.split_once("error: ")?.1.to_owned()));
        Err(Error::system(format!("Clang cannot read it: {}", first.unwrap_or(output.status.to_string()))))
    }

    /// `options` are the driver's.
    fn read(&self, options: &[String], arguments: &[&str], input: &str) -> Result<Output> {
        let changes_meaning =
            |option: &&str| option.starts_with("-cl-std=") || *option == "-cl-single-precision-constant";
        let common = [
            "-x",
            "cl",
            "-target",
            "spir64",
            "-cl-std=CL1.2",
            "-cl-no-stdinc",
            "-fgnu-keywords",
            "-fno-caret-diagnostics",
        ];
        let own: Vec<&str> = options.iter().map(String::as_str).filter(changes_meaning).collect();
        self.run(&[&common[..], &own, arguments, &["-"]].concat(), input)
    }

    /// Its name and version, once it has parsed a kernel.
    pub fn describe(&self) -> Result<String> {
        self.parse(&[], "kernel void k(global float *p) { p[get_global_id(0)] = 1; }")?;
        let version = self.run(&["--version"], "")?.stdout;
        let version = String::from_utf8_lossy(&version);
        Ok(format!("{} ({})", version.lines().next().unwrap_or_default(), self.program.display()))
    }

    /// The driver's own macros, such as `M_PI_F`, are left for the driver. `source` must have no conditionals.
    pub fn preprocess(&self, source: &Source) -> Result<Preprocessed> {
        // The tree then shows each `WATCH` as a comma after the text of its expression.
        let arguments = ["-E", "-undef", "-w", "-DWATCH(x)=((void)#x, (x))"];
        Ok(Preprocessed::new(&String::from_utf8_lossy(&self.read(&source.options, &arguments, &source.text)?.stdout)))
    }

    /// The top-level declarations of preprocessed text.
    pub fn parse(&self, options: &[String], text: &str) -> Result<Vec<Node>> {
        let prelude = preprocess::prelude(text);
        let arguments = [&["-fsyntax-only", "-w", "-Xclang", "-ast-dump=json"][..], &DECLARE_BUILT_INS].concat();
        let output = self.read(options, &arguments, &format!("{prelude}{text}"))?;
        tree::read(&output.stdout, text, prelude.len())
    }

    /// `source` must have no conditionals.
    pub fn warnings(&self, source: &Source) -> Result<Vec<Diagnostic>> {
        let arguments = [&["-fsyntax-only"][..], &DECLARE_BUILT_INS, &IGNORED_WARNINGS].concat();
        let messages = self.read(&source.options, &arguments, &source.text)?.stderr;
        let mut diagnostics = parse_build_log(&String::from_utf8_lossy(&messages), source);
        diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Warning);
        Ok(diagnostics)
    }
}
