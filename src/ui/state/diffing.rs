//! Asking where the shown stage, or the open capture, parts from another run.

use std::sync::Arc;

use super::history::Subject;
use super::{InspectorTab, Request, State};
use crate::chain::{Condition, StageId};
use crate::engine::{DiffOther, DiffRequest, DiffSubject};
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::diff::{Diff, Parting};

pub struct Diffing {
    /// What the other run is, in the panel's words.
    pub name: String,
    pub result: Option<Result<Arc<Diff>>>,
    pub is_running: bool,
    pub paints_losses: bool,
    request: DiffRequest,
    /// The stage's settings and the frame that were asked about. `None` for a whole capture.
    asked: Option<(Settings, u64)>,
}

impl Diffing {
    pub fn diff(&self) -> Option<&Arc<Diff>> {
        self.result.as_ref()?.as_ref().ok()
    }
}

impl State {
    fn present_run(&self, id: StageId) -> Option<(Settings, u64)> {
        Some((self.as_run(id, self.setup.stage(id)?.settings.clone()), self.status.report.as_ref()?.index))
    }

    /// Compares the shown stage. For a captured launch that is the whole capture, unless `is_of_stage`.
    pub fn start_diff(&mut self, name: String, other: DiffOther, is_of_stage: bool) {
        let Some(id) = self.setup.shown_stage().map(|stage| stage.id) else { return };
        let capture = self.capture.as_ref().filter(|open| open.stage == id && !is_of_stage && !self.inspects_program());
        let subject = capture.map_or(DiffSubject::Stage(id), |open| DiffSubject::Capture(open.located.capture.clone()));
        let asked = self.present_run(id).filter(|_| capture.is_none());
        self.inspection.diffs_started += 1;
        let request = DiffRequest { number: self.inspection.diffs_started, subject, other };
        self.inspection.diffing =
            Some(Diffing { name, result: None, is_running: true, paints_losses: true, request, asked });
        self.panels.inspect(InspectorTab::Compare);
        self.transport.playing = false;
        self.requests.push(Request::Diff);
    }

    pub fn stop_diff(&mut self) {
        self.requests.extend(self.inspection.diffing.take().map(|_| Request::Diff));
    }

    pub fn diff_request(&self) -> Option<DiffRequest> {
        Some(self.inspection.diffing.as_ref()?.request.clone())
    }

    pub fn take_diff(&mut self, number: u64, result: Result<Arc<Diff>>) {
        let Some(diffing) = self.inspection.diffing.as_mut().filter(|diffing| diffing.request.number == number) else {
            return;
        };
        diffing.is_running = false;
        let is_first = diffing.result.replace(result).is_none();
        if let Some(parting) = diffing.diff().and_then(|diff| diff.main_parting()).filter(|_| is_first).cloned() {
            self.show_parting(&parting);
        }
        self.follow_diffed_stage();
    }

    /// The launch of a parting.
    pub fn subject_of_parting(&self, parting: &Parting) -> Option<Subject> {
        Some(match self.inspection.diffing.as_ref()?.request.subject {
            DiffSubject::Stage(id) => self.subject_of(id),
            DiffSubject::Capture(_) => Subject::Launch(parting.launch),
        })
    }

    /// Chooses its launch, and opens its line in the editor.
    pub fn show_parting(&mut self, parting: &Parting) {
        if let Some(Subject::Launch(number)) = self.subject_of_parting(parting)
            && self.capture.as_ref().is_some_and(|open| open.located.number != number)
        {
            self.editor.close();
            self.choose_launch(number);
        }
        if let Ok(explanation) = &parting.explanation {
            self.editor.reveal(&explanation.location).unwrap_or_else(|error| self.notices.post(Err(error)));
        }
    }

    /// A stage is compared again when its kernel, its values or the frame change.
    pub(super) fn follow_diffed_stage(&mut self) {
        let Some(diffing) = &self.inspection.diffing else { return };
        let id = match &diffing.request.subject {
            DiffSubject::Stage(id) => *id,
            DiffSubject::Capture(capture)
                if self.capture.as_ref().is_some_and(|open| open.located.capture.folder == capture.folder) =>
            {
                return;
            }
            DiffSubject::Capture(_) => return self.stop_diff(),
        };
        let Some(present) = self.present_run(id) else { return self.stop_diff() };
        let report = self.status.report.as_ref().and_then(|report| report.stage(id));
        let is_built = report.is_some_and(|report| report.condition != Condition::Building);
        if let Some(diffing) = self
            .inspection
            .diffing
            .as_mut()
            .filter(|it| is_built && !it.is_running && it.asked.as_ref() != Some(&present))
        {
            // The lines of another version may have moved.
            diffing.result.take_if(|_| {
                diffing.asked.as_ref().is_none_or(|(old, _)| old.filter.user_text != present.0.filter.user_text)
            });
            (diffing.asked, diffing.is_running) = (Some(present), true);
            self.requests.push(Request::Diff);
        }
    }

    pub fn current_diff(&self) -> Option<Arc<Diff>> {
        self.inspection.diffing.as_ref()?.diff().cloned()
    }
}
