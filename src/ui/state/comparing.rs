//! The work that goes with a comparison: another kernel file, the table of costs, and the sweep of controls.

use std::path::{Path, PathBuf};

use super::config::against;
use super::{Arrangement, InspectorTab, Other, Request, State};
use crate::catalogue;
use crate::chain::{Condition, Stage, StageId};
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::Against;
use crate::inspect::control_sweep::{Control, ControlSweep, SweepRequest};
use crate::inspect::costs::Cost;
use crate::inspect::metrics::Figure;
use crate::media::Layout;
use crate::pipeline::WORK_GROUP;

#[derive(Default)]
pub struct CostTable {
    pub is_shown: bool,
    /// The number of the last request. It comes back with the results.
    number: u64,
    /// What that was for: the other side and the stage, and the source's layout.
    asked: Option<([Settings; 2], Layout)>,
    /// They stay while the same kernels are measured again.
    pub costs: Option<[Cost; 2]>,
    /// The number of the request that they came from.
    answered: u64,
    /// Whether the values have changed since the last request.
    is_behind: bool,
}

impl CostTable {
    pub fn is_outdated(&self) -> bool {
        self.is_behind || self.answered != self.number
    }
}

#[derive(Default)]
pub struct Sweeping {
    pub figure: Figure,
    /// The controls that the user has added to the usual ones, or taken from them.
    pub toggled: Vec<String>,
    pub most_percent_lost: f64,
    /// The number of the last request. It comes back with the results.
    number: u64,
    /// The stage and its other side, from the click that starts a sweep until either changes.
    subject: Option<(StageId, Other)>,
    pub result: Option<Result<ControlSweep>>,
}

impl Sweeping {
    pub fn includes(&self, control: &Control) -> bool {
        control.is_number() != self.toggled.contains(&control.key)
    }

    pub fn is_running(&self) -> bool {
        matches!(&self.result, Some(Ok(sweep)) if !sweep.finished)
    }
}

impl State {
    pub fn is_comparing(&self) -> bool {
        against(self).is_some()
    }

    /// Sets another kernel beside the shown stage.
    pub fn compare_kernels(&mut self, other: Other) {
        let compare = &mut self.inspection.compare;
        (compare.with, compare.arrangement) = (Some(other), Arrangement::SideBySide);
        self.show_costs(true);
    }

    pub fn compare_with_kernel_file(&mut self, path: &Path) -> Result<()> {
        let path = path.to_owned();
        let load = move |()| Ok((catalogue::load(&path)?.settings(), path));
        self.read(
            |_| (),
            load,
            |state, (settings, path)| {
                state.inspection.compare.kernel = Some(settings);
                state.compare_kernels(Other::Kernel(path));
                state.panels.inspect(InspectorTab::Compare);
                Ok(())
            },
        )
    }

    /// The kernel file that the stage is compared with.
    pub fn compared_kernel(&self) -> Option<&Settings> {
        let compare = &self.inspection.compare;
        compare.kernel.as_ref().filter(|_| matches!(compare.with, Some(Other::Kernel(_))))
    }

    /// The same with the stage's values for the keys that both have, so that one slider moves both.
    pub(super) fn compared_kernel_beside(&self, stage: &Stage) -> Option<Settings> {
        let mut settings = stage.settings.carried_to(self.compared_kernel()?.filter.clone());
        // A work-group that was tuned for one kernel need not suit the other.
        settings.reset(WORK_GROUP);
        Some(settings)
    }

    pub fn compared_kernel_files(&self) -> Vec<PathBuf> {
        let text = self.compared_kernel().and_then(|settings| settings.filter.user_text.as_ref());
        text.map(|text| text.files.clone()).unwrap_or_default()
    }

    pub(super) fn reload_compared_kernel(&mut self) -> Result<()> {
        let path = self.compared_kernel().and_then(|settings| settings.filter.file());
        let Some(path) = path.filter(|path| path.exists()).map(Path::to_owned) else { return Ok(()) };
        self.read(
            |_| (),
            move |()| catalogue::load(&path),
            |state, filter| {
                let is_outdated = |old: &&mut Settings| {
                    old.filter.file() == filter.file() && old.filter.user_text != filter.user_text
                };
                if let Some(kernel) = state.inspection.compare.kernel.as_mut().filter(is_outdated) {
                    *kernel = filter.settings();
                }
                Ok(())
            },
        )
    }

    /// The other side and the stage, if both are kernels that run on the stage's input.
    pub fn compared_settings(&self) -> Option<[Settings; 2]> {
        let (id, Against::Other(other)) = against(self)? else { return None };
        Some([other, self.as_run(id, self.setup.stage(id)?.settings.clone())])
    }

    /// The same while their table is shown.
    pub fn tabled_settings(&self) -> Option<[Settings; 2]> {
        self.inspection.compare.table.is_shown.then(|| self.compared_settings())?
    }

    pub fn show_costs(&mut self, is_shown: bool) {
        self.inspection.compare.table.is_shown = is_shown;
        // Playing would take the device's time from what is being timed.
        self.transport.playing &= !is_shown;
    }

    pub fn measure_costs_again(&mut self) {
        self.inspection.compare.table.asked = None;
    }

    pub fn take_costs(&mut self, number: u64, costs: [Cost; 2]) {
        let table = &mut self.inspection.compare.table;
        if table.number == number {
            (table.costs, table.answered) = (Some(costs), number);
        }
    }

    /// Once in each layout. While `is_dragging`, the values that a slider passes through are not measured.
    pub fn follow_comparison(&mut self, is_dragging: bool) {
        if let Some(Other::Stage(id, _)) = self.inspection.compare.with {
            // The stage may have moved or gone.
            let mut stages = self.setup.stages.iter().enumerate();
            self.inspection.compare.with = stages.find(|(_, stage)| stage.id == id).map(Other::of_stage);
        }
        if self
            .inspection
            .compare
            .sweeping
            .subject
            .as_ref()
            .is_some_and(|subject| Some(subject) != self.sweep_subject().as_ref())
        {
            self.stop_sweep();
        }
        self.follow_costs(is_dragging);
    }

    fn follow_costs(&mut self, is_dragging: bool) {
        let report = self.status.report.as_ref();
        let wanted = self.tabled_settings().zip(report.map(|report| report.source));
        let stage = report.zip(self.setup.shown_stage()).and_then(|(report, stage)| report.stage(stage.id));
        let is_ready = !is_dragging && stage.is_some_and(|stage| stage.condition == Condition::Running);
        let table = &mut self.inspection.compare.table;
        table.is_behind = table.asked != wanted;
        if !table.is_behind {
            return;
        }
        let names = |of: &([Settings; 2], Layout)| of.0.each_ref().map(|settings| settings.filter.name.clone());
        if table.asked.as_ref().map(names) != wanted.as_ref().map(names) {
            table.costs = None;
        }
        if is_ready || wanted.is_none() {
            table.number += 1;
            table.asked = wanted;
            self.requests.push(Request::Costs(table.asked.as_ref().map(|_| table.number)));
        }
    }

    fn sweep_subject(&self) -> Option<(StageId, Other)> {
        Some((self.setup.shown_stage()?.id, self.inspection.compare.with.clone()?))
    }

    pub fn start_sweep(&mut self, controls: Vec<Control>) {
        let subject = self.sweep_subject();
        let options = self.inspection.compare.options;
        let sweeping = &mut self.inspection.compare.sweeping;
        let Sweeping { figure, most_percent_lost, .. } = *sweeping;
        sweeping.number += 1;
        sweeping.subject = subject;
        sweeping.result = Some(Ok(ControlSweep { figure, ..ControlSweep::default() }));
        self.requests.push(Request::Sweep(Some((
            sweeping.number,
            SweepRequest { controls, figure, options, most_percent_lost },
        ))));
        // The result is of one frame, which should stay in view.
        self.transport.playing = false;
    }

    /// Ends a sweep early, with the best that it has found.
    pub fn finish_sweep(&mut self) {
        let sweeping = &mut self.inspection.compare.sweeping;
        let Some(Ok(sweep)) = sweeping.result.take() else { return };
        // Its later results are then dropped.
        sweeping.number += 1;
        let number = sweeping.number;
        if sweep.tried > 0 {
            self.take_sweep(number, Ok(ControlSweep { finished: true, ..sweep }));
        }
        self.requests.push(Request::Sweep(None));
    }

    pub fn stop_sweep(&mut self) {
        let sweeping = &mut self.inspection.compare.sweeping;
        (sweeping.subject, sweeping.result) = (None, None);
        self.requests.push(Request::Sweep(None));
    }

    /// Once a sweep has finished, its winner is applied to the stage.
    pub fn take_sweep(&mut self, number: u64, result: Result<ControlSweep>) {
        let sweeping = &mut self.inspection.compare.sweeping;
        let subject = sweeping.subject.as_ref().filter(|_| sweeping.number == number);
        let Some(stage) = subject.and_then(|(id, _)| self.setup.stage_mut(*id)) else { return };
        let winner = result.as_ref().ok().filter(|sweep| sweep.finished).and_then(|sweep| sweep.winner.as_ref());
        if let Some(Ok(settings)) = winner.map(|(winner, _)| winner.apply(&stage.settings)) {
            stage.settings = settings;
        }
        sweeping.result = Some(result);
    }
}
