//! A captured resource as a picture, made on the host from its bytes and what its launch file says about them.

use crate::lang::Numeric;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::launch_file::{ResourceKey, ResourceSpec, Term};
use crate::pipeline::{Format, Order, is_named_as_labels};
use crate::stage::{DeclaredMemory, Levels, MemoryFocus, MemoryView, thumbnail_colours};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub scalar: Numeric,
    order: Order,
    /// With any slices below one another. Plain data is laid out in a square.
    pub size: Size,
    /// A volume's format and extent, also if its slices are too many for one picture.
    volume: Option<(Format, [usize; 3])>,
    /// `None` for plain data.
    pub format: Option<Format>,
    /// Only thumbnails are scaled by it.
    white: Option<f64>,
    is_opaque: bool,
}

impl Appearance {
    /// Of a resource of so many bytes. It is taken for plain bytes where its launch file says nothing that fits.
    pub fn of(spec: Option<&ResourceSpec>, bytes: usize) -> Self {
        let text = |key| spec?.text_of(key);
        let numbers = |key| -> Option<Vec<f64>> {
            let number = |term: &Term| Some(term.to_expression().ok()?.constant()?.real());
            spec?.get(key)?.term.items().iter().map(number).collect()
        };
        let as_picture = || {
            let format = Format::named(text(ResourceKey::Format)?)?;
            let sides = numbers(ResourceKey::Size)?;
            let (width, rows) = sides.split_first()?;
            let [width, height] = [*width, rows.iter().product()].map(|side| side as usize);
            let fits = [width, height].iter().all(|side| (1..=Size::LONGEST_SIDE).contains(side))
                && width * height * format.pixel_bytes() <= bytes;
            fits.then(|| Self {
                scalar: format.scalar(),
                order: format.order,
                size: Size::new(width, height),
                volume: None,
                format: Some(format),
                white: numbers(ResourceKey::White)
                    .and_then(|white| white.first().copied())
                    .filter(|white| *white > 0.0),
                is_opaque: text(ResourceKey::Alpha) == Some("opaque"),
            })
        };
        let as_volume = || {
            let format = Format::named(text(ResourceKey::Format)?)?;
            let extent = <[f64; 3]>::try_from(numbers(ResourceKey::Size)?).ok()?.map(|side| side as usize);
            let fits = extent.iter().all(|side| (1..=Size::LONGEST_SIDE).contains(side))
                && extent.iter().product::<usize>() * format.pixel_bytes() <= bytes;
            fits.then_some((format, extent))
        };
        let flat = as_picture().unwrap_or_else(|| {
            let of_format = || Some(Format::named(text(ResourceKey::Format)?)?.scalar());
            let scalar =
                text(ResourceKey::Type).and_then(Numeric::named).or_else(of_format).or(Numeric::named("uchar"));
            Self::of_data(scalar.expect("`uchar` is a type").scalar(), bytes)
        });
        Self { volume: as_volume(), ..flat }
    }

    /// A picture of this format and width, or without a width plain data. `None` if there are too few bytes for a row.
    pub fn corrected(format: Format, width: Option<usize>, bytes: usize) -> Option<Self> {
        let data = Self::of_data(format.scalar(), bytes);
        let Some(width) = width else { return Some(data) };
        let size = Size::new(width, (bytes / format.pixel_bytes() / width).min(Size::LONGEST_SIDE));
        (size.height > 0).then_some(Self { order: format.order, size, format: Some(format), ..data })
    }

    fn of_data(scalar: Numeric, bytes: usize) -> Self {
        let count = (bytes / scalar.bytes).max(1);
        let width = (1 << count.next_power_of_two().ilog2().div_ceil(2)).min(Size::LONGEST_SIDE);
        let size = Size::new(width, count.div_ceil(width).min(Size::LONGEST_SIDE));
        Self { scalar, order: Order::Gray, size, volume: None, format: None, white: None, is_opaque: true }
    }

    /// Such as `640 × 480 rgba8`, for memory of so many bytes.
    pub fn words(&self, bytes: usize) -> String {
        self.declared("", bytes, &[]).view(&MemoryFocus::default()).shape_words()
    }

    /// For the views of memory. `range` is that of the launch.
    pub fn declared(&self, name: &str, bytes: usize, range: &[u64]) -> DeclaredMemory {
        let picture = self.format.map(|format| (format, [self.size.width, self.size.height, 1]));
        let declared = match self.volume.or(picture) {
            Some((format, extent)) => {
                format.declared(name, extent, Self { order: format.order, ..*self }.channels(), bytes)
            }
            None => DeclaredMemory::data(name, &self.scalar.into(), bytes),
        };
        let size = range.first_chunk().and_then(|[width, height]| Size::checked(*width, *height).ok());
        DeclaredMemory {
            likely_sizes: size.into_iter().collect(),
            is_named_as_labels: is_named_as_labels(name),
            ..declared
        }
    }

    pub fn lanes(&self) -> usize {
        self.order.lanes()
    }

    /// As it is stored. Channels count from red.
    fn get(&self, bytes: &[u8], x: usize, y: usize, channel: usize) -> f64 {
        let lane = if self.order.is_reversed() && channel < 3 { 2 - channel } else { channel };
        let start = ((y * self.size.width + x) * self.lanes() + lane) * self.scalar.bytes;
        let sample = bytes.get(start..start + self.scalar.bytes).filter(|_| lane < self.lanes());
        sample.map_or(0.0, |sample| self.scalar.decode(sample))
    }

    fn channels(&self) -> Channels {
        match self.lanes() {
            1 => Channels::Gray,
            4 if !self.is_opaque => Channels::Rgba,
            _ => Channels::Rgb,
        }
    }

    /// With the values as they are stored.
    pub fn image(&self, mut bytes: Vec<u8>) -> Image {
        let sample = Format::of_scalar(self.order, self.scalar).map_or(Sample::F32, |format| format.unscaled().1);
        let layout = Layout::new(self.size, self.channels(), sample);
        let is_float = sample == Sample::F32;
        if (self.scalar.bytes, self.scalar.float, self.scalar.signed) != (sample.bytes(), is_float, is_float) {
            return Image::from_fn(layout, |x, y, channel| self.get(&bytes, x, y, channel));
        }
        bytes.resize(self.size.area() * self.lanes() * sample.bytes(), 0);
        let bytes = match sample {
            _ if self.lanes() == 1 || (self.order == Order::Rgba && !self.is_opaque) => bytes,
            Sample::U8 => self.to_rgba(&bytes, [u8::MAX]),
            Sample::U16 => self.to_rgba(&bytes, u16::MAX.to_ne_bytes()),
            Sample::U32 => self.to_rgba(&bytes, u32::MAX.to_ne_bytes()),
            Sample::F32 => self.to_rgba(&bytes, 1f32.to_ne_bytes()),
        };
        Image { layout, bytes }
    }

    /// Moves samples as they are, which is fast enough for every frame of a video.
    fn to_rgba<const BYTES: usize>(self, bytes: &[u8], white: [u8; BYTES]) -> Vec<u8> {
        let (samples, has_alpha) = (bytes.as_chunks::<BYTES>().0, self.channels() == Channels::Rgba);
        let ordered = |[first, green, third]: [[u8; BYTES]; 3], alpha| {
            if self.order.is_reversed() { [third, green, first, alpha] } else { [first, green, third, alpha] }
        };
        let pixels: Vec<[[u8; BYTES]; 4]> = match self.lanes() {
            2 => samples.as_chunks().0.iter().map(|&[red, green]| [red, green, [0; BYTES], white]).collect(),
            3 => samples.as_chunks().0.iter().map(|&colour| ordered(colour, white)).collect(),
            _ => {
                let pixel =
                    |&[a, b, c, alpha]: &[[u8; BYTES]; 4]| ordered([a, b, c], if has_alpha { alpha } else { white });
                samples.as_chunks().0.iter().map(pixel).collect()
            }
        };
        pixels.into_flattened().into_flattened()
    }

    /// In 8-bit colour. `view` says how the bytes are read, and which slice is shown.
    pub fn thumbnail(&self, view: &MemoryView, bytes: &[u8], longest_side: usize) -> Image {
        let view = view.clone().with_likely_order(bytes);
        let levels = Levels { white: self.white.filter(|_| view.is_declared_picture).or(view.white), ..view.levels() };
        thumbnail_colours(&view.picture_of(bytes, view.step_for(longest_side)), levels, view.is_labels)
    }
}
