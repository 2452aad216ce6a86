//! `profile`: where the time of the chain's last stage goes.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::args::{ChainArgs, ProfileArgs};
use super::batch::Batch;
use super::capture::judge_completeness;
use super::terminal::{print, say};
use crate::capture::{Capture, CapturedLaunch};
use crate::check::profile::{BANKS, LineProfile, PassProfile, Profile, SECTOR_BYTES};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Location, Result};
use crate::files::short_name;
use crate::lang::Source;
use crate::media::sink::OutputTarget;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stats::counted;
use crate::worker::Worker;

const CODE_WIDTH: usize = 70;

fn line_json(line: &LineProfile) -> Value {
    json!({
        "place": line.location.to_string(), "runs": line.runs, "active_lanes": line.active_lanes,
        "global_efficiency": line.global.as_ref().map(|access| access.measure),
        "bank_conflict_ways": line.local.as_ref().map(|access| access.measure),
        "constant_addresses": line.constant.as_ref().map(|access| access.measure),
        "atomic_contention_ways": line.atomic.as_ref().map(|access| access.measure),
        "double_operations": line.double_operations,
    })
}

fn pass_json(pass: &PassProfile, with_code: bool) -> Value {
    let compiled = &pass.compiled;
    json!({
        "kernel": pass.kernel, "microseconds": pass.seconds * 1e6, "launches": pass.launches,
        "group_size": pass.range.group(), "group_stride": pass.group_stride, "warp_lanes": pass.warp_lanes,
        "registers": compiled.registers, "spill_bytes": compiled.spill_bytes, "private_bytes": compiled.private_bytes,
        "local_bytes": compiled.local_bytes, "code": compiled.code.as_ref().filter(|_| with_code),
        "cost": pass.cost.as_ref().map(|cost| json!({"unit": cost.unit.name(), "mean": cost.mean, "most": cost.most})),
        "lines": pass.lines.iter().map(line_json).collect::<Value>(),
    })
}

fn print_json(profile: &Profile, with_code: bool, launch: Option<usize>) -> Result<()> {
    let findings = profile
        .advice
        .iter()
        .map(|advice| json!({"place": advice.location.as_ref().map(ToString::to_string), "message": advice.text()}));
    let mut line = json!({
        "findings": findings.collect::<Value>(),
        "passes": profile.passes.iter().map(|pass| pass_json(pass, with_code)).collect::<Value>(),
    });
    if let Some(launch) = launch {
        line["launch"] = launch.into();
    }
    print(line)
}

fn code_at(location: &Location) -> String {
    let text = Source::text_of(&location.file).unwrap_or_default();
    text.lines().nth(location.line - 1).unwrap_or_default().trim().chars().take(CODE_WIDTH).collect()
}

fn print_pass(pass: &PassProfile, with_code: bool) -> Result<()> {
    print(format!("\n{}: {:.1} microseconds; {}", pass.kernel, pass.seconds * 1e6, pass.facts().join(", ")))?;
    let places: Vec<String> =
        pass.lines.iter().map(|line| format!("{}:{}", short_name(&line.location.file), line.location.line)).collect();
    if let Some(width) = places.iter().map(String::len).max() {
        print(format!("{:width$} {:>12} {:>6} {:>9} {:>6}", "", "runs", "lanes", "coalesced", "turns"))?;
        for (place, line) in places.iter().zip(&pass.lines) {
            let [lanes, global, local] = line.figures();
            print(format!(
                "{place:width$} {:>12} {lanes:>6} {global:>9} {local:>6}  {}",
                line.runs,
                code_at(&line.location)
            ))?;
        }
    }
    pass.compiled.code.iter().filter(|_| with_code).try_for_each(print)
}

fn save_cost_map(profile: &Profile, target: &OutputTarget) -> Result<()> {
    let cost = profile
        .slowest()
        .and_then(|pass| pass.cost.as_ref())
        .ok_or_else(|| Error::file(target.path(), "there is no cost map to save"))?;
    // A picture has the costliest part in white.
    let white = if target.is_array() { 1.0 } else { cost.values.iter().copied().fold(1.0, f32::max) };
    let layout = Layout::new(Size::new(cost.size[0], cost.size[1]), Channels::Gray, Sample::F32);
    target.save(Image::from_fn(layout, |x, y, _| (cost.values[y * cost.size[0] + x] / white).into()))
}

pub fn run(args: &ProfileArgs, device: Option<&str>) -> Result<()> {
    let verdict = match args.chain.whole_capture()? {
        Some(capture) => profile_capture(&capture, args, device),
        None => profile_stage(&args.chain, args, device),
    };
    match args.chain.capture()? {
        Some(capture) => judge_completeness(&capture, args.chain.launch, verdict)?,
        None => verdict?,
    }
    if args.json {
        return Ok(());
    }
    print(format!(
        "\nThe model has sectors of {SECTOR_BYTES} bytes, and {BANKS} banks of 4 bytes. Lanes take turns at one bank, at one atomic's address, and at different `constant` addresses."
    ))
}

/// The slowest launch of each kernel, beginning with the kernel that took the program longest.
fn profile_capture(capture: &Capture, args: &ProfileArgs, device: Option<&str>) -> Result<()> {
    if args.cost_map.is_some() || !args.chain.filters.is_empty() {
        return Err(Error::usage("--cost-map and -f are about one launch; choose it with --launch N"));
    }
    let seconds = |launch: &CapturedLaunch| launch.seconds.unwrap_or(0.0);
    let mut kernels: BTreeMap<_, Vec<&CapturedLaunch>> = BTreeMap::new();
    for launch in capture.launches.iter().filter(|launch| launch.has_launch_file()) {
        kernels.entry((launch.program, &launch.kernel)).or_default().push(launch);
    }
    let total = |launches: &[&CapturedLaunch]| launches.iter().copied().map(seconds).sum::<f64>();
    let mut kernels: Vec<_> = kernels.into_values().collect();
    kernels.sort_by(|one, other| total(other).total_cmp(&total(one)));
    let mut failures = 0;
    for of_kernel in &kernels {
        let slowest =
            of_kernel.iter().rev().max_by(|one, other| seconds(one).total_cmp(&seconds(other))).expect("it has one");
        if !args.json {
            let share =
                format!("{}, {:.3} ms in the program", counted(of_kernel.len(), "launch"), 1e3 * total(of_kernel));
            print(format!("\n== `{}`: {share}. The slowest is launch {}:", slowest.kernel, slowest.launch))?;
        }
        if let Err(error) =
            profile_stage(&ChainArgs { launch: Some(slowest.launch), ..args.chain.clone() }, args, device)
        {
            say(format!("clscope: launch {} is not profiled: {error}", slowest.launch));
            failures += 1;
        }
    }
    match failures {
        0 if !kernels.is_empty() => Ok(()),
        _ => Err(Error::system(format!("{} of {} kernels could be profiled", kernels.len() - failures, kernels.len()))),
    }
}

fn profile_stage(chain: &ChainArgs, args: &ProfileArgs, device: Option<&str>) -> Result<()> {
    let setup = chain.setup_with_source()?;
    let cost_map =
        args.cost_map.as_ref().map(|path| OutputTarget::picture(path, &chain.input_files(&setup))).transpose()?;
    let queue = Queue::on(choose_device(device)?)?;
    let (stage, inputs) = Batch::new(chain, &setup, &queue).last_stage_inputs()?;
    let mut worker = Worker::new(queue.device(), Duration::from_secs_f64(args.time_limit));
    worker.uses_guards = !chain.no_guards;
    let profile = worker.profile(&stage.settings, &inputs.download(&queue)?)?;
    for pass in &profile.passes {
        if let Some(reason) = &pass.no_lines {
            say(format!("clscope: warning: `{}` has no figures for its lines: {reason}", pass.kernel));
        }
    }
    cost_map.map_or(Ok(()), |target| save_cost_map(&profile, &target))?;
    if args.json {
        return print_json(&profile, args.code, stage.settings.captured_launch().map(|located| located.number));
    }
    profile.advice.iter().try_for_each(|advice| {
        let file =
            advice.location.as_ref().map_or(String::new(), |location| format!("{}: ", short_name(&location.file)));
        print(format!("{file}{}.", advice.text()))
    })?;
    profile.passes.iter().try_for_each(|pass| print_pass(pass, args.code))
}
