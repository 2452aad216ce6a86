//! Frames from the memory of a running program.

use std::sync::Arc;

use super::{Original, SourceFrame};
use crate::compute::{Buffer, Frame, Queue};
use crate::error::Result;
use crate::live::Pictures;
use crate::media::Fetched;
use crate::stage::{DeclaredMemory, DeviceView, Focus, MemoryFocus};

/// The memory that a program's frame shows.
pub struct WatchedMemory {
    declared: DeclaredMemory,
    buffer: Buffer,
    /// What the program's own version of a changed launch left in it.
    original: Option<Buffer>,
    seconds: [Option<f64>; 2],
}

impl WatchedMemory {
    fn view(&self, queue: &Queue, focus: &MemoryFocus) -> Result<DeviceView> {
        let mut memory = DeviceView::new(self.buffer.clone(), self.declared.view(focus)).with_likely_order(queue)?;
        memory.view.move_to(focus);
        Ok(memory)
    }

    fn frames(&self, queue: &Queue, shown: &DeviceView) -> Result<(Frame, Option<Original>)> {
        let original = self.original.clone().map(|buffer| DeviceView::new(buffer, shown.view.clone()).picture(queue));
        Ok((shown.picture(queue)?, original.transpose()?.map(|frame| Original { frame, seconds: self.seconds })))
    }
}

impl SourceFrame {
    /// A running program's frame as the user wants its memory read, and that memory. `None` for any other source.
    pub fn reinterpreted(&self, queue: &Queue, focus: &Focus) -> Result<Option<(Self, DeviceView)>> {
        let Some(watched) = &self.watched else { return Ok(None) };
        // While a stage's resource is shown, the slice is that resource's.
        let unsliced = MemoryFocus { interpretations: focus.memory.interpretations.clone(), ..MemoryFocus::default() };
        let memory = watched.view(queue, if focus.view.is_none() { &focus.memory } else { &unsliced })?;
        if memory.view.is_declared_picture {
            return Ok(Some((self.clone(), memory)));
        }
        let (frame, original) = watched.frames(queue, &memory)?;
        Ok(Some((Self { frame, original, ..self.clone() }, memory)))
    }
}

/// The newest picture from `index` on. Taking it is what makes the program copy another.
pub fn fetch(pictures: &Pictures, queue: &Queue, index: u64) -> Result<Fetched<SourceFrame>> {
    let Some(picture) = pictures.take(index) else { return Ok(Fetched::Pending) };
    let watched = WatchedMemory {
        declared: picture.declared.clone(),
        buffer: queue.upload(&picture.bytes)?,
        original: picture.original.as_ref().map(|bytes| queue.upload(bytes)).transpose()?,
        seconds: picture.seconds,
    };
    let (frame, original) = watched.frames(queue, &watched.view(queue, &MemoryFocus::default())?)?;
    Ok(Fetched::Frame(SourceFrame {
        frame,
        index: picture.index,
        time: picture.time,
        aspect: 1.0,
        coding: None,
        metadata: Default::default(),
        sprites: None,
        original,
        watched: Some(Arc::new(watched)),
    }))
}
