//! Everything that the panel shows and changes.

use std::collections::HashMap;
use std::path::PathBuf;

use super::browser::Browser;
use super::canvas::Pane;
use super::notices::Notice;
use super::{Document, Machine, Purpose, Report, Request, Review};
use crate::chain::{Input, Origin, Setup, Shown, StageId, View};
use crate::display::Layer;
use crate::error::Result;
use crate::filters::Settings;
use crate::filters::kernel_file::debug::Scrutiny;
use crate::inspect::timing::Race;
use crate::inspect::tuner::Tuning;
use crate::media::Rect;
use crate::media::camera::Camera;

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
    pub pane: Option<Pane>,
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

    pub fn open(&mut self, origin: Origin) {
        if self.source_error.take().is_some() && origin == self.setup.input.origin {
            self.requests.push(Request::Seek(0));
        }
        self.setup.input = Input::new(origin);
        self.transport.playing = true;
        self.pointer = Pointer::default();
        let view = &mut self.setup.view;
        let usual = View::default();
        view.zoom = usual.zoom;
        view.centre = usual.centre;
        view.focus.point = None;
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
