//! The chain's jobs: a new build's first run, and frames that cannot be made in the parent's process.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::Job;
use super::stage::{EncodedStage, Protection, Stage};
use crate::check::guards::{Allowance, is_bad_read};
use crate::check::pacing::longest_submission;
use crate::compute::TimedCommand;
use crate::error::{Diagnostic, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::media::{Image, Sample};
use crate::pipeline::trial;
use crate::stage::{Focus, StageInputs, StageOutput};
use crate::worker::Worker;
use crate::worker::server::Server;

/// How often each build must repeat its result, before a difference between the two is believed.
const REPEATS: usize = 2;
/// Floats that differ by less than this share of the larger of their size and 1 differ only by rounding.
const FLOAT_ROUNDING: f64 = 1e-5;
const TIMED_RUNS: usize = 9;
const TIMING_BUDGET: Duration = Duration::from_millis(100);

/// What the first run of a build has shown.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trial {
    /// The guards' are not among them, since every frame brings its own.
    pub warnings: Vec<Diagnostic>,
    /// Its guards cannot be added or change its picture, so only a worker may make its frames.
    pub stays_in_worker: bool,
    /// What its loops needed, if the parent can allow as much.
    pub allowance: Option<Allowance>,
    /// The plain build's commands with their times. Empty if it was not timed.
    pub launches: Vec<TimedCommand>,
}

#[derive(Serialize, Deserialize)]
pub struct FrameResult {
    pub output: StageOutput<Image>,
    /// The guards'.
    pub warnings: Vec<Diagnostic>,
    /// As in a [`Trial`].
    pub allowance: Option<Allowance>,
}

impl Worker {
    /// Returns the compiler's warnings, and launches nothing.
    pub fn compile(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Vec<Diagnostic>> {
        self.ask(&settings.filter.name, CompileJob(EncodedStage::new(settings, inputs)?))
    }

    /// Runs a build for the first time. That also leaves its machine code in the driver's cache.
    pub fn trial(&mut self, settings: &Settings, inputs: &StageInputs<Image>, is_timed: bool) -> Result<Trial> {
        self.ask(&settings.filter.name, TrialJob { stage: EncodedStage::new(settings, inputs)?, is_timed })
    }

    /// With `prefers_plain`, the result is the plain build's unless the guards find a bad read.
    pub fn frame(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<Image>,
        focus: Option<Focus>,
        prefers_plain: bool,
        allowance: Option<Allowance>,
    ) -> Result<FrameResult> {
        self.ask(
            &settings.filter.name,
            FrameJob { stage: EncodedStage::new(settings, inputs)?, focus, prefers_plain, allowance },
        )
    }
}

#[derive(Serialize, Deserialize)]
pub struct CompileJob(EncodedStage);

impl Job for CompileJob {
    const NAME: &str = "compile";
    type Output = Vec<Diagnostic>;

    fn run(self, server: &mut Server) -> Result<Vec<Diagnostic>> {
        let stage = server.read(&self.0)?;
        match server.pipeline(&stage)? {
            Some((_, executor)) => {
                Ok(server.programs.compiler_warnings(&executor.pipeline.source_with_defines(), |_| ())?.0)
            }
            None => Ok(server.build(&stage)?.compiled.warnings),
        }
    }
}

/// A stage that has been built, with its guards if it can have them.
struct Runner<'a, 'q> {
    server: &'a mut Server<'q>,
    stage: &'a Stage,
    compiled: CompiledFilter,
    protection: Protection,
    /// The time of the last run with guards.
    took: Duration,
}

impl<'a, 'q> Runner<'a, 'q> {
    fn new(server: &'a mut Server<'q>, stage: &'a Stage) -> Result<Self> {
        server.lift_limit_if_built_in(stage);
        let build = server.build(stage)?;
        let protection = server.protect(stage, &build)?;
        Ok(Self { server, stage, compiled: build.compiled, protection, took: Duration::ZERO })
    }

    /// The result has no allowance if the frame holds a GPU for so long that it must be launched in parts.
    fn run_protected(&mut self, visibility: Visibility) -> Result<FrameResult> {
        let (queue, limit) = (self.server.queue, self.server.limit());
        let run = || {
            let start = Instant::now();
            let output = self.compiled.run(queue, &self.stage.inputs, visibility)?;
            queue.finish().map(|()| (output, start.elapsed()))
        };
        let ran = self.server.run_protected(&self.protection, limit, run);
        let ((output, took), warnings) = ran.map_err(|error| self.stage.settings.filter.name_in(error))?;
        self.took = took;
        let is_short = longest_submission(queue.device()).is_none_or(|longest| took <= longest);
        let allowance = self.server.guards(&self.protection).filter(|_| is_short).map(|guards| guards.allowance);
        Ok(FrameResult { output: output.try_map(|frame| queue.download(frame))?, warnings, allowance })
    }

    fn run_plain(&mut self, visibility: Visibility) -> Result<StageOutput<Image>> {
        let queue = self.server.queue;
        let run = || self.compiled.run(queue, &self.stage.inputs, visibility)?.try_map(|frame| queue.download(frame));
        self.server.progress.within(self.server.limit().max(2 * self.took), run)
    }

    /// Returns the guarded and the plain build's pictures, if their results differ and each repeats its own. A kernel
    /// whose result changes from run to run has none to be held to.
    fn find_mismatch(&mut self, guarded: StageOutput<Image>) -> Result<Option<[Image; 2]>> {
        let plain = self.run_plain(Visibility::Output)?;
        if have_same_results(&guarded, &plain) {
            return Ok(None);
        }
        for _ in 0..REPEATS {
            if !have_same_results(&self.run_plain(Visibility::Output)?, &plain)
                || !have_same_results(&self.run_protected(Visibility::Output)?.output, &guarded)
            {
                return Ok(None);
            }
        }
        Ok(Some([guarded.frame, plain.frame]))
    }

    /// The commands of the plain build's fastest run, since the viewer shares the device meanwhile.
    fn time(&mut self) -> Result<Vec<TimedCommand>> {
        let queue = self.server.queue;
        self.server.progress.back_to_back(self.server.limit() + TIMING_BUDGET, || {
            let start = Instant::now();
            let mut runs = Vec::new();
            while runs.is_empty() || (runs.len() < TIMED_RUNS && start.elapsed() < TIMING_BUDGET) {
                let (output, log) = queue.logged(|| self.compiled.run(queue, &self.stage.inputs, Visibility::Output));
                output.and_then(|_| queue.finish())?;
                runs.push(log.timed()?);
            }
            let seconds = |run: &[TimedCommand]| run.iter().map(|command| command.seconds).sum::<f64>();
            Ok(runs.into_iter().min_by(|one, other| seconds(one).total_cmp(&seconds(other))).unwrap_or_default())
        })
    }
}

impl FrameResult {
    /// Whether guards have found that the plain build can run this frame without harm to the device.
    fn clears_plain_build(&self) -> bool {
        self.allowance.is_some() && !self.warnings.iter().any(is_bad_read)
    }
}

fn have_same_results(one: &StageOutput<Image>, other: &StageOutput<Image>) -> bool {
    one.frame == other.frame && one.kept == other.kept && one.findings == other.findings
}

/// True if the pictures differ, and by no more than one level or a float's last bits.
fn differ_by_rounding(one: &Image, other: &Image) -> bool {
    let layout = one.layout;
    let is_near = |x, y, lane| {
        let [a, b] = [one, other].map(|image| image.get(x, y, lane));
        let tolerance = if layout.sample == Sample::F32 { FLOAT_ROUNDING * a.abs().max(1.0) } else { 1.0 };
        a == b || (a - b).abs() <= tolerance || (a.is_nan() && b.is_nan())
    };
    one != other
        && layout == other.layout
        && layout.size.positions().all(|(x, y)| (0..layout.channels.count()).all(|lane| is_near(x, y, lane)))
}

#[derive(Serialize, Deserialize)]
pub struct TrialJob {
    stage: EncodedStage,
    is_timed: bool,
}

impl Job for TrialJob {
    const NAME: &str = "trial";
    type Output = Trial;

    fn run(self, server: &mut Server) -> Result<Trial> {
        let stage = server.read(&self.stage)?;
        let mut runner = Runner::new(server, &stage)?;
        let mut first = runner.run_protected(Visibility::Output)?;
        if first.allowance.is_none() && matches!(runner.protection, Protection::Guards) {
            // It may have been slow only because the conversions around it had to be compiled.
            first = runner.run_protected(Visibility::Output)?;
        }
        let mut trial = Trial { allowance: first.allowance, ..Trial::default() };
        let mut warn = |message: String| trial.warnings.push(Diagnostic::launch_warning(message, []));
        let mut can_be_timed = false;
        match &runner.protection {
            Protection::NotWanted => {}
            Protection::Unavailable(reason) => {
                warn(format!("it runs without guards, and so only in a worker process, which is slower: {reason}"));
                (trial.stays_in_worker, can_be_timed) = (true, true);
            }
            Protection::Guards if !first.clears_plain_build() => {}
            Protection::Guards => {
                can_be_timed = true;
                match runner.find_mismatch(first.output)? {
                    None => {}
                    Some([guarded, plain]) if differ_by_rounding(&guarded, &plain) => warn(
                        "with guards the compiler rounds some values differently; --no-guards gives the plain build's"
                            .to_owned(),
                    ),
                    Some(_) => {
                        warn(
                            "its result with guards differs from the plain build's, so both run in a worker process, \
                             which is slower. `check` looks for a race or an unset value"
                                .to_owned(),
                        );
                        trial.stays_in_worker = true;
                    }
                }
            }
        }
        if self.is_timed && can_be_timed {
            trial.launches = runner.time()?;
        }
        let Runner { server, protection, took, .. } = runner;
        if let Some((file, executor)) = server.pipeline(&stage)? {
            let queue = server.queue;
            trial
                .warnings
                .extend(server.programs.compiler_warnings(&executor.pipeline.source_with_defines(), |_| ())?.0);
            // Looking for the signs of a wrong launch takes several more runs.
            if took < server.limit() {
                let judge = || trial::run(&executor, &file.plan, queue, &stage.inputs);
                trial.warnings.extend(server.run_protected(&protection, 3 * server.limit(), judge)?.0);
            }
        }
        Ok(trial)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FrameJob {
    stage: EncodedStage,
    focus: Option<Focus>,
    prefers_plain: bool,
    /// The one to start from.
    allowance: Option<Allowance>,
}

impl Job for FrameJob {
    const NAME: &str = "frame";
    type Output = FrameResult;

    fn run(self, server: &mut Server) -> Result<FrameResult> {
        let stage = server.read(&self.stage)?;
        let mut runner = Runner::new(server, &stage)?;
        if let Some((guards, allowance)) = runner.server.guards(&runner.protection).zip(self.allowance) {
            guards.allowance = allowance;
        }
        let visibility = self.focus.as_ref().map_or(Visibility::Output, Visibility::Focused);
        let mut result = runner.run_protected(visibility)?;
        if self.prefers_plain && result.clears_plain_build() {
            result.output = runner.run_plain(visibility)?;
        }
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Layout, Size};

    #[test]
    fn only_a_level_or_the_last_bits_count_as_rounding() {
        for (sample, one, other, expected) in [
            (Sample::U8, 100.0, 101.0, true),
            (Sample::U8, 100.0, 102.0, false),
            (Sample::U8, 100.0, 100.0, false),
            (Sample::F32, 0.5, 0.500_001, true),
            (Sample::F32, 0.5, 0.501, false),
            (Sample::F32, 0.5, f64::NAN, false),
        ] {
            let image = |value| Image::from_fn(Layout::new(Size::new(2, 1), Channels::Gray, sample), |_, _, _| value);
            assert_eq!(differ_by_rounding(&image(one), &image(other)), expected, "{one} and {other}");
        }
    }
}
