//! What a video has beside its frames: sound, subtitles with their fonts, and chapters.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use super::{Probe, Stream, file_url};
use crate::error::Result;
use crate::files::{HeldFile, ScratchFolder};

#[derive(Clone)]
pub(super) enum Store {
    /// The tracks are copied once the frames have been written, and the source may have moved by then.
    Source { file: Arc<HeldFile>, format: String, streams: Arc<[Stream]>, start: f64 },
    /// A stream's decoder writes the sound here, after one stream of silence.
    Recording { path: PathBuf, _folder: Arc<ScratchFolder> },
    /// A stream that is not being recorded.
    Nowhere,
}

#[derive(Clone)]
pub struct Tracks {
    pub(super) store: Store,
    pub(super) has_sound: bool,
    pub(super) has_subtitles: bool,
    /// The time of frame 0, on the store's clock.
    pub(super) origin: f64,
}

impl Tracks {
    /// A file's tracks. `None` if the file has nothing but frames. Streams of data are left out, since cameras put
    /// locations there.
    pub(super) fn of(file: HeldFile, probe: &Probe) -> Option<Self> {
        let is_kept = |stream: &&Stream| matches!(stream.codec_type.as_str(), "audio" | "subtitle" | "attachment");
        let streams: Arc<[Stream]> = probe.streams.iter().filter(is_kept).cloned().collect();
        if streams.is_empty() && probe.chapters.is_empty() {
            return None;
        }
        let [has_sound, has_subtitles] =
            ["audio", "subtitle"].map(|kind| streams.iter().any(|stream| stream.codec_type == kind));
        let format = probe.format.format_name.split(',').next()?.to_owned();
        let start = probe.format.start_time.parse().unwrap_or(0.0);
        let store = Store::Source { file: Arc::new(file), format, streams, start };
        Some(Self { store, has_sound, has_subtitles, origin: 0.0 })
    }

    /// What an output loses, depending on whether it `can_copy` tracks.
    pub fn losses(&self, can_copy: bool) -> impl Iterator<Item = String> {
        let keeps_sound = can_copy && !matches!(self.store, Store::Nowhere);
        let keeps_subtitles = can_copy && matches!(self.store, Store::Source { .. });
        let sound = (self.has_sound && !keeps_sound).then_some("the sound is left out");
        let subtitles = (self.has_subtitles && !keeps_subtitles).then_some("the subtitles are left out");
        sound.into_iter().chain(subtitles).map(str::to_owned)
    }

    /// Adds the tracks as an input that begins `seconds` after frame 0. Returns the streams, and whether they may begin
    /// early.
    pub fn add_input(&self, ffmpeg: &mut Command, seconds: f64) -> Result<(Arc<[Stream]>, bool)> {
        let time = self.origin + seconds;
        match &self.store {
            Store::Source { file, format, streams, start } => {
                let seeks = time - start > 1e-6;
                if seeks {
                    ffmpeg.args(["-ss", &format!("{:.6}", time - start)]);
                }
                ffmpeg.args(["-f", format, "-i"]).arg(file_url(&file.present_name()?));
                Ok((streams.clone(), seeks))
            }
            Store::Recording { path, .. } => {
                // A seek in this file would land late.
                ffmpeg.args(["-copyts", "-itsoffset", &format!("{:.6}", -time), "-i"]).arg(file_url(path));
                Ok((Probe::of(path)?.streams.into_iter().skip(1).collect(), true))
            }
            Store::Nowhere => Ok((Arc::default(), false)),
        }
    }
}
