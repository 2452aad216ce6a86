//! `capture`: runs a program, and keeps its launches.

use std::process::ExitCode;

use super::args::CaptureArgs;
use crate::error::Result;

#[cfg(not(target_os = "linux"))]
pub fn run(_: &CaptureArgs) -> Result<ExitCode> {
    Err(crate::error::Error::system("a capture can be opened here, but made only on Linux"))
}

#[cfg(target_os = "linux")]
pub fn run(args: &CaptureArgs) -> Result<ExitCode> {
    use super::terminal::say;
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
    report(args, &outcome).into_iter().for_each(|line| say(format!("clscope: {line}")));
    Ok(ExitCode::from(outcome.exit_code))
}

#[cfg(target_os = "linux")]
fn report(args: &CaptureArgs, outcome: &crate::capture::record::Outcome) -> Vec<String> {
    let summary = &outcome.summary;
    let nothing = |cause: &str| vec![format!("nothing was captured: {cause}")];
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
    let folder = args.output.to_string_lossy();
    lines.push(format!(
        "captured {} in {:.1} MB. Open with: clscope {}",
        super::terminal::launches(summary.launches - summary.not_captured),
        summary.bytes as f64 / crate::files::MEGABYTE as f64,
        shlex::try_quote(&folder).unwrap_or_default()
    ));
    lines
}
