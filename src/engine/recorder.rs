//! Records the chain's output as it is shown. Pauses, seeks and loops leave no gaps in the file's time.

use crate::chain::{Feed, SourceFrame};
use crate::error::{Error, Result};
use crate::files::short_name;
use crate::media::Image;
use crate::media::sink::{Context, Sink, Target};

pub struct Recorder {
    target: Target,
    sink: Box<dyn Sink>,
    frame_seconds: f64,
    /// The last frame's time in the source and in the file.
    last: Option<(f64, f64)>,
    pub frames: u64,
}

impl Recorder {
    pub fn start(target: Target, feed: &Feed, first: &SourceFrame) -> Result<Self> {
        // The sound would not follow the transport.
        let context = Context { sound: None, is_irreplaceable: true, ..feed.context(first) };
        Ok(Self { frame_seconds: context.rate.time_of(1), sink: target.open(context)?, target, last: None, frames: 0 })
    }

    pub fn write(&mut self, image: Image, time: f64) -> Result<()> {
        let after = |(source, file): (f64, f64)| {
            file + Some(time - source).filter(|step| *step > 0.0 && *step < 1.0).unwrap_or(self.frame_seconds)
        };
        let in_file = self.last.map_or(0.0, after);
        self.last = Some((time, in_file));
        self.frames += 1;
        self.sink.write(image, in_file)
    }

    /// Says what was saved.
    pub fn finish(self) -> Result<String> {
        if self.frames == 0 {
            return Err(Error::file(self.target.path(), "no frame was recorded"));
        }
        self.sink.finish()?;
        Ok(format!("Recorded {} frames to {}", self.frames, short_name(self.target.path())))
    }
}
