//! Still pictures, at their stored bit depth and with their metadata.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader};
use moxcms::{Chromaticity, CicpProfile, ColorPrimaries, ColorProfile};

use super::stills::jpeg;
use super::{Channels, Image, Layout, Metadata, Profile, Sample, Size, Still};
use crate::error::{InFile, Result};

const JPEG_QUALITY: u8 = 95;
/// The most that one of a JPEG's segments holds.
const MOST_EXIF_BYTES: usize = 65_000;
/// The flag for several parts, in the sixth byte of an EXR file.
const EXR_MULTIPART: u8 = 0x10;

type Failure = Box<dyn std::error::Error>;

pub(super) fn recognises(first_bytes: &[u8]) -> bool {
    image::guess_format(first_bytes).is_ok_and(|format| format.reading_enabled())
}

pub(super) fn read(path: &Path) -> Result<Still> {
    let file = std::fs::read(path).in_file(path)?;
    // TGA has no signature.
    let format = image::guess_format(&file).or_else(|_| ImageFormat::from_path(path)).in_file(path)?;
    decode_as(&file, format).in_file(path)
}

/// Decodes a picture that is built into the program.
pub fn decode(file: &[u8]) -> Result<Image, Failure> {
    Ok(into_image(image::load_from_memory(file)?))
}

/// Decodes a picture, and turns it upright.
fn decode_as(file: &[u8], format: ImageFormat) -> Result<Still, Failure> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    // The limit on a frame's sides replaces the crate's limit on bytes.
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Size::checked(width.into(), height.into())?;
    let (mut metadata, warning) = read_metadata(&mut decoder);
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = match format {
        ImageFormat::Jpeg => jpeg::decode(file, decoder.icc_profile()?.as_deref())?,
        _ => DynamicImage::from_decoder(decoder)?,
    };
    picture.apply_orientation(orientation);
    if format == ImageFormat::Png {
        add_png_chunks(file, &mut metadata)?;
    }
    metadata.is_premultiplied = format == ImageFormat::OpenExr;
    let has_parts = format == ImageFormat::OpenExr && file[5] & EXR_MULTIPART != 0;
    let warning = warning.or(has_parts.then(|| "only the first of its parts that has colour is read".to_owned()));
    Ok(Still { metadata: metadata.into(), warning, ..into_image(picture).into() })
}

/// Reads the metadata, with a warning if the profile cannot be used. Damaged tags do not keep a picture from being
/// shown.
pub(super) fn read_metadata(decoder: &mut dyn ImageDecoder) -> (Metadata, Option<String>) {
    let mut metadata = Metadata::default();
    metadata.tags.add_xmp(&decoder.xmp_metadata().ok().flatten().unwrap_or_default());
    if let Ok(exif) = exif::Reader::new().read_raw(decoder.exif_metadata().ok().flatten().unwrap_or_default()) {
        metadata.tags.add_exif(&exif);
    }
    let warning = metadata.set_profile(decoder.icc_profile().ok().flatten().as_deref());
    (metadata, warning)
}

/// Reads PNG's chunks that give tags, or describe colour without an ICC profile.
fn add_png_chunks(file: &[u8], metadata: &mut Metadata) -> Result<(), Failure> {
    let reader = png::Decoder::new_with_limits(Cursor::new(file), png::Limits { bytes: usize::MAX }).read_info()?;
    let info = reader.info();
    let plain = info.uncompressed_latin1_text.iter().map(|chunk| (&chunk.keyword, Ok(chunk.text.clone())));
    let compressed = info.compressed_latin1_text.iter().map(|chunk| (&chunk.keyword, chunk.get_text()));
    let unicode = info.utf8_text.iter().map(|chunk| (&chunk.keyword, chunk.get_text()));
    for (keyword, text) in unicode.chain(plain).chain(compressed) {
        metadata.tags.add(keyword, &text.unwrap_or_default());
    }
    if metadata.profile.is_none() && info.srgb.is_none() {
        metadata.profile = png_profile(info).as_ref().and_then(Profile::of);
    }
    Ok(())
}

fn png_profile(info: &png::Info) -> Option<ColorProfile> {
    let mut profile = ColorProfile::new_srgb();
    if let Some(codes) = info.coding_independent_code_points {
        profile.update_rgb_colorimetry_from_cicp(CicpProfile {
            color_primaries: codes.color_primaries.try_into().ok()?,
            transfer_characteristics: codes.transfer_function.try_into().ok()?,
            matrix_coefficients: moxcms::MatrixCoefficients::Identity,
            full_range: true,
        });
        profile.description = None;
        // FFmpeg tags a video's frames so, and they are meant to look as the video does.
        let is_bt709 = codes.color_primaries == 1 && matches!(codes.transfer_function, 1 | 6 | 13);
        return (!is_bt709).then_some(profile);
    }
    // Programs write a gamma from that of BT.709 to that of BT.1886, and primaries near sRGB's, to mean sRGB.
    let gamma = info.gamma().map(|gamma| gamma.into_value().recip()).filter(|gamma| !(1.9..2.5).contains(gamma));
    let point = |(x, y): (png::ScaledFloat, png::ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
    let primaries = info.chromaticities().filter(|given| {
        let (red, green) = (point(given.red), point(given.green));
        (red.x - 0.64).abs().max((green.x - 0.3).abs()) > 0.015
    });
    if let Some(given) = primaries {
        let triple = ColorPrimaries { red: point(given.red), green: point(given.green), blue: point(given.blue) };
        profile.update_rgb_colorimetry(point(given.white).to_xyyb(), triple);
    }
    if let Some(curve) = gamma.filter(|gamma| gamma.is_finite()).map(moxcms::curve_from_gamma) {
        [profile.red_trc, profile.green_trc, profile.blue_trc] = [(); 3].map(|()| Some(curve.clone()));
    }
    profile.cicp = None;
    profile.description = None;
    (gamma.is_some() || primaries.is_some()).then_some(profile)
}

fn into_image(picture: DynamicImage) -> Image {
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
    Image { layout: Layout::new(size, channels, sample), bytes: picture.into_bytes() }
}

/// `image` has eight bits or sixteen.
pub fn encode_png(image: &Image, metadata: &Metadata) -> Result<Vec<u8>, Failure> {
    let Layout { size, channels, sample } = image.layout;
    let mut info = png::Info::with_size(size.width as u32, size.height as u32);
    info.color_type = match channels {
        Channels::Gray => png::ColorType::Grayscale,
        Channels::Rgb => png::ColorType::Rgb,
        Channels::Rgba => png::ColorType::Rgba,
    };
    info.icc_profile = metadata.profile.as_ref().map(|profile| profile.icc().into());
    let mut bytes = image.meaningful_bytes();
    if sample == Sample::U16 {
        info.bit_depth = png::BitDepth::Sixteen;
        for pair in bytes.as_chunks_mut().0 {
            *pair = u16::from_ne_bytes(*pair).to_be_bytes();
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info)?;
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Adaptive);
    for (keyword, text) in metadata.tags.for_png() {
        encoder.add_itxt_chunk(keyword.to_owned(), text.to_owned())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}

/// `image` has eight bits, and no alpha.
pub fn encode_jpeg(image: &Image, metadata: &Metadata, quality: Option<u8>) -> Result<Vec<u8>, Failure> {
    let Layout { size, channels, .. } = image.layout;
    let colour = if channels == Channels::Gray { ColorType::L8 } else { ColorType::Rgb8 };
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, quality.unwrap_or(JPEG_QUALITY));
    if let Some(profile) = &metadata.profile {
        encoder.set_icc_profile(profile.icc().to_vec())?;
    }
    if let Some(exif) = metadata.tags.to_exif().filter(|exif| exif.len() <= MOST_EXIF_BYTES) {
        encoder.set_exif_metadata(exif)?;
    }
    encoder.write_image(&image.meaningful_bytes(), size.width as u32, size.height as u32, colour.into())?;
    Ok(file)
}
