//! Frames from the memory of a running program.

use super::{Original, SourceFrame};
use crate::compute::Queue;
use crate::error::Result;
use crate::live::Pictures;
use crate::media::Fetched;

/// The newest picture from `index` on. Taking it is what makes the program copy another.
pub fn fetch(pictures: &Pictures, queue: &Queue, index: u64) -> Result<Fetched<SourceFrame>> {
    let Some(picture) = pictures.take(index) else { return Ok(Fetched::Pending) };
    let original = picture.original.as_ref().map(|image| queue.upload_image(image)).transpose()?;
    Ok(Fetched::Frame(SourceFrame {
        frame: queue.upload_image(&picture.image)?,
        index: picture.index,
        time: picture.time,
        aspect: 1.0,
        coding: None,
        metadata: Default::default(),
        sprites: None,
        original: original.map(|frame| Original { frame, seconds: picture.seconds }),
    }))
}
