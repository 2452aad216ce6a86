//! Prepares frames for display. This can be slow, so it runs off the drawing thread.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::compute::{Context, Convert, Frame, Marker, Pinned, Program, Queue};
use crate::display::Texture;
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Channels, Layout};

/// Enough for two frames: one waiting to be shown, and one being read back.
const PINNED_KEPT: usize = 4;

pub enum StagedFrame {
    /// A frame, when it will be finished, and for a picture the program that writes it to a texture.
    OnDevice(Frame, Marker, Option<Program>),
    /// In pinned host memory, in the format that GL will store.
    OnHost(Layout, Arc<Mutex<Pinned>>),
}

impl StagedFrame {
    pub(super) fn layout(&self) -> Layout {
        match self {
            Self::OnDevice(frame, ..) => frame.layout,
            Self::OnHost(layout, _) => *layout,
        }
    }
}

/// All that one frame of the window shows.
#[derive(Default)]
pub struct StagedFrames {
    pub picture: Option<StagedFrame>,
    /// What it is compared with.
    pub baseline: Option<StagedFrame>,
    pub sprites: Option<StagedSprites>,
}

/// Discs that can be drawn instead of the picture.
pub struct StagedSprites {
    pub vertices: StagedFrame,
    /// The radius, in the picture's pixels.
    pub radius: f32,
}

pub struct FrameExporter {
    pub context: Arc<Context>,
    shares_pictures: bool,
    shares_vertices: bool,
    pinned: Vec<(Layout, Arc<Mutex<Pinned>>)>,
}

impl FrameExporter {
    pub(super) fn new(context: Arc<Context>, shares_pictures: bool, shares_vertices: bool) -> Self {
        Self { context, shares_pictures, shares_vertices, pinned: Vec::new() }
    }

    pub fn pack(&mut self, queue: &Queue, frame: &Frame) -> Result<StagedFrame> {
        if self.shares_pictures {
            let program = queue.program("present.cl", &Defines::pixels(frame.layout, frame.layout))?;
            return Ok(StagedFrame::OnDevice(frame.clone(), queue.marker()?, Some(program)));
        }
        let layout = Texture::layout_for(frame.layout);
        let widened =
            if frame.layout.channels == Channels::Rgba { layout } else { layout.with_channels(Channels::Rgb) };
        let frame =
            Convert::new(frame.layout, widened, |file, defines| queue.program(file, defines))?.run(queue, frame)?;
        self.read_back(queue, &frame, layout)
    }

    /// `frame` holds one `float4` for each vertex.
    pub fn pack_vertices(&mut self, queue: &Queue, frame: &Frame) -> Result<StagedFrame> {
        if self.shares_vertices {
            Ok(StagedFrame::OnDevice(frame.clone(), queue.marker()?, None))
        } else {
            self.read_back(queue, frame, frame.layout)
        }
    }

    fn read_back(&mut self, queue: &Queue, frame: &Frame, layout: Layout) -> Result<StagedFrame> {
        let free = self.pinned.iter().position(|(known, memory)| *known == layout && Arc::strong_count(memory) == 1);
        let memory = match free {
            Some(index) => self.pinned.remove(index).1,
            None => Arc::new(Mutex::new(queue.pinned(layout.bytes())?)),
        };
        self.pinned.insert(0, (layout, memory.clone()));
        self.pinned.truncate(PINNED_KEPT);
        queue.read_into(&frame.buffer, 0, memory.lock().as_mut_slice())?;
        Ok(StagedFrame::OnHost(layout, memory))
    }
}
