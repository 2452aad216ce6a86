//! FFmpeg's encoders: which one a file gets, and its options.

use super::{Chroma, Codec, Depth, Encoding};
use crate::error::{Error, Result};
use crate::media::ffmpeg::has_encoder;
use crate::media::nut;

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
    /// Absent for a last resort, which takes only 8-bit 4:2:0 and cannot be asked for.
    pub codec: Option<Codec>,
    /// Absent if it has no such mode. `{q}` stands for the quantiser.
    lossy: Option<&'static str>,
    lossless: Option<&'static str>,
    /// At quality 1, by default, and at quality 100.
    quantisers: [u8; 3],
    takes_10_bits: bool,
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
        takes_10_bits: codec.is_some(),
        takes_any_chroma: codec.is_some(),
        ticks_per_second: nut::TICKS_PER_SECOND,
    }
}

/// Best first. None makes B-frames, with which MP4 gets the last frames of a variable-frame-rate clip wrong.
static ENCODERS: [Encoder; 10] = [
    lossy("libx264", Some(Codec::H264), "-crf {q} -preset veryfast -bf 0", [51, 17, 1]),
    Encoder {
        lossy: None,
        lossless: Some("-qp 0 -preset veryfast -bf 0"),
        ..lossy("libx264rgb", Some(Codec::H264), "", [0; 3])
    },
    Encoder {
        takes_10_bits: false,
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
    Encoder { lossless: Some("-level 3"), ..lossy("ffv1", Some(Codec::Ffv1), "-level 3", [0; 3]) },
    lossy("libvpx", None, "-crf {q} -b:v 50M -deadline realtime -cpu-used 6", [63, 8, 4]),
    // Every build has it. Its time base must fit in 16 bits.
    Encoder { ticks_per_second: 60_000, ..lossy("mpeg4", None, "-q:v {q}", [31, 2, 1]) },
];

impl Encoder {
    /// The best that this FFmpeg has.
    pub fn choose(container: Container, encoding: &Encoding) -> Result<&'static Self> {
        let is_wanted = |own: &Self| match (encoding.codec, container) {
            (Some(codec), _) => own.codec == Some(codec),
            (None, Container::Matroska) if encoding.lossless => own.codec == Some(Codec::Ffv1),
            (None, Container::Webm) => own.codec == Some(Codec::Vp9) || own.name == "libvpx",
            (None, _) => matches!(own.codec, Some(Codec::H264 | Codec::Vp9)) || own.name == "mpeg4",
        };
        let suitable: Vec<&Self> = ENCODERS.iter().filter(|own| is_wanted(own) && own.can_write(encoding)).collect();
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
            && (self.takes_10_bits || encoding.depth != Some(Depth::Ten))
            && (self.takes_any_chroma || encoding.chroma.is_none_or(|chroma| chroma == Chroma::Quarter))
    }

    pub fn options(&self, encoding: &Encoding) -> Vec<String> {
        let [worst, usual, best] = self.quantisers.map(f64::from);
        let share = encoding.quality.map(|quality| f64::from(quality.clamp(1, 100) - 1) / 99.0);
        let quantiser = share.map_or(usual, |share| worst + share * (best - worst)).round().to_string();
        self.template(encoding).unwrap_or_default().split(' ').map(|word| word.replace("{q}", &quantiser)).collect()
    }
}
