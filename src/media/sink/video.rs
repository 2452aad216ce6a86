//! Compressed video, through FFmpeg, with each frame at its original time.

use std::process::Stdio;

use super::encoders::{Container, Encoder};
use super::remux::{Excerpt, Remux, add_tags, has_written, must_be_consumed};
use super::{Codec, Encoding, HostFrame, Losses, Sink, SourceInfo};
use crate::error::{Error, InFile, Result};
use crate::files::{Draft, MEGABYTE, OutputPath};
use crate::media::ffmpeg::{Process, Stopper, Video, command, file_url, keep_timestamps};
use crate::media::{Layout, Model, Planes, Range, Reader, nut};

pub struct VideoFile {
    output: OutputPath,
    container: Container,
    source_info: SourceInfo,
    is_lossless: bool,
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
        output: &OutputPath,
        container: Container,
        encoding: &Encoding,
        source_info: SourceInfo,
        first: Layout,
    ) -> Result<Self> {
        let path = output.path();
        let encoder = Encoder::choose(container, encoding).in_file(path)?;
        let planes = encoder.planes(container, encoding, &source_info, first).in_file(path)?;
        let draft = output.draft(source_info.is_irreplaceable)?;
        let mut ffmpeg = command("ffmpeg");
        let [primaries, transfer] = source_info.space.names();
        let range = if planes.colour.range == Range::Full { "pc" } else { "tv" };
        // The filter and the encoder have different names for RGB.
        let [of_frames, of_stream] = if planes.format.model == Model::Rgb { ["gbr", "rgb"] } else { ["bt709"; 2] };
        let tags =
            format!("setparams=range={range}:colorspace={of_frames}:color_primaries={primaries}:color_trc={transfer}");
        ffmpeg.args(["-f", "nut", "-i", "pipe:0", "-vf", &tags]).args(keep_timestamps().in_file(path)?);
        ffmpeg.args(["-color_range", range, "-colorspace", of_stream]);
        ffmpeg.args(["-color_primaries", primaries, "-color_trc", transfer]);
        if planes.format.chroma_shift() != [0, 0] {
            ffmpeg.args(["-chroma_sample_location", planes.colour.siting.name()]);
        }
        add_tags(&mut ffmpeg, &source_info.metadata.tags);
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
        if container == Container::Mp4 && (source_info.is_irreplaceable || source_info.tracks.is_some()) {
            // An ordinary MP4 has its index at the end. Without that it does not play, and cannot be read from a pipe.
            ffmpeg.args(["-movflags", "+empty_moov+default_base_moof", "-frag_duration", "1000000"]);
        }
        if source_info.is_irreplaceable {
            // At most a second is in memory.
            ffmpeg.args(if container == Container::Mp4 { &[][..] } else { &["-cluster_time_limit", "1000"] });
            ffmpeg.args(["-flush_packets", "1"]);
        }
        ffmpeg.args(["-f", container.name(), "-y"]).arg(file_url(draft.path()));
        let process = Process::start(ffmpeg.stdin(Stdio::piped()), &Stopper::default())?;
        Ok(Self {
            output: output.clone(),
            container,
            source_info,
            is_lossless: encoding.lossless,
            process,
            draft,
            planes,
            start: None,
            last_ticks: None,
            failure: None,
        })
    }

    fn holds_a_frame(&self) -> bool {
        let first = || Video::open(self.draft.path()).and_then(|mut video| video.read(0));
        // A large file is worth keeping even if FFmpeg can no longer be run.
        self.draft.is_file()
            && (self.draft.path().metadata().is_ok_and(|file| file.len() > MEGABYTE)
                || first().is_ok_and(|frame| frame.is_some()))
    }

    /// A copy with the source's tracks if it has any. An MP4 is then an ordinary one, which more programs can seek in.
    fn remux(&self, consumes_video: bool, losses: &mut Losses) -> Result<Draft> {
        let seconds =
            self.last_ticks.unwrap_or(0) as f64 / nut::TICKS_PER_SECOND as f64 + self.source_info.rate.time_of(1);
        let excerpt =
            |tracks| Excerpt { tracks, start: self.start.unwrap_or(0.0), seconds, is_lossless: self.is_lossless };
        let remux = Remux {
            video: &self.draft,
            container: self.container,
            tags: &self.source_info.metadata.tags,
            excerpt: self.source_info.tracks.as_ref().map(excerpt),
            consumes_video,
        };
        remux.write(self.output.draft(false)?, losses)
    }

    /// The file in its final form.
    fn complete(self, losses: &mut Losses) -> Result<Draft> {
        if !self.draft.is_file() {
            losses.extend(self.source_info.tracks.iter().flat_map(|tracks| tracks.losses(false)));
            return Ok(self.draft);
        }
        if self.source_info.tracks.is_none() {
            // The fragments play as they are, so a failure loses nothing.
            let has_fragments = self.container == Container::Mp4 && self.source_info.is_irreplaceable;
            return Ok(has_fragments.then(|| self.remux(false, losses).ok()).flatten().unwrap_or(self.draft));
        }
        let consumes_video = !self.source_info.is_irreplaceable && must_be_consumed(&self.draft);
        self.remux(consumes_video, losses).map_err(|cause| {
            let failure = Error::file(self.output.path(), format!("its sound and subtitles cannot be added. {cause}"));
            if consumes_video { failure } else { self.draft.keep_unfinished(failure) }
        })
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
                || nut::write_header(pipe, &self.planes, self.source_info.rate, self.source_info.aspect_fraction())
                    .is_ok())
                && nut::write_frame(pipe, ticks, bytes).is_ok()
        });
        if sent {
            Ok(())
        } else {
            Err(self.failure.insert(Error::file(self.output.path(), self.process.finish().cause())).clone())
        }
    }

    fn finish(mut self: Box<Self>, stopped: Option<Error>, losses: &mut Losses) -> Result<()> {
        let ending = self.process.finish();
        let failure = (!has_written(&ending)).then(|| Error::file(self.output.path(), ending.cause()));
        match self.failure.take().or(failure) {
            Some(failure) if self.source_info.is_irreplaceable && self.holds_a_frame() => {
                self.draft.finish(Some(failure))
            }
            Some(failure) => Err(failure),
            None => self.complete(losses)?.finish(stopped),
        }
    }
}
