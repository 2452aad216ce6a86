//! One frame in the debugger. It is checked once, so that each click after that costs only a trace.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::collector::Collector;
use super::launches::{DebuggedStage, PassRun, Visited};
use super::pixel_map::PixelMap;
use super::report::PassSummary;
use super::{DebugQuery, DebugResult, TraceTarget, Watch};
use crate::check::checks::races::RACE;
use crate::check::instrument::{Condition, InstrumentRequest, Mode, SiteKind};
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::tracer::{Probe, TraceRequest, Traced, WatchedBytes, WorkItem, trace};
use crate::check::{Checked, Grid};
use crate::compute::{Frame, Launch, ProgramLoader, Queue, Written};
use crate::error::{Diagnostic, Error, Result};
use crate::filters::Settings;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::graph::Output;
use crate::stage::StageInputs;

/// The results of a frame's launches are kept for traces up to this share of the device's memory.
const KEPT_SHARE: u64 = 16;

pub struct Session {
    pub output: Frame,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, Frame>,
    stage: DebuggedStage,
    inputs: StageInputs,
    result: DebugResult,
    /// The first launch of each pass that ran.
    first_launches: Vec<Option<Checked>>,
    /// What the first launches left, in their order. A trace takes these, so that it need not run them again.
    results: Vec<Written>,
}

/// Each `WATCH` of a launch's program: its name in the panel, and its site.
fn watches(checked: &Checked) -> impl Iterator<Item = (String, usize)> {
    checked.program().into_iter().flat_map(|program| {
        let sites = &program.sites;
        sites.watches().map(|site| (format!("{}  (line {})", sites.all[site].text, sites.location_of(site).line), site))
    })
}

impl Session {
    pub fn new(programs: &mut Programs, settings: &Settings, inputs: StageInputs, timeout: Timeout) -> Result<Self> {
        let queue = programs.queue;
        let mut collector = Collector::default();
        let report = &mut collector.report;
        let mut compiler_warnings = Vec::new();
        // An error in the plain build is the user's. One in the instrumented build only leaves the kernel unchecked.
        let stage = if settings.filter.is_kernel_file() {
            let built = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &inputs.layouts()));
            let (_, executor) = built.map_err(|error| settings.filter.name_in(error))?;
            let pipeline = &executor.pipeline;
            let kernels: Vec<String> = pipeline.passes.iter().map(|pass| pass.kernel.clone()).collect();
            report.passes = kernels.iter().map(|kernel| PassSummary { kernel: kernel.clone(), launches: 0 }).collect();
            report.writes_picture = pipeline.output != Output::Input;
            // An aliased image is a fault here.
            report
                .warnings
                .extend(pipeline.warnings.iter().filter(|warning| warning.code != Diagnostic::ALIASED_IMAGE).cloned());
            let source = pipeline.source_with_defines();
            // One build serves all passes. If it fails, each gets a build to itself.
            let request = InstrumentRequest { source: source.clone(), kernels, mode: Mode::Debug, condition: None };
            compiler_warnings = programs.compiler_warnings(&source, |programs| programs.get(request).is_ok())?.0;
            DebuggedStage::Pipeline(Box::new(executor), Arc::new(source))
        } else {
            let compiled = settings.compile(queue, inputs.layouts())?;
            report.writes_picture = true;
            report.warnings.clone_from(&compiled.warnings);
            if let Some((_, text)) =
                settings.filter.copy().filter(|(file, _)| !compiled.files.iter().any(|used| used == file))
            {
                let reason = "not checked: with these settings the filter does not use this copy";
                report.unchecked.push(Diagnostic::warning(Diagnostic::UNCHECKED, text.source.location(1), reason));
            }
            DebuggedStage::Filter(Box::new(RefCell::new(compiled)))
        };
        let (mut results, mut result_bytes) = (Vec::new(), 0);
        let captured = settings.captured_launch();
        let (output, kept) = stage.run(queue, &inputs, &mut |run, mut launch| {
            if let Some(located) = &captured {
                located.mark_unwritten(queue, &mut launch)?;
            }
            let visited = match stage {
                DebuggedStage::Pipeline(..) => collector.check(programs, run, &launch, timeout),
                DebuggedStage::Filter(_) => collector.check_of_filter(programs, run, launch, timeout),
            }?;
            result_bytes += visited.written.bytes() as u64;
            results.extend((result_bytes <= queue.device().memory_bytes / KEPT_SHARE).then(|| visited.written.clone()));
            Ok(visited)
        })?;
        let fault_map = collector.finish(output.layout.size, Some(&output.buffer));
        let Collector { mut report, first_launches, .. } = collector;
        report.warnings.extend(compiler_warnings);
        for (name, _) in first_launches.iter().flatten().flat_map(watches) {
            if !report.watches.contains(&name) {
                report.watches.push(name);
            }
        }
        let result = DebugResult {
            query: DebugQuery::default(),
            report,
            fault_map,
            output: output.layout,
            watched: None,
            kept: kept.iter().map(|(key, frame)| (key.clone(), frame.layout)).collect(),
        };
        Ok(Self { output, kept, stage, inputs, result, first_launches, results })
    }

    pub fn prepare_traces(&self, programs: &mut Programs) {
        self.first_launches
            .iter()
            .flatten()
            .filter_map(Checked::program)
            .for_each(|program| programs.prepare_traces(program));
    }

    pub fn answer(&self, programs: &mut Programs, query: &DebugQuery, timeout: Timeout) -> Result<DebugResult> {
        let mut result = DebugResult { query: query.clone(), ..self.result.clone() };
        let mut query = query.clone();
        if self.first_launches.iter().flatten().all(|checked| checked.program().is_none()) {
            result.report.no_trace =
                query.target.map(|_| "only a kernel that is checked can be stepped through".into());
            return Ok(result);
        }
        if let Some(TraceTarget::First { site, condition, otherwise }) = query.target.clone() {
            query.target = Some(TraceTarget::Item(otherwise));
            match self.search(programs, &query, site, condition, timeout) {
                Ok(id) => {
                    query =
                        DebugQuery { target: Some(TraceTarget::Item(id)), pass: Some(self.shown_pass(&query)), ..query }
                }
                Err(error @ (Error::Kernel(_) | Error::OpenCl(_))) => return Err(error),
                Err(error) => result.report.no_trace = Some(error.to_string()),
            }
        }
        if query.target.is_some() || query.watch.is_some() {
            self.look(programs, &query, timeout, &mut result)?;
        }
        Ok(result)
    }

    /// The pass whose sites a query names.
    fn shown_pass(&self, query: &DebugQuery) -> usize {
        let last = self.first_launches.iter().rposition(Option::is_some).unwrap_or(0);
        query.pass.map_or(last, |pass| pass.min(self.result.report.passes.len() - 1))
    }

    fn is_chosen(&self, query: &DebugQuery, run: PassRun) -> bool {
        let launches = self.result.report.passes[run.pass].launches;
        (query.pass.is_none() || run.pass == self.shown_pass(query))
            && run.iteration == query.iteration.min(launches.saturating_sub(1))
    }

    /// Runs the stage again, and traces the launches that have a request.
    fn rerun(
        &self,
        programs: &mut Programs,
        timeout: Timeout,
        request: impl Fn(PassRun, &Launch, &Checked) -> TraceRequest,
        mut take: impl FnMut(PassRun, Grid, &mut Traced),
    ) -> Result<()> {
        let queue = programs.queue;
        let mut results = self.results.iter();
        let mut visit = |run: PassRun, launch: Launch| {
            let checked = self.first_launches.get(run.pass).and_then(Option::as_ref);
            let checked =
                checked.ok_or_else(|| Error::system("the stage makes other launches each time that it runs"))?;
            let (request, earlier) = (request(run, &launch, checked), results.next());
            let left = |written: &Written| Ok(Visited { written: written.clone(), initialised: Vec::new() });
            if let Some(earlier) = earlier.filter(|_| request.is_empty()) {
                return left(earlier);
            }
            let race = self
                .result
                .report
                .findings
                .iter()
                .find(|fault| fault.code == RACE.code && fault.affected.pass == run.pass);
            let request = TraceRequest { needs_results: earlier.is_none() || race.is_some(), ..request };
            let mut traced = trace(programs, &launch, checked, request, timeout)?;
            if let Some((trace, race)) = traced.trace.as_mut().zip(race) {
                let runs = earlier.map(|earlier| [earlier, &traced.written]);
                trace.race_note = Some(race_note(queue, &launch, race, trace.pixel, runs)?);
            }
            take(run, Grid::of(&launch), &mut traced);
            left(earlier.unwrap_or(&traced.written))
        };
        self.stage.run(queue, &self.inputs, &mut visit).map(drop)
    }

    /// Adds the query's trace and its watched picture to the result.
    fn look(
        &self,
        programs: &mut Programs,
        query: &DebugQuery,
        timeout: Timeout,
        result: &mut DebugResult,
    ) -> Result<()> {
        let size = result.output.size;
        let request = |run: PassRun, launch: &Launch, checked: &Checked| {
            let is_chosen = self.is_chosen(query, run);
            let work_item = match query.target {
                Some(TraceTarget::Item(id)) => Some(WorkItem::Id(id)),
                Some(TraceTarget::Pixel([x, y])) if (x as usize) < size.width && (y as usize) < size.height => {
                    let map = PixelMap::new(Grid::of(launch), size);
                    Some(WorkItem::Writer(map.in_grid((x as usize, y as usize)).collect()))
                }
                _ => None,
            };
            let probe = match query.watch {
                Some(Watch::Expression(number)) => watches(checked)
                    .find(|(name, _)| self.result.report.watches.get(number) == Some(name))
                    .map(|(_, site)| Probe { site, occurrence: None, offset: 0 }),
                Some(Watch::Variable { site, occurrence, offset, .. })
                    if is_chosen && run.pass == self.shown_pass(query) =>
                {
                    Some(Probe { site, occurrence, offset })
                }
                _ => None,
            };
            TraceRequest { work_item: work_item.filter(|_| is_chosen), probe, ..TraceRequest::default() }
        };
        let report = &mut result.report;
        let mut watched: Vec<WatchedBytes> = vec![[0; 16]; query.watch.as_ref().map_or(0, |_| size.area())];
        self.rerun(programs, timeout, request, |run, grid, traced| {
            let map = PixelMap::new(grid, size);
            if let Some(mut trace) = traced.trace.take() {
                trace.pixel = match query.target {
                    Some(TraceTarget::Pixel(pixel)) => pixel,
                    _ => map.in_output((trace.pixel[0] as usize, trace.pixel[1] as usize)),
                };
                (report.trace, report.traced_pass) = (Some(trace), run.pass);
            }
            // A pixel keeps its value from an earlier pass, unless this one has given it another than zero.
            for (position, kept) in size.positions().zip(&mut watched).filter(|_| !traced.watched.is_empty()) {
                let mut slices = map.in_grid(position).map(|pixel| traced.watched[pixel]);
                *kept = slices.find(|value| *value != [0; 16]).unwrap_or(*kept);
            }
        })?;
        if query.target.is_some() && report.trace.is_none() {
            report.no_trace = Some("the launch has no such work-item".to_owned());
        }
        result.watched = query.watch.as_ref().map(|watch| watch_picture(watch, &watched, size));
        Ok(())
    }

    /// Returns a global id. A statement that cannot take a condition hands it to the one before.
    fn search(
        &self,
        programs: &mut Programs,
        query: &DebugQuery,
        site: usize,
        text: String,
        timeout: Timeout,
    ) -> Result<[usize; 3]> {
        let refusal = || Error::usage("no condition can be tested at this statement");
        let pass = self.shown_pass(query);
        let checked = self.first_launches.get(pass).and_then(Option::as_ref);
        let sites = &checked.and_then(Checked::program).ok_or_else(refusal)?.sites;
        let function = sites.all.get(site).map(|site| site.function);
        let earlier = sites.all.iter().take(site + 1).rev().take_while(|site| Some(site.function) == function);
        let mut insertions =
            earlier.filter_map(|site| if let SiteKind::Statement { search, .. } = site.kind { search } else { None });
        let at = insertions.next().ok_or_else(refusal)?;
        let request = |run: PassRun, _: &Launch, _: &Checked| TraceRequest {
            condition: (run.pass == pass && self.is_chosen(query, run)).then(|| Condition { at, text: text.clone() }),
            ..TraceRequest::default()
        };
        let mut found = None;
        self.rerun(programs, timeout, request, |_, _, traced| found = found.or(traced.found))?;
        found.ok_or_else(|| Error::usage(format!("no work-item has `{text}` at line {}", sites.location_of(site).line)))
    }
}

/// `runs` are the results of the checked run and of the traced one, and `pixel` is in the launch's grid.
fn race_note(
    queue: &Queue,
    launch: &Launch,
    race: &Diagnostic,
    [x, y]: [i32; 2],
    runs: Option<[&Written; 2]>,
) -> Result<String> {
    let mut differs = false;
    if let Some((runs, output)) = runs.zip(launch.output.and_then(|at| launch.args[at].memory())) {
        let shape = &launch.memory[output.index].shape;
        for sample in shape.samples(y as usize * shape.extent[0] + x as usize) {
            let [checked, traced] =
                runs.map(|run| run.buffer(output.index).map(|buffer| queue.read::<u8>(buffer, sample.clone())));
            differs |= checked.transpose()? != traced.transpose()?;
        }
    }
    let line = race.location.as_ref().map_or(String::new(), |location| format!(" on line {}", location.line));
    Ok(if differs {
        format!("This trace differs from the picture: the race{line} went another way when the kernel ran again.")
    } else {
        format!("This trace may differ from the picture, since the race{line} can go another way in each run.")
    })
}

/// Grey if every value is a scalar, and without alpha unless some have one.
fn watch_picture(watch: &Watch, values: &[WatchedBytes], size: Size) -> Image {
    let floats = |bytes: &WatchedBytes| -> [f32; 4] {
        let Watch::Variable { numeric, .. } = watch else { return bytemuck::cast(*bytes) };
        let lanes = numeric.lanes.min(4).min(bytes.len() / numeric.bytes);
        let lane = |index: usize| numeric.decode(&bytes[index * numeric.bytes..]) as f32;
        match lanes {
            1 => [lane(0), lane(0), lane(0), 1.0],
            2 => [lane(0), lane(1), 0.0, 1.0],
            // The fourth lane is seldom an opacity, and can be watched by itself.
            _ => [lane(0), lane(1), lane(2), 1.0],
        }
    };
    let values: Vec<[f32; 4]> = values.iter().map(floats).collect();
    let is_grey = |value: &[f32; 4]| value[1..3].iter().all(|lane| lane.to_bits() == value[0].to_bits());
    let channels = if values.iter().any(|value| value[3] != 1.0 && *value != [0.0; 4]) {
        Channels::Rgba
    } else if values.iter().all(is_grey) {
        Channels::Gray
    } else {
        Channels::Rgb
    };
    Image::from_fn(Layout::new(size, channels, Sample::F32), |x, y, lane| values[y * size.width + x][lane].into())
}
