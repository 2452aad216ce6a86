//! Frames on the device, by number, from any origin.

mod footage;
mod program;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Origin};
use crate::background::Wake;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::live::Pictures;
use crate::media::{
    Access, Colour, ColourSpace, Fetched, Metadata, PixelFormat, Prefetch, Rate, Siting, Timeline, sink,
};
use crate::scenes::PointSprites;
use crate::stage::{FrameUniforms, StageInputs};
use footage::Footage;
use program::WatchedMemory;
use scene::Scene;

/// A frame that has reached the device.
#[derive(Clone)]
pub struct SourceFrame {
    pub frame: Frame,
    pub index: u64,
    pub time: f64,
    /// A pixel's width over its height.
    pub aspect: f64,
    pub coding: Option<Coding>,
    pub metadata: Arc<Metadata>,
    /// They show the same as the frame.
    pub sprites: Option<PointSprites>,
    pub original: Option<Original>,
    pub watched: Option<Arc<WatchedMemory>>,
}

/// What a running program's own version of a changed launch gave.
#[derive(Clone)]
pub struct Original {
    pub frame: Frame,
    /// What the changed launch took on the device, and what the program's own did.
    pub seconds: [Option<f64>; 2],
}

/// How the decoder gave a frame.
#[derive(Clone)]
pub struct Coding {
    pub pixel_format: PixelFormat,
    /// For YUV, the colour that was used.
    pub colour: Option<Colour>,
    /// Before any conversion to BT.709.
    pub space: ColourSpace,
}

impl Coding {
    /// `None` unless chroma is subsampled across.
    fn siting(&self) -> Option<Siting> {
        match (self.pixel_format.chroma_shift(), self.colour?.siting) {
            ([0, _], _) => None,
            ([_, 0], Siting::TopLeft) => Some(Siting::Left),
            (_, siting) => Some(siting),
        }
    }
}

impl SourceFrame {
    /// `mouse` is in shares of the frame's width and height. Without one it rests in the middle.
    pub fn stage_inputs(&self, mouse: Option<[f32; 2]>) -> StageInputs {
        let mouse = mouse.unwrap_or([0.5; 2]);
        let size = self.frame.size();
        let mouse = [0, 1].map(|axis| mouse[axis] * size[axis] as f32);
        StageInputs::new(self.frame.clone(), FrameUniforms { index: self.index, time: self.time, mouse })
    }
}

enum Backend {
    Footage(Footage),
    Scene(Scene),
    Program(Pictures),
}

pub struct Feed {
    input: Input,
    backend: Backend,
    /// In shares of the picture, while it is over that.
    pub pointer: Option<[f32; 2]>,
}

impl Feed {
    /// Begins to read at frame `first`. See [`Prefetch::start`] for the rest.
    pub fn open(input: &Input, first: u64, spare_bytes: usize, wake: Wake) -> Self {
        let backend = match &input.origin {
            Origin::Scene(settings, size) => Backend::Scene(Scene::new(settings, *size)),
            Origin::Program(pictures) => {
                pictures.listen(wake);
                Backend::Program(pictures.clone())
            }
            _ => Backend::Footage(Footage::open(input, first, spare_bytes, wake)),
        };
        Self { input: input.clone(), backend, pointer: None }
    }

    /// Takes on an input that [reads the same](Input::reads_the_same_as).
    pub fn adjust(&mut self, input: &Input) {
        if let (Backend::Scene(scene), Origin::Scene(settings, size)) = (&mut self.backend, &input.origin) {
            scene.adjust(settings, *size);
        }
        self.input = input.clone();
    }

    /// Forgets all that was made on a device, so that the next frame can go to another.
    pub fn leave_device(&mut self) {
        match &mut self.backend {
            Backend::Footage(footage) => footage.leave_device(),
            Backend::Scene(scene) => scene.leave_device(),
            Backend::Program(_) => {}
        }
    }

    /// Frame `index`, or from a camera the newest one since. A scene has frames beyond its length.
    pub fn fetch(&mut self, queue: &Queue, index: u64, timeout: Duration) -> Result<Fetched<SourceFrame>> {
        match &mut self.backend {
            Backend::Footage(footage) => footage.fetch(queue, &self.input, index, timeout),
            Backend::Scene(scene) => scene.paint(queue, index, self.pointer).map(Fetched::Frame),
            Backend::Program(pictures) => program::fetch(pictures, queue, index),
        }
    }

    /// The time of a frame, if it can be had without waiting.
    pub fn time_of(&self, index: u64) -> Option<f64> {
        match &self.backend {
            Backend::Footage(footage) => footage.frames.if_decoded(index).map(|frame| frame.time),
            Backend::Scene(scene) => Some(scene.timeline().rate.time_of(index)),
            Backend::Program(_) => None,
        }
    }

    /// Known once the source has been opened.
    pub fn timeline(&self) -> Option<Timeline> {
        match &self.backend {
            Backend::Footage(footage) => footage.frames.timeline(),
            Backend::Scene(scene) => Some(scene.timeline()),
            Backend::Program(pictures) => Some(Timeline { access: Access::Live, length: None, rate: pictures.rate() }),
        }
    }

    fn frames(&self) -> Option<&Prefetch> {
        if let Backend::Footage(footage) = &self.backend { Some(&footage.frames) } else { None }
    }

    pub fn is_scene(&self) -> bool {
        matches!(self.backend, Backend::Scene(_))
    }

    /// Whether each frame follows from the one before.
    pub fn simulates(&self) -> bool {
        matches!(&self.backend, Backend::Scene(scene) if scene.simulates())
    }

    /// A file on a server is not.
    pub fn is_live(&self) -> bool {
        self.input.origin.is_live() && self.timeline().is_none_or(|timeline| timeline.access == Access::Live)
    }

    /// Whether only an interrupt ends it.
    pub fn is_open_ended(&self) -> bool {
        self.input.origin.is_live() && self.timeline().is_none_or(|timeline| timeline.length.is_none())
    }

    /// What an output file needs to know, if it is to begin with `first`.
    pub fn context(&self, first: &SourceFrame) -> sink::SourceInfo {
        let rate = self.timeline().map_or(Rate::USUAL, |timeline| timeline.rate);
        let siting = first.coding.as_ref().and_then(Coding::siting);
        sink::SourceInfo {
            rate,
            aspect: first.aspect,
            tracks: self.frames().and_then(Prefetch::tracks),
            metadata: first.metadata.clone(),
            bits: first.coding.as_ref().map_or(first.frame.layout.sample.bits(), |coding| coding.pixel_format.bits),
            chroma: siting.filter(|_| !self.input.mirror).map(|siting| (siting, first.frame.layout.size)),
            space: first
                .coding
                .as_ref()
                .filter(|_| !self.input.tone_map)
                .map_or(ColourSpace::BT709, |coding| coding.space),
            is_irreplaceable: self.input.origin.is_irreplaceable(),
        }
    }

    pub fn take_warning(&self) -> Option<String> {
        self.frames()?.take_warning()
    }
}
