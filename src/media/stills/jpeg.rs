//! A JPEG's pixels. `image` has a damaged file filled in with grey, and offers no way to refuse it or to get its inks.

use image::{DynamicImage, GrayImage, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Failure;
use crate::media::{Colour, InkProfile, Matrix, Range};

const END_MARKER: [u8; 2] = [0xff, 0xd9];

/// A pixel's inks, from 0 to 1. Adobe's programs store CMYK inverted, and may code the first three as if they were
/// colour.
fn inks(stored: [u8; 4], space: ColorSpace) -> [f32; 4] {
    let mut inks = stored.map(|level| 1.0 - f32::from(level) / 255.0);
    if space == ColorSpace::YCCK {
        let codes = [f64::from(stored[0]), f64::from(stored[1]) - 128.0, f64::from(stored[2]) - 128.0];
        for (ink, row) in inks.iter_mut().zip(Colour::assumed(Matrix::Bt601, Range::Full).rgb_rows(8)) {
            *ink = (0..3).map(|plane| row[plane] * codes[plane]).sum::<f64>().clamp(0.0, 1.0) as f32;
        }
    }
    inks
}

pub fn decode(file: &[u8], icc: Option<&[u8]>) -> Result<DynamicImage, Failure> {
    let lenient = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), lenient);
    // Cameras leave stray bytes between the headers, which do no harm.
    decoder.decode_headers()?;
    let (space, (width, height)) = decoder.input_colorspace().zip(decoder.dimensions()).ok_or("it has no header")?;
    let ink_profile = icc.filter(|_| matches!(space, ColorSpace::CMYK | ColorSpace::YCCK)).and_then(InkProfile::parse);
    let wanted = if space == ColorSpace::Luma || ink_profile.is_some() { space } else { ColorSpace::RGB };
    decoder.set_options(decoder.options().set_strict_mode(true).jpeg_set_out_colorspace(wanted));
    // Only a progressive file needs its end marker to show that it is whole.
    let may_lack_marker = !file.ends_with(&END_MARKER) && decoder.info().is_some_and(|info| !info.sof.is_progressive());
    let mut bytes = match decoder.decode() {
        Err(_) if may_lack_marker => return decode(&[file, &END_MARKER].concat(), icc),
        decoded => decoded.map_err(|cause| format!("the file is cut off or damaged: {cause}"))?,
    };
    if let Some(profile) = ink_profile {
        let colours = profile.to_srgb(bytes.as_chunks().0.iter().map(|&stored| inks(stored, space)))?;
        bytes = colours.as_flattened().iter().map(|share| (share * 255.0).round() as u8).collect();
    }
    let (width, height) = (width as u32, height as u32);
    let picture = match wanted {
        ColorSpace::Luma => GrayImage::from_raw(width, height, bytes).map(DynamicImage::from),
        _ => RgbImage::from_raw(width, height, bytes).map(DynamicImage::from),
    };
    Ok(picture.ok_or("its channels are neither grey, colour nor CMYK")?)
}
