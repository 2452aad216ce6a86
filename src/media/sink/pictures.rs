//! A picture or an array for each frame, or for the last.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Capacity, Encoding, HostFrame, Losses, Opened, Sink, SourceInfo};
use crate::error::{Error, InFile, Result};
use crate::files::{OutputPath, Series};
use crate::media::{Image, Layout, Metadata, Sample, npy, picture};

/// The limit on the memory of the pictures that are being encoded at once.
const MOST_PENDING_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureFormat {
    Png,
    Jpeg,
    Npy,
}

impl PictureFormat {
    /// The samples in which a frame is stored. Floats need no more bits than their source had.
    fn sample(self, frame: Sample, source_bits: u32) -> Sample {
        match self {
            Self::Npy => frame,
            Self::Png if frame == Sample::U16 || (frame == Sample::F32 && source_bits > 8) => Sample::U16,
            Self::Png | Self::Jpeg => Sample::U8,
        }
    }

    pub fn encode(
        self,
        image: &Image,
        metadata: &Metadata,
        source_bits: u32,
        quality: Option<u8>,
    ) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let sample = self.sample(image.layout.sample, source_bits);
        let converted = (sample != image.layout.sample).then(|| image.with_sample(sample));
        let image = converted.as_ref().unwrap_or(image);
        match self {
            Self::Png => picture::encode_png(image, metadata),
            Self::Jpeg => picture::encode_jpeg(image, metadata, quality),
            Self::Npy => Ok(npy::encode(image)?),
        }
    }
}

#[derive(Clone)]
pub struct PictureFiles {
    path: PathBuf,
    series: Arc<Series>,
    format: PictureFormat,
    quality: Option<u8>,
    source_bits: u32,
}

impl PictureFiles {
    pub fn open(
        output: &OutputPath,
        format: PictureFormat,
        encoding: &Encoding,
        source_info: &SourceInfo,
        first: Layout,
        losses: &mut Losses,
    ) -> Result<Opened> {
        losses.add_rounding(source_info.bits_in(first), format.sample(first.sample, source_info.bits).bits());
        let series = Arc::new(Series::begin(output, source_info.is_irreplaceable)?);
        let files = Self {
            path: output.path().to_owned(),
            series,
            format,
            quality: encoding.quality,
            source_bits: source_info.bits,
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let count = if output.pattern().is_some() { cores.min(MOST_PENDING_BYTES / first.bytes()) } else { 1 };
        let is_exact = format == PictureFormat::Npy;
        Ok(Opened {
            planes: None,
            capacity: Capacity { is_exact, has_alpha: format != PictureFormat::Jpeg, has_profile: !is_exact },
            sinks: std::iter::repeat_n(files, count.max(1)).map(|files| Box::new(files) as _).collect(),
        })
    }
}

impl Sink for PictureFiles {
    fn write(&mut self, HostFrame { layout, bytes, number, metadata, .. }: HostFrame) -> Result<()> {
        let image = Image { layout, bytes: bytes.to_vec() };
        let file = self.format.encode(&image, metadata, self.source_bits, self.quality).in_file(&self.path)?;
        self.series.write(number, &file)
    }

    /// The last of the sinks finishes the series.
    fn finish(self: Box<Self>, stopped: Option<Error>, losses: &mut Losses) -> Result<()> {
        if let Some(series) = Arc::into_inner(self.series) {
            losses.extend(series.finish(stopped)?);
        }
        Ok(())
    }
}
