//! What `check` says of a whole program or a capture: each cause once, as text, as JSON and as JUnit's cases.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::CheckArgs;
use super::junit::{Case, Outcome};
use super::suppressions::{Pattern, Suppressions};
use super::terminal::{print, say};
use crate::capture::host::{Caller, Finding};
use crate::capture::stream::Frame;
use crate::check::checks;
use crate::error::{Diagnostic, Error, Location, Result};
use crate::files::{OutputPath, short_name};
use crate::inspect::program_check::Tally;
use crate::stats::counted;

const LONGEST_CODE: usize = 160;
const KERNELS_NAMED: usize = 4;

pub struct ProgramReport<'a> {
    args: &'a CheckArgs,
    suppressions: Suppressions,
    /// `--report` and `--write-suppressions`.
    files: [Option<OutputPath>; 2],
    /// Each with its kernel's lines and its host's.
    causes: BTreeSet<(Pattern, Vec<String>)>,
    patterns: Vec<Pattern>,
    lines: String,
    pub cases: Vec<Case>,
    pub faults: usize,
    warnings: usize,
    unchecked: usize,
    suppressed: usize,
}

/// From the working folder, if it is inside that.
fn shown(path: &Path) -> PathBuf {
    let inside = std::env::current_dir().ok().and_then(|folder| Some(path.strip_prefix(folder).ok()?.to_owned()));
    inside.unwrap_or(path.to_owned())
}

fn place(location: &Option<Location>) -> Option<String> {
    location.as_ref().map(|location| Location { file: shown(&location.file), ..location.clone() }.to_string())
}

fn frame_place(frame: &Frame) -> String {
    match frame.line {
        0 => format!("{}+{:#x}", short_name(frame.file.as_ref()), frame.offset),
        line => format!("{}:{line}", shown(frame.file.as_ref()).display()),
    }
}

fn frame_words(frame: &Frame) -> String {
    if frame.function.is_empty() { frame_place(frame) } else { format!("{} in {}", frame_place(frame), frame.function) }
}

pub fn host_place(call: Option<&Caller>) -> Option<String> {
    call?.stack.first().map(frame_place)
}

/// What happened, beyond the message: an example or a build log, and the fixes.
fn explanation(diagnostic: &Diagnostic) -> Vec<String> {
    let fixes = Diagnostic { message: String::new(), ..diagnostic.clone() }.text();
    diagnostic.details.iter().cloned().chain(fixes.strip_prefix(". ").map(str::to_owned)).collect()
}

fn to_text(finding: &Finding, code: Option<&str>) -> String {
    let Finding { diagnostic, kernel, launch, calls, .. } = finding;
    let first = place(&diagnostic.location).or(host_place(calls.first())).unwrap_or("clscope".to_owned());
    let names_launch = diagnostic.message.contains("launch ") && !finding.is_unchecked() || calls.len() > 1;
    let origin = launch.zip(kernel.as_ref()).filter(|_| !names_launch);
    let origin = origin.map_or(String::new(), |(launch, kernel)| format!("launch {launch}, kernel `{kernel}`: "));
    let mut lines =
        vec![format!("{first}: {}: {origin}{} [{}]", diagnostic.severity, diagnostic.message, diagnostic.code)];
    lines.extend(code.map(|code| format!("| {:.LONGEST_CODE$}", code.trim())));
    lines.extend(explanation(diagnostic));
    lines.extend(
        place(&diagnostic.other_location)
            .filter(|other| *other != first)
            .map(|other| format!("The other line is {other}")),
    );
    for call in calls.iter().filter(|call| !call.stack.is_empty()) {
        let frames: Vec<String> = call.stack.iter().map(frame_words).collect();
        lines.push(format!("{} at {}", call.what, frames.join("\n      from ")));
    }
    lines.join("\n    ")
}

fn to_json(finding: &Finding) -> Value {
    let Finding { diagnostic, kernel, launch, calls, .. } = finding;
    let stack: Vec<String> = calls.iter().take(1).flat_map(|call| call.stack.iter().map(frame_words)).collect();
    let message =
        std::iter::once(diagnostic.message.clone()).chain(explanation(diagnostic)).collect::<Vec<_>>().join("\n");
    let mut line = json!({
        if finding.is_fault() { "fault" } else { "warning" }: diagnostic.code, "message": message, "kernel": kernel,
        "launch": launch, "place": place(&diagnostic.location), "other_place": place(&diagnostic.other_location),
        "host_place": host_place(calls.first()), "other_host_place": host_place(calls.get(1)),
        "host_stack": Some(stack).filter(|stack| !stack.is_empty()),
    });
    line.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    line
}

impl<'a> ProgramReport<'a> {
    pub fn new(args: &'a CheckArgs) -> Result<Self> {
        Ok(Self {
            args,
            suppressions: args.suppressions.as_deref().map(Suppressions::read).transpose()?.unwrap_or_default(),
            files: [args.output(&args.report)?, args.output(&args.write_suppressions)?],
            causes: BTreeSet::new(),
            patterns: Vec::new(),
            lines: String::new(),
            cases: Vec::new(),
            faults: 0,
            warnings: 0,
            unchecked: 0,
            suppressed: 0,
        })
    }

    pub fn is_suppressed(&self, finding: &Finding, code: Option<&str>) -> bool {
        self.suppressions.accepts(&Pattern::of(finding, code))
    }

    /// Says whether it is a fault that is new and not suppressed. `code` is the text of its line.
    pub fn add(&mut self, finding: &Finding, code: Option<&str>) -> Result<bool> {
        let diagnostic = &finding.diagnostic;
        // The host's mistakes differ by where the host made them.
        let is_of_kernel = finding.launch.is_some()
            && finding.calls.len() == 1
            && (finding.is_unchecked()
                || diagnostic.code == Diagnostic::COMPILER
                || checks::has_code(&diagnostic.code));
        let mut pattern = Pattern::of(finding, code);
        let lines =
            [&diagnostic.location, &diagnostic.other_location].map(|at| at.as_ref().map(|at| at.line.to_string()));
        let mut places: Vec<String> = lines.into_iter().flatten().collect();
        places.extend(code.is_none().then(|| diagnostic.message.replace(|letter: char| letter.is_ascii_digit(), "")));
        if is_of_kernel {
            pattern = pattern.without_host();
        } else {
            places.extend(finding.calls.iter().filter_map(|call| host_place(Some(call))));
        }
        let is_suppressed = self.is_suppressed(finding, code);
        places.extend(is_suppressed.then(String::new));
        if !self.causes.insert((pattern.clone(), places)) {
            return Ok(false);
        }
        if is_suppressed {
            self.suppressed += 1;
            return Ok(false);
        }
        let (count, outcome) = match (finding.is_fault(), finding.is_unchecked()) {
            (true, _) => (&mut self.faults, Outcome::Failed),
            (_, true) => (&mut self.unchecked, Outcome::Skipped),
            _ => (&mut self.warnings, if self.args.strict { Outcome::Failed } else { Outcome::Passed }),
        };
        *count += 1;
        let text = to_text(finding, code);
        match finding.is_fault() && self.args.command.is_empty() {
            true if self.args.json => {}
            true => print(&text)?,
            false => say(&text),
        }
        let subject =
            finding.kernel.clone().or(finding.calls.first().map(|call| call.what.clone())).unwrap_or_default();
        let at = place(&diagnostic.location).or(host_place(finding.calls.first())).unwrap_or_default();
        self.cases.push(Case {
            name: format!("{} {subject} {at}", diagnostic.code).trim_end().to_owned(),
            outcome,
            text,
        });
        self.lines += &format!("{}\n", to_json(finding));
        self.patterns.push(pattern);
        Ok(finding.is_fault())
    }

    /// Writes the files, sums up, and gives the verdict. `why_passed_over` completes a sentence about those launches.
    pub fn finish(&mut self, tally: &Tally, why_passed_over: &str) -> Result<()> {
        let [report, suppressions] = &self.files;
        report.iter().try_for_each(|path| path.write(self.lines.as_bytes()))?;
        if let Some(path) = suppressions {
            path.write(
                std::mem::take(&mut self.suppressions).text_with(std::mem::take(&mut self.patterns))?.as_bytes(),
            )?;
        }
        let mut kernels: Vec<_> = tally.passed_over.iter().collect();
        kernels.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let passed_over: usize = tally.passed_over.values().sum();
        if passed_over > 0 {
            let mut named: Vec<_> =
                kernels.iter().take(KERNELS_NAMED).map(|(kernel, count)| format!("{count} of `{kernel}`")).collect();
            named.extend((kernels.len() > KERNELS_NAMED).then(|| "and others".to_owned()));
            say(format!("Passed over {} ({}) {why_passed_over}.", counted(passed_over, "launch"), named.join(", ")));
        }
        let asides = [(self.warnings, "warning", ""), (self.suppressed, "finding", " suppressed")]
            .into_iter()
            .filter(|(count, ..)| *count > 0);
        let asides: String = asides.map(|(count, noun, more)| format!("; {}{more}", counted(count, noun))).collect();
        let extent = match tally.checked + tally.failed + passed_over {
            0 => "the host's calls. No kernel was launched".to_owned(),
            all if all == tally.checked => counted(all, "launch"),
            all => format!("the {} of {} that were checked", tally.checked, counted(all, "launch")),
        };
        if self.faults > 0 {
            return Err(Error::system(format!("{} in {extent}{asides}", counted(self.faults, "fault"))));
        }
        if self.unchecked == 0 {
            say(format!("No faults in {extent}{asides}."));
            say(format!("Checked: {}.", tally.checks().join(", ")));
        } else {
            say(format!("Nothing was found in {extent}, but not all was checked{asides}."));
        }
        self.args.judge(self.warnings, self.unchecked)
    }
}
