//! A stream from a URL. Many servers take one connection only, so there is no probe: the decoder's log describes it.

use std::process::Command;
use std::sync::{Arc, mpsc};

use super::decoder::{TIME_OFFSET, ask_for_raw_frames};
use super::process::is_older_than;
use super::tracks::Store;
use super::{Decoder, Process, Stopper, Tracks, Url, command, file_url};
use crate::error::{Error, Result};
use crate::files::ScratchFolder;
use crate::media::colour::{ColourTags, MATRIX_NAMES};
use crate::media::{Access, Decoded, Metadata, PixelFormat, Rate, Reader, Timeline};

/// Without `file`, so that a playlist from a server cannot read local files.
const PROTOCOLS: &str = "http,https,httpproxy,rtmp,rtmps,rtp,srt,tcp,tls,udp,crypto";
const TIMEOUT_MICROSECONDS: &str = "10000000";
/// FFmpeg keeps the stream's own format if it is one of these, and otherwise takes the nearest.
const FORMATS: &str =
    "yuv420p|yuvj420p|yuv422p|yuvj422p|yuv444p|yuvj444p|yuv420p10le|yuv422p10le|yuv444p16le|gray|gray16le|rgb24|rgba";

/// Reads a line such as `Stream #0:0: Video: rawvideo (I420 / 0x30323449), yuv420p(tv, bt709, top first), 64x48, 25 fps`.
fn describe(line: &str) -> Option<(PixelFormat, ColourTags, Rate)> {
    let (_, after_codec) = line.split_once("Video: rawvideo")?.1.split_once("), ")?;
    let words: Vec<&str> = after_codec.split(['(', ')', ',']).map(str::trim).collect();
    let mut format = PixelFormat::named(words[0])?;
    format.is_interlaced = words.iter().any(|word| word.starts_with("top") || word.starts_with("bottom"));
    // The matrix, the primaries and the transfer function have one name if they all have the same.
    let names = words.iter().find(|word| word.split('/').next().is_some_and(|first| MATRIX_NAMES.contains(&first)));
    let name = |index| names.and_then(|names| names.split('/').cycle().nth(index)).unwrap_or_default().to_owned();
    let tags = ColourTags {
        pix_fmt: format.name.clone(),
        color_range: if words.contains(&"pc") { "pc" } else { "tv" }.to_owned(),
        color_space: name(0),
        color_primaries: name(1),
        color_transfer: name(2),
        chroma_location: String::new(),
    };
    let fps = words.iter().find_map(|word| word.strip_suffix(" fps")?.parse::<f64>().ok());
    Some((format, tags, fps.filter(|fps| *fps >= 0.01).map_or(Rate::USUAL, Rate::near)))
}

/// Reads a line such as `Duration: 00:01:02.50, start: 0.000000`, in seconds.
fn duration(line: &str) -> Option<f64> {
    let clock = line.split_once("Duration: ")?.1.split(',').next()?;
    clock.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))
}

/// Adds an output that takes the stream's sound, if it has any.
fn record_sound(ffmpeg: &mut Command) -> Result<Store> {
    let folder = ScratchFolder::new()?;
    let path = folder.path().join("sound");
    // FFmpeg refuses an output that has no streams, so this one always has a moment of silence.
    ffmpeg.args(["-filter_complex", "anullsrc=cl=mono,atrim=end_sample=1[silence]", "-map", "[silence]"]);
    ffmpeg.args(["-map", "0:a?", "-c:a", "copy", "-c:a:0", "pcm_u8", "-max_interleave_delta", "1"]);
    ffmpeg.args(["-output_ts_offset", &TIME_OFFSET.to_string(), "-flush_packets", "1", "-f", "nut", "-y"]);
    ffmpeg.arg(file_url(&path));
    Ok(Store::Recording { path, _folder: Arc::new(folder) })
}

pub struct NetworkStream {
    url: Url,
    timeline: Timeline,
    stopper: Stopper,
    connection: Option<(Decoder, ColourTags)>,
    next: u64,
    origin: Option<f64>,
    records_sound: bool,
    tracks: Tracks,
    metadata: Arc<Metadata>,
    warning: Option<String>,
}

impl NetworkStream {
    /// If it `may_drop` frames it is live, unless it turns out to have a duration. It connects at the first read.
    pub fn new(url: &Url, may_drop: bool, records_sound: bool) -> Self {
        let access = if may_drop { Access::Live } else { Access::Stream };
        Self {
            url: url.clone(),
            timeline: Timeline { access, length: None, rate: Rate::USUAL },
            stopper: Stopper::default(),
            connection: None,
            next: 0,
            origin: None,
            records_sound,
            metadata: Arc::default(),
            tracks: Tracks { store: Store::Nowhere, has_sound: false, has_subtitles: false, origin: 0.0 },
            warning: None,
        }
    }

    fn failure(&self, what: &str, cause: &str) -> Error {
        Error::System(format!("{}: {what}. {}", self.url, self.url.redact_log(cause)))
    }

    fn connect(&mut self) -> Result<(Decoder, ColourTags)> {
        if self.url.lacks_secrets() {
            return Err(self.failure("its password or token is never stored", "Give the whole URL as the source"));
        }
        let mut ffmpeg = command("ffmpeg");
        ffmpeg.args(["-v", "level+info", "-nostats", "-protocol_whitelist", PROTOCOLS, "-analyzeduration", "1000000"]);
        if self.url.with_secrets().starts_with("rtsp") {
            // Before FFmpeg 5, `-timeout` makes it a server.
            let timeout = if is_older_than([59, 0])? { "-stimeout" } else { "-timeout" };
            ffmpeg.args(["-rtsp_flags", "prefer_tcp", timeout, TIMEOUT_MICROSECONDS]);
        } else {
            ffmpeg.args(["-rw_timeout", TIMEOUT_MICROSECONDS]);
        }
        ffmpeg.args(["-i", self.url.with_secrets(), "-map", "0:v:0", "-vf", &format!("format={FORMATS}")]);
        ask_for_raw_frames(&mut ffmpeg, "1/1000000")?;
        self.tracks.store = if self.records_sound { record_sound(&mut ffmpeg)? } else { Store::Nowhere };
        let (sender, log) = mpsc::channel();
        let mut process = Process::start_reporting(ffmpeg.env("AV_LOG_FORCE_NOCOLOR", "1"), &self.stopper, sender)?;
        let mut is_output = false;
        let mut seconds = None;
        let mut has_tags_ahead = true;
        for line in log {
            is_output |= line.contains("Output #0");
            if !is_output && line.contains("Stream #0:") {
                self.tracks.has_sound |= line.contains(": Audio: ");
                self.tracks.has_subtitles |= line.contains(": Subtitle: ");
            }
            seconds = seconds.or(duration(&line));
            // The container's tags come before its duration, and each stream's after it.
            has_tags_ahead &= !line.contains("Duration: ");
            if let Some((name, text)) = line.trim_start_matches("[info]").split_once(": ").filter(|_| has_tags_ahead) {
                Arc::make_mut(&mut self.metadata).tags.add(name.trim(), text);
            }
            if is_output && line.contains("Stream #0:0") {
                let (format, tags, rate) =
                    describe(&line).ok_or_else(|| self.failure("its format is not understood", &line))?;
                let length = seconds.map(|seconds| (seconds * rate.per_second()).round() as u64);
                let access = if length.is_some() { Access::Stream } else { self.timeline.access };
                self.timeline = Timeline { access, length, rate };
                return Ok((Decoder::of(process, format), tags));
            }
        }
        Err(self.failure("no video came", &process.finish().cause()))
    }

    fn next_frame(&mut self) -> Result<Option<Decoded>> {
        let (mut decoder, tags) = self.connection.take().map_or_else(|| self.connect(), Ok)?;
        match decoder.next() {
            Ok(frame) => {
                let colour = tags.colour(frame.size());
                let origin = *self.origin.get_or_insert(frame.seconds());
                self.connection = Some((decoder, tags));
                self.next += 1;
                Ok(Some(Decoded { metadata: self.metadata.clone(), ..frame.numbered(self.next - 1, origin, colour) }))
            }
            Err(ending) if !ending.succeeded() || self.next == 0 => {
                Err(self.failure("the stream stopped", &ending.cause()))
            }
            Err(_) if self.timeline.access == Access::Live => Err(self.failure("the stream has ended", "")),
            Err(ending) => {
                self.timeline.length = Some(self.next);
                let what = format!("cut off or damaged; {} frames could be read", self.next);
                self.warning = (!ending.log.is_empty()).then(|| self.failure(&what, &ending.cause()).to_string());
                Ok(None)
            }
        }
    }
}

impl Reader for NetworkStream {
    fn read(&mut self, _: u64) -> Result<Option<Decoded>> {
        let frame = self.next_frame();
        if frame.is_err() && self.next == 0 && self.records_sound && self.tracks.has_sound {
            // Sound that cannot be recorded ends the decoder, and must not cost the frames too.
            self.records_sound = false;
            return self.next_frame().or(frame);
        }
        frame
    }

    fn tracks(&self) -> Option<Tracks> {
        let tracks = Tracks { origin: self.origin? + TIME_OFFSET, ..self.tracks.clone() };
        (tracks.has_sound || tracks.has_subtitles).then_some(tracks)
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Size;

    #[test]
    fn the_log_gives_the_format_the_colour_and_the_rate() {
        let line = r"Stream #0:0(und): Video: rawvideo (Y3[11][10] / 0xA0B3359), yuv420p10le(pc, bt2020nc/bt2020/arib-std-b67, top coded first (swapped)), 64x48 [SAR 1:1 DAR 4:3], q=2-31, 29.97 fps, 1000k tbn";
        let (format, tags, rate) = describe(line).unwrap();
        let colour = tags.colour(Size::new(64, 48));
        assert!(format.is_interlaced && format.bits == 10);
        assert_eq!(format!("{colour}; {}", colour.space), "BT.2020, full range; HLG, BT.2020");
        assert_eq!(rate, Rate(30_000, 1001));
    }
}
