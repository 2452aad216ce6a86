//! A frame in host memory, in the layout that kernels use.

use bytemuck::pod_read_unaligned;

use super::{Channels, Layout, Sample};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Image {
    pub layout: Layout,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// A rectangle in pixels, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Image {
    /// Makes each value with `value(x, y, lane)`. Integers are rounded to nearest and saturate.
    pub fn from_fn(layout: Layout, mut value: impl FnMut(usize, usize, usize) -> f64) -> Self {
        let mut bytes = Vec::with_capacity(layout.bytes());
        for (x, y) in layout.size.positions() {
            for lane in 0..layout.lanes() {
                let value = if lane < layout.channels.count() { value(x, y, lane) } else { layout.sample.white() };
                match layout.sample {
                    Sample::U8 => bytes.push(value.round_ties_even() as u8),
                    Sample::U16 => bytes.extend((value.round_ties_even() as u16).to_ne_bytes()),
                    Sample::U32 => bytes.extend((value.round_ties_even() as u32).to_ne_bytes()),
                    Sample::F32 => bytes.extend((value as f32).to_ne_bytes()),
                }
            }
        }
        Self { layout, bytes }
    }

    /// Any memory as one row of bytes.
    pub fn of_bytes(bytes: Vec<u8>) -> Self {
        Self { layout: Layout::new(super::Size::new(bytes.len(), 1), Channels::Gray, Sample::U8), bytes }
    }

    /// Uniform noise from black to white, the same for each `seed`.
    pub fn noise(layout: Layout, seed: u64) -> Self {
        let mut random = crate::random::Random::new(seed);
        Self::from_fn(layout, |_, _, _| random.unit() * layout.sample.white())
    }

    /// The stored value, exactly.
    pub fn get(&self, x: usize, y: usize, lane: usize) -> f64 {
        let Layout { size, sample, .. } = self.layout;
        let start = ((y * size.width + x) * self.layout.lanes() + lane) * sample.bytes();
        let bytes = &self.bytes[start..start + sample.bytes()];
        match sample {
            Sample::U8 => bytes[0].into(),
            Sample::U16 => pod_read_unaligned::<u16>(bytes).into(),
            Sample::U32 => pod_read_unaligned::<u32>(bytes).into(),
            Sample::F32 => pod_read_unaligned::<f32>(bytes).into(),
        }
    }

    /// The bytes without the filler lane of a frame that has no alpha.
    pub fn meaningful_bytes(&self) -> Vec<u8> {
        if self.layout.channels != Channels::Rgb {
            return self.bytes.clone();
        }
        let kept = 3 * self.layout.sample.bytes();
        let mut bytes = Vec::with_capacity(self.layout.size.area() * kept);
        for pixel in self.bytes.chunks_exact(self.layout.pixel_bytes()) {
            bytes.extend_from_slice(&pixel[..kept]);
        }
        bytes
    }

    pub fn to_8_bit(&self) -> Self {
        self.with_sample(Sample::U8)
    }

    /// Converts to another sample type, so that white stays white. A summed-area table has no white level, so it is
    /// scaled by its largest value.
    pub fn with_sample(&self, new: Sample) -> Self {
        let Layout { size, channels, sample } = self.layout;
        let white = match sample {
            _ if sample == new => return self.clone(),
            Sample::U32 => {
                let pixels = size.positions();
                pixels
                    .flat_map(|(x, y)| (0..channels.count()).map(move |lane| self.get(x, y, lane)))
                    .fold(1.0, f64::max)
            }
            Sample::U8 | Sample::U16 | Sample::F32 => sample.white(),
        };
        Self::from_fn(self.layout.with_sample(new), |x, y, lane| self.get(x, y, lane) * new.white() / white)
    }
}

impl From<super::Size> for Rect {
    fn from(size: super::Size) -> Self {
        Self { x: 0, y: 0, w: size.width as i32, h: size.height as i32 }
    }
}

impl Rect {
    pub fn area(self) -> f64 {
        f64::from(self.w) * f64::from(self.h)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let w = (self.x + self.w).min(other.x + other.w) - x;
        let h = (self.y + self.h).min(other.y + other.h) - y;
        (w > 0 && h > 0).then_some(Self { x, y, w, h })
    }

    /// The intersection over the union.
    pub fn overlap(self, other: Self) -> f64 {
        self.intersection(other).map_or(0.0, |both| both.area() / (self.area() + other.area() - both.area()))
    }

    pub fn size(self) -> super::Size {
        super::Size::new(self.w as usize, self.h as usize)
    }
}
