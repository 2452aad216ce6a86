//! Frames from a file, a pipe or a camera. While the chain works on one, the next is on its way to the device.

use std::sync::Arc;
use std::time::Duration;

use super::{Coding, SourceFrame};
use crate::background::Wake;
use crate::capture::Located;
use crate::chain::{Input, Origin};
use crate::compute::{Queue, Unpacker, Upload, Uploader};
use crate::error::{Error, Result};
use crate::media::ffmpeg::NetworkStream;
use crate::media::{self, Decoded, Fetched, Model, Pixels, Prefetch, Still, camera};

pub struct Footage {
    pub frames: Prefetch,
    /// The frame that was taken last, which a camera or a pipe cannot give again.
    last: Option<Arc<Decoded>>,
    on_device: Option<OnDevice>,
}

struct OnDevice {
    ahead: Option<Upload>,
    uploader: Uploader,
    unpacker: Unpacker,
}

impl Footage {
    pub fn open(input: &Input, first: u64, spare_bytes: usize, wake: Wake) -> Self {
        let origin = input.origin.clone();
        let mode = input.camera_mode.clone();
        // Only the viewer keeps frames that it has passed, and only it must keep up with a stream.
        let may_drop = spare_bytes > 0;
        let records_sound = input.records_sound;
        let open = move || match &origin {
            Origin::Camera(choice) => camera::open(choice, mode.as_ref()),
            Origin::Stream(url) => Ok(Box::new(NetworkStream::new(url, may_drop, records_sound)) as _),
            Origin::Path(path) if let Some(located) = Located::find(path) => {
                Ok(Box::new(Still::from(located?.input_picture()?)) as _)
            }
            Origin::Path(path) => media::open_path(path),
            Origin::Stdin | Origin::Scene(..) | Origin::Program(_) => media::open_stdin(),
        };
        Self { frames: Prefetch::start(open, first, spare_bytes, move || wake()), last: None, on_device: None }
    }

    pub fn leave_device(&mut self) {
        self.on_device = None;
    }

    pub fn fetch(
        &mut self,
        queue: &Queue,
        input: &Input,
        index: u64,
        timeout: Duration,
    ) -> Result<Fetched<SourceFrame>> {
        let decoded = match self.last.clone().filter(|last| last.index == index) {
            Some(last) => last,
            None => match self.frames.fetch(index, timeout)? {
                Fetched::Frame(decoded) => self.last.insert(decoded).clone(),
                Fetched::Pending => return Ok(Fetched::Pending),
                Fetched::End => return Ok(Fetched::End),
            },
        };
        let OnDevice { ahead, uploader, unpacker } = match &mut self.on_device {
            Some(on_device) => on_device,
            none => none.insert(OnDevice {
                ahead: None,
                uploader: Uploader::new(&queue.context)?,
                unpacker: Unpacker::default(),
            }),
        };
        let begun = ahead.take().filter(|upload| Arc::ptr_eq(&upload.frame, &decoded));
        let samples = begun.map_or_else(|| uploader.start(queue, decoded.clone()), Ok)?.wait()?;
        *ahead = self.frames.if_decoded(decoded.index + 1).map(|next| uploader.start(queue, next)).transpose()?;

        let Decoded { index, time, aspect, ref pixels, ref metadata } = *decoded;
        if let Pixels::Coded(coded) = pixels
            && let Some(matrix) =
                input.correct(coded.colour).unsupported_matrix.filter(|_| coded.format.model == Model::Yuv)
        {
            let cause =
                format!("its colour is coded as {matrix}, which cannot be decoded; --matrix decodes it as another");
            return Err(Error::file(input.origin.label(), cause));
        }
        let frame = unpacker.run(queue, pixels, samples, |colour| input.correct(colour), input.mirror)?;
        let coding = match pixels {
            Pixels::Coded(coded) => Some(Coding {
                pixel_format: coded.format.clone(),
                colour: (coded.format.model == Model::Yuv).then(|| input.correct(coded.colour)),
                space: coded.colour.space,
            }),
            Pixels::Ready(_) => None,
        };
        Ok(Fetched::Frame(SourceFrame {
            frame,
            index,
            time,
            aspect,
            coding,
            metadata: metadata.clone(),
            sprites: None,
            original: None,
            watched: None,
        }))
    }
}
