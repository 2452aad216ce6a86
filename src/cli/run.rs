//! `run`: a program with other values and other kernels, and no window.

use std::process::ExitCode;
use std::time::Duration;

use super::args::RunArgs;
use super::terminal::say;
use crate::error::{Error, Result};
use crate::live::{Event, Invocation, Problem, Session};

pub fn run(args: &RunArgs) -> Result<ExitCode> {
    let plan = args.changes.plan();
    // A frame is known only once several have run, and they would be missed.
    if let Some(setting) =
        plan.settings.iter().find(|setting| setting.choice.turn.is_some() && setting.choice.period.is_none())
    {
        return Err(Error::usage(format!(
            "{setting}: also say of how many launches, as in @2/3 for the second of every three"
        )));
    }
    let invocation = Invocation {
        command: args.command.clone(),
        limit: Duration::from_secs_f64(args.time_limit),
        ..Invocation::default()
    };
    let session = Session::start(invocation, plan)?;
    let mut last = None;
    for event in &session.events {
        match event {
            // The kernels of one file share the compiler's messages.
            Event::Problem(problem) if last.as_ref() == Some(&problem.diagnostic) => {}
            Event::Problem(problem) => {
                let Problem { kernel, diagnostic, .. } = *problem;
                match kernel {
                    _ if diagnostic.location.is_some() => say(&diagnostic),
                    Some(kernel) => say(format!("clscope: `{kernel}`: {diagnostic}")),
                    None => say(format!("clscope: {diagnostic}")),
                }
                last = Some(diagnostic);
            }
            Event::Applied(kernel) => {
                last = None;
                say(format!("clscope: `{kernel}` is replaced"));
            }
            Event::Failed(error) => say(format!("clscope: {error}")),
            Event::Inspected(..) | Event::Captured(..) | Event::Checked(..) => {}
        }
    }
    let ending =
        session.status().ending.clone().ok_or_else(|| Error::internal("the program was not followed to its end"))?;
    if let Some(cause) = ending.damage {
        say(format!("clscope: launches may have run unchanged: {cause}"));
    }
    if let Some(running) = ending.running_words() {
        say(format!("clscope: the program failed ({}), and {running}", ending.words));
    }
    Ok(ExitCode::from(ending.exit_code))
}
