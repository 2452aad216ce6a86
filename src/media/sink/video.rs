//! Compressed video, through FFmpeg, with each frame at its own time.

use std::path::PathBuf;
use std::process::Stdio;

use super::{Context, Sink, conform};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, MEGABYTE};
use crate::media::ffmpeg::{Ending, Process, Stopper, Video, command, file_url, has_encoder, keep_timestamps};
use crate::media::{Channels, Coded, Image, Layout, Matrix, Reader, Sample, nut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Container {
    Mp4,
    Matroska,
    Webm,
}

impl Container {
    fn name(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Matroska => "matroska",
            Self::Webm => "webm",
        }
    }

    /// The best that this FFmpeg has.
    fn codec(self) -> Result<&'static Codec> {
        let codecs: &[&'static Codec] =
            if self == Self::Webm { &[&VP9, &VP8] } else { &[&X264, &OPEN_H264, &VP9, &MPEG_4] };
        for codec in codecs {
            if has_encoder(codec.encoder)? {
                return Ok(codec);
            }
        }
        let names: Vec<&str> = codecs.iter().map(|codec| codec.encoder).collect();
        Err(Error::System(format!("this FFmpeg has none of the encoders {}; write .mkv or .y4m", names.join(", "))))
    }
}

struct Codec {
    encoder: &'static str,
    options: &'static str,
    ticks_per_second: u64,
}

const fn codec(encoder: &'static str, options: &'static str) -> Codec {
    Codec { encoder, options, ticks_per_second: nut::TICKS_PER_SECOND }
}

/// With B-frames, MP4 gets the last frames of a variable-frame-rate clip wrong.
const X264: Codec = codec("libx264", "-crf 17 -preset veryfast -bf 0");
const OPEN_H264: Codec = codec("libopenh264", "-rc_mode quality -b:v 200M -qmin 16 -qmax 20");
const VP9: Codec = codec("libvpx-vp9", "-crf 24 -b:v 0 -deadline realtime -cpu-used 6");
const VP8: Codec = codec("libvpx", "-crf 8 -b:v 50M -deadline realtime -cpu-used 6");
/// Every build has it. Its time base must fit in 16 bits.
const MPEG_4: Codec = Codec { ticks_per_second: 60_000, ..codec("mpeg4", "-q:v 2") };

/// Old versions report a failed last write, and still exit with 0.
fn has_written(ending: &Ending) -> bool {
    ending.succeeded() && !ending.log.contains("Error")
}

pub struct Encoder {
    path: PathBuf,
    container: Container,
    context: Context,
    process: Process,
    draft: Draft,
    /// The layout and source time of the first frame.
    first: Option<(Layout, f64)>,
    last_ticks: Option<u64>,
    failure: Option<Error>,
}

impl Encoder {
    pub fn new(path: PathBuf, container: Container, context: Context) -> Result<Self> {
        let draft = Draft::noted(&path, context.is_irreplaceable)?;
        let mut ffmpeg = command("ffmpeg");
        let [primaries, transfer] = context.space.names();
        let tags = format!("setparams=range=tv:colorspace=bt709:color_primaries={primaries}:color_trc={transfer}");
        ffmpeg.args(["-f", "nut", "-i", "pipe:0", "-vf", &tags]).args(keep_timestamps().in_file(&path)?);
        ffmpeg.args([
            "-color_range",
            "tv",
            "-colorspace",
            "bt709",
            "-color_primaries",
            primaries,
            "-color_trc",
            transfer,
        ]);
        let codec = container.codec().in_file(&path)?;
        ffmpeg.args(["-c:v", codec.encoder]).args(codec.options.split(' '));
        ffmpeg.args(["-enc_time_base", &format!("1/{}", codec.ticks_per_second)]);
        if context.is_irreplaceable {
            // An ordinary MP4 does not play without the index at its end. Either way, at most a second is in memory.
            let fragments = ["-movflags", "+empty_moov+default_base_moof", "-frag_duration", "1000000"];
            ffmpeg.args(if container == Container::Mp4 { &fragments[..] } else { &["-cluster_time_limit", "1000"] });
            ffmpeg.args(["-flush_packets", "1"]);
        }
        ffmpeg.args(["-f", container.name(), "-y"]).arg(file_url(draft.path()));
        let process = Process::start(ffmpeg.stdin(Stdio::piped()), &Stopper::default())?;
        Ok(Self { path, container, context, process, draft, first: None, last_ticks: None, failure: None })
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
        let Some((_, start)) = self.first else { return Ok(None) };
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

impl Sink for Encoder {
    fn write(&mut self, image: Image, time: f64) -> Result<()> {
        let (first, start) =
            *self.first.get_or_insert((Layout::new(image.layout.size, Channels::Rgb, Sample::U8), time));
        // Encoders refuse 4:2:0 at odd sizes.
        let even = first.size.width % 2 == 0 && first.size.height % 2 == 0;
        let frame = Coded::from_rgb(&conform(&image, first), Matrix::Bt709, even);
        let ticks = ((time - start) * nut::TICKS_PER_SECOND as f64).round() as u64;
        let previous = self.last_ticks;
        let ticks =
            *self.last_ticks.insert(previous.map_or(ticks, |last| ticks.max(last + nut::TICKS_PER_SECOND / 1000)));
        let sent = self.process.stdin.as_mut().is_some_and(|pipe| {
            (previous.is_some()
                || nut::write_header(pipe, &frame, self.context.rate, self.context.aspect_fraction()).is_ok())
                && nut::write_frame(pipe, ticks, &frame.bytes).is_ok()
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
