//! A video file, by frame number.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::decoder::RawFrame;
use super::index::Indexer;
use super::process::Ending;
use super::{Decoder, Process, Stopper, command, file_url};
use crate::error::{Error, InFile, Result};
use crate::media::{Access, Colour, Decoded, Matrix, PixelFormat, Range, Rate, Reader, Size, Timeline};

/// Decoding this many frames is quicker than starting FFmpeg again.
const NEAR: u64 = 30;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Probe {
    streams: Vec<Stream>,
    format: Container,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Container {
    format_name: String,
    start_time: String,
    duration: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Stream {
    index: u32,
    codec_type: String,
    codec_name: String,
    width: u64,
    height: u64,
    pix_fmt: String,
    color_range: String,
    color_space: String,
    avg_frame_rate: String,
    r_frame_rate: String,
    time_base: String,
    disposition: Disposition,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Disposition {
    attached_pic: u8,
}

impl Stream {
    fn colour(&self, size: Size) -> Colour {
        let tagged = match self.color_space.as_str() {
            "bt709" | "smpte240m" => Some(Matrix::Bt709),
            "bt470bg" | "smpte170m" | "fcc" => Some(Matrix::Bt601),
            "bt2020nc" | "bt2020c" => Some(Matrix::Bt2020),
            _ => None,
        };
        let full = self.color_range == "pc" || self.pix_fmt.starts_with("yuvj");
        Colour {
            matrix: tagged.unwrap_or(Matrix::usual_for(size)),
            range: if full { Range::Full } else { Range::Limited },
            assumed: tagged.is_none(),
        }
    }
}

fn probe(path: &Path) -> Result<Probe> {
    let mut ffprobe = command("ffprobe");
    ffprobe.args(["-show_streams", "-show_format", "-of", "json"]).arg(file_url(path));
    let mut process = Process::start(&mut ffprobe, &Stopper::default()).in_file(path)?;
    let mut report = Vec::new();
    process.stdout.read_to_end(&mut report).in_file(path)?;
    let ending = process.finish();
    if !ending.succeeded() {
        let cause = ending.cause().replace(&format!("{}: ", file_url(path).display()), "");
        return Err(Error::file(path, format!("not a picture or a video that can be read. {cause}")));
    }
    serde_json::from_str(&String::from_utf8_lossy(&report)).in_file(path)
}

pub struct Video {
    path: PathBuf,
    stream: Stream,
    container: Container,
    has_sound: bool,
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
        let Probe { streams, format: container } = probe(path)?;
        // FFmpeg would play a text file as a video of its text.
        let is_video = |stream: &&Stream| {
            stream.codec_type == "video" && stream.disposition.attached_pic == 0 && stream.codec_name != "ansi"
        };
        let stream = streams.iter().find(is_video).ok_or_else(|| Error::file(path, "the file holds no video"))?.clone();
        if stream.pix_fmt.is_empty() || stream.width == 0 {
            return Err(Error::file(
                path,
                format!("its {} data is damaged, or FFmpeg cannot decode it", stream.codec_name),
            ));
        }
        let size = Size::checked(stream.width, stream.height).in_file(path)?;
        let rate = Rate::parse(&stream.avg_frame_rate).or(Rate::parse(&stream.r_frame_rate)).unwrap_or(Rate::USUAL);
        let length = container.duration.parse::<f64>().ok().map(|seconds| (seconds * rate.per_second()).round() as u64);
        let tick = Rate::parse(&stream.time_base).ok_or_else(|| Error::file(path, "the video has no time base"))?;
        Ok(Self {
            path: path.to_owned(),
            has_sound: streams.iter().any(|stream| stream.codec_type == "audio"),
            format: PixelFormat::holding(&stream.pix_fmt),
            colour: stream.colour(size),
            timeline: Timeline { access: Access::Seekable, length: length.filter(|&frames| frames > 1), rate },
            indexer: Indexer::start(path, stream.index, tick.per_second()),
            stream,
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
        ffmpeg.arg("-i").arg(file_url(&self.path)).args(["-map", &format!("0:{}", self.stream.index)]);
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
        let decoder = self.restart(Some(if exact { key + 1e-3 } else { earlier_key - 0.5 }))?;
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
        frame.numbered(number, origin, self.colour)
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

    fn sound(&self) -> Option<(PathBuf, f64)> {
        let start: f64 = self.container.start_time.parse().unwrap_or(0.0);
        self.origin.filter(|_| self.has_sound).map(|origin| (self.path.clone(), origin - start))
    }
}
