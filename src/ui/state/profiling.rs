//! The profile that is on screen.

use std::sync::Arc;

use super::{InspectorTab, Request, State};
use crate::chain::{Condition, Shown, StageId};
use crate::check::profile::Profile;
use crate::error::Result;
use crate::filters::Settings;

pub struct Profiling {
    pub stage: StageId,
    /// The profile, with the settings that it was taken with.
    pub result: Option<(Settings, Result<Arc<Profile>>)>,
    pub is_running: bool,
    /// The pass whose cost map and code are shown. By default it is the slowest.
    pub pass: Option<usize>,
    pub shows_cost: bool,
}

impl State {
    pub fn profile(&mut self, id: Option<StageId>) {
        if id.is_some() || self.inspection.profiling.is_some() {
            self.requests.push(Request::Profile(id));
        }
        self.inspection.profiling =
            id.map(|stage| Profiling { stage, result: None, is_running: true, pass: None, shows_cost: false });
        if let Some(id) = id {
            self.look_at(Shown::Stage(id), None);
            self.panels.inspect(InspectorTab::Profile);
            // Playing would take the device's time from what is being timed.
            self.transport.playing = false;
        }
    }

    pub fn take_profile(&mut self, id: StageId, settings: Settings, profile: Result<Arc<Profile>>) {
        let Some(profiling) = self.inspection.profiling.as_mut().filter(|profiling| profiling.stage == id) else {
            return;
        };
        let first_finding =
            profile.iter().flat_map(|profile| &profile.advice).find_map(|advice| advice.location.clone());
        let is_first = profiling.result.replace((settings, profile)).is_none();
        profiling.is_running = false;
        if let Some(location) = first_finding.filter(|_| is_first) {
            self.editor.reveal(&location).unwrap_or_else(|error| self.notices.post(Err(error)));
        }
        self.follow_profiled_stage();
    }

    /// A stage is profiled again when its kernel or its values change.
    pub(super) fn follow_profiled_stage(&mut self) {
        let Some(profiling) = &self.inspection.profiling else { return };
        let Some(stage) = self.setup.stage(profiling.stage) else { return self.profile(None) };
        let present = self.as_run(stage.id, stage.settings.clone());
        let Some(profiling) = &mut self.inspection.profiling else { return };
        let report = self.status.report.as_ref().and_then(|report| report.stage(stage.id));
        let is_outdated = profiling.result.as_ref().is_some_and(|(settings, _)| *settings != present);
        if is_outdated && !profiling.is_running && report.is_some_and(|report| report.condition == Condition::Running) {
            profiling.is_running = true;
            self.requests.push(Request::Profile(Some(stage.id)));
        }
    }

    /// The profile, or `None` while it is of another version of the kernel, whose lines may have moved.
    pub fn current_profile(&self) -> Option<Arc<Profile>> {
        let profiling = self.inspection.profiling.as_ref()?;
        let (settings, profile) = profiling.result.as_ref()?;
        let is_current = settings.filter.user_text == self.setup.stage(profiling.stage)?.settings.filter.user_text;
        profile.clone().ok().filter(|_| is_current)
    }
}
