//! Write, tune and debug OpenCL image kernels on live video.
//!
//! The product is the `clscope` program, and its command line is the stable interface. This library only starts it.
#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, unused_imports, reason = "only Linux captures and has `external` sharing")
)]

mod app;
mod background;
mod capture;
mod catalogue;
mod chain;
mod check;
mod cli;
mod compute;
mod debugger;
mod detect;
mod display;
mod editor;
mod engine;
mod error;
mod export;
mod files;
mod filters;
mod inspect;
mod interop;
mod lang;
#[cfg(test)]
mod layers;
mod live;
mod media;
mod params;
mod pipeline;
mod process;
mod random;
mod scenes;
mod secrets;
mod stage;
mod stats;
#[cfg(test)]
mod testing;
mod ui;
mod worker;

/// Does what the process's command line says, and gives the exit status: 0 done, 1 failed, 2 wrong usage, and 3 if
/// something could not be checked.
pub fn run() -> std::process::ExitCode {
    cli::main()
}
