//! A stream from a URL. Many servers take one connection only, so there is no probe: the decoder's log describes it.

use std::fmt;
use std::sync::mpsc;

use super::decoder::ask_for_raw_frames;
use super::process::is_older_than;
use super::{Decoder, Process, Stopper, command};
use crate::error::{Error, Result};
use crate::media::colour::ColourTags;
use crate::media::{Access, Decoded, PixelFormat, Rate, Reader, Timeline};

const SCHEMES: [&str; 9] = ["rtsp", "rtsps", "http", "https", "rtmp", "rtmps", "srt", "tcp", "udp"];
/// Without `file`, so that a playlist from a server cannot read local files.
const PROTOCOLS: &str = "http,https,httpproxy,rtmp,rtmps,rtp,srt,tcp,tls,udp,crypto";
const TIMEOUT_MICROSECONDS: &str = "10000000";
/// FFmpeg keeps the stream's own format if it is one of these, and otherwise takes the nearest.
const FORMATS: &str =
    "yuv420p|yuvj420p|yuv422p|yuvj422p|yuv444p|yuvj444p|yuv420p10le|yuv422p10le|yuv444p16le|gray|gray16le|rgb24|rgba";

#[derive(Clone, Debug, PartialEq)]
pub struct Url(String);

impl Url {
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.trim().split_once("://")?;
        let scheme = scheme.to_lowercase();
        SCHEMES.contains(&scheme.as_str()).then(|| Self(format!("{scheme}://{rest}")))
    }

    pub fn with_password(&self) -> &str {
        &self.0
    }
}

/// Without the user's name and password.
impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (scheme, rest) = self.0.split_once("://").unwrap_or_default();
        let authority = rest.split(['/', '?']).next().unwrap_or_default();
        write!(f, "{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
    }
}

/// Reads a line such as `Stream #0:0: Video: rawvideo (I420 / 0x30323449), yuv420p(tv, bt709, top first), 64x48, 25 fps`.
fn describe(line: &str) -> Option<(PixelFormat, ColourTags, Rate)> {
    let (_, after_codec) = line.split_once("Video: rawvideo")?.1.split_once("), ")?;
    let words: Vec<&str> = after_codec.split(['(', ')', ',']).map(str::trim).collect();
    let mut format = PixelFormat::named(words[0])?;
    format.is_interlaced = words.iter().any(|word| word.starts_with("top") || word.starts_with("bottom"));
    // The matrix, the primaries and the transfer function have one name if they all have the same.
    let names = words.iter().find(|word| ["bt", "smpte", "unknown/"].iter().any(|start| word.starts_with(start)));
    let name = |index| names.and_then(|names| names.split('/').cycle().nth(index)).unwrap_or_default().to_owned();
    let tags = ColourTags {
        pix_fmt: format.name.clone(),
        color_range: if words.contains(&"pc") { "pc" } else { "tv" }.to_owned(),
        color_space: name(0),
        color_primaries: name(1),
        color_transfer: name(2),
    };
    let fps = words.iter().find_map(|word| word.strip_suffix(" fps")?.parse::<f64>().ok());
    Some((format, tags, fps.filter(|fps| *fps >= 0.01).map_or(Rate::USUAL, Rate::near)))
}

pub struct NetworkStream {
    url: Url,
    timeline: Timeline,
    stopper: Stopper,
    connection: Option<(Decoder, ColourTags)>,
    next: u64,
    origin: Option<f64>,
    warning: Option<String>,
}

impl NetworkStream {
    /// If it `may_drop` frames it is live, unless it turns out to have a duration. It connects at the first read.
    pub fn new(url: &Url, may_drop: bool) -> Self {
        let access = if may_drop { Access::Live } else { Access::Stream };
        Self {
            url: url.clone(),
            timeline: Timeline { access, length: None, rate: Rate::USUAL },
            stopper: Stopper::default(),
            connection: None,
            next: 0,
            origin: None,
            warning: None,
        }
    }

    fn failure(&self, what: &str, cause: &str) -> Error {
        let cause = cause.replace(&format!("{}: ", self.url.0), "").replace(&self.url.0, &self.url.to_string());
        Error::System(format!("{}: {what}. {cause}", self.url))
    }

    fn connect(&mut self) -> Result<(Decoder, ColourTags)> {
        let mut ffmpeg = command("ffmpeg");
        ffmpeg.args(["-v", "level+info", "-nostats", "-protocol_whitelist", PROTOCOLS, "-analyzeduration", "1000000"]);
        if self.url.0.starts_with("rtsp") {
            // Before FFmpeg 5, `-timeout` makes it a server.
            let timeout = if is_older_than([59, 0])? { "-stimeout" } else { "-timeout" };
            ffmpeg.args(["-rtsp_flags", "prefer_tcp", timeout, TIMEOUT_MICROSECONDS]);
        } else {
            ffmpeg.args(["-rw_timeout", TIMEOUT_MICROSECONDS]);
        }
        ffmpeg.args(["-i", &self.url.0, "-map", "0:v:0", "-vf", &format!("format={FORMATS}")]);
        ask_for_raw_frames(&mut ffmpeg, "1/1000000")?;
        let (sender, log) = mpsc::channel();
        let mut process = Process::start_reporting(ffmpeg.env("AV_LOG_FORCE_NOCOLOR", "1"), &self.stopper, sender)?;
        let mut is_output = false;
        for line in log {
            is_output |= line.contains("Output #0");
            if line.contains("Duration: ") && !line.contains("Duration: N/A") {
                self.timeline.access = Access::Stream;
            }
            if is_output && line.contains("Stream #0:0") {
                let (format, tags, rate) =
                    describe(&line).ok_or_else(|| self.failure("its format is not understood", &line))?;
                self.timeline.rate = rate;
                return Ok((Decoder::of(process, format), tags));
            }
        }
        Err(self.failure("no video came", &process.finish().cause()))
    }
}

impl Reader for NetworkStream {
    fn read(&mut self, _: u64) -> Result<Option<Decoded>> {
        let (mut decoder, tags) = self.connection.take().map_or_else(|| self.connect(), Ok)?;
        match decoder.next() {
            Ok(frame) => {
                let colour = tags.colour(frame.size());
                let origin = *self.origin.get_or_insert(frame.seconds());
                self.connection = Some((decoder, tags));
                self.next += 1;
                Ok(Some(frame.numbered(self.next - 1, origin, colour)))
            }
            Err(ending) if !ending.succeeded() || self.next == 0 => {
                Err(self.failure("the stream stopped", &ending.cause()))
            }
            Err(_) if self.timeline.access == Access::Live => Err(self.failure("the stream has ended", "")),
            Err(ending) => {
                let what = format!("cut off or damaged; {} frames could be read", self.next);
                self.warning = (!ending.log.is_empty()).then(|| self.failure(&what, &ending.cause()).to_string());
                Ok(None)
            }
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

    #[test]
    fn a_password_is_not_shown() {
        assert_eq!(Url::parse("RTSP://me:p@ss@127.0.0.1/a@b").unwrap().to_string(), "rtsp://127.0.0.1/a@b");
    }
}
