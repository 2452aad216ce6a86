//! Does whatever may be slow about showing a frame, away from the thread that draws.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::compute::{Context, Convert, Defines, Frame, Pinned, Program, Queue};
use crate::display::Texture;
use crate::error::Result;
use crate::media::{Channels, Layout};

/// Two pictures on their way, and two being made.
const PINNED_KEPT: usize = 4;

pub enum Parcel {
    /// A finished frame, and the program that writes it to a texture.
    OnDevice(Frame, Program),
    /// Pixels in the layout of a texture.
    OnHost(Layout, Arc<Mutex<Pinned>>),
}

pub struct Courier {
    pub context: Arc<Context>,
    copies: bool,
    pinned: Vec<(Layout, Arc<Mutex<Pinned>>)>,
}

impl Courier {
    pub(super) fn new(context: Arc<Context>, copies: bool) -> Self {
        Self { context, copies, pinned: Vec::new() }
    }

    pub fn pack(&mut self, queue: &Queue, frame: &Frame) -> Result<Parcel> {
        if !self.copies {
            let program = queue.program("present.cl", &Defines::pixels(frame.layout, frame.layout))?;
            return queue.finish().map(|()| Parcel::OnDevice(frame.clone(), program));
        }
        let layout = Texture::layout_for(frame.layout);
        let widened =
            if frame.layout.channels == Channels::Rgba { layout } else { layout.with_channels(Channels::Rgb) };
        let frame =
            Convert::new(frame.layout, widened, |file, defines| queue.program(file, defines))?.run(queue, frame)?;
        let free = self.pinned.iter().position(|(known, memory)| *known == layout && Arc::strong_count(memory) == 1);
        let memory = match free {
            Some(place) => self.pinned.remove(place).1,
            None => Arc::new(Mutex::new(queue.pinned(layout.bytes())?)),
        };
        self.pinned.insert(0, (layout, memory.clone()));
        self.pinned.truncate(PINNED_KEPT);
        queue.read_into(&frame.buffer, 0, memory.lock().as_mut_slice())?;
        Ok(Parcel::OnHost(layout, memory))
    }
}
