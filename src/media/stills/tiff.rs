//! TIFF and BigTIFF, with a frame for each page.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits, ifd::Value};
use tiff::tags::{ByteOrder, PhotometricInterpretation, Tag};

use super::orientation::Orientation;
use super::{Failure, Still, first_bytes};
use crate::error::{InFile, Result};
use crate::media::{
    Access, Channels, Colour, Decoded, Image, Layout, Matrix, Range, Rate, Reader, Sample, Size, Timeline,
};

/// The bits of NewSubfileType that mark a thumbnail, a level of a pyramid, or a mask.
const NOT_A_PAGE: u32 = 0b101;

pub fn recognises(start: &[u8]) -> bool {
    matches!(start, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

/// The `tiff` crate refuses palettes. So it is shown such a page as a grey one, and gives the indices.
struct PaletteAsGray {
    file: BufReader<File>,
    position: u64,
    /// The bytes that say that a page has a palette.
    marks: BTreeSet<u64>,
}

impl Read for PaletteAsGray {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(bytes)?;
        for mark in self.marks.range(self.position..self.position + count as u64) {
            bytes[(mark - self.position) as usize] = PhotometricInterpretation::BlackIsZero.to_u16() as u8;
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for PaletteAsGray {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.file.seek(to)?;
        Ok(self.position)
    }
}

struct Page {
    directory: usize,
    has_palette: bool,
}

pub struct Pages {
    path: PathBuf,
    decoder: Decoder<PaletteAsGray>,
    pages: Vec<Page>,
    warning: Option<String>,
}

/// Marks the PhotometricInterpretation of the decoder's present directory.
fn mark_palette(decoder: &mut Decoder<PaletteAsGray>, is_big: bool) -> Result<(), Failure> {
    let (count_bytes, entry_bytes, value_at) = if is_big { (8, 20, 12) } else { (2, 12, 8) };
    let first = decoder.ifd_pointer().ok_or("a page has no directory")?.0 + count_bytes;
    for entry in (first..).step_by(entry_bytes) {
        decoder.goto_offset_u64(entry)?;
        if decoder.read_short()? == Tag::PhotometricInterpretation.to_u16() {
            let low_byte = entry + value_at + u64::from(decoder.byte_order() == ByteOrder::BigEndian);
            decoder.inner().marks.insert(low_byte);
            break;
        }
    }
    Ok(())
}

impl Pages {
    pub fn open(path: &Path) -> Result<Self> {
        Self::list(path).in_file(path)
    }

    fn list(path: &Path) -> Result<Self, Failure> {
        let is_big = first_bytes(path)?.get(2..4).is_some_and(|version| version.contains(&43));
        let file = PaletteAsGray { file: BufReader::new(File::open(path)?), position: 0, marks: BTreeSet::new() };
        let mut limits = Limits::default();
        // The limit on a frame's sides replaces these.
        limits.decoding_buffer_size = 32 * Size::LONGEST_SIDE.pow(2);
        limits.intermediate_buffer_size = limits.decoding_buffer_size;
        let mut decoder = Decoder::new(file)?.with_limits(limits);
        let description = decoder.get_tag_ascii_string(Tag::ImageDescription).unwrap_or_default();
        let mut pages = Vec::new();
        let mut warning = None;
        for directory in 0.. {
            let has_palette = decoder.find_tag_unsigned(Tag::PhotometricInterpretation)?
                == Some(PhotometricInterpretation::RGBPalette.to_u16());
            if has_palette {
                mark_palette(&mut decoder, is_big)?;
            }
            if directory == 0 || decoder.find_tag_unsigned(Tag::NewSubfileType)?.unwrap_or(0u32) & NOT_A_PAGE == 0 {
                pages.push(Page { directory, has_palette });
            }
            if !decoder.more_images() {
                break;
            }
            if let Err(cause) = decoder.next_image() {
                warning = Some(format!("cut off or damaged; {} pages could be read. {cause}", pages.len()));
                break;
            }
        }
        // ImageJ gives a stack of over 4 GB one directory only.
        let stated = description.lines().find_map(|line| line.strip_prefix("images=")?.parse::<usize>().ok());
        let hidden = stated.filter(|stated| *stated > pages.len());
        let hidden =
            hidden.map(|stated| format!("only {} of its {stated} pictures are pages; save it as BigTIFF", pages.len()));
        Ok(Self { path: path.to_owned(), decoder, pages, warning: warning.or(hidden) })
    }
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

/// JPEG's, unless ReferenceBlackWhite puts black above 0.
fn ycbcr_colour(decoder: &mut Decoder<PaletteAsGray>) -> Colour {
    let is_limited = matches!(decoder.find_tag(Tag::Unknown(532)), Ok(Some(Value::List(levels))) if matches!(levels.first(), Some(Value::Rational(1.., _))));
    Colour::assumed(Matrix::Bt601, if is_limited { Range::Limited } else { Range::Full })
}

fn decode(decoder: &mut Decoder<PaletteAsGray>, page: &Page) -> Result<Still, Failure> {
    decoder.seek_to_image(page.directory)?;
    let (width, height) = decoder.dimensions()?;
    let stored = Size::checked(width.into(), height.into())?;
    let orientation = Orientation(decoder.find_tag_unsigned(Tag::Orientation)?.unwrap_or(1));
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

    // Rows of less than eight bits a sample are padded to whole bytes.
    let [row, plane] = [buffer.row_stride, buffer.plane_stride].map(|bytes| bytes.map_or(0, usize::from) * 8 / bits);
    let [across, between] = if buffer.planes > 1 { [1, plane] } else { [count, 1] };
    let code = |x: usize, y: usize, channel: usize| {
        let (x, y) = orientation.stored_position(x, y, stored);
        let index = y * row + x * across + channel * between;
        if bits >= 8 {
            value(index)
        } else {
            f64::from((value(index * bits / 8) as u8) << (index * bits % 8) >> (8 - bits))
        }
    };
    let gain = if bits < 8 { 255.0 / f64::from((1u8 << bits) - 1) } else { 1.0 };
    let white = sample.white();
    let (rows, [black, neutral]) = (ycbcr.rgb_rows(8), ycbcr.zero_levels(8));
    let layout =
        Layout::new(orientation.upright_size(stored), channels, if page.has_palette { Sample::U8 } else { sample });
    let image = Image::from_fn(layout, |x, y, lane| {
        let level = |channel| code(x, y, channel) * gain;
        match colour {
            _ if let Some(palette) = &palette => (palette[(lane << bits) + code(x, y, 0) as usize] >> 8).into(),
            ColorType::CMYKA(_) if lane == 3 => level(4),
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
    Ok(if layout.sample == Sample::F32 && !is_float {
        Still::with_no_white(image, "signed or 64-bit")
    } else {
        image.into()
    })
}

impl Reader for Pages {
    fn read(&mut self, index: u64) -> Result<Option<Decoded>> {
        let Some(page) = self.pages.get(index as usize) else { return Ok(None) };
        let place = if self.pages.len() > 1 { format!("page {}: ", index + 1) } else { String::new() };
        let Still { pixels, warning } =
            decode(&mut self.decoder, page).map_err(|cause| format!("{place}{cause}")).in_file(&self.path)?;
        self.warning = self.warning.take().or(warning);
        Ok(Some(Decoded { index, time: Rate::USUAL.time_of(index), aspect: 1.0, pixels }))
    }

    fn timeline(&self) -> Timeline {
        Timeline { access: Access::Seekable, length: Some(self.pages.len() as u64), rate: Rate::USUAL }
    }

    fn take_warning(&mut self) -> Option<String> {
        self.warning.take().map(|warning| format!("{}: {warning}", self.path.display()))
    }
}
