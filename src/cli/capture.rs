//! `capture`: runs a program, and keeps its launches.

use std::process::ExitCode;

use super::args::CaptureArgs;
use super::terminal::say;
use crate::capture::Capture;
use crate::error::{Error, Result};
use crate::stats::counted;

/// Follows a command's verdict on a capture. An incomplete one fails, unless only one `launch` of it was asked for.
pub fn judge_completeness(capture: &Capture, launch: Option<usize>, verdict: Result<()>) -> Result<()> {
    if let Some(cause) = capture.stop_cause().filter(|_| launch.is_none()) {
        say(format!("clscope: note: the program's later launches were not captured: {cause}"));
    }
    let Some(damage) = capture.damage() else { return verdict };
    let incomplete = Error::file(&capture.folder, format!("the capture is incomplete: {damage}"));
    if verdict.is_ok() && launch.is_none() {
        return Err(incomplete);
    }
    say(format!("clscope: warning: {incomplete}"));
    verdict
}

#[cfg(not(target_os = "linux"))]
pub fn run(_: &CaptureArgs) -> Result<ExitCode> {
    Err(Error::system("a capture can be opened here, but made only on Linux"))
}

#[cfg(target_os = "linux")]
pub fn run(args: &CaptureArgs) -> Result<ExitCode> {
    use crate::capture::record::{self, Limits, Options, Recorder, Start, Trimmed};

    let after = args.start_after.map(std::time::Duration::from_secs_f64);
    let start = Start { on_signal: args.start_on_signal, after, at_kernel: args.start_at.clone() };
    let limits = Limits { launches: args.count as usize, bytes: args.max_size * crate::files::MEGABYTE };
    let on_stop = |cause: &str| say(format!("clscope: the capture stops here, and the program goes on: {cause}"));
    let mut recorder = Recorder::create(&args.output, &args.command, limits, on_stop)?;
    let on_begin = || {
        if args.start_on_signal {
            say(format!("clscope: to start the capture: kill -USR1 {}", std::process::id()));
        }
    };
    let mut trimmed =
        Trimmed::new(&mut recorder, start != Start::default(), args.last.map(|last| last as usize), &on_begin);
    let options = Options {
        command: &args.command,
        purpose: crate::capture::Purpose::Capture,
        kernels: &args.kernels,
        skip: args.skip,
        start,
        on_start: Some(|| say("clscope: the capture starts")),
        ..Options::default()
    };
    let ended = record::run(&options, &mut trimmed);
    trimmed.finish();
    let (status, damage) =
        ended.as_ref().map_or((String::new(), None), |ended| (ended.status.to_string(), ended.damage));
    let (summary, ended) = (recorder.finish(status, damage), ended?);
    for line in report(args, &ended, &summary) {
        say(format!("clscope: {line}"));
    }
    Ok(ExitCode::from(if summary.damage.is_some() && ended.exit_code == 0 { 1 } else { ended.exit_code }))
}

#[cfg(target_os = "linux")]
fn report(
    args: &CaptureArgs,
    ended: &crate::capture::record::Ended,
    summary: &crate::capture::record::Summary,
) -> Vec<String> {
    use super::terminal::quoted;

    if let Some(damage) = &summary.damage {
        return vec![format!("the capture is incomplete: {damage}")];
    }
    let calls = |count: &usize| counted(*count, "call");
    let unseen =
        summary.unseen.iter().map(|(function, count)| format!("{} of {function} could not be followed", calls(count)));
    let mut lines: Vec<String> = unseen.collect();
    if summary.launches == 0 {
        let waits = args.start_on_signal || args.start_after.is_some() || args.start_at.is_some();
        let cause = summary.stopped.as_deref().or(ended.no_layer).unwrap_or(match (&args.kernels[..], args.skip) {
            _ if waits => "the program launched no kernel after the capture was to start",
            ([], 0) => "the program used OpenCL, but launched no kernel",
            _ => "the program used OpenCL, but launched no kernel that --kernel and --skip let through",
        });
        lines.push(format!("nothing was captured: {cause}"));
        return lines;
    }
    for (number, kernel) in &summary.running {
        lines.push(format!("launch {number}, `{kernel}`, was running when the program ended ({})", ended.status));
    }
    for (reason, (count, kernel)) in &summary.not_captured {
        lines
            .push(format!("{} cannot be replayed, the first being of `{kernel}`: {reason}", counted(*count, "launch")));
    }
    lines
        .extend(summary.stopped.iter().map(|cause| format!("the program's later launches were not captured: {cause}")));
    lines.push(format!(
        "captured {} in {:.1} MB. Open with: clscope {}",
        counted(summary.launches - summary.not_captured.values().map(|(count, _)| count).sum::<usize>(), "launch"),
        summary.bytes as f64 / crate::files::MEGABYTE as f64,
        quoted(&args.output)
    ));
    lines
}
