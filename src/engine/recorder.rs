//! Records the chain's output as it is shown. Pauses, seeks and loops leave no gaps in the file's time.

use crate::chain::{Feed, SourceFrame, Writer};
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::files::short_name;
use crate::media::sink::{OutputTarget, SourceInfo};

pub struct Recorder {
    target: OutputTarget,
    context: SourceInfo,
    /// It is opened for the first frame's layout.
    writer: Option<Writer>,
    /// The last frame's time in the source and in the file.
    last: Option<(f64, f64)>,
    pub frames: u64,
}

impl Recorder {
    pub fn new(target: OutputTarget, feed: &Feed, first: &SourceFrame) -> Self {
        // The sound would not follow the transport.
        let context = SourceInfo { tracks: None, is_irreplaceable: true, ..feed.context(first) };
        Self { target, context, writer: None, last: None, frames: 0 }
    }

    pub fn write(&mut self, queue: &Queue, frame: &Frame, source: &SourceFrame) -> Result<()> {
        let time = source.time;
        let writer = match &mut self.writer {
            Some(writer) => writer,
            none => none.insert(Writer::open(&self.target, self.context.clone(), frame.layout)?),
        };
        let frame_seconds = self.context.rate.time_of(1);
        let after = |(source, file): (f64, f64)| {
            file + Some(time - source).filter(|step| *step > 0.0 && *step < 1.0).unwrap_or(frame_seconds)
        };
        let in_file = self.last.map_or(0.0, after);
        self.last = Some((time, in_file));
        writer.write(queue, frame, in_file, &source.metadata).map(|()| self.frames += 1)
    }

    /// Says what was saved, and what the file could not hold.
    pub fn finish(self, stopped: Option<Error>) -> Result<String> {
        let writer = self.writer.filter(|_| self.frames > 0);
        let nothing = || stopped.clone().unwrap_or(Error::file(self.target.path(), "no frame was recorded"));
        let losses = writer.ok_or_else(nothing)?.finish(stopped)?;
        Ok(with_losses(format!("Recorded {} frames to", self.frames), &self.target, losses))
    }
}

/// A notice of what has been `done` to a file.
pub fn with_losses(done: String, target: &OutputTarget, losses: Option<String>) -> String {
    format!("{done} {}{}", short_name(target.path()), losses.map_or(String::new(), |losses| format!(": {losses}")))
}
