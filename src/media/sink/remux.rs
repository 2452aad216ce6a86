//! Copies a finished video into its final file, with the matching part of the source's sound and subtitles.
//!
//! This is a separate step, because the length is known only now.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use super::Losses;
use super::encoders::Container;
use crate::error::{Error, InFile, Result};
use crate::files::Draft;
use crate::media::Tags;
use crate::media::ffmpeg::{Ending, Process, Stopper, Stream, Tracks, command, file_url, has_encoder};

const CHUNK_BYTES: usize = 1 << 20;
const TEXT_SUBTITLES: [&str; 6] = ["subrip", "ass", "ssa", "webvtt", "mov_text", "text"];

/// Whether FFmpeg wrote everything. Old versions report a failed last write, and still exit with 0.
pub fn has_written(ending: &Ending) -> bool {
    ending.succeeded()
        && !["Error writing", "Error closing", "No space left"].iter().any(|sign| ending.log.contains(sign))
}

pub fn add_tags(ffmpeg: &mut Command, tags: &Tags) {
    for (key, text) in tags.iter() {
        ffmpeg.args(["-metadata", &format!("{key}={text}")]);
    }
}

/// The part of a source's tracks that goes with the frames.
pub struct Excerpt<'a> {
    pub tracks: &'a Tracks,
    /// The start in seconds from frame 0.
    pub start: f64,
    pub seconds: f64,
    pub is_lossless: bool,
}

/// The encoder that a stream of sound needs in this container, and what is lost by it.
fn sound_encoder(codec: &str, container: Container, is_lossless: bool) -> Result<(&'static str, Option<&'static str>)> {
    let is_in = |codecs: &str| codecs.split(' ').any(|known| known == codec);
    let is_wide = ["pcm_f", "pcm_s32", "pcm_s64"].iter().any(|start| codec.starts_with(start));
    Ok(match container {
        Container::Webm if is_in("opus vorbis") => ("copy", None),
        Container::Webm if has_encoder("libopus")? => ("libopus", Some("the sound is compressed again, as Opus")),
        Container::Webm => ("vorbis", Some("the sound is compressed again, as Vorbis")),
        _ if is_in("aac mp3 ac3 eac3 alac opus flac") => ("copy", None),
        Container::Mp4 if is_lossless => ("alac", is_wide.then_some("the sound is rounded to 24 bits")),
        Container::Mp4 => ("aac", Some("the sound is compressed, as AAC")),
        _ if is_in("mp2 dts truehd vorbis wavpack tta pcm_u8 pcm_s16le pcm_s24le pcm_s32le pcm_f32le pcm_f64le") => {
            ("copy", None)
        }
        _ if codec.starts_with("pcm_s32") => ("pcm_s32le", None),
        _ if is_wide => ("pcm_f64le", None),
        // FLAC has at most 8 channels.
        Container::Matroska if codec.starts_with("pcm_") => ("pcm_s24le", None),
        Container::Matroska => ("flac", None),
    })
}

/// The encoder for subtitles. `None` if the container cannot hold them.
fn subtitle_encoder(codec: &str, container: Container) -> Option<&'static str> {
    let is_text = TEXT_SUBTITLES.contains(&codec);
    match container {
        Container::Mp4 => is_text.then_some("mov_text"),
        Container::Webm => is_text.then_some("webvtt"),
        Container::Matroska if codec == "mov_text" => Some("ass"),
        Container::Matroska => {
            (is_text || matches!(codec, "dvd_subtitle" | "dvb_subtitle" | "hdmv_pgs_subtitle")).then_some("copy")
        }
    }
}

impl Excerpt<'_> {
    /// The encoder for a stream. `None` for a stream that is left out.
    fn encoder(&self, stream: &Stream, container: Container, losses: &mut Losses) -> Result<Option<&'static str>> {
        let codec = stream.codec_name.as_str();
        let (encoder, loss) = match stream.codec_type.as_str() {
            // A transport stream may announce sound that never comes, and cameras add tracks in proprietary codecs.
            "audio" if codec.is_empty() || stream.channels == 0 => {
                (None, Some("a track of sound that FFmpeg cannot read is left out"))
            }
            "audio" => {
                sound_encoder(codec, container, self.is_lossless).map(|(encoder, loss)| (Some(encoder), loss))?
            }
            "subtitle" => {
                let encoder = subtitle_encoder(codec, container);
                (encoder, encoder.is_none().then_some("subtitles that it cannot hold are left out"))
            }
            _ => ((container == Container::Matroska).then_some("copy"), None),
        };
        losses.extend(loss.map(str::to_owned));
        Ok(encoder)
    }

    /// Adds the excerpt to the command, as the second input.
    fn add_to(&self, ffmpeg: &mut Command, container: Container, losses: &mut Losses) -> Result<()> {
        let (streams, begins_early) = self.tracks.add_input(ffmpeg, self.start)?;
        losses.extend(self.tracks.losses(true));
        // Without the last, the sound encoder's delay would shift every frame.
        ffmpeg.args(["-map", "0:v", "-t", &format!("{:.6}", self.seconds), "-avoid_negative_ts", "disabled"]);
        // Naming the video's tags keeps those of the other streams, which may tell a location, from being copied.
        ffmpeg.args(["-map_metadata:s:v", "0:s:v"]);
        if begins_early {
            // This drops what comes before the first frame.
            ffmpeg.args(["-ss", "0"]);
        }
        let mut number = 0;
        for stream in streams.iter() {
            let Some(encoder) = self.encoder(stream, container, losses)? else { continue };
            number += 1;
            ffmpeg.args(["-map", &format!("1:{}", stream.index), &format!("-c:{number}"), encoder]);
            // These encoders refuse other layouts, such as the 5.1 of films, whose rear speakers are at the sides.
            let layouts = [("libopus", "7.1|6.1|5.1|5.0|quad|3.0|stereo|mono"), ("vorbis", "stereo")];
            if let Some((_, layouts)) = layouts.iter().find(|(name, _)| *name == encoder) {
                ffmpeg.args([format!("-filter:{number}"), format!("aformat=channel_layouts={layouts}")]);
            }
            for key in
                ["language", "title", "filename", "mimetype"].into_iter().filter(|key| !stream.tags.get(key).is_empty())
            {
                ffmpeg.args([format!("-metadata:s:{number}"), format!("{key}={}", stream.tags.get(key))]);
            }
        }
        Ok(())
    }
}

/// Whether the disk is so full that the video must give up its space while it is copied, and can.
#[cfg(target_os = "linux")]
pub fn must_be_consumed(video: &Draft) -> bool {
    let free = rustix::fs::statvfs(video.path()).map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize));
    free.ok().zip(video.path().metadata().ok()).is_some_and(|(free, file)| free / 2 < file.len())
}

#[cfg(not(target_os = "linux"))]
pub fn must_be_consumed(_: &Draft) -> bool {
    false
}

/// With `consumes`, the disk gets back each part of the file once it has been read.
fn feed(video: &Draft, pipe: &mut impl Write, consumes: bool) -> io::Result<()> {
    let mut file = File::options().read(true).write(consumes).open(video.path())?;
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut done = 0;
    loop {
        let count = file.read(&mut chunk)?;
        if count == 0 {
            return Ok(());
        }
        #[cfg(target_os = "linux")]
        if consumes {
            use rustix::fs::{FallocateFlags, fallocate};
            // On a file system that has no holes, the copy may still fit.
            let _ = fallocate(&file, FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE, done, count as u64);
        }
        done += count as u64;
        pipe.write_all(&chunk[..count])?;
    }
}

pub struct Remux<'a> {
    /// Matroska or a fragmented MP4, which can both be read from a pipe.
    pub video: &'a Draft,
    pub container: Container,
    pub tags: &'a Tags,
    pub excerpt: Option<Excerpt<'a>>,
    /// See [`must_be_consumed`].
    pub consumes_video: bool,
}

impl Remux<'_> {
    pub fn write(self, output: Draft, losses: &mut Losses) -> Result<Draft> {
        let mut ffmpeg = command("ffmpeg");
        ffmpeg.args(["-i", "pipe:0"]).stdin(Stdio::piped());
        if let Some(excerpt) = &self.excerpt {
            excerpt.add_to(&mut ffmpeg, self.container, losses)?;
        }
        add_tags(&mut ffmpeg, self.tags);
        // FLAC and Opus in MP4, and FFmpeg's native Vorbis encoder, count as experimental in some versions.
        ffmpeg.args(["-c:v", "copy", "-strict", "experimental", "-f", self.container.name(), "-y"]);
        let mut process = Process::start(ffmpeg.arg(file_url(output.path())), &Stopper::default())?;
        let fed = process.stdin.as_mut().map_or(Ok(()), |pipe| feed(self.video, pipe, self.consumes_video));
        let ending = process.finish();
        if !has_written(&ending) {
            return Err(Error::System(ending.cause()));
        }
        if self.excerpt.is_some() && ending.log.contains("Error") {
            losses.add("some of the sound is damaged, and is left out");
        }
        fed.in_file(self.video.path()).map(|()| output)
    }
}
