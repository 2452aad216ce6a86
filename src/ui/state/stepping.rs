//! The user's position in a work-item's trace.

use std::sync::Arc;

use super::State;
use crate::chain::StageId;
use crate::check::trace::{Anchor, Execution};
use crate::debugger::{DebugResult, Expression, TraceTarget, Watch};

/// A step by its statement, so that it can be found again in another work-item's trace, or another frame's.
#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    site: usize,
    occurrence: usize,
}

/// What to do when the answer to the present query comes.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// Open the shown step's line in the editor.
    Line,
    /// Also choose the step of the query's anchor.
    Step,
    /// Also go on to wherever the value was written.
    Writer,
}

#[derive(Default)]
pub struct Stepping {
    /// The stage that was last debugged, to which the rest belongs.
    pub(super) stage: Option<StageId>,
    /// The chosen step, or `None` until the first step is taken. The run is shown until then, as far as its anchor.
    pub position: Option<Position>,
    /// What the user has typed to search for, and to watch.
    pub condition: String,
    pub expression: String,
    /// A click then traces that pass's work-item at the pixel, and not the pixel's writer.
    pub has_chosen_pass: bool,
    pub(super) arrival: Option<Arrival>,
    /// The watches of an earlier version of the kernel, each with the text of its statement.
    detached: Vec<(Expression, String)>,
}

impl Stepping {
    pub(super) fn of_stage(id: StageId) -> Self {
        Self { stage: Some(id), ..Self::default() }
    }

    /// The index of the chosen step. `None` if the work-item does not run that statement.
    pub fn chosen_step(&self, execution: &Execution) -> Option<usize> {
        let Position { site, occurrence } = self.position?;
        execution.steps.iter().rposition(|step| step.site == site && step.occurrence <= occurrence)
    }

    /// The chosen step, or else that of the anchor, unless the run ends with that.
    pub fn marked_step(&self, execution: &Execution) -> Option<usize> {
        let landing = execution.landing.map(|landing| landing.step).filter(|step| execution.step_over(*step).is_some());
        self.chosen_step(execution).or(landing)
    }

    pub fn shown_step(&self, execution: &Execution) -> Option<usize> {
        let landing = execution.landing.map(|landing| landing.step);
        self.chosen_step(execution).or(landing).or(execution.steps.len().checked_sub(1))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    First,
    BackOver,
    Back,
    Into,
    Over,
    Out,
    Last,
}

impl Move {
    pub fn destination(self, execution: &Execution, from: Option<usize>) -> Option<usize> {
        let last = execution.steps.len().checked_sub(1)?;
        match (self, from) {
            (Self::First, _) | (Self::Into | Self::Over, None) => Some(0),
            (Self::Last, _) | (Self::Back | Self::BackOver, None) => Some(last),
            (Self::Back, Some(from)) => from.checked_sub(1),
            (Self::BackOver, Some(from)) => execution.step_back_over(from),
            (Self::Into, Some(from)) => Some(from + 1).filter(|next| *next <= last),
            (Self::Over, Some(from)) => execution.step_over(from),
            (Self::Out, from) => execution.step_out(from?),
        }
    }

    /// The step to fetch, if the move leaves the stretch that the trace holds.
    pub fn beyond(self, execution: &Execution, from: Option<usize>) -> Option<Anchor> {
        let (last, to) = (execution.steps.last()?.number, self.destination(execution, from));
        let number = |step: usize| execution.steps[step].number;
        // Before the stretch, only the steps of its open calls are kept.
        let skips = |from: usize| to.is_none_or(|to| number(from) - number(to) != from - to);
        let wanted = match (self, from) {
            (Self::First, _) => 0,
            (Self::Last, _) => execution.total_steps - 1,
            (Self::Back | Self::BackOver, Some(from)) if skips(from) => number(from).checked_sub(1)?,
            (Self::Into | Self::Over | Self::Out, Some(_)) if to.is_none() && execution.ends_early() => last + 1,
            _ => return None,
        };
        execution.find_step(wanted).is_none().then_some(Anchor::Step(wanted))
    }
}

impl State {
    pub fn debug_result(&self) -> Option<Arc<DebugResult>> {
        self.inspection.debugged?;
        self.status.report.as_ref()?.debug_result.clone()?.ok()
    }

    pub fn trace(&mut self, target: TraceTarget) {
        let query = &mut self.inspection.debug_query;
        (query.target, query.follows_nan, query.stretch.anchor) = (Some(target), false, None);
        query.number += 1;
        self.inspection.history.note = None;
        self.inspection.stepping.arrival = Some(Arrival::Line);
    }

    /// Makes the query name the launch that is traced, however that was found.
    pub(super) fn stay_in_launch(&mut self) {
        if let Some(traced) = self.debug_result().and_then(|result| result.report.traced.clone()) {
            let query = &mut self.inspection.debug_query;
            if query.pass.is_none() || query.follows_nan {
                (query.pass, query.iteration) = (Some(traced.run.pass), traced.run.iteration);
            }
        }
    }

    /// Traces the counterpart of the present work-item in a run of a pass, or with no pass the pixel's writer.
    pub fn choose_run(&mut self, pass: Option<usize>, iteration: usize) {
        let pixel = self.debug_result().and_then(|result| Some(result.report.trace.as_ref()?.pixel));
        let inspection = &mut self.inspection;
        (inspection.debug_query.pass, inspection.debug_query.iteration) = (pass, iteration);
        (inspection.stepping.has_chosen_pass, inspection.debug_query.search) = (pass.is_some(), None);
        self.setup.view.focus = Default::default();
        if let Some(pixel) = pixel {
            self.trace(if pass.is_some() {
                TraceTarget::Pixel(pixel)
            } else {
                TraceTarget::Writer(crate::debugger::Sample::Output(pixel))
            });
        }
    }

    /// Moves to the trace's result, once the answer to the present query has come.
    pub(super) fn follow_trace(&mut self) {
        let Some(result) = self.debug_result().filter(|result| result.query == self.inspection.debug_query) else {
            return;
        };
        let arrival = self.inspection.stepping.arrival.take();
        if arrival == Some(Arrival::Writer) && !self.arrive_at_writer(&result) {
            return;
        }
        let Some((trace, traced)) = result.report.trace.as_ref().zip(result.report.traced.as_ref()) else { return };
        let execution = &trace.execution;
        self.attach_watches(execution, traced.run.pass);
        // A search moves once. After that the work-item stays, also while the video plays.
        let query = &mut self.inspection.debug_query;
        if matches!(query.target, Some(TraceTarget::Match { .. })) {
            (query.target, query.stretch.anchor) = (Some(TraceTarget::Item(trace.global_id)), traced.anchor);
        }
        match (arrival, execution.landing, self.inspection.stepping.shown_step(execution)) {
            (Some(Arrival::Step), Some(landing), _) => self.go_to_step(execution, landing.step),
            (Some(_), _, Some(step)) => {
                self.editor.reveal(execution.location(step)).unwrap_or_else(|error| self.notices.post(Err(error)));
            }
            _ => {}
        }
        if arrival.is_some() && traced.written.is_none() {
            self.keep_in_view(trace.pixel);
        }
    }

    /// For when a kernel has changed, since sites and events are numbered anew in each version.
    pub(super) fn forget_sites(&mut self) {
        let result = self.status.report.as_ref().and_then(|report| report.debug_result.clone()?.ok());
        let sites = result.as_ref().and_then(|result| result.execution()).map(|execution| &execution.sites.all);
        let (query, stepping) = (&mut self.inspection.debug_query, &mut self.inspection.stepping);
        let with_statement =
            |watch: Expression| Some((sites?.get(watch.site)?.text.clone(), watch)).map(|(text, watch)| (watch, text));
        stepping.detached.extend(query.expressions.drain(..).filter_map(with_statement));
        (stepping.position, query.stretch.anchor, query.search) = (None, None, None);
        query.watch.take_if(|watch| !matches!(watch, Watch::Expression(_)));
        query.number += 1;
        self.inspection.history.trail.clear();
    }

    /// Gives each watch of an earlier version the nearest statement with the same text, or else the one in its place.
    fn attach_watches(&mut self, execution: &Execution, pass: usize) {
        let sites = &execution.sites;
        for (watch, text) in self.inspection.stepping.detached.extract_if(.., |(watch, _)| watch.pass == pass) {
            let statements = (0..sites.all.len()).filter(|site| sites.computation(*site).is_some());
            let site = statements.min_by_key(|site| (sites.all[*site].text != text, site.abs_diff(watch.site)));
            self.inspection.debug_query.expressions.extend(site.map(|site| Expression { site, ..watch }));
        }
    }

    /// Goes to a step that the trace does not hold.
    pub fn go_to_anchor(&mut self, anchor: Anchor) {
        self.inspection.debug_query.stretch.anchor = Some(anchor);
        if !matches!(self.inspection.debug_query.target, Some(TraceTarget::Writer(_))) {
            self.inspection.debug_query.follows_nan = false;
        }
        self.inspection.stepping.arrival = Some(Arrival::Step);
    }

    /// Marks the work-items for which a condition holds at a step, and goes to the first.
    pub fn search(&mut self, execution: &Execution, step: usize, text: String) {
        self.stay_in_launch();
        self.go_to_step(execution, step);
        let Some(traced) = self.debug_result().and_then(|result| result.report.traced.clone()) else { return };
        let search =
            (Expression { pass: traced.run.pass, site: execution.steps[step].site, text }, traced.run.iteration);
        let is_new = self.inspection.debug_query.search.replace(search.clone()) != Some(search);
        self.trace(TraceTarget::Match { present: traced.global_id, is_first: is_new });
        self.inspection.stepping.arrival = Some(Arrival::Step);
    }

    pub fn next_match(&mut self) {
        let present = self.debug_result().and_then(|result| Some(result.report.trace.as_ref()?.global_id));
        if let Some(present) = present.filter(|_| self.inspection.debug_query.search.is_some()) {
            self.trace(TraceTarget::Match { present, is_first: false });
            self.inspection.stepping.arrival = Some(Arrival::Step);
        }
    }

    pub fn end_search(&mut self) {
        self.inspection.debug_query.search = None;
        self.inspection.stepping.condition.clear();
    }

    fn keep_in_view(&mut self, [x, y]: [i32; 2]) {
        let shown = self.viewport.pane.as_ref().zip(self.status.report.as_ref());
        if let Some((_, report)) =
            shown.filter(|(pane, _)| !pane.clip.contains(pane.to_screen(x as f32 + 0.5, y as f32 + 0.5)))
        {
            let size = report.shown.size;
            self.setup.view.centre = [(x as f32 + 0.5) / size.width as f32, (y as f32 + 0.5) / size.height as f32];
        }
    }

    pub fn go_to_step(&mut self, execution: &Execution, step: usize) {
        let crate::check::trace::Step { site, occurrence, .. } = execution.steps[step];
        self.inspection.stepping.position = Some(Position { site, occurrence });
        self.editor.reveal(execution.location(step)).unwrap_or_else(|error| self.notices.post(Err(error)));
    }

    pub fn move_in_trace(&mut self, how: Move) {
        let result = self.debug_result();
        let Some(execution) = result.as_ref().and_then(|result| result.execution()) else { return };
        let from = self.inspection.stepping.marked_step(execution);
        match (how.beyond(execution, from), how.destination(execution, from)) {
            (Some(anchor), _) => self.go_to_anchor(anchor),
            (None, Some(step)) => self.go_to_step(execution, step),
            (None, None) => {}
        }
    }

    /// Traces a neighbouring work-item. Returns false if none is being traced.
    pub fn move_to_neighbour(&mut self, [across, down]: [isize; 2]) -> bool {
        let Some(result) = self.debug_result() else { return false };
        let Some(trace) = &result.report.trace else { return false };
        self.stay_in_launch();
        let query = &mut self.inspection.debug_query;
        // The trace may lag behind the keys.
        let from = if let Some(TraceTarget::Item(id)) = query.target { id } else { trace.global_id };
        let width = result.output.size.width as isize;
        let distance = if trace.range.dimensions() == 1 { [across + down * width, 0] } else { [across, down] };
        if let Some(id) = trace.neighbour(from, distance) {
            // Only a long run needs an anchor to keep the place in it.
            let position = self.inspection.stepping.position.filter(|_| !trace.execution.is_whole());
            query.stretch.anchor =
                position.map(|Position { site, occurrence }| Anchor::Occurrence { site, number: occurrence });
            (query.target, query.follows_nan) = (Some(TraceTarget::Item(id)), false);
            self.keep_in_view([trace.pixel[0] + across as i32, trace.pixel[1] + down as i32]);
        }
        true
    }
}
