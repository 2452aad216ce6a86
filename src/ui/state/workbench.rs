//! Which panels and dialogs are open, which stage is selected, and the actions that start work on a kernel.

use std::path::{Path, PathBuf};

use super::preferences::note_recent;
use super::{Browser, ChainHistory, ProgramForm, Purpose, Request, State, open_file};
use crate::chain::{Origin, Setup, Shown, Stage, StageId};
use crate::error::Result;
use crate::filters::Settings;
use crate::media::ffmpeg::Url;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InspectorTab {
    Debug,
    Profile,
    #[default]
    Picture,
    Values,
    Compare,
    Launches,
}

/// A search field over a list.
#[derive(Default)]
pub struct Picker {
    pub query: String,
    pub chosen: usize,
}

pub enum Dialog {
    Help,
    Palette(Picker),
    AddFilter(Picker),
    Program(Box<ProgramForm>),
    /// What is to become of the running program.
    Closing,
    Recording,
}

#[derive(Default)]
pub struct Panels {
    /// Whether the chain, the editor and the inspector are shown.
    pub are_shown: bool,
    /// Whether the chain is hidden, to leave more room for the editor.
    pub hides_chain: bool,
    pub shows_inspector: bool,
    pub tab: InspectorTab,
    /// Whether the three ways to begin are offered above the demo.
    pub shows_start: bool,
    pub dialog: Option<Dialog>,
    /// Whether the cursor was in the editor's text when the dialog opened.
    pub returns_to_text: bool,
    pub browser: Option<Browser>,
    pub selected: Option<StageId>,
    /// The files that have been added to the recent ones.
    noted: Vec<PathBuf>,
}

impl Panels {
    pub fn new(setup: &Setup) -> Self {
        Self {
            are_shown: true,
            shows_inspector: setup.view.focus.view.is_some(),
            shows_start: setup.input.origin == Origin::demo()
                && setup.users_stage().is_none()
                && setup.stages.len() <= 1,
            ..Self::default()
        }
    }

    pub fn inspect(&mut self, tab: InspectorTab) {
        (self.shows_inspector, self.tab) = (true, tab);
    }

    pub fn is_inspecting(&self, tab: InspectorTab) -> bool {
        self.are_shown && self.shows_inspector && self.tab == tab
    }
}

impl State {
    /// The stage whose card was last clicked. Until then it is the user's kernel, or else the last stage.
    pub fn selected_stage(&self) -> Option<&Stage> {
        let chosen = self.panels.selected.and_then(|id| self.setup.stage(id));
        chosen.or(self.setup.users_stage()).or(self.setup.stages.last())
    }

    /// The selected stage if it is made from the user's files, and otherwise another that is.
    pub fn users_stage(&self) -> Option<&Stage> {
        self.selected_stage().filter(|stage| stage.settings.filter.file().is_some()).or(self.setup.users_stage())
    }

    /// What follows from any change, once in each layout. `is_dragging` keeps a drag from being many steps of undo.
    pub fn follow_changes(&mut self, is_dragging: bool) {
        self.follow_capture();
        self.follow_saves();
        self.follow_recent_files();
        if !is_dragging {
            self.history.follow(&self.setup.stages);
        }
        let is_gone = match self.panels.tab {
            InspectorTab::Debug => self.inspection.debugged.is_none(),
            InspectorTab::Profile => self.inspection.profiling.is_none(),
            _ => false,
        };
        if is_gone {
            self.panels.tab = InspectorTab::default();
        }
    }

    fn follow_recent_files(&mut self) {
        let is_users = |stage: &&Stage| !self.is_captured(stage.id);
        let kernels: Vec<&Path> =
            self.setup.stages.iter().filter(is_users).filter_map(|stage| stage.settings.filter.file()).collect();
        let source = match &self.setup.input.origin {
            Origin::Path(path) if !self.shows_captured_input() => Some(path.as_path()),
            _ => None,
        };
        let captures = self.capture.iter().filter(|_| !self.inspects_program());
        let sources: Vec<&Path> =
            source.into_iter().chain(captures.map(|open| open.located.capture.folder.as_path())).collect();
        let present: Vec<PathBuf> = kernels.iter().chain(&sources).map(|path| path.to_path_buf()).collect();
        let noted = std::mem::replace(&mut self.panels.noted, present);
        for (list, paths) in
            [(&mut self.preferences.recent_kernels, kernels), (&mut self.preferences.recent_sources, sources)]
        {
            for path in paths.into_iter().filter(|path| noted.iter().all(|known| known != path)) {
                note_recent(list, path);
            }
        }
    }

    /// The newest kernels and then sources that still exist, each with what it is to be opened as.
    pub fn recent_files(&self) -> Vec<(Purpose, PathBuf)> {
        let lists = [
            (Purpose::Kernel, &self.preferences.recent_kernels),
            (Purpose::Anything, &self.preferences.recent_sources),
        ];
        let all =
            lists.into_iter().flat_map(|(purpose, list)| list.iter().map(move |path| (purpose.clone(), path.clone())));
        all.filter(|(_, path)| path.exists()).collect()
    }

    pub fn open_recent(&mut self, purpose: Purpose, path: &Path) {
        open_file(self, purpose, path).unwrap_or_else(|error| self.notify(Err(error)));
    }

    /// File managers copy a file as its path or as a `file:` URL, one on each line.
    pub fn open_pasted(&mut self, text: &str) {
        if let Some(url) = Url::parse(text) {
            return self.open(Origin::Stream(url));
        }
        let path = |line: &str| match line.strip_prefix("file://") {
            Some(encoded) => PathBuf::from(&*percent_encoding::percent_decode_str(encoded).decode_utf8_lossy()),
            None => PathBuf::from(line),
        };
        let paths: Vec<PathBuf> = text.lines().map(|line| path(line.trim())).filter(|path| path.exists()).collect();
        if paths.is_empty() {
            self.notify(Ok("What was pasted is neither the path of a file nor the URL of a stream.".to_owned()));
        }
        self.requests.extend(paths.into_iter().map(|path| Request::Use(Purpose::Anything, path)));
    }

    /// Adds a kernel's stage, selects it and opens it in the editor. It replaces the demo's detector.
    pub fn add_kernel(&mut self, settings: Settings) -> Result<()> {
        if std::mem::take(&mut self.panels.shows_start)
            && self.setup.stages.iter().all(|stage| stage.settings.filter.properties.detects)
        {
            self.setup.stages.clear();
            self.forget_removed_stages();
        }
        self.add(settings.clone());
        self.editor.open_stage(&settings)
    }

    /// Adds a copy of `name`, which is a file of `kernels/examples`.
    pub fn add_example(&mut self, name: &str) {
        let added = self.editor.copy_example(name).and_then(|settings| self.add_kernel(settings));
        added.unwrap_or_else(|error| self.notify(Err(error)));
    }

    /// The files that a built-in stage is made from, as far as they are known.
    pub fn built_in_files(&self, id: StageId) -> Vec<String> {
        let mut files = match self.setup.stage(id).map(|stage| &stage.settings.filter) {
            Some(filter) if filter.is_kernel_file() => vec![format!("{}.cl", filter.name)],
            _ => self
                .status
                .report
                .iter()
                .filter_map(|report| report.stage(id))
                .flat_map(|built| built.files.clone())
                .collect(),
        };
        files.sort();
        files.dedup();
        files
    }

    /// Opens the selected stage's file with the cursor in it. A built-in filter's can only be read.
    pub fn edit_selected(&mut self) {
        self.panels.are_shown = true;
        let opened = match self.selected_stage().cloned() {
            _ if self.shows_program() && self.users_stage().is_none() => self.edit_program(None),
            Some(stage) if stage.settings.filter.user_text.is_some() => self.editor.open_stage(&stage.settings),
            Some(stage) if let Some(file) = self.built_in_files(stage.id).first() => {
                self.editor.open(file.as_ref(), None)
            }
            _ if let Some(path) = self.editor.documents.first().map(|document| document.path.clone()) => {
                self.editor.open(&path, None)
            }
            _ => return self.notify(Ok("There is no kernel to edit yet. Start one under Kernel.".to_owned())),
        };
        opened.unwrap_or_else(|error| self.notify(Err(error)));
    }

    /// Nothing goes on showing or debugging a stage that has gone.
    pub(super) fn forget_removed_stages(&mut self) {
        if matches!(self.setup.view.shown, Shown::Stage(id) if self.setup.stage(id).is_none()) {
            self.look_at(Shown::Output, None);
        }
    }

    pub(super) fn forget_history(&mut self) {
        self.history = ChainHistory::new(&self.setup.stages);
    }

    pub fn toggle_tuning(&mut self, id: StageId) {
        let analysis = self.analyses.entry(id);
        analysis.tuning = analysis.tuning.is_none().then(|| Ok(Default::default()));
        // Playing would take the device's time from what is being timed.
        self.transport.playing &= analysis.tuning.is_none();
        self.requests.push(Request::Tune(analysis.tuning.as_ref().map(|_| id)));
    }

    pub fn toggle_benchmark(&mut self, id: StageId) {
        let analysis = self.analyses.entry(id);
        let is_timing = analysis.benchmark.as_ref().is_some_and(|benchmark| !benchmark.finished);
        if !is_timing && self.status.report.as_ref().is_some_and(|report| report.stage(id).is_some()) {
            analysis.benchmark = analysis.benchmark.is_none().then(Default::default);
            self.requests.extend(analysis.benchmark.as_ref().map(|_| Request::TimeVariants(id)));
        }
    }

    /// Moves a stage down by `by` positions, or up if that is negative.
    pub fn move_stage(&mut self, id: StageId, by: isize) {
        self.setup.rearrange(|stages| {
            let index = stages.iter().position(|stage| stage.id == id);
            if let Some((index, other)) = index
                .and_then(|index| Some((index, index.checked_add_signed(by).filter(|other| *other < stages.len())?)))
            {
                stages.swap(index, other);
            }
        });
    }
}
