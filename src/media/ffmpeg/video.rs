//! A video file, by frame number.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decoder::RawFrame;
use super::index::Indexer;
use super::probe::{Container, Probe, Stream};
use super::process::{Ending, has_decoder};
use super::{Decoder, Stopper, Tracks, command, file_url};
use crate::error::{Error, InFile, Result};
use crate::files::HeldFile;
use crate::media::{Access, Colour, Decoded, Metadata, Model, PixelFormat, Rate, Reader, Size, Timeline};

/// Decoding this many frames is quicker than starting FFmpeg again.
const NEAR: u64 = 30;
/// How many positions are tried for a seek in an AVI file, a second apart.
const AVI_SEEKS: u32 = 4;

pub struct Video {
    path: PathBuf,
    stream: Stream,
    alpha_stream: Option<u32>,
    container: Container,
    tracks: Option<Tracks>,
    metadata: Arc<Metadata>,
    format: PixelFormat,
    colour: Colour,
    timeline: Timeline,
    indexer: Indexer,
    stopper: Stopper,
    decoder: Option<Decoder>,
    /// The number of the frame that the decoder gives next.
    next: u64,
    /// The time of frame 0 on the file's clock.
    origin: Option<f64>,
    sought: bool,
    ended: bool,
    warning: Option<String>,
}

impl Video {
    pub fn open(path: &Path) -> Result<Self> {
        let file = HeldFile::open(path)?;
        let probe = Probe::of(path)?;
        let (stream, alpha) = probe.video().ok_or_else(|| Error::file(path, "the file holds no video"))?;
        let (stream, alpha_stream) = (stream.clone(), alpha.map(|alpha| alpha.index));
        let tracks = Tracks::of(file, &probe);
        let container = probe.format;
        if stream.colour.pix_fmt.is_empty() || stream.width == 0 {
            return Err(Error::file(
                path,
                format!("its {} data is damaged, or FFmpeg cannot decode it", stream.codec_name),
            ));
        }
        let mut format = PixelFormat::holding(&stream.colour.pix_fmt);
        if let Some(decoder) = stream.alpha_decoder().filter(|decoder| has_decoder(decoder) == Ok(false)) {
            return Err(Error::file(path, format!("its alpha needs the decoder {decoder}, which this FFmpeg lacks")));
        }
        if alpha_stream.is_some() || stream.alpha_decoder().is_some() {
            format = format
                .with_alpha()
                .ok_or_else(|| Error::file(path, format!("{} with alpha cannot be read", format.name)))?;
        }
        format.is_interlaced = matches!(stream.field_order.as_str(), "tt" | "bb" | "tb" | "bt");
        let size = Size::checked(stream.width, stream.height).in_file(path)?;
        let rate = Rate::parse(&stream.avg_frame_rate).or(Rate::parse(&stream.r_frame_rate)).unwrap_or(Rate::USUAL);
        let length = container.duration.parse::<f64>().ok().map(|seconds| (seconds * rate.per_second()).round() as u64);
        let tick = Rate::parse(&stream.time_base).ok_or_else(|| Error::file(path, "the video has no time base"))?;
        Ok(Self {
            path: path.to_owned(),
            tracks,
            metadata: Arc::new(Metadata { tags: container.kept_tags(), ..Metadata::default() }),
            format,
            colour: stream.colour.colour(size),
            timeline: Timeline { access: Access::Seekable, length: length.filter(|&frames| frames > 1), rate },
            indexer: Indexer::start(path, stream.index, tick.per_second()),
            stream,
            alpha_stream,
            container,
            stopper: Stopper::default(),
            decoder: None,
            next: 0,
            origin: None,
            sought: false,
            ended: false,
            warning: None,
        })
    }

    fn restart(&mut self, from_seconds: Option<f64>) -> Result<&mut Decoder> {
        self.decoder = None;
        self.next = 0;
        self.sought = from_seconds.is_some();
        let mut ffmpeg = command("ffmpeg");
        if let Some(seconds) = from_seconds {
            ffmpeg.args(["-noaccurate_seek", "-seek_timestamp", "1", "-ss", &format!("{seconds:.6}")]);
        }
        let index = self.stream.index;
        if let Some(decoder) = self.stream.alpha_decoder() {
            ffmpeg.args([&format!("-c:{index}"), decoder]);
        }
        ffmpeg.arg("-i").arg(file_url(&self.path));
        match self.alpha_stream {
            Some(alpha) => {
                // Each plane goes in as grey, since FFmpeg would convert alpha's range to make YUV of it.
                let planes = match self.format.model {
                    Model::Rgb => "r+g+b[r][g][b];[g][b][r]",
                    Model::Yuv | Model::Gray => "y+u+v[y][u][v];[y][u][v]",
                };
                let graph =
                    format!("[0:{index}]extractplanes={planes}[0:{alpha}]mergeplanes=0x00102030:{}", self.format.name);
                ffmpeg.args(["-an", "-filter_complex", &graph])
            }
            None => ffmpeg.args(["-map", &format!("0:{index}")]),
        };
        Ok(self.decoder.insert(Decoder::start(ffmpeg, &self.format, &self.stream.time_base, &self.stopper)?))
    }

    /// Seeks to the key frame before `wanted` and returns it. `None` if a seek saves nothing or misses that frame.
    fn jump(&mut self, wanted: u64, origin: f64) -> Result<Option<RawFrame>> {
        let index = self.indexer.wait();
        let Some([key, earlier_key]) = index.keys_before(wanted, origin) else { return Ok(None) };
        let Some(number) = index.number_at(key, origin) else { return Ok(None) };
        let on_the_way = self.decoder.is_some() && (number.saturating_sub(NEAR)..=wanted).contains(&self.next);
        if number == 0 || on_the_way {
            return Ok(None);
        }
        // Only these containers know where their key frames are; in others a seek lands nearby.
        let exact = ["mov", "matroska"].iter().any(|name| self.container.format_name.starts_with(name));
        let mut seconds = if exact { key + 1e-3 } else { earlier_key - 0.5 };
        if self.container.format_name == "avi" {
            let mut starts = (0..AVI_SEEKS).map(|back| seconds - f64::from(back));
            match starts.find(|&seconds| index.times_hold_after_seek(&self.path, self.stream.index, seconds)) {
                Some(start) => seconds = start,
                None => {
                    self.indexer.invalidate();
                    return Ok(None);
                }
            }
        }
        let decoder = self.restart(Some(seconds))?;
        let landed = std::iter::from_fn(|| decoder.next().ok()).find(|frame| frame.seconds() > key - 1e-4);
        let landed = landed.filter(|frame| self.indexer.wait().number_at(frame.seconds(), origin) == Some(number));
        match landed {
            Some(_) => self.next = number,
            None => {
                self.decoder = None;
                self.indexer.invalidate();
            }
        }
        Ok(landed)
    }

    fn end(&mut self, ending: &Ending) -> Result<()> {
        self.decoder = None;
        if ending.was_killed() || self.next == 0 {
            return Err(Error::file(&self.path, format!("cannot decode frame {}. {}", self.next, ending.cause())));
        }
        // After a seek the decoder logs errors about missing earlier frames, so those do not count as damage.
        let cut_off = ["prematurely", "partial file"].iter().any(|sign| ending.log.contains(sign));
        if !self.ended && (cut_off || !ending.succeeded() || !(self.sought || ending.log.is_empty())) {
            let path = self.path.display();
            let frames = self.next;
            self.warning =
                Some(format!("{path}: cut off or damaged; {frames} frames could be read. {}", ending.cause()));
        }
        self.ended = true;
        self.timeline.length = Some(self.next);
        Ok(())
    }

    fn number(&mut self, frame: RawFrame) -> Decoded {
        let number = self.next;
        let origin = *self.origin.get_or_insert(frame.seconds());
        self.next += 1;
        if let Some(index) = self.indexer.ready() {
            if !self.ended && index.packets > 0 {
                self.timeline.length = Some(index.packets.max(self.next));
            }
            if index.number_at(frame.seconds(), origin) != Some(number) {
                self.indexer.invalidate();
            }
        }
        Decoded { metadata: self.metadata.clone(), ..frame.numbered(number, origin, self.colour) }
    }
}

impl Reader for Video {
    fn read(&mut self, wanted: u64) -> Result<Option<Decoded>> {
        let near = self.decoder.is_some() && (self.next..=self.next + NEAR).contains(&wanted);
        if let Some(origin) = self.origin.filter(|_| !near)
            && let Some(key_frame) = self.jump(wanted, origin)?
        {
            return Ok(Some(self.number(key_frame)));
        }
        let decoder = match &mut self.decoder {
            Some(decoder) if wanted >= self.next => decoder,
            _ => self.restart(None)?,
        };
        match decoder.next() {
            Ok(frame) => Ok(Some(self.number(frame))),
            Err(ending) => self.end(&ending).map(|()| None),
        }
    }

    fn timeline(&self) -> Timeline {
        self.timeline
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn stopper(&self) -> Option<Stopper> {
        Some(self.stopper.clone())
    }

    fn tracks(&self) -> Option<Tracks> {
        Some(Tracks { origin: self.origin?, ..self.tracks.clone()? })
    }
}
