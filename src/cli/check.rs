//! `check`: kernels at work in the debugger, and the chain's output against a reference.

use std::cell::Cell;
use std::time::Duration;

use super::args::{ChainArgs, CheckArgs};
use super::batch::Batch;
use super::capture::judge_completeness;
use super::check_capture;
use super::check_output::{ReportOrigin, Verdict, counted};
use super::expect::Expectation;
use crate::chain::{Origin, Stage};
use crate::compute::{Queue, choose_device};
use crate::debugger::{DebugQuery, DebugReport, TraceTarget};
use crate::error::{Error, KernelFailure, Result, unknown};
use crate::stage::{StageInputs, StageOutput};
use crate::worker::{SharedMemory, Worker};

/// For sources that would never end, or that show a kernel nothing new.
const ENDLESS_FRAMES: u64 = 3;

/// A pass by its kernel's name, or by its number from 1.
fn find_pass(report: &DebugReport, wanted: &str) -> Option<usize> {
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < report.passes.len());
    report.passes.iter().position(|pass| pass.kernel == wanted).or_else(by_number)
}

pub fn run(args: CheckArgs, device: Option<&str>) -> Result<()> {
    let Some(capture) = args.chain.capture()? else { return check_chain(&args, device) };
    let launch = args.chain.launch;
    let verdict = match args.chain.whole_capture()? {
        Some(capture) => check_capture::run(&capture, &args, device),
        None => check_chain(&args, device),
    };
    judge_completeness(&capture, launch, verdict)
}

/// Stops after the first frame that has a fault.
fn check_chain(options: &CheckArgs, device: Option<&str>) -> Result<()> {
    let CheckArgs { chain: args, pass, expect, .. } = options;
    let CheckArgs { time_limit, pixel, item, json, tolerance, .. } = *options;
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
    let expected_stage = setup.stages.iter().rfind(|stage| !stage.bypassed && expect.is_some()).map(|stage| stage.id);
    let mut expectation = expect.as_ref().map(|path| Expectation::open(&queue, path, tolerance, json)).transpose()?;
    let mut worker = Worker::new(queue.device(), Duration::from_secs_f64(time_limit));
    let mut verdict = Verdict::new(options);
    let has_faults = Cell::new(false);
    let last_checked = setup.stages.iter().rfind(|stage| is_checked(stage)).map(|stage| stage.id);
    let last_stage = setup.stages.iter().rfind(|stage| !stage.bypassed).map(|stage| stage.id);
    let mut has_found_pass = false;
    let [mut input_memory, mut output_memory] = [(); 2].map(|()| SharedMemory::default());
    let mut debug = |stage: &Stage, inputs: &StageInputs| {
        if !is_checked(stage) {
            return Ok(None);
        }
        let host_inputs = input_memory.put(&queue, inputs)?;
        let mut query = DebugQuery {
            target: pixel.map(TraceTarget::Pixel).or(item.map(TraceTarget::Item)),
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
        if !report.writes_picture && expected_stage == Some(stage.id) {
            return Err(Error::usage(format!("{name} writes no picture for --expect to compare")));
        }
        verdict.add(&origin, report)?;
        has_faults.set(has_faults.get() || !report.findings.is_empty());
        // The chain runs a sound filter itself, since later stages and frames need its detections and its state.
        if !stage.settings.filter.is_kernel_file() && report.findings.is_empty() {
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
    Batch::new(&args, &setup, &queue).play_with(&mut debug, |_, source_frame, outcome| {
        frames += 1;
        if has_faults.get() {
            return Err(Error::system(format!("frame {} has faults", source_frame.index)));
        }
        expectation.as_mut().map_or(Ok(()), |expectation| expectation.take(&queue, source_frame.index, &outcome.output))
    })?;
    let compared = expectation.map(|expectation| expectation.finish(&queue, args.frames.is_none())).transpose()?;
    verdict.finish(counted(frames, "frame"), &compared.unwrap_or_default())
}
