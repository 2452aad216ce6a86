//! Answers one query about a frame that has been checked.

mod search;
mod writers;

use search::{Found, Search};

use super::history::{Provenance, Sample};
use super::pixel_map::PixelMap;
use super::session::Session;
use super::{DebugQuery, DebugReport, DebugResult, Evaluated, Expression, TraceTarget, Visit};
use crate::check::checks::races::RACE;
use crate::check::instrument::Typed;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::trace::{Anchor, Execution};
use crate::check::tracer::WorkItem;
use crate::check::{Grid, Stretch, Trace};
use crate::compute::{Launch, Queue, Written};
use crate::error::{Diagnostic, Error, Result};

/// A work-item of one of the frame's launches.
#[derive(Clone)]
struct Chosen {
    launch: usize,
    item: WorkItem,
    anchor: Option<Anchor>,
    /// The memory of the launch, and the byte, that it writes at the anchor.
    written: Option<[usize; 2]>,
}

/// Where a target leads.
#[derive(Clone, Default)]
struct Resolved {
    chosen: Option<Chosen>,
    passed: Vec<(Visit, String)>,
    nan_note: Option<String>,
    elsewhere: Option<Provenance>,
}

/// What the last query took whole launches to find, and the next one may ask for again.
#[derive(Default)]
pub struct Remembered {
    writer: Option<((Sample, bool), Resolved)>,
    search: Option<((Expression, usize), Search)>,
}

pub struct Inquiry<'a, 'queue> {
    pub session: &'a Session,
    pub programs: &'a mut Programs<'queue>,
    pub query: &'a DebugQuery,
    pub timeout: Timeout<'a>,
}

/// A mistake in what the user has typed is part of the answer. A failure of the kernel or the device is not.
fn tolerated<T>(result: Result<T>) -> Result<Result<T, String>> {
    match result {
        Err(error @ (Error::Kernel(_) | Error::OpenCl(_))) => Err(error),
        Err(error) if let Some(first) = error.diagnostics().first() => Ok(Err(first.message.clone())),
        result => Ok(result.map_err(|error| error.to_string().replace("Clang cannot read it: ", ""))),
    }
}

impl Inquiry<'_, '_> {
    pub fn answer(mut self) -> Result<DebugResult> {
        let (query, ledger) = (self.query, &self.session.ledger);
        let mut result = DebugResult { query: query.clone(), ..self.session.result.clone() };
        let report = &mut result.report;
        report.provenances = ledger.provenances(self.programs, &query.sought, self.timeout)?;
        if ledger.first_launches.iter().flatten().all(|checked| checked.program().is_none()) {
            report.no_trace =
                query.target.as_ref().map(|_| "only a kernel that is checked can be stepped through".into());
            return Ok(result);
        }
        let found = query.search.as_ref().map(|search| self.search(search)).transpose()?;
        let resolved = match &query.target {
            Some(target) => self.resolve(target, found.as_ref().and_then(|found| found.as_deref().ok()))?,
            None => Resolved::default(),
        };
        if let Some(chosen) = &resolved.chosen {
            self.add_trace(chosen, report)?;
        } else if query.target.is_some() && resolved.elsewhere.is_none() {
            report.no_trace = Some("the launch has no such work-item".to_owned());
        }
        report.matches = found.map(|found| found.map(|found| self.matches(&found, resolved.chosen.as_ref())));
        let shown = resolved.chosen.as_ref().map(|chosen| chosen.launch).or(self.chosen_launches().last());
        (report.passed, report.nan_note, report.elsewhere) = (resolved.passed, resolved.nan_note, resolved.elsewhere);
        if let Some((watch, shown)) = query.watch.as_ref().zip(shown) {
            result.watched = tolerated(self.picture(watch, shown))?.ok();
        }
        Ok(result)
    }

    /// The chosen run of the query's pass, or of each pass.
    fn chosen_launches(&self) -> impl Iterator<Item = usize> + use<> {
        let passes = 0..self.session.result.report.passes.len();
        let chosen = self.query.pass.map_or(passes.clone(), |pass| pass.min(passes.end - 1)..pass + 1);
        let launches = chosen.filter_map(|pass| self.session.ledger.launch_of(pass, self.query.iteration));
        launches.collect::<Vec<_>>().into_iter()
    }

    fn resolve(&mut self, target: &TraceTarget, found: Option<&Found>) -> Result<Resolved> {
        let chosen = match target {
            TraceTarget::Writer(sample) => return self.resolve_writer(sample),
            TraceTarget::Match { present, is_first } => self.next_match(*present, *is_first, found)?,
            TraceTarget::Pixel(_) | TraceTarget::Item(_) => self.counterpart(target)?,
        };
        let anchored = chosen.map(|chosen| Chosen { anchor: chosen.anchor.or(self.query.stretch.anchor), ..chosen });
        self.with_nan_followed(Resolved { chosen: anchored, ..Resolved::default() })
    }

    fn with_id(&mut self, launch: usize, id: [usize; 3], anchor: Option<Anchor>) -> Result<Option<Chosen>> {
        let item = WorkItem::with_id(&self.session.ledger.launch(self.programs, launch, self.timeout)?, id);
        Ok(item.map(|item| Chosen { launch, item, anchor, written: None }))
    }

    /// The work-item in the last of the chosen launches that has one. Those of the others only print.
    fn counterpart(&mut self, target: &TraceTarget) -> Result<Option<Chosen>> {
        let (ledger, size) = (&self.session.ledger, self.session.result.output.size);
        let mut last: Option<Chosen> = None;
        for index in self.chosen_launches() {
            let (launch, checked) = (ledger.launch(self.programs, index, self.timeout)?, ledger.checked(index)?);
            let item = match *target {
                _ if checked.program().is_none() => None,
                TraceTarget::Item(id) => WorkItem::with_id(&launch, id),
                TraceTarget::Pixel([x, y]) if (x as usize) < size.width && (y as usize) < size.height => {
                    let pixels: Vec<_> =
                        PixelMap::new(Grid::of(&launch), size).in_grid((x as usize, y as usize)).collect();
                    WorkItem::of_pixels(self.programs.queue, &launch, checked, &pixels)?
                }
                _ => None,
            };
            let Some(item) = item else { continue };
            let earlier = last.replace(Chosen { launch: index, item, anchor: None, written: None });
            if let Some(earlier) = earlier.filter(|_| launch.source.text.contains("printf")) {
                ledger.with_tracer(self.programs, earlier.launch, None, self.timeout, |_, tracer| {
                    tracer.trace(earlier.item, Stretch::default(), true, false)
                })?;
            }
        }
        Ok(last)
    }

    fn visit(&self, chosen: &Chosen) -> Visit {
        let ledger = &self.session.ledger;
        Visit {
            run: ledger.entries[chosen.launch].run,
            global_id: chosen.item.global_id,
            anchor: chosen.anchor,
            written: chosen.written.and_then(|[memory, byte]| ledger.shown_sample(chosen.launch, memory, byte)),
        }
    }

    fn add_trace(&mut self, chosen: &Chosen, report: &mut DebugReport) -> Result<()> {
        let (query, ledger, queue) = (self.query, &self.session.ledger, self.programs.queue);
        let (entry, size) = (&ledger.entries[chosen.launch], self.session.result.output.size);
        let race =
            report.findings.iter().find(|fault| fault.code == RACE.code && fault.affected.pass == entry.run.pass);
        // The user may have moved on in a writer's trace.
        let moved = query.stretch.anchor.filter(|_| matches!(query.target, Some(TraceTarget::Writer(_))));
        let stretch = Stretch { anchor: moved.or(chosen.anchor), ..query.stretch };
        let mut trace = ledger.with_tracer(self.programs, chosen.launch, None, self.timeout, |launch, tracer| {
            let (mut trace, written) = tracer.trace(chosen.item, stretch, true, race.is_some())?;
            let runs = entry.kept.as_ref().map(|(_, checked)| [checked, &written]);
            trace.race_note = race.map(|race| race_note(queue, launch, race, trace.pixel, runs)).transpose()?;
            trace.pixel =
                PixelMap::new(Grid::of(launch), size).in_output((trace.pixel[0] as usize, trace.pixel[1] as usize));
            Ok(trace)
        })?;
        let visit = self.visit(chosen);
        match query.target {
            Some(TraceTarget::Pixel(pixel)) if !query.follows_nan => trace.pixel = pixel,
            Some(TraceTarget::Writer(Sample::Output(pixel))) if visit.written.is_none() => trace.pixel = pixel,
            _ => {}
        }
        for expression in query.expressions.iter().filter(|expression| expression.pass == entry.run.pass) {
            let values = tolerated(self.evaluate(chosen.launch, &trace, expression))?;
            report.evaluated.push(Evaluated { expression: expression.clone(), values });
        }
        (report.trace, report.traced, report.traced_launch) = (Some(trace), Some(visit), chosen.launch);
        Ok(())
    }

    /// The statement that takes an expression, and what to add to the program.
    pub(super) fn typed(&self, launch: usize, expression: &Expression, is_condition: bool) -> Result<(usize, Typed)> {
        let program = self.session.ledger.checked(launch)?.program();
        let found = program.and_then(|program| program.sites.insertion(expression.site));
        let (site, at) = found.ok_or_else(|| Error::usage("nothing can be evaluated at this statement"))?;
        Ok((site, Typed { at, text: expression.text.clone(), is_condition }))
    }

    /// An expression has a build and a run of its own, so its mistakes and side effects change nothing else.
    fn evaluate(
        &mut self,
        launch: usize,
        trace: &Trace,
        expression: &Expression,
    ) -> Result<Vec<(usize, crate::check::Value)>> {
        let (site, typed) = self.typed(launch, expression, false)?;
        let Execution { steps, .. } = &trace.execution;
        let runs: Vec<usize> = (0..steps.len()).filter(|&step| steps[step].site == site).collect();
        let first = runs.first().map_or(0, |&step| steps[step].occurrence);
        let values =
            self.session.ledger.with_tracer(self.programs, launch, Some(typed), self.timeout, |_, tracer| {
                tracer.typed_values(trace.global_id, first..first + runs.len())
            })?;
        Ok(runs.into_iter().zip(values).collect())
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
