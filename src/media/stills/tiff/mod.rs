//! TIFF and BigTIFF, with a frame for each page; and the sensor values of a DNG.

mod directories;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits, ifd::Value};
use tiff::tags::Tag;

use super::orientation::Orientation;
use super::{Failure, Still, first_bytes};
use crate::error::{InFile, Result};
use crate::media::{
    Access, Channels, Colour, Decoded, Image, InkProfile, Layout, Matrix, Metadata, Range, Rate, Reader, Sample, Size,
    Timeline,
};
use directories::{Page, Patched};

const XMP: Tag = Tag::Unknown(700);
const ASSOCIATED_ALPHA: u16 = 1;

pub fn recognises(start: &[u8]) -> bool {
    matches!(start, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

pub struct Pages {
    path: PathBuf,
    pages: Vec<Page>,
    warning: Option<String>,
}

fn decoder_of(page: &Page, path: &Path) -> Result<Decoder<Patched>, Failure> {
    let mut limits = Limits::default();
    // The limit on a frame's sides replaces these.
    limits.decoding_buffer_size = 32 * Size::LONGEST_SIDE.pow(2);
    limits.intermediate_buffer_size = limits.decoding_buffer_size;
    Ok(Decoder::new(page.open(path)?)?.with_limits(limits))
}

impl Pages {
    pub fn open(path: &Path) -> Result<Self> {
        Self::list(path).in_file(path)
    }

    fn list(path: &Path) -> Result<Self, Failure> {
        let start = first_bytes(path)?;
        if start.get(8..10) == Some(b"CR") {
            return Err("it is Canon's raw format; convert it to an uncompressed DNG".into());
        }
        let (pages, damage) =
            directories::list(path, &start).map_err(|cause| format!("the file is cut off or damaged: {cause}"))?;
        let damage = damage.map(|cause| format!("cut off or damaged; {} pages could be read. {cause}", pages.len()));
        // ImageJ gives a stack of over 4 GB one directory only.
        let first = decoder_of(pages.first().ok_or("it has no pages")?, path);
        let description = first.ok().and_then(|mut first| first.get_tag_ascii_string(Tag::ImageDescription).ok());
        let stated = description
            .unwrap_or_default()
            .lines()
            .find_map(|line| line.strip_prefix("images=")?.parse::<usize>().ok());
        let hidden = stated.filter(|stated| *stated > pages.len());
        let hidden =
            hidden.map(|stated| format!("only {} of its {stated} pictures are pages; save it as BigTIFF", pages.len()));
        Ok(Self { path: path.to_owned(), pages, warning: damage.or(hidden) })
    }
}

/// Reads the metadata, with a warning if the profile cannot be used.
fn read_metadata(decoder: &mut Decoder<Patched>) -> (Metadata, Option<String>) {
    let mut metadata = Metadata::default();
    metadata.tags.add_xmp(&decoder.get_tag_u8_vec(XMP).unwrap_or_default());
    for (name, tag) in [("artist", Tag::Artist), ("copyright", Tag::Copyright), ("date", Tag::DateTime)] {
        metadata.tags.add(name, &decoder.get_tag_ascii_string(tag).unwrap_or_default());
    }
    let extra_samples = decoder.find_tag_unsigned_vec(Tag::ExtraSamples).ok().flatten();
    metadata.is_premultiplied = extra_samples.is_some_and(|kinds| kinds.first() == Some(&ASSOCIATED_ALPHA));
    let warning = metadata.set_profile(decoder.get_tag_u8_vec(Tag::IccProfile).ok().as_deref());
    (metadata, warning)
}

/// A page's samples, each by its index, with the type in which they are kept.
fn samples(data: &DecodingResult) -> (Box<dyn Fn(usize) -> f64 + '_>, Sample) {
    fn of<T: Copy + Into<f64>>(values: &[T]) -> Box<dyn Fn(usize) -> f64 + '_> {
        Box::new(|index| values[index].into())
    }
    match data {
        DecodingResult::U8(values) => (of(values), Sample::U8),
        DecodingResult::U16(values) => (of(values), Sample::U16),
        DecodingResult::U32(values) => (of(values), Sample::U32),
        DecodingResult::F16(values) => (of(values), Sample::F32),
        DecodingResult::F32(values) => (of(values), Sample::F32),
        DecodingResult::F64(values) => (of(values), Sample::F32),
        DecodingResult::I8(values) => (of(values), Sample::F32),
        DecodingResult::I16(values) => (of(values), Sample::F32),
        DecodingResult::I32(values) => (of(values), Sample::F32),
        DecodingResult::I64(values) => (Box::new(|index| values[index] as f64), Sample::F32),
        DecodingResult::U64(values) => (Box::new(|index| values[index] as f64), Sample::F32),
    }
}

/// The colour of a YCbCr page: JPEG's, unless ReferenceBlackWhite puts black above 0.
fn ycbcr_colour(decoder: &mut Decoder<Patched>) -> Colour {
    let is_limited = matches!(decoder.find_tag(Tag::Unknown(532)), Ok(Some(Value::List(levels))) if matches!(levels.first(), Some(Value::Rational(1.., _))));
    Colour::assumed(Matrix::Bt601, if is_limited { Range::Limited } else { Range::Full })
}

fn decode(page: &Page, path: &Path) -> Result<Still, Failure> {
    let decoder = &mut decoder_of(page, path)?;
    let (metadata, profile_warning) = read_metadata(decoder);
    let (width, height) = decoder.dimensions()?;
    let stored = Size::checked(width.into(), height.into())?;
    // Turning a mosaic would change its pattern.
    let orientation = Orientation(decoder.find_tag_unsigned(Tag::Orientation)?.filter(|_| !page.is_raw).unwrap_or(1));
    let colour = decoder.colortype()?;
    let (bits, count) = (usize::from(colour.bit_depth()), usize::from(colour.num_samples()));
    let channels = match colour {
        _ if page.has_palette => Channels::Rgb,
        ColorType::CMYK(_) => Channels::Rgb,
        ColorType::CMYKA(_) => Channels::Rgba,
        ColorType::Lab(_) => return Err("its colours are L*a*b*; save it as RGB".into()),
        _ => Channels::of_count(count).ok_or(format!("it has {count} channels, and a frame has 1 to 4"))?,
    };
    if !bits.is_power_of_two() || (matches!(colour, ColorType::YCbCr(_)) && bits != 8) {
        return Err(format!("its samples have {bits} bits; save it with 8 or 16").into());
    }
    let palette = page.has_palette.then(|| decoder.get_tag_u16_vec(Tag::ColorMap)).transpose()?;
    if palette.as_ref().is_some_and(|palette| bits > 16 || palette.len() != 3 << bits) {
        return Err("its palette has the wrong size".into());
    }
    let ycbcr = ycbcr_colour(decoder);
    let mut data = DecodingResult::U8(Vec::new());
    let buffer = decoder.read_image_to_buffer(&mut data)?;
    let is_float = matches!(data, DecodingResult::F16(_) | DecodingResult::F32(_) | DecodingResult::F64(_));
    let (value, sample) = samples(&data);
    let is_rounded = Cell::new(false);

    // Rows of less than eight bits a sample are padded to whole bytes.
    let [row, plane] = [buffer.row_stride, buffer.plane_stride].map(|bytes| bytes.map_or(0, usize::from) * 8 / bits);
    let [across, between] = if buffer.planes > 1 { [1, plane] } else { [count, 1] };
    let code = |x: usize, y: usize, channel: usize| {
        let (x, y) = orientation.stored_position(x, y, stored);
        let index = y * row + x * across + channel * between;
        if bits >= 8 {
            let value = value(index);
            is_rounded.set(is_rounded.get() || sample.rounds(value));
            value
        } else {
            f64::from((value(index * bits / 8) as u8) << (index * bits % 8) >> (8 - bits))
        }
    };
    let gain = if bits < 8 { 255.0 / f64::from((1u8 << bits) - 1) } else { 1.0 };
    let white = sample.white();
    let (rows, [black, neutral]) = (ycbcr.rgb_rows(8), ycbcr.zero_levels(8));
    let layout =
        Layout::new(orientation.upright_size(stored), channels, if page.has_palette { Sample::U8 } else { sample });
    let icc = decoder.get_tag_u8_vec(Tag::IccProfile).ok();
    let ink_profile = icc
        .filter(|_| matches!(colour, ColorType::CMYK(_) | ColorType::CMYKA(_)))
        .and_then(|icc| InkProfile::parse(&icc));
    let inks = layout.size.positions().map(|(x, y)| [0, 1, 2, 3].map(|ink| (code(x, y, ink) * gain / white) as f32));
    let printed = ink_profile.map(|profile| profile.to_srgb(inks)).transpose()?;
    let image = Image::from_fn(layout, |x, y, lane| {
        let level = |channel| code(x, y, channel) * gain;
        match colour {
            _ if let Some(palette) = &palette => (palette[(lane << bits) + code(x, y, 0) as usize] >> 8).into(),
            ColorType::CMYKA(_) if lane == 3 => level(4),
            _ if let Some(printed) = &printed => white * f64::from(printed[y * layout.size.width + x][lane]),
            ColorType::CMYK(_) | ColorType::CMYKA(_) => (white - level(lane)) * (white - level(3)) / white,
            ColorType::YCbCr(_) => {
                white
                    * (0..3)
                        .map(|channel| rows[lane][channel] * (level(channel) - [black, neutral, neutral][channel]))
                        .sum::<f64>()
            }
            _ => level(Channels::stored_channel(count, lane)),
        }
    });
    let type_name = if is_float { "64-bit" } else { "signed or 64-bit" };
    let has_white = is_float || layout.sample != Sample::F32;
    let still = Still::of_numbers(image, type_name, has_white, is_rounded.get());
    Ok(Still { metadata: metadata.into(), warning: still.warning.or(profile_warning), ..still })
}

impl Reader for Pages {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        let Some(page) = self.pages.get(index as usize) else { return Ok(None) };
        let prefix = if self.pages.len() > 1 { format!("page {}: ", index + 1) } else { String::new() };
        let explain = |cause| {
            if page.is_raw {
                format!("its sensor values cannot be read; convert it to an uncompressed 16-bit DNG. {cause}")
            } else {
                format!("{prefix}{cause}")
            }
        };
        let Still { pixels, metadata, warning } = decode(page, &self.path).map_err(explain).in_file(&self.path)?;
        self.warning = self.warning.take().or(warning);
        Ok(Some(Decoded { index, time: Rate::USUAL.time_of(index), aspect: 1.0, pixels, metadata }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(self.pages.len() as u64), rate: Rate::USUAL }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take().map(|warning| format!("{}: {warning}", self.path.display()))
    }
}
