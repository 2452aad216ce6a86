//! The user's position in a work-item's trace.

use std::sync::Arc;

use super::State;
use crate::check::trace::Execution;
use crate::debugger::{DebugResult, TraceTarget};

/// A step by its statement, so that it can be found again in another work-item's trace, or another frame's.
#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    site: usize,
    occurrence: usize,
}

#[derive(Default)]
pub struct Stepping {
    /// The chosen step, or `None` until the first step is taken. The whole run is shown until then.
    pub position: Option<Position>,
    /// What the user has typed to search for.
    pub condition: String,
    /// Whether the editor is to show the next trace that comes.
    wants_editor: bool,
}

impl Stepping {
    /// The index of the chosen step. `None` if the work-item does not run that statement.
    pub fn chosen_step(&self, execution: &Execution) -> Option<usize> {
        let Position { site, occurrence } = self.position?;
        (0..execution.steps.len()).filter(|&step| execution.steps[step].site == site).take(occurrence + 1).last()
    }

    pub fn shown_step(&self, execution: &Execution) -> Option<usize> {
        self.chosen_step(execution).or(execution.steps.len().checked_sub(1))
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
}

impl State {
    pub fn debug_result(&self) -> Option<Arc<DebugResult>> {
        self.inspection.debugged?;
        self.status.report.as_ref()?.debug_result.clone()?.ok()
    }

    pub fn trace(&mut self, target: TraceTarget) {
        self.inspection.debug_query.target = Some(target);
        self.inspection.stepping.wants_editor = true;
        self.follow_trace();
    }

    /// Moves to the trace's result, once the answer to the present query has come.
    pub(super) fn follow_trace(&mut self) {
        let Some(result) = self.debug_result().filter(|result| result.query == self.inspection.debug_query) else {
            return;
        };
        let Some(trace) = &result.report.trace else { return };
        let query = &mut self.inspection.debug_query;
        // A search is done once. After that the work-item stays, also while the video plays.
        if matches!(query.target, Some(TraceTarget::First { .. })) && result.report.no_trace.is_none() {
            query.target = Some(TraceTarget::Item(trace.global_id));
            query.pass = Some(result.report.traced_pass);
            self.keep_in_view(trace.pixel);
        }
        let stepping = &mut self.inspection.stepping;
        let execution = Some(&trace.execution).filter(|_| std::mem::take(&mut stepping.wants_editor));
        if let Some((execution, step)) =
            execution.and_then(|execution| Some((execution, stepping.shown_step(execution)?)))
        {
            self.editor.reveal(execution.location(step)).unwrap_or_else(|error| self.notices.post(Err(error)));
        }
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
        let site = execution.steps[step].site;
        let occurrence = execution.steps[..step].iter().filter(|earlier| earlier.site == site).count();
        self.inspection.stepping.position = Some(Position { site, occurrence });
        self.editor.reveal(execution.location(step)).unwrap_or_else(|error| self.notices.post(Err(error)));
    }

    pub fn move_in_trace(&mut self, how: Move) {
        let result = self.debug_result();
        let Some(execution) = result.as_ref().and_then(|result| result.execution()) else { return };
        if let Some(step) = how.destination(execution, self.inspection.stepping.chosen_step(execution)) {
            self.go_to_step(execution, step);
        }
    }

    /// Traces a neighbouring work-item. Returns false if none is being traced.
    pub fn move_to_neighbour(&mut self, [across, down]: [isize; 2]) -> bool {
        let Some(result) = self.debug_result() else { return false };
        let Some(trace) = &result.report.trace else { return false };
        let query = &mut self.inspection.debug_query;
        // The trace may lag behind the keys.
        let from = if let Some(TraceTarget::Item(id)) = query.target { id } else { trace.global_id };
        let width = result.output.size.width as isize;
        let distance = if trace.range.dimensions() == 1 { [across + down * width, 0] } else { [across, down] };
        if let Some(id) = trace.neighbour(from, distance) {
            query.target = Some(TraceTarget::Item(id));
            self.keep_in_view([trace.pixel[0] + across as i32, trace.pixel[1] + down as i32]);
        }
        true
    }
}
