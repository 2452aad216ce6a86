//! `capture`: runs a program, and keeps its launches.

use std::process::ExitCode;

use super::args::CaptureArgs;
use super::terminal::say;
use crate::capture::Capture;
use crate::error::{Error, Result};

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
    use crate::capture::record::{self, Limits, Options};
    use crate::files::MEGABYTE;

    let outcome = record::run(&Options {
        folder: &args.output,
        command: &args.command,
        kernels: &args.kernels,
        skip: args.skip,
        limits: Limits { launches: args.count as usize, bytes: args.max_size * MEGABYTE },
        on_stop: |cause| say(format!("clscope: the capture stops here, and the program goes on: {cause}")),
    })?;
    for line in report(args, &outcome) {
        say(format!("clscope: {line}"));
    }
    let is_damaged = outcome.summary.damage.is_some();
    Ok(ExitCode::from(if is_damaged && outcome.exit_code == 0 { 1 } else { outcome.exit_code }))
}

#[cfg(target_os = "linux")]
fn report(args: &CaptureArgs, outcome: &crate::capture::record::Outcome) -> Vec<String> {
    let summary = &outcome.summary;
    let nothing = |cause: &str| vec![format!("nothing was captured: {cause}")];
    if let Some(damage) = &summary.damage {
        return vec![format!("the capture is incomplete: {damage}")];
    }
    match summary.launches {
        1.. => {}
        0 if let Some(cause) = &summary.stopped => return nothing(cause),
        0 if !outcome.loader_has_layers => {
            return nothing(
                "this machine's OpenCL loader has no layers. Install ocl-icd 2.3 or later, or Khronos's ICD loader of \
                 2021 or later, and put it before NVIDIA's libOpenCL.so in LD_LIBRARY_PATH",
            );
        }
        0 if !summary.has_layer => {
            return nothing(
                "the program made no OpenCL call through a loader with layers. If it does use OpenCL, it brings an older \
                 loader of its own, calls a driver directly, or clears OPENCL_LAYERS",
            );
        }
        0 if args.kernels.is_empty() && args.skip == 0 => {
            return nothing("the program used OpenCL, but launched no kernel");
        }
        0 => return nothing("the program used OpenCL, but launched no kernel that --kernel and --skip let through"),
    }
    let mut lines = Vec::new();
    for (number, kernel) in &summary.running {
        lines.push(format!("launch {number}, `{kernel}`, was running when the program ended ({})", outcome.status));
    }
    if let Some((kernel, reason)) = &summary.first_not_captured {
        let count = super::terminal::launches(summary.not_captured);
        lines.push(format!("{count} could only be listed, the first being of `{kernel}`: {reason}"));
    }
    lines
        .extend(summary.stopped.iter().map(|cause| format!("the program's later launches were not captured: {cause}")));
    let folder = args.output.to_string_lossy();
    lines.push(format!(
        "captured {} in {:.1} MB. Open with: clscope {}",
        super::terminal::launches(summary.launches - summary.not_captured),
        summary.bytes as f64 / crate::files::MEGABYTE as f64,
        shlex::try_quote(&folder).unwrap_or_default()
    ));
    lines
}
