//! What the panel takes in: from the engine, and from the viewers before this one.

use std::path::{Path, PathBuf};

use super::{Document, Report, State};
use crate::chain::{Stage, StageId};
use crate::error::Result;
use crate::inspect::tuner::Tuning;

impl State {
    pub fn take_report(&mut self, report: Report, rate: f64, dropped: u64) {
        let smoothed = |id, seconds: f64| match self.seconds.get(&id) {
            Some(&old) if self.transport.playing && (0.5..2.0).contains(&(seconds / old)) => {
                old + 0.1 * (seconds - old)
            }
            _ => seconds,
        };
        self.seconds =
            report.stages.iter().filter_map(|stage| Some((stage.id, smoothed(stage.id, stage.seconds()?)))).collect();
        self.notes.retain(|id, _| self.setup.stages.iter().any(|stage| stage.id == *id));
        self.report = Some(report);
        self.rate = rate;
        self.dropped = dropped;
    }

    pub fn take_tuning(&mut self, id: StageId, tuning: Result<Tuning>) {
        let Some(wanted) = self.notes.get_mut(&id).and_then(|notes| notes.tuning.as_mut()) else { return };
        let winner = tuning.as_ref().ok().filter(|tuning| tuning.finished).and_then(|tuning| tuning.winner.as_ref());
        if let Some((stage, winner)) = self.setup.stage_mut(id).zip(winner) {
            stage.settings = winner.apply(&stage.settings).unwrap_or(stage.settings.clone());
        }
        *wanted = tuning;
    }

    /// Opens the text that earlier viewers left unsaved, and holds back the kernels that they crashed in.
    pub fn take_over(&mut self, drafts: Vec<Document>, suspects: Vec<PathBuf>) {
        self.edited = (!drafts.is_empty()).then_some(0);
        self.documents = drafts;
        self.suspects = suspects;
        self.documents.iter_mut().for_each(Document::refresh);
        self.switch_off_suspects();
    }

    pub fn switch_off_suspects(&mut self) {
        let real = |path: &Path| path.canonicalize().ok();
        let is_suspect = |stage: &&mut Stage| {
            stage
                .settings
                .filter
                .file()
                .is_some_and(|file| self.suspects.iter().any(|suspect| real(suspect) == real(file)))
        };
        for stage in self.setup.stages.iter_mut().filter(is_suspect) {
            let reason = "This kernel was running when clscope last ended abruptly, so it starts switched off.";
            stage.bypassed = true;
            self.notes.entry(stage.id).or_default().switched_off = Some(reason);
        }
    }
}
