//! What `ffprobe` says of a file.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;

use super::{Process, Stopper, command, file_url};
use crate::error::{Error, InFile, Result};
use crate::media::Tags;
use crate::media::colour::ColourTags;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Probe {
    pub streams: Vec<Stream>,
    pub format: Container,
    pub chapters: Vec<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Container {
    pub format_name: String,
    pub start_time: String,
    pub duration: String,
    tags: Dictionary,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Stream {
    pub index: u32,
    pub codec_type: String,
    pub codec_name: String,
    pub width: u64,
    pub height: u64,
    pub channels: u32,
    #[serde(flatten)]
    pub colour: ColourTags,
    pub field_order: String,
    pub avg_frame_rate: String,
    pub r_frame_rate: String,
    pub time_base: String,
    nb_frames: String,
    disposition: Disposition,
    pub tags: Dictionary,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Disposition {
    attached_pic: u8,
}

#[derive(Clone, Default, Deserialize)]
pub struct Dictionary(BTreeMap<String, String>);

impl Dictionary {
    /// A key's value, or an empty string. Containers differ in the case of their keys.
    pub fn get(&self, key: &str) -> &str {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map_or("", |(_, text)| text)
    }
}

impl Container {
    /// The tags that an output keeps.
    pub fn kept_tags(&self) -> Tags {
        let mut kept = Tags::default();
        for (name, text) in &self.tags.0 {
            // Apple's cameras put a prefix before each name.
            kept.add(name.trim_start_matches("com.apple.quicktime."), text);
        }
        kept
    }
}

impl Stream {
    /// FFmpeg's native decoders of VP8 and VP9 leave out alpha, so this names one that does not.
    pub fn alpha_decoder(&self) -> Option<&'static str> {
        match (self.tags.get("alpha_mode"), self.codec_name.as_str()) {
            ("1", "vp8") => Some("libvpx"),
            ("1", "vp9") => Some("libvpx-vp9"),
            _ => None,
        }
    }
}

impl Probe {
    pub fn of(path: &Path) -> Result<Self> {
        let mut ffprobe = command("ffprobe");
        ffprobe.args(["-show_streams", "-show_format", "-show_chapters", "-of", "json"]).arg(file_url(path));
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

    /// The stream to play, and the one that holds its alpha.
    pub fn video(&self) -> Option<(&Stream, Option<&Stream>)> {
        // FFmpeg would play a text file as a video of its text.
        let videos = self.streams.iter().filter(|stream| {
            stream.codec_type == "video" && stream.disposition.attached_pic == 0 && stream.codec_name != "ansi"
        });
        // An animated AVIF also holds a still of its first frame.
        let mut tracks =
            videos.clone().filter(|stream| self.format.tags.get("major_brand") == "avis" && stream.nb_frames != "1");
        match tracks.next() {
            Some(colour) => Some((colour, tracks.next())),
            None => Some((videos.clone().next()?, None)),
        }
    }
}
