//! Finds what a user's kernels did wrong in one frame, pixel by pixel.
//!
//! Each pass runs at least twice. The first launch finds who writes each pixel and surveys the memory, and the second
//! looks for races. Their outputs start with different fills.

use super::allowances::Allowances;
use super::describe::Describer;
use super::log::{Log, PixelMap, RECORDS, RecordKind, Section, item_name, margin_bytes, traced_size};
use super::output::{FILL_BYTES, OutputFaults};
use super::runner::{Completed, Launcher};
use super::{DebugQuery, DebugReport, DebugResult, Fault, Finding, PassSummary, shadow};
use crate::error::{Diagnostic, Result};
use crate::media::{Channels, Image, Layout, Sample};
use crate::pipeline::graph::{Contents, Output};
use crate::pipeline::{Attempt, BoundDispatch, Executor, Hooks};
use crate::stage::StageInputs;

/// Later runs of a repeated pass are checked in full only if their first launch finds a fault.
const ITERATIONS_CHECKED: usize = 2;
const PIXELS_LISTED: usize = 64;
/// The second writers, and the writers of four lanes.
const WRITER_PLANES: usize = 5;
const ALWAYS_CHECKED: [&str; 6] =
    ["bounds", "endless loops", "unwritten pixels", "double writes", "NaNs", "samplers and image types"];
const CHECKED_WITH_CLANG: [&str; 3] = ["barriers", "uninitialised values", "overflow"];

pub struct CheckedFrame {
    pub result: DebugResult,
    /// The first launch of each pass that ran, which has its writers and the allowance that its loops need.
    pub first_launches: Vec<Option<Completed<()>>>,
}

/// The work-item that wrote a pixel of a pass, and another that did too.
pub fn writers<T>(bound: &BoundDispatch, launch: &Completed<T>, pixel: usize) -> Result<[Option<i32>; 2]> {
    let at = |plane: usize| plane * traced_size(bound).area() + pixel;
    let read = |plane: usize| -> Result<Option<i32>> {
        Ok(Some(launch.read::<i32>(bound.queue, Section::Writers, at(plane)..at(plane) + 1)?[0])
            .filter(|item| *item > 0))
    };
    let planes = (0..WRITER_PLANES).map(read).collect::<Result<Vec<_>>>()?;
    Ok([planes[1..].iter().find_map(|item| *item), planes[0]])
}

/// `executor` must have been built from the launcher's program, for the debugger.
pub fn check(launcher: Launcher, executor: &Executor, inputs: &StageInputs) -> Result<CheckedFrame> {
    let pipeline = &executor.pipeline;
    let program = launcher.program;
    let size = pipeline.output_layout.size;
    let watch =
        |index: usize| format!("{}  (line {})", program.sites.all[index].text, program.sites.location_of(index).line);
    let mut checker = Checker {
        launcher,
        allowances: Allowances::of(&pipeline.source),
        no_races: program.limits.no_races,
        report: DebugReport {
            passes: pipeline
                .passes
                .iter()
                .map(|pass| PassSummary { kernel: pass.kernel.clone(), launches: 0 })
                .collect(),
            writes_picture: pipeline.output != Output::Input,
            watches: program.sites.watches().map(watch).collect(),
            warnings: pipeline.warnings.clone(),
            ..DebugReport::default()
        },
        fault_map: Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] },
        first_launches: pipeline.passes.iter().map(|_| None).collect(),
    };
    let queue = launcher.queue;
    let output = executor.run(queue, inputs, &mut checker)?;
    checker.list_checks();
    let Checker { mut report, fault_map, first_launches, .. } = checker;
    report.findings.sort_by_key(|finding| (finding.pass, finding.fault, finding.location.as_ref().map(|at| at.line)));
    let kept =
        output.kept.iter().map(|(key, frame)| Ok((key.clone(), queue.download(frame)?))).collect::<Result<_>>()?;
    let output = queue.download(&output.frame)?;
    let result = DebugResult { query: DebugQuery::default(), report, fault_map, output, watched: None, kept };
    Ok(CheckedFrame { result, first_launches })
}

struct Checker<'a> {
    launcher: Launcher<'a>,
    allowances: Allowances,
    no_races: Option<&'static str>,
    report: DebugReport,
    fault_map: Image,
    first_launches: Vec<Option<Completed<()>>>,
}

/// A finding, and the index of each of its pixels.
type Marked = (Finding, Vec<usize>);

impl Checker<'_> {
    fn list_checks(&mut self) {
        let program = self.launcher.program;
        let DebugReport { checked, unchecked, .. } = &mut self.report;
        checked.extend(ALWAYS_CHECKED.map(str::to_owned));
        if let Some(reason) = &program.no_front_end {
            let off = "Races, barriers, uninitialised values and overflow are not checked, and there is no stepping";
            return unchecked.push(format!("{off}: {reason}"));
        }
        checked.extend(self.no_races.is_none().then(|| "races".to_owned()));
        checked.extend(CHECKED_WITH_CLANG.map(str::to_owned));
        unchecked.extend(
            self.no_races.map(|reason| format!("Races and uninitialised local memory are not checked: {reason}")),
        );
        if program.limits.groups_may_be_ordered {
            unchecked.push(
                "Races between work-groups are not checked: it has atomics and fences, which may order them".to_owned(),
            );
        }
        if program.limits.misses_local_stores {
            unchecked.push("Accesses through generic pointers of more than one origin are not checked".to_owned());
        }
    }

    fn note_unchecked(&mut self, words: String) {
        if !self.report.unchecked.contains(&words) {
            self.report.unchecked.push(words);
        }
    }

    /// The launches after the first. Gives the last, and the marks of all.
    fn look_for_races(
        &mut self,
        bound: &BoundDispatch,
        first: &Completed<Attempt>,
    ) -> Result<(Completed<Attempt>, Vec<u32>)> {
        let range = bound.dispatch.range;
        let area = traced_size(bound).area();
        let mut log = first.log.for_next_launch();
        let resource = |at: usize| {
            let pointer = bound.pass.args.get(at)?.binding().filter(|binding| binding.image.is_none());
            pointer.map(|binding| (binding.id, binding.sub_buffer))
        };
        if bound.pass.bindings().any(|binding| binding.sub_buffer.is_some()) {
            self.note_unchecked(
                "Races between arguments that are different parts of one buffer are not checked".to_owned(),
            );
        }
        let first_alias = |index: usize| {
            (0..index)
                .find(|&at| {
                    resource(at) == resource(index) && first.log.regions[at].space == first.log.regions[index].space
                })
                .unwrap_or(index)
        };
        let mut windows = shadow::plan(&mut log, range, bound.queue.device(), first_alias);
        if range.items() > shadow::MOST_ITEMS {
            self.no_races = Some("a launch has more than 67 million work-items");
        }
        if windows.is_empty() || self.no_races.is_some() {
            windows = vec![[0; 2]];
        }
        let mut marks = Vec::new();
        let mut add_marks = |launch: &Completed<Attempt>| -> Result<()> {
            if launch.log.has_faults() {
                marks.resize(area, 0);
                marks
                    .iter_mut()
                    .zip(launch.read::<u32>(bound.queue, Section::Marks, 0..area)?)
                    .for_each(|(all, own)| *all |= own);
            }
            Ok(())
        };
        add_marks(first)?;
        loop {
            let [first_cell, cells] = windows.remove(0);
            log.first_shadowed = first_cell;
            log.shadowed_cells = cells;
            let sections = [(Section::Marks, 4 * area), (Section::Shadow, cells as usize * shadow::CELL_BYTES)];
            let launch =
                self.launcher.launch_pass(bound, log, &sections[..1 + usize::from(cells > 0)], FILL_BYTES[1])?;
            add_marks(&launch)?;
            if windows.is_empty() {
                return Ok((launch, marks));
            }
            log = launch.log.for_next_launch();
        }
    }

    fn findings(
        &self,
        describer: &Describer,
        first: &Completed<Attempt>,
        marks: &[u32],
        output: OutputFaults,
    ) -> Result<Vec<Marked>> {
        let bound = describer.bound;
        let width = traced_size(bound).width;
        let mut found: Vec<Marked> = Vec::new();
        for (slot, kind, record) in describer.log.used_records().filter(|(slot, ..)| *slot < RECORDS) {
            let mut pixels: Vec<usize> = (0..marks.len()).filter(|&pixel| marks[pixel] >> slot & 1 != 0).collect();
            pixels
                .retain(|pixel| kind != RecordKind::StoredNotFinite || output.not_finite.binary_search(pixel).is_ok());
            let Some((mut finding, &pixel)) = describer.finding(kind, record).zip(pixels.first()) else { continue };
            if let (RecordKind::WrittenTwice, [Some(one), Some(other)]) = (kind, writers(bound, first, pixel)?) {
                let [one, other] = [one, other].map(|item| item_name(bound.dispatch.range, item));
                finding.example =
                    Some(format!("work-items {other} and {one} both write {}, {}", pixel % width, pixel / width));
            }
            found.push((finding, pixels));
        }
        let first_stray = output.first_stray;
        for (fault, mut pixels) in output.lists() {
            for (_, explained) in found.iter().filter(|(finding, _)| finding.fault == fault) {
                pixels.retain(|pixel| explained.binary_search(pixel).is_err());
            }
            let example = first_stray
                .filter(|_| fault == Fault::StrayStore)
                .map(|[x, y]| format!("something is stored at {x}, {y}"));
            found.extend(
                (!pixels.is_empty())
                    .then(|| (Finding { example, ..Finding::new(&bound.pass.kernel, bound.index, fault) }, pixels)),
            );
        }
        Ok(without_consequences(found))
    }

    fn note(&mut self, bound: &BoundDispatch, (mut finding, pixels): Marked) {
        if self.allowances.covers_finding(&finding) {
            return;
        }
        let (map, width, size) = (PixelMap::new(bound), traced_size(bound).width, self.fault_map.layout.size);
        let on_output = |pixel: &usize| map.in_output((pixel % width, pixel / width));
        for (x, y) in pixels.iter().map(on_output) {
            self.fault_map.bytes[y * size.width + x] = finding.fault as u8 + 1;
        }
        finding.count = pixels.len();
        finding.pixels = pixels.iter().take(PIXELS_LISTED).map(on_output).map(|(x, y)| [x as i32, y as i32]).collect();
        let is_same = |known: &Finding| {
            known.kernel == finding.kernel
                && known.fault == finding.fault
                && known.location == finding.location
                && known.other_location == finding.other_location
        };
        if !self.report.findings.iter().any(is_same) {
            self.report.findings.push(finding);
        }
    }

    fn note_warnings(&mut self, describer: &Describer) {
        let mut warnings: Vec<Diagnostic> =
            describer.log.used_records().filter_map(|(_, kind, record)| describer.warning(kind, record)).collect();
        // What is computed from no value may overflow anywhere.
        let has_garbage = self.report.findings.iter().any(|finding| finding.fault == Fault::Uninitialised)
            || warnings.iter().any(|warning| warning.code == "uninitialised");
        warnings.retain(|warning| !has_garbage || warning.code != "overflow");
        warnings.sort_by_key(|warning| warning.location.as_ref().map(|location| location.line));
        for warning in warnings.into_iter().filter(|warning| !self.allowances.covers_warning(warning)) {
            if !self
                .report
                .warnings
                .iter()
                .any(|known| known.code == warning.code && known.location == warning.location)
            {
                self.report.warnings.push(warning);
            }
        }
    }
}

/// A read that races may come before the write, and an access that was refused has gone elsewhere. Neither is a
/// second mistake.
fn without_consequences(mut found: Vec<Marked>) -> Vec<Marked> {
    let lines = |finding: &Finding| finding.location.iter().chain(&finding.other_location).cloned().collect::<Vec<_>>();
    let lines_with = |fault| -> Vec<_> {
        found.iter().filter(|(own, _)| own.fault == fault).flat_map(|(own, _)| lines(own)).collect()
    };
    let [refused, racing, missed] = [Fault::OutsideArray, Fault::Race, Fault::BarrierDivergence].map(lines_with);
    let refused = [refused, lines_with(Fault::Misaligned)].concat();
    found.retain(|(finding, _)| {
        let is_on = |causes: &[_]| lines(finding).iter().any(|line| causes.contains(line));
        let is_local = finding.other_location.is_none();
        match finding.fault {
            Fault::Race => !is_on(&refused),
            Fault::Uninitialised => !is_on(&refused) && !(is_local && (is_on(&racing) || !missed.is_empty())),
            _ => true,
        }
    });
    found
}

impl Hooks for Checker<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let program = self.launcher.program;
        let kernel = &bound.pass.kernel;
        self.report.passes[bound.index].launches += 1;
        if !bound.is_instrumented() {
            self.note_unchecked(format!(
                "A macro defines `{kernel}`, so only its output is checked, and none of its accesses"
            ));
        }
        let area = traced_size(bound).area();
        let mut log = Log::of_pass(program, bound);
        log.surveys = 1;
        log.allowed = self.first_launches[bound.index].as_ref().map_or(log.allowed, |earlier| earlier.log.allowed);
        let is_checked = bound.iteration < ITERATIONS_CHECKED;
        let sections = [(Section::Marks, 4 * area), (Section::Writers, 4 * WRITER_PLANES * area)];
        let first = self.launcher.launch_pass(bound, log, &sections, if is_checked { FILL_BYTES[0] } else { 0 })?;
        if !is_checked && !first.log.has_faults() {
            self.note_unchecked(format!(
                "Races are looked for only in the first {ITERATIONS_CHECKED} runs of `{kernel}`"
            ));
            self.note_warnings(&Describer { sites: &program.sites, bound, log: &first.log });
            return bound.commit(&first.output);
        }
        let (last, marks) = self.look_for_races(bound, &first)?;
        let output = match bound.output().filter(|_| is_checked) {
            Some(picture) => {
                let outputs = [bound.output_bytes(&first.output)?, bound.output_bytes(&last.output)?];
                let binding = bound.pass.output.and_then(|at| bound.pass.args[at].binding());
                let earlier = match binding.map(|binding| &bound.executor.pipeline.resource(binding.id).contents) {
                    Some(Contents::Bytes(bytes)) => &bytes[..],
                    _ => &[],
                };
                let margin = margin_bytes(program, bound);
                OutputFaults::find(picture, bound.pass.should_cover_output, margin, &outputs, earlier)
            }
            None => OutputFaults::default(),
        };
        // What it did not write must be zeros for the passes after it, and not the fill.
        match output.has_fill {
            true => bound.commit(&self.launcher.launch_pass(bound, first.log.for_next_launch(), &[], 0)?.output)?,
            false => bound.commit(&first.output)?,
        }
        let describer = Describer { sites: &program.sites, bound, log: &last.log };
        self.findings(&describer, &first, &marks, output)?.into_iter().for_each(|marked| self.note(bound, marked));
        self.note_warnings(&describer);
        if last.log.has_lost_faults != 0 {
            self.note_unchecked(format!("`{kernel}` has more than {RECORDS} faults, and the rest are not listed"));
        }
        self.first_launches[bound.index].get_or_insert(first.without_output());
        Ok(())
    }
}
