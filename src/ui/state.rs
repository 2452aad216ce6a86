//! Everything that the panel shows and changes.

use std::collections::HashMap;
use std::path::PathBuf;

use super::browser::Browser;
use super::notices::Notice;
use super::{Document, Machine, Purpose, Report, Request, Review, Wish};
use crate::chain::{Input, Look, Origin, Setup, Shown, Span, Stage, StageId, View};
use crate::display::Layer;
use crate::error::Result;
use crate::filters::kernel_file::debug::Scrutiny;
use crate::filters::{Focus, Kind, Settings};
use crate::inspect::timing::Race;
use crate::inspect::tuner::Tuning;
use crate::inspect::{Against, Query};
use crate::media::camera::Camera;
use crate::media::{Access, Rect, Sample, Size};

pub struct Transport {
    pub playing: bool,
    pub looping: bool,
    pub speed: f64,
    /// Where the scrubber is being held.
    pub scrubbing: Option<u64>,
}

/// What the shown stage is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Other {
    Input,
    Variant(&'static str),
    Twin,
    PreviousSave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Wipe,
    SideBySide,
    Difference,
}

pub struct Compare {
    pub with: Option<Other>,
    pub arrangement: Arrangement,
    /// Where the wipe is, as a share of the picture's width.
    pub wipe: f32,
    pub gain: f32,
}

/// What the pointer is doing on the picture, in its pixels.
#[derive(Default)]
pub struct Pointer {
    pub over: Option<[i32; 2]>,
    /// Where it last was, in shares of the picture.
    pub last: Option<[f32; 2]>,
    pub line: Option<[[i32; 2]; 2]>,
    /// The box that is being dragged out.
    pub drawn: Option<Rect>,
    /// The pixels whose values are to be shown.
    pub patch: Option<Rect>,
}

/// What is known about a stage, beside its settings.
#[derive(Default)]
pub struct Notes {
    pub race: Option<Race>,
    pub tuning: Option<Result<Tuning>>,
    /// Its kernel as it last ran before a save, and how the one after compares.
    pub before_save: Option<Settings>,
    pub review: Option<Result<Review>>,
    /// Why clscope bypassed it.
    pub switched_off: Option<&'static str>,
}

pub struct State {
    pub setup: Setup,
    pub transport: Transport,
    pub compare: Compare,
    pub pointer: Pointer,
    pub shows_panels: bool,
    pub shows_inspector: bool,
    pub shows_help: bool,
    pub browser: Option<Browser>,
    pub documents: Vec<Document>,
    /// Which of them the editor shows, if it is open, and a line for it to go to.
    pub edited: Option<usize>,
    pub wanted_line: Option<usize>,
    /// Where examples and copies of built-in kernels go.
    pub kernel_folder: PathBuf,
    pub debugged: Option<StageId>,
    pub scrutiny: Scrutiny,
    /// The kernels that were running when the viewer before this one crashed.
    pub suspects: Vec<PathBuf>,
    /// The settings of the viewer before this one, and whether it crashed with them.
    pub earlier: Option<Setup>,
    pub offers_earlier: bool,

    pub report: Option<Report>,
    pub machine: Machine,
    pub cameras: Option<Result<Vec<Camera>>>,
    pub notes: HashMap<StageId, Notes>,
    /// Each stage's device time, smoothed so that it can be read.
    pub seconds: HashMap<StageId, f64>,
    pub rate: f64,
    pub dropped: u64,
    pub source_error: Option<String>,
    pub notices: Vec<Notice>,

    pub requests: Vec<Request>,
    /// Where the pictures go in the window.
    pub layers: Vec<Layer>,
    pub pane: Option<super::canvas::Pane>,
}

impl State {
    pub fn new(setup: Setup, machine: Machine) -> Self {
        Self {
            shows_inspector: setup.view.focus.view.is_some(),
            setup,
            transport: Transport { playing: true, looping: true, speed: 1.0, scrubbing: None },
            compare: Compare { with: None, arrangement: Arrangement::Wipe, wipe: 0.5, gain: 16.0 },
            pointer: Pointer::default(),
            shows_panels: true,
            shows_help: false,
            browser: None,
            documents: Vec::new(),
            edited: None,
            wanted_line: None,
            kernel_folder: dirs::data_dir().unwrap_or_else(std::env::temp_dir).join("clscope").join("kernels"),
            debugged: None,
            scrutiny: Scrutiny::default(),
            suspects: Vec::new(),
            earlier: None,
            offers_earlier: false,
            report: None,
            machine,
            cameras: None,
            notes: HashMap::new(),
            seconds: HashMap::new(),
            rate: 0.0,
            dropped: 0,
            source_error: None,
            notices: Vec::new(),
            requests: Vec::new(),
            layers: Vec::new(),
            pane: None,
        }
    }

    pub fn wish(&self) -> Wish {
        let (Setup { input, stages, view }, transport) = (&self.setup, &self.transport);
        let follows_pointer = stages.iter().any(|stage| stage.settings.filter.algorithm.follows_pointer());
        let is_inspecting = self.shows_panels && self.shows_inspector;
        Wish {
            input: input.clone(),
            stages: stages.clone(),
            look: Look { shown: view.shown, focus: view.focus.clone() },
            against: self.against(),
            debugged: self.debugged.map(|id| (id, self.scrutiny)),
            wants_copy_speed: is_inspecting,
            query: Query {
                range: view.lens.span == Span::Fitted,
                histogram: is_inspecting,
                patch: self.pointer.patch,
                line: self.pointer.line,
            },
            mouse: self.pointer.last.filter(|_| follows_pointer),
            hover: self
                .pointer
                .last
                .filter(|_| self.pointer.over.is_some() && matches!(input.origin, Origin::Scene(..))),
            boxes: view.boxes,
            playing: transport.playing && transport.scrubbing.is_none() && self.pointer.drawn.is_none(),
            looping: transport.looping,
            speed: transport.speed,
        }
    }

    /// The stage whose output, or intermediate picture, is on screen.
    pub fn shown_stage(&self) -> Option<&Stage> {
        match self.setup.view.shown {
            Shown::Output => self.setup.stages.iter().rfind(|stage| !stage.bypassed),
            Shown::Stage(id) => self.setup.stages.iter().find(|stage| stage.id == id),
            Shown::Source => None,
        }
    }

    fn against(&self) -> Option<(StageId, Against)> {
        let stage = self.shown_stage().filter(|_| self.setup.view.focus.view.is_none())?;
        let against = match self.compare.with? {
            Other::Input => Against::Input,
            Other::Twin => Against::Twin,
            Other::PreviousSave => Against::Other(self.before_save(stage.id)?),
            Other::Variant(name) => {
                let mut settings = stage.settings.clone();
                settings.set_text("variant", name, "".as_ref()).ok()?;
                Against::Other(settings)
            }
        };
        Some((stage.id, against))
    }

    /// A stage's kernel before its last save, with the values that the stage has now.
    pub fn before_save(&self, id: StageId) -> Option<Settings> {
        let (before, now) =
            (self.notes.get(&id)?.before_save.as_ref()?, self.setup.stages.iter().find(|stage| stage.id == id)?);
        Some(now.settings.carried_to(before.filter.clone()))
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
        (self.edited, self.documents, self.suspects) = ((!drafts.is_empty()).then_some(0), drafts, suspects);
        self.documents.iter_mut().for_each(Document::refresh);
        self.switch_off_suspects();
    }

    pub fn switch_off_suspects(&mut self) {
        let real = |path: &std::path::Path| path.canonicalize().ok();
        let is_suspect = |stage: &&mut Stage| {
            stage
                .settings
                .filter
                .file()
                .is_some_and(|file| self.suspects.iter().any(|suspect| real(suspect) == real(file)))
        };
        for stage in self.setup.stages.iter_mut().filter(is_suspect) {
            let reason = "This kernel was running when clscope last ended abruptly, so it starts switched off.";
            (stage.bypassed, self.notes.entry(stage.id).or_default().switched_off) = (true, Some(reason));
        }
    }

    pub fn debug(&mut self, id: Option<StageId>) {
        self.look_at(id.map_or(Shown::Output, Shown::Stage), None);
        (self.debugged, self.scrutiny) = (id, Scrutiny::default());
        self.shows_inspector |= id.is_some();
    }

    /// The stage, and its key, that a drag on the picture gives a box to. Once zoomed in, a drag pans instead.
    pub fn box_taker(&mut self) -> Option<(&mut Settings, String)> {
        let is_fitted = self.setup.view.zoom.is_none();
        self.setup
            .stages
            .iter_mut()
            .filter(|stage| !stage.bypassed)
            .filter_map(|stage| {
                let key = stage.settings.filter.params.iter().find(|param| param.kind == Kind::Region)?.key.clone();
                (is_fitted || stage.settings.list(&key).is_empty()).then_some((&mut stage.settings, key))
            })
            .min_by_key(|(settings, key)| settings.list(key).len())
    }

    /// The last stage that is one of the user's own files.
    pub fn own_stage(&self) -> Option<&Stage> {
        self.shown_stage().filter(|stage| stage.settings.filter.file().is_some()).or(self
            .setup
            .stages
            .iter()
            .rfind(|stage| stage.settings.filter.file().is_some()))
    }

    /// Closing it closes the files that are saved.
    pub fn toggle_editor(&mut self) {
        if self.edited.take().is_some() {
            return self.documents.retain(Document::is_unsaved);
        }
        match self.own_stage().and_then(|stage| stage.settings.filter.file()).map(PathBuf::from) {
            Some(path) => self.edit(&path, None).unwrap_or_else(|error| self.notify(Err(error))),
            None if self.documents.is_empty() => {
                self.notify(Ok("There is no kernel of yours to edit yet. Start one under Add a filter.".to_owned()))
            }
            None => self.edited = Some(0),
        }
    }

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
        (self.report, self.rate, self.dropped) = (Some(report), rate, dropped);
    }

    /// The values that are shown as black and white, as shares of white.
    pub fn span(&self) -> [f64; 2] {
        let fitted = self.report.as_ref().and_then(|report| {
            let range = report.readings.statistics.as_ref()?.range().map(|value| value / report.shown.sample.white());
            Some((range, report.shown.sample))
        });
        match (self.setup.view.lens.span, fitted) {
            (Span::Fixed(span), _) => span,
            (Span::Fitted, Some((range, _))) | (Span::Auto, Some((range, Sample::U32))) => range,
            (Span::Auto, Some(([low, high], Sample::F32))) if low < -0.02 || high > 1.02 => [low, high],
            _ => [0.0, 1.0],
        }
    }

    /// The number of frames, where any of them can be reached.
    pub fn length(&self) -> Option<u64> {
        self.report.as_ref()?.timeline.filter(|timeline| timeline.access == Access::Seekable)?.length
    }

    pub fn toggle_playing(&mut self) {
        self.transport.playing ^= true;
        let is_at_end = self
            .report
            .as_ref()
            .zip(self.length())
            .is_some_and(|(report, length)| length > 1 && report.index + 1 >= length);
        if self.transport.playing && is_at_end {
            self.requests.push(Request::Seek(0));
        }
    }

    pub fn step(&mut self, by: i64) {
        self.transport.playing = false;
        self.requests.push(Request::Step(by));
    }

    pub fn toggle_recording(&mut self) {
        let is_recording = self.report.as_ref().is_some_and(|report| report.recorded.is_some());
        self.requests.push(if is_recording { Request::StopRecording } else { Request::Ask(Purpose::Record) });
    }

    pub fn open(&mut self, origin: Origin) {
        if self.source_error.take().is_some() && origin == self.setup.input.origin {
            self.requests.push(Request::Seek(0));
        }
        (self.setup.input, self.transport.playing, self.pointer) = (Input::new(origin), true, Pointer::default());
        let (view, usual) = (&mut self.setup.view, View::default());
        (view.zoom, view.centre, view.focus.point) = (usual.zoom, usual.centre, None);
    }

    pub fn add(&mut self, settings: Settings) {
        if let Err(error) = self.setup.add(settings) {
            self.notify(Err(error));
        }
    }

    pub fn remove(&mut self, id: StageId) {
        self.setup.stages.retain(|stage| stage.id != id);
        if self.setup.view.shown == Shown::Stage(id) {
            self.look_at(Shown::Output, None);
        }
    }

    /// `view` names one of the stage's intermediate pictures.
    pub fn look_at(&mut self, shown: Shown, view: Option<&str>) {
        (self.setup.view.shown, self.setup.view.focus) =
            (shown, Focus { view: view.map(str::to_owned), ..Focus::default() });
        self.shows_inspector |= view.is_some();
        self.debugged = None;
    }

    /// Pauses, and zooms in on a pixel until its values can be read.
    pub fn go_to(&mut self, [x, y]: [i32; 2], size: Size, density: f32) {
        let centre = [(x as f32 + 0.5) / size.width as f32, (y as f32 + 0.5) / size.height as f32];
        (self.setup.view.zoom, self.setup.view.centre, self.transport.playing) = (Some(72.0 * density), centre, false);
    }

    pub fn copy_command(&mut self, context: &egui::Context) {
        context.copy_text(self.setup.to_command_line());
        self.notify(Ok(format!("Copied: {}", self.setup.to_command_line())));
    }

    pub fn notify(&mut self, notice: Result<String>) {
        Notice::post(&mut self.notices, notice);
    }

    pub fn browse(&mut self, purpose: Purpose) {
        self.browser = Some(Browser::new(purpose));
    }
}
