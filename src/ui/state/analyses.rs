//! What is known about each stage, beside its settings.

use std::collections::HashMap;
use std::sync::Arc;

use crate::chain::{Setup, Stage, StageId};
use crate::check::profile::Profile;
use crate::engine::Review;
use crate::error::Result;
use crate::filters::Settings;
use crate::inspect::VariantBenchmark;
use crate::inspect::tuner::{Tolerance, Tuning};

#[derive(Default)]
pub struct StageAnalysis {
    /// The variants' times. Each analysis is present from the click that asks for it until it is closed.
    pub benchmark: Option<VariantBenchmark>,
    pub tuning: Option<Result<Tuning>>,
    pub tolerance: Tolerance,
    /// The settings before the tuner's winner was applied, and after.
    tuned: Option<[Settings; 2]>,
    /// The profiles of the variants that have been profiled so far.
    pub variant_profiles: Option<Vec<(String, Result<Arc<Profile>>)>>,
    /// The stage's kernel as it last ran before a save, and how the one after compares.
    pub before_save: Option<Settings>,
    pub review: Option<Result<Review>>,
    /// Whether the stage's kernel is text that has not been saved.
    pub runs_unsaved: bool,
}

impl StageAnalysis {
    pub fn forget_timings(&mut self) {
        self.benchmark = None;
        self.tuning = None;
        self.variant_profiles = None;
    }
}

#[derive(Default)]
pub struct Analyses(HashMap<StageId, StageAnalysis>);

impl Analyses {
    pub fn get(&self, id: StageId) -> Option<&StageAnalysis> {
        self.0.get(&id)
    }

    pub fn entry(&mut self, id: StageId) -> &mut StageAnalysis {
        self.0.entry(id).or_default()
    }

    pub fn forget_removed_stages(&mut self, setup: &Setup) {
        self.0.retain(|id, _| setup.stage(*id).is_some());
    }

    pub fn forget_timings(&mut self) {
        self.0.values_mut().for_each(StageAnalysis::forget_timings);
    }

    /// A stage's kernel before its last save, with the values that the stage has now.
    pub fn before_save(&self, stage: &Stage) -> Option<Settings> {
        Some(stage.settings.carried_to(self.get(stage.id)?.before_save.as_ref()?.filter.clone()))
    }

    /// Stores a benchmark's results, unless its chart has been closed since.
    pub fn take_benchmark(&mut self, id: StageId, benchmark: VariantBenchmark) {
        if let Some(shown) = &mut self.entry(id).benchmark {
            *shown = benchmark;
        }
    }

    pub fn take_variant_profile(&mut self, id: StageId, name: String, profile: Result<Arc<Profile>>) {
        if let Some(profiles) = &mut self.entry(id).variant_profiles {
            profiles.push((name, profile));
        }
    }

    /// Once the tuner has finished, its winner is applied to the stage.
    pub fn take_tuning(&mut self, stage: &mut Stage, tuning: Result<Tuning>) {
        let StageAnalysis { tuning: Some(shown), tuned, .. } = self.entry(stage.id) else { return };
        let winner = tuning.as_ref().ok().filter(|tuning| tuning.finished).and_then(|tuning| tuning.winner.as_ref());
        if let Some(Ok(settings)) = winner.map(|winner| winner.apply(&stage.settings)) {
            *tuned = Some([std::mem::replace(&mut stage.settings, settings.clone()), settings]);
        }
        *shown = tuning;
    }

    /// Prepares to tune again. The last winner is taken back, since its results may only have been tolerated.
    pub fn restart_tuning(&mut self, stage: &mut Stage) {
        let analysis = self.entry(stage.id);
        if let Some([before, _]) = analysis.tuned.take().filter(|[_, after]| *after == stage.settings) {
            stage.settings = before;
        }
        analysis.tuning = Some(Ok(Tuning::default()));
    }
}
