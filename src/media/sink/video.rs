//! Compressed video, through FFmpeg, with each frame at its own time.

use std::path::PathBuf;
use std::process::Stdio;

use super::encoders::{Container, Encoder};
use super::encoding::lossless_planes;
use super::{Chroma, Codec, Context, Encoding, HostFrame, Sink};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, MEGABYTE};
use crate::media::ffmpeg::{Ending, Process, Stopper, Video, command, file_url, keep_timestamps};
use crate::media::{Layout, Matrix, Model, Planes, Range, Reader, nut};

/// Old versions report a failed last write, and still exit with 0.
fn has_written(ending: &Ending) -> bool {
    ending.succeeded() && !ending.log.contains("Error")
}

pub struct VideoFile {
    path: PathBuf,
    container: Container,
    context: Context,
    process: Process,
    draft: Draft,
    pub planes: Planes,
    /// The source time of the first frame.
    start: Option<f64>,
    last_ticks: Option<u64>,
    failure: Option<Error>,
}

impl VideoFile {
    pub fn new(
        path: PathBuf,
        container: Container,
        encoding: &Encoding,
        context: Context,
        first: Layout,
    ) -> Result<Self> {
        let encoder = Encoder::choose(container, encoding).in_file(&path)?;
        // Encoders refuse 4:2:0 at odd sizes.
        let is_even = first.size.width.is_multiple_of(2) && first.size.height.is_multiple_of(2);
        let planes = match encoder.codec.filter(|_| encoding.lossless) {
            Some(codec) => lossless_planes(first, codec).in_file(&path)?,
            None => encoding.yuv_planes(first, if is_even { Chroma::Quarter } else { Chroma::Full }, Matrix::Bt709),
        };
        let draft = Draft::noted(&path, context.is_irreplaceable)?;
        let mut ffmpeg = command("ffmpeg");
        let [primaries, transfer] = context.space.names();
        let range = if planes.colour.range == Range::Full { "pc" } else { "tv" };
        // The filter and the encoder have different names for RGB.
        let [of_frames, of_stream] = if planes.format.model == Model::Rgb { ["gbr", "rgb"] } else { ["bt709"; 2] };
        let tags =
            format!("setparams=range={range}:colorspace={of_frames}:color_primaries={primaries}:color_trc={transfer}");
        ffmpeg.args(["-f", "nut", "-i", "pipe:0", "-vf", &tags]).args(keep_timestamps().in_file(&path)?);
        ffmpeg.args(["-color_range", range, "-colorspace", of_stream]);
        ffmpeg.args(["-color_primaries", primaries, "-color_trc", transfer]);
        ffmpeg.args(["-c:v", encoder.name]).args(encoder.options(encoding));
        ffmpeg.args(["-enc_time_base", &format!("1/{}", encoder.ticks_per_second)]);
        if encoding.depth.is_some() || encoding.chroma.is_some() {
            // With the plus, a build that lacks the format fails, and does not take another.
            ffmpeg.args(["-pix_fmt", &format!("+{}", planes.format.name)]);
        }
        if (container, encoder.codec) == (Container::Mp4, Some(Codec::Hevc)) {
            // Apple's players know no other tag.
            ffmpeg.args(["-tag:v", "hvc1"]);
        }
        if context.is_irreplaceable {
            // An ordinary MP4 does not play without the index at its end. Either way, at most a second is in memory.
            let fragments = ["-movflags", "+empty_moov+default_base_moof", "-frag_duration", "1000000"];
            ffmpeg.args(if container == Container::Mp4 { &fragments[..] } else { &["-cluster_time_limit", "1000"] });
            ffmpeg.args(["-flush_packets", "1"]);
        }
        ffmpeg.args(["-f", container.name(), "-y"]).arg(file_url(draft.path()));
        let process = Process::start(ffmpeg.stdin(Stdio::piped()), &Stopper::default())?;
        Ok(Self { path, container, context, process, draft, planes, start: None, last_ticks: None, failure: None })
    }

    /// A copy of a fragmented MP4 as an ordinary one, which more programs can seek in.
    fn without_fragments(&self) -> Option<Draft> {
        let has_fragments = self.container == Container::Mp4 && self.context.is_irreplaceable && self.draft.is_file();
        let draft = has_fragments.then(|| Draft::noted(&self.path, false))?.ok()?;
        let mut ffmpeg = command("ffmpeg");
        ffmpeg.args(["-nostdin", "-i"]).arg(file_url(self.draft.path()));
        ffmpeg.args(["-c", "copy", "-f", "mp4", "-y"]).arg(file_url(draft.path()));
        has_written(&Process::start(&mut ffmpeg, &Stopper::default()).ok()?.finish()).then_some(draft)
    }

    fn holds_a_frame(&self) -> bool {
        let first = || Video::open(self.draft.path()).and_then(|mut video| video.read(0));
        // A large file is worth keeping even if FFmpeg can no longer be run.
        self.draft.is_file()
            && (self.draft.path().metadata().is_ok_and(|file| file.len() > MEGABYTE)
                || first().is_ok_and(|frame| frame.is_some()))
    }

    /// A copy of the finished video with the matching part of the source's sound.
    /// This is a step of its own because only now is the length known.
    fn with_sound(&self) -> Result<Option<Draft>> {
        let Some((source, origin)) = &self.context.sound else { return Ok(None) };
        let Some(start) = self.start else { return Ok(None) };
        let Some(ticks) = self.last_ticks else { return Ok(None) };
        let seconds = ticks as f64 / nut::TICKS_PER_SECOND as f64 + self.context.rate.time_of(1);
        let draft = Draft::noted(&self.path, false)?;
        let mut ffmpeg = command("ffmpeg");
        ffmpeg.args(["-nostdin", "-i"]).arg(file_url(self.draft.path()));
        ffmpeg
            .args(["-ss", &format!("{:.6}", (origin + start).max(0.0)), "-t", &format!("{seconds:.6}"), "-i"])
            .arg(file_url(source));
        // Without this, the sound encoder's delay would shift every frame.
        ffmpeg.args(["-map", "0:v", "-map", "1:a", "-c:v", "copy", "-avoid_negative_ts", "disabled"]);
        // Some builds have only FFmpeg's own, experimental, encoders for WebM's sound.
        ffmpeg.args(["-strict", "experimental", "-f", self.container.name(), "-y"]).arg(file_url(draft.path()));
        let ending = Process::start(&mut ffmpeg, &Stopper::default())?.finish();
        if has_written(&ending) { Ok(Some(draft)) } else { Err(Error::file(&self.path, ending.cause())) }
    }
}

impl Sink for VideoFile {
    fn write(&mut self, HostFrame { bytes, time, .. }: HostFrame) -> Result<()> {
        let start = *self.start.get_or_insert(time);
        let ticks = ((time - start) * nut::TICKS_PER_SECOND as f64).round() as u64;
        let previous = self.last_ticks;
        let ticks =
            *self.last_ticks.insert(previous.map_or(ticks, |last| ticks.max(last + nut::TICKS_PER_SECOND / 1000)));
        let sent = self.process.stdin.as_mut().is_some_and(|pipe| {
            (previous.is_some()
                || nut::write_header(pipe, &self.planes, self.context.rate, self.context.aspect_fraction()).is_ok())
                && nut::write_frame(pipe, ticks, bytes).is_ok()
        });
        if sent {
            Ok(())
        } else {
            Err(self.failure.insert(Error::file(&self.path, self.process.finish().cause())).clone())
        }
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        let ending = self.process.finish();
        let failure = self.failure.take().or((!has_written(&ending)).then(|| Error::file(&self.path, ending.cause())));
        match failure {
            Some(failure) if self.context.is_irreplaceable && self.holds_a_frame() => {
                return Err(self.draft.keep_part(failure));
            }
            Some(failure) => return Err(failure),
            None => {}
        }
        match self.with_sound() {
            Ok(Some(draft)) => draft.publish(),
            Ok(None) => self.without_fragments().unwrap_or(self.draft).publish(),
            Err(error) => {
                tracing::warn!("written without its sound: {error}");
                self.draft.publish()
            }
        }
    }
}
