//! Frames on the device, by number, from any origin.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Origin};
use crate::compute::{Frame, Queue, Unpacker, Wake};
use crate::error::Result;
use crate::filters::{Job, Moment, Pass, Run};
use crate::media::{self, Access, Colour, Decoded, Fetched, Model, Pixels, Prefetch, Rate, Timeline, camera, sink};
use crate::scenes;

/// The frame on screen, the one before it, and the one that is made ahead.
const STATES_KEPT: usize = 3;

/// A frame that has reached the device.
#[derive(Clone)]
pub struct Taken {
    pub frame: Frame,
    pub index: u64,
    pub time: f64,
    /// A pixel's width over its height.
    pub aspect: f64,
    /// How the decoder gave it: the pixel format and, for YUV, the colour that was used.
    pub coding: Option<(String, Option<Colour>)>,
    /// The places of the discs that the frame shows, and their radius.
    pub discs: Option<(Frame, f32)>,
}

impl Taken {
    /// `mouse` is in shares of the frame's width and height. Without one it rests in the middle.
    pub fn moment(&self, mouse: Option<[f32; 2]>) -> Moment {
        let (mouse, size) = (mouse.unwrap_or([0.5; 2]), self.frame.size());
        Moment { index: self.index, time: self.time, mouse: [0, 1].map(|axis| mouse[axis] * size[axis] as f32) }
    }
}

pub struct Feed {
    input: Input,
    /// Absent for a scene.
    frames: Option<Prefetch>,
    /// The frame that was taken last, which a camera or a pipe cannot give again.
    last: Option<Arc<Decoded>>,
    unpacker: Unpacker,
    scene: Option<Pass>,
    /// A simulation's last few states, by frame, so that a frame can be made again with other settings.
    states: Vec<(u64, Frame)>,
    /// Once it has, a simulation with no state starts where it is, and does not work its way there.
    has_painted: bool,
    /// In shares of the picture, while it is over that.
    pub pointer: Option<[f32; 2]>,
}

impl Feed {
    /// Begins to read at frame `first`. See [`Prefetch::start`] for the rest.
    pub fn open(input: &Input, first: u64, spare_bytes: usize, wake: Wake) -> Self {
        let (origin, mode) = (input.origin.clone(), input.camera_mode.clone());
        let open = move || match &origin {
            Origin::Camera(choice) => camera::open(choice, mode.as_ref()),
            Origin::Path(path) => media::open_path(path),
            Origin::Stdin | Origin::Scene(..) => media::open_stdin(),
        };
        let frames = (!matches!(input.origin, Origin::Scene(..)))
            .then(|| Prefetch::start(open, first, spare_bytes, move || wake()));
        Self {
            input: input.clone(),
            frames,
            last: None,
            unpacker: Unpacker::default(),
            scene: None,
            states: Vec::new(),
            has_painted: false,
            pointer: None,
        }
    }

    /// Takes on an input that [reads the same](Input::reads_the_same_as), and forgets what was built for a device.
    pub fn adjust(&mut self, input: &Input) {
        let start = |input: &Input| match &input.origin {
            Origin::Scene(settings, size) => {
                Some((settings.given().find(|(key, _)| *key == "seed").map(|(_, seed)| seed.clone()), *size))
            }
            _ => None,
        };
        if start(input) != start(&self.input) {
            self.states.clear();
        }
        (self.input, self.unpacker, self.scene) = (input.clone(), Unpacker::default(), None);
    }

    pub fn leave_device(&mut self) {
        self.states.clear();
    }

    /// Whether each frame follows from the one before.
    pub fn simulates(&self) -> bool {
        matches!(&self.input.origin, Origin::Scene(settings, _) if settings.filter.algorithm.animates())
    }

    fn scene_rate(&self) -> Rate {
        if let Origin::Scene(settings, _) = &self.input.origin { scenes::rate(&settings.filter) } else { Rate::USUAL }
    }

    /// Frame `index`, or from a camera the newest one since. A scene has frames beyond its length.
    pub fn fetch(&mut self, queue: &Queue, index: u64, patience: Duration) -> Result<Fetched<Taken>> {
        let Some(frames) = &self.frames else { return self.paint(queue, index) };
        let decoded = match self.last.clone().filter(|last| last.index == index) {
            Some(last) => last,
            None => match frames.fetch(index, patience)? {
                Fetched::Frame(decoded) => decoded,
                Fetched::Pending => return Ok(Fetched::Pending),
                Fetched::End => return Ok(Fetched::End),
            },
        };
        let Decoded { index, time, aspect, ref pixels } = **self.last.insert(decoded);
        let frame = self.unpacker.run(queue, pixels, |colour| self.input.correct(colour), self.input.mirror)?;
        let coding = match pixels {
            Pixels::Coded(coded) => Some((
                coded.format.name.clone(),
                (coded.format.model == Model::Yuv).then(|| self.input.correct(coded.colour)),
            )),
            Pixels::Ready(_) => None,
        };
        Ok(Fetched::Frame(Taken { frame, index, time, aspect, coding, discs: None }))
    }

    fn paint(&mut self, queue: &Queue, index: u64) -> Result<Fetched<Taken>> {
        let Origin::Scene(settings, size) = &self.input.origin else { return Ok(Fetched::End) };
        let (layout, rate, starts_at_zero) =
            (scenes::layout(*size), self.scene_rate(), self.simulates() && !self.has_painted);
        let pass = match &mut self.scene {
            Some(pass) => pass,
            none => none.insert(
                settings.check().and_then(|()| settings.filter.algorithm.build(&Job::new(queue, settings, layout)))?,
            ),
        };
        self.states.retain(|(at, _)| *at < index);
        let mut at = self.states.last().map_or(if starts_at_zero { 0 } else { index }, |(last, _)| last + 1);
        let mouse = self.pointer.map_or([-1e6; 2], |[x, y]| [x * size.width as f32, y * size.height as f32]);
        loop {
            let (moment, previous) =
                (Moment { index: at, time: rate.time_of(at), mouse }, self.states.last().map(|(_, state)| state));
            let mut run = Run { moment, previous, is_unseen: at < index, ..Run::new(queue) };
            let frame = (pass.apply)(&mut run, &Frame { layout, buffer: queue.buffer(0)? })?;
            let (state, radius) = (run.remembered, run.disc_radius);
            self.states.extend(state.clone().map(|state| (at, state)));
            self.states.drain(..self.states.len().saturating_sub(STATES_KEPT));
            if at == index {
                self.has_painted = true;
                return Ok(Fetched::Frame(Taken {
                    frame,
                    index,
                    time: moment.time,
                    aspect: 1.0,
                    coding: None,
                    discs: state.zip(radius),
                }));
            }
            at += 1;
        }
    }

    /// The time of a frame, if it can be had without waiting.
    pub fn time_of(&self, index: u64) -> Option<f64> {
        self.frames.as_ref().map_or(Some(self.scene_rate().time_of(index)), |frames| frames.time_of(index))
    }

    /// Known once the source has been opened.
    pub fn timeline(&self) -> Option<Timeline> {
        let access = if self.simulates() { Access::Stream } else { Access::Seekable };
        let scene = Timeline { access, length: Some(scenes::LENGTH), rate: self.scene_rate() };
        self.frames.as_ref().map_or(Some(scene), Prefetch::timeline)
    }

    pub fn is_scene(&self) -> bool {
        self.frames.is_none()
    }

    pub fn is_live(&self) -> bool {
        matches!(self.input.origin, Origin::Camera(_))
    }

    /// What a file needs to know that is to begin with `first`.
    pub fn context(&self, first: &Taken) -> sink::Context {
        let rate = self.timeline().map_or(Rate::USUAL, |timeline| timeline.rate);
        sink::Context { rate, aspect: first.aspect, sound: self.frames.as_ref().and_then(Prefetch::sound) }
    }

    pub fn take_warning(&self) -> Option<String> {
        self.frames.as_ref()?.take_warning()
    }
}
