//! A frame as a decoder lays it out. It goes to the device like this, and is converted there.

use super::{Channels, Colour, Layout, Sample, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Gray,
    Yuv,
    Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Packing {
    /// A plane for each component, with the log2 of the chroma subsampling across and down.
    Planar([usize; 2]),
    /// Planes of green, blue, red and alpha.
    GreenFirst,
    /// Luma, then one 4:2:0 plane of pairs, with Cb at this offset in a pair.
    SemiPlanar(usize),
    /// 4:2:2 in groups of four samples, with the first Y, Cb and Cr at these offsets.
    Pairs([usize; 3]),
    /// Interleaved pixels of this many samples, with red, green, blue and alpha at these offsets.
    Pixels(usize, [usize; 4]),
}

/// One of FFmpeg's pixel formats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PixelFormat {
    pub name: String,
    pub model: Model,
    /// Samples of more than eight bits are stored in the low bits of two bytes, little-endian. Those of 32 are floats.
    pub bits: u32,
    pub alpha: bool,
    /// Rows of 4:2:0 chroma then alternate between the two fields, as those of luma do.
    pub is_interlaced: bool,
    packing: Packing,
}

/// Where a component lies, counted in samples.
#[derive(Clone, Copy, Debug)]
pub struct Component {
    pub start: usize,
    pub step: usize,
    pub pitch: usize,
    /// The log2 of its subsampling, across and down.
    pub shift: [usize; 2],
    /// Its number of rows, if it is interlaced 4:2:0 chroma.
    pub interlaced_rows: Option<usize>,
}

impl Component {
    pub fn offset(&self, x: usize, y: usize) -> usize {
        let in_same_field = y / 4 * 2 + y % 2;
        let row = match self.interlaced_rows {
            Some(rows) if in_same_field >= rows => in_same_field.saturating_sub(2),
            Some(_) => in_same_field,
            None => y >> self.shift[1],
        };
        self.start + row * self.pitch + (x >> self.shift[0]) * self.step
    }
}

impl PixelFormat {
    /// The format of that name, if the device can convert it.
    pub fn named(name: &str) -> Option<Self> {
        use Packing::{GreenFirst, Pairs, Pixels, Planar, SemiPlanar};
        let depth = |suffix: &str| match suffix {
            "" => Some(8),
            "f32le" => Some(32),
            _ => suffix.strip_suffix("le")?.parse().ok().filter(|bits| (9..=16).contains(bits)),
        };
        let (model, bits, alpha, packing) = match name {
            "nv12" => (Model::Yuv, 8, false, SemiPlanar(0)),
            "nv21" => (Model::Yuv, 8, false, SemiPlanar(1)),
            "yuyv422" => (Model::Yuv, 8, false, Pairs([0, 1, 3])),
            "uyvy422" => (Model::Yuv, 8, false, Pairs([1, 0, 2])),
            "rgb24" => (Model::Rgb, 8, false, Pixels(3, [0, 1, 2, 0])),
            "bgr24" => (Model::Rgb, 8, false, Pixels(3, [2, 1, 0, 0])),
            "bgr0" => (Model::Rgb, 8, false, Pixels(4, [2, 1, 0, 0])),
            "rgba" => (Model::Rgb, 8, true, Pixels(4, [0, 1, 2, 3])),
            "bgra" => (Model::Rgb, 8, true, Pixels(4, [2, 1, 0, 3])),
            "rgb48le" => (Model::Rgb, 16, false, Pixels(3, [0, 1, 2, 0])),
            "rgba64le" => (Model::Rgb, 16, true, Pixels(4, [0, 1, 2, 3])),
            _ if name.starts_with("gbrp") => (Model::Rgb, depth(&name[4..])?, false, GreenFirst),
            _ if name.starts_with("gbrap") => (Model::Rgb, depth(&name[5..])?, true, GreenFirst),
            _ if name.starts_with("gray") => (Model::Gray, depth(&name[4..])?, false, Planar([0, 0])),
            _ => {
                let (sampling, suffix) = name.strip_prefix("yuv")?.trim_start_matches(['j', 'a']).split_once('p')?;
                let shift = match sampling {
                    "444" => [0, 0],
                    "422" => [1, 0],
                    "420" => [1, 1],
                    "440" => [0, 1],
                    "411" => [2, 0],
                    "410" => [2, 2],
                    _ => return None,
                };
                (Model::Yuv, depth(suffix)?, name.starts_with("yuva"), Planar(shift))
            }
        };
        Some(Self { name: name.to_owned(), model, bits, alpha, is_interlaced: false, packing })
    }

    /// The format of that name, or else one that FFmpeg can turn it into with no loss.
    pub fn holding(name: &str) -> Self {
        let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let deep = name.ends_with("le") || name.ends_with("be");
        let yuv = begins(&["yuv", "yvy", "uyv", "vuy", "nv", "p0", "p2", "p4", "y2", "xv"]);
        let alpha = begins(&["ya", "argb", "abgr", "rgba", "bgra", "gbrap", "ayuv", "pal8"]);
        let is_float = name.contains("f16") || name.contains("f32");
        let fallback = match (yuv, alpha, deep) {
            _ if is_float && begins(&["gray"]) => "grayf32le",
            (_, true, _) if is_float => "gbrapf32le",
            (_, false, _) if is_float => "gbrpf32le",
            (true, _, false) => "yuv444p",
            (true, _, true) => "yuv444p16le",
            _ if begins(&["mono"]) => "gray",
            _ if begins(&["gray"]) => "gray16le",
            (_, true, false) => "rgba",
            (_, true, true) => "rgba64le",
            (_, false, false) => "rgb24",
            (_, false, true) => "rgb48le",
        };
        Self::named(&name.replace("be", "le"))
            .or_else(|| Self::named(fallback))
            .expect("every fallback is a known format")
    }

    /// The planar format whose 8-bit form is called `name`, with `bits` in each sample.
    pub fn planar(name: &str, bits: u32) -> Self {
        Self::holding(&if bits > 8 { format!("{name}{bits}le") } else { name.to_owned() })
    }

    /// The planar format that has a plane of alpha after the same planes.
    pub fn with_alpha(&self) -> Option<Self> {
        Self::named(&self.name.replace("yuvj", "yuv").replace("yuv", "yuva").replace("gbr", "gbra"))
            .filter(|format| format.alpha)
    }

    /// Y, Cb, Cr or red, green, blue, then alpha if there is one; or grey alone.
    pub fn components(&self, size: Size) -> Vec<Component> {
        let component = |start, step, pitch, shift: [usize; 2]| {
            let interlaced_rows = (self.is_interlaced && shift[1] == 1).then(|| size.height.div_ceil(2));
            Component { start, step, pitch, shift, interlaced_rows }
        };
        let luma = component(0, 1, size.width, [0, 0]);
        let count = if self.model == Model::Gray { 1 } else { 3 + usize::from(self.alpha) };
        let pairs = size.width.div_ceil(2);
        let all = match self.packing {
            Packing::Planar(shift) => {
                let pitch = size.width.div_ceil(1 << shift[0]);
                let plane = |number: usize| size.area() + number * pitch * size.height.div_ceil(1 << shift[1]);
                let chroma = |number| component(plane(number), 1, pitch, shift);
                vec![luma, chroma(0), chroma(1), Component { start: plane(2), ..luma }]
            }
            Packing::GreenFirst => [2, 0, 1, 3].map(|plane| Component { start: plane * size.area(), ..luma }).to_vec(),
            Packing::SemiPlanar(cb) => {
                let chroma = |offset| component(size.area() + offset, 2, 2 * pairs, [1, 1]);
                vec![luma, chroma(cb), chroma(1 - cb)]
            }
            Packing::Pairs([y, cb, cr]) => {
                let chroma = |offset| component(offset, 4, 4 * pairs, [1, 0]);
                vec![component(y, 2, 4 * pairs, [0, 0]), chroma(cb), chroma(cr)]
            }
            Packing::Pixels(step, offsets) => {
                offsets.map(|offset| component(offset, step, step * size.width, [0, 0])).to_vec()
            }
        };
        all[..count].to_vec()
    }

    /// The log2 of its chroma's subsampling, across and down.
    pub fn chroma_shift(&self) -> [usize; 2] {
        self.components(Size::new(1, 1)).get(1).map_or([0; 2], |chroma| chroma.shift)
    }

    pub fn frame_bytes(&self, size: Size) -> usize {
        let end = |part: &Component| {
            let first = match self.packing {
                Packing::Planar(_) | Packing::GreenFirst => part.start,
                Packing::SemiPlanar(_) => part.start.min(size.area()),
                Packing::Pairs(_) | Packing::Pixels(..) => 0,
            };
            first + part.pitch * size.height.div_ceil(1 << part.shift[1])
        };
        self.components(size).iter().map(end).max().unwrap_or(0) * self.sample().bytes()
    }

    pub fn sample(&self) -> Sample {
        match self.bits {
            8 => Sample::U8,
            32 => Sample::F32,
            _ => Sample::U16,
        }
    }

    /// The largest code, which is white at full range.
    pub fn white(&self) -> f64 {
        if self.bits == 32 { 1.0 } else { f64::from((1u32 << self.bits) - 1) }
    }
}

/// How an encoder wants its frames. The format is planar.
#[derive(Clone, Debug)]
pub struct Planes {
    pub size: Size,
    pub format: PixelFormat,
    pub colour: Colour,
    /// Chroma is filtered so that it lies at the left of its block. Otherwise it is the block's mean.
    pub shifts_chroma: bool,
}

#[derive(Clone, Debug)]
pub struct Coded {
    pub size: Size,
    pub format: PixelFormat,
    pub colour: Colour,
    pub bytes: Vec<u8>,
}

impl Coded {
    /// The layout after conversion.
    pub fn layout(&self) -> Layout {
        let channels = match (self.format.model, self.format.alpha) {
            (Model::Gray, _) => Channels::Gray,
            (_, false) => Channels::Rgb,
            (_, true) => Channels::Rgba,
        };
        Layout::new(self.size, channels, self.format.sample())
    }

    pub fn sample(&self, offset: usize) -> f64 {
        match self.format.sample() {
            Sample::U8 => self.bytes[offset].into(),
            Sample::U16 => u16::from_le_bytes(self.bytes.as_chunks().0[offset]).into(),
            Sample::U32 | Sample::F32 => f32::from_le_bytes(self.bytes.as_chunks().0[offset]).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_sizes_round_chroma_up() {
        let bytes = |name| PixelFormat::named(name).unwrap().frame_bytes(Size::new(5, 3));
        assert_eq!(bytes("yuv420p"), 15 + 2 * 6);
        assert_eq!(bytes("nv21"), 15 + 2 * 6);
        assert_eq!(bytes("yuva422p10le"), 2 * (2 * 15 + 2 * 9));
        assert_eq!(bytes("uyvy422"), 36);
        assert_eq!(bytes("bgr0"), 60);
    }

    #[test]
    fn fallback_formats_keep_depth_and_alpha() {
        for (name, held_by) in [
            ("p010le", "yuv444p16le"),
            ("bgra64le", "rgba64le"),
            ("rgbaf16le", "gbrapf32le"),
            ("rgb8", "rgb24"),
            ("yuv420p10be", "yuv420p10le"),
            ("ya8", "rgba"),
        ] {
            assert_eq!(PixelFormat::holding(name).name, held_by);
        }
    }
}
