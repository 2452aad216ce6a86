//! FFmpeg's encoders: which one a file gets, and its options.

use super::encoding::{YuvChoice, lossless_planes};
use super::{Chroma, Codec, Depth, Encoding, SourceInfo};
use crate::error::{Error, Result};
use crate::media::ffmpeg::{has_encoder, is_older_than};
use crate::media::{Channels, Layout, Matrix, Planes, nut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Container {
    Mp4,
    Matroska,
    Webm,
}

impl Container {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Matroska => "matroska",
            Self::Webm => "webm",
        }
    }

    pub fn holds(self, codec: Codec) -> bool {
        match self {
            Self::Mp4 => codec != Codec::Ffv1,
            Self::Matroska => true,
            Self::Webm => matches!(codec, Codec::Vp9 | Codec::Av1),
        }
    }
}

pub struct Encoder {
    pub name: &'static str,
    /// The codec that users name. `None` for a last resort, which takes only 8-bit 4:2:0 and cannot be asked for.
    pub codec: Option<Codec>,
    /// The options of the lossy mode, if the encoder has one. `{q}` stands for the quantiser.
    lossy: Option<&'static str>,
    lossless: Option<&'static str>,
    /// The quantisers at quality 1, by default, and at quality 100.
    quantisers: [u8; 3],
    most_bits: u32,
    takes_any_chroma: bool,
    pub ticks_per_second: u64,
}

const fn lossy(name: &'static str, codec: Option<Codec>, options: &'static str, quantisers: [u8; 3]) -> Encoder {
    Encoder {
        name,
        codec,
        lossy: Some(options),
        lossless: None,
        quantisers,
        most_bits: if codec.is_some() { 10 } else { 8 },
        takes_any_chroma: codec.is_some(),
        ticks_per_second: nut::TICKS_PER_SECOND,
    }
}

/// The encoders, best first. None makes B-frames, with which MP4 gets the last frames of a variable-frame-rate clip
/// wrong.
static ENCODERS: [Encoder; 10] = [
    lossy("libx264", Some(Codec::H264), "-crf {q} -preset veryfast -bf 0", [51, 17, 1]),
    Encoder {
        lossy: None,
        lossless: Some("-qp 0 -preset veryfast -bf 0"),
        ..lossy("libx264rgb", Some(Codec::H264), "", [0; 3])
    },
    Encoder {
        most_bits: 8,
        takes_any_chroma: false,
        ..lossy("libopenh264", Some(Codec::H264), "-rc_mode quality -b:v 200M -qmin {q} -qmax {q}", [51, 18, 1])
    },
    Encoder {
        lossless: Some("-lossless 1 -deadline realtime -cpu-used 6"),
        ..lossy("libvpx-vp9", Some(Codec::Vp9), "-crf {q} -b:v 0 -deadline realtime -cpu-used 6", [63, 24, 1])
    },
    Encoder {
        lossless: Some("-preset veryfast -x265-params log-level=error:bframes=0:lossless=1"),
        ..lossy(
            "libx265",
            Some(Codec::Hevc),
            "-crf {q} -preset veryfast -x265-params log-level=error:bframes=0",
            [51, 19, 1],
        )
    },
    Encoder {
        lossless: Some("-crf 0 -b:v 0 -cpu-used 6 -row-mt 1 -aom-params lossless=1"),
        ..lossy("libaom-av1", Some(Codec::Av1), "-crf {q} -b:v 0 -usage realtime -cpu-used 8 -row-mt 1", [63, 24, 1])
    },
    Encoder { takes_any_chroma: false, ..lossy("libsvtav1", Some(Codec::Av1), "-qp {q} -preset 8", [63, 24, 1]) },
    // Version 3 has slices, which threads share.
    Encoder { lossless: Some("-level 3"), most_bits: 16, ..lossy("ffv1", Some(Codec::Ffv1), "-level 3", [0; 3]) },
    lossy("libvpx", None, "-crf {q} -b:v 50M -deadline realtime -cpu-used 6", [63, 8, 4]),
    // Every build has it. Its time base must fit in 16 bits.
    Encoder { ticks_per_second: 60_000, ..lossy("mpeg4", None, "-q:v {q}", [31, 2, 1]) },
];

impl Encoder {
    /// The best encoder that this FFmpeg has.
    pub fn choose(container: Container, encoding: &Encoding) -> Result<&'static Self> {
        let is_wanted = |encoder: &Self| match (encoding.codec, container) {
            (Some(codec), _) => encoder.codec == Some(codec),
            (None, Container::Matroska) if encoding.lossless => encoder.codec == Some(Codec::Ffv1),
            (None, Container::Webm) => encoder.codec == Some(Codec::Vp9) || encoder.name == "libvpx",
            (None, _) => matches!(encoder.codec, Some(Codec::H264 | Codec::Vp9)) || encoder.name == "mpeg4",
        };
        let suitable: Vec<&Self> =
            ENCODERS.iter().filter(|encoder| is_wanted(encoder) && encoder.can_write(encoding)).collect();
        for encoder in &suitable {
            if has_encoder(encoder.name)? {
                return Ok(encoder);
            }
        }
        let names: Vec<&str> = suitable.iter().map(|encoder| encoder.name).collect();
        Err(Error::System(format!(
            "this FFmpeg has none of the encoders {}; write .y4m, or .mkv with the codec FFV1",
            names.join(", ")
        )))
    }

    fn template(&self, encoding: &Encoding) -> Option<&'static str> {
        if encoding.lossless { self.lossless } else { self.lossy }
    }

    fn can_write(&self, encoding: &Encoding) -> bool {
        self.template(encoding).is_some()
            && (self.most_bits >= 10 || encoding.depth != Some(Depth::Ten))
            && (self.takes_any_chroma || encoding.chroma.is_none_or(|chroma| chroma == Chroma::Quarter))
    }

    /// The planes that keep the most of frames like the `first`, within what has been chosen.
    pub fn planes(
        &self,
        container: Container,
        encoding: &Encoding,
        source_info: &SourceInfo,
        first: Layout,
    ) -> Result<Planes> {
        if let Some(codec) = self.codec.filter(|_| encoding.lossless) {
            return lossless_planes(first, codec).map_err(Error::System);
        }
        let is_ffv1 = self.codec == Some(Codec::Ffv1);
        // VP9's alpha is a second stream of 8-bit 4:2:0, for which MP4 has no place.
        let has_vp9_alpha = first.channels == Channels::Rgba
            && self.codec == Some(Codec::Vp9)
            && container != Container::Mp4
            && encoding.depth != Some(Depth::Ten)
            && encoding.chroma.is_none_or(|chroma| chroma == Chroma::Quarter);
        // H.264 and HEVC have no 4:2:0 at odd sizes.
        let is_even = first.size.width.is_multiple_of(2) && first.size.height.is_multiple_of(2);
        let chroma = encoding.chroma.unwrap_or(if is_even || has_vp9_alpha { Chroma::Quarter } else { Chroma::Full });
        let passes_siting_on = matches!(self.name, "libx264" | "libx265") && !is_older_than([59, 27])?;
        let choice = YuvChoice {
            chroma,
            bits: encoding.bits(source_info.bits_in(first), if has_vp9_alpha { 8 } else { self.most_bits }),
            has_alpha: has_vp9_alpha || (is_ffv1 && first.channels == Channels::Rgba),
            matrix: Matrix::Bt709,
            siting: source_info.siting_in(first),
            names_siting: chroma == Chroma::Quarter && (passes_siting_on || is_ffv1),
        };
        Ok(choice.planes(first.size))
    }

    pub fn options(&self, encoding: &Encoding) -> Vec<String> {
        let [worst, usual, best] = self.quantisers.map(f64::from);
        let share = encoding.quality.map(|quality| f64::from(quality.clamp(1, 100) - 1) / 99.0);
        let quantiser = share.map_or(usual, |share| worst + share * (best - worst)).round().to_string();
        self.template(encoding).unwrap_or_default().split(' ').map(|word| word.replace("{q}", &quantiser)).collect()
    }
}
