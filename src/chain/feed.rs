//! Frames on the device, by number, from any origin.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Origin};
use crate::compute::{Frame, Queue, Unpacker, Wake};
use crate::error::Result;
use crate::filters::{Job, Moment, Pass, Run};
use crate::media::{self, Access, Colour, Decoded, Fetched, Model, Pixels, Prefetch, Rate, Timeline, camera, sink};
use crate::scenes;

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
        Self { input: input.clone(), frames, last: None, unpacker: Unpacker::default(), scene: None }
    }

    /// Takes on an input that [reads the same](Input::reads_the_same_as), and forgets what was built for a device.
    pub fn adjust(&mut self, input: &Input) {
        (self.input, self.unpacker, self.scene) = (input.clone(), Unpacker::default(), None);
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
        Ok(Fetched::Frame(Taken { frame, index, time, aspect, coding }))
    }

    fn paint(&mut self, queue: &Queue, index: u64) -> Result<Fetched<Taken>> {
        let Origin::Scene(settings, size) = &self.input.origin else { return Ok(Fetched::End) };
        let (layout, time) = (scenes::layout(*size), scenes::RATE.time_of(index));
        let pass = match &mut self.scene {
            Some(pass) => pass,
            none => none.insert(settings.filter.algorithm.build(&Job::new(queue, settings, layout))?),
        };
        let mut run = Run { moment: Moment { index, time, ..Moment::default() }, ..Run::new(queue) };
        let frame = (pass.apply)(&mut run, &Frame { layout, buffer: queue.buffer(0)? })?;
        Ok(Fetched::Frame(Taken { frame, index, time, aspect: 1.0, coding: None }))
    }

    /// The time of a frame, if it can be had without waiting.
    pub fn time_of(&self, index: u64) -> Option<f64> {
        self.frames.as_ref().map_or(Some(scenes::RATE.time_of(index)), |frames| frames.time_of(index))
    }

    /// Known once the source has been opened.
    pub fn timeline(&self) -> Option<Timeline> {
        let scene = Timeline { access: Access::Seekable, length: Some(scenes::LENGTH), rate: scenes::RATE };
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
