//! Everything that the user has chosen: the source, the stages and the view.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::ValueEnum;

use super::{Input, Origin, Retained, Shown, View};
use crate::capture::Capture;
use crate::catalogue;
use crate::error::{Error, Result};
use crate::files::shell_words;
use crate::filters::Settings;
use crate::params::{InputSource, Value};
use crate::pipeline::RESULT_VIEW;
use crate::stage::Focus;

pub const MOST_STAGES: usize = 64;

/// Stays with a stage while it is changed and moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StageId(u64);

#[derive(Clone, PartialEq)]
pub struct Stage {
    pub id: StageId,
    pub settings: Settings,
    pub bypassed: bool,
}

impl Stage {
    pub fn new(settings: Settings) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { id: StageId(NEXT.fetch_add(1, Ordering::Relaxed)), settings, bypassed: false }
    }
}

/// Those that run before a stage, so without the bypassed ones.
pub fn stages_before(stages: &[Stage], id: StageId) -> impl DoubleEndedIterator<Item = &Stage> {
    let end = stages.iter().position(|stage| stage.id == id).unwrap_or(stages.len());
    stages[..end].iter().filter(|stage| !stage.bypassed)
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    pub input: Input,
    pub stages: Vec<Stage>,
    pub view: View,
}

impl Setup {
    pub fn new(origin: Origin) -> Self {
        Self { input: Input::new(origin), stages: Vec::new(), view: View::default() }
    }

    /// A captured launch is both the source, which shows its main input, and the first stage.
    pub fn of_launch(capture: &Capture, number: usize) -> Result<Self> {
        let path = capture.launch_file(capture.launch(number)?);
        let stages = vec![Stage::new(catalogue::load(&path)?.settings())];
        Ok(Self { stages, ..Self::new(Origin::Path(path)) })
    }

    pub fn add(&mut self, settings: Settings) -> Result<&mut Stage> {
        if self.stages.len() >= MOST_STAGES {
            return Err(Error::usage(format!("the chain is longer than the limit of {MOST_STAGES} stages")));
        }
        Ok(self.stages.push_mut(Stage::new(settings)))
    }

    pub fn stage(&self, id: StageId) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.id == id)
    }

    /// The stage whose output, or intermediate picture, is on screen.
    pub fn shown_stage(&self) -> Option<&Stage> {
        match self.view.shown {
            Shown::Output => self.stages.iter().rfind(|stage| !stage.bypassed),
            Shown::Stage(id) => self.stage(id),
            Shown::Source => None,
        }
    }

    /// What a command must keep to save the chain's result. A kernel that writes no picture only hands its input on,
    /// and its result is one of its views.
    pub fn retaining_result(&self) -> Result<Retained> {
        let active: Vec<&Stage> = self.stages.iter().filter(|stage| !stage.bypassed).collect();
        let Some((last, earlier)) = active.split_last() else { return Ok(Retained::default()) };
        let mut captured = earlier.iter().filter_map(|stage| stage.settings.captured_launch());
        if let Some(located) = captured.find(|located| !located.launch().writes_picture()) {
            return Err(Error::usage(format!(
                "launch {} writes no picture for the next stage to take",
                located.number
            )));
        }
        if last.settings.filter.users_kernel().is_none() {
            return Ok(Retained::default());
        }
        let focus = Focus { view: Some(RESULT_VIEW.to_owned()), ..Focus::default() };
        Ok(Retained { shown: Shown::Stage(last.id), focus, ..Retained::default() })
    }

    /// The stage that is shown if it is one of the user's own files, and otherwise the last that is.
    pub fn users_stage(&self) -> Option<&Stage> {
        let is_users = |stage: &&Stage| stage.settings.filter.file().is_some();
        self.shown_stage().filter(is_users).or(self.stages.iter().rfind(is_users))
    }

    /// Changes the stages' order or removes some, and keeps each `@N` with the stage that it named.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Stage>)) {
        let before: Vec<StageId> = self.stages.iter().map(|stage| stage.id).collect();
        change(&mut self.stages);
        let after: Vec<StageId> = self.stages.iter().map(|stage| stage.id).collect();
        for stage in &mut self.stages {
            for (key, source) in stage.settings.other_inputs() {
                if let InputSource::Stage(number @ 1..) = source
                    && number <= before.len()
                {
                    // What named a removed stage gets that stage's input.
                    let index = before[..number].iter().rev().find_map(|id| after.iter().position(|other| other == id));
                    let now = index.map_or(0, |index| index + 1);
                    if now != number {
                        stage.settings.set(&key, Value::Name(format!("@{now}")));
                    }
                }
            }
        }
    }

    /// Grows whenever a stage learns something, which comparing two setups does not show.
    pub fn learning_revision(&self) -> u64 {
        self.stages.iter().map(|stage| stage.settings.learning_revision()).sum()
    }

    pub fn stage_mut(&mut self, id: StageId) -> Option<&mut Stage> {
        self.stages.iter_mut().find(|stage| stage.id == id)
    }

    /// The arguments that open the viewer like this, without the stages that are bypassed.
    pub fn to_arguments(&self) -> Vec<String> {
        // `./` keeps a file from being taken for an option or a scene.
        let spell = |path: &Path| Path::new(".").join(path.strip_prefix(".").unwrap_or(path)).display().to_string();
        let mut arguments = vec![self.input.origin.to_argument(spell)];
        let options = [
            ("--matrix", self.input.matrix.and_then(|matrix| Some(matrix.to_possible_value()?.get_name().to_owned()))),
            ("--range", self.input.range.and_then(|range| Some(range.to_possible_value()?.get_name().to_owned()))),
            ("--camera-mode", self.input.camera_mode.as_ref().map(ToString::to_string)),
        ];
        arguments.extend(options.into_iter().filter_map(|(option, value)| Some([option.to_owned(), value?])).flatten());
        arguments.extend(self.input.mirror.then(|| "--mirror".to_owned()));
        arguments.extend((!self.input.tone_map).then(|| "--no-tone-map".to_owned()));
        for stage in self.stages.iter().filter(|stage| !stage.bypassed) {
            let mut settings = stage.settings.clone();
            // The stages that are left out no longer count.
            for (key, source) in stage.settings.other_inputs() {
                if let InputSource::Stage(number) = source
                    && self.stages.iter().take(number).any(|earlier| earlier.bypassed)
                {
                    let kept = self.stages.iter().take(number).filter(|earlier| !earlier.bypassed).count();
                    settings.set(&key, Value::Name(format!("@{kept}")));
                }
            }
            arguments.extend(["-f".to_owned(), settings.to_argument()]);
        }
        arguments
    }

    /// Quoted for a POSIX shell.
    pub fn to_command_line(&self) -> String {
        format!("clscope {}", shell_words(&self.to_arguments()))
    }
}
