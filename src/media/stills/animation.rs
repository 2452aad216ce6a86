//! Animated PNG and WebP, with each frame at its stated time.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use image::codecs::{png::PngDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, ColorType, Frames, ImageDecoder, ImageFormat, ImageReader};

use super::{Failure, first_bytes};
use crate::error::{Error, InFile, Result};
use crate::media::ffmpeg::Video;
use crate::media::picture::read_metadata;
use crate::media::{Access, Channels, Decoded, Image, Layout, Metadata, Pixels, Rate, Reader, Sample, Size, Timeline};

/// What browsers give a frame that states no duration.
const DEFAULT_DELAY: Duration = Duration::from_millis(100);

struct Animation {
    path: PathBuf,
    channels: Channels,
    frames: Frames<'static>,
    metadata: Arc<Metadata>,
    next: usize,
    /// When each frame begins, and when the last one ends.
    times: Vec<Duration>,
    warning: Option<String>,
}

/// The frames and their colour type. `None` for a file that is not animated.
fn frames(path: &Path) -> Result<Option<(Frames<'static>, ColorType)>, Failure> {
    let file = BufReader::new(File::open(path)?);
    let colour = |decoder: &dyn ImageDecoder| {
        let (width, height) = decoder.dimensions();
        Size::checked(width.into(), height.into()).map(|_| decoder.color_type())
    };
    Ok(match image::guess_format(&first_bytes(path)?) {
        Ok(ImageFormat::Png) => {
            let decoder = PngDecoder::new(file)?;
            let colour = colour(&decoder)?;
            if decoder.is_apng()? { Some((decoder.apng()?.into_frames(), colour)) } else { None }
        }
        Ok(ImageFormat::WebP) => {
            let decoder = WebPDecoder::new(file)?;
            let colour = colour(&decoder)?;
            decoder.has_animation().then(|| (decoder.into_frames(), colour))
        }
        _ => None,
    })
}

/// Opens an animation, or gives `None` for a still picture. Decodes the whole file once, to count the frames.
pub fn open(path: &Path) -> Result<Option<Box<dyn Reader>>> {
    let Some((mut frames, colour)) = frames(path).in_file(path)? else { return Ok(None) };
    let channels = match colour {
        ColorType::L8 => Channels::Gray,
        ColorType::Rgb8 => Channels::Rgb,
        ColorType::La8 | ColorType::Rgba8 => Channels::Rgba,
        // The `image` crate animates eight bits only.
        _ => return Ok(Some(Box::new(Video::open(path)?))),
    };
    let mut times = vec![Duration::ZERO];
    let mut decoder = ImageReader::open(path)
        .and_then(ImageReader::with_guessed_format)
        .in_file(path)?
        .into_decoder()
        .in_file(path)?;
    let (metadata, warning) = read_metadata(&mut decoder);
    let mut warning = warning.map(|warning| format!("{}: {warning}", path.display()));
    for frame in &mut frames {
        let count = times.len() - 1;
        match frame.map(|frame| Duration::from(frame.delay())) {
            Ok(delay) => times.push(times[count] + if delay.is_zero() { DEFAULT_DELAY } else { delay }),
            Err(cause) if count == 0 => return Err(Error::file(path, cause)),
            Err(cause) => {
                warning =
                    Some(format!("{}: cut off or damaged; {count} frames could be read. {cause}", path.display()));
                break;
            }
        }
    }
    Ok(Some(Box::new(Animation {
        path: path.to_owned(),
        channels,
        frames,
        metadata: metadata.into(),
        next: times.len(),
        times,
        warning,
    })))
}

impl Reader for Animation {
    fn read(&mut self, wanted: u64) -> Result<Option<Decoded>> {
        if wanted >= self.times.len() as u64 - 1 {
            return Ok(None);
        }
        // Each frame is drawn over the one before.
        if wanted < self.next as u64 {
            let reopened = frames(&self.path).in_file(&self.path)?;
            self.frames = reopened.ok_or_else(|| Error::file(&self.path, "it is no longer animated"))?.0;
            self.next = 0;
        }
        let Some(frame) = self.frames.next().transpose().in_file(&self.path)? else { return Ok(None) };
        let rgba = frame.into_buffer();
        let layout = Layout::new(Size::new(rgba.width() as usize, rgba.height() as usize), self.channels, Sample::U8);
        let image = Image::from_fn(layout, |x, y, lane| rgba[(x as u32, y as u32)][lane].into());
        let index = self.next;
        self.next += 1;
        Ok(Some(Decoded {
            index: index as u64,
            time: self.times[index].as_secs_f64(),
            aspect: 1.0,
            pixels: Pixels::Ready(image),
            metadata: self.metadata.clone(),
        }))
    }

    fn timeline(&self) -> Timeline {
        let length = self.times.len() - 1;
        let rate = Rate::near((length as f64 / self.times[length].as_secs_f64()).clamp(0.01, 1000.0));
        Timeline { access: Access::Seekable, length: Some(length as u64), rate }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }
}
