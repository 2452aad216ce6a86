//! The commands. Results go to stdout; messages and progress to stderr.

mod args;
mod batch;
mod bench;
mod capture;
mod chart;
mod check;
mod check_capture;
mod check_output;
#[cfg(target_os = "linux")]
mod check_program;
mod detect;
mod diff;
mod doctor;
mod expect;
mod expect_args;
mod explain;
mod export;
mod hiding;
mod junit;
mod lists;
mod profile;
mod program_report;
mod render;
mod replay;
mod run;
mod selftest;
mod suppressions;
mod terminal;
mod timeline;
mod tune;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tracing_subscriber::prelude::*;

use crate::app;
use crate::catalogue;
use crate::compute::choose_device;
use crate::error::{Error, Result};
use crate::live::{Invocation, WINDOW_LIMIT};
use crate::media::sink::OutputTarget;
use crate::secrets::redact;
use crate::ui::Program;
use crate::worker;
use args::{Cli, Command, WindowArgs};
use terminal::say;

pub fn main() -> ExitCode {
    crate::process::follow_oclgrind();
    crate::process::respect_nohup();
    std::panic::set_hook(Box::new(|fault| {
        say(format!("clscope: internal error; please report it, with what you were doing: {fault}"))
    }));
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        // It may quote an argument, and any of those may be a URL with a password.
        let message = error.to_string();
        if error.use_stderr() && redact(&message) != message {
            say(message.trim_end());
            std::process::exit(error.exit_code());
        }
        error.exit()
    });
    let level = if cli.verbose { tracing::Level::DEBUG } else { tracing::Level::WARN };
    let targets = tracing_subscriber::filter::Targets::new().with_target("clscope", level);
    tracing_subscriber::fmt()
        .with_max_level(level)
        .without_time()
        .with_writer(std::io::stderr)
        .finish()
        .with(targets)
        .init();
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run(cli))) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => {
            // A compiler's log stays as editors expect it.
            say(if error.diagnostics().is_empty() { format!("clscope: {error}") } else { error.to_string() });
            ExitCode::from(error.exit_status())
        }
        Err(_) => ExitCode::FAILURE,
    }
}

fn run(mut cli: Cli) -> Result<ExitCode> {
    cli.check_stats_name()?;
    let Some(command) = cli.command.take() else { return view(cli).map(|()| ExitCode::SUCCESS) };
    if !cli.chain.names_nothing() || cli.chain.frames.is_some() || cli.window != WindowArgs::default() {
        return Err(Error::usage("the command comes first, and its source and options after it"));
    }
    let device = cli.device.as_deref();
    let done = match command {
        Command::Capture(args) => return capture::run(&args),
        Command::Render { chain, output, no_boxes, resource, encoding } => {
            render::run(&chain, device, &output, encoding, !no_boxes, resource.as_deref())
        }
        Command::Detect(chain) => detect::run(&chain, device),
        Command::Replay(args) => replay::run(&args, device),
        Command::Check(args) => return check::run(&args, device),
        Command::Diff(args) => return diff::run(&args, device),
        Command::Timeline(args) => return timeline::run(&args),
        Command::Run(args) => return run::run(&args),
        Command::Explain(chain) => explain::run(&chain, device),
        Command::Export { chain, lang, output } => export::run(&chain, device, lang, &output),
        Command::Tune(args) => tune::run(&args, device),
        Command::Profile(args) => profile::run(&args, device),
        Command::Bench(args) => bench::run(&args, device),
        Command::Filters { name, format } => lists::filters(name.as_deref(), format.json, device),
        Command::Devices(format) => lists::devices(format.json),
        Command::Cameras(format) => lists::cameras(format.json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "clscope", &mut script);
            terminal::print(String::from_utf8_lossy(&script))
        }
        Command::Doctor => doctor::run(device),
        Command::Selftest { filters, thorough, sizes } => selftest::run(device, &filters, thorough, &sizes),
        Command::Worker => worker::serve(choose_device(device)?),
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn view(Cli { chain, window, program, device, .. }: Cli) -> Result<()> {
    let mut setup = chain.setup()?;
    if chain.names_nothing() && program.command.is_empty() {
        // Leaving out small windows keeps the demo fluid on a CPU.
        setup.add(catalogue::parse("cascade:neighbors=6,min=96")?)?;
    }
    let screenshot =
        window.screenshot.map(|path| OutputTarget::picture(&path, &chain.input_files(&setup))).transpose()?;
    let stats = chain.stats_file(&setup)?;
    let (plan, chooses) = (program.plan(), program.watch.is_none());
    let invocation =
        Invocation { command: program.command, has_window: true, limit: WINDOW_LIMIT, ..Invocation::default() };
    let has_program = !invocation.command.is_empty();
    app::run(app::Options {
        program: has_program.then(|| Box::new(move || Program::start(invocation, plan, chooses)) as _),
        setup,
        device,
        sharing: window.sharing,
        api: window.gl,
        window_size: window.window,
        start: chain.start,
        frames: chain.frames,
        unpaced: window.unpaced,
        uses_guards: !chain.no_guards,
        screenshot,
        stats,
    })
}
