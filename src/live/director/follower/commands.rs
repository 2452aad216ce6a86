//! Turns the session's commands into orders for the layer.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal};

use super::{Follower, file_problem, signal_all};
use crate::capture::orders::{self, CaptureOrder};
use crate::capture::wire::Control;
use crate::error::Result;
use crate::files::Unsaved;
use crate::live::director::recording::Recording;
use crate::live::director::replacement::Replacement;
use crate::live::{Breaks, Command, Event, Plan};

/// A program that has been asked to end is killed after so long.
const END_TIMEOUT: Duration = Duration::from_secs(2);
/// Each process holds at most one launch, so only the last releases matter.
const RELEASES_KEPT: usize = 64;

impl Follower<'_> {
    pub(super) fn follow_plan(&mut self, plan: Plan) {
        let old = std::mem::replace(&mut self.plan, plan);
        let plan = &self.plan;
        if plan.chosen != old.chosen {
            (self.chosen, self.status.details) = (None, None);
        }
        let is_new_watch = (&plan.chosen, &plan.watch) != (&old.chosen, &old.watch);
        if is_new_watch {
            self.watch_id += 1;
            self.status.shown = None;
        }
        let watch = plan.watch.as_ref().map(|watch| orders::Watch {
            id: self.watch_id,
            argument: watch.argument.clone(),
            is_before: watch.is_before,
            compares: watch.compares,
        });
        // What the program starts with is never missed, but a later change must not hold it up.
        let holds_up = !self.invocation.has_window || self.started.is_some();
        self.steering.update(|shared| {
            (shared.orders.chosen, shared.orders.watch) = (plan.chosen.clone(), watch);
            (shared.orders.pause, shared.orders.checks) = (plan.pause.clone(), plan.breaks != Breaks::default());
            if is_new_watch {
                shared.set(Control::WantsPicture, true);
            }
            if (&plan.settings, &plan.replacements) != (&old.settings, &old.replacements) {
                shared.waits_for_builds = holds_up;
                shared.changes.settings.clone_from(&plan.settings);
                shared.changes.refresh();
            }
        });
        if (&plan.replacements, &plan.unsaved) != (&old.replacements, &old.unsaved) {
            self.read_replacements();
        }
        self.publish_soon();
    }

    pub(super) fn read_replacements(&mut self) {
        let errors = self.replacements.read(&self.plan.replacements, &self.plan.unsaved);
        self.file_problems = errors.into_iter().map(file_problem).collect();
        let files: Vec<_> = self.replacements.files().cloned().collect();
        let holds_up = !self.invocation.has_window || self.started.is_some();
        self.steering.update(|shared| {
            if shared.changes.replacements != files {
                (shared.changes.replacements, shared.waits_for_builds) = (files, holds_up);
                shared.changes.refresh();
            }
        });
    }

    pub(super) fn release(&self, holds: impl IntoIterator<Item = u64>) {
        self.steering.update(|shared| {
            let released = &mut shared.orders.released;
            released.extend(holds);
            released.drain(..released.len().saturating_sub(RELEASES_KEPT));
        });
    }

    pub(super) fn start_capture(&mut self, folder: PathBuf, is_one_frame: bool) -> Result<()> {
        self.captures += 1;
        let queues = self.activity.queues.iter().map(|((process, _), event)| (*process, event));
        let known = queues.chain(self.sites.iter().map(|(process, event)| (*process, event)));
        self.recording =
            Some(Recording::start((self.captures, folder), &self.invocation.command, is_one_frame, known)?);
        let order = CaptureOrder { id: self.captures, is_one_frame };
        self.steering.update(|shared| shared.orders.capture = Some(order));
        Ok(())
    }

    pub(super) fn end_capture(&mut self, status: String) {
        let Some(recording) = self.recording.take() else { return };
        self.steering.update(|shared| {
            shared.orders.capture = None;
            shared.set(Control::CapturesAll, false);
        });
        self.send(
            recording.finish(status).map_or_else(Event::Failed, |(folder, launches)| Event::Captured(folder, launches)),
        );
    }

    fn check_texts(&mut self, number: u64, unsaved: &Unsaved) {
        let edited =
            self.replacements.files().filter_map(|file| file.read_again(unsaved).ok().filter(|new| *new != **file));
        let chosen = self.plan.chosen.as_ref().map(|choice| &choice.kernel);
        let builds: Vec<u64> = self.steering.update(|shared| {
            let changes = &mut shared.changes;
            let foresee = |file: Replacement| {
                let launch = changes.launches_of(&file).min_by_key(|launch| Some(&launch.kernel) != chosen)?.clone();
                changes.foresee(&launch, Some(file.into()))
            };
            let builds: Vec<u64> = edited.filter_map(foresee).collect();
            changes.foreseen.clone_from(&builds);
            changes.refresh();
            builds
        });
        self.typing = Some((number, builds));
    }

    pub(super) fn obey(&mut self, command: Command, processes: &[Pid]) {
        match command {
            Command::Plan(plan) => self.follow_plan(*plan),
            Command::Release => {
                let held = std::mem::take(&mut self.held);
                if !held.is_empty() {
                    self.activity.resume();
                }
                self.release(held.into_iter().map(|(id, _)| id));
            }
            Command::Inspect => self.wants_inspection = true,
            Command::Capture(None) => self.end_capture(String::new()),
            Command::Capture(Some(folder)) if self.recording.is_none() => {
                let is_one_frame = self.activity.rhythm.start.is_some();
                self.start_capture(folder, is_one_frame).unwrap_or_else(|error| self.send(Event::Failed(error)));
            }
            Command::Capture(_) => {}
            Command::Prepare => self.steering.update(|shared| {
                let build = self.chosen.as_ref().and_then(|launch| shared.changes.foresee(launch, None));
                shared.changes.foreseen = build.into_iter().collect();
            }),
            Command::Retry => self.steering.update(|shared| shared.changes.retry()),
            Command::Check(number, unsaved) => self.check_texts(number, &unsaved),
            Command::End => {
                // A held launch would keep the program from ending in its own way.
                self.steering.update(|shared| shared.set(Control::IsStopped, true));
                signal_all(processes, Signal::TERM);
                self.kill_at.get_or_insert(Instant::now() + END_TIMEOUT);
            }
            Command::Leave => self.has_left = true,
        }
        self.publish_soon();
    }
}
