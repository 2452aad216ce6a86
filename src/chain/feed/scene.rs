//! Frames that a scene makes on the device. A simulation steps from the last state that it has.

use super::SourceFrame;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::media::{Access, Size, Timeline};
use crate::scenes;
use crate::stage::{FrameUniforms, PREVIOUS, StageInputs};

/// The frame on screen, the one before it, and the one that is made ahead.
const STATES_KEPT: usize = 3;

pub struct Scene {
    settings: Settings,
    size: Size,
    compiled: Option<CompiledFilter>,
    /// A simulation's last few states, by frame, so that a frame can be made again with other settings.
    states: Vec<(u64, Frame)>,
    /// After that, a simulation with no state restarts at the present frame and not at frame 0.
    has_painted: bool,
}

impl Scene {
    pub fn new(settings: &Settings, size: Size) -> Self {
        Self { settings: settings.clone(), size, compiled: None, states: Vec::new(), has_painted: false }
    }

    /// A simulation goes on, unless it now has another start.
    pub fn adjust(&mut self, settings: &Settings, size: Size) {
        let seed = |settings: &Settings| settings.given().into_iter().find(|(key, _)| key == "seed");
        if (seed(settings), size) != (seed(&self.settings), self.size) {
            self.states.clear();
        }
        self.settings = settings.clone();
        self.size = size;
        self.compiled = None;
    }

    pub fn leave_device(&mut self) {
        self.compiled = None;
        self.states = Vec::new();
    }

    pub fn simulates(&self) -> bool {
        self.settings.filter.properties.animates
    }

    pub fn timeline(&self) -> Timeline {
        let access = if self.simulates() { Access::Stream } else { Access::Seekable };
        Timeline { access, length: Some(scenes::LENGTH), rate: scenes::rate(&self.settings.filter) }
    }

    /// `pointer` is in shares of the picture.
    pub fn paint(&mut self, queue: &Queue, index: u64, pointer: Option<[f32; 2]>) -> Result<SourceFrame> {
        self.states.retain(|(at, _)| *at < index);
        let start = if self.simulates() && !self.has_painted { 0 } else { index };
        let mouse = pointer.map_or([-1e6; 2], |[x, y]| [x * self.size.width as f32, y * self.size.height as f32]);
        for unseen in self.states.last().map_or(start, |(last, _)| last + 1)..index {
            self.step(queue, unseen, mouse, Visibility::Hidden)?;
        }
        self.step(queue, index, mouse, Visibility::Output).inspect(|_| self.has_painted = true)
    }

    fn step(&mut self, queue: &Queue, index: u64, mouse: [f32; 2], visibility: Visibility) -> Result<SourceFrame> {
        let settings = &self.settings;
        let layout = scenes::layout(self.size);
        let time = self.timeline().rate.time_of(index);
        let compiled = match &mut self.compiled {
            Some(compiled) => compiled,
            none => {
                let settings = settings.clone();
                none.insert(queue.build(move |loader| settings.compile_with(loader, &layout.into()))?)
            }
        };
        let kept = self.states.last().map(|(_, state)| (PREVIOUS.to_owned(), state.clone())).into_iter().collect();
        // A scene uses only the layout of its input.
        let inputs = StageInputs::new(Frame { layout, buffer: queue.buffer(0)? }, FrameUniforms { index, time, mouse })
            .with_kept(kept);
        let output = compiled.run(queue, &inputs, visibility)?;
        let state = output.kept.get(PREVIOUS);
        let sprites = state.map_or(Ok(None), |state| scenes::sprites(settings, self.size, state))?;
        self.states.extend(state.map(|state| (index, state.clone())));
        self.states.drain(..self.states.len().saturating_sub(STATES_KEPT));
        Ok(SourceFrame {
            frame: output.frame,
            index,
            time,
            aspect: 1.0,
            coding: None,
            metadata: Default::default(),
            sprites,
            original: None,
            watched: None,
        })
    }
}
