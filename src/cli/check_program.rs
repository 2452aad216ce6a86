//! `check -- COMMAND`: checks a program while it runs.

use std::path::PathBuf;
use std::time::Duration;

use super::args::CheckArgs;
use super::junit::Case;
use super::program_report::ProgramReport;
use super::terminal::{quoted, say};
use crate::capture::host::Finding;
use crate::capture::record::Options;
use crate::capture::{Purpose, program_name};
use crate::error::{Diagnostic, Error, Result, Severity};
use crate::files::make_private_folder;
use crate::inspect::running_check::{self, Outcome};

/// How long faulty launches stay in the cache.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

/// A new folder among the user's cached files.
fn default_folder(program: &str) -> Result<PathBuf> {
    let cached = dirs::cache_dir().map(|cache| cache.join("clscope").join("faults"));
    let Some(parent) = cached.filter(|parent| make_private_folder(parent).is_ok()) else {
        return Err(Error::system("there is no cache folder for faulty launches; name a folder with --save"));
    };
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
        if age > Some(KEPT_FOR) {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
    Ok(parent.join(format!("{program}-{}-{}", jiff::ZonedDateTime::now().strftime("%m%d-%H%M%S"), std::process::id())))
}

/// Also gives the program's exit status.
pub fn run(args: &CheckArgs, device: Option<&str>, cases: &mut Vec<Case>) -> Result<(u8, Result<()>)> {
    if args.json {
        return Err(Error::usage("the program keeps its stdout, so write the JSON with --report FILE"));
    }
    let mut report = ProgramReport::new(args)?;
    device.map(|device| crate::compute::choose_device(Some(device))).transpose()?;
    let folder = args.save.clone().map_or_else(|| default_folder(&program_name(&args.command)), Ok)?;
    let purpose = if args.every_launch { Purpose::CheckEveryLaunch } else { Purpose::Check };
    let options = Options { command: &args.command, purpose, ..Options::default() };
    let add = &mut |finding: &Finding, code: Option<String>| report.add(finding, code.as_deref());
    let Outcome { ended, tally, saved } =
        running_check::run(&options, &folder, device, Duration::from_secs_f64(args.time_limit), add)?;
    if let Some(cause) = ended.no_layer.or(ended.damage) {
        let message = format!("{} was checked: {cause}", if ended.no_layer.is_some() { "nothing" } else { "not all" });
        let diagnostic = Diagnostic {
            severity: Severity::Warning,
            code: Diagnostic::UNCHECKED.to_owned(),
            ..Diagnostic::without_location(message)
        };
        report.add(&Finding { diagnostic, kernel: None, launch: None, program: None, calls: Vec::new() }, None)?;
    }
    if ended.exit_code != 0 {
        say(format!("clscope: the program failed ({})", ended.status));
    }
    let verdict = report.finish(&tally, "like a checked one but for the inputs; --every-launch checks those too");
    *cases = report.cases;
    let verdict = verdict.map_err(|error| match saved.first() {
        Some(first) => Error::system(format!(
            "{error}. To open the first in the window: clscope {} --launch {first}",
            quoted(&folder)
        )),
        None => error,
    });
    Ok((ended.exit_code, verdict))
}
