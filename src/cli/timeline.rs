//! `timeline`: where a program's time goes.

use std::ffi::OsString;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::TimelineArgs;
use super::terminal::{print, quoted, say};
use crate::capture::timeline::{MOST_COMMANDS, Timeline, TimelineBuilder};
use crate::capture::{self, Capture, program_name};
use crate::error::{Error, InFile, Result};
use crate::files::OutputPath;
use crate::stats::counted;

#[cfg(not(target_os = "linux"))]
fn follow(_: &[OsString], _: &mut TimelineBuilder) -> Result<u8> {
    Err(Error::system("a program can be followed only on Linux"))
}

/// Gives the program's exit status.
#[cfg(target_os = "linux")]
fn follow(command: &[OsString], builder: &mut TimelineBuilder) -> Result<u8> {
    use crate::capture::record::{self, Options};

    let ended = record::run(&Options { command, ..Options::default() }, builder)?;
    if let Some(cause) = ended.no_layer.or(ended.damage) {
        say(format!("clscope: the timeline is incomplete: {cause}"));
    }
    Ok(ended.exit_code)
}

fn lines(timeline: &Timeline) -> Vec<String> {
    if timeline.lanes.is_empty() {
        return vec!["No command, wait or build was seen.".to_owned()];
    }
    let mut lines = timeline.totals();
    lines.push(String::new());
    lines.extend(timeline.findings());
    if timeline.untimed > 0 {
        lines.push(format!(
            "Left out: {} that had not finished when the program ended.",
            counted(timeline.untimed, "command")
        ));
    }
    let unseen = |(function, count): (&String, &usize)| {
        format!("Left out: {} of {function}, which clscope does not know.", counted(*count, "call"))
    };
    lines.extend(timeline.unseen.iter().map(unseen));
    lines
}

pub fn run(args: &TimelineArgs) -> Result<ExitCode> {
    let inputs: Vec<PathBuf> = args.command.iter().map(PathBuf::from).filter(|path| path.is_file()).collect();
    let output = args.output.as_ref().map(|path| OutputPath::prepared(path, &inputs)).transpose()?;
    let folder = Some(Path::new(&args.command[0])).filter(|folder| args.command.len() == 1 && Capture::is_at(folder));
    let (mut builder, mut name, mut exit_code) = (TimelineBuilder::default(), program_name(&args.command), 0);
    match folder.map(capture::open).transpose()? {
        Some(capture) if !capture.has_events() => {
            return Err(Error::file(&capture.folder, "this capture has no timeline"));
        }
        Some(capture) => {
            builder.take_capture(&capture)?;
            name.clone_from(&capture.program_name);
        }
        None => exit_code = follow(&args.command, &mut builder)?,
    }
    if builder.is_full() {
        say(format!("clscope: the timeline ends at the limit of {MOST_COMMANDS} commands"));
    }
    let timeline = builder.finish();
    for line in lines(&timeline) {
        // A running program has stdout to itself.
        if folder.is_some() { print(line)? } else { say(line) }
    }
    if let Some(output) = output {
        let draft = output.draft(false)?;
        timeline.write_trace(&name, BufWriter::new(draft.open()?)).in_file(output.path())?;
        draft.publish()?;
        say(format!("clscope: open {} in Perfetto, at ui.perfetto.dev", quoted(output.path())));
    }
    Ok(ExitCode::from(exit_code))
}
