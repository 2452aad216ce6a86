//! Frames that a scene makes on the device. A simulation steps from the last state that it has.

use super::Taken;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::{Job, Moment, Pass, Run, Settings};
use crate::media::{Access, Size, Timeline};
use crate::scenes;

/// The frame on screen, the one before it, and the one that is made ahead.
const STATES_KEPT: usize = 3;

pub struct Scene {
    settings: Settings,
    size: Size,
    pass: Option<Pass>,
    /// A simulation's last few states, by frame, so that a frame can be made again with other settings.
    states: Vec<(u64, Frame)>,
    /// Once it has, a simulation with no state starts where it is, and does not work its way there.
    has_painted: bool,
}

impl Scene {
    pub fn new(settings: &Settings, size: Size) -> Self {
        Self { settings: settings.clone(), size, pass: None, states: Vec::new(), has_painted: false }
    }

    /// A simulation goes on, unless it now has another start.
    pub fn adjust(&mut self, settings: &Settings, size: Size) {
        let seed = |settings: &Settings| settings.given().find(|(key, _)| *key == "seed").map(|(_, seed)| seed.clone());
        if (seed(settings), size) != (seed(&self.settings), self.size) {
            self.states.clear();
        }
        self.settings = settings.clone();
        self.size = size;
        self.pass = None;
    }

    pub fn leave_device(&mut self) {
        self.pass = None;
        self.states = Vec::new();
    }

    pub fn simulates(&self) -> bool {
        self.settings.filter.algorithm.animates()
    }

    pub fn timeline(&self) -> Timeline {
        let access = if self.simulates() { Access::Stream } else { Access::Seekable };
        Timeline { access, length: Some(scenes::LENGTH), rate: scenes::rate(&self.settings.filter) }
    }

    /// `pointer` is in shares of the picture.
    pub fn paint(&mut self, queue: &Queue, index: u64, pointer: Option<[f32; 2]>) -> Result<Taken> {
        self.states.retain(|(at, _)| *at < index);
        let start = if self.simulates() && !self.has_painted { 0 } else { index };
        let mouse = pointer.map_or([-1e6; 2], |[x, y]| [x * self.size.width as f32, y * self.size.height as f32]);
        for unseen in self.states.last().map_or(start, |(last, _)| last + 1)..index {
            self.step(queue, unseen, mouse, true)?;
        }
        self.step(queue, index, mouse, false).inspect(|_| self.has_painted = true)
    }

    fn step(&mut self, queue: &Queue, index: u64, mouse: [f32; 2], is_unseen: bool) -> Result<Taken> {
        let settings = &self.settings;
        let layout = scenes::layout(self.size);
        let time = self.timeline().rate.time_of(index);
        let pass = match &mut self.pass {
            Some(pass) => pass,
            none => none.insert(Job::new(queue, settings, layout).pass()?),
        };
        let previous = self.states.last().map(|(_, state)| state);
        let mut run = Run { moment: Moment { index, time, mouse }, previous, is_unseen, ..Run::new(queue) };
        let frame = (pass.apply)(&mut run, &Frame { layout, buffer: queue.buffer(0)? })?;
        let Run { remembered, disc_radius, .. } = run;
        self.states.extend(remembered.clone().map(|state| (index, state)));
        self.states.drain(..self.states.len().saturating_sub(STATES_KEPT));
        Ok(Taken { frame, index, time, aspect: 1.0, coding: None, discs: remembered.zip(disc_radius) })
    }
}
