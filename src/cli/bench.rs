//! `bench`: times the cases, and prints a row for each.

use std::time::Duration;

use super::args::BenchArgs;
use super::batch::warn;
use super::chart::{self, Line};
use super::terminal::{print, progress, say};
use crate::catalogue;
use crate::chain::{Chain, Retained, Stage};
use crate::check::guards::{Guards, Verdict};
use crate::check::runner::Timeout;
use crate::compute::{Context, ProgramLoader, Queue, TimedCommand, choose_device, seconds_to_copy};
use crate::error::{Error, Result, unknown};
use crate::files::OutputPath;
use crate::filters::Visibility;
use crate::inspect::bench::{BUDGET, BenchCase, Measured, cases};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::StageInputs;
use crate::worker::{PlainBuild, Scheduler};

const VGA: Size = Size::new(640, 480);
const USUAL_SIZES: [Size; 3] = [VGA, Size::new(1920, 1080), Size::new(3840, 2160)];
const CHART_SIDES: [usize; 7] = [64, 128, 256, 512, 1024, 2048, 4096];
const LOGGED_CALLS: usize = 21;
const GUARDED_LIMIT: Duration = Duration::from_secs(60);

fn chosen(names: &[String]) -> Result<Vec<BenchCase>> {
    let mut cases = cases();
    let selects = |name: &String, case: &BenchCase| format!("{} ", case.name).starts_with(&format!("{} ", name.trim()));
    if let Some(name) = names.iter().find(|name| !cases.iter().any(|case| selects(name, case))) {
        return Err(unknown("case", name, cases.iter().map(|case| &case.name)));
    }
    cases.retain(|case| names.is_empty() || names.iter().any(|name| selects(name, case)));
    Ok(cases)
}

/// The median times of a call's passes and of its conversions, in seconds.
fn pass_seconds(queue: &Queue, list_launches: bool, mut call: impl FnMut() -> Result<()>) -> Result<[f64; 2]> {
    // Back to back, since the first calls on a queue allocate, and a GPU that has idled is slow.
    let logs: Vec<_> = (0..LOGGED_CALLS).map(|_| queue.logged(&mut call)).collect();
    let calls: Vec<_> =
        logs.into_iter().map(|(called, log)| called.and_then(|()| log.timed())).collect::<Result<_>>()?;
    if list_launches {
        for launch in &calls[LOGGED_CALLS - 1] {
            say(launch_line(launch));
        }
    }
    Ok([true, false].map(|is_pass| {
        let of_call = |launches: &Vec<TimedCommand>| {
            launches.iter().filter(|launch| launch.is_pass == is_pass).map(|launch| launch.seconds).sum()
        };
        let mut seconds: Vec<f64> = calls.iter().map(of_call).collect();
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() / 2]
    }))
}

fn launch_line(launch: &TimedCommand) -> String {
    let [start, time] = [launch.start, launch.seconds].map(|seconds| seconds * 1e6);
    format!("  {:<24} at {start:8.1}, for {time:8.1}; private {} B", launch.name, launch.private_bytes)
}

/// The seconds of each peer. The second frame is timed, so that the filter has its state. The filter has no reference,
/// but the guards try it first.
fn measure_filter(queue: &Queue, stage: &Stage, size: Size, args: &BenchArgs) -> Result<Vec<(&'static str, f64)>> {
    let frame = queue.upload_image(&Image::noise(Layout::new(size, Channels::Rgba, Sample::U8), 1))?;
    let timed = Queue::new(&queue.context)?;
    let mut chain = Chain::for_command(Scheduler::new(queue.device(), true));
    let retained = Retained { inputs_of: vec![stage.id], ..Retained::default() };
    let mut run = || chain.run(&timed, std::slice::from_ref(stage), StageInputs::still(frame.clone()), &retained);
    let first = run()?;
    for warning in &first.stages[0].warnings {
        warn(stage, warning);
    }
    let second = first.succeeded().and_then(|_| run()?.succeeded())?;
    timed.finish()?;
    // Its worker would share the device.
    drop(chain);
    let inputs = second.inputs_of(stage.id).ok_or_else(|| Error::internal("a stage's inputs were not kept"))?;
    let build = |loader: &ProgramLoader| PlainBuild::new(loader, &stage.settings, &inputs.layouts());
    let PlainBuild { mut compiled, users_code, .. } = ProgramLoader::blocking(queue, build)?;
    let mut rows = vec![("clscope", compiled.seconds_per_frame(queue, inputs, BUDGET)?)];
    if stage.settings.filter.users_kernel().is_none() {
        return Ok(rows);
    }
    let mut call = || compiled.run(&timed, inputs, Visibility::Hidden).map(drop);
    let [plain, conversions] = pass_seconds(&timed, args.launches, &mut call)?;
    if conversions > 0.0 {
        let (name, [plain, conversions]) = (&stage.settings.filter.name, [plain * 1e6, conversions * 1e6]);
        say(format!("{name} at {size}: its kernels take {plain:.1} µs, and clscope's conversions {conversions:.1}"));
    }
    if args.guards {
        let mut guards = Guards::new(&timed, &users_code)?;
        guards.run_to_end(&timed, Timeout { limit: GUARDED_LIMIT, on_launch: &|_| () }, &mut call)?;
        // The calls share one set of flags, so that they run back to back as the plain ones did.
        let allowed = guards.allowance.0;
        guards.allowance.grow([0, allowed[1]], LOGGED_CALLS as f64);
        let [guarded, _] = guards.run(&timed, || pass_seconds(&timed, args.launches, &mut call))?;
        if let Verdict::OutOfIterations = guards.verdict()? {
            return Err(Error::system("its loops differ from call to call, so the guarded build cannot be timed"));
        }
        rows.extend([("passes:plain", plain), ("passes:guarded", guarded)]);
    }
    Ok(rows)
}

pub fn run(args: &BenchArgs, device: Option<&str>) -> Result<()> {
    let (files, names): (Vec<String>, Vec<String>) =
        args.cases.iter().cloned().partition(|name| name.contains(".cl") || name.contains(".launch.toml"));
    let filters = files
        .iter()
        .chain(&args.filters)
        .map(|filter| Ok((filter, Stage::new(catalogue::parse(filter)?))))
        .collect::<Result<Vec<_>>>()?;
    let inputs: Vec<_> = filters.iter().flat_map(|(_, stage)| stage.input_files()).collect();
    let chart = args.chart.as_ref().map(|path| OutputPath::file(path, &inputs)).transpose()?;
    let cases = if names.is_empty() && !filters.is_empty() { Vec::new() } else { chosen(&names)? };
    let queue = Queue::untimed(&Context::new(choose_device(device)?, &[])?)?;
    let sizes = match &args.sizes[..] {
        [] if args.chart.is_some() => CHART_SIDES.map(|side| Size::new(side, side)).to_vec(),
        [] => USUAL_SIZES.to_vec(),
        given => given.to_vec(),
    };
    say(format!("Timing on {}", queue.device().name));
    print("peer,case,size,microseconds,detections")?;
    let bar = progress(Some((sizes.len() * (cases.len() + filters.len())) as u64), "cases");
    let mut lines = Vec::<Line>::new();
    let mut report = |peer: &str, case: &str, size: Size, Measured { seconds, detections }| {
        let name = format!("{case} {}", peer.trim_start_matches("clscope").trim_start_matches(':'));
        let index = lines.iter().position(|line| line.name == name).unwrap_or(lines.len());
        lines.resize_with(lines.len().max(index + 1), || Line { name: name.clone(), points: Vec::new() });
        lines[index].points.push((size, seconds));
        let detections = detections.map(|count| count.to_string()).unwrap_or_default();
        let case = if case.contains([',', '"', '\n']) {
            format!("\"{}\"", case.replace('"', "\"\""))
        } else {
            case.to_owned()
        };
        bar.suspend(|| print(format!("{peer},{case},{size},{:.1},{detections}", seconds * 1e6)))
    };
    for size in sizes {
        let only_detectors = args.sizes.is_empty() && size == VGA;
        if !only_detectors {
            let frame = queue.frame(Layout::new(size, Channels::Rgba, Sample::U8))?;
            report(
                "floor",
                "copy rgba8",
                size,
                Measured { seconds: seconds_to_copy(&queue, BUDGET, &frame)?, detections: None },
            )?;
        }
        for (name, stage) in filters.iter().inspect(|_| bar.inc(1)).filter(|_| !only_detectors) {
            for (peer, seconds) in measure_filter(&queue, stage, size, args)? {
                report(peer, name, size, Measured { seconds, detections: None })?;
            }
        }
        for case in cases.iter().inspect(|_| bar.inc(1)) {
            let settings = case.settings()?;
            if !case.fits(size) || (only_detectors && !settings.filter.properties.detects) {
                continue;
            }
            bar.set_message(format!("{} {size}", case.name));
            let mut fixture = case.fixture(&queue, size)?;
            let variants = &settings.filter.variants[..if args.variants { settings.filter.variants.len() } else { 1 }];
            for (name, settings) in
                variants.iter().filter_map(|variant| Some((variant.name, settings.with_variant(variant.name).ok()?)))
            {
                let measured = case.measure(&queue, &mut fixture, &settings);
                let measured = measured
                    .map_err(|error| Error::system(format!("{} at {size}, variant {name}: {error}", case.name)))?;
                for launch in if args.launches { case.launches(&queue, &fixture, &settings)? } else { Vec::new() } {
                    bar.suspend(|| say(launch_line(&launch)));
                }
                report(
                    &if name == "auto" { "clscope".to_owned() } else { format!("clscope:{name}") },
                    &case.name,
                    size,
                    measured,
                )?;
            }
        }
    }
    chart.map_or(Ok(()), |file| file.write(chart::svg(&queue.device().name, &lines).as_bytes()))
}
