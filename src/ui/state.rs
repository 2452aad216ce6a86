//! Everything that the panel shows and changes.

use std::collections::HashMap;

use super::browser::Browser;
use super::notices::Notice;
use super::{Machine, Purpose, Report, Request, Wish};
use crate::chain::{Input, Look, Origin, Setup, Shown, Span, Stage, StageId, View};
use crate::display::Layer;
use crate::error::Result;
use crate::filters::{Focus, Settings};
use crate::inspect::timing::Race;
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
    /// The pixels whose values are to be shown.
    pub patch: Option<Rect>,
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
    /// The settings of the viewer before this one, and whether it crashed with them.
    pub earlier: Option<Setup>,
    pub offers_earlier: bool,

    pub report: Option<Report>,
    pub machine: Machine,
    pub cameras: Option<Result<Vec<Camera>>>,
    pub races: HashMap<StageId, Race>,
    /// Each stage's device time, smoothed so that it can be read.
    pub seconds: HashMap<StageId, f64>,
    pub rate: f64,
    pub dropped: u64,
    pub source_error: Option<String>,
    pub notices: Vec<Notice>,

    pub requests: Vec<Request>,
    /// Where the pictures go in the window.
    pub layers: Vec<Layer>,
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
            earlier: None,
            offers_earlier: false,
            report: None,
            machine,
            cameras: None,
            races: HashMap::new(),
            seconds: HashMap::new(),
            rate: 0.0,
            dropped: 0,
            source_error: None,
            notices: Vec::new(),
            requests: Vec::new(),
            layers: Vec::new(),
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
            query: Query {
                range: view.lens.span == Span::Fitted,
                histogram: is_inspecting,
                patch: self.pointer.patch,
                line: self.pointer.line,
            },
            mouse: self.pointer.last.filter(|_| follows_pointer),
            boxes: view.boxes,
            playing: transport.playing && transport.scrubbing.is_none(),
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
            Other::Variant(name) => {
                let mut settings = stage.settings.clone();
                settings.set_text("variant", name, "".as_ref()).ok()?;
                Against::Other(settings)
            }
        };
        Some((stage.id, against))
    }

    pub fn take_report(&mut self, report: Report, rate: f64, dropped: u64) {
        let smoothed = |id, seconds: f64| match self.seconds.get(&id) {
            Some(&old) if self.transport.playing && (0.5..2.0).contains(&(seconds / old)) => {
                old + 0.1 * (seconds - old)
            }
            _ => seconds,
        };
        self.seconds = report
            .stages
            .iter()
            .filter_map(|stage| Some((stage.id, smoothed(stage.id, stage.ran.as_ref()?.1))))
            .collect();
        self.races.retain(|id, _| report.stage(*id).is_some());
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
