//! Times a filter's variants, one after another, on one frame.

use std::time::Duration;

use crate::chain::{Builder, LiveBuild};
use crate::compute::{Queue, seconds_to_copy};
use crate::error::Result;
use crate::filters::Settings;
use crate::stage::StageInputs;

/// The time budget for each variant.
const BUDGET: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct VariantBenchmark {
    pub copy_seconds: f64,
    /// Seconds, or why the variant cannot run.
    pub results: Vec<(String, Result<f64>)>,
    pub finished: bool,
}

pub struct VariantTimer {
    settings: Settings,
    pub benchmark: VariantBenchmark,
    inputs: StageInputs,
    build: LiveBuild,
}

impl VariantTimer {
    pub fn new(queue: &Queue, builder: &Builder, settings: Settings, inputs: StageInputs) -> Result<Self> {
        let copy_seconds = seconds_to_copy(queue, BUDGET, &inputs.frame)?;
        let benchmark = VariantBenchmark { copy_seconds, ..VariantBenchmark::default() };
        Ok(Self { settings, benchmark, inputs, build: LiveBuild::detached(builder) })
    }

    /// Times one more variant, so that the caller can show each result as it comes. False while that one is building.
    pub fn advance(&mut self, queue: &Queue) -> bool {
        let choices = self.settings.filter.benchmarked_choices();
        if let Some(name) = choices.get(self.benchmark.results.len()) {
            let Some(seconds) = self.time(queue, name).transpose() else { return false };
            self.benchmark.results.push((name.clone(), seconds));
        }
        self.benchmark.finished = self.benchmark.results.len() == choices.len();
        true
    }

    fn time(&mut self, queue: &Queue, name: &str) -> Result<Option<f64>> {
        self.build.seconds_per_frame(queue, &self.settings.with_benchmarked_choice(name)?, &self.inputs, BUDGET)
    }
}
