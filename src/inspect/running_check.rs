//! Checks a program while it runs. Each selected launch is written to a capture's folder, and stays if it is faulty.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::program_check::{ProgramCheck, Step, Subject, Tally};
use crate::capture::host::Finding;
use crate::capture::record::{self, Ended, LaunchWriter, Options, Programs, Sink, Symbols, Taken};
use crate::capture::stream::{Event, Frame, Object};
use crate::capture::{CapturedLaunch, SourceFiles};
use crate::compute::devices;
use crate::error::{Location, Result};
use crate::files::{MEGABYTE, read_text, short_name};
use crate::lang::MOST_SOURCE_BYTES;

/// Of the faulty launches and the one that is being checked.
const MOST_BYTES: u64 = 8192 * MEGABYTE;

/// Takes a finding and the text of its line, and says whether it is a fault that is new and not suppressed.
pub type Report<'a> = &'a mut dyn FnMut(&Finding, Option<String>) -> Result<bool>;

pub struct Outcome {
    pub ended: Ended,
    pub tally: Tally,
    /// The numbers of the launches that are in the folder.
    pub saved: Vec<usize>,
}

struct Running<'a> {
    folder: &'a Path,
    device: Option<&'a str>,
    writer: LaunchWriter,
    programs: Programs,
    /// The launches whose commands have yet to be taken, by their numbers, with their processes.
    taken: HashMap<usize, (u64, Taken)>,
    /// The folders in which the files of the checked programs may be.
    folders: Vec<PathBuf>,
    symbols: Symbols,
    /// By the address of a stack, which is kept alive here.
    stacks: HashMap<*const Frame, [Rc<[Frame]>; 2]>,
    files: SourceFiles,
    locations: HashMap<(PathBuf, usize), Location>,
    report: Report<'a>,
    saved: Vec<usize>,
    is_interrupted: Arc<AtomicBool>,
}

impl Running<'_> {
    /// Gives a finding the program's own files and functions. Returns the text of its line.
    fn translate(&mut self, finding: &mut Finding) -> Option<String> {
        let mut places = Vec::new();
        for call in &mut finding.calls {
            let resolve = || [call.stack.clone(), self.symbols.resolve(&call.stack).into()];
            call.stack = self.stacks.entry(call.stack.as_ptr()).or_insert_with(resolve)[1].clone();
            places.extend(call.stack.iter().filter(|frame| frame.line > 0).map(|frame| PathBuf::from(&frame.file)));
        }
        let failed = finding.program.and_then(|number| self.programs.get(number));
        let beside: Vec<PathBuf> = places.iter().filter_map(|file| Some(file.parent()?.to_owned())).collect();
        places.extend(failed.iter().flat_map(|program| program.folders()).chain(&self.folders).chain(&beside).cloned());
        let diagnostic = &mut finding.diagnostic;
        let mut lines = [&mut diagnostic.location, &mut diagnostic.other_location].map(|location| {
            let location = location.as_mut()?;
            let text = match &failed {
                Some(program) => program.first_source()?.clone(),
                None => read_text(&location.file, MOST_SOURCE_BYTES).ok()?,
            };
            let line = text.lines().nth(location.line.checked_sub(1)?).map(str::to_owned);
            let unplaced = Location { file: short_name(&location.file).into(), ..location.clone() };
            let key =
                (finding.program.map_or(location.file.clone(), |number| number.to_string().into()), location.line);
            let find = || self.files.find(&text, location.line, &places).unwrap_or(unplaced);
            *location = self.locations.entry(key).or_insert_with(find).clone();
            line
        });
        lines[0].take()
    }
}

impl Subject for Running<'_> {
    fn folder(&self) -> &Path {
        self.folder
    }

    fn launch(&mut self, number: usize) -> Option<CapturedLaunch> {
        let (process, mut taken) = self.taken.remove(&number)?;
        if self.is_interrupted.load(Ordering::Relaxed) {
            (taken.snapshot.reason, taken.before) = (Some("the check was interrupted".to_owned()), None);
        }
        for folder in taken.program.iter().flat_map(|program| program.folders()) {
            if !self.folders.contains(folder) {
                self.folders.push(folder.clone());
            }
        }
        Some(self.writer.write_draft(process, &taken))
    }

    fn device(&self, launch: &CapturedLaunch) -> Option<String> {
        Some(self.device.unwrap_or(&launch.device).to_owned())
    }

    fn take(&mut self, Step { launch, findings, .. }: Step) -> Result<()> {
        let mut faults = Vec::new();
        for mut finding in findings {
            let line = self.translate(&mut finding);
            if (self.report)(&finding, line)? && finding.launch == launch.as_ref().map(|launch| launch.launch) {
                faults.push(finding.diagnostic.message);
            }
        }
        match launch.filter(|launch| launch.has_launch_file() && !faults.is_empty()) {
            Some(launch) => {
                self.saved.push(launch.launch);
                self.writer.keep_draft(CapturedLaunch { faults, ..launch })
            }
            None => {
                self.writer.drop_draft();
                Ok(())
            }
        }
    }
}

struct Checking<'a> {
    check: ProgramCheck,
    running: Running<'a>,
    result: Result<()>,
}

impl Sink for Checking<'_> {
    /// Where there is no choice of device, its worker can start while the program does.
    fn begin(&mut self) {
        if let Ok([device]) = devices().as_deref() {
            let _ = self.check.worker(Some(self.running.device.unwrap_or(&device.name).to_owned()));
        }
    }

    fn event(&mut self, process: u64, event: Event) {
        match &event {
            Event::Created { object: Object::Queue { device, .. }, .. } => {
                let _ = self.check.worker(Some(self.running.device.unwrap_or(device).to_owned()));
            }
            Event::Failure { failure } => {
                self.running.taken.retain(|_, (_, taken)| taken.command.call.start != failure.call.start)
            }
            _ => {}
        }
        if self.result.is_ok() {
            self.result = self.check.take(process, event, &mut self.running);
        }
    }

    fn launch(&mut self, process: u64, taken: &Taken) {
        self.running.taken.insert(taken.snapshot.number as usize, (process, taken.clone()));
    }

    fn is_full(&self) -> bool {
        self.result.is_err()
    }
}

/// `folder` must be new or empty, and is left so unless a launch is faulty. `limit` is for each launch.
pub fn run(options: &Options, folder: &Path, device: Option<&str>, limit: Duration, report: Report) -> Result<Outcome> {
    let program = options.command.first().and_then(|program| which::which(program).ok());
    let running = Running {
        folder,
        device,
        writer: LaunchWriter::create(folder, options.command, MOST_BYTES, false)?,
        programs: options.programs.clone(),
        taken: HashMap::new(),
        // A build folder's programs often have their kernels beside them. The system's have none there.
        folders: program
            .iter()
            .filter_map(|path| path.parent())
            .filter(|folder| !folder.ends_with("bin"))
            .map(Path::to_owned)
            .collect(),
        symbols: Symbols::default(),
        stacks: HashMap::new(),
        files: SourceFiles::default(),
        locations: HashMap::new(),
        report,
        saved: Vec::new(),
        is_interrupted: options.is_interrupted.clone(),
    };
    let mut checking = Checking { check: ProgramCheck::new(limit), running, result: Ok(()) };
    let ended = record::run(options, &mut checking);
    let Checking { check, mut running, result } = checking;
    let tally = result.and_then(|()| check.finish(&mut running));
    running
        .writer
        .finish(ended.as_ref().map_or(String::new(), |ended| ended.status.to_string()), !running.saved.is_empty())?;
    Ok(Outcome { ended: ended?, tally: tally?, saved: running.saved })
}
