//! What the engine is told, and what it sends back.

use std::path::PathBuf;
use std::sync::Arc;

use super::past::PastReport;
use crate::capture::Capture;
use crate::chain::{Coding, Condition, Input, Shown, Stage, StageId, StageReport};
use crate::check::profile::Profile;
use crate::debugger::{DebugQuery, DebugResult};
use crate::editor::Version;
use crate::error::{Diagnostic, Error, Result};
use crate::files::ScratchFolder;
use crate::filters::Settings;
use crate::inspect::control_sweep::{ControlSweep, SweepRequest};
use crate::inspect::costs::Cost;
use crate::inspect::diff::Diff;
use crate::inspect::metrics::{MetricOptions, Metrics};
use crate::inspect::replay::Replayed;
use crate::inspect::tuner::{Tolerance, Tuning};
use crate::inspect::{Against, Difference, Query, Readings, VariantBenchmark};
use crate::interop::{FrameExporter, StagedFrames};
use crate::media::sink::OutputTarget;
use crate::media::{Access, Image, Layout, Timeline};
use crate::stage::{Focus, Insight, Placement};

/// What does not change while the engine runs.
#[derive(Clone, Copy)]
pub struct EngineOptions {
    pub start: u64,
    pub frames: Option<u64>,
    pub unpaced: bool,
    pub uses_guards: bool,
}

/// The editor's unsaved texts, each with its file.
pub type Texts = Vec<(PathBuf, Version)>;

/// What the engine should be doing.
#[derive(Clone, PartialEq)]
pub struct EngineConfig {
    pub input: Input,
    pub stages: Vec<Stage>,
    pub shown: Shown,
    pub focus: Focus,
    pub against: Option<(StageId, Against)>,
    pub metric_options: MetricOptions,
    pub query: Query,
    pub debugged: Option<(StageId, DebugQuery)>,
    /// The id of the [past frame](super::PastFrame) that was last asked for, with a number that grows with each request.
    /// It is not a command, since the debugger must not answer the query that comes with it on another frame.
    pub returns_to: Option<(u64, u64)>,
    pub wants_copy_speed: bool,
    /// In shares of the picture. `None` unless a stage follows it.
    pub mouse: Option<[f32; 2]>,
    /// Where it is now, for a source that follows it.
    pub hover: Option<[f32; 2]>,
    pub boxes: bool,
    /// The picture is shown in the colours that its source meant, and not as data.
    pub applies_profile: bool,
    pub playing: bool,
    pub looping: bool,
    pub speed: f64,
}

impl EngineConfig {
    pub(super) fn settings_of(&self, id: StageId) -> Option<&Settings> {
        self.stages.iter().find(|stage| stage.id == id).map(|stage| &stage.settings)
    }

    pub(super) fn has_users_code(&self) -> bool {
        self.stages.iter().any(|stage| stage.settings.filter.user_text.is_some())
    }

    /// Whether the present frame must be run again, after a change from `old`.
    pub(super) fn changes_the_picture(&self, old: &Self) -> bool {
        self.stages != old.stages
            || self.shown != old.shown
            || self.focus != old.focus
            || self.against != old.against
            || self.metric_options != old.metric_options
            || self.debugged != old.debugged
            || self.wants_copy_speed != old.wants_copy_speed
            || self.mouse != old.mouse
            || self.applies_profile != old.applies_profile
    }
}

#[derive(Clone)]
pub struct ReplayRequest {
    /// It comes back with each result, so that those of an earlier replay can be told apart.
    pub number: u64,
    pub capture: Arc<Capture>,
    /// For the new results that follow from edits.
    pub scratch: Arc<ScratchFolder>,
    /// Otherwise only the launches that an edit affects are replayed.
    pub is_complete: bool,
}

#[derive(Clone)]
pub enum DiffSubject {
    Stage(StageId),
    Capture(Arc<Capture>),
}

#[derive(Clone)]
pub enum DiffOther {
    Settings(Settings),
    /// As `diff --against` takes it.
    Named(String),
}

#[derive(Clone)]
pub struct DiffRequest {
    /// It comes back with the result.
    pub number: u64,
    pub subject: DiffSubject,
    pub other: DiffOther,
}

pub enum Command {
    Configure(Box<EngineConfig>),
    Seek(u64),
    Step(i64),
    /// Work on another device from now on.
    SwitchDevice(FrameExporter),
    Save(OutputTarget),
    /// Starts a recording, or ends it.
    Record(Option<OutputTarget>),
    /// Lifts the fault that has stopped a stage.
    RunAgain(StageId),
    TimeVariants(StageId),
    /// Starts the tuner on a stage, or stops it.
    Tune(Option<(StageId, Tolerance)>),
    /// The same for the profiler: on a stage as it is, or on each of its variants.
    Profile(Option<StageId>),
    ProfileVariants(Option<StageId>),
    /// Starts to sweep the compared stage's controls, or stops. The number comes back with the results.
    Sweep(Option<(u64, SweepRequest)>),
    /// The same for measuring the costs of both sides of the comparison.
    Costs(Option<u64>),
    /// Compares a stage with these earlier settings, once it runs.
    Review(StageId, Settings),
    /// Compiles a stage with these texts in place of their files.
    Check(StageId, Texts),
    /// Runs these settings on a stage's inputs, for a thumbnail. The number comes back with it.
    Preview(u64, StageId, Settings),
    /// Starts to replay a capture, or stops.
    Replay(Option<ReplayRequest>),
    /// Starts to find where two runs part, or stops.
    Diff(Option<DiffRequest>),
    /// The last delivery has been drawn.
    FrameShown,
    /// The decoder or a background task has a result.
    Wake,
    Quit,
}

pub enum Update {
    Frame(Box<Delivery>),
    /// For the frame that is on screen, after the query alone has changed.
    Readings(Readings),
    /// The next frame comes only once a worker has made this stage's part of it.
    Awaited(StageId),
    SourceEnded,
    SourceFailed(Error),
    ChainFailed(Error),
    Notice(Result<String>),
    VariantBenchmark(StageId, VariantBenchmark),
    Tuning(StageId, Result<Tuning>),
    Sweep(u64, Result<Box<ControlSweep>>),
    /// The other side's, and the stage's.
    Costs(u64, Box<[Cost; 2]>),
    /// With the settings that it was taken with.
    Profile(StageId, Settings, Result<Arc<Profile>>),
    VariantProfile(StageId, String, Result<Arc<Profile>>),
    Review(StageId, Result<Review>),
    Checked(Checked),
    Preview(u64, Result<Preview>),
    /// With its request's number: one launch, or nothing at the end.
    Replayed(u64, Option<(usize, Replayed)>),
    /// With its request's number.
    Diff(u64, Result<Arc<Diff>>),
    /// The engine has ended on an error, which stopping it returns.
    Stopped,
}

/// Called on the engine's threads.
pub type SendUpdate = Arc<dyn Fn(Update) + Send + Sync>;

/// A finished frame on its way to the window.
pub struct Delivery {
    /// How many times the device had been switched.
    pub generation: u64,
    pub frames: StagedFrames,
    pub report: Report,
    /// The frames that were dropped before it. `None` if it is the last frame again, with other settings.
    pub dropped: Option<u64>,
}

/// All about the picture that is on screen.
#[derive(Clone)]
pub struct Report {
    pub index: u64,
    pub time: f64,
    pub timeline: Option<Timeline>,
    pub source: Layout,
    pub coding: Option<Coding>,
    /// The source has a colour profile that is not sRGB.
    pub has_profile: bool,
    pub aspect: f64,
    pub shown: Layout,
    /// Where the shown picture lies in the source, if it is a frame.
    pub placement: Option<Placement>,
    pub stages: Vec<StageReport>,
    pub insight: Insight,
    pub readings: Readings,
    /// `None` while the other side is being built.
    pub comparison: Option<Result<Comparison>>,
    pub debug_result: Option<Result<Arc<DebugResult>>>,
    pub past: Option<PastReport>,
    /// Bytes a second.
    pub copy_speed: Option<f64>,
    /// The frames so far, while recording.
    pub recorded: Option<u64>,
}

impl Report {
    pub fn stage(&self, id: StageId) -> Option<&StageReport> {
        self.stages.iter().find(|stage| stage.id == id)
    }

    /// The number of frames, where any of them can be reached.
    pub fn seekable_length(&self) -> Option<u64> {
        self.timeline.filter(|timeline| timeline.access == Access::Seekable)?.length
    }

    /// The compiler's, the guards' and the debugger's. Errors come before warnings.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let of_stage = |stage: &StageReport| match &stage.condition {
            Condition::Failed(error) => error.diagnostics(),
            _ => Vec::new(),
        };
        let findings = self.debug_result.iter().flatten().flat_map(|result| result.report.marks());
        let warnings = self.stages.iter().flat_map(|stage| &stage.warnings).chain(self.debug_warnings());
        let errors = self.stages.iter().flat_map(of_stage).chain(findings);
        errors.chain(warnings.filter(|warning| warning.location.is_some()).cloned()).collect()
    }

    /// Those that only the debugger has found.
    pub fn debug_warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_new = |warning: &&Diagnostic| {
            warning.location.is_some() && self.stages.iter().all(|stage| !stage.warnings.contains(warning))
        };
        self.debug_result.iter().flatten().flat_map(|result| &result.report.warnings).filter(is_new)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub metrics: Metrics,
    pub difference: Difference,
    /// What the other side took on the device.
    pub seconds: Option<f64>,
    /// What the shown side took, if it is a running program's changed launch.
    pub changed_seconds: Option<f64>,
}

pub struct Checked {
    pub texts: Texts,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone)]
pub struct Preview {
    pub thumbnail: Arc<Image>,
    /// For a frame, on the device.
    pub seconds: f64,
}

/// How an edit changed a kernel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    pub difference: Difference,
    pub seconds_before: f64,
    pub seconds_after: f64,
}
