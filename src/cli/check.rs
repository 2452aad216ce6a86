//! `check`: kernels at work in the debugger, and the chain's output against a reference.

use std::cell::Cell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::args::{ChainArgs, CheckArgs};
use super::batch::Batch;
use super::capture::judge_completeness;
use super::check_capture;
use super::check_output::{ReportOrigin, Verdict};
#[cfg(target_os = "linux")]
use super::check_program::run as check_program;
use super::expect::Expectation;
use super::junit::{self, Case};
use super::render::{check_resource, showing_resource};
use super::terminal::say;
use crate::capture::program_name;
use crate::chain::{Origin, Stage, stages_before};
use crate::check::Stretch;
use crate::check::trace::Anchor;
use crate::compute::{Queue, choose_device};
use crate::debugger::{DebugQuery, DebugReport, TraceTarget};
use crate::error::{Error, KernelFailure, Result, unknown};
use crate::files::OutputPath;
use crate::inspect::history::WriterSearch;
use crate::media::sink::OutputTarget;
use crate::stage::{StageInputs, StageOutput};
use crate::stats::counted;
use crate::worker::{SharedMemory, Worker};

/// For sources that would never end, or that show a kernel nothing new.
const ENDLESS_FRAMES: u64 = 3;

/// A pass by its kernel's name, or by its number from 1.
fn find_pass(report: &DebugReport, wanted: &str) -> Option<usize> {
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < report.passes.len());
    report.passes.iter().position(|pass| pass.kernel == wanted).or_else(by_number)
}

impl CheckArgs {
    /// One of the files that the command writes. It may be none that the command reads or that another option writes.
    pub fn output(&self, path: &Option<PathBuf>) -> Result<Option<OutputPath>> {
        path.as_ref().map(|wanted| OutputPath::prepared(wanted, &self.files_beside(path)?)).transpose()
    }

    fn files_beside(&self, path: &Option<PathBuf>) -> Result<Vec<PathBuf>> {
        let mut others: Vec<PathBuf> = self.command.iter().map(PathBuf::from).filter(|word| word.is_file()).collect();
        if self.command.is_empty() && self.chain.whole_capture()?.is_none() {
            others = self.chain.input_files(&self.chain.setup()?);
        }
        // The suppressions may be written over themselves, since the new file has all of the old one's entries.
        let suppressions = if std::ptr::eq(path, &self.write_suppressions) { &None } else { &self.suppressions };
        let named = [
            &self.junit,
            &self.report,
            &self.write_suppressions,
            suppressions,
            &self.expect,
            &self.limits.save_difference,
            &self.chain.stats,
        ];
        others.extend(named.into_iter().filter(|other| !std::ptr::eq(*other, path)).flatten().cloned());
        Ok(others)
    }
}

pub fn run(args: &CheckArgs, device: Option<&str>) -> Result<ExitCode> {
    let (junit, mut cases) = (args.output(&args.junit)?, Vec::new());
    let (program_status, verdict) = if args.command.is_empty() {
        (0, check_source(args, device, &mut cases))
    } else {
        check_program(args, device, &mut cases).unwrap_or_else(|error| (0, Err(error)))
    };
    if let Some(path) = junit {
        let subject = args
            .chain
            .source
            .as_ref()
            .map_or_else(|| program_name(&args.command), |source| source.to_string_lossy().into_owned());
        let failed = || {
            if program_status == 0 {
                Ok(())
            } else {
                Err(Error::system(format!("the program exited with {program_status}")))
            }
        };
        junit::write(&path, &subject, cases, &verdict.clone().and_then(|()| failed()))?;
    }
    if program_status == 0 {
        return verdict.map(|()| ExitCode::SUCCESS);
    }
    if let Err(error) = verdict {
        say(format!("clscope: {error}"));
    }
    Ok(ExitCode::from(program_status))
}

#[cfg(not(target_os = "linux"))]
fn check_program(_: &CheckArgs, _: Option<&str>, _: &mut Vec<Case>) -> Result<(u8, Result<()>)> {
    Err(Error::system("a program can be followed only on Linux"))
}

fn check_source(args: &CheckArgs, device: Option<&str>, cases: &mut Vec<Case>) -> Result<()> {
    let (capture, launch) = (args.chain.capture()?, args.chain.launch);
    let is_about_one = args.pixel.is_some() || args.item.is_some() || args.pass.is_some() || args.expect.is_some();
    let is_about_one = is_about_one || !args.chain.filters.is_empty() || args.chain.preset.is_some();
    let verdict = match &capture {
        Some(capture) if launch.is_none() && !is_about_one => check_capture::run(capture, args, device, cases),
        _ if args.chain.whole_capture()?.is_some() => {
            Err(Error::usage("those options are about one launch; choose it with --launch N"))
        }
        _ if args.report.is_some()
            || args.suppressions.is_some()
            || args.write_suppressions.is_some()
            || args.every_launch =>
        {
            Err(Error::usage("--report, --every-launch and suppressions are for a whole program or capture"))
        }
        _ => check_chain(args, device, cases),
    };
    capture.map_or(verdict.clone(), |capture| judge_completeness(&capture, launch, verdict))
}

/// Stops after the first frame that has a fault.
fn check_chain(options: &CheckArgs, device: Option<&str>, cases: &mut Vec<Case>) -> Result<()> {
    if options.iteration.is_some() && options.pixel.is_none() && options.item.is_none() {
        return Err(Error::usage("--iteration is for the trace of --pixel or --item"));
    }
    let CheckArgs { chain: args, pass, expect, limits, .. } = options;
    let CheckArgs { time_limit, pixel, item, json, .. } = *options;
    let setup = args.setup_with_source()?;
    let is_users = |stage: &Stage| !stage.bypassed && stage.settings.filter.user_text.is_some();
    // Beside a user's kernel, or with a reference, the built-in filters are only there to make a picture.
    let checks_all = expect.is_none() && !setup.stages.iter().any(is_users);
    let is_checked =
        |stage: &Stage| is_users(stage) || (!stage.bypassed && (checks_all || stage.settings.filter.is_kernel_file()));
    if !setup.stages.iter().any(is_checked) && expect.is_none() {
        return Err(Error::usage("there is nothing to check: name a kernel or a filter with -f"));
    }
    let is_endless = matches!(setup.input.origin, Origin::Scene(..)) || setup.input.origin.is_live();
    let args = ChainArgs { frames: args.frames.or(is_endless.then_some(ENDLESS_FRAMES)), ..args.clone() };
    let queue = Queue::on(choose_device(device)?)?;
    if expect.is_some() {
        setup.retaining_result()?;
    }
    let resource = limits.metrics.resource.as_deref();
    let retained = resource.map(|name| showing_resource(&setup, name)).transpose()?.unwrap_or_default();
    let expected_stage = setup.stages.iter().rfind(|stage| !stage.bypassed && expect.is_some()).map(|stage| stage.id);
    let target = |path| OutputTarget::picture(path, &options.files_beside(&limits.save_difference)?);
    let difference_file = limits.save_difference.as_deref().map(target).transpose()?;
    let open = |path| Expectation::open(&queue, path, limits, difference_file, json);
    let mut expectation = expect.as_deref().map(open).transpose()?;
    let mut worker = Worker::new(queue.device(), Duration::from_secs_f64(time_limit));
    let mut verdict = Verdict::new(options, cases);
    let has_faults = Cell::new(false);
    let last_checked = setup.stages.iter().rfind(|stage| is_checked(stage)).map(|stage| stage.id);
    let last_stage = setup.stages.iter().rfind(|stage| !stage.bypassed).map(|stage| stage.id);
    let mut has_found_pass = false;
    let [mut input_memory, mut output_memory] = [(); 2].map(|()| SharedMemory::default());
    let mut writer_search = WriterSearch::new(worker.sibling(queue.device()));
    let mut has_found_iteration = false;
    let mut debug = |stage: &Stage, inputs: &StageInputs| {
        if pixel.is_some() || item.is_some() {
            writer_search.begin_stage(stages_before(&setup.stages, stage.id).count(), &stage.settings, inputs);
        }
        if !is_checked(stage) {
            return Ok(None);
        }
        let host_inputs = input_memory.put(&queue, inputs)?;
        let mut query = DebugQuery {
            target: pixel.map(TraceTarget::Pixel).or(item.map(TraceTarget::Item)),
            stretch: Stretch { anchor: options.iteration, before: 0, ..Stretch::default() },
            ..DebugQuery::default()
        };
        if let Some(wanted) = pass {
            // The frame is checked only once, so asking twice costs little.
            let report = worker.debug(&stage.settings, &host_inputs, DebugQuery::default())?.report;
            query.pass = find_pass(&report, wanted);
            query.target.take_if(|_| query.pass.is_none());
            has_found_pass |= query.pass.is_some();
            if !has_found_pass && last_checked == Some(stage.id) {
                return Err(unknown("pass", wanted, report.passes.iter().map(|pass| &pass.kernel)));
            }
        }
        let name = &stage.settings.filter.name;
        let launch = stage.settings.captured_launch().map(|located| located.number);
        let origin = ReportOrigin { file: name, frame: inputs.uniforms.index, launch };
        let result = match worker.debug(&stage.settings, &host_inputs, query) {
            Err(Error::Kernel(slow @ KernelFailure::TooSlow { .. })) => {
                return verdict.add_failure(&origin, &slow.to_string()).map(|()| None);
            }
            result => result?,
        };
        let size = result.output.size;
        if let Some([x, y]) = pixel.filter(|&[x, y]| x >= size.width as i32 || y >= size.height as i32) {
            return Err(Error::usage(format!("--pixel {x},{y} is outside the frame of {size}")));
        }
        let report = &result.report;
        if let Some((reason, [x, y, z])) = report.no_trace.as_ref().zip(item).filter(|_| report.unchecked.is_empty()) {
            return Err(Error::usage(format!("--item {x},{y},{z}: {reason}")));
        }
        let is_compared = expected_stage == Some(stage.id);
        if !report.writes_picture && is_compared && resource.is_none() {
            return Err(Error::usage(format!("{name} writes no picture for --expect to compare")));
        }
        has_found_iteration |= result.execution().is_some_and(|execution| execution.landing.is_some());
        if let Some(Anchor::Loop { line, number }) = options.iteration
            && !has_found_iteration
            && last_checked == Some(stage.id)
        {
            return Err(Error::usage(format!(
                "--iteration: the work-item runs no iteration {number} of a loop on line {line}"
            )));
        }
        let writers = writer_search.writers(&queue, (&mut worker, &host_inputs), report)?;
        verdict.add(&origin, report, &writers)?;
        has_faults.set(has_faults.get() || !report.findings.is_empty());
        // The chain runs a sound filter itself, since later stages and frames need its detections and its state.
        // Only the chain can show a resource.
        if (!stage.settings.filter.is_kernel_file() || (is_compared && resource.is_some()))
            && report.findings.is_empty()
        {
            return Ok(None);
        }
        // Nothing looks at the last stage's picture, unless there is a reference.
        let wants_picture = expect.is_some() || last_stage != Some(stage.id);
        let outputs = worker.debug_outputs(&result, [wants_picture, true], &mut output_memory)?;
        let mut upload = |frame| output_memory.upload(&queue, frame);
        let frame = outputs.picture.as_ref().map_or_else(|| queue.frame(result.output), &mut upload)?;
        let kept = outputs.kept.iter().map(|(key, frame)| Ok((key.clone(), upload(frame)?))).collect::<Result<_>>()?;
        Ok(Some(StageOutput { kept, ..StageOutput::new(frame) }))
    };
    let mut frames = 0;
    Batch { retained, ..Batch::new(&args, &setup, &queue) }.play_with(&mut debug, |_, source_frame, outcome| {
        frames += 1;
        if has_faults.get() {
            return Err(Error::system(format!("frame {} has faults", source_frame.index)));
        }
        let result =
            resource.map_or(Ok(&outcome.output), |name| check_resource(&outcome, name).map(|()| &outcome.shown))?;
        expectation.as_mut().map_or(Ok(()), |expectation| expectation.take(&queue, source_frame.index, result))
    })?;
    let compared = expectation.map(|expectation| expectation.finish(&queue, args.frames.is_none())).transpose()?;
    verdict.finish(counted(frames, "frame"), &compared.unwrap_or_default())
}
