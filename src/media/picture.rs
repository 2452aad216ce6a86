//! Still pictures, at their own bit depth.

use std::io::{BufRead, Cursor, Seek};
use std::path::Path;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::{ColorType, DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader};

use super::{Channels, Image, Layout, Sample, Size};
use crate::error::{InFile, Result};

const JPEG_QUALITY: u8 = 95;

type Failure = Box<dyn std::error::Error>;

pub(super) fn recognises(first_bytes: &[u8]) -> bool {
    image::guess_format(first_bytes).is_ok_and(|format| format.reading_enabled())
}

pub(super) fn has_picture_name(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

pub fn read(path: &Path) -> Result<Image> {
    decode(std::io::BufReader::new(std::fs::File::open(path).in_file(path)?)).in_file(path)
}

/// Decodes a picture, upright.
pub fn decode(file: impl BufRead + Seek) -> Result<Image, Failure> {
    let mut reader = ImageReader::new(file).with_guessed_format()?;
    // The limit on a frame's sides replaces the crate's limit on bytes.
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Size::checked(width.into(), height.into())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);

    let colour = picture.color();
    let channels = match (colour.has_color(), colour.has_alpha()) {
        (_, true) => Channels::Rgba,
        (true, false) => Channels::Rgb,
        (false, false) => Channels::Gray,
    };
    let size = Size::new(picture.width() as usize, picture.height() as usize);
    let (sample, picture): (Sample, DynamicImage) = match (colour, colour.bytes_per_pixel() / colour.channel_count()) {
        (ColorType::L8, _) => (Sample::U8, picture),
        (ColorType::L16, _) => (Sample::U16, picture),
        (_, 1) => (Sample::U8, picture.into_rgba8().into()),
        (_, 2) => (Sample::U16, picture.into_rgba16().into()),
        _ => (Sample::F32, picture.into_rgba32f().into()),
    };
    Ok(Image { layout: Layout::new(size, channels, sample), bytes: picture.into_bytes() })
}

/// Sixteen-bit frames keep their depth; all others are written with eight bits.
pub fn encode_png(image: &Image) -> Result<Vec<u8>, Failure> {
    let deep = image.layout.sample == Sample::U16;
    let colour = match (image.layout.channels, deep) {
        (Channels::Gray, false) => ColorType::L8,
        (Channels::Gray, true) => ColorType::L16,
        (Channels::Rgb, false) => ColorType::Rgb8,
        (Channels::Rgb, true) => ColorType::Rgb16,
        (Channels::Rgba, false) => ColorType::Rgba8,
        (Channels::Rgba, true) => ColorType::Rgba16,
    };
    let bytes = if deep { image.meaningful_bytes() } else { image.to_8_bit().meaningful_bytes() };
    let mut file = Cursor::new(Vec::new());
    let size = image.layout.size;
    PngEncoder::new(&mut file).write_image(&bytes, size.width as u32, size.height as u32, colour.into())?;
    Ok(file.into_inner())
}

/// Alpha is left out.
pub fn encode_jpeg(image: &Image, quality: Option<u8>) -> Result<Vec<u8>, Failure> {
    let mut image = image.to_8_bit();
    let gray = image.layout.channels == Channels::Gray;
    let (channels, colour) = if gray { (Channels::Gray, ColorType::L8) } else { (Channels::Rgb, ColorType::Rgb8) };
    image.layout.channels = channels;
    let mut file = Vec::new();
    let size = image.layout.size;
    let encoder = JpegEncoder::new_with_quality(&mut file, quality.unwrap_or(JPEG_QUALITY));
    encoder.write_image(&image.meaningful_bytes(), size.width as u32, size.height as u32, colour.into())?;
    Ok(file)
}
