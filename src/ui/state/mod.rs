//! Everything that the panels show and change. It draws nothing.

mod analyses;
mod browser;
mod capture;
mod checking;
mod comparing;
mod config;
mod diffing;
mod editor;
mod history;
mod inspection;
mod notices;
mod open_file;
mod past;
mod preferences;
mod profiling;
mod program;
mod reading;
mod recovery;
mod request;
mod saves;
mod status;
mod stepping;
mod undo;
mod viewport;
mod workbench;

use std::path::PathBuf;
use std::sync::Arc;

pub use analyses::Analyses;
pub use browser::{Browser, Entry};
pub use capture::{OpenCapture, Previews};
pub use checking::{Checking, Problem};
pub use config::engine_config;
pub use diffing::Diffing;
pub use editor::{Bar, Editor, Focus, Scroll};
pub use history::History;
pub use inspection::{Arrangement, Compare, Inspection, Other, Pointer};
pub use notices::{Notice, Notices};
pub use open_file::open_file;
pub use preferences::{EditorPosition, Preferences};
pub use profiling::Profiling;
pub use program::{Program, ProgramForm, Start, Tool};
pub use recovery::Recovery;
pub use request::{Purpose, Request};
pub use saves::{Save, Saves};
pub use status::{EngineStatus, Machine};
pub use stepping::{Move, Stepping};
pub use undo::ChainHistory;
pub use viewport::{Pane, Viewport};
pub use workbench::{Dialog, InspectorTab, Panels, Picker};

use crate::catalogue;
use crate::chain::{Condition, Input, Origin, Resolution, Setup, Shown, Stage, StageId, View};
use crate::engine::Report;
use crate::error::{Error, Result};
use crate::files::{Unsaved, short_name};
use crate::filters::{Filter, Settings};
use crate::media::Size;
use crate::pipeline::KernelText;

pub struct Transport {
    pub playing: bool,
    pub looping: bool,
    pub speed: f64,
    /// Where the scrubber is being held.
    pub scrubbing: Option<u64>,
}

/// The state of the panels. Its methods are the actions that change more than one of its parts.
pub struct State {
    pub setup: Setup,
    pub transport: Transport,
    pub panels: Panels,
    pub viewport: Viewport,
    pub inspection: Inspection,
    /// The open capture, while one of the stages is a captured launch.
    pub capture: Option<OpenCapture>,
    /// The program that the window has started, even after it has ended.
    pub program: Option<Program>,
    pub editor: Editor,
    pub saves: Saves,
    pub history: ChainHistory,
    pub preferences: Preferences,
    pub recovery: Recovery,
    pub status: EngineStatus,
    pub analyses: Analyses,
    pub notices: Notices,
    /// A preset's camera or stream, which waits for a click.
    pub offered_input: Option<Input>,
    pub reading: reading::Reading,
    /// The viewer takes these after each frame.
    pub requests: Vec<Request>,
}

impl State {
    pub fn new(setup: Setup, machine: Machine) -> Self {
        let mut state = Self {
            transport: Transport { playing: true, looping: true, speed: 1.0, scrubbing: None },
            panels: Panels::new(&setup),
            viewport: Viewport::default(),
            inspection: Inspection::default(),
            editor: Editor::new(),
            saves: Saves::default(),
            history: ChainHistory::new(&setup.stages),
            preferences: Preferences::default(),
            recovery: Recovery::default(),
            status: EngineStatus { machine, ..EngineStatus::default() },
            analyses: Analyses::default(),
            notices: Notices::default(),
            offered_input: None,
            reading: Default::default(),
            requests: Vec::new(),
            capture: None,
            program: None,
            setup,
        };
        state.follow_capture();
        state
    }

    pub fn notify(&mut self, notice: Result<String>) {
        self.notices.post(notice);
    }

    pub fn take_report(&mut self, report: Report, rate: f64, dropped: u64) {
        for stage in &mut self.setup.stages {
            // The compiler has found controls that the text did not show.
            let resolution = report.stage(stage.id).and_then(|report| report.resolution.as_ref());
            if let Some(Resolution { of, filter }) = resolution
                && Arc::ptr_eq(of, &stage.settings.filter)
                && !Arc::ptr_eq(of, filter)
                && (of.params != filter.params
                    || of.properties.animates != filter.properties.animates
                    || stage.settings.has_unconfirmed_keys())
            {
                stage.settings = stage.settings.carried_to(filter.clone());
            }
        }
        self.status.take_report(report, self.transport.playing);
        self.status.rate = rate;
        self.status.dropped = dropped;
        self.analyses.forget_removed_stages(&self.setup);
        self.follow_trace();
        self.follow_profiled_stage();
        self.follow_diffed_stage();
    }

    pub fn open(&mut self, origin: Origin) {
        if self.status.source_error.take().is_some() && origin == self.setup.input.origin {
            self.requests.push(Request::Seek(0));
        }
        self.setup.input = Input::new(origin);
        self.offered_input = None;
        self.feed_captured_launch();
        self.transport.playing = true;
        self.inspection.pointer = Pointer::default();
        let view = &mut self.setup.view;
        let usual = View::default();
        view.zoom = usual.zoom;
        view.centre = usual.centre;
        view.focus.point = None;
    }

    /// The files that are in use, which nothing that is saved may replace.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let mut files = self.setup.input_files();
        if let Some(Other::File(reference)) = &self.inspection.compare.with {
            files.push(reference.clone());
        }
        files.extend(self.compared_kernel_files());
        files
    }

    /// Takes over a setup. A camera or a stream never starts because of a file, and is offered instead.
    pub fn adopt(&mut self, mut setup: Setup) {
        let origin = &setup.input.origin;
        self.offered_input = None;
        // A stored URL has no secrets, and the one that is playing may.
        if self.shows_program() && *origin == Origin::demo() {
            // That is how a program is stored.
            setup.input = self.setup.input.clone();
        } else if origin.is_irreplaceable() && origin.label() == self.setup.input.origin.label() {
            setup.input.origin = self.setup.input.origin.clone();
        } else if origin.is_irreplaceable() {
            self.offered_input = Some(std::mem::replace(&mut setup.input, self.setup.input.clone()));
        }
        self.panels.shows_inspector |= setup.view.focus.view.is_some();
        self.setup = setup;
        self.status.source_error = None;
        self.inspection.debugged = None;
        self.recovery.offers_last_setup = false;
    }

    fn adopt_when_read(&mut self, read: impl FnOnce() -> Result<Setup> + Send + 'static) -> Result<()> {
        self.read(
            |_| (),
            |()| read(),
            |state, setup| {
                state.adopt(setup);
                state.follow_capture();
                Ok(())
            },
        )
    }

    pub fn add(&mut self, settings: Settings) {
        match self.setup.add(settings) {
            Ok(stage) => self.panels.selected = Some(stage.id),
            Err(error) => self.notify(Err(error)),
        }
    }

    /// A change that fails leaves the stage as it was. One of a launch key reads the kernel again.
    pub fn change_settings(&mut self, id: StageId, change: impl FnOnce(&mut Settings) -> Result<()> + Send + 'static) {
        let changed = self.read(
            move |state| state.setup.stage(id).map(|stage| stage.settings.clone()),
            |settings| settings.map(|mut settings| change(&mut settings).map(|()| settings)).transpose(),
            move |state, settings| {
                if let Some((stage, settings)) = state.setup.stage_mut(id).zip(settings) {
                    stage.settings = settings;
                }
                Ok(())
            },
        );
        changed.unwrap_or_else(|error| self.notify(Err(error)));
    }

    /// Moves a stage's launch keys into its launch file.
    pub fn save_launch(&mut self, id: StageId) -> Result<String> {
        let not_ready = || Error::usage("The launch can be saved once the kernel builds.");
        let settings = &self.setup.stage(id).ok_or_else(not_ready)?.settings;
        let resolution = self.status.report.as_ref().and_then(|report| report.stage(id)?.resolution.as_ref());
        let resolution = resolution.filter(|resolution| Arc::ptr_eq(&resolution.of, &settings.filter));
        let resolved = settings.carried_to(resolution.ok_or_else(not_ready)?.filter.clone());
        let file = resolved.filter.users_kernel().ok_or_else(not_ready)?;
        let path = file.save_launch(resolved.values())?;
        let kernel = file.text.path.clone();
        self.change_settings(id, move |settings| {
            catalogue::load(&kernel).map(|saved| *settings = settings.carried_to(saved))
        });
        self.editor.refresh();
        Ok(format!("Saved {}", short_name(&path)))
    }

    pub fn remove(&mut self, id: StageId) {
        self.setup.rearrange(|stages| stages.retain(|stage| stage.id != id));
        self.forget_removed_stages();
    }

    /// Shows a stage. `view` names one of its intermediate pictures.
    pub fn look_at(&mut self, shown: Shown, view: Option<&str>) {
        self.setup.view.shown = shown;
        self.setup.view.focus = crate::stage::Focus { view: view.map(str::to_owned), ..Default::default() };
        if view.is_some() {
            self.panels.inspect(InspectorTab::Picture);
        }
        self.inspection.debugged = None;
        self.inspection.pointer.marked = None;
    }

    pub fn debug(&mut self, id: Option<StageId>) {
        // A resource of the stage stays in view.
        if id.is_none_or(|id| self.setup.view.shown != Shown::Stage(id)) {
            self.look_at(id.map_or(Shown::Output, Shown::Stage), None);
        }
        self.inspection.debugged = id;
        if let Some(id) = id {
            self.resume_debugging(id);
            self.profile(None);
            self.panels.inspect(InspectorTab::Debug);
        }
        // The engine debugs a stopped stage on the frame of its fault, so the playhead goes there too.
        if let Some(frame) = id.and_then(|id| self.status.report.as_ref()?.stage(id)?.condition.stopped_at()) {
            self.transport.playing = false;
            if self.status.length().is_some_and(|length| length > 1 && frame < length) {
                self.requests.push(Request::Seek(frame));
            }
        }
    }

    /// Pauses, and zooms in on a pixel until its values can be read.
    pub fn go_to(&mut self, [x, y]: [i32; 2], size: Size, density: f32) {
        self.setup.view.zoom = Some(72.0 * density);
        self.setup.view.centre = [(x as f32 + 0.5) / size.width as f32, (y as f32 + 0.5) / size.height as f32];
        self.transport.playing = false;
    }

    pub fn toggle_playing(&mut self) {
        // The picture alone stands still after going to a pixel.
        if (self.shows_program() && self.transport.playing) || self.inspects_program() {
            return self.pause_or_continue();
        }
        self.transport.playing ^= true;
        if self.transport.playing && self.status.is_at_end() {
            self.requests.push(Request::Seek(0));
        }
    }

    pub fn step(&mut self, by: i64) {
        if self.shows_program() || self.inspects_program() {
            // A program cannot go back.
            if by > 0 {
                self.run_to_chosen_launch();
            }
            return;
        }
        self.transport.playing = false;
        self.requests.push(Request::Step(by));
    }

    pub fn toggle_recording(&mut self) {
        let is_recording = self.status.report.as_ref().is_some_and(|report| report.recorded.is_some());
        self.requests.push(if is_recording { Request::StopRecording } else { Request::Ask(Purpose::Record) });
    }

    pub fn copy_command(&mut self, context: &egui::Context) {
        let program = self.program.as_ref().filter(|_| self.shows_program() || self.inspects_program());
        let line = program.map_or_else(|| self.setup.to_command_line(), Program::command_line);
        let has_unsaved = program.is_some_and(|program| !program.plan.unsaved.0.is_empty());
        let reminder = if has_unsaved { "\nSave your edits before you run it." } else { "" };
        self.notify(Ok(format!("Copied: {line}{reminder}")));
        context.copy_text(line);
    }

    /// Reads every kernel file again. Values stay, and a file that has gone leaves its stage as it is.
    pub fn reload(&mut self) {
        self.editor.refresh();
        self.follow_edits();
        self.pass_edits_to_program().unwrap_or_else(|error| self.notify(Err(error)));
        self.rebuild_stages(true);
        self.reload_compared_kernel().unwrap_or_else(|error| self.notify(Err(error)));
        // An included file may have changed under the text that is being typed.
        self.check_again();
    }

    /// Rebuilds the stages from their files, and from the texts that run without having been saved.
    fn rebuild_stages(&mut self, is_save: bool) {
        let take = |state: &Self| (state.setup.stages.clone(), state.editor.running_texts());
        let read = |(stages, unsaved): (Vec<Stage>, Unsaved)| {
            let read_again = |stage: &Stage| {
                let filter = &stage.settings.filter;
                let path = filter.file().filter(|path| path.exists())?;
                let text = KernelText::load_with(path, stage.settings.launch_keys().to_vec(), &unsaved);
                Some((stage.id, text.and_then(catalogue::of_text)))
            };
            Ok((stages.iter().filter_map(read_again).collect::<Vec<_>>(), !unsaved.0.is_empty()))
        };
        let rebuilt = self.read(take, read, move |state, (filters, runs_unsaved)| {
            for (id, filter) in filters {
                match filter {
                    Ok(filter) => state.take_version(id, filter, runs_unsaved, is_save),
                    Err(error) => state.notify(Err(error)),
                }
            }
            Ok(())
        });
        rebuilt.unwrap_or_else(|error| self.notify(Err(error)));
    }

    /// Gives a stage its kernel as that has just been read.
    fn take_version(&mut self, id: StageId, filter: Arc<Filter>, runs_unsaved: bool, is_save: bool) {
        let Some(stage) = self.setup.stage_mut(id).filter(|stage| stage.settings.filter.file() == filter.file()) else {
            return;
        };
        let analysis = self.analyses.entry(id);
        if filter.user_text == stage.settings.filter.user_text {
            // What already ran has now been saved.
            if !runs_unsaved && std::mem::take(&mut analysis.runs_unsaved) {
                self.requests.push(Request::Review(id));
            }
            return;
        }
        let report = self.status.report.as_ref().and_then(|report| report.stage(id));
        let ran = report.is_some_and(|report| report.condition == Condition::Running);
        // While unsaved versions run, the save before them stays the one to compare with.
        if ran && !analysis.runs_unsaved {
            analysis.before_save = Some(stage.settings.clone());
        }
        analysis.runs_unsaved = runs_unsaved;
        stage.settings = stage.settings.carried_to(filter);
        analysis.review = None;
        analysis.forget_timings();
        self.requests.extend(analysis.before_save.as_ref().filter(|_| is_save).map(|_| Request::Review(id)));
        self.forget_sites();
    }
}
